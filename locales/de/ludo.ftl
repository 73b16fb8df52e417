ludo-title = Lass dich nicht ärgern, Bauer
ludo-story = Die hungrigen Tiere riechen schon ihr Futter.
ludo-setup = Legt den Spielplan mit den vier Ställen hin. Jedes Kind nimmt drei gleiche Tiere und stellt sie in ihren Stall. Ihr braucht den Punktewürfel.
ludo-rules = Wer zuerst alle drei Tiere zum Futter bringt, gewinnt. Dafür laufen sie einmal rundherum. Mit einer Drei darf ein Tier aus dem Stall. Dann läuft es so viele Schritte, wie du würfelst. Zum Futter kommt es nur mit der genauen Zahl.
ludo-starter = Wer hat zuletzt ein Tier gefüttert?

word-out = neues Tier
word-onward = weiterlaufen
word-front = vorderes Tier
word-middle = mittleres Tier
word-back = hinteres Tier

ludo-ask-length = Wie viele Schritte sind es vom Feld vor dem Stall bis zum Futterplatz?
    .help = Legt einen Finger auf das Feld vor einem Stall. Zählt jeden Schritt um den Hof, auch den auf den Futterplatz. Sagt mir dann die Zahl.
ludo-ask-spacing = Wie viele Schritte sind es von einem Stall zum nächsten?
    .help = Beginnt auf dem Feld vor einem Stall. Zählt die Schritte bis zum Feld vor dem nächsten Stall und sagt mir die Zahl.
ludo-ask-order = Geht vom Stall der { WORD($animal, "plural") } im Uhrzeigersinn weiter. Wer wohnt im nächsten Stall?
    .help = Schaut auf den nächsten Stall am Weg. Sagt Pferd, Kuh, Schwein oder Schaf.
ludo-ask-kind = Welche Tiere hast du, { $player }?
    .help = Sag Pferd, Kuh, Schwein oder Schaf.
ludo-ask-rival = Wen wirfst du raus: { OR($players) }?
    .help = Sag, wessen Tier zurück in den Stall muss.
ludo-ask-which = { OR($places) }?
    .teach = Such dir aus, welches Tier läuft.
    .help = Soll ein neues Tier aus dem Stall, sag raus. Soll eins weiterlaufen, sag, welches: das vordere, das mittlere oder das hintere.
ludo-try-again = { $tries ->
        [one] Letzter Versuch, { $player }.
       *[other] Würfle noch mal, { $player }.
    }
    .brief = Noch mal.
    .help = Aus dem Stall geht es nur mit einer Drei. Würfle noch mal und sag mir die Zahl.

ludo-length = { $n } Schritte bis zum Futter. Das merke ich mir.
ludo-spacing = { $n }. Das merke ich mir.
ludo-kind = Die { WORD($animal, "plural") }.
ludo-miss = { $n }.
    .teach = Aus dem Stall geht es nur mit einer Drei, und du hast drei Versuche.
    .why = Es ist noch kein Tier auf dem Weg. Zum Rauskommen brauchst du eine Drei, und du hast drei Versuche.
ludo-stays-in = { $n }. Nächstes Mal!
    .alt1 = { $n }. Macht nichts!
    .alt2 = { $n }. Schade!
    .brief = { $n }.
    .teach = Nach drei Versuchen ist das nächste Kind dran.
    .why = Nur eine Drei bringt ein Tier aus dem Stall, und alle drei Versuche gingen daneben.
ludo-out = { $n }! Ein Tier darf aus dem Stall.
    .alt1 = { $n }! Hol ein Tier raus!
    .brief = { $n }, raus.
    .teach = Es startet auf dem Feld vor dem Stall.
    .animal = { $n }! { WORD($kind, "the") } von { $player } darf raus!
    .animal1 = { $n }! Da kommt { WORD($kind, "your") } { WORD($kind) }!
    .small = { $n }! Stell ein Tier vor deinen Stall.
ludo-steps = { $which ->
        [only] { "" }
       *[other] { WORD($which) },
    } { $n ->
        [one] ein Schritt
       *[other] { $n } Schritte
    }.
    .teach = Dein Tier läuft im Uhrzeigersinn. Jedes Feld zählt. Auf einem Feld dürfen mehrere Tiere stehen.
    .small = { $which ->
        [only] { "" }
       *[other] { WORD($which) }.
    } Zähl mit: { UPTO($n) }.
ludo-too-far = { $n } ist zu weit.
    .teach = Zum Futter kommt dein Tier nur mit der genauen Zahl.
ludo-home = { $n }! Dein Tier ist am Futterplatz!
    .alt1 = { $n }! Dein Tier ist da, guten Appetit!
    .brief = { $n }, angekommen!
    .teach = Es bleibt beim Futter. Wer zuerst alle drei dort hat, gewinnt.
    .animal = { $n }! { WORD($kind, "the") } von { $player } ist da, { WORD($kind, "sound") }!
    .animal1 = { $n }! { WORD($kind, "the") } von { $player } frisst { WORD($kind, "food") }, { WORD($kind, "sound") }!
ludo-thrown-out = Das Tier von { $player } muss zurück in den Stall.
    .teach = Es beginnt seine Runde von vorn.
    .why = Ein anderes Tier ist auf seinem Feld gelandet, und ihr spielt mit Rauswerfen.
    .animal = { WORD($kind, "the") } von { $player } muss zurück in den Stall.

ludo-needs-three = Raus geht es nur mit einer Drei.
ludo-barn-empty = Dein Stall ist leer.
ludo-no-such-animal = Soweit ich weiß, ist so ein Tier nicht unterwegs.
ludo-would-overshoot = Dieses Tier würde am Futter vorbeilaufen.
ludo-choose-first = Such dir erst ein Tier aus.
ludo-not-there = Von diesem Kind steht hier kein Tier.
ludo-other-kind = Das kann nicht sein. Es geht nur { OR($animals) }.
ludo-only-three = Das wären mehr als drei Tiere.

ludo-score = { $player } hat { $n ->
        [0] noch kein Tier
        [one] ein Tier
       *[other] { $n } Tiere
    } am Futterplatz.
    .suspense = { $n ->
        [2] Noch ein Tier, dann gewinnt { $player }!
       *[other] { "" }
    }
ludo-herd = { $player } hat { $barn ->
        [0] kein Tier
        [one] ein Tier
       *[other] { $barn } Tiere
    } im Stall und { $home ->
        [0] keins
       *[other] { $home }
    } am Futterplatz. { $out ->
        [0] { "" }
        [one] Eins steht auf Feld { AND($path) }.
       *[other] Die anderen stehen auf den Feldern { AND($path) }.
    }
ludo-to-go = Dein vorderes Tier braucht noch { $n ->
        [one] einen Schritt
       *[other] { $n } Schritte
    }.
ludo-how-out = Mit einer Drei darf ein Tier aus dem Stall. Ist keins unterwegs, hast du drei Versuche.
ludo-how-home = Zum Futter kommt ein Tier nur mit der genauen Zahl. Würfelst du mehr, wartet es.
ludo-eats = Die { WORD($kind, "plural") } wollen { WORD($kind, "food") }.
ludo-mine-eat = Pferde wollen Karotten, Kühe Heu, Schafe Salat und Schweine rote Äpfel.
    .animal = Deine { WORD($kind, "plural") } wollen { WORD($kind, "food") }, { $player }.
ludo-my-animals = Ich nehme die { WORD($animal, "plural") }: Stell sie in ihren Stall.
ludo-rule-throwing-out = { $value ->
        [on] Wir spielen mit Rauswerfen. Landet dein Tier bei einem fremden, muss das zurück in den Stall.
       *[off] Wir spielen ohne Rauswerfen. Die Tiere teilen sich die Felder.
    }

ludo-back-in-barn = Stellt das Tier von { $player } zurück in den Stall.
ludo-steps-back = { $player }, setz dein Tier { $n ->
        [one] einen Schritt
       *[other] { $n } Schritte
    } zurück.
ludo-back-on = { $player }, stell dein Tier zurück { $n ->
        [0] vor den Stall
       *[other] auf Feld { $n }
    }.

# The light way
ludo-rule-just-play = { $value ->
        [on] Sagt mir auch, wenn ein Tier aus dem Stall kommt oder beim Futter ist.
       *[other] Gut, wir zählen die Felder.
    }
ludo-roll = Jetzt { $player }.
    .alt1 = { $player } ist dran.
    .alt2 = Jetzt du, { $player }.
    .brief = { $player }.
    .teach = Würfle mit dem Punktewürfel und sag mir die Zahl.
    .help = Würfle und sag eins, zwei oder drei. Holst du ein Tier aus dem Stall, sag dazu: raus. Kommt eins beim Futter an, sag: zu Hause.
    .small = { $player }, würfle mal. Wie viele Punkte sind es?
ludo-walk-or-out = { $n }! Zieh weiter oder hol ein Tier raus.
    .alt1 = { $n }! Weiterziehen oder rausholen, du entscheidest.
    .brief = { $n }.
    .breath = { $n }!
    .teach = Holst du eins aus dem Stall, sag: raus.
    .small = { $n }! Hol ein Tier raus, oder zieh weiter: { UPTO($n) }.
ludo-came-out = Ein neues Tier für { $player }.
    .brief = Raus.
    .animal = { WORD($kind, "the") } von { $player } ist draußen!
    .animal1 = Los geht's, { WORD($kind) }!
ludo-maybe-home = Das könnte reichen!
    .breath = { "" }
    .teach = Ist dein Tier beim Futter, sag: zu Hause.
ludo-arrived = Das Tier von { $player } ist am Futter!
    .alt1 = { $player }, dein Tier ist da!
    .brief = Angekommen, { $player }!
    .teach = Es bleibt beim Futter. Wer zuerst alle drei dort hat, gewinnt.
    .animal = { WORD($kind, "the") } von { $player } ist da, { WORD($kind, "sound") }!
    .animal1 = { WORD($kind, "the") } von { $player } frisst { WORD($kind, "food") }, { WORD($kind, "sound") }!
ludo-another-out = Ist noch ein Tier unterwegs, sag: raus.
    .breath = { "" }
ludo-not-home = Alles klar, noch nicht angekommen.
ludo-herd-roaming = { $player } hat { $out ->
        [one] ein Tier
       *[other] { $out } Tiere
    } unterwegs und { $home ->
        [0] keins
       *[other] { $home }
    } am Futterplatz.
ludo-back-on-path = { $player }, stell dein Tier zurück.
ludo-lesson-exact = { "" }
    .teach = Zum Futter kommt ein Tier nur mit der genauen Zahl. Sonst wartet es.
