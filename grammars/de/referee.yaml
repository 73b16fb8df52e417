# What a child tells the referee about its own pieces and cards.
moves:
  you-are-home:
    - "du bist zu Hause"
    - "du bist (daheim|im Ziel|am Ziel|angekommen)"
    - "dein Tier ist (zu Hause|daheim|im Ziel|angekommen)"
  your-list-is-full:
    - "dein Zettel ist voll"
    - "dein Zettel ist fertig"
    - "du hast (alles|alle drei)"
  no-card-there:
    - "die ist weg"
    - "[die ist|die Karte ist|ist] [schon] weg"
    - "[da ist|da liegt] keine Karte"
    - "da (ist|liegt) (keine|nichts) [mehr]"
    - "[da ist] eine Lücke"
  shown animal=other-animal: ["ein anderes Tier", "anderes Tier", "weiß ich nicht", "[das] kenne ich nicht"]
  shown: ["{animal}"]
  two-animals: ["{animal:a} [und] {animal:b}", "{ein-tier:a} [und] {ein-tier:b}"]
