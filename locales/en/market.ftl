# The market, for shopping and market day.

market-ask-more = What else is on that list?
    .help = Name another food on the same list: apple, plum, egg, cheese, lettuce or carrot.
market-ask-food = Which food is { WORD($colour) }?
    .teach = If there isn't one, say none.
    .help = Look at the wooden foods. Name the { WORD($colour) } one, or say none.

market-foods = { AND($foods) }.
market-colour = { WORD($food, "the") } is { WORD($colour) }.
market-no-colour = No food is { WORD($colour) }.
market-not-known = I don't know that yet.
market-other-lists = All right, let's go through the lists again.

market-food-first = First tell me the food.
market-food-twice = A list has three different foods.
market-list-taken = We already have that list.
market-no-such-list = A list with { AND($foods) } doesn't fit the ones I know. If I have them wrong, say: the lists are wrong.
market-other-colour = I thought { WORD($food, "the") } was { WORD($known) }. If I have that wrong, say: { WORD($food, "the") } is { WORD($colour) }.
market-some-food = I have too few colours left for the foods. If you are sure, say: no food is { WORD($colour) }.

# The light way
market-roll = { $player }'s turn.
    .alt1 = Now { $player }.
    .alt2 = Your turn, { $player }.
    .brief = { $player }.
    .help = Roll the colour die. Say the colour, or what you take, or both: red, apple. When a list has all three foods, say full.
market-rolled = { WORD($colour) }.
    .teach = If you take something, you can say it with the colour.
market-nothing = Nothing this time.
market-really-full = Full already? Is the game really over?
shopping-light-roll = { market-roll }
    .alt1 = { market-roll.alt1 }
    .alt2 = { market-roll.alt2 }
    .brief = { market-roll.brief }
    .teach = Roll a colour. Take its food if your list needs it.
    .help = { market-roll.help }
market-day-light-roll = { market-roll }
    .alt1 = { market-roll.alt1 }
    .alt2 = { market-roll.alt2 }
    .brief = { market-roll.brief }
    .teach = Roll a colour. Put its food on a matching list.
    .help = { market-roll.help }
