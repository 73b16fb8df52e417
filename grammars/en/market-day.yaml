titles: market day|a day at the market|Ein Tag auf dem Markt|the market game|market|the market
include: [market, light, referee]
moves:
  food:
    - "{food}"
    - "[on] [the] {item:food} list"
    - "the (list|one) with [the] {item:food}"
    - "[on|onto] the (list|one) with [the] {item:food}"
    - "(next to|with) the {item:food}"
  market-day-on: ["the {item:food} is on the {item:mark} list"]
  market-day-off: ["the {item:food} is not on the {item:mark} list"]
  market-day-count n=0: ["{player} has no lists"]
  market-day-count n=1: ["{player} has one list"]
  market-day-count:
    - "{player} has {count:n} lists"
    - "{player} has {number:n} full [lists]"
  market-day-needs: ["what do (I|we) [still] need", "what is [still] missing"]
  market-day-stock: ["what is left", "what is [still] (at|on) the market", "what can I [still] buy"]
  how-win: ["how do I (get|win) a list", "who gets the list"]
