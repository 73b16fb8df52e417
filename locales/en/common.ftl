# Messages that several games share.

roll-dots = { $player }'s turn.
    .alt1 = Now { $player }.
    .alt2 = Your turn, { $player }.
    .brief = { $player }.
    .teach = Roll the dot die and tell me the number.
    .help = Roll the dot die, then say one, two or three.
    .small = { $player }, roll the die. How many dots?
roll-colour = { $player }'s turn.
    .alt1 = Now { $player }.
    .alt2 = Your turn, { $player }.
    .brief = { $player }.
    .teach = Roll the colour die and tell me the colour.
    .help = Roll the colour die, then say its colour.
    .small = { $player }, roll the die. Which colour?
rolled = { $n }!
    .breath = { "" }
no-such-dots = { $n }? The die only has one, two or three dots.
out-of-range = { $n } can't be right. I need a number from { $low } to { $high }.
not-counted = I don't know that, because we aren't counting.
not-now = That doesn't work right now.
game-is-over = This game is over.
noted = All right.
left = Bye, { $player }!
too-few = Now there are too few players.
box-stars = All right, your box has { $n } stars.
more-stars-in-use = But { $n } stars are already in use.
won = { $count ->
        [one] { AND($players) } wins!
       *[other] { AND($players) } win!
    }
    .alt1 = Hooray, { $count ->
        [one] { AND($players) } has won!
       *[other] { AND($players) } have won!
    }
nobody-won = Nobody wins this time. Better luck next time!
really-home = Home already? Is the game really over?
