# The words around a move's core. The format is in docs/extending.md.
any:
  before:
    - "äh|ähm|öh|hm|hmm|oh|ah|ach|och|oje|oh je|au ja|ui|juhu|hurra|jippie|yay|haha|hihi|hey|he|ey|boah|wow|tada|puh|menno|mist|manno|Mann|oh Mann|ach Mann|och Mann|ätsch|klasse|yeah"
    - "also|na|naja|na ja|na gut|na also|so|und|dann|jetzt|nun|heute|heute mal|gut|okay|ok|ja|tja|guck|guck mal|schau|schau mal|hier|da|warte|warte mal|Moment|mal sehen"
    - "endlich|leider|schade|super|toll|cool|prima|diesmal|dieses Mal|oh nein|ich glaube|ich glaub|außerdem|danach|du"
    - "Schiedsrichter|Krümel|Mama|Mami|Papa|Papi|Oma|Opa"
  after:
    - "juhu|hurra|jippie|haha|leider|schade|endlich|jetzt|dann|diesmal|also|okay|guck|guck mal|schau|glaub ich|glaube ich|wirklich|danke|super"
    - "Schiedsrichter|Krümel|Mama|Mami|Papa|Papi|Oma|Opa"
  name: ["NAME|der NAME|die NAME|bei NAME"]
report:
  before:
    - "ich|wir|er|sie|du ~ hab|habe|haben|hat|hast|hatte|würfle|würfel|würfelt|darf|zähle|sehe|steh|stehe|steht|(bin|ist|sind) [jetzt] (auf|bei)"
    - "es|das|da|hier|oben|dann|jetzt|diesmal|bei mir|bei uns|bis dahin|(der|mein) (Würfel|Wurf|Bauer|Weg)|die (Farbe|Karte|Zahl|Scheibe)|das (Rad|Feld)|auf dem (Würfel|Feld) ~ ist|war|sind|waren|wurde|zeigt|sagt|steht|liegt|kam|kommt|hat|gibt es|gibt's|sind's|ist's|war's ~ [es|das]"
    - "hab|habe|ist|sind|bei mir|gewürfelt|oben|hab ich|habe ich|haben wir|hat (er|sie)"
  named: ["hat|hatte|würfelt|würfelte|sagt|ist (auf|bei)|steht|findet|ist es"]
  addressed: ["ich ~ hab|habe"]
  near:
    - "[jetzt|gerade|grad|eben|auch|leider|endlich|diesmal|genau] ~ [nur|bloß|wieder|schon wieder|auch|noch mal|nur noch] ~ [auf|bei] ~ [eine|ein|einen|ne|nen|der|die|das|den|dem|einem|einer|meine|mein|meinen|die Farbe|die Zahl|noch eine|beim]"
  after:
    - "ist|war|sind|waren|hab|habe|hat|haben ~ [es|das|ich|er|sie|wir]"
    - "gewürfelt|geworfen|bekommen|gekriegt|geworden|gekommen|gefunden|gezählt|aufgedeckt|erwischt|gezogen|drauf|da drauf|sind's|ist's|war's|gelandet|gewählt|schon wieder|wieder|für mich|bei mir|liegt oben|oben|auf dem Würfel"
    - "Punkte|Punkt|Augen|Schritte|Schritt|Felder|Feld|Stück|insgesamt"
choice:
  before:
    - "ich|wir|er|sie|dann|jetzt ~ will|wollen|möchte|möchten|mag|kommen|nehm|nehme|nehmen|nimmt|wähle|wählen|leg|lege|legt|spiel|spiele|spielen|spielt|mach|mache|machen|geh|gehe|geht|lauf|laufe|zieh|ziehe|setze|sag|sage|muss|müssen|kann|werde|würde|würden|hätte|hätten|kommt ~ [ich|wir|er|sie]"
    - "bitte|(ich hab|ich habe|wir haben) Lust auf|lass uns|lasst uns|wie wär's mit|wie wäre es mit|hier kommt|(kann|darf) ich|(können|dürfen|wollen|sollen|spielen|machen|nehmen) wir|nehm|nehme|leg|lege"
  named: ["will|möchte|nimmt|wählt|legt|spielt|macht|geht|läuft|zieht|sagt|ruft|muss"]
  addressed: ["ich ~ will|möchte|nehme|lege"]
  near:
    - "[jetzt|heute|mal|bitte] ~ [gern|gerne|lieber|auch|einfach] ~ [mit] ~ [eine|ein|einen|ne|nen|der|die|das|den|dem|meine|mein|meinen|meinem]"
  after: ["bitte|legen|gelegt|spielen|gespielt|nehmen|genommen|machen|haben|gewählt|gehen|laufen|drauf|hin|ab|soll es sein"]
request:
  before:
    - "kannst|könntest|würdest|magst ~ du ~ [mir|uns] ~ [sagen]"
    - "können|könnten|dürfen|wollen|sollen|machen ~ wir"
    - "wir|ich ~ wollen|will|möchten|möchte|müssen|muss|brauchen|brauche|brauch|machen|würden|können"
    - "bitte|lass uns|lasst uns|sag mal|sag|sag (mir|uns)|mach|mach mal|Zeit für|Entschuldigung|ups|hoppla|huch|komm|kommt|los"
  near:
    - "[bitte|jetzt|mal|doch|gern|gerne|noch|noch mal|nochmal] ~ [bitte|mal|kurz|etwas|ein bisschen|bisschen|viel|wieder] ~ [eine|ein|ne|eine kleine|eine kurze|kleine|kurze]"
  after: ["bitte|mal|machen|noch mal|nochmal|eigentlich|denn|für heute|ja"]
introduction:
  before:
    - "ich (bin|heiße)|mein Name ist|das (ist|war|bin ich)|hier ist|da ist|(er|sie) heißt|wir sind|es spielen|es spielt|kommt|spielt|sitzt|zuerst|als Nächstes [kommt]|ich|am jüngsten ist"
  near: ["[noch|auch] ~ [der|die]"]
  after: ["spielt [auch] [mit]|spielen [auch] [mit]|will [auch] mitspielen|auch|noch|war's|war das|heiße ich"]
correction:
  before:
    - "[nein|nee] ~ nein|nee|ne|nö|halt|warte|Moment|Quatsch|falsch|Entschuldigung|sorry|ups|hoppla|huch|doch|eigentlich|Korrektur|ach doch|stimmt nicht|verzählt|vertan ~ [nein|nee|doch|warte|Quatsch] ~ [ich (meine|mein|meinte)|ich hab gesagt|(es|das) (war|waren|ist|sind) doch]"
    - "ich (meine|mein|meinte)|ich wollte sagen|(es|das) (war|waren|ist|sind) doch|ich (hab|habe|hatte) doch"
  not: ["[nein] ~ nicht|keine|kein|doch (nicht|keine)"]
  but: ["[sondern]"]
# For typed lines in another order than the carriers allow.
words:
  particles: seite lieber erst komplett voll richtig geraten genau sicher denn mal doch halt eben ja jetzt gleich heute gerade eigentlich natürlich wohl da hier dran drauf von vom aus auf am zum zur für es das ganz wieder einfach gesagt
  people: Mama Mami Papa Papi Oma Opa
  pronouns: alle jeder jede jemand niemand keiner keine einer beide wir ihr du er sie ich es wer man
  articles: der die das den dem ein eine einen einem einer
  endings: e en er es em n s t feld
  correcting: Entschuldigung sorry ups hoppla Quatsch meinte meine nein nee
  denying: nicht kein keine keinen keiner keins nichts nix nie nö ne
  guessing: wette wetten hoffe hoffentlich bestimmt wahrscheinlich vielleicht wünschte würde nachher gestern nie
  wanting: will möchte mag
  asking: ist sind war waren hast hat habt haben wer was wo welche
# A line with one of these gets no hint, and is no name.
talk: >
  nicht nie kein keine keinen keins nichts niemand wer was wo wann warum wie welche welcher will möchte wünsche hoffentlich brauche
  brauchen mag wenn weil mehr noch auch alle viele du dich dir dein deine mich mir ihr euch Minute Minuten Sekunde Sekunden Moment Stunde
  Tage Jahre Uhr alt mal nach für von zu mit im in an am aus bitte gib nimm setz komm geh iss trink pass hör lass sei ist sind war
  kann darf Keks Kekse Bonbon Bonbons Saft Milch Wasser Becher Teller Löffel Schuhe Socken Hand Hände Ampel Auto Bett Essen Hunger Durst
  bin bis um schon müde langweilig hallo tschüss gut schlecht schön groß klein danke
