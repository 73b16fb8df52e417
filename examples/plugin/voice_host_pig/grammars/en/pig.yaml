titles: Pig|the pig game
moves:
  pig-stop: ["stop", "I (stop|will stop)", "I'll stop", "hold"]
  pig-has n=1: ["{player} has one point"]
  pig-has: ["{player} has {count:n} points"]
  rule-goal: ["play to {number:value} [points]", "{player} plays to {number:value} [points]"]
topics:
  a-one:
    - "What happens when I roll a one?"
    - "Is a one bad?"
    - "Do I lose all my points with a one?"
