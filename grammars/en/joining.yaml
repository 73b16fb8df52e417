# Taking a seat: the referee's own, or a child's in the middle of a game.
moves:
  play-with-me:
    - "play with me"
    - "play with us"
    - "[come and|come] play with (me|us) [too]"
    - "(play along|join us|join in|join the game|you play too|you can play too|play against me)"
    - "(do you want to|would you like to|will you|can you) play (with me|with us|too)"
    - "play with (you|the referee)"
    - "play against (you|the referee)"
  play-without-you:
    - "play without you"
    - "play without the referee"
    - "(you're|you are) not playing [any more|anymore]"
    - "you (stop playing|just watch)"
  your-turn: ["your turn", "(it's|it is) your (turn|go)", "your go", "you're next"]
  strength level=gentle: ["play gently", "go easy on (me|us)"]
  strength level=fair: ["play fairly well", "play normally"]
  strength level=clever: ["play your best", "play cleverly"]
  joins:
    - "{player} is joining"
    - "{player} is joining (us|in|the game) [too|again]"
    - "{player} is joining (too|again)"
    - "{player} joins [us|in|the game]"
    - "{player} (is playing|plays) (too|with us|again)"
    - "{player} wants to (join [in|us]|play [too|again])"
    - "can {player} (join [in|us]|play [too])"
    - "{player} (is back|came back|has come back)"
    - "{player}'s (back|joining)"
    - "add {player} to the game"
    - "let {player} (join [in]|play too)"
    - "{player} is (playing now|in) (too|as well)"
    - "{player} is playing now"
  someone-joins:
    - "someone is joining"
    - "(someone|somebody) [else] (is joining|wants to (join|play))"
    - "(can I|I want to) (join [in]|play too)"
    - "(can|may) I play"
    - "let me (join [in]|play too)"
    - "(a new|one more|another) player"
