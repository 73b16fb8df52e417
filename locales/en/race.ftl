race-title = The farm race
race-story = The animals are arguing about who is fastest.
race-setup = Lay out the farm board. Everyone picks a different animal and stands it on the farmhouse. Stand the farmer there too, and take the colour die.
race-rules = The first animal to run once round the farm wins. The farmer runs ahead for your animal. Roll a colour. If a flower of that colour grows on the next space, he takes a step. Then roll on, or say stop, and your animal catches up with him. But if you roll a colour that isn't there, your animal stays behind.
race-starter = Who last saw a hare or a hedgehog?

race-roll = { $player }'s turn.
    .alt1 = Now { $player }.
    .alt2 = Your turn, { $player }.
    .brief = { $player }.
    .teach = Stand the farmer beside your animal, roll, and tell me the colour.
    .help = Stand the farmer beside your animal. Roll the colour die, then say its colour. If I overlook a flower, say: there is a flower.
race-ask-on = Roll on or stop?
    .teach = Say your next colour, or say stop to keep your steps.
    .help = Roll again and say the colour, or say stop. If you stop, your animal moves up to the farmer. If you miss, it stays behind.

race-step = { WORD($colour) }! Farmer forward.
    .alt1 = { WORD($colour) } fits! One step.
    .alt2 = { WORD($colour) }, hooray! Step on.
    .brief = { WORD($colour) }, step.
    .breath = { WORD($colour) }!
    .teach = Only the farmer moves. Your animal waits for now.
race-home = { WORD($colour) }! Your animal runs all the way to the farmhouse!
    .animal = { WORD($colour) }! { $player }'s { WORD($kind) } is back at the farmhouse, { WORD($kind, "sound") }!
race-miss = No { WORD($colour) } flower.
    .alt1 = { WORD($colour) }, bad luck.
    .alt2 = No { WORD($colour) }. Next time!
    .brief = No { WORD($colour) }.
    .teach = Without a matching flower, your turn is over. Pass the farmer on.
race-lost = No { WORD($colour) }! Your animal stays.
    .alt1 = { WORD($colour) }, oh no! Your animal stays.
    .brief = No { WORD($colour) }, stay.
    .teach = It only catches up if you say stop in time.
    .turn = The next space had no flower in that colour. That ends the turn, and its steps are lost.
race-banked = Your animal moves { $n ->
        [one] one step
       *[other] { $n } steps
    }.
    .alt1 = Safe! { $n ->
        [one] One step
       *[other] { $n } steps
    } for your animal.
    .brief = { $n } forward.
    .teach = Stand it beside the farmer, then pass the farmer on.
    .small = Move your animal. Let's count: { UPTO($n) }.
race-goes-on = So { $player } is still running.
race-roll-on = Go on, { $player }! Which colour?
    .help = { race-ask-on.help }

race-roll-first = You have to roll before you can stop.
race-farmer-behind = The farmer can't be behind { $player }'s animal, which is on space { $n }.

race-stands = { $player }'s animal is on { $n ->
        [0] the farmhouse
       *[other] space { $n }
    }.
race-score = { $player } has { $n ->
        [0] no steps yet
        [one] one step
       *[other] { $n } steps
    }.
race-how-stop = You may stop after any good roll, and your animal moves up to the farmer. If you miss first, it stays where it was.
race-how-large = In the race, a large space is just like any other. It needs a matching flower.

# The light way
race-rule-just-play = { $value ->
        [on] Just say: red, it fits. Or: red, no. At the farmhouse, say home.
       *[off] All right, we count the board.
    }
race-step-plain = The farmer steps on.
    .alt1 = Hooray! Farmer forward.
    .brief = Step.
    .breath = { "" }
    .teach = Only the farmer moves. Your animal waits for now.
race-home-plain = That animal is back at the farmhouse!
    .animal = { $player }'s { WORD($kind) } is back at the farmhouse, { WORD($kind, "sound") }!
race-miss-plain = Bad luck.
    .alt1 = Next time!
    .teach = Without a matching flower, your turn is over. Pass the farmer on.
race-lost-plain = Oh no! Your animal stays behind.
    .brief = Stay.
    .teach = It only catches up if you say stop in time.
    .turn = { race-lost.turn }
race-caught-up = Your animal joins the farmer.
    .teach = Stand it beside the farmer, then pass the farmer on.
    .animal = your { WORD($kind) } joins the farmer.
race-ask-missed = Did the colour miss?
    .help = Say yes if no flower fitted. To keep your steps, say stop.
race-ask-fits = Does { WORD($colour) } fit? Yes, no, or stop?
    .brief = Yes, no, or stop?
    .help = If no { WORD($colour) } flower grows on the next space, say no. If one does, say yes to roll on, or stop to keep your steps.
race-lesson-turn = { "" }
    .teach = Each turn begins with the farmer beside your animal.
