# Answers to questions in a family's own words: `about-<game>-<topic>`, or else `about-<topic>`.
# Each has 25 words at most. The house rules are their details.

## In every game

about-unknown = Das weiß ich nicht. Fragt mich nach den Regeln, dem Spielstand oder wer dran ist.
about-missed = Das habe ich nicht ganz verstanden.
about-allowed = Ja, das darfst du. Sag mir, wenn du es machst.
about-not-allowed = Nein.
about-then = Dann würde ich sagen:
about-leads = Am besten läuft es für { AND($players) }.
about-no-moves = In diesem Spiel ist noch nichts passiert.
about-players = Für dieses Spiel braucht ihr { $low } bis { $high } Mitspieler.
about-age = Es ist für Kinder ab { $n } Jahren.
about-who-begins = Eine kleine Frage bestimmt, wer anfängt. Seid ihr euch nicht einig, beginnt das jüngste Kind.
about-direction = Alles geht im Uhrzeigersinn. Nach dir kommt das Kind links von dir.
about-tie = Bei Gleichstand gewinnt ihr gemeinsam.
about-roll-again = Nein, jeder würfelt einmal. Dann ist das nächste Kind dran.
about-advice = Das entscheidest du, lass dir Zeit.
about-where = Das weiß ich noch nicht.
about-needs = { about-where }
about-showing = Deine Karten bleiben geheim. Niemand schaut in fremde Karten.
about-food-colour = Schau dir das Essen aus Holz an: Genau seine Farbe brauchst du auf dem Würfel.
about-taking-away = Nein. Was auf einem Zettel liegt, bleibt dort. Es wird nichts getauscht und nichts weggenommen.
about-sold-out = Gibt es auf dem Markt nichts in dieser Farbe, bekommst du nichts, und das nächste Kind würfelt.
about-next-space = Nur das nächste Feld zählt. Dort reicht jede Blume in der gewürfelten Farbe, auch eine versteckte.
about-wrong-card = Alle dürfen schauen. Dann wird wieder umgedreht, genau am selben Platz.
about-hint = Ich verrate nichts, das Merken ist ja das Spiel! Probier einfach eine Karte aus.

## Mishaps and quarrels

about-die-fell = Dieser Wurf zählt nicht. Würfle noch mal auf dem Tisch.
about-rolled-twice = Nur wer dran ist, würfelt, und der erste Wurf zählt. Habe ich einen anderen genommen, sagt: zurück.
about-spilled = Nicht schlimm. Legt die Karten zurück, ohne zu schauen. Wisst ihr den Platz nicht mehr, mischt sie und spielt weiter.
about-knocked-over = Nicht schlimm. Stellt alles zurück, so gut ihr euch erinnert. Fragt mich, wie es steht, dann sage ich, was ich weiß.
about-peeked = Das kann passieren. Die Karte kommt zurück, wie sie war, und es geht weiter. Ab jetzt wird nicht mehr gespickt!
about-lost-piece = Schaut unter den Tisch und in die Schachtel. Ist es weg, nehmt einen Knopf oder einen Zettel als Ersatz.
about-cheated = Ich sehe den Tisch nicht. Schaut gemeinsam nach und bringt es in Ordnung.
about-quarrel = Jeder kommt dran und darf in Ruhe überlegen. Nur wer dran ist, fasst die Sachen an.

## About the referee

about-who-are-you = Ich bin Krümel vom Bauernhof, euer Schiedsrichter. In Wirklichkeit bin ich ein Computer, kein Mensch und kein Tier.
about-can-you-see = Ich bin da und höre zu. Ich bin ein Computer und sehe nichts. Ich weiß nur, was ihr mir sagt.
about-upset = Man darf ruhig mal traurig oder wütend sein. Vielleicht hast du gleich mehr Glück. Wir können auch Pause machen.
about-insult = Ich bin nur ein Computer und mache auch Fehler. Wenn etwas falsch ist, sag: Das stimmt nicht.
about-thanks = Das ist lieb von dir! Ich helfe gern.
about-hello = Hallo! Ich bin da und bereit zum Spielen.

## Ludo

about-ludo-goal = Wer zuerst alle drei Tiere einmal herum zu ihrem Futter bringt, gewinnt.
about-ludo-rules = Mit einer Drei kommt ein Tier raus. Jeder Wurf bringt es weiter, einmal herum zum Futter. Bring zuerst alle drei hin!
about-ludo-set-up = Ihr braucht den Plan mit den vier Ställen und den Punktewürfel. Jedes Kind stellt drei gleiche Tiere in ihren Stall.
about-ludo-turns = Ist ein Tier von dir unterwegs, würfelst du einmal. Sonst hast du drei Versuche für eine Drei.
about-ludo-roll-again = { about-ludo-turns }
about-ludo-may-pass = Wenn eins deiner Tiere den Wurf nutzen kann, muss es laufen. Nur wenn keins kann, setzt du aus.
about-ludo-which-die = Nimm den Würfel mit den Punkten.
about-ludo-advice = Du entscheidest. Mit einem neuen Tier hast du später mehr Auswahl. Ziehst du weiter, kommt eins näher ans Futter.
about-ludo-coming-out = Bei einer Drei darfst du ein Tier auf das Feld vor seinem Stall stellen oder mit einem anderen drei Schritte laufen.
about-ludo-feeding-place = Einmal im Uhrzeigersinn herum zum eigenen Futter: Pferde zu den Karotten, Kühe zum Heu, Schafe zum Salat, Schweine zu den Äpfeln.
about-ludo-jumping = Dein Tier darf an anderen vorbei. Zähl jedes Feld mit, auch die besetzten.
about-ludo-splitting = Nein. Ein Tier läuft die ganze Zahl, und immer vorwärts.
about-ludo-tries = Ohne Tier auf dem Weg gibt es drei Versuche, sonst einen Wurf. { $player } darf { $n ->
        [0] nicht mehr
        [one] noch einmal
       *[other] noch { $n } Mal
    } würfeln.
about-ludo-walked = Vom Feld vor dem Stall aus gezählt steht es auf Schritt { $n }.
about-ludo-not-followed = Die genauen Felder kenne ich nicht.

## The busy farmer

about-busy-farmer-goal = Ihr gewinnt alle, wenn der Bauer vor dem Mond wieder an seinem Haus ist. Sonst verliert ihr gemeinsam.
about-busy-farmer-rules = Würfle eine Farbe. Wächst sie auf dem nächsten Feld, geht der Bauer weiter. Sonst kommt ein Stern. Bringt ihn vor dem Mond heim!
about-busy-farmer-set-up = Nehmt den Bauernhofplan und stellt den Bauern auf sein Haus. Farbwürfel, Sterne, Mond und die drei Scheiben kommen daneben.
about-busy-farmer-turns = Jeder würfelt einmal, ob es passt oder nicht. Dann ist das nächste Kind dran.
about-busy-farmer-may-pass = Jeder würfelt, wenn er dran ist. Ist die Blume da, geht der Bauer immer weiter.
about-busy-farmer-which-die = Nimm den Würfel mit den Farben.
about-busy-farmer-what-if = Wächst auf dem nächsten Feld eine Blume in dieser Farbe, geht der Bauer weiter. Wenn nicht, kommt ein Stern.
about-busy-farmer-stars = Passt die Farbe nicht, vergeht Zeit, und ein Stern kommt an den Himmel in der Mitte. Je weniger, desto besser!
about-busy-farmer-together = Ihr seid ein Team: Ihr gewinnt alle zusammen oder verliert zusammen.
about-busy-farmer-tie = { about-busy-farmer-together }
about-busy-farmer-farmer = Der Bauer gehört euch allen. Wer eine passende Farbe würfelt, setzt ihn ein Feld weiter.

## Shopping

about-shopping-goal = Wer zuerst alle drei Sachen von seinem Zettel gekauft hat, gewinnt.
about-shopping-rules = Würfle eine Farbe. Fehlt dieses Essen noch auf deinem Zettel, hol es vom Markt. Wer zuerst alles hat, gewinnt.
about-shopping-set-up = Ihr braucht den Marktplan und den Farbwürfel. Das Essen kommt in die Körbe an den Ständen. Jedes Kind bekommt einen Zettel.
about-shopping-turns = Jeder würfelt einmal, ob er etwas kauft oder nicht. Dann ist das nächste Kind dran.
about-shopping-may-pass = Jeder würfelt, wenn er dran ist. Kannst du etwas kaufen, nimmst du es auch.
about-shopping-which-die = { about-busy-farmer-which-die }
about-shopping-may-i = Du darfst es nehmen, wenn du seine Farbe gewürfelt hast, es auf deinem Zettel steht und dir noch fehlt.
about-shopping-what-if = { about-shopping-may-i }
about-shopping-has-already = Nein. Du nimmst nur, was auf deinem Zettel steht, und von jedem nur eins.

## The pasture game

about-pasture-goal = Sind alle Tiere gefunden, gewinnt, wer die meisten Karten hat.
about-pasture-rules = Würfle und zieh den Bauern. Dreh eine Karte um: Zeigt sie das Tier auf seinem Feld, behältst du sie. Wer die meisten hat, gewinnt.
about-pasture-set-up = Die sechzehn Wiesenkarten kommen verdeckt auf den Weideplan. Der Bauer steht auf dem Weg. Ihr braucht den Punktewürfel.
about-pasture-turns = Jeder hat einen Wurf und eine Karte, auch wenn er das Tier findet. Dann ist das nächste Kind dran.
about-pasture-may-pass = Der Bauer geht immer den ganzen Wurf. Dann probierst du eine Karte: Dabei kannst du nichts verlieren.
about-pasture-which-die = { about-ludo-which-die }
about-pasture-what-if = Der Bauer geht so viele Felder. Bei einem Tier suchst du seine Karte. Auf einer Ecke schaust du heimlich unter eine.
about-pasture-farmer = Der Bauer gehört euch allen. Wer würfelt, zieht ihn, und sein Feld zeigt, welches Tier gesucht wird.
about-pasture-turning = Du drehst eine Karte um, egal welche.
about-pasture-right-card = Leg die Karte vor dich. Dann ist das nächste Kind dran.

## Memo

about-memo-goal = Sind alle Paare gefunden, gewinnt, wer die meisten hat.
about-memo-rules = Dreh eine Wiesenkarte und eine Stallkarte um. Ein Paar behältst du und machst weiter. Sonst drehst du sie zurück. Wer die meisten hat, gewinnt.
about-memo-set-up = Mischt die Wiesenkarten und die Stallkarten und legt sie verdeckt nebeneinander. Spielplan und Würfel braucht ihr nicht.
about-memo-turns = Wer ein Paar findet, darf noch einmal. Nach zwei verschiedenen Karten ist das nächste Kind dran.
about-memo-may-pass = Wenn du dran bist, drehst du immer zwei Karten um. Probier es, du kannst nichts verlieren!
about-memo-advice = Du entscheidest. Dreh zuerst eine Karte um, die du noch nicht kennst, und überleg dann, wo die zweite lag.
about-memo-turning = Zwei Karten: eine mit der Wiese und eine mit dem Stall auf der Rückseite.
about-memo-right-card = Leg das Paar vor dich, und mach gleich weiter.

## Moo Moo

about-muh-muh-goal = Wer zuerst seine letzte Karte legt, gewinnt.
about-muh-muh-rules = Leg dieselbe Farbe oder dasselbe Bild, sonst zieh. Bleibt dir nur eine Karte, ruf Muh. Wer zuerst keine mehr hat, gewinnt.
about-muh-muh-set-up = Mischt die Spielkarten und gebt jedem fünf. Der Rest ist der Stapel. Seine oberste Karte kommt offen daneben.
about-muh-muh-dealing = { about-muh-muh-set-up }
about-muh-muh-turns = Du legst eine Karte oder ziehst eine. Dann ist das nächste Kind dran.
about-muh-muh-may-pass = Einfach aussetzen geht nicht. Legst du keine Karte, ziehst du eine.
about-muh-muh-advice = Du entscheidest. Legst du die Farbe, von der du am meisten hast, wird dein nächster Zug leichter.
about-muh-muh-direction = { $tractor ->
        [on] Ihr beginnt im Uhrzeigersinn, und jeder Traktor dreht die Richtung um.
       *[off] { about-direction }
    }
about-muh-muh-drawing = Passt nichts, ziehst du eine Karte, und dein Zug ist vorbei. { $pitchfork ->
        [on] Nach einer Mistgabel ziehst du erst zwei und darfst dann legen.
       *[off] { "" }
    }
about-muh-muh-drawn-card = Nein. Hast du gezogen, weil nichts passte, wartet die neue Karte bis zu deinem nächsten Zug, auch wenn sie passt.
about-muh-muh-calling = Bleibt dir nur eine Karte, ruf Muh. Legst du sie, ruf Muh Muh. { $strictness ->
        [remind] Vergisst du es, rufe ich für dich.
       *[other] Vergisst du das Muh, ziehst du zwei.
    }
about-muh-muh-plain-cards = Nur manche Bilder können etwas Besonderes. Frag mich nach einem, zum Beispiel: Was macht der Eimer?
about-muh-muh-empty-pile = Mischt alle offenen Karten bis auf die oberste. Sie sind der neue Stapel.
about-muh-muh-several-cards = In jedem Zug nur eine Karte. { $wheelbarrow ->
        [on] Nur auf die Schubkarre kommt gleich eine zweite.
       *[off] { "" }
    }
about-muh-muh-last-card = Ja. Jede passende Karte darf deine letzte sein, auch eine Sonderkarte.

## Quartet

about-quartet-goal = Liegen alle Quartette auf dem Tisch, gewinnt, wer die meisten hat.
about-quartet-rules = Frag jemanden nach einem Bild. Bei Ja fragst du weiter, bei Nein das andere Kind. Wer am häufigsten vier gleiche sammelt, gewinnt.
about-quartet-set-up = Mischt die Spielkarten und verteilt sie alle einzeln. Manche Kinder bekommen vielleicht eine mehr als andere.
about-quartet-dealing = { about-quartet-set-up }
about-quartet-turns = Wer eine Karte bekommt, fragt weiter. Nach einem Nein fragt das Kind, das Nein gesagt hat.
about-quartet-who-asks = { about-quartet-turns }
about-quartet-direction = { about-quartet-turns }
about-quartet-may-pass = Wenn du dran bist, fragst du jemanden nach einem Bild. Jedes geht, das noch im Spiel ist.
about-quartet-advice = Du entscheidest. Frag nach einem Bild, von dem du schon mehrere hast, und merk dir, wer danach gefragt hat.
about-quartet-quartet = Ein Quartett sind vier Karten mit demselben Bild. Leg sie gleich offen vor dich und sag es mir.
about-quartet-asking = Du darfst jedes Kind mit Karten nach jedem Bild im Spiel fragen. Du musst es nicht selbst haben. Die Farbe ist egal.
about-quartet-handing-over = Hast du das Bild, musst du es hergeben. Aber nur eine Karte, auch wenn du mehr davon hast.
about-quartet-no-cards = Ohne Karten fragst du nicht mehr und wirst nicht gefragt. Deine Quartette zählen am Ende trotzdem.

## Sleepyhead

about-sleepyhead-goal = Der Mond beendet das Spiel und zählt wie ein Stern. Wer die wenigsten hat, gewinnt.
about-sleepyhead-rules = Gebt Karten nach links, bis jemand drei gleiche hat und sich an die Nase fasst. Alle machen mit. Wer zuletzt kommt, kriegt einen Stern.
about-sleepyhead-set-up = Jeder bekommt fünf Spielkarten, zu dritt sechs. Legt Sterne und Mond bereit. Wer anfängt, nimmt den Bauern.
about-sleepyhead-turns = Alle spielen gleichzeitig. Nach jeder Runde bekommt das nächste Kind den Bauern.
about-sleepyhead-farmer = Wer den Bauern hat, ruft zum Tauschen. Danach bekommt ihn das nächste Kind.
about-sleepyhead-swapping = Bei jedem Ruf geben alle gleichzeitig eine beliebige Karte verdeckt nach links.
about-sleepyhead-may-pass = { about-sleepyhead-swapping }
about-sleepyhead-nose = Mit drei gleichen Bildern legst du deine Karten hin und fasst dir an die Nase. Macht es jemand anderes, mach sofort mit!
about-sleepyhead-stars = Sterne sind hier schlecht: In jeder Runde bekommt das langsamste Kind einen. Wer am Ende die wenigsten hat, gewinnt.

## Market day

about-market-day-goal = Wer die dritte Sache legt, bekommt den Zettel. Wer am Ende die meisten hat, gewinnt.
about-market-day-rules = Würfle eine Farbe und leg das Essen auf einen passenden Zettel. Wer ihn voll macht, bekommt ihn. Wer die meisten hat, gewinnt.
about-market-day-set-up = Ihr braucht den Marktplan und den Farbwürfel. Das Essen kommt in seine Körbe, und alle vier Zettel liegen offen daneben.
about-market-day-turns = Jeder würfelt einmal, auch wenn er einen Zettel gewinnt. Dann ist das nächste Kind dran.
about-market-day-may-pass = Gibt es auf dem Markt etwas in deiner Farbe, musst du es auf einen Zettel legen.
about-market-day-which-die = { about-busy-farmer-which-die }
about-market-day-may-i = Du nimmst es, wenn du seine Farbe gewürfelt hast und noch eins da ist. Es kommt auf einen Zettel, der es zeigt.
about-market-day-what-if = { about-market-day-may-i }
about-market-day-advice = Du entscheidest. Machst du einen Zettel voll, gehört er dir. Fehlt noch eine Sache, kann das nächste Kind ihn voll machen.
about-market-day-which-list = Die Zettel gehören allen, bis sie voll sind. Nimm irgendeinen, der dein Essen zeigt und auf dem es noch fehlt.

## The farm race

about-race-goal = Wer sein Tier zuerst einmal herum zum Bauernhaus bringt, gewinnt.
about-race-rules = Jede passende Farbe bringt den Bauern weiter. Stoppst du, läuft dein Tier zu ihm. Würfelst du daneben, bleibt es zurück.
about-race-set-up = Ihr braucht den Bauernhofplan und den Farbwürfel. Jedes Kind stellt ein anderes Tier aufs Bauernhaus. Der Bauer startet auch dort.
about-race-turns = Du würfelst weiter, solange die Farben passen. Dein Zug endet, wenn du stoppst oder daneben würfelst.
about-race-may-pass = Du würfelst mindestens einmal. Nach jedem guten Wurf darfst du aufhören.
about-race-which-die = { about-busy-farmer-which-die }
about-race-what-if = Wächst diese Blume auf dem nächsten Feld, geht der Bauer weiter. Wenn nicht, endet dein Zug, und dein Tier bleibt zurück.
about-race-sharing = Mehrere Tiere dürfen auf einem Feld stehen. Niemand wird rausgeworfen.
about-race-farmer = Der Bauer läuft für das Kind voraus, das dran ist. Er startet bei deinem Tier, und es folgt ihm, wenn du stoppst.
about-race-stake = { $n ->
        [0] Du hast noch nichts zu verlieren, also würfle!
        [one] Du entscheidest. Stoppst du, behältst du einen Schritt. Würfelst du weiter, gewinnst du mehr oder verlierst ihn.
       *[other] Du entscheidest. Stoppst du, behältst du { $n } Schritte. Würfelst du weiter, gewinnst du mehr oder verlierst sie.
    }

## Farmerama

about-farmerama-goal = Mit der letzten Bonuskarte kommt die letzte Runde. Wer dann die meisten Sterne hat, gewinnt.
about-farmerama-rules = Wählt jede Runde geheim eine Aufgabe, deckt gleichzeitig auf und erledigt sie. Früchte, Tierkinder und Bonuskarten bringen Sterne.
about-farmerama-set-up = Rad, Vorrat und Bonuskarten kommen in die Mitte. Jeder bekommt Hof, Punktetafel, Garten, vier Tiere und fünf Aufgabenkarten.
about-farmerama-turns = Alle wählen und arbeiten in derselben Runde. Ihr nennt eure Karten der Reihe nach.
about-farmerama-direction = Die Drehscheibe auf deinem Hof geht gegen den Uhrzeigersinn. Das Aufgabenrad folgt seinem Pfeil.
about-farmerama-may-pass = Eine Aufgabenkarte wählst du immer. Die Zahl auf dem Rad ist das Höchste, du darfst auch weniger machen.
about-farmerama-advice = Du entscheidest. Hast du eine Aufgabe allein, gilt die große Zahl. Teilst du sie, gibt es vielleicht eine Bonuskarte.
about-farmerama-wheel = Die große Zahl gilt, wenn du die Aufgabe allein hast, sonst die kleine. Nach jeder Runde dreht sich das Rad einen Schritt.
about-farmerama-choosing = Wähl geheim eine deiner fünf Karten, auch dieselbe wie zuletzt. Deckt gleichzeitig auf. Mehrere dürfen dasselbe wählen.
about-farmerama-starting-goods = Jeder beginnt mit drei Wasser, zwei Karotten, zweimal Hafer, zweimal Heu und einmal Mais.
about-farmerama-dark-cards = Die fünf dunklen Bonuskarten gehören zum Profispiel. { $advanced ->
        [on] Das spielt ihr, also werden sie mitgemischt.
       *[off] Ihr spielt das Grundspiel, also bleiben sie draußen.
    }
