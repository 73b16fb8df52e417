titles: A szorgos gazda|szorgos gazda|[a] szorgalmas gazda|Der fleißige Bauer|[a] (szorgos|szorgalmas) gazdát|[a] (gazdás|gazdásat|csillagos|csillagosat|virágos|virágosat)|[a] gazdás (játék|játékot)
include: [track, light]
lists:
  large: {1: az első, 2: a második, 3: a harmadik}
moves:
  busy-farmer-large: ["{large:which} nagy mező {count:n} lépésre van"]
  busy-farmer-sky n=0: ["nincs csillag az égen"]
  busy-farmer-sky: ["{count:n} csillag van az égen"]
  stars-left: ["hány csillag (van még|maradt|van az égen)", "hány csillagunk (van még|maradt)"]
  how-moon:
    - "mikor (jön|kel) fel a hold"
    - "mire jók a csillagok"
    - "mire jó a hold"
    - "mikor jön a hold"
  busy-farmer-night:
    - "felkelt a hold"
    - "(feljött|fent van|itt) a hold"
    - "hold"
    - "(éjszaka|este) van"
