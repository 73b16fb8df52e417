memo-title = Memória
memo-story = Minden állat a párját keresi.
memo-setup = Keverjétek meg a memóriakártyákat, a hátukon rét vagy istálló van. Rakjátok ki őket lefordítva úgy, hogy ne takarják egymást.
memo-rules = Az nyer, aki a legtöbb állatpárt találja meg. Fordíts fel egy réti és egy istállós lapot. Ha ugyanaz az állat van rajtuk, mondd: pár. Vedd el őket, és újra te jössz. Ha nem, mondd: nem pár, és fordítsd vissza őket.
memo-starter = Ki tud elsőként mondani egy háziállatot?

memo-ask-turn = { $player } jön.
    .alt1 = Most { $player }.
    .alt2 = Te jössz, { $player }.
    .brief = { $player }.
    .teach = Fordíts fel egy réti és egy istállós lapot. Mondd: pár vagy nem pár.
    .help = Fordíts fel egy réti és egy istállós lapot. Ha egyformák, mondd: pár. Ha nem, mondd: nem pár.
    .small = { $player }, fordíts fel egy réti és egy istállós kártyát. Milyen állatok vannak rajtuk?
memo-ask-again = Újra te jössz, { $player }.
    .alt1 = Folytasd, { $player }!
    .brief = Újra.
    .help = Fordíts fel még egy réti és még egy istállós lapot. Mondd: pár vagy nem pár.
    .small = Fordíts fel még kettőt, { $player }. Milyen állatok vannak rajtuk?
memo-ask-second = És a másik kártyán?
    .help = Mondd meg, milyen állat van a másik kártyádon.
memo-ask-last = Fordítsd fel az utolsó kettőt, { $player }!
    .help = Fordítsd fel az utolsó két lapot, és mondd: pár.

memo-pair = Egy pár!
    .alt1 = Pár, ügyes vagy!
    .alt2 = Hurrá, egy pár!
    .brief = Pár.
    .teach = Mindkét lap a tiéd.
memo-named-pair = Két { WORD($animal) }!
    .alt1 = Megvan { WORD($animal, "the") } párja!
memo-miss = Nem pár.
    .alt1 = Nem pár, semmi baj.
    .alt2 = Ez most nem pár.
    .brief = Nem pár.
    .teach = Nézzétek meg jól, aztán fordítsátok vissza őket.
memo-must-match = Úgy tudom, már csak egy pár maradt, annak egyformának kell lennie. Ha több van, mondjátok meg, kinek hány párja van.
memo-too-many = Annyi nem lehet, csak { COUNT($n) } párral játszunk.
memo-found-more = De már { COUNT($n) } párt megtaláltatok.

memo-score = { $n ->
        [0] { $player } előtt nincs pár.
       *[other] { $player } előtt { COUNT($n) } pár van.
    }
memo-pairs-left = { $n ->
        [0] Minden pár megvan.
       *[other] Még { COUNT($n) } pár bujkál az asztalon.
    }
    .suspense = { $n ->
        [5] Már csak öt pár van!
        [2] Már csak két pár bujkál!
       *[other] { "" }
    }
memo-how-pair = Fordíts fel egy réti és egy istállós lapot. Ha ugyanaz az állat van rajtuk, az egy pár.
memo-put-back = { $player } lefordítva visszatesz { COUNT($n) } párt.
memo-rule-pairs = { COUNT($value) } párral játszunk.

# When the referee's own turn follows in the same reply
memo-miss-short = { memo-miss.brief }
    .teach = { memo-miss.teach }
