titles: A szorgos gazda|szorgos gazda|[a] szorgalmas gazda|Der fleißige Bauer
include: [track]
lists:
  large: {1: az első, 2: a második, 3: a harmadik}
moves:
  busy-farmer-large: ["{large:which} nagy mező {count:n} lépésre van"]
  busy-farmer-sky n=0: ["nincs csillag az égen"]
  busy-farmer-sky: ["{count:n} csillag van az égen"]
  stars-left: ["hány csillag (van még|maradt|van az égen)"]
  how-moon: ["mikor (jön|kel) fel a hold", "mire jók a csillagok"]
