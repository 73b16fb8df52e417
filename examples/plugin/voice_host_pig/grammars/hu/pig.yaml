titles: malacjáték|malacjátékot|Pig
moves:
  pig-stop: ["megállok", "állj", "stop"]
  pig-has: ["{player} pontszáma {number:n}"]
  rule-goal: ["a cél {count:value} pont", "{player} célja {count:value} pont"]
topics:
  a-one:
    - "Mi történik, ha egyest dobok?"
    - "Rossz az egyes?"
    - "Egyessel minden pontom elvész?"
