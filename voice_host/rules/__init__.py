"""The games, as pure functions: no I/O, no words, no clock, no randomness."""
