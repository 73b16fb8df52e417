"""Whisper's encoder: its input, its graphs, and the voiceprints that it makes."""
