sleepyhead-title = Álomszuszék
sleepyhead-setup = A kártyák, a csillagok, a hold és a gazda kell hozzá. Keverjetek, és osszatok mindenkinek öt lapot, vagy hatot, ha hárman vagytok. Aki kezd, megkapja a gazdát, és ő vezeti az első kört.
sleepyhead-rules = Amikor a játékvezető azt mondja, csere, mindenki továbbad egy lapot balra. Addig cseréltek, amíg valakinek három egyforma képe nem lesz. Ő leteszi a lapjait, és csendben az orrára teszi az ujját, a többiek pedig utánozzák. Aki utolsónak marad, az az álomszuszék: mondjátok meg, ki az. Ő csillagot kap, ha pedig elfogytak a csillagok, a holdat. Az nyer, aki a legkevesebbet kapta.
sleepyhead-starter = Ki kelt fel ma a legkorábban?

sleepyhead-ask = { $player } vezet. Ki az álomszuszék?
    .brief = { $player } vezet.
    .teach = A játékvezető szól, hogy csere, és mindenki továbbad egy lapot balra. Három egyforma képnél ujjat az orra! Mondjátok meg, ki lett az utolsó.
    .help = Cseréljetek, amíg valakinek három egyforma képe nem lesz, és az orrára nem teszi az ujját. Aztán mondjátok meg, ki lett az utolsó, például így: { $player } az álomszuszék. Ha senkinek sem volt három egyformája, mondjátok: téves riasztás.

sleepyhead-deal = Mindenki { COUNT($n) } lapot kap.
sleepyhead-star = { $player } kap egy csillagot.
    .alt1 = Ébresztő, { $player }! Egy csillag!
    .alt2 = Tiéd a csillag, { $player }.
    .brief = { $player } csillagot kap.
    .teach = Keverjetek, osszatok újra, és adjátok tovább a gazdát.
sleepyhead-last-star = { $player } kapja az utolsó csillagot.
    .teach = A következő álomszuszék a holdat kapja, és vége a játéknak.
sleepyhead-moon = { $player } kapja a holdat. Jó éjszakát!
sleepyhead-false-alarm = Téves riasztás! Osszatok újra.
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
sleepyhead-who-leads = { $player } a játékvezető, ő szól, hogy csere.
sleepyhead-still-needed = Három egyforma kép kell. Akkor tedd le a lapjaidat, és tedd az ujjad az orrodra. Akkor is, ha másnál látod!
sleepyhead-how-tie = Ha nem egyértelmű, a játékvezető dönt. Ő most { $player }.
sleepyhead-how-moon = Ha elfogytak a csillagok, a következő álomszuszék a holdat kapja. Annyit ér, mint egy csillag, és véget ér vele a játék.
sleepyhead-stars-back = { $player } visszatesz { COUNT($n) } csillagot.
sleepyhead-moon-back = { $player } visszateszi a holdat.
