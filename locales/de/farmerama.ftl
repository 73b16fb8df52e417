farmerama-title = Farmerama
farmerama-story = Eure Höfe wachen auf.
farmerama-setup = Legt das Aufgabenrad in Startstellung in die Mitte, daneben die Frucht- und Wasserkarten. Die fünf dunklen Bonuskarten braucht ihr nur im Profispiel. Mischt die Bonuskarten und deckt zwei auf. Jeder nimmt einen Hof mit der Drehscheibe in Startstellung, eine Punktetafel mit vier Steinen, einen Garten und fünf Aufgabenkarten einer Farbe. Schaf, Schwein, Kuh und Pferd kommen in den Stall. In die Scheune kommen drei Wasser, zwei Karotten, zweimal Heu, zweimal Hafer und einmal Mais.
    .step1 = Legt das Aufgabenrad in Startstellung in die Mitte. Daneben kommen alle Fruchtkarten und Wassertropfen, das ist der gemeinsame Vorrat.
    .step2 = Sortiert die fünf dunklen Bonuskarten aus, außer ihr spielt das Profispiel. Mischt die Bonuskarten und deckt zwei auf.
    .step3 = Jeder nimmt einen Hof, einen Garten und eine Punktetafel. Die vier Steine kommen ganz nach unten, die Drehscheibe in Startstellung.
    .step4 = Stellt Schaf, Schwein, Kuh und Pferd in ihre Ställe, oben rechts auf eurem Hof.
    .step5 = Neben dem Hof ist eure Scheune. Dorthin legt jeder drei Wasser, zwei Karotten, zweimal Heu, zweimal Hafer und einmal Mais.
    .step6 = Jeder nimmt fünf Aufgabenkarten einer Farbe. In jeder Runde wählt ihr eine davon. Wer am Ende die meisten Sterne hat, gewinnt.
farmerama-rules = In jeder Runde wählt jeder geheim eine Aufgabe: Säen, Ernten, Füttern, Vorrat oder Wasser. Deckt gleichzeitig auf. Wählen mehrere dasselbe, kann einer von ihnen eine Bonuskarte gewinnen. Dann erledigt ihr eure Aufgabe, so oft das Rad es erlaubt. Sind die Bonuskarten weg, gewinnt, wer die meisten Sterne hat. Fragt zum Beispiel: Wie funktioniert Säen? Soll ich alles nachprüfen, sagt vor der ersten Karte: Prüfe die Höfe.
farmerama-starter = Wer war zuletzt auf einem Bauernhof?
farmerama-rule-farms = { $value ->
        [tracked] Ich prüfe die Höfe. Sagt mir alles, was ihr macht.
       *[host] Ich führe durch die Runden. Auf eure Höfe achtet ihr selbst.
    }
farmerama-rule-advanced = { $value ->
        [on] Wir spielen das Profispiel.
       *[off] Wir spielen das Grundspiel.
    }
farmerama-rule-just-play = { $value ->
        [on] Die aufgedruckten Zahlen lest ihr selbst ab.
       *[off] Ich frage nach den aufgedruckten Zahlen und merke sie mir.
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
       *[other] { $n }mal
    }
farm-size = die { $size ->
        [shared] kleine
       *[alone] große
    } Zahl
farm-before-task = { $size ->
        [known] { farm-times }
       *[other] { "" }
    }
farm-after-task = { $size ->
        [known] { "" }
        [unsaid] { "" }
       *[other] , { farm-size }
    }
farm-again = { $n ->
        [one] { "" }
       *[other] { farm-times }
    }
farm-steps = { $n ->
        [one] einen Schritt
       *[other] { $n } Schritte
    }
farm-for-animal = für { WORD($animal, "the-acc") }
farm-stall = { $animal ->
        [sheep] Schafstall
        [pig] Schweinestall
        [cow] Kuhstall
       *[horse] Pferdestall
    }
farm-counting = Beginne am Arm der Drehscheibe und zähle gegen den Uhrzeigersinn, von eins bis sieben.
farm-range = Sag eine Zahl von { $low } bis { $high }.
farm-also = Du kannst auch drehen oder fertig sagen. Oder frag mich: Was kann ich tun?

## The round

farm-small-table = Höchstens { $n } Runden.
farm-starting-stock = In jeder Scheune liegen drei Wasser, zwei Karotten, zweimal Heu, zweimal Hafer und einmal Mais.
    .brief = { "" }
farm-dark-cards = Wir spielen mit den fünf dunklen Bonuskarten. Für ein Wasser dürft ihr einmal mehr säen oder ernten.
farm-round = Runde { $n }.
farm-ask-first-task = Deckt auf und nennt eure Karten, { $player } zuerst.
    .brief = Eure Karten?
    .teach = Wählt vorher geheim. Säen ist ein guter Anfang. Nennt dann alle auf einmal, etwa: Säen, Wasser, Säen.
    .help = Jeder wählt eine Karte, und alle decken gleichzeitig auf: Säen, Ernten, Füttern, Vorrat oder Wasser. Nennt sie der Reihe nach oder mit Namen.
farm-ask-task = Welche Karte, { $player }?
    .help = Nenne deine aufgedeckte Karte: Säen, Ernten, Füttern, Vorrat oder Wasser.
farm-task = { WORD($task) }.
    .breath = { "" }
farm-shown = { AND($players) }: { WORD($task) }.
    .breath = { "" }
farm-chose = { $player }: { WORD($task) }.
farm-task-begun = { $player } hat mit der Aufgabe schon angefangen. Sagt zuerst: zurück.
farm-ask-scarecrows = { $player }, wie viele freie Vogelscheuchen?
    .help = Zähle deine Vogelscheuchen, auf denen vor dieser Runde nichts gesät war. Sag eine Zahl von null bis { $high }.
farm-ask-all-scarecrows = { AND($players) }, wie viele freie Vogelscheuchen?
    .teach = Ihr habt dieselbe Aufgabe. Wer mehr Vogelscheuchen ohne Saat hat, bekommt eine Bonuskarte.
    .help = Zählt eure Vogelscheuchen, auf denen vor dieser Runde nichts gesät war. Sagt nacheinander die Zahlen, oder wer mehr hat, oder: gleich viele.
farm-compare-scarecrows = Wer hat mehr freie Vogelscheuchen: { OR($players) }?
    .teach = Frei heißt: ohne Saat. Wer mehr hat, bekommt eine Bonuskarte. Sonst sagt: gleich viele.
    .help = Zählt die Vogelscheuchen, auf denen vor dieser Runde nichts gesät war. Sagt, wer die meisten hat, oder: gleich viele.
farm-ask-crops = { $player }, wie viele Früchte in der Scheune?
    .help = Zähle Karotten, Heu, Hafer und Mais in deiner Scheune, ohne das Wasser. Sag eine Zahl von null bis { $high }.
farm-ask-all-crops = { AND($players) }, wie viele Früchte in der Scheune?
    .teach = Jetzt gewinnt, wer weniger hat. Wasser zählt nicht mit.
    .help = Zählt die Fruchtkarten in eurer Scheune, ohne das Wasser. Sagt nacheinander die Zahlen, oder wer weniger hat, oder: gleich viele.
farm-compare-crops = Wer hat weniger Früchte in der Scheune: { OR($players) }?
    .teach = Wasser zählt nicht mit.
    .help = Zählt die Fruchtkarten in eurer Scheune, ohne das Wasser. Sagt, wer die wenigsten hat, oder: gleich viele.
farm-figure = { $n }.
farm-award = { $reason ->
        [cards] { $player } hat die wenigsten Bonuskarten und bekommt eine.
        [scarecrows] { $player } hat mehr freie Vogelscheuchen und bekommt eine Bonuskarte.
        [crops] { $player } hat weniger Früchte und bekommt eine Bonuskarte.
       *[lot] Die Bonuskarte geht per Los an { $player }.
    }
    .brief = Bonuskarte für { $player }.
    .teach = Such dir eine offene aus. Nimm gleich, was sie zeigt, und leg sie in deinen Garten.
farm-no-award = Gleichstand bei { WORD($task) }, also keine Bonuskarte.
farm-draw-lots = Lost aus, wer welche bekommt.
farm-last-card = Mehr gibt es nicht, das ist also die letzte Runde.
farm-ask-lot = Es gibt nur noch eine Bonuskarte. Lost sie aus. Wer bekommt sie: { OR($players) }?
    .help = Lost die letzte Bonuskarte aus und sagt mir, wer sie bekommt.
farm-not-in-lot = Nur { AND($players) } losen.
farm-may-sow = { AND($players) }: { farm-before-task } säen{ farm-after-task }.
    .breath = { "" }
    .teach = Leg eine Frucht aus der Scheune aufs Feld bei ihrem Bild auf der Drehscheibe, und eine aus dem Vorrat dazu.
farm-may-harvest = { AND($players) }: { farm-before-task } ernten{ farm-after-task }.
    .breath = { "" }
    .teach = Hol die Früchte, auf die ein Erntezeichen deiner Scheibe zeigt. Ein Wasser dreht sie ein Gebiet gegen den Uhrzeigersinn, über leeres Land.
farm-may-water = { AND($players) }: { $n ->
        [0] { "" }
        [one] ein
       *[other] { $n }
    } Wasser{ farm-after-task }.
    .breath = { "" }
farm-may-feed = { AND($players) }: füttern.
    .breath = { "" }
    .teach = Gib ab, was unter dem Stall steht, und führ das Tier auf seine Koppel. Zeigt der Schnuller darauf, geht es heim und punktet.
farm-may-supply = { AND($players) }: Vorrat.
    .breath = { "" }
    .teach = Nimm, was dir fehlt, und säe einmal.
farm-big-numbers = Jeweils die große Zahl.
    .breath = { "" }
    .teach = Sie steht auf dem Rad bei eurer Aufgabe.
farm-ask-done = Erledigt eure Aufgaben. { farm-ask-done.routine }
    .routine = Dreht danach das Rad{ $refill ->
            [0] { $round ->
                [1] {" "}und wählt neu
               *[other] { "" }
            }
            [one] {" "}und deckt eine Bonuskarte auf
           *[other] {" "}und deckt { $refill } Bonuskarten auf
        }.{ $last ->
            [0] { "" }
           *[other] {" "}Noch eine Runde.
        }
    .teach = Das Rad geht einen Schritt in Pfeilrichtung. Ihr habt wieder alle fünf Karten. Nennt mir dann die nächsten.
    .help = Erledigt eure Aufgaben und dreht das Rad einen Schritt weiter. Dann nennt die nächsten Karten, oder sagt fertig.
farm-ask-last-done = Sagt fertig, dann werten wir.
    .help = Das ist die letzte Runde. Erledigt eure Aufgaben und sagt dann fertig.
farm-wheel-turned = Dreht das Rad, falls es noch nicht gedreht ist.
    .brief = { "" }
    .breath = { "" }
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
farm-last-round = Jetzt kommt die letzte Runde.
farm-cards-gone = Die Bonuskarten sind aufgebraucht.
farm-rounds-gone = Das war die letzte Runde.
farm-play-on = Ja, wir spielen weiter. Das Spiel ist noch nicht aus.
farm-this-is-last = Das ist die letzte Runde. Danach können wir noch mal spielen.
farm-already-scoring = Wir zählen schon die Sterne. Wollt ihr weiterspielen, sagt: zurück.
farmerama-ask-ending = Wollen wir vorher die Sterne zählen?
    .help = Sagt ja, dann werten wir das Spiel so, wie es steht. Oder sagt nein.

## Printed numbers

farm-ask-wheel = Welche { $company ->
        [alone] große
       *[shared] kleine
    } Zahl zeigt das Rad bei { WORD($task) }?
    .teach = Ich merke sie mir.
    .help = Die große Zahl gilt für einen allein, die kleine für mehrere. Ihr könnt auch mehrere vorlesen, etwa: Säen vier und zwei.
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
farm-ask-stall = Wie viele Sterne zeigt der { farm-stall }?
    .help = Schau in den leeren Stall, dort steht eine Zahl im Stern. { farm-range }
farm-ask-track = { $player }, auf welcher Zahl steht der Stein { farm-for-animal }?
    .help = Lies sie von deiner Punktetafel ab. War der Stein schon ganz oben, sag dieselbe Zahl noch einmal. { farm-range }
farm-learned = { $n }, gemerkt.
    .brief = { $n }.
farm-forgotten = Gut, das frage ich euch noch einmal.
farm-other-sector = Es muss { OR($sectors) } sein.

## Tracked farms

farm-ask-gift = { $player }, was bringt deine Bonuskarte?
    .help = Sag eine Zahl bis zehn mit Karotten, Heu, Hafer, Mais, Wasser oder Sternen, oder sag: nichts. Bringt sie noch etwas, ergänze zum Beispiel: außerdem zwei Sterne.
farm-gift = { farm-amount }.
farm-go-sow = { $player }, du darfst { farm-before-task } säen{ farm-after-task }.
    .teach = Sag zum Beispiel: Ich säe zweimal Heu und drehe, fertig.
    .help = Sag zum Beispiel Heu säen, oder Heu auf die Vogelscheuche. { farm-also }
farm-go-harvest = { $player }, du darfst { farm-before-task } ernten{ farm-after-task }.
    .teach = Sag zum Beispiel: Ich drehe und ernte Heu, fertig.
    .help = Sag zum Beispiel Heu ernten. { farm-also }
farm-go-water = { $player }, nimm { $n ->
        [0] { "" }
        [one] ein
       *[other] { $n }
    } Wasser{ farm-after-task }.
    .teach = Sag, wie viel du nimmst, und dann fertig.
    .help = Sag Wasser nehmen. { farm-also }
farm-go-feed = { $player }, füttere ein Tier oder sag fertig.
    .brief = { $player }, füttern.
    .help = Sag zum Beispiel Pferd füttern. Du darfst mehrere Tiere füttern. { farm-also }
farm-go-supply = { $player }, nimm deinen Vorrat.
    .teach = Sag Vorrat nehmen. Danach darfst du einmal säen.
    .help = Sag Vorrat nehmen, dann bekommst du je eine Karte von allem, was dir fehlt. Danach darfst du einmal säen. { farm-also }
farm-go-again = Noch { farm-times }, { $player }.
    .brief = Noch { farm-times }.
    .help = Sag, was du als Nächstes machst. { farm-also }
farm-go-more = Mach weiter oder sag fertig.
    .help = Sag, was du als Nächstes machst. { farm-also }
farm-ask-idle = { $player }, du hast noch nichts gemacht. Willst du passen?
    .help = Sag ja, wenn du passt. Sonst sag, was du machst.
farm-go-on = Drehen oder fertig?
    .help = Deine Aufgabe ist erledigt. Sag drehen oder fertig.
farm-ask-area = Aus welchem Gebiet: { OR($sectors) }?
    .teach = Zähle vom Arm aus gegen den Uhrzeigersinn.
    .help = { farm-counting } Sag die Nummer des Gebiets, in dem du erntest.
farm-sown = { farm-again } { WORD($good) } gesät.
farm-sown-on-scarecrow = { WORD($good) } auf die Vogelscheuche gesät.
    .teach = Eine verdeckte Vogelscheuche zählt bei Gleichstand nicht.
farm-harvested = { farm-again } { WORD($good) } geerntet.
farm-harvested-scarecrow = { farm-again } { WORD($good) } von der Vogelscheuche geerntet.
farm-fed = { WORD($animal, "the") } ist satt.
    .teach = Zeigt der Schnuller deiner Scheibe auf ein Tier, geht es heim, und sein Stein rückt eins hoch.
farm-supplied = { $count ->
        [0] Dir fehlt nichts
        [one] Nimm einmal { AND($goods) }
       *[other] Nimm je einmal { AND($goods) }
    }.
farm-supplied-unsure = Nimm eins von allem, was dir fehlt.
farm-watered = { $n ->
        [one] Ein
       *[other] { $n }
    } Wasser{ $has ->
        [0] { "" }
       *[other] , macht { $has }
    }.
farm-turned = { farm-again } gedreht, { $has ->
        [0] kein Wasser mehr
        [one] noch ein Wasser
       *[other] noch { $has } Wasser
    }.
    .teach = Für jedes Wasser geht der Arm ein Gebiet gegen den Uhrzeigersinn.
farm-turned-unsure = { farm-again } gedreht.
farm-led-back = { WORD($animal, "the") } geht zurück, ohne Stern.
farm-young = { WORD($animal, "the") } hat Nachwuchs! Zurück in den Stall, Stein eins hoch.
    .alt1 = Nachwuchs! { WORD($animal, "the") } geht in den Stall, Stein eins hoch.
farm-young-at-top = { WORD($animal, "the") } hat Nachwuchs und geht in den Stall. Der Stein ist schon ganz oben.
farm-bought = Einmal mehr, für ein Wasser.
farm-no-seed = Du hast { WORD($good, "none") } in der Scheune.
    .alt1 = Nach meiner Zählung hast du { WORD($good, "none") }. Sonst sag mit deinem Namen, wie viel du hast.
farm-no-field = { $ground ->
        [scarecrow] Das Vogelscheuchenfeld dort ist belegt.
        [plain] Dort ist kein normales Feld frei.
       *[any] In dem Gebiet ist kein Feld frei.
    }
farm-not-growing = Du hast { $where ->
        [there] dort
       *[other] { "" }
    } { WORD($good, "none") } gesät.
farm-not-ripe = Dorthin zeigt kein Erntezeichen. Du musst erst die Scheibe drehen.
farm-already-out = { WORD($animal, "the") } steht schon auf einer Koppel.
farm-too-little = { WORD($animal, "the") } braucht { farm-amount }, und du hast { $has ->
        [0] { WORD($good, "none") }
        [one] nur { WORD($good, "one") }
       *[other] nur { $has }
    }.
farm-paddock-full = Auf der Koppel stehen schon zwei Tiere.
farm-no-water = Das kostet ein Wasser, und du hast keins.
farm-crops-block = Vor dem Arm wächst noch etwas. Stimmt das nicht, sag: trotzdem drehen.
farm-animal-blocks = { WORD($animal, "the") } steht dem Arm im Weg. Sag { WORD($animal) } in den Stall, oder trotzdem drehen.
farm-not-in-the-way = { WORD($animal, "the") } steht dem Arm nicht im Weg.
farm-other-task = Du hast in dieser Runde { WORD($task) } gewählt.
farm-only-advanced = Das geht nur im Profispiel.
farm-supplied-already = Deinen Vorrat hast du schon.
farm-used-up = Mehr geht in dieser Runde nicht.
farm-only-so-often = Das geht nur { farm-times }.
farm-buy-first = Mehr erlaubt das Rad nicht. Willst du ein Wasser dafür zahlen, sag dazukaufen.
farm-too-much-water = Du darfst höchstens { $n } nehmen.
farm-stock = { $player } hat { farm-amount }.

## The score

farm-scoring = Wir zählen die Sterne.
farm-scoring-told = Wir zählen die Sterne. Sagt mir eure Zahlen, oder gleich alle Punkte zusammen.
    .brief = Wir zählen die Sterne.
farm-ask-marker = { $opens ->
        [1] { $player }, wo stehen deine Steine: Schaf, Schwein, Kuh und Pferd?
       *[other] { $player }, und der Stein { farm-for-animal }?
    }
    .teach = Lies die Zahlen von deiner Punktetafel ab.
    .help = { $player }, lies auf der Punktetafel die Zahl unter dem Stein { farm-for-animal } ab. Oder sag deine Summe, etwa: vierzig Punkte.
farm-ask-stars = { $opens ->
        [1] Und deine Bonussterne, Tiere auf der Koppel, Früchte in der Scheune und besäten Felder?
       *[other] Wie viele Sterne sind auf deinen Bonuskarten?
    }
    .teach = Eins nach dem anderen geht auch.
    .help = { $player }, zähle die Sterne auf deinen Bonuskarten zusammen. Du kannst gleich weitermachen, etwa: vier Sterne, Schaf draußen, sechs Früchte, zwei Felder.
farm-ask-grazing = { $opens ->
        [1] Und deine Tiere auf der Koppel, Früchte in der Scheune und besäten Felder?
       *[other] Welche Tiere stehen auf deinen Koppeln?
    }
    .help = { $player }, nenne die Tiere auf deinen Koppeln, etwa Schaf und Kuh. Oder sag keins, oder alle vier.
farm-ask-stalls = { $player }, wie viele Sterne zeigen die leeren Ställe zusammen: { AND($animals) }?
    .help = Für jedes Tier auf einer Koppel zählt der Stern in seinem Stall. Zähle die Zahlen darin zusammen.
farm-ask-total = { $player }, wie viele Punkte insgesamt?
    .help = Zähle zusammen: Steine, Bonussterne, Sterne in leeren Ställen und einen Punkt je Fruchtkarte. Oder nenne deine Zahlen, etwa: Schaf drei.
farm-grazing = { $count ->
        [0] Keins
       *[other] { AND($animals) }
    }.
farm-ask-fields = Wie viele besäte Felder?
    .help = { $player }, zähle deine Felder mit Saat, nicht die Karten. Sag eine Zahl von null bis { $high }.
farm-sum = { $player }: Punktetafel { $tracks }, Bonuskarten { $bonus }, Ställe { $stalls }, Früchte { $crops }. Das macht { $n }.
    .teach = Jede Fruchtkarte ist ein Punkt, ein besätes Feld also zwei.
farm-ask-sums = Stimmt das alles?
    .help = Sagt ja, dann nenne ich den Sieger. Oder sagt nein, um eine Zahl zu ändern.
farm-how-to-correct = Sagt zum Beispiel: Korrigiere die Früchte von { $player }. Genauso geht es mit Schaf, Schwein, Kuh, Pferd, Sternen, Koppeln und Feldern.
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

farm-not-tracked = Diesmal prüfe ich die Höfe nicht. Sagt nächstes Mal: Prüfe die Höfe.
farm-unsure = Mir fehlen aufgedruckte Zahlen. Diese Scheune kann nur { $player } nachzählen.
farm-unplaced = { $count ->
        [0] Von anderer Saat weiß ich nichts.
       *[other] Irgendwo gesät: { AND($things) }.
    }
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
farm-eats = { WORD($animal, "the") } frisst { AMOUNTS("farm-amount", $goods, $amounts) }.
farm-feed-unknown = Das weiß ich noch nicht. Es ist unter dem { farm-stall } abgebildet.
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
farm-can-pass = Wenn du nichts machst, sag: Ich passe.
farm-how-sow = Leg eine Frucht aus der Scheune auf ein freies Feld bei ihrem Bild auf der Drehscheibe. Eine zweite kommt aus dem Vorrat dazu.
farm-how-harvest = Nimm beide Karten eines Feldes in deine Scheune. Ein Erntezeichen deiner Scheibe muss auf das Gebiet zeigen. Das Rad sagt, wie oft.
farm-how-feed = Gib das Futter ab, das unter dem Stall abgebildet ist. Das Tier kommt auf die Koppel bei seinem Bild. Dort haben zwei Platz.
farm-how-supply = Nimm eine Karte von jeder Frucht, die dir fehlt, und ein Wasser, wenn du keins hast. Dann darfst du einmal säen.
farm-how-water = Nimm so viel Wasser, wie das Rad zeigt. Mit Wasser drehst du deine Scheibe.
farm-how-dial = Jedes Wasser dreht die Scheibe ein Gebiet gegen den Uhrzeigersinn. Der Arm geht nur über leeres Land. Ein Tier darf vorher in den Stall.
farm-how-pacifier = Zeigt der Schnuller auf ein Tier, bekommt es Nachwuchs. Das Tier geht zurück in den Stall, und sein Stein rückt einen Schritt hoch.
farm-how-scarecrow = Du darfst auf ein Vogelscheuchenfeld säen. Freie Vogelscheuchen helfen dir aber beim Gleichstand um eine Bonuskarte.
farm-how-bonus = Bei gleicher Aufgabe bekommt eine Bonuskarte, wer die wenigsten hat. Bei Gleichstand zählen die meisten freien Vogelscheuchen, dann die wenigsten Früchte.
farm-how-scoring = Es zählen die Zahlen unter deinen Steinen, deine Bonussterne und die Sterne in leeren Ställen. Jede Fruchtkarte, auch eine gesäte, bringt einen Punkt.
farm-how-end = Die letzte Bonuskarte bringt die letzte Runde. Zu zweit oder zu dritt ist nach zwanzig Runden Schluss. Früher geht es mit: jetzt werten.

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
farm-back-fields = In Gebiet { $area } wächst { $count ->
        [0] nichts
       *[other] wieder: { AND($things) }
    }.
farm-back-animal = Stell { WORD($animal, "the-acc") } in { $area ->
        [0] den Stall
       *[other] Gebiet { $area }
    }.
farm-back-marker = Setz den Stein { farm-for-animal } { farm-steps } { $way ->
        [back] tiefer
       *[on] höher
    }.
farm-back-stock = { $player } hat wieder { farm-amount }.
farm-have-a-look = Schaut in Ruhe nach und zählt.
