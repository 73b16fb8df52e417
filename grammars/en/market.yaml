# The market, for shopping and market day.
lists:
  # One word each, because three in a row multiply.
  item: {apple: apple, plum: plum, egg: egg, cheese: cheese, lettuce: lettuce, carrot: carrot}
moves:
  market-foods: ["{item:a} [and] {item:b}", "{item:a}, {item:b} [and] {item:c}"]
  market-no-food: ["none", "nothing", "no food", "none of them"]
  market-colour: ["the {item:food} is {colour}", "(no food|nothing) is {colour}"]
  market-other-lists: ["the lists are wrong", "learn the lists again"]
  market-what-colour: ["what (colour|color) is the {item:food}"]
