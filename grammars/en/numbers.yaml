# Rewrites of CLDR's number words, each a regular expression and its replacement.
alone:
  - ["hundred ", "hundred and "]
also:
  - ["hundred and ", "hundred "]
  - ["^one hundred", "a hundred"]
  - ["^one hundred$", "hundred"]
