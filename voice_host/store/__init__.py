"""Games, moves, box facts and learned voices, in SQLite."""
