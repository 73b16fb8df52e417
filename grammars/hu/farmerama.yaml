titles: Farmerama|Farmeráma|Farmarama
include: [light]
lists:
  task:
    sow: vetés|ültetés
    harvest: aratás|betakarítás
    feed: etetés
    supply: ellátmány|utánpótlás
    water: víz|öntözés|vízkártya|locsolás
  task-acc:
    sow: vetést|ültetést
    harvest: aratást|betakarítást
    feed: etetést
    supply: ellátmányt
    water: vizet|öntözést
  does:
    sow: vet|ültet
    harvest: arat|betakarít
    feed: etet
    supply: ellátmányt (kér|vesz)
    water: vizet (vesz|kér|hoz)|öntöz
  do:
    sow: vetek|ültetek|vetni
    harvest: aratok|betakarítok|aratni
    feed: etetek|etetni|(megetetem|etetem) az állatokat|állatot etetek
    supply: ellátmányt (kérek|veszek|hozok)
    water: vizet (veszek|kérek|hozok|merek)|öntözök|locsolok
  they-do:
    sow: vetnek|vetünk|ültetnek|ültetünk
    harvest: aratnak|aratunk
    feed: etetnek|etetünk
    water: öntöznek|öntözünk
  wheel-task: {sow: vetés, harvest: aratás|betakarítás, water: víz}
  # The wheel's numbers. In words or in digits, a pair has half the phrases of two `number`s.
  word: {1: egy, 2: kettő, 3: három, 4: négy, 5: öt, 6: hat, 7: hét, 8: nyolc, 9: kilenc}
  digit: {1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9}
  company: {alone: egyedül, shared: közösen}
  size: {alone: nagy, shared: kis}
  times: {1: egyszer, 2: kétszer, 3: háromszor, 4: négyszer, 5: ötször, 6: hatszor}
  steps: {1: egyet, 2: kettőt, 3: hármat, 4: négyet, 5: ötöt, 6: hatot}
  crop: {carrots: répa|sárgarépa, hay: széna, oats: zab, corn: kukorica}
  good: {carrots: répa, hay: széna, oats: zab, corn: kukorica, water: víz, stars: csillag}
  good-acc:
    carrots: répát|sárgarépát
    hay: szénát
    oats: zabot
    corn: kukoricát
    water: vizet
    stars: csillagot
  beast: {sheep: bárány|birka, pig: malac|disznó, cow: tehén, horse: ló}
  beast-acc: {sheep: bárányt|birkát|barit, pig: malacot|disznót, cow: tehenet|bocit, horse: lovat|pacit}
  beast-of: {sheep: báránya, pig: malaca, cow: tehene, horse: lova}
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
  counted:
    scarecrows: madárijesztője|üres madárijesztője
    crops: termése|terménye
    fields: bevetett mezője|mezője
    stars: csillaga
  tallied:
    crops: termés|termény|termés a magtárban
    fields: mező|bevetett mező
    stars: csillag|bónuszcsillag
  plain-count: {crops: termés, fields: mező, stars: csillag}
  my-tallied: {crops: termésem|terményem, fields: mezőm|bevetett mezőm, stars: csillagom}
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
    stalls: istállóit
    total: pontjait|pontszámát
  ordinal:
    1: az első
    2: a második
    3: a harmadik
    4: a negyedik
    5: az ötödik
    6: a hatodik
    7: a hetedik
  in-ordinal:
    1: elsőben|elsőn|elsőből
    2: másodikban|másodikon|másodikból
    3: harmadikban|harmadikon|harmadikból
    4: negyedikben|negyediken|negyedikből
    5: ötödikben|ötödiken|ötödikből
    6: hatodikban|hatodikon|hatodikból
    7: hetedikben|hetediken|hetedikből
  nth: {1: első, 2: második, 3: harmadik, 4: negyedik, 5: ötödik, 6: hatodik, 7: hetedik}
  in-numbered: {1: egyesben, 2: kettesben, 3: hármasban, 4: négyesben, 5: ötösben, 6: hatosban, 7: hetesben}
  numbered: {1: egyes, 2: kettes, 3: hármas, 4: négyes, 5: ötös, 6: hatos, 7: hetes}
  topic:
    sow: a vetés
    harvest: az aratás
    feed: az etetés
    supply: az ellátmány
    water: a vízkártya
    dial: a (játékkerék|forgatás)
    pacifier: a cumi
    scarecrow: a madárijesztő
    bonus: a bónuszkártya
    scoring: a pontozás
moves:
  number:
    - "{number:n}"
    - "{ordinal:n} [szeletben|területen|területről]"
    - "{nth:n}"
    - "[a|az] {in-ordinal:n}"
    - "[a|az] {in-numbered:n}"
    - "[a|az] {numbered:n}"
    - "{steps:n}"
  number n=0:
    - "nincs"
    - "egy se"
    - "nincs egy (sem|se)"
    - "egyet (sem|se)"
    - "semmi"
    - "semmit"
    - "semennyit"
  farm-none: ["nem"]
  farm-task:
    - "{task}"
    - "{task-acc:task} választottam"
    - "{task-acc:task}"
    - "[én] {do:task}"
  farm-same: ["én is", "ugyanaz", "nekem is"]
  farm-shown:
    - "{player}, {task}"
    - "{player} {task-acc:task} [választott]"
    - "{player} {does:task}"
    - "{player} és {player:other} [is] {task}"
    - "{player} és {player:other} [is] {does:task}"
    - "{player} és {player:other} [is] {they-do:task}"
    - "{player:other} és {player} [is] {task}"
    - "{player:other} és {player} [is] {does:task}"
    - "{player:other} és {player} [is] {they-do:task}"
    - "(mindenki|mind|mindketten|a többiek) {task}"
    - "(mindenki|mind|mindketten|a többiek) {does:task}"
    - "(mindenki|mind|mindketten|a többiek) {they-do:task}"
  farm-done:
    - "kész"
    - "(kész|készen) (vagyok|vagyunk|van)"
    - "(végeztem|végeztünk)"
    - "következő kör"
    - "(készen|megvan|megvagyok|megvagyunk|ennyi|ennyi volt|befejeztem|befejeztük|elkészültünk)"
    - "mindenki (kész|kész van|készen van|végzett)"
    - "(jöhet|mehet) a következő [kör]"
  farm-pass: ["passz", "passzolok", "kihagyom", "nem csinálok semmit", "nem tudok mit csinálni", "nincs mit (vetni|aratni)"]
  farm-score-now:
    - "pontozzunk most"
    - "(pontozzunk|pontozás) [most]"
    - "számoljuk össze [most] [a pontokat|a csillagokat]"
    - "számoljuk meg [most] a (pontokat|csillagokat)"
    - "(jöhet|jöjjön) a pontozás"
    - "hirdess (győztest|eredményt)"
  farm-one-more: ["még egy kör", "[játsszunk|menjünk] még egy kört", "legyen még egy kör"]

  farm-has: ["{player}, {number:n}", "{player-nak} {number:n}"]
  farm-has n=0: ["{player-nak} (nincs|egy sincs)"]
  farm-ahead:
    - "ugyanannyi"
    - "(egyforma|egyenlő|döntetlen|senkinek|egyiknek sem|ugyanannyi van)"
    - "{player} vezet"
    - "{player} és {player:other}"
    - "{player:other} és {player}"
    - "{player-nak} és {player-nak:other}"
    - "{player}, {player:other} és {player:third}"
  player: ["{player}", "{player-nak}"]
  farm-most: ["{player-nak} (van több|több van|van a legtöbb)"]
  farm-fewest: ["{player-nak} (van kevesebb|kevesebb van|van a legkevesebb)"]
  farm-told n=0: ["nincs {tallied:figure}", "nincs {my-tallied:figure}"]
  farm-told:
    - "{count:n} {tallied:figure}"
    - "{count:n} {my-tallied:figure}"
    - "{plain-count:figure} {number:n}"
    - "{beast:figure} {number:n}"
  farm-total:
    - "{count:n} (pont|pontom|összesen)"
    - "összesen {number:n}"
    - "{player-nak} {count:n} pontja van"
  farm-outside:
    - "nincs állat (kint|karámban|a karámban)"
    - "[a] {beast:a} (karámban|a karámban|kint) [van]"
    - "[a] {beast:a} és [a] {beast:b} (karámban|a karámban|kint) [van]"
    - "{beast:b} és {beast:a} (karámban|a karámban|kint) [van]"
    - "{beast:a}, {beast:b} és {beast:c} (karámban|a karámban|kint) [van]"
  farm-outside a=sheep b=pig c=cow d=horse: ["mind [a négy] (kint|karámban) van"]
  farm-grazing:
    - "egyik sem"
    - "egy sem"
    - "(semelyik|nem|nincs|egyik se|egy se|semmi|nulla)"
    - "[a] {beast:a}"
    - "csak a {beast:a}"
    - "{beast:a} és {beast:b}"
    - "{beast:b} és {beast:a}"
    - "({beast:a};{beast:b})"
    - "a {beast:a} és a {beast:b}"
    - "{beast:a}, {beast:b} és {beast:c}"
    - "({beast:a};{beast:b}) és {beast:c}"
    - "({beast:a};{beast:c}) és {beast:b}"
    - "({beast:b};{beast:c}) és {beast:a}"
  farm-grazing a=sheep b=pig c=cow d=horse: ["mind a négy", "mind", "bárány, malac, tehén és ló"]

  farm-gift:
    - "{count:n} {good}"
    - "{count:n} {good-acc:good}"
    - "semmit"
    - "semmi"
    - "valami mást"
    - "nem"
  farm-gift good=water: ["{count:n} (vízcsepp|vízcseppet)"]
  farm-gift-too:
    - "és még {count:n} {good}"
    - "(és|meg) {count:n} {good}"
    - "és még {count:n} {good-acc:good}"
  farm-gift-too good=stars: ["(és|meg) {count:n} csillagot"]
  farm-sow:
    - "{good-acc:crop} vetek"
    - "{good-acc:crop} (ültetek|vetettem|ültettem)"
    - "(vetek|ültetek) {good-acc:crop}"
    - "(elvetem|elültetem) a {good-acc:crop}"
    - "{crop} vetés"
    - "{count:n} {good-acc:crop} (vetek|ültetek|vetettem)"
    - "{times:n} {good-acc:crop} (vetek|ültetek|vetettem)"
    - "(vetek|ültetek) {count:n} {good-acc:crop}"
    - "{times:n} vetek {good-acc:crop}"
  farm-sow ground=scarecrow:
    - "{good-acc:crop} vetek a madárijesztőre"
    - "{good-acc:crop} [ültetek] a madárijesztőre"
  farm-harvest:
    - "{good-acc:crop} aratok"
    - "{good-acc:crop} (takarítok be|arattam)"
    - "aratok {good-acc:crop}"
    - "(learatom|betakarítom) a {good-acc:crop}"
    - "{crop} aratás"
    - "{count:n} {good-acc:crop} (aratok|arattam|takarítok be)"
    - "{times:n} {good-acc:crop} (aratok|arattam|takarítok be)"
    - "(aratok|learatok) {count:n} {good-acc:crop}"
    - "{times:n} aratok {good-acc:crop}"
    - "{good-acc:crop} aratok {ordinal:area} területről"
  farm-harvest ground=plain: ["{good-acc:crop} aratok a sima mezőről"]
  farm-harvest ground=scarecrow: ["{good-acc:crop} aratok a madárijesztőről"]
  farm-crop: ["{crop}", "{good-acc:crop}", "{count:n} {crop}", "{count:n} {good-acc:crop}"]
  animal: ["{animal}", "[a] {beast-acc:animal}"]
  farm-feed:
    - "megetetem a {beast-acc:animal}"
    - "[a] {beast-acc:animal} (etetem|etetem meg)"
    - "(etetem|megetettem) a {beast-acc:animal}"
    - "{beast-acc:animal} etetek"
  farm-supply:
    - "kérem az ellátmányt"
    - "ellátmány"
    - "ellátmányt (veszek|kérek)"
    - "(elveszem|felveszem) az ellátmányt"
    - "vételezek"
  farm-water:
    - "vizet veszek"
    - "víz"
    - "(vizet kérek|veszek vizet|kérem a vizet|elveszem a vizet|öntözök)"
    - "{count:n} vizet veszek"
    - "{count:n} (víz|vizet|vizet kérek|vízcseppet veszek)"
    - "(veszek|kérek|elveszek) {count:n} vizet"
  farm-dial:
    - "forgatok"
    - "(forgatás|fordítok|tekerek|forgattam|továbbforgatom)"
    - "(elforgatom|elfordítom|forgatom) a (kereket|játékkereket)"
    - "{times:n} (forgatok|fordítok)"
    - "{steps:n} (forgatok|fordítok)"
    - "(forgatok|fordítok) {steps:n}"
    - "(forgatok|fordítok) {times:n}"
  farm-dial-anyway: ["mégis forgatok", "akkor is forgatok"]
  farm-lead-back:
    - "visszaviszem a {beast-acc:animal}"
    - "a {beast:animal} (az istállóba megy|visszamegy)"
    - "(visszaviszem|visszateszem) a {beast-acc:animal} [az istállóba]"
  farm-buy: ["veszek még egyet", "még egyet egy vízért"]

  farm-chose: ["{player} {task-acc:task} választott", "{player}, {task}", "{player} {does:task}"]
  farm-cards:
    - "{player} kertjében {count:n} bónuszkártya van"
    - "{player-nak} {count:n} bónuszkártyája van"
  farm-cards-left: ["{count:n} bónuszkártya maradt"]
  farm-round: ["a kör száma {number:n}", "ez {ordinal:n} kör"]
  farm-recount: ["javítsd {player} {figure}"]
  farm-figure:
    - "{player-nak} {count:n} {counted:figure} van"
    - "{player} {beast-of:figure} {number:n}"
  farm-stock: ["{player-nak} {count:n} {owned:good} van"]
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
  box-wheel:
    - "{wheel-task:task} {company} {number:n}"
    - "{wheel-task:task} {size:company} száma {word:n}"
    - "{wheel-task:task} {number:n}"
  box-wheel-pair:
    - "{wheel-task:task} {word:alone} és {word:shared}"
    - "{wheel-task:task}, {word:alone}, {word:shared}"
    - "{wheel-task:task} {digit:alone} és {digit:shared}"
    - "{wheel-task:task}, {digit:alone}, {digit:shared}"
  box-wheel-start:
    - "körbeért a (feladatkerék|kerék)"
    - "a (feladatkerék|kerék) (körbeért|újra alapállásban van)"
  box-positions: ["a (feladatkeréknek|keréknek) {count:n} állása van"]
  box-sector: ["a {sign} {ordinal:n} (szeletben|cikkben) van"]
  box-portion: ["a {beast:animal} {count:n} {good-acc:crop} eszik"]
  box-stall: ["javítsd a {beast:animal} istállóját"]
  box-track: ["javítsd a {beast:animal} pontsávját"]
  box-large-area: ["javítsd a nagy területet"]

  farm-what-can: ["mit (tehetek|csinálhatok)", "mi kell még", "hányszor (lehet|vethetek|arathatok)"]
  farm-what-wheel: ["mit mutat a (feladatkerék|kerék)"]
  farm-what-next: ["mi lesz a következő körben", "mik a következő kör számai"]
  farm-what-cards: ["hány bónuszkártya (maradt|van még)"]
  farm-what-round: ["hányadik kör (van|ez)"]
  farm-what-feed: ["mit eszik a {beast:animal}"]
  farm-what-barn: ["mi van a (magtáramban|magtárban)", "mi van {player} magtárában"]
  farm-what-land: ["mi van a (mezőimen|birtokomon)", "mi van {player} (mezőin|birtokán)"]
  farm-what-points: ["részletezd a pontjaimat", "részletezd {player} pontjait"]
  farm-how: ["(hogyan|hogy) (működik|megy) {topic}", "mire (jó|való) {topic}", "mi az {topic}"]
  farm-how topic=sow: ["(hogyan|hogy) kell (vetni|ültetni)"]
  farm-how topic=harvest: ["(hogyan|hogy) kell aratni"]
  farm-how topic=feed: ["(hogyan|hogy) kell etetni"]
  farm-how topic=dial: ["(hogyan|hogy) kell forgatni"]
  farm-how topic=end: ["mikor (van|lesz) vége [a játéknak]"]

  rule-farms value=tracked: ["kövesd a birtokokat", "kövesd a farmokat", "legyél bíró"]
  rule-farms value=host: ["csak vezesd a játékot", "ne kövesd a birtokokat"]
  rule-advanced value=on: ["legyen haladó játék", "haladó (játék|szint)"]
  rule-advanced value=off: ["legyen alapjáték", "alapjáték"]
