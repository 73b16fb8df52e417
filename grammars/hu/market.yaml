# The market, for shopping and market day.
lists:
  # Few words each, because three in a row multiply.
  item: {apple: alma, plum: szilva, egg: tojás, cheese: sajt, lettuce: saláta, carrot: répa|sárgarépa}
  az-etel:
    apple: az alma
    plum: a szilva
    egg: a tojás
    cheese: a sajt
    lettuce: a saláta
    carrot: a répa
moves:
  market-foods: ["{item:a} [és] {item:b}", "{item:a}, {item:b} [és] {item:c}"]
  market-no-food: ["semmi", "egyik sem", "semelyik", "nincs ilyen"]
  market-colour: ["{az-etel:food} {colour}", "semmi sem {colour}"]
  market-other-lists: ["rosszak a listák", "nem jók a listák"]
  market-what-colour: ["milyen színű {az-etel:food}"]
