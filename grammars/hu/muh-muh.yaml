titles: Mú mú|Muh Muh|Makaó|[a] (múzós|bocis|tehenes) [játék]
include: [cards, light]
lists:
  call: {muh: mú, muh-muh: mú mú}
moves:
  card:
    - "{colour} {picture}"
    - "{het:picture} {colour}"
    - "{colour} {picture}, {call}"
    - "{call}, {colour} {het:picture}"
    - "{colour} {het:picture}, {colour:wish}"
    - "{colour} {het:picture}, {szint:wish} kérek"
    - "{colour} {het:picture}, {colour:wish}, {call}"
    - "{colour} {het-targy:picture}"
    - "{colour} {kepem:picture}"
    - "{het:picture}, (a|egy) {colour}"
    - "{het-targy:picture}, {szint:colour}"
  draw:
    - "húzok"
    - "húzok egyet"
    - "húzok egy lapot"
    - "húznom kell"
    - "húzás"
    - "nem tudok (tenni|rakni)"
    - "(húz|húzott|húztam|húzni|húznia kell|húzni kell|muszáj húznom) [egyet|egy lapot|egy kártyát]"
    - "húzok egy kártyát"
    - "(felveszek|felvesz) (egyet|egy lapot)"
    - "[nekem] nincs (semmim|semmi|jó lapom|mit raknom|mit tennem|olyanom|ilyenem)"
    - "nem tudok (mit|semmit) (tenni|rakni)"
    - "(semmi|egyik) (se|sem) jó"
    - "passz"
    - "nincs (olyan|ilyen) lapom"
    - "(húzok|felveszek|veszek) [egyet|egy lapot] a pakliból"
    - "(húznék|húzhatok)"
  call: ["{call}", "{call}, (utolsó lap|egy lapom van|egy lapom maradt)", "utolsó lap, {call}"]
  colour: ["{colour}", "{colour}, {call}", "{szint:colour}"]
  on-top: ["a {colour} {picture} van felül", "{colour} {het:picture} van felül", "a {colour} {het:picture} van legfelül"]
  wished: ["a kért szín a {colour}"]
  shuffled: ["újrakevertük", "megkevertük a lapokat", "elfogyott a pakli"]
  direction way=clockwise: ["az óramutató irányában játszunk"]
  direction way=anticlockwise: ["az óramutatóval szemben játszunk"]
  what-does: ["mit (csinál|tud|jelent) a {picture}"]
  what-is-on-top: ["mi van (felül|legfelül)", "melyik lap van felül"]
  what-fits: ["mit (tehetek|rakhatok)", "mi illik rá", "milyen szín kell"]
  still-needed: ["mi kell még"]
  how-call: ["mikor kell mút mondani", "mikor mondjam, hogy mú"]
  how-draw: ["mi van, ha nincs jó lapom", "mikor kell húzni"]
  rule-strictness value=ask: ["büntetés előtt kérdezz", "{player} büntetése előtt kérdezz"]
  rule-strictness value=strict: ["legyél szigorú", "légy szigorú", "játsszunk szigorúan", "{player} szigorúan játszik"]
  rule-strictness value=remind: ["emlékeztess minket", "ne legyen büntetés", "{player} büntetés nélkül játszik"]
  rule-special-cards value=on: ["játsszunk különleges lapokkal"]
  rule-special-cards value=off: ["[játsszunk] különleges lapok nélkül"]
  rule-bucket value=on: ["játsszunk vödörrel", "a vödörnek is illenie kell"]
  rule-bucket value=wild: ["a vödör mindenre jó", "a vödör dzsóker"]
  rule-bucket value=off: ["[játsszunk] vödör nélkül"]
  rule-wheelbarrow value=on: ["játsszunk talicskával"]
  rule-wheelbarrow value=off: ["[játsszunk] talicska nélkül"]
  rule-pitchfork value=on: ["játsszunk vasvillával"]
  rule-pitchfork value=off: ["[játsszunk] vasvilla nélkül"]
  rule-scarecrow value=on: ["játsszunk madárijesztővel"]
  rule-scarecrow value=off: ["[játsszunk] madárijesztő nélkül"]
  rule-tractor value=on: ["a traktor megfordítja a kört", "játsszunk traktorral"]
  rule-tractor value=off: ["[játsszunk] traktor nélkül"]
  rule-milk-can value=on: ["játsszunk tejeskannával"]
  rule-milk-can value=off: ["[játsszunk] tejeskanna nélkül"]
  forgot-call:
    - "{player} elfelejtette a mút"
    - "{player} elfelejtett (múzni|mút mondani)"
    - "{player} nem (mondta hogy mú|mondott mút|múzott)"
    - "(elfelejtetted|elfelejtettem|elfelejtette) a mút"
    - "nem (mondtad|mondta) hogy mú"
    - "nem (mondtál mút|múztál)"
  lost-track: ["elvesztettük a fonalat", "lemaradtál [egy lapról|valamiről]"]
