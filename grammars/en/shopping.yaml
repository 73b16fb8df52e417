titles: shopping|going shopping|we go shopping|Wir gehen einkaufen|the shopping game|let's go shopping|the shopping list game|shops
include: [market, light, referee]
moves:
  shopping-has: ["{player} has the {item:food}"]
  shopping-has-not:
    - "{player} has no {item:food}"
    - "{player} (does not|doesn't) have the {item:food}"
  shopping-count n=0: ["{player} has nothing [yet]"]
  shopping-count n=1: ["{player} has one (food|thing)"]
  shopping-count: ["{player} has {count:n} (foods|things)"]
  shopping-other-list: ["{player} has (another|a different) list"]
  shopping-needs:
    - "what do I [still] need"
    - "what is (missing|on my list)"
    - "what does {player} [still] need"
    - "what (else do I need|is still missing|am I missing|do I have to buy)"
