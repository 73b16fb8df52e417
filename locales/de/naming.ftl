# A name that is taken from its sounds.
name-said-back = Heißt du { $phrase }?
    .help = Sag ja, wenn es richtig klingt, und sonst nein.
name-again = Entschuldige! Noch einmal, ganz langsam: Wie heißt du?
    .help = Sag: Ich heiße, und dann deinen Namen.
name-an-animal = Deinen Namen kann ich noch nicht sagen. Welches Tier möchtest du sein?
    .help = Du kannst eine Kuh sein, ein Pferd, eine Katze oder ein anderes Tier vom Bauernhof.
