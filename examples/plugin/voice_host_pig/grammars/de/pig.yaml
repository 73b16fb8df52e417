titles: Böse Eins|die böse Eins|Pig
moves:
  pig-stop: ["stopp", "ich (höre|hör) auf", "aufhören"]
  pig-has n=1: ["{player} hat einen Punkt"]
  pig-has: ["{player} hat {count:n} Punkte"]
  rule-goal: ["wir spielen bis {number:value}", "{player} spielt bis {number:value}"]
topics:
  a-one:
    - "Was passiert bei einer Eins?"
    - "Ist eine Eins schlimm?"
    - "Sind mit einer Eins alle meine Punkte weg?"
