farmerama-title = Farmerama
farmerama-setup = A feladatkerék kerüljön középre, alapállásban, mellé a termény- és vízkártyák. Az öt sötét bónuszkártya maradjon ki, a többit keverjétek meg, és csapjatok fel kettőt. Mindenkinek jár egy birtok alapállású játékkerékkel, egy ponttábla négy kockával, egy kert és öt azonos színű feladatkártya. A bárány, a malac, a tehén és a ló az istállóban kezd. A magtárba három víz, két répa, két széna, két zab és egy kukorica kerül.
farmerama-rules = Minden körben titokban választotok egy feladatot: vetés, aratás, etetés, ellátmány vagy víz. Egyszerre mutatjátok meg. Ha többen ugyanazt választjátok, egyikőtök bónuszkártyát nyerhet. Aztán mindenki dolgozik, ahányszor a feladatkerék engedi. Az utolsó bónuszkártya után a legtöbb csillag nyer. Kérdezhettek is, például: hogyan működik a vetés? Ha minden lépést ellenőrizzek, az első kártya előtt mondjátok: kövesd a birtokokat.
farmerama-starter = Ki járt legutóbb tanyán?
farmerama-rule-farms = { $value ->
        [tracked] Követem a birtokokat. Mondjatok be minden lépést.
       *[host] Én a köröket vezetem. A birtokotokra ti figyeltek.
    }
farmerama-rule-advanced = { $value ->
        [on] Haladó játékot játszunk.
       *[off] Alapjátékot játszunk.
    }

word-carrots = répa
    .acc = répát
word-hay = széna
    .acc = szénát
word-oats = zab
    .acc = zabot
word-corn = kukorica
    .acc = kukoricát
word-water = víz
    .acc = vizet
word-stars = csillag
word-sow = vetés
word-harvest = aratás
word-feed = etetés
word-supply = ellátmány

# Parts of other messages.
farm-amount = { COUNT($n) } { WORD($good) }
farm-times = legfeljebb { COUNT($n) }
farm-steps = { COUNT($n) } lépéssel
farm-which-area = { $area ->
        [1] az első
        [2] a második
        [3] a harmadik
        [4] a negyedik
        [5] az ötödik
        [6] a hatodik
       *[7] a hetedik
    }
farm-counting = Indulj a forgókartól, és számolj az óra járásával ellentétesen, egytől hétig.
farm-range = Mondj egy számot: legalább { $low }, legfeljebb { $high }.
farm-also = Azt is mondhatod: forgatok, vagy kész. Ha megkérdezed, mit tehetek, felsorolom a lehetőségeidet.

## The round

farm-small-table = Házi szabály két vagy három játékosra: legfeljebb { $n } kört játszunk.
farm-starting-stock = Minden magtárban három víz, két répa, két széna, két zab és egy kukorica van.
    .brief = { "" }
farm-dark-cards = Keverjétek be az öt sötét bónuszkártyát. Egy vízért eggyel többször lehet vetni vagy aratni.
farm-round = { $n ->
        [1] első kör
        [2] második kör
        [3] harmadik kör
        [4] negyedik kör
        [5] ötödik kör
        [6] hatodik kör
        [7] hetedik kör
        [8] nyolcadik kör
        [9] kilencedik kör
        [10] tizedik kör
        [11] tizenegyedik kör
        [12] tizenkettedik kör
        [13] tizenharmadik kör
        [14] tizennegyedik kör
        [15] tizenötödik kör
        [16] tizenhatodik kör
        [17] tizenhetedik kör
        [18] tizennyolcadik kör
        [19] tizenkilencedik kör
        [20] huszadik kör
        [21] huszonegyedik kör
        [22] huszonkettedik kör
        [23] huszonharmadik kör
        [24] huszonnegyedik kör
        [25] huszonötödik kör
        [26] huszonhatodik kör
        [27] huszonhetedik kör
        [28] huszonnyolcadik kör
        [29] huszonkilencedik kör
        [30] harmincadik kör
       *[other] a kör száma { $n }
    }.
farm-ask-first-task = Mutassátok a kártyákat. { $player }?
    .brief = { $player }?
    .teach = Titokban válasszatok, egyszerre mutassátok meg, aztán sorban mondjátok be.
    .help = Mindenki választ egy feladatkártyát, és egyszerre megmutatjátok. Aztán mondd be a tiédet: vetés, aratás, etetés, ellátmány vagy víz.
farm-ask-task = { $player }?
    .help = Mondd be a megmutatott kártyádat: vetés, aratás, etetés, ellátmány vagy víz.
farm-task = { WORD($task) }.
farm-chose = { $player }: { WORD($task) }.
farm-task-begun = { $player } már elkezdte a feladatát. Előbb mondjátok, hogy vissza.
farm-ask-scarecrows = { $player }, hány üres madárijesztőd van?
    .teach = A döntetlent a legtöbb üres madárijesztő nyeri.
    .help = Számold meg, hány madárijesztős meződ volt üres a kör előtt. Legalább nulla, legfeljebb { $high }.
farm-ask-crops = { $player }, hány termés van a magtáradban?
    .teach = A víz nem számít.
    .help = Számold össze a magtáradban a répát, a szénát, a zabot és a kukoricát, víz nélkül. Legalább nulla, legfeljebb { $high }.
farm-figure = { $n }.
farm-award = { $player } bónuszkártyát kap{ $reason ->
        [cards] , mert neki volt a legkevesebb
        [scarecrows] {" "}a legtöbb madárijesztőért
        [crops] {" "}a legkevesebb termésért
       *[lot] , sorsolással
    }.
    .brief = { $player } bónuszkártyát kap.
    .teach = Válassz a felcsapott lapok közül. Váltsd be a feladatod előtt, és tedd a kertedbe.
farm-no-award = { WORD($task) }: döntetlen, nincs bónuszkártya.
farm-draw-lots = Sorsoljátok ki, melyik kié.
farm-last-card = Több nincs, így ez az utolsó kör.
farm-ask-lot = Egy bónuszkártya maradt, sorsoljatok. Ki nyert: { OR($players) }?
    .help = Sorsoljátok ki az utolsó bónuszkártyát, és mondjátok a nyertes nevét.
farm-not-in-lot = Csak { AND($players) } sorsol.
farm-may-sow = { AND($players) }: { farm-times } vetés.
    .teach = Egy lap a magtárból megy a jeléhez tartozó mezőre, rá egy második a közösből.
farm-may-harvest = { AND($players) }: { farm-times } aratás.
    .teach = Az aratásjelnél lévő mezőről mindkét lap a magtáradba kerül.
farm-may-water = { AND($players) }: { COUNT($n) } víz jár.
    .teach = Egy vízért egyet fordíthatsz a játékkeréken.
farm-may-feed = { AND($players) }: etetés.
    .teach = Add be a takarmányt, és állítsd az állatot a jelénél lévő karámba.
farm-may-supply = { AND($players) }: ellátmány, aztán egy vetés.
    .teach = Ami elfogyott a magtáradból, abból kapsz egyet, vízből is.
farm-ask-done = Ha végeztetek, mondjátok: kész.
    .alt1 = Utána mondjátok: kész.
    .brief = Rajta.
    .help = Dolgozzatok a saját birtokotokon, aztán mondjátok: kész. Ha megkérdezed, mit tehetek, újra elmondom a feladatokat.
farm-round-is-open = Ez a kör még tart.
farm-all-at-once = Mindenki egyszerre dolgozik.
farm-turn-wheel = Fordítsatok a feladatkeréken.
    .teach = Egyet megy a nyíl szerint. Vegyétek vissza a feladatkártyátokat.
farm-refill = Csapjatok fel { COUNT($n) } bónuszkártyát.
farm-cards-left = { $n ->
        [0] Nem maradt bónuszkártya
       *[other] { COUNT($n) } bónuszkártya maradt
    }.
farm-last-round = A házi szabály szerint az utolsó kör jön.
farm-cards-gone = Elfogytak a bónuszkártyák.
farm-rounds-gone = Ez volt az utolsó kör.

## Printed numbers

farm-ask-wheel = Mennyi a feladatkeréken { $task ->
        [harvest] az
       *[other] a
    } { WORD($task) } { $company ->
        [alone] nagy
       *[shared] kis
    } száma?
    .teach = Minden számot megjegyzek, csak egyszer kérdezem.
    .help = Keressétek meg a feladat jelét a feladatkeréken. A nagy szám egyedül érvényes, a kicsi akkor, ha többen választották. { farm-range }
farm-ask-positions = Hány állása van a feladatkeréknek?
    .help = Számoljátok meg, hány fordítással ér vissza a feladatkerék az alapállásba. { farm-range }
farm-ask-sowing = A kartól az órával ellentétesen számolva, hányas cikkben van a { WORD($crop) }?
    .help = { farm-counting } Mondd annak a cikknek a számát, amelyen a { WORD($crop) } látható.
farm-ask-animal = A kartól az órával ellentétesen számolva, hányas cikkben van a { WORD($animal) }?
    .help = { farm-counting } Mondd annak a cikknek a számát, amelyen a { WORD($animal) } látható.
farm-ask-pacifier = A kartól az órával ellentétesen számolva, hányas cikkben van a cumi?
    .help = { farm-counting } Mondd annak a cikknek a számát, amelyen a cumi látható.
farm-ask-large-area = { $player }, a kartól az órával ellentétesen számolva, hányas területen van három mező?
    .help = Egy terület a két folyó közötti föld. { farm-counting } Mondd annak a számát, amelyiken három mező van.
farm-ask-portion = Hány { WORD($good, "acc") } eszik a { WORD($animal) }?
    .help = A takarmány az istálló alatt látható. { farm-range }
farm-ask-stall = Hány csillag van a { WORD($animal) } istállójában?
    .help = Olvasd le a csillagot az állat üres helyéről. { farm-range }
farm-ask-track = { $player }, milyen számon áll a { WORD($animal) } kockája?
    .help = Olvasd le a ponttábládról. Ha a kocka már legfelül volt, mondd újra ugyanazt a számot. { farm-range }
farm-learned = { $n }, megjegyeztem.
    .brief = { $n }.
farm-forgotten = Rendben, ezt újra megkérdezem.
farm-other-sector = Csak { OR($sectors) } lehet.

## Tracked farms

farm-ask-gift = { $player }, mit ad a bónuszkártyád?
    .help = Mondj egy számot tízig, és hogy répa, széna, zab, kukorica, víz vagy csillag. Vagy mondd: semmit. Ha mást is ad, tedd hozzá például: és még két csillag.
farm-gift = { farm-amount }.
farm-go-sow = { $player }, { COUNT($n) } vetésed van.
    .teach = Mondd például: szénát vetek, vagy forgatok. A végén mondd: kész.
    .help = Mondd például: szénát vetek, vagy szénát vetek a madárijesztőre. { farm-also }
farm-go-harvest = { $player }, { COUNT($n) } aratásod van.
    .teach = Mondd például: szénát aratok. A végén mondd: kész.
    .help = Mondd például: szénát aratok. { farm-also }
farm-go-water = { $player }, { COUNT($n) } vizet vehetsz.
    .teach = Mondd: vizet veszek. A végén mondd: kész.
    .help = Mondd: vizet veszek. { farm-also }
farm-go-feed = { $player }, etess, vagy mondd: kész.
    .brief = { $player }, etetés.
    .help = Mondd például: megetetem a lovat. Több állatot is megetethetsz. { farm-also }
farm-go-supply = { $player }, kérheted az ellátmányt.
    .teach = Mondd: kérem az ellátmányt. Utána egyszer vethetsz.
    .help = Mondd: kérem az ellátmányt. Ami elfogyott, abból kapsz egyet, utána egyszer vethetsz. { farm-also }
farm-go-again = Még { $n }, { $player }.
    .brief = Még { $n }.
    .help = Mondd a következő lépésedet. { farm-also }
farm-go-on = Forgatsz, vagy kész?
    .help = A feladatodat elvégezted. Mondd: forgatok, vagy kész.
farm-ask-area = Melyik területről: { OR($sectors) }?
    .teach = A kartól számolj, az óra járásával ellentétesen.
    .help = { farm-counting } Mondd annak a területnek a számát, ahol aratsz.
farm-sown = { WORD($good) } elvetve.
    .teach = Az egyik lap a magtáradból jön, a másik a közösből.
farm-sown-on-scarecrow = { WORD($good) } elvetve a madárijesztőre.
    .teach = A letakart madárijesztő döntetlennél nem számít.
farm-harvested = { WORD($good) } learatva.
    .teach = Mindkét lap a magtáradba kerül.
farm-harvested-scarecrow = { WORD($good) } learatva a madárijesztőről.
farm-fed = A { WORD($animal) } jóllakott.
    .teach = Add be a takarmányát, és állítsd a jelénél lévő karámba.
farm-supplied = { $count ->
        [0] Semmid sem fogyott el
        [one] Vegyél egy { AND($goods, "acc") }
       *[other] Vegyél egy-egy { AND($goods, "acc") }
    }.
farm-watered = { COUNT($n) } víz, összesen { $has }.
farm-turned = Elforgatva, { $n ->
        [0] elfogyott a víz
       *[other] { COUNT($n) } víz maradt
    }.
    .teach = A kar egy területtel megy tovább, az órával ellentétesen.
farm-led-back = A { WORD($animal) } visszamegy, csillag nélkül.
farm-young = A { WORD($animal) } megellett! Vissza az istállóba, a kocka eggyel feljebb.
    .alt1 = Kicsinye született! A { WORD($animal) } az istállóba megy, a kocka feljebb.
farm-young-at-top = A { WORD($animal) } megellett, és visszamegy az istállóba. A kockája már legfelül van.
farm-bought = Még egy, egy vízért.
farm-no-seed = Nincs { WORD($good) } a magtáradban.
farm-no-field = { $ground ->
        [scarecrow] Ott a madárijesztős mező foglalt.
        [plain] Ott nincs üres sima mező.
       *[any] Azon a területen nincs üres mező.
    }
farm-not-growing = { $where ->
        [there] Ott nincs
       *[other] Nincs
    } elvetve { WORD($good) }.
farm-not-ripe = Ahol a { WORD($good) } nő, oda nem mutat aratásjel. Előbb forgatni kell.
farm-already-out = A { WORD($animal) } már karámban van.
farm-too-little = A { WORD($animal) } { COUNT($n) } { WORD($good, "acc") } eszik, neked pedig { $has ->
        [0] egy sincs
       *[other] csak { $has } van
    }.
farm-paddock-full = Abban a karámban már két állat van.
farm-no-water = Ez egy vízbe kerül, de nincs vized.
farm-crops-block = Vetés van a kar útjában. Ha a birtok mást mutat, mondd: mégis forgatok.
farm-animal-blocks = A { WORD($animal) } a kar útjában áll. Mondd: visszaviszem a { WORD($animal, "acc") }, vagy mégis forgatok.
farm-not-in-the-way = A { WORD($animal) } nincs a kar útjában.
farm-other-task = Ebben a körben a kártyád: { WORD($task) }.
farm-only-advanced = Ezt csak a haladó játékban lehet.
farm-supplied-already = Az ellátmányt már megkaptad.
farm-used-up = Ebben a körben a feladatod nem enged többet.
farm-buy-first = A feladatkerék nem enged többet. Ha adsz érte egy vizet, mondd: veszek még egyet.
farm-too-much-water = Legfeljebb { COUNT($n) } vizet vehetsz.
farm-stock = { $player }: { farm-amount }.

## The score

farm-scoring = Számoljuk össze a csillagokat.
farm-ask-marker = { $animal ->
        [sheep] { $player }, milyen számon áll a bárány kockája?
       *[other] És a { WORD($animal) } kockája?
    }
    .help = { $player }, olvasd le a ponttábláról a { WORD($animal) } kockája alatti számot. Legalább nulla, legfeljebb { $high }.
farm-ask-stars = Hány csillag van a bónuszkártyáidon?
    .help = { $player }, add össze a kertedben lévő bónuszkártyák csillagait. Legalább nulla, legfeljebb { $high }.
farm-ask-grazing = Melyik állataid vannak karámban?
    .help = { $player }, egyben sorold fel őket, például: bárány és tehén. Vagy mondd: egyik sem, vagy mind a négy.
farm-grazing = { $count ->
        [0] Egyik sem
       *[other] { AND($animals) }
    }.
farm-ask-fields = Hány meződ van bevetve?
    .help = { $player }, a bevetett mezőket számold, ne a lapokat. Legalább nulla, legfeljebb { $high }.
farm-sum = { $player }: { $tracks } a ponttábláról, { $bonus } a bónuszkártyákról, { $stalls } az istállóból és { $crops } a termésből. Összesen { $n }.
    .teach = Minden terménykártya egy pont, így egy bevetett mező kettő.
farm-ask-sums = Minden stimmel?
    .help = Ha igen, kihirdetem a győztest. Ha nem, kijavíthattok egy számot.
farm-how-to-correct = Mondjátok például: javítsd { $player } termését. Ugyanígy: bárányát, malacát, tehenét, lovát, csillagait, karámjait vagy mezőit.
farm-points = { $player }: { COUNT($n) } pont.
farm-points-later = A csillagokat a végén számoljuk össze.
farm-garden = { $player }: { $n ->
        [0] nincs bónuszkártyája
       *[other] { COUNT($n) } bónuszkártya
    }.

## On request

farm-not-tracked = Ebben a játékban nem követem a birtokokat. A következőhöz mondjátok: kövesd a birtokokat.
farm-barn = { $player } magtárában { COUNT($carrots) } répa, { COUNT($hay) } széna, { COUNT($oats) } zab, { COUNT($corn) } kukorica és { COUNT($water) } víz van.
farm-area = { farm-which-area } terület: { $count ->
        [0] üres
       *[other] { AND($things) }
    }.
farm-scarecrows = { $player } birtokán { COUNT($n) } üres madárijesztő van.
farm-wheel = { WORD($task) }: { $alone ->
        [0] közösen { $shared }
       *[other] egyedül { $alone }{ $shared ->
            [0] { "" }
           *[other] , közösen { $shared }
        }
    }.
farm-wheel-unknown = { $count ->
        [0] Ezeket a számokat
       *[other] A többi számot
    } még nem ismerem. { $when ->
        [next] A feladatkerék kis kockáiban látjátok.
       *[now] A feladatkeréken látjátok.
    }
farm-eats = A { WORD($animal) } ezt eszi.
farm-feed-unknown = Ezt még nem tudom. A { WORD($animal) } istállója alatt látható.
farm-can-choose = Válassz: vetés, aratás, etetés, ellátmány vagy víz.
farm-can-sow = Vethetsz { OR($things, "acc") }.
farm-can-harvest = Arathatsz { OR($things, "acc") }.
farm-can-feed = Megetetheted { OR($things, "the-acc") }.
farm-can-supply = Kérheted az ellátmányt.
farm-can-water = Vehetsz vizet.
farm-can-dial = Forgathatsz.
farm-can-lead-back = Visszaviheted { OR($things, "the-acc") } az istállóba.
farm-can-buy = Egy vízért vehetsz még egyet.
farm-can-done = Ha végeztél, mondd: kész.
farm-how-sow = Egy magot a magtáradból tegyél üres mezőre azon a területen, ahová a jele mutat. A közösből jár rá egy második lap. A feladatkerék mondja meg, hányszor.
farm-how-harvest = Egy mező mindkét lapja a magtáradba kerül, ha a területére aratásjel mutat. A feladatkerék mondja meg, hányszor.
farm-how-feed = Add be az istálló alatt látható takarmányt, és állítsd az állatot a jelénél lévő karámba. Egy karámba kettő fér. Annyit etetsz, amennyire futja.
farm-how-supply = Minden elfogyott terményből kapsz egyet, és vízből is, ha nincs. Utána egyszer vethetsz.
farm-how-water = Annyi vizet kapsz, amennyit a feladatkerék mutat. A vízzel a játékkereket forgatod.
farm-how-dial = A feladatod közben bármikor fordíthatsz egy területnyit az órával ellentétesen, egy vízért. Amelyik területen a kar átmegy, annak üresnek kell lennie. Az ott álló állat előbb visszamehet az istállóba, csillag nélkül.
farm-how-pacifier = Ha a cumi egy állatra mutat, kicsinye születik. Az állat visszamegy az istállóba, a kockája pedig eggyel feljebb lép.
farm-how-scarecrow = A madárijesztős mezőt is bevetheted, de az üresek segítenek, ha döntetlen a bónuszkártya sorsa.
farm-how-bonus = Az azonos feladatot választók közül a legkevesebb bónuszkártya nyer. Döntetlennél a legtöbb üres madárijesztő, aztán a legkevesebb termés a magtárban. Ha ez is egyenlő, senki.
farm-how-scoring = Add össze a négy kockád alatti számot, a bónuszkártyáid csillagait, és a karámban álló állataid istállójának csillagait. Minden terménykártya még egy pont, akár a magtárban van, akár elvetve.
farm-how-end = Az a kör az utolsó, amelyben elviszik az utolsó bónuszkártyát. Ketten vagy hárman a házi szabályunk szerint legfeljebb húsz kört játszotok. Ha előbb befejeznétek, mondjátok: pontozzunk most.

## After an undo

farm-back-wheel = Fordítsátok vissza a feladatkereket. { farm-round }
farm-back-display = A most felcsapott { COUNT($n) } bónuszkártya visszamegy a pakli tetejére.
farm-back-card = { $player } visszateszi a bónuszkártyát.
farm-back-dial = Fordítsd a játékkereket { farm-steps } { $way ->
        [back] vissza
       *[on] tovább
    }.
farm-back-fields = { farm-which-area } területen { $count ->
        [0] nincs vetés
       *[other] { AND($things) } van
    }.
farm-back-animal = A { WORD($animal) } { $area ->
        [0] az istállóba
       *[other] { farm-which-area } területre
    } kerül.
farm-back-marker = A { WORD($animal) } kockája { farm-steps } { $way ->
        [back] lejjebb
       *[on] feljebb
    } kerül.
farm-back-stock = { $player } magtárában újra { farm-amount } van.
