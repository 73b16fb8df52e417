pig-title = Malacjáték
pig-setup = Csak egy hatoldalú dobókocka kell hozzá. A pontokat én számolom.
pig-rules = Gyűjts pontokat, de ha egyest dobsz, elvesznek a kör pontjai. Dobj, ahányszor csak mersz, én pedig összeadom a pöttyöket. Ha megállsz, a pontok a tieid. Az nyer, aki először ér célba.
pig-starter = Ki látott legutóbb malacot?

pig-ask-roll = { $player } jön.
    .alt1 = Most { $player } dob.
    .help = Dobj a kockával, és mondd meg, mennyit dobtál.
pig-ask-on = Dobj még, vagy állj meg.
    .teach = Ha egyest dobsz, elvesznek a kör pontjai.
    .brief = { "" }
    .help = Dobj újra, és mondd meg a számot. Vagy mondd, hogy megállok, és megtartod a pontjaidat.

pig-rolled = { $n }! Összesen { $total }.
pig-lost = Egyes! Most nem jár pont.
pig-roll-first = Előbb dobnod kell.
pig-score = { $player } pontszáma { $n }.
pig-kept = { pig-score }
pig-score-mine = Az én pontszámom { $n }.
pig-kept-mine = Itt megállok! { pig-score-mine }
pig-rule-goal = A cél { COUNT($value) } pont.
pig-rule-goal-for = { $player } célja { COUNT($value) } pont.
about-pig-a-one = Egyessel csak az ebben a körben gyűjtött pontok vesznek el. A többi megmarad.
