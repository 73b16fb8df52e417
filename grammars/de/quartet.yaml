titles: Bauernhof-Quartett|Quartett
include: [cards]
lists:
  fuge: {wheelbarrow: Schubkarren, scarecrow: Vogelscheuchen, milk-can: Milchkannen, watering-can: Gießkannen, scythe: Sensen, lantern: Laternen, sunflower: Sonnenblumen}
moves:
  ask:
    - "{player}, {picture}"
    - "{player}, hast du {ein-bild-akk:picture}"
    - "hast du {ein-bild-akk:picture}, {player}"
    - "hast du {ein-bild-akk:picture}"
    - "{sieben:picture}, {player}"
    - "{picture}"
  lay:
    - "Quartett {picture}"
    - "[ich habe ein] {picture}-Quartett"
    - "[ich habe ein] {fuge:picture}-Quartett"
    - "{player}, Quartett {picture}"
    - "{player} [hat ein] {sieben:picture}-Quartett"
    - "{player} [hat ein] {fuge:picture}-Quartett"
  "yes": ["ja", "ja, (habe|hab) ich", "bitte schön", "hier, bitte"]
  "no": ["nein", "[nein,] (habe|hab) ich nicht", "leider (nicht|nein)"]
  has-quartets n=0: ["{player} hat kein Quartett"]
  has-quartets n=1: ["{player} hat ein Quartett"]
  has-quartets: ["{player} hat {count:n} Quartette"]
  in-play picture=boots: ["die Gummistiefel sind noch im Spiel"]
  in-play: ["{das-bild:picture} ist noch im Spiel"]
  still-needed: ["was brauche ich noch", "welche Bilder fehlen noch", "wonach kann ich fragen"]
  who-has: ["wer hat was", "wen soll ich fragen"]
  how-quartet: ["was ist ein Quartett"]
  how-ask: ["wie frage ich", "darf ich nach jedem Bild fragen"]
