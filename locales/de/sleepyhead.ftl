sleepyhead-title = Schlafmütze
sleepyhead-story = Alle Tiere gähnen, wir bleiben wach!
sleepyhead-setup = Ihr braucht die Spielkarten, die Sterne, den Mond und den Bauern. Mischt und gebt jedem Kind fünf Karten, zu dritt sechs. Wer anfängt, nimmt den Bauern und ruft zum Tauschen.
sleepyhead-rules = Bleibt hellwach! Wer am langsamsten ist, bekommt einen Stern, und wer am Ende die wenigsten hat, gewinnt. Wer den Bauern hat, ruft Kartentausch, und alle geben eine Karte nach links. Tauscht weiter, bis jemand dreimal dasselbe Bild hat. Dieses Kind legt die Karten hin und tippt sich leise an die Nase, und alle machen es nach. Wer es zuletzt merkt, ist die Schlafmütze: Sagt mir, wer. Die Schlafmütze bekommt einen Stern, und wenn keiner mehr da ist, den Mond.
sleepyhead-starter = Wer ist heute zuerst aufgestanden?

sleepyhead-ask = { $player } ruft Kartentausch. Wer ist die Schlafmütze?
    .routine = { $player } ruft Kartentausch.
    .brief = { $player } ruft Kartentausch.
    .teach = Beim Ruf Kartentausch gebt ihr eine Karte nach links. Drei gleiche? Finger an die Nase, alle machen mit! Sagt mir, wer es zuletzt merkt.
    .help = Tauscht Karten, bis jemand drei gleiche Bilder hat und sich an die Nase tippt. Sagt mir dann, wer es zuletzt gemerkt hat, etwa so: { $player } ist die Schlafmütze. Hatte niemand drei gleiche, sagt: Fehlalarm.

sleepyhead-deal = Jedes Kind bekommt { $n } Karten.
sleepyhead-star = Ein Stern für { $player }. Mischen.
    .alt1 = { $player } bekommt einen Stern. Mischen.
    .alt2 = Aufwachen, { $player }, ein Stern! Mischen.
    .brief = Stern für { $player }.
    .teach = Verteilt neu und gebt den Bauern weiter.
    .why = { $player } hat sich zuletzt an die Nase gefasst, und dafür gibt es einen Stern.
sleepyhead-last-star = Letzter Stern für { $player }. Mischen.
    .teach = Die nächste Schlafmütze bekommt den Mond, und das Spiel ist aus.
    .why = { sleepyhead-star.why }
sleepyhead-moon = { $player } bekommt den Mond, gute Nacht!
sleepyhead-false-alarm = Fehlalarm! Mischt und verteilt neu.
    .teach = Niemand bekommt einen Stern.
sleepyhead-too-many = Das wären mehr als die { $n } Sterne in der Schachtel.

sleepyhead-score = { $player } hat { $n ->
        [0] keinen Stern
        [one] einen Stern
       *[other] { $n } Sterne
    }.
sleepyhead-score-moon = { $player } hat { $n ->
        [0] den Mond
        [one] einen Stern und den Mond
       *[other] { $n } Sterne und den Mond
    }.
sleepyhead-stars-left = { $n ->
        [0] Alle Sterne sind verteilt.
        [one] Ein Stern ist noch da, dann kommt der Mond.
       *[other] { $n } Sterne sind noch da, dann kommt der Mond.
    }
    .suspense = { $n ->
        [1] Noch ein Stern, dann kommt der Mond!
       *[other] { "" }
    }
sleepyhead-who-leads = { $player } hat den Bauern und ruft Kartentausch.
sleepyhead-still-needed = Du brauchst drei Karten mit demselben Bild. Dann leg deine Karten hin und tipp dir an die Nase. Mach es auch, wenn du es bei jemandem siehst!
sleepyhead-how-tie = Ist es nicht klar, entscheidet, wer den Bauern hat. Das ist { $player }.
sleepyhead-how-moon = Sind alle Sterne weg, bekommt die nächste Schlafmütze den Mond. Er zählt wie ein Stern und beendet das Spiel.
sleepyhead-stars-back = { $player } legt { $n ->
        [one] einen Stern
       *[other] { $n } Sterne
    } zurück.
sleepyhead-moon-back = { $player } legt den Mond zurück.
