# The playing cards, for the games that use them.
lists:
  picture:
    bucket: Eimer
    wheelbarrow: Schubkarre|Karre
    pitchfork: Mistgabel|Heugabel|Gabel
    scarecrow: Vogelscheuche
    boots: Gummistiefel|Stiefel
    tractor: Traktor|Trecker|Bulldog
    milk-can: Milchkanne|Kanne
    other-picture: anderes Bild
    watering-can: Gießkanne
    shovel: Schaufel
    rake: Rechen
    broom: Besen
    hay-bale: Heuballen|Strohballen
    ladder: Leiter
    fence: Zaun
    basket: Korb
    straw-hat: Strohhut|Hut
    sack: Sack
    trailer: Anhänger
    farmhouse: Bauernhaus
    scythe: Sense
    horseshoe: Hufeisen
    lantern: Laterne
    sunflower: Sonnenblume
  # The seven pictures that every box has. Only they get the rarer wordings.
  sieben:
    bucket: Eimer
    wheelbarrow: Schubkarre
    pitchfork: Mistgabel
    scarecrow: Vogelscheuche
    boots: Gummistiefel|Stiefel
    tractor: Traktor
    milk-can: Milchkanne
  bilder:
    bucket: Eimer
    wheelbarrow: Schubkarren
    pitchfork: Mistgabeln|Heugabeln
    scarecrow: Vogelscheuchen
    boots: Gummistiefel|Stiefel
    tractor: Traktoren|Trecker
    milk-can: Milchkannen
  bild-m:
    bucket: Eimer
    tractor: Traktor|Trecker|Bulldog
    rake: Rechen
    broom: Besen
    hay-bale: Heuballen|Strohballen
    fence: Zaun
    basket: Korb
    straw-hat: Strohhut|Hut
    sack: Sack
    trailer: Anhänger
  bild-f:
    wheelbarrow: Schubkarre|Karre
    pitchfork: Mistgabel|Heugabel|Gabel
    scarecrow: Vogelscheuche
    boots: Gummistiefel|Stiefel
    milk-can: Milchkanne|Kanne
    watering-can: Gießkanne
    shovel: Schaufel
    ladder: Leiter
    scythe: Sense
    lantern: Laterne
    sunflower: Sonnenblume
  bild-n:
    other-picture: anderes Bild
    farmhouse: Bauernhaus
    horseshoe: Hufeisen
  das-bild:
    bucket: der Eimer
    wheelbarrow: die Schubkarre
    pitchfork: die Mistgabel
    scarecrow: die Vogelscheuche
    boots: die Gummistiefel
    tractor: der Traktor
    milk-can: die Milchkanne
    other-picture: das andere Bild
    watering-can: die Gießkanne
    shovel: die Schaufel
    rake: der Rechen
    broom: der Besen
    hay-bale: der Heuballen
    ladder: die Leiter
    fence: der Zaun
    basket: der Korb
    straw-hat: der Strohhut
    sack: der Sack
    trailer: der Anhänger
    farmhouse: das Bauernhaus
    scythe: die Sense
    horseshoe: das Hufeisen
    lantern: die Laterne
    sunflower: die Sonnenblume
  ein-bild-akk:
    bucket: einen Eimer
    wheelbarrow: eine Schubkarre
    pitchfork: eine Mistgabel
    scarecrow: eine Vogelscheuche
    boots: Gummistiefel|einen Gummistiefel
    tractor: einen Traktor
    milk-can: eine Milchkanne
    other-picture: das andere Bild
    watering-can: eine Gießkanne
    shovel: eine Schaufel
    rake: einen Rechen
    broom: einen Besen
    hay-bale: einen Heuballen
    ladder: eine Leiter
    fence: einen Zaun
    basket: einen Korb
    straw-hat: einen Strohhut
    sack: einen Sack
    trailer: einen Anhänger
    farmhouse: ein Bauernhaus
    scythe: eine Sense
    horseshoe: ein Hufeisen
    lantern: eine Laterne
    sunflower: eine Sonnenblume
  wenige: {2: zwei|2, 3: drei|3, 4: vier|4, 5: fünf|5, 6: sechs|6}
moves:
  has-cards n=0: ["{player} hat keine Karten [mehr]"]
  has-cards n=1: ["{player} hat [noch] eine Karte", "{player} hat 1 Karte"]
  has-cards: ["{player} hat {count:n} Karten", "{player} hat noch {wenige:n} Karten"]
  how-many-cards: ["wie viele Karten hat {player}"]
  eighth-picture: ["das achte Bild ist {das-bild:picture}", "das achte Bild ist {picture}"]
  which-pictures: ["welche Bilder gibt es", "was ist das achte Bild"]
