titles: quartet|farm quartet|quartets|Bauernhof-Quartett
include: [cards]
moves:
  ask:
    - "{player}, {picture}"
    - "{player}, do you have {a-picture:picture}"
    - "do you have {a-picture:picture}, {player}"
    - "{player}, have you got a {named:picture}"
    - "(do you have|have you got) {a-picture:picture}"
    - "{named:picture}, {player}"
    - "{picture}"
  lay:
    - "quartet {picture}"
    - "[I have a] {picture} quartet"
    - "{player}, quartet {picture}"
    - "{player} [has a] {named:picture} quartet"
  "yes": ["yes", "yes I (do|have)", "here you (are|go)"]
  "no": ["no", "no I (don't|haven't)", "sorry, no", "I don't have (one|any)"]
  has-quartets n=0: ["{player} has no quartets"]
  has-quartets n=1: ["{player} has one quartet"]
  has-quartets: ["{player} has {count:n} quartets"]
  in-play: ["the {picture} is still in play"]
  in-play picture=boots: ["the boots are still in play"]
  still-needed: ["what do I still need", "which pictures are left", "what can I ask for"]
  who-has: ["who has what", "who should I ask"]
  how-quartet: ["what is a quartet"]
  how-ask: ["how do I ask", "can I ask for any picture"]
