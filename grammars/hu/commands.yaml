# General commands, and what is said while a game is set up.
lists:
  jatekot:
    ludo: Ki nevet a végént
    busy-farmer: szorgos gazdát
    shopping: bevásárlósat
    pasture: legelőset
    memo: memóriát
    muh-muh: mú mút
    quartet: kvartettet
    sleepyhead: álomszuszékot
    market-day: piacosat
    race: versenyfutást
    farmerama: Farmeramát
  nyelven: {en: angolul, de: németül, hu: magyarul}
moves:
  correction: ["nem,", "nem, hanem", "vagyis"]
  counting n=2: ["egy kettő", "egy két", "1 2"]
  counting n=3: ["egy kettő három", "egy két há", "kettő három", "1 2 3"]
  undo: ["vissza", "vond vissza", "visszavonás", "csináld vissza"]
  repeat: ["ismételd meg", "tessék", "mondd (újra|még egyszer)", "mit mondtál"]
  whose-turn: ["ki jön", "ki következik", "most ki jön", "én jövök"]
  score: ["mi az állás", "hogy állunk", "mennyi az állás", "ki vezet"]
  help: ["segítség", "segíts", "mit csináljak", "mit mondhatok"]
  rules: ["hogyan játsszunk", "(hogy|hogyan) kell játszani", "mik a szabályok", "hogyan játszunk"]
  set-up: ["hogyan készüljünk elő", "mi kell a játékhoz"]
  pause: ["szünet", "tartsunk szünetet"]
  continue: ["folytassuk", "folytatás", "játsszunk tovább"]
  lets-play: ["játsszunk", "játszani (akarunk|szeretnénk)"]
  new-game: ["új játék", "másik játék", "kezdjünk új játékot"]
  play-game: ["játsszunk {jatekot:game}", "(legyen|játsszunk) {game}"]
  play-again: ["játsszunk újra", "játsszunk még egyet", "még egy kör"]
  end-game: ["fejezzük be a játékot", "vége a játéknak", "hagyjuk abba", "játék vége"]
  what-can-we-play: ["mit játszhatunk", "milyen játékok vannak", "mit játsszunk"]
  language: ["{nyelven:language}", "beszélj {nyelven:language}"]
  speaks: ["{player} {nyelven:language} beszél"]
  talk level=teach: ["magyarázz el mindent", "taníts minket"]
  talk level=normal: ["beszélj rendesen"]
  talk level=brief: ["csak röviden", "beszélj röviden"]
  talk level=more: ["magyarázz többet", "beszélj többet"]
  talk level=less: ["beszélj kevesebbet"]
  louder: ["hangosabban", "beszélj hangosabban"]
  quieter: ["halkabban", "beszélj halkabban"]
  slower: ["lassabban", "beszélj lassabban"]
  faster: ["gyorsabban", "beszélj gyorsabban"]
  learn-voice: ["tanuld meg a hangomat", "tanuld meg {player} hangját"]
  forget-voice: ["felejtsd el a (hangomat|hangom)", "felejtsd el {player} hangját"]
  forget-voices: ["felejtsd el mindenki hangját"]
  enough: ["elég", "elég volt", "állj"]
  game: ["{game}"]
  children: ["{count:n} (gyerek|játékos)"]
  children n=2: ["ketten"]
  children n=3: ["hárman"]
  children n=4: ["négyen"]
  children n=5: ["öten"]
  children n=6: ["hatan"]
  years: ["{count:n} éves"]
  name: ["{player}", "{player} vagyok", "a nevem {player}"]
  as-animal: ["{animal} leszek", "én (vagyok|leszek) a {animal}"]
  thats-all: ["ennyien vagyunk", "ennyi", "[más] senki", "nincs több", "nem", "kész"]
  starter: ["{player}", "{player} kezd"]
  nobody: ["senki", "nem (tudom|tudjuk)"]
  me: ["én"]
