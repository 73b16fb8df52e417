shopping-title = Shopping
shopping-story = The pantry is empty, so off to market!
shopping-setup = Lay out the market board and put the foods in the baskets by their stalls. Everyone takes one shopping list. You need the colour die.
shopping-rules = The first to buy everything on their list wins. Your list shows three foods to buy. Roll a colour. If you still need the food of that colour, take it from the market and put it on your list. Then the next child rolls.
shopping-starter = Who was last at a market?

shopping-ask-list = What is on your list, { $player }?
    .teach = Tell me its three foods.
    .help = Name the three foods on your shopping list, all at once or one by one.
shopping-list = { $player } needs { AND($foods) }.

shopping-take = { WORD($colour) }! Take { WORD($food, "a") }.
    .alt1 = { WORD($colour) }! You get { WORD($food, "a") }.
    .alt2 = { WORD($colour) }, hooray! { WORD($food, "a") } for you.
    .brief = { WORD($colour) }, { WORD($food) }.
    .teach = Put it on your shopping list.
shopping-done = { WORD($colour) }! Take { WORD($food, "a") }. Your list is full!
shopping-already = { WORD($colour) }. You already have { WORD($food, "the") }.
    .brief = { WORD($colour) }, got it already.
    .teach = You only need one of each.
shopping-miss = { WORD($colour) } isn't on your list.
    .alt1 = { WORD($colour) }. Nothing this time.
    .alt2 = { WORD($colour) }, bad luck.
    .brief = { WORD($colour) }, nothing.
    .teach = You only buy what is on your own list.

shopping-not-listed = I have { AND($foods) } on { $player }'s list. If that is wrong, say: { $player } has another list.
shopping-which = Tell me which food, like this: { $player } has { WORD($food, "the") }.
shopping-which-not = Tell me which food, like this: { $player } has no { WORD($food) }.

shopping-basket = { $player } has { $n ->
        [0] nothing yet
       *[other] { AND($foods, "the") }
    }.
shopping-needs = { $player } still needs { AND($foods, "the") }.
shopping-lucky = Try to roll { OR($colours) }.
shopping-put-back = { $player }, put { AND($foods, "the") } back on the market.

# The light way
shopping-rule-just-play = { $value ->
        [on] Say your colour and what you take. With all three, say full.
       *[off] All right, tell me about the lists.
    }
shopping-maybe = { WORD($colour) } is { WORD($food, "the") }.
    .brief = { WORD($food) }.
    .breath = { "" }
    .teach = Take it if it is on your list.
shopping-took = { WORD($food, "a") } for { $player }!
    .alt1 = { $player } gets { WORD($food, "a") }!
    .teach = Put it on your shopping list.
shopping-took-one = That makes { $n } for { $player }!
shopping-has-already = { $player } already has { WORD($food, "the") }.
shopping-full = { $player }'s list is full!
shopping-heard-of = As far as I know, { $player } has { $n ->
        [0] nothing yet
        [one] one food
       *[other] { $n } foods
    }.
    .suspense = { $n ->
        [2] { $player } needs just one more!
       *[other] { "" }
    }
