quartet-title = Bauernhof-Quartett
quartet-story = Der Wind hat den Schuppen durcheinandergewirbelt.
quartet-setup = Mischt die Spielkarten und verteilt sie alle einzeln reihum. Wer anfängt, bekommt die erste Karte. Haltet eure Karten geheim! Wer schon viermal dasselbe Bild hat, legt die Karten ab und sagt es mir.
quartet-rules = Wer die meisten Quartette sammelt, gewinnt. Vier Karten mit demselben Bild sind ein Quartett. Frag jemanden nach einem Bild: Sag den Namen und das Bild. Hat das Kind eins, gibt es dir eine Karte, und du fragst weiter. Sonst darf es selbst fragen. Hast du alle vier, leg sie ab und sag Quartett und das Bild.
quartet-starter = Wer hat zuletzt sein Zimmer aufgeräumt?

quartet-ask-question = Du fragst, { $player }.
    .alt1 = { $player } darf fragen.
    .brief = { $player }.
    .teach = Sag einen Namen und ein Bild. Hast du vier gleiche, sag Quartett und das Bild.
    .help = Sag, wen du fragst und nach welchem Bild. Hast du vier Traktoren, sag: Quartett Traktor. Bist du nicht dran, sag zuerst deinen Namen.
quartet-ask-whom = { WORD($picture) }. Wen fragst du, { $player }?
    .brief = Von wem?
    .help = Sag den Namen des Kindes, das du fragst.
quartet-ask-answer = { $player }, hast du { WORD($picture, "a-acc") }?
    .routine = Hast du das, { $player }?
    .brief = { $player }, { WORD($picture) }?
    .teach = Sag ja oder nein.
    .help = Schau in deine Karten. Hast du das Bild, sag ja und gib eine Karte ab. Sonst sag nein.
quartet-ask-again = Schau noch mal, { $player }. Hast du { WORD($picture, "a-acc") }?
    .help = Sieh dir jede Karte an und sag dann noch einmal ja oder nein.
quartet-ask-rest = { $player }, leg den Rest ab.
    .teach = Du hast alle übrigen Karten. Sag mir jedes Quartett.
    .help = Sonst hat niemand mehr Karten. Leg vier gleiche ab und sag Quartett und das Bild.

quartet-deal = Verteilt alle Karten, die erste bekommt { $player }.
quartet-given = { $player } bekommt { WORD($picture, "a-acc") }.
    .alt1 = Gib { $player } { WORD($picture, "a-acc") }.
    .brief = Ja.
    .teach = Gib nur eine Karte ab, auch wenn du mehr davon hast.
quartet-none = Leider nicht.
    .alt1 = Nein, schade.
    .brief = Nein.
    .teach = Wer nein sagt, fragt als Nächstes.
quartet-laid = { $player } hat das { WORD($picture, "quartet") }!
    .alt1 = Das { WORD($picture, "quartet") }! Toll, { $player }!
    .brief = Das { WORD($picture, "quartet") }.
    .teach = Leg die vier Karten offen vor dich.
quartet-out = { $player } hat keine Karten mehr.
    .teach = Jetzt schaust du zu. Deine Quartette zählen weiter.
quartet-redeal = Schon zwei Quartette, { $player }? Das ist zu viel Glück! Mischt alle Karten und verteilt sie neu, die erste bekommt { $other }.
quartet-share-out = Verteilt die Karten von { $player } einzeln an { AND($players) }, in dieser Reihenfolge.

quartet-not-yourself = { $player }, dich selbst kannst du nicht fragen.
quartet-empty-hand = { $player } hat keine Karten mehr.
quartet-nobody-to-ask = Sonst hat niemand mehr Karten.
quartet-finished = Das { WORD($picture, "quartet") } hat schon { $player }.
quartet-too-few = Ein Quartett braucht vier Karten, und bei { $player } zähle ich { COUNT($n) }.
quartet-which = Ich zähle { $n }. Sagt mir auch das Bild, etwa so: { $player }, Quartett Traktor. Oder: Der Traktor ist noch im Spiel.

quartet-score = { $player } hat { $n ->
        [0] kein Quartett
        [one] ein Quartett
       *[other] { $n } Quartette
    }.
    .suspense = { $n ->
        [3] { $player } hat schon drei Quartette!
       *[other] { "" }
    }
quartet-then-has = Dann zähle ich bei { $player } { COUNT($n) }.
quartet-in-play = Das { WORD($picture, "quartet") } hat noch niemand.
quartet-still-needed = { $n ->
        [0] Alle Quartette liegen auf dem Tisch.
       *[other] Du brauchst vier gleiche Bilder. Noch im Spiel: { AND($pictures) }.
    }
quartet-who-has = Das verrate ich nicht! Hör gut zu, wer wonach fragt.
quartet-how-quartet = Ein Quartett sind vier Karten mit demselben Bild, in jeder Farbe eine.
quartet-how-ask = Sag einen Namen und ein Bild. Du darfst nach jedem Bild fragen, das noch im Spiel ist, auch wenn du es selbst nicht hast.
quartet-take-back = { $player }, nimm das { WORD($picture, "quartet") } wieder auf die Hand.
quartet-give-back = { $player } gibt { $other } { WORD($picture, "a-acc") } zurück.
