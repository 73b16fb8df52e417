muh-muh-title = Muh Muh
muh-muh-story = Die Kuh will, dass wir aufräumen.
muh-muh-setup = Mischt die Spielkarten und gebt jedem Kind fünf. Zeigt sie niemandem! Der Rest ist der Stapel zum Ziehen. Dreht seine oberste Karte um und legt sie daneben.
muh-muh-rules = Wer zuerst keine Karten mehr hat, gewinnt. Leg eine Karte mit derselben Farbe oder demselben Bild wie die offene Karte und sag mir, welche. Passt nichts, nimm eine Karte und sag: ziehen. Eimer, Schubkarre, Mistgabel und Vogelscheuche können etwas Besonderes: Fragt mich danach. Bleibt dir nur eine Karte, ruf Muh, sonst ziehst du zwei. Mit der letzten Karte rufst du Muh Muh und gewinnst.
muh-muh-starter = Wer hatte zuletzt Gummistiefel an?

muh-muh-ask-open = Welche Karte liegt offen?
    .teach = Sagt mir die Farbe und das Bild.
    .help = Dreht die oberste Karte vom Stapel um. Sagt Farbe und Bild, zum Beispiel: roter Traktor.
muh-muh-ask-play = Jetzt { $player }.
    .alt1 = { $player } ist dran.
    .alt2 = Jetzt du, { $player }.
    .brief = { $player }.
    .teach = Leg dieselbe Farbe oder dasselbe Bild und nenne die Karte. Passt nichts, sag: ziehen. Bleibt dir nur eine Karte, ruf Muh.
    .help = Leg eine Karte mit derselben Farbe oder demselben Bild und nenne sie, zum Beispiel: roter Traktor. Passt nichts, nimm eine Karte und sag: ziehen.
muh-muh-ask-more = Leg noch eine, { $player }.
    .brief = Noch eine.
    .teach = Auf die Schubkarre gehört gleich noch eine Karte. Passt nichts, sag: ziehen.
    .help = Leg eine Karte in der Farbe der Schubkarre oder noch eine Schubkarre. Hast du keine, nimm eine Karte und sag: ziehen.
    .turn = Nach der Schubkarre muss { $player } noch eine Karte legen oder ziehen.
muh-muh-ask-wish = Welche Farbe, { $player }?
    .teach = Mit dem Eimer wünschst du dir eine Farbe.
    .help = Wünsch dir Rot, Blau, Grün oder Gelb. Die nächste Karte muss diese Farbe haben.
muh-muh-ask-called = Moment! Hat { $player } Muh gerufen?
    .teach = Wer nur eine Karte hat, ruft Muh.
    .help = { $player } hat nur noch eine Karte, und ich habe kein Muh gehört. Sagt ja, wenn ihr es gehört habt, und sonst nein.

muh-muh-card-name = { WORD($colour, WORD($picture, "gender")) } { WORD($picture) }
muh-muh-opened = { muh-muh-card-name }. Los geht's!
    .brief = { muh-muh-card-name }.
muh-muh-card = { muh-muh-card-name }.
muh-muh-draws = { $player } zieht eine Karte.
    .alt1 = { $player } nimmt eine Karte.
    .brief = Eine Karte.
    .teach = Die neue Karte darfst du erst nächstes Mal legen.
    .turn = { $player } hat eine Karte gezogen, und damit endet der Zug.
muh-muh-wish = { WORD($colour) } ist gewünscht.
    .brief = { WORD($colour) }.
    .teach = Die nächste Karte muss { WORD($colour, "plain") } sein.
muh-muh-still-wished = Es bleibt bei { WORD($colour) }.
muh-muh-pitchfork = { $player } zieht zwei.
    .teach = Nimm einfach zwei Karten. Dann darfst du legen.
    .why = { $player } zieht zwei, weil eine Mistgabel gelegt wurde, und darf danach legen.
muh-muh-scarecrow = { $player } setzt aus.
    .teach = Die Vogelscheuche verscheucht das nächste Kind für eine Runde.
    .turn = Wegen der Vogelscheuche setzt { $player } einmal aus.
muh-muh-tractor = Andersherum!
    .teach = Der Traktor wechselt die Richtung.
    .turn = Der Traktor hat die Richtung umgedreht.
muh-muh-milk-can = Mach eine Kuh nach, { $player }!
muh-muh-fine-cow = Was für eine schöne Kuh!
    .teach = Dieses Muh war für die Milchkanne. Bleibt dir nur eine Karte, ruf noch mal.
muh-muh-call = Muh!
    .alt1 = Muh! Letzte Karte, { $player }!
    .brief = Muh!
muh-muh-last-card = Muh Muh!
muh-muh-none-owed = Gerade muss niemand Muh rufen.
muh-muh-called = Gut.
muh-muh-penalty = Muh! { $player } zieht zwei.
    .teach = Wer nur eine Karte hat, muss Muh rufen.
    .why = { $player } hatte nur noch eine Karte und hat nicht Muh gerufen. Das kostet zwei Karten.
muh-muh-reminder = Muh für { $player }!
    .teach = Wer nur eine Karte hat, ruft Muh.
muh-muh-reshuffle = Der Stapel ist leer. Mischt die offenen Karten, nur die oberste bleibt liegen.
    .brief = Offene Karten mischen.
    .teach = Das ist euer neuer Stapel.
muh-muh-forgiven = { $n ->
        [0] Glück gehabt, es gibt nichts zu ziehen!
       *[other] Es ist nur eine da, die reicht.
    }
muh-muh-cards-returned = Legt die Karten von { $player } unter den Stapel.

muh-muh-lost = Dann habe ich wohl etwas verpasst.
muh-muh-ask-top = Welche Karte liegt oben?
    .help = Schaut auf den offenen Stapel. Sagt Farbe und Bild der obersten Karte.
muh-muh-ask-whose-turn = Und wer ist dran?
    .help = Sagt, wer als Nächstes legt.
muh-muh-as-i-thought = Genau, das dachte ich auch.
muh-muh-in-step = Danke, jetzt bin ich wieder dabei.
muh-muh-open-first = Zuerst muss ich die offene Karte kennen.
muh-muh-wish-first = Erst kommt der Wunsch für den Eimer.
muh-muh-is-on-top = { muh-muh-card-name }? Die Karte liegt schon oben.
muh-muh-in-the-pile = { muh-muh-card-name }? Die Karte wurde schon gelegt.
muh-muh-no-match = { muh-muh-card-name }? Das passt nicht. Du brauchst { WORD($shade) } oder { WORD($shown, "a-acc") }.
muh-muh-not-the-wish = { muh-muh-card-name }? Das passt nicht. Gewünscht ist { WORD($wish) }.
muh-muh-no-bucket = Für einen Wunsch muss ein Eimer oben liegen.

muh-muh-top = Oben liegt: { muh-muh-card-name }.
muh-muh-fits = Du brauchst { WORD($colour) } oder { WORD($picture, "a-acc") }.
muh-muh-fits-wish = { WORD($colour) } ist gewünscht, du brauchst also eine { WORD($colour, "f") } Karte.
muh-muh-ordinary = { WORD($picture, "the") }? Das ist eine ganz normale Karte.
muh-muh-how-call = Ruf Muh, wenn du nur noch eine Karte hast, und zwar bevor das nächste Kind spielt. Bei der letzten Karte rufst du Muh Muh.
muh-muh-how-draw = Passt nichts, nimm eine Karte und sag: ziehen. Dann ist das nächste Kind dran.
muh-muh-shuffled = Alles klar, ein frischer Stapel.
muh-muh-direction = { $way ->
       *[clockwise] Alles klar, im Uhrzeigersinn.
        [anticlockwise] Alles klar, gegen den Uhrzeigersinn.
    }
muh-muh-take-back = Zurück auf die Hand: { muh-muh-card-name }.
muh-muh-put-back = { $player } legt { $n ->
        [one] eine Karte
       *[other] { $n } Karten
    } zurück auf den Stapel.

muh-muh-rule-strictness = { $value ->
       *[ask] Höre ich kein Muh, frage ich euch erst.
        [strict] Höre ich kein Muh, gibt es sofort zwei Karten.
        [remind] Vergisst jemand das Muh, rufe ich es. Ohne Strafkarten.
    }
muh-muh-rule-strictness-for = { $value ->
       *[ask] Höre ich von { $player } kein Muh, frage ich euch erst.
        [strict] Höre ich von { $player } kein Muh, gibt es sofort zwei Karten.
        [remind] Vergisst { $player } das Muh, rufe ich es. Ohne Strafkarten.
    }
muh-muh-rule-special-cards = { $value ->
       *[on] Wir spielen mit Sonderkarten.
        [off] Wir spielen ohne Sonderkarten. Nur Farbe und Bild zählen.
    }
muh-muh-all-ordinary = Gerade sind aber alle Sonderkarten aus. Wollt ihr sie wieder, sagt: mit Sonderkarten.
muh-muh-rule-bucket = { $value ->
       *[on] Mit dem Eimer wünschst du dir eine Farbe. Er muss passen wie jede Karte.
        [wild] Der Eimer passt auf jede Karte, und du wünschst dir eine Farbe.
        [off] Der Eimer ist eine ganz normale Karte.
    }
muh-muh-rule-wheelbarrow = { $value ->
       *[on] Auf die Schubkarre legst du gleich noch eine Karte. Passt nichts, ziehst du eine.
        [off] Die Schubkarre ist eine ganz normale Karte.
    }
muh-muh-rule-pitchfork = { $value ->
       *[on] Nach der Mistgabel zieht das nächste Kind zwei Karten und spielt dann.
        [off] Die Mistgabel ist eine ganz normale Karte.
    }
muh-muh-rule-scarecrow = { $value ->
       *[on] Nach der Vogelscheuche setzt das nächste Kind einmal aus.
        [off] Die Vogelscheuche ist eine ganz normale Karte.
    }
muh-muh-rule-tractor = { $value ->
        [on] Der Traktor wechselt die Spielrichtung.
       *[off] Der Traktor ist eine ganz normale Karte.
    }
muh-muh-rule-milk-can = { $value ->
        [on] Wer eine Milchkanne legt, macht eine Kuh nach.
       *[off] Die Milchkanne ist eine ganz normale Karte.
    }
