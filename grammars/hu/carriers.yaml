# The words around a move's core. The format is in docs/extending.md.
any:
  before:
    - "ö|öö|izé|hm|hmm|ó|á|jaj|jé|hú|hű|húha|hurrá|juhú|juhé|juj|éljen|haha|hihi|hé|ajaj|jaj de jó|de jó"
    - "hát|na|nos|no|szóval|és|meg|akkor|most|aztán|utána|majd|jó|oké|rendben|igen|nézd|nézd csak|tessék|itt|várj|várjunk|lássuk|te|figyelj|mondom|mondom hogy|azt mondom hogy|inkább|már"
    - "végre|sajnos|kár|de kár|a csudába|szuper|ezúttal|jaj ne|szerintem|azt hiszem|ma|pedig"
    - "játékvezető|Pötyi|anya|anyu|apa|apu|mama|papa|nagyi"
  after:
    - "hurrá|juhú|éljen|végre|sajnos|most|akkor|nézd|szerintem|azt hiszem|tényleg|bizony|ám|köszi|köszönöm"
    - "játékvezető|Pötyi|anya|anyu|apa|apu|mama|papa|nagyi"
  name: ["NAME|a NAME|az NAME"]
report:
  before:
    - "[én|nekem|nálam|nálunk|ő|neki|mi|nekünk|az enyém|ez|az|itt|ott|a kocka|a kockán|a gazda|a kerék|a szín|a színe|a dobásom|felül|odáig] ~ [is|most|meg] ~ [dobtam|dobott|dobtál|gurítottam|gurított|kijött|van|lett|találtam|talált|számoltam|megvan|kaptam|azt mutatja hogy]"
  named: ["[is|most|meg] ~ [dobott|gurított|talált|kapott|dobása|azt mondta hogy]"]
  addressed: ["én|nekem|dobtam"]
  near: ["[már|most] ~ [megint|csak|újra|ismét|pont|összesen] ~ [csak] ~ [egy|a|az]"]
  after:
    - "dobtam|dobott|dobtál|dob|gurítottam|gurított|lett|van|volt|az|jött|jött ki|kaptam|találtam|talált|számoltam|mutat|áll|van felfordítva|választottam|választott|van felül|van rajta|sikerült|léphetek|léptem|lépett|érkezett|érkeztem|értem|került|kerültem|számolt|számoltunk"
    - "megint|újra|ismét|a kocka|a kerék|a kockán|a gazda|a dobásom|nekem|nálam|pötty|pöttyöt|pont|lépés|lépést|mező|mezőt|darab|színt|színű|összesen"
choice:
  before:
    - "[én|mi|ő] ~ [most|inkább|is] ~ [légyszi|légy szíves|legyen|jöhet|jöjjön|kérek|kérem|rakok|teszek|lerakom|leteszem|ráteszem|rárakom|ráteszek|felteszem|kirakom|megveszem|elveszem|veszek|lerakok|leteszek|kijátszom|szeretnék|szeretnénk|akarok|játsszunk|játszunk|játszhatunk|lépek|megyek|választom|itt jön]"
  named: ["[is|most|inkább] ~ [rak|tesz|lerak|letesz|lerakja|letette|lerakta|kér|szeretne|akar|lép]"]
  addressed: ["én"]
  near: ["[inkább|is] ~ [egy|a|az]"]
  after:
    - "kérek|kérem|kér|kívánok|kérünk|rakok|rakom|rak|rakott|teszek|teszem|tesz|tett|le|rá|választok|választom|választjuk|kérjük|akarom|viszem|fogok|választ|szeretnék|szeretném|szeretnénk|szeretne|akarok|akarunk|akar|legyen|jön|jöjjön|lépek|lép|indulok|induljon|menjen|lépjen|váltok|lépni|menni|rakni|tenni|játsszuk|megyek|megy|játszom|játszunk|játszani|játsszunk|légyszi|légy szíves|jó"
request:
  before:
    - "légyszi|légy szíves|kérlek|tudnál|tudsz|tudnád|lehet|lehetne|szabad|szeretnénk|szeretnék|mondd|mondd meg|mondd csak|gyere|gyertek|gyerünk|bocs|bocsi|bocsánat|hoppá|mi|én|inkább|csak"
  near: ["[egy] ~ [kicsit|kis|picit|még|sokkal]"]
  after: ["légyszi|légy szíves|kérlek|jó|egy kicsit|kicsit|egy picit|még egyszer|újra|megint|már|is|mára|nekünk|nekem"]
introduction:
  before: ["én|ő|ez|itt|a nevem|az én nevem|engem úgy hívnak hogy|úgy hívnak hogy|először|meg|és|utána|aztán|jön|játszik|a legkisebb ~ [vagyok]"]
  near: ["[még] ~ [a|az]"]
  after: ["volt az|vagyok|a nevem|[is] játszik|is|jön|következik|volt|[is] szeretne játszani|játszunk"]
correction:
  before:
    - "[nem|ja] ~ nem|nem is|dehogy|dehogyis|bocs|bocsi|bocsánat|hoppá|hopp|várj|várjunk|mégis|mégsem|mégse|vagyis|illetve|pontosabban|igazából|ja|tévedtem|rosszul mondtam|elrontottam ~ [nem|mégis|hanem|bocs|inkább]"
    - "úgy értem|azt akartam mondani hogy"
  not: ["[nem|bocs|bocsi|bocsánat] ~ nem|mégsem ~ [is] ~ [a|az|egy]"]
  but: ["[volt|dobtam|dobott|mondtam] ~ [hanem]"]
# For typed lines in another order than the carriers allow.
words:
  particles: oldal oldala mostantól ezen mezőn mezőre értem bábu bábut bábuval még bizony jöjjön következő állat állattal dobni nekem előbb ilyenkor játék játékot olyan ilyen hogy listámon listán cetlimen rajta nekünk talán egyből éppen épp szépen gyorsan tehát ugyan is már most hát csak pedig azt ezt az ez ma itt ott ide oda rá le fel ki be el meg persze ám akkor fog fogok fogunk akar szeretne jönni van volt lesz legyen egyet viszem visszük áll kérjük választjuk akarom felfordítva kártya lap kártyát lapot
  people: anya anyu apa apu mama papa nagyi
  pronouns: mindenki valaki senki akárki bárki mindketten mindannyian mi ti te ő ők én ki
  articles: a az
  endings: odat edet ödet adat dat det t at et ot öt nak nek nál nél on en ön n ra re ban ben ba be hoz hez höz ból ből tól től val vel s es as os ös ak ek ok
  correcting: bocs bocsi bocsánat hoppá igazából mégis vagyis hanem akartam mondani dehogy
  denying: nem ne nincs nincsen sem se soha semmi
  guessing: fogadok fogadjunk remélem bárcsak talán biztos valószínűleg tegnap múltkor
  wanting: akarok akarom szeretnék
  asking: vajon ugye
# A line with one of these gets no hint, and is no name.
talk: >
  nem ne nincs sem se soha semmi senki ki mi mit hol mikor miért hogy melyik hány kérek kérsz akarok szeretnék szeretem bárcsak remélem kell
  ha mert még is több minden sok neked téged engem perc percet pillanat pillanatot másodperc óra órakor nap év éves kicsit kis
  add vedd vegyél ülj gyere menj egyél edd igyál vigyázz hagyd légy keksz kekszet cukor cukrot tej víz pohár poharat tányér kanál cipő zokni
  kellene vagyok kéz lámpa autó ágy vacsora éhes szomjas fáradt unalmas szia helló rossz szép nagy kicsi köszi köszönöm
