"""The files that a family types: the settings and the box."""
