"""The loops that drive the dialogue from a microphone, a recording or typed lines."""
