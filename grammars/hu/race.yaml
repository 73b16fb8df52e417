titles: Versenyfutás|verseny a tanya körül|Wettrennen um den Bauernhof
include: [track]
moves:
  race-stop: ["megállok", "stop", "állj", "elég", "elég volt", "nem dobok többet"]
  roll-on: ["dobok még", "dobok", "tovább", "még egyet"]
  race-stands n=0: ["{player} a háznál áll"]
  race-stands: ["{player} {count:n} lépésnél tart"]
  race-where: ["hol (áll|van) az állatom", "hol áll {player} állata"]
  how-stop: ["mikor állhatok meg", "mi lesz ha megállok"]
