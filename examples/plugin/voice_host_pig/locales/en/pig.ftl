pig-title = Pig
pig-setup = All you need is a die with one to six dots. I keep the score.
pig-rules = Collect points to win, but a one loses those of that turn. Roll as often as you dare, and I add up the dots. Say stop to keep them. The first to reach the goal wins.
pig-starter = Who last saw a pig?

pig-ask-roll = { $player }'s turn.
    .alt1 = Now { $player }.
    .help = Roll the die and tell me the number.
pig-ask-on = Roll again, or say stop.
    .teach = If you roll a one, the points of this turn are lost.
    .brief = { "" }
    .help = Roll again and tell me the number, or say stop to keep your points.

pig-rolled = { $n }! That makes { $total }.
pig-lost = A one! No points this time.
pig-roll-first = You have to roll before you can stop.
pig-score = { $player } has { $n ->
        [one] one point
       *[other] { $n } points
    }.
pig-kept = { pig-score }
pig-score-mine = I have { $n ->
        [one] one point
       *[other] { $n } points
    }.
pig-kept-mine = I'll stop here! { pig-score-mine }
pig-rule-goal = We play to { $value } points.
pig-rule-goal-for = { $player } plays to { $value } points.
about-pig-a-one = A one loses only this turn's points. Those that you have kept are safe.
