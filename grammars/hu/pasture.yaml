titles: Irány a legelő|legelő|Auf die Weide fertig los|[a] (legelős|legelőset|legelőt|állatkeresős|állatkeresőset)|[a] legelős (játék|játékot)|Irány a legelőt
include: [light, referee]
lists:
  animal: {corner: sarok, other-animal: másik állat}
  allatot:
    horse: lovat
    cow: tehenet|bocit
    pig: malacot|disznót
    sheep: bárányt|birkát
    goat: kecskét
    donkey: szamarat|csacsit
    dog: kutyát
    cat: macskát|cicát
    rabbit: nyulat|nyuszit
    mouse: egeret
    hen: tyúkot
    rooster: kakast
    chick: csibét
    duck: kacsát
    goose: libát
    turkey: pulykát
    pigeon: galambot
    peacock: pávát
    swan: hattyút
    stork: gólyát
    bird: madarat
    owl: baglyot
    hedgehog: sünit
    frog: békát
    mole: vakondot
    squirrel: mókust
    fox: rókát
    bee: méhecskét
    butterfly: pillangót
    snail: csigát
    calf: borjút
    foal: csikót
    lamb: kisbárányt
    piglet: kismalacot
    bull: bikát
    pony: pónit
  allaton:
    horse: a lovon
    cow: a tehénen
    pig: a malacon
    sheep: a bárányon
    goat: a kecskén
    donkey: a szamáron
    dog: a kutyán
    cat: a (macskán|cicán)
    rabbit: a (nyúlon|nyuszin)
    mouse: az egéren
    hen: a tyúkon
    rooster: a kakason
    chick: a csibén
    duck: a kacsán
    goose: a libán
    turkey: a pulykán
    pigeon: a galambon
    peacock: a páván
    swan: a hattyún
    stork: a gólyán
    bird: a madáron
    owl: a baglyon
    hedgehog: a sünin
    frog: a békán
    mole: a vakondon
    squirrel: a mókuson
    fox: a rókán
    bee: a méhecskén
    butterfly: a pillangón
    snail: a csigán
    calf: a borjún
    foal: a csikón
    lamb: a kisbárányon
    piglet: a kismalacon
    bull: a bikán
    pony: a pónin
moves:
  animal animal=corner:
    - "sarok"
    - "sarokmező"
    - "nincs állat"
    - "semmi"
    - "üres"
    - "(a sarok|a sarkon|sarkon|a sarokban) [áll|van]"
    - "üres mező"
  animal animal=other-animal: ["másik állat", "más állat"]
  "yes":
    - "igen"
    - "megvan"
    - "megtaláltam"
    - "(meglett|talált|eltaláltam|megtalálta)"
    - "(ez az|itt van|az az)"
    - "jó kártya"
    - "(megvan a kártya|ő az|sikerült|eltalálta)"
    - "(ott|itt) van"
  "no":
    - "nem"
    - "nincs meg"
    - "nem találtam meg"
    - "nem az"
    - "nem (ez az|találtam|talált|lett meg|találta meg)"
    - "(ez nem az|nincs itt|nincs|mellé)"
    - "rossz [kártya]"
    - "másik [állat]"
    - "nem (sikerült|ő az|találtam el|jó)"
    - "ez (más|másik)"
    - "nem (ez|az)"
  pasture-card:
    - "a kártyán {animal} van"
    - "[igen,] (ez|itt van|megvan) (a|az) {animal}"
    - "ez egy {animal}"
    - "megtaláltam (a|az) {allatot:animal}"
  pasture-length: ["az út {count:n} mező"]
  pasture-other-path: ["rossz az út", "tanuld újra az utat"]
  pasture-shows animal=corner: ["ez a mező sarok"]
  pasture-shows: ["ezen a mezőn {animal} van"]
  pasture-farmer-on: ["a gazda {allaton:animal} áll"]
  pasture-farmer-at: ["a gazda {count:n} lépésnél tart"]
  pasture-taken: ["ezt már megtaláltuk", "ez már nincs a legelőn"]
  pasture-has animal=mouse: ["{player} kártyája az egér"]
  pasture-has: ["{player} találta meg ezt az állatot", "{player} kártyája a {animal}"]
  pasture-hidden animal=mouse: ["az egér még a legelőn van"]
  pasture-hidden: ["ez az állat még a legelőn van", "a {animal} még a legelőn van"]
  pasture-count n=0: ["{player} nem talált kártyát"]
  pasture-count:
    - "{player} {count:n} kártyát (talált|gyűjtött)"
    - "{player-nak} {number:n} van meg"
  pasture-needs:
    - "mi kell még"
    - "mit (keresek|keressek)"
    - "(melyik állatot|kit) (keresem|keressem|keresek)"
    - "mit kell (keresni|megtalálni)"
  pasture-left: ["hány (kártya|állat) van még", "hány (kártya|állat) (maradt|hiányzik még)"]
  pasture-where: ["hol (áll|van) a gazda"]
  how-corner: ["mire jó a sarok", "mi történik a sarkon"]
  how-found: ["mi van ha már megtaláltuk"]
  animal: ["{animal}", "{allaton:animal} [áll|van]"]
  pasture-other-card: ["nem, {animal}", "{animal}", "[nem,] egy {animal}", "nem, ez [egy] {animal}"]
  pasture-found: ["megvan (a|az) {animal}", "meglett (a|az) {animal}", "megtaláltam (a|az) {allatot:animal}"]
  shown: ["nem, {animal}", "nem, [ez] egy {animal}", "{animal}, nem"]
