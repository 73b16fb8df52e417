# The referee says this one aloud. The others are shown on the table page, as plain text.
page-spoken-code = Der Code ist { $d1 }, { $d2 }, { $d3 }, { $d4 }, { $d5 }, { $d6 }.

# Around every screen
page-language-name = Deutsch
page-table = Tisch
page-family = Familie
page-listening = Hört zu
page-not-listening = Hört nicht zu
page-connecting = Verbinde…
page-yes = ja
page-no = nein

# Table
page-welcome = Hallo!
page-paused = Pause
page-asleep = Gute Nacht!
page-winners = Gewonnen!
page-nobody-won = Gemeinsam verloren
page-heard = Gehört:
page-missed = Nicht verstanden:
page-no-answer = Gehört, aber nicht als Antwort
page-it-was = Es war:
page-misheard = Verhört?
page-tap-teaches = Tippe die Antwort an, dann lerne ich das Wort.
page-taught = Das Wort habe ich gelernt.
page-loudness = Stimme { $level } dB, Raum { $room } dB
page-trouble-faint = zu leise
page-trouble-loud = zu laut
page-trouble-noisy = der Raum ist zu laut
page-undo = Zurück
page-repeat = Wie bitte?
page-pause = Pause
page-continue = Weiterspielen
page-lets-play = Wir wollen spielen
page-play-again = Noch eine Runde
page-new-game = Spiel aussuchen
page-put-right = Etwas richtigstellen
page-put-right-short = Berichtigen
page-more = Was ihr noch sagen könnt
page-more-short = Mehr
page-back = Eine Auswahl zurück
page-close = Schließen
page-continue-first = Das Spiel macht Pause. Spielt weiter, dann lässt es sich berichtigen.
page-sheet-doubts = Unklar, was schiefging?
page-sheet-evening = Mitspielen und aufhören
page-sheet-corrections = Es war etwas anderes
page-sheet-repairs = So steht es wirklich
page-sheet-commands = Dem Schiedsrichter sagen
page-sheet-queries = Den Schiedsrichter fragen
page-sheet-house-rules = Hausregeln
page-wait = Einen Moment: Schau, wer dran ist, und tippe noch einmal.
page-read-all = Alles lesen
page-reply = Was der Schiedsrichter gesagt hat
page-ask-field = Frag den Schiedsrichter
page-ask = Fragen
page-last-round = Letzte Runde
page-minutes-left = Noch { $minutes } Min.
page-seated = Es spielen:
page-round = Runde { $round }
page-score-now = Jetzt werten
page-recent = Letzte Züge

# Pairing
page-pair-title = Dieses Gerät koppeln
page-pair-how = Lass dir den Code vorsagen und tippe ihn hier ein. Das ist nur einmal nötig.
page-say-code = Code vorsagen
page-code = Code
page-pair = Koppeln

# Family: starting a game
page-start = Ein Spiel beginnen
page-player-range = { $fewest }–{ $most } Spieler
page-from-age = ab { $age }
page-who-plays = Wer spielt mit?
page-seat-order = Tippe die Namen im Uhrzeigersinn an. Der erste beginnt.
page-referee-plays = Der Schiedsrichter spielt mit
page-begin = Los geht's: { $title }
page-really-start = Das laufende Spiel aufgeben?

# Family: players
page-players = Mitspieler
page-name = Name
page-really-merge = Sind { $name } und { $other } dasselbe Kind? Spiele und Einstellungen werden zusammengelegt.
page-new-name = Ein neuer Name
page-add = Hinzufügen
page-say-as = Aussprache (schreib, wie es klingt)
page-language = Sprache
page-like-table = Wie alle
page-rule-strictness = Nach einem vergessenen „Muh“
page-rule-strictness-ask = Erst nachfragen
page-rule-strictness-strict = Sofort Strafkarten
page-rule-strictness-remind = Erinnern, keine Strafe
page-erase-voice = Stimme löschen
page-really-erase-voice = Die gelernte Stimme von { $name } löschen?
page-remove = Entfernen
page-really-remove = { $name } samt Einstellungen und Stimme entfernen? Frühere Spiele bleiben, ohne den Namen.

# Family: the hearing check
page-check = Hörst du uns?
page-check-how = Setzt euch wie zum Spielen hin und tippt einen Namen an. Dieses Kind spricht dann drei Wörter nach. Ein laufendes Spiel wartet so lange.
page-check-anyone = Los
page-check-say = Sag: { $word }
page-check-stop = Abbrechen
page-check-nothing = nichts gehört
page-check-good = Alle drei wurden verstanden. { $name } kann dort sitzen bleiben.
page-check-silent = Es war nichts zu hören. Prüfe, ob das Mikrofon angeschlossen und nicht stumm geschaltet ist, und stell es auf den Tisch.
page-check-faint = Zu leise. Rück das Mikrofon näher heran oder dreh es zu { $name }. Schachtel und Deckel dürfen nicht davor stehen.
page-check-loud = Zu laut: Das Mikrofon übersteuert. Rück es ein, zwei Handbreit von { $name } weg.
page-check-noisy = Der Raum ist fast so laut wie { $name }. Schalte Fernseher oder Musik aus, oder rück das Mikrofon von ihnen weg und zu den Kindern.
page-check-unclear = Laut genug, aber nicht verstanden. Wartet, bis der Schiedsrichter ausgeredet hat, und sagt nur das Wort. Bleibt es so, lasst ihn die Stimme lernen: Tisch, Mehr.

# Family: house rules and settings
page-house-rules = Hausregeln
page-for-next-game = Für das nächste Spiel gespeichert.
page-settings = Lautstärke und mehr
page-volume = Lautstärke
page-speed = Sprechtempo
page-talk = Wie viel erklärt wird
page-talk-teach = Jede Regel erklären
page-talk-normal = Normal
page-talk-brief = Kurz und knapp
page-sounds = Kurze Töne
page-strength = So stark spielt der Schiedsrichter
page-strength-gentle = Nachsichtig
page-strength-fair = Ebenbürtig
page-strength-clever = Schlau
page-close-microphone = Bei „Gute Nacht“ das Mikrofon ausschalten
page-settings-faulty = Die Datei settings.toml enthält einen Fehler. Bis er behoben ist, gelten die letzten gültigen Einstellungen.
page-home-network = Handys und Tablets im Heimnetz dürfen sich koppeln
page-after-restart = Das gilt ab dem nächsten Start von Voice Host.
page-unpair = Alle anderen Geräte entkoppeln

# Family: the box. A fact's id is made from its key.
page-box = Unsere Schachtel
page-box-empty = Über eure Spielpläne und Karten ist noch nichts bekannt. Das wird beim Spielen erfragt.
page-box-changes = Das ist über eure Spielpläne und Karten bekannt. Eine Änderung hier gilt ab dem nächsten Spiel.
page-forget = Vergessen
page-really-forget = Diese Angaben vergessen ({ $title })? Das nächste Spiel fragt wieder.
page-export = In eine Datei exportieren
page-import = Datei importieren
page-import-replaces = Ein Import ersetzt alles Bekannte
page-imported = Importiert.
page-imported-for-next-game = Importiert. Das gilt ab dem nächsten Spiel.
page-really-replace = Angaben in der Datei: { $brought }. Bekannte Angaben, die verloren gehen: { $forgotten }. Ersetzen?
page-fact-ludo-path-length = Schritte bis zum Futterplatz
page-fact-ludo-possible-lengths = Mögliche Weglängen
page-fact-ludo-barn-spacing = Schritte von Stall zu Stall
page-fact-ludo-barn-order = Ställe im Uhrzeigersinn
page-fact-farm-track-length = Schritte um den Hof
page-fact-farm-large-spaces = Große Felder
page-fact-farm-flowers = Blumen auf Feld { $each }
page-fact-farm-no-flowers = Nicht auf Feld { $each }
page-fact-pieces-stars = Sterne
page-fact-market-no-food = Farben ohne Lebensmittel
page-fact-market-colours = Farbe: { $each }
page-fact-market-lists = Einkaufszettel { $each }
page-fact-pasture-path-length = Felder auf dem Weg
page-fact-pasture-spaces = Feld { $each }
page-fact-cards-eighth-picture = Das achte Bild
page-fact-farmerama-wheel-positions = Stellungen des Aufgabenrads
page-fact-farmerama-sow-alone = Säen allein, Stellung { $each }
page-fact-farmerama-sow-shared = Säen geteilt, Stellung { $each }
page-fact-farmerama-harvest-alone = Ernten allein, Stellung { $each }
page-fact-farmerama-harvest-shared = Ernten geteilt, Stellung { $each }
page-fact-farmerama-water-alone = Wasser allein, Stellung { $each }
page-fact-farmerama-water-shared = Wasser geteilt, Stellung { $each }
page-fact-farmerama-dial-sowing = Abschnitt zum Säen: { $each }
page-fact-farmerama-dial-animals = Abschnitt: { $each }
page-fact-farmerama-dial-pacifier = Abschnitt mit dem Schnuller
page-fact-farmerama-large-area = Gebiet mit drei Feldern
page-fact-farmerama-feed-sheep = Das Schaf frisst: { $each }
page-fact-farmerama-feed-pig = Das Schwein frisst: { $each }
page-fact-farmerama-feed-cow = Die Kuh frisst: { $each }
page-fact-farmerama-stall-stars = Sterne im Stall: { $each }
page-fact-farmerama-track-sheep = Leiste des Schafs, Schritt { $each }
page-fact-farmerama-track-pig = Leiste des Schweins, Schritt { $each }
page-fact-farmerama-track-cow = Leiste der Kuh, Schritt { $each }
page-fact-farmerama-track-horse = Leiste des Pferds, Schritt { $each }

# Family: past games and erasing
page-history = Frühere Spiele
page-no-games = Noch keine Spiele.
page-given-up = Aufgegeben
page-unfinished = Noch nicht zu Ende
page-erase = Alles löschen
page-erase-what = Das löscht alle Spiele, Namen und Stimmen und das Wissen über die Schachtel, und es entkoppelt andere Geräte.
page-really-erase = Das lässt sich nicht rückgängig machen. Löschen?
page-erased = Alles ist gelöscht.

# The card to print
page-cards = Was man sagt: Karten zum Drucken
page-card-back = Zurück
page-print = Drucken
page-card-answers = Wenn du gefragt wirst, sag
page-card-repairs = Zum Richtigstellen
page-card-queries = Das kannst du fragen
page-card-commands = Jederzeit
page-card-evening = Mitspielen und aufhören
page-card-light = Ohne Fragen zum Spielplan
page-card-examples = Namen, Zahlen, Farben und Bilder sind Beispiele. Sagt eure eigenen.
page-card-house-rules = Hausregeln

# Refusals
page-error-stale = Das Spiel ist gerade weitergegangen. Schau und tippe noch einmal.
page-error-not-now = Das geht gerade nicht.
page-error-not-understood = Dieser Satz passt hier nicht. Die Karten unter Familie zeigen, was geht.
page-error-name = Schreib den Namen mit Buchstaben, höchstens 40.
page-error-one-name = Hier passt nur ein Name hin.
page-error-name-taken = So heißt schon ein anderes Kind, oder es klingt genauso. Nimm einen anderen Namen.
page-error-same-names = Zwei dieser Namen klingen gleich. Gib einem Kind unter „Mitspieler“ einen Spitznamen.
page-error-still-playing = Dieses Kind spielt gerade mit. Beende erst das Spiel, oder ändere den Namen.
page-error-no-microphone = Der Schiedsrichter hat kein Mikrofon. Schließ eines an und versuch es noch einmal.
page-error-asleep = Der Schiedsrichter schläft. Weck ihn erst unter „Tisch“.
page-error-box-not-toml = Das ist keine Schachtel-Datei, oder sie hat einen Tippfehler. Nichts wurde geändert.
page-error-box-empty = Die Datei enthält keine Angaben, nichts wurde geändert. Exportiere eine Datei und fülle sie aus.
page-error-box-bad-entry = Ein Eintrag der Datei ist unbekannt oder hat einen unmöglichen Wert. Nichts wurde geändert.
page-error-box-contradiction = Die Datei widerspricht sich selbst. Nichts wurde geändert.
page-error-box-contradicts-known = Die Datei passt nicht zu dem, was bekannt ist. Soll sie gelten, setze das Häkchen unter „Importieren“ und importiere sie noch einmal.
page-in-line = Sieh in Zeile { $line } nach.
page-at-key = Es geht um den Eintrag { $key }.
page-error-refused = Das ging nicht. Es wurde nichts geändert.
page-error-storage = Der Speicher ist voll oder schreibgeschützt, darum wurde nichts gesichert. Schaffe Platz und versuche es noch einmal.
page-error-too-large = Das ist zu groß. Eine Schachtel-Datei hat höchstens 64 kB.
page-error-malformed = Das war nicht lesbar. Lade die Seite neu.
page-error-foreign = Öffne die Seite unter der Adresse, die Voice Host anzeigt.
page-error-unpaired = Dieses Gerät ist nicht gekoppelt. Lade die Seite neu.
page-error-wrong-code = Das ist nicht der Code. Hör noch einmal hin.
page-error-locked = Zu viele falsche Codes. Warte eine Weile und lass dir dann den neuen vorsagen.
page-error-wait = Warte ein wenig und versuche es noch einmal.
page-error-busy = Voice Host ist beschäftigt. Versuche es gleich noch einmal.
page-error-offline = Keine Verbindung zu Voice Host. Ist es eingeschaltet?
page-error-failed = Etwas ist schiefgegangen. Lade die Seite neu.
