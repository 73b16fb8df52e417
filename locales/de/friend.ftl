# The farm friend: its animals, its comfort and what it remembers.

here-i-am = Hier bin ich!
we-wait = Geh ruhig, wir warten auf dich.
name-first = Sag mir zuerst deinen Namen.

# Animals, and help for the smallest
has-animals = { $player } hat die { WORD($animal, "plural") }.
has-animals-mine = Ich habe die { WORD($animal, "plural") }.
whose-animals = Wer hat die { WORD($animal, "plural") }?
    .help = Sagt einen Namen.
smallest-set = { $value ->
        [on] Ich helfe dir, { $player }, und wir zählen zusammen.
       *[other] Du kannst das jetzt allein, { $player }!
    }
so-big = Schon { $n }, { $player }!

# Suspense and comfort
neck-and-neck = Es wird knapp!
far-behind = Noch ist nichts verloren, { $player }.
you-led = Gut gespielt, { $player }, du lagst zwischendurch vorn!

# Second place
may-play-on = Gut gespielt, { AND($players) }, ihr könnt noch um den zweiten Platz spielen.
playing-on = { AND($players) } hat gewonnen, und jetzt geht es um den { $place ->
        [2] zweiten
        [3] dritten
       *[other] nächsten
    } Platz.
playing-on-mine = Jetzt geht es um den { $place ->
        [2] zweiten
        [3] dritten
       *[other] nächsten
    } Platz.
placed = Der { $place ->
        [2] zweite
        [3] dritte
       *[other] nächste
    } Platz geht an { AND($players) }!
placed-mine = Ich bin auch fertig!
nobody-is-first-yet = Erst muss jemand gewinnen. Dann geht es um den zweiten Platz.
nothing-left-to-play = In diesem Spiel ist nichts mehr zu tun. Fragt mich, wie es steht!

# The family's record
games-with-me = Das kann ich mit dir spielen: { $phrase }.
no-record = Wir haben noch kein anderes Spiel zu Ende gespielt.
no-winner-yet = Bisher hat noch niemand gewonnen.
most-wins = { AND($players) } { $count ->
        [one] hat
       *[other] haben
    } am häufigsten gewonnen: { $n ->
        [one] ein Spiel
       *[other] { $n } Spiele
    }.
wins-of = { $player } hat { $n ->
        [0] noch kein Spiel
        [one] ein Spiel
       *[other] { $n } Spiele
    } gewonnen.
team-wins = { $n ->
        [0] Den Mond haben wir noch nie besiegt. Beim fleißigen Bauern können wir es versuchen!
        [one] Einmal haben wir den Mond schon zusammen besiegt.
       *[other] Wir haben den Mond schon { $n } Mal zusammen besiegt.
    }

# Moves, retold. `did-<kind>` has the move's slots, and `other` is who made it.
taken-back = Das nehme ich zurück.
did-dots = { $player } hat eine { $n } gewürfelt.
did-dots-mine = Ich habe eine { $n } gewürfelt.
did-colour = { $player } hat { WORD($colour) } gewürfelt.
did-colour-mine = Meine Farbe war { WORD($colour) }.
did-muh-muh-colour = { $player } hat sich { WORD($colour) } gewünscht.
did-false-alarm = Es gab einen Fehlalarm.
did-ludo-came-out = { $player } hat ein Tier herausgeholt.
did-ludo-arrived = { $player } hat ein Tier zum Futter gebracht.
did-race-stop = { $player } hat aufgehört.
did-race-stop-mine = Ich habe aufgehört.
did-food = { $player } hat { WORD($food, "the-acc") } genommen.
did-food-mine = Ich habe { WORD($food, "the-acc") } genommen.
did-market-bought = { $player } hat { WORD($colour) } gewürfelt und { WORD($food, "the-acc") } genommen.
did-market-bought-mine = Ich habe { WORD($colour) } gewürfelt und { WORD($food, "the-acc") } genommen.
did-pair = { $player } hat ein Paar gefunden.
did-pair-mine = Ich habe ein Paar gefunden.
did-no-pair = { $player } hat kein Paar gefunden.
did-no-pair-mine = Ich habe kein Paar gefunden.
did-card = { $player } hat diese Karte gelegt: { WORD($colour, WORD($picture, "gender")) } { WORD($picture) }.
did-draw = { $player } hat eine Karte gezogen.
did-ask = { $other } wollte { $count ->
        [0] { "" }
       *[other] von { $player }
    } { WORD($picture, "a-acc") }.
did-lay = { $player } hat das { WORD($picture, "quartet") } abgelegt.
did-sleepyhead = { $player } war die Schlafmütze.
did-farm-task = { $player } hat { WORD($task) } gewählt.
did-farm-task-mine = Ich habe { WORD($task) } gewählt.
did-farm-shown = { $count ->
        [0] Die anderen haben
        [one] { AND($players) } hat
       *[other] { AND($players) } haben
    } { WORD($task) } gewählt.
did-ludo-came-out-mine = Ich habe ein Tier herausgeholt.
did-ludo-arrived-mine = Ich habe ein Tier zum Futter gebracht.
did-ludo-out = { did-ludo-came-out }
did-ludo-out-mine = { did-ludo-came-out-mine }
did-market-full = { $player } hat einen Zettel voll bekommen.
did-market-full-mine = Ich habe einen Zettel voll bekommen.
did-rows-shows = Auf der Karte war { WORD($animal, "a") }.
did-pasture-animal = Auf dem Feld war { WORD($animal, "a") }.
did-race-step = Die Farbe hat gepasst.
did-race-lost = Die Farbe hat nicht gepasst.
did-race-miss = { did-race-lost }
did-busy-farmer-step = { did-race-step }
did-busy-farmer-star = { did-race-lost }
did-busy-farmer-moon = { did-race-lost }
did-pasture-found = Das Tier wurde gefunden.
did-pasture-miss = Das Tier wurde nicht gefunden.
did-pasture-not-found = { did-pasture-miss }
did-quartet-given = { $player } hatte die Karte.
did-quartet-none = { $player } hatte keine.
