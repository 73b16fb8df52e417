titles: Wiese und Stall|Memo|Memory
include: [referee]
lists:
  zwei-von: {horse: Pferde, cow: Kühe, pig: Schweine, sheep: Schafe, goat: Ziegen, donkey: Esel, dog: Hunde, cat: Katzen, rabbit: Hasen|Kaninchen, mouse: Mäuse, hen: Hühner, rooster: Hähne, chick: Küken, duck: Enten, goose: Gänse, turkey: Truthähne, pigeon: Tauben, peacock: Pfauen, swan: Schwäne, stork: Störche, bird: Vögel, owl: Eulen, hedgehog: Igel, frog: Frösche, mole: Maulwürfe, squirrel: Eichhörnchen, fox: Füchse, bee: Bienen, butterfly: Schmetterlinge, snail: Schnecken, calf: Kälber, foal: Fohlen, lamb: Lämmer, piglet: Ferkel, bull: Stiere, pony: Ponys}
moves:
  pair:
    - "Paar"
    - "(Pärchen|zwei gleiche)"
    - "zwei {zwei-von:animal}"
    - "Paar, {animal}"
    - "{animal}-Paar"
    - "[die|sie|beide] [sind] gleich"
    - "(die|sie) passen [zusammen]"
    - "(passt|passt zusammen|Treffer|dasselbe|das Gleiche|die Gleichen|zweimal (dasselbe|das Gleiche))"
    - "noch ein (Paar|Pärchen)"
    - "gefunden"
    - "die gehören zusammen"
    - "(dasselbe|das gleiche) (Bild|Tier)"
  memo-pair-of: ["{player} hat ein Paar"]
  no-pair:
    - "kein Paar"
    - "leider kein Paar"
    - "kein Pärchen"
    - "nicht gleich"
    - "passt nicht"
    - "verschieden"
    - "(die|sie) sind (nicht gleich|verschieden|unterschiedlich|anders)"
    - "(die|sie) passen nicht [zusammen]"
    - "(unterschiedlich|zwei verschiedene|daneben|kein Treffer|nichts|nix|passt nicht zusammen|nicht dasselbe|nicht das Gleiche)"
    - "(nee|nö), nicht gleich"
    - "leider nicht"
    - "falsch"
    - "die gehören nicht zusammen"
  has-pairs n=0: ["{player} hat (kein Paar|keine Paare)"]
  has-pairs n=1: ["{player} hat (nur|erst) ein Paar", "{player} hat (ein|1) Paar"]
  has-pairs: ["{player} hat {count:n} Paare"]
  pairs-left: ["wie viele Paare (sind noch da|gibt es noch)", "was brauche ich noch"]
  how-pair: ["was ist ein Paar", "welche Karten drehe ich um"]
  rule-pairs value=1: ["wir spielen mit einem Paar"]
  rule-pairs: ["wir spielen mit {count:value} Paaren"]
  rule-pairs value=16: ["wir spielen mit allen Paaren"]
  shown: ["{animal}, kein Paar"]
