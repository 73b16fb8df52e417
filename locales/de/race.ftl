race-title = Wettrennen um den Bauernhof
race-story = Die Tiere streiten, wer am schnellsten ist.
race-setup = Legt den Spielplan mit dem Bauernhof hin. Jedes Kind sucht sich ein anderes Tier aus und stellt es aufs Bauernhaus. Stellt den Bauern dazu, und nehmt den Farbwürfel.
race-rules = Wer sein Tier zuerst um den Hof bringt, gewinnt. Der Bauer läuft für dein Tier voraus. Würfle eine Farbe. Wächst auf dem nächsten Feld so eine Blume, geht er einen Schritt. Dann würfelst du weiter, oder du sagst stopp, und dein Tier läuft zu ihm. Würfelst du aber daneben, bleibt dein Tier zurück.
race-starter = Wer hat zuletzt einen Hasen oder einen Igel gesehen?

race-roll = Jetzt { $player }.
    .alt1 = { $player } ist dran.
    .alt2 = Jetzt du, { $player }.
    .brief = { $player }.
    .teach = Stell den Bauern zu deinem Tier, würfle und sag mir die Farbe.
    .help = Stell den Bauern zu deinem Tier. Würfle mit dem Farbwürfel und sag die Farbe. Übersehe ich eine Blume, sag: Da ist doch eine Blume.
race-ask-on = Weiter oder stopp?
    .teach = Würfle noch eine Farbe. Oder sag stopp, dann läuft dein Tier zum Bauern.
    .help = Würfle noch mal und sag die Farbe, oder sag stopp. Bei stopp läuft dein Tier zum Bauern. Würfelst du daneben, bleibt es zurück.

race-step = { WORD($colour) }! Der Bauer darf vor.
    .alt1 = { WORD($colour) } passt! Ein Schritt.
    .alt2 = { WORD($colour) }, juhu! Ein Feld vor.
    .brief = { WORD($colour) }, Schritt.
    .breath = { WORD($colour) }!
    .teach = Nur der Bauer geht ein Feld weiter. Dein Tier wartet noch.
race-home = { WORD($colour) }! Dein Tier läuft bis zum Bauernhaus!
    .animal = { WORD($colour) }! { WORD($kind, "the") } von { $player } ist wieder am Bauernhaus, { WORD($kind, "sound") }!
race-miss = Keine { WORD($colour, "f") } Blume.
    .alt1 = { WORD($colour) }, schade.
    .alt2 = Kein { WORD($colour) }. Nächstes Mal!
    .brief = Kein { WORD($colour) }.
    .teach = Dein Tier bleibt stehen. Gib den Bauern weiter.
race-lost = Kein { WORD($colour) }! Dein Tier bleibt stehen.
    .alt1 = { WORD($colour) }, oje! Dein Tier bleibt zurück.
    .brief = Kein { WORD($colour) }, stehen bleiben.
    .teach = Es läuft nur nach, wenn du rechtzeitig stopp sagst.
    .turn = Auf dem nächsten Feld war keine Blume in dieser Farbe. Darum ist das nächste Kind dran.
race-banked = Dein Tier läuft { $n ->
        [one] einen Schritt
       *[other] { $n } Schritte
    }.
    .alt1 = Geschafft! { $n ->
        [one] Ein Schritt
       *[other] { $n } Schritte
    } für dein Tier.
    .brief = { $n } vor.
    .teach = Stell es zum Bauern und gib den Bauern weiter.
    .small = Setz dein Tier und zähl mit: { UPTO($n) }.
race-goes-on = Dann ist { $player } noch dran.
race-roll-on = Dann würfle, { $player }! Welche Farbe?
    .help = { race-ask-on.help }

race-roll-first = Erst würfeln, dann darfst du aufhören.
race-farmer-behind = Der Bauer kann nicht hinter dem Tier von { $player } stehen. Das steht auf Feld { $n }.

race-stands = Das Tier von { $player } steht auf { $n ->
        [0] dem Bauernhaus
       *[other] Feld { $n }
    }.
race-score = { $player } hat { $n ->
        [0] noch keinen Schritt
        [one] einen Schritt
       *[other] { $n } Schritte
    } geschafft.
race-how-stop = Nach jedem guten Wurf darfst du stopp sagen, dann läuft dein Tier zum Bauern. Würfelst du vorher daneben, bleibt es stehen.
race-how-large = Beim Wettrennen ist ein großes Feld wie jedes andere. Du brauchst eine passende Blume.

# The light way
race-rule-just-play = { $value ->
        [on] Sagt zum Beispiel: Rot, passt. Oder: Rot, nein. Am Bauernhaus sagt ihr: zu Hause.
       *[off] Gut, wir zählen die Felder.
    }
race-step-plain = Der Bauer geht einen Schritt.
    .alt1 = Juhu! Ein Feld vor.
    .brief = Schritt.
    .breath = { "" }
    .teach = Nur der Bauer geht ein Feld weiter. Dein Tier wartet noch.
race-home-plain = Das Tier ist wieder am Bauernhaus!
    .animal = { WORD($kind, "the") } von { $player } ist wieder am Bauernhaus, { WORD($kind, "sound") }!
race-miss-plain = Schade.
    .alt1 = Nächstes Mal!
    .teach = Dein Tier bleibt stehen. Gib den Bauern weiter.
race-lost-plain = Oje! Dein Tier bleibt stehen.
    .brief = Stehen bleiben.
    .teach = Es läuft nur nach, wenn du rechtzeitig stopp sagst.
    .turn = { race-lost.turn }
race-caught-up = Dein Tier läuft zum Bauern.
    .teach = Stell es zum Bauern und gib den Bauern weiter.
    .animal = { WORD($kind, "your") } { WORD($kind) } läuft zum Bauern.
race-ask-missed = War das daneben?
    .help = Sag ja, wenn keine Blume gepasst hat. Willst du deine Schritte behalten, sag stopp.
race-ask-fits = Passt { WORD($colour) }? Ja, nein oder stopp?
    .brief = Ja, nein oder stopp?
    .help = Wächst auf dem nächsten Feld keine { WORD($colour, "f") } Blume, sag nein. Sonst sag ja und würfle weiter, oder sag stopp.
race-lesson-turn = { "" }
    .teach = Am Anfang deines Zuges stellst du den Bauern zu deinem Tier.
