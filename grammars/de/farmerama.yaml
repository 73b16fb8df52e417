titles: Farmerama
lists:
  task:
    sow: säen|Aussaat|pflanzen
    harvest: ernten|Ernte
    feed: füttern|Fütterung
    supply: Vorrat|Nachschub
    water: Wasser|Wasser holen
  wheel-task: {sow: Säen, harvest: Ernten, water: Wasser}
  company: {alone: allein, shared: gemeinsam}
  crop: {carrots: Karotten|Möhren|Karotte|Möhre, hay: Heu, oats: Hafer, corn: Mais}
  good: {carrots: Karotten, hay: Heu, oats: Hafer, corn: Mais, water: Wasser, stars: Sterne}
  one-good:
    carrots: eine Karotte
    hay: ein Heu
    oats: einen Hafer
    corn: einen Mais
    water: ein Wasser
    stars: einen Stern
  beast: {sheep: Schaf, pig: Schwein, cow: Kuh, horse: Pferd}
  the-beast: {sheep: das Schaf, pig: das Schwein, cow: die Kuh, horse: das Pferd}
  of-beast: {sheep: vom Schaf, pig: vom Schwein, cow: der Kuh, horse: vom Pferd}
  sign:
    carrots: die Karotte
    hay: das Heu
    oats: der Hafer
    corn: der Mais
    sheep: das Schaf
    pig: das Schwein
    cow: die Kuh
    horse: das Pferd
    pacifier: der Schnuller
  counted: {scarecrows: Vogelscheuchen, crops: Früchte, fields: besäte Felder, stars: Sterne}
  one-counted:
    scarecrows: eine Vogelscheuche
    crops: eine Frucht
    fields: ein besätes Feld
    stars: einen Stern
  figure:
    scarecrows: Vogelscheuchen
    sheep: Schaf
    pig: Schwein
    cow: Kuh
    horse: Pferd
    stars: Sterne|Bonussterne
    grazing: Koppeln
    crops: Früchte|Scheune
    fields: Felder
  ordinal: {1: erste, 2: zweite, 3: dritte, 4: vierte, 5: fünfte, 6: sechste, 7: siebte}
  topic:
    sow: Säen
    harvest: Ernten
    feed: Füttern
    supply: die Vorratskarte
    water: die Wasserkarte
    dial: die Drehscheibe
    pacifier: der Schnuller
    scarecrow: die Vogelscheuche
    bonus: eine Bonuskarte
    scoring: die Wertung
moves:
  number: ["{number:n}", "(der|das) {ordinal:n}"]
  farm-task: ["{task}", "ich (habe|nehme) {task}"]
  farm-done: ["fertig", "(ich bin|wir sind|alle) fertig", "nächste Runde", "ich passe"]
  farm-score-now: ["jetzt werten", "jetzt (zählen|abrechnen)", "wir werten jetzt"]
  farm-grazing:
    - "keins"
    - "keine [Tiere]"
    - "{beast:a}"
    - "{the-beast:a}"
    - "{beast:a} und {beast:b}"
    - "{beast:b} und {beast:a}"
    - "({beast:a};{beast:b})"
    - "{the-beast:a} und {the-beast:b}"
    - "{beast:a}, {beast:b} und {beast:c}"
    - "({beast:a};{beast:b}) und {beast:c}"
    - "({beast:a};{beast:c}) und {beast:b}"
    - "({beast:b};{beast:c}) und {beast:a}"
  farm-grazing a=sheep b=pig c=cow d=horse: ["alle vier", "alle", "Schaf, Schwein, Kuh und Pferd"]

  farm-gift n=1: ["{one-good:good}"]
  farm-gift good=stars n=1: ["ein Stern", "1 Stern"]
  farm-gift: ["{count:n} {good}", "nichts", "etwas anderes"]
  farm-gift good=water: ["{count:n} (Tropfen|Wassertropfen)"]
  farm-gift good=carrots: ["{count:n} Möhren"]
  farm-gift-too n=1: ["außerdem {one-good:good}"]
  farm-gift-too: ["außerdem {count:n} {good}"]
  farm-sow: ["{crop} säen", "{crop} pflanzen", "ich (säe|pflanze) {crop}"]
  farm-sow ground=scarecrow:
    - "{crop} auf die Vogelscheuche säen"
    - "[ich säe] {crop} auf die Vogelscheuche"
  farm-harvest:
    - "{crop} ernten"
    - "ich ernte {crop}"
    - "{good:crop} in Gebiet {number:area} ernten"
  farm-harvest ground=plain: ["{crop} vom normalen Feld ernten"]
  farm-harvest ground=scarecrow: ["{crop} von der Vogelscheuche ernten"]
  farm-crop: ["{crop}"]
  farm-feed:
    - "{the-beast:animal} füttern"
    - "{beast:animal} füttern"
    - "ich füttere {the-beast:animal}"
  farm-supply: ["Vorrat nehmen", "Vorrat", "Nachschub", "ich nehme Vorrat"]
  farm-water:
    - "Wasser nehmen"
    - "Wasser [holen]"
    - "ich nehme Wasser"
    - "{count:n} Wasser nehmen"
  farm-dial: ["Scheibe drehen", "drehen", "ich drehe [die Scheibe]", "weiterdrehen"]
  farm-dial-anyway: ["trotzdem drehen", "ich drehe trotzdem"]
  farm-lead-back: ["{beast:animal} in den Stall", "{the-beast:animal} [zurück] in den Stall"]
  farm-buy: ["einmal dazukaufen", "dazukaufen", "noch einmal für ein Wasser"]

  farm-chose: ["{player} hat {task} gewählt", "{player}, {task}"]
  farm-cards n=0: ["{player} hat keine Bonuskarten"]
  farm-cards n=1: ["{player} hat eine Bonuskarte"]
  farm-cards: ["{player} hat {count:n} Bonuskarten"]
  farm-cards-left n=0: ["keine Bonuskarte ist übrig"]
  farm-cards-left n=1: ["eine Bonuskarte ist übrig"]
  farm-cards-left: ["{count:n} Bonuskarten sind übrig"]
  farm-round: ["es ist Runde {number:n}"]
  farm-recount: ["korrigiere {figure} von {player}"]
  farm-figure n=1: ["{player} hat {one-counted:figure}"]
  farm-figure: ["{player} hat {count:n} {counted:figure}"]
  farm-stock n=1: ["{player} hat {one-good:good}"]
  farm-stock: ["{player} hat {count:n} {good}"]
  farm-stock good=water n=0: ["{player} hat kein Wasser"]
  farm-set-dial way=on: ["die Scheibe steht einen Schritt weiter"]
  farm-set-dial way=back: ["die Scheibe steht einen Schritt zurück"]
  farm-set-marker way=on: ["der Stein {of-beast:animal} steht eins höher"]
  farm-set-marker way=back: ["der Stein {of-beast:animal} steht eins tiefer"]
  farm-set-animal:
    - "{the-beast:animal} steht im Stall"
    - "{the-beast:animal} steht in Gebiet {number:area}"
  farm-set-area: ["Gebiet {number:area} ist leer"]
  farm-set-area ground=plain: ["Gebiet {number:area} hat {good:crop}"]
  farm-set-area ground=scarecrow: ["Gebiet {number:area} hat {good:crop} auf der Vogelscheuche"]
  box-wheel: ["{wheel-task:task} {company} ist {number:n}"]
  box-positions: ["das Rad hat {count:n} Stellungen"]
  box-sector: ["{sign} ist in Abschnitt {number:n}"]
  box-portion n=1: ["{the-beast:animal} frisst {one-good:crop}"]
  box-portion: ["{the-beast:animal} frisst {count:n} {good:crop}"]
  box-stall: ["korrigiere den Stall {of-beast:animal}"]
  box-track: ["korrigiere die Leiste {of-beast:animal}"]
  box-large-area: ["korrigiere das große Gebiet"]

  farm-what-can: ["was kann ich (tun|machen)", "was brauche ich noch", "wie oft darf ich"]
  farm-what-wheel: ["was zeigt das Rad", "wie sind die Zahlen"]
  farm-what-next: ["was (kommt|gilt) nächste Runde", "was (kommt|gilt) in der nächsten Runde"]
  farm-what-cards: ["wie viele Bonuskarten [sind übrig|gibt es noch]"]
  farm-what-round: ["welche Runde (ist es|haben wir)"]
  farm-what-feed: ["was (frisst|braucht) {the-beast:animal}"]
  farm-what-barn:
    - "was ist in (meiner Scheune|meinem Speicher|meinem Lager)"
    - "was ist in der Scheune von {player}"
    - "was hat {player} in der Scheune"
  farm-what-land: ["was ist auf meinen Feldern", "was ist auf den Feldern von {player}"]
  farm-what-points: ["erkläre meine Punkte", "erkläre die Punkte von {player}"]
  farm-how: ["wie funktioniert {topic}", "was macht {topic}"]
  farm-how topic=end: ["wann ist das Spiel zu Ende"]

  rule-farms value=tracked: ["prüfe die Höfe", "verfolge die Höfe", "sei Schiedsrichter"]
  rule-farms value=host: ["nur moderieren", "prüfe die Höfe nicht"]
  rule-advanced value=on: ["wir spielen das Profispiel", "Profispiel", "für Fortgeschrittene"]
  rule-advanced value=off: ["wir spielen das Grundspiel", "Grundspiel"]
