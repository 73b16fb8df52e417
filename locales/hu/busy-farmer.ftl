busy-farmer-title = A szorgos gazda
busy-farmer-story = Haza kell érnie holdkelte előtt.
busy-farmer-setup = Tegyétek ki a tanyás táblát, és állítsátok a gazdát a házára. Kell a színes kocka, a csillagok, a hold és a három korong.
busy-farmer-rules = Együtt segítetek a gazdának, hogy estig körbeérjen a tanyán. Sorban dobtok a színes kockával. Ha a következő mezőn nő ilyen virág, a gazda lép egyet. Ha nem, felkerül egy csillag az égre. Az utolsó csillag után a hold jön. Ha a gazda a hold előtt hazaér, mindannyian nyertek.
busy-farmer-starter = Ki szedett utoljára gyümölcsöt?

busy-farmer-ask-large = Hány lépés van a háztól { $which ->
        [1] az első
        [2] a második
       *[3] a harmadik
    } nagy mezőig?
    .help = A nagy mezők a sarkokban vannak. Induljatok a háztól, számoljátok meg a lépéseket az óramutató járása szerint, és mondjátok meg a számot.
busy-farmer-large = A háztól { COUNT($n) } lépésre nagy mező van. Megjegyzem.

busy-farmer-step = { WORD($colour) }! A gazda lép egyet.
    .alt1 = { WORD($colour) }, talált! Egy lépés előre.
    .alt2 = { WORD($colour) }, hurrá! Léphet a gazda.
    .brief = { WORD($colour) }, lépés.
    .teach = Tedd a következő mezőre, az óramutató járása szerint.
busy-farmer-disc = { WORD($colour) }! Léphet a gazda. Tedd le a korongot.
    .brief = { WORD($colour) }, lépés, korong.
    .teach = Ez a munka kész. A hozzá illő korong a gazda mögötti nagy mezőre kerül.
busy-farmer-home = A gazda hazaért, és minden munka kész!
busy-farmer-star = Nincs { WORD($colour) }. Tegyél fel egy csillagot.
    .alt1 = { WORD($colour) } nincs. Felkerül egy csillag.
    .alt2 = Nincs { WORD($colour) }. Jön egy csillag.
    .brief = { WORD($colour) }, csillag.
    .teach = A gazda pihen, a csillag pedig az égre kerül, a tábla közepére.
    .why = A következő mezőn nem volt olyan színű virág. Ezért a gazda marad, és felkerül egy csillag.
busy-farmer-last-star = Nincs { WORD($colour) }. Tedd fel az utolsó csillagot!
    .brief = { WORD($colour) }, utolsó csillag.
    .teach = Még egy rossz dobás, és felkel a hold.
    .why = { busy-farmer-star.why }
busy-farmer-moon = Nincs { WORD($colour) } virág. Felkel a hold, és a gazda még nem ért haza.
busy-farmer-count-first = Előbb számoljátok meg a lépéseket.

busy-farmer-walked = { $n ->
        [0] A gazda még nem indult el.
       *[other] A gazda { COUNT($n) } lépést tett meg.
    } Az egész kör { COUNT($length) } lépés.
    .suspense = { $left ->
        [3] Már látja a házát!
        [1] Már csak egy lépés!
       *[other] { "" }
    }
busy-farmer-sky = { $n ->
        [0] Még nincs csillag
       *[other] { COUNT($n) } csillag van
    } az égen. { $left ->
        [0] Utánuk már csak a hold jön.
       *[other] Még { $left } maradt.
    }
    .suspense = { $left ->
        [3] Már sötétedik!
        [1] Még egy csillag, és jön a hold!
       *[other] { "" }
    }
busy-farmer-how-moon = Ha nem jó a szín, felkerül egy csillag az égre. Ha már nincs több csillag, felkel a hold, és vége a játéknak.
busy-farmer-how-large = A nagy mezőre is csak jó színnel lehet lépni. Amikor a gazda továbbmegy róla, kész a munka, és ráteszitek a korongot.

busy-farmer-moon-back = Vegyétek le a holdat az égről.
busy-farmer-stars-back = Vegyetek le { COUNT($n) } csillagot az égről.
busy-farmer-stars-again = Tegyetek vissza { COUNT($n) } csillagot az égre.
busy-farmer-discs-back = Vegyétek le az utolsó { $n ->
        [one] korongot
       *[other] { COUNT($n) } korongot
    }.

# The light way
busy-farmer-rule-just-play = { $value ->
        [on] Ha van virág, mondjátok: piros, jó. Ha nincs: piros, nem. A háznál: hazaért.
       *[off] Rendben, megszámoljuk a mezőket.
    }
busy-farmer-step-plain = A gazda lép egyet.
    .alt1 = Hurrá! Léphet a gazda.
    .brief = Lépés.
    .teach = Tedd a következő mezőre, az óramutató járása szerint.
busy-farmer-disc-plain = Léphet a gazda. Tedd le a korongot.
    .teach = Ez a munka kész. A hozzá illő korong a gazda mögötti nagy mezőre kerül.
busy-farmer-star-plain = Tegyél fel egy csillagot.
    .alt1 = De kár. Jön egy csillag.
    .brief = Csillag.
    .teach = A gazda pihen, a csillag pedig az égre kerül, a tábla közepére.
    .why = { busy-farmer-star.why }
busy-farmer-last-star-plain = Tedd fel az utolsó csillagot!
    .teach = Még egy rossz dobás, és felkel a hold.
    .why = { busy-farmer-star.why }
busy-farmer-moon-plain = Felkel a hold, és a gazda még nem ért haza.
busy-farmer-sky-unsure = { $n ->
        [0] Egy csillagról sem tudok, de lehet, hogy van már.
       *[other] { COUNT($n) } csillagról tudok, de lehet több is.
    } Szóljatok, ha felkelt a hold.
busy-farmer-really-night = Tényleg feljött már a hold?
busy-farmer-lesson-discs = { "" }
    .teach = Ha a gazda lelép egy nagy mezőről, tegyétek rá a korongot.
