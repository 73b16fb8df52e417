# The referee as a player. A message `<id>-mine` replaces `<id>` when that is about its seat.
# In a question, $other is the child who helps it.

referee-name = Schiedsrichter
    .called = der Schiedsrichter
    .friend = Krümel
offer-to-play = Ich kann auch mitspielen! Sag einfach: Spiel mit mir.
    .brief = { "" }
ask-to-play = Soll ich mit dir spielen?
    .help = Sag ja, oder sag mir noch einen Namen.
glad-to-play = Sehr gern!
i-play-too = Ich spiele mit!
i-make-room = Ich mache Platz und schaue zu.
i-play-next = Beim nächsten Spiel mache ich mit, wenn Platz ist.
last-time-mine = Letztes Mal habe ich gewonnen. Das Spiel war: { $phrase }.
cannot-play = Dieses Spiel habe ich selbst noch nicht gelernt.
hidden-cards = Tut mir leid, ich habe keine Hände, um meine Karten zu verstecken.
muh-muh-cannot-play = { hidden-cards }
quartet-cannot-play = { hidden-cards }
sleepyhead-cannot-play = { hidden-cards }
farmerama-cannot-play = { hidden-cards }
can-play = Aber diese Spiele spiele ich gern mit: { $phrase }.
strength-set = { $level ->
       *[gentle] Gut, ich mache es dir leicht.
        [fair] Gut, ich spiele ganz normal.
        [clever] Gut, ich spiele so schlau ich kann!
    }
my-choice = Das entscheide ich selbst!
my-roll = Ich würfle.
    .alt1 = Mein Wurf!
    .brief = Ich.
roll-for-me = Würfle für mich, { $other }.
    .alt1 = Jetzt ich! Würfle, { $other }.
    .brief = Würfle für mich.
    .help = Ich kann den Würfel nicht halten. Würfle für mich und sag mir, was er zeigt.
roll-on-for-me = Würfle weiter für mich!
    .alt1 = Ich trau mich! Würfle weiter.
    .help = Ich will noch einen Wurf. Würfle für mich und sag mir, was der Würfel zeigt.

joined-mine = { i-play-too }
came-back-mine = Ich bin wieder dabei!
already-playing-mine = Ich spiele doch schon mit!
unjoined-mine = Dann schaue ich nur zu.
left-mine = Gut, dann schaue ich zu.
whose-turn-mine = Jetzt ich.
missed-a-turn-mine = Moment, erst bin ich dran.
caught-up-mine = Dann ich.
it-was-by-mine = Mein Zug: { $phrase }.
won-mine = { $count ->
        [0] Diesmal gewinne ich!
       *[other] { AND($players) } und ich gewinnen zusammen!
    }

# Ludo
ludo-join-mine = Wenn ich würfle, setzt du für mich.
ludo-ask-kind-mine = Welche Tiere habe ich, { $other }?
    .help = Schau in meinen Stall. Sag Pferd, Kuh, Schwein oder Schaf.
ludo-ask-rival-mine = Wen wirfst du raus: { OR($players) } oder mich, den Schiedsrichter?
    .help = Sag, wessen Tier zurück in den Stall muss. Für meins sag Schiedsrichter.
ludo-stays-in-mine = { $n }. Pech!
    .brief = { $n }.
ludo-miss-mine = { $n }.
ludo-out-mine = { $n }! Hol mein Tier raus.
    .brief = { $n }, raus.
ludo-another = { $n }! Hol noch ein Tier raus.
    .brief = { $n }, raus.
ludo-tell-me-home = Ist es am Futter, sag mir: Du bist zu Hause.
    .brief = { "" }
ludo-steps-mine = { $n }! Setz mein { $which ->
        [only] Tier
       *[other] { WORD($which) }
    }.
ludo-too-far-mine = { $n }. Zu weit!
ludo-home-mine = { $n }! Stell mein Tier ans Futter, mmh!
    .brief = { $n }, am Futter!
    .animal = { $n }! Stell { WORD($kind, "the-acc") } ans Futter, { WORD($kind, "sound") }!
ludo-thrown-out-mine = Oje! Mein Tier muss zurück in den Stall.
ludo-maybe-home-mine = Sag mir, wenn mein Tier ankommt!
ludo-arrived-mine = Mein Tier ist angekommen, lecker!
    .animal = { WORD($kind, "the") } ist da, { WORD($kind, "sound") }!
ludo-score-mine = Ich habe { $n ->
        [0] noch kein Tier
        [one] ein Tier
       *[other] { $n } Tiere
    } am Futterplatz.
ludo-herd-mine = Ich habe { $barn ->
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
ludo-herd-roaming-mine = Ich habe { $out ->
        [one] ein Tier
       *[other] { $out } Tiere
    } unterwegs und { $home ->
        [0] keins
       *[other] { $home }
    } am Futterplatz.
ludo-back-in-barn-mine = Stell mein Tier zurück in den Stall.
ludo-steps-back-mine = Setz mein Tier { $n ->
        [one] einen Schritt
       *[other] { $n } Schritte
    } zurück.
ludo-back-on-mine = Stell mein Tier zurück { $n ->
        [0] vor den Stall
       *[other] auf Feld { $n }
    }.
ludo-back-on-path-mine = Stell mein Tier zurück.

# The farm board
track-ask-fits-mine = Passt { WORD($colour) }, { $other }?
    .brief = Passt es?
    .help = Schau für mich auf das Feld vor dem Bauern. Wächst da eine { WORD($colour, "f") } Blume, sag ja. Sonst sag nein.
race-join-mine = Du würfelst und setzt für mich.
race-my-animals = Stell für mich { WORD($animal, "the-acc") } aufs Bauernhaus.
race-step-mine = { WORD($colour) }! Setz den Bauern vor.
    .breath = { WORD($colour) }!
race-home-mine = { WORD($colour) }! Mein Tier läuft bis zum Bauernhaus!
race-lost-mine = Kein { WORD($colour) }! Mein Tier bleibt stehen.
    .alt1 = { WORD($colour) }, oje! Ich wollte zu viel.
race-lost-plain-mine = Oje! Mein Tier bleibt stehen.
race-banked-mine = Ich höre auf! Mein Tier läuft { $n ->
        [one] einen Schritt
       *[other] { $n } Schritte
    }.
    .brief = Ich höre auf. { $n } vor.
race-caught-up-mine = Ich höre auf! Stell mein Tier zum Bauern.
race-goes-on-mine = Dann bin ich noch dran.
race-roll-on-mine = Ja, würfle für mich! Welche Farbe?
race-roll-first-mine = Würfle erst für mich.
race-farmer-behind-mine = Der Bauer kann nicht hinter meinem Tier stehen. Das steht auf Feld { $n }.
race-stands-mine = Mein Tier steht auf { $n ->
        [0] dem Bauernhaus
       *[other] Feld { $n }
    }.
race-score-mine = Ich habe { $n ->
        [0] noch keinen Schritt
        [one] einen Schritt
       *[other] { $n } Schritte
    } geschafft.

# The market
shopping-join-mine = Nimm einen Einkaufszettel für mich.
shopping-ask-list-mine = Was ist auf meinem Zettel, { $other }?
    .help = Nimm einen Einkaufszettel für mich und sag mir seine drei Sachen.
shopping-list-mine = Ich brauche { AND($foods) }.
shopping-take-mine = { WORD($colour) }! Leg { WORD($food, "a-acc") } auf meinen Zettel.
    .alt1 = { WORD($colour) }! Für mich bitte { WORD($food, "a-acc") }.
shopping-done-mine = { WORD($colour) }! { WORD($food, "a") } für mich. Mein Zettel ist voll!
shopping-already-mine = { WORD($colour) }. { WORD($food, "the-acc") } habe ich schon.
shopping-miss-mine = { WORD($colour) } brauche ich nicht.
    .alt1 = { WORD($colour) }. Nichts für mich.
shopping-maybe-mine = Gib mir { WORD($food, "a-acc") }, falls mir das fehlt.
    .breath = { "" }
shopping-if-listed = { WORD($colour) }. Gib es mir, falls es mir fehlt.
    .brief = { WORD($colour) }.
    .breath = { WORD($colour) }.
shopping-took-mine = { WORD($food, "a") } für mich!
shopping-took-one-mine = Ich habe jetzt { $n ->
        [one] eine Sache
       *[other] { $n } Sachen
    }!
shopping-has-already-mine = { WORD($food, "the-acc") } habe ich schon.
shopping-full-mine = Mein Zettel ist voll!
shopping-heard-of-mine = Soweit ich weiß, habe ich { $n ->
        [0] noch nichts
        [one] eine Sache
       *[other] { $n } Sachen
    }.
shopping-basket-mine = Ich habe { $n ->
        [0] noch nichts
       *[other] { AND($foods, "the-acc") }
    }.
shopping-needs-mine = Ich brauche noch { AND($foods, "the-acc") }.
shopping-put-back-mine = Leg { AND($foods, "the-acc") } von meinem Zettel zurück auf den Markt.
shopping-not-listed-mine = Ich dachte, ich brauche { AND($foods) }. Wenn das nicht stimmt, sagt: Der Schiedsrichter hat einen anderen Zettel.
shopping-which-mine = Sagt mir, was es ist, zum Beispiel: Der Schiedsrichter hat { WORD($food, "the-acc") }.
shopping-which-not-mine = Sagt mir, was fehlt, zum Beispiel: Der Schiedsrichter hat k{ WORD($food, "a-acc") }.
market-day-put-mine = Zettel mit { WORD($mark) }, bitte.
    .brief = Zettel mit { WORD($mark) }.
market-day-my-rule = { $rule ->
       *[any] Leg es auf einen passenden Zettel.
        [fullest] Leg es auf den vollsten Zettel.
        [finish] Mach einen Zettel voll, sonst nimm den leersten.
    }
market-day-won-mine = Der Zettel gehört mir!
    .alt1 = Voll! Den Zettel bekomme ich!
market-day-score-mine = Ich habe { $n ->
        [0] keinen
        [one] einen
       *[other] { $n }
    } Zettel.
market-day-owned-mine = Der Zettel mit { AND($foods) } gehört mir.
market-day-list-back-mine = Leg meinen Zettel zurück in die Mitte.

# Cards in rows
rows-explained = Zähl von oben links, auch die Lücken. Sag, was meine Karte zeigt.
    .brief = { "" }
rows-gap = Oh, die ist schon weg.
rows-shows = { WORD($animal, "a") }.
    .breath = { "" }
memo-rows = Leg die Wiesenkarten in Viererreihen, und die Stallkarten daneben.
memo-ask-meadow = Zeig mir Wiesenreihe { $row }, Karte { $card }.
    .help = Dreh eine Wiesenkarte für mich um, { $other }: Reihe { $row } von oben, Karte { $card } von links. Sag mir das Tier, oder sag: Die ist weg.
memo-ask-barn = Und Stallreihe { $row }, Karte { $card }.
    .brief = Stall, Reihe { $row }, Karte { $card }?
    .help = Dreh eine Stallkarte für mich um, { $other }: Reihe { $row } von oben, Karte { $card } von links. Sag mir das Tier, oder sag: Die ist weg.
memo-ask-same = Ist das ein Paar?
    .help = Schau meine zwei Karten an und sag Paar oder kein Paar.
memo-ask-last-mine = Dreh die letzten zwei für mich um, { $other }!
    .help = Dreh die letzten zwei Karten um und sag Paar.
memo-pair-mine = Ein Paar für mich!
    .alt1 = Juhu, mein Paar!
memo-named-pair-mine = Zweimal { WORD($animal, "the") }! Mein Paar!
    .alt1 = Ich habe { WORD($animal, "the-acc") }! Ab auf meinen Stapel.
memo-miss-mine = Kein Paar. Dreh sie zurück.
    .alt1 = Kein Paar für mich.
    .brief = Kein Paar.
memo-score-mine = Ich habe { $n ->
        [0] kein Paar
        [one] ein Paar
       *[other] { $n } Paare
    }.
memo-put-back-mine = Leg { $n ->
        [one] mein letztes Paar
       *[other] meine letzten { $n } Paare
    } verdeckt zurück.
pasture-rows = Leg die Karten in Viererreihen. Wenn ich würfle, setzt du den Bauern.
pasture-ask-found = Hast du es gefunden, { $player }?
    .alt1 = Gefunden, { $player }?
    .brief = Gefunden?
    .help = Dreh eine Karte um und such das Tier vom Feld des Bauern. Ist es das richtige, sag ja. Sonst, oder auf einer Ecke, sag nein.
pasture-steps-mine = { $n }.
pasture-ask-sought = Wo landet der Bauer?
    .brief = Welches Tier?
    .help = Sag mir das Tier auf dem Feld des Bauern, oder sag Ecke. Ist es schon gefunden, geht er weiter zum nächsten, das sich noch versteckt.
pasture-my-goal = { WORD($animal, "the") }!
pasture-my-peek = Eine Ecke!
pasture-ask-place = Zeig mir Reihe { $row }, Karte { $card }.
    .help = Dreh eine Karte für mich um, { $other }: Reihe { $row } von oben, Karte { $card } von links. Sag mir das Tier, oder sag: Die ist weg.
pasture-ask-same = Ist es das Tier, auf dem der Bauer steht?
    .help = Sag ja oder nein.
pasture-peeked = Danke! Dreh sie wieder um.
pasture-found-mine = Gefunden! Die gehört mir.
    .alt1 = Juhu, meine Karte!
    .brief = Meine!
pasture-found-by-mine = Gefunden! Die Karte gehört mir.
pasture-miss-mine = Schade. Dreh sie zurück.
    .alt1 = Daneben! Deck sie zu.
    .brief = Umdrehen.
pasture-who-has-it-mine = Sagt mir, wer es hat, zum Beispiel: Der Schiedsrichter hat dieses Tier.
pasture-score-mine = Ich habe { $n ->
        [0] keine Karte
        [one] eine Karte
       *[other] { $n } Karten
    }.
pasture-cards-back-mine = Leg meine { $n ->
        [one] letzte Karte
       *[other] letzten { $n } Karten
    } zurück auf die Weide.

# What a parent would notice
comeback-mine = Jetzt liege ich vorn!
    .brief = { "" }
won-together-mine = Wir haben es zusammen geschafft!
    .alt1 = Hurra, wir haben gewonnen!
lost-together-mine = Diesmal haben wir zusammen verloren. Wir waren ein gutes Team.
    .brief = Wir haben zusammen verloren.
leading-mine = { $count ->
        [0] Ich liege
       *[other] { AND($players) } und ich liegen
    } vorn.
