titles: the farm race|race|the race|race around the farm|Wettrennen um den Bauernhof|the (race|racing) game|farm race|the animal race
include: [track, light, referee]
moves:
  race-stop:
    - "stop"
    - "I (stop|will stop)"
    - "I'll stop"
    - "I'm stopping"
    - "[that's] enough"
    - "stop (here|now|there)"
    - "[I'm|I am] (stopping|staying) [here]"
    - "I'm (done|finished)"
    - "I'll stay [here]"
    - "that (will do|is enough)"
    - "[that's] enough for me"
    - "no more [rolls|rolling]"
    - "I (don't want to|won't) roll (again|any more)"
    - "bank [it]"
    - "stop, stop [stop]"
    - "no more (rolling|rolls) for me"
    - "I (want to|wanna|would rather|had better) stop"
    - "(stopping|staying) [here]"
    - "I'm not (rolling again|risking it)"
    - "that's it for me"
    - "I'll (keep|take) (it|my steps)"
    - "I've had enough"
    - "stick"
    - "[I'll] stay where I am"
    - "that'll do"
  roll-on:
    - "roll on"
    - "roll again"
    - "again"
    - "go on"
    - "keep (going|rolling)"
    - "one more [roll|time]"
    - "once more"
    - "another (roll|go)"
    - "I'll (roll again|go on|keep going|risk it)"
    - "carry on"
    - "I want to go on"
  race-stands n=0: ["{player} is (on|at) the farmhouse"]
  race-stands n=1: ["{player} has one step"]
  race-stands: ["{player} is on space {number:n}", "{player} has {count:n} steps"]
  race-where:
    - "where is my animal"
    - "where is {player}'s animal"
    - "where am I"
    - "where is {player}"
  how-stop: ["when (can|do) I stop", "what happens if I (stop|miss)", "can I stop [now]"]
