muh-muh-title = Moo Moo
muh-muh-story = The cow wants the farmyard tidied up.
muh-muh-setup = Shuffle the playing cards and give everyone five. Keep them secret! The rest is the draw pile. Turn its top card over and lay it beside the pile.
muh-muh-rules = Whoever gets rid of all their cards first wins. Lay a card with the same colour or the same picture as the open card, and tell me which. If nothing fits, take a card and say draw. The bucket, wheelbarrow, pitchfork and scarecrow can do tricks: ask me what they do. With one card left, call moo, or you draw two. Lay your last card, call moo moo, and you win.
muh-muh-starter = Who last wore rubber boots?

muh-muh-ask-open = Which card is face up?
    .teach = Tell me its colour and its picture.
    .help = Turn over the top card of the draw pile. Say its colour and picture, like red tractor.
muh-muh-ask-play = { $player }'s turn.
    .alt1 = Now { $player }.
    .alt2 = Now you, { $player }.
    .brief = { $player }.
    .teach = Lay the same colour or picture, and name it. If nothing fits, say draw. With one card left, call moo.
    .help = Lay a card with the same colour or picture and name it, like red tractor. If nothing fits, take a card and say draw.
muh-muh-ask-more = One more card, { $player }.
    .brief = One more.
    .teach = A wheelbarrow needs another card on it. If nothing fits, say draw.
    .help = Lay a card of the wheelbarrow's colour, or another wheelbarrow. If you have none, take a card and say draw.
    .turn = A wheelbarrow was played, so { $player } must add another card, or draw.
muh-muh-ask-wish = Which colour, { $player }?
    .teach = With the bucket you wish for a colour.
    .help = Wish for red, blue, green or yellow. The next card must have that colour.
muh-muh-ask-called = Wait! Did { $player } call moo?
    .teach = With one card left, you must call it.
    .help = { $player } has one card left, and I heard no moo. Say yes if you heard it, or else no.

muh-muh-opened = We start with the { WORD($colour) } { WORD($picture) }.
    .brief = { WORD($colour) } { WORD($picture) }.
muh-muh-card = { WORD($colour) } { WORD($picture) }.
muh-muh-draws = { $player } draws one.
    .alt1 = { $player } takes a card.
    .brief = One card.
    .teach = The new card has to wait for your next turn.
    .turn = { $player } drew a card, and that ends the turn.
muh-muh-wish = The wish is { WORD($colour) }.
    .brief = { WORD($colour) }.
    .teach = The next card must be { WORD($colour) }.
muh-muh-still-wished = Still { WORD($colour) }.
muh-muh-pitchfork = { $player } draws two.
    .teach = Take them now, there's no need to tell me. Then you may play.
    .why = { $player } draws two because a pitchfork was played, and may then play.
muh-muh-scarecrow = { $player } sits out.
    .teach = The scarecrow scares the next child away for one turn.
    .turn = A scarecrow was played, so { $player } misses one turn.
muh-muh-tractor = Other way round!
    .teach = The tractor changes the direction.
    .turn = A tractor was played, and it changes the direction.
muh-muh-milk-can = Be a cow, { $player }!
muh-muh-fine-cow = What a fine cow!
    .teach = That moo was for the milk can. Your last card needs its own.
muh-muh-call = Moo!
    .alt1 = Moo! Last card, { $player }!
    .brief = Moo!
muh-muh-last-card = Moo moo!
muh-muh-none-owed = Nobody owes a moo just now.
muh-muh-called = Good.
muh-muh-penalty = Moo! { $player } draws two.
    .teach = That's for forgetting to call with one card left.
    .why = { $player } had one card left and didn't call moo. That costs two cards.
muh-muh-reminder = Moo for { $player }!
    .teach = With one card left, we call moo.
muh-muh-reshuffle = The draw pile is used up. Shuffle the open cards, all but the top one.
    .brief = Shuffle the open cards.
    .teach = They are the new draw pile.
muh-muh-forgiven = { $n ->
        [0] Lucky you, there's nothing to draw!
       *[other] There's only one, so one will do.
    }
muh-muh-cards-returned = Put { $player }'s cards under the draw pile.

muh-muh-lost = Then I must have missed something.
muh-muh-ask-top = Which card lies on top?
    .help = Look at the open pile. Say the colour and picture of its top card.
muh-muh-ask-whose-turn = And whose turn is it?
    .help = Say the name of the child who plays next.
muh-muh-as-i-thought = That's what I have too.
muh-muh-in-step = Thank you, I'm with you again.
muh-muh-open-first = First I need to know the open card.
muh-muh-wish-first = The bucket's wish comes first.
muh-muh-is-on-top = I already have the { WORD($colour) } { WORD($picture) } on top.
muh-muh-in-the-pile = { WORD($colour) } { WORD($picture) }? That card is already in the open pile.
muh-muh-no-match = { WORD($colour) } { WORD($picture) }? That doesn't fit. You need { WORD($shade) } or { WORD($shown, "a") }.
muh-muh-not-the-wish = { WORD($colour) } { WORD($picture) }? That doesn't fit. The wish is { WORD($wish) }.
muh-muh-no-bucket = A wish needs a bucket on top.

muh-muh-top = The top card is the { WORD($colour) } { WORD($picture) }.
muh-muh-fits = You need { WORD($colour) } or { WORD($picture, "a") }.
muh-muh-fits-wish = The wish is { WORD($colour) }, so you need { WORD($colour, "a") } card.
muh-muh-ordinary = { WORD($picture, "the") }? That's just an ordinary card.
muh-muh-how-call = Call moo when you have one card left, before the next child plays. With your last card, call moo moo.
muh-muh-how-draw = If nothing fits, take one card and say draw. Then it's the next child's turn.
muh-muh-shuffled = All right, a fresh draw pile.
muh-muh-direction = { $way ->
       *[clockwise] All right, clockwise.
        [anticlockwise] All right, anticlockwise.
    }
muh-muh-take-back = Take back the { WORD($colour) } { WORD($picture) }.
muh-muh-put-back = { $player } puts { $n ->
        [one] one card
       *[other] { $n } cards
    } back on the draw pile.

muh-muh-rule-strictness = { $value ->
       *[ask] If I hear no moo, I'll ask you first.
        [strict] If I hear no moo, it's two cards at once.
        [remind] If someone forgets to moo, I'll moo for them. No penalty.
    }
muh-muh-rule-strictness-for = { $value ->
       *[ask] If I hear no moo from { $player }, I'll ask you first.
        [strict] If I hear no moo from { $player }, it's two cards at once.
        [remind] If { $player } forgets to moo, I'll do it. No penalty.
    }
muh-muh-rule-special-cards = { $value ->
       *[on] We play with special cards.
        [off] We play without special cards. Only colours and pictures count.
    }
muh-muh-all-ordinary = But all special cards are off right now. To change that, say: with special cards.
muh-muh-rule-bucket = { $value ->
       *[on] With the bucket you wish for a colour. It has to fit like any card.
        [wild] The bucket fits on every card, and you wish for a colour.
        [off] The bucket is just an ordinary card.
    }
muh-muh-rule-wheelbarrow = { $value ->
       *[on] After a wheelbarrow you lay one more card. If nothing fits, you draw one.
        [off] The wheelbarrow is just an ordinary card.
    }
muh-muh-rule-pitchfork = { $value ->
       *[on] After a pitchfork the next child draws two cards, and then plays.
        [off] The pitchfork is just an ordinary card.
    }
muh-muh-rule-scarecrow = { $value ->
       *[on] After a scarecrow the next child misses a turn.
        [off] The scarecrow is just an ordinary card.
    }
muh-muh-rule-tractor = { $value ->
        [on] The tractor changes the direction of play.
       *[off] The tractor is just an ordinary card.
    }
muh-muh-rule-milk-can = { $value ->
        [on] Whoever lays a milk can pretends to be a cow.
       *[off] The milk can is just an ordinary card.
    }
