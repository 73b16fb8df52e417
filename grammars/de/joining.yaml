# Taking a seat: the referee's own, or a child's in the middle of a game.
moves:
  play-with-me:
    - "spiel mit mir"
    - "(spiel|spiele) [doch|bitte|du] mit (mir|uns) [mit]"
    - "(spiel|mach) [doch|bitte|du] [auch] mit"
    - "spielst du [auch] mit [mir|uns]"
    - "du (spielst [auch] mit|darfst [auch] mitspielen|sollst mitspielen)"
    - "(willst|magst|kannst) du (mitspielen|mit (mir|uns) spielen)"
    - "mit dir spielen"
    - "spiel gegen mich"
    - "gegen dich spielen"
  play-without-you:
    - "wir spielen ohne dich"
    - "(wir spielen|wir machen) ohne (dich|den Schiedsrichter) [weiter]"
    - "du spielst nicht [mehr] mit"
    - "du schaust nur zu"
  your-turn: ["du bist dran", "jetzt bist du dran", "du bist an der Reihe"]
  strength level=gentle: ["spiel sanft", "spiel nicht so gut"]
  strength level=fair: ["spiel normal", "spiel mittelgut"]
  strength level=clever: ["spiel so gut du kannst", "spiel schlau", "streng dich an"]
  joins:
    - "{player} spielt mit"
    - "{player} (spielt|macht) [jetzt] [auch|wieder] mit"
    - "{player} (will|möchte) [auch|wieder] (mitspielen|mitmachen)"
    - "(darf|kann) {player} [auch] (mitspielen|mitmachen)"
    - "{player} (ist wieder da|ist zurück|ist [jetzt] [auch|wieder] dabei|kommt dazu|steigt ein)"
  someone-joins:
    - "noch jemand spielt mit"
    - "[noch] jemand (will|möchte) mitspielen"
    - "(darf ich|kann ich|ich will|ich möchte) [auch] (mitspielen|mitmachen)"
    - "ich (spiel|spiele) auch mit"
    - "ein neuer (Spieler|Mitspieler)"
