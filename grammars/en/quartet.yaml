titles: quartet|farm quartet|quartets|happy families|go fish|Bauernhof-Quartett
include: [cards, light]
moves:
  ask:
    - "{player}, {picture}"
    - "{player}, do you have {a-picture:picture}"
    - "do you have {a-picture:picture}, {player}"
    - "{player}, have you got a {named:picture}"
    - "(do you have|have you got) {a-picture:picture}"
    - "{named:picture}, {player}"
    - "{picture}"
    - "(do you have|have you got|got|have you|you got) (any|some) {pictures:picture}"
    - "(do you have|have you got|got|have you|you got) (a|the|any) {picture}"
    - "(can I have|could I have|may I have|give me|I need|I'm looking for|I ask for|I'm asking for) (a|the|your) {picture}"
    - "(can I have|give me|I need|I'm looking for) [some|your] {pictures:picture}"
    - "any {pictures:picture}"
    - "(ask|asks|asking|is asking) {player} for [a|the] {picture}"
    - "(ask|asks|asking) {player} for {pictures:picture}"
    - "[I need] [a] {named:picture} from {player}"
    - "does {player} have (a|the) {named:picture}"
    - "does {player} have any {pictures:picture}"
  lay:
    - "quartet {picture}"
    - "[I have a] {picture} quartet"
    - "{player}, quartet {picture}"
    - "{player} [has a] {named:picture} quartet"
    - "(quartet|set|whole set|full set|family) of {pictures:picture}"
    - "[all] four {pictures:picture}"
    - "all [the] {pictures:picture}"
    - "quartet, {pictures:picture}"
    - "{picture} (set|family)"
    - "{pictures:picture}, (quartet|all four)"
  "yes":
    - "yes"
    - "yes I (do|have)"
    - "here you (are|go)"
    - "here [it is]"
    - "there you (go|are)"
    - "(take it|you can have it)"
    - "I (have|have got) one"
    - "I've got (one|it)"
  "no":
    - "no"
    - "no I (don't|haven't)"
    - "sorry, no"
    - "I don't have (one|any)"
    - "go fish"
    - "I (haven't got|don't have|have not got) (one|any|it|that|that one|any of those)"
    - "(none here|not me|haven't got one|don't have one|bad luck)"
    - "I (haven't got|don't have) (a|any) (bucket|wheelbarrow|pitchfork|scarecrow|tractor|milk can|buckets|wheelbarrows|pitchforks|scarecrows|boots|tractors|milk cans)"
    - "(he|she) (hasn't got|doesn't have) (one|any|it)"
  has-quartets n=0: ["{player} has no quartets"]
  has-quartets n=1: ["{player} has one quartet"]
  has-quartets: ["{player} has {count:n} quartets"]
  in-play: ["the {picture} is still in play"]
  in-play picture=boots: ["the boots are still in play"]
  still-needed: ["what do I still need", "which pictures are left", "what can I ask for"]
  who-has: ["who has what", "who should I ask"]
  how-quartet: ["what is a quartet"]
  how-ask: ["how do I ask", "can I ask for any picture"]
