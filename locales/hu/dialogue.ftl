# Starting and stopping
hello = Sziasztok, Pötyi vagyok a tanyáról!
which-language = Ha magyarul szeretnéd, mondd: magyarul.
idle = Ha van kedvetek, mondjátok: játsszunk.
which-game = Mit játsszunk?
    .help = Mondjátok egy játék nevét, vagy kérdezzétek meg: mit játszhatunk?
chosen = { $phrase }, jó választás!
begins = { $phrase }!
resumed = Itt vagyok újra! Ezt játsszuk: { $phrase }.
old-game-waits = A régi játékhoz mondjátok: folytassuk.
no-old-game = Nincs félbehagyott játék.
game-failed = Jaj, ez a játék elromlott. Sajnálom!
cannot-resume = Nem igazodom el a legutóbbi játékunk jegyzetein, ezért nem tudjuk folytatni. A jegyzeteket megőriztem.
game-is-missing = A legutóbbi játékunk már nincs telepítve. A jegyzeteit megőriztem.
finished = Játsszunk még egyet?
    .brief = { "" }
    .help = Mondjátok: játsszunk újra, vagy: új játék. Ha az utolsó lépés rossz volt, mondjátok: vissza.
really-new = Hagyjuk abba ezt a játékot, és kezdjünk újat?
    .help = Mondd: igen vagy nem.
really-end = Tényleg fejezzük be ezt a játékot?
    .help = Mondd: igen vagy nem.
goodbye = Köszönöm a játékot!
no-game = Most éppen nem játszunk semmit.
paused = Szünetet tartunk. Ha mehet tovább, mondjátok: folytassuk.
    .help = Mondjátok: folytassuk, vagy: új játék.
dozing = Várok. Ha készen álltok, mondjátok: folytassuk.
going-on = Folytatjuk!
reminder = Figyelek.

# Advice
how-many = Hányan játszotok?
    .help = Mondjátok meg, hányan vagytok.
how-old = Hány éves a legkisebb?
    .help = Mondjátok meg, hány éves.
games-for-you = Ezeket játszhatjátok: { $phrase }.
games-from-age = { COUNT($n) } éves kortól: { $phrase }.
too-young = Ezek a játékok nagyobbaknak valók, úgyhogy egy felnőtt segítsen.

# Players
same-players = Megint { AND($players) } játszik?
    .help = Mondd: igen vagy nem.
first-player = Ki játszik? Mondjatok egy nevet.
    .help = Egyesével mondjátok a keresztneveket, az óramutató járása szerint. Mondd: a nevem, és utána a nevedet.
next-player = Ki ül tőle balra?
    .help = Egyesével mondjátok a keresztneveket, az óramutató járása szerint. Mondd: a nevem, és utána a nevedet.
more-players = Ki játszik még? Vagy mondjátok: ennyien vagyunk.
    .help = Egyesével mondjátok a keresztneveket, az óramutató járása szerint. Mondd: a nevem, és utána a nevedet.
hello-player = { $count ->
        [one] Szia
       *[other] Sziasztok
    }, { AND($players) }!
name-taken = Ez a név már foglalt. Válassz becenevet vagy egy állatot.
bad-name = A név betűkből álljon, legfeljebb negyvenből.
too-few-for-game = Ehhez a játékhoz legalább { COUNT($n) } játékos kell.
too-many-for-game = Ezt legfeljebb { COUNT($n) } játékos játszhatja.
youngest = Akkor a legkisebb kezd. Ki az?
say-a-name = Mondjátok annak a nevét, aki kezd.
say-your-name = És téged hogy hívnak?

# Repairs and help
was-that = Azt mondtad: { $phrase }?
    .help = Mondd: igen vagy nem.
yes-or-no = Tessék? Igen vagy nem?
say-again = Bocsánat! Mondd újra.
ask-a-parent = Ezt nem értettem. Elmondaná helyetted egy felnőtt?
was-counting = Ja, csak számoltál. Ez nem dobás volt.
corrected = Ja, értem.
    .brief = { "" }
undone = Elfelejtem, hogy ezt mondtátok: { $phrase }.
rematch-undone = Jó, nem kezdünk új játékot. Újra az előző végénél tartunk.
nothing-to-undo = Nincs mit visszavonni.
whose-turn = { $player } jön.
general-help = Ha tévedek, mondjátok: vissza. Vagy kérdezzétek meg: hogyan játsszunk?
is-that-right = Így van?
    .help = Mondd: igen vagy nem.
lets-check = Nézzük csak!
it-was = { $phrase }.
it-was-by = { $player } ezt mondta: { $phrase }.
i-noted = Ezt jegyeztem meg: { $phrase }.
think-back = Nézzétek meg újra azt a lépést!
then-whose-turn = Akkor ki jön?
    .help = Mondj egy nevet.
then-how-many = Akkor hány van?
    .help = Számoljátok meg, és mondjátok a számot.
nothing-wrong = Akkor minden rendben.
nothing-happened = Még nem történt semmi.
missed-a-turn = Várjatok, { $player } lépését nem hallottam. Mi volt az?
caught-up = Aztán { $player }.
    .brief = { "" }
same-report = Ez még { $player } lépése volt?
    .help = Ha még { $player } lépése, mondjátok: igen. Ha már { $other } jött, mondjátok: nem.
same-again = Ez még ugyanaz a lépés volt?
    .help = Ha csak megismételted, mondd: igen. Ha új volt, mondd: nem.
really-again = { $player } már megint sorra került?
    .help = Mondd: igen vagy nem.
counted = { $n }. Ez az összes?
    .help = Mondd, hogy igen, vagy számolj tovább.
hint = Csak ennyit mondj: { $phrase }.
hint-example = Mondd például így: { $phrase }.
never-mind = Akkor hagyjuk.
really-a-name = Ez valakinek a neve: { $phrase }?
    .help = Mondd: igen vagy nem.

# The family's settings
language-set = Mostantól magyarul beszélek.
speaks = { $player }, veled magyarul beszélek.
from-next-game = Ez a következő játéktól érvényes.
talk-set = { $level ->
        [teach] Játék közben elmagyarázom a szabályokat.
       *[normal] Úgy beszélek, ahogy szoktam.
        [brief] Rövidre fogom.
    }
now-louder = Így már hangosabb.
now-quieter = Így már halkabb.
now-slower = Így már lassabb.
now-faster = Így már gyorsabb.
no-further = Tovább már nem tudom állítani.

# Learning a voice
whose-voice = Ezt játék közben kérd, amikor te jössz.
really-learn = Megtanuljam { $player } hangját? Felvételt nem őrzök meg.
    .help = Mondd: igen vagy nem.
lesson-begins = Játsszunk papagájosat: mondd utánam! A többiek maradjanak csendben.
say-after-me = Mondd: { $phrase }.
    .help = Várd meg, amíg befejezem, aztán mondd a szót. Ha abbahagynád, mondd: elég.
well-said = Jó!
    .alt1 = Ügyes!
    .alt2 = Remek!
once-more = Még egyszer.
lesson-done = Köszönöm! Most már ismerem a hangodat.
lesson-stopped = Rendben, elég volt.
cannot-learn = Hangot csak mikrofonon át, a Whisper felismerővel tudok tanulni.
really-forget = Elfelejtsem { $player } hangját?
    .help = Mondd: igen vagy nem.
really-forget-all = Elfelejtsem mindenki hangját?
    .help = Mondd: igen vagy nem.
forgotten = Elfelejtettem.
not-forgotten = Többé nem használom, de a memóriakártyáról nem tudom letörölni.

# Devices and storage
too-loud = Nagy itt a zaj. Gyertek közelebb hozzám.
would-end = { $phrase }. Ezzel véget érne a játék. Így van?
    .help = Mondd: igen vagy nem.
short-answers = Most csak rövid válaszokat értek meg. Egy-két szót mondjatok.
microphone-lost = Nem hallak titeket. Nézzétek meg a mikrofonomat.
microphone-back = Újra hallak titeket.
loudspeaker-back = Itt vagyok újra.
storage-full = A memóriakártyám megtelt, vagy írásvédett. Játszhatunk tovább, de menteni nem tudok.
storage-recovered = Megsérültek a jegyzeteim. Amit tudtam, megmentettem.
moves-may-be-lost = Lehet, hogy az utolsó lépések hiányoznak. Nézzétek meg a táblát!
