# What the referee says about its own computer.

storage-back = Meine Speicherkarte geht wieder. Alles ist gespeichert.
fact-set-aside = Eine meiner Notizen zu eurem Spiel war beschädigt. Ich frage euch noch einmal.
settings-faulty = In meinen Einstellungen ist ein Fehler, aber wir können spielen. Ein Erwachsener findet ihn mit dem Befehl: Voice Host Doctor.
notes-unreadable = Ich kann meine Notizen nicht öffnen. Wir können spielen, aber ich kann nichts speichern. Ein Erwachsener findet den Grund mit dem Befehl: Voice Host Doctor.
game-set-aside = Bei unserem letzten Spiel stürze ich immer wieder ab, deshalb habe ich es beiseitegelegt. Lasst uns ein neues spielen.
keeps-crashing = Ich stürze immer wieder ab. Bitte zieht meinen Stecker und steckt ihn wieder ein. Wenn das nicht hilft, kann mich ein Erwachsener neu installieren.
page-failed = Ich kann die Tischseite nicht zeigen. Wir können ohne sie spielen. Ein Erwachsener kann in meinen Einstellungen einen anderen Port wählen.
other-recognizer = Ein Sprachmodell fehlt oder ist beschädigt. Ich nehme das andere. Ein Erwachsener holt es mit dem Befehl: Voice Host Models.
other-loudspeaker = Ich finde den Lautsprecher aus meinen Einstellungen nicht, deshalb nehme ich diesen.
cannot-hear = Ich kann euch nicht hören, weil mein Sprachmodell fehlt oder beschädigt ist. Ein Erwachsener holt es mit dem Befehl: Voice Host Models.
panel-failed = Mein Knopf oder mein Licht geht nicht. Ein Erwachsener kann die Anschlüsse in meinen Einstellungen prüfen.
microphone-silent = Aus meinem Mikrofon kommt kein Ton. Bitte schaut nach, ob es eingesteckt und nicht stumm geschaltet ist.

# Switching off, and finding the page
really-switch-off = Soll ich mich ausschalten?
switching-off = Ich schalte mich aus. Zum Einschalten zieht meinen Stecker und steckt ihn wieder ein.
page-is-there = Für die Erwachsenen: Ich habe eine Seite fürs Handy. Fragt mich: Wie ist deine Adresse?
page-is-at = Meine Seite hat die Adresse { $a }, Punkt { $b }, Punkt { $c }, Punkt { $d }, Doppelpunkt { $port }.
page-has-no-network = Ich habe kein Netzwerk. Ein Erwachsener kann ein Netzwerkkabel einstecken.
page-is-private = Meine Seite ist nur für diesen Computer. Ein Erwachsener kann sie in meinen Einstellungen fürs Heimnetz freigeben.
page-is-off = Meine Seite ist ausgeschaltet. Ein Erwachsener kann sie in meinen Einstellungen einschalten.
