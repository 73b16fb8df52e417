# Answers to questions in a family's own words: `about-<game>-<topic>`, or else `about-<topic>`.
# Each has 25 words at most. The house rules are their details.

## In every game

about-unknown = I don't know that one. I can help with the rules, the score and whose turn it is.
about-missed = I didn't quite get that.
about-allowed = Yes, you may. Tell me when you do it.
about-not-allowed = No.
about-then = Then I would say:
about-leads = Ahead right now: { AND($players) }.
about-no-moves = Nothing has happened in this game yet.
about-players = This game is for { $low } to { $high } players.
about-age = It suits children from { $n } years on.
about-who-begins = Each game has a little question that finds who begins. If you can't agree, the youngest does.
about-direction = Everything goes clockwise. After you comes the child on your left.
about-tie = If it ends level, you share the win.
about-roll-again = No, there is one roll each turn. Then the next child rolls.
about-advice = That is your choice, so take your time.
about-where = I don't know that yet.
about-needs = { about-where }
about-showing = Keep your cards to yourself. Nobody looks at another child's hand.
about-food-colour = Look at the wooden food: you need its own colour on the die.
about-taking-away = No. What lies on a list stays there, and nobody swaps or takes anything away.
about-sold-out = If the market has nothing in that colour, you get nothing, and the next child rolls.
about-next-space = Only the very next space counts. Any flower there in the rolled colour will do, even a hidden one.
about-wrong-card = Let everyone see it. Then turn it face down again, in the same place.
about-hint = I give no hints: remembering is the game! Try the card that you think it is.

## Mishaps and quarrels

about-die-fell = That roll doesn't count. Roll again on the table, and tell me what it shows.
about-rolled-twice = Only the first roll of the child in turn counts. If I took another, say: take it back.
about-spilled = No harm done. Put the cards back without looking. Shuffle those whose place nobody knows, and play on.
about-knocked-over = No harm done. Put everything back as well as you remember. Ask me for the score, and I'll tell what I know.
about-peeked = It can happen. Put the card back as it was, and play on. From now on, no peeking!
about-lost-piece = Look under the table and in the box. If it's gone, a button or a slip of paper can take its place.
about-cheated = I can't see the table, so check it together, and put right what's wrong.
about-quarrel = Everyone gets a turn, and time to think. Only the child in turn touches the pieces.

## About the referee

about-who-are-you = I'm Clover, your farm friend and referee. Really I'm a computer, not a person or an animal.
about-can-you-see = I'm here and listening. I'm a computer and can't see, so I only know what you tell me.
about-upset = It's all right to be sad or cross. Luck can turn, and we can take a break whenever you like.
about-insult = I'm only a computer, and I do make mistakes. If something is wrong, say: that's not right.
about-thanks = That's kind of you! I'm glad to help.
about-hello = Hello! I'm here, and ready to play.

## Ludo

about-ludo-goal = The first to bring all three animals once round to their food wins.
about-ludo-rules = A three brings an animal out. Then it walks what you roll, once round to its food. Get all three there first!
about-ludo-set-up = Use the board with four barns and the dot die. Each child puts three animals of one kind in their barn.
about-ludo-turns = With an animal on the path you roll once. With none, you get three tries for a three.
about-ludo-roll-again = { about-ludo-turns }
about-ludo-may-pass = If one of your animals can use the roll, it must. Only if none can, you pass.
about-ludo-which-die = The one with the dots.
about-ludo-advice = You choose. A new animal gives you more to pick from later. Walking brings one closer to its food.
about-ludo-coming-out = On a three you may put an animal on the space before its barn, or walk another one three steps.
about-ludo-feeding-place = Once round, clockwise, to their own food: carrots for horses, hay for cows, lettuce for sheep, and red apples for pigs.
about-ludo-jumping = You may pass other animals. Count every space, also those where someone stands.
about-ludo-splitting = No. One animal walks the whole number, and always forwards.
about-ludo-tries = With no animal on the path you get three tries, otherwise one roll. Rolls left for { $player }: { $n }.
about-ludo-walked = Counted from the space before the barn, it stands on step { $n }.
about-ludo-not-followed = I don't know the exact spaces.

## The busy farmer

about-busy-farmer-goal = You all win if the farmer gets round to his house before the moon rises. Otherwise you lose together.
about-busy-farmer-rules = Roll a colour. If the next space has that flower, the farmer steps on. Otherwise a star goes up. Get home before the moon!
about-busy-farmer-set-up = Use the farm board, with the farmer on his house. Keep the colour die, stars, moon and three discs beside it.
about-busy-farmer-turns = Everyone rolls once, whether it fits or not. Then the next child rolls.
about-busy-farmer-may-pass = Everyone rolls in turn. If the flower is there, the farmer always steps on.
about-busy-farmer-which-die = The one with the colours.
about-busy-farmer-what-if = If the next space has a flower in that colour, the farmer steps on. If not, a star goes up.
about-busy-farmer-stars = When the colour doesn't fit, time passes, and a star goes in the sky in the middle. The fewer, the better!
about-busy-farmer-together = You are one team: you all win together, or lose together.
about-busy-farmer-tie = { about-busy-farmer-together }
about-busy-farmer-farmer = The farmer belongs to all of you. Whoever rolls a fitting colour moves him one space.

## Shopping

about-shopping-goal = The first to buy all three foods on their own list wins.
about-shopping-rules = Roll a colour. If your list still needs that food, take it from the market. The first full list wins.
about-shopping-set-up = Use the market board and the colour die. The foods go in the baskets at their stalls. Each child gets one list.
about-shopping-turns = Everyone rolls once, whether they buy something or not. Then the next child rolls.
about-shopping-may-pass = Everyone rolls in turn. If you can buy something, you do.
about-shopping-which-die = { about-busy-farmer-which-die }
about-shopping-may-i = You may take a food if you rolled its colour, it is on your list, and you don't have it yet.
about-shopping-what-if = { about-shopping-may-i }
about-shopping-has-already = No. You only take what is on your own list, and only one of each.

## The pasture game

about-pasture-goal = When all the animals are found, whoever has the most cards wins.
about-pasture-rules = Roll and walk the farmer. Turn over one card: if it shows the animal on his space, keep it. The most cards win.
about-pasture-set-up = Lay the sixteen meadow cards face down on the pasture board. The farmer stands on the path. You need the dot die.
about-pasture-turns = Each turn is one roll and one card, even if you find the animal. Then the next child rolls.
about-pasture-may-pass = The farmer always walks the whole roll. Then you try a card: you can't lose anything by it.
about-pasture-which-die = { about-ludo-which-die }
about-pasture-what-if = The farmer walks that many spaces. On an animal, you look for its card. On a corner, you peek at one.
about-pasture-farmer = You all share the farmer. Whoever rolls moves him, and his space shows which animal to look for.
about-pasture-turning = One card each turn, any that you like.
about-pasture-right-card = Keep the card in front of you. Then it is the next child's turn.

## Memo

about-memo-goal = When all pairs are found, whoever has the most wins.
about-memo-rules = Turn over a meadow card and a barn card. Keep a pair and go again. Otherwise turn them back. The most pairs win.
about-memo-set-up = Shuffle the meadow cards and the barn cards. Lay them face down, side by side. You need no board or die.
about-memo-turns = Whoever finds a pair goes again. After two different cards, it is the next child's turn.
about-memo-may-pass = In your turn you always turn over two cards. Just try, you can't lose anything!
about-memo-advice = You choose. Turn over a card that you haven't seen first, and then think where its twin was.
about-memo-turning = Two cards: one with the meadow on its back, and one with the barn.
about-memo-right-card = Keep the pair in front of you, and go again.

## Moo Moo

about-muh-muh-goal = The first to play their last card wins.
about-muh-muh-rules = Play the same colour or picture, or else draw. Call moo with one card left. The first with no cards wins.
about-muh-muh-set-up = Shuffle the playing cards and deal five each. The rest is the draw pile. Turn its top card face up beside it.
about-muh-muh-dealing = { about-muh-muh-set-up }
about-muh-muh-turns = You play one card or draw one. Then it is the next child's turn.
about-muh-muh-may-pass = You can't just pass. If you play no card, you draw one.
about-muh-muh-advice = You choose. Playing the colour that you have most of makes your next turn easier.
about-muh-muh-direction = { $tractor ->
        [on] You begin clockwise, and each tractor turns it round.
       *[off] { about-direction }
    }
about-muh-muh-drawing = If nothing fits, draw one card, and your turn is over. { $pitchfork ->
        [on] After a pitchfork, you first draw two and then play.
       *[off] { "" }
    }
about-muh-muh-drawn-card = No. A card that you drew because nothing fitted waits until your next turn, even if it fits.
about-muh-muh-calling = Call moo with one card left, and moo moo with your last. { $strictness ->
        [remind] If you forget, I call it for you.
       *[other] Forget the first, and you draw two.
    }
about-muh-muh-plain-cards = Only some pictures do something special. Ask me about one, like this: what does the bucket do?
about-muh-muh-empty-pile = Shuffle all the open cards except the top one. They are the new draw pile.
about-muh-muh-several-cards = One card each turn. { $wheelbarrow ->
        [on] Only a wheelbarrow takes a second card on top.
       *[off] { "" }
    }
about-muh-muh-last-card = Yes. Any card that fits may be your last, a special one too.

## Quartet

about-quartet-goal = When all quartets are on the table, whoever has the most wins.
about-quartet-rules = Ask someone for a picture. After a yes you ask again; after a no, they do. Collect four of a kind. Most quartets win.
about-quartet-set-up = Shuffle the playing cards and deal them all, one by one. Some children may get one more than others.
about-quartet-dealing = { about-quartet-set-up }
about-quartet-turns = Whoever gets a card asks again. After a no, the child who said no asks next.
about-quartet-who-asks = { about-quartet-turns }
about-quartet-direction = { about-quartet-turns }
about-quartet-may-pass = In your turn you ask someone for a picture. Any that is still in play will do.
about-quartet-advice = You choose. Ask for a picture that you have several of, and remember who asked for it before.
about-quartet-quartet = A quartet is four cards with the same picture. Lay them face up in front of you at once, and tell me.
about-quartet-asking = Ask any child who has cards, for any picture still in play. You needn't hold it, and its colour doesn't matter.
about-quartet-handing-over = If you have the picture, you must give it. But only one card, even if you have more.
about-quartet-no-cards = With no cards left, you neither ask nor get asked. Your quartets still count at the end.

## Sleepyhead

about-sleepyhead-goal = The game ends when the moon is handed out. Whoever has the fewest wooden pieces wins.
about-sleepyhead-rules = Pass cards left until someone has three alike and touches their nose. Everyone copies. The last gets a star. The fewest stars win.
about-sleepyhead-set-up = Deal five playing cards each, or six if you are three. Keep the stars and moon ready. The leader takes the farmer.
about-sleepyhead-turns = Everyone plays at once. After each round the farmer goes to the next child, who then leads.
about-sleepyhead-farmer = Whoever has the farmer leads the round and calls the swaps. Then it goes to the next child.
about-sleepyhead-swapping = At each call of the leader, everyone passes any one card face down to the left, all at the same time.
about-sleepyhead-may-pass = { about-sleepyhead-swapping }
about-sleepyhead-nose = With three of one picture, lay your cards down and touch your nose. Do the same as soon as someone else does!
about-sleepyhead-stars = Stars are bad here: the slowest child gets one each round. Whoever has the fewest at the end wins.

## Market day

about-market-day-goal = Whoever adds the third food takes the list. When all four are taken, the most lists win.
about-market-day-rules = Roll a colour, and put that food on a list that shows it. The third food wins the list. The most lists win.
about-market-day-set-up = Use the market board and the colour die. The foods go in their baskets, and all four lists lie open beside the board.
about-market-day-turns = Everyone rolls once, even after winning a list. Then the next child rolls.
about-market-day-may-pass = If the market has a food in your colour, you must put it on a list.
about-market-day-which-die = { about-busy-farmer-which-die }
about-market-day-may-i = You take a food if you rolled its colour and one is still at the market. It goes on a list that shows it.
about-market-day-what-if = { about-market-day-may-i }
about-market-day-advice = You choose. The third food wins a list. If you put the second, the next child may finish it.
about-market-day-which-list = The lists belong to everyone until they are full. Choose any that shows your food and still lacks it.

## The farm race

about-race-goal = The first whose animal gets once round and back to the farmhouse wins.
about-race-rules = Each fitting colour moves the farmer on. Stop, and your animal joins him. Miss, and it stays behind. The first one round wins.
about-race-set-up = Use the farm board and the colour die. Each child puts a different animal on the farmhouse. The farmer starts there too.
about-race-turns = You roll on for as long as the colours fit. Your turn ends when you stop or miss.
about-race-may-pass = You roll at least once. After each good roll you may stop.
about-race-which-die = { about-busy-farmer-which-die }
about-race-what-if = If the next space has that flower, the farmer steps on. If not, your turn is over and your animal stays behind.
about-race-sharing = Animals may share a space. Nobody is thrown out.
about-race-farmer = The farmer runs ahead for the child in turn. He starts beside your animal, and it joins him when you stop.
about-race-stake = { $n ->
        [0] You have nothing to lose yet, so roll!
        [one] You choose. Stop, and you keep one step. Roll on, and you may gain more, or lose it.
       *[other] You choose. Stop, and you keep { $n } steps. Roll on, and you may gain more, or lose them.
    }

## Farmerama

about-farmerama-goal = The round in which the last bonus card is taken ends the game. Then the most stars win.
about-farmerama-rules = Each round, pick a task in secret, show it together, and do it on your farm. Crops, young animals and bonus cards bring stars.
about-farmerama-set-up = The wheel, supply and bonus cards go in the middle. Everyone gets a farm, score board, garden, four animals and five task cards.
about-farmerama-turns = Everyone chooses and works in the same round. You name your cards in seat order.
about-farmerama-direction = The dial on your farm turns anticlockwise. The task wheel follows its arrow.
about-farmerama-may-pass = You always pick a task card. The wheel's number is the most that you may do, so less is fine.
about-farmerama-advice = You choose. Alone on a task, you get the bigger number. Sharing one may bring a bonus card.
about-farmerama-wheel = The big number is for a task chosen alone, the small one if it's shared. The wheel turns one step after each round.
about-farmerama-choosing = Pick any of your five cards in secret, even last round's. Show them together. Several players may pick the same.
about-farmerama-starting-goods = Everyone begins with three water, two carrots, two oats, two hay and one corn.
about-farmerama-dark-cards = The five dark bonus cards belong to the advanced game. { $advanced ->
        [on] You play that, so they are shuffled in.
       *[off] You play the basic one, so leave them out.
    }
