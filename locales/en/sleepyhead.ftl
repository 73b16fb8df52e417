sleepyhead-title = Sleepyhead
sleepyhead-story = The farm yawns, but we stay awake!
sleepyhead-setup = You need the playing cards, the stars, the moon and the farmer. Shuffle and deal five cards each, or six if there are three of you. Whoever begins takes the farmer and leads the first round.
sleepyhead-rules = Stay wide awake! The slowest gets a star, and whoever has the fewest in the end wins. When the leader calls swap, everyone passes one card to the left. Keep swapping until someone has three of the same picture. They lay their cards down and quietly touch their nose, and everyone copies them. The last one is the sleepyhead: tell me who. The sleepyhead gets a star, and when the stars are gone, the moon.
sleepyhead-starter = Who got up first this morning?

sleepyhead-ask = { $player } leads. Who's the sleepyhead?
    .routine = { $player } leads.
    .brief = { $player } leads.
    .teach = When the leader calls swap, pass one card left. With three alike, touch your nose. Everyone copies. Tell me who is last.
    .help = Swap cards until someone has three of a picture and touches their nose. Then name the last one to follow, like this: { $player } is the sleepyhead. If nobody had three, say: false alarm.

sleepyhead-deal = Deal { $n } cards each.
sleepyhead-star = A star for { $player }. Shuffle!
    .alt1 = { $player } gets a star. Shuffle!
    .alt2 = A star, sleepy { $player }! Shuffle!
    .brief = Star for { $player }.
    .teach = Deal again, and pass the farmer on.
    .why = { $player } was the last to touch their nose, and that brings a star.
sleepyhead-last-star = Last star for { $player }. Shuffle!
    .teach = The next sleepyhead gets the moon, and the game ends.
    .why = { sleepyhead-star.why }
sleepyhead-moon = { $player } gets the moon, good night!
sleepyhead-false-alarm = False alarm. Shuffle and deal again.
    .teach = Nobody gets a star.
sleepyhead-too-many = That would be more than the { $n } stars in the box.

sleepyhead-score = { $player } has { $n ->
        [0] no stars
        [one] one star
       *[other] { $n } stars
    }.
sleepyhead-score-moon = { $player } has { $n ->
        [0] the moon
        [one] one star and the moon
       *[other] { $n } stars and the moon
    }.
sleepyhead-stars-left = { $n ->
        [0] The stars are all gone.
        [one] One star is left, and then the moon.
       *[other] { $n } stars are left, and then the moon.
    }
    .suspense = { $n ->
        [1] One star left before the moon!
       *[other] { "" }
    }
sleepyhead-who-leads = { $player } has the farmer and calls the swaps.
sleepyhead-still-needed = You need three cards with the same picture. Then lay your cards down and touch your nose. Do the same if you see someone else do it!
sleepyhead-how-tie = If it's not clear who was last, the leader decides. That's { $player }.
sleepyhead-how-moon = When the stars are gone, the next sleepyhead gets the moon. It counts like a star and ends the game.
sleepyhead-stars-back = { $player } puts back { $n ->
        [one] one star
       *[other] { $n } stars
    }.
sleepyhead-moon-back = { $player } puts back the moon.
