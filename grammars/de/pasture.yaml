titles: Auf die Weide, fertig, los|Auf die Weide|das Weidespiel|Weidespiel|[die] Weide|[das] (Suchspiel|Tiersuchspiel)|Tiere suchen
include: [light, referee]
lists:
  animal: {corner: Ecke, other-animal: anderes Tier}
  ein-tier: {corner: eine Ecke, other-animal: ein anderes Tier}
  das-tier:
    horse: das Pferd
    cow: die Kuh
    pig: das Schwein
    sheep: das Schaf
    goat: die Ziege
    donkey: der Esel
    dog: der Hund
    cat: die Katze
    rabbit: der Hase
    mouse: die Maus
    hen: das Huhn
    rooster: der Hahn
    chick: das Küken
    duck: die Ente
    goose: die Gans
    turkey: der Truthahn
    pigeon: die Taube
    peacock: der Pfau
    swan: der Schwan
    stork: der Storch
    bird: der Vogel
    owl: die Eule
    hedgehog: der Igel
    frog: der Frosch
    mole: der Maulwurf
    squirrel: das Eichhörnchen
    fox: der Fuchs
    bee: die Biene
    butterfly: der Schmetterling
    snail: die Schnecke
    calf: das Kalb
    foal: das Fohlen
    lamb: das Lamm
    piglet: das Ferkel
    bull: der Stier
    pony: das Pony
  dem-tier:
    horse: dem Pferd
    cow: der Kuh
    pig: dem Schwein
    sheep: dem Schaf
    goat: der Ziege
    donkey: dem Esel
    dog: dem Hund
    cat: der Katze
    rabbit: dem Hasen
    mouse: der Maus
    hen: dem Huhn
    rooster: dem Hahn
    chick: dem Küken
    duck: der Ente
    goose: der Gans
    turkey: dem Truthahn
    pigeon: der Taube
    peacock: dem Pfau
    swan: dem Schwan
    stork: dem Storch
    bird: dem Vogel
    owl: der Eule
    hedgehog: dem Igel
    frog: dem Frosch
    mole: dem Maulwurf
    squirrel: dem Eichhörnchen
    fox: dem Fuchs
    bee: der Biene
    butterfly: dem Schmetterling
    snail: der Schnecke
    calf: dem Kalb
    foal: dem Fohlen
    lamb: dem Lamm
    piglet: dem Ferkel
    bull: dem Stier
    pony: dem Pony
moves:
  animal animal=corner:
    - "Ecke"
    - "Eckfeld"
    - "kein Tier"
    - "nichts"
    - "(auf|in) (der|einer) Ecke"
    - "(die Ecke|ein Eckfeld)"
    - "leer"
    - "da ist (kein Tier|nichts)"
  "yes":
    - "ja"
    - "gefunden"
    - "ich (habe|hab) es gefunden"
    - "[ich] (habe|hab) (es|sie|ihn) [gefunden]"
    - "da ist (es|sie|er)"
    - "das ist (es|sie|er)"
    - "[die] richtige [Karte]"
    - "(passt|Treffer)"
    - "(ich hab's|hab's) [gefunden]"
    - "(erwischt|das war richtig)"
  "no":
    - "nein"
    - "nicht gefunden"
    - "leider nicht"
    - "falsche Karte"
    - "[ich] (habe|hab) (es|sie|ihn) nicht gefunden"
    - "[die] falsche"
    - "falsches Tier"
    - "(falsch|daneben)"
    - "das (ist|war) (es|sie|er) nicht"
    - "[das] passt nicht"
    - "nicht da"
    - "(ein anderes|war die falsche|war falsch|ist die falsche)"
    - "[das ist] ein anderes Tier"
  pasture-card:
    - "auf der Karte ist {ein-tier:animal}"
    - "(das|es|da|hier) ist {ein-tier:animal}"
    - "{animal} gefunden"
    - "ich (habe|hab) {das-tier:animal} gefunden"
  pasture-length: ["der Weg hat {count:n} Felder"]
  pasture-other-path: ["der Weg stimmt nicht", "lern den Weg neu"]
  pasture-shows animal=corner: ["dieses Feld ist eine Ecke"]
  pasture-shows: ["auf diesem Feld ist {ein-tier:animal}"]
  pasture-farmer-on: ["der Bauer steht auf {dem-tier:animal}"]
  pasture-farmer-at: ["der Bauer steht auf Feld {number:n}"]
  pasture-taken: ["schon gefunden", "[das ist] schon weg"]
  pasture-has: ["{player} hat dieses Tier", "{player} hat die Karte mit {dem-tier:animal}"]
  pasture-hidden:
    - "dieses Tier ist noch versteckt"
    - "{das-tier:animal} ist noch (versteckt|auf der Weide)"
  pasture-count n=0: ["{player} hat keine (Karte|Karten)"]
  pasture-count n=1: ["{player} hat eine Karte"]
  pasture-count:
    - "{player} hat {count:n} Karten"
    - "{player} hat {number:n} gefunden"
  pasture-needs:
    - "was brauche ich noch"
    - "(was|welches Tier) suche ich"
    - "(was|welches Tier|wen) (muss|soll) ich (suchen|finden)"
  pasture-left:
    - "wie viele (Karten|Tiere) sind noch da"
    - "wie viele (Karten|Tiere) (fehlen noch|sind noch übrig|sind noch versteckt)"
  pasture-where: ["wo (steht|ist) der Bauer"]
  how-corner: ["was macht die Ecke", "was passiert auf der Ecke"]
  how-found: ["was ist wenn das Tier schon weg ist"]
  animal: ["{animal}", "[er steht|er ist] (auf|bei) {dem-tier:animal}"]
  pasture-other-card:
    - "nein, {animal}"
    - "{animal}"
    - "[nein,] {ein-tier:animal}"
    - "nein, das ist {ein-tier:animal}"
    - "(nee|nö), [das ist] {ein-tier:animal}"
  pasture-found: ["{animal} gefunden", "ich (habe|hab) {das-tier:animal} gefunden"]
  shown: ["nein, {animal}", "nein, [das ist] {ein-tier:animal}", "{animal}, nein"]
