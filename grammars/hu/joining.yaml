# Taking a seat: the referee's own, or a child's in the middle of a game.
moves:
  play-with-me:
    - "játssz velem"
    - "(játssz|játsszál) [te is] (velem|velünk)"
    - "(játssz|játsszál|gyere|szállj be) te is"
    - "te is (játssz|játszol|játszhatsz)"
    - "(játszol|játszanál) (velem|velünk)"
    - "gyere játszani"
    - "veled (akarok|szeretnék) játszani"
    - "ellened (akarok|szeretnék) játszani"
  play-without-you:
    - "nélküled játszunk"
    - "nélküled (folytatjuk|játszunk tovább)"
    - "te [most|már] ne játssz"
    - "te [most|már] nem játszol"
  your-turn: ["te jössz", "most te jössz", "te következel"]
  strength level=gentle: ["játssz gyengébben", "ne játssz olyan jól"]
  strength level=fair: ["játssz közepesen", "játssz rendesen"]
  strength level=clever: ["játssz okosan", "játssz a legjobban"]
  joins:
    - "{player} is játszik"
    - "{player} [is] (beszáll|csatlakozik)"
    - "{player} is (játszik velünk|játszani (akar|szeretne)|(akar|szeretne) játszani)"
    - "{player} (újra|megint) játszik"
    - "{player} (visszajött|visszaszáll)"
    - "(játszhat|beszállhat|beállhat) {player} is"
    - "{player} is (jön játszani|játszhat|játszik most)"
  someone-joins:
    - "valaki beszáll"
    - "még valaki (játszik|beszáll|szeretne játszani)"
    - "beszállhatok [én is]"
    - "én is (játszom|játszok|beszállok|játszhatok|szeretnék játszani|akarok játszani)"
    - "új játékos"
