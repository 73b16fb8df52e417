titles: Ludo|Farm Ludo|don't get annoyed farmer|Lass dich nicht ärgern Bauer|the Ludo game|animal Ludo|the barn game|don't get angry farmer
include: [light, referee]
lists:
  place: {front: front|first, middle: middle, back: back|last}
moves:
  ludo-which which=out:
    - "out"
    - "come out"
    - "a new one"
    - "out of the barn"
    - "(come|comes|coming|came) out"
    - "[a] new (one|animal) [out]"
    - "another (one|animal) [out]"
    - "(get|bring|take|put) (one|a new one|another one|an animal|a new animal) out"
    - "out of the (barn|stable)"
    - "[I'm|it's|one is] out"
    - "(get|bring|take|getting|bringing|taking) out (one|a new one|another one|a new animal)"
    - "(getting|bringing|taking) (one|a new one|another one) out"
    - "(one|a new one) from the barn"
    - "(start|starting) a new one"
    - "[a] new (piece|figure)"
    - "the next (one|animal) out"
  ludo-which:
    - "{place:which}"
    - "the {place:which} (one|animal)"
    - "{place:which} (one|animal)"
    - "(move|with) the {place:which} [one|animal]"
    - "the {place:which}"
  ludo-length: ["the path has {count:n} steps", "the (path|lap) is {count:n} steps [long]"]
  ludo-spacing: ["the barns are {count:n} steps apart"]
  ludo-other-order: ["the barns are in another order", "we have other animals"]
  ludo-at-home n=0: ["{player} has no animals home"]
  ludo-at-home n=1: ["{player} has one animal [at] home"]
  ludo-at-home:
    - "{player} has {count:n} animals [at] home"
    - "{player} has {number:n} [at] home"
    - "{player} has {number:n} at the (food|feeding place)"
  ludo-in-barn n=0: ["{player} has no animals in the barn"]
  ludo-in-barn n=1: ["{player} has one animal in the barn"]
  ludo-in-barn:
    - "{player} has {count:n} animals in the barn"
    - "{player} has {number:n} in the barn"
  ludo-stands which=front: ["{player}'s [front] animal is on space {number:n}"]
  ludo-stands which=middle: ["{player}'s middle animal is on space {number:n}"]
  ludo-stands which=back: ["{player}'s back animal is on space {number:n}"]
  ludo-where:
    - "where are my animals"
    - "where are {player}'s animals"
    - "where (am I|is my animal)"
    - "where is {player}['s animal]"
  ludo-to-go:
    - "what do I still need"
    - "how far is it"
    - "how many steps are left"
    - "how (far|much further) [is it] to (go|the food)"
    - "what do I need [to get home]"
    - "how many more steps"
  how-out:
    - "how do I get out"
    - "how do I get out of the barn"
    - "when (can|do) I (get|come) out"
    - "what do I need to get out"
  how-home: ["how do I get home", "do I need the exact number"]
  how-throw: ["can I throw someone out", "what is throwing out", "can I (knock|kick) someone out"]
  rule-throwing-out value=on:
    - "play with throwing out"
    - "with throwing out"
    - "[play] with (knocking|kicking) out"
    - "let's play with throwing out"
  rule-throwing-out value=off:
    - "no throwing out"
    - "[play] without throwing out"
    - "no (knocking|kicking) out"
    - "let's play without throwing out"
  ludo-which which=front:
    - "(walk|move|go) (on|forward)"
    - "walk"
    - "keep (walking|going)"
    - "[move|with] the one (in front|at the front|ahead|on the path|that's out)"
    - "the (leader|leading one)"
    - "in front"
    - "the one (that's|that is) (already out|in front|ahead|furthest)"
    - "the one [that's] already on the (path|board)"
    - "the (furthest|fastest|old) one"
    - "forward"
    - "(I|I'll) (walk|move) [on]"
    - "I'm walking [on]"
    - "[with] the one (in the lead|furthest ahead)"
  ludo-which which=middle:
    - "[move|with] the one in the middle"
    - "in the middle"
    - "the second one"
    - "the one (that's|that is) in the middle"
    - "the one in between"
  ludo-which which=back:
    - "[move|with] the one (behind|at the back|in the back)"
    - "at the back"
    - "the rear (one|animal)"
    - "the one (that's|that is) (behind|at the back|last)"
    - "the (slow|slower|other) one"
    - "behind"
  ludo-eats: ["what do my animals eat", "what does {the-animal:animal} (eat|want [to eat]|like [to eat])", "what do [the] {herd:animal} (eat|want [to eat]|like [to eat])"]
  ludo-came-out:
    - "out"
    - "(the|my|a) (horse|cow|pig|sheep) (is|comes) out"
    - "(come|comes|coming|came) out"
    - "[a] new (one|animal) [out]"
    - "another (one|animal) [out]"
    - "(get|bring|take|put) (one|a new one|another one|an animal|a new animal) out"
    - "out of the (barn|stable)"
    - "[I'm|it's|one is] out"
    - "(get|bring|take|getting|bringing|taking) out (one|a new one|another one|a new animal)"
    - "(getting|bringing|taking) (one|a new one|another one) out"
    - "(one|a new one) from the barn"
    - "(start|starting) a new one"
    - "I'm coming out"
    - "(I|I'll) (come|go) out"
    - "(I|I'll) (get|bring|take) (one|a new one|another one) out"
  ludo-arrived:
    - "home"
    - "[I'm|I am|it's|it is|one is|my animal is] home"
    - "(got|made it|came) home"
    - "[it has|I've] arrived"
    - "at the (food|feeding place)"
    - "made it"
    - "{player} (is|got) home"
    - "{player}'s animal is home"
    - "my (horse|cow|pig|sheep) is home"
  ludo-not-home: ["not home yet", "[I'm|it's|it is] not (home|there) [yet]", "not yet"]
  ludo-thrown:
    - "thrown out"
    - "(kicked|knocked) out"
    - "back to the barn"
    - "{player} (is|was|got) (thrown|kicked|knocked) out"
    - "{player} goes back to the barn"
