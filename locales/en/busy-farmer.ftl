busy-farmer-title = The busy farmer
busy-farmer-story = He must beat the moon home.
busy-farmer-setup = Lay out the farm board and stand the farmer on his house. You need the colour die, the stars, the moon and the three farm discs.
busy-farmer-rules = You all help the farmer get round the farm before night. Take turns to roll a colour. If a flower of that colour grows on the next space, the farmer takes a step. If not, a star goes in the sky. After the last star comes the moon. Bring the farmer home before the moon, and you all win.
busy-farmer-starter = Who last picked some fruit?

busy-farmer-ask-large = How many steps is it from the farmhouse to the { $which ->
        [1] first
        [2] second
       *[3] third
    } large space?
    .help = The large spaces are in the corners. Start on the farmhouse, count the steps clockwise, and tell me the number.
busy-farmer-large = Space { $n } is a large one. I'll remember that.

busy-farmer-step = { WORD($colour) }! The farmer steps on.
    .alt1 = { WORD($colour) } fits! One step forward.
    .alt2 = { WORD($colour) }, hooray! One step on.
    .brief = { WORD($colour) }, step.
    .teach = Move him one space clockwise.
busy-farmer-disc = { WORD($colour) }! One step. Place the farm disc.
    .brief = { WORD($colour) }, step, disc.
    .teach = That job is done. The matching disc goes on the large space he has just left.
busy-farmer-home = The farmer is home, and all the work is done!
busy-farmer-star = No { WORD($colour) }. Put up a star.
    .alt1 = { WORD($colour) }, bad luck. A star.
    .alt2 = No { WORD($colour) }. Add a star.
    .brief = { WORD($colour) }, star.
    .teach = The farmer rests, and a star goes in the sky in the middle of the board.
    .why = The next space had no flower in the rolled colour. So the farmer stays, and a star goes up.
busy-farmer-last-star = No { WORD($colour) }. Put up the last star!
    .brief = { WORD($colour) }, last star.
    .teach = One more miss, and the moon rises.
    .why = { busy-farmer-star.why }
busy-farmer-moon = No { WORD($colour) } flower. The moon rises, and the farmer isn't home yet.
busy-farmer-count-first = First count the steps for me.

busy-farmer-walked = The farmer has walked { $n } of { $length } steps.
    .suspense = { $left ->
        [3] He can see his house!
        [1] Just one more step!
       *[other] { "" }
    }
busy-farmer-sky = { $n ->
        [0] No star is
        [one] One star is
       *[other] { $n } stars are
    } in the sky. { $left ->
        [0] Only the moon comes after them.
        [one] One is left.
       *[other] { $left } are left.
    }
    .suspense = { $left ->
        [3] It is getting dark!
        [1] One star left before the moon!
       *[other] { "" }
    }
busy-farmer-how-moon = Each miss puts a star in the sky. With no star left, the next miss brings the moon, and the game is lost.
busy-farmer-how-large = A large space needs its colour like any other. When the farmer leaves it, the job is done and you put its farm disc there.

busy-farmer-moon-back = Take the moon out of the sky.
busy-farmer-stars-back = Take { $n ->
        [one] one star
       *[other] { $n } stars
    } out of the sky.
busy-farmer-stars-again = Put { $n ->
        [one] one star
       *[other] { $n } stars
    } back in the sky.
busy-farmer-discs-back = Take off the last { $n ->
        [one] farm disc
       *[other] { $n } farm discs
    }.

# The light way
busy-farmer-rule-just-play = { $value ->
        [on] Just say: red, it fits. Or: red, no. At the end, say home.
       *[off] All right, we count the board.
    }
busy-farmer-step-plain = The farmer takes a step.
    .alt1 = Hooray! One step on.
    .brief = Step.
    .teach = Move him one space clockwise.
busy-farmer-disc-plain = One step. Place the farm disc.
    .teach = That job is done. The matching disc goes on the large space he has just left.
busy-farmer-star-plain = Put up a star.
    .alt1 = Bad luck. Add a star.
    .brief = Star.
    .teach = The farmer rests, and a star goes in the sky in the middle of the board.
    .why = { busy-farmer-star.why }
busy-farmer-last-star-plain = Put up the last star!
    .teach = One more miss, and the moon rises.
    .why = { busy-farmer-star.why }
busy-farmer-moon-plain = The moon rises, and the farmer isn't home yet.
busy-farmer-sky-unsure = I have heard of { $n ->
        [0] no star
        [one] one star
       *[other] { $n } stars
    }, but there may be more. Tell me when the moon is up.
busy-farmer-really-night = Is the moon really up already?
busy-farmer-lesson-discs = { "" }
    .teach = Place a farm disc whenever the farmer leaves a large space.
