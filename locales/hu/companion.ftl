# A guided first game
guide-offer = Megmutassam, hogyan kell játszani?
    .help = Ha igent mondotok, együtt készítjük elő. Ha nemet, rögtön kezdünk.
guide-or-roll = Megmutassam, hogyan kell? Ha nem, csak dobj, { $player }!
    .help = Ha igent mondotok, együtt készítjük elő. Vagy mondjátok a dobást, és számolás nélkül játszunk.
guide-hint = Ha elakadtok, mondjátok: mutasd meg a játékot.
guide-step = { $phrase }
guide-first-done = Utána mondjátok: kész.
    .help = Ha azt mondjátok, kész, jön a következő lépés. Ha rögtön játszanátok, mondjátok: ugorjuk át.
guide-done = Kész?
    .help = Ha azt mondjátok, kész, jön a következő lépés. Ha rögtön játszanátok, mondjátok: ugorjuk át.
guide-ready = A többit játék közben mondom el. Kezdhetjük?
    .help = Mondjátok: kész, és kezdünk. Ha túl sokat magyarázok, mondjátok: ne magyarázz.
guide-waits = Csak nyugodtan, megvárlak titeket.

# What a parent would notice
hello-again = De jó, hogy újra itt vagytok!
last-time-won = Legutóbb ezt játszottuk: { $phrase }. { AND($players) } nyert.
last-time-together = Legutóbb ezt játszottuk: { $phrase }. Együtt nyertetek.
last-time-played = Legutóbb ezt játszottuk: { $phrase }.
chin-up = Fel a fejjel, { $player }!
    .alt1 = Ne add fel, { $player }!
    .alt2 = Majd legközelebb, { $player }!
    .brief = { "" }
comeback = Most { $player } vezet!
    .alt1 = Micsoda fordulat!
    .brief = { "" }
won-together = Együtt sikerült!
    .alt1 = Hurrá, mindannyian nyertetek!
lost-together = Most együtt veszítettetek. Jó csapat voltatok.
    .alt1 = Most nem sikerült, de összetartottatok.
    .brief = Együtt veszítettetek.
first-win = Hurrá, { $player } most nyert először!
well-tried = { $count ->
        [one] Szépen játszottál
       *[other] Szépen játszottatok
    }, { AND($players) }!
    .alt1 = { $count ->
        [one] Te is ügyes voltál
       *[other] Ti is ügyesek voltatok
    }, { AND($players) }!
rematch = Játsszunk újra, és { $player } kezdjen?
    .brief = { "" }
    .help = Mondjátok: játsszunk újra, vagy: új játék. Ha az utolsó lépés rossz volt, mondjátok: vissza.
no-rematch = Rendben. Köszönöm a játékot!
play-instead = Kezdjük ezzel: { $phrase }?
    .help = Mondd, hogy igen, vagy mondd egy játék nevét.

# The end of the evening
timer-set = Rendben, még { COUNT($n) } perc.
timer-runs = Még { COUNT($n) } percünk van.
timer-off = Rendben, kikapcsoltam az órát.
no-timer = Most nem mérem az időt.
nearly-time = Mindjárt lejár az időnk.
time-is-up = Lejárt az időnk.
last-round = Utolsó kör!
round-is-over = Ez volt az utolsó kör.
leading = { AND($players) } vezet.
anything-to-add = Van még valami, { $player }?
all-level = Döntetlenre álltok.
keep-for-tomorrow = Eltegyem a játékot holnapra?
    .help = Ha igent mondotok, máskor folytatjuk. Ha nemet, most véget ér. Vagy mondjátok: folytassuk.
game-is-kept = A játékunkat megjegyzem.
good-night = Jó éjszakát!
    .alt1 = Jó éjszakát, szép álmokat!
asleep = Ha szükségetek van rám, mondjátok: szia Pötyi.
    .help = Mondjátok: szia Pötyi. Vagy nyomjátok meg a gombomat.
