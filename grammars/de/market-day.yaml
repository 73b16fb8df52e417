titles: Ein Tag auf dem Markt|Markttag|[das] Marktspiel|Markt|Auf dem Markt|Tag auf dem Markt
include: [market, light, referee]
lists:
  dem:
    apple: dem Apfel
    plum: der Pflaume
    egg: dem Ei
    cheese: dem Käse
    lettuce: dem Salat
    carrot: der (Karotte|Möhre)
moves:
  food:
    - "{food}"
    - "[(der|auf den|zum) Zettel] mit {item:food}"
    - "[(der|auf den|zum) Zettel] mit {dem:food}"
    - "[die|auf die|zur] Liste mit {item:food}"
    - "(auf den|den) mit {dem:food}"
    - "zu {dem:food}"
  market-day-on: ["{das-essen:food} liegt auf dem Zettel mit {item:mark}"]
  market-day-off: ["{das-essen:food} liegt nicht auf dem Zettel mit {item:mark}"]
  market-day-count n=0: ["{player} hat keinen Zettel"]
  market-day-count n=1: ["{player} hat einen (Zettel|Einkaufszettel)"]
  market-day-count:
    - "{player} hat {count:n} (Zettel|Einkaufszettel)"
    - "{player} hat {number:n} voll"
  market-day-needs: ["was (brauche ich|brauchen wir) noch", "was fehlt noch"]
  market-day-stock:
    - "was gibt es noch"
    - "was (ist|liegt) noch auf dem Markt"
    - "was ist noch (da|übrig)"
    - "was kann ich noch kaufen"
  how-win: ["wie bekomme ich einen Zettel", "wer bekommt den Zettel"]
