# The Farm board, for the busy farmer and the race.

track-ask-length = How many steps is it from the farmhouse all the way round and back?
    .help = Put a finger on the farmhouse. Count every step round the farm, the large spaces and the last step onto the house too. Then tell me the number.
track-ask-flower = { $space ->
        [0] Is there { WORD($colour, "a") } flower at the farmhouse?
       *[other] Is there { WORD($colour, "a") } flower on the next space?
    }
    .brief = { WORD($colour, "a") } flower?
    .teach = Look closely, some flowers are hiding.
    .help = Look at the space in front of the farmer. If { WORD($colour, "a") } flower grows there, say yes. If not, say no.

track-length = { $n } steps round the farm. I'll remember that.
track-colour = { WORD($colour) }!
track-flower = All right, { $n ->
        [0] the farmhouse
       *[other] space { $n }
    } has { WORD($colour, "a") } flower.
track-no-flower = All right, { $n ->
        [0] the farmhouse
       *[other] space { $n }
    } has no { WORD($colour) } flower.
track-look-closely = I know no flower { $n ->
        [0] at the farmhouse
       *[other] on space { $n }
    }, but there must be one. When the farmer is in front of it, tell me, like this: there is a red flower.

track-look-first = First look for the flower.
track-no-bare-space = Every space has a flower. First tell me which one grows there, like this: there is a red flower.

track-needs = { $count ->
        [0] I don't know the flowers on the next space yet. Have a look!
       *[other] The farmer can go on with { OR($colours) }.
    }
track-to-go = { $n ->
        [0] The farmer is home.
        [one] Just one more step to the farmhouse.
       *[other] { $n } more steps to the farmhouse.
    }
track-farmer-stands = The farmer is on { $n ->
        [0] the farmhouse
       *[other] space { $n }
    }.
track-farmer-back = Move the farmer { $n ->
        [one] one step
       *[other] { $n } steps
    } back.

# The light way
track-roll = { $player }'s turn.
    .alt1 = Now { $player }.
    .alt2 = Your turn, { $player }.
    .brief = { $player }.
    .teach = Roll a colour. Look for its flower one space ahead.
    .help = Roll the colour die, and look for that flower on the next space. Then say: red, it fits. Or: red, no. At the farmhouse, say home.
    .small = { $player }, roll the die. Which colour?
track-ask-fits = Does { WORD($colour) } fit, { $player }?
    .brief = Does it fit?
    .help = Look at the space in front of the farmer. If { WORD($colour, "a") } flower grows there, say yes. If not, say no.
track-roll-anew = Never mind. Just roll again.
track-colour-plain = It fits!
track-misremembered = Then I had that flower wrong.
track-not-home = Oh, not home yet. On we go!
track-lost = I have lost count of the steps. The board shows them.
track-ask-fits-first = Does { WORD($colour) } fit? Next time say: { WORD($colour) }, it fits.
    .brief = { track-ask-fits.brief }
    .help = { track-ask-fits.help }
