titles: Memória|memóriajáték|Rét és istálló|Wiese und Stall
include: [referee]
moves:
  pair:
    - "pár"
    - "(ez egy pár|párt találtam|van párom|megvan a párja|egyforma)"
    - "két {animal}"
    - "pár, {animal}"
    - "{animal} pár"
    - "(egyformák|ugyanaz|ugyanazok|ugyanolyan|egyezik|egyeznek|párt|két egyforma|két egyformát|párom|megvan|talált|meglett a párja)"
    - "ez a párja"
    - "összeillik"
    - "ez a kettő (ugyanaz|egyforma|egy pár)"
    - "ugyanaz a (kép|kettő|állat)"
    - "[ezek] összeillenek"
  memo-pair-of: ["{player-nak} párja van"]
  no-pair:
    - "nem pár"
    - "nincs pár"
    - "ez nem pár"
    - "nem egyforma"
    - "nem talált"
    - "különböző"
    - "(nem egyformák|különbözőek|különbözők|nem ugyanaz|nem ugyanolyan|nem egyezik|nem egyeznek|nem passzol|nem párok|nincs párom|nincs párja|nem sikerült|két különböző|mások)"
    - "nem (lett|jött össze a) pár"
    - "nem találtam [párt]"
    - "sajnos nem"
    - "nincs meg"
    - "nem illik össze"
    - "ez a kettő (nem egyforma|nem ugyanaz|különböző)"
  has-pairs n=0: ["{player} előtt nincs pár", "{player-nak} nincs párja"]
  has-pairs: ["{player} előtt {count:n} pár van", "{player-nak} {count:n} párja van"]
  pairs-left: ["hány pár (van még|maradt)", "mi kell még"]
  how-pair: ["mi az a pár", "melyik lapokat fordítsam fel"]
  rule-pairs: ["{count:value} párral játszunk", "játsszunk {count:value} párral"]
  rule-pairs value=16: ["az összes párral játszunk"]
  shown: ["{animal}, nem pár"]
