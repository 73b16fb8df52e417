"""A state and an intent in, a state and effects out. It has no store and no clock."""
