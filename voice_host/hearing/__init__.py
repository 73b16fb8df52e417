"""From sound to phrases: endpointing, and the recognizers behind one protocol."""


def prepare() -> None:
    """Fetch the Whisper models and build their graphs, or rebuild damaged ones."""
    from voice_host.hearing.whisper import graphs

    for size in graphs.SIZES:
        graphs.folder(size)
