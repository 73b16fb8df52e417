titles: Memória|memóriajáték|Rét és istálló|Wiese und Stall
moves:
  pair:
    - "pár"
    - "(ez egy pár|párt találtam|van párom|megvan a párja|egyforma)"
    - "két {animal}"
    - "pár, {animal}"
    - "{animal} pár"
  no-pair: ["nem pár", "nincs pár", "ez nem pár", "nem egyforma", "nem talált", "különböző"]
  has-pairs n=0: ["{player} előtt nincs pár", "{player}(nak|nek) nincs párja"]
  has-pairs: ["{player} előtt {count:n} pár van", "{player}(nak|nek) {count:n} párja van"]
  pairs-left: ["hány pár (van még|maradt)", "mi kell még"]
  how-pair: ["mi az a pár", "melyik lapokat fordítsam fel"]
  rule-pairs: ["{count:value} párral játszunk", "játsszunk {count:value} párral"]
  rule-pairs value=16: ["az összes párral játszunk"]
