# The Farm board, for the busy farmer and the race.

track-ask-length = Hány lépés egy teljes kör a háztól a házig?
    .help = Tegyétek az ujjatokat a házra. Számoljatok meg minden lépést a tanya körül, a nagy mezőket és a házra lépést is. Aztán mondjátok meg a számot.
track-ask-flower = Van { WORD($colour) } virág { $space ->
        [0] a háznál
       *[other] a következő mezőn
    }?
    .brief = Van { WORD($colour) } virág?
    .teach = Jól nézzétek meg, némelyik virág elbújt.
    .help = Nézzétek meg a gazda előtti mezőt. Ha nő rajta { WORD($colour) } virág, mondjátok: igen. Ha nem nő, mondjátok: nem.

track-length = { COUNT($n) } lépés egy kör. Megjegyzem.
track-colour = { WORD($colour) }!
track-flower = Rendben, { $n ->
        [0] a háznál
       *[other] a háztól { COUNT($n) } lépésre
    } van { WORD($colour) } virág.
track-no-flower = Rendben, { $n ->
        [0] a háznál
       *[other] a háztól { COUNT($n) } lépésre
    } nincs { WORD($colour) } virág.
track-look-closely = { $n ->
        [0] A háznál
       *[other] A háztól { COUNT($n) } lépésre
    } egy virágot sem ismerek, pedig biztosan van ott. Ha a gazda előtte áll, szóljatok, például így: van piros virág.

track-look-first = Előbb nézzétek meg, van-e ilyen virág.
track-no-bare-space = Minden mezőn nő virág. Előbb mondjátok meg, milyen, például így: van piros virág.

track-needs = { $count ->
        [0] A következő mező virágait még nem ismerem. Nézzétek meg!
       *[other] A gazda akkor léphet, ha { OR($colours, "acc") } dobsz.
    }
track-to-go = { $n ->
        [0] A gazda hazaért.
       *[other] Még { COUNT($n) } lépés a házig.
    }
track-farmer-stands = A gazda { $n ->
        [0] a háznál
       *[other] a háztól { COUNT($n) } lépésre
    } áll.
track-farmer-back = Tegyétek vissza a gazdát { COUNT($n) } mezővel.

# The light way
track-roll = { $player } jön.
    .alt1 = Most { $player }.
    .alt2 = Te jössz, { $player }.
    .brief = { $player }.
    .teach = Dobj, és keress ilyen színű virágot a következő mezőn.
    .help = Dobj, és keress ilyen színű virágot a következő mezőn. Aztán mondd: piros, jó. Vagy: piros, nem jó. A háznál mondd: hazaért.
    .small = { $player }, dobj! Milyen szín lett?
track-ask-fits = Van { WORD($colour) } virág, { $player }?
    .brief = Van ilyen?
    .help = Nézd meg a gazda előtti mezőt. Ha nő rajta { WORD($colour) } virág, mondd: van. Ha nem nő, mondd: nincs.
track-roll-anew = Semmi baj. Dobj újra.
track-colour-plain = Talált!
track-misremembered = Akkor rosszul emlékeztem erre a virágra.
track-not-home = Ó, még nem ért haza. Megyünk tovább!
track-lost = A lépéseket már nem tudom követni. Nézzétek meg a táblán.
track-ask-fits-first = Van { WORD($colour) } virág? Legközelebb mondd egyszerre: { WORD($colour) }, jó.
    .brief = { track-ask-fits.brief }
    .help = { track-ask-fits.help }
