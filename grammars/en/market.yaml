# The market, for shopping and market day.
lists:
  # One word each, because three in a row multiply.
  item: {apple: apple, plum: plum, egg: egg, cheese: cheese, lettuce: lettuce, carrot: carrot}
  bought:
    apple: (an|the) apple
    plum: (a|the) plum
    egg: (an|the) egg
    cheese: (a|the) cheese
    lettuce: (a|the) lettuce
    carrot: (a|the) carrot
  several: {apple: apples, plum: plums, egg: eggs, cheese: cheese, lettuce: lettuce, carrot: carrots}
  one:
    apple: an apple
    plum: a plum
    egg: an egg
    cheese: cheese
    lettuce: lettuce
    carrot: a carrot
moves:
  market-foods:
    - "{item:a} [and] {item:b}"
    - "{item:a}, {item:b} [and] {item:c}"
    - "{several:a} and {several:b} and {several:c}"
    - "{item:a} and {item:b} and {item:c}"
    - "(my list has|on my list is|on my list are|I need|it has|it shows) {item:a}, {item:b} and {item:c}"
    - "{one:a}, {one:b} and {one:c}"
    - "I need {one:a}, {one:b} and {one:c}"
    - "{several:a}, {several:b} and {several:c}"
  market-no-food:
    - "none"
    - "nothing"
    - "no food"
    - "none of them"
    - "there (is none|isn't one|isn't any)"
    - "no such food"
    - "nothing (for me|left)"
  market-colour:
    - "the {item:food} is {colour}"
    - "(no food|nothing) is {colour}"
    - "nothing's {colour}"
    - "(there's|there is) nothing {colour}"
    - "{several:food} (is|are) {colour}"
  market-other-lists: ["the lists are wrong", "learn the lists again"]
  market-what-colour:
    - "what (colour|color) is the {item:food}"
    - "what do I need for the {item:food}"
  "yes": ["yes", "got (it|one)", "[I] need (it|that)", "[it] fits", "[it's] on my list"]
  "no":
    - "no"
    - "[I] don't need (it|that)"
    - "[it's] not on my list"
    - "[it] doesn't fit"
    - "sold out"
    - "[I] (have|got) (it|that) already"
  market-bought:
    - "{colour}, {item:food}"
    - "{colour}, {bought:food}"
    - "{colour}, I (take|get|got|took) {bought:food}"
  market-full:
    - "full"
    - "[my|the] list is (full|complete|finished)"
    - "(it's|it is|I'm) full"
    - "[a] full list"
    - "(finished|complete)"
    - "(I have|I've got|got) (everything|all three|them all)"
    - "{player} is full"
    - "{player}'s list is (full|complete)"
    - "{player} has (everything|all three)"
  food: ["{food}", "[I] (take|took|bought|buy) {bought:food}"]
