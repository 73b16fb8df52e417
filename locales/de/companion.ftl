# A guided first game
guide-offer = Soll ich euch zeigen, wie es geht?
    .help = Sagt ja, dann bauen wir zusammen auf. Oder sagt nein und fangt einfach an.
guide-or-roll = Soll ich zeigen, wie es geht? Sonst würfle einfach, { $player }.
    .help = Sagt ja, dann bauen wir zusammen auf. Oder sagt mir den Wurf, dann spielen wir ohne Zählen.
guide-hint = Zum Kennenlernen sagt: Zeig uns das Spiel.
guide-step = { $phrase }
guide-first-done = Sagt dann: fertig.
    .help = Sagt fertig, dann kommt der nächste Schritt. Wollt ihr gleich spielen, sagt: überspringen.
guide-done = Fertig?
    .help = Sagt fertig, dann kommt der nächste Schritt. Wollt ihr gleich spielen, sagt: überspringen.
guide-ready = Den Rest erkläre ich beim Spielen. Bereit?
    .help = Sagt fertig, dann geht es los. Erkläre ich zu viel, sagt: nicht mehr erklären.
guide-waits = Lasst euch Zeit.

# What a parent would notice
hello-again = Schön, dass ihr wieder da seid!
last-time-won = Letztes Mal { $count ->
        [one] hat
       *[other] haben
    } { AND($players) } gewonnen. Das Spiel war: { $phrase }.
last-time-together = Letztes Mal habt ihr zusammen gewonnen. Das Spiel war: { $phrase }.
last-time-played = Unser letztes Spiel war: { $phrase }.
chin-up = Kopf hoch, { $player }!
    .alt1 = Das wird noch, { $player }!
    .alt2 = Nicht aufgeben, { $player }!
    .brief = { "" }
comeback = { $player } liegt vorn!
    .alt1 = Toll aufgeholt!
    .brief = { "" }
won-together = Ihr habt es zusammen geschafft!
    .alt1 = Hurra, ihr habt alle gewonnen!
lost-together = Diesmal haben wir zusammen verloren. Wir waren ein gutes Team.
    .alt1 = Diesmal hat es nicht geklappt, aber wir haben zusammengehalten.
    .brief = Wir haben zusammen verloren.
first-win = Hurra, { $player } gewinnt zum allerersten Mal!
well-tried = Gut gespielt, { AND($players) }!
    .alt1 = Prima mitgespielt, { AND($players) }!
    .alt2 = { AND($players) }, mit { $count ->
        [one] dir
       *[other] euch
    } hat es Spaß gemacht!
rematch = Spielen wir noch mal, und { $player } fängt an?
    .brief = { "" }
    .help = Sagt: noch mal spielen, oder: neues Spiel. War der letzte Zug falsch, sagt: zurück.
no-rematch = Na gut. Danke fürs Mitspielen!
play-instead = Fangen wir mit diesem Spiel an: { $phrase }?
    .help = Sag ja, oder den Namen eines Spiels.

# The end of the evening
timer-set = Gut, noch { $n ->
        [one] eine Minute
       *[other] { $n } Minuten
    }.
timer-runs = Wir haben noch { $n ->
        [one] eine Minute
       *[other] { $n } Minuten
    }.
timer-off = Gut, die Uhr ist aus.
no-timer = Es läuft keine Uhr.
nearly-time = Gleich ist unsere Zeit um.
time-is-up = Unsere Zeit ist um.
last-round = Letzte Runde!
round-is-over = Das war die letzte Runde.
leading = { AND($players) } { $count ->
        [one] liegt
       *[other] liegen
    } vorn.
anything-to-add = Kommt noch etwas dazu, { $player }?
all-level = Ihr seid alle gleich weit.
keep-for-tomorrow = Soll ich das Spiel für morgen aufheben?
    .help = Sagt ja, dann spielen wir ein andermal weiter. Bei nein ist es jetzt aus. Oder sagt: weiterspielen.
game-is-kept = Unser Spiel merke ich mir.
good-night = Gute Nacht!
    .alt1 = Gute Nacht, schlaft schön!
asleep = Wenn ihr mich braucht, sagt: Hallo Krümel.
    .help = Sagt: Hallo Krümel. Oder drückt meinen Knopf.
