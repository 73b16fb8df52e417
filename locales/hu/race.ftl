race-title = Versenyfutás
race-story = Az állatok azon vitáznak, ki a leggyorsabb.
race-setup = Tegyétek ki a tanyás táblát. Mindenki más állatot választ, és a házra állítja. Állítsátok oda a gazdát is, és vegyétek elő a színes kockát.
race-rules = Az nyer, akinek az állata elsőként ér körbe a tanyán. A gazda előreszalad, az állatod pedig vár. Dobj a színes kockával. Ha a következő mezőn nő ilyen virág, a gazda lép egyet. Utána dobhatsz még, vagy azt mondod: megállok, és az állatod odamegy hozzá. De ha rosszat dobsz, az állatod ott marad, ahol volt.
race-starter = Ki látott utoljára nyuszit vagy sünit?

race-roll = { $player } jön.
    .alt1 = Most { $player }.
    .alt2 = Te jössz, { $player }.
    .brief = { $player }.
    .teach = Állítsd a gazdát az állatod mellé, dobj, és mondd meg a színt.
    .help = Állítsd a gazdát az állatod mellé. Dobj a színes kockával, aztán mondd meg, milyen szín lett. Ha nem veszek észre egy virágot, mondd: mégis van virág.
race-ask-on = Dobsz még, vagy megállsz?
    .teach = Mondd a következő színt, vagy mondd: megállok, és megmaradnak a lépéseid.
    .help = Dobj újra, és mondd a színt, vagy mondd: megállok. Ha megállsz, az állatod odamegy a gazdához. Ha rosszat dobsz, a helyén marad.

race-step = { WORD($colour) }! Léphet a gazda.
    .alt1 = { WORD($colour) }, talált! Lép a gazda.
    .alt2 = { WORD($colour) }, hurrá! Mehet a gazda.
    .brief = { WORD($colour) }, lépés.
    .breath = { WORD($colour) }!
    .teach = Csak a gazda lép egyet. Az állatod még vár.
race-home = { WORD($colour) }! Az állatod befut a házhoz!
    .animal = { WORD($colour) }! { $player } { WORD($kind, "hers") } visszaért a házhoz, { WORD($kind, "sound") }!
race-miss = Nincs { WORD($colour) } virág.
    .alt1 = De kár, nincs { WORD($colour) }.
    .alt2 = Nincs { WORD($colour) }. Majd legközelebb!
    .brief = Nincs { WORD($colour) }.
    .teach = Most a következő gyerek jön. Add tovább a gazdát.
race-lost = Nincs { WORD($colour) }! Az állatod a helyén marad.
    .alt1 = { WORD($colour) }, jaj! Az állatod nem léphet.
    .brief = Nincs { WORD($colour) }, maradsz.
    .teach = Csak akkor mehet a gazda után, ha időben megállsz.
    .turn = A következő mezőn nem volt ilyen színű virág. Ezzel vége a körnek, és a lépései elvesznek.
race-banked = Az állatod { COUNT($n) } mezőt lép előre.
    .alt1 = Lépj az állatoddal { COUNT($n) } mezőt!
    .brief = { COUNT($n) } lépés.
    .teach = Állítsd a gazda mellé, aztán add tovább a gazdát.
    .small = Lépj az állatoddal. Számoljunk: { UPTO($n) }.
race-goes-on = Akkor még { $player } jön.
race-roll-on = Akkor dobj, { $player }! Milyen szín lett?
    .help = { race-ask-on.help }

race-roll-first = Előbb dobnod kell, csak utána állhatsz meg.
race-farmer-behind = A gazda nem állhat { $player } állata mögött, az már { COUNT($n) } lépésnél tart.

race-stands = { $player } állata { $n ->
        [0] a háznál
       *[other] a háztól { COUNT($n) } lépésre
    } áll.
race-score = { $player } { $n ->
        [0] még nem indult el
       *[other] { COUNT($n) } lépésnél tart
    }.
race-how-stop = Minden jó dobás után megállhatsz, és az állatod odamegy a gazdához. Ha előbb rosszat dobsz, a helyén marad.
race-how-large = A versenyben a nagy mező is olyan, mint a többi. Jó színű virág kell hozzá.

# The light way
race-rule-just-play = { $value ->
        [on] Ha van virág, mondjátok: piros, jó. Ha nincs: piros, nem. A háznál: hazaértem.
       *[off] Rendben, megszámoljuk a mezőket.
    }
race-step-plain = A gazda lép egyet.
    .alt1 = Hurrá! Léphet a gazda.
    .brief = Lépés.
    .breath = { "" }
    .teach = Csak a gazda lép egyet. Az állatod még vár.
race-home-plain = Az állat visszaért a házhoz!
    .animal = { $player } { WORD($kind, "hers") } visszaért a házhoz, { WORD($kind, "sound") }!
race-miss-plain = De kár.
    .alt1 = Majd legközelebb!
    .teach = Most a következő gyerek jön. Add tovább a gazdát.
race-lost-plain = Jaj! Az állatod a helyén marad.
    .brief = Maradsz.
    .teach = Csak akkor mehet a gazda után, ha időben megállsz.
    .turn = { race-lost.turn }
race-caught-up = Az állatod odamegy a gazdához.
    .teach = Állítsd a gazda mellé, aztán add tovább a gazdát.
    .animal = a { WORD($kind, "yours") } odamegy a gazdához.
race-ask-missed = Rossz színt dobtál?
    .help = Ha nem volt olyan virág, mondd: igen. Ha megtartanád a lépéseidet, mondd: megállok.
race-ask-fits = Van { WORD($colour) } virág? Ha van, megállhatsz.
    .brief = Van ilyen? Akkor megállhatsz.
    .help = Ha a következő mezőn nem nő { WORD($colour) } virág, mondd: nincs. Ha nő, mondd: van, és dobj tovább, vagy mondd: megállok.
race-lesson-turn = { "" }
    .teach = Amikor sorra kerülsz, állítsd a gazdát az állatod mellé.
