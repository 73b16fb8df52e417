# The market, for shopping and market day.
lists:
  # Few words each, because three in a row multiply.
  item: {apple: Apfel, plum: Pflaume, egg: Ei, cheese: Käse, lettuce: Salat, carrot: Karotte|Möhre}
  das-essen:
    apple: der Apfel
    plum: die Pflaume
    egg: das Ei
    cheese: der Käse
    lettuce: der Salat
    carrot: die (Karotte|Möhre)
  einkauf:
    apple: (einen|den|ein) Apfel
    plum: (eine|die) Pflaume
    egg: (ein|das) Ei
    cheese: (einen|den) Käse
    lettuce: (einen|den) Salat
    carrot: (eine|die) (Karotte|Möhre)
  einen:
    apple: einen Apfel
    plum: eine Pflaume
    egg: ein Ei
    cheese: Käse
    lettuce: Salat
    carrot: eine Karotte
moves:
  market-foods:
    - "{item:a} [und] {item:b}"
    - "{item:a}, {item:b} [und] {item:c}"
    - "{item:a} und {item:b} und {item:c}"
    - "(auf meinem Zettel sind|auf meinem Zettel ist|ich brauche) {item:a}, {item:b} und {item:c}"
    - "[ich brauche] {einen:a}, {einen:b} und {einen:c}"
  market-no-food:
    - "nichts"
    - "gar nichts"
    - "keins"
    - "keines"
    - "(gibt es|gibt's) nicht"
    - "da ist nichts"
    - "(nix|keine|keiner)"
    - "nichts für mich"
  market-colour:
    - "{das-essen:food} ist {colour}"
    - "nichts ist {colour}"
    - "{colour} ist [gar] nichts"
    - "gar nichts ist {colour}"
    - "{colour} ist {das-essen:food}"
  market-other-lists:
    - "die Zettel stimmen nicht"
    - "die Einkaufszettel stimmen nicht"
    - "die Listen stimmen nicht"
    - "die (Zettel|Listen) sind falsch"
  market-what-colour: ["welche Farbe hat {das-essen:food}"]
  "yes": ["ja", "[das] (brauche|brauch) ich", "passt", "(habe|hab) ich gekauft", "gekauft"]
  "no":
    - "nein"
    - "[das] (brauche|brauch) ich nicht"
    - "passt nicht"
    - "[das] (habe|hab) ich schon"
    - "ausverkauft"
  market-bought:
    - "{colour}, {item:food}"
    - "{colour}, {einkauf:food}"
    - "{colour}, ich (nehme|nehm|kaufe|kriege) {einkauf:food}"
  market-full:
    - "voll"
    - "[mein|der] (Zettel|Einkaufszettel) [ist] (voll|fertig)"
    - "[meine|die] Liste [ist] (voll|fertig)"
    - "(fertig|komplett)"
    - "ich bin fertig"
    - "ich (habe|hab) (alles|alle drei)"
    - "{player} (ist fertig|hat alles)"
    - "der Zettel von {player} ist voll"
  food: ["{food}", "{einkauf:food}", "ich (nehme|nehm|kaufe|kauf|kriege|krieg) {einkauf:food}", "ich (habe|hab) {einkauf:food} (gekauft|bekommen|genommen)"]
