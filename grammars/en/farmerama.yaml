titles: Farmerama|Farmarama|Farm-a-rama|the Farmerama game
include: [light]
lists:
  task:
    sow: sow|sowing|planting|plant|seeds
    harvest: harvest|harvesting
    feed: feed|feeding|feed the animals
    supply: supply|supplies
    water: water|watering
  does:
    sow: sows|plants|is (sowing|planting)
    harvest: harvests|is harvesting
    feed: feeds [the animals]|is feeding
    supply: (takes|gets) supplies
    water: waters|(takes|gets) water
  do:
    sow: sow|plant
    harvest: harvest
    feed: feed [the animals|my animals]
    supply: (take|get|fetch) supplies
    water: (take|get|fetch) water
  doing:
    sow: (sowing|planting) [seeds]
    harvest: harvesting [my crops]
    feed: feeding [the animals|my animals]
    supply: (getting|fetching) supplies
    water: (getting|fetching) water
  wheel-task: {sow: sowing|sow, harvest: harvesting|harvest, water: water}
  # The wheel's numbers. In words or in digits, a pair has half the phrases of two `number`s.
  word: {1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine}
  digit: {1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9}
  company: {alone: alone, shared: shared|together}
  size: {alone: big|large, shared: small|little}
  times: {1: once, 2: twice|two times, 3: three times, 4: four times, 5: five times, 6: six times}
  crop: {carrots: carrots|carrot|a carrot, hay: hay, oats: oats|oat, corn: corn|maize}
  crops: {carrots: carrots|carrot, hay: hay, oats: oats|oat, corn: corn}
  good: {carrots: carrots, hay: hay, oats: oats, corn: corn, water: water, stars: stars}
  one-good: {carrots: carrot, hay: hay, oats: oat, corn: corn, water: water, stars: star}
  beast: {sheep: sheep, pig: pig, cow: cow, horse: horse}
  sign:
    carrots: the carrot
    hay: the hay
    oats: the oat
    corn: the corn
    sheep: the sheep
    pig: the pig
    cow: the cow
    horse: the horse
    pacifier: the pacifier
  counted:
    scarecrows: scarecrows|empty scarecrows
    crops: crops|crops in the barn
    fields: sown fields|fields
    stars: stars|bonus stars
  plain-count: {crops: crops, fields: fields, stars: stars}
  one-counted: {scarecrows: scarecrow, crops: crop, fields: sown field|field, stars: star|bonus star}
  figure:
    scarecrows: scarecrows
    sheep: sheep
    pig: pig
    cow: cow
    horse: horse
    stars: stars|bonus stars
    grazing: paddocks
    crops: crops|barn
    fields: fields
    stalls: stalls
    total: total|points
  ordinal: {1: first, 2: second, 3: third, 4: fourth, 5: fifth, 6: sixth, 7: seventh}
  topic:
    sow: sowing
    harvest: harvesting
    feed: feeding
    supply: the supply card
    water: the water card
    dial: the dial|turning
    pacifier: the (pacifier|dummy)
    scarecrow: the scarecrow
    bonus: (a|the) bonus card
    scoring: scoring
moves:
  number:
    - "{number:n}"
    - "the {ordinal:n}"
    - "[in] (sector|area) {word:n}"
    - "[in] the {ordinal:n} [one|sector|area]"
  number n=0: ["nothing", "not one", "not any"]
  farm-none: ["no", "nope"]
  farm-task:
    - "{task}"
    - "(I chose|I have) {task}"
    - "[the] {task} card"
    - "I {do:task}"
    - "(I'm|I am) {doing:task}"
  farm-same: ["same", "me too", "the same", "same here"]
  farm-shown:
    - "{player}, {task}"
    - "{player} (chose|has|picked) {task}"
    - "{player} {does:task}"
    - "{task} for {player}"
    - "{player} and {player:other} [both] [chose|have] {task}"
    - "{player:other} and {player} [both] [chose|have] {task}"
    - "(everyone|everybody) [chose|has] {task}"
    - "(everyone|everybody) {does:task}"
    - "(all|both|we all|we both|the rest|the others) [chose|have] {task}"
  farm-done:
    - "done"
    - "finished"
    - "(I am|I'm|we are|we're|all|we're all|everyone is|everyone's) (done|finished|ready)"
    - "next round"
    - "ready"
    - "(that's|that is) (it|all)"
    - "(I've|I have|we've|we have) finished"
  farm-pass: ["pass", "I pass", "I do nothing", "I (can't|cannot) do anything", "skip me", "nothing to (sow|harvest|feed)"]
  farm-score-now:
    - "score now"
    - "[let's] score (now|the game|it)"
    - "let's (score|count up)"
    - "[let's] (count|add up) the (points|stars) [now]"
    - "time to score"
  farm-one-more:
    - "one more round"
    - "another round"
    - "(let's play|let's do|play) (one more|another) round"

  farm-has: ["{player}, {number:n}", "{player} has {number:n}"]
  farm-has n=0: ["{player} [has] none"]
  farm-ahead:
    - "the same"
    - "same"
    - "(level|equal|a tie|it's a tie|tied|neither|nobody)"
    - "(both|all|they're|we're|they have|we have) (the same|level|equal)"
    - "{player} (is ahead|wins it)"
    - "{player} and {player:other}"
    - "{player:other} and {player}"
    - "{player}, {player:other} and {player:third}"
  player: ["{player}", "{player} (has|does)"]
  farm-most: ["{player} has (more|most|the most)"]
  farm-fewest: ["{player} has (fewer|less|fewest|the fewest|the least)"]
  farm-told n=0: ["no {counted:figure}"]
  farm-told n=1: ["one {one-counted:figure}"]
  farm-told:
    - "{count:n} {counted:figure}"
    - "{plain-count:figure} {number:n}"
    - "{beast:figure} [is|on] {number:n}"
  farm-total:
    - "{count:n} (points|in all|in total|altogether)"
    - "(total|in all) {number:n}"
    - "{player} has {count:n} points"
  farm-outside:
    - "no animals (out|in the paddocks)"
    - "[the] {beast:a} [is] (out|in the paddock)"
    - "[the] {beast:a} and [the] {beast:b} [are] (out|in the paddock)"
    - "{beast:b} and {beast:a} [are] (out|in the paddock)"
    - "{beast:a}, {beast:b} and {beast:c} [are] (out|in the paddock)"
  farm-outside a=sheep b=pig c=cow d=horse: ["all (four|animals) [are] out"]
  farm-grazing:
    - "none"
    - "no animals"
    - "(nobody|no|nope|nothing|zero|none of them)"
    - "[the] {beast:a}"
    - "(just|only) the {beast:a}"
    - "{beast:a} and {beast:b}"
    - "{beast:b} and {beast:a}"
    - "({beast:a};{beast:b})"
    - "the {beast:a} and the {beast:b}"
    - "{beast:a}, {beast:b} and {beast:c}"
    - "({beast:a};{beast:b}) and {beast:c}"
    - "({beast:a};{beast:c}) and {beast:b}"
    - "({beast:b};{beast:c}) and {beast:a}"
  farm-grazing a=sheep b=pig c=cow d=horse: ["all four", "all of them", "sheep, pig, cow and horse"]

  farm-gift n=1: ["one {one-good:good}", "1 {one-good:good}"]
  farm-gift: ["{count:n} {good}", "nothing", "something else", "none", "no"]
  farm-gift good=water: ["{count:n} (drops|water drops|drops of water|waters)"]
  farm-gift good=stars n=1: ["a star"]
  farm-gift-too n=1: ["(also|and|plus) one {one-good:good}"]
  farm-gift-too: ["(also|and|plus) {count:n} {good}"]
  farm-sow:
    - "sow {crop}"
    - "[I] (sow|plant) [some|the] {crop}"
    - "[I'm] (sowing|planting) {crop}"
    - "(sow|I sow|plant|I plant|sowing) {count:n} {crops:crop}"
    - "[I] sow {crops:crop} {times:n}"
  farm-sow ground=scarecrow:
    - "sow {crop} on the scarecrow"
    - "[sow|I sow|plant] {crop} on the scarecrow [field]"
  farm-harvest:
    - "harvest {crop}"
    - "[I] (harvest|pick) [the|my] {crop}"
    - "[I'm] harvesting [the] {crop}"
    - "(harvest|I harvest|harvesting) {count:n} {crops:crop}"
    - "[I] harvest {crops:crop} {times:n}"
    - "harvest {good:crop} (from|in) area {number:area}"
  farm-harvest ground=plain: ["harvest {crop} from the plain field"]
  farm-harvest ground=scarecrow: ["[I] harvest {crop} from the scarecrow"]
  farm-crop: ["{crop}", "{count:n} {crops:crop}", "{crops:crop} {times:n}"]
  animal: ["{animal}", "my {beast:animal}"]
  farm-feed:
    - "feed the {beast:animal}"
    - "[I] feed [the|my] {beast:animal}"
    - "[I'm] feeding (the|my) {beast:animal}"
  farm-supply: ["take supplies", "supplies", "supply", "[I] (take|get) [my|the] supplies"]
  farm-water:
    - "take water"
    - "water"
    - "[I] (take|get) [my|the] water"
    - "take {count:n} (water|drops)"
    - "{count:n} (water|waters|drops|drops of water)"
  farm-dial:
    - "turn the dial"
    - "[I] turn [the dial|my dial|it] [again]"
    - "[I'm] turning [the dial]"
    - "[I] turn [the dial|it] {times:n}"
  farm-dial-anyway: ["turn anyway", "[I] turn [the dial|it] anyway"]
  farm-lead-back:
    - "{beast:animal} back to the stall"
    - "[I] (take|put) the {beast:animal} back [in the stall]"
    - "{beast:animal} back"
    - "the {beast:animal} goes back [to the stall]"
  farm-buy:
    - "buy one more"
    - "one more for a water"
    - "[I] buy (a sowing|a harvest|one more|another)"

  farm-chose:
    - "{player} chose {task}"
    - "{player}, {task}"
    - "{player} picked {task}"
    - "{player} {does:task}"
  farm-cards n=0: ["{player} has no bonus cards"]
  farm-cards n=1: ["{player} has one bonus card"]
  farm-cards: ["{player} has {count:n} bonus cards"]
  farm-cards-left n=0: ["no bonus cards are left"]
  farm-cards-left n=1: ["one bonus card is left"]
  farm-cards-left: ["{count:n} bonus cards are left"]
  farm-round: ["it is round {number:n}", "it's round {number:n}"]
  farm-recount: ["correct {player}'s {figure}"]
  farm-figure n=1: ["{player} has one {one-counted:figure}"]
  farm-figure:
    - "{player} has {count:n} {counted:figure}"
    - "{player}'s {beast:figure} is [on] {number:n}"
  farm-figure n=0: ["{player} has no {counted:figure}"]
  farm-stock n=0: ["{player} has no {good}"]
  farm-stock n=1: ["{player} has one {one-good:good}"]
  farm-stock: ["{player} has {count:n} {good}"]
  farm-set-dial way=on: ["the dial is one step further"]
  farm-set-dial way=back: ["the dial is one step back"]
  farm-set-marker way=on: ["the {beast:animal}'s marker is one higher"]
  farm-set-marker way=back: ["the {beast:animal}'s marker is one lower"]
  farm-set-animal:
    - "the {beast:animal} is in its stall"
    - "the {beast:animal} is in area {number:area}"
  farm-set-area: ["area {number:area} is empty"]
  farm-set-area ground=plain: ["area {number:area} has {good:crop}"]
  farm-set-area ground=scarecrow: ["area {number:area} has {good:crop} on the scarecrow"]
  box-wheel:
    - "{wheel-task:task} {company} is {number:n}"
    - "the {size:company} number for {wheel-task:task} is {word:n}"
    - "{wheel-task:task} [is] {number:n}"
    - "{word:n} for {wheel-task:task}"
  box-wheel-pair:
    - "{wheel-task:task} [is] {word:alone} and {word:shared}"
    - "{wheel-task:task}, {word:alone}, {word:shared}"
    - "{wheel-task:task} {digit:alone} and {digit:shared}"
    - "{wheel-task:task}, {digit:alone}, {digit:shared}"
  box-wheel-start: ["the wheel is back at the start", "the wheel has come full circle"]
  box-positions: ["the wheel has {count:n} positions"]
  box-sector: ["{sign} is in sector {number:n}"]
  box-portion n=1: ["the {beast:animal} eats one {one-good:crop}"]
  box-portion: ["the {beast:animal} eats {count:n} {good:crop}"]
  box-stall: ["correct the {beast:animal}'s stall"]
  box-track: ["correct the {beast:animal}'s track"]
  box-large-area: ["correct the large area"]

  farm-what-can:
    - "what can I do"
    - "what may I do"
    - "what do I still need"
    - "how many times"
    - "how often"
    - "what are the tasks"
  farm-what-wheel: ["what does the wheel show", "what are the numbers"]
  farm-what-next:
    - "what are next round's numbers"
    - "what about next round"
    - "what (comes|is) next round"
  farm-what-cards: ["how many bonus cards [are left]", "how many cards are left"]
  farm-what-round: ["which round is it", "what round is it"]
  farm-what-feed: ["what does the {beast:animal} (eat|need)"]
  farm-what-barn: ["(what is|what's) in my barn", "(what is|what's) in {player}'s barn"]
  farm-what-land: ["what is on my (fields|farm)", "what is on {player}'s (fields|farm)"]
  farm-what-points: ["explain my score", "explain {player}'s score"]
  farm-how:
    - "how does {topic} work"
    - "what does {topic} do"
    - "explain {topic}"
    - "what is {topic} [for]"
  farm-how topic=sow: ["how do (I|we) (sow|plant)"]
  farm-how topic=harvest: ["how do (I|we) harvest"]
  farm-how topic=feed: ["how do (I|we) feed [the animals]"]
  farm-how topic=dial: ["how do (I|we) turn [the dial]"]
  farm-how topic=end: ["when does the game end", "when is (it|the game) over"]

  rule-farms value=tracked: ["track the farms", "track our farms", "be the referee", "referee mode"]
  rule-farms value=host: ["just host", "host mode", "(do not|don't) track the farms"]
  rule-advanced value=on: ["play the advanced game", "advanced game"]
  rule-advanced value=off: ["play the basic game", "basic game"]
