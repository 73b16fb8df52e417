titles: Álomszuszék|hétalvó|Schlafmütze
moves:
  sleepyhead:
    - "{player} az álomszuszék"
    - "{player}"
    - "{player} (lett|volt) az álomszuszék"
    - "{player} (a hétalvó|volt az utolsó|kap csillagot|kapja a holdat)"
    - "az álomszuszék {player}"
  false-alarm: ["téves riasztás", "vaklárma", "senkinek sincs három egyforma"]
  turn: ["{player} jön", "{player} (vezet|a játékvezető)"]
  has-stars n=0: ["{player} előtt nincs csillag", "{player}(nak|nek) nincs csillaga"]
  has-stars: ["{player} előtt {count:n} csillag van", "{player}(nak|nek) {count:n} csillaga van"]
  stars-left: ["hány csillag (van még|maradt)"]
  who-leads: ["ki a játékvezető", "kinél van a gazda"]
  how-many-cards: ["hány lapot kapunk"]
  still-needed: ["mi kell még", "mikor fogjam meg az orrom"]
  how-tie: ["nem tudjuk, ki volt az utolsó", "ki dönt"]
  how-moon: ["mire jó a hold", "ki kapja a holdat"]
