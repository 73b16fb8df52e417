muh-muh-title = Mú mú
muh-muh-story = A boci rendet akar az udvaron.
muh-muh-setup = Keverjétek meg a kártyákat, és osszatok mindenkinek ötöt. Ne mutassátok meg! A többi lesz a húzópakli. A pakli legfelső lapját fordítsátok fel, és tegyétek mellé.
muh-muh-rules = Az nyer, akinek elsőként fogynak el a lapjai. Tegyél a felső lapra ugyanolyan színűt vagy ugyanolyan képet, és mondd meg, mit tettél. Ha nincs jó lapod, vegyél fel egyet, és mondd: húzok. A vödör, a talicska, a vasvilla és a madárijesztő különleges: kérdezzétek meg, mit tudnak. Ha egy lapod maradt, kiáltsd: mú, különben kettőt húzol. Az utolsó lapnál kiáltsd: mú mú, és nyertél.
muh-muh-starter = Kin volt utoljára gumicsizma?

muh-muh-ask-open = Melyik lap van felfordítva?
    .teach = Mondjátok meg a színét és a képét.
    .help = Fordítsátok fel a pakli legfelső lapját. Mondjátok meg a színét és a képét, például: piros traktor.
muh-muh-ask-play = { $player } jön.
    .alt1 = Most { $player }.
    .alt2 = Te jössz, { $player }.
    .brief = { $player }.
    .teach = Tegyél ugyanolyan színt vagy képet, és mondd be. Ha nincs ilyen, mondd: húzok. Ha egy lapod marad, kiáltsd: mú.
    .help = Tegyél ugyanolyan színű vagy képű lapot, és mondd meg, mi az, például: piros traktor. Ha nincs jó lapod, vegyél fel egyet, és mondd: húzok.
muh-muh-ask-more = Tegyél még egyet, { $player }!
    .brief = Még egyet.
    .teach = A talicskára rögtön kell még egy lap. Ha nincs jó lapod, mondd: húzok.
    .help = Tegyél a talicskával egyező színű lapot vagy egy másik talicskát. Ha nincs ilyened, vegyél fel egy lapot, és mondd: húzok.
    .turn = Talicska került le, ezért { $player } tesz rá még egy lapot, vagy húz.
muh-muh-ask-wish = Milyen színt kérsz, { $player }?
    .teach = A vödörrel színt kérhetsz.
    .help = Kérj pirosat, kéket, zöldet vagy sárgát. A következő lapnak ilyen színűnek kell lennie.
muh-muh-ask-called = Várjunk csak! Mondta { $player }, hogy mú?
    .teach = Akinek egy lapja marad, annak ezt kell kiáltania.
    .help = { $player } kezében egy lap maradt, de nem hallottam, hogy mú. Ha ti hallottátok, mondjátok: igen. Különben: nem.

muh-muh-opened = { WORD($colour) } { WORD($picture) }. Kezdhetjük!
    .brief = { WORD($colour) } { WORD($picture) }.
muh-muh-card = { WORD($colour) } { WORD($picture) }.
muh-muh-draws = { $player } húz egyet.
    .alt1 = { $player } felvesz egy lapot.
    .brief = Egy lap.
    .teach = Az új lapot csak a következő körben teheted le.
    .turn = { $player } húzott egy lapot, és ezzel véget ér a köre.
muh-muh-wish = { WORD($colour, "acc") } kérünk.
    .brief = { WORD($colour) }.
    .teach = A következő lap csak { WORD($colour) } lehet.
muh-muh-still-wished = Marad { WORD($colour, "the") }.
muh-muh-pitchfork = { $player } kettőt húz.
    .teach = Vedd fel őket most, nem kell szólnod. Utána tehetsz.
    .why = { $player } azért húz kettőt, mert vasvilla került le. Utána tehet lapot.
muh-muh-scarecrow = { $player } kimarad.
    .teach = A madárijesztő egy körre elijeszti a következő játékost.
    .turn = Madárijesztő került le, ezért { $player } egyszer kimarad.
muh-muh-tractor = Fordul a kör!
    .teach = A traktor megfordítja az irányt.
    .turn = Traktor került le, az pedig megfordítja a kört.
muh-muh-milk-can = Utánozd a tehenet, { $player }!
muh-muh-fine-cow = De szép tehén!
    .teach = Ez a bőgés a tejeskannáért járt. Az utolsó lapodért külön mú kell.
muh-muh-call = Mú!
    .alt1 = Mú! Utolsó lap, { $player }!
    .brief = Mú!
muh-muh-last-card = Mú mú!
muh-muh-none-owed = Most nem kell mút mondani.
muh-muh-called = Jól van.
muh-muh-penalty = Elmaradt a mú! { $player } kettőt húz.
    .teach = Ez jár annak, aki egy lapnál elfelejt szólni.
    .why = { $player } kezében egy lap maradt, és nem mondta, hogy mú. Ezért kettőt kell húzni.
muh-muh-reminder = { $player } helyett mondom: mú!
    .teach = Ha egy lapunk marad, azt kiáltjuk: mú.
muh-muh-reshuffle = Elfogyott a pakli. Keverjétek meg a letett lapokat, csak a felső maradjon.
    .brief = Keverjétek meg a letett lapokat.
    .teach = Ez lesz az új húzópakli.
muh-muh-forgiven = { $n ->
        [0] Szerencséd van, nincs mit húzni!
       *[other] Csak egy van, most annyi is elég.
    }
muh-muh-cards-returned = Tegyétek { $player } lapjait a pakli aljára.

muh-muh-lost = Akkor biztosan lemaradtam valamiről.
muh-muh-ask-top = Melyik lap van felül?
    .help = Nézzétek meg a letett lapokat. Mondjátok a legfelső színét és képét.
muh-muh-ask-whose-turn = És ki jön?
    .help = Mondjátok annak a nevét, aki most tesz.
muh-muh-as-i-thought = Én is így tudom.
muh-muh-in-step = Köszönöm, most már képben vagyok.
muh-muh-open-first = Előbb tudnom kell, melyik lap van felfordítva.
muh-muh-wish-first = A vödör után előbb színt kell kérni.
muh-muh-is-on-top = { WORD($colour, "the") } { WORD($picture) } már ott van felül.
muh-muh-in-the-pile = { WORD($colour, "the") } { WORD($picture) } már a letett lapok között van.
muh-muh-no-match = { WORD($colour, "the") } { WORD($picture) } nem illik rá. { WORD($shade) } lap vagy { WORD($shown) } kell.
muh-muh-not-the-wish = { WORD($colour, "the") } { WORD($picture) } most nem jó. A kért szín { WORD($wish, "the") }.
muh-muh-no-bucket = Színt csak akkor lehet kérni, ha vödör van felül.

muh-muh-top = { WORD($colour, "the") } { WORD($picture) } van felül.
muh-muh-fits = { WORD($colour) } lap vagy { WORD($picture) } kell.
muh-muh-fits-wish = A kért szín { WORD($colour, "the") }, olyan lap kell.
muh-muh-ordinary = { WORD($picture, "the") } csak egy sima lap.
muh-muh-how-call = Ha egy lapod maradt, kiáltsd: mú, még mielőtt a következő játékos tesz. Az utolsó lapnál kiáltsd: mú mú.
muh-muh-how-draw = Ha nincs jó lapod, vegyél fel egyet, és mondd: húzok. Utána a következő játékos jön.
muh-muh-shuffled = Rendben, új a húzópakli.
muh-muh-direction = { $way ->
       *[clockwise] Rendben, az óramutató irányában.
        [anticlockwise] Rendben, az óramutatóval szemben.
    }
muh-muh-take-back = Vedd vissza { WORD($colour, "the") } { WORD($picture, "acc") }.
muh-muh-put-back = { $player } visszatesz { COUNT($n) } lapot a pakliba.

muh-muh-rule-strictness = { $value ->
       *[ask] Ha nem hallom, hogy mú, előbb megkérdezlek titeket.
        [strict] Ha nem hallom, hogy mú, rögtön két lap jár.
        [remind] Ha valaki elfelejti, hogy mú, én mondom helyette. Nincs büntetés.
    }
muh-muh-rule-strictness-for = { $value ->
       *[ask] Ha { $player } nem mondja, hogy mú, előbb megkérdezlek titeket.
        [strict] Ha { $player } nem mondja, hogy mú, rögtön két lapot húz.
        [remind] Ha { $player } elfelejti, hogy mú, én mondom helyette. Nincs büntetés.
    }
muh-muh-rule-special-cards = { $value ->
       *[on] Különleges lapokkal játszunk.
        [off] Különleges lapok nélkül játszunk. Csak a szín és a kép számít.
    }
muh-muh-all-ordinary = De most minden lap sima lap. Ha mást szeretnétek, mondjátok: játsszunk különleges lapokkal.
muh-muh-rule-bucket = { $value ->
       *[on] A vödörrel színt kérhetsz. Ugyanúgy illenie kell, mint a többi lapnak.
        [wild] A vödör bármire rátehető, és színt kérhetsz vele.
        [off] A vödör csak egy sima lap.
    }
muh-muh-rule-wheelbarrow = { $value ->
       *[on] A talicskára rögtön még egy lapot teszel. Ha nincs jó lapod, húzol egyet.
        [off] A talicska csak egy sima lap.
    }
muh-muh-rule-pitchfork = { $value ->
       *[on] A vasvilla után a következő játékos két lapot húz, és utána tehet.
        [off] A vasvilla csak egy sima lap.
    }
muh-muh-rule-scarecrow = { $value ->
       *[on] A madárijesztő után a következő játékos egyszer kimarad.
        [off] A madárijesztő csak egy sima lap.
    }
muh-muh-rule-tractor = { $value ->
        [on] A traktor megfordítja a játék irányát.
       *[off] A traktor csak egy sima lap.
    }
muh-muh-rule-milk-can = { $value ->
        [on] Aki tejeskannát tesz, az utánozza a tehenet.
       *[off] A tejeskanna csak egy sima lap.
    }
