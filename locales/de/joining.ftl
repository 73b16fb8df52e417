# A child joins, comes back, or is promised the next game.

joined = Hallo, { $player }! Du bist dabei.
came-back = Schön, dass du wieder da bist, { $player }!
already-playing = { $player } spielt schon mit.
who-joins = Wer möchte mitspielen? Sag mir den Namen.
    .help = Sag einen Vornamen. Wenn ich deinen nicht kenne, spiel als Tier, zum Beispiel als Kuh.
table-is-full = Alle Plätze sind besetzt.
too-late-to-join = Bei diesem Spiel kann jetzt niemand mehr einsteigen.
promised = { $player }, beim nächsten Spiel bist du dabei. Versprochen!
promise-kept = Jetzt mit { AND($players) }, wie versprochen.
promise-undone = Dann halte ich für { $player } keinen Platz frei.
who-sits-out = Hier können nur { $n } mitspielen. Wer macht eine Pause?
    .help = Sagt einen Namen. Oder sagt neues Spiel, dann suchen wir eins für alle.
unjoined = { $player } spielt doch nicht mit.

ludo-join = Stell drei Tiere in einen freien Stall.
race-join = Stell dein Tier aufs Bauernhaus.
shopping-join = Nimm dir einen Einkaufszettel.
muh-muh-join = Nimm dir { $n ->
        [one] eine Karte
       *[other] { $n } Karten
    } vom Stapel.
farm-back-next-round = Wartet bis zu den Karten der nächsten Runde, und sagt es mir dann noch mal.
