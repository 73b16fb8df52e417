titles: Der fleißige Bauer|fleißiger Bauer|den fleißigen Bauern|fleißigen Bauer|[das] (Bauernspiel|Blumenspiel|Sternespiel)|das [Spiel] mit (dem Bauern|den Sternen|dem Mond|den Blumen)
include: [track, light]
lists:
  large: {1: erste, 2: zweite, 3: dritte}
moves:
  busy-farmer-large: ["das {large:which} große Feld ist Feld {number:n}"]
  busy-farmer-sky n=0: ["am Himmel ist kein Stern"]
  busy-farmer-sky n=1: ["am Himmel ist ein Stern", "es ist ein Stern am Himmel"]
  busy-farmer-sky: ["am Himmel sind {count:n} Sterne", "es sind {count:n} Sterne am Himmel"]
  stars-left:
    - "wie viele Sterne (sind noch da|haben wir noch|sind am Himmel)"
    - "wie viele Sterne (noch|sind übrig|sind noch übrig|gibt es noch)"
  how-moon:
    - "wann kommt der Mond"
    - "was (macht der Mond|machen die Sterne)"
    - "wofür (ist der Mond|sind die Sterne)"
  busy-farmer-night:
    - "der Mond ist da"
    - "der Mond (geht auf|ist aufgegangen|kommt)"
    - "Mond"
    - "es ist Nacht"
