# The playing cards, for the games that use them.
lists:
  picture:
    bucket: bucket|pail
    wheelbarrow: wheelbarrow|barrow
    pitchfork: pitchfork|fork|hay fork
    scarecrow: scarecrow
    boots: boots|rubber boots|wellies|boot|welly|wellington boots|rain boots
    tractor: tractor
    milk-can: milk can|milk churn|churn|milk jug
    other-picture: other picture
    watering-can: watering can
    shovel: shovel|spade
    rake: rake
    broom: broom
    hay-bale: hay bale
    ladder: ladder
    fence: fence
    basket: basket
    straw-hat: straw hat|hat
    sack: sack
    trailer: trailer
    farmhouse: farmhouse|barn
    scythe: scythe
    horseshoe: horseshoe
    lantern: lantern
    sunflower: sunflower
  # The seven pictures that every box has. Only they get the rarer wordings.
  named:
    bucket: bucket
    wheelbarrow: wheelbarrow
    pitchfork: pitchfork
    scarecrow: scarecrow
    boots: boots
    tractor: tractor
    milk-can: milk can
  pictures:
    bucket: buckets
    wheelbarrow: wheelbarrows
    pitchfork: pitchforks|forks
    scarecrow: scarecrows
    boots: boots|wellies
    tractor: tractors
    milk-can: milk cans|milk churns
  a-picture:
    bucket: a bucket
    wheelbarrow: a wheelbarrow
    pitchfork: a pitchfork
    scarecrow: a scarecrow
    boots: boots|any boots
    tractor: a tractor
    milk-can: a milk can
    other-picture: the other picture
    watering-can: a watering can
    shovel: a shovel
    rake: a rake
    broom: a broom
    hay-bale: a hay bale
    ladder: a ladder
    fence: a fence
    basket: a basket
    straw-hat: a straw hat
    sack: a sack
    trailer: a trailer
    farmhouse: a farmhouse
    scythe: a scythe
    horseshoe: a horseshoe
    lantern: a lantern
    sunflower: a sunflower
  few: {2: two|2, 3: three|3, 4: four|4, 5: five|5, 6: six|6}
moves:
  has-cards n=0: ["{player} has no cards [left]"]
  has-cards n=1: ["{player} has one card [left]", "{player} has 1 card"]
  has-cards: ["{player} has {count:n} cards", "{player} has {few:n} cards left"]
  how-many-cards: ["how many cards does {player} have"]
  eighth-picture: ["the eighth picture is [the|a] {picture}"]
  which-pictures: ["which pictures are there", "what is the eighth picture"]
