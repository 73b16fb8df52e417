# Rewrites of CLDR's number words, each a regular expression and its replacement.
alone:
  - ["^einhundert", "hundert"]
counting:
  - ["^eins$", "eine"]
also:
  - ["^hundert", "einhundert"]
  - ["^zwei$", "zwo"]
  - ["^eine$", "ein"]
  - ["^eine$", "einen"]
