# The farm friend: its animals, its comfort and what it remembers.

here-i-am = Itt vagyok!
we-wait = Menj csak, megvárunk.
name-first = Előbb mondd meg a neved.

# Animals, and help for the smallest
has-animals = { $player } a { WORD($animal, "with") } játszik.
has-animals-mine = Én a { WORD($animal, "with") } játszom.
whose-animals = Ki játszik a { WORD($animal, "with") }?
    .help = Mondjatok egy nevet.
smallest-set = { $value ->
        [on] Segítek neked, { $player }, és együtt számolunk.
       *[other] Most már egyedül is megy, { $player }!
    }
so-big = Már { COUNT($n) } éves vagy, { $player }!

# Suspense and comfort
neck-and-neck = Szoros a verseny!
far-behind = Még nincs vége, { $player }.
you-led = Szépen játszottál, { $player }, egy ideig te vezettél!

# Second place
may-play-on = Ügyesek voltatok, { AND($players) }, még játszhattok a második helyért.
playing-on = { AND($players) } nyert, most pedig a { $place ->
        [2] második
        [3] harmadik
       *[other] következő
    } helyért játszunk.
playing-on-mine = Most a { $place ->
        [2] második
        [3] harmadik
       *[other] következő
    } helyért megy a játék.
placed = { AND($players) } lett a { $place ->
        [2] második
        [3] harmadik
       *[other] következő
    }!
placed-mine = Én is célba értem!
nobody-is-first-yet = Még senki sem nyert. Utána játszhattok a második helyért.
nothing-left-to-play = Ebben a játékban már nincs mit játszani. Kérdezzétek meg, mi az állás!

# The family's record
games-with-me = Ezeket tudom veled játszani: { $phrase }.
no-record = Más játékot még nem játszottunk végig.
no-winner-yet = Eddig még senki sem nyert.
most-wins = { AND($players) } { $count ->
        [one] nyert
       *[other] nyertek
    } a legtöbbször, { COUNT($n) } alkalommal.
wins-of = { $player } { $n ->
        [0] még nem nyert
       *[other] { COUNT($n) } játékot nyert
    }.
team-wins = { $n ->
        [0] A holdat még nem győztük le. A szorgos gazdával megpróbálhatjuk!
       *[other] Már { COUNT($n) } alkalommal győztük le együtt a holdat.
    }

# Moves, retold. `did-<kind>` has the move's slots, and `other` is who made it.
taken-back = Ezt visszavonom.
did-dots = { $player } { did-dots.die } dobott.
    .die = { $n ->
        [1] egyest
        [2] kettest
        [3] hármast
        [4] négyest
        [5] ötöst
        [6] hatost
       *[other] { $n }
    }
did-dots-mine = Én { did-dots.die } dobtam.
did-colour = { $player } { WORD($colour, "acc") } dobott.
did-colour-mine = Az én színem { WORD($colour) } lett.
did-muh-muh-colour = { $player } { WORD($colour, "acc") } kért.
did-false-alarm = Téves riasztás volt.
did-ludo-came-out = { $player } kihozott egy állatot.
did-ludo-arrived = { $player } egyik állata hazaért.
did-race-stop = { $player } megállt.
did-race-stop-mine = Én megálltam.
did-food = { $player } elvette { WORD($food, "the-acc") }.
did-food-mine = Elvettem { WORD($food, "the-acc") }.
did-market-bought = { $player } { WORD($colour, "acc") } dobott, és elvette { WORD($food, "the-acc") }.
did-market-bought-mine = Én { WORD($colour, "acc") } dobtam, és elvettem { WORD($food, "the-acc") }.
did-pair = { $player } talált egy párt.
did-pair-mine = Találtam egy párt.
did-no-pair = { $player } nem talált párt.
did-no-pair-mine = Nem találtam párt.
did-card = { $player } { WORD($colour) } { WORD($picture, "acc") } tett le.
did-draw = { $player } húzott egy lapot.
did-ask = { $other } { WORD($picture, "acc") } kért.
did-lay = { $player } letette { WORD($picture, "the") } kvartettet.
did-sleepyhead = { $player } volt az álomszuszék.
did-farm-task = { $player } feladata { WORD($task) } lett.
did-farm-task-mine = Az én feladatom { WORD($task) } lett.
did-farm-shown = { $count ->
        [0] A többiek
       *[other] { AND($players) }
    } feladata { WORD($task) } lett.
did-ludo-came-out-mine = Kihoztam egy állatot.
did-ludo-arrived-mine = Az egyik állatom hazaért.
did-ludo-out = { did-ludo-came-out }
did-ludo-out-mine = { did-ludo-came-out-mine }
did-market-full = { $player } listája megtelt.
did-market-full-mine = Megtelt a listám.
did-rows-shows = A kártyán egy { WORD($animal) } volt.
did-pasture-animal = A mezőn egy { WORD($animal) } volt.
did-race-step = Jó volt a szín.
did-race-lost = Nem volt jó a szín.
did-race-miss = { did-race-lost }
did-busy-farmer-step = { did-race-step }
did-busy-farmer-star = { did-race-lost }
did-busy-farmer-moon = { did-race-lost }
did-pasture-found = Meglett az állat.
did-pasture-miss = Nem lett meg az állat.
did-pasture-not-found = { did-pasture-miss }
did-quartet-given = { $player } adott egyet.
did-quartet-none = { $player } nem tudott adni.
