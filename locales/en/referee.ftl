# The referee as a player. A message `<id>-mine` replaces `<id>` when that is about its seat.
# In a question, $other is the child who helps it.

referee-name = Referee
    .called = the referee
    .friend = Clover
offer-to-play = I can play too! Just say: play with me.
    .brief = { "" }
ask-to-play = Shall I play with you?
    .help = Say yes, or tell me another name.
glad-to-play = I'd love to!
i-play-too = I'm playing too!
i-make-room = I'll give up my seat, and watch.
i-play-next = I'll play in the next game, if there is room.
last-time-mine = Last time, I won at { $phrase }.
cannot-play = I haven't learned to play this game myself.
hidden-cards = I'm sorry, I have no hands to hide my cards in.
muh-muh-cannot-play = { hidden-cards }
quartet-cannot-play = { hidden-cards }
sleepyhead-cannot-play = { hidden-cards }
farmerama-cannot-play = { hidden-cards }
can-play = But I can play these with you: { $phrase }.
strength-set = { $level ->
       *[gentle] All right, I'll play gently.
        [fair] All right, I'll play fairly well.
        [clever] All right, I'll play as well as I can!
    }
my-choice = That's for me to decide!
my-roll = I'm rolling.
    .alt1 = My roll!
    .brief = Me.
roll-for-me = Roll for me, { $other }.
    .alt1 = My turn! Roll, { $other }.
    .brief = Roll for me.
    .help = I can't hold the die. Roll it for me, and tell me what it shows.
roll-on-for-me = I'll go on! Roll again.
    .alt1 = I'll risk it! Roll again.
    .brief = Again for me.
    .help = I want another roll. Roll for me, and tell me what the die shows.

joined-mine = { i-play-too }
came-back-mine = I'm back in the game!
already-playing-mine = I'm already playing!
unjoined-mine = Then I'll just watch.
left-mine = All right, I'll just watch.
whose-turn-mine = My turn.
missed-a-turn-mine = Wait, it's my turn first.
caught-up-mine = Then me.
it-was-by-mine = My move: { $phrase }.
won-mine = { $count ->
        [0] I win this time!
       *[other] { AND($players) } and I win together!
    }

# Ludo
ludo-join-mine = When I roll, you move for me.
ludo-ask-kind-mine = Which animals are mine, { $other }?
    .help = Look at my barn. Say horse, cow, pig or sheep.
ludo-ask-rival-mine = Who is thrown out: { OR($players) }, or me, the referee?
    .help = Say whose animal goes back to the barn. For mine, say referee.
ludo-stays-in-mine = { $n }. No luck!
    .brief = { $n }.
ludo-miss-mine = { $n }.
ludo-out-mine = { $n }! Bring my animal out.
    .brief = { $n }, out.
ludo-another = { $n }! Bring out another animal.
    .brief = { $n }, out.
ludo-tell-me-home = When it reaches the food, tell me: you're home.
    .brief = { "" }
ludo-steps-mine = { $n }! Move my { $which ->
        [only] animal
       *[other] { WORD($which) }
    }.
ludo-too-far-mine = { $n }. Too far!
ludo-home-mine = { $n }! Put my animal at its food, yum!
    .brief = { $n }, home!
    .animal = { $n }! Put my { WORD($kind) } at its { WORD($kind, "food") }, { WORD($kind, "sound") }!
ludo-thrown-out-mine = Oh no! My animal goes back to the barn.
ludo-maybe-home-mine = Tell me if I'm home!
ludo-arrived-mine = My animal is home, yum!
    .animal = My { WORD($kind) } is home, { WORD($kind, "sound") }!
ludo-score-mine = I have { $n ->
        [0] no animals
        [one] one animal
       *[other] { $n } animals
    } home.
ludo-herd-mine = I have { $barn ->
        [0] none
       *[other] { $barn }
    } in the barn and { $home ->
        [0] none
       *[other] { $home }
    } home. { $out ->
        [0] { "" }
        [one] One is on space { AND($path) }.
       *[other] The others are on spaces { AND($path) }.
    }
ludo-herd-roaming-mine = I have { $out } on the path and { $home ->
        [0] none
       *[other] { $home }
    } home.
ludo-back-in-barn-mine = Put my animal back in the barn.
ludo-steps-back-mine = Move my animal { $n ->
        [one] one step
       *[other] { $n } steps
    } back.
ludo-back-on-mine = Put my animal back on { $n ->
        [0] the space before the barn
       *[other] space { $n }
    }.
ludo-back-on-path-mine = Put my animal back where it was.

# The farm board
track-ask-fits-mine = Does { WORD($colour) } fit, { $other }?
    .brief = Does it fit?
    .help = Look at the space in front of the farmer for me. If { WORD($colour, "a") } flower grows there, say yes. If not, say no.
race-join-mine = You roll and move for me.
race-my-animals = I'm { WORD($animal, "the") }: stand it on the farmhouse.
race-step-mine = { WORD($colour) }, step!
    .breath = { WORD($colour) }!
race-home-mine = { WORD($colour) }! My animal runs all the way to the farmhouse!
race-lost-mine = No { WORD($colour) }! My animal stays.
    .alt1 = { WORD($colour) }, oh no! I was greedy.
race-lost-plain-mine = Oh no! My animal stays behind.
race-banked-mine = I'll stop here! { $n ->
        [one] One step
       *[other] { $n } steps
    }.
    .brief = I stop. { $n } forward.
race-caught-up-mine = I'll stop! Put my animal beside the farmer.
race-goes-on-mine = So I'm still running.
race-roll-on-mine = Yes, roll for me! Which colour?
race-roll-first-mine = Roll for me first.
race-farmer-behind-mine = The farmer can't be behind my animal, which is on space { $n }.
race-stands-mine = My animal is on { $n ->
        [0] the farmhouse
       *[other] space { $n }
    }.
race-score-mine = I have { $n ->
        [0] no steps yet
        [one] one step
       *[other] { $n } steps
    }.

# The market
shopping-join-mine = Take a shopping list for me.
shopping-ask-list-mine = What is on my list, { $other }?
    .help = Take a shopping list for me, and name its three foods.
shopping-list-mine = I need { AND($foods) }.
shopping-take-mine = { WORD($colour) }! Put { WORD($food, "a") } on my list.
    .alt1 = { WORD($colour) }! { WORD($food, "a") } for me, please.
shopping-done-mine = { WORD($colour) }! { WORD($food, "a") } for me. My list is full!
shopping-already-mine = { WORD($colour) }. I already have { WORD($food, "the") }.
shopping-miss-mine = { WORD($colour) } isn't on my list.
    .alt1 = { WORD($colour) }. Nothing for me.
shopping-maybe-mine = { WORD($food, "a") }, if it's on my list.
    .breath = { "" }
shopping-if-listed = { WORD($colour) }. Mine, if I need it.
    .brief = { WORD($colour) }.
    .breath = { WORD($colour) }.
shopping-took-mine = { WORD($food, "a") } for me!
shopping-took-one-mine = That makes { $n } for me!
shopping-has-already-mine = I already have { WORD($food, "the") }.
shopping-full-mine = My list is full!
shopping-heard-of-mine = As far as I know, I have { $n ->
        [0] nothing yet
        [one] one food
       *[other] { $n } foods
    }.
shopping-basket-mine = I have { $n ->
        [0] nothing yet
       *[other] { AND($foods, "the") }
    }.
shopping-needs-mine = I still need { AND($foods, "the") }.
shopping-put-back-mine = Put { AND($foods, "the") } from my list back on the market.
shopping-not-listed-mine = I thought my list had { AND($foods) }. If that is wrong, say: the referee has another list.
shopping-which-mine = Tell me which food, like this: the referee has { WORD($food, "the") }.
shopping-which-not-mine = Tell me which food, like this: the referee has no { WORD($food) }.
market-day-put-mine = { WORD($mark) } list, please.
    .brief = { WORD($mark) } list.
market-day-my-rule = { $rule ->
       *[any] On any list, please.
        [fullest] Fullest list, please.
        [finish] Finish a list, else emptiest.
    }
market-day-won-mine = That list is mine!
    .alt1 = Full! I get the list!
market-day-score-mine = I have { $n ->
        [0] no lists
        [one] one list
       *[other] { $n } lists
    }.
market-day-owned-mine = The list with { AND($foods) } is mine.
market-day-list-back-mine = Put my list back in the middle.

# Cards in rows
rows-explained = Count from the top left, gaps too. Name each card I call.
    .brief = { "" }
rows-gap = Oh, that one is gone.
rows-shows = { WORD($animal, "a") }.
    .breath = { "" }
memo-rows = Lay the meadow cards in rows of four, and the barn cards too.
memo-ask-meadow = Show me meadow row { $row }, card { $card }.
    .help = Turn over a meadow card for me, { $other }: row { $row } from the top, card { $card } from the left. Tell me its animal, or say: it's gone.
memo-ask-barn = And barn row { $row }, card { $card }.
    .brief = Barn, row { $row }, card { $card }?
    .help = Turn over a barn card for me, { $other }: row { $row } from the top, card { $card } from the left. Tell me its animal, or say: it's gone.
memo-ask-same = Are they a pair?
    .help = Look at my two cards, and say pair or no pair.
memo-ask-last-mine = Turn over the last two for me, { $other }!
    .help = Turn over the last two cards and say pair.
memo-pair-mine = A pair for me!
    .alt1 = Hooray, my pair!
memo-named-pair-mine = The { WORD($animal) } pair is mine!
    .alt1 = I found { WORD($animal, "the") }! Put them on my pile.
memo-miss-mine = No pair. Turn them back.
    .alt1 = No pair for me.
    .brief = No pair.
memo-score-mine = I have { $n ->
        [0] no pairs
        [one] one pair
       *[other] { $n } pairs
    }.
memo-put-back-mine = Put { $n ->
        [one] my last pair
       *[other] my last { $n } pairs
    } back, face down.
pasture-rows = Lay the cards in rows of four. When I roll, move the farmer.
pasture-ask-found = Did you find it, { $player }?
    .alt1 = Found it, { $player }?
    .brief = Found?
    .help = Turn over one card for the animal on the farmer's space. If it is the right one, say yes. If not, or on a corner, say no.
pasture-steps-mine = { $n }.
pasture-ask-sought = Where does the farmer land?
    .brief = Which animal?
    .help = Tell me the animal on the farmer's space, or say corner. If it is already found, walk him on to the next one that is still hiding.
pasture-my-goal = { WORD($animal, "the") }!
pasture-my-peek = A corner!
pasture-ask-place = Turn over row { $row }, card { $card }.
    .help = Turn over a card for me, { $other }: row { $row } from the top, card { $card } from the left. Tell me its animal, or say: it's gone.
pasture-ask-same = Is it the one on the farmer's space?
    .help = Say yes or no.
pasture-peeked = Thank you! Turn it back.
pasture-found-mine = Found! That card is mine.
    .alt1 = Hooray, my card!
    .brief = Mine!
pasture-found-by-mine = Found! That card is mine.
pasture-miss-mine = Oh well. Turn it back.
    .alt1 = Not mine. Hide it again.
    .brief = Turn it back.
pasture-who-has-it-mine = Tell me who has it, like this: the referee has this animal.
pasture-score-mine = I have { $n ->
        [0] no cards
        [one] one card
       *[other] { $n } cards
    }.
pasture-cards-back-mine = Put { $n ->
        [one] my last card
       *[other] my last { $n } cards
    } back on the pasture.

# What a parent would notice
comeback-mine = Now I'm ahead!
    .brief = { "" }
won-together-mine = We did it together!
    .alt1 = Hooray, we have won!
lost-together-mine = This time we lost together. We were a good team.
    .brief = We lost together.
leading-mine = { $count ->
        [0] I am
       *[other] { AND($players) } and I are
    } ahead.
