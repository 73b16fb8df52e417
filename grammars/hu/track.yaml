# The Farm board, for the busy farmer and the race.
moves:
  "yes":
    - "igen"
    - "van"
    - "igen van"
    - "(talált|passzol|illik|stimmel|jó)"
    - "(ez jó|jó lett)"
    - "van (ilyen|rajta|ott|egy)"
    - "(itt|ott) van"
    - "megvan"
    - "látok egyet"
    - "van (ilyen virág|rajta ilyen|olyan)"
    - "(találtam|látok) [egyet|ilyet]"
    - "(ott|itt) (egy|van egy)"
  "no":
    - "nem"
    - "nincs"
    - "nincsen"
    - "nem (talált|passzol|illik|stimmel|jó)"
    - "(nincs|nincsen) (ilyen|rajta|ott|egy sem)"
    - "(itt|ott) (nincs|nincsen)"
    - "nem (látok|találok) [ilyet]"
    - "mellé"
    - "(nincs|nincsen) (ilyen virág|rajta ilyen|olyan|itt|egy se)"
    - "nem (találtam|látom)"
  track-length: ["az út {count:n} (lépés|mező)"]
  track-flower n=0: ["a háznál van {colour} virág"]
  track-flower:
    - "mégis van [virág]"
    - "van virág"
    - "[mégis] van {colour} virág"
    - "a háztól {count:n} lépésre van {colour} virág"
    - "van (rajta|itt|ott) {colour} [virág]"
  track-no-flower n=0: ["a háznál nincs {colour} virág"]
  track-no-flower:
    - "(mégsincs|nincs) virág"
    - "(mégsincs|nincs) {colour} virág"
    - "a háztól {count:n} lépésre nincs {colour} virág"
    - "[nem,] {colour} [virág] (nincs rajta|nincs ott)"
    - "nincs (rajta|itt|ott) {colour} [virág]"
    - "nem, {colour} nincs"
  track-farmer-stands n=0: ["a gazda a háznál (áll|van)"]
  track-farmer-stands: ["a gazda {count:n} lépésnél tart"]
  track-needs:
    - "mi kell még"
    - "milyen szín kell"
    - "mit kell dobni"
    - "(mit|milyen színt) (dobjak|dobjunk)"
    - "melyik szín kell"
  track-to-go:
    - "mennyi van még hátra"
    - "milyen messze van a ház"
    - "hány lépés (van még|kell még)"
    - "messze van még [a ház]"
  track-where: ["hol (áll|van) a gazda", "hol (tartunk|tart a gazda)"]
  how-large: ["mire jók a nagy mezők", "a nagy mezők is számítanak"]
  track-other-flower: ["nem, {colour}", "[nem,] csak {colour} [van]", "(nincs|nem), {colour} van"]
  track-home:
    - "hazaért"
    - "(hazaértünk|hazaértem|beért|beértem|megérkezett|megérkeztünk|célba ért|célba értem)"
    - "(otthon|itthon|célban) [van|vagyunk|vagyok]"
    - "a gazda (hazaért|otthon van)"
    - "hazaért a gazda"
    - "(haza|cél)"
    - "{player} (hazaért|beért|célba ért|otthon van)"
  track-not-home:
    - "még nem ért haza"
    - "még nem (értünk|értem) haza"
    - "még nincs (otthon|ott)"
    - "még nem"
