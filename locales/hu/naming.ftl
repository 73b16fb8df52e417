# A name that is taken from its sounds.
name-said-back = Úgy hívnak, hogy { $phrase }?
    .help = Ha jól mondtam, mondd: igen. Ha nem, mondd: nem.
name-again = Bocsánat! Még egyszer, lassan: hogy hívnak?
    .help = Mondd: a nevem, és utána a nevedet.
name-an-animal = A nevedet még nem tudom kimondani. Milyen állat szeretnél lenni?
    .help = Lehetsz tehén, ló, macska vagy más háziállat.
