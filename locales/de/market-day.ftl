market-day-title = Ein Tag auf dem Markt
market-day-story = Das ganze Dorf wartet auf seine Einkäufe.
market-day-setup = Legt den Spielplan mit dem Markt hin und räumt das Essen in die Körbe an den Ständen. Alle vier Einkaufszettel kommen offen daneben. Ihr braucht den Farbwürfel.
market-day-rules = Wer die meisten Einkaufszettel voll macht, gewinnt. Die vier Zettel gehören allen. Würfle eine Farbe, hol etwas in dieser Farbe vom Markt und leg es auf einen Zettel, der es zeigt. Ist es ausverkauft, bekommst du nichts. Legst du die dritte Sache auf einen Zettel, gehört er dir.
market-day-starter = Wem fallen zuerst drei Sachen vom Markt ein?

market-day-ask-list = { $n ->
        [0] Nehmt einen Einkaufszettel. Was ist darauf?
       *[other] Was ist auf dem nächsten Zettel?
    }
    .help = Nehmt einen Zettel, den ich noch nicht kenne. Sagt seine drei Sachen, alle auf einmal oder nacheinander.
market-day-deduced = { $n ->
        [4] Dann sind auf dem letzten
       *[other] Also sind auf einem anderen
    } Zettel { AND($foods) }.
market-day-ask-which = Zum Zettel mit { WORD($a) } oder mit { WORD($b) }?
    .brief = { WORD($a) } oder { WORD($b) }?
    .teach = Es passt auf zwei Zettel, du darfst wählen.
    .help = Dein Einkauf passt auf zwei Zettel. Der eine zeigt auch { WORD($a, "the-acc") }, der andere { WORD($b, "the-acc") }. Sag { WORD($a) } oder { WORD($b) }.

market-day-take = { WORD($colour) }, { WORD($food, "a") }!
    .brief = { WORD($food) }.
    .teach = Hol es vom Markt. Leg es auf einen passenden Zettel.
market-day-put = Zum Zettel mit { WORD($mark) }.
    .brief = Zettel mit { WORD($mark) }.
    .teach = Wer die dritte Sache legt, bekommt den Zettel.
market-day-won = { $player } bekommt den Zettel!
    .alt1 = Voll! Dein Zettel, { $player }!
    .teach = Leg ihn vor dich hin.
market-day-sold-out = { WORD($colour) } ist ausverkauft.
    .alt1 = { WORD($colour) } ist leider schon weg.
    .teach = Es gibt alles nur zweimal. Diesmal bekommst du also nichts.
market-day-miss = Es gibt nichts in { WORD($colour) }.
    .alt1 = { WORD($colour) }, schade.
    .brief = { WORD($colour) }, nichts.

market-day-choose-first = Such dir erst einen Zettel aus.
market-day-not-together = Ich kenne keinen Zettel mit { WORD($food) } und { WORD($mark) }.
market-day-on-both = { WORD($food, "the") } ist auf beiden Zetteln. Sag etwas, das nur auf einem ist.

market-day-score = { $player } hat { $n ->
        [0] keinen
        [one] einen
       *[other] { $n }
    } Zettel.
    .suspense = { $n ->
        [2] { $player } hat schon zwei Zettel!
       *[other] { "" }
    }
market-day-owned = Der Zettel mit { AND($foods) } gehört { $player }.
market-day-empty = Der Zettel mit { AND($foods) } ist leer.
market-day-lacks = Der Zettel mit { AND($foods) } braucht noch { AND($missing, "the-acc") }.
market-day-stock = Auf dem Markt gibt es noch { AND($foods, "a-acc") }.
market-day-how-win = Legst du die dritte Sache auf einen Zettel, gehört er dir. Pass auf: Fehlt nach dir nur noch eine, kann das nächste Kind ihn holen!

market-day-list-back = { $player }, leg den Zettel zurück in die Mitte.
market-day-food-back = Legt { WORD($food, "the-acc") } vom Zettel mit { WORD($mark) } zurück auf den Markt.
market-day-leave-food = { WORD($food, "the") } bleibt auf dem Markt.

# The light way
market-day-rule-just-play = { $value ->
        [on] Sagt die Farbe und was ihr nehmt. Ist ein Zettel fertig, sagt: voll.
       *[off] Gut, sobald es geht, zähle ich wieder mit.
    }
market-day-took = { WORD($food, "a") }!
market-day-none-left = In { WORD($colour) } gibt es nichts mehr.
    .teach = Es gibt alles nur zweimal. Diesmal bekommst du also nichts.
market-day-only-four = Es gibt nur vier Zettel. Sagt mir erst, wie viele die anderen haben.
market-day-purchase-back = Hast du etwas genommen, leg es zurück.
market-day-lesson-third = { "" }
    .teach = Wer die dritte Sache auf einen Zettel legt, bekommt ihn.
