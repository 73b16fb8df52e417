titles: Farmerama
lists:
  task:
    sow: sow|sowing|planting
    harvest: harvest|harvesting
    feed: feed|feeding
    supply: supply|supplies
    water: water|watering
  wheel-task: {sow: sowing, harvest: harvesting, water: water}
  company: {alone: alone, shared: shared}
  crop: {carrots: carrots|carrot|a carrot, hay: hay, oats: oats|oat, corn: corn|maize}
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
  counted: {scarecrows: scarecrows, crops: crops, fields: sown fields, stars: stars}
  one-counted: {scarecrows: scarecrow, crops: crop, fields: sown field, stars: star}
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
  ordinal: {1: first, 2: second, 3: third, 4: fourth, 5: fifth, 6: sixth, 7: seventh}
  topic:
    sow: sowing
    harvest: harvesting
    feed: feeding
    supply: the supply card
    water: the water card
    dial: the dial
    pacifier: the pacifier
    scarecrow: the scarecrow
    bonus: a bonus card
    scoring: scoring
moves:
  number: ["{number:n}", "the {ordinal:n}"]
  farm-task: ["{task}", "(I chose|I have) {task}", "the {task} card"]
  farm-done: ["done", "finished", "(I am|I'm|we are|we're|all) done", "next round", "pass"]
  farm-score-now: ["score now", "let's score now", "count the points now"]
  farm-grazing:
    - "none"
    - "no animals"
    - "nobody"
    - "[the] {beast:a}"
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
  farm-gift: ["{count:n} {good}", "nothing", "something else"]
  farm-gift good=water: ["{count:n} (drops|water drops|drops of water)"]
  farm-gift-too n=1: ["also one {one-good:good}"]
  farm-gift-too: ["also {count:n} {good}"]
  farm-sow: ["sow {crop}", "(plant|I sow|I plant) {crop}"]
  farm-sow ground=scarecrow: ["sow {crop} on the scarecrow", "[sow] {crop} on the scarecrow [field]"]
  farm-harvest:
    - "harvest {crop}"
    - "I harvest {crop}"
    - "harvest {good:crop} (from|in) area {number:area}"
  farm-harvest ground=plain: ["harvest {crop} from the plain field"]
  farm-harvest ground=scarecrow: ["harvest {crop} from the scarecrow"]
  farm-crop: ["{crop}"]
  farm-feed: ["feed the {beast:animal}", "feed {beast:animal}", "I feed the {beast:animal}"]
  farm-supply: ["take supplies", "supplies", "supply", "I take supplies"]
  farm-water: ["take water", "water", "I take water", "take {count:n} (water|drops)"]
  farm-dial: ["turn the dial", "turn", "I turn [the dial]", "turn again"]
  farm-dial-anyway: ["turn anyway", "turn the dial anyway"]
  farm-lead-back:
    - "{beast:animal} back to the stall"
    - "(take|put) the {beast:animal} back"
    - "{beast:animal} back"
  farm-buy: ["buy one more", "one more for a water", "buy (a sowing|a harvest)"]

  farm-chose: ["{player} chose {task}", "{player}, {task}"]
  farm-cards n=0: ["{player} has no bonus cards"]
  farm-cards n=1: ["{player} has one bonus card"]
  farm-cards: ["{player} has {count:n} bonus cards"]
  farm-cards-left n=0: ["no bonus cards are left"]
  farm-cards-left n=1: ["one bonus card is left"]
  farm-cards-left: ["{count:n} bonus cards are left"]
  farm-round: ["it is round {number:n}"]
  farm-recount: ["correct {player}'s {figure}"]
  farm-figure n=1: ["{player} has one {one-counted:figure}"]
  farm-figure: ["{player} has {count:n} {counted:figure}"]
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
  box-wheel: ["{wheel-task:task} {company} is {number:n}"]
  box-positions: ["the wheel has {count:n} positions"]
  box-sector: ["{sign} is in sector {number:n}"]
  box-portion n=1: ["the {beast:animal} eats one {one-good:crop}"]
  box-portion: ["the {beast:animal} eats {count:n} {good:crop}"]
  box-stall: ["correct the {beast:animal}'s stall"]
  box-track: ["correct the {beast:animal}'s track"]
  box-large-area: ["correct the large area"]

  farm-what-can: ["what can I do", "what may I do", "what do I still need", "how many times"]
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
  farm-how: ["how does {topic} work", "what does {topic} do"]
  farm-how topic=end: ["when does the game end"]

  rule-farms value=tracked: ["track the farms", "track our farms", "be the referee", "referee mode"]
  rule-farms value=host: ["just host", "host mode", "(do not|don't) track the farms"]
  rule-advanced value=on: ["play the advanced game", "advanced game"]
  rule-advanced value=off: ["play the basic game", "basic game"]
