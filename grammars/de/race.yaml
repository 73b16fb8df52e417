titles: Wettrennen um den Bauernhof|Wettrennen
include: [track]
moves:
  race-stop: ["stopp", "stop", "halt", "aufhören", "ich (höre|hör) auf", "genug", "das reicht"]
  roll-on: ["weiter", "weiterwürfeln", "ich (würfle|mache) weiter", "noch mal"]
  race-stands n=0: ["{player} steht (auf dem|am) Bauernhaus"]
  race-stands n=1: ["{player} hat einen Schritt"]
  race-stands: ["{player} steht auf Feld {number:n}", "{player} hat {count:n} Schritte"]
  race-where: ["wo (steht|ist) mein Tier", "wo steht das Tier von {player}"]
  how-stop: ["wann darf ich aufhören", "was passiert wenn ich aufhöre"]
