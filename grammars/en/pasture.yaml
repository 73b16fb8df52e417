titles: the pasture game|pasture|off to the pasture|Auf die Weide fertig los|the meadow game|meadow|to the pasture|ready steady go to the pasture|find the animals
include: [light, referee]
lists:
  animal: {corner: corner, other-animal: another animal}
moves:
  animal animal=corner:
    - "corner"
    - "no animal"
    - "nothing"
    - "an empty (space|corner)"
    - "[on] (a|the) corner [space]"
    - "empty"
    - "(there is|there's) no animal"
  animal animal=other-animal: ["another animal", "some other animal"]
  animal animal=owl: ["owl", "an owl"]
  "yes":
    - "yes"
    - "found it"
    - "I found it"
    - "got it"
    - "found"
    - "[I] found (him|her|one)"
    - "(there|here) it is"
    - "that's (it|the one)"
    - "[it's] the right (one|card|animal)"
    - "[it's] a match"
    - "it matches"
    - "there (he|she) is"
    - "that's (him|her)"
    - "it's (him|her)"
    - "got (him|her)"
    - "I got it"
    - "that's the right (one|card)"
  "no":
    - "no"
    - "not found"
    - "wrong (card|animal)"
    - "I didn't find it"
    - "[I] (didn't|did not) find (it|him|her)"
    - "[it's|that's] [the] wrong [one]"
    - "[it's|that's] not (it|the one|there)"
    - "no (luck|match)"
    - "missed"
    - "not this one"
    - "(that|it) (isn't|wasn't) it"
    - "wrong one"
    - "(another|a different) (animal|one)"
    - "(couldn't|can't) find (it|him|her)"
  pasture-card:
    - "I (found|turned over) (a|the) {animal}"
    - "(it's|it is|that's|that is|here's|there's) (a|the) {animal}"
  pasture-length: ["the path has {count:n} spaces"]
  pasture-other-path: ["the path is wrong", "learn the path again"]
  pasture-shows animal=corner: ["this space is a corner"]
  pasture-shows animal=other-animal: ["this space shows another animal"]
  pasture-shows: ["this space shows (a|the) {animal}"]
  pasture-farmer-on: ["the farmer is on the {animal}"]
  pasture-farmer-at: ["the farmer is on space {number:n}"]
  pasture-taken: ["already found", "(it is|it's|that one is) already (found|gone)"]
  pasture-has: ["{player} has this animal", "{player} has the {animal}"]
  pasture-hidden: ["this animal is still hidden", "the {animal} is still (hidden|on the pasture)"]
  pasture-count n=0: ["{player} has no cards"]
  pasture-count n=1: ["{player} has one card"]
  pasture-count:
    - "{player} has {count:n} cards"
    - "{player} has found {number:n}"
    - "{player} has {number:n} found"
  pasture-needs:
    - "what do I [still] need"
    - "(what|which animal) am I looking for"
    - "what (do I have to|should I) (find|look for)"
  pasture-left:
    - "how many (cards|animals) are left"
    - "how many (cards|animals) are (there|still hiding)"
  pasture-where: ["where is the farmer"]
  how-corner: ["what does the corner do", "what happens on a corner"]
  how-found: ["what if the animal is (gone|already found)"]
  animal: ["{animal}", "[he is|he's] on (the|a) {animal}"]
  pasture-other-card:
    - "no, {animal}"
    - "{animal}"
    - "[no,] (a|the) {animal}"
    - "no, (it's|it is|that's) (a|the) {animal}"
    - "(nope|nah), [it's|that's] (a|the) {animal}"
  pasture-found: ["found the {animal}", "I found (a|the) {animal}"]
  shown: ["no, {animal}", "no, (a|the) {animal}", "no, (it's|that's) (a|the) {animal}", "{animal}, no"]
