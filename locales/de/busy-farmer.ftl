busy-farmer-title = Der fleißige Bauer
busy-farmer-story = Er muss vor dem Mond heim.
busy-farmer-setup = Legt den Spielplan mit dem Bauernhof hin und stellt den Bauern auf sein Haus. Ihr braucht den Farbwürfel, die Sterne, den Mond und die drei Bauernhofscheiben.
busy-farmer-rules = Ihr helft dem Bauern, vor der Nacht einmal um den Hof zu kommen. Ihr würfelt reihum eine Farbe. Wächst auf dem nächsten Feld so eine Blume, geht der Bauer einen Schritt. Sonst kommt ein Stern an den Himmel. Nach dem letzten Stern kommt der Mond. Ist der Bauer vor dem Mond zu Hause, gewinnt ihr alle.
busy-farmer-starter = Wer hat zuletzt Obst gepflückt?

busy-farmer-ask-large = Wie viele Schritte sind es vom Bauernhaus bis zum { $which ->
        [1] ersten
        [2] zweiten
       *[3] dritten
    } großen Feld?
    .help = Die großen Felder liegen in den Ecken. Beginnt am Bauernhaus, zählt die Schritte im Uhrzeigersinn und sagt mir die Zahl.
busy-farmer-large = Feld { $n } ist ein großes Feld. Das merke ich mir.

busy-farmer-step = { WORD($colour) }! Der Bauer darf vor.
    .alt1 = { WORD($colour) } passt! Ein Feld weiter.
    .alt2 = { WORD($colour) }, juhu! Ein Schritt vor.
    .brief = { WORD($colour) }, Schritt.
    .teach = Stell ihn im Uhrzeigersinn auf das nächste Feld.
busy-farmer-disc = { WORD($colour) }! Ein Schritt. Leg die Scheibe hin.
    .brief = { WORD($colour) }, Schritt, Scheibe.
    .teach = Geschafft! Die passende Scheibe kommt auf das große Feld hinter dem Bauern.
busy-farmer-home = Der Bauer ist zu Hause, und alle Arbeit ist getan!
busy-farmer-star = Kein { WORD($colour) }. Ein Stern geht auf.
    .alt1 = { WORD($colour) }, schade. Ein Stern kommt.
    .alt2 = Kein { WORD($colour) }. Leg einen Stern.
    .brief = { WORD($colour) }, Stern.
    .teach = Der Bauer ruht sich aus, und ein Stern kommt an den Himmel in der Mitte.
    .why = Auf dem nächsten Feld war keine Blume in der gewürfelten Farbe. Darum bleibt der Bauer stehen, und ein Stern kommt.
busy-farmer-last-star = Kein { WORD($colour) }. Der letzte Stern geht auf!
    .brief = { WORD($colour) }, letzter Stern.
    .teach = Noch einmal daneben, dann kommt der Mond.
    .why = { busy-farmer-star.why }
busy-farmer-moon = Keine { WORD($colour, "f") } Blume. Der Mond geht auf, und der Bauer ist noch nicht zu Hause.
busy-farmer-count-first = Zählt bitte erst die Schritte.

busy-farmer-walked = Der Bauer hat { $n ->
        [one] einen
       *[other] { $n }
    } von { $length } Schritten geschafft.
    .suspense = { $left ->
        [3] Er sieht schon sein Haus!
        [1] Nur noch ein Schritt!
       *[other] { "" }
    }
busy-farmer-sky = Am Himmel { $n ->
        [0] ist noch kein Stern
        [one] ist ein Stern
       *[other] sind { $n } Sterne
    }. { $left ->
        [0] Danach kommt nur noch der Mond.
        [one] Einer ist noch übrig.
       *[other] { $left } sind noch übrig.
    }
    .suspense = { $left ->
        [3] Es wird schon dunkel!
        [1] Noch ein Stern, dann kommt der Mond!
       *[other] { "" }
    }
busy-farmer-how-moon = Passt die Farbe nicht, kommt ein Stern an den Himmel. Ist kein Stern mehr übrig, kommt der Mond, und das Spiel ist verloren.
busy-farmer-how-large = Auch ein großes Feld braucht die passende Farbe. Geht der Bauer von dort weiter, ist die Arbeit geschafft, und ihr legt die Scheibe darauf.

busy-farmer-moon-back = Nehmt den Mond vom Himmel.
busy-farmer-stars-back = Nehmt { $n ->
        [one] einen Stern
       *[other] { $n } Sterne
    } vom Himmel.
busy-farmer-stars-again = Legt { $n ->
        [one] einen Stern
       *[other] { $n } Sterne
    } wieder an den Himmel.
busy-farmer-discs-back = Nehmt die { $n ->
        [one] letzte Scheibe
       *[other] letzten { $n } Scheiben
    } wieder weg.

# The light way
busy-farmer-rule-just-play = { $value ->
        [on] Sagt zum Beispiel: Rot, passt. Oder: Rot, nein. Am Ende sagt ihr: zu Hause.
       *[off] Gut, wir zählen die Felder.
    }
busy-farmer-step-plain = Der Bauer geht einen Schritt.
    .alt1 = Juhu! Ein Feld weiter.
    .brief = Schritt.
    .teach = Stell ihn im Uhrzeigersinn auf das nächste Feld.
busy-farmer-disc-plain = Ein Schritt, und leg die Scheibe hin.
    .teach = Geschafft! Die passende Scheibe kommt auf das große Feld hinter dem Bauern.
busy-farmer-star-plain = Ein Stern geht auf.
    .alt1 = Schade. Ein Stern kommt dazu.
    .brief = Stern.
    .teach = Der Bauer ruht sich aus, und ein Stern kommt an den Himmel in der Mitte.
    .why = { busy-farmer-star.why }
busy-farmer-last-star-plain = Der letzte Stern geht auf!
    .teach = Noch einmal daneben, dann kommt der Mond.
    .why = { busy-farmer-star.why }
busy-farmer-moon-plain = Der Mond geht auf, und der Bauer ist noch nicht zu Hause.
busy-farmer-sky-unsure = Ich habe { $n ->
        [0] keinen Stern
        [one] einen Stern
       *[other] { $n } Sterne
    } gezählt, aber es können mehr sein. Sagt mir, wenn der Mond da ist.
busy-farmer-really-night = Steht der Mond wirklich schon am Himmel?
busy-farmer-lesson-discs = { "" }
    .teach = Verlässt der Bauer ein großes Feld, legt ihr die passende Scheibe darauf.
