# The referee as a player. A message `<id>-mine` replaces `<id>` when that is about its seat.
# In a question, $other is the child who helps it.

referee-name = Játékvezető
    .called = a játékvezető
    .friend = Pötyi
offer-to-play = Én is szívesen játszom! Csak mondd: játssz velem.
    .brief = { "" }
ask-to-play = Játsszak veled?
    .help = Mondd, hogy igen, vagy mondj még egy nevet.
glad-to-play = Nagyon szívesen!
i-play-too = Én is játszom!
i-make-room = Átadom a helyem, és nézlek titeket.
i-play-next = A következő játékba beszállok, ha lesz hely.
last-time-mine = Legutóbb én nyertem, ebben a játékban: { $phrase }.
cannot-play = Ezt én még nem tudom játszani.
hidden-cards = Sajnálom, nincs kezem, hogy eldugjam a kártyáimat.
muh-muh-cannot-play = { hidden-cards }
quartet-cannot-play = { hidden-cards }
sleepyhead-cannot-play = { hidden-cards }
farmerama-cannot-play = { hidden-cards }
can-play = De ezeket szívesen játszom veled: { $phrase }.
strength-set = { $level ->
       *[gentle] Rendben, könnyű ellenfél leszek.
        [fair] Rendben, közepes ellenfél leszek.
        [clever] Rendben, úgy játszom, ahogy csak tudok!
    }
my-choice = Ezt én döntöm el!
my-roll = Én dobok.
    .alt1 = Én jövök!
    .brief = Én.
roll-for-me = Dobj helyettem, { $other }.
    .alt1 = Most én! Dobj, { $other }.
    .brief = Dobj helyettem.
    .help = Nem tudom megfogni a kockát. Dobj helyettem, és mondd meg, mit mutat.
roll-on-for-me = Megyek tovább! Dobj még.
    .alt1 = Nem állok meg! Dobj helyettem.
    .brief = Még egyet nekem.
    .help = Kérek még egy dobást. Dobj helyettem, és mondd meg, mit mutat a kocka.

joined-mine = { i-play-too }
came-back-mine = Újra játszom!
already-playing-mine = Hiszen már játszom!
unjoined-mine = Akkor csak nézem a játékot.
left-mine = Rendben, akkor csak nézem a játékot.
whose-turn-mine = Én jövök.
missed-a-turn-mine = Várj, előbb én jövök.
caught-up-mine = Utána én.
it-was-by-mine = Nálam ez volt: { $phrase }.
won-mine = { $count ->
        [0] Most én nyertem!
       *[other] { AND($players) } és én együtt nyertünk!
    }

# Ludo
ludo-join-mine = Ha dobok, te lépsz helyettem.
ludo-ask-kind-mine = Milyen állataim vannak, { $other }?
    .help = Nézd meg az istállómat. Mondd: ló, tehén, malac vagy bárány.
ludo-ask-rival-mine = Ki menjen vissza: { OR($players) } vagy én, a játékvezető?
    .help = Mondd meg, kinek az állata megy vissza. Ha az enyém, mondd: játékvezető.
ludo-stays-in-mine = { $n }. Bent maradok!
    .brief = { $n }.
ludo-miss-mine = { $n }.
ludo-out-mine = { $n }! Hozd ki az állatomat.
    .brief = { $n }, kijövök.
ludo-another = { $n }! Hozd ki a következő állatomat.
    .brief = { $n }, kijövök.
ludo-tell-me-home = Ha az etetőhöz ér, mondd nekem: hazaértél.
    .brief = { "" }
ludo-steps-mine = { $n }! Lépj { $which ->
        [only] az
        [front] az első
       *[other] a { WORD($which) }
    } állatommal.
ludo-too-far-mine = { $n }. Túl sok!
ludo-home-mine = { $n }! Tedd az állatomat az etetőhöz, nyami!
    .brief = { $n }, hazaértem!
    .animal = { $n }! Tedd { WORD($kind, "the-acc") } az etetőhöz, { WORD($kind, "sound") }!
ludo-thrown-out-mine = Jaj! Az állatom visszamegy az istállóba.
ludo-maybe-home-mine = Szólj, ha hazaértem!
ludo-arrived-mine = Az állatom hazaért, nyami!
    .animal = Az én állatom hazaért, { WORD($kind, "sound") }!
ludo-score-mine = Az én állataim közül { $n ->
        [0] még egy sincs
       *[other] { $n } van
    } az etetőnél.
ludo-herd-mine = Az én állataim közül { $barn ->
        [0] egy sincs
       *[other] { $barn } van
    } az istállóban, és { $home ->
        [0] egy sincs
       *[other] { $home } van
    } az etetőnél. { $out ->
        [0] { "" }
       *[other] Az úton eddig ennyit { $out ->
            [one] lépett
           *[other] léptek
        }: { AND($path) }.
    }
ludo-herd-roaming-mine = Az én állataim közül { $out } van úton, és { $home ->
        [0] egy sincs
       *[other] { $home } van
    } az etetőnél.
ludo-back-in-barn-mine = Tedd vissza az állatomat az istállóba.
ludo-steps-back-mine = Lépj vissza az állatommal { COUNT($n) } mezőt.
ludo-back-on-mine = Tedd vissza az állatomat { $n ->
        [0] az istálló előtti mezőre
       *[other] a kezdőmezőtől { COUNT($n) } lépésre
    }.
ludo-back-on-path-mine = Tedd vissza az állatomat.

# The farm board
track-ask-fits-mine = Van { WORD($colour) } virág, { $other }?
    .brief = Van ilyen?
    .help = Nézd meg helyettem a gazda előtti mezőt. Ha nő rajta { WORD($colour) } virág, mondd: igen. Ha nem, mondd: nem.
race-join-mine = Te dobsz és lépsz helyettem.
race-my-animals = Enyém { WORD($animal, "the") }: állítsd a házra.
race-step-mine = { WORD($colour) }, lépek!
    .breath = { WORD($colour) }!
race-home-mine = { WORD($colour) }! Az állatom befut a házhoz!
race-lost-mine = Nincs { WORD($colour) }! Az állatom marad.
    .alt1 = { WORD($colour) }, jaj! Az állatom marad.
race-lost-plain-mine = Jaj! Az állatom a helyén marad.
race-banked-mine = Megállok! Az állatom { COUNT($n) } mezőt lép.
    .brief = Megállok. { COUNT($n) } lépés.
race-caught-up-mine = Megállok! Tedd az állatomat a gazda mellé.
race-goes-on-mine = Akkor még én jövök.
race-roll-on-mine = Igen, dobj helyettem! Milyen szín lett?
race-roll-first-mine = Előbb dobj helyettem.
race-farmer-behind-mine = A gazda nem állhat az állatom mögött, az már { COUNT($n) } lépésnél tart.
race-stands-mine = Az állatom { $n ->
        [0] a háznál
       *[other] a háztól { COUNT($n) } lépésre
    } áll.
race-score-mine = Én { $n ->
        [0] még nem indultam el
       *[other] { COUNT($n) } lépésnél tartok
    }.

# The market
shopping-join-mine = Hozz nekem egy bevásárlólistát.
shopping-ask-list-mine = Mi van az én listámon, { $other }?
    .help = Hozz nekem egy bevásárlólistát, és mondd el, melyik három étel van rajta.
shopping-list-mine = Az én listám: { AND($foods) }.
shopping-take-mine = { WORD($colour) }! Tegyél egy { WORD($food, "acc") } a listámra.
    .alt1 = { WORD($colour) }! Kérek egy { WORD($food, "acc") }.
shopping-done-mine = { WORD($colour) }! Kérek egy { WORD($food, "acc") }. Megtelt a listám!
shopping-already-mine = { WORD($colour) }. { WORD($food, "the") } nekem már megvan.
shopping-miss-mine = { WORD($colour) } étel nincs a listámon.
    .alt1 = { WORD($colour) }. Most nem kapok semmit.
shopping-maybe-mine = Kérek egy { WORD($food, "acc") }, ha rajta van a listámon.
    .breath = { "" }
shopping-if-listed = { WORD($colour) }. Ha kell, tedd a listámra.
    .brief = { WORD($colour) }.
    .breath = { WORD($colour) }.
shopping-took-mine = Vettem egy { WORD($food, "acc") }!
shopping-took-one-mine = Már { COUNT($n) } dolgot vettem!
shopping-has-already-mine = Én már megvettem { WORD($food, "the-acc") }.
shopping-full-mine = Megtelt a listám!
shopping-heard-of-mine = Úgy tudom, én { $n ->
        [0] még nem vettem semmit
       *[other] { COUNT($n) } dolgot vettem
    }.
shopping-basket-mine = Én { $n ->
        [0] még nem vettem semmit
       *[other] megvettem { AND($foods, "the-acc") }
    }.
shopping-needs-mine = Az én listámról még hiányzik { AND($foods, "the") }.
shopping-put-back-mine = Tedd vissza { AND($foods, "the-acc") } a listámról a piacra.
shopping-not-listed-mine = Úgy tudom, a listámon { AND($foods) } van. Ha nem így van, mondjátok: a játékvezető listája más.
shopping-which-mine = Mondjátok meg, melyiket, például így: a játékvezető megvette { WORD($food, "the-acc") }.
shopping-which-not-mine = Mondjátok meg, mi hiányzik, például így: a játékvezető nem vette meg { WORD($food, "the-acc") }.
market-day-put-mine = Én { $mark ->
       *[apple] az almás
        [plum] a szilvás
        [egg] a tojásos
        [cheese] a sajtos
        [lettuce] a salátás
        [carrot] a répás
    } listára kérem.
market-day-my-rule = { $rule ->
       *[any] Tedd bármelyik listára.
        [fullest] Tedd a legtelibb listára.
        [finish] Amelyik betelik, arra tedd, különben a legüresebbre.
    }
market-day-won-mine = Ez a lista az enyém!
    .alt1 = Tele! Én viszem a listát!
market-day-score-mine = Én { $n ->
        [0] még nem nyertem listát
       *[other] { COUNT($n) } listát nyertem
    }.
market-day-owned-mine = Az én listám: { AND($foods) }.
market-day-list-back-mine = Tedd vissza a listámat középre.

# Cards in rows
rows-explained = Bal fentről számolj, az üres helyeket is. Mondd, mit látsz.
    .brief = { "" }
rows-gap = Ó, az már nincs ott.
rows-shows = Egy { WORD($animal) }.
    .breath = { "" }
rows-row = { $row ->
       *[1] első
        [2] második
        [3] harmadik
        [4] negyedik
    } sor
rows-card = { $card ->
       *[1] első
        [2] második
        [3] harmadik
        [4] negyedik
    } lap
memo-rows = Rakd nekem négyes sorokba a réti lapokat, és melléjük az istállósakat.
memo-ask-meadow = Mutasd: { rows-row }, { $card ->
       *[1] első
        [2] második
        [3] harmadik
        [4] negyedik
    } réti lap!
    .help = Fordíts fel nekem egy réti lapot, { $other }: fentről { rows-row }, balról { rows-card }. Mondd meg, milyen állat, vagy mondd: ott nincs kártya.
memo-ask-barn = És { $row ->
       *[1] az
        [2] a
        [3] a
        [4] a
    } { rows-row } { $card ->
       *[1] első
        [2] második
        [3] harmadik
        [4] negyedik
    } istállós lapja?
    .brief = Istálló, { rows-row }, { rows-card }?
    .help = Fordíts fel nekem egy istállós lapot, { $other }: fentről { rows-row }, balról { rows-card }. Mondd meg, milyen állat, vagy mondd: ott nincs kártya.
memo-ask-same = Egyformák?
    .help = Nézd meg a két lapomat, és mondd: pár, vagy nem pár.
memo-ask-last-mine = Fordítsd fel nekem az utolsó kettőt, { $other }!
    .help = Fordítsd fel az utolsó két lapot, és mondd: pár.
memo-pair-mine = Enyém a pár!
    .alt1 = Hurrá, párt találtam!
memo-named-pair-mine = Két { WORD($animal) }! Enyém a pár!
    .alt1 = Megtaláltam { WORD($animal, "the-acc") }! Tedd a kupacomra.
memo-miss-mine = Nem pár. Fordítsd vissza őket.
    .alt1 = Most nem találtam párt.
    .brief = Nem pár.
memo-score-mine = Előttem { $n ->
        [0] nincs pár
       *[other] { COUNT($n) } pár van
    }.
memo-put-back-mine = Tegyél vissza lefordítva { COUNT($n) } párt az enyémből.
pasture-rows = Rakd a lapokat négyes sorokba. Ha dobok, te lépsz a gazdával.
pasture-ask-found = Megtaláltad, { $player }?
    .alt1 = Megvan, { $player }?
    .brief = Megvan?
    .help = Fordíts fel egy kártyát, és keresd a gazda mezőjén lévő állatot. Ha az, mondd: igen. Ha nem, vagy sarkon áll, mondd: nem.
pasture-steps-mine = { $n }.
pasture-ask-sought = Hová lép a gazda?
    .brief = Melyik állat?
    .help = Mondd meg, milyen állat van a gazda mezőjén, vagy mondd: sarok. Ha az már megvan, lépj tovább a következőig, amelyik még bujkál.
pasture-my-goal = { $animal ->
        [other-animal] Ezt keresem!
       *[other] { WORD($animal, "acc") } keresek!
    }
pasture-my-peek = Sarok, leshetek!
pasture-ask-place = Mutasd: { rows-row }, { rows-card }!
    .help = Fordíts fel nekem egy kártyát, { $other }: fentről { rows-row }, balról { rows-card }. Mondd meg, milyen állat, vagy mondd: ott nincs kártya.
pasture-ask-same = Ez az az állat, amelyiken a gazda áll?
    .help = Mondd, hogy igen vagy nem.
pasture-peeked = Köszönöm! Fordítsd vissza.
pasture-found-mine = Megvan! Enyém a kártya.
    .alt1 = Hurrá! Tedd a kupacomra.
    .brief = Enyém!
pasture-found-by-mine = Megvan! Enyém a kártya.
pasture-miss-mine = Kár. Fordítsd vissza.
    .alt1 = Nem ezt keresem. Fordítsd vissza.
    .brief = Fordítsd vissza.
pasture-who-has-it-mine = Mondjátok meg, kinél van, például így: a játékvezető találta meg ezt az állatot.
pasture-score-mine = Én { $n ->
        [0] még nem találtam kártyát
       *[other] { COUNT($n) } kártyát találtam
    }.
pasture-cards-back-mine = Tedd vissza az utolsó { $n ->
        [one] kártyámat
       *[other] { COUNT($n) } kártyámat
    } a legelőre.

# What a parent would notice
comeback-mine = Most én vezetek!
    .brief = { "" }
won-together-mine = Együtt sikerült!
    .alt1 = Hurrá, nyertünk!
lost-together-mine = Most együtt veszítettünk. Jó csapat voltunk.
    .brief = Együtt veszítettünk.
leading-mine = { $count ->
        [0] Én vezetek.
       *[other] { AND($players) } és én vezetünk.
    }
