# Answers to questions in a family's own words: `about-<game>-<topic>`, or else `about-<topic>`.
# Each has 25 words at most. The house rules are their details.

## In every game

about-unknown = Ezt nem tudom. A szabályokban tudok segíteni, meg abban, hogy mi az állás, és ki jön.
about-missed = Ezt nem egészen értettem.
about-allowed = Igen, szabad. Szólj, ha megteszed.
about-not-allowed = Nem.
about-then = Akkor ezt mondanám:
about-leads = Most { AND($players) } vezet.
about-no-moves = Ebben a játékban még nem történt semmi.
about-players = Ehhez a játékhoz legalább { COUNT($low) }, legfeljebb { COUNT($high) } játékos kell.
about-age = { COUNT($n) } éves kortól való.
about-who-begins = Minden játéknak van egy kérdése, az dönti el, ki kezd. Ha nem tudtok megegyezni, a legkisebb kezd.
about-direction = Minden az óramutató irányába megy. Utánad az jön, aki a bal oldaladon ül.
about-tie = Ha döntetlen lesz, együtt nyertek.
about-roll-again = Nem, mindenki egyszer dob. Utána a következő gyerek jön.
about-advice = Ezt te döntöd el, gondold át nyugodtan.
about-where = Ezt még nem tudom.
about-needs = { about-where }
about-showing = A lapjaid titkosak. Senki sem nézhet bele a másikéba.
about-food-colour = Nézd meg a fából készült ételt: amilyen a színe, olyat kell dobnod.
about-taking-away = Nem. Ami egy listára került, ott is marad. Cserélni és elvenni nem lehet.
about-sold-out = Ha nincs ilyen színű étel a piacon, nem kapsz semmit, és a következő gyerek dob.
about-next-space = Csak a következő mező számít. Ott bármelyik virág jó, ha olyan színű, mint a dobás, az eldugott is.
about-wrong-card = Mindenki megnézheti. Aztán fordítsd vissza, pontosan ugyanoda.
about-hint = Nem súgok, hiszen az a játék, hogy ti emlékezzetek! Próbáld ki, amelyikre gondolsz.

## Mishaps and quarrels

about-die-fell = Ez a dobás nem számít. Dobj újra az asztalon, és mondd meg, mi lett.
about-rolled-twice = Csak annak az első dobása számít, aki soron van. Ha mást értettem, mondjátok: vissza.
about-spilled = Semmi baj. Tegyétek vissza a lapokat lesés nélkül. Amelyiknek nem tudjátok a helyét, azt keverjétek meg, és játsszatok tovább.
about-knocked-over = Semmi baj. Tegyetek vissza mindent, ahogy emlékeztek. Kérdezzétek meg, mi az állás, és elmondom, amit tudok.
about-peeked = Előfordul. Tegyétek vissza a lapot, ahogy volt, és játsszatok tovább. Mostantól nincs leskelődés!
about-lost-piece = Nézzétek meg az asztal alatt és a dobozban. Ha nincs meg, egy gomb vagy egy papírdarab is jó helyette.
about-cheated = Én nem látom az asztalt. Nézzétek meg együtt, és javítsátok ki.
about-quarrel = Mindenki sorra kerül, és nyugodtan gondolkodhat. Csak az nyúl a játékhoz, aki soron van.

## About the referee

about-who-are-you = Pötyi vagyok, a tanyasi barátotok és a játékvezető. Igazából számítógép vagyok, nem ember és nem is állat.
about-can-you-see = Itt vagyok, és figyelek. Számítógép vagyok, nem látok, csak azt tudom, amit elmondtok.
about-upset = Szabad szomorúnak vagy mérgesnek lenni. A szerencse megfordulhat, és bármikor tarthatunk szünetet.
about-insult = Csak egy számítógép vagyok, és én is hibázom. Ha tévedek, mondd: ez így nem jó.
about-thanks = Ez kedves tőled! Szívesen segítek.
about-hello = Szia! Itt vagyok, játszhatunk!

## Ludo

about-ludo-goal = Az nyer, aki elsőként viszi körbe mindhárom állatát az etetőjükhöz.
about-ludo-rules = Hármassal kijön egy állat. Utána annyit lép, amennyit dobsz, körbe az etetőig. Vidd oda elsőként mindhármat!
about-ludo-set-up = Az istállós tábla és a pöttyös kocka kell. Mindenki három egyforma állatot állít az istállójukba.
about-ludo-turns = Ha van állatod az úton, egyszer dobsz. Ha nincs, háromszor próbálhatsz hármast dobni.
about-ludo-roll-again = { about-ludo-turns }
about-ludo-may-pass = Ha valamelyik állatod tud lépni, akkor lépnie kell. Csak akkor maradsz ki, ha egyik sem tud.
about-ludo-which-die = A pöttyös kocka kell.
about-ludo-advice = Te döntesz. Új állattal később több közül választhatsz. Ha lépsz, az egyik közelebb ér az etetőhöz.
about-ludo-coming-out = Hármasnál kiteheted egy állatodat az istállója elé, vagy léphetsz hármat egy másikkal.
about-ludo-feeding-place = Körbemennek az óramutató irányába, a saját etetőjükhöz: a lovak a répához, a tehenek a szénához, a bárányok a salátához, a malacok az almához.
about-ludo-jumping = Elmehetsz a többi állat mellett. Minden mezőt számolj, azt is, amelyiken áll valaki.
about-ludo-splitting = Nem. Egy állat lépi le az egész dobást, és mindig előre.
about-ludo-tries = Ha nincs állatod az úton, háromszor dobhatsz, különben egyszer. { $player } még { COUNT($n) } dobást kap.
about-ludo-walked = Az istálló előtti mezőtől számolva { COUNT($n) } lépésre áll.
about-ludo-not-followed = A pontos mezőket nem tudom.

## The busy farmer

about-busy-farmer-goal = Mindannyian nyertek, ha a gazda a hold előtt körbeér a házához. Különben együtt veszítetek.
about-busy-farmer-rules = Dobj! Ha van ilyen színű virág a következő mezőn, lép a gazda. Különben felkerül egy csillag. Érjetek haza a hold előtt!
about-busy-farmer-set-up = A tanyás tábla kell, a gazda a házán áll. Mellé kerül a színes kocka, a csillagok, a hold és a három korong.
about-busy-farmer-turns = Mindenki egyszer dob, akár jó lett, akár nem. Utána a következő gyerek jön.
about-busy-farmer-may-pass = Mindenki dob, amikor sorra kerül. Ha ott a virág, a gazda mindig lép.
about-busy-farmer-which-die = A színes kocka kell.
about-busy-farmer-what-if = Ha a következő mezőn van ilyen színű virág, a gazda lép. Ha nincs, felkerül egy csillag.
about-busy-farmer-stars = Ha nem jó a szín, telik az idő, és egy csillag kerül középre, az égre. Minél kevesebb, annál jobb!
about-busy-farmer-together = Egy csapat vagytok: együtt nyertek, vagy együtt veszítetek.
about-busy-farmer-tie = { about-busy-farmer-together }
about-busy-farmer-farmer = A gazda mindannyiótoké. Aki jó színt dob, az lép vele egyet.

## Shopping

about-shopping-goal = Az nyer, aki elsőként veszi meg mindhárom ételt a listájáról.
about-shopping-rules = Dobj! Ha ilyen színű étel hiányzik a listádról, vedd el a piacról. Az nyer, akinek elsőként telik meg.
about-shopping-set-up = A piacos tábla és a színes kocka kell. Az ételek a standok kosaraiba kerülnek. Mindenki egy listát kap.
about-shopping-turns = Mindenki egyszer dob, akár vesz valamit, akár nem. Utána a következő gyerek jön.
about-shopping-may-pass = Mindenki dob, amikor sorra kerül. Ha vehetsz valamit, el is veszed.
about-shopping-which-die = { about-busy-farmer-which-die }
about-shopping-may-i = Akkor veheted el, ha a színét dobtad, rajta van a listádon, és még nincs meg neked.
about-shopping-what-if = { about-shopping-may-i }
about-shopping-has-already = Nem. Csak azt veheted el, ami a te listádon van, és mindenből csak egyet.

## The pasture game

about-pasture-goal = Ha minden állat megvan, az nyer, akinek a legtöbb kártyája van.
about-pasture-rules = Dobj, és lépj a gazdával. Fordíts fel egy kártyát: ha a mezőn lévő állat az, a tiéd. Gyűjtsd a legtöbb kártyát!
about-pasture-set-up = A tizenhat réti kártya lefordítva a legelős táblára kerül. A gazda az úton áll. A pöttyös kocka kell.
about-pasture-turns = Mindenkinek egy dobás és egy kártya jár, akkor is, ha talál. Utána a következő gyerek jön.
about-pasture-may-pass = A gazda mindig lelépi az egész dobást. Utána fordíts fel egy kártyát: nem veszíthetsz vele.
about-pasture-which-die = { about-ludo-which-die }
about-pasture-what-if = A gazda annyit lép. Ha állatra ér, azt keresed. Ha sarokra, titokban megnézel egy kártyát.
about-pasture-farmer = A gazda közös. Aki dob, az lép vele, és a mezője mutatja, melyik állatot kell keresni.
about-pasture-turning = Egy kártyát fordítasz fel, amelyiket csak akarod.
about-pasture-right-card = Tedd a kártyát magad elé. Utána a következő gyerek jön.

## Memo

about-memo-goal = Ha minden pár megvan, az nyer, akinek a legtöbb van.
about-memo-rules = Fordíts fel egy réti és egy istállós lapot. A pár a tiéd, és újra jössz. Különben fordítsd vissza. Gyűjtsd a legtöbb párt!
about-memo-set-up = Keverjétek meg a réti és az istállós lapokat, és rakjátok ki őket lefordítva. Tábla és kocka nem kell.
about-memo-turns = Aki párt talál, újra jön. Két különböző lap után a következő gyerek jön.
about-memo-may-pass = Ha te jössz, mindig felfordítasz két lapot. Próbáld meg, nem veszíthetsz vele!
about-memo-advice = Te döntesz. Először olyan lapot fordíts fel, amit még nem láttál, aztán gondold át, hol volt a párja.
about-memo-turning = Két lapot fordítasz fel: az egyik hátán rét van, a másikén istálló.
about-memo-right-card = Tedd a párt magad elé, és újra te jössz.

## Moo Moo

about-muh-muh-goal = Az nyer, aki elsőként teszi le az utolsó lapját.
about-muh-muh-rules = Tegyél ugyanolyan színt vagy képet, különben húzz. Ha egy lapod marad, kiáltsd: mú. Az nyer, akinek elsőként fogynak el a lapjai.
about-muh-muh-set-up = Keverjétek meg a kártyákat, és osszatok öt-öt lapot. A többi a húzópakli. A legfelsőt fordítsátok fel mellé.
about-muh-muh-dealing = { about-muh-muh-set-up }
about-muh-muh-turns = Leteszel egy lapot, vagy húzol egyet. Utána a következő gyerek jön.
about-muh-muh-may-pass = Csak úgy passzolni nem lehet. Ha nem teszel lapot, húzol egyet.
about-muh-muh-advice = Te döntesz. Ha olyan színt teszel, amiből a legtöbb van nálad, könnyebb lesz a következő köröd.
about-muh-muh-direction = { $tractor ->
        [on] Az óramutató irányába indultok, és minden traktor megfordítja a kört.
       *[off] { about-direction }
    }
about-muh-muh-drawing = Ha nincs jó lapod, húzol egyet, és vége a körödnek. { $pitchfork ->
        [on] Vasvilla után előbb kettőt húzol, aztán tehetsz.
       *[off] { "" }
    }
about-muh-muh-drawn-card = Nem. Ha azért húztál, mert nem volt jó lapod, az új lap a következő körödig vár, akkor is, ha jó lenne.
about-muh-muh-calling = Egy lapnál azt kiáltod: mú, az utolsónál: mú mú. { $strictness ->
        [remind] Ha elfelejted, én mondom helyetted.
       *[other] Ha a mút elfelejted, kettőt húzol.
    }
about-muh-muh-plain-cards = Csak néhány kép tud valami különlegeset. Kérdezz rá, például így: mit csinál a vödör?
about-muh-muh-empty-pile = Keverjétek meg a letett lapokat a legfelső kivételével. Ez lesz az új húzópakli.
about-muh-muh-several-cards = Egy körben csak egy lapot tehetsz. { $wheelbarrow ->
        [on] Csak a talicskára jön rögtön még egy.
       *[off] { "" }
    }
about-muh-muh-last-card = Igen. Bármelyik jó lap lehet az utolsó, a különleges is.

## Quartet

about-quartet-goal = Ha minden kvartett az asztalon van, az nyer, akinek a legtöbb van.
about-quartet-rules = Kérj valakitől egy képet. Ha van neki, újra kérsz, ha nincs, ő kér. Négy egyforma egy kvartett. Gyűjtsd a legtöbbet!
about-quartet-set-up = Keverjétek meg a kártyákat, és egyesével osszátok ki mindet. Lehet, hogy valakinek eggyel több jut.
about-quartet-dealing = { about-quartet-set-up }
about-quartet-turns = Aki kap egy lapot, újra kérhet. Ha nem kap, az kér, aki nemet mondott.
about-quartet-who-asks = { about-quartet-turns }
about-quartet-direction = { about-quartet-turns }
about-quartet-may-pass = Ha te jössz, kérned kell valakitől egy képet. Bármelyik jó, ami még játékban van.
about-quartet-advice = Te döntesz. Olyan képet kérj, amiből már több van nálad, és jegyezd meg, ki kérte korábban.
about-quartet-quartet = A kvartett négy lap ugyanazzal a képpel. Tedd le őket rögtön magad elé, és szólj nekem.
about-quartet-asking = Bárkitől kérhetsz, akinek van lapja, bármilyen képet, ami még játékban van. Nem kell, hogy legyen nálad, a szín mindegy.
about-quartet-handing-over = Ha van nálad olyan kép, oda kell adnod. De csak egy lapot, akkor is, ha több van.
about-quartet-no-cards = Ha elfogytak a lapjaid, nem kérsz, és tőled sem kérnek. A kvartettjeid a végén is számítanak.

## Sleepyhead

about-sleepyhead-goal = Akkor van vége, ha a holdat is megkapta valaki. Az egy csillagot ér. Az nyer, akinek a legkevesebb csillaga van.
about-sleepyhead-rules = Adogassatok lapot balra. Akinek három egyformája van, az orrához nyúl. Utánozzátok! Aki utolsó, csillagot kap. Az nyer, akinek a legkevesebb lesz.
about-sleepyhead-set-up = Mindenki öt lapot kap, ha hárman vagytok, hatot. Készítsétek oda a csillagokat és a holdat. A gazda a kör vezetőjéé.
about-sleepyhead-turns = Mindenki egyszerre játszik. Minden kör után a következő gyerek kapja a gazdát, és ő vezet.
about-sleepyhead-farmer = Akinél a gazda van, az vezeti a kört, és ő szól, mikor van csere. Utána a következő gyereké lesz.
about-sleepyhead-swapping = Amikor a vezető szól, mindenki választ egy lapot, és egyszerre, lefordítva balra adja.
about-sleepyhead-may-pass = { about-sleepyhead-swapping }
about-sleepyhead-nose = Ha három egyforma képed van, tedd le a lapjaidat, és nyúlj az orrodhoz. Ha más csinálja, gyorsan utánozd!
about-sleepyhead-stars = A csillag itt rossz: minden körben a leglassabb kap egyet. Az nyer, akinek a végén a legkevesebb van.

## Market day

about-market-day-goal = Aki a harmadik ételt teszi rá, azé a lista. A végén az nyer, akinek a legtöbb listája van.
about-market-day-rules = Dobj, és tedd az ilyen színű ételt egy listára, ahonnan hiányzik. Aki befejezi a listát, elviszi. Az nyer, akinek a legtöbb lesz.
about-market-day-set-up = A piacos tábla és a színes kocka kell. Az ételek a kosarakba kerülnek, a négy lista pedig a tábla mellé.
about-market-day-turns = Mindenki egyszer dob, akkor is, ha listát nyer. Utána a következő gyerek jön.
about-market-day-may-pass = Ha van a piacon olyan színű étel, rá kell tenned egy listára.
about-market-day-which-die = { about-busy-farmer-which-die }
about-market-day-may-i = Akkor veszed el, ha a színét dobtad, és van még belőle a piacon. Olyan listára kerül, amelyiken rajta van.
about-market-day-what-if = { about-market-day-may-i }
about-market-day-advice = Te döntesz. Aki a harmadik ételt teszi rá, azé a lista. Ha a másodikat teszed rá, a következő gyerek befejezheti.
about-market-day-which-list = A listák közösek, amíg be nem telnek. Bármelyiket választhatod, amelyiken rajta van az ételed, és még hiányzik.

## The farm race

about-race-goal = Az nyer, akinek az állata elsőként ér körbe, vissza a házhoz.
about-race-rules = Minden jó szín előreviszi a gazdát. Ha megállsz, az állatod odamegy hozzá. Ha rosszat dobsz, nem léphet. Aki elsőként körbeér, nyer.
about-race-set-up = A tanyás tábla és a színes kocka kell. Mindenki más állatot állít a házra. A gazda is onnan indul.
about-race-turns = Addig dobhatsz, amíg jók a színek. A köröd akkor ér véget, ha megállsz, vagy rosszat dobsz.
about-race-may-pass = Egyszer mindenképp dobsz. Minden jó dobás után megállhatsz.
about-race-which-die = { about-busy-farmer-which-die }
about-race-what-if = Ha a következő mezőn van ilyen virág, a gazda lép. Ha nincs, vége a körödnek, és az állatod ott marad.
about-race-sharing = Több állat is állhat egy mezőn. Senkit sem lehet kiütni.
about-race-farmer = A gazda annak szalad előre, aki soron van. Az állatod mellől indul, és ha megállsz, az állatod utánamegy.
about-race-stake = { $n ->
        [0] Még nincs mit veszítened, dobj csak!
       *[other] Te döntesz. Ha megállsz, megmarad { COUNT($n) } lépés. Ha tovább dobsz, többet is szerezhetsz, de el is veszítheted.
    }

## Farmerama

about-farmerama-goal = Azzal a körrel ér véget a játék, amelyikben elfogy az utolsó bónuszkártya. Az nyer, akinek a legtöbb csillaga van.
about-farmerama-rules = Minden körben titokban választotok egy feladatot, egyszerre megmutatjátok, és elvégzitek. A termény, a szaporulat és a bónuszkártya csillagot hoz.
about-farmerama-set-up = Középre kerül a feladatkerék, a készlet és a bónuszkártyák. Mindenki kap birtokot, ponttáblát, kertet, négy állatot és öt feladatkártyát.
about-farmerama-turns = Mindenki ugyanabban a körben választ és dolgozik. A kártyákat ülésrendben mondjátok be.
about-farmerama-direction = A birtokod játékkereke az óramutatóval szemben forog. A feladatkerék a nyíl irányába.
about-farmerama-may-pass = Feladatkártyát mindig választasz. A keréken lévő szám a legtöbb, amit tehetsz, kevesebb is lehet.
about-farmerama-advice = Te döntesz. Ha egyedül választasz egy feladatot, a nagyobb szám jár. Ha többen, bónuszkártyát nyerhetsz.
about-farmerama-wheel = A nagy szám annak jár, aki egyedül választotta a feladatot, különben a kicsi. Minden kör után fordul egyet a kerék.
about-farmerama-choosing = Titokban válassz az öt kártyádból, akár ugyanazt, mint az előbb. Egyszerre mutassátok meg. Többen is választhatjátok ugyanazt.
about-farmerama-starting-goods = Mindenki három vízzel, két répával, két zabbal, két szénával és egy kukoricával kezd.
about-farmerama-dark-cards = Az öt sötét bónuszkártya a haladó játékhoz való. { $advanced ->
        [on] Ti azt játsszátok, keverjétek be őket.
       *[off] Ti az alapjátékot játsszátok, hagyjátok ki őket.
    }
