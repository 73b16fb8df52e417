# What is written on the page's buttons and above them. None of it is spoken. See docs/page.md.

# Above a row of answers. `row-<prompt>` stands in for a question that is too short on a screen.
row-roll-dots = What has { $player } rolled?
row-ludo-roll = { row-roll-dots }
row-ludo-try-again = { row-roll-dots }
row-pasture-roll = { row-roll-dots }
row-pasture-roll-next = { row-roll-dots }
row-roll-colour = Which colour has { $player } rolled?
row-track-roll = { row-roll-colour }
row-race-roll = { row-roll-colour }
row-shopping-light-roll = { row-roll-colour }
row-market-day-light-roll = { row-roll-colour }
row-race-ask-on = Which colour has { $player } rolled next? Or stop?
row-memo-ask-turn = Has { $player } found a pair?
row-memo-ask-again = { row-memo-ask-turn }
row-memo-ask-meadow = { memo-ask-meadow } Which animal is it?
row-memo-ask-barn = { memo-ask-barn } Which animal is it?
row-pasture-ask-place = { pasture-ask-place } Which animal is it?
row-muh-muh-ask-play = Which card does { $player } play?
row-farm-ask-task = Which task has { $player } chosen?
row-farm-ask-first-task = { row-farm-ask-task }
row-farm-ask-marker = { $player }: what number is under the { WORD($animal) } marker?
row-farm-ask-stars = { $player }: how many stars are on the bonus cards?
row-farm-ask-grazing = { $player }: which animals are in the paddocks?
row-farm-ask-all-scarecrows = { $player }: how many empty scarecrows?
row-farm-ask-all-crops = { $player }: how many crops are in the barn?

# A kind of move with a row of its own: `row-<prompt>-<kind>`, `row-any-<kind>`, or for one that is
# none of the choices `row-also-<kind>`. With `-of`, there is a row for each child who is asked.
row-any-ask = What does { $player } ask for?
row-any-ask-of = What does { $player } ask { $other } for?
row-any-lay = Which quartet does { $player } lay down?
row-also-dont-know = Not sure?
row-farm-ask-marker-farm-has = { $player }: how many points in all?

# These are short cuts for speech, and get no buttons.
row-shopping-light-roll-food = { "" }
row-market-day-light-roll-food = { "" }
row-roll-for-me-food = { "" }
row-track-roll-yes-no = { "" }
row-race-ask-on-yes-no = { "" }
row-roll-for-me-yes-no = { "" }
row-roll-on-for-me-yes-no = { "" }
row-farm-ask-done-farm-task = { "" }
row-pasture-ask-place-yes-no = { "" }
row-after-animal = { "" }

# What may be added to a report when the turn has passed on
row-after = { $player } just now:
row-rest-food = What did { $player } take?

# In place of a row's question, where several rows share the room
tab-number = One by one
tab-farm-has = Just the total
tab-lay = Quartet

# On a button, where its phrase would not do. `button-<game>-<kind>` is for a row about an earlier report.
button-food = { WORD($food) }
button-ask = { WORD($picture) }
button-lay = { WORD($picture) }
button-ludo-came-out = Came out
button-ludo-arrived = Got home
button-you-are-home = { button-ludo-arrived }
button-track-home = At the farmhouse
button-market-full = List is full
button-race-yes = It fitted
button-race-no = It did not fit
button-busy-farmer-yes = { button-race-yes }
button-busy-farmer-no = { button-race-no }
button-pasture-yes = Found it
button-pasture-no = Did not find it

# Beside the Ask field
question = { $phrase }?
question-help = What do I do now?

# In the sheet: what several moves of one kind are about
topic-instead = Not “{ $phrase }”, but…
topic-instead-market-bought = { topic-instead } a colour with its food
topic-turn = Whose turn it is
topic-leave = Someone stops playing
topic-joins = Someone joins
topic-is-turn = Is it this child's turn?
topic-play-game = Play another game
topic-play-for = Set the timer, in minutes
topic-strength = How well the referee plays
topic-language = Language
topic-speaks = A child's own language
topic-wins-of = How often a child has won
topic-takes-animals = Whose animals are whose
topic-smallest = Help for the smallest
topic-age-of = A child's age
topic-ludo-eats = What the animals eat
topic-talk = How much the referee says
topic-learn-voice = Learn a voice
topic-forget-voice = Forget a voice
topic-ludo-length = Steps to the feeding place
topic-ludo-spacing = Steps from barn to barn
topic-ludo-at-home = Animals at the feeding place
topic-ludo-in-barn = Animals in the barn
topic-ludo-stands = Where an animal stands
topic-ludo-which = Which animal has moved
topic-ludo-arrived = An animal is home
topic-ludo-thrown = An animal was thrown out
topic-ludo-where = Where are the animals?
topic-track-length = Steps round the farm
topic-track-flower = A space has this flower
topic-track-no-flower = A space lacks this flower
topic-track-farmer-stands = The farmer's space
topic-track-home = Someone is at the farmhouse
topic-box-stars = Stars in the box
topic-busy-farmer-sky = Stars in the sky
topic-busy-farmer-large = Where the large spaces are
topic-race-stands = An animal's space
topic-race-where = Where is an animal?
topic-market-colour = A food's colour
topic-market-what-colour = What colour is a food?
topic-market-full = A list is full
topic-shopping-other-list = A child has another list
topic-shopping-has = A food is bought
topic-shopping-has-not = A food is not bought
topic-shopping-count = Foods bought
topic-shopping-needs = What is still needed?
topic-market-day-count = Lists won
topic-market-day-on = A food lies on a list
topic-market-day-off = A food is not on a list
topic-pasture-length = Spaces on the path
topic-pasture-count = Cards found
topic-pasture-farmer-at = The farmer's space, by number
topic-pasture-farmer-on = The farmer's space, by animal
topic-pasture-shows = What this space shows
topic-pasture-hidden = A card is still hidden
topic-pasture-has = Who has a card
topic-pasture-found = The card that was found
topic-animal = Where the farmer landed
topic-has-pairs = Pairs found
topic-has-cards = Cards in a hand
topic-has-quartets = Quartets laid down
topic-has-stars = A child's stars
topic-on-top = The card on top
topic-wished = The colour wished for
topic-direction = The direction of play
topic-eighth-picture = The eighth picture
topic-forgot-call = A forgotten moo
topic-in-play = A picture is still in play
topic-what-does = What does a card do?
topic-how-many-cards = How many cards has a child?
topic-farm-round = Which round it is
topic-farm-cards-left = Bonus cards left
topic-farm-cards = A child's bonus cards
topic-farm-chose = The task that was chosen
topic-farm-figure = A figure that was counted
topic-farm-recount = Count a figure again
topic-farm-total = Points in all
topic-farm-stock = What is in a barn
topic-farm-set-dial = Where the dial stands
topic-farm-set-marker = An animal's marker
topic-farm-set-animal = Where an animal is
topic-farm-set-area = What grows in an area
topic-farm-gift-too = A bonus card gives more
topic-box-positions = Positions of the wheel
topic-box-wheel = A number on the wheel
topic-box-wheel-pair = Both numbers of a task
topic-box-stall = The stars in a stall
topic-box-track = An animal's score track
topic-box-sector = The dial's sectors
topic-box-portion = What an animal eats
topic-farm-how = How does it work?
topic-farm-what-feed = What does an animal eat?
topic-farm-what-barn = What is in a barn?
topic-farm-what-land = What is on the fields?
topic-farm-what-points = How does a score add up?

# House rules
topic-rule-just-play = Counting the board
topic-rule-throwing-out = Throwing out
topic-rule-pairs = Pairs on the table
topic-rule-strictness = After a forgotten moo
topic-rule-special-cards = Special cards
topic-rule-bucket = The bucket card
topic-rule-wheelbarrow = The wheelbarrow card
topic-rule-pitchfork = The pitchfork card
topic-rule-scarecrow = The scarecrow card
topic-rule-tractor = The tractor card
topic-rule-milk-can = The milk can card
topic-rule-farms = What the referee keeps track of
topic-rule-advanced = The game for older children

# A slot's value, where the referee has no word for it
value-company-alone = Alone
value-company-shared = Shared
value-figure-scarecrows = Empty scarecrows
value-figure-grazing = Animals in paddocks
value-figure-stalls = Stars in empty stalls
value-figure-crops = Crops in the barn
value-figure-fields = Sown fields
value-figure-total = Points in all
value-sign-pacifier = Pacifier
