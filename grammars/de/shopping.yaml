titles: Wir gehen einkaufen|Einkaufen|[das] Einkaufsspiel|Einkaufen gehen|das Einkaufen|Kaufladen|das [Spiel] mit den (Einkaufszetteln|Zetteln)
include: [market, light, referee]
lists:
  den:
    apple: den Apfel
    plum: die Pflaume
    egg: das Ei
    cheese: den Käse
    lettuce: den Salat
    carrot: die (Karotte|Möhre)
  keinen:
    apple: keinen Apfel
    plum: keine Pflaume
    egg: kein Ei
    cheese: keinen Käse
    lettuce: keinen Salat
    carrot: keine (Karotte|Möhre)
moves:
  shopping-has: ["{player} hat [schon] {den:food}"]
  shopping-has-not: ["{player} hat [noch] {keinen:food}"]
  shopping-count n=0: ["{player} hat [noch] nichts"]
  shopping-count n=1: ["{player} hat eine (Sache|Zutat)"]
  shopping-count: ["{player} hat {count:n} (Sachen|Zutaten)"]
  shopping-other-list: ["{player} hat einen anderen (Zettel|Einkaufszettel)"]
  shopping-needs:
    - "was brauche ich noch"
    - "was fehlt [mir] noch"
    - "was braucht {player} noch"
    - "was brauch ich noch"
    - "was muss ich noch (kaufen|einkaufen)"
    - "was fehlt {player} noch"
    - "was (ist|steht) auf meinem Zettel"
