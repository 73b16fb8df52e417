# Names that a player can pick by voice. A name that was once typed is remembered beside them.
names: >
  Anna Bence Dominik Hanna Olivér Luca Levente Zoé Máté Léna Marcell Emma Noel Boglárka Dániel
  Lili Zalán Mira Ádám Laura Milán Nóra Dávid Zsófia Botond Sára Benedek Lilla Zsombor Izabella
  Áron Gréta Balázs Jázmin Kristóf Fanni Péter Eszter Gergő Réka Bálint Dóra Márk Flóra Tamás
  Panna László Viktória Zoltán Csenge András Petra Gábor Kata Attila Julcsi Marci Zsófi Dani
  Bogi Peti Mia Miklós Emese Ákos Dorka Barnabás Kinga Vince Maja Anya Apa Mama Papa Nagyi
# How a name takes a suffix: {player-nak}. Each rule is a regular expression and its replacement.
stem: [["a$", "á"], ["e$", "é"], ["o$", "ó"], ["ö$", "ő"]]
# A name that matches takes the first form that fits it, and any other the last.
back: "[aáoóuú][^aáoóuúöőüű]*$"
cases:
  nak: [["$", "nak"], ["$", "nek"]]
  nal: [["$", "nál"], ["$", "nél"]]
  tol: [["$", "tól"], ["$", "től"]]
  t: [["(?<=[áéiíóőuúüűyjlnrsz])$", "t"], ["(?<=[^áéiíóőuúüűyjlnrsz])$", "ot"], ["(?<=[^áéiíóőuúüűyjlnrsz])$", "öt"], ["(?<=[^áéiíóőuúüűyjlnrsz])$", "et"]]
  val: [["(?<=[áéiíóőuúüűy])$", "val"], ["([^áéiíóőuúüűy])$", '\1\1al'], ["([^áéiíóőuúüűy])$", '\1\1el'], ["(?<=[áéiíóőuúüűy])$", "vel"]]
