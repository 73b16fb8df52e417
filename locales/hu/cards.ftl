# The playing cards, for the games that use them.

ask-eighth-picture = Ezt a képet még nem ismerem. Van { WORD($picture) } a kártyáitokon?
    .help = A nyolc képből csak hetet ismerek. Ha jól értettem a nyolcadikat, mondjátok: igen. Ha rosszul: nem.
ask-other-picture = Ez a nyolcadik kép?
    .help = A vödröt, a talicskát, a vasvillát, a madárijesztőt, a gumicsizmát, a traktort és a tejeskannát ismerem. Ha más van a lapon, mondjátok: igen.
eighth-picture = { WORD($picture) }. Megjegyzem.
not-the-eighth-picture = Akkor rosszul hallottam.
ninth-picture = { WORD($picture) }? Úgy tudom, a nyolcadik kép { WORD($eighth, "the") }. Ha tévedek, mondjátok: a nyolcadik kép { WORD($picture, "the") }.
pictures = Ezek a képek vannak: { AND($pictures) }.
no-such-colour = Csak piros, kék, zöld és sárga lapok vannak.
too-many-cards = Nincs már annyi lap.
answer-first = Egy pillanat, előbb feleljetek: igen vagy nem?
has-cards = { $n ->
        [0] { $player } kezében nincs lap.
       *[other] { $player } kezében { COUNT($n) } lap van.
    }
    .suspense = { $game ->
        [muh-muh] { $n ->
            [2] { $player } kezében már csak két lap van!
           *[other] { "" }
        }
       *[other] { "" }
    }

word-bucket = vödör
    .the = a vödör
    .acc = vödröt
    .yours = vödröd
word-wheelbarrow = talicska
    .the = a talicska
    .acc = talicskát
    .yours = talicskád
word-pitchfork = vasvilla
    .the = a vasvilla
    .acc = vasvillát
    .yours = vasvillád
word-scarecrow = madárijesztő
    .the = a madárijesztő
    .acc = madárijesztőt
    .yours = madárijesztőd
word-boots = gumicsizma
    .the = a gumicsizma
    .acc = gumicsizmát
    .yours = gumicsizmád
word-tractor = traktor
    .the = a traktor
    .acc = traktort
    .yours = traktorod
word-milk-can = tejeskanna
    .the = a tejeskanna
    .acc = tejeskannát
    .yours = tejeskannád
word-other-picture = másik kép
    .the = a másik kép
    .acc = másik képet
    .yours = másik képed
word-watering-can = locsolókanna
    .the = a locsolókanna
    .acc = locsolókannát
    .yours = locsolókannád
word-shovel = lapát
    .the = a lapát
    .acc = lapátot
    .yours = lapátod
word-rake = gereblye
    .the = a gereblye
    .acc = gereblyét
    .yours = gereblyéd
word-broom = seprű
    .the = a seprű
    .acc = seprűt
    .yours = seprűd
word-hay-bale = szénabála
    .the = a szénabála
    .acc = szénabálát
    .yours = szénabálád
word-ladder = létra
    .the = a létra
    .acc = létrát
    .yours = létrád
word-fence = kerítés
    .the = a kerítés
    .acc = kerítést
    .yours = kerítésed
word-basket = kosár
    .the = a kosár
    .acc = kosarat
    .yours = kosarad
word-straw-hat = szalmakalap
    .the = a szalmakalap
    .acc = szalmakalapot
    .yours = szalmakalapod
word-sack = zsák
    .the = a zsák
    .acc = zsákot
    .yours = zsákod
word-trailer = pótkocsi
    .the = a pótkocsi
    .acc = pótkocsit
    .yours = pótkocsid
word-farmhouse = tanyaház
    .the = a tanyaház
    .acc = tanyaházat
    .yours = tanyaházad
word-scythe = kasza
    .the = a kasza
    .acc = kaszát
    .yours = kaszád
word-horseshoe = patkó
    .the = a patkó
    .acc = patkót
    .yours = patkód
word-lantern = lámpás
    .the = a lámpás
    .acc = lámpást
    .yours = lámpásod
word-sunflower = napraforgó
    .the = a napraforgó
    .acc = napraforgót
    .yours = napraforgód
