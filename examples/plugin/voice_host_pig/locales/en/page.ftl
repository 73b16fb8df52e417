page-rule-goal = Points to win Pig
