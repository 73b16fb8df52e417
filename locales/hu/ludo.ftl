ludo-title = Ki nevet a végén, gazda
ludo-story = Az éhes állatok már érzik a vacsora illatát.
ludo-setup = Tegyétek ki a táblát, amelyiken négy istálló van. Mindenki választ három egyforma állatot, és beállítja őket az istállójukba. A pöttyös kocka kell hozzá.
ludo-rules = Az nyer, aki elsőként megeteti mindhárom állatát. Az állataitok éhesek, de az etetőig körbe kell menniük. Hármassal kijöhet egy állat az istállóból. Utána annyit lép, amennyit dobsz. Az etetőhöz csak pontos dobással ér oda.
ludo-starter = Ki etetett utoljára állatot?

word-out = új állat
word-onward = tovább az úton
word-front = első
word-middle = középső
word-back = hátsó

ludo-ask-length = Hány lépés van az istálló előtti mezőtől az etetőig?
    .help = Tegyétek az ujjatokat az egyik istálló előtti mezőre. Számoljátok meg a lépéseket körben, az etetőre lépést is. Aztán mondjátok meg a számot.
ludo-ask-spacing = Hány lépés van az egyik istállótól a következőig?
    .help = Induljatok az egyik istálló előtti mezőről. Számoljátok meg a lépéseket a következő istálló előtti mezőig, és mondjátok meg a számot.
ludo-ask-order = Menetirányban kinek az istállója jön a { WORD($animal, "plural") } után?
    .help = Nézzétek meg a következő istállót az út mentén. Mondjátok: ló, tehén, malac vagy bárány.
ludo-ask-kind = Milyen állataid vannak, { $player }?
    .help = Mondd: ló, tehén, malac vagy bárány.
ludo-ask-rival = Ki menjen vissza: { OR($players) }?
    .help = Mondd meg, kinek az állata menjen vissza az istállóba.
ludo-ask-which = { OR($places) }?
    .teach = Válaszd ki, melyik állat lépjen.
    .help = Ha új állatot hoznál ki, mondd: új állat. Ha az úton lépnél, mondd: első, középső vagy hátsó.
ludo-try-again = { $tries ->
        [one] Utolsó dobás, { $player }.
       *[other] Dobj újra, { $player }.
    }
    .brief = Újra.
    .help = Az istállóból csak hármassal lehet kijönni. Dobj újra, és mondd meg, mennyi lett.

ludo-length = { COUNT($n) } lépés az etetőig. Megjegyzem.
ludo-spacing = { $n }. Megjegyzem.
ludo-kind = A { WORD($animal, "plural") }.
ludo-miss = { $n }.
    .teach = Az istállóból csak hármassal lehet kijönni, és háromszor próbálkozhatsz.
    .why = Még nincs állatod az úton. Hármassal hozhatsz ki egyet, és háromszor próbálkozhatsz.
ludo-stays-in = { $n }. Majd legközelebb!
    .alt1 = { $n }. Semmi baj!
    .alt2 = { $n }. De kár!
    .brief = { $n }.
    .teach = Három próba után a következő gyerek jön.
    .why = Csak hármassal lehet kijönni az istállóból, és egyik próbálkozás sem sikerült a háromból.
ludo-out = { $n }! Hozz ki egy állatot!
    .alt1 = { $n }! Kijöhet egy állat!
    .brief = { $n }, kijöhet egy.
    .teach = Az istálló előtti mezőről indul.
    .animal = { $n }! { $player } { WORD($kind, "hers") } kijöhet!
    .animal1 = { $n }! Már jön is a { WORD($kind, "yours") }!
    .small = { $n }! Tegyél egy állatot az istállód elé.
ludo-steps = { $which ->
        [only] { "" }
       *[other] { WORD($which) } állat,
    } { COUNT($n) } lépés.
    .teach = Az óramutató járása szerint haladj, és minden mezőt számolj. Egy mezőn több állat is állhat.
    .small = { $which ->
        [only] { "" }
       *[other] { WORD($which) } állat.
    } Számoljunk: { UPTO($n) }.
ludo-too-far = { $n }, túl sok, nem léphetsz.
    .teach = Az etetőhöz csak pontos dobással ér oda az állatod.
ludo-home = { $n }! Az állatod célba ért!
    .alt1 = { $n }! Az állatod megérkezett, jó étvágyat!
    .brief = { $n }, célba ért!
    .teach = Ott marad az etetőnél. Az nyer, aki elsőként odaviszi mindhármat.
    .animal = { $n }! { $player } { WORD($kind, "hers") } hazaért, { WORD($kind, "sound") }!
    .animal1 = { $n }! { $player } { WORD($kind, "hers") } már { WORD($kind, "food") } eszik, { WORD($kind, "sound") }!
ludo-thrown-out = { $player } állata visszamegy az istállóba.
    .teach = Elölről kezdi a kört.
    .why = Egy másik állat lépett a mezőjére, és kiütéssel játszotok.
    .animal = { $player } { WORD($kind, "hers") } visszamegy az istállóba.

ludo-needs-three = Kijönni csak hármassal lehet.
ludo-barn-empty = Üres az istállód.
ludo-no-such-animal = Úgy tudom, nincs ilyen állat az úton.
ludo-would-overshoot = Ez az állat túlfutna az etetőn.
ludo-choose-first = Előbb válassz egy állatot.
ludo-not-there = Neki nincs itt állata.
ludo-other-kind = Az nem lehet. Csak { OR($animals) } lehet.
ludo-only-three = Az már több lenne három állatnál.

ludo-score = { $n ->
        [0] { $player } egyik állata sincs az etetőnél.
       *[other] { $player } { COUNT($n) } állata van az etetőnél.
    }
    .suspense = { $n ->
        [2] Még egy állat, és { $player } nyer!
       *[other] { "" }
    }
ludo-herd = { $player } állatai közül { $barn ->
        [0] egy sincs
       *[other] { $barn } van
    } az istállóban, és { $home ->
        [0] egy sincs
       *[other] { $home } van
    } az etetőnél. { $out ->
        [0] { "" }
       *[other] Az úton eddig ennyit { $out ->
            [one] lépett
           *[other] léptek
        }: { AND($path) }.
    }
ludo-to-go = Az első állatodnak még { COUNT($n) } lépés kell.
ludo-how-out = Hármassal hozhatsz ki állatot az istállóból. Ha nincs állatod az úton, háromszor dobhatsz.
ludo-how-home = Az etetőhöz csak pontos dobással lehet odaérni. Ha többet dobsz, az állat vár.
ludo-eats = A { WORD($kind, "plural") } { WORD($kind, "food") } kérnek.
ludo-mine-eat = A lovak répát kérnek, a tehenek szénát, a bárányok salátát, a malacok pedig piros almát.
    .animal = A { WORD($kind, "plural") } { WORD($kind, "food") } kérnek, { $player }.
ludo-my-animals = Enyémek a { WORD($animal, "plural") }: állítsd őket az istállójukba.
ludo-rule-throwing-out = { $value ->
        [on] Kiütéssel játszunk. Ha más állatára lépsz, az visszamegy az istállóba.
       *[off] Kiütés nélkül játszunk. Egy mezőn több állat is megfér.
    }

ludo-back-in-barn = Tegyétek vissza { $player } állatát az istállóba.
ludo-steps-back = { $player }, lépj vissza az állatoddal { COUNT($n) } mezőt.
ludo-back-on = Tegyétek vissza { $player } állatát { $n ->
        [0] az istálló előtti mezőre
       *[other] a kezdőmezőtől { COUNT($n) } lépésre
    }.

# The light way
ludo-rule-just-play = { $value ->
        [on] Szóljatok, ha egy állat kijön az istállóból, vagy az etetőhöz ér.
       *[other] Rendben, megszámoljuk a mezőket.
    }
ludo-roll = { $player } jön.
    .alt1 = Most { $player }.
    .alt2 = Te jössz, { $player }.
    .brief = { $player }.
    .teach = Dobj a pöttyös kockával, és mondd meg, mennyi lett.
    .help = Dobj, és mondd: egy, kettő vagy három. Ha kihozol egy állatot, tedd hozzá: kijövök. Ha egy állat az etetőhöz ér, mondd: hazaért.
    .small = { $player }, dobj! Hány pöttyöt látsz?
ludo-walk-or-out = { $n }! Lépj, vagy hozz ki egyet.
    .alt1 = { $n }! Lépj, vagy jöhet új állat.
    .brief = { $n }.
    .breath = { $n }!
    .teach = Ha új állatot hozol ki, mondd: kijövök.
    .small = { $n }! Hozz ki egy új állatot, vagy lépj: { UPTO($n) }.
ludo-came-out = { $player } kihozott egy állatot.
    .brief = Kijött.
    .animal = { $player } { WORD($kind, "hers") } kijött!
    .animal1 = Indulás, kis { WORD($kind) }!
ludo-maybe-home = Talán hazaért az állatod!
    .breath = { "" }
    .teach = Ha az etetőnél van, mondd: hazaért.
ludo-arrived = { $player } állata hazaért!
    .alt1 = { $player } állata beért, jó étvágyat!
    .brief = Hazaért, { $player }!
    .teach = Ott marad az etetőnél. Az nyer, aki elsőként odaviszi mindhármat.
    .animal = { $player } { WORD($kind, "hers") } hazaért, { WORD($kind, "sound") }!
    .animal1 = { $player } { WORD($kind, "hers") } már { WORD($kind, "food") } eszik, { WORD($kind, "sound") }!
ludo-another-out = Ha van még kint állatod, mondd: kint van.
    .breath = { "" }
ludo-not-home = Rendben, még nem ért haza.
ludo-herd-roaming = { $player } állatai közül { $out } van úton, és { $home ->
        [0] egy sincs
       *[other] { $home } van
    } az etetőnél.
ludo-back-on-path = { $player }, tedd vissza az állatodat.
ludo-lesson-exact = { "" }
    .teach = Az etetőhöz csak pontos dobással ér oda az állat. Különben vár.
