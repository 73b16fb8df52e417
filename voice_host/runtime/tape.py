"""`--out`: the referee's speech goes to a file, and takes no time."""

from pathlib import Path
from typing import Self

from voice_host.audio.files import WavWriter
from voice_host.audio.samples import VOICE_RATE, Samples, silence
from voice_host.runtime.rig import Rig
from voice_host.session.reply import Reply
from voice_host.speaking.choice import fetch_voice
from voice_host.speaking.narrator import Manner, Narrator

_GAP_SECONDS = 0.6


def manner_of(rig: Rig) -> Manner:
    """The settings of this moment: "louder" applies to its own reply."""
    settings, game = rig.session.settings.current, rig.session.context.game
    return Manner(settings.volume, settings.speed, settings.sounds, game.id if game else None)


class Tape:
    """Writes each reply whole, with a pause after it."""

    def __init__(self, path: Path, voice: str, rig: Rig) -> None:
        self._file = WavWriter(path)
        self._voice = voice
        self._rig = rig
        self._narrator = Narrator.open(voice)

    def prepare(self, lang: str) -> None:
        fetch_voice(self._voice, lang)

    def say(self, reply: Reply) -> None:
        parts = self._narrator.narrate(reply, manner_of(self._rig))
        for part in parts:
            self._file.write(part.result())
        if parts:
            self._file.write(silence(_GAP_SECONDS, VOICE_RATE))

    def add(self, speech: Samples) -> None:
        """Record someone other than the referee."""
        self._file.write(speech)
        self._file.write(silence(_GAP_SECONDS / 2, VOICE_RATE))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._narrator.close()
        self._file.close()
