# General commands, and what is said while a game is set up.
lists:
  game:
    ludo: Ludo|Farm Ludo|don't get annoyed farmer|Lass dich nicht ärgern Bauer
    busy-farmer: the busy farmer|busy farmer|the hard-working farmer|Der fleißige Bauer
    shopping: shopping|going shopping|we go shopping|Wir gehen einkaufen
    pasture: the pasture game|pasture|off to the pasture|Auf die Weide fertig los
    memo: memo|memory|meadow and barn|pairs|Wiese und Stall
    muh-muh: Moo Moo|Muh Muh
    quartet: quartet|farm quartet|quartets|Bauernhof-Quartett
    sleepyhead: sleepyhead|Schlafmütze
    market-day: market day|a day at the market|Ein Tag auf dem Markt
    race: the farm race|race|the race|race around the farm|Wettrennen um den Bauernhof
    farmerama: Farmerama
moves:
  correction: ["no,", "no, I mean", "I meant"]
  counting n=2: ["one two", "1 2"]
  counting n=3: ["one two three", "two three", "1 2 3"]
  undo: ["undo", "undo that", "take (it|that) back", "go back"]
  repeat: ["repeat", "repeat that", "say (it|that) again", "pardon", "what did you say"]
  whose-turn: ["whose turn is it", "whose turn", "who is next", "who's next", "is it my turn"]
  score: ["what is the score", "what's the score", "score", "(who is|who's) winning"]
  help: ["help", "help me", "what do I do", "what can I say"]
  rules: ["how do we play", "how do you play", "what are the rules", "explain the (rules|game)"]
  set-up: ["how do we set up", "how do we set it up", "what do we need to play"]
  pause: ["pause", "pause the game", "let's take a break"]
  continue: ["continue", "let's continue", "carry on", "keep playing"]
  lets-play: ["let's play", "let's play a game", "we want to play"]
  new-game: ["new game", "start a new game", "another game"]
  play-game: ["let's play {game}", "(play|we want to play) {game}"]
  play-again: ["play again", "let's play again", "one more game"]
  end-game: ["end the game", "stop the game", "quit the game", "we are done playing"]
  what-can-we-play: ["what can we play", "(what|which) games are there"]
  language: ["{language}", "speak {language}", "{language} please"]
  speaks: ["{player} speaks {language}"]
  talk level=teach: ["explain everything", "teach us"]
  talk level=normal: ["talk normally"]
  talk level=brief: ["keep it short", "be brief"]
  talk level=more: ["talk more", "explain more"]
  talk level=less: ["talk less"]
  louder: ["louder", "louder please", "speak up"]
  quieter: ["quieter", "quieter please", "not so loud"]
  slower: ["slower", "slower please", "speak more slowly"]
  faster: ["faster", "speak faster"]
  learn-voice: ["learn my voice", "say after me", "learn {player}'s voice"]
  forget-voice: ["forget my voice", "forget {player}'s voice"]
  forget-voices: ["forget all voices", "forget our voices"]
  enough: ["enough", "that's enough", "stop"]
  game: ["{game}"]
  children: ["{count:n} (children|players)", "there are {number:n} of us"]
  years: ["{count:n} years [old]"]
  name: ["{player}", "(I am|I'm|my name is) {player}"]
  as-animal: ["[I'm|I am] (the|a) {animal}"]
  thats-all: ["that's all", "that is all", "nobody [else]", "no one [else]", "no", "done"]
  starter: ["{player}", "{player} (did|starts|begins)"]
  nobody: ["nobody", "no one", "(I|we) don't know"]
  me: ["me", "I did"]
