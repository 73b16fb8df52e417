"""From sound to phrases: endpointing, and the recognizers behind one protocol."""


def prepare() -> None:
    """Fetch the Whisper models and build their graphs, or rebuild damaged ones."""
    from voice_host.hearing.phonemes import network
    from voice_host.hearing.whisper import voiceprint

    network.folder()
    voiceprint.folder()
