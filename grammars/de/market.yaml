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
moves:
  market-foods: ["{item:a} [und] {item:b}", "{item:a}, {item:b} [und] {item:c}"]
  market-no-food: ["nichts", "gar nichts", "keins", "keines"]
  market-colour: ["{das-essen:food} ist {colour}", "nichts ist {colour}"]
  market-other-lists: ["die Zettel stimmen nicht", "die Einkaufszettel stimmen nicht"]
  market-what-colour: ["welche Farbe hat {das-essen:food}"]
