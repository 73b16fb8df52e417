pasture-title = The pasture game
pasture-story = The cheeky animals are hiding from the farmer.
pasture-setup = Lay out the pasture board. Spread the sixteen cards with the meadow on their backs face down on the pasture. Stand the farmer on any space of the path. You need the dot die.
pasture-rules = Whoever finds the most animals wins. The animals are hiding on the pasture. Roll, and walk the farmer that many steps. His space shows an animal, so turn over one card to look for it. If it is the right one, keep it. If not, turn it back. On a corner, you may peek at a card.
pasture-starter = Who can say green grass three times the fastest?

word-corner = corner
    .a = a corner
    .the = the corner
word-other-animal = another animal
    .a = another animal
    .the = that animal

pasture-ask-length = How many spaces does the path round the pasture have?
    .help = Count every space of the path once, the corners too. Then tell me the number.
pasture-ask-start = Choose a space with an animal for the farmer. Which animal is it?
    .help = I count the path from this space, and every game starts there. Pick an animal that is easy to find, and tell me its name.
pasture-ask-space = What is on the farmer's space?
    .teach = Name the animal, or say corner.
    .help = Name the animal that the farmer stands on. If there is none, say corner. If I don't know your animal, say another animal.
pasture-ask-card = Look for { WORD($animal, "the") }. Found it?
    .brief = { WORD($animal, "the") }?
    .teach = Turn over one card, then say yes or no.
    .help = Turn over one card on the pasture. If it shows { WORD($animal, "the") }, say yes. If not, say no.
    .small = Turn over one card. Is it { WORD($animal, "the") }?
pasture-ask-card-further = Go on to { WORD($animal, "the") }. Found it?
    .brief = On to { WORD($animal, "the") }?
    .teach = The farmer walks past animals that are already found. Turn over one card, then say yes or no.
    .help = Move the farmer on to { WORD($animal, "the") }, and turn over one card. If it shows that animal, say yes. If not, say no.

pasture-length = { $n } spaces. I'll remember that.
pasture-begin = Stand the farmer on { WORD($animal, "the") }.
pasture-picture = { WORD($animal, "a") }.
pasture-steps = { $n ->
        [one] One step
       *[other] { $n } steps
    }.
    .brief = { $n }.
    .teach = Walk the farmer clockwise.
    .small = Walk the farmer. Let's count: { UPTO($n) }.
pasture-further = { $n } more.
    .teach = The farmer walks past animals that are already found.
pasture-corner = Corner! Peek secretly at one card.
    .brief = Corner, peek.
    .teach = Tell nobody, and put it back face down.
pasture-found = Found! Take the card.
    .alt1 = Well done! The card is yours.
    .alt2 = Hooray, there it is! Keep it.
    .brief = Yours!
    .teach = When all cards are found, whoever has the most wins.
pasture-miss = Not there. Turn it back.
    .alt1 = Bad luck. Turn it face down.
    .alt2 = Never mind. Hide it again.
    .brief = Turn it back.
    .teach = Everyone, try to remember where that animal is.

pasture-start = We count from an animal that I know by name.
pasture-twice = I have { WORD($animal, "the") } on another space. If the farmer is there, say: the farmer is on { WORD($animal, "the") }. If I had it wrong, say: this space shows { WORD($animal, "the") }.
pasture-too-many = I already know all sixteen animals. If I have one wrong, say: the path is wrong.
pasture-too-few = Then the path would be too short for sixteen animals. If I have it wrong, say: the path is wrong.
pasture-path-is-wrong = That doesn't fit the rest of the path. To teach it to me again, say: the path is wrong.
pasture-where-is-that = I don't know that space yet. Count the steps from { WORD($animal, "the") }, and tell me like this: the farmer is on space five.
pasture-card-first = First turn over a card.
pasture-yes-or-no = I don't know this animal's name. Just say yes or no.
pasture-only-sixteen = There are only sixteen cards, so it can be { $n } at most. First correct the other piles.
pasture-who-has-it = Tell me who has it, like this: { $player } has this animal.

pasture-shows = All right, the farmer stands on { WORD($animal, "a") }.
pasture-other-path = All right, I'll learn the path again. Everyone keeps their cards.
pasture-not-started = The farmer has no space yet.
pasture-farmer-on = The farmer belongs on { WORD($animal, "the") }.
pasture-farmer-at = The farmer belongs { $n ->
        [0] on
        [one] one step after
       *[other] { $n } steps after
    } { WORD($animal, "the") }.
pasture-score = { $player } has { $n ->
        [0] no cards
        [one] one card
       *[other] { $n } cards
    }.
pasture-left = { $n ->
        [0] All the animals are found.
        [one] One animal is still hiding.
       *[other] { $n } animals are still hiding.
    }
    .suspense = { $n ->
        [8] Half of them are found!
        [3] Only three are still hiding!
        [1] Where is the last one?
       *[other] { "" }
    }
pasture-needs = You are looking for { WORD($animal, "the") }.
pasture-how-corner = On a corner, you may peek at one card in secret. Then it is the next child's turn.
pasture-how-found = If an animal is already found, the farmer walks on to the next one that is still hiding. You look for that one.

pasture-cards-back = { $player }, put { $n ->
        [one] your last card
       *[other] your last { $n } cards
    } back on the pasture.
pasture-farmer-back = Move the farmer { $n ->
        [one] one step
       *[other] { $n } steps
    } back.

# The light way
pasture-rule-just-play = { $value ->
        [on] Just say your roll. If you find the animal, say: two, found.
       *[off] All right, we count the board.
    }
pasture-roll = { $player }'s turn.
    .alt1 = Now { $player }.
    .alt2 = Your turn, { $player }.
    .brief = { $player }.
    .teach = Roll the dot die and tell me the number.
    .help = Roll, say the number, and walk the farmer. Then look for the animal on his space. If you find it, say found.
    .small = { $player }, roll the die. How many dots?
pasture-roll-next = After that, { $player }.
    .alt1 = Then it's { $player }.
    .brief = Then { $player }.
    .teach = First turn over a card for the farmer's animal. If it is the right one, say found.
    .help = Turn over one card for the animal on the farmer's space. If it is the right one, say found. Then { $player } rolls.
pasture-look-for = Look for { WORD($animal, "the") }.
    .breath = { "" }
    .small = Turn over one card. If it is { WORD($animal, "the") }, say: found.
pasture-go-on-to = On to { WORD($animal, "the") }.
    .breath = { "" }
pasture-found-by = Found! A card for { $player }.
    .alt1 = Well done, { $player }!
    .brief = Yours, { $player }!
    .teach = Keep the card. If the farmer lands on that animal again, he goes on to the next missing one.
pasture-not-found = Turn it back.
    .alt1 = Bad luck.
    .breath = { "" }
    .teach = Everyone, try to remember where that animal is.
pasture-lost = I don't know where the farmer is.
pasture-ask-stands-on = Is the farmer on { WORD($animal, "the") }?
pasture-lesson-corner = { "" }
    .teach = On a corner, you just peek secretly at one card.
pasture-lesson-look = { "" }
    .small = Look at the animal under him, and turn over one card. If it is the same, say: found.

# When the referee's own turn follows in the same reply
pasture-found-short = Yours!
    .alt1 = Hooray!
    .teach = { pasture-found.teach }
pasture-miss-short = Oops!
    .alt1 = Pity!
    .teach = { pasture-miss.teach }
