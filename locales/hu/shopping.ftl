shopping-title = Bevásárlás
shopping-story = Üres a kamra, irány a piac!
shopping-setup = Tegyétek ki a piacos táblát, és rakjátok az ételeket a standok kosaraiba. Mindenki kap egy bevásárlólistát. A színes kocka kell hozzá.
shopping-rules = Az nyer, aki elsőként vesz meg mindent a listájáról. A listádon három étel van, ezeket kell megvenned. Dobj a színes kockával. Ha az ilyen színű étel még hiányzik, vedd el a piacról, és tedd a listádra. Utána a következő gyerek dob.
shopping-starter = Ki járt utoljára a piacon?

shopping-ask-list = Mi van a listádon, { $player }?
    .teach = Mondd a három ételt.
    .help = Mondd a bevásárlólistád három ételét, egyszerre vagy egyenként.
shopping-list = { $player } listája: { AND($foods) }.

shopping-take = { WORD($colour) }! Vegyél el egy { WORD($food, "acc") }.
    .alt1 = { WORD($colour) }! Kapsz egy { WORD($food, "acc") }.
    .alt2 = { WORD($colour) }, hurrá! Tiéd { WORD($food, "the") }.
    .brief = { WORD($colour) }, { WORD($food) }.
    .teach = Tedd a bevásárlólistádra.
shopping-done = { WORD($colour) }! Vegyél el egy { WORD($food, "acc") }. Megtelt a listád!
shopping-already = { WORD($colour) }. { WORD($food, "the") } már megvan.
    .brief = { WORD($colour) }, már megvan.
    .teach = Mindenből csak egy kell.
shopping-miss = { WORD($colour) } étel nincs a listádon.
    .alt1 = { WORD($colour) }. Most nem kapsz semmit.
    .alt2 = { WORD($colour) } most nem kell.
    .brief = { WORD($colour) }, semmi.
    .teach = Csak azt veheted meg, ami a saját listádon van.

shopping-not-listed = Úgy tudom, { $player } listáján { AND($foods) } van. Ha nem így van, mondjátok: { $player } listája más.
shopping-which = Mondjátok meg, melyiket, például így: { $player } megvette { WORD($food, "the-acc") }.
shopping-which-not = Mondjátok meg, mi hiányzik, például így: { $player } nem vette meg { WORD($food, "the-acc") }.

shopping-basket = { $player } { $n ->
        [0] még nem vett semmit
       *[other] megvette { AND($foods, "the-acc") }
    }.
shopping-needs = { $player } listájáról még hiányzik { AND($foods, "the") }.
shopping-lucky = { OR($colours, "acc") } kell dobni.
shopping-put-back = { $player }, tedd vissza { AND($foods, "the-acc") } a piacra.

# The light way
shopping-rule-just-play = { $value ->
        [on] Mondjátok a színt, és hogy mit vettetek. Akinek minden megvan, mondja: tele.
       *[off] Rendben, nézzük meg a listákat.
    }
shopping-maybe = { WORD($colour) }, ez { WORD($food, "the") }.
    .brief = { WORD($food) }.
    .breath = { "" }
    .teach = Vedd el, ha rajta van a listádon.
shopping-took = { $player } vett egy { WORD($food, "acc") }!
    .alt1 = Tiéd { WORD($food, "the") }, { $player }!
    .teach = Tedd a bevásárlólistádra.
shopping-took-one = { $player } már { COUNT($n) } dolgot vett!
shopping-has-already = { $player } már megvette { WORD($food, "the-acc") }.
shopping-full = { $player } listája megtelt!
shopping-heard-of = Úgy tudom, { $player } { $n ->
        [0] még nem vett semmit
       *[other] { COUNT($n) } dolgot vett
    }.
    .suspense = { $n ->
        [2] { $player } listájáról már csak egy hiányzik!
       *[other] { "" }
    }
