page-rule-goal = A malacjáték célja
