"""Words and the position in, one intent out. Typed lines and transcripts take the same way."""
