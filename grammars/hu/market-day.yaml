titles: Egy nap a piacon|piaci nap|Ein Tag auf dem Markt|[a] (piac|piacos|piacosat|piacozós|piacozósat|piaci napot)|[a] piacos (játék|játékot)
include: [market, light, referee]
lists:
  listan:
    apple: az almás
    plum: a szilvás
    egg: a tojásos
    cheese: a sajtos
    lettuce: a salátás
    carrot: a répás
  listara:
    apple: "[az] (almás|almásra)"
    plum: "[a] (szilvás|szilvásra)"
    egg: "[a] (tojásos|tojásosra)"
    cheese: "[a] (sajtos|sajtosra)"
    lettuce: "[a] (salátás|salátásra)"
    carrot: "[a] (répás|répásra)"
moves:
  food:
    - "{food}"
    - "{listara:food}"
    - "{listan:food} (lista|listára)"
    - "{listan:food} listára teszem"
    - "{listara:food} teszem"
    - "{az-etel:food} mellé"
  market-day-on: ["{az-etel:food} {listan:mark} listán van"]
  market-day-off: ["{az-etel:food} nincs {listan:mark} listán"]
  market-day-count n=0: ["{player} nem nyert listát", "{player-nak} nincs listája"]
  market-day-count:
    - "{player} {count:n} listát (nyert|szerzett)"
    - "{player-nak} {count:n} listája van"
    - "{player-nak} {number:n} van tele"
  market-day-needs: ["mi kell még", "mi hiányzik [még]"]
  market-day-stock:
    - "mi van még a piacon"
    - "mi maradt"
    - "mi (van még|maradt a piacon)"
    - "mit lehet még venni"
  how-win: ["hogyan szerzek listát", "ki kapja a listát"]
