titles: Versenyfutás|verseny a tanya körül|Wettrennen um den Bauernhof|[a] (versenyfutást|verseny|versenyt|versenyzős|versenyzőset|futóverseny|futóversenyt|versenyes|versenyeset)
include: [track, light, referee]
moves:
  race-stop:
    - "megállok"
    - "stop"
    - "állj"
    - "elég"
    - "elég volt"
    - "nem dobok többet"
    - "(megállni|megálltam|megállunk)"
    - "itt megállok"
    - "[itt] maradok"
    - "(ennyi|nekem) elég"
    - "elég lesz"
    - "ennyi"
    - "nem dobok (tovább|már|többször)"
    - "többet nem dobok"
    - "abbahagyom"
    - "(stopp|kész)"
    - "állj, állj [állj]"
    - "stop, stop"
    - "inkább (megállok|maradok)"
    - "nem (akarok|szeretnék) (többet|tovább|újra|megint) dobni"
    - "(elég|ennyi) (nekem|ennyi|volt)"
    - "nem kockáztatok"
    - "(befejezem|befejeztem)"
    - "álljunk meg"
    - "(megállnék|megállni|megállunk|megáll|itt állok meg)"
  roll-on:
    - "dobok még"
    - "dobok"
    - "tovább"
    - "még egyet"
    - "még (dobok|egyszer)"
    - "dobok (még egyet|újra|tovább)"
    - "újra [dobok]"
    - "(folytatom|megyek tovább)"
    - "(dobnék még|még dobok|kockáztatok|megpróbálom még egyszer)"
    - "még egyet dobni"
  race-stands n=0: ["{player} a háznál áll"]
  race-stands: ["{player} {count:n} lépésnél tart"]
  race-where:
    - "hol (áll|van) az állatom"
    - "hol áll {player} állata"
    - "hol (tartok|állok)"
    - "hol tart {player}"
  how-stop: ["mikor állhatok meg", "mi lesz ha megállok", "megállhatok [már]"]
