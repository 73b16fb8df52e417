# A child joins, comes back, or is promised the next game.

joined = Hello, { $player }! You're in.
came-back = Welcome back, { $player }!
already-playing = { $player } is already playing.
who-joins = Who wants to join? Tell me the name.
    .help = Say a first name. If I don't know your name, play as an animal, such as a cow.
table-is-full = All the seats are taken.
too-late-to-join = This game can't take another player now.
promised = { $player }, you play in the next game. I promise!
promise-kept = { AND($players) } can play now, as promised.
promise-undone = Then I won't keep a seat for { $player }.
who-sits-out = Only { $n } can play this game. Who takes a break?
    .help = Say a name, or say new game for one that takes more players.
unjoined = { $player } isn't playing after all.

ludo-join = Put three animals in a free barn.
race-join = Stand your animal on the farmhouse.
shopping-join = Take a shopping list.
muh-muh-join = Take { $n ->
        [one] one card
       *[other] { $n } cards
    } from the pile.
farm-back-next-round = Wait for the next round's cards, and then tell me again.
