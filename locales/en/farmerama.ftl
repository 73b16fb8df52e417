farmerama-title = Farmerama
farmerama-story = Your farms are waking.
farmerama-setup = Put the task wheel in the middle, in its starting position, with the crop and water cards beside it. Take out the five dark bonus cards, which only the advanced game uses. Shuffle the others, and turn two face up. Everyone takes a farm with its dial at the start, a score board with four markers, a garden, and five task cards of one colour. Stand your sheep, pig, cow and horse in their stalls. Your barn gets three water, two carrots, two hay, two oats and one corn.
    .step1 = Put the task wheel in the middle, in its starting position. Lay all crop cards and water drops beside it, as the common supply.
    .step2 = Take out the five dark bonus cards, unless you play the advanced game. Shuffle the bonus cards, and turn two face up.
    .step3 = Everyone takes a farm, a garden, and a score board with its four markers at the bottom. Set each farm's dial to its start.
    .step4 = Stand your sheep, pig, cow and horse in their stalls, at the top right of your farm.
    .step5 = Beside your farm is your barn. It gets three water, two carrots, two hay, two oats and one corn.
    .step6 = Everyone takes five task cards of one colour. You pick one each round, to grow crops and feed animals. Most stars wins.
farmerama-rules = Each round, everyone secretly picks a task: sow, harvest, feed, supply or water. Show them together. If several pick the same, one of them may win a bonus card. Then do your task, as often as the wheel allows. When the bonus cards are gone, most stars wins. For details, ask for instance: how does sowing work? To have every action checked, say track the farms before the first card.
farmerama-starter = Who was last on a farm?
farmerama-rule-farms = { $value ->
        [tracked] I track the farms. Tell me every action.
       *[host] I host the rounds. You look after your own farms.
    }
farmerama-rule-advanced = { $value ->
        [on] We play the advanced game.
       *[off] We play the basic game.
    }
farmerama-rule-just-play = { $value ->
        [on] We just play. You read the numbers yourselves.
       *[off] I'll ask for the printed numbers, and remember them.
    }

word-carrots = carrots
    .one = carrot
word-hay = hay
    .one = hay
word-oats = oats
    .one = oat
word-corn = corn
    .one = corn
word-water = water
    .one = water
word-stars = stars
    .one = star
word-sow = sowing
word-harvest = harvesting
word-feed = feeding
word-supply = supply

# Parts of other messages.
farm-amount = { $n ->
        [0] no { WORD($good) }
        [one] one { WORD($good, "one") }
       *[other] { $n } { WORD($good) }
    }
farm-times = { $n ->
        [one] once
        [2] twice
       *[other] { $n } times
    }
farm-size = the { $size ->
        [shared] small
       *[alone] big
    } number
farm-after-task = { $size ->
        [known] {" "}{ $n }
        [unsaid] { "" }
       *[other] , { farm-size }
    }
farm-again = { $n ->
        [one] { "" }
       *[other] {" "}{ farm-times }
    }
farm-steps = { $n ->
        [one] one step
       *[other] { $n } steps
    }
farm-counting = Start at the dial's arm and count anticlockwise, from one to seven.
farm-range = Say a number from { $low } to { $high }.
farm-also = You can also say turn the dial, or done. Ask what can I do, and I'll list your options.

## The round

farm-small-table = { $n } rounds at most.
farm-starting-stock = Every barn starts with three water, two carrots, two hay, two oats and one corn.
    .brief = { "" }
farm-dark-cards = We play with the five dark bonus cards. One water buys one more sowing or harvest.
farm-round = Round { $n }.
farm-ask-first-task = Show your cards, and name them from { $player } on.
    .brief = Your cards?
    .teach = Choose in secret first. Sowing is a good start. Then say them all at once, such as: sow, water, sow.
    .help = Everyone picks a task card, and all show them together: sow, harvest, feed, supply or water. Name them in seat order, or with your names.
farm-ask-task = Which card, { $player }?
    .help = Name the card that you showed: sow, harvest, feed, supply or water.
farm-task = { WORD($task) }.
    .breath = { "" }
farm-shown = { AND($players) }: { WORD($task) }.
    .breath = { "" }
farm-chose = { $player }: { WORD($task) }.
farm-task-begun = { $player } has already begun that task. Say undo to take it back first.
farm-ask-scarecrows = { $player }, how many empty scarecrows?
    .help = Count your scarecrow fields that had nothing sown on them before this round. Say a number from zero to { $high }.
farm-ask-all-scarecrows = { AND($players) }, how many empty scarecrows?
    .teach = You picked the same task. The most scarecrow fields with nothing sown on them win a bonus card.
    .help = Count your scarecrow fields that had nothing sown on them before this round. Say the numbers in turn, or who has more, or the same.
farm-compare-scarecrows = Who has more empty scarecrows: { OR($players) }?
    .teach = Count the scarecrow fields with nothing sown on them. The most win a bonus card. If it's level, say the same.
    .help = Count the scarecrow fields that had nothing sown on them before this round. Say who has the most, or say the same.
farm-ask-crops = { $player }, how many crops in your barn?
    .help = Count the carrot, hay, oat and corn cards in your barn, without the water. Say a number from zero to { $high }.
farm-ask-all-crops = { AND($players) }, how many crops in your barns?
    .teach = Now the fewest win. Water doesn't count.
    .help = Count the crop cards in your barns, without the water. Say the numbers in turn, or who has fewer, or the same.
farm-compare-crops = Who has fewer crops in the barn: { OR($players) }?
    .teach = Water doesn't count.
    .help = Count the crop cards in your barns, without the water. Say who has the fewest, or say the same.
farm-figure = { $n }.
farm-award = { $player } takes a bonus card{ $reason ->
        [cards] , for the fewest so far
        [scarecrows] , for the most scarecrows
        [crops] , for the fewest crops
       *[lot] , by lot
    }.
    .brief = Bonus card for { $player }.
    .teach = Pick one of the open cards. Take what it gives before your task, and put it in your garden.
farm-no-award = A tie on { WORD($task) }: no bonus card.
farm-draw-lots = Draw lots for who gets which.
farm-last-card = No more are left, so this is the last round.
farm-ask-lot = One bonus card is left, so draw lots. Who won: { OR($players) }?
    .help = Draw lots for the last bonus card, and say the winner's name.
farm-not-in-lot = Only { AND($players) } are in the draw.
farm-may-sow = { AND($players) }: sow{ farm-after-task }.
    .breath = { "" }
    .teach = Put a crop from your barn on a field beside its picture on your dial, and add one from the supply.
farm-may-harvest = { AND($players) }: harvest{ farm-after-task }.
    .breath = { "" }
    .teach = Take the crops that a harvest sign on your dial faces. One water turns the dial one area anticlockwise, over empty land.
farm-may-water = { AND($players) }: { $size ->
        [known] { $n } water
       *[other] water{ farm-after-task }
    }.
    .breath = { "" }
farm-may-feed = { AND($players) }: feed.
    .breath = { "" }
    .teach = Pay the crops shown under a stall, and lead that animal to its paddock. When the pacifier faces it, it goes home and scores.
farm-may-supply = { AND($players) }: supplies.
    .breath = { "" }
    .teach = Take whatever you lack, then sow once.
farm-big-numbers = Use the big number.
    .breath = { "" }
    .teach = It's on the wheel, beside your task.
farm-ask-done = Do your tasks. { farm-ask-done.routine }
    .routine = Then turn the wheel{ $refill ->
            [0] { $round ->
                [1] {" "}and pick again
               *[other] { "" }
            }
            [one] , and turn up a bonus card
           *[other] , and turn up { $refill } bonus cards
        }.{ $last ->
            [0] { "" }
           *[other] {" "}One round left.
        }
    .teach = The wheel goes one step along its arrow. All five cards are yours again. Name the next ones as before.
    .help = Do your tasks, and turn the wheel one step. Then name the next round's cards, or say done. Ask what can I do to hear the tasks again.
farm-ask-last-done = Say done, and we'll score.
    .help = This is the last round. Do your tasks, then say done.
farm-wheel-turned = Turn the wheel, if you haven't.
    .brief = { "" }
    .breath = { "" }
farm-all-at-once = Everyone farms at the same time.
farm-turn-wheel = Turn the wheel.
    .teach = It goes one step along its arrow. Take your task card back.
farm-refill = Turn up { $n ->
        [one] one bonus card
       *[other] { $n } bonus cards
    }.
farm-cards-left = { $n ->
        [0] No bonus cards are
        [one] One bonus card is
       *[other] { $n } bonus cards are
    } left.
farm-last-round = One last round, by our house rule.
farm-cards-gone = The bonus cards are gone.
farm-rounds-gone = That was the last round.
farm-play-on = Yes, we play on. The game isn't over yet.
farm-this-is-last = This is the last round. Afterwards we can play again.
farm-already-scoring = We're already counting the stars. To play on, say undo.
farmerama-ask-ending = Shall we count the stars first?
    .help = Say yes to score the game as it stands, or no.

## Printed numbers

farm-ask-wheel = What is the wheel's { $company ->
        [alone] big
       *[shared] small
    } number for { WORD($task) }?
    .teach = I'll remember it.
    .help = The big number is for a player alone, the small one for a shared task. You can read out several, such as: sowing four and two.
farm-ask-positions = How many positions does the task wheel have?
    .help = Count how many turns bring the task wheel back to its start. { farm-range }
farm-ask-sowing = Counting anticlockwise from the arm, which sector sows { WORD($crop) }?
    .help = { farm-counting } Say the number of the sector that shows { WORD($crop) }.
farm-ask-animal = Counting anticlockwise from the arm, which sector shows the { WORD($animal) }?
    .help = { farm-counting } Say the number of the sector with the { WORD($animal) }.
farm-ask-pacifier = Counting anticlockwise from the arm, which sector shows the pacifier?
    .help = { farm-counting } Say the number of the sector with the pacifier.
farm-ask-large-area = Counting anticlockwise from your arm, { $player }, which area has three fields?
    .help = An area is the land between two rivers. { farm-counting } Say the number of the one with three fields.
farm-ask-portion = How { $good ->
        [carrots] many carrots
        [oats] many oats
       *[other] much { WORD($good) }
    } does the { WORD($animal) } eat?
    .help = The feed is pictured below the stall. { farm-range }
farm-ask-stall = How many stars are in the { WORD($animal) }'s stall?
    .help = Read the star in the stall that the animal has left. { farm-range }
farm-ask-track = { $player }, what number is under your { WORD($animal) } marker?
    .help = Read it off your score board. If the marker was already at the top, say that number again. { farm-range }
farm-learned = { $n }, noted.
    .brief = { $n }.
farm-forgotten = All right, I'll ask for that afresh.
farm-other-sector = It must be { OR($sectors) }.

## Tracked farms

farm-ask-gift = { $player }, what does your bonus card give?
    .help = Say a number up to ten with carrots, hay, oats, corn, water or stars, or say nothing. If it gives a second thing, add for instance: also two stars.
farm-gift = { farm-amount }.
farm-go-sow = { $player }, sow{ $size ->
        [known] {" "}{ farm-times }
       *[other] , { farm-size }
    }.
    .teach = Say for instance: I sow two hay and turn, done.
    .help = Say sow and a crop. Add on the scarecrow to choose that field. { farm-also }
farm-go-harvest = { $player }, harvest{ $size ->
        [known] {" "}{ farm-times }
       *[other] , { farm-size }
    }.
    .teach = Say for instance: I turn and harvest hay, done.
    .help = Say harvest and a crop. { farm-also }
farm-go-water = { $player }, take { $size ->
        [known] { $n } water
       *[other] water, { farm-size }
    }.
    .teach = Say how much you take, and done.
    .help = Say take water. { farm-also }
farm-go-feed = { $player }, feed an animal, or say done.
    .brief = { $player }, feed.
    .help = Say for instance feed the horse. You may feed several animals. { farm-also }
farm-go-supply = { $player }, take your supplies.
    .teach = Say take supplies. Then you may sow once.
    .help = Say take supplies, to get one of whatever has run out. Then you may sow once. { farm-also }
farm-go-again = { $n } more, { $player }.
    .brief = { $n } more.
    .help = Say your next action. { farm-also }
farm-go-more = Go on, or say done.
    .help = Say your next action. { farm-also }
farm-ask-idle = { $player }, you haven't done anything yet. Do you pass?
    .help = Say yes to pass, or say what you do.
farm-go-on = Turn the dial, or done?
    .help = Your task is used up. Say turn the dial, or say done.
farm-ask-area = From which area: { OR($sectors) }?
    .teach = Count anticlockwise from the arm.
    .help = { farm-counting } Say the number of the area that you harvest.
farm-sown = { WORD($good) } sown{ farm-again }.
farm-sown-on-scarecrow = { WORD($good) } sown on the scarecrow.
    .teach = A covered scarecrow doesn't count in a tie.
farm-harvested = { WORD($good) } harvested{ farm-again }.
farm-harvested-scarecrow = { WORD($good) } harvested from the scarecrow{ farm-again }.
farm-fed = The { WORD($animal) } is fed.
    .teach = Whenever your dial's pacifier faces an animal, that animal goes home, and its marker climbs one step.
farm-supplied = { $count ->
        [0] Nothing has run out
        [one] Take one card: { AND($goods) }
       *[other] Take one each of { AND($goods) }
    }.
farm-supplied-unsure = Take one of whatever has run out.
farm-watered = { $n } water{ $has ->
        [0] { "" }
       *[other] , making { $has }
    }.
farm-turned = Turned{ farm-again }, { $has ->
        [0] no
       *[other] { $has }
    } water left.
    .teach = For each water, the arm goes one area anticlockwise.
farm-turned-unsure = Turned{ farm-again }.
farm-led-back = The { WORD($animal) } goes back, without a star.
farm-young = The { WORD($animal) } has young! Back to the stall, marker up.
    .alt1 = A baby { WORD($animal) }! Back to the stall, marker up.
farm-young-at-top = The { WORD($animal) } has young, and goes back to its stall. Its marker is already at the top.
farm-bought = One more, for one water.
farm-no-seed = You have no { WORD($good) } in your barn.
    .alt1 = By my count you have no { WORD($good) }. If you do, say your name and how many you have.
farm-no-field = { $ground ->
        [scarecrow] That area's scarecrow field is taken.
        [plain] That area has no free plain field.
       *[any] That area has no free field.
    }
farm-not-growing = You have no { WORD($good) } growing { $where }.
farm-not-ripe = No harvest sign faces your { WORD($good) }. The dial must turn first.
farm-already-out = The { WORD($animal) } is already in a paddock.
farm-too-little = The { WORD($animal) } needs { farm-amount }, and you have { $has ->
        [0] none
       *[other] { $has }
    }.
farm-paddock-full = That paddock already holds two animals.
farm-no-water = That costs one water, and you have none.
farm-crops-block = Crops are in the arm's way. If the farm shows otherwise, say turn anyway.
farm-animal-blocks = The { WORD($animal) } is in the arm's way. Say { WORD($animal) } back to the stall, or turn anyway.
farm-not-in-the-way = The { WORD($animal) } is not in the arm's way.
farm-other-task = Your card this round is { WORD($task) }.
farm-only-advanced = That is only for the advanced game.
farm-supplied-already = You have had your supplies.
farm-used-up = Your task allows no more this round.
farm-only-so-often = That only works { farm-times }.
farm-buy-first = The wheel allows no more. To pay a water for another, say buy one more.
farm-too-much-water = You may take { $n } at most.
farm-stock = { $player } has { farm-amount }.

## The score

farm-scoring = Let's count the stars.
farm-scoring-told = Let's count the stars. Tell me your figures, or just your points in all.
    .brief = Let's count the stars.
farm-ask-marker = { $opens ->
        [1] { $player }, what's under your markers: sheep, pig, cow and horse?
       *[other] { $player }, the { WORD($animal) } marker?
    }
    .teach = Read the numbers off your score board.
    .help = { $player }, read the number under your { WORD($animal) } marker on the score board. Or give your total, such as: forty points.
farm-ask-stars = { $opens ->
        [1] Now your bonus stars, animals in paddocks, crops in the barn and sown fields?
       *[other] How many stars on your bonus cards?
    }
    .teach = One at a time is fine too.
    .help = { $player }, add up the stars on the bonus cards in your garden. You can go on, such as: four stars, sheep out, six crops, two fields.
farm-ask-grazing = { $opens ->
        [1] Now your animals in paddocks, crops in the barn and sown fields?
       *[other] Which animals are in your paddocks?
    }
    .help = { $player }, name the animals in your paddocks, such as sheep and cow. Or say none, or all four.
farm-ask-stalls = { $player }, how many stars in all in the empty stalls: { AND($animals) }?
    .help = Each animal in a paddock has left a star to see in its stall. Add up the numbers in those stars.
farm-ask-total = { $player }, how many points in all?
    .help = Add your markers, bonus stars, the stars in empty stalls, and one for every crop card. Or name your figures, such as: sheep three.
farm-grazing = { $count ->
        [0] None
       *[other] { AND($animals) }
    }.
farm-ask-fields = How many sown fields?
    .help = { $player }, count your fields with crops on them, not the cards. Say a number from zero to { $high }.
farm-sum = { $player }: { $tracks } from the tracks, { $bonus } from bonus cards, { $stalls } from stalls and { $crops } from crops. That makes { $n }.
    .teach = Each crop card is one point, so a sown field is two.
farm-ask-sums = Is all that right?
    .help = Say yes to hear the winner, or no to change a figure.
farm-how-to-correct = Say for instance: correct { $player }'s crops. That also works for sheep, pig, cow, horse, stars, paddocks and fields.
farm-points = { $player } has { $n }.
farm-points-later = We count the stars at the end.
farm-garden = { $player } has { $n ->
        [0] no bonus cards
        [one] one bonus card
       *[other] { $n } bonus cards
    }.

## On request

farm-not-tracked = I'm not tracking the farms in this game. For the next one, say track the farms.
farm-unsure = I'm missing some printed numbers, so only { $player } can count that barn.
farm-unplaced = { $count ->
        [0] I know of no other crops.
       *[other] Sown, I don't know where: { AND($things) }.
    }
farm-barn = { $player } has { $carrots } { $carrots ->
        [one] carrot
       *[other] carrots
    }, { $hay } hay, { $oats } { $oats ->
        [one] oat
       *[other] oats
    }, { $corn } corn and { $water } water.
farm-area = Area { $area }: { $count ->
        [0] empty
       *[other] { AND($things) }
    }.
farm-scarecrows = { $player } has { $n } empty { $n ->
        [one] scarecrow
       *[other] scarecrows
    }.
farm-wheel = { WORD($task) }: { $alone ->
        [0] { $shared } shared
       *[other] { $alone } alone{ $shared ->
            [0] { "" }
           *[other] , { $shared } shared
        }
    }.
farm-wheel-unknown = I haven't learned { $count ->
        [0] those
       *[other] the other
    } numbers yet. { $when ->
        [next] They are in the little boxes on the wheel.
       *[now] They are on the wheel.
    }
farm-eats = { WORD($animal, "the") } eats { AMOUNTS("farm-amount", $goods, $amounts) }.
farm-feed-unknown = I haven't learned that yet. It is pictured below the { WORD($animal) }'s stall.
farm-can-choose = Choose sow, harvest, feed, supply or water.
farm-can-sow = You can sow { OR($things) }.
farm-can-harvest = You can harvest { OR($things) }.
farm-can-feed = You can feed { OR($things, "the") }.
farm-can-supply = You can take supplies.
farm-can-water = You can take water.
farm-can-dial = You can turn the dial.
farm-can-lead-back = You can take { OR($things, "the") } back to the stall.
farm-can-buy = You can buy one more for a water.
farm-can-done = Say done to finish.
farm-can-pass = If you do nothing, say pass.
farm-how-sow = Put a crop from your barn on an empty field beside its picture on the dial. Add a second card from the supply.
farm-how-harvest = Take both cards from one field into your barn. A harvest sign on your dial must face that area. The wheel says how often.
farm-how-feed = Pay the feed shown below a stall. That animal goes to the paddock at its picture, which holds two. Feed as many as you like.
farm-how-supply = Take one of each crop that you have none of, and one water if you have none. Then you may sow once.
farm-how-water = Take as much water as the wheel shows. Water turns your dial.
farm-how-dial = During your task, each water turns the dial one area anticlockwise. The arm crosses only empty land. An animal there may go home first.
farm-how-pacifier = When the pacifier faces an animal, it has young. The animal goes back to its stall, and its marker moves up one step.
farm-how-scarecrow = You may sow on a scarecrow field, but empty ones help you to win a tie for a bonus card.
farm-how-bonus = If you share a task, the fewest bonus cards wins one. If level, the most empty scarecrows, then the fewest crops. Otherwise nobody.
farm-how-scoring = Add the numbers under your markers, your bonus stars, and the stars in empty stalls. Each crop card, sown or not, is one more.
farm-how-end = The last bonus card brings the last round. Two or three players stop after twenty rounds at most. To end sooner, say score now.

## After an undo

farm-back-wheel = Turn the wheel back: it is round { $n }.
farm-back-display = Put the new bonus { $n ->
        [one] card
       *[other] cards
    } back on the deck.
farm-back-card = { $player } puts the bonus card back.
farm-back-dial = Turn the dial { farm-steps } { $way ->
        [back] clockwise
       *[on] anticlockwise
    }.
farm-back-fields = Area { $area } { $count ->
        [0] has no crops
       *[other] has { AND($things) }
    }.
farm-back-animal = Put the { WORD($animal) } in { $area ->
        [0] its stall
       *[other] area { $area }
    }.
farm-back-marker = Move the { WORD($animal) } marker { farm-steps } { $way ->
        [back] down
       *[on] up
    }.
farm-back-stock = { $player }'s barn has { farm-amount } again.
farm-have-a-look = Have a look and count. There is no hurry.
