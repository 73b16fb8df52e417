# A child joins, comes back, or is promised the next game.

joined = Szia, { $player }! Gyere, játssz velünk!
came-back = De jó, hogy visszajöttél, { $player }!
already-playing = { $player } már játszik.
who-joins = Ki szeretne beszállni? Mondd a nevét.
    .help = Mondj egy keresztnevet. Ha nem ismerem a neved, lehetsz állat is, például tehén.
table-is-full = Minden hely foglalt.
too-late-to-join = Ebbe a játékba most már nem lehet beszállni.
promised = { $player }, a következő játékban te is benne leszel. Megígérem!
promise-kept = Most { AND($players) } is játszik, ahogy megígértem.
promise-undone = Akkor { $player } mégsem száll be a következő játékba.
who-sits-out = Ebben a játékban csak { COUNT($n) } hely van. Ki pihen most?
    .help = Mondjatok egy nevet. Vagy mondjátok: új játék, és keresünk olyat, amibe mindenki belefér.
unjoined = { $player } mégsem játszik.

ludo-join = Tegyél három állatot egy üres istállóba.
race-join = Állítsd az állatodat a házra.
shopping-join = Válassz egy bevásárlólistát.
muh-muh-join = Húzz { COUNT($n) } lapot a pakliból.
farm-back-next-round = Várjátok meg a következő kör kártyáit, és akkor szóljatok újra.
