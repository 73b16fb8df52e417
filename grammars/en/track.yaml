# The Farm board, for the busy farmer and the race.
lists:
  a-flower:
    red: a red
    blue: a blue
    green: a green
    yellow: a yellow
    white: a white
    orange: an orange
    purple: a purple
    pink: a pink
    brown: a brown
    black: a black
moves:
  "yes":
    - "yes"
    - "yes there is"
    - "[it|that] (fits|matches)"
    - "[yes] there is [one]"
    - "there's one"
    - "[it's] a match"
    - "it does"
    - "found (one|it)"
    - "I (see|can see) one"
    - "(there|here) it is"
    - "I can see (it|one)"
    - "[there's] one (there|here|right there)"
    - "it's there"
    - "[yes] (it is|we can|he can)"
    - "match"
    - "[that] works"
    - "is there"
    - "(we|he) can (go|move)"
  "no":
    - "no"
    - "no there isn't"
    - "[it|that] (doesn't|does not) (fit|match)"
    - "[no] there (isn't|is not) [one|any]"
    - "(there is|there's) none"
    - "no (match|flower|luck)"
    - "it doesn't"
    - "[a] miss"
    - "missed"
    - "not there"
    - "I (can't|don't) see (one|any)"
    - "[no] I (can't|don't) see it"
    - "(there's|there is) not"
    - "(not here|none|none there|not this time)"
    - "it isn't [there]"
    - "it's not there"
    - "(can't|couldn't) find (one|it)"
    - "[that's] wrong"
    - "(doesn't|does not) work"
    - "(is not|isn't) there"
  track-length: ["the (track|path) has {count:n} (steps|spaces)"]
  track-flower n=0: ["the farmhouse has {a-flower:colour} flower"]
  track-flower:
    - "(there is|there's) a flower [after all]"
    - "we (missed|overlooked) a flower"
    - "(there is|there's) {a-flower:colour} flower [after all]"
    - "space {number:n} has {a-flower:colour} flower"
    - "(there is|there's) {a-flower:colour} one"
    - "I (see|can see|found) {a-flower:colour} (flower|one)"
  track-no-flower n=0: ["the farmhouse has no {colour} flower"]
  track-no-flower:
    - "(there is|there's) no flower [after all]"
    - "(there is|there's) no {colour} flower [after all]"
    - "space {number:n} has no {colour} flower"
    - "(there is|there's) no {colour} [one]"
    - "there (isn't|is not) {a-flower:colour} (flower|one)"
    - "no {colour} (flower|one) [here|there]"
  track-farmer-stands n=0: ["the farmer is (on|at) the farmhouse"]
  track-farmer-stands: ["the farmer is on space {number:n}"]
  track-needs:
    - "what do (I|we) [still] need"
    - "(what|which) (colour|color) do (I|we) need"
    - "what do (I|we) (have|need) to roll"
  track-to-go:
    - "how far is it"
    - "how many steps are left"
    - "how (far|much further) [is it] to (go|the house)"
    - "how many more steps"
    - "are we nearly (there|home)"
  track-where: ["where is the farmer", "where (are we|is the farmer now)"]
  how-large: ["what do the (large|big) spaces do", "do the (large|big) spaces count"]
  track-other-flower: ["no, {colour}", "[no,] only {colour}", "no, {a-flower:colour} (one|flower)"]
  track-home:
    - "home"
    - "[he's|he is|we're|we are|I'm|I am|it's|the farmer is] [back] home"
    - "[we|he|I] (made it|got home|made it home)"
    - "[back] at the (house|farmhouse)"
    - "{player} (is|got) home"
  track-not-home:
    - "not home yet"
    - "[he's|he is|we're|I'm|the farmer is] not (home|there) [yet]"
    - "not yet"
