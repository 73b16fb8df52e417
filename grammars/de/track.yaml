# The Farm board, for the busy farmer and the race.
lists:
  blume:
    red: rote
    blue: blaue
    green: grüne
    yellow: gelbe
    white: weiße
    orange: orange|orangene
    purple: lila
    pink: rosa
    brown: braune
    black: schwarze
moves:
  "yes":
    - "ja"
    - "ja da ist eine"
    - "passt"
    - "(das|die|es) passt"
    - "[da|hier] ist eine"
    - "gibt es"
    - "[die] (gibt's|ist da)"
    - "(Treffer|getroffen|gefunden)"
    - "ich (sehe|seh) eine"
    - "(da|hier) (ist sie|wächst eine|blüht eine)"
    - "(ist da|ist eine da|gibt eine)"
    - "ich (habe|hab) eine [gefunden]"
    - "es gibt eine"
    - "[das] geht"
  "no":
    - "nein"
    - "da ist keine"
    - "leider nicht"
    - "passt nicht"
    - "(das|die|es) passt [leider] nicht"
    - "passt leider nicht"
    - "[hier|da] ist [leider] keine"
    - "keine da"
    - "(gibt es|gibt's) nicht"
    - "[ist] nicht da"
    - "daneben"
    - "ich (sehe|seh|finde|find) keine"
    - "(da|hier) (wächst keine|ist nichts)"
    - "(ist keine da|gibt keine|es gibt keine|leider keine)"
    - "(nicht dabei|ist nicht dabei|nicht gefunden)"
    - "ich (habe|hab) keine gefunden"
    - "[das] geht nicht"
    - "keine Blume"
    - "falsch"
  track-length: ["der Weg hat {count:n} (Schritte|Felder)"]
  track-flower n=0: ["am Bauernhaus ist eine {blume:colour} Blume"]
  track-flower:
    - "da ist doch eine [Blume]"
    - "da ist eine Blume"
    - "wir haben eine Blume übersehen"
    - "da ist [doch] eine {blume:colour} Blume"
    - "auf Feld {number:n} ist eine {blume:colour} Blume"
    - "(da|hier) (ist|wächst) eine {blume:colour}"
    - "ich (sehe|seh) eine {blume:colour} [Blume]"
  track-no-flower n=0: ["am Bauernhaus ist keine {blume:colour} Blume"]
  track-no-flower:
    - "da ist [doch] keine Blume"
    - "da ist [doch] keine {blume:colour} Blume"
    - "auf Feld {number:n} ist keine {blume:colour} Blume"
    - "(da|hier) (ist|wächst) keine {blume:colour}"
    - "keine {blume:colour} Blume [da]"
    - "{colour} (ist nicht dabei|gibt es da nicht)"
  track-farmer-stands n=0: ["der Bauer steht (auf dem|am) Bauernhaus"]
  track-farmer-stands: ["der Bauer (steht|ist) auf Feld {number:n}"]
  track-needs:
    - "(was|welche Farbe) (brauche ich|brauchen wir) [noch]"
    - "was (muss ich|müssen wir) würfeln"
  track-to-go:
    - "wie weit ist es noch"
    - "wie viele Schritte noch"
    - "wie weit (noch|müssen wir noch)"
    - "sind wir bald (da|zu Hause)"
  track-where: ["wo (steht|ist) der Bauer", "wo sind wir"]
  how-large: ["was ist mit den großen Feldern", "zählen die großen Felder"]
  track-other-flower:
    - "nein, {colour}"
    - "[nein,] nur {colour}"
    - "nein, eine {blume:colour} [Blume]"
  track-home:
    - "zu Hause"
    - "[er ist|wir sind|ich bin|der Bauer ist] [wieder] (zu Hause|daheim)"
    - "[er ist|wir sind|ich bin] (im Ziel|am Ziel|angekommen|am Bauernhaus|am Haus)"
    - "(Ziel|geschafft)"
    - "{player} ist (zu Hause|daheim|im Ziel|angekommen)"
  track-not-home:
    - "noch nicht zu Hause"
    - "[er ist|wir sind|ich bin|der Bauer ist] noch nicht (zu Hause|daheim|im Ziel|da)"
    - "noch nicht"
