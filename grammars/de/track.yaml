# The Farm board, for the busy farmer and the race.
lists:
  blume:
    red: rote
    blue: blaue
    green: grüne
    yellow: gelbe
    white: weiße
    orange: orange|orangene
    purple: lila
    pink: rosa
    brown: braune
    black: schwarze
moves:
  "yes": ["ja", "ja da ist eine"]
  "no": ["nein", "da ist keine", "leider nicht"]
  track-length: ["der Weg hat {count:n} (Schritte|Felder)"]
  track-flower n=0: ["am Bauernhaus ist eine {blume:colour} Blume"]
  track-flower:
    - "da ist doch eine [Blume]"
    - "da ist eine Blume"
    - "wir haben eine Blume übersehen"
    - "da ist [doch] eine {blume:colour} Blume"
    - "auf Feld {number:n} ist eine {blume:colour} Blume"
  track-no-flower n=0: ["am Bauernhaus ist keine {blume:colour} Blume"]
  track-no-flower:
    - "da ist [doch] keine Blume"
    - "da ist [doch] keine {blume:colour} Blume"
    - "auf Feld {number:n} ist keine {blume:colour} Blume"
  track-farmer-stands n=0: ["der Bauer steht (auf dem|am) Bauernhaus"]
  track-farmer-stands: ["der Bauer (steht|ist) auf Feld {number:n}"]
  track-needs: ["(was|welche Farbe) (brauche ich|brauchen wir) [noch]"]
  track-to-go: ["wie weit ist es noch", "wie viele Schritte noch"]
  track-where: ["wo (steht|ist) der Bauer"]
  how-large: ["was ist mit den großen Feldern", "zählen die großen Felder"]
