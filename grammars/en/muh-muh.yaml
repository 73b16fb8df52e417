titles: Moo Moo|Muh Muh
include: [cards]
lists:
  call: {muh: moo, muh-muh: moo moo}
moves:
  card:
    - "{colour} {picture}"
    - "(a|the|I play the|I have a) {colour} {named:picture}"
    - "{named:picture} {colour}"
    - "{colour} {picture}, {call}"
    - "{call}, {colour} {named:picture}"
    - "{colour} {named:picture}, [I wish for] {colour:wish}"
    - "{colour} {named:picture}, {colour:wish}, {call}"
  draw: ["draw", "I draw", "[I] (draw|take) a card", "I have to draw", "I can't go", "nothing fits"]
  call: ["{call}"]
  call call=muh: ["muh"]
  call call=muh-muh: ["muh muh"]
  colour: ["{colour}", "{colour}, {call}", "I (wish for|want) {colour}", "{colour} please"]
  on-top: ["the {colour} {picture} is on top", "{colour} {named:picture} is on top"]
  on-top picture=boots: ["the {colour} boots are on top"]
  wished: ["the wish is {colour}"]
  shuffled: ["we have shuffled", "we shuffled the cards", "the draw pile is empty"]
  direction way=clockwise: ["we are playing clockwise"]
  direction way=anticlockwise: ["we are playing (anticlockwise|counterclockwise)"]
  what-does: ["what does the {picture} do"]
  what-does picture=boots: ["what do the boots do"]
  what-is-on-top: ["(what is|what's) on top", "which card is on top", "what is the open card"]
  what-fits: ["what can I play", "what fits", "what is the wish", "which colour do I need"]
  still-needed: ["what do I still need"]
  how-call: ["when do I (say|call) moo"]
  how-draw: ["what if nothing fits", "when do I draw"]
  rule-strictness value=ask: ["ask before a penalty", "ask {player} before a penalty"]
  rule-strictness value=strict: ["be strict", "play strictly", "be strict with {player}"]
  rule-strictness value=remind: ["remind us", "no penalties", "remind {player}", "no penalties for {player}"]
  rule-special-cards value=on: ["[play] with special cards"]
  rule-special-cards value=off: ["[play] without special cards", "no special cards"]
  rule-bucket value=on: ["play with the bucket", "the bucket must match"]
  rule-bucket value=wild: ["the bucket is wild", "the bucket always fits"]
  rule-bucket value=off: ["[play] without the bucket"]
  rule-wheelbarrow value=on: ["play with the wheelbarrow"]
  rule-wheelbarrow value=off: ["[play] without the wheelbarrow"]
  rule-pitchfork value=on: ["play with the pitchfork"]
  rule-pitchfork value=off: ["[play] without the pitchfork"]
  rule-scarecrow value=on: ["play with the scarecrow"]
  rule-scarecrow value=off: ["[play] without the scarecrow"]
  rule-tractor value=on: ["the tractor changes direction", "play with the tractor"]
  rule-tractor value=off: ["[play] without the tractor"]
  rule-milk-can value=on: ["play with the milk can"]
  rule-milk-can value=off: ["[play] without the milk can"]
