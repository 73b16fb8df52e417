# General commands, and what is said while a game is set up.
lists:
  game:
    ludo: Lass dich nicht ärgern, Bauer|Lass dich nicht ärgern|Ludo
    busy-farmer: Der fleißige Bauer|fleißiger Bauer
    shopping: Wir gehen einkaufen|Einkaufen
    pasture: Auf die Weide, fertig, los|Auf die Weide|das Weidespiel
    memo: Wiese und Stall|Memo|Memory
    muh-muh: Muh Muh
    quartet: Bauernhof-Quartett|Quartett
    sleepyhead: Schlafmütze
    market-day: Ein Tag auf dem Markt|Markttag
    race: Wettrennen um den Bauernhof|Wettrennen
    farmerama: Farmerama
moves:
  correction: ["nein,", "nee,", "ich meine"]
  counting n=2: ["eins zwei", "1 2"]
  counting n=3: ["eins zwei drei", "zwei drei", "1 2 3"]
  undo: ["zurück", "rückgängig", "nimm das zurück", "einen Zug zurück"]
  repeat: ["wie bitte", "wiederholen", "sag (das|es) noch mal", "was hast du gesagt"]
  whose-turn: ["wer ist dran", "wer ist (jetzt dran|an der Reihe)", "bin ich dran"]
  score: ["wie steht es", "wie steht's", "Spielstand", "wer führt"]
  help: ["Hilfe", "hilf mir", "was (muss|soll) ich machen", "was kann ich sagen"]
  rules:
    - "wie spielen wir"
    - "wie (geht das Spiel|spielt man das|geht das)"
    - "(erklär|erkläre) die Regeln"
  set-up: ["wie bauen wir auf", "was brauchen wir zum Spielen"]
  pause: ["Pause", "wir machen Pause", "mach Pause"]
  continue: ["weiterspielen", "weiter geht's", "wir spielen weiter"]
  lets-play: ["lass uns spielen", "wir (wollen|möchten) spielen", "spielen wir"]
  new-game: ["neues Spiel", "ein (neues|anderes) Spiel"]
  play-game: ["wir spielen {game}", "(lass uns|wir wollen) {game} spielen"]
  play-again: ["noch mal spielen", "noch einmal spielen", "noch eine Runde"]
  end-game: ["Spiel beenden", "beende das Spiel", "wir hören auf"]
  what-can-we-play: ["was können wir spielen", "welche Spiele gibt es"]
  language: ["{language}", "(sprich|auf) {language}", "{language} bitte"]
  speaks: ["{player} spricht {language}"]
  talk level=teach: ["erklär alles", "erkläre alles"]
  talk level=normal: ["sprich normal"]
  talk level=brief: ["fass dich kurz"]
  talk level=more: ["erklär mehr", "sprich mehr"]
  talk level=less: ["sprich weniger", "weniger reden"]
  louder: ["lauter", "lauter bitte", "sprich lauter"]
  quieter: ["leiser", "leiser bitte", "nicht so laut"]
  slower: ["langsamer", "langsamer bitte", "sprich langsamer"]
  faster: ["schneller", "sprich schneller"]
  learn-voice: ["(lern|lerne) meine Stimme", "(lern|lerne) die Stimme von {player}"]
  forget-voice: ["vergiss meine Stimme", "vergiss die Stimme von {player}"]
  forget-voices: ["vergiss alle Stimmen"]
  enough: ["genug", "das reicht", "stopp"]
  game: ["{game}"]
  children: ["{count:n} (Kinder|Spieler)", "wir sind {number:n}"]
  years: ["{count:n} Jahre [alt]"]
  name: ["{player}", "ich (bin|heiße) {player}"]
  as-animal: ["[ich bin] {ein-tier:animal}"]
  thats-all: ["das sind alle", "das war's", "niemand [mehr]", "keiner [mehr]", "nein", "fertig"]
  starter: ["{player}", "{player} (fängt an|beginnt)"]
  nobody: ["niemand", "keiner", "[ich] weiß nicht"]
  me: ["ich"]
