# The Farm board, for the busy farmer and the race.

track-ask-length = Wie viele Schritte sind es vom Bauernhaus einmal rundherum?
    .help = Legt einen Finger auf das Bauernhaus. Zählt jeden Schritt um den Hof, auch die großen Felder und den letzten Schritt aufs Haus. Sagt mir dann die Zahl.
track-ask-flower = { $space ->
        [0] Ist am Bauernhaus eine { WORD($colour, "f") } Blume?
       *[other] Ist auf dem nächsten Feld eine { WORD($colour, "f") } Blume?
    }
    .brief = Eine { WORD($colour, "f") } Blume?
    .teach = Schaut gut hin, manche Blumen verstecken sich.
    .help = Schaut auf das Feld vor dem Bauern. Wächst dort eine { WORD($colour, "f") } Blume, sagt ja. Sonst sagt nein.

track-length = { $n } Schritte um den Hof. Das merke ich mir.
track-colour = { WORD($colour) }!
track-flower = Alles klar, { $n ->
        [0] am Bauernhaus
       *[other] auf Feld { $n }
    } ist eine { WORD($colour, "f") } Blume.
track-no-flower = Alles klar, { $n ->
        [0] am Bauernhaus
       *[other] auf Feld { $n }
    } ist keine { WORD($colour, "f") } Blume.
track-look-closely = { $n ->
        [0] Am Bauernhaus
       *[other] Auf Feld { $n }
    } kenne ich keine Blume, aber da muss eine sein. Steht der Bauer davor, sagt zum Beispiel: Da ist eine rote Blume.

track-look-first = Schaut erst nach der Blume.
track-no-bare-space = Auf jedem Feld wächst eine Blume. Sagt mir erst, welche es ist, zum Beispiel: Da ist eine rote Blume.

track-needs = { $count ->
        [0] Die Blumen auf dem nächsten Feld kenne ich noch nicht. Schaut mal nach!
       *[other] Mit { OR($colours) } kommt der Bauer weiter.
    }
track-to-go = { $n ->
        [0] Der Bauer ist zu Hause.
        [one] Nur noch ein Schritt bis zum Bauernhaus.
       *[other] Noch { $n } Schritte bis zum Bauernhaus.
    }
track-farmer-stands = Der Bauer steht auf { $n ->
        [0] dem Bauernhaus
       *[other] Feld { $n }
    }.
track-farmer-back = Stellt den Bauern { $n ->
        [one] einen Schritt
       *[other] { $n } Schritte
    } zurück.

# The light way
track-roll = Jetzt { $player }.
    .alt1 = { $player } ist dran.
    .alt2 = Jetzt du, { $player }.
    .brief = { $player }.
    .teach = Würfle eine Farbe. Schau aufs nächste Feld: Wächst dort eine Blume in dieser Farbe?
    .help = Würfle eine Farbe und such so eine Blume auf dem nächsten Feld. Sag dann: Rot, passt. Oder: Rot, passt nicht. Am Bauernhaus sagst du: zu Hause.
    .small = { $player }, würfle mal. Welche Farbe ist es?
track-ask-fits = Passt { WORD($colour) }, { $player }?
    .brief = Passt das?
    .help = Schau auf das Feld vor dem Bauern. Wächst dort eine { WORD($colour, "f") } Blume, sag ja. Sonst sag nein.
track-roll-anew = Macht nichts. Würfle einfach noch mal.
track-colour-plain = Passt!
track-misremembered = Dann habe ich mir die Blume falsch gemerkt.
track-not-home = Oh, noch nicht zu Hause. Weiter geht's!
track-lost = Die Schritte habe ich nicht alle mitgezählt. Schaut auf den Spielplan.
track-ask-fits-first = Passt { WORD($colour) }? Sag nächstes Mal gleich: { WORD($colour) }, passt.
    .brief = { track-ask-fits.brief }
    .help = { track-ask-fits.help }
