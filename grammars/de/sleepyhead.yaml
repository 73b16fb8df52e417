titles: Schlafmütze
moves:
  sleepyhead:
    - "{player} ist die Schlafmütze"
    - "{player}"
    - "{player} (ist Schlafmütze|war die Schlafmütze|bekommt einen Stern|bekommt den Mond)"
    - "die Schlafmütze ist {player}"
    - "{player} (war|ist) (der Letzte|die Letzte|Letzter|Letzte|zu langsam|am langsamsten|eingeschlafen|unsere Schlafmütze|diesmal die Schlafmütze|eine Schlafmütze)"
    - "{player} (hat (geschlafen|gepennt|verloren|es nicht gemerkt|es zuletzt gemerkt|nichts gemerkt|es verschlafen)|kriegt (einen|den) Stern|bekommt den Stern|war's)"
    - "(ist|war) {player} (die Schlafmütze|der Letzte|die Letzte)"
    - "(Schlafmütze|ein Stern für|Schlafmütze ist|die Schlafmütze war|Letzter war) {player}"
    - "{player}, du [bist die] Schlafmütze"
    - "{player} hat verschlafen"
    - "{player} (war zu spät|hat es als (Letzter|Letzte) gemerkt)"
  false-alarm:
    - "Fehlalarm"
    - "falscher Alarm"
    - "niemand hat drei gleiche"
    - "(niemand|keiner) (hat|hatte) drei [gleiche]"
  turn: ["{player} ist dran", "{player} (hat den Bauern|leitet die Runde)"]
  has-stars n=0: ["{player} hat (keinen Stern|keine Sterne)"]
  has-stars n=1: ["{player} hat (einen|1) Stern"]
  has-stars: ["{player} hat {count:n} Sterne"]
  stars-left: ["wie viele Sterne (sind noch da|gibt es noch)"]
  who-leads: ["wer leitet die Runde", "wer hat den Bauern"]
  how-many-cards: ["wie viele Karten bekommen wir"]
  still-needed: ["was brauche ich noch", "wann fasse ich mir an die Nase"]
  how-tie: ["wir wissen nicht, wer es war", "wer entscheidet"]
  how-moon: ["was macht der Mond", "wer bekommt den Mond"]
