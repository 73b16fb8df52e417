# The playing cards, for the games that use them.
lists:
  picture:
    bucket: vödör
    wheelbarrow: talicska
    pitchfork: vasvilla|villa
    scarecrow: madárijesztő
    boots: gumicsizma|csizma
    tractor: traktor
    milk-can: tejeskanna|kanna
    other-picture: másik kép
    watering-can: locsolókanna|öntözőkanna
    shovel: lapát|ásó
    rake: gereblye
    broom: seprű
    hay-bale: szénabála
    ladder: létra
    fence: kerítés
    basket: kosár
    straw-hat: szalmakalap|kalap
    sack: zsák
    trailer: pótkocsi
    farmhouse: tanyaház|pajta
    scythe: kasza
    horseshoe: patkó
    lantern: lámpás
    sunflower: napraforgó
  # The seven pictures that every box has. Only they get the rarer wordings.
  het:
    bucket: vödör
    wheelbarrow: talicska
    pitchfork: vasvilla
    scarecrow: madárijesztő
    boots: gumicsizma
    tractor: traktor
    milk-can: tejeskanna
  het-targy:
    bucket: vödröt
    wheelbarrow: talicskát
    pitchfork: vasvillát|villát
    scarecrow: madárijesztőt
    boots: gumicsizmát|csizmát
    tractor: traktort
    milk-can: tejeskannát|kannát
  kepem:
    bucket: vödröm
    wheelbarrow: talicskám
    pitchfork: vasvillám|villám
    scarecrow: madárijesztőm
    boots: gumicsizmám|csizmám
    tractor: traktorom
    milk-can: tejeskannám|kannám
  keped:
    bucket: vödröd
    wheelbarrow: talicskád
    pitchfork: vasvillád|villád
    scarecrow: madárijesztőd
    boots: gumicsizmád|csizmád
    tractor: traktorod
    milk-can: tejeskannád|kannád
    other-picture: másik képed
    watering-can: locsolókannád
    shovel: lapátod
    rake: gereblyéd
    broom: seprűd
    hay-bale: szénabálád
    ladder: létrád
    fence: kerítésed
    basket: kosarad
    straw-hat: szalmakalapod
    sack: zsákod
    trailer: pótkocsid
    farmhouse: tanyaházad
    scythe: kaszád
    horseshoe: patkód
    lantern: lámpásod
    sunflower: napraforgód
  keves: {1: egy|1, 2: két|2, 3: három|3, 4: négy|4, 5: öt|5, 6: hat|6, 7: hét|7, 8: nyolc|8}
moves:
  has-cards n=0: ["{player} kezében nincs lap", "{player-nak} nincs (lapja|kártyája)"]
  has-cards:
    - "{player} kezében {count:n} lap van"
    - "{player-nak} {keves:n} (lapja|kártyája) van"
  how-many-cards: ["hány lap van {player} kezében", "hány (lapja|kártyája) van {player-nak}"]
  eighth-picture: ["a nyolcadik kép [a] {picture}"]
  which-pictures: ["milyen képek vannak", "mi a nyolcadik kép"]
