quartet-title = Quartet
quartet-story = The wind has muddled the whole shed.
quartet-setup = Shuffle the playing cards and deal them all, one at a time. Whoever begins gets the first card. Keep your cards secret! If you already have four of one picture, lay them down and tell me.
quartet-rules = Whoever collects the most quartets wins. Four cards with the same picture make a quartet. Ask someone for a picture: say their name and the picture. If they have it, they give you one card, and you ask again. If not, it's their turn to ask. When you have all four, lay them down and say quartet and the picture.
quartet-starter = Who last tidied their room?

quartet-ask-question = You ask, { $player }.
    .alt1 = { $player } may ask.
    .brief = { $player }.
    .teach = Say a name and a picture. With four of a kind, say quartet and the picture.
    .help = Say whom you ask, and for which picture. If you have four tractors, say: quartet tractor. If it isn't your turn, say your name first.
quartet-ask-whom = { WORD($picture, "a") }. Who are you asking, { $player }?
    .brief = From whom?
    .help = Say the name of the child that you are asking.
quartet-ask-answer = { $player }, do you have { WORD($picture, "a") }?
    .routine = Got one, { $player }?
    .brief = { $player }, { WORD($picture) }?
    .teach = Say yes or no.
    .help = Look at your cards. If you have that picture, say yes and hand over one card. If you don't, say no.
quartet-ask-again = Look again, { $player }. Do you have { WORD($picture, "a") }?
    .help = Check every card, then say yes or no once more.
quartet-ask-rest = { $player }, lay down the rest.
    .teach = You have all the cards that are left. Tell me each quartet.
    .help = Nobody else has cards. Lay down four of a kind, and say quartet and the picture.

quartet-deal = Deal all the cards, starting with { $player }.
quartet-given = { WORD($picture, "a") } for { $player }.
    .alt1 = { $player } gets { WORD($picture, "a") }.
    .brief = Yes.
    .teach = Hand over just one card, even if you have more.
quartet-none = No { WORD($picture) }.
    .alt1 = No luck.
    .brief = No.
    .teach = Whoever says no asks next.
quartet-laid = { $player } has the { WORD($picture) } quartet!
    .alt1 = { WORD($picture) } quartet! Well done, { $player }!
    .brief = { WORD($picture) } quartet.
    .teach = Lay the four cards face up in front of you.
quartet-out = { $player } is done.
    .teach = With no cards left, you just watch. Your quartets still count.
quartet-redeal = Two quartets already, { $player }? That's too lucky! Shuffle all the cards and deal again, starting with { $other }.
quartet-share-out = Deal { $player }'s cards one at a time to { AND($players) }, in that order.

quartet-not-yourself = { $player }, you can't ask yourself.
quartet-empty-hand = { $player } has no cards left.
quartet-nobody-to-ask = Nobody else has any cards.
quartet-finished = { $player } already has the { WORD($picture) } quartet.
quartet-too-few = A quartet takes four cards, and I count { $n } for { $player }.
quartet-which = I count { $n }. Tell me the picture too, like this: { $player }, quartet tractor. Or: the tractor is still in play.

quartet-score = { $player } has { $n ->
        [0] no quartets
        [one] one quartet
       *[other] { $n } quartets
    }.
    .suspense = { $n ->
        [3] { $player } has three already!
       *[other] { "" }
    }
quartet-then-has = Then I count { $n } for { $player }.
quartet-in-play = Nobody has the { WORD($picture) } quartet yet.
quartet-still-needed = { $n ->
        [0] All the quartets are on the table.
       *[other] You need four of a kind. Still in play: { AND($pictures) }.
    }
quartet-who-has = I'm not telling! Listen closely to who asks for what.
quartet-how-quartet = A quartet is four cards with the same picture, one in each colour.
quartet-how-ask = Say a name and a picture. You may ask for any picture that is still in play, even if you don't have it.
quartet-take-back = { $player }, pick the { WORD($picture) } quartet up again.
quartet-give-back = { $player } gives { WORD($picture, "the") } back to { $other }.
