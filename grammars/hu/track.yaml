# The Farm board, for the busy farmer and the race.
moves:
  "yes": ["igen", "van", "igen van"]
  "no": ["nem", "nincs", "nincsen"]
  track-length: ["az út {count:n} (lépés|mező)"]
  track-flower n=0: ["a háznál van {colour} virág"]
  track-flower:
    - "mégis van [virág]"
    - "van virág"
    - "[mégis] van {colour} virág"
    - "a háztól {count:n} lépésre van {colour} virág"
  track-no-flower n=0: ["a háznál nincs {colour} virág"]
  track-no-flower:
    - "(mégsincs|nincs) virág"
    - "(mégsincs|nincs) {colour} virág"
    - "a háztól {count:n} lépésre nincs {colour} virág"
  track-farmer-stands n=0: ["a gazda a háznál (áll|van)"]
  track-farmer-stands: ["a gazda {count:n} lépésnél tart"]
  track-needs: ["mi kell még", "milyen szín kell", "mit kell dobni"]
  track-to-go: ["mennyi van még hátra", "milyen messze van a ház"]
  track-where: ["hol (áll|van) a gazda"]
  how-large: ["mire jók a nagy mezők", "a nagy mezők is számítanak"]
