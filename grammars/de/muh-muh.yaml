titles: Muh Muh|Mau Mau|Muh-Spiel|Kuhspiel
include: [cards, light]
lists:
  call: {muh: Muh, muh-muh: Muh Muh}
  roter: {red: roter, blue: blauer, green: grüner, yellow: gelber}
  rote: {red: rote, blue: blaue, green: grüne, yellow: gelbe}
  rotes: {red: rotes, blue: blaues, green: grünes, yellow: gelbes}
  roten: {red: roten, blue: blauen, green: grünen, yellow: gelben}
  sieben-m: {bucket: Eimer, tractor: Traktor, boots: Gummistiefel}
  sieben-f: {wheelbarrow: Schubkarre, pitchfork: Mistgabel, scarecrow: Vogelscheuche, milk-can: Milchkanne}
moves:
  card:
    - "{roter:colour} {bild-m:picture}"
    - "{rote:colour} {bild-f:picture}"
    - "{rotes:colour} {bild-n:picture}"
    - "{colour} {sieben:picture}"
    - "{sieben:picture} {colour}"
    - "{roter:colour} {bild-m:picture}, {call}"
    - "{rote:colour} {bild-f:picture}, {call}"
    - "{rotes:colour} {bild-n:picture}, {call}"
    - "{call}, {roter:colour} {sieben-m:picture}"
    - "{call}, {rote:colour} {sieben-f:picture}"
    - "{roter:colour} {sieben-m:picture}, [ich wünsche mir] {colour:wish}"
    - "{roter:colour} {sieben-m:picture}, {colour:wish}, {call}"
    - "{rote:colour} {sieben-m:picture}"
    - "{roten:colour} {bild-m:picture}"
    - "{sieben:picture} in {colour}"
    - "{sieben-m:picture}, ein {roter:colour}"
    - "{sieben:picture}, (der|die|eine) {rote:colour}"
  card picture=boots:
    - "{roter:colour} Gummistiefel, {call}"
    - "{roter:colour} Stiefel"
    - "{roten:colour} Stiefel"
  card picture=other-picture: ["anderes Bild [in] {colour}"]
  draw:
    - "ziehen"
    - "ich ziehe [eine Karte]"
    - "ich muss ziehen"
    - "Karte ziehen"
    - "ich kann nicht"
    - "nichts passt"
    - "[eine|eine neue] Karte (ziehen|nehmen|aufnehmen|gezogen)"
    - "(zieh|ziehe|zieht|nehm|nehme|nimmt) (eine|eine Karte|eine neue)"
    - "(ich zieh|gezogen|eine ziehen|ich passe)"
    - "[ich] kann (nicht|nichts) [legen]"
    - "nichts [Passendes]"
    - "nix"
    - "(es|bei mir) passt (nichts|nix|keine)"
    - "(passt nichts|passt nix|nix passt|keine passende [Karte])"
    - "aufnehmen"
    - "[nehm|nehme|zieh|ziehe] eine [Karte] vom Stapel"
  call:
    - "{call}"
    - "{call}, (letzte Karte|nur noch eine [Karte])"
    - "(letzte Karte|nur noch eine [Karte]), {call}"
  colour:
    - "{colour}"
    - "{colour}, {call}"
    - "ich (wünsche mir|wünsch mir|will) {colour}"
    - "(wünsche mir|wünsch mir|wünsche|wünscht sich) {colour}"
    - "{colour} wünsche ich mir"
  on-top picture=boots: ["die {roten:colour} Gummistiefel liegen oben"]
  on-top picture=other-picture: ["das {rote:colour} andere Bild liegt oben"]
  on-top:
    - "der {rote:colour} {bild-m:picture} liegt oben"
    - "die {rote:colour} {sieben-f:picture} liegt oben"
    - "{rote:colour} {bild-f:picture} liegt oben"
    - "{rotes:colour} {bild-n:picture} liegt oben"
    - "oben liegt der {rote:colour} {sieben-m:picture}"
    - "oben liegt die {rote:colour} {sieben-f:picture}"
  wished: ["gewünscht ist {colour}", "der Wunsch ist {colour}"]
  shuffled: ["wir haben [neu] gemischt", "der Stapel ist leer"]
  direction way=clockwise: ["wir spielen im Uhrzeigersinn"]
  direction way=anticlockwise: ["wir spielen gegen den Uhrzeigersinn"]
  what-does picture=boots: ["was machen die Gummistiefel"]
  what-does: ["was (macht|bedeutet) {das-bild:picture}"]
  what-is-on-top: ["was (liegt|ist) oben", "welche Karte liegt oben"]
  what-fits: ["was (kann|darf) ich legen", "was passt", "welche Farbe ist gewünscht"]
  still-needed: ["was brauche ich noch"]
  how-call: ["wann (sage|rufe) ich Muh"]
  how-draw: ["was ist, wenn nichts passt", "wann muss ich ziehen"]
  rule-strictness value=ask: ["frag vor der Strafe nach", "frag bei {player} erst nach"]
  rule-strictness value=strict: ["sei streng", "wir spielen streng", "sei streng (mit|zu) {player}"]
  rule-strictness value=remind: ["erinnere uns", "ohne Strafkarten", "erinnere {player}", "keine Strafkarten für {player}"]
  rule-special-cards value=on: ["[wir spielen] mit Sonderkarten"]
  rule-special-cards value=off: ["[wir spielen] ohne Sonderkarten"]
  rule-bucket value=on: ["wir spielen mit Eimer", "der Eimer muss passen"]
  rule-bucket value=wild: ["der Eimer passt immer", "der Eimer ist ein Joker"]
  rule-bucket value=off: ["[wir spielen] ohne Eimer"]
  rule-wheelbarrow value=on: ["wir spielen mit Schubkarre"]
  rule-wheelbarrow value=off: ["[wir spielen] ohne Schubkarre"]
  rule-pitchfork value=on: ["wir spielen mit Mistgabel"]
  rule-pitchfork value=off: ["[wir spielen] ohne Mistgabel"]
  rule-scarecrow value=on: ["wir spielen mit Vogelscheuche"]
  rule-scarecrow value=off: ["[wir spielen] ohne Vogelscheuche"]
  rule-tractor value=on: ["der Traktor wechselt die Richtung", "wir spielen mit (Traktor|Richtungswechsel)"]
  rule-tractor value=off: ["[wir spielen] ohne (Traktor|Richtungswechsel)"]
  rule-milk-can value=on: ["wir spielen mit Milchkanne"]
  rule-milk-can value=off: ["[wir spielen] ohne Milchkanne"]
  forgot-call:
    - "{player} hat [das] Muh vergessen"
    - "{player} hat (nicht|kein) Muh (gesagt|gerufen)"
    - "{player} hat vergessen Muh zu (sagen|rufen)"
    - "(du hast|ich hab|ich habe|sie hat|er hat) [das] Muh vergessen"
    - "(du hast|sie hat|er hat) (nicht|kein) Muh (gesagt|gerufen)"
    - "Muh vergessen"
  lost-track: ["wir sind durcheinander", "du hast (eine Karte|Karten|etwas|was) verpasst"]
