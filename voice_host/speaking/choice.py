"""The best voice that works, for each language."""

import contextlib
import importlib.util
import logging
from collections import Counter
from collections.abc import Sequence

from voice_host import models
from voice_host.audio.samples import Samples
from voice_host.errors import HostError
from voice_host.speaking.espeak import EspeakVoice
from voice_host.speaking.piper import PiperVoice
from voice_host.speaking.respelling import respelled
from voice_host.speaking.voice import Voice, VoiceError, VoiceMissing

_log = logging.getLogger(__name__)

_TRIES = 2


class BestVoice:
    """Asks its voices in order. One that fails is restarted once, then replaced by the next."""

    name = "auto"

    def __init__(self, voices: Sequence[Voice]) -> None:
        self._voices = voices
        self._replaced: Counter[str] = Counter()

    def render(self, text: str, lang: str, speed: float = 1.0) -> Samples:
        text = respelled(text, lang)
        *preferred, last = self._voices[self._replaced[lang] :]
        for voice, following in zip(preferred, [*preferred, last][1:], strict=True):
            try:
                return _persist(voice, text, lang, speed)
            except VoiceError as error:
                _log.warning("Speaking '%s' with %s. %s", lang, following.name, error)
                self._replaced[lang] += 1
        try:
            return _persist(last, text, lang, speed)
        except VoiceError:
            # With nothing left to lose, every voice gets another chance at the next sentence.
            del self._replaced[lang]
            raise

    def close(self) -> None:
        for voice in self._voices:
            voice.close()


def _persist(voice: Voice, text: str, lang: str, speed: float) -> Samples:
    for _ in range(_TRIES - 1):
        try:
            return voice.render(text, lang, speed)
        except VoiceMissing:
            raise
        except VoiceError:
            continue
    return voice.render(text, lang, speed)


def open_voice(kind: str) -> Voice:
    """The voice for `--voice`. It downloads nothing, so a game never waits for the network."""
    voices: list[Voice] = [PiperVoice(), EspeakVoice()]
    return BestVoice(voices[::-1] if kind == "pyttsx3" else voices)


def fetch_voice(kind: str, lang: str) -> None:
    """Download what `open_voice(kind)` would like to speak `lang` with, if it is missing."""
    if kind != "pyttsx3" and importlib.util.find_spec("piper") is not None:
        # A failure is reported in one line when the language is first spoken.
        with contextlib.suppress(HostError):
            models.piper(lang)
