# Words and answers that several games share.
lists:
  language: {en: Englisch, de: Deutsch, hu: Ungarisch}
  wurf: {1: Einser, 2: Zweier, 3: Dreier, 4: Vierer, 5: Fünfer, 6: Sechser}
  colour:
    red: rot
    blue: blau|hellblau|dunkelblau
    green: grün|hellgrün|dunkelgrün
    yellow: gelb
    white: weiß
    orange: orange
    purple: lila|violett
    pink: rosa|pink
    brown: braun
    black: schwarz
  food:
    apple: Apfel|Äpfel
    plum: Pflaume|Pflaumen|Zwetschge
    egg: Ei|Eier
    cheese: Käse
    lettuce: Salat
    carrot: Karotte|Karotten|Möhre|Möhren|Mohrrübe
  the-animal: {horse: das Pferd, cow: die Kuh, pig: das Schwein, sheep: das Schaf}
  herd: {horse: Pferde, cow: Kühe, pig: Schweine, sheep: Schafe}
  animal:
    horse: Pferd|Pferde|Pferdchen
    cow: Kuh|Kühe|Muhkuh
    pig: Schwein|Schweine|Schweinchen|Sau
    sheep: Schaf|Schafe|Schäfchen
    goat: Ziege
    donkey: Esel
    dog: Hund|Hündchen|Wauwau
    cat: Katze|Kater|Kätzchen|Mieze|Miezekatze
    rabbit: Hase|Kaninchen|Häschen
    mouse: Maus
    hen: Huhn|Henne
    rooster: Hahn|Gockel
    chick: Küken
    duck: Ente|Entchen
    goose: Gans
    turkey: Truthahn|Pute
    pigeon: Taube
    peacock: Pfau
    swan: Schwan
    stork: Storch
    bird: Vogel
    owl: Eule
    hedgehog: Igel
    frog: Frosch
    mole: Maulwurf
    squirrel: Eichhörnchen
    fox: Fuchs
    bee: Biene
    butterfly: Schmetterling
    snail: Schnecke
    calf: Kalb|Kälbchen
    foal: Fohlen
    lamb: Lamm|Lämmchen
    piglet: Ferkel
    bull: Stier|Ochse
    pony: Pony
  ein-tier:
    horse: ein Pferd|das Pferd|die Pferde
    cow: eine Kuh|die Kuh|die Kühe
    pig: ein Schwein|das Schwein|die Schweine
    sheep: ein Schaf|das Schaf|die Schafe
    goat: (eine|die) Ziege
    donkey: (ein|der) Esel
    dog: (ein|der) Hund
    cat: (eine|die) Katze
    rabbit: (ein|der) Hase|(ein|das) Kaninchen
    mouse: (eine|die) Maus
    hen: (ein|das) Huhn|(eine|die) Henne
    rooster: (ein|der) Hahn
    chick: (ein|das) Küken
    duck: (eine|die) Ente
    goose: (eine|die) Gans
    turkey: (ein|der) Truthahn
    pigeon: (eine|die) Taube
    peacock: (ein|der) Pfau
    swan: (ein|der) Schwan
    stork: (ein|der) Storch
    bird: (ein|der) Vogel
    owl: (eine|die) Eule
    hedgehog: (ein|der) Igel
    frog: (ein|der) Frosch
    mole: (ein|der) Maulwurf
    squirrel: (ein|das) Eichhörnchen
    fox: (ein|der) Fuchs
    bee: (eine|die) Biene
    butterfly: (ein|der) Schmetterling
    snail: (eine|die) Schnecke
    calf: (ein|das) Kalb
    foal: (ein|das) Fohlen
    lamb: (ein|das) Lamm
    piglet: (ein|das) Ferkel
    bull: (ein|der) Stier
    pony: (ein|das) Pony
  ein-essen:
    apple: (ein|der) Apfel
    plum: (eine|die) Pflaume
    egg: (ein|das) Ei
    cheese: der Käse
    lettuce: (ein|der) Salat
    carrot: (eine|die) (Karotte|Möhre)
moves:
  "yes":
    - "ja"
    - "ja bitte"
    - "genau"
    - "stimmt"
    - "richtig"
    - "(jawohl|jap|jep|jo|klar|doch|natürlich|okay|ok|sicher|gerne|gern|au ja|ja doch|ja klar|na klar|das stimmt|das ist richtig)"
    - "(hab|habe) ich"
    - "(hat|ist) (er|sie|es)"
    - "(da ist|es gibt) (eine|einer|eins)"
    - "gibt es"
    - "(hab|habe) ich (gesagt|gerufen)"
    - "hat (er|sie) (gesagt|gerufen)"
    - "gibt's"
    - "mhm"
    - "jaja"
    - "jawoll"
  "no":
    - "nein"
    - "nee"
    - "nö"
    - "nein danke"
    - "(ne|leider nicht|doch nicht|gar nicht|noch nicht|lieber nicht|diesmal nicht|auf keinen Fall)"
    - "(hab|habe) ich nicht"
    - "(hat|ist) (er|sie|es) nicht"
    - "(da ist|es gibt) (keine|keiner|keins)"
    - "gibt es nicht"
    - "[hat (er|sie)] vergessen"
    - "(gibt's|gibt es) [da|hier] nicht"
    - "nein, (keine|keins|keinen)"
    - "[nein,] tut mir leid"
  dots: ["{number:n}", "{wurf:n}"]
  dots n=1: ["ein Punkt"]
  dots n=2: ["zwei Punkte"]
  dots n=3: ["drei Punkte"]
  number: ["{number:n}"]
  number n=0: ["keine", "keins"]
  colour: ["{colour}"]
  food: ["{food}", "{ein-essen:food}"]
  animal: ["{animal}", "{ein-tier:animal}"]
  player: ["{player}"]
  turn:
    - "{player} ist dran"
    - "jetzt ist {player} dran"
    - "{player} ist an der Reihe"
    - "{player} ist jetzt dran"
    - "(der|die) {player} ist dran"
    - "jetzt kommt {player}"
  leave:
    - "{player} hört auf"
    - "{player} (spielt nicht mehr mit|muss gehen|steigt aus)"
    - "{player} (hört jetzt auf|will aufhören|möchte aufhören|macht nicht mehr mit|spielt nicht mehr|ist weg|geht [jetzt] (nach Hause|ins Bett|schlafen)|muss (ins Bett|nach Hause|los|aufhören|weg)|hat keine Lust mehr|ist ausgestiegen)"
    - "{player} (will|mag|möchte) nicht mehr [mitspielen|spielen|mitmachen]"
    - "(der|die) {player} (hört auf|spielt nicht mehr mit|steigt aus)"
    - "wir (spielen|machen) ohne {player} [weiter]"
  box-stars: ["wir haben {count:n} Sterne", "in der Schachtel sind {count:n} Sterne"]
