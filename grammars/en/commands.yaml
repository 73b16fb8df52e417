# General commands, and what is said while a game is set up.
include: [joining]
moves:
  correction: ["no,", "no, I mean", "I meant"]
  recanting: ["mean", "meant", "said", "say", "oops"]
  holding: ["wait [a (minute|moment|second|sec)]", "(hang|hold) on", "(one|just a) (minute|moment|second|sec)"]
  rolling: ["rolled", "threw", "die", "dice"]
  counting n=2: ["one two", "1 2"]
  counting n=3: ["one two three", "two three", "1 2 3"]
  undo:
    - "undo"
    - "undo that"
    - "take (it|that) back"
    - "go back"
    - "undo (it|the last (move|one|roll)|my (move|roll))"
    - "take back (that|the last (move|one|roll))"
    - "go back (one|a step|a move|one step|one move)"
    - "(one|a) (step|move) back"
    - "(scratch|cancel|forget|delete|ignore) (that|the last (move|one))"
    - "(I|we) made a mistake"
    - "my mistake"
    - "that was (wrong|a mistake)"
    - "(I|we) (said|did) (it wrong|the wrong thing)"
    - "(I|we) (messed up|got (it|that) wrong)"
    - "(that|the last one) (doesn't|didn't|does not) count"
    - "I didn't mean (that|it|to)"
    - "oops, wrong"
    - "back one"
    - "that (was not|wasn't) right"
  repeat:
    - "repeat"
    - "repeat that"
    - "say (it|that) again"
    - "pardon"
    - "what did you say"
    - "repeat it"
    - "say (again|that once more|it once more|that one more time)"
    - "(I beg your pardon|pardon me|come again|huh)"
    - "what was that"
    - "(I|we) didn't (hear|catch|understand|get) (that|you|it)"
    - "(I|we) (didn't|couldn't) hear"
    - "what you said"
    - "say it one more time"
    - "again please"
    - "one more time [please]"
  what: ["what", "sorry what", "you what", "excuse me"]
  is-turn: ["is it {player}'s (turn|go)", "is {player} next"]
  whose-turn:
    - "whose turn is it"
    - "whose turn"
    - "who is next"
    - "who's next"
    - "is it my turn"
    - "whose (go|turn) (is it|it is|is next|is it next)"
    - "whose go"
    - "who's turn is it"
    - "(who's|who is) (up|it|on|playing next|rolling)"
    - "who (goes|plays|rolls|comes) (next|now)"
    - "is it (me|my go)"
    - "am I next"
    - "whose (turn|go) was it"
    - "who (has to|needs to|should|gets to) (roll|go|play)"
    - "who was (next|up)"
  score:
    - "what is the score"
    - "what's the score"
    - "score"
    - "(who is|who's) winning"
    - "the score"
    - "(what are|what're) the scores"
    - "(who is|who's) (ahead|leading|in the lead|in front)"
    - "how are we doing"
    - "am I winning"
    - "who [has] won"
    - "how many points (do we have|have we got)"
    - "who has the most"
    - "how's the score"
    - "how many do I have"
  help:
    - "help"
    - "help me"
    - "what do I do"
    - "what can I say"
    - "help us"
    - "what (do|should|shall|must|can) (I|we) (do|say)"
    - "what (do I|do we) (have|need) to (do|say)"
    - "what (am I|are we) (supposed|meant) to (do|say)"
    - "what (now|next|happens now|happens next)"
    - "(I|we) don't know what to (do|say)"
    - "(I'm|we're) stuck"
  rules:
    - "how do we play"
    - "how do you play"
    - "what are the rules"
    - "explain the (rules|game)"
    - "[the] rules"
    - "how (do I|do you|do we) play (this|it|this game)"
    - "how (do I|to) play"
    - "how does (it|this|this game|the game) (work|go)"
    - "explain (it|how to play|how it works)"
    - "how the game (works|goes)"
  set-up:
    - "how do we set up"
    - "how do we set it up"
    - "what do we need to play"
    - "how do (we|you|I) set (up the game|the game up|this up)"
    - "how to set (up|it up)"
  pause:
    - "pause"
    - "pause the game"
    - "let's take a break"
    - "(take|have) a [little|short|quick] (break|pause)"
    - "break"
    - "break time"
    - "(taking|having) a break"
    - "stop for a (bit|minute|moment|while)"
    - "we'll (carry on|play on|continue|finish) later"
    - "be right back"
    - "time out"
    - "(hang|hold) on, pause"
    - "(toilet|potty|snack|wee|bathroom) break"
    - "(hold|stop) the game for a (bit|moment|minute)"
    - "hold the game [a moment]"
    - "put (the game|it) on hold"
    - "pause here"
  continue:
    - "continue"
    - "let's continue"
    - "carry on"
    - "keep playing"
    - "(continue|resume) (playing|the game)"
    - "resume"
    - "(carry on|go on|keep on) (playing|with the game)"
    - "go on"
    - "play on"
    - "keep going"
    - "(we're|we are) (back|ready) [again]"
    - "(the break is|break's|break is) over"
    - "get back to the game"
  lets-play:
    - "let's play"
    - "let's play a game"
    - "we want to play"
    - "play [a game|something]"
    - "start (a game|playing)"
  old-game:
    - "[go] back to (the|our) old game"
    - "(continue|finish|take up) (the|our) (old|last|unfinished) game"
  new-game:
    - "new game"
    - "start a new game"
    - "another game"
    - "(play|try|choose|pick) (another game|a different game|a new game|something else)"
    - "a different game"
    - "change the game"
  play-game:
    - "let's play {game}"
    - "(play|we want to play) {game}"
    - "(do|start|try) {game}"
    - "(play|have) a (game|round) of {game}"
  play-again:
    - "play again"
    - "let's play again"
    - "one more game"
    - "play (it|that|this) again"
    - "play (once more|one more time|one more)"
    - "(a rematch|rematch|same again|same game again)"
    - "have another game"
  end-game:
    - "end the game"
    - "stop the game"
    - "quit the game"
    - "we are done playing"
    - "(end|finish|stop|quit) this game"
    - "finish the game"
    - "(stop|quit|finish) playing"
    - "(we're|we are) (done|finished|stopping) (playing|for today|for tonight|with (this|the) game)"
    - "(that's it|that's enough|that's all|enough) for (today|tonight)"
    - "(we|I) don't want to play any more"
    - "(we|I) don't want to play anymore"
    - "game over"
    - "(pack|put) (up|it away|the game away)"
    - "call it a day"
    - "(we're|we are) finished"
    - "(let's|we want to|can we) (stop|finish|quit) [now]"
    - "I quit"
    - "(we're|we are) not playing (any more|anymore)"
  what-can-we-play:
    - "what can we play"
    - "(what|which) games are there"
    - "what (shall|should|could) we play"
    - "(what|which) games (do you have|do you know|can we play|have you got)"
  language:
    - "{language}"
    - "speak {language}"
    - "(in|talk|switch to|speak in|talk in) {language}"
    - "{language} please"
  speaks: ["{player} speaks {language}"]
  talk level=teach: ["explain everything", "teach us"]
  talk level=normal: ["talk normally"]
  talk level=brief: ["keep it short", "be brief"]
  talk level=more: ["talk more", "explain more"]
  talk level=less: ["talk less", "(don't|do not) talk so much", "you talk too much"]
  hush: ["be quiet", "stop talking", "hush", "shush"]
  no-timer: ["(cancel|stop|turn off|switch off) the timer", "no timer"]
  time-left:
    - "how much time is left"
    - "how (long|many minutes) (is left|are left|have we got|do we have) [left]"
  louder:
    - "louder"
    - "too quiet"
    - "speak up"
    - "(speak|talk|be) [a bit|a little] louder"
    - "turn (it|the volume|yourself) up"
    - "volume up"
    - "(I|we) can't hear you"
    - "(you're|you are|it's|that's) too quiet"
  quieter:
    - "quieter"
    - "too loud"
    - "not so loud"
    - "(speak|talk|be) [a bit|a little] (quieter|more quietly|softer)"
    - "softer"
    - "turn (it|the volume|yourself) down"
    - "volume down"
    - "(you're|you are|it's|that's) too loud"
  slower:
    - "slower"
    - "speak more slowly"
    - "(speak|talk) [a bit|a little] (slower|slowly|more slowly)"
    - "not so fast"
  faster: ["faster", "speak faster", "(speak|talk) [a bit|a little] faster"]
  learn-voice: ["learn my voice", "say after me", "learn {player}'s voice"]
  forget-voice: ["forget my voice", "forget {player}'s voice"]
  forget-voices: ["forget all voices", "forget our voices"]
  enough: ["enough", "that's enough", "stop"]
  game: ["{game}", "a (game|round) of {game}", "[the] {game} game", "[the] {game} one"]
  children:
    - "{count:n} (children|players)"
    - "there are {number:n} of us"
    - "(we are|we're) {number:n}"
    - "{number:n} of us"
  children n=1: ["[it's] (just|only) me", "(I am|I'm) [all] (alone|on my own|by myself)"]
  years: ["{count:n} years [old]", "{count:n} and a half"]
  name: ["{player}", "(I am|I'm|my name is) {player}"]
  as-animal: ["[I'm|I am] (the|a) {animal}"]
  thats-all:
    - "that's all"
    - "that is all"
    - "nobody [else]"
    - "no one [else]"
    - "no"
    - "done"
    - "that's (it|everyone|everybody|all of us)"
    - "(just|only) (us|us two|us three|the (two|three|four) of us)"
    - "(no more|nope|everyone's here|we're all here)"
  starter:
    - "{player}"
    - "{player} (did|starts|begins)"
    - "{player} (goes first|is first|can start|will start|is the youngest|should start)"
    - "{player} (can|will|should|may) (go first|begin)"
    - "let {player} (start|go first)"
  nobody: ["nobody", "no one", "(I|we) don't know", "none of us", "no idea", "not sure"]
  me: ["me", "I did", "me too"]
  not-right:
    - "that's not right"
    - "(that is|this is|it's) not right"
    - "(that|this) isn't right"
    - "(that's|that is|this is) (wrong|not true|not correct)"
    - "something('s| is) (wrong|not right|off)"
    - "(you're|you are) wrong"
    - "you (got|have) (it|that) wrong"
    - "that can't be right"
    - "you made a mistake"
  what-happened:
    - "what happened"
    - "(what's|what has|what just) happened"
    - "what (was|were) the last (move|moves)"
    - "where were we"
    - "what did (I|we) miss"
  guide:
    - "show us how"
    - "show (me|us) how [to play|it works|it goes]"
    - "(show|teach) (me|us) (the game|this game|how to play)"
  no-guide:
    - "no more explaining"
    - "stop explaining"
    - "(we|I) know (that|the rules|how to play|the game)"
    - "no more explanations"
  step-done:
    - "done"
    - "(ready|finished|all done|next|got it|go on|what's next)"
    - "(we're|we are|I'm|I am) (done|ready|finished)"
    - "(we|I) (did it|have done it|did that)"
    - "(we've|I've) done (it|that)"
  skip-guide:
    - "skip"
    - "skip (it|that|this|the set-up)"
    - "it's [all] set up [already]"
    - "[let's] [just] (start|begin)"
  once-more: ["again", "once more", "(let's go|go) again", "[play|have] another round", "have another go", "one more round"]
  last-round:
    - "last round"
    - "(this is|it's|that's) the last round"
    - "[one] (last|final) round"
    - "one more round, [and] then (we stop|bed|it's bedtime|we're done)"
    - "(only|just) one more round"
    - "(last|final) (turn|go) [for everyone]"
    - "(finish|stop after) this round"
    - "make (this|it) the last round"
  play-for n=1: ["play for one more minute"]
  play-for n=15: ["[we'll] play for (a|another) quarter of an hour"]
  play-for n=30: ["[we'll] play for (half an|another half) hour"]
  play-for:
    - "play for {count:n} more minutes"
    - "play [for] (another {count:n}|{count:n} [more]) minutes"
    - "{count:n} more minutes (of playing|to play)"
    - "(stop|finish) in {count:n} minutes"
    - "{count:n} more minutes, [and] then we stop"
    - "(we'll|you can) play for {count:n} more minutes"
    - "set (a|the) timer (for|to) {count:n} minutes"
  good-night:
    - "good night"
    - "(goodnight|night night|nighty night)"
    - "good night, (everyone|everybody)"
    - "[let's|we'll] (finish|carry on|continue|play on) tomorrow"
    - "(save|keep) the game for tomorrow"
    - "go to sleep, referee"
    - "(goodbye|bye|bye bye|good night), (referee|Clover)"
    - "stop listening"
  switch-off: ["switch off", "(switch|turn|shut) yourself (off|down)", "shut down", "power off"]
  address:
    - "what is your address"
    - "what's your address"
    - "(what is|what's|tell us|tell me|say) the (code|pairing code|address)"
    - "(where is|where's|how do (I|we) (open|find|get to)) (the|your) (page|web page|website)"
  wake: ["hello Clover", "hello referee", "(hi|hey|good morning|wake up), (referee|Clover)"]
  keep-it: ["yes", "(yeah|yep|okay|sure)", "[yes] keep (it|the game) [for tomorrow]", "tomorrow"]
  end-it: ["no", "(nope|no thanks)", "[no] end it [here|now]"]
  toilet:
    - "I need the toilet"
    - "(I|we) (need|have|want) to (go to the (toilet|bathroom|loo|potty)|go potty|pee|wee|poo)"
    - "I need (the (bathroom|loo|potty)|a (wee|pee|poo))"
    - "(she|he|somebody) (needs|has to go to) the (toilet|bathroom|loo|potty)"
    - "(I need|I'm getting|I want) a drink"
  second-place:
    - "let's play for second place"
    - "[we] (play|play on|carry on|go on) for (second|third) [place]"
    - "(second|third) place"
    - "who (comes|is|will be) (second|third)"
    - "I want to finish [too]"
  most-wins:
    - "who has won the most games"
    - "(who has|who's|who) won [the] most [games|often|times]"
    - "(who wins [the] most [often|games]|who has the most wins|who is the champion)"
  last-time:
    - "what did we play last time"
    - "(what|which game) did we play (last|yesterday|before)"
    - "(who won (last time|yesterday|the last game)|what was our last game)"
  team-wins:
    - "how often have we beaten the moon"
    - "how (often|many times) (have we beaten|did we beat) the moon [together]"
    - "how (often|many times) (have we won|did we win) [together]"
  wins-of:
    - "how often have I won"
    - "how many (times|games) (have I won|did I win)"
    - "how (often|many times|many games) has {player} won"
    - "how (often|many times|many games) did {player} win"
  takes-animals:
    - "I'm the {herd:animal}"
    - "(I am|I'll be|I have|I've got|I take|I'll take|I want|I want to be|I'm playing [with]|I play [with]|mine are) the {herd:animal}"
    - "(I'm|I am|I'll be|I have|I take|I want) {the-animal:animal}"
    - "{player} (has|is|takes|plays [with]|wants) the {herd:animal}"
    - "{player} (has|is) {the-animal:animal}"
  smallest value=on: ["help {player} more", "{player} is (still little|our smallest|the smallest)", "count with {player}"]
  smallest value=off: ["{player} is big now", "{player} (doesn't need|needs no) [more] help"]
  age-of: ["(I'm|I am) [only] {count:n} years old", "{player} is [only] {count:n} years old"]
  your-name: ["what is your name", "what's your name", "who is Clover"]
  are-you-there: ["Clover", "Clover, are you there", "are you there, Clover"]
  upset: ["I never win", "I always lose", "(I'm|I am) [so] (sad|cross|angry)"]
