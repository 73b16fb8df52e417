titles: Pig|the pig game
moves:
  pig-stop: ["stop", "I (stop|will stop)", "I'll stop", "hold"]
  pig-has n=1: ["{player} has one point"]
  pig-has: ["{player} has {count:n} points"]
  rule-goal: ["play to {number:value} [points]", "{player} plays to {number:value} [points]"]
