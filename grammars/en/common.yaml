# Words and answers that several games share.
lists:
  language: {en: English, de: German, hu: Hungarian}
  # "Another one" is talk.
  again: {2: two|2, 3: three|3, 4: four|4, 5: five|5, 6: six|6}
  colour:
    red: red
    blue: blue|light blue|dark blue
    green: green|light green|dark green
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
  the-animal: {horse: the horse, cow: the cow, pig: the pig, sheep: the sheep}
  herd: {horse: horses, cow: cows, pig: pigs, sheep: sheep}
  animal:
    horse: horse|horses|horsey|horsie
    cow: cow|cows|moo cow
    pig: pig|pigs|piggy
    sheep: sheep
    goat: goat
    donkey: donkey
    dog: dog|doggy|doggie|puppy
    cat: cat|kitty|kitten|kitty cat|pussycat
    rabbit: rabbit|bunny|hare
    mouse: mouse
    hen: hen|chicken
    rooster: rooster|cockerel
    chick: chick
    duck: duck|ducky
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
  "yes":
    - "yes"
    - "yeah"
    - "yep"
    - "yes please"
    - "that's right"
    - "yup"
    - "yes indeed"
    - "(sure|of course|okay|ok|correct|exactly|certainly|definitely|uh-huh|it's right|that is right|that's it|that's correct)"
    - "(I|he|she|we) (did|do|does|have|has)"
    - "(it|there) (is|was|does)"
    - "there is one"
    - "(he's|she's|I've) got (one|it)"
    - "mhm"
    - "(I|he|she) (did say|said|called) it"
    - "(it|there) (sure|certainly) (is|does)"
  "no":
    - "no"
    - "nope"
    - "no thanks"
    - "(nah|no way|no thank you|not at all|not really|not yet|not this time|afraid not|sadly not|unfortunately not|I'm afraid not)"
    - "(I|he|she|we) (didn't|don't|doesn't|haven't|hasn't|did not|forgot)"
    - "(it|there) (isn't|wasn't|doesn't|is not)"
    - "it's not"
    - "(there isn't|there's not) one"
    - "don't"
    - "no, none"
    - "sorry, I (don't|haven't)"
  dots n=1: ["one", "one dot"]
  dots: ["{number:n}", "another {again:n}"]
  dots n=2: ["two dots"]
  dots n=3: ["three dots"]
  number n=0: ["zero", "none"]
  number: ["{number:n}"]
  colour: ["{colour}"]
  food: ["{food}", "the {food}", "some {food}"]
  food food=apple: ["an apple"]
  food food=egg: ["an egg"]
  food food=plum: ["a plum"]
  food food=carrot: ["a carrot"]
  animal: ["{animal}", "(a|the) {animal}"]
  animal animal=owl: ["an owl"]
  player: ["{player}"]
  turn:
    - "it is {player}'s turn"
    - "[it's] {player}'s turn"
    - "{player} is next"
    - "(it's|it is) {player}'s go"
    - "{player}'s (go|next)"
    - "{player} (goes next|is up|goes now)"
  leave:
    - "{player} is leaving"
    - "{player} (leaves|has left|stops playing|is not playing any more|has to go)"
    - "{player} (is out of the game|quits|is quitting|is stopping|is dropping out|drops out|is going [home|to bed]|has to (leave|stop|go home|go to bed)|wants to (stop|quit|leave)|is done playing|has had enough|left)"
    - "{player}'s (leaving|dropping out|stopping|not playing [any more|anymore]|going [home|to bed]|had enough)"
    - "{player} (isn't playing|is not playing|doesn't want to play) [any more|anymore]"
    - "[we'll|we|let's] (play on|carry on|go on|play) without {player}"
    - "take {player} out [of the game]"
  box-stars: ["we have {count:n} stars", "the box has {count:n} stars"]
