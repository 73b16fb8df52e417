titles: the busy farmer|busy farmer|the hard-working farmer|Der fleißige Bauer|the farmer game|the (one|game) with the farmer|the busy farmer game|the hardworking farmer|the (flower|star|moon) game
include: [track, light]
lists:
  large: {1: first, 2: second, 3: third}
moves:
  busy-farmer-large: ["the {large:which} large space is space {number:n}"]
  busy-farmer-sky n=0: ["there are no stars in the sky"]
  busy-farmer-sky n=1: ["there is one star [in the sky]"]
  busy-farmer-sky: ["there are {count:n} stars [in the sky]"]
  stars-left:
    - "how many stars are (left|there|in the sky)"
    - "how many stars (do we have|have we got) [left]"
  how-moon:
    - "when does the moon (rise|come)"
    - "what (does the moon|do the stars) do"
    - "what (is the moon|are the stars) for"
  busy-farmer-night:
    - "the moon is up"
    - "the moon (rises|has risen|is out|came up)"
    - "moon"
    - "(it's|it is) night"
