# What a child tells the referee about its own pieces and cards.
moves:
  you-are-home:
    - "you're home"
    - "you are home"
    - "you (got|made it) home"
    - "your (animal is|animal's) home"
  your-list-is-full:
    - "your list is full"
    - "your list is (complete|finished)"
    - "(you have|you've got) (everything|all three)"
  no-card-there:
    - "it's gone"
    - "[it is|that one is|that one's|the card is] [already] gone"
    - "[there is|there's] no card [there]"
    - "(there is|there's) nothing there"
    - "nothing there"
    - "[it's|that's] a gap"
  shown animal=other-animal: ["another animal", "some other animal", "I don't know [that one|its name]"]
  shown: ["{animal}"]
  two-animals: ["{animal:a} [and] {animal:b}", "(a|the) {animal:a} [and] (a|the) {animal:b}"]
