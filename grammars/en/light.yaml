# For a game that can be played the light way.
moves:
  rule-just-play value=on:
    - "let's just play"
    - "[we|we'll|can we|we want to] just (play|start playing)"
    - "(we|I) just want to play"
    - "[let's] just (start|begin|roll|get started)"
    - "[let's] play without counting"
    - "no (counting|more questions|questions)"
    - "(we|I) don't want to count"
    - "just get going"
    - "skip the (counting|questions)"
  rule-just-play value=off:
    - "let's count the board"
    - "[we|we'll|we want to] count the (board|spaces|steps)"
    - "let's count (the spaces|the steps|after all)"
    - "ask us about the board"
  dont-know:
    - "I don't know"
    - "[I|we] (don't|do not) know"
    - "[I|we] dunno"
    - "[I have|we have|I've] no (idea|clue)"
    - "[I'm|I am|we're] not sure"
    - "(I|we) can't tell"
    - "skip (it|that|this|the question)"
    - "who knows"
    - "[I|we] (can't|don't) remember"
