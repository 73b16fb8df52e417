# The market, for shopping and market day.

market-ask-more = Was ist noch auf dem Zettel?
    .help = Sag noch etwas vom selben Zettel: Apfel, Pflaume, Ei, Käse, Salat oder Karotte.
market-ask-food = Welches Essen ist { WORD($colour, "plain") }?
    .teach = Wenn nichts diese Farbe hat, sag: nichts.
    .help = Schaut euch das Essen aus Holz an. Sagt mir, was davon { WORD($colour, "plain") } ist, oder sagt: nichts.

market-foods = { AND($foods) }.
market-colour = { WORD($food, "the") } ist { WORD($colour, "plain") }.
market-no-colour = Nichts ist { WORD($colour, "plain") }.
market-not-known = Das weiß ich noch nicht.
market-other-lists = Alles klar, wir gehen die Zettel noch mal durch.

market-food-first = Sag mir erst, was diese Farbe hat.
market-food-twice = Auf einem Zettel sind drei verschiedene Sachen.
market-list-taken = Diesen Zettel haben wir schon.
market-no-such-list = Ein Zettel mit { AND($foods) } passt nicht zu denen, die ich kenne. Wenn ich mich irre, sagt: Die Zettel stimmen nicht.
market-other-colour = Ich dachte, { WORD($food, "the") } ist { WORD($known, "plain") }. Wenn ich mich irre, sagt: { WORD($food, "the") } ist { WORD($colour, "plain") }.
market-some-food = Dann bleiben mir zu wenige Farben übrig. Wenn ihr sicher seid, sagt: Nichts ist { WORD($colour, "plain") }.

# The light way
market-roll = Jetzt { $player }.
    .alt1 = { $player } ist dran.
    .alt2 = Jetzt du, { $player }.
    .brief = { $player }.
    .help = Würfle mit dem Farbwürfel. Sag die Farbe oder was du nimmst, oder beides: Rot, Apfel. Liegen drei Sachen auf einem Zettel, sag: voll.
market-rolled = { WORD($colour) }.
    .teach = Sag auch gleich, was du nimmst.
market-nothing = Diesmal nichts.
market-really-full = Schon voll? Ist das Spiel wirklich vorbei?
shopping-light-roll = { market-roll }
    .alt1 = { market-roll.alt1 }
    .alt2 = { market-roll.alt2 }
    .brief = { market-roll.brief }
    .teach = Würfle eine Farbe. Fehlt dieses Essen auf deinem Zettel, nimm es.
    .help = { market-roll.help }
market-day-light-roll = { market-roll }
    .alt1 = { market-roll.alt1 }
    .alt2 = { market-roll.alt2 }
    .brief = { market-roll.brief }
    .teach = Würfle eine Farbe. Leg das Essen auf einen passenden Zettel.
    .help = { market-roll.help }
