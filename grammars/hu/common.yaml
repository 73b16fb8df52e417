# Words and answers that several games share.
lists:
  language: {en: angol|angolul, de: német|németül, hu: magyar|magyarul}
  dobott: {1: egyet|egyest, 2: kettőt|kettest, 3: hármat|háromat|hármast, 4: négyet, 5: ötöt, 6: hatot|hatost}
  szamot: {1: egyet, 2: kettőt, 3: hármat, 4: négyet, 5: ötöt, 6: hatot, 7: hetet, 8: nyolcat, 9: kilencet, 10: tizet, 11: tizenegyet, 12: tizenkettőt, 13: tizenhármat, 14: tizennégyet, 15: tizenötöt, 16: tizenhatot, 17: tizenhetet, 18: tizennyolcat, 19: tizenkilencet, 20: húszat, 21: huszonegyet, 22: huszonkettőt, 23: huszonhármat, 24: huszonnégyet, 25: huszonötöt, 26: huszonhatot, 27: huszonhetet, 28: huszonnyolcat, 29: huszonkilencet, 30: harmincat}
  oldal: {1: egyes|egyesem, 2: kettes|kettesem|kettőm, 3: hármas|hármasom|hármam, 4: négyes, 5: ötös, 6: hatos}
  colour:
    red: piros|vörös
    blue: kék|világoskék|sötétkék
    green: zöld|világoszöld|sötétzöld
    yellow: sárga|citromsárga
    white: fehér
    orange: narancssárga|narancs
    purple: lila
    pink: rózsaszín
    brown: barna
    black: fekete
  szint:
    red: pirosat
    blue: kéket
    green: zöldet
    yellow: sárgát
    white: fehéret
    orange: narancssárgát
    purple: lilát
    pink: rózsaszínt
    brown: barnát
    black: feketét
  food:
    apple: alma
    plum: szilva
    egg: tojás
    cheese: sajt
    lettuce: saláta
    carrot: répa|sárgarépa
  the-animal: {horse: a ló, cow: a tehén, pig: a malac, sheep: a bárány}
  herd: {horse: lovak, cow: tehenek, pig: malacok, sheep: bárányok}
  herd-val: {horse: lovakkal|lóval, cow: tehenekkel|tehénnel, pig: malacokkal|malaccal, sheep: bárányokkal|báránnyal}
  animal:
    horse: ló|lovak|paci|lovacska
    cow: tehén|tehenek|boci|tehénke
    pig: malac|malacok|malacka|röfi|disznó
    sheep: bárány|bárányok|birka|juh
    goat: kecske
    donkey: szamár|csacsi
    dog: kutya|kutyus
    cat: macska|cica
    rabbit: nyúl|nyuszi
    mouse: egér
    hen: tyúk
    rooster: kakas
    chick: csibe|csirke
    duck: kacsa
    goose: liba|lúd
    turkey: pulyka
    pigeon: galamb
    peacock: páva
    swan: hattyú
    stork: gólya
    bird: madár
    owl: bagoly
    hedgehog: süni|sün
    frog: béka
    mole: vakond
    squirrel: mókus
    fox: róka
    bee: méhecske|méh
    butterfly: pillangó|lepke
    snail: csiga
    calf: borjú
    foal: csikó
    lamb: kisbárány
    piglet: kismalac
    bull: bika|ökör
    pony: póni
moves:
  "yes":
    - "igen"
    - "aha"
    - "persze"
    - "így van"
    - "(ja|jó|oké|rendben|de|de igen|dehogynem|bizony|hogyne|naná|pontosan|úgy van|igaz|ühüm|igenis|persze hogy)"
    - "(van|van rajta|van ott|van nálam|megvan|mondta|mondtam|szólt)"
    - "(van neki|neki van|nála van)"
    - "(jöhet|mehet|lehet|hát persze|tényleg)"
    - "az bizony"
  "no":
    - "nem"
    - "dehogy"
    - "nem köszönöm"
    - "(nincs|nincsen|dehogyis|nem is|még nem|most nem|inkább nem|mégsem|nem igaz|nem nyert)"
    - "(nincs rajta|nincs ott|nincs nálam|nincs nekem|nekem nincs|nincs meg|nem mondta|nem mondtam|nem szólt|elfelejtette|elfelejtettem)"
    - "(nála|neki) (nincs|nincsen)"
    - "nincs (neki|nála)"
    - "(mégse|inkább ne|ne)"
    - "nincs (ott|itt|rajta) (olyan|ilyen)"
    - "[nekem] (olyan|ilyen) (nincs|nincsen)"
    - "[nem,] (egy sincs|egy se|egy sem)"
    - "[nem,] elfogyott"
    - "nincs [már] egy (se|sem)"
  dots: ["{number:n}", "{oldal:n}", "{dobott:n}"]
  dots n=1: ["egy pötty"]
  dots n=2: ["két pötty"]
  dots n=3: ["három pötty"]
  number: ["{number:n}", "{szamot:n}"]
  number n=0: ["egy sem", "egy sincs", "semennyi"]
  colour: ["{colour}", "{szint:colour}"]
  food: ["{food}", "egy {food}"]
  animal: ["{animal}", "egy {animal}"]
  player: ["{player}"]
  turn:
    - "{player} jön"
    - "most {player} jön"
    - "{player} következik"
    - "(a|az) {player} (jön|következik)"
    - "{player} van soron"
  leave:
    - "{player} kiszáll"
    - "{player} (nem játszik tovább|abbahagyja|elment)"
    - "[a|az] {player} [már] (kiszáll|kiszállt|kilép|nem játszik [tovább|többet]|nem (akar|szeretne) [tovább|többet] játszani|abbahagyja [a játékot]|elmegy|hazamegy|megy aludni|megunta)"
    - "{player-nak} mennie kell"
    - "{player} nélkül (folytatjuk|játszunk [tovább]|megyünk tovább)"
  box-stars: ["{count:n} csillagunk van", "{count:n} csillag van a dobozban"]
