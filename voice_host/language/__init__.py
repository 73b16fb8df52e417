"""Phrases become moves, and events become sentences. A language is data only."""
