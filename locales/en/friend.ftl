# The farm friend: its animals, its comfort and what it remembers.

here-i-am = Here I am!
we-wait = Off you go, we'll wait for you.
name-first = First tell me your name.

# Animals, and help for the smallest
has-animals = { $player } has the { WORD($animal, "plural") }.
has-animals-mine = I have the { WORD($animal, "plural") }.
whose-animals = Who has the { WORD($animal, "plural") }?
    .help = Say a name.
smallest-set = { $value ->
        [on] I'll help you, { $player }, and we'll count together.
       *[other] You can do it on your own now, { $player }!
    }
so-big = { $n } already, { $player }!

# Suspense and comfort
neck-and-neck = Neck and neck!
far-behind = It isn't over yet, { $player }.
you-led = Well played, { $player }, you were ahead for a while!

# Second place
may-play-on = Well played, { AND($players) }, you can play on for second place.
playing-on = { AND($players) } has won, and now we play for { $place ->
        [2] second
        [3] third
       *[other] the next
    } place.
playing-on-mine = Now you play for { $place ->
        [2] second
        [3] third
       *[other] the next
    } place.
placed = { AND($players) } { $count ->
        [one] comes
       *[other] come
    } { $place ->
        [2] second
        [3] third
       *[other] next
    }!
placed-mine = I have finished too!
nobody-is-first-yet = Nobody has won yet. You can play on for second place after that.
nothing-left-to-play = There is nothing left to play in this game. Ask me for the score!

# The family's record
games-with-me = I can play these with you: { $phrase }.
no-record = We haven't finished another game together yet.
no-winner-yet = Nobody has won a game yet.
most-wins = { AND($players) } { $count ->
        [one] has
       *[other] have
    } won the most: { $n ->
        [one] one game
       *[other] { $n } games
    }.
wins-of = { $player } has won { $n ->
        [0] no game yet
        [one] one game
       *[other] { $n } games
    }.
team-wins = { $n ->
        [0] We haven't beaten the moon yet. We can try in the busy farmer's game!
        [one] We have beaten the moon once together.
       *[other] We have beaten the moon { $n } times together.
    }

# Moves, retold. `did-<kind>` has the move's slots, and `other` is who made it.
# A yes or a no is retold by what came of it, as `did-<event>`.
taken-back = I'll take that back.
did-dots = { $player } rolled a { $n }.
did-dots-mine = I rolled a { $n }.
did-colour = { $player } rolled { WORD($colour) }.
did-colour-mine = My colour was { WORD($colour) }.
did-muh-muh-colour = { $player } wished for { WORD($colour) }.
did-false-alarm = There was a false alarm.
did-ludo-came-out = { $player } brought an animal out.
did-ludo-arrived = { $player } brought an animal home.
did-race-stop = { $player } stopped.
did-race-stop-mine = I stopped.
did-food = { $player } took { WORD($food, "the") }.
did-food-mine = I took { WORD($food, "the") }.
did-market-bought = { $player } rolled { WORD($colour) } and took { WORD($food, "the") }.
did-market-bought-mine = I rolled { WORD($colour) } and took { WORD($food, "the") }.
did-pair = { $player } found a pair.
did-pair-mine = I found a pair.
did-no-pair = { $player } found no pair.
did-no-pair-mine = I found no pair.
did-card = { $player } played the { WORD($colour) } { WORD($picture) }.
did-draw = { $player } drew a card.
did-ask = { $other } asked { $count ->
        [0] for
       *[other] { $player } for
    } { WORD($picture, "the") }.
did-lay = { $player } laid down the { WORD($picture) } quartet.
did-sleepyhead = { $player } was the sleepyhead.
did-farm-task = { $player } chose { WORD($task) }.
did-farm-task-mine = I chose { WORD($task) }.
did-farm-shown = { $count ->
        [0] The others
       *[other] { AND($players) }
    } chose { WORD($task) }.
did-ludo-came-out-mine = I brought an animal out.
did-ludo-arrived-mine = I brought an animal home.
did-ludo-out = { did-ludo-came-out }
did-ludo-out-mine = { did-ludo-came-out-mine }
did-market-full = { $player } filled a list.
did-market-full-mine = I filled a list.
did-rows-shows = The card showed { WORD($animal, "a") }.
did-pasture-animal = The space showed { WORD($animal, "a") }.
did-race-step = The colour fitted.
did-race-lost = The colour didn't fit.
did-race-miss = { did-race-lost }
did-busy-farmer-step = { did-race-step }
did-busy-farmer-star = { did-race-lost }
did-busy-farmer-moon = { did-race-lost }
did-pasture-found = The animal was found.
did-pasture-miss = The animal wasn't found.
did-pasture-not-found = { did-pasture-miss }
did-quartet-given = { $player } had one.
did-quartet-none = { $player } had none.
