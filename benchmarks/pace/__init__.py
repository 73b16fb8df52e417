"""How much a family must say, and hear, in each turn of each game."""
