market-day-title = Market day
market-day-story = The whole village is waiting for its shopping.
market-day-setup = Lay out the market board and put the foods in the baskets by their stalls. All four shopping lists go where everyone can see them. You need the colour die.
market-day-rules = Whoever finishes the most shopping lists wins. The four lists belong to everyone. Roll a colour, take that food from the market, and put it on a list that shows it. If it is sold out, you get nothing. Add the third food to a list, and that list is yours.
market-day-starter = Who is first to name three things from the market?

market-day-ask-list = { $n ->
        [0] Pick any shopping list. What is on it?
       *[other] What is on the next list?
    }
    .help = Take a list that you have not told me yet. Name its three foods, all at once or one by one.
market-day-deduced = { $n ->
        [4] Then the last list
       *[other] So another list
    } has { AND($foods) }.
market-day-ask-which = { WORD($a) } list or { WORD($b) } list?
    .brief = { WORD($a) } or { WORD($b) }?
    .teach = Two lists need it, so you choose.
    .help = Two lists need your food. One of them also shows { WORD($a, "the") }, the other { WORD($b, "the") }. Say { WORD($a) } or { WORD($b) }.

market-day-take = { WORD($colour) }, { WORD($food, "a") }!
    .brief = { WORD($food) }.
    .teach = Take it from the market. It goes on a list that shows it.
market-day-put = On the { WORD($mark) } list.
    .brief = { WORD($mark) } list.
    .teach = Whoever adds the third food wins the list.
market-day-won = { $player } gets the list!
    .alt1 = Full! It's yours, { $player }!
    .teach = Put it in front of you.
market-day-sold-out = { WORD($colour) } is sold out.
    .alt1 = Nothing { WORD($colour) } is left.
    .teach = There are only two of each food, so you get nothing this time.
market-day-miss = Nothing { WORD($colour) } at the market.
    .alt1 = { WORD($colour) }, bad luck.
    .brief = { WORD($colour) }, nothing.

market-day-choose-first = First choose a list.
market-day-not-together = I know no list with both { WORD($food) } and { WORD($mark) }.
market-day-on-both = Both lists show { WORD($food, "the") }. Name a food that only one of them shows.

market-day-score = { $player } has { $n ->
        [0] no lists
        [one] one list
       *[other] { $n } lists
    }.
    .suspense = { $n ->
        [2] { $player } has two lists already!
       *[other] { "" }
    }
market-day-owned = The list with { AND($foods) } is { $player }'s.
market-day-empty = The list with { AND($foods) } is empty.
market-day-lacks = One list has { AND($foods, "the") }, and needs { AND($missing, "the") }.
market-day-stock = The market still has { AND($foods) }.
market-day-how-win = Put the third food on a list, and it is yours. So try not to leave the next child just one gap!

market-day-list-back = { $player }, put the list back in the middle.
market-day-food-back = Take { WORD($food, "the") } off the { WORD($mark) } list, and put it back on the market.
market-day-leave-food = { WORD($food, "the") } stays on the market.

# The light way
market-day-rule-just-play = { $value ->
        [on] Say your colour and what you take. For a finished list, say full.
       *[off] All right, I'll follow the lists when I can.
    }
market-day-took = { WORD($food, "a") }!
market-day-none-left = Nothing { WORD($colour) } is left.
    .teach = There are only two of each food, so you get nothing this time.
market-day-only-four = There are only four lists. First correct the other children's.
market-day-purchase-back = If you took a food, put it back.
market-day-lesson-third = { "" }
    .teach = Whoever adds the third food to a list wins it.
