titles: Bevásárlás|Vásárolni megyünk|Wir gehen einkaufen|[a] (bevásárlós|bevásárlósat|bevásárlóst|bevásárlást|vásárlós|vásárlósat|boltos|boltosat)|[a] bevásárlós (játék|játékot)
include: [market, light, referee]
lists:
  etelt:
    apple: az almát
    plum: a szilvát
    egg: a tojást
    cheese: a sajtot
    lettuce: a salátát
    carrot: a répát
moves:
  shopping-has: ["{player} [már] megvette {etelt:food}", "{player-nak} [már] megvan {az-etel:food}"]
  shopping-has-not:
    - "{player} [még] nem vette meg {etelt:food}"
    - "{player-nak} [még] nincs meg {az-etel:food}"
  shopping-count n=0: ["{player} még nem vett semmit"]
  shopping-count: ["{player} {count:n} dolgot vett"]
  shopping-other-list: ["{player} listája más", "{player} másik listát kapott"]
  shopping-needs:
    - "mi kell még"
    - "mi hiányzik [még]"
    - "mit keres még {player}"
    - "mit kell még (vennem|venni|megvennem)"
    - "mi van a listámon"
    - "mi kell még {player-nak}"
