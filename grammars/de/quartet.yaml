titles: Bauernhof-Quartett|Quartett
include: [cards, light]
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
    - "hast du [vielleicht|noch|zufällig] (einen|eine|ein|den|die|ne|nen) {picture}"
    - "hast du [vielleicht|noch] {bilder:picture}"
    - "(ich (brauche|brauch|suche)|gib mir|gibst du mir|krieg ich|bekomme ich|kann ich) [bitte] (einen|eine|den|die|deinen|deine) {picture}"
    - "(ich (brauche|brauch|suche)|gib mir) {bilder:picture}"
    - "[ich] (frage|frag|fragt) {player} nach (dem|der|einem|einer|den) {picture}"
    - "[ich] (frage|frag|fragt) {player} nach {bilder:picture}"
    - "[ich (brauche|will|möchte)] von {player} (einen|eine|den|die) {sieben:picture}"
    - "{sieben:picture} von {player}"
    - "hat {player} {ein-bild-akk:picture}"
  lay:
    - "Quartett {picture}"
    - "[ich habe ein] {picture}-Quartett"
    - "[ich habe ein] {fuge:picture}-Quartett"
    - "{player}, Quartett {picture}"
    - "{player} [hat ein] {sieben:picture}-Quartett"
    - "{player} [hat ein] {fuge:picture}-Quartett"
    - "[alle] vier {bilder:picture}"
    - "alle {bilder:picture}"
    - "Quartett [mit|mit den|aus|von] {bilder:picture}"
    - "{picture}-Quartett"
    - "{fuge:picture}-Quartett"
    - "{bilder:picture} (komplett|voll|zusammen)"
  "yes":
    - "ja"
    - "ja, (habe|hab) ich"
    - "bitte schön"
    - "hier, bitte"
    - "(hier|bitte|hier hast du [eine|einen|sie|ihn]|bitte sehr)"
    - "(ich (hab|habe) (eine|einen|eins)|(den|die) (hab|habe) ich)"
    - "(er|sie) hat (einen|eine|eins)"
  "no":
    - "nein"
    - "[nein,] (habe|hab) ich nicht"
    - "leider (nicht|nein)"
    - "(ich (hab|habe) (keine|keinen|keins)|(hab|habe) (keine|keinen|keins)|(den|die|das) (hab|habe) ich nicht|(hab|habe) ich leider nicht|Pech gehabt)"
    - "[ich] (hab|habe) (keinen|keine) (Eimer|Schubkarre|Mistgabel|Vogelscheuche|Gummistiefel|Stiefel|Traktor|Milchkanne)"
  has-quartets n=0: ["{player} hat kein Quartett"]
  has-quartets n=1: ["{player} hat ein Quartett"]
  has-quartets: ["{player} hat {count:n} Quartette"]
  in-play picture=boots: ["die Gummistiefel sind noch im Spiel"]
  in-play: ["{das-bild:picture} ist noch im Spiel"]
  still-needed: ["was brauche ich noch", "welche Bilder fehlen noch", "wonach kann ich fragen"]
  who-has: ["wer hat was", "wen soll ich fragen"]
  how-quartet: ["was ist ein Quartett"]
  how-ask: ["wie frage ich", "darf ich nach jedem Bild fragen"]
