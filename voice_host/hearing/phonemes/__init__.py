"""Our own recognizer: a network that hears phonemes, and a search for the phrases among them."""
