"""The loops that drive the session from a microphone, a recording or typed lines."""
