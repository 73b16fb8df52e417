# A guided first game
guide-offer = Shall I show you how?
    .help = Say yes, and we lay the table together. Or say no, and just begin.
guide-or-roll = Shall I show you how? Or just roll, { $player }.
    .help = Say yes, and we lay the table together. Or tell me your roll, and we play without counting.
guide-hint = For help, say: show us how.
guide-step = { $phrase }
guide-first-done = Then say: done.
    .help = Say done for the next step. To go straight to the game, say: skip.
guide-done = Done?
    .help = Say done for the next step. To go straight to the game, say: skip.
guide-ready = I'll explain the rest as we play. Ready?
    .help = Say done to begin. If I explain too much, say: no more explaining.
guide-waits = Take your time.

# What a parent would notice
hello-again = Hello again!
last-time-won = Last time, { AND($players) } won at { $phrase }.
last-time-together = Last time, you all won at { $phrase }.
last-time-played = Last time, we played { $phrase }.
chin-up = Chin up, { $player }!
    .alt1 = Keep trying, { $player }!
    .alt2 = Next time, { $player }!
    .brief = { "" }
comeback = { $player } is ahead!
    .alt1 = What a comeback!
    .brief = { "" }
won-together = You did it together!
    .alt1 = Hooray, you have all won!
lost-together = This time we lost, all together. You were a good team.
    .alt1 = We didn't make it this time, but we stuck together.
    .brief = We lost together.
first-win = Hooray, { $player } wins for the very first time!
well-tried = { AND($players) }, that was a good try!
    .alt1 = Good game, { AND($players) }!
    .alt2 = { AND($players) }, it was fun playing with you!
rematch = Shall we play again, with { $player } first?
    .brief = { "" }
    .help = Say play again, or new game. If the last move was wrong, say undo.
no-rematch = All right. Thank you for playing!
play-instead = Shall we start with { $phrase }?
    .help = Say yes, or the name of a game.

# The end of the evening
timer-set = All right, { $n ->
        [one] one more minute
       *[other] { $n } more minutes
    }.
timer-runs = We have { $n ->
        [one] one more minute
       *[other] { $n } more minutes
    }.
timer-off = All right, the timer is off.
no-timer = No timer is running.
nearly-time = Our time is nearly up.
time-is-up = Our time is up.
last-round = Last round!
round-is-over = That was the last round.
leading = { AND($players) } { $count ->
        [one] is
       *[other] are
    } ahead.
anything-to-add = Anything to add, { $player }?
all-level = You are all level.
keep-for-tomorrow = Shall I keep the game for tomorrow?
    .help = Say yes to go on another day, or no to end it here. To play on now, say: continue.
game-is-kept = I'll remember our game.
good-night = Good night!
    .alt1 = Good night, sleep well!
asleep = To wake me, say: hello Clover.
    .help = Say hello Clover, or press my button.
