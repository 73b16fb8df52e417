pig-title = Böse Eins
pig-setup = Ihr braucht nur einen Würfel mit eins bis sechs Augen. Die Punkte merke ich mir.
pig-rules = Sammle Punkte, aber bei einer Eins sind die Punkte dieser Runde weg. Würfle, so oft du dich traust, und ich zähle die Augen zusammen. Sag stopp, dann gehören sie dir. Wer zuerst das Ziel erreicht, gewinnt.
pig-starter = Wer hat zuletzt ein Schwein gesehen?

pig-ask-roll = { $player } ist dran.
    .alt1 = Jetzt { $player }.
    .help = Würfle und sag mir die Zahl.
pig-ask-on = Würfle weiter oder sag stopp.
    .teach = Bei einer Eins sind die Punkte dieser Runde weg.
    .brief = { "" }
    .help = Würfle noch einmal und sag mir die Zahl. Oder sag stopp, dann behältst du deine Punkte.

pig-rolled = { $n }! Das macht { $total }.
pig-lost = Eine Eins! Diesmal keine Punkte.
pig-roll-first = Du musst erst würfeln.
pig-score = { $player } hat { $n ->
        [one] einen Punkt
       *[other] { COUNT($n) } Punkte
    }.
pig-kept = { pig-score }
pig-score-mine = Ich habe { $n ->
        [one] einen Punkt
       *[other] { COUNT($n) } Punkte
    }.
pig-kept-mine = Ich höre auf! { pig-score-mine }
pig-rule-goal = Wir spielen bis { $value }.
pig-rule-goal-for = { $player } spielt bis { $value }.
about-pig-a-one = Mit einer Eins verlierst du nur die Punkte dieses Zuges. Die anderen sind sicher.
