# Names that a player can pick by voice. A name that was once typed is remembered beside them.
names: >
  Anna Bence Dominik Hanna Olivér Luca Levente Zoé Máté Léna Marcell Emma Noel Boglárka Dániel
  Lili Zalán Mira Ádám Laura Milán Nóra Dávid Zsófia Botond Sára Benedek Lilla Zsombor Izabella
  Áron Gréta Balázs Jázmin Kristóf Fanni Péter Eszter Gergő Réka Bálint Dóra Márk Flóra Tamás
  Panna László Viktória Zoltán Csenge András Petra Gábor Kata Attila Julcsi Marci Zsófi Dani
  Bogi Peti Mia Miklós Emese Ákos Dorka Barnabás Kinga Vince Maja Anya Apa Mama Papa Nagyi
