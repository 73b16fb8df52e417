memo-title = Memo
memo-story = Every animal is looking for its friend.
memo-setup = Shuffle the memo cards with the meadow and the barn on their backs. Spread them out face down, each in its own place.
memo-rules = Whoever finds the most pairs of animals wins. Turn over one meadow card and one barn card. If they show the same animal, say pair, keep them, and go again. If not, say no pair and turn them back over.
memo-starter = Who can name a farm animal first?

memo-ask-turn = { $player }'s turn.
    .alt1 = Now { $player }.
    .alt2 = Your turn, { $player }.
    .brief = { $player }.
    .teach = Turn over a meadow card and a barn card. Say pair or no pair.
    .help = Turn over one meadow card and one barn card. If they are the same, say pair. If not, say no pair.
    .small = { $player }, turn over a meadow card and a barn card. Which animals are they?
memo-ask-again = Go again, { $player }.
    .alt1 = Once more, { $player }.
    .brief = Again.
    .help = Turn over another meadow card and another barn card. Say pair or no pair.
    .small = Turn over two more, { $player }. Which animals are they?
memo-ask-second = And the other card?
    .help = Tell me the animal on your other card.
memo-ask-last = The last two cards, { $player }!
    .help = Turn over the last two cards and say pair.

memo-pair = A pair!
    .alt1 = A pair, well done!
    .alt2 = Hooray, a pair!
    .brief = Pair.
    .teach = Keep both cards.
memo-named-pair = The { WORD($animal) } pair!
    .alt1 = You found { WORD($animal, "the") }!
memo-miss = No pair.
    .alt1 = No pair, never mind.
    .alt2 = No pair this time.
    .brief = No pair.
    .teach = Everyone have a good look, then turn them back over.
memo-must-match = By my count only one pair is left, so it must match. If there are more, tell me how many pairs each of you has.
memo-too-many = That would be more pairs than the { $n } we play with.
memo-found-more = But you have already found { $n } pairs.

memo-score = { $player } has { $n ->
        [0] no pairs
        [one] one pair
       *[other] { $n } pairs
    }.
memo-pairs-left = { $n ->
        [0] All the pairs have been found.
        [one] One pair is still hiding.
       *[other] { $n } pairs are still hiding.
    }
    .suspense = { $n ->
        [5] Only five pairs are left!
        [2] Only two pairs are still hiding!
       *[other] { "" }
    }
memo-how-pair = Turn over one meadow card and one barn card. The same animal on both is a pair.
memo-put-back = { $player } puts { $n ->
        [one] one pair
       *[other] { $n } pairs
    } back, face down.
memo-rule-pairs = We play with { $value ->
        [one] one pair
       *[other] { $value } pairs
    }.

# When the referee's own turn follows in the same reply
memo-miss-short = { memo-miss.brief }
    .teach = { memo-miss.teach }
