titles: the farm race|race|the race|race around the farm|Wettrennen um den Bauernhof
include: [track]
moves:
  race-stop: ["stop", "I (stop|will stop)", "I'll stop", "I'm stopping", "[that's] enough"]
  roll-on: ["roll on", "roll again", "again", "go on", "keep (going|rolling)"]
  race-stands n=0: ["{player} is (on|at) the farmhouse"]
  race-stands n=1: ["{player} has one step"]
  race-stands: ["{player} is on space {number:n}", "{player} has {count:n} steps"]
  race-where: ["where is my animal", "where is {player}'s animal"]
  how-stop: ["when (can|do) I stop", "what happens if I (stop|miss)"]
