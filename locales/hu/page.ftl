# The referee says this one aloud. The others are shown on the table page, as plain text.
page-spoken-code = A kód: { $d1 }, { $d2 }, { $d3 }, { $d4 }, { $d5 }, { $d6 }.

# Around every screen
page-language-name = Magyar
page-table = Asztal
page-family = Család
page-listening = Figyel
page-not-listening = Nem figyel
page-connecting = Kapcsolódás…
page-yes = igen
page-no = nem

# Table
page-welcome = Sziasztok!
page-paused = Szünet
page-asleep = Jó éjszakát!
page-winners = Győzelem!
page-nobody-won = Most nem sikerült
page-heard = Ezt hallottam:
page-missed = Nem értettem:
page-no-answer = Hallottam, de nem válaszként
page-it-was = Ez volt:
page-misheard = Félreértettem?
page-tap-teaches = Koppints a válaszra, és megtanulom a szót.
page-taught = Megtanultam ezt a szót.
page-loudness = Hang: { $level } dB, szoba: { $room } dB
page-trouble-faint = túl halk
page-trouble-loud = túl hangos
page-trouble-noisy = nagy a zaj
page-undo = Vissza
page-repeat = Ismételd
page-pause = Szünet
page-continue = Folytassuk
page-lets-play = Játsszunk
page-play-again = Még egy játék
page-new-game = Játékválasztás
page-put-right = Javítás
page-put-right-short = Javítás
page-more = Amit még mondhattok
page-more-short = Egyéb
page-back = Előző lista
page-close = Bezárás
page-continue-first = A játék szünetel. Folytassátok, és utána lehet javítani.
page-sheet-doubts = Nem tudjátok, mi a hiba?
page-sheet-evening = Beszállás és befejezés
page-sheet-corrections = Valami más volt
page-sheet-repairs = Valójában így áll
page-sheet-commands = Szólj a játékvezetőnek
page-sheet-queries = Kérdezd a játékvezetőt
page-sheet-house-rules = Háziszabályok
page-wait = Egy pillanat: nézd meg, ki jön, és koppints újra.
page-read-all = Végig
page-reply = Amit a játékvezető mondott
page-ask-field = Kérdezd a játékvezetőt
page-ask = Küldés
page-last-round = Utolsó kör
page-minutes-left = Még { $minutes } perc
page-seated = Játszik:
page-round = { $round }. kör
page-score-now = Pontozás
page-recent = Utolsó lépések

# Pairing
page-pair-title = Az eszköz párosítása
page-pair-how = Kérd el a kódot a játékvezetőtől, és írd be ide. Ezt csak egyszer kell megtenni.
page-say-code = Mondd a kódot
page-code = Kód
page-pair = Párosítás

# Family: starting a game
page-start = Új játék
page-player-range = { $fewest }–{ $most } játékos
page-from-age = { $age } évtől
page-who-plays = Ki játszik?
page-seat-order = Koppints a nevekre az óramutató járása szerint. Az első kezd.
page-referee-plays = A játékvezető is játszik
page-begin = Indulhat: { $title }
page-really-start = Abbahagyjátok a mostani játékot?

# Family: players
page-players = Játékosok
page-name = Név
page-really-merge = { $name } és { $other } ugyanaz a gyerek? A játékaikat és a beállításaikat összevonjuk.
page-new-name = Új név
page-add = Hozzáadás
page-say-as = Kiejtés (írd úgy, ahogy hangzik)
page-language = Nyelv
page-like-table = Mint mindenki
page-rule-strictness = Ha elmarad a „mú”
page-rule-strictness-ask = Előbb rákérdez
page-rule-strictness-strict = Azonnal büntet
page-rule-strictness-remind = Emlékeztet, nem büntet
page-erase-voice = Hang törlése
page-really-erase-voice = Töröljük { $name } megtanult hangját?
page-remove = Eltávolítás
page-really-remove = Töröljük { $name } nevét, beállításait és hangját? A korábbi játékok név nélkül megmaradnak.

# Family: the hearing check
page-check = Hallasz minket?
page-check-how = Üljetek le úgy, mint játék közben, és koppints egy névre. Ő három szót mond a játékvezető után. A megkezdett játék addig vár.
page-check-anyone = Indítás
page-check-say = Mondd: { $word }
page-check-stop = Leállítás
page-check-nothing = nem hallatszott
page-check-good = Mind a három érthető volt. { $name } maradhat a helyén.
page-check-silent = Semmi sem hallatszott. Nézd meg, be van-e dugva a mikrofon, nincs-e lenémítva, és tedd az asztalra.
page-check-faint = Túl halk. Tedd közelebb a mikrofont, vagy fordítsd { $name } felé. Ne takarja a doboz vagy a teteje.
page-check-loud = Túl hangos: torzít a mikrofon. Tedd egy-két arasszal messzebb onnan, ahol { $name } ül.
page-check-noisy = A szoba majdnem olyan hangos, mint { $name }. Kapcsold ki a tévét vagy a zenét, vagy tedd a mikrofont távolabb tőlük, a gyerekek közelébe.
page-check-unclear = Elég hangos, de nem érthető. Várjátok meg, míg a játékvezető befejezi, és csak a szót mondjátok. Ha így marad, tanítsátok meg neki a hangot: Asztal, Egyéb.

# Family: house rules and settings
page-house-rules = Háziszabályok
page-for-next-game = Elmentve a következő játékra.
page-settings = Hangerő és beállítások
page-volume = Hangerő
page-speed = Beszédtempó
page-talk = Mennyit beszéljen
page-talk-teach = Magyarázzon el mindent
page-talk-normal = Átlagosan
page-talk-brief = Röviden
page-sounds = Rövid hangjelzések
page-strength = Milyen jól játsszon a játékvezető
page-strength-gentle = Elnéző
page-strength-fair = Közepes
page-strength-clever = Ravasz
page-close-microphone = A „jó éjszakát” kapcsolja ki a mikrofont
page-settings-faulty = Hiba van a settings.toml fájlban. Amíg nincs kijavítva, az utolsó jó beállítások érvényesek.
page-home-network = Az otthoni hálózat telefonjai és táblagépei párosíthatók
page-after-restart = Ez a Voice Host következő indításától érvényes.
page-unpair = A többi eszköz leválasztása

# Family: the box. A fact's id is made from its key.
page-box = A dobozunk
page-box-empty = A tábláitokról és kártyáitokról még semmit sem tudunk. A játékvezető játék közben kérdez.
page-box-changes = Ezt tudja a játékvezető a tábláitokról és kártyáitokról. Amit itt módosítasz, a következő játéktól érvényes.
page-forget = Felejtsd el
page-really-forget = Elfelejtsük ezeket az adatokat ({ $title })? A következő játék újra rákérdez.
page-export = Mentés fájlba
page-import = Betöltés fájlból
page-import-replaces = A betöltés minden eddigi adatot lecserél
page-imported = Betöltve.
page-imported-for-next-game = Betöltve. A következő játéktól érvényes.
page-really-replace = A fájlban { $brought } adat van, és { $forgotten } ismert adat elveszne. Lecseréljük?
page-fact-ludo-path-length = Lépések az etetőig
page-fact-ludo-possible-lengths = Lehetséges úthosszok
page-fact-ludo-barn-spacing = Lépések két istálló között
page-fact-ludo-barn-order = Az istállók sorrendje
page-fact-farm-track-length = Lépések a tanya körül
page-fact-farm-large-spaces = Nagy mezők
page-fact-farm-flowers = Virágok: { $each }. mező
page-fact-farm-no-flowers = Nincs rajta: { $each }. mező
page-fact-pieces-stars = Csillagok
page-fact-market-no-food = Színek, amelyekhez nincs étel
page-fact-market-colours = Szín: { $each }
page-fact-market-lists = { $each }. bevásárlólista
page-fact-pasture-path-length = Az út mezőinek száma
page-fact-pasture-spaces = { $each }. mező
page-fact-cards-eighth-picture = A nyolcadik kép
page-fact-farmerama-wheel-positions = A feladatkerék állásai
page-fact-farmerama-sow-alone = Vetés egyedül, { $each }. állás
page-fact-farmerama-sow-shared = Vetés többen, { $each }. állás
page-fact-farmerama-harvest-alone = Aratás egyedül, { $each }. állás
page-fact-farmerama-harvest-shared = Aratás többen, { $each }. állás
page-fact-farmerama-water-alone = Víz egyedül, { $each }. állás
page-fact-farmerama-water-shared = Víz többen, { $each }. állás
page-fact-farmerama-dial-sowing = Vetés cikke: { $each }
page-fact-farmerama-dial-animals = Cikk: { $each }
page-fact-farmerama-dial-pacifier = A cumi cikke
page-fact-farmerama-large-area = A hárommezős terület
page-fact-farmerama-feed-sheep = A bárány eledele: { $each }
page-fact-farmerama-feed-pig = A malac eledele: { $each }
page-fact-farmerama-feed-cow = A tehén eledele: { $each }
page-fact-farmerama-stall-stars = Csillagok az istállóban: { $each }
page-fact-farmerama-track-sheep = A bárány sávja, { $each }. lépés
page-fact-farmerama-track-pig = A malac sávja, { $each }. lépés
page-fact-farmerama-track-cow = A tehén sávja, { $each }. lépés
page-fact-farmerama-track-horse = A ló sávja, { $each }. lépés

# Family: past games and erasing
page-history = Korábbi játékok
page-no-games = Még nem volt játék.
page-given-up = Félbemaradt
page-unfinished = Még tart
page-erase = Minden törlése
page-erase-what = Ez töröl minden játékot, nevet, hangot és a doboz adatait, és leválasztja a többi eszközt.
page-really-erase = Ezt nem lehet visszavonni. Töröljük?
page-erased = Minden törölve.

# The card to print
page-cards = Mit mondjunk: nyomtatható lapok
page-card-back = Vissza
page-print = Nyomtatás
page-card-answers = Ha a játékvezető kérdez, mondd
page-card-repairs = Ha javítani kell
page-card-queries = Ezt kérdezheted
page-card-commands = Bármikor
page-card-evening = Beszállás és befejezés
page-card-light = Kérdések nélkül a tábláról
page-card-examples = A nevek, számok, színek és képek csak példák. Mondjátok a sajátjaitokat.
page-card-house-rules = Háziszabályok

# Refusals
page-error-stale = A játék közben továbbment. Nézd meg, és koppints újra.
page-error-not-now = Ezt most nem lehet.
page-error-not-understood = Ezt a mondatot itt nem érti a játékvezető. A Család oldal lapjain találsz példákat.
page-error-name = A nevet betűkkel írd, legfeljebb 40 karakterrel.
page-error-one-name = Ide csak egy nevet írj.
page-error-name-taken = Így hívnak egy másik gyereket, vagy ugyanígy hangzik a neve. Válassz másikat.
page-error-same-names = Két név ugyanúgy hangzik. Adj az egyik gyereknek becenevet a Játékosok alatt.
page-error-still-playing = Ez a gyerek éppen játszik. Előbb fejezzétek be a játékot, vagy írd át a nevét.
page-error-no-microphone = A játékvezetőnek nincs mikrofonja. Csatlakoztass egyet, és próbáld újra.
page-error-asleep = A játékvezető alszik. Előbb ébreszd fel az Asztal oldalon.
page-error-box-not-toml = Ez nem dobozfájl, vagy elírás van benne. Semmi sem változott.
page-error-box-empty = A fájlban nincs adat, semmi sem változott. Ments ki egy fájlt, és azt töltsd ki.
page-error-box-bad-entry = A fájl egyik bejegyzése ismeretlen, vagy lehetetlen az értéke. Semmi sem változott.
page-error-box-contradiction = A fájl ellentmond önmagának. Semmi sem változott.
page-error-box-contradicts-known = A fájl nem egyezik az ismert adatokkal. Ha mégis ez kell, pipáld ki a betöltés alatti négyzetet, és töltsd be újra.
page-in-line = Nézd meg ezt a sort: { $line }.
page-at-key = A bejegyzés: { $key }.
page-error-refused = Nem sikerült, semmi sem változott.
page-error-storage = A tárhely megtelt vagy írásvédett, ezért nincs mentve. Szabadíts fel helyet, és próbáld újra.
page-error-too-large = Ez túl nagy. A doboz fájlja legfeljebb 64 kB lehet.
page-error-malformed = A kérés olvashatatlan volt. Töltsd újra az oldalt.
page-error-foreign = Azon a címen nyisd meg az oldalt, amelyet a Voice Host kiír.
page-error-unpaired = Ez az eszköz nincs párosítva. Töltsd újra az oldalt.
page-error-wrong-code = Nem ez a kód. Hallgasd meg újra.
page-error-locked = Túl sok hibás kód. Várj egy kicsit, aztán kérd el az újat.
page-error-wait = Várj egy kicsit, és próbáld újra.
page-error-busy = A játékvezető most elfoglalt. Próbáld újra kicsit később.
page-error-offline = Nincs kapcsolat a játékvezetővel. Be van kapcsolva?
page-error-failed = Valami hiba történt. Töltsd újra az oldalt.
