"""The two names that `settings/reading.py` still imports from here."""
