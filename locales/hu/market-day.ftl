market-day-title = Egy nap a piacon
market-day-story = Az egész falu várja, hogy bevásároljunk.
market-day-setup = Tegyétek ki a piacos táblát, és rakjátok az ételeket a standok kosaraiba. Mind a négy bevásárlólistát tegyétek mellé, hogy mindenki lássa. A színes kocka kell hozzá.
market-day-rules = Az nyer, aki a legtöbb bevásárlólistát fejezi be. A négy lista közös. Dobj a színes kockával, vegyél el egy ilyen színű ételt a piacról, és tedd egy listára, amelyiken rajta van. Ha elfogyott, nem kapsz semmit. Ha te teszed rá a harmadik ételt, tiéd a lista.
market-day-starter = Ki tud elsőként három dolgot mondani, amit a piacon árulnak?

market-day-ask-list = { $n ->
        [0] Fogjatok egy bevásárlólistát. Mi van rajta?
       *[other] Mi van a következő listán?
    }
    .help = Fogjatok egy listát, amelyiket még nem ismerem. Mondjátok a három ételét, egyszerre vagy egyenként.
market-day-deduced = { $n ->
        [4] Akkor az utolsó
       *[other] Tehát egy másik
    } listán { AND($foods) } van.
market-day-ask-which = Melyik listára teszed: { WORD($a) } vagy { WORD($b) }?
    .brief = { WORD($a) } vagy { WORD($b) }?
    .teach = Két listára is jó, te választasz.
    .help = Két listára is teheted. Az egyiken { WORD($a) } is van, a másikon { WORD($b) }. Mondd: { WORD($a) } vagy { WORD($b) }.

market-day-take = { WORD($colour) }, egy { WORD($food) }!
    .brief = { WORD($food) }.
    .teach = Vedd el a piacról. Olyan listára kerül, amelyiken szerepel.
market-day-put = { $mark ->
       *[apple] Az almás
        [plum] A szilvás
        [egg] A tojásos
        [cheese] A sajtos
        [lettuce] A salátás
        [carrot] A répás
    } listára kerül.
    .teach = Aki a harmadik ételt teszi rá, azé a lista.
market-day-won = { $player } viszi a listát!
    .alt1 = Tiéd a lista, { $player }!
    .teach = Tedd magad elé.
market-day-sold-out = { WORD($colour, "the") } elfogyott.
    .alt1 = Nincs több { WORD($colour) }.
    .teach = Mindenből csak kettő van, ezért most nem kapsz semmit.
market-day-miss = Nincs { WORD($colour) } étel a piacon.
    .alt1 = { WORD($colour) } ételt nem árulnak.
    .brief = { WORD($colour) }, semmi.

market-day-choose-first = Előbb válassz egy listát.
market-day-not-together = Nem ismerek olyan listát, amelyiken { WORD($food) } és { WORD($mark) } is van.
market-day-on-both = { WORD($food, "the") } mindkét listán van. Olyat mondj, ami csak az egyiken.

market-day-score = { $player } { $n ->
        [0] még nem nyert listát
       *[other] { COUNT($n) } listát nyert
    }.
    .suspense = { $n ->
        [2] { $player } már két listát nyert!
       *[other] { "" }
    }
market-day-owned = { $player } listája: { AND($foods) }.
market-day-empty = Üres az a lista, amelyiken { AND($foods) } van.
market-day-lacks = Az egyik listán megvan { AND($foods, "the") }, hiányzik { AND($missing, "the") }.
market-day-stock = A piacon van még { AND($foods) }.
market-day-how-win = Ha te teszed a harmadik ételt a listára, a tiéd lesz. Vigyázz: ha utánad már csak egy hiányzik, a következő gyerek elviheti!

market-day-list-back = { $player }, tedd vissza a listát középre.
market-day-food-back = Tegyétek vissza { WORD($food, "the-acc") } a piacra arról a listáról, amelyiken { WORD($mark) } is van.
market-day-leave-food = { WORD($food, "the") } a piacon marad.

# The light way
market-day-rule-just-play = { $value ->
        [on] Mondjátok a színt, és hogy mit vettetek. Ha megtelik egy lista, mondjátok: tele.
       *[off] Rendben, amint lehet, újra figyelem a listákat.
    }
market-day-took = Egy { WORD($food) }!
market-day-none-left = Nincs több { WORD($colour) }.
    .teach = Mindenből csak kettő van, ezért most nem kapsz semmit.
market-day-only-four = Csak négy lista van. Előbb mondjátok meg, hány van a többieknél.
market-day-purchase-back = Ha elvettél valamit, tedd vissza.
market-day-lesson-third = { "" }
    .teach = Aki a harmadik ételt teszi egy listára, azé a lista.
