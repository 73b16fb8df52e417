ludo-title = Farm Ludo
ludo-story = The hungry animals can smell their supper.
ludo-setup = Lay out the board with the four barns. Everyone takes three animals of one kind and puts them in their barn. You need the dot die.
ludo-rules = Bring all three of your animals to their food first, and you win. Your animals are hungry, and their food is one lap away. With a three, an animal may leave the barn. Then it walks as many steps as you roll. It needs the exact number to reach the food.
ludo-starter = Who last fed an animal?

word-out = new animal
word-onward = walk on
word-front = front animal
word-middle = middle animal
word-back = back animal

ludo-ask-length = How many steps is it from the space before a barn to its feeding place?
    .help = Put a finger on the space before a barn. Count every step around the farm, the step onto the feeding place too. Then tell me the number.
ludo-ask-spacing = How many steps is it from one barn to the next?
    .help = Start on the space before a barn. Count the steps to the space before the next barn, and tell me the number.
ludo-ask-order = Going clockwise, whose barn comes after the { WORD($animal, "plural") }?
    .help = Look at the next barn along the path. Say horse, cow, pig or sheep.
ludo-ask-kind = Which animals do you have, { $player }?
    .help = Say horse, cow, pig or sheep.
ludo-ask-rival = Who is thrown out: { OR($players) }?
    .help = Say whose animal goes back to the barn.
ludo-ask-which = { OR($places) }?
    .teach = Choose which animal moves.
    .help = Out brings a new animal from the barn. Front, middle or back moves that animal on the path.
ludo-try-again = { $tries ->
        [one] Last try, { $player }.
       *[other] Roll again, { $player }.
    }
    .brief = Again.
    .help = You need a three to leave the barn. Roll again and tell me the number.

ludo-length = { $n } steps to the food. I'll remember that.
ludo-spacing = { $n }. I'll remember that.
ludo-kind = The { WORD($animal, "plural") }.
ludo-miss = { $n }.
    .teach = You need a three to leave the barn, and you get three tries.
    .why = No animal is on the path yet. You need a three to come out, and get three tries.
ludo-stays-in = { $n }. Next time!
    .alt1 = { $n }. Never mind!
    .alt2 = { $n }. Bad luck!
    .brief = { $n }.
    .teach = After three tries, the next child rolls.
    .why = Only a three brings an animal out of the barn, and all three tries missed.
ludo-out = { $n }! An animal may leave the barn.
    .alt1 = { $n }! Bring an animal out!
    .brief = { $n }, out.
    .teach = Put the animal on the space before the barn.
    .animal = { $n }! { $player }'s { WORD($kind) } is out!
    .animal1 = { $n }! Out comes your { WORD($kind) }!
    .small = { $n }! Put an animal in front of your barn.
ludo-steps = { $which ->
        [only] { "" }
       *[other] { WORD($which) },
    } { $n } { $n ->
        [one] step
       *[other] steps
    }.
    .teach = Go clockwise, and count every space. Animals may share a space.
    .small = { $which ->
        [only] { "" }
       *[other] { WORD($which) }.
    } Let's count: { UPTO($n) }.
ludo-too-far = { $n } is too far.
    .teach = You need the exact number to reach the food.
ludo-home = { $n }! Your animal is home!
    .alt1 = { $n }! Your animal is home, yum yum!
    .brief = { $n }, home!
    .teach = It stays at its food. The first to bring all three there wins.
    .animal = { $n }! { $player }'s { WORD($kind) } is home, { WORD($kind, "sound") }!
    .animal1 = { $n }! { $player }'s { WORD($kind) } munches its { WORD($kind, "food") }, { WORD($kind, "sound") }!
ludo-thrown-out = { $player }'s animal goes back to the barn.
    .teach = It starts its lap again.
    .why = Another animal landed on its space, and you play with throwing out.
    .animal = { $player }'s { WORD($kind) } goes back to the barn.

ludo-needs-three = Only a three gets an animal out.
ludo-barn-empty = Your barn is empty.
ludo-no-such-animal = I have no such animal on the path.
ludo-would-overshoot = That animal would run past its food.
ludo-choose-first = First choose an animal.
ludo-not-there = There is no animal of theirs to throw out.
ludo-other-kind = That can't be. It must be { OR($animals) }.
ludo-only-three = That would be more than three animals.

ludo-score = { $player } has { $n ->
        [0] no animals
        [one] one animal
       *[other] { $n } animals
    } home.
    .suspense = { $n ->
        [2] One more animal, and { $player } wins!
       *[other] { "" }
    }
ludo-herd = { $player } has { $barn ->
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
ludo-to-go = Your front animal needs { $n } more { $n ->
        [one] step
       *[other] steps
    }.
ludo-how-out = Roll a three to leave the barn. With no animal on the path, you get three tries.
ludo-how-home = An animal needs the exact number to reach its food. If you roll more, it waits.
ludo-eats = The { WORD($kind, "plural") } want { WORD($kind, "food") }.
ludo-mine-eat = Horses want carrots, cows hay, sheep lettuce, and pigs red apples.
    .animal = Your { WORD($kind, "plural") } want { WORD($kind, "food") }, { $player }.
ludo-my-animals = I'm the { WORD($animal, "plural") }: put them in their barn.
ludo-rule-throwing-out = { $value ->
        [on] We play with throwing out. Land on someone's animal, and it goes back to its barn.
       *[off] We play without throwing out. Animals share their spaces.
    }

ludo-back-in-barn = Put { $player }'s animal back in the barn.
ludo-steps-back = Move { $player }'s animal { $n } { $n ->
        [one] step
       *[other] steps
    } back.
ludo-back-on = Put { $player }'s animal back on { $n ->
        [0] the space before the barn
       *[other] space { $n }
    }.

# The light way
ludo-rule-just-play = { $value ->
        [on] Tell me too when an animal leaves its barn or reaches its food.
       *[other] All right, we count the board.
    }
ludo-roll = { $player }'s turn.
    .alt1 = Now { $player }.
    .alt2 = Your turn, { $player }.
    .brief = { $player }.
    .teach = Roll the dot die and tell me the number.
    .help = Roll, and say one, two or three. If you bring an animal out, add: out. If one reaches its food, add: home.
    .small = { $player }, roll the die. How many dots?
ludo-walk-or-out = { $n }! Walk, or bring one out.
    .alt1 = { $n }! You choose.
    .brief = { $n }.
    .breath = { $n }!
    .teach = If you bring a new animal out, say out.
    .small = { $n }! Bring a new animal out, or walk: { UPTO($n) }.
ludo-came-out = A new animal for { $player }.
    .brief = Out.
    .animal = { $player }'s { WORD($kind) } is out!
    .animal1 = Off you go, little { WORD($kind) }!
ludo-maybe-home = That may be home!
    .breath = { "" }
    .teach = If it is, say home.
ludo-arrived = { $player }'s animal is home!
    .alt1 = { $player }'s animal is eating, yum yum!
    .brief = Home, { $player }!
    .teach = It stays at its food. The first to bring all three there wins.
    .animal = { $player }'s { WORD($kind) } is home, { WORD($kind, "sound") }!
    .animal1 = { $player }'s { WORD($kind) } munches its { WORD($kind, "food") }, { WORD($kind, "sound") }!
ludo-another-out = If another one is on the path, say out.
    .breath = { "" }
ludo-not-home = All right, not home yet.
ludo-herd-roaming = { $player } has { $out } on the path and { $home ->
        [0] none
       *[other] { $home }
    } home.
ludo-back-on-path = Put { $player }'s animal back where it was.
ludo-lesson-exact = { "" }
    .teach = An animal needs the exact number to reach its food. Otherwise it waits.
