# Messages that several games share.

roll-dots = { $player } jön.
    .alt1 = Most { $player }.
    .alt2 = Te jössz, { $player }.
    .brief = { $player }.
    .teach = Dobj a pöttyös kockával, és mondd meg, mennyi lett.
    .help = Dobj a pöttyös kockával, aztán mondd: egy, kettő vagy három.
    .small = { $player }, dobj! Hány pöttyöt látsz?
roll-colour = { $player } jön.
    .alt1 = Most { $player }.
    .alt2 = Te jössz, { $player }.
    .brief = { $player }.
    .teach = Dobj a színes kockával, és mondd meg, milyen szín lett.
    .help = Dobj a színes kockával, aztán mondd meg, milyen szín lett.
    .small = { $player }, dobj! Milyen szín lett?
rolled = { $n }!
    .breath = { "" }
no-such-dots = { $n }? A kockán csak egy, két vagy három pötty van.
out-of-range = { $n } nem lehet. Legalább { $low }, legfeljebb { $high }.
not-counted = Ezt nem tudom, mert most nem számolunk.
not-now = Ezt most nem lehet.
game-is-over = Ennek a játéknak már vége.
noted = Rendben.
left = Szia, { $player }!
too-few = Így már túl kevesen vagytok.
box-stars = Rendben, { COUNT($n) } csillag van a dobozban.
more-stars-in-use = De már { COUNT($n) } csillag van játékban.
won = { AND($players) } nyert!
    .alt1 = Hurrá, { AND($players) } { $count ->
        [one] a győztes!
       *[other] a győztesek!
    }
nobody-won = Most senki sem nyert. Majd legközelebb!
really-home = Máris hazaért? Tényleg vége a játéknak?
