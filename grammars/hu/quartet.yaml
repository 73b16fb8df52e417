titles: Kvartett|tanyasi kvartett|Bauernhof-Quartett
include: [cards]
moves:
  ask:
    - "{player}, {picture}"
    - "{player}, van {keped:picture}"
    - "van {keped:picture}, {player}"
    - "{player}, van nálad {het:picture}"
    - "van {keped:picture}"
    - "van nálad {picture}"
    - "{het:picture}, {player}"
    - "{picture}"
  lay:
    - "kvartett {picture}"
    - "{picture} kvartett"
    - "{player}, kvartett {picture}"
    - "{player}, {het:picture} kvartett"
  "yes": ["igen", "van", "igen, van"]
  "no": ["nem", "nincs", "nincsen", "sajnos nincs", "nem, nincs"]
  has-quartets n=0: ["{player} előtt nincs kvartett"]
  has-quartets: ["{player} előtt {count:n} kvartett van"]
  in-play: ["a {picture} még játékban van"]
  still-needed: ["mi kell még", "melyik képek maradtak", "mit kérhetek"]
  who-has: ["kinél mi van", "kitől kérjek"]
  how-quartet: ["mi az a kvartett"]
  how-ask: ["hogyan kérjek", "bármilyen képet kérhetek"]
