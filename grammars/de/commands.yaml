# General commands, and what is said while a game is set up.
include: [joining]
moves:
  correction: ["nein,", "nee,", "ich meine"]
  recanting: ["meine", "meinte", "gesagt", "sagen", "vertan", "ups"]
  holding: ["(warte|wart|wartet) [mal] [kurz]", "[einen] (Moment|Augenblick) [mal]"]
  rolling: ["gewürfelt", "geworfen", "würfel", "würfle", "würfelt"]
  counting n=2: ["eins zwei", "1 2"]
  counting n=3: ["eins zwei drei", "zwei drei", "1 2 3"]
  undo:
    - "zurück"
    - "rückgängig"
    - "nimm das zurück"
    - "einen Zug zurück"
    - "(nimm|mach) (das|den Zug|den letzten Zug|den Wurf) [bitte] (zurück|rückgängig)"
    - "[das|den Zug|den letzten Zug] (zurücknehmen|rückgängig machen)"
    - "(einen Schritt|eins) zurück"
    - "geh zurück"
    - "[ich (hab|habe)] mich (vertan|geirrt|versprochen|verzählt)"
    - "wir haben uns (vertan|geirrt)"
    - "das war (falsch|ein Fehler|ein Versehen|verkehrt)"
    - "ich (hab|habe) (was|etwas|das) (Falsches|falsch) gesagt"
    - "(das|der letzte Zug) (zählt|gilt) nicht"
    - "(streich|vergiss|lösch) das"
    - "das Letzte (zählt|gilt) nicht"
    - "einen zurück"
    - "(ups|hoppla), falsch"
    - "das war nicht richtig"
  repeat:
    - "wie bitte"
    - "wiederholen"
    - "sag (das|es) noch mal"
    - "was hast du gesagt"
    - "(wiederhol|wiederhole) [das|es]"
    - "(das|es) wiederholen"
    - "sag (das|es) [bitte] (noch mal|noch einmal)"
    - "(sag|sag's) (noch mal|noch einmal)"
    - "[das] (noch mal|noch einmal) sagen"
    - "hä"
    - "was war das"
    - "(ich (hab|habe) (das|dich|es)|das (hab|habe) ich|das haben wir|wir haben (dich|das)) nicht (gehört|verstanden)"
    - "noch mal bitte"
    - "wie war das"
  what: ["was", "wie", "was, bitte"]
  is-turn: ["ist {player} [jetzt] dran", "ist jetzt {player} dran", "ist {player} an der Reihe"]
  whose-turn:
    - "wer ist dran"
    - "wer ist (jetzt dran|an der Reihe)"
    - "bin ich dran"
    - "wer ist (denn|eigentlich|nun|jetzt|als Nächstes|als Nächster|gerade) [jetzt] (dran|an der Reihe)"
    - "wer (kommt|würfelt|darf) (jetzt|als Nächstes|als Nächster|nun) [dran]"
    - "wer kommt dran"
    - "wer ist der Nächste"
    - "bin ich (jetzt dran|an der Reihe)"
    - "wer (dran|an der Reihe) ist"
    - "wer war [jetzt|denn|noch mal] dran"
    - "wer (muss|darf|soll) [jetzt] (würfeln|legen|fragen|ziehen)"
    - "wer (würfelt|als Nächstes)"
  score:
    - "wie steht es"
    - "wie steht's"
    - "Spielstand"
    - "wer führt"
    - "wer hat gewonnen"
    - "wie ist der (Spielstand|Stand|Punktestand)"
    - "(der Spielstand|den Spielstand sagen|Punktestand)"
    - "wer (gewinnt|liegt vorne|liegt vorn|ist vorne|hat am meisten) [gerade]"
    - "wer führt gerade"
    - "wie viele Punkte haben wir"
    - "wie es steht"
    - "wie (steht es|steht's) denn"
    - "wie ist denn der (Spielstand|Stand)"
    - "wie weit sind wir"
  help:
    - "Hilfe"
    - "hilf mir"
    - "was (muss|soll) ich machen"
    - "was kann ich sagen"
    - "hilf uns"
    - "ich (verstehe|versteh|kapiere|kapier) [das|es] nicht"
    - "[das] (verstehe|versteh|kapiere|kapier) ich nicht"
    - "[mir|uns] [mal|bitte] helfen"
    - "was (muss|soll|kann) ich [jetzt|denn|nun] (machen|tun|sagen)"
    - "was (müssen|sollen) wir [jetzt|denn] (machen|tun|sagen)"
    - "was (mach|mache) ich jetzt"
    - "was machen wir jetzt"
    - "was (jetzt|nun)"
    - "wie geht (es|'s) [jetzt] weiter"
    - "(ich weiß|wir wissen) nicht weiter"
  rules:
    - "wie spielen wir"
    - "wie (geht das Spiel|spielt man das|geht das)"
    - "(erklär|erkläre) die Regeln"
    - "[die] (Regeln|Spielregeln)"
    - "wie (sind|gehen|waren) [noch mal] die Regeln"
    - "wie (geht|funktioniert) [denn|noch mal] (das Spiel|dieses Spiel|das)"
    - "(erklär|erkläre) [uns|mir] [mal|bitte] (das Spiel|die Regeln)"
    - "(die Regeln|das Spiel) erklären"
  set-up: ["wie bauen wir auf", "was brauchen wir zum Spielen"]
  pause:
    - "Pause"
    - "wir machen Pause"
    - "mach Pause"
    - "(mach|machen wir) [mal] [eine|kurz] Pause"
    - "(wir spielen|spielen wir) (nachher|später|gleich) weiter"
    - "wir sind gleich wieder da"
    - "[das Spiel] (anhalten|unterbrechen|pausieren)"
    - "(Pipipause|Klopause|Trinkpause|Essenspause)"
    - "halt das Spiel [mal|kurz] an"
    - "erst mal Pause"
  continue:
    - "weiterspielen"
    - "weiter geht's"
    - "wir spielen weiter"
    - "weiter"
    - "weitermachen"
    - "weiter geht es"
    - "(wir machen|machen wir|spielen wir|mach|spiel) [jetzt] weiter"
    - "es (geht|kann) weiter[gehen]"
    - "wir sind (wieder da|zurück|so weit|bereit)"
    - "[die] Pause [ist] (vorbei|zu Ende)"
  lets-play:
    - "lass uns spielen"
    - "wir (wollen|möchten) spielen"
    - "spielen wir"
    - "(was|etwas|ein Spiel) spielen"
  old-game:
    - "zurück zum alten Spiel"
    - "das (alte|letzte) Spiel weiterspielen"
    - "unser (altes|letztes) Spiel weiterspielen"
  new-game:
    - "neues Spiel"
    - "ein (neues|anderes) Spiel"
    - "(was anderes|etwas anderes|ein anderes Spiel|ein neues Spiel) (spielen|anfangen)"
    - "anderes Spiel"
  play-game:
    - "wir spielen {game}"
    - "(lass uns|wir wollen) {game} spielen"
    - "{game} spielen"
    - "spielen wir {game}"
    - "(eine Runde|eine Partie) {game} [spielen]"
    - "(mach|schalt) [mal] {game} an"
    - "(starte|start) {game}"
  play-again:
    - "noch mal spielen"
    - "noch einmal spielen"
    - "noch eine Runde"
    - "das (noch mal|noch einmal) spielen"
    - "(noch ein Spiel|noch eine Partie|noch eine Runde spielen|Revanche)"
    - "(spielen wir|wir spielen) (noch mal|noch einmal)"
  end-game:
    - "Spiel beenden"
    - "beende das Spiel"
    - "wir hören auf"
    - "das Spiel (beenden|abbrechen)"
    - "beende (bitte|jetzt) das Spiel"
    - "wir hören (jetzt|für heute|lieber) auf"
    - "(aufhören|hören wir auf)"
    - "(Schluss|genug|das reicht|das war's) für heute"
    - "wir machen [jetzt] Schluss"
    - "Schluss machen"
    - "wir sind fertig (für heute|mit dem Spiel|mit Spielen)"
    - "wir (wollen|möchten|mögen) nicht mehr [spielen|weiterspielen]"
    - "wir haben keine Lust mehr"
    - "wir (räumen|packen) (ein|das Spiel weg)"
    - "ich (will|mag|möchte) nicht mehr [spielen|weiterspielen]"
    - "wir sind fertig"
    - "[das] Spiel [ist] (aus|zu Ende|vorbei)"
    - "Spielende"
    - "brich das Spiel ab"
    - "wir spielen nicht mehr [weiter]"
  what-can-we-play:
    - "was können wir spielen"
    - "welche Spiele gibt es"
    - "was (sollen|könnten|wollen) wir spielen"
    - "welche Spiele (kennst|hast) du"
    - "was gibt es für Spiele"
  language:
    - "{language}"
    - "(sprich|auf) {language}"
    - "[auf] {language} (sprechen|reden)"
    - "(red|rede) {language}"
    - "{language} bitte"
  speaks: ["{player} spricht {language}"]
  talk level=teach: ["erklär alles", "erkläre alles"]
  talk level=normal: ["sprich normal"]
  talk level=brief: ["fass dich kurz"]
  talk level=more: ["erklär mehr", "sprich mehr"]
  talk level=less: ["sprich weniger", "weniger reden", "(red|rede) nicht so viel", "du redest zu viel"]
  hush: ["sei still", "hör auf zu reden", "sei [mal] ruhig"]
  no-timer: ["Timer (aus|stoppen|abbrechen|löschen)", "(mach|stell|schalt) (den Timer|die Uhr|den Wecker) aus"]
  time-left:
    - "wie viel Zeit haben wir noch"
    - "wie (lange|viele Minuten) (haben|dürfen) wir noch"
  louder:
    - "lauter"
    - "zu leise"
    - "sprich lauter"
    - "lauter (sprechen|reden)"
    - "(sprich|red|rede) [bitte|mal] [etwas|ein bisschen] lauter"
    - "(ich höre|ich hör|wir hören) dich (nicht|kaum|schlecht)"
    - "(du bist|das ist) zu leise"
  quieter:
    - "leiser"
    - "zu laut"
    - "nicht so laut"
    - "leiser (sprechen|reden|sein)"
    - "(sprich|red|rede) [bitte|mal] [etwas|ein bisschen] leiser"
    - "(du bist|das ist) zu laut"
  slower:
    - "langsamer"
    - "sprich langsamer"
    - "langsamer (sprechen|reden)"
    - "(sprich|red|rede) [bitte|mal] [etwas] langsamer"
    - "nicht so schnell"
  faster: ["schneller", "sprich schneller", "schneller (sprechen|reden)"]
  learn-voice: ["(lern|lerne) meine Stimme", "(lern|lerne) die Stimme von {player}"]
  forget-voice: ["vergiss meine Stimme", "vergiss die Stimme von {player}"]
  forget-voices: ["vergiss alle Stimmen"]
  enough: ["genug", "das reicht", "stopp"]
  game: ["{game}", "(eine Runde|eine Partie|das Spiel) {game}", "{game}-Spiel"]
  children: ["{count:n} (Kinder|Spieler)", "wir sind {number:n}"]
  years: ["{count:n} Jahre [alt]"]
  name: ["{player}", "ich (bin|heiße) {player}"]
  as-animal: ["[ich bin] {ein-tier:animal}"]
  thats-all:
    - "das sind alle"
    - "das war's"
    - "niemand [mehr]"
    - "keiner [mehr]"
    - "nein"
    - "fertig"
    - "sonst (keiner|niemand)"
    - "(mehr|das) (sind wir nicht|waren alle|war es|ist alles)"
    - "mehr nicht"
    - "nur wir [zwei|beide|drei|vier]"
    - "(alle da|wir sind alle|wir sind komplett|nee|nö)"
  starter:
    - "{player}"
    - "{player} (fängt an|beginnt)"
    - "{player} (darf anfangen|soll anfangen|startet|ist zuerst dran|ist am jüngsten|ist (der|die) Jüngste)"
  nobody:
    - "niemand"
    - "keiner"
    - "[ich] weiß nicht"
    - "(keiner|niemand) von uns"
    - "keine Ahnung"
    - "(weiß ich|wissen wir) nicht [mehr]"
  me: ["ich", "ich auch"]
  not-right:
    - "das stimmt nicht"
    - "das stimmt (so|doch|gar|aber) nicht"
    - "stimmt nicht"
    - "(da|hier) stimmt (was|etwas) nicht"
    - "irgendwas stimmt nicht"
    - "das ist (falsch|nicht richtig)"
    - "das kann nicht (sein|stimmen)"
    - "du (irrst dich|hast dich (vertan|verhört|geirrt))"
  what-happened:
    - "was ist passiert"
    - "was ist (denn|gerade|eben|zuletzt) passiert"
    - "was (war der letzte Zug|waren die letzten Züge)"
    - "wo waren wir"
    - "was war (gerade|eben)"
    - "was (hab ich|habe ich|haben wir) verpasst"
  children n=1: ["nur ich", "ich (bin|spiele) [ganz] (allein|alleine)"]
  children n=2: ["[wir sind] zu zweit"]
  children n=3: ["[wir sind] zu dritt"]
  children n=4: ["[wir sind] zu viert"]
  guide:
    - "zeig uns das Spiel"
    - "zeig (mir|uns) [mal], wie (es|das) geht"
    - "zeig (mir das Spiel|es uns|es mir)"
    - "bring (uns|mir) das Spiel bei"
  no-guide:
    - "nicht mehr erklären"
    - "(hör auf zu erklären|genug erklärt|keine Erklärungen mehr)"
    - "(das (wissen|kennen) wir|wir kennen (die Regeln|das Spiel|das)) [schon]"
  step-done:
    - "fertig"
    - "(bereit|erledigt|gemacht|geschafft|weiter|und jetzt|haben wir)"
    - "(wir sind|ich bin) (fertig|bereit|so weit)"
    - "haben wir gemacht"
  skip-guide:
    - "überspringen"
    - "(überspring|überspringe) das"
    - "(es|alles) ist schon aufgebaut"
    - "(lass uns anfangen|fangen wir an|los geht's)"
  once-more: ["noch mal", "noch einmal", "gleich noch mal"]
  last-round:
    - "letzte Runde"
    - "(das ist|jetzt kommt) die letzte Runde"
    - "[noch] (die|eine) letzte Runde"
    - "nur noch (eine|diese) Runde"
    - "(noch eine Runde|eine Runde noch), [und] dann (ist Schluss|hören wir auf|ins Bett)"
    - "nach (der|dieser) Runde (ist Schluss|hören wir auf)"
  play-for n=15: ["noch eine Viertelstunde spielen", "wir spielen noch eine Viertelstunde"]
  play-for n=30: ["noch eine halbe Stunde spielen", "wir spielen noch eine halbe Stunde"]
  play-for n=1: ["noch eine Minute spielen"]
  play-for:
    - "noch {count:n} Minuten spielen"
    - "(wir spielen|ihr dürft) noch {count:n} Minuten [spielen]"
    - "in {count:n} Minuten (ist Schluss|hören wir auf)"
    - "noch {count:n} Minuten, dann (ist Schluss|hören wir auf)"
    - "stell den Wecker auf {count:n} Minuten"
  good-night:
    - "gute Nacht"
    - "gute Nacht (zusammen|allerseits|ihr Lieben)"
    - "(wir (spielen|machen) morgen|morgen (spielen|machen) wir) weiter"
    - "heb das Spiel (bis|für) morgen auf"
    - "(schlaf gut|tschüss|bis morgen|gute Nacht), (Schiedsrichter|Krümel)"
    - "hör nicht mehr zu"
  switch-off: ["ausschalten", "(schalt|schalte|mach) dich aus", "(herunterfahren|fahr herunter|fahr runter)"]
  address:
    - "wie ist deine Adresse"
    - "(was ist|wie lautet|sag uns|sag mir|sag) deine Adresse"
    - "(wie ist|wie lautet|was ist) der Code"
    - "sag [mir|uns] den Code"
    - "wo (ist|finde ich) (die|deine) (Seite|Webseite)"
  wake: ["hallo Krümel", "hallo Schiedsrichter", "(guten Morgen|hey|wach auf|aufwachen), (Schiedsrichter|Krümel)", "hallo Schiri"]
  keep-it: ["ja", "(okay|gern|gerne|klar)", "[ja] (aufheben|heb es auf|für morgen)"]
  end-it: ["nein", "(nee|nö|nein danke)", "[nein] nicht aufheben"]
  toilet:
    - "ich muss aufs Klo"
    - "ich muss [mal] (aufs Klo|auf die Toilette|zur Toilette|aufs Töpfchen|Pipi [machen]|pullern|Kacka)"
    - "ich muss mal"
    - "(sie|er) muss [mal] (aufs Klo|auf die Toilette|Pipi)"
    - "ich (muss|will) [kurz] was trinken"
  second-place:
    - "wir spielen um den zweiten Platz"
    - "(wir spielen|spielen wir) [noch|weiter] um (den (zweiten|dritten) Platz|Platz (zwei|drei)) [weiter]"
    - "(zweiter|dritter) Platz"
    - "wer wird (Zweiter|Zweite|Dritter|Dritte)"
    - "ich will [auch] (fertig spielen|zu Ende spielen)"
  most-wins:
    - "wer hat am öftesten gewonnen"
    - "wer hat [bisher|schon] (am (häufigsten|meisten)|die meisten Spiele) gewonnen"
    - "(wer gewinnt am (öftesten|häufigsten|meisten)|wer hat die meisten Siege)"
  last-time:
    - "was haben wir letztes Mal gespielt"
    - "(was|welches Spiel) haben wir (das letzte Mal|beim letzten Mal|zuletzt|gestern) gespielt"
    - "wer hat ([das] letzte Mal|letztes Mal|zuletzt|gestern) gewonnen"
  team-wins:
    - "wie oft haben wir den Mond besiegt"
    - "wie oft haben wir [schon] [zusammen] (den Mond (besiegt|geschlagen)|[gegen den Mond] gewonnen)"
    - "wie oft waren wir [schon] schneller als der Mond"
  wins-of: ["wie oft (habe|hab) ich [schon] gewonnen", "wie oft hat {player} [schon] gewonnen"]
  takes-animals:
    - "ich bin die {herd:animal}"
    - "ich (habe|hab|nehme|nehm|will|möchte|spiele) die {herd:animal}"
    - "ich (bin|habe|nehme|will) {the-animal:animal}"
    - "{player} (hat|ist|nimmt|will|spielt) die {herd:animal}"
    - "{player} (hat|ist) {the-animal:animal}"
  smallest value=on: ["hilf {player} mehr", "{player} ist noch klein", "zähl mit {player}"]
  smallest value=off: ["{player} ist schon groß", "{player} braucht keine Hilfe [mehr]"]
  age-of: ["ich bin [erst|schon] {count:n} Jahre [alt]", "{player} ist [erst|schon] {count:n} Jahre [alt]"]
  your-name: ["wie heißt du", "wer ist Krümel"]
  are-you-there: ["Krümel", "Krümel, bist du da", "bist du da, Krümel"]
  upset: ["ich gewinne nie", "(ich verliere immer|immer verliere ich)", "ich bin [so] (traurig|sauer|wütend)"]
