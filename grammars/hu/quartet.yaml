titles: Kvartett|tanyasi kvartett|Bauernhof-Quartett
include: [cards, light]
lists:
  kepe: {bucket: vödre, wheelbarrow: talicskája, pitchfork: vasvillája, scarecrow: madárijesztője, boots: gumicsizmája, tractor: traktora|traktorja, milk-can: tejeskannája}
moves:
  ask:
    - "{player}, {picture}"
    - "{player}, van {keped:picture}"
    - "van {keped:picture}, {player}"
    - "{player}, van nálad {het:picture}"
    - "van {keped:picture}"
    - "van nálad {picture}"
    - "{het:picture}, {player}"
    - "{picture}"
    - "(van|nincs) [neked|véletlenül|esetleg|egy] {keped:picture}"
    - "{keped:picture} van"
    - "van nálad egy {picture}"
    - "{het-targy:picture}"
    - "(adj|adsz|kaphatok|add ide) [egy|a] {het-targy:picture}"
    - "kell egy {het:picture}"
    - "{player-tol} [kérek|kérem|kér|szeretnék] [egy|a] {het-targy:picture}"
    - "{het-targy:picture} (kérek|kérem|kér|szeretnék) {player-tol}"
    - "{het-targy:picture} szeretném {player-tol}"
    - "{player-t} kérdezem, (van|van-e) {keped:picture}"
    - "({player-t} kérdezem|megkérdezem {player-t}), (van|van-e) {kepe:picture}"
    - "{player-nak} (van|van-e) {kepe:picture}"
  lay:
    - "kvartett {picture}"
    - "{picture} kvartett"
    - "{player}, kvartett {picture}"
    - "{player}, {het:picture} kvartett"
    - "{picture} kvartettem"
    - "kvartettem van, {het:picture}"
    - "[mind a] négy {het:picture}"
    - "[mind a] négy {kepem:picture}"
    - "összes {het:picture}"
    - "(kigyűlt|összegyűlt|összejött) a {het:picture} [kvartett]"
    - "(kvartettem|kvartettje) van {het:picture}"
    - "[mind a] négy {het-targy:picture}"
  "yes": ["igen", "van", "igen, van", "(tessék|itt van|nesze|odaadom|van nekem|nekem van)"]
  "no":
    - "nem"
    - "nincs"
    - "nincsen"
    - "sajnos nincs"
    - "nem, nincs"
    - "nincs (olyanom|ilyenem|olyan|ilyen|egy se|egy sem)"
    - "nálam nincs"
    - "nincs (vödröm|talicskám|vasvillám|madárijesztőm|gumicsizmám|csizmám|traktorom|tejeskannám)"
    - "(bocs|bocsi|bocsánat), nincs"
  has-quartets n=0: ["{player} előtt nincs kvartett"]
  has-quartets: ["{player} előtt {count:n} kvartett van"]
  in-play: ["a {picture} még játékban van"]
  still-needed: ["mi kell még", "melyik képek maradtak", "mit kérhetek"]
  who-has: ["kinél mi van", "kitől kérjek"]
  how-quartet: ["mi az a kvartett"]
  how-ask: ["hogyan kérjek", "bármilyen képet kérhetek"]
