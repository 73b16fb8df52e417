# General commands, and what is said while a game is set up.
include: [joining]
lists:
  jatekot:
    ludo: Ki nevet a végént|Ki nevet a végénezni
    busy-farmer: szorgos gazdát|gazdásat|szorgos gazdásat
    shopping: bevásárlósat|bevásárlást|vásárlósat|bevásárlólistásat|boltosat
    pasture: legelőset|legelőt|Irány a legelőt
    memo: memóriát|memóriajátékot|memóriázni|memóriázzunk|memóriázunk|memóriásat
    muh-muh: mú mút|mú músat|mú múzni|mú múzzunk
    quartet: kvartettet|kvartettezni|kvartettezzünk|kvartettezünk
    sleepyhead: álomszuszékot|álomszuszékosat|álomszuszékozzunk|álomszuszékozni|hétalvót
    market-day: piacosat|piacozni|piacozzunk|piaci napot
    race: versenyfutást|versenyfutósat|versenyeset|versenyt|versenyezni|versenyezzünk
    farmerama: Farmeramát|Farmeramázni|Farmeramázzunk|Farmeramázunk
  nyelven: {en: angolul, de: németül, hu: magyarul}
moves:
  correction: ["nem,", "nem, hanem", "vagyis"]
  recanting: ["hanem", "vagyis", "értem", "mondtam", "mondani", "hoppá"]
  holding: ["(várj|várjál|várjunk|várjatok) [csak|egy kicsit]", "[egy] pillanat"]
  rolling: ["dobtam", "dobott", "dobtunk", "dobás"]
  counting n=2: ["egy kettő", "egy két", "1 2"]
  counting n=3: ["egy kettő három", "egy két há", "kettő három", "1 2 3"]
  undo:
    - "vissza"
    - "vond vissza"
    - "visszavonás"
    - "csináld vissza"
    - "(vond|vedd|csináld|vonjuk|csináljuk) vissza [ezt|az előzőt|az utolsót|az utolsó lépést|a lépést]"
    - "(ezt|az előzőt|az utolsót) (vond|vedd|csináld) vissza"
    - "(lépj|lépjünk|menjünk) vissza [egyet]"
    - "(visszavonom|visszavonni|vissza az egész|töröld [ki])"
    - "(elrontottam|tévedtem|elszámoltam|hibáztam|elnéztem)"
    - "(rosszul|rosszat) mondtam"
    - "(ez|az|az előző) (nem jó|rossz) volt"
    - "(ez|az) nem volt jó"
    - "(az előző|az utolsó) nem (ér|számít)"
    - "nem ezt akartam"
    - "(visszavonnád|visszavonhatom|vissza lehet vonni|vegyük vissza)"
    - "(egy lépést|egy lépéssel|egyet) vissza"
    - "vissza (tudod|tudnád) (csinálni|vonni)"
    - "(ezt|az utolsót) töröld"
    - "az utolsó (dobást|lépést) (vond|vonjuk) vissza"
  repeat:
    - "ismételd meg"
    - "tessék"
    - "mondd (újra|még egyszer)"
    - "mit mondtál"
    - "(ismételd|megismételnéd|megismételni|ismételd el)"
    - "mondd el (újra|még egyszer)"
    - "(elmondanád|mondanád) (újra|még egyszer)"
    - "hogy mondtad"
    - "mit is mondtál"
    - "[ezt] nem (hallottam|értettem|hallottuk|értettük) [jól]"
    - "micsoda"
    - "még egyszer, (légyszi|kérlek|légy szíves)"
    - "(megismétled|elmondod még egyszer|mondanád még egyszer)"
    - "nem (hallottam|értettem), mit (mondasz|mondtál)"
  what: ["mi", "mi van", "hogy", "hogyan", "parancsolsz"]
  is-turn: ["ugye {player} (jön|következik)", "{player} jön, ugye"]
  whose-turn:
    - "ki jön"
    - "ki következik"
    - "most ki jön"
    - "én jövök"
    - "ki (is jön|is következik|a következő|van soron|a soros|dob|lép)"
    - "(kin|rajtam) [van] a sor"
    - "én következem"
    - "kinek kell (dobnia|lépnie|tennie|jönnie|dobni|lépni)"
    - "ki (volt soron|jött|dobjon)"
  score:
    - "mi az állás"
    - "hogy állunk"
    - "mennyi az állás"
    - "ki vezet"
    - "(állás|mi az eredmény|hogy áll a játék|mennyi az eredmény)"
    - "ki (áll nyerésre|nyer|nyert|van elöl)"
    - "(hány|mennyi) pontunk van"
    - "az állást"
    - "ki áll jobban"
  help:
    - "segítség"
    - "segíts"
    - "mit csináljak"
    - "mit mondhatok"
    - "(segítenél|segítesz|segíteni)"
    - "segítséget (kérek|kérünk)"
    - "segítség kell"
    - "[én] [ezt] nem (értem|értjük)"
    - "mit (csináljunk|tegyek|tegyünk|mondjak|mondjunk)"
    - "mit kell (csinálni|csinálnom|csinálnunk|mondani|mondanom|tennem)"
    - "(mi jön|mi a teendő|hogyan tovább|mi legyen)"
    - "nem tudom, mit (csináljak|kell csinálni)"
    - "mi a következő lépés"
    - "(segítsél|segítsetek|tudsz segíteni)"
    - "(hogy|hogyan) kell ezt"
  rules:
    - "hogyan játsszunk"
    - "(hogy|hogyan) kell játszani"
    - "mik a szabályok"
    - "hogyan játszunk"
    - "(szabályok|mi a szabály|mik is a szabályok)"
    - "(hogy|hogyan) (is kell|kell ezt) játszani"
    - "(hogy|hogyan) (megy|működik) (a játék|ez a játék|ez)"
    - "(mondd|magyarázd) el a (szabályokat|szabályt|játékot)"
    - "(elmondod|elmagyarázod|elmondanád) a szabályokat"
  set-up: ["hogyan készüljünk elő", "mi kell a játékhoz"]
  pause:
    - "szünet"
    - "tartsunk szünetet"
    - "(tartsunk|tartunk|tarthatunk|kérek|kérünk) [egy] [kis|rövid] szünetet"
    - "szünetet (kérek|kérünk|tartunk|tartani)"
    - "(álljunk meg|megállunk) egy (kicsit|percre|pillanatra)"
    - "(pihenjünk|szüneteljünk) [egyet]"
    - "(később|mindjárt) folytatjuk"
    - "mindjárt jövünk"
    - "legyen szünet"
    - "(pisiszünet|ivószünet|uzsonnaszünet|szünetet)"
    - "(szünetet|egy kis szünetet) (tarthatunk|tartanánk|kérnék|szeretnék)"
    - "(pihenünk|pihenek) [egyet]"
    - "állítsd meg a játékot"
    - "(szüneteltesd|szüneteltessük) [a játékot]"
  continue:
    - "folytassuk"
    - "folytatás"
    - "játsszunk tovább"
    - "(folytatjuk|folytathatjuk|folytasd|folytatni) [a játékot]"
    - "folytassuk a játékot"
    - "(mehet|mehetünk|menjünk|játszhatunk|játszunk) tovább"
    - "(mehet|tovább)"
    - "(visszajöttünk|itt vagyunk|megjöttünk)"
    - "vége a szünetnek"
    - "(folytathatod|folytatnánk|kezdhetjük újra|játszhatunk)"
  lets-play:
    - "játsszunk"
    - "játszani (akarunk|szeretnénk)"
    - "játsszunk (valamit|egyet)"
    - "(játszhatunk|játszani)"
  old-game:
    - "vissza a régi játékhoz"
    - "folytassuk (a régi|az előző|a félbehagyott) játékot"
  new-game:
    - "új játék"
    - "másik játék"
    - "kezdjünk új játékot"
    - "(játsszunk|játszhatunk) (mást|valami mást|másik játékot)"
    - "(új|másik) játékot [kérünk|szeretnénk]"
  play-game:
    - "játsszunk {jatekot:game}"
    - "(legyen|játsszunk) {game}"
    - "(játsszunk|játszhatunk|játszunk|játszani) [egy|egy kis] {jatekot:game}"
    - "{jatekot:game} (játsszunk|játszunk|játszani|(szeretnénk|szeretnék|akarunk|akarok) [játszani])"
    - "(indítsd el|indítsd|kezdjük) a {jatekot:game}"
  play-again:
    - "játsszunk újra"
    - "játsszunk még egyet"
    - "még egy kör"
    - "(játszhatunk|játsszuk|játsszunk|kezdjük) (még egyet|újra|még egyszer|elölről)"
    - "(még egy játék|még egy játékot|még egy kört|visszavágó|visszavágót)"
  end-game:
    - "fejezzük be a játékot"
    - "vége a játéknak"
    - "hagyjuk abba"
    - "játék vége"
    - "(fejezzük be|befejezzük|fejezd be a játékot|abbahagyjuk|hagyjuk abba a játékot|befejezni a játékot)"
    - "mára (ennyi|elég|vége|befejeztük|végeztünk) [volt]"
    - "(ennyi|elég) [volt] mára"
    - "elég [volt] a játékból"
    - "nem (akarunk|szeretnénk) (tovább|többet) játszani"
    - "nem játszunk (tovább|többet)"
    - "pakoljunk (el|össze)"
    - "legyen vége [a játéknak]"
    - "nem akarok (tovább|többet) játszani"
    - "(végeztünk|befejeztük)"
    - "be (akarjuk|akarom|szeretnénk) fejezni [a játékot]"
    - "lépj ki [a játékból]"
  what-can-we-play:
    - "mit játszhatunk"
    - "milyen játékok vannak"
    - "mit játsszunk"
    - "mit (lehet|tudunk) játszani"
    - "milyen játékokat (ismersz|tudsz)"
    - "mivel játsszunk"
  language:
    - "{nyelven:language}"
    - "beszélj {nyelven:language}"
    - "(beszéljünk|beszélni|mondd) {nyelven:language}"
    - "{nyelven:language} (beszélj|beszélni)"
  speaks: ["{player} {nyelven:language} beszél"]
  talk level=teach: ["magyarázz el mindent", "taníts minket"]
  talk level=normal: ["beszélj rendesen"]
  talk level=brief: ["csak röviden", "beszélj röviden"]
  talk level=more: ["magyarázz többet", "beszélj többet"]
  talk level=less: ["beszélj kevesebbet", "ne beszélj (ennyit|annyit|olyan sokat)"]
  hush: ["maradj csendben", "ne beszélj", "hallgass [el]"]
  no-timer: ["(kapcsold ki|állítsd le|töröld) az (időzítőt|órát)", "nem kell időzítő"]
  time-left:
    - "mennyi időnk van még"
    - "hány (percünk van még|perc van még hátra)"
  louder:
    - "hangosabban"
    - "túl halk"
    - "beszélj hangosabban"
    - "hangosabban (beszélj|beszélni|mondd)"
    - "(beszélj|mondd) [egy] [kicsit] hangosabban"
    - "hangosítsd fel"
    - "nem (hallak|hallunk) [jól]"
    - "túl halk vagy"
    - "hangosabb legyél"
  quieter:
    - "halkabban"
    - "túl hangos"
    - "beszélj halkabban"
    - "halkabban (beszélj|beszélni|mondd)"
    - "(beszélj|mondd) [egy] [kicsit] halkabban"
    - "halkítsd le"
    - "túl hangos [vagy]"
    - "ne (olyan|ilyen) hangosan"
  slower:
    - "lassabban"
    - "beszélj lassabban"
    - "lassabban (beszélj|beszélni|mondd)"
    - "(beszélj|mondd) [egy] [kicsit] lassabban"
    - "ne (olyan|ilyen) gyorsan"
  faster: ["gyorsabban", "beszélj gyorsabban", "gyorsabban (beszélj|beszélni)"]
  learn-voice: ["tanuld meg a hangomat", "tanuld meg {player} hangját"]
  forget-voice: ["felejtsd el a (hangomat|hangom)", "felejtsd el {player} hangját"]
  forget-voices: ["felejtsd el mindenki hangját"]
  enough: ["elég", "elég volt", "állj"]
  game: ["{game}", "{jatekot:game}", "{jatekot:game} egyet"]
  children: ["{count:n} (gyerek|játékos)"]
  children n=1: ["csak én [vagyok]", "egyedül (vagyok|játszom)"]
  children n=2: ["ketten"]
  children n=3: ["hárman"]
  children n=4: ["négyen"]
  children n=5: ["öten"]
  children n=6: ["hatan"]
  years: ["{count:n} éves"]
  name: ["{player}", "{player} vagyok", "a nevem {player}"]
  as-animal: ["{animal} leszek", "én (vagyok|leszek) a {animal}"]
  thats-all:
    - "ennyien vagyunk"
    - "ennyi"
    - "[más] senki"
    - "nincs több"
    - "nem"
    - "kész"
    - "csak mi [ketten|hárman|négyen]"
    - "(senki más|többen nem|nincs más|ez mindenki|mindenki megvan|megvagyunk|csak ennyien|ennyien)"
  starter: ["{player}", "{player} kezd", "{player} (kezdjen|az első|a legkisebb|a legfiatalabb|kezdhet)"]
  nobody: ["senki", "nem (tudom|tudjuk)", "(egyikünk|senki) (se|sem)", "fogalmam sincs"]
  me: ["én", "én is"]
  not-right:
    - "ez így nem jó"
    - "(ez|így) nem (jó|stimmel|igaz)"
    - "(ez|ez így|valami) nem (stimmel|jó|igaz)"
    - "(nem stimmel|nem így van|nem így volt|tévedsz)"
    - "rosszul (tudod|hallottad|értetted)"
  what-happened:
    - "mi történt"
    - "mi történt (eddig|az előbb)"
    - "mi volt az (utolsó|előző) lépés"
    - "hol tartottunk"
    - "mi volt [az előbb]"
    - "miről (maradtam|maradtunk) le"
  guide:
    - "mutasd meg a játékot"
    - "mutasd meg, (hogy|hogyan) kell [játszani]"
    - "tanítsd meg [nekünk] a játékot"
  no-guide:
    - "ne magyarázz"
    - "(ne magyarázz tovább|elég a magyarázatból)"
    - "(ezt [már] tudjuk|ismerjük a (játékot|szabályokat))"
  step-done:
    - "kész"
    - "(megvan|megvagyunk|készen vagyunk|kész vagyunk|kész vagyok|kész van|megcsináltuk|tovább|mehet|kezdhetjük)"
  skip-guide: ["ugorjuk át", "(hagyjuk ki|ugord át|kezdjük|kezdjünk)", "már (előkészítettük|kiraktuk)"]
  once-more: ["újra", "még egyszer", "még egyet"]
  last-round:
    - "utolsó kör"
    - "(ez az|jön az|ez lesz az) utolsó kör"
    - "[még] egy utolsó kör"
    - "már csak egy kör"
    - "még egy kör, (és|aztán) (vége|alvás|abbahagyjuk)"
    - "már csak egy kört játszunk"
  play-for n=15: ["még (negyed órát|negyedórát) (játszunk|játszhattok)"]
  play-for n=30: ["még (fél órát|félórát) (játszunk|játszhattok)"]
  play-for:
    - "még {count:n} percet játszunk"
    - "még {count:n} (percet|percig) (játszunk|játszhattok|játsszunk)"
    - "játsszunk még {count:n} percet"
    - "még {count:n} perc játék"
    - "még {count:n} perc, (és|aztán) (vége|abbahagyjuk)"
    - "{count:n} perc múlva (vége|befejezzük|abbahagyjuk)"
  good-night:
    - "jó éjszakát"
    - "jó éjt"
    - "jó éjszakát mindenkinek"
    - "holnap (folytatjuk|befejezzük)"
    - "tedd el a játékot holnapra"
    - "(aludj jól|viszlát|jó éjszakát), (játékvezető|Pötyi)"
    - "(ne figyelj tovább|[most] már ne figyelj)"
  switch-off: ["kapcsolj ki", "kapcsold ki magad", "(kikapcsolás|állj le)"]
  address:
    - "mi a címed"
    - "mi a (kód|párosító kód)"
    - "mondd [meg] a (címedet|címed|kódot)"
    - "hol (van|találom) (az oldal|az oldalad|az oldaladat|a weboldal|a weboldalad)"
  wake: ["szia Pötyi", "szia játékvezető", "(helló|halló|jó reggelt|ébresztő|ébredj), (játékvezető|Pötyi)", "szia bíró"]
  keep-it: ["igen", "(oké|persze|aha)", "[igen] (tedd el [holnapra]|holnap folytatjuk)"]
  end-it: ["nem", "(nem kell|nem köszönöm)", "[nem] ne tedd el"]
  toilet:
    - "pisilnem kell"
    - "(pisilni|kakilni|kakilnom|vécére) kell"
    - "(vécére|mosdóba|bilire) kell (mennem|menni|mennie)"
    - "ki kell mennem [a (vécére|mosdóba)|vécére|pisilni]"
    - "(innom kell|iszom egyet)"
  second-place:
    - "játsszunk a második helyért"
    - "(játsszunk|játszunk|menjünk) [tovább] a (második|harmadik) helyért"
    - "(második|harmadik) hely"
    - "ki lesz a (második|harmadik)"
    - "én is be akarom fejezni"
  most-wins:
    - "ki nyert a legtöbbször"
    - "ki (nyert|győzött) [eddig] [a] (legtöbbször|legtöbbet)"
    - "(ki nyerte a legtöbb játékot|ki a bajnok)"
  last-time:
    - "mit játszottunk legutóbb"
    - "(mit|mivel) játszottunk (utoljára|tegnap|múltkor|a múltkor)"
    - "ki nyert (legutóbb|utoljára|tegnap|múltkor|a múltkor)"
  team-wins:
    - "hányszor győztük le a holdat"
    - "hányszor (győztük le|előztük meg|vertük meg) [már] [együtt] a holdat"
    - "hányszor nyertünk [már] [együtt]"
  wins-of: ["hányszor nyertem [már]", "hányszor nyert [már] {player}"]
  takes-animals:
    - "én vagyok a {herd-val:animal}"
    - "(én (leszek|játszom|megyek)|[én] szeretnék lenni) a {herd-val:animal}"
    - "[én] a {herd-val:animal} (vagyok|leszek|játszom)"
    - "(én (vagyok|leszek)|enyém|az enyém) {the-animal:animal}"
    - "(én vagyok|enyémek|az enyémek) a {herd:animal}"
    - "{player} (van|lesz|játszik) a {herd-val:animal}"
    - "{player} a {herd-val:animal} (van|lesz|játszik)"
  smallest value=on: ["segíts többet {player-nak}", "{player} még kicsi"]
  smallest value=off: ["{player} már nagy", "{player-nak} [már] nem kell segítség"]
  age-of: ["[én] {count:n} éves vagyok", "{player} [még csak|már] {count:n} éves"]
  your-name: ["hogy hívnak", "mi a neved", "ki az a Pötyi"]
  are-you-there: ["Pötyi", "Pötyi, itt vagy", "itt vagy, Pötyi"]
  upset: ["[én] (soha|sose|sosem) [nem] nyerek", "mindig [én] (veszítek|vesztek)", "(szomorú|mérges|dühös) vagyok"]
