pasture-title = Irány a legelő
pasture-story = A huncut állatok elbújtak a gazda elől.
pasture-setup = Tegyétek ki a legelős táblát. Azt a tizenhat kártyát, amelyiknek rét van a hátán, rakjátok lefordítva a legelőre. Állítsátok a gazdát az út bármelyik mezőjére. Kell még a pöttyös kocka.
pasture-rules = Az nyer, aki a legtöbb állatot találja meg. Az állatok elbújtak a legelőn. Dobj, és lépj annyit a gazdával. A mezőjén egy állat van, azt keresed: fordíts fel egy kártyát. Ha az van rajta, a tiéd. Ha nem, fordítsd vissza. A sarkon titokban megnézhetsz egy kártyát.
pasture-starter = Ki tudja a leggyorsabban háromszor kimondani, hogy zöld fű?

word-corner = sarok
    .the = a sarok
    .acc = sarkot
    .the-acc = a sarkot
word-other-animal = másik állat
    .the = ez az állat
    .acc = másik állatot
    .the-acc = ezt az állatot

pasture-ask-length = Hány mezőből áll az út a legelő körül?
    .help = Számoljátok meg az út minden mezőjét, a sarkokat is. Aztán mondjátok meg a számot.
pasture-ask-start = Válasszatok a gazdának egy állatos mezőt. Melyik állat van rajta?
    .help = Ettől a mezőtől számolom az utat, és minden játék itt kezdődik. Válasszatok egy állatot, amelyiket könnyű megtalálni, és mondjátok meg a nevét.
pasture-ask-space = Min áll a gazda?
    .teach = Mondd meg az állat nevét, vagy mondd: sarok.
    .help = Mondd meg, melyik állaton áll a gazda. Ha nincs ott állat, mondd: sarok. Ha nem ismerem az állatot, mondd: másik állat.
pasture-ask-card = Keresd { WORD($animal, "the-acc") }! Megvan?
    .brief = { WORD($animal, "the") }?
    .teach = Fordíts fel egy kártyát, aztán mondd: igen vagy nem.
    .help = Fordíts fel egy kártyát a legelőn. Ha { WORD($animal, "the") } van rajta, mondd: igen. Ha más, mondd: nem.
    .small = Fordíts fel egy kártyát. { WORD($animal, "the") } van rajta?
pasture-ask-card-further = Lépj tovább { WORD($animal, "the") } mezőjére! Megvan a kártyája?
    .brief = Tovább, { WORD($animal, "the") }?
    .teach = A megtalált állatoknál a gazda nem áll meg. Fordíts fel egy kártyát, aztán mondd: igen vagy nem.
    .help = Vidd tovább a gazdát { WORD($animal, "the") } mezőjére, és fordíts fel egy kártyát. Ha ez az állat van rajta, mondd: igen. Ha más, mondd: nem.

pasture-length = { COUNT($n) } mező. Megjegyzem.
pasture-begin = Állítsátok a gazdát { WORD($animal, "the") } mezőjére.
pasture-picture = Egy { WORD($animal) }.
pasture-steps = { COUNT($n) } lépés.
    .brief = { $n }.
    .teach = Lépj a gazdával az óramutató járása szerint.
    .small = Lépj a gazdával. Számoljunk: { UPTO($n) }.
pasture-further = Lépj még { COUNT($n) } mezőt.
    .teach = A megtalált állatoknál a gazda nem áll meg.
pasture-corner = Sarok! Titokban nézz meg egy kártyát.
    .brief = Sarok, leshetsz.
    .teach = Ne áruld el senkinek, és tedd vissza lefordítva.
pasture-found = Megvan! Vedd el a kártyát.
    .alt1 = Ügyes vagy! Tiéd a kártya.
    .alt2 = Hurrá, megtaláltad! Tartsd meg.
    .brief = A tiéd!
    .teach = Ha minden kártya megvan, az nyer, akinek a legtöbb van.
pasture-miss = Nem az. Fordítsd vissza.
    .alt1 = De kár. Fordítsd le a kártyát.
    .alt2 = Semmi baj. Bújtasd el újra.
    .brief = Fordítsd vissza.
    .teach = Mindenki jegyezze meg, hol van ez az állat.

pasture-start = Olyan állattól számolunk, amelyiknek tudom a nevét.
pasture-twice = Úgy tudom, { WORD($animal, "the") } egy másik mezőn van. Ha tévedek, mondjátok: ezen a mezőn { WORD($animal) } van. Ha a gazda áll máshol, mondjátok meg, melyik állaton, például így: a gazda a lovon áll.
pasture-too-many = Már mind a tizenhat állatot ismerem. Ha tévedek, mondjátok: rossz az út.
pasture-too-few = Így nem férne el az úton tizenhat állat. Ha tévedek, mondjátok: rossz az út.
pasture-path-is-wrong = Ez nem illik az út többi részéhez. Ha újra megtanítanátok, mondjátok: rossz az út.
pasture-where-is-that = Ezt a mezőt még nem ismerem. Számoljátok meg a lépéseket { WORD($animal, "the") } mezőjétől, és mondjátok például így: a gazda öt lépésnél tart.
pasture-card-first = Előbb fordíts fel egy kártyát.
pasture-yes-or-no = Ennek az állatnak nem tudom a nevét. Csak ennyit mondj: igen vagy nem.
pasture-only-sixteen = Csak tizenhat kártya van, ezért legfeljebb { $n } lehet. Előbb mondjátok meg, hány van a többieknél.
pasture-who-has-it = Mondjátok meg, kinél van, például így: { $player } találta meg ezt az állatot.

pasture-shows = Rendben, ez egy { WORD($animal) }.
pasture-other-path = Rendben, újra megtanulom az utat. Mindenki megtartja a kártyáit.
pasture-not-started = Még nem tudom, honnan indul a gazda.
pasture-farmer-on = A gazda { WORD($animal, "the") } mezőjén áll.
pasture-farmer-at = A gazda helye { WORD($animal, "the") } { $n ->
        [0] mezője
       *[other] után { COUNT($n) } lépéssel van
    }.
pasture-score = { $player } { $n ->
        [0] még nem talált kártyát
       *[other] { COUNT($n) } kártyát talált
    }.
pasture-left = { $n ->
        [0] Minden állat megvan.
       *[other] Még { COUNT($n) } állat bujkál.
    }
    .suspense = { $n ->
        [8] A fele már megvan!
        [3] Már csak három bujkál!
        [1] Hol lehet az utolsó?
       *[other] { "" }
    }
pasture-needs = { WORD($animal, "the-acc") } keresed.
pasture-how-corner = A sarkon titokban megnézhetsz egy kártyát. Utána a következő gyerek jön.
pasture-how-found = Ha egy állat már megvan, a gazda továbbmegy a következőig, amelyik még bujkál. Azt kell megkeresned.

pasture-cards-back = { $player }, tedd vissza az utolsó { $n ->
        [one] kártyádat
       *[other] { COUNT($n) } kártyádat
    } a legelőre.
pasture-farmer-back = Tegyétek vissza a gazdát { COUNT($n) } mezővel.

# The light way
pasture-rule-just-play = { $value ->
        [on] Mondjátok meg, mennyit dobtok. Aki megtalálja az állatot, így mondja: kettő, megvan.
       *[off] Rendben, megszámoljuk a mezőket.
    }
pasture-roll = { $player } jön.
    .alt1 = Most { $player }.
    .alt2 = Te jössz, { $player }.
    .brief = { $player }.
    .teach = Dobj a pöttyös kockával, és mondd meg, mennyi lett.
    .help = Dobj, mondd meg, mennyi lett, és lépj a gazdával. Keresd meg az állatot, amelyiken áll. Ha megtaláltad, mondd: megvan.
    .small = { $player }, dobj! Hány pöttyöt látsz?
pasture-roll-next = Utána { $player } jön.
    .alt1 = Aztán { $player }.
    .brief = Utána { $player }.
    .teach = Előbb keresd meg az állatot, amelyiken a gazda áll. Ha jó a kártya, mondd: megvan.
    .help = Fordíts fel egy kártyát. Ha az az állat van rajta, amelyiken a gazda áll, mondd: megvan. Utána { $player } dob.
pasture-look-for = Keresd { WORD($animal, "the-acc") }!
    .breath = { "" }
    .small = Fordíts fel egy kártyát. Ha { WORD($animal, "the") } van rajta, mondd: megvan.
pasture-go-on-to = Tovább, keresd { WORD($animal, "the-acc") }!
    .breath = { "" }
pasture-found-by = Megvan! Tiéd a kártya, { $player }.
    .alt1 = Ügyes vagy, { $player }!
    .brief = A tiéd, { $player }!
    .teach = Ennél az állatnál a gazda már nem áll meg: továbbmegy a következőig, amelyik még bujkál.
pasture-not-found = Fordítsd vissza.
    .alt1 = Kár, fordítsd vissza.
    .breath = { "" }
    .teach = Mindenki jegyezze meg, hol van ez az állat.
pasture-lost = Nem tudom, hol áll a gazda.
pasture-ask-stands-on = { WORD($animal) } van a gazda mezőjén?
pasture-lesson-corner = { "" }
    .teach = Ha sarokra ér, csak titokban nézel meg egy kártyát.
pasture-lesson-look = { "" }
    .small = Nézd meg, milyen állaton áll, és fordíts fel egy kártyát. Ha ugyanaz, mondd: megvan.

# When the referee's own turn follows in the same reply
pasture-found-short = Tiéd!
    .alt1 = Hurrá!
    .teach = { pasture-found.teach }
pasture-miss-short = Kár!
    .alt1 = Hoppá!
    .teach = { pasture-miss.teach }
