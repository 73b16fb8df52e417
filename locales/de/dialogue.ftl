# Starting and stopping
hello = Hallo, ich bin Krümel vom Bauernhof!
which-language = Für Deutsch sag: Deutsch.
idle = Wenn ihr Lust habt, sagt: Lass uns spielen.
which-game = Welches Spiel spielen wir?
    .help = Sagt den Namen eines Spiels, oder fragt: Was können wir spielen?
chosen = { $phrase }, gute Wahl!
begins = { $phrase }!
resumed = Da bin ich wieder! Wir spielen gerade: { $phrase }.
old-game-waits = Für euer altes Spiel sagt: weiterspielen.
no-old-game = Es gibt kein angefangenes Spiel.
game-failed = Oh nein, dieses Spiel ist kaputtgegangen. Das tut mir leid!
cannot-resume = Ich verstehe meine Notizen zu unserem letzten Spiel nicht, deshalb können wir es nicht weiterspielen. Ich habe sie aufgehoben.
game-is-missing = Unser letztes Spiel ist nicht mehr installiert. Meine Notizen dazu habe ich aufgehoben.
finished = Spielen wir noch mal?
    .brief = { "" }
    .help = Sagt: noch mal spielen, oder: neues Spiel. War der letzte Zug falsch, sagt: zurück.
really-new = Sollen wir dieses Spiel abbrechen und ein neues anfangen?
    .help = Sag ja oder nein.
really-end = Sollen wir dieses Spiel wirklich beenden?
    .help = Sag ja oder nein.
goodbye = Danke fürs Mitspielen!
no-game = Gerade läuft kein Spiel.
paused = Wir machen Pause. Sagt dann einfach: weiterspielen.
    .help = Sagt: weiterspielen, oder: neues Spiel.
dozing = Ich warte. Wenn ihr so weit seid, sagt: weiterspielen.
going-on = Weiter geht's!
reminder = Ich höre zu.

# Advice
how-many = Wie viele spielen mit?
    .help = Sagt mir die Zahl der Spieler.
how-old = Wie alt ist das jüngste Kind?
    .help = Sagt mir das Alter in Jahren.
games-for-you = Das könnt ihr spielen: { $phrase }.
games-from-age = Ab { $n } Jahren: { $phrase }.
too-young = Diese Spiele sind für ältere Kinder. Da muss ein Erwachsener helfen.

# Players
same-players = { $count ->
        [one] Spielt wieder { AND($players) }?
       *[other] Spielen wieder { AND($players) }?
    }
    .help = Sag ja oder nein.
first-player = Wer spielt mit? Sagt mir einen Namen.
    .help = Sagt einen Vornamen nach dem anderen, im Uhrzeigersinn. Sag: Ich heiße, und dann deinen Namen.
next-player = Wer sitzt links daneben?
    .help = Sagt einen Vornamen nach dem anderen, im Uhrzeigersinn. Sag: Ich heiße, und dann deinen Namen.
more-players = Wer noch? Oder sagt: Das sind alle.
    .help = Sagt einen Vornamen nach dem anderen, im Uhrzeigersinn. Sag: Ich heiße, und dann deinen Namen.
hello-player = Hallo, { AND($players) }!
name-taken = Den Namen gibt es schon. Nimm einen Spitznamen oder ein Tier.
bad-name = Ein Name besteht aus Buchstaben, höchstens vierzig.
too-few-for-game = Für dieses Spiel müsst ihr mindestens { $n } sein.
too-many-for-game = Bei diesem Spiel können höchstens { $n } mitspielen.
youngest = Dann fängt das jüngste Kind an. Wer ist das?
say-a-name = Sagt, wer anfängt.
say-your-name = Und wie heißt du?

# Repairs and help
was-that = War das: { $phrase }?
    .help = Sag ja oder nein.
yes-or-no = Wie bitte, ja oder nein?
say-again = Entschuldigung! Sag es noch mal.
ask-a-parent = Das habe ich nicht verstanden. Kann es ein Erwachsener für dich sagen?
was-counting = Ach, du hast gezählt. Das war kein Wurf.
corrected = Ach so.
    .brief = { "" }
undone = Das nehme ich zurück: { $phrase }.
rematch-undone = Gut, kein neues Spiel. Es bleibt beim letzten.
nothing-to-undo = Es gibt nichts zurückzunehmen.
whose-turn = { $player } ist dran.
general-help = Wenn ich mich verhöre, sagt: zurück. Ihr könnt auch fragen: Wie spielen wir?
is-that-right = Stimmt das?
    .help = Sag ja oder nein.
lets-check = Schauen wir mal.
it-was = { $phrase }.
it-was-by = { $player } hat gesagt: { $phrase }.
i-noted = Ich habe mir gemerkt: { $phrase }.
think-back = Schaut euch den Zug noch mal an.
then-whose-turn = Wer ist denn dran?
    .help = Sag einen Namen.
then-how-many = Wie viele sind es?
    .help = Zählt nach und sagt mir die Zahl.
nothing-wrong = Dann passt alles.
nothing-happened = Bis jetzt ist noch nichts passiert.
missed-a-turn = Moment, den Zug von { $player } habe ich verpasst. Was war da?
caught-up = Dann { $player }.
    .brief = { "" }
same-report = War das noch von { $player }?
    .help = Sagt ja, wenn das noch zu { $player } gehört. Sagt nein, wenn das schon { $other } war.
same-again = War das noch derselbe Zug?
    .help = Hast du es nur wiederholt, sag ja. Sonst sag nein.
really-again = War { $player } schon wieder dran?
    .help = Sag ja oder nein.
counted = { $n }, sind das alle?
    .help = Sag ja, oder zähl weiter.
hint = Sag einfach: { $phrase }.
hint-example = Sag es zum Beispiel so: { $phrase }.
never-mind = Schon gut.
really-a-name = Heißt jemand { $phrase }?
    .help = Sag ja oder nein.

# The family's settings
language-set = Ich spreche jetzt Deutsch.
speaks = { $player }, mit dir spreche ich Deutsch.
from-next-game = Das gilt ab dem nächsten Spiel.
talk-set = { $level ->
        [teach] Ich erkläre die Regeln beim Spielen.
       *[normal] Ich rede wie immer.
        [brief] Ich fasse mich kurz.
    }
now-louder = So ist es lauter.
now-quieter = So ist es leiser.
now-slower = So ist es langsamer.
now-faster = So ist es schneller.
no-further = Mehr geht nicht.

# Learning a voice
whose-voice = Fang erst ein Spiel an. Frag mich dann, wenn du dran bist.
really-learn = Soll ich die Stimme von { $player } lernen? Ich behalte keine Aufnahme.
    .help = Sag ja oder nein.
lesson-begins = Wir spielen Papagei: Sprich mir nach! Alle anderen sind leise.
say-after-me = Sag: { $phrase }.
    .help = Warte, bis ich fertig bin, und sag dann das Wort. Zum Aufhören sag: genug.
well-said = Gut!
    .alt1 = Prima!
    .alt2 = Super!
once-more = Noch einmal.
lesson-done = Danke! Jetzt kenne ich deine Stimme.
lesson-stopped = Gut, das reicht.
cannot-learn = Eine Stimme lerne ich nur über das Mikrofon, mit der Whisper-Erkennung.
really-forget = Soll ich die Stimme von { $player } vergessen?
    .help = Sag ja oder nein.
really-forget-all = Soll ich alle Stimmen vergessen?
    .help = Sag ja oder nein.
forgotten = Ich habe sie vergessen.
not-forgotten = Ich benutze sie nicht mehr, aber von der Speicherkarte kann ich sie nicht löschen.

# Devices and storage
too-loud = Hier ist es ganz schön laut. Kommt bitte näher zu mir.
would-end = { $phrase }. Damit wäre das Spiel zu Ende. Stimmt das?
    .help = Sag ja oder nein.
short-answers = Im Moment verstehe ich nur kurze Antworten. Sagt mir bitte nur ein oder zwei Wörter.
microphone-lost = Ich kann euch nicht hören. Bitte schaut nach meinem Mikrofon.
microphone-back = Ich höre euch wieder.
loudspeaker-back = Da bin ich wieder.
storage-full = Meine Speicherkarte ist voll oder gesperrt. Wir können weiterspielen, aber ich kann nichts speichern.
storage-recovered = Meine Notizen waren beschädigt. Ich habe gerettet, was ging.
moves-may-be-lost = Vielleicht fehlen die letzten Züge. Schaut bitte aufs Spielbrett.
