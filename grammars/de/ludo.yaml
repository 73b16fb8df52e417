titles: Lass dich nicht ärgern, Bauer|Lass dich nicht ärgern|Ludo|Mensch ärgere dich nicht|Mensch ärger dich nicht|Bauer ärgere dich nicht|Ärgere dich nicht|das Ärgerspiel|Ärgerspiel|das Stallspiel
include: [light, referee]
moves:
  ludo-which which=out:
    - "raus"
    - "heraus"
    - "ein neues [Tier]"
    - "aus dem Stall"
    - "(heraus|hinaus)"
    - "[ein] neues [Tier] [raus]"
    - "[ein neues|ein neues Tier|eins|noch eins|ein Tier] (rausholen|rausstellen|raussetzen|rausnehmen)"
    - "ich (hole|hol|nehme|nehm|stelle|stell|setze|setz) (eins|noch eins|ein neues|ein Tier|ein neues Tier) raus"
    - "ich (komme|komm|gehe|geh|bin) raus"
    - "[raus] aus dem Stall"
    - "(rauskommen|rausgehen|rausgekommen)"
    - "[ich bin] draußen"
    - "ich (nehme|nehm) ein neues [Tier]"
    - "(eins|ein neues|ein Tier|noch eins) aus dem Stall [holen]"
    - "ich (hole|hol) (eins|ein neues|ein Tier) aus dem Stall"
    - "(neues|eins|noch eins) raus"
    - "(kommt|darf) raus"
    - "rausholen"
    - "raus damit"
    - "[eins|ein neues|neu] einsetzen"
    - "[ich komm|ich komme|komm ich|ich geh|geh ich] mit (dem nächsten|einem neuen|noch einem|dem anderen) raus"
    - "[eine] neue Figur"
    - "das nächste [Tier] [soll|kommt] raus"
    - "(setzt|holt|stellt) (eins|ein neues) raus"
    - "(eins|ein neues) auf den Start"
  ludo-which which=front:
    - "vorne"
    - "vorn"
    - "das (vordere|erste) [Tier]"
    - "(vorderes|erstes) [Tier]"
    - "mit dem (vorderen|vordersten|ersten) [Tier] [laufen|gehen|ziehen]"
    - "das (vorderste|vorne|da vorne)"
    - "(der|die) (vordere|erste)"
    - "(weiterlaufen|weitergehen|weiterziehen|laufen)"
    - "ich (laufe|lauf|gehe|geh|ziehe|zieh) weiter"
    - "(das|dem), das [schon] (draußen|unterwegs|vorne|auf dem Weg) ist"
    - "mit dem, das [schon] (draußen|unterwegs|vorne|auf dem Weg) ist"
    - "[mit] dem (vorne|da vorne|draußen)"
    - "(den|dem) (vorderen|ersten)"
    - "ganz vorne"
    - "vorwärts"
    - "ich (laufe|lauf)"
    - "weiter"
    - "[mit der|die] (vordere|vorderen|erste|ersten) Figur"
    - "das, (was|das) am weitesten [vorne] ist"
  ludo-which which=middle:
    - "Mitte"
    - "in der Mitte"
    - "das mittlere [Tier]"
    - "mittleres [Tier]"
    - "mit dem mittleren [Tier] [laufen|gehen|ziehen]"
    - "das in der Mitte"
    - "(der|die) mittlere"
    - "das zweite [Tier]"
    - "[mit] dem in der Mitte"
    - "(den|dem) mittleren"
    - "[mit der|die] (mittlere|mittleren) Figur"
  ludo-which which=back:
    - "hinten"
    - "das (hintere|letzte) [Tier]"
    - "(hinteres|letztes) [Tier]"
    - "mit dem (hinteren|hintersten|letzten) [Tier] [laufen|gehen|ziehen]"
    - "das (hinterste|hinten|da hinten)"
    - "(der|die) (hintere|letzte)"
    - "(das|dem|mit dem), das [weiter] hinten (ist|steht)"
    - "[mit] dem (hinten|da hinten)"
    - "(den|dem) (hinteren|letzten)"
    - "ganz hinten"
    - "[mit der|die] (hintere|hinteren|letzte|letzten) Figur"
  ludo-length: ["der Weg hat {count:n} Schritte", "(der Weg|die Runde) ist {count:n} Schritte lang"]
  ludo-spacing: ["von Stall zu Stall sind es {count:n} Schritte"]
  ludo-other-order: ["die Ställe sind anders angeordnet", "wir haben andere Tiere"]
  ludo-at-home n=0: ["{player} hat kein Tier im Ziel"]
  ludo-at-home n=1: ["{player} hat ein Tier (im Ziel|am Futterplatz)"]
  ludo-at-home:
    - "{player} hat {count:n} Tiere (im Ziel|am Futterplatz)"
    - "{player} hat {number:n} (zu Hause|im Ziel|daheim|am Futterplatz)"
    - "{player} hat {count:n} Tiere (zu Hause|daheim)"
  ludo-in-barn n=0: ["{player} hat kein Tier im Stall"]
  ludo-in-barn n=1: ["{player} hat ein Tier im Stall"]
  ludo-in-barn:
    - "{player} hat {count:n} Tiere im Stall"
    - "{player} hat {number:n} im Stall"
  ludo-stands which=front: ["das [vordere] Tier von {player} steht auf Feld {number:n}"]
  ludo-stands which=middle: ["das mittlere Tier von {player} steht auf Feld {number:n}"]
  ludo-stands which=back: ["das hintere Tier von {player} steht auf Feld {number:n}"]
  ludo-where:
    - "wo sind meine Tiere"
    - "wo sind die Tiere von {player}"
    - "wo (ist|steht) mein Tier"
    - "wo (bin ich|stehe ich)"
    - "wo steht {player}"
  ludo-to-go:
    - "was brauche ich noch"
    - "wie weit ist es noch"
    - "wie weit (noch|muss ich noch)"
    - "wie viele Schritte [sind es] noch"
    - "was brauch ich noch"
  how-out:
    - "wie komme ich raus"
    - "wie komme ich aus dem Stall"
    - "wann (darf|komme) ich raus"
    - "wie komm ich raus"
  how-home: ["wie komme ich ins Ziel", "muss ich genau würfeln"]
  how-throw:
    - "darf ich rauswerfen"
    - "darf man rausschmeißen"
    - "darf ich rausschmeißen"
    - "darf man rauswerfen"
  rule-throwing-out value=on:
    - "mit Rauswerfen"
    - "wir spielen mit (Rauswerfen|Rausschmeißen)"
    - "mit Rausschmeißen"
  rule-throwing-out value=off:
    - "ohne Rauswerfen"
    - "wir spielen ohne (Rauswerfen|Rausschmeißen)"
    - "ohne Rausschmeißen"
  ludo-came-out:
    - "raus"
    - "((das|mein) (Pferd|Schwein|Schaf)|(die|meine) Kuh) (ist|kommt) (raus|draußen)"
    - "(heraus|hinaus)"
    - "[ein] neues [Tier] [raus]"
    - "[ein neues|ein neues Tier|eins|noch eins|ein Tier] (rausholen|rausstellen|raussetzen|rausnehmen)"
    - "ich (hole|hol|nehme|nehm|stelle|stell|setze|setz) (eins|noch eins|ein neues|ein Tier|ein neues Tier) raus"
    - "ich (komme|komm|gehe|geh|bin) raus"
    - "[raus] aus dem Stall"
    - "(rauskommen|rausgehen|rausgekommen)"
    - "[ich bin] draußen"
    - "(eins|ein neues|ein Tier|noch eins) aus dem Stall [holen]"
    - "ich (hole|hol) (eins|ein neues|ein Tier) aus dem Stall"
    - "(neues|eins|noch eins) raus"
    - "(kommt|darf) raus"
    - "rausholen"
  ludo-arrived:
    - "zu Hause"
    - "[ich bin|es ist|mein Tier ist|eins ist] (zu Hause|daheim|im Ziel|am Ziel|angekommen|am Futterplatz|beim Futter|drin)"
    - "(Ziel|ins Ziel|nach Hause|geschafft)"
    - "{player} ist (zu Hause|daheim|im Ziel|angekommen)"
    - "(mein Pferd|meine Kuh|mein Schwein|mein Schaf) ist (zu Hause|daheim|im Ziel)"
  ludo-eats: ["was fressen meine Tiere", "was (frisst|mag|will) {the-animal:animal}", "was (fressen|mögen|wollen) [die] {herd:animal}"]
  ludo-not-home:
    - "noch nicht zu Hause"
    - "[ich bin|es ist] noch nicht (zu Hause|daheim|im Ziel|da|angekommen)"
    - "noch nicht"
  ludo-thrown:
    - "rausgeworfen"
    - "(rausgeschmissen|geschlagen)"
    - "zurück in den Stall"
    - "{player} (ist|wurde|wird) (rausgeworfen|rausgeschmissen)"
    - "{player} (fliegt raus|muss zurück in den Stall)"
