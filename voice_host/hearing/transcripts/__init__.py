"""The second opinion on a sentence: Whisper writes it down, and it is read like a typed line."""
