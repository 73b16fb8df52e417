# Words and answers that several games share.
lists:
  language: {en: English, de: German, hu: Hungarian}
  die: {1: one|1, 2: two|2, 3: three|3, 4: four|4, 5: five|5, 6: six|6}
  colour:
    red: red
    blue: blue
    green: green
    yellow: yellow
    white: white
    orange: orange
    purple: purple|violet
    pink: pink
    brown: brown
    black: black
  food:
    apple: apple|apples
    plum: plum|plums
    egg: egg|eggs
    cheese: cheese
    lettuce: lettuce|salad
    carrot: carrot|carrots
  animal:
    horse: horse|horses|horsey
    cow: cow|cows
    pig: pig|pigs|piggy
    sheep: sheep
    goat: goat
    donkey: donkey
    dog: dog|doggy
    cat: cat|kitty
    rabbit: rabbit|bunny|hare
    mouse: mouse
    hen: hen|chicken
    rooster: rooster|cockerel
    chick: chick
    duck: duck
    goose: goose
    turkey: turkey
    pigeon: pigeon|dove
    peacock: peacock
    swan: swan
    stork: stork
    bird: bird
    owl: owl
    hedgehog: hedgehog
    frog: frog
    mole: mole
    squirrel: squirrel
    fox: fox
    bee: bee
    butterfly: butterfly
    snail: snail
    calf: calf
    foal: foal
    lamb: lamb
    piglet: piglet
    bull: bull|ox
    pony: pony
moves:
  "yes": ["yes", "yeah", "yep", "yes please", "that's right"]
  "no": ["no", "nope", "no thanks"]
  dots n=1: ["one", "one dot"]
  dots:
    - "{number:n}"
    - "a {die:n}"
    - "I (got|rolled|have) [a] {die:n}"
    - "(it's|it is) a {die:n}"
  dots n=2: ["two dots"]
  dots n=3: ["three dots"]
  number n=0: ["zero", "none"]
  number: ["{number:n}"]
  colour: ["{colour}", "(I got|I rolled|it's|it is) {colour}"]
  food: ["{food}", "the {food}"]
  food food=apple: ["an apple"]
  food food=egg: ["an egg"]
  food food=plum: ["a plum"]
  food food=carrot: ["a carrot"]
  animal: ["{animal}", "(a|the) {animal}"]
  animal animal=owl: ["an owl"]
  player: ["{player}"]
  turn: ["it is {player}'s turn", "[it's] {player}'s turn", "{player} is next"]
  leave:
    - "{player} is leaving"
    - "{player} (leaves|has left|stops playing|is not playing any more|has to go)"
  box-stars: ["we have {count:n} stars", "the box has {count:n} stars"]
