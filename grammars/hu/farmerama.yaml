titles: Farmerama
lists:
  task:
    sow: vetés|ültetés
    harvest: aratás|betakarítás
    feed: etetés
    supply: ellátmány
    water: víz|öntözés|vízkártya
  task-acc: {sow: vetést, harvest: aratást, feed: etetést, supply: ellátmányt, water: vizet}
  wheel-task: {sow: vetés, harvest: aratás, water: víz}
  company: {alone: egyedül, shared: közösen}
  crop: {carrots: répa|sárgarépa, hay: széna, oats: zab, corn: kukorica}
  good: {carrots: répa, hay: széna, oats: zab, corn: kukorica, water: víz, stars: csillag}
  good-acc:
    carrots: répát
    hay: szénát
    oats: zabot
    corn: kukoricát
    water: vizet
    stars: csillagot
  beast: {sheep: bárány, pig: malac, cow: tehén, horse: ló}
  beast-acc: {sheep: bárányt, pig: malacot, cow: tehenet, horse: lovat}
  sign:
    carrots: répa
    hay: széna
    oats: zab
    corn: kukorica
    sheep: bárány
    pig: malac
    cow: tehén
    horse: ló
    pacifier: cumi
  counted: {scarecrows: madárijesztője, crops: termése, fields: bevetett mezője, stars: csillaga}
  owned: {carrots: répája, hay: szénája, oats: zabja, corn: kukoricája, water: vize, stars: csillaga}
  figure:
    scarecrows: madárijesztőit
    sheep: bárányát
    pig: malacát
    cow: tehenét
    horse: lovát
    stars: csillagait
    grazing: karámjait
    crops: termését|magtárát
    fields: mezőit
  ordinal:
    1: az első
    2: a második
    3: a harmadik
    4: a negyedik
    5: az ötödik
    6: a hatodik
    7: a hetedik
  numbered: {1: egyes, 2: kettes, 3: hármas, 4: négyes, 5: ötös, 6: hatos, 7: hetes}
  topic:
    sow: a vetés
    harvest: az aratás
    feed: az etetés
    supply: az ellátmány
    water: a vízkártya
    dial: a játékkerék
    pacifier: a cumi
    scarecrow: a madárijesztő
    bonus: a bónuszkártya
    scoring: a pontozás
moves:
  number: ["{number:n}", "{ordinal:n}", "{numbered:n}"]
  farm-task: ["{task}", "{task-acc:task} választottam"]
  farm-task task=sow: ["vetek"]
  farm-task task=harvest: ["aratok"]
  farm-task task=feed: ["etetek"]
  farm-done: ["kész", "kész (vagyok|vagyunk)", "végeztem", "végeztünk", "következő kör", "passz"]
  farm-score-now: ["pontozzunk most", "pontozzunk", "pontozás most", "számoljuk össze [a pontokat]"]
  farm-grazing:
    - "egyik sem"
    - "egy sem"
    - "semelyik"
    - "[a] {beast:a}"
    - "{beast:a} és {beast:b}"
    - "{beast:b} és {beast:a}"
    - "({beast:a};{beast:b})"
    - "a {beast:a} és a {beast:b}"
    - "{beast:a}, {beast:b} és {beast:c}"
    - "({beast:a};{beast:b}) és {beast:c}"
    - "({beast:a};{beast:c}) és {beast:b}"
    - "({beast:b};{beast:c}) és {beast:a}"
  farm-grazing a=sheep b=pig c=cow d=horse: ["mind a négy", "mind", "bárány, malac, tehén és ló"]

  farm-gift: ["{count:n} {good}", "{count:n} {good-acc:good}", "semmit", "semmi", "valami mást"]
  farm-gift good=water: ["{count:n} (vízcsepp|vízcseppet)"]
  farm-gift-too: ["és még {count:n} {good}"]
  farm-sow: ["{good-acc:crop} vetek", "{good-acc:crop} ültetek", "{crop} vetés"]
  farm-sow ground=scarecrow:
    - "{good-acc:crop} vetek a madárijesztőre"
    - "{good-acc:crop} a madárijesztőre"
  farm-harvest:
    - "{good-acc:crop} aratok"
    - "{good-acc:crop} takarítok be"
    - "{crop} aratás"
    - "{good-acc:crop} aratok {ordinal:area} területről"
  farm-harvest ground=plain: ["{good-acc:crop} aratok a sima mezőről"]
  farm-harvest ground=scarecrow: ["{good-acc:crop} aratok a madárijesztőről"]
  farm-crop: ["{crop}", "{good-acc:crop}"]
  farm-feed:
    - "megetetem a {beast-acc:animal}"
    - "[a] {beast-acc:animal} etetem"
    - "{beast-acc:animal} etetek"
  farm-supply: ["kérem az ellátmányt", "ellátmány", "ellátmányt veszek", "vételezek"]
  farm-water: ["vizet veszek", "víz", "vizet kérek", "{count:n} vizet veszek"]
  farm-dial: ["forgatok", "forgatás", "fordítok", "(elforgatom|elfordítom) a kereket"]
  farm-dial-anyway: ["mégis forgatok", "akkor is forgatok"]
  farm-lead-back: ["a {beast:animal} az istállóba megy", "visszaviszem a {beast-acc:animal}"]
  farm-buy: ["veszek még egyet", "még egyet egy vízért"]

  farm-chose: ["{player} {task-acc:task} választott", "{player}, {task}"]
  farm-cards: ["{player} kertjében {count:n} bónuszkártya van", "{player}(nak|nek) {count:n} bónuszkártyája van"]
  farm-cards-left: ["{count:n} bónuszkártya maradt"]
  farm-round: ["a kör száma {number:n}"]
  farm-recount: ["javítsd {player} {figure}"]
  farm-figure: ["{player}(nak|nek) {count:n} {counted:figure} van"]
  farm-stock: ["{player}(nak|nek) {count:n} {owned:good} van"]
  farm-set-dial way=on: ["a játékkerék eggyel előrébb áll"]
  farm-set-dial way=back: ["a játékkerék eggyel hátrébb áll"]
  farm-set-marker way=on: ["a {beast:animal} kockája eggyel feljebb van"]
  farm-set-marker way=back: ["a {beast:animal} kockája eggyel lejjebb van"]
  farm-set-animal:
    - "a {beast:animal} az istállóban van"
    - "a {beast:animal} {ordinal:area} területen van"
  farm-set-area: ["{ordinal:area} terület üres"]
  farm-set-area ground=plain: ["{ordinal:area} területen {good:crop} van"]
  farm-set-area ground=scarecrow: ["{ordinal:area} területen {good:crop} van a madárijesztőn"]
  box-wheel: ["{wheel-task:task} {company} {number:n}"]
  box-positions: ["a feladatkeréknek {count:n} állása van"]
  box-sector: ["a {sign} {ordinal:n} cikkben van"]
  box-portion: ["a {beast:animal} {count:n} {good-acc:crop} eszik"]
  box-stall: ["javítsd a {beast:animal} istállóját"]
  box-track: ["javítsd a {beast:animal} pontsávját"]
  box-large-area: ["javítsd a nagy területet"]

  farm-what-can: ["mit (tehetek|csinálhatok)", "mi kell még", "hányszor lehet"]
  farm-what-wheel: ["mit mutat a (feladatkerék|kerék)"]
  farm-what-next: ["mi lesz a következő körben", "mik a következő kör számai"]
  farm-what-cards: ["hány bónuszkártya (maradt|van még)"]
  farm-what-round: ["hányadik kör (van|ez)"]
  farm-what-feed: ["mit eszik a {beast:animal}"]
  farm-what-barn: ["mi van a (magtáramban|magtárban)", "mi van {player} magtárában"]
  farm-what-land: ["mi van a (mezőimen|birtokomon)", "mi van {player} (mezőin|birtokán)"]
  farm-what-points: ["részletezd a pontjaimat", "részletezd {player} pontjait"]
  farm-how: ["hogyan működik {topic}", "mire jó {topic}"]
  farm-how topic=end: ["mikor van vége a játéknak"]

  rule-farms value=tracked: ["kövesd a birtokokat", "kövesd a farmokat", "legyél bíró"]
  rule-farms value=host: ["csak vezesd a játékot", "ne kövesd a birtokokat"]
  rule-advanced value=on: ["legyen haladó játék", "haladó (játék|szint)"]
  rule-advanced value=off: ["legyen alapjáték", "alapjáték"]
