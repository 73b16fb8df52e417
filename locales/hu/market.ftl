# The market, for shopping and market day.

market-ask-more = Mi van még ezen a listán?
    .help = Mondj még valamit ugyanarról a listáról: alma, szilva, tojás, sajt, saláta vagy répa.
market-ask-food = Melyik étel { WORD($colour) }?
    .teach = Ha nincs ilyen, mondd: semmi.
    .help = Nézzétek meg a fából készült ételeket. Mondjátok meg, melyik { WORD($colour) }, vagy mondjátok: semmi.

market-foods = { AND($foods) }.
market-colour = { WORD($food, "the") } { WORD($colour) }.
market-no-colour = Semmi sem { WORD($colour) }.
market-not-known = Ezt még nem tudom.
market-other-lists = Rendben, vegyük végig újra a listákat.

market-food-first = Előbb mondd meg, melyik étel ilyen színű.
market-food-twice = Egy listán három különböző étel van.
market-list-taken = Ez a lista már megvan.
market-no-such-list = { AND($foods) }: ez nem illik azokhoz a listákhoz, amiket ismerek. Ha tévedek, mondjátok: rosszak a listák.
market-other-colour = Úgy tudtam, { WORD($food, "the") } { WORD($known) }. Ha tévedek, mondjátok: { WORD($food, "the") } { WORD($colour) }.
market-some-food = Így nem jut szín minden ételnek. Ha biztosak vagytok benne, mondjátok: semmi sem { WORD($colour) }.

# The light way
market-roll = { $player } jön.
    .alt1 = Most { $player }.
    .alt2 = Te jössz, { $player }.
    .brief = { $player }.
    .help = Dobj a színes kockával. Mondd a színt, az ételt vagy mindkettőt: piros, alma. Ha egy listán megvan mindhárom étel, mondd: tele.
market-rolled = { WORD($colour) }.
    .teach = Ha elveszel valamit, mondd rögtön a színnel együtt.
market-nothing = Most nem jár semmi.
market-really-full = Máris tele van? Tényleg vége a játéknak?
shopping-light-roll = { market-roll }
    .alt1 = { market-roll.alt1 }
    .alt2 = { market-roll.alt2 }
    .brief = { market-roll.brief }
    .teach = Dobj! Ha ilyen színű étel hiányzik a listádról, vedd el.
    .help = { market-roll.help }
market-day-light-roll = { market-roll }
    .alt1 = { market-roll.alt1 }
    .alt2 = { market-roll.alt2 }
    .brief = { market-roll.brief }
    .teach = Dobj! Az ilyen színű ételt tedd egy listára, ahonnan hiányzik.
    .help = { market-roll.help }
