"""Storing what a released program writes, as test data: `python -m scripts.release.freeze`."""
