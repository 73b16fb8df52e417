"""The process that owns pyttsx3's engine and renders one utterance at a time."""

import contextlib
import os
import tempfile
import threading
import wave
from collections.abc import Iterator
from typing import Any

from voice_host.audio.worker import parent

_TIMEOUT_SECONDS = 15.0


@contextlib.contextmanager
def _scratch() -> Iterator[str]:
    """pyttsx3 renders only to a file. One in memory spares the SD card, and works on a full one."""
    if hasattr(os, "memfd_create"):
        with os.fdopen(os.memfd_create("speech"), "rb") as memory:
            yield f"/proc/self/fd/{memory.fileno()}"
    else:
        with tempfile.NamedTemporaryFile(suffix=".wav") as file:
            yield file.name


class _Engine:
    def __init__(self) -> None:
        import pyttsx3

        self._engine = pyttsx3.init("espeak")
        self._voices = {voice.id for voice in self._engine.getProperty("voices")}
        self._finished = threading.Event()
        self._engine.connect("finished-utterance", lambda **_: self._finished.set())

    def render(self, text: str, voice: str, variant: str, rate: int, pitch: int) -> tuple[Any, ...]:
        # pyttsx3 would go on in the previous voice without a word.
        if voice not in self._voices:
            return "missing", f"it has no voice {voice}"
        if not text.strip():
            return "speech", b"", 22_050
        with _scratch() as path:
            self._finished.clear()
            self._engine.setProperty("voice", f"{voice}+{variant}" if variant else voice)
            self._engine.setProperty("rate", rate)
            self._engine.setProperty("pitch", pitch)
            self._engine.save_to_file(text, path)
            # runAndWait() queues its own end behind the utterance, which cancels the first one
            # early. The driver's loop ends by itself once the file is written.
            self._engine.startLoop()
            if not self._finished.wait(_TIMEOUT_SECONDS):
                raise TimeoutError
            self._engine.endLoop()
            with wave.open(path) as file:
                return "speech", file.readframes(file.getnframes()), file.getframerate()


def _main() -> None:
    # eSpeak calls on PulseAudio even to render, and leaves folders behind. An address that is
    # marked as another machine's is never tried.
    os.environ["PULSE_SERVER"] = "{nowhere}unix:/"
    channel = parent()
    engine = None
    while True:
        request = channel.receive()
        try:
            engine = engine or _Engine()
        except Exception:
            channel.send("missing", "its engine does not start")
        else:
            channel.send(*engine.render(*request))


if __name__ == "__main__":
    _main()
