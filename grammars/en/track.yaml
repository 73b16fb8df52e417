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
  "yes": ["yes", "yes there is"]
  "no": ["no", "no there isn't"]
  track-length: ["the (track|path) has {count:n} (steps|spaces)"]
  track-flower n=0: ["the farmhouse has {a-flower:colour} flower"]
  track-flower:
    - "(there is|there's) a flower [after all]"
    - "we (missed|overlooked) a flower"
    - "(there is|there's) {a-flower:colour} flower [after all]"
    - "space {number:n} has {a-flower:colour} flower"
  track-no-flower n=0: ["the farmhouse has no {colour} flower"]
  track-no-flower:
    - "(there is|there's) no flower [after all]"
    - "(there is|there's) no {colour} flower [after all]"
    - "space {number:n} has no {colour} flower"
  track-farmer-stands n=0: ["the farmer is (on|at) the farmhouse"]
  track-farmer-stands: ["the farmer is on space {number:n}"]
  track-needs: ["what do (I|we) [still] need", "(what|which) (colour|color) do (I|we) need"]
  track-to-go: ["how far is it", "how many steps are left"]
  track-where: ["where is the farmer"]
  how-large: ["what do the (large|big) spaces do", "do the (large|big) spaces count"]
