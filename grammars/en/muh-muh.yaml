titles: Moo Moo|Muh Muh|the (moo|moo moo|cow) (game|card game)|Mau Mau|Uno
include: [cards, light]
lists:
  call: {muh: moo, muh-muh: moo moo}
moves:
  card:
    - "{colour} {picture}"
    - "{named:picture} {colour}"
    - "{colour} {picture}, {call}"
    - "{call}, {colour} {named:picture}"
    - "{colour} {named:picture}, [I wish for] {colour:wish}"
    - "{colour} {named:picture}, {colour:wish}, {call}"
    - "{named:picture}, (a|the) {colour} one"
    - "{named:picture} in {colour}"
  draw:
    - "draw"
    - "I draw"
    - "[I] (draw|take) a card"
    - "I have to draw"
    - "I can't go"
    - "nothing fits"
    - "(draw|take|pick up|drawing|taking|picking up|drew|took) (a card|one|one card|another card)"
    - "(drawing|pick up|pass|draws)"
    - "(I|he|she) (can't|cannot) (go|play) [anything]"
    - "can't go"
    - "(I haven't|I don't have|I haven't got|I have not got) (anything|a card|one|a match|any) [that (fits|matches)|to play]"
    - "nothing [matches|to play|that fits|goes]"
    - "(no|none of my) cards (fit|match)"
    - "no match"
    - "I need a card"
    - "(take|draw|pick up|get) (one|a card) from the (pile|deck|stack)"
    - "none of (mine|them|these) (match|fit|go)"
  call: ["{call}", "{call}, (last card|one card left|one card|one left)", "(last card|one card left), {call}"]
  call call=muh: ["muh"]
  call call=muh-muh: ["muh muh"]
  colour:
    - "{colour}"
    - "{colour}, {call}"
    - "I (wish for|want) {colour}"
    - "wish for {colour}"
    - "change (it|the colour|the color) to {colour}"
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
  forgot-call:
    - "{player} (forgot|forgot to say|forgot to call|has forgotten|didn't say|didn't call|did not say) moo"
    - "{player} (forgot to|didn't|did not) moo"
    - "{player} forgot (her|his|the) moo"
    - "(you|I|she|he) (forgot|forgot to say|forgot to call|didn't say|didn't call) moo"
    - "(you|I|she|he) (forgot to|didn't) moo"
  lost-track: ["we have lost track", "you (missed|have missed) (a card|some cards|something)"]
  card picture=boots: ["pair of {colour} boots"]
  card picture=milk-can: ["{colour} can"]
