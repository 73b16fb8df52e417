# The market, for shopping and market day.
lists:
  # Few words each, because three in a row multiply.
  item: {apple: alma, plum: szilva, egg: tojás, cheese: sajt, lettuce: saláta, carrot: répa|sárgarépa}
  az-etel:
    apple: az alma
    plum: a szilva
    egg: a tojás
    cheese: a sajt
    lettuce: a saláta
    carrot: a répa
  # "Sárga, répa" sounds like the carrot's own name.
  kosar: {apple: alma, plum: szilva, egg: tojás, cheese: sajt, lettuce: saláta, carrot: sárgarépa}
  nem-sarga:
    red: piros
    blue: kék
    green: zöld
    white: fehér
    orange: narancssárga|narancs
    purple: lila
    pink: rózsaszín
    brown: barna
    black: fekete
  targy: {apple: almát, plum: szilvát, egg: tojást, cheese: sajtot, lettuce: salátát, carrot: répát}
moves:
  market-foods:
    - "{item:a} [és] {item:b}"
    - "{item:a}, {item:b} [és] {item:c}"
    - "{item:a} meg {item:b} meg {item:c}"
    - "{item:a}, {item:b} meg {item:c}"
    - "a listámon {item:a}, {item:b} és {item:c}"
    - "{item:a}, {item:b} és {item:c} kell"
    - "{targy:a}, {targy:b} és {targy:c} [kell vennem]"
  market-no-food:
    - "semmi"
    - "egyik sem"
    - "semelyik"
    - "nincs ilyen"
    - "(nincs|nincsen) [ilyen színű]"
    - "(egyik se|semmit|semmi sem|semmi se)"
    - "egyik (se|sem)"
  market-colour:
    - "{az-etel:food} {colour}"
    - "semmi sem {colour}"
    - "(semmi se|semmi nem) {colour}"
    - "nincs {colour} étel"
  market-other-lists: ["rosszak a listák", "nem jók a listák", "(rossz|nem jó) a lista"]
  market-what-colour: ["milyen színű {az-etel:food}"]
  "yes": ["igen", "[ez] kell", "(megvettem|megvan|passzol|jó)"]
  "no": ["nem", "[ez] nem kell", "már megvan", "nincs a listámon", "elfogyott", "nem (passzol|jó)", "már van [ilyenem]"]
  market-bought:
    - "{colour}, {kosar:food}"
    - "{colour}, egy {item:food}"
    - "{colour}, [egy] {targy:food} [veszek|vettem]"
    - "{colour}, (elveszem|megveszem) (a|az) {targy:food}"
  market-bought food=carrot: ["{nem-sarga:colour}, répa"]
  market-full:
    - "tele"
    - "(tele van|megtelt|betelt|kész) [a listám|a lista]"
    - "(a listám|a lista) (tele van|megtelt|kész)"
    - "(megvan minden|minden megvan|megvan mind|mind megvan|kész vagyok)"
    - "{player} (listája megtelt|listája tele van|kész)"
  food:
    - "{food}"
    - "[egy] {targy:food} [veszek|vettem|kaptam]"
    - "(veszek|vettem|kaptam) egy {targy:food}"
    - "{az-etel:food}"
    - "(elveszem|megveszem) (a|az) {targy:food}"
