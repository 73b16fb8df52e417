# Rewrites of CLDR's number words, each a regular expression and its replacement.
counting:
  - ["kettő$", "két"]
also:
  - ["kettő$", "két"]
