"""The voices behind one protocol, their cache, and the short sounds."""
