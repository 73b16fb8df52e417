quartet-title = Kvartett
quartet-story = A szél mindent összekevert a fészerben.
quartet-setup = Keverjétek meg a kártyákat. Osszátok ki mindet egyesével, az elsőt az kapja, aki kezd. Ne mutassátok meg! Akinél már most van négy egyforma kép, tegye le, és szóljon nekem.
quartet-rules = Az nyer, aki a legtöbb kvartettet gyűjti. Négy egyforma kép egy kvartett. Kérj valakitől egy képet: mondd a nevét és a képet. Ha van neki, ad egy lapot, és újra kérhetsz. Ha nincs, ő kérhet. Ha megvan mind a négy, tedd le, és mondd például: kvartett traktor.
quartet-starter = Ki rakott rendet utoljára a szobájában?

quartet-ask-question = Te kérsz, { $player }.
    .alt1 = { $player } kérhet.
    .brief = { $player }.
    .teach = Mondd meg, kitől mit kérsz. Ha van négy egyformád, mondd például: kvartett traktor.
    .help = Mondd meg, kitől kérsz, és milyen képet. Ha négy traktorod van, mondd: kvartett traktor. Ha nem te jössz, előbb mondd a nevedet.
quartet-ask-whom = { WORD($picture) }. Kitől kéred, { $player }?
    .brief = Kitől?
    .help = Mondd annak a nevét, akitől kérsz.
quartet-ask-answer = { $player }, van { WORD($picture, "yours") }?
    .routine = { $player }, van ilyened?
    .brief = { $player }, { WORD($picture) }?
    .teach = Mondd: igen vagy nem.
    .help = Nézd meg a lapjaidat. Ha van ilyen képed, mondd: igen, és adj oda egy lapot. Ha nincs, mondd: nem.
quartet-ask-again = Nézd meg újra, { $player }! Van { WORD($picture, "yours") }?
    .help = Nézd végig minden lapodat, aztán mondd még egyszer: igen vagy nem.
quartet-ask-rest = { $player }, tedd le a többit!
    .teach = Nálad van az összes megmaradt lap. Mondd be mindegyik kvartettet.
    .help = Másnak már nincs lapja. Tegyél le négy egyformát, és mondd például: kvartett traktor.

quartet-deal = Osszátok ki az összes lapot, az elsőt { $player } kapja.
quartet-given = { $player } kap egy { WORD($picture, "acc") }.
    .alt1 = { $player } { WORD($picture, "acc") } kap.
    .brief = Van.
    .teach = Csak egy lapot adj oda, akkor is, ha több van.
quartet-none = Nincs { WORD($picture) }.
    .alt1 = Sajnos nincs.
    .brief = Nincs.
    .teach = Aki nemet mond, az kérhet.
quartet-laid = { WORD($picture) } kvartett! Ügyes vagy, { $player }!
    .alt1 = { $player } letette { WORD($picture, "the") } kvartettet!
    .brief = { WORD($picture) } kvartett.
    .teach = Tedd magad elé a négy lapot, képpel felfelé.
quartet-out = { $player } lapjai elfogytak.
    .teach = Mostantól csak nézed a játékot. A kvartettjeid megmaradnak, és a végén számítanak.
quartet-redeal = Már két kvartett, { $player }? Ez túl nagy szerencse! Keverjétek meg az összes lapot, és osszatok újra. Az elsőt { $other } kapja.
quartet-share-out = Osszátok szét { $player } lapjait egyesével, ebben a sorrendben: { AND($players) }.

quartet-not-yourself = { $player }, magadtól nem kérhetsz.
quartet-empty-hand = { $player } kezében már nincs lap.
quartet-nobody-to-ask = Másnak már nincs lapja.
quartet-finished = { WORD($picture, "the") } kvartettet { $player } már letette.
quartet-too-few = A kvartetthez négy lap kell, de { $player } kezében { COUNT($n) } lapról tudok.
quartet-which = Én { COUNT($n) } kvartettről tudok. Mondjátok a képet is, például: { $player }, kvartett traktor. Vagy: a traktor még játékban van.

quartet-score = { $n ->
        [0] { $player } előtt nincs kvartett.
       *[other] { $player } előtt { COUNT($n) } kvartett van.
    }
    .suspense = { $n ->
        [3] { $player } előtt már három kvartett van!
       *[other] { "" }
    }
quartet-then-has = Akkor { $player } kezében { COUNT($n) } lapot számolok.
quartet-in-play = { WORD($picture, "the") } kvartett még senkié.
quartet-still-needed = { $n ->
        [0] Minden kvartett az asztalon van.
       *[other] Négy egyforma kép kell. Még játékban van: { AND($pictures) }.
    }
quartet-who-has = Azt nem árulom el! Figyeld jól, ki mit kér.
quartet-how-quartet = A kvartett négy lap ugyanazzal a képpel, minden színből egy.
quartet-how-ask = Mondd meg, kitől mit kérsz. Bármit kérhetsz, ami még játékban van, akkor is, ha neked nincs olyanod.
quartet-take-back = { $player }, vedd vissza { WORD($picture, "the") } kvartettet.
quartet-give-back = { $player } visszaad egy { WORD($picture, "acc") }, { $other } kapja meg.
