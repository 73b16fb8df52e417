# What is written on the page's buttons and above them. None of it is spoken. See docs/page.md.

# Above a row of answers. `row-<prompt>` stands in for a question that is too short on a screen.
row-roll-dots = Mit dobott { $player }?
row-ludo-roll = { row-roll-dots }
row-ludo-try-again = { row-roll-dots }
row-pasture-roll = { row-roll-dots }
row-pasture-roll-next = { row-roll-dots }
row-roll-colour = Milyen színt dobott { $player }?
row-track-roll = { row-roll-colour }
row-race-roll = { row-roll-colour }
row-shopping-light-roll = { row-roll-colour }
row-market-day-light-roll = { row-roll-colour }
row-race-ask-on = Mit dobott még { $player }? Vagy megáll?
row-memo-ask-turn = Talált párt { $player }?
row-memo-ask-again = { row-memo-ask-turn }
row-memo-ask-meadow = { memo-ask-meadow } Milyen állat?
row-memo-ask-barn = { memo-ask-barn } Milyen állat?
row-pasture-ask-place = { pasture-ask-place } Milyen állat?
row-muh-muh-ask-play = Melyik lapot teszi le { $player }?
row-farm-ask-task = Melyik feladatot választotta { $player }?
row-farm-ask-first-task = { row-farm-ask-task }
row-farm-ask-marker = { $player }: milyen számon áll a { WORD($animal) } kockája?
row-farm-ask-stars = { $player }: hány csillag van a bónuszkártyákon?
row-farm-ask-grazing = { $player }: melyik állatok vannak a karámokban?
row-farm-ask-all-scarecrows = { $player }: hány üres madárijesztő van?
row-farm-ask-all-crops = { $player }: hány termés van a magtárban?

# A kind of move with a row of its own: `row-<prompt>-<kind>`, `row-any-<kind>`, or for one that is
# none of the choices `row-also-<kind>`. With `-of`, there is a row for each child who is asked.
row-any-ask = Mit kér { $player }?
row-any-ask-of = Mit kér { $player }? { $other } válaszol.
row-any-lay = Melyik kvartettet teszi le { $player }?
row-also-dont-know = Nem tudjátok?
row-farm-ask-marker-farm-has = { $player }: hány pont összesen?

# These are short cuts for speech, and get no buttons.
row-shopping-light-roll-food = { "" }
row-market-day-light-roll-food = { "" }
row-roll-for-me-food = { "" }
row-track-roll-yes-no = { "" }
row-race-ask-on-yes-no = { "" }
row-roll-for-me-yes-no = { "" }
row-roll-on-for-me-yes-no = { "" }
row-farm-ask-done-farm-task = { "" }
row-pasture-ask-place-yes-no = { "" }
row-after-animal = { "" }

# What may be added to a report when the turn has passed on
row-after = { $player } az előbb:
row-rest-food = Mit vett el { $player }?

# In place of a row's question, where several rows share the room
tab-number = Egyenként
tab-farm-has = Csak az összeg
tab-lay = Kvartett

# On a button, where its phrase would not do. `button-<game>-<kind>` is for a row about an earlier report.
button-food = { WORD($food) }
button-ask = { WORD($picture) }
button-lay = { WORD($picture) }
button-ludo-came-out = Kijött
button-ludo-arrived = Célba ért
button-you-are-home = { button-ludo-arrived }
button-track-home = A házhoz ért
button-market-full = Tele a lista
button-race-yes = Jó volt
button-race-no = Nem volt jó
button-busy-farmer-yes = { button-race-yes }
button-busy-farmer-no = { button-race-no }
button-pasture-yes = Megtalálta
button-pasture-no = Nem találta meg

# Beside the Ask field
question = { $phrase }?
question-help = Most mit csináljak?

# In the sheet: what several moves of one kind are about
topic-instead = Nem „{ $phrase }”, hanem…
topic-instead-market-bought = { topic-instead } egy szín az ételével
topic-turn = Ki jön
topic-leave = Valaki kiszáll
topic-joins = Valaki beszáll
topic-is-turn = Ő jön?
topic-play-game = Másik játék
topic-play-for = Időzítő, percben
topic-strength = Milyen jól játsszon
topic-language = Nyelv
topic-speaks = Egy gyerek saját nyelve
topic-wins-of = Ki hányszor nyert
topic-takes-animals = Kié melyik állat
topic-smallest = Segítség a legkisebbnek
topic-age-of = Egy gyerek életkora
topic-ludo-eats = Mit esznek az állatok
topic-talk = Mennyit beszéljen
topic-learn-voice = Hang megtanulása
topic-forget-voice = Hang elfelejtése
topic-ludo-length = Lépések az etetőig
topic-ludo-spacing = Lépések két istálló között
topic-ludo-at-home = Állatok az etetőnél
topic-ludo-in-barn = Állatok az istállóban
topic-ludo-stands = Hol áll egy állat
topic-ludo-which = Melyik állat lépett
topic-ludo-arrived = Egy állat célba ért
topic-ludo-thrown = Kiütöttek egy állatot
topic-ludo-where = Hol vannak az állatok?
topic-track-length = Lépések a tanya körül
topic-track-flower = Van ilyen virág a mezőn
topic-track-no-flower = Nincs ilyen virág a mezőn
topic-track-farmer-stands = A gazda mezője
topic-track-home = Valaki a házhoz ért
topic-box-stars = Csillagok a dobozban
topic-busy-farmer-sky = Csillagok az égen
topic-busy-farmer-large = Hol vannak a nagy mezők
topic-race-stands = Egy állat mezője
topic-race-where = Hol áll egy állat?
topic-market-colour = Egy étel színe
topic-market-what-colour = Milyen színű egy étel?
topic-market-full = Tele van egy lista
topic-shopping-other-list = Valakinek más a listája
topic-shopping-has = Egy étel már megvan
topic-shopping-has-not = Egy étel még nincs meg
topic-shopping-count = Megvett ételek
topic-shopping-needs = Mi hiányzik még?
topic-market-day-count = Megnyert listák
topic-market-day-on = Egy étel rajta van a listán
topic-market-day-off = Egy étel nincs a listán
topic-pasture-length = Az út mezőinek száma
topic-pasture-count = Megtalált kártyák
topic-pasture-farmer-at = A gazda mezője, számmal
topic-pasture-farmer-on = A gazda mezője, állattal
topic-pasture-shows = Mi van ezen a mezőn
topic-pasture-hidden = Egy kártya még le van fordítva
topic-pasture-has = Kinél van egy kártya
topic-pasture-found = A megtalált kártya
topic-animal = Hová lépett a gazda
topic-has-pairs = Megtalált párok
topic-has-cards = Lapok a kézben
topic-has-quartets = Letett kvartettek
topic-has-stars = Egy gyerek csillagai
topic-on-top = A legfelső lap
topic-wished = A kért szín
topic-direction = A játék iránya
topic-eighth-picture = A nyolcadik kép
topic-forgot-call = Elfelejtett mú
topic-in-play = Egy kép még játékban van
topic-what-does = Mit csinál egy lap?
topic-how-many-cards = Kinek hány lapja van?
topic-farm-round = Hányadik kör ez
topic-farm-cards-left = Megmaradt bónuszkártyák
topic-farm-cards = Egy gyerek bónuszkártyái
topic-farm-chose = A választott feladat
topic-farm-figure = Egy megszámolt érték
topic-farm-recount = Egy érték újraszámolása
topic-farm-total = Összes pont
topic-farm-stock = Mi van a magtárban
topic-farm-set-dial = Hogy áll a tárcsa
topic-farm-set-marker = Egy állat kockája
topic-farm-set-animal = Hol van egy állat
topic-farm-set-area = Mi nő egy területen
topic-farm-gift-too = A bónuszkártya mást is ad
topic-box-positions = A feladatkerék állásai
topic-box-wheel = Egy szám a feladatkeréken
topic-box-wheel-pair = Egy feladat mindkét száma
topic-box-stall = Csillagok egy istállóban
topic-box-track = Egy állat pontsávja
topic-box-sector = A tárcsa szeletei
topic-box-portion = Mit eszik egy állat
topic-farm-how = Hogy működik?
topic-farm-what-feed = Mit eszik egy állat?
topic-farm-what-barn = Mi van a magtárban?
topic-farm-what-land = Mi van a földeken?
topic-farm-what-points = Miből jön ki a pontszám?

# House rules
topic-rule-just-play = A tábla követése
topic-rule-throwing-out = Kiütés
topic-rule-pairs = Párok az asztalon
topic-rule-strictness = Ha elmarad a mú
topic-rule-special-cards = Különleges lapok
topic-rule-bucket = A vödrös lap
topic-rule-wheelbarrow = A talicskás lap
topic-rule-pitchfork = A vasvillás lap
topic-rule-scarecrow = A madárijesztős lap
topic-rule-tractor = A traktoros lap
topic-rule-milk-can = A tejeskannás lap
topic-rule-farms = Mit követ a játékvezető
topic-rule-advanced = Haladó játék

# A slot's value, where the referee has no word for it
value-company-alone = Egyedül
value-company-shared = Többen
value-figure-scarecrows = Üres madárijesztők
value-figure-grazing = Állatok a karámban
value-figure-stalls = Csillagok az üres istállókban
value-figure-crops = Termés a magtárban
value-figure-fields = Bevetett mezők
value-figure-total = Összes pont
value-sign-pacifier = Cumi
