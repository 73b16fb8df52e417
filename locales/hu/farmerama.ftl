farmerama-title = Farmerama
farmerama-story = Hajnalodik a tanyán.
farmerama-setup = Tegyétek középre a feladatkereket alapállásban, mellé a termény- és vízkártyákat. Az öt sötét bónuszkártya csak a haladó játékhoz kell. Keverjétek meg a bónuszkártyákat, és fordítsatok fel kettőt. Mindenki kap egy birtokot alapállású játékkerékkel, egy ponttáblát négy kockával, egy kertet és öt azonos színű feladatkártyát. A bárány, a malac, a tehén és a ló az istállóból indul. A magtárba három víz, két répa, két széna, két zab és egy kukorica kerül.
    .step1 = Tegyétek középre a feladatkereket, alapállásban. Mellé jön az összes terménykártya és vízcsepp, ez a közös készlet.
    .step2 = Vegyétek ki az öt sötét bónuszkártyát, hacsak nem haladó játékot játszotok. Keverjétek meg a bónuszkártyákat, és fordítsatok fel kettőt.
    .step3 = Mindenki kap egy birtokot, egy kertet és egy ponttáblát. A négy kocka legalulra kerül, a birtok játékkereke pedig alapállásba.
    .step4 = Állítsátok a bárányt, a malacot, a tehenet és a lovat az istállóba, a birtok jobb felső sarkába.
    .step5 = A birtok mellett lesz a magtáratok. Mindenki tegyen oda három vizet, két répát, két szénát, két zabot és egy kukoricát.
    .step6 = Mindenki kap öt azonos színű feladatkártyát. Minden körben egyet választotok közülük. Az nyer, aki a legtöbb csillagot gyűjti.
farmerama-rules = Minden körben titokban választotok egy feladatot: vetés, aratás, etetés, ellátmány vagy víz. Egyszerre mutatjátok meg. Ha többen ugyanazt választjátok, egyikőtök bónuszkártyát nyerhet. Aztán mindenki dolgozik, ahányszor a feladatkerék engedi. Ha elfogytak a bónuszkártyák, az nyer, akinek a legtöbb csillaga van. Kérdezhettek is, például: hogyan működik a vetés? Ha szeretnétek, hogy minden lépést ellenőrizzek, az első kártya előtt mondjátok: kövesd a birtokokat.
farmerama-starter = Ki járt legutóbb tanyán?
farmerama-rule-farms = { $value ->
        [tracked] Követem a birtokokat. Mondjatok be minden lépést.
       *[host] Én a köröket vezetem. A birtokotokra ti figyeltek.
    }
farmerama-rule-advanced = { $value ->
        [on] Haladó játékot játszunk.
       *[off] Alapjátékot játszunk.
    }
farmerama-rule-just-play = { $value ->
        [on] A számokat ti olvassátok le.
       *[off] Megkérdezem a játékra nyomtatott számokat, és megjegyzem őket.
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
farm-amount-acc = { COUNT($n) } { WORD($good, "acc") }
farm-times = { $n ->
        [1] egyszer
        [2] kétszer
        [3] háromszor
        [4] négyszer
        [5] ötször
        [6] hatszor
        [7] hétszer
        [8] nyolcszor
        [9] kilencszer
       *[other] { COUNT($n) } alkalommal
    }
farm-size = a { $size ->
        [shared] kis
       *[alone] nagy
    } szám
farm-before-task = { $size ->
        [known] { farm-times }
       *[other] { "" }
    }
farm-after-task = { $size ->
        [known] { "" }
        [unsaid] { "" }
       *[other] , { farm-size } szerint
    }
farm-again = { $n ->
        [1] { "" }
       *[other] { farm-times }
    }
farm-steps = { COUNT($n) } lépéssel
farm-to-animal = { $animal ->
        [sheep] báránynak
        [pig] malacnak
        [cow] tehénnek
       *[horse] lónak
    }
farm-which-area = { $area ->
        [1] az első
        [2] a második
        [3] a harmadik
        [4] a negyedik
        [5] az ötödik
        [6] a hatodik
       *[7] a hetedik
    }
farm-counting = Indulj a forgókartól, és számolj az óramutatóval ellenkező irányba, egytől hétig.
farm-range = Mondj egy számot: legalább { $low }, legfeljebb { $high }.
farm-also = Azt is mondhatod: forgatok, vagy kész. Vagy kérdezd meg: mit tehetek?

## The round

farm-small-table = Legfeljebb { $n } kört játszunk.
farm-starting-stock = Minden magtárban három víz, két répa, két széna, két zab és egy kukorica van.
    .brief = { "" }
farm-dark-cards = Az öt sötét bónuszkártya is játszik. Egy vízért eggyel többször lehet vetni vagy aratni.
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
farm-ask-first-task = Mutassátok és mondjátok a kártyákat, { $player } kezdi.
    .brief = Kártyák?
    .teach = Előbb titokban válasszatok. Kezdésnek jó a vetés. Aztán egyben soroljátok fel, például: vetés, víz, vetés.
    .help = Mindenki választ egy kártyát, és egyszerre megmutatjátok: vetés, aratás, etetés, ellátmány vagy víz. Mondjátok be sorban, vagy a nevekkel együtt.
farm-ask-task = { $player }, mit választottál?
    .help = Mondd be, melyik kártyát mutattad: vetés, aratás, etetés, ellátmány vagy víz.
farm-task = { WORD($task) }.
    .breath = { "" }
farm-shown = { AND($players) }: { WORD($task) }.
    .breath = { "" }
farm-chose = { $player }: { WORD($task) }.
farm-task-begun = { $player } már elkezdte a feladatát. Előbb mondjátok, hogy vissza.
farm-ask-scarecrows = { $player }, hány üres madárijesztőd van?
    .help = Számold meg, hány madárijesztős meződ volt üres a kör előtt. Legfeljebb { $high } lehet.
farm-ask-all-scarecrows = { AND($players) }, hány üres madárijesztőtök van?
    .teach = Ugyanazt választottátok. Az kap bónuszkártyát, akinek több a bevetetlen madárijesztős mezője.
    .help = Számoljátok meg, hány madárijesztős mezőtök volt üres a kör előtt. Mondjátok sorban a számokat, vagy hogy kinek van több, vagy azt: ugyanannyi.
farm-compare-scarecrows = Kinek van több üres madárijesztője? { OR($players) }?
    .teach = Az számít üresnek, ahová nem vetettetek. Akinek több van, bónuszkártyát kap. Ha egyforma, mondjátok: ugyanannyi.
    .help = Számoljátok meg, hány madárijesztős mező volt üres a kör előtt. Mondjátok meg, kinek van a legtöbb, vagy azt: ugyanannyi.
farm-ask-crops = { $player }, hány termés van a magtáradban?
    .help = Számold össze a magtáradban a répát, a szénát, a zabot és a kukoricát. A víz nem számít.
farm-ask-all-crops = { AND($players) }, hány termés van a magtáratokban?
    .teach = Az kap bónuszkártyát, akinek kevesebb van. A víz nem számít.
    .help = Számoljátok meg a terménykártyákat a magtárban, víz nélkül. Mondjátok sorban a számokat, vagy hogy kinek van kevesebb, vagy azt: ugyanannyi.
farm-compare-crops = Kinek van kevesebb termése a magtárban? { OR($players) }?
    .teach = A víz nem számít.
    .help = Számoljátok meg a terménykártyákat a magtárban, víz nélkül. Mondjátok meg, kinek van a legkevesebb, vagy azt: ugyanannyi.
farm-figure = { $n }.
farm-award = { $player } bónuszkártyát kap{ $reason ->
        [cards] , mert neki volt a legkevesebb
        [scarecrows] {" "}a legtöbb madárijesztőért
        [crops] {" "}a legkevesebb termésért
       *[lot] , sorsolással
    }.
    .brief = { $player } bónuszkártyát kap.
    .teach = Válassz a felfordított lapok közül. Vedd el, ami rajta van, és tedd a lapot a kertedbe.
farm-no-award = { WORD($task) }: döntetlen, nincs bónuszkártya.
farm-draw-lots = Sorsoljátok ki, ki melyiket kapja.
farm-last-card = Több nincs, így ez az utolsó kör.
farm-ask-lot = Egy bónuszkártya maradt, sorsoljatok. Ki nyert: { OR($players) }?
    .help = Sorsoljátok ki az utolsó bónuszkártyát, és mondjátok a nyertes nevét.
farm-not-in-lot = Csak { AND($players) } sorsol.
farm-may-sow = { AND($players) } { farm-before-task } vethet{ farm-after-task }.
    .breath = { "" }
    .teach = Tegyél egy terményt a magtárból arra a mezőre, ahová a képe mutat a játékkeréken. A közösből jár rá még egy.
farm-may-harvest = { AND($players) } { farm-before-task } arathat{ farm-after-task }.
    .breath = { "" }
    .teach = Azt a mezőt arathatod, amelyre a játékkeréken aratásjel mutat. Egy vízért egy területtel forgathatsz az óramutatóval szemben, de csak üres földön át.
farm-may-water = { AND($players) } { $size ->
        [known] { COUNT($n) }
       *[other] { "" }
    } vizet vehet{ farm-after-task }.
    .breath = { "" }
farm-may-feed = { AND($players) } etethet.
    .breath = { "" }
    .teach = Add oda az istálló alatt látható eleséget, és vidd az állatot a karámjába. Ha a cumi rámutat, hazamegy, és pontot ér.
farm-may-supply = { AND($players) } ellátmányt kap.
    .breath = { "" }
    .teach = Pótold, ami elfogyott, aztán egyszer vethetsz.
farm-big-numbers = A nagy szám érvényes.
    .breath = { "" }
    .teach = A feladatkeréken találjátok, a feladat jelénél.
farm-ask-done = Lássatok munkához! { farm-ask-done.routine }
    .routine = { $last ->
            [0] Fordítsatok
           *[other] Fordítsatok
        } a feladatkeréken{ $refill ->
            [0] { $round ->
                [1] , és válasszatok
               *[other] { "" }
            }
           *[other] , és csapjatok fel { COUNT($refill) } bónuszkártyát
        }.{ $last ->
            [0] { "" }
           *[other] {" "}Egy kör maradt.
        }
    .teach = A kerék egyet megy, a nyíl irányába. Aztán megint mind az öt kártyából választotok, és bemondjátok őket.
    .help = Végezzétek el a feladatot, és fordítsatok egyet a feladatkeréken. Aztán mondjátok a következő kör kártyáit, vagy azt: kész.
farm-ask-last-done = Ha végeztetek, szóljatok, és pontozunk.
    .help = Ez az utolsó kör. Végezzétek el a feladatot, aztán mondjátok: kész.
farm-wheel-turned = Fordítsatok a feladatkeréken, ha még nem tettétek.
    .brief = { "" }
    .breath = { "" }
farm-all-at-once = Mindenki egyszerre dolgozik.
farm-turn-wheel = Fordítsatok a feladatkeréken.
    .teach = Egyet megy, a nyíl irányába. Vegyétek vissza a feladatkártyátokat.
farm-refill = Csapjatok fel { COUNT($n) } bónuszkártyát.
farm-cards-left = { $n ->
        [0] Nem maradt bónuszkártya
       *[other] { COUNT($n) } bónuszkártya maradt
    }.
farm-last-round = Most jön az utolsó kör.
farm-cards-gone = Elfogytak a bónuszkártyák.
farm-rounds-gone = Ez volt az utolsó kör.
farm-play-on = Persze, játszunk tovább. Még nincs vége.
farm-this-is-last = Ez az utolsó kör. Utána játszhatunk újra.
farm-already-scoring = Már a csillagokat számoljuk. Ha tovább játszanátok, mondjátok: vissza.
farmerama-ask-ending = Összeszámoljuk előbb a csillagokat?
    .help = Ha igent mondtok, pontozzuk a játékot úgy, ahogy most áll. Mondhattok nemet is.

## Printed numbers

farm-ask-wheel = Mennyi a feladatkeréken { $task ->
        [harvest] az
       *[other] a
    } { WORD($task) } { $company ->
        [alone] nagy
       *[shared] kis
    } száma?
    .teach = Meg fogom jegyezni.
    .help = A nagy szám annak szól, aki egyedül választotta, a kicsi azoknak, akik többen. Többet is felolvashattok, például: vetés négy és kettő.
farm-ask-positions = Hány állása van a feladatkeréknek?
    .help = Számoljátok meg, hány fordítással ér vissza a feladatkerék az alapállásba. { farm-range }
farm-ask-sowing = A kartól az óramutatóval szemben számolva hányadik szeletben van a { WORD($crop) }?
    .help = { farm-counting } Mondd meg, hányadik szeleten látod a { WORD($crop, "acc") }.
farm-ask-animal = A kartól az óramutatóval szemben számolva hányadik szeletben van a { WORD($animal) }?
    .help = { farm-counting } Mondd meg, hányadik szeleten látod a { WORD($animal, "acc") }.
farm-ask-pacifier = A kartól az óramutatóval szemben számolva hányadik szeletben van a cumi?
    .help = { farm-counting } Mondd meg, hányadik szeleten látod a cumit.
farm-ask-large-area = { $player }, a kartól az óramutatóval szemben számolva hányadik területen van három mező?
    .help = A terület a két folyó közötti föld. { farm-counting } Mondd meg, hányadikon van három mező.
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
farm-go-sow = { $player }, { farm-before-task } vethetsz{ farm-after-task }.
    .teach = Mondd például: két szénát vetek és forgatok, kész.
    .help = Mondd például: szénát vetek, vagy szénát vetek a madárijesztőre. { farm-also }
farm-go-harvest = { $player }, { farm-before-task } arathatsz{ farm-after-task }.
    .teach = Mondd például: forgatok és szénát aratok, kész.
    .help = Mondd például: szénát aratok. { farm-also }
farm-go-water = { $player }, { $size ->
        [known] { COUNT($n) }
       *[other] { "" }
    } vizet vehetsz{ farm-after-task }.
    .teach = Mondd meg, hány vizet veszel, aztán azt: kész.
    .help = Mondd: vizet veszek. { farm-also }
farm-go-feed = { $player }, etess, vagy mondd: kész.
    .brief = { $player }, etetés.
    .help = Mondd például: megetetem a lovat. Több állatot is megetethetsz. { farm-also }
farm-go-supply = { $player }, kérheted az ellátmányt.
    .teach = Mondd: kérem az ellátmányt. Utána egyszer vethetsz.
    .help = Mondd: kérem az ellátmányt. Ami elfogyott, abból kapsz egyet, utána egyszer vethetsz. { farm-also }
farm-go-again = { $player }, még { farm-times } lehet.
    .brief = Még { farm-times } lehet.
    .help = Mondd, mit csinálsz még. { farm-also }
farm-go-more = Folytasd, vagy mondd: kész.
    .help = Mondd, mit csinálsz még. { farm-also }
farm-ask-idle = { $player }, te még nem csináltál semmit. Passzolsz?
    .help = Ha passzolsz, mondd: igen. Különben mondd, mit csinálsz.
farm-go-on = Forgatsz, vagy kész vagy?
    .help = A feladatodat elvégezted. Mondd: forgatok, vagy kész.
farm-ask-area = Melyik területről: { OR($sectors) }?
    .teach = A kartól számolj, az óramutatóval szemben.
    .help = { farm-counting } Mondd annak a területnek a számát, ahol aratsz.
farm-sown = { farm-again } { WORD($good, "acc") } vetettél.
farm-sown-on-scarecrow = { WORD($good, "acc") } vetettél a madárijesztőre.
    .teach = A letakart madárijesztő döntetlennél nem számít.
farm-harvested = { farm-again } { WORD($good, "acc") } arattál.
farm-harvested-scarecrow = { farm-again } { WORD($good, "acc") } arattál a madárijesztőről.
farm-fed = A { WORD($animal) } jóllakott.
    .teach = Ha a játékkerék cumija egy állatra mutat, az hazamegy, a kockája pedig eggyel feljebb lép.
farm-supplied = { $count ->
        [0] Semmid sem fogyott el
        [one] Vegyél egy { AND($goods, "acc") }
       *[other] Vegyél egy-egy { AND($goods, "acc") }
    }.
farm-supplied-unsure = Vegyél egyet mindenből, ami elfogyott.
farm-watered = { COUNT($n) } víz{ $has ->
        [0] { "" }
       *[other] , összesen { $has }
    }.
farm-turned = { farm-again } forgattál, { $has ->
        [0] elfogyott a vized
       *[other] { COUNT($has) } vized maradt
    }.
    .teach = A kar minden vízért egy területtel megy tovább, az óramutatóval szemben.
farm-turned-unsure = { farm-again } forgattál.
farm-led-back = A { WORD($animal) } visszamegy, csillag nélkül.
farm-young = Kicsinye született a { farm-to-animal }! Megy az istállóba, a kockája eggyel feljebb.
    .alt1 = Gyarapodott a család! A { WORD($animal) } az istállóba megy, a kockája feljebb lép.
farm-young-at-top = Kicsinye született a { farm-to-animal }! Megy az istállóba. A kockája már legfelül van.
farm-bought = Egy vízért eggyel többször lehet.
farm-no-seed = Nincs { WORD($good) } a magtáradban.
    .alt1 = Szerintem nincs { WORD($good) } a magtáradban. Ha mégis, mondd a neveddel együtt, mennyi van.
farm-no-field = { $ground ->
        [scarecrow] Ott a madárijesztős mező foglalt.
        [plain] Ott nincs üres sima mező.
       *[any] Azon a területen nincs üres mező.
    }
farm-not-growing = { $where ->
        [there] Ott nem
       *[other] Sehol sem
    } nő { WORD($good) }.
farm-not-ripe = Ahol a { WORD($good) } nő, oda nem mutat aratásjel. Előbb forgatni kell.
farm-already-out = A { WORD($animal) } már karámban van.
farm-too-little = A { WORD($animal) } { COUNT($n) } { WORD($good, "acc") } eszik, neked pedig { $has ->
        [0] egy sincs
       *[other] csak { $has } van
    }.
farm-paddock-full = Abban a karámban már két állat van.
farm-no-water = Ez egy vízbe kerül, de nincs vized.
farm-crops-block = Vetés van a kar útjában. Ha mégsincs ott semmi, mondd: mégis forgatok.
farm-animal-blocks = A { WORD($animal) } a kar útjában áll. Mondd: visszaviszem a { WORD($animal, "acc") }, vagy mégis forgatok.
farm-not-in-the-way = A { WORD($animal) } nincs a kar útjában.
farm-other-task = Ebben a körben { $task ->
        [sow] a vetést
        [harvest] az aratást
        [feed] az etetést
        [supply] az ellátmányt
       *[water] a vizet
    } választottad.
farm-only-advanced = Ezt csak a haladó játékban lehet.
farm-supplied-already = Az ellátmányt már megkaptad.
farm-used-up = Ebben a körben többet nem lehet.
farm-only-so-often = Ezt csak { farm-times } lehet.
farm-buy-first = A feladatkerék nem enged többet. Ha adsz érte egy vizet, mondd: veszek még egyet.
farm-too-much-water = Legfeljebb { COUNT($n) } vizet vehetsz.
farm-stock = { $player } magtárában { farm-amount } van.

## The score

farm-scoring = Számoljuk össze a csillagokat.
farm-scoring-told = Számoljuk össze a csillagokat. Mondjátok a számaitokat, vagy csak az összes pontot.
    .brief = Számoljuk össze a csillagokat.
farm-ask-marker = { $opens ->
        [1] { $player }, milyen számon állnak a kockáid: bárány, malac, tehén, ló?
       *[other] { $player }, és a { WORD($animal) } kockája?
    }
    .teach = A ponttábládról olvasd le.
    .help = { $player }, olvasd le a ponttábláról a { WORD($animal) } kockája alatti számot. Vagy mondd az összes pontodat, például: negyven pont.
farm-ask-stars = { $opens ->
        [1] Jöhetnek a bónuszcsillagok, a karámban álló állatok, a magtár termése és a bevetett mezők.
       *[other] Hány csillag van a bónuszkártyáidon?
    }
    .teach = Egyenként is mondhatod.
    .help = { $player }, add össze a bónuszkártyáid csillagait. Folytathatod is, például: négy csillag, a bárány kint van, hat termés, két mező.
farm-ask-grazing = { $opens ->
        [1] Jöhetnek a karámban álló állatok, a magtár termése és a bevetett mezők.
       *[other] Melyik állatod van karámban?
    }
    .help = { $player }, sorold fel a karámban álló állataidat, például: bárány és tehén. Vagy mondd: egyik sem, vagy mind a négy.
farm-ask-stalls = { $player }, összesen hány csillag van az üres istállókban: { AND($animals) }?
    .help = Amelyik állat karámban áll, annak számít az istállójában látható csillag. Add össze a csillagokba írt számokat.
farm-ask-total = { $player }, hány pontod van összesen?
    .help = Add össze a kockák számait, a bónuszcsillagokat, az üres istállók csillagait és a terménykártyákat. Vagy sorold a számaidat, például: bárány három.
farm-grazing = { $count ->
        [0] Egyik sem
       *[other] { AND($animals) }
    }.
farm-ask-fields = Hány meződ van bevetve?
    .help = { $player }, a bevetett mezőket számold, ne a lapokat. Legfeljebb { $high } lehet.
farm-sum = { $player }: { $tracks } a ponttábláról, { $bonus } a bónuszkártyákról, { $stalls } az istállóból és { $crops } a termésből. Összesen { $n }.
    .teach = Minden terménykártya egy pont, így egy bevetett mező kettő.
farm-ask-sums = Minden stimmel?
    .help = Ha igen, kihirdetem a győztest. Ha nem, kijavíthattok egy számot.
farm-how-to-correct = Mondjátok például: javítsd { $player } termését. Ugyanígy: bárányát, malacát, tehenét, lovát, csillagait, karámjait vagy mezőit.
farm-points = { $player }: { COUNT($n) } pont.
farm-points-later = A csillagokat a végén számoljuk össze.
farm-garden = { $player } kertjében { $n ->
        [0] nincs bónuszkártya
       *[other] { COUNT($n) } bónuszkártya van
    }.

## On request

farm-not-tracked = Ebben a játékban nem követem a birtokokat. A következőhöz mondjátok: kövesd a birtokokat.
farm-unsure = Nem ismerek minden számot a játékból, ezért ezt csak { $player } tudja megszámolni.
farm-unplaced = { $count ->
        [0] Más vetésről nem tudok.
       *[other] Valahol még nő: { AND($things) }.
    }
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
farm-eats = { WORD($animal, "the") } { AMOUNTS("farm-amount-acc", $goods, $amounts) } eszik.
farm-feed-unknown = Ezt még nem tudom. A { WORD($animal) } istállója alatt látható.
farm-can-choose = Válassz: vetés, aratás, etetés, ellátmány vagy víz.
farm-can-sow = Vethetsz { OR($things, "acc") }.
farm-can-harvest = Arathatsz { OR($things, "acc") }.
farm-can-feed = Megetetheted { OR($things, "the-acc") }.
farm-can-supply = Kérheted az ellátmányt.
farm-can-water = Vehetsz vizet.
farm-can-dial = Forgathatsz.
farm-can-lead-back = Visszaviheted { OR($things, "the-acc") } az istállóba.
farm-can-buy = Egy vízért még egyszer dolgozhatsz.
farm-can-done = Ha végeztél, mondd: kész.
farm-can-pass = Ha nem csinálsz semmit, mondd: passz.
farm-how-sow = Tegyél egy terményt a magtáradból üres mezőre, oda, ahová a képe mutat a játékkeréken. A közösből jár rá egy második lap.
farm-how-harvest = Egy mező mindkét lapja a magtáradba kerül, ha a területére aratásjel mutat. A feladatkerék mondja meg, hányszor.
farm-how-feed = Add oda az istálló alatt látható eleséget, és állítsd az állatot a képénél lévő karámba. Egy karámba kettő fér. Annyit etetsz, amennyire futja.
farm-how-supply = Minden elfogyott terményből kapsz egyet, és vízből is, ha nincs. Utána egyszer vethetsz.
farm-how-water = Annyi vizet kapsz, amennyit a feladatkerék mutat. A vízzel a játékkereket forgatod.
farm-how-dial = Minden vízért egy területtel forgathatod tovább a játékkereket, az óramutatóval szemben. A kar csak üres területen mehet át. Az állat előbb hazamehet.
farm-how-pacifier = Ha a cumi egy állatra mutat, kicsinye születik. Az állat visszamegy az istállóba, a kockája pedig eggyel feljebb lép.
farm-how-scarecrow = A madárijesztős mezőt is bevetheted, de akinek több az üres, az könnyebben kap bónuszkártyát.
farm-how-bonus = Ha ugyanazt választjátok, az kap bónuszkártyát, akinek a legkevesebb van. Döntetlennél az, akinek több az üres madárijesztője, aztán akinek kevesebb a termése.
farm-how-scoring = Add össze a kockáid alatti számokat, a bónuszcsillagokat és az üres istállók csillagait. Minden terménykártya még egy pont, az elvetett is.
farm-how-end = Az utolsó bónuszkártyával jön az utolsó kör. Ketten vagy hárman legfeljebb húsz kört játszotok. Ha előbb befejeznétek, mondjátok: pontozzunk most.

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
farm-have-a-look = Nézzétek meg nyugodtan, és számoljátok meg.
