# A name that is taken from its sounds.
name-said-back = Is your name { $phrase }?
    .help = Say yes if it sounds right, or else no.
name-again = Sorry! Once more, slowly: what is your name?
    .help = Say: my name is, and then your name.
name-an-animal = I can't say your name yet. Which animal would you like to be?
    .help = You can be a cow, a horse, a cat or another farm animal.
