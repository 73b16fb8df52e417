memo-title = Wiese und Stall
memo-story = Jedes Tier sucht seinen Freund.
memo-setup = Mischt die Memokarten mit Wiese und Stall auf der Rückseite. Legt sie verdeckt aus, jede auf ihren eigenen Platz.
memo-rules = Wer die meisten Tierpaare findet, gewinnt. Dreh eine Wiesenkarte und eine Stallkarte um. Zeigen sie dasselbe Tier, sag: Paar. Nimm sie und mach weiter. Sonst sag: kein Paar, und dreh sie wieder um.
memo-starter = Wer nennt zuerst ein Tier vom Bauernhof?

memo-ask-turn = Jetzt { $player }.
    .alt1 = { $player } ist dran.
    .alt2 = Jetzt du, { $player }.
    .brief = { $player }.
    .teach = Dreh eine Wiesenkarte und eine Stallkarte um. Sag: Paar, oder: kein Paar.
    .help = Dreh eine Wiesenkarte und eine Stallkarte um. Sind sie gleich, sag: Paar. Sonst sag: kein Paar.
    .small = { $player }, dreh eine Wiesenkarte und eine Stallkarte um. Welche Tiere sind es?
memo-ask-again = Noch mal, { $player }.
    .alt1 = Mach weiter, { $player }.
    .brief = Noch mal.
    .help = Dreh noch eine Wiesenkarte und noch eine Stallkarte um. Sag: Paar, oder: kein Paar.
    .small = Dreh noch zwei um, { $player }. Welche Tiere sind es?
memo-ask-second = Und auf der anderen Karte?
    .help = Sag mir das Tier auf deiner anderen Karte.
memo-ask-last = Dreh die letzten zwei um, { $player }!
    .help = Dreh die letzten beiden Karten um und sag: Paar.

memo-pair = Ein Paar!
    .alt1 = Ein Paar, prima!
    .alt2 = Hurra, ein Paar!
    .brief = Paar.
    .teach = Nimm dir beide Karten.
memo-named-pair = Zweimal { WORD($animal, "the") }!
    .alt1 = { WORD($animal, "the") }, ein Paar!
memo-miss = Kein Paar.
    .alt1 = Kein Paar, macht nichts.
    .alt2 = Diesmal kein Paar.
    .brief = Kein Paar.
    .teach = Schaut alle gut hin und dreht sie dann wieder um.
memo-must-match = Ich zähle nur noch ein Paar, das muss passen. Liegen noch mehr da, sagt mir, wer wie viele Paare hat.
memo-too-many = So viele Paare sind nicht im Spiel, nur { $n }.
memo-found-more = Aber ihr habt schon { $n } Paare gefunden.

memo-score = { $player } hat { $n ->
        [0] kein Paar
        [one] ein Paar
       *[other] { $n } Paare
    }.
memo-pairs-left = { $n ->
        [0] Alle Paare sind gefunden.
        [one] Ein Paar versteckt sich noch.
       *[other] { $n } Paare verstecken sich noch.
    }
    .suspense = { $n ->
        [5] Nur noch fünf Paare!
        [2] Nur noch zwei Paare verstecken sich!
       *[other] { "" }
    }
memo-how-pair = Dreh eine Wiesenkarte und eine Stallkarte um. Zweimal dasselbe Tier ist ein Paar.
memo-put-back = { $player } legt { $n ->
        [one] ein Paar
       *[other] { $n } Paare
    } verdeckt zurück.
memo-rule-pairs = Wir spielen mit { $value ->
        [one] einem Paar
       *[other] { $value } Paaren
    }.

# When the referee's own turn follows in the same reply
memo-miss-short = { memo-miss.brief }
    .teach = { memo-miss.teach }
