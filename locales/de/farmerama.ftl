farmerama-title = Farmerama
farmerama-setup = Legt das Aufgabenrad in Startstellung in die Mitte, daneben die Frucht- und Wasserkarten. Sortiert die fünf dunklen Bonuskarten aus, mischt die anderen und deckt zwei auf. Jeder nimmt einen Hof mit der Drehscheibe in Startstellung, eine Punktetafel mit vier Steinen, einen Garten und fünf Aufgabenkarten einer Farbe. Schaf, Schwein, Kuh und Pferd kommen in den Stall. In die Scheune kommen drei Wasser, zwei Karotten, zwei Heu, zwei Hafer und ein Mais.
farmerama-rules = In jeder Runde wählt jeder geheim eine Aufgabe: Säen, Ernten, Füttern, Vorrat oder Wasser. Deckt gleichzeitig auf. Wählen mehrere dasselbe, kann einer von ihnen eine Bonuskarte gewinnen. Dann erledigt ihr eure Aufgabe, so oft das Rad es erlaubt. Sind die Bonuskarten weg, gewinnt, wer die meisten Sterne hat. Fragt zum Beispiel: Wie funktioniert Säen? Soll ich jede Aktion prüfen, sagt vor der ersten Karte: Prüfe die Höfe.
farmerama-starter = Wer war zuletzt auf einem Bauernhof?
farmerama-rule-farms = { $value ->
        [tracked] Ich prüfe die Höfe. Sagt mir jede Aktion.
       *[host] Ich führe durch die Runden. Auf eure Höfe achtet ihr selbst.
    }
farmerama-rule-advanced = { $value ->
        [on] Wir spielen das Profispiel.
       *[off] Wir spielen das Grundspiel.
    }

word-carrots = Karotten
    .one = eine Karotte
    .none = keine Karotten
word-hay = Heu
    .one = ein Heu
    .none = kein Heu
word-oats = Hafer
    .one = einen Hafer
    .none = keinen Hafer
word-corn = Mais
    .one = einen Mais
    .none = keinen Mais
word-water = Wasser
    .one = ein Wasser
    .none = kein Wasser
word-stars = Sterne
    .one = einen Stern
    .none = keine Sterne
word-sow = Säen
word-harvest = Ernten
word-feed = Füttern
word-supply = Vorrat

# Parts of other messages. An amount is in the accusative.
farm-amount = { $n ->
        [0] { WORD($good, "none") }
        [one] { WORD($good, "one") }
       *[other] { $n } { WORD($good) }
    }
farm-times = { $n ->
        [one] einmal
       *[other] bis zu { $n }mal
    }
farm-steps = { $n ->
        [one] einen Schritt
       *[other] { $n } Schritte
    }
farm-of-animal = { $animal ->
        [cow] der Kuh
       *[other] vom { WORD($animal) }
    }
farm-counting = Beginne am Arm der Drehscheibe und zähle gegen den Uhrzeigersinn, von eins bis sieben.
farm-range = Sag eine Zahl von { $low } bis { $high }.
farm-also = Du kannst auch drehen oder fertig sagen. Auf die Frage, was kann ich tun, nenne ich dir alles.

## The round

farm-small-table = Hausregel für zwei oder drei Spieler: Nach spätestens { $n } Runden ist Schluss.
farm-starting-stock = Jede Scheune beginnt mit drei Wasser, zwei Karotten, zwei Heu, zwei Hafer und einem Mais.
    .brief = { "" }
farm-dark-cards = Mischt die fünf dunklen Bonuskarten dazu. Für ein Wasser dürft ihr einmal mehr säen oder ernten.
farm-round = Runde { $n }.
farm-ask-first-task = Karten aufdecken. { $player }?
    .brief = { $player }?
    .teach = Wählt geheim, deckt gleichzeitig auf und nennt eure Karten reihum.
    .help = Jeder wählt eine Aufgabenkarte, und alle decken gleichzeitig auf. Dann nenne deine: Säen, Ernten, Füttern, Vorrat oder Wasser.
farm-ask-task = { $player }?
    .help = Nenne deine aufgedeckte Karte: Säen, Ernten, Füttern, Vorrat oder Wasser.
farm-task = { WORD($task) }.
farm-chose = { $player }: { WORD($task) }.
farm-task-begun = { $player } hat die Aufgabe schon begonnen. Nehmt das erst mit zurück wieder weg.
farm-ask-scarecrows = { $player }, wie viele freie Vogelscheuchen?
    .teach = Die meisten freien Vogelscheuchen entscheiden den Gleichstand.
    .help = Zähle deine Vogelscheuchenfelder, auf denen vor dieser Runde nichts gesät war. Sag eine Zahl von null bis { $high }.
farm-ask-crops = { $player }, wie viele Früchte in der Scheune?
    .teach = Wasser zählt nicht mit.
    .help = Zähle Karotten, Heu, Hafer und Mais in deiner Scheune, ohne das Wasser. Sag eine Zahl von null bis { $high }.
farm-figure = { $n }.
farm-award = { $player } nimmt eine Bonuskarte{ $reason ->
        [cards] , für die bisher wenigsten
        [scarecrows] , für die meisten Vogelscheuchen
        [crops] , für die wenigsten Früchte
       *[lot] , durch das Los
    }.
    .brief = Bonuskarte für { $player }.
    .teach = Wähle eine offene Karte. Löse sie vor deiner Aufgabe ein und lege sie in deinen Garten.
farm-no-award = Gleichstand bei { WORD($task) }: keine Bonuskarte.
farm-draw-lots = Lost aus, wer welche bekommt.
farm-last-card = Mehr gibt es nicht, das ist also die letzte Runde.
farm-ask-lot = Es gibt nur noch eine Bonuskarte, also lost. Wer hat gewonnen: { OR($players) }?
    .help = Lost die letzte Bonuskarte aus und sagt mir, wer sie bekommt.
farm-not-in-lot = Nur { AND($players) } losen.
farm-may-sow = { AND($players) }: { farm-times } säen.
    .teach = Lege eine Karte aus der Scheune auf ein Feld bei ihrem Zeichen, und eine zweite aus dem Vorrat darauf.
farm-may-harvest = { AND($players) }: { farm-times } ernten.
    .teach = Nimm beide Karten eines Feldes am Erntezeichen in deine Scheune.
farm-may-water = { AND($players) }: { $n ->
        [one] ein
       *[other] { $n }
    } Wasser nehmen.
    .teach = Ein Wasser dreht deine Scheibe einen Schritt weiter.
farm-may-feed = { AND($players) }: Tiere füttern.
    .teach = Gib das Futter ab und stelle das Tier auf die Koppel bei seinem Zeichen.
farm-may-supply = { AND($players) }: Vorrat nehmen, dann einmal säen.
    .teach = Nimm je eine Karte von jeder Frucht, die dir fehlt, und ebenso Wasser.
farm-ask-done = Sagt fertig, wenn alle so weit sind.
    .alt1 = Dann sagt fertig.
    .brief = Los.
    .help = Erledigt eure Aufgaben auf euren Höfen und sagt dann fertig. Auf die Frage, was kann ich tun, nenne ich die Aufgaben noch einmal.
farm-round-is-open = Diese Runde läuft noch.
farm-all-at-once = Alle arbeiten gleichzeitig.
farm-turn-wheel = Dreht das Rad weiter.
    .teach = Es geht einen Schritt in Pfeilrichtung. Nehmt eure Aufgabenkarte wieder auf.
farm-refill = Deckt { $n ->
        [one] eine Bonuskarte
       *[other] { $n } Bonuskarten
    } auf.
farm-cards-left = { $n ->
        [0] Keine Bonuskarte ist
        [one] Eine Bonuskarte ist
       *[other] { $n } Bonuskarten sind
    } übrig.
farm-last-round = Nach unserer Hausregel kommt die letzte Runde.
farm-cards-gone = Die Bonuskarten sind aufgebraucht.
farm-rounds-gone = Das war die letzte Runde.

## Printed numbers

farm-ask-wheel = Welche { $company ->
        [alone] große
       *[shared] kleine
    } Zahl zeigt das Rad bei { WORD($task) }?
    .teach = Ich merke mir jede Zahl und frage nur einmal.
    .help = Sucht auf dem Aufgabenrad das Zeichen für { WORD($task) }. Die große Zahl gilt für einen allein, die kleine für mehrere. { farm-range }
farm-ask-positions = Wie viele Stellungen hat das Aufgabenrad?
    .help = Zählt, nach wie vielen Drehungen das Aufgabenrad wieder am Start steht. { farm-range }
farm-ask-sowing = Vom Arm gegen den Uhrzeigersinn gezählt: Welcher Abschnitt zeigt { WORD($crop) }?
    .help = { farm-counting } Sag die Nummer des Abschnitts, der { WORD($crop) } zeigt.
farm-ask-animal = Vom Arm gegen den Uhrzeigersinn gezählt: Welcher Abschnitt zeigt { WORD($animal, "the-acc") }?
    .help = { farm-counting } Sag die Nummer des Abschnitts mit { WORD($animal, "the-dat") }.
farm-ask-pacifier = Vom Arm gegen den Uhrzeigersinn gezählt: Welcher Abschnitt zeigt den Schnuller?
    .help = { farm-counting } Sag die Nummer des Abschnitts mit dem Schnuller.
farm-ask-large-area = { $player }, vom Arm gegen den Uhrzeigersinn gezählt: Welches Gebiet hat drei Felder?
    .help = Ein Gebiet ist das Land zwischen zwei Flüssen. { farm-counting } Sag die Nummer des Gebiets mit drei Feldern.
farm-ask-portion = Wie { $good ->
        [carrots] viele
       *[other] viel
    } { WORD($good) } frisst { WORD($animal, "the") }?
    .help = Das Futter ist unter dem Stall abgebildet. { farm-range }
farm-ask-stall = Wie viele Sterne zeigt der Stall { farm-of-animal }?
    .help = Lies den Stern in dem Stall ab, den das Tier verlassen hat. { farm-range }
farm-ask-track = { $player }, welche Zahl liegt unter dem Stein { farm-of-animal }?
    .help = Lies sie von deiner Punktetafel ab. War der Stein schon ganz oben, sag dieselbe Zahl noch einmal. { farm-range }
farm-learned = { $n }, gemerkt.
    .brief = { $n }.
farm-forgotten = Gut, das frage ich neu.
farm-other-sector = Es muss { OR($sectors) } sein.

## Tracked farms

farm-ask-gift = { $player }, was bringt deine Bonuskarte?
    .help = Sag eine Zahl bis zehn mit Karotten, Heu, Hafer, Mais, Wasser oder Sterne, oder sag das Wort nichts. Bringt sie noch etwas, ergänze zum Beispiel: außerdem zwei Sterne.
farm-gift = { farm-amount }.
farm-go-sow = { $player }, { farm-times } säen.
    .teach = Sag zum Beispiel Heu säen oder drehen, und am Ende fertig.
    .help = Sag zum Beispiel Heu säen, oder Heu auf die Vogelscheuche. { farm-also }
farm-go-harvest = { $player }, { farm-times } ernten.
    .teach = Sag zum Beispiel Heu ernten, und am Ende fertig.
    .help = Sag zum Beispiel Heu ernten. { farm-also }
farm-go-water = { $player }, nimm { $n ->
        [one] ein
       *[other] bis zu { $n }
    } Wasser.
    .teach = Sag Wasser nehmen, und am Ende fertig.
    .help = Sag Wasser nehmen. { farm-also }
farm-go-feed = { $player }, füttere ein Tier oder sag fertig.
    .brief = { $player }, füttern.
    .help = Sag zum Beispiel Pferd füttern. Du darfst mehrere Tiere füttern. { farm-also }
farm-go-supply = { $player }, nimm deinen Vorrat.
    .teach = Sag Vorrat nehmen. Danach darfst du einmal säen.
    .help = Sag Vorrat nehmen, dann bekommst du je eine Karte von allem, was dir fehlt. Danach darfst du einmal säen. { farm-also }
farm-go-again = Noch { $n }, { $player }.
    .brief = Noch { $n }.
    .help = Sag deine nächste Aktion. { farm-also }
farm-go-on = Drehen oder fertig?
    .help = Deine Aufgabe ist aufgebraucht. Sag drehen oder fertig.
farm-ask-area = Aus welchem Gebiet: { OR($sectors) }?
    .teach = Zähle vom Arm aus gegen den Uhrzeigersinn.
    .help = { farm-counting } Sag die Nummer des Gebiets, in dem du erntest.
farm-sown = { WORD($good) } gesät.
    .teach = Eine Karte kommt aus deiner Scheune, die zweite aus dem Vorrat.
farm-sown-on-scarecrow = { WORD($good) } auf die Vogelscheuche gesät.
    .teach = Eine verdeckte Vogelscheuche zählt bei Gleichstand nicht.
farm-harvested = { WORD($good) } geerntet.
    .teach = Beide Karten kommen in deine Scheune.
farm-harvested-scarecrow = { WORD($good) } von der Vogelscheuche geerntet.
farm-fed = { WORD($animal, "the") } ist gefüttert.
    .teach = Gib das Futter ab und stelle das Tier auf die Koppel bei seinem Zeichen.
farm-supplied = { $count ->
        [0] Dir fehlt nichts
        [one] Nimm einmal { AND($goods) }
       *[other] Nimm je einmal { AND($goods) }
    }.
farm-watered = { $n ->
        [one] Ein
       *[other] { $n }
    } Wasser, macht { $has }.
farm-turned = Gedreht, { $n ->
        [0] kein Wasser mehr
        [one] noch ein Wasser
       *[other] noch { $n } Wasser
    }.
    .teach = Der Arm geht ein Gebiet gegen den Uhrzeigersinn.
farm-led-back = { WORD($animal, "the") } geht zurück, ohne Stern.
farm-young = { WORD($animal, "the") } hat Nachwuchs! Zurück in den Stall, Stein eins hoch.
    .alt1 = Nachwuchs! { WORD($animal, "the") } geht in den Stall, Stein eins hoch.
farm-young-at-top = { WORD($animal, "the") } hat Nachwuchs und geht in den Stall. Der Stein ist schon ganz oben.
farm-bought = Einmal mehr, für ein Wasser.
farm-no-seed = Du hast { WORD($good, "none") } in der Scheune.
farm-no-field = { $ground ->
        [scarecrow] Das Vogelscheuchenfeld dort ist belegt.
        [plain] Dort ist kein normales Feld frei.
       *[any] In dem Gebiet ist kein Feld frei.
    }
farm-not-growing = Du hast { $where ->
        [there] dort
       *[other] { "" }
    } { WORD($good, "none") } gesät.
farm-not-ripe = Kein Erntezeichen zeigt auf { WORD($good) }. Die Scheibe muss sich erst drehen.
farm-already-out = { WORD($animal, "the") } steht schon auf einer Koppel.
farm-too-little = { WORD($animal, "the") } braucht { farm-amount }, und du hast { $has ->
        [0] { WORD($good, "none") }
        [one] nur { WORD($good, "one") }
       *[other] nur { $has }
    }.
farm-paddock-full = Auf der Koppel stehen schon zwei Tiere.
farm-no-water = Das kostet ein Wasser, und du hast keins.
farm-crops-block = Dem Arm ist Saat im Weg. Zeigt der Hof etwas anderes, sag trotzdem drehen.
farm-animal-blocks = { WORD($animal, "the") } steht dem Arm im Weg. Sag { WORD($animal) } in den Stall, oder trotzdem drehen.
farm-not-in-the-way = { WORD($animal, "the") } steht dem Arm nicht im Weg.
farm-other-task = Deine Karte in dieser Runde ist { WORD($task) }.
farm-only-advanced = Das geht nur im Profispiel.
farm-supplied-already = Deinen Vorrat hast du schon.
farm-used-up = Mehr erlaubt deine Aufgabe in dieser Runde nicht.
farm-buy-first = Mehr erlaubt das Rad nicht. Willst du ein Wasser dafür zahlen, sag dazukaufen.
farm-too-much-water = Du darfst höchstens { $n } nehmen.
farm-stock = { $player } hat { farm-amount }.

## The score

farm-scoring = Wir zählen die Sterne.
farm-ask-marker = { $animal ->
        [sheep] { $player }, welche Zahl liegt unter dem Stein vom Schaf?
       *[other] Und bei { WORD($animal, "the-dat") }?
    }
    .help = { $player }, lies auf der Punktetafel die Zahl unter dem Stein { farm-of-animal } ab, von null bis { $high }.
farm-ask-stars = Wie viele Sterne auf deinen Bonuskarten?
    .help = { $player }, zähle die Sterne auf den Bonuskarten in deinem Garten zusammen. Sag eine Zahl von null bis { $high }.
farm-ask-grazing = Welche Tiere stehen auf deinen Koppeln?
    .help = { $player }, nenne sie zusammen, etwa Schaf und Kuh. Oder sag keins, oder alle vier.
farm-grazing = { $count ->
        [0] Keins
       *[other] { AND($animals) }
    }.
farm-ask-fields = Wie viele besäte Felder?
    .help = { $player }, zähle deine Felder mit Saat, nicht die Karten. Sag eine Zahl von null bis { $high }.
farm-sum = { $player }: { $tracks } von den Leisten, { $bonus } von Bonuskarten, { $stalls } aus den Ställen und { $crops } für Früchte. Das macht { $n }.
    .teach = Jede Fruchtkarte ist ein Punkt, ein besätes Feld also zwei.
farm-ask-sums = Stimmt das alles?
    .help = Sagt ja, dann nenne ich den Sieger. Oder sagt nein, um eine Zahl zu ändern.
farm-how-to-correct = Sagt zum Beispiel: Korrigiere Früchte von { $player }. Das geht auch mit Schaf, Schwein, Kuh, Pferd, Sterne, Koppeln und Felder.
farm-points = { $player } hat { $n ->
        [one] einen Punkt
       *[other] { $n } Punkte
    }.
farm-points-later = Die Sterne zählen wir am Ende.
farm-garden = { $player } hat { $n ->
        [0] keine Bonuskarte
        [one] eine Bonuskarte
       *[other] { $n } Bonuskarten
    }.

## On request

farm-not-tracked = In diesem Spiel verfolge ich die Höfe nicht. Sagt fürs nächste: Prüfe die Höfe.
farm-barn = In der Scheune von { $player }: Karotten { $carrots }, Heu { $hay }, Hafer { $oats }, Mais { $corn }, Wasser { $water }.
farm-area = Gebiet { $area }: { $count ->
        [0] leer
       *[other] { AND($things) }
    }.
farm-scarecrows = { $player } hat { COUNT($n) } freie { $n ->
        [one] Vogelscheuche
       *[other] Vogelscheuchen
    }.
farm-wheel = { WORD($task) }: { $alone ->
        [0] gemeinsam { $shared }
       *[other] allein { $alone }{ $shared ->
            [0] { "" }
           *[other] , gemeinsam { $shared }
        }
    }.
farm-wheel-unknown = { $count ->
        [0] Diese
       *[other] Die anderen
    } Zahlen kenne ich noch nicht. { $when ->
        [next] Sie stehen in den kleinen Kästchen auf dem Rad.
       *[now] Sie stehen auf dem Rad.
    }
farm-eats = { WORD($animal, "the") } frisst Folgendes.
farm-feed-unknown = Das weiß ich noch nicht. Es ist unter dem Stall { farm-of-animal } abgebildet.
farm-can-choose = Wähle Säen, Ernten, Füttern, Vorrat oder Wasser.
farm-can-sow = Du kannst { OR($things) } säen.
farm-can-harvest = Du kannst { OR($things) } ernten.
farm-can-feed = Du kannst { OR($things, "the-acc") } füttern.
farm-can-supply = Du kannst Vorrat nehmen.
farm-can-water = Du kannst Wasser nehmen.
farm-can-dial = Du kannst die Scheibe drehen.
farm-can-lead-back = Du kannst { OR($things, "the-acc") } in den Stall bringen.
farm-can-buy = Du kannst für ein Wasser einmal dazukaufen.
farm-can-done = Zum Schluss sag fertig.
farm-how-sow = Lege eine Frucht aus der Scheune auf ein freies Feld in dem Gebiet, auf das ihr Zeichen zeigt. Eine zweite Karte kommt aus dem Vorrat dazu. Das Rad sagt, wie oft.
farm-how-harvest = Nimm beide Karten eines Feldes in deine Scheune. Ein Erntezeichen deiner Scheibe muss auf das Gebiet zeigen. Das Rad sagt, wie oft.
farm-how-feed = Gib das Futter ab, das unter dem Stall abgebildet ist, und stelle das Tier auf die Koppel bei seinem Zeichen. Auf eine Koppel passen zwei. Füttere so viele, wie du kannst.
farm-how-supply = Nimm je eine Karte von jeder Frucht, die dir fehlt, und ein Wasser, wenn du keins hast. Dann darfst du einmal säen.
farm-how-water = Nimm so viel Wasser, wie das Rad zeigt. Mit Wasser drehst du deine Scheibe.
farm-how-dial = Während deiner Aufgabe darfst du die Scheibe für je ein Wasser ein Gebiet gegen den Uhrzeigersinn drehen. Das Gebiet, über das der Arm geht, muss leer sein. Ein Tier dort darf vorher in den Stall, ohne Stern.
farm-how-pacifier = Zeigt der Schnuller auf ein Tier, bekommt es Nachwuchs. Das Tier geht zurück in den Stall, und sein Stein rückt einen Schritt hoch.
farm-how-scarecrow = Du darfst auf ein Vogelscheuchenfeld säen. Freie Vogelscheuchen helfen dir aber beim Gleichstand um eine Bonuskarte.
farm-how-bonus = Wählen mehrere dieselbe Aufgabe, bekommt eine Bonuskarte, wer bisher die wenigsten hat. Bei Gleichstand zählen die meisten freien Vogelscheuchen, dann die wenigsten Früchte in der Scheune. Sonst bekommt sie niemand.
farm-how-scoring = Es zählen die Zahlen unter deinen vier Steinen, die Sterne auf deinen Bonuskarten und für jedes Tier auf einer Koppel die Sterne in seinem Stall. Jede Fruchtkarte in der Scheune oder auf einem Feld bringt einen Punkt.
farm-how-end = Das Spiel endet mit der Runde, in der die letzte Bonuskarte genommen wird. Zu zweit oder zu dritt ist nach unserer Hausregel nach zwanzig Runden Schluss. Wollt ihr früher aufhören, sagt jetzt werten.

## After an undo

farm-back-wheel = Dreht das Rad zurück: Es ist Runde { $n }.
farm-back-display = Legt die { $n ->
        [one] neue Bonuskarte
       *[other] neuen Bonuskarten
    } wieder auf den Stapel.
farm-back-card = { $player } legt die Bonuskarte zurück.
farm-back-dial = Dreh die Scheibe { farm-steps } { $way ->
        [back] im
       *[on] gegen den
    } Uhrzeigersinn.
farm-back-fields = Gebiet { $area } hat { $count ->
        [0] keine Saat
       *[other] { AND($things) }
    }.
farm-back-animal = Stell { WORD($animal, "the-acc") } in { $area ->
        [0] den Stall
       *[other] Gebiet { $area }
    }.
farm-back-marker = Setz den Stein { farm-of-animal } { farm-steps } { $way ->
        [back] tiefer
       *[on] höher
    }.
farm-back-stock = { $player } hat wieder { farm-amount }.
