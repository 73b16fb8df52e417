titles: Farmerama|Farmarama|das Farmerama-Spiel
include: [light]
lists:
  task:
    sow: säen|Aussaat|pflanzen|aussäen|Saat|anbauen
    harvest: ernten|Ernte
    feed: füttern|Fütterung|Futter|[die] Tiere füttern
    supply: Vorrat|Nachschub|Vorräte|Vorrat holen
    water: Wasser|Wasser holen|gießen
  task-card:
    sow: Säkarte|Saatkarte
    harvest: Erntekarte
    feed: Futterkarte
    supply: Vorratskarte
    water: Wasserkarte
  does:
    sow: sät|pflanzt
    harvest: erntet
    feed: füttert [die Tiere]
    supply: (nimmt|holt) Vorrat
    water: (nimmt|holt) Wasser|gießt
  do:
    sow: (säe|sä) [aus]|pflanze
    harvest: ernte
    feed: (füttere|fütter) [die Tiere|meine Tiere]
    supply: (hole|hol) Vorrat
    water: (hole|hol) Wasser|gieße
  wheel-task: {sow: Säen, harvest: Ernten|Ernte, water: Wasser}
  # The wheel's numbers. In words or in digits, a pair has half the phrases of two `number`s.
  word: {1: eins, 2: zwei, 3: drei, 4: vier, 5: fünf, 6: sechs, 7: sieben, 8: acht, 9: neun}
  digit: {1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9}
  company: {alone: allein, shared: gemeinsam|zusammen}
  size: {alone: große, shared: kleine}
  times: {1: einmal, 2: zweimal, 3: dreimal, 4: viermal, 5: fünfmal, 6: sechsmal}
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
  of-beast: {sheep: vom Schaf, pig: vom Schwein, cow: der Kuh|von der Kuh, horse: vom Pferd}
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
  counted:
    scarecrows: Vogelscheuchen|freie Vogelscheuchen
    crops: Früchte|Früchte in der Scheune
    fields: besäte Felder|Felder
    stars: Sterne|Bonussterne
  plain-count: {crops: Früchte, fields: Felder, stars: Sterne}
  one-counted:
    scarecrows: eine Vogelscheuche
    crops: eine Frucht
    fields: ein [besätes] Feld
    stars: (einen|ein) Stern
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
    stalls: Ställe
    total: Punkte|Summe
  ordinal: {1: erste, 2: zweite, 3: dritte, 4: vierte, 5: fünfte, 6: sechste, 7: siebte}
  topic:
    sow: Säen
    harvest: Ernten
    feed: Füttern
    supply: die Vorratskarte
    water: die Wasserkarte
    dial: die (Drehscheibe|Scheibe)|Drehen
    pacifier: der Schnuller
    scarecrow: die Vogelscheuche
    bonus: (eine|die) Bonuskarte
    scoring: die Wertung
moves:
  number:
    - "{number:n}"
    - "(der|das) {ordinal:n} [Abschnitt|Gebiet]"
    - "im {ordinal:n}n [Abschnitt|Gebiet]"
    - "[in] (Abschnitt|Gebiet) {word:n}"
  number n=0: ["nichts", "nix", "gar keine", "keinen"]
  number n=1: ["eine", "einen"]
  farm-none: ["nein", "nee", "nö"]
  farm-task:
    - "{task}"
    - "ich (habe|nehme) {task}"
    - "ich {do:task}"
    - "[die] {task-card:task}"
  farm-same: ["ich auch", "das Gleiche", "dasselbe"]
  farm-shown:
    - "{player}, {task}"
    - "{player} hat {task} [gewählt]"
    - "{player} {does:task}"
    - "{task} für {player}"
    - "{player} und {player:other} [beide|haben|nehmen] {task}"
    - "{player:other} und {player} [beide|haben|nehmen] {task}"
    - "[wir] (alle|beide) [haben|nehmen] {task}"
    - "(der Rest|die anderen) {task}"
  farm-done:
    - "fertig"
    - "(ich bin|bin|wir sind|sind|alle|alle sind|wir sind alle) (fertig|so weit)"
    - "nächste Runde"
    - "(erledigt|geschafft)"
    - "das (war's|wars|war es|war alles)"
  farm-pass: ["ich passe", "passe", "ich (mache|mach|kann) nichts [machen]", "ich setze aus", "nichts (zu säen|zu ernten|zu füttern)"]
  farm-score-now:
    - "jetzt werten"
    - "jetzt (zählen|abrechnen)"
    - "wir werten [jetzt]"
    - "[jetzt|lass uns] [die] (Punkte|Sterne) zählen"
    - "(wir zählen|zählen wir) [jetzt] die (Punkte|Sterne)"
    - "(Wertung|Endwertung|abrechnen|auswerten)"
    - "[die] Punkte zählen"
  farm-one-more:
    - "noch eine Runde"
    - "[wir spielen|spielen wir] noch (eine|ne) Runde"
    - "eine Runde noch"

  farm-has: ["{player}, {number:n}", "{player} hat {number:n}"]
  farm-has n=0: ["{player} [hat] keine"]
  farm-has n=1: ["{player} [hat] eine"]
  farm-ahead:
    - "gleich viele"
    - "[beide|alle] gleich [viel|viele]"
    - "(Gleichstand|unentschieden|keiner|niemand)"
    - "{player} liegt vorn"
    - "{player} und {player:other}"
    - "{player:other} und {player}"
    - "{player}, {player:other} und {player:third}"
  player: ["{player}", "bei {player}"]
  farm-most: ["{player} hat (mehr|die meisten)"]
  farm-fewest: ["{player} hat (weniger|die wenigsten)"]
  farm-told n=0: ["keine {counted:figure}"]
  farm-told n=1: ["{one-counted:figure}"]
  farm-told:
    - "{count:n} {counted:figure}"
    - "{plain-count:figure} {number:n}"
    - "{beast:figure} [auf] {number:n}"
  farm-total:
    - "{count:n} (Punkte|insgesamt)"
    - "(insgesamt|zusammen) {number:n}"
    - "{player} hat {count:n} Punkte"
  farm-outside:
    - "(kein Tier|keine Tiere) (draußen|auf der Koppel)"
    - "{beast:a} (draußen|auf der Koppel)"
    - "{the-beast:a} [ist|steht] (draußen|auf der Koppel)"
    - "{beast:a} und {beast:b} [sind|stehen] (draußen|auf der Koppel)"
    - "{beast:b} und {beast:a} [sind|stehen] (draußen|auf der Koppel)"
    - "{beast:a}, {beast:b} und {beast:c} [sind|stehen] (draußen|auf der Koppel)"
  farm-outside a=sheep b=pig c=cow d=horse: ["alle [vier|Tiere] [sind] draußen"]
  farm-grazing:
    - "keins"
    - "keine [Tiere]"
    - "(keines|kein Tier|nein|nee|nö|nichts|null)"
    - "{beast:a}"
    - "[nur] {the-beast:a}"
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
  farm-gift: ["{count:n} {good}", "nichts", "etwas anderes", "nix", "nein"]
  farm-gift good=water: ["{count:n} (Tropfen|Wassertropfen)"]
  farm-gift good=carrots: ["{count:n} Möhren"]
  farm-gift-too n=1: ["(außerdem|und|und noch) {one-good:good}"]
  farm-gift-too: ["(außerdem|und|und noch) {count:n} {good}"]
  farm-sow:
    - "{crop} säen"
    - "{crop} (pflanzen|aussäen|gesät)"
    - "[ich] (säe|sä|pflanze) {crop}"
    - "{count:n} {crop} (säen|pflanzen)"
    - "{times:n} {crop} (säen|pflanzen)"
    - "[ich] (säe|sä|pflanze) {count:n} {crop}"
    - "[ich] (säe|sä|pflanze) {times:n} {crop}"
  farm-sow ground=scarecrow:
    - "{crop} auf die Vogelscheuche säen"
    - "[ich säe] {crop} auf die Vogelscheuche"
  farm-harvest:
    - "{crop} ernten"
    - "{crop} geerntet"
    - "[ich] ernte [das|den|die] {crop}"
    - "{count:n} {crop} ernten"
    - "{times:n} {crop} ernten"
    - "[ich] ernte {count:n} {crop}"
    - "[ich] ernte {times:n} {crop}"
    - "{good:crop} in Gebiet {number:area} ernten"
  farm-harvest ground=plain: ["{crop} vom normalen Feld ernten"]
  farm-harvest ground=scarecrow:
    - "{crop} von der Vogelscheuche ernten"
    - "ich ernte {crop} von der Vogelscheuche"
  farm-crop: ["{crop}", "{count:n} {crop}", "{times:n} {crop}"]
  animal: ["{animal}", "(mein|meine) {beast:animal}"]
  farm-feed:
    - "{the-beast:animal} füttern"
    - "{beast:animal} (füttern|gefüttert)"
    - "[ich] (füttere|fütter) {the-beast:animal}"
    - "ich (füttere|fütter) [mein|meine] {beast:animal}"
  farm-supply:
    - "Vorrat nehmen"
    - "(Vorrat|Nachschub|Vorräte) [holen]"
    - "[ich] (nehme|nehm|hole) [den|meinen] Vorrat"
  farm-water:
    - "Wasser nehmen"
    - "Wasser [holen]"
    - "[ich] (nehme|nehm|hole|hol) [mir|das] Wasser"
    - "{count:n} Wasser nehmen"
    - "[ich nehme|ich nehm|ich hole|nehme] {count:n} (Wasser|Tropfen|Wassertropfen)"
  farm-dial:
    - "Scheibe drehen"
    - "[die Scheibe|noch mal] (drehen|weiterdrehen)"
    - "[ich] (drehe|dreh) [die Scheibe|weiter|noch mal]"
    - "{times:n} (drehen|weiterdrehen)"
    - "[ich] (drehe|dreh) [die Scheibe] {times:n}"
  farm-dial-anyway: ["trotzdem drehen", "ich (drehe|dreh) trotzdem"]
  farm-lead-back:
    - "{beast:animal} in den Stall"
    - "{beast:animal} zurück [in den Stall]"
    - "{the-beast:animal} [geht|kommt] [zurück] in den Stall"
  farm-buy:
    - "einmal dazukaufen"
    - "dazukaufen"
    - "noch einmal für ein Wasser"
    - "ich kaufe (einmal|eins) dazu"

  farm-chose: ["{player} hat {task} gewählt", "{player}, {task}", "{player} {does:task}"]
  farm-cards n=0: ["{player} hat keine Bonuskarten"]
  farm-cards n=1: ["{player} hat eine Bonuskarte"]
  farm-cards: ["{player} hat {count:n} Bonuskarten"]
  farm-cards-left n=0: ["keine Bonuskarte ist übrig", "die Bonuskarten sind alle"]
  farm-cards-left n=1: ["eine Bonuskarte ist übrig"]
  farm-cards-left: ["{count:n} Bonuskarten sind übrig", "es (gibt|sind) noch {count:n} Bonuskarten"]
  farm-round: ["(es ist|das ist|wir sind in) Runde {number:n}"]
  farm-recount:
    - "korrigiere {figure} von {player}"
    - "(korrigier|korrigiere) (die|das) {figure} von {player}"
  farm-figure n=1: ["{player} hat {one-counted:figure}"]
  farm-figure:
    - "{player} hat {count:n} {counted:figure}"
    - "{the-beast:figure} von {player} steht auf {number:n}"
  farm-figure n=0: ["{player} hat keine {counted:figure}"]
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
  box-wheel:
    - "{wheel-task:task} {company} ist {number:n}"
    - "die {size:company} Zahl (bei|beim) {wheel-task:task} ist {word:n}"
    - "{wheel-task:task} [ist] {number:n}"
  box-wheel-pair:
    - "{wheel-task:task} {word:alone} und {word:shared}"
    - "{wheel-task:task}, {word:alone}, {word:shared}"
    - "{wheel-task:task} {digit:alone} und {digit:shared}"
    - "{wheel-task:task}, {digit:alone}, {digit:shared}"
  box-wheel-start:
    - "das Rad (steht|ist) wieder am (Anfang|Start)"
    - "das Rad ist einmal (herum|rum)"
  box-positions: ["das Rad hat {count:n} (Stellungen|Positionen)"]
  box-sector: ["{sign} ist in Abschnitt {number:n}"]
  box-portion n=1: ["{the-beast:animal} frisst {one-good:crop}"]
  box-portion: ["{the-beast:animal} frisst {count:n} {good:crop}"]
  box-stall: ["korrigiere den Stall {of-beast:animal}"]
  box-track: ["korrigiere die Leiste {of-beast:animal}"]
  box-large-area: ["korrigiere das große Gebiet"]

  farm-what-can:
    - "was kann ich (tun|machen)"
    - "was brauche ich noch"
    - "wie oft [darf ich]"
    - "was darf ich [machen]"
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
  farm-how:
    - "wie funktioniert {topic}"
    - "was macht {topic}"
    - "wie geht {topic}"
    - "(wofür|wozu) ist {topic}"
  farm-how topic=end: ["wann ist das Spiel (zu Ende|aus|vorbei)"]

  rule-farms value=tracked: ["prüfe die Höfe", "verfolge die Höfe", "sei Schiedsrichter"]
  rule-farms value=host: ["nur moderieren", "prüfe die Höfe nicht"]
  rule-advanced value=on: ["wir spielen das Profispiel", "Profispiel", "für Fortgeschrittene"]
  rule-advanced value=off: ["wir spielen das Grundspiel", "Grundspiel"]
