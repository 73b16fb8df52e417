titles: sleepyhead|Schlafmütze
moves:
  sleepyhead:
    - "{player} is the sleepyhead"
    - "{player}"
    - "{player} (was the sleepyhead|was last|gets a star|gets the moon)"
    - "the sleepyhead is {player}"
    - "{player}'s (the|a|our) sleepyhead"
    - "{player} (is|was) (last|the last|the last one|the slowest|too slow|a sleepyhead|our sleepyhead|asleep|sleeping)"
    - "{player} (lost|came last|didn't notice|missed it|forgot|noticed last|gets the star|fell asleep)"
    - "{player} [didn't notice,] (he's|she's) the sleepyhead"
    - "{player} touched (his|her) nose last"
    - "(sleepyhead|the last one was|last was|a star for) {player}"
    - "{player}, [you're the] sleepyhead"
  false-alarm:
    - "false alarm"
    - "that was a false alarm"
    - "nobody has three"
    - "(nobody|no one) (had|has|has got) three [the same|of a kind]"
  turn: ["it is {player}'s turn", "{player} (has the farmer|is the leader)"]
  has-stars n=0: ["{player} has no stars"]
  has-stars n=1: ["{player} has (one|1) star"]
  has-stars: ["{player} has {count:n} stars"]
  stars-left: ["how many stars are left"]
  who-leads: ["who is the leader", "who has the farmer"]
  how-many-cards: ["how many cards do we get"]
  still-needed: ["what do I still need", "when do I touch my nose"]
  how-tie: ["we don't know who was last", "who decides"]
  how-moon: ["what does the moon do", "who gets the moon"]
