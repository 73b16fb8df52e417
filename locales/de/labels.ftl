# What is written on the page's buttons and above them. None of it is spoken. See docs/page.md.

# Above a row of answers. `row-<prompt>` stands in for a question that is too short on a screen.
row-roll-dots = Was hat { $player } gewürfelt?
row-ludo-roll = { row-roll-dots }
row-ludo-try-again = { row-roll-dots }
row-pasture-roll = { row-roll-dots }
row-pasture-roll-next = { row-roll-dots }
row-roll-colour = Welche Farbe hat { $player } gewürfelt?
row-track-roll = { row-roll-colour }
row-race-roll = { row-roll-colour }
row-shopping-light-roll = { row-roll-colour }
row-market-day-light-roll = { row-roll-colour }
row-race-ask-on = Welche Farbe würfelt { $player } weiter? Oder aufhören?
row-memo-ask-turn = Hat { $player } ein Paar gefunden?
row-memo-ask-again = { row-memo-ask-turn }
row-memo-ask-meadow = { memo-ask-meadow } Welches Tier ist es?
row-memo-ask-barn = { memo-ask-barn } Welches Tier ist es?
row-pasture-ask-place = { pasture-ask-place } Welches Tier ist es?
row-muh-muh-ask-play = Welche Karte legt { $player }?
row-farm-ask-task = Welche Aufgabe hat { $player } gewählt?
row-farm-ask-first-task = { row-farm-ask-task }
row-farm-ask-marker = { $player }: Auf welcher Zahl steht der Stein { farm-for-animal }?
row-farm-ask-stars = { $player }: Wie viele Sterne zeigen die Bonuskarten?
row-farm-ask-grazing = { $player }: Welche Tiere stehen auf den Koppeln?
row-farm-ask-all-scarecrows = { $player }: Wie viele freie Vogelscheuchen?
row-farm-ask-all-crops = { $player }: Wie viele Früchte liegen in der Scheune?

# A kind of move with a row of its own: `row-<prompt>-<kind>`, `row-any-<kind>`, or for one that is
# none of the choices `row-also-<kind>`. With `-of`, there is a row for each child who is asked.
row-any-ask = Wonach fragt { $player }?
row-any-ask-of = Was will { $player } von { $other } haben?
row-any-lay = Welches Quartett legt { $player } ab?
row-also-dont-know = Wisst ihr es nicht?
row-farm-ask-marker-farm-has = { $player }: Wie viele Punkte insgesamt?

# These are short cuts for speech, and get no buttons.
row-shopping-light-roll-food = { "" }
row-market-day-light-roll-food = { "" }
row-roll-for-me-food = { "" }
row-track-roll-yes-no = { "" }
row-race-ask-on-yes-no = { "" }
row-roll-for-me-yes-no = { "" }
row-roll-on-for-me-yes-no = { "" }
row-farm-ask-done-farm-task = { "" }
row-pasture-ask-place-yes-no = { "" }
row-after-animal = { "" }

# What may be added to a report when the turn has passed on
row-after = { $player } eben:
row-rest-food = Was hat { $player } genommen?

# In place of a row's question, where several rows share the room
tab-number = Einzeln
tab-farm-has = Nur die Summe
tab-lay = Quartett

# On a button, where its phrase would not do. `button-<game>-<kind>` is for a row about an earlier report.
button-food = { WORD($food) }
button-ask = { WORD($picture) }
button-lay = { WORD($picture) }
button-ludo-came-out = Kam raus
button-ludo-arrived = Ist am Ziel
button-you-are-home = { button-ludo-arrived }
button-track-home = Am Bauernhaus
button-market-full = Zettel ist voll
button-race-yes = Hat gepasst
button-race-no = Hat nicht gepasst
button-busy-farmer-yes = { button-race-yes }
button-busy-farmer-no = { button-race-no }
button-pasture-yes = Gefunden
button-pasture-no = Nicht gefunden

# Beside the Ask field
question = { $phrase }?
question-help = Was muss ich jetzt tun?

# In the sheet: what several moves of one kind are about
topic-instead = Nicht „{ $phrase }“, sondern…
topic-instead-market-bought = { topic-instead } eine Farbe mit Lebensmittel
topic-turn = Wer dran ist
topic-leave = Jemand hört auf
topic-joins = Jemand kommt dazu
topic-is-turn = Ist dieses Kind dran?
topic-play-game = Ein anderes Spiel spielen
topic-play-for = Wecker stellen, in Minuten
topic-strength = Spielstärke des Schiedsrichters
topic-language = Sprache
topic-speaks = Eigene Sprache eines Kindes
topic-wins-of = Wie oft ein Kind gewonnen hat
topic-takes-animals = Wer welche Tiere hat
topic-smallest = Hilfe für die Kleinsten
topic-age-of = Alter eines Kindes
topic-ludo-eats = Was die Tiere fressen
topic-talk = Wie viel erklärt wird
topic-learn-voice = Eine Stimme lernen
topic-forget-voice = Eine Stimme vergessen
topic-ludo-length = Schritte bis zum Futterplatz
topic-ludo-spacing = Schritte von Stall zu Stall
topic-ludo-at-home = Tiere am Futterplatz
topic-ludo-in-barn = Tiere im Stall
topic-ludo-stands = Wo ein Tier steht
topic-ludo-which = Welches Tier gezogen ist
topic-ludo-arrived = Ein Tier ist am Ziel
topic-ludo-thrown = Ein Tier ist rausgeflogen
topic-ludo-where = Wo stehen die Tiere?
topic-track-length = Schritte um den Hof
topic-track-flower = Ein Feld hat diese Blume
topic-track-no-flower = Einem Feld fehlt diese Blume
topic-track-farmer-stands = Das Feld des Bauern
topic-track-home = Jemand ist am Bauernhaus
topic-box-stars = Sterne in der Schachtel
topic-busy-farmer-sky = Sterne am Himmel
topic-busy-farmer-large = Wo die großen Felder sind
topic-race-stands = Das Feld eines Tieres
topic-race-where = Wo steht ein Tier?
topic-market-colour = Die Farbe eines Lebensmittels
topic-market-what-colour = Welche Farbe hat ein Lebensmittel?
topic-market-full = Ein Zettel ist voll
topic-shopping-other-list = Ein Kind hat einen anderen Zettel
topic-shopping-has = Etwas ist schon gekauft
topic-shopping-has-not = Etwas ist noch nicht gekauft
topic-shopping-count = Gekaufte Lebensmittel
topic-shopping-needs = Was fehlt noch?
topic-market-day-count = Gewonnene Zettel
topic-market-day-on = Etwas liegt auf einem Zettel
topic-market-day-off = Etwas liegt nicht auf dem Zettel
topic-pasture-length = Felder auf dem Weg
topic-pasture-count = Gefundene Karten
topic-pasture-farmer-at = Das Feld des Bauern, als Zahl
topic-pasture-farmer-on = Das Feld des Bauern, als Tier
topic-pasture-shows = Was dieses Feld zeigt
topic-pasture-hidden = Eine Karte liegt noch verdeckt
topic-pasture-has = Wer eine Karte hat
topic-pasture-found = Die gefundene Karte
topic-animal = Wo der Bauer gelandet ist
topic-has-pairs = Gefundene Paare
topic-has-cards = Karten auf der Hand
topic-has-quartets = Abgelegte Quartette
topic-has-stars = Sterne eines Kindes
topic-on-top = Die oberste Karte
topic-wished = Die gewünschte Farbe
topic-direction = Die Spielrichtung
topic-eighth-picture = Das achte Bild
topic-forgot-call = Ein vergessenes Muh
topic-in-play = Ein Bild ist noch im Spiel
topic-what-does = Was macht eine Karte?
topic-how-many-cards = Wie viele Karten hat ein Kind?
topic-farm-round = Welche Runde es ist
topic-farm-cards-left = Übrige Bonuskarten
topic-farm-cards = Bonuskarten eines Kindes
topic-farm-chose = Die gewählte Aufgabe
topic-farm-figure = Eine gezählte Zahl
topic-farm-recount = Eine Zahl neu zählen
topic-farm-total = Punkte insgesamt
topic-farm-stock = Was in einer Scheune liegt
topic-farm-set-dial = Wie die Drehscheibe steht
topic-farm-set-marker = Der Stein eines Tieres
topic-farm-set-animal = Wo ein Tier steht
topic-farm-set-area = Was in einem Gebiet wächst
topic-farm-gift-too = Eine Bonuskarte bringt noch mehr
topic-box-positions = Stellungen des Aufgabenrads
topic-box-wheel = Eine Zahl auf dem Aufgabenrad
topic-box-wheel-pair = Beide Zahlen einer Aufgabe
topic-box-stall = Die Sterne in einem Stall
topic-box-track = Die Punkteleiste eines Tieres
topic-box-sector = Die Abschnitte der Drehscheibe
topic-box-portion = Was ein Tier frisst
topic-farm-how = Wie geht das?
topic-farm-what-feed = Was frisst ein Tier?
topic-farm-what-barn = Was liegt in einer Scheune?
topic-farm-what-land = Was wächst auf den Feldern?
topic-farm-what-points = Wie ergeben sich die Punkte?

# House rules
topic-rule-just-play = Das Brett mitzählen
topic-rule-throwing-out = Rauswerfen
topic-rule-pairs = Paare auf dem Tisch
topic-rule-strictness = Nach einem vergessenen Muh
topic-rule-special-cards = Sonderkarten
topic-rule-bucket = Die Karte mit dem Eimer
topic-rule-wheelbarrow = Die Karte mit der Schubkarre
topic-rule-pitchfork = Die Karte mit der Mistgabel
topic-rule-scarecrow = Die Karte mit der Vogelscheuche
topic-rule-tractor = Die Karte mit dem Traktor
topic-rule-milk-can = Die Karte mit der Milchkanne
topic-rule-farms = Was der Schiedsrichter mitschreibt
topic-rule-advanced = Das Spiel für Größere

# A slot's value, where the referee has no word for it
value-company-alone = Allein
value-company-shared = Geteilt
value-figure-scarecrows = Freie Vogelscheuchen
value-figure-grazing = Tiere auf den Koppeln
value-figure-stalls = Sterne in leeren Ställen
value-figure-crops = Früchte in der Scheune
value-figure-fields = Besäte Felder
value-figure-total = Punkte insgesamt
value-sign-pacifier = Schnuller
