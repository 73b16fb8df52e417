titles: memo|memory|meadow and barn|pairs|matching pairs|the (matching|memory) game|concentration|Wiese und Stall
include: [referee]
lists:
  two-of: {horse: horses, cow: cows, pig: pigs, sheep: sheep, goat: goats, donkey: donkeys, dog: dogs, cat: cats, rabbit: rabbits|bunnies, mouse: mice, hen: hens|chickens, rooster: roosters, chick: chicks, duck: ducks, goose: geese, turkey: turkeys, pigeon: pigeons, peacock: peacocks, swan: swans, stork: storks, bird: birds, owl: owls, hedgehog: hedgehogs, frog: frogs, mole: moles, squirrel: squirrels, fox: foxes, bee: bees, butterfly: butterflies, snail: snails, calf: calves, foal: foals, lamb: lambs, piglet: piglets, bull: bulls, pony: ponies}
moves:
  pair:
    - "pair"
    - "[it's] a match"
    - "(they match|they are the same)"
    - "(two|a pair of) {two-of:animal}"
    - "pair, {animal}"
    - "{animal} pair"
    - "match"
    - "[the] same"
    - "they're the same"
    - "(both|two of) the same"
    - "(matching|matching pair|snap)"
    - "(they|these|those) (are|do) (a pair|match)"
    - "(these|those) (match|are the same)"
    - "another pair"
    - "found one"
    - "they go together"
    - "matched"
    - "two (the same|of a kind|alike)"
    - "[the] same (picture|animal|card)"
  memo-pair-of: ["{player} has a pair"]
  no-pair:
    - "no pair"
    - "not a pair"
    - "no match"
    - "they don't match"
    - "not the same"
    - "they are different"
    - "(they're|these are|those are|two) different [ones]"
    - "different"
    - "(they're not|they aren't|they are not) (the same|a pair|a match)"
    - "(it's not|that's not|it isn't) a (pair|match)"
    - "(not a match|no luck|doesn't match|don't match|missed|wrong one|they do not match)"
    - "I didn't (find|get) (a pair|one|a match|any) [this time|that time]"
    - "(nope|nah), (no match|no pair|not the same|different)"
    - "they don't go together"
    - "wrong"
  has-pairs n=0: ["{player} has no pairs"]
  has-pairs n=1: ["{player} has (one|1) pair"]
  has-pairs: ["{player} has {count:n} pairs"]
  pairs-left: ["how many pairs are left", "what do I still need"]
  how-pair: ["what is a pair", "which cards do I turn over"]
  rule-pairs value=1: ["we play with one pair"]
  rule-pairs: ["[we] play with {count:value} pairs"]
  rule-pairs value=16: ["[we] play with all [the] pairs"]
  shown: ["{animal}, no pair"]
