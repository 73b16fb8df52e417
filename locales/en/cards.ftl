# The playing cards, for the games that use them.

ask-eighth-picture = That picture is new to me. Do your cards show { WORD($picture, "a") }?
    .help = I only know seven of the eight pictures. Say yes if I heard the eighth one right, or else no.
ask-other-picture = Is that the eighth picture?
    .help = I know the bucket, wheelbarrow, pitchfork, scarecrow, boots, tractor and milk can. Say yes if your card shows something else.
eighth-picture = { WORD($picture, "the") }. I'll remember that.
not-the-eighth-picture = Then I misheard.
ninth-picture = I know no { WORD($picture) } on your cards, only { WORD($eighth, "the") }. If I have that wrong, say: the eighth picture is { WORD($picture, "the") }.
pictures = The pictures are { AND($pictures) }.
no-such-colour = The cards are only red, blue, green and yellow.
too-many-cards = There aren't that many cards left.
answer-first = One moment, I need a yes or no first.
has-cards = { $player } has { $n ->
        [0] no cards
        [one] one card
       *[other] { $n } cards
    }.
    .suspense = { $game ->
        [muh-muh] { $n ->
            [2] { $player } has only two cards left!
           *[other] { "" }
        }
       *[other] { "" }
    }

word-bucket = bucket
    .a = a bucket
    .the = the bucket
word-wheelbarrow = wheelbarrow
    .a = a wheelbarrow
    .the = the wheelbarrow
word-pitchfork = pitchfork
    .a = a pitchfork
    .the = the pitchfork
word-scarecrow = scarecrow
    .a = a scarecrow
    .the = the scarecrow
word-boots = boots
    .a = boots
    .the = the boots
word-tractor = tractor
    .a = a tractor
    .the = the tractor
word-milk-can = milk can
    .a = a milk can
    .the = the milk can
word-other-picture = other picture
    .a = the other picture
    .the = the other picture
word-watering-can = watering can
    .a = a watering can
    .the = the watering can
word-shovel = shovel
    .a = a shovel
    .the = the shovel
word-rake = rake
    .a = a rake
    .the = the rake
word-broom = broom
    .a = a broom
    .the = the broom
word-hay-bale = hay bale
    .a = a hay bale
    .the = the hay bale
word-ladder = ladder
    .a = a ladder
    .the = the ladder
word-fence = fence
    .a = a fence
    .the = the fence
word-basket = basket
    .a = a basket
    .the = the basket
word-straw-hat = straw hat
    .a = a straw hat
    .the = the straw hat
word-sack = sack
    .a = a sack
    .the = the sack
word-trailer = trailer
    .a = a trailer
    .the = the trailer
word-farmhouse = farmhouse
    .a = a farmhouse
    .the = the farmhouse
word-scythe = scythe
    .a = a scythe
    .the = the scythe
word-horseshoe = horseshoe
    .a = a horseshoe
    .the = the horseshoe
word-lantern = lantern
    .a = a lantern
    .the = the lantern
word-sunflower = sunflower
    .a = a sunflower
    .the = the sunflower
