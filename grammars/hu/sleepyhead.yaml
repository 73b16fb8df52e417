titles: Álomszuszék|hétalvó|Schlafmütze
moves:
  sleepyhead:
    - "{player} az álomszuszék"
    - "{player}"
    - "{player} (lett|volt) az álomszuszék"
    - "{player} (a hétalvó|volt az utolsó|kap csillagot|kapja a holdat)"
    - "az álomszuszék {player}"
    - "{player} (az utolsó|lett az utolsó|maradt utoljára|volt a leglassabb|aludt el|elaludt|nem vette észre|vesztett|veszített|kapja a csillagot|kap egy csillagot|álomszuszék|maradt le)"
    - "(az álomszuszék|az utolsó) [most] [a|az] {player} [volt|lett]"
    - "{player}, te vagy az álomszuszék"
    - "{player} aludt"
    - "{player} (túl lassú volt|vette észre utoljára)"
  false-alarm:
    - "téves riasztás"
    - "vaklárma"
    - "senkinek sincs három egyforma"
    - "(hamis|vak) riasztás"
    - "senkinek (se|sem) volt három [egyforma|egyformája]"
  turn: ["{player} jön", "{player} (vezet|a játékvezető)"]
  has-stars n=0: ["{player} előtt nincs csillag", "{player-nak} nincs csillaga"]
  has-stars: ["{player} előtt {count:n} csillag van", "{player-nak} {count:n} csillaga van"]
  stars-left: ["hány csillag (van még|maradt)"]
  who-leads: ["ki a játékvezető", "kinél van a gazda"]
  how-many-cards: ["hány lapot kapunk"]
  still-needed: ["mi kell még", "mikor fogjam meg az orrom"]
  how-tie: ["nem tudjuk, ki volt az utolsó", "ki dönt"]
  how-moon: ["mire jó a hold", "ki kapja a holdat"]
