titles: Wettrennen um den Bauernhof|Wettrennen|das Wettrennen|[das] (Rennen|Rennspiel|Bauernhofrennen)|[den] Wettlauf
include: [track, light, referee]
moves:
  race-stop:
    - "stopp"
    - "stop"
    - "halt"
    - "aufhören"
    - "ich (höre|hör) auf"
    - "genug"
    - "das reicht"
    - "[das|mir|es] reicht [mir]"
    - "mir reicht's"
    - "ich (bleibe|bleib) [hier] stehen"
    - "stehen bleiben"
    - "ich (bleibe|bleib) hier"
    - "ich (stoppe|halte an)"
    - "anhalten"
    - "ich (würfle|würfel) nicht (mehr|weiter)"
    - "nicht (mehr|weiter) würfeln"
    - "(Schluss|fertig)"
    - "ich bin fertig"
    - "ich (mache|mach) Schluss"
    - "das (genügt|ist genug)"
    - "stopp, stopp [stopp]"
    - "halt, stopp"
    - "ich (höre|hör) (lieber|jetzt|hier) auf"
    - "ich (will|möchte|mag) nicht (mehr|weiter) [würfeln]"
    - "ich (bleibe|bleib) lieber (hier|stehen)"
    - "hier (bleibe|bleib) ich"
    - "(genug|Schluss) für mich"
    - "das war's"
    - "nicht mehr"
  roll-on:
    - "weiter"
    - "weiterwürfeln"
    - "ich (würfle|mache) weiter"
    - "noch mal"
    - "ich (würfel|mach) weiter"
    - "weitermachen"
    - "ich (würfle|würfel) noch mal"
    - "(noch mal|noch einmal) würfeln"
    - "noch einmal"
    - "einmal noch"
    - "ich will weiter"
  race-stands n=0: ["{player} steht (auf dem|am) Bauernhaus"]
  race-stands n=1: ["{player} hat einen Schritt"]
  race-stands: ["{player} steht auf Feld {number:n}", "{player} hat {count:n} Schritte"]
  race-where:
    - "wo (steht|ist) mein Tier"
    - "wo steht das Tier von {player}"
    - "wo (bin ich|stehe ich)"
    - "wo steht {player}"
  how-stop: ["wann darf ich aufhören", "was passiert wenn ich aufhöre", "darf ich [jetzt] aufhören"]
