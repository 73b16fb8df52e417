# Messages that several games share.

roll-dots = Jetzt { $player }.
    .alt1 = { $player } ist dran.
    .alt2 = Jetzt du, { $player }.
    .brief = { $player }.
    .teach = Würfle mit dem Punktewürfel und sag mir die Zahl.
    .help = Würfle mit dem Punktewürfel. Sag dann eins, zwei oder drei.
    .small = { $player }, würfle mal. Wie viele Punkte sind es?
roll-colour = Jetzt { $player }.
    .alt1 = { $player } ist dran.
    .alt2 = Jetzt du, { $player }.
    .brief = { $player }.
    .teach = Würfle mit dem Farbwürfel und sag mir die Farbe.
    .help = Würfle mit dem Farbwürfel. Sag dann die Farbe.
    .small = { $player }, würfle mal. Welche Farbe ist es?
rolled = { $n }!
    .breath = { "" }
no-such-dots = { $n }? Der Würfel hat nur einen, zwei oder drei Punkte.
out-of-range = { $n } kann nicht stimmen. Ich brauche eine Zahl von { $low } bis { $high }.
not-counted = Das weiß ich nicht, wir zählen ja nicht mit.
not-now = Das geht gerade nicht.
game-is-over = Dieses Spiel ist zu Ende.
noted = Alles klar.
left = Tschüss, { $player }!
too-few = Jetzt seid ihr zu wenige zum Weiterspielen.
box-stars = Alles klar, ihr habt { $n } Sterne.
more-stars-in-use = Aber es sind schon { $n } Sterne im Spiel.
won = { $count ->
        [one] { AND($players) } gewinnt!
       *[other] { AND($players) } gewinnen!
    }
    .alt1 = Hurra, { $count ->
        [one] { AND($players) } hat gewonnen!
       *[other] { AND($players) } haben gewonnen!
    }
nobody-won = Diesmal gewinnt niemand. Nächstes Mal klappt es!
really-home = Schon zu Hause? Ist das Spiel wirklich vorbei?
