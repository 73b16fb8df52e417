pasture-title = Auf die Weide, fertig, los
pasture-story = Die frechen Tiere verstecken sich vor dem Bauern.
pasture-setup = Legt den Spielplan mit der Weide hin. Die sechzehn Karten mit der Wiese auf der Rückseite kommen verdeckt auf die Weide. Stellt den Bauern auf irgendein Feld des Weges. Ihr braucht noch den Punktewürfel.
pasture-rules = Wer die meisten Tiere findet, gewinnt. Sie verstecken sich auf der Weide. Würfle und geh mit dem Bauern so viele Schritte. Sein Feld zeigt ein Tier, und du drehst eine Karte um. Ist es das richtige, behältst du sie. Sonst drehst du sie wieder um. Auf einer Ecke darfst du heimlich unter eine Karte schauen.
pasture-starter = Wer kann am schnellsten dreimal grünes Gras sagen?

word-corner = Ecke
    .gender = f
    .a = eine Ecke
    .the = die Ecke
    .a-acc = eine Ecke
    .the-acc = die Ecke
    .the-dat = der Ecke
word-other-animal = anderes Tier
    .gender = n
    .a = ein anderes Tier
    .the = dieses Tier
    .a-acc = ein anderes Tier
    .the-acc = dieses Tier
    .the-dat = diesem Tier

pasture-ask-length = Wie viele Felder hat der Weg um die Weide?
    .help = Zählt jedes Feld des Weges einmal, auch die Ecken. Sagt mir dann die Zahl.
pasture-ask-start = Sucht für den Bauern ein Feld mit einem Tier aus. Welches Tier ist es?
    .help = Von diesem Feld aus zähle ich den Weg, und jedes Spiel beginnt dort. Nehmt ein Tier, das ihr leicht wiederfindet, und sagt mir, wie es heißt.
pasture-ask-space = Worauf steht der Bauer?
    .teach = Sag mir, welches Tier es ist, oder sag: Ecke.
    .help = Sag, auf welchem Tier der Bauer steht. Ist da keins, sag Ecke. Kenne ich dein Tier nicht, sag: anderes Tier.
pasture-ask-card = Such { WORD($animal, "the-acc") }. Gefunden?
    .brief = { WORD($animal, "the") }?
    .teach = Dreh eine Karte um und sag ja oder nein.
    .help = Dreh eine Karte auf der Weide um. Zeigt sie { WORD($animal, "the-acc") }, sag ja. Sonst sag nein.
    .small = Dreh eine Karte um. Ist es { WORD($animal, "the") }?
pasture-ask-card-further = Weiter zum Feld mit { WORD($animal, "the-dat") }. Karte gefunden?
    .brief = Weiter, { WORD($animal, "the") }?
    .teach = An gefundenen Tieren geht der Bauer vorbei. Dreh eine Karte um und sag ja oder nein.
    .help = Geh mit dem Bauern weiter zum Feld mit { WORD($animal, "the-dat") } und dreh eine Karte um. Zeigt sie dieses Tier, sag ja. Sonst sag nein.

pasture-length = { $n } Felder. Das merke ich mir.
pasture-begin = Stellt den Bauern aufs Feld mit { WORD($animal, "the-dat") }.
pasture-picture = { WORD($animal, "a") }.
pasture-steps = { $n ->
        [one] Ein Schritt
       *[other] { $n } Schritte
    }.
    .brief = { $n }.
    .teach = Geh mit dem Bauern im Uhrzeigersinn.
    .small = Setz den Bauern und zähl mit: { UPTO($n) }.
pasture-further = Noch { $n } weiter.
    .teach = An gefundenen Tieren geht der Bauer vorbei.
pasture-corner = Ecke! Schau heimlich unter eine Karte.
    .brief = Ecke, heimlich schauen.
    .teach = Verrate nichts und leg sie verdeckt zurück.
pasture-found = Gefunden! Nimm die Karte.
    .alt1 = Super! Die Karte gehört dir.
    .alt2 = Hurra! Behalte die Karte.
    .brief = Deine!
    .teach = Sind alle Karten gefunden, gewinnt, wer die meisten hat.
pasture-miss = Schade. Dreh die Karte wieder um.
    .alt1 = Leider nicht. Dreh sie wieder um.
    .alt2 = Macht nichts. Deck sie wieder zu.
    .brief = Wieder umdrehen.
    .teach = Merkt euch alle, wo dieses Tier liegt.

pasture-start = Wir zählen von einem Tier aus, dessen Namen ich kenne.
pasture-twice = Ich dachte, { WORD($animal, "the") } ist auf einem anderen Feld. Steht der Bauer dort, sagt: Der Bauer steht auf { WORD($animal, "the-dat") }. Habe ich mich geirrt, sagt: Auf diesem Feld ist { WORD($animal, "a") }.
pasture-too-many = Ich kenne schon alle sechzehn Tiere. Wenn ich mich irre, sagt: Der Weg stimmt nicht.
pasture-too-few = Dann wäre der Weg zu kurz für sechzehn Tiere. Wenn ich mich irre, sagt: Der Weg stimmt nicht.
pasture-path-is-wrong = Das passt nicht zum übrigen Weg. Soll ich ihn neu lernen, sagt: Der Weg stimmt nicht.
pasture-where-is-that = Dieses Feld kenne ich noch nicht. Zählt die Schritte ab { WORD($animal, "the-dat") } und sagt zum Beispiel: Der Bauer steht auf Feld fünf.
pasture-card-first = Dreh erst eine Karte um.
pasture-yes-or-no = Ich weiß nicht, wie dieses Tier heißt. Sag einfach ja oder nein.
pasture-only-sixteen = Es gibt nur sechzehn Karten, also geht höchstens { $n }. Sagt mir erst, wie viele die anderen haben.
pasture-who-has-it = Sagt mir, wer es hat, zum Beispiel: { $player } hat dieses Tier.

pasture-shows = Alles klar, hier ist { WORD($animal, "a") }.
pasture-other-path = Alles klar, ich lerne den Weg neu. Alle behalten ihre Karten.
pasture-not-started = Der Bauer hat noch kein Feld.
pasture-farmer-on = Der Bauer gehört aufs Feld mit { WORD($animal, "the-dat") }.
pasture-farmer-at = Der Bauer steht { $n ->
        [0] auf
        [one] einen Schritt nach
       *[other] { $n } Schritte nach
    } { WORD($animal, "the-dat") }.
pasture-score = { $player } hat { $n ->
        [0] keine Karte
        [one] eine Karte
       *[other] { $n } Karten
    }.
pasture-left = { $n ->
        [0] Alle Tiere sind gefunden.
        [one] Ein Tier versteckt sich noch.
       *[other] { $n } Tiere verstecken sich noch.
    }
    .suspense = { $n ->
        [8] Die Hälfte ist gefunden!
        [3] Nur noch drei verstecken sich!
        [1] Wo steckt das letzte Tier?
       *[other] { "" }
    }
pasture-needs = Du suchst { WORD($animal, "the-acc") }.
pasture-how-corner = Auf einer Ecke darfst du heimlich unter eine Karte schauen. Dann ist das nächste Kind dran.
pasture-how-found = Ist ein Tier schon gefunden, geht der Bauer weiter zum nächsten, das sich noch versteckt. Das suchst du dann.

pasture-cards-back = { $player }, leg deine { $n ->
        [one] letzte Karte
       *[other] letzten { $n } Karten
    } zurück auf die Weide.
pasture-farmer-back = Stellt den Bauern { $n ->
        [one] einen Schritt
       *[other] { $n } Schritte
    } zurück.

# The light way
pasture-rule-just-play = { $value ->
        [on] Sagt jeden Wurf. Wer das Tier findet, sagt etwa: Zwei, gefunden.
       *[off] Gut, wir zählen die Felder.
    }
pasture-roll = Jetzt { $player }.
    .alt1 = { $player } ist dran.
    .alt2 = Jetzt du, { $player }.
    .brief = { $player }.
    .teach = Würfle mit dem Punktewürfel und sag mir die Zahl.
    .help = Würfle, sag die Zahl und geh mit dem Bauern. Such dann das Tier von seinem Feld. Findest du es, sag: gefunden.
    .small = { $player }, würfle mal. Wie viele Punkte sind es?
pasture-roll-next = Danach würfelt { $player }.
    .alt1 = Dann kommt { $player }.
    .brief = Dann { $player }.
    .teach = Such erst das Tier, auf dem der Bauer steht. Ist es die richtige Karte, sag: gefunden.
    .help = Dreh eine Karte um. Zeigt sie das Tier, auf dem der Bauer steht, sag: gefunden. Danach würfelt { $player }.
pasture-look-for = Such { WORD($animal, "the-acc") }.
    .breath = { "" }
    .small = Dreh eine Karte um. Ist es { WORD($animal, "the") }, sag: gefunden.
pasture-go-on-to = Weiter, such { WORD($animal, "the-acc") }.
    .breath = { "" }
pasture-found-by = Gefunden! Eine Karte für { $player }.
    .alt1 = Super, { $player }!
    .brief = Deine, { $player }!
    .teach = Behalte die Karte. Landet der Bauer wieder auf diesem Tier, geht er zum nächsten, das noch fehlt.
pasture-not-found = Dreh sie wieder um.
    .alt1 = Schade.
    .breath = { "" }
    .teach = Merkt euch alle, wo dieses Tier liegt.
pasture-lost = Ich weiß nicht, wo der Bauer steht.
pasture-ask-stands-on = Zeigt das Feld des Bauern { WORD($animal, "the-acc") }?
pasture-lesson-corner = { "" }
    .teach = Auf einer Ecke schaust du nur heimlich unter eine Karte.
pasture-lesson-look = { "" }
    .small = Dreh eine Karte um. Zeigt sie das Tier unter dem Bauern, sag: gefunden.

# When the referee's own turn follows in the same reply
pasture-found-short = Gefunden!
    .alt1 = Hurra!
    .teach = { pasture-found.teach }
pasture-miss-short = Schade!
    .alt1 = Pech!
    .teach = { pasture-miss.teach }
