"""The conversation at the table. It knows no game by name."""
