page-rule-goal = Ziel bei Böse Eins
