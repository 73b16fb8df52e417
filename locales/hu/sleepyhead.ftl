sleepyhead-title = Álomszuszék
sleepyhead-story = Ásít a tanya, de mi ébren maradunk!
sleepyhead-setup = A kártyák, a csillagok, a hold és a gazda kell hozzá. Keverjetek, és osszatok mindenkinek öt lapot, vagy hatot, ha hárman vagytok. Aki kezd, megkapja a gazdát, és ő vezeti az első kört.
sleepyhead-rules = Legyetek éberek! Aki a leglassabb, csillagot kap, és az nyer, akinek a végén a legkevesebb van. Amikor a kör vezetője azt mondja, csere, mindenki továbbad egy lapot balra. Addig cseréltek, amíg valakinek három egyforma képe nem lesz. Ő leteszi a lapjait, és csendben az orrára teszi az ujját, a többiek pedig utánozzák. Aki utolsónak marad, az az álomszuszék: mondjátok meg, ki az. Ő csillagot kap, ha pedig elfogytak a csillagok, a holdat.
sleepyhead-starter = Ki kelt fel ma a legkorábban?

sleepyhead-ask = { $player } irányít. Ki az álomszuszék?
    .routine = { $player } irányít.
    .brief = { $player } irányít.
    .teach = Ha szól, hogy csere, adjatok egy lapot balra. Akinek három egyformája van, az orrához nyúl. Utánozzátok, és mondjátok meg, ki az utolsó!
    .help = Cseréljetek, amíg valakinek három egyforma képe nem lesz, és az orrára nem teszi az ujját. Aztán mondjátok meg, ki lett az utolsó, például így: { $player } az álomszuszék. Ha senkinek sem volt három egyformája, mondjátok: téves riasztás.

sleepyhead-deal = Mindenki { COUNT($n) } lapot kap.
sleepyhead-star = { $player } kap egy csillagot. Keverjetek.
    .alt1 = Ébresztő, { $player }! Csillagot kapsz. Keverjetek.
    .alt2 = Tiéd a csillag, { $player }. Keverjetek.
    .brief = { $player } csillagot kap.
    .teach = Osszatok, és adjátok tovább a gazdát.
    .why = { $player } nyúlt utolsóként az orrához, ezért jár a csillag.
sleepyhead-last-star = { $player } kapja az utolsó csillagot. Keverjetek.
    .teach = A következő álomszuszék a holdat kapja, és vége a játéknak.
    .why = { sleepyhead-star.why }
sleepyhead-moon = { $player } kapja a holdat, jó éjszakát!
sleepyhead-false-alarm = Téves riasztás. Keverjetek, és osszatok újra.
    .teach = Senki sem kap csillagot.
sleepyhead-too-many = Annyi nem lehet, csak { COUNT($n) } csillag van a dobozban.

sleepyhead-score = { $n ->
        [0] { $player } előtt nincs csillag.
       *[other] { $player } előtt { COUNT($n) } csillag van.
    }
sleepyhead-score-moon = { $n ->
        [0] { $player } előtt csak a hold van.
       *[other] { $player } előtt { COUNT($n) } csillag és a hold van.
    }
sleepyhead-stars-left = { $n ->
        [0] Elfogytak a csillagok.
       *[other] Még { COUNT($n) } csillag van, utána jön a hold.
    }
    .suspense = { $n ->
        [1] Még egy csillag, és jön a hold!
       *[other] { "" }
    }
sleepyhead-who-leads = { $player } vezeti a kört, ő szól, hogy csere.
sleepyhead-still-needed = Három egyforma kép kell. Akkor tedd le a lapjaidat, és tedd az ujjad az orrodra. Akkor is, ha másnál látod!
sleepyhead-how-tie = Ha nem egyértelmű, a kör vezetője dönt. Ő most { $player }.
sleepyhead-how-moon = Ha elfogytak a csillagok, a következő álomszuszék a holdat kapja. Annyit ér, mint egy csillag, és véget ér vele a játék.
sleepyhead-stars-back = { $player } visszatesz { COUNT($n) } csillagot.
sleepyhead-moon-back = { $player } visszateszi a holdat.
