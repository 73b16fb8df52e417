# For a game that can be played the light way.
moves:
  rule-just-play value=on:
    - "spielen wir einfach"
    - "(spielen wir|wir spielen) einfach [los|so]"
    - "[lass uns|lasst uns|wir wollen] (einfach|einfach nur|nur) (spielen|losspielen)"
    - "[lass uns] einfach (anfangen|loslegen|würfeln)"
    - "wir fangen einfach an"
    - "[wir spielen] ohne Zählen"
    - "wir wollen nicht zählen"
    - "keine Fragen [mehr]"
  rule-just-play value=off:
    - "wir zählen das Spielfeld"
    - "(wir zählen|zählen wir) [doch] (das Spielfeld|die Felder|die Schritte|den Spielplan)"
    - "[lass uns|wir wollen] (das Spielfeld|die Felder) zählen"
    - "wir zählen doch"
  dont-know:
    - "weiß ich nicht"
    - "[das] (weiß ich|wissen wir) nicht"
    - "[ich] weiß [es] nicht"
    - "wir wissen es nicht"
    - "[ich hab|ich habe] keine Ahnung"
    - "[ich bin] nicht sicher"
    - "[Frage] überspringen"
    - "(weiß|weiß ich) (nich|net)"
