shopping-title = Wir gehen einkaufen
shopping-story = Die Speisekammer ist leer, auf zum Markt!
shopping-setup = Legt den Spielplan mit dem Markt hin und räumt das Essen in die Körbe an den Ständen. Jedes Kind bekommt einen Einkaufszettel. Ihr braucht den Farbwürfel.
shopping-rules = Wer zuerst alles von seinem Zettel gekauft hat, gewinnt. Dein Zettel zeigt drei Sachen. Würfle eine Farbe. Fehlt dir noch etwas in dieser Farbe, holst du es vom Markt und legst es auf deinen Zettel. Dann würfelt das nächste Kind.
shopping-starter = Wer war zuletzt auf einem Markt?

shopping-ask-list = Was ist auf deinem Zettel, { $player }?
    .teach = Sag mir die drei Sachen.
    .help = Sag die drei Sachen auf deinem Einkaufszettel, alle auf einmal oder nacheinander.
shopping-list = { $player } braucht { AND($foods) }.

shopping-take = { WORD($colour) }! Nimm dir { WORD($food, "a-acc") }.
    .alt1 = { WORD($colour) }! Du bekommst { WORD($food, "a-acc") }.
    .alt2 = { WORD($colour) }, juhu! { WORD($food, "a") } für dich.
    .brief = { WORD($colour) }, { WORD($food) }.
    .teach = Leg deinen Einkauf auf den Zettel.
shopping-done = { WORD($colour) }! Nimm dir { WORD($food, "a-acc") }. Dein Zettel ist voll!
shopping-already = { WORD($colour) }. { WORD($food, "the-acc") } hast du schon.
    .brief = { WORD($colour) }, hast du schon.
    .teach = Du brauchst alles nur einmal.
shopping-miss = { WORD($colour) } brauchst du nicht.
    .alt1 = { WORD($colour) }. Diesmal leider nichts.
    .alt2 = { WORD($colour) }, schade.
    .brief = { WORD($colour) }, nichts.
    .teach = Du kaufst nur, was auf deinem eigenen Zettel ist.

shopping-not-listed = Soweit ich weiß, braucht { $player } { AND($foods) }. Wenn das nicht stimmt, sagt: { $player } hat einen anderen Zettel.
shopping-which = Sagt mir, was es ist, zum Beispiel: { $player } hat { WORD($food, "the-acc") }.
shopping-which-not = Sagt mir, was fehlt, zum Beispiel: { $player } hat k{ WORD($food, "a-acc") }.

shopping-basket = { $player } hat { $n ->
        [0] noch nichts
       *[other] { AND($foods, "the-acc") }
    }.
shopping-needs = { $player } braucht noch { AND($foods, "the-acc") }.
shopping-lucky = Das klappt mit { OR($colours) }.
shopping-put-back = { $player }, leg { AND($foods, "the-acc") } zurück auf den Markt.

# The light way
shopping-rule-just-play = { $value ->
        [on] Sagt die Farbe und was ihr nehmt. Wer alles hat, sagt: voll.
       *[off] Gut, dann schauen wir uns die Zettel an.
    }
shopping-maybe = { WORD($colour) }, wie { WORD($food, "the") }.
    .brief = { WORD($food) }.
    .breath = { "" }
    .teach = Schau nach, ob das auf deinem Zettel ist.
shopping-took = { WORD($food, "a") } für { $player }!
    .alt1 = { $player } bekommt { WORD($food, "a-acc") }!
    .teach = Leg deinen Einkauf auf den Zettel.
shopping-took-one = { $player } hat jetzt { $n ->
        [one] eine Sache
       *[other] { $n } Sachen
    }!
shopping-has-already = { WORD($food, "the-acc") } hat { $player } schon.
shopping-full = Der Zettel von { $player } ist voll!
shopping-heard-of = Soweit ich weiß, hat { $player } { $n ->
        [0] noch nichts
        [one] eine Sache
       *[other] { $n } Sachen
    }.
    .suspense = { $n ->
        [2] { $player } braucht noch eine Sache!
       *[other] { "" }
    }
