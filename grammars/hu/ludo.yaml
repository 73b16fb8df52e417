titles: Ki nevet a végén|Ki nevet a végén, gazda|Ludo|Lass dich nicht ärgern Bauer|Ki nevet a végént|[a] (kinevetős|kinevetőset|istállós|istállósat|ludót)|Ne nevess korán
include: [light, referee]
moves:
  ludo-which which=out:
    - "kijövök"
    - "kilépek"
    - "kihozok egyet"
    - "egy újat"
    - "új állat"
    - "(kijöttem|kijött|kilépek|kiléptem|kiállok|kimegyek)"
    - "(kihozok|kiteszek|kiveszek|kirakok|kihoztam) [egyet|egy újat|még egyet|egy állatot|egy új állatot]"
    - "[egy] (újat|új állatot) [hozok ki|teszek ki|kihozni]"
    - "[egy] új [állat]"
    - "újjal"
    - "[ki] az istállóból"
    - "(ki|kint|kint van|kint vagyok)"
    - "(hozok|teszek|veszek|rakok) ki (egyet|egy újat|még egyet)"
    - "(egyet|még egyet|egy újat) (kihozok|kiteszek)"
    - "(kihozni|kijönni) [egyet|egy újat]"
    - "az újjal"
    - "kihozom"
    - "[egy] új (bábu|bábut|bábuval)"
    - "(kijövök|kilépek|kijön|kilép) (eggyel|még eggyel|a másikkal|egy másikkal|egy újjal|a következővel)"
    - "(kihoz|kitesz|kivesz) (egyet|egy újat|egy állatot)"
    - "(kijönnék|hozzunk ki egyet)"
    - "(jöjjön|jön) ki (a következő|egy új|egy másik) [állat]"
    - "beállok [egy] újjal"
    - "[egy] újat teszek a startra"
  ludo-which which=front:
    - "első"
    - "az első"
    - "[az] elsővel"
    - "[az] (elsővel|elülsővel) [lépek|megyek]"
    - "[az] (elsőt|elülső|első állat|első állattal)"
    - "(elöl|elől)"
    - "(amelyik|ami) elöl van"
    - "tovább az úton"
    - "(továbbmegyek|továbblépek|lépek)"
    - "azzal, (amelyik|ami) [már] (kint|elöl) van"
    - "(amelyik|ami) [már] kint van"
    - "[a] (kintivel|legelsővel|legelső)"
    - "[az] (elöl|kint) lévővel"
    - "előre"
    - "tovább"
    - "[az] első (bábu|bábuval)"
    - "(amelyik|ami) a (legmesszebb|legelöl) van"
  ludo-which which=middle:
    - "középső"
    - "a középső"
    - "[a] középsővel"
    - "[a] középsővel (lépek|megyek)"
    - "[a] (középsőt|középső állat|középső állattal)"
    - "középen"
    - "azzal, (amelyik|ami) középen van"
    - "[a] középső (bábu|bábuval)"
  ludo-which which=back:
    - "hátsó"
    - "a hátsó"
    - "[a] hátsóval"
    - "[az] utolsó"
    - "[a] hátsóval (lépek|megyek)"
    - "[az] utolsóval [lépek|megyek]"
    - "[a] (hátsót|hátulsó|hátulsóval|hátsó állat|hátsó állattal)"
    - "hátul"
    - "(amelyik|ami) hátul van"
    - "azzal, (amelyik|ami) hátul van"
    - "[a] (leghátsóval|leghátsó|hátul lévővel)"
    - "[az] utolsót"
    - "[a] hátsó (bábu|bábuval)"
  ludo-length: ["az út {count:n} lépés", "(az út|egy kör) {count:n} lépésből áll"]
  ludo-spacing: ["két istálló között {count:n} lépés van"]
  ludo-other-order: ["más az istállók sorrendje", "más állataink vannak"]
  ludo-at-home n=0: ["{player-nak} egy állata sincs a célban", "{player} egy állata sincs a célban"]
  ludo-at-home:
    - "{player-nak} {count:n} állata van (a célban|otthon|az etetőnél)"
    - "{player} {count:n} állata van a célban"
    - "{player-nak} {number:n} (van otthon|van a célban|van bent|otthon van|ért haza)"
  ludo-in-barn n=0:
    - "{player-nak} egy állata sincs az istállóban"
    - "{player} egy állata sincs az istállóban"
  ludo-in-barn:
    - "{player-nak} {count:n} állata van az istállóban"
    - "{player} {count:n} állata van az istállóban"
    - "{player-nak} {number:n} van az istállóban"
  ludo-stands which=front: ["{player} [első] állata {count:n} lépésnél tart"]
  ludo-stands which=middle: ["{player} középső állata {count:n} lépésnél tart"]
  ludo-stands which=back: ["{player} hátsó állata {count:n} lépésnél tart"]
  ludo-where:
    - "hol vannak az állataim"
    - "hol vannak {player} állatai"
    - "hol (van az állatom|állok|tartok)"
    - "hol tart {player}"
  ludo-to-go:
    - "mi kell még"
    - "mennyi van még hátra"
    - "hány lépés (van még|kell még)"
    - "mennyi kell még"
  how-out:
    - "hogyan jöhetek ki"
    - "hogy jövök ki az istállóból"
    - "(mikor|mivel) jöhetek ki"
    - "hogyan jövök ki"
  how-home: ["hogyan érek célba", "pontosat kell dobni"]
  how-throw: ["lehet ütni", "ki lehet ütni a másikat"]
  rule-throwing-out value=on: ["játsszunk kiütéssel", "legyen kiütés", "kiütéssel [játszunk]"]
  rule-throwing-out value=off:
    - "játsszunk kiütés nélkül"
    - "ne legyen kiütés"
    - "kiütés nélkül [játszunk]"
  ludo-came-out:
    - "kijövök"
    - "(kijött|kijön) a (ló|tehén|malac|bárány)"
    - "a (ló|tehén|malac|bárány) (kijött|kijön)"
    - "(kijöttem|kijött|kilépek|kiléptem|kiállok|kimegyek)"
    - "(kihozok|kiteszek|kiveszek|kirakok|kihoztam) [egyet|egy újat|még egyet|egy állatot|egy új állatot]"
    - "[egy] (újat|új állatot) [hozok ki|teszek ki|kihozni]"
    - "[egy] új [állat]"
    - "újjal"
    - "[ki] az istállóból"
    - "(ki|kint|kint van|kint vagyok)"
    - "(hozok|teszek|veszek|rakok) ki (egyet|egy újat|még egyet)"
    - "(egyet|még egyet|egy újat) (kihozok|kiteszek)"
    - "(kihozni|kijönni) [egyet|egy újat]"
    - "az újjal"
  ludo-arrived:
    - "hazaért"
    - "(hazaértem|beért|beértem|megérkezett|megérkeztem|célba ért|célba értem)"
    - "(otthon|itthon|bent|célban|a célban|az etetőnél) [van|vagyok]"
    - "(haza|cél)"
    - "{player} [állata] (hazaért|beért|célba ért|otthon van)"
    - "(hazaért|beért) a (lovam|tehenem|malacom|bárányom)"
  ludo-eats: ["mit esznek az állataim", "mit (eszik|szeret|kér) {the-animal:animal}", "mit (esznek|szeretnek) a {herd:animal}"]
  ludo-not-home:
    - "még nem ért haza"
    - "még nem (értem haza|ért be|értem be|ért célba)"
    - "még nincs (otthon|bent|ott)"
    - "még nem"
  ludo-thrown:
    - "kiütöttem"
    - "(kiütés|kiütve)"
    - "vissza az istállóba"
    - "{player} [állata] (kiesett|ki van ütve|visszamegy az istállóba)"
