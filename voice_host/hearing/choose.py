"""Picks the recognizer, and keeps one running."""

import logging
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from voice_host import models
from voice_host.errors import HostError, UsageError
from voice_host.hearing import preference
from voice_host.hearing.protocol import Recognition, Recognizer, Utterance
from voice_host.phrases import Vocabulary

KINDS = ("auto", "vosk", "whisper")

_log = logging.getLogger(__name__)
_Result = TypeVar("_Result")
_Opener = Callable[[], Recognizer]


class Supervised:
    """Restarts a recognizer that fails. If it fails again at once, the next one takes over."""

    def __init__(self, openers: Sequence[_Opener]) -> None:
        self._openers = list(openers)
        self._running: Recognizer | None = None
        self._attempt(lambda _: None)

    def prepare(self, vocabulary: Vocabulary) -> None:
        self._attempt(lambda recognizer: recognizer.prepare(vocabulary))

    def recognize(self, utterance: Utterance, vocabulary: Vocabulary) -> Recognition:
        return self._attempt(lambda recognizer: recognizer.recognize(utterance, vocabulary))

    def _attempt(self, job: Callable[[Recognizer], _Result]) -> _Result:
        restarted = False
        while True:
            try:
                self._running = self._running or self._openers[0]()
                return job(self._running)
            except Exception as error:  # The native libraries raise nothing narrower.
                self._running = None
                if not restarted and not isinstance(error, HostError):
                    _log.warning("The recognizer failed and is being restarted: %s", error)
                    restarted = True
                elif len(self._openers) > 1:
                    _log.warning("The other recognizer takes over. %s", error)
                    del self._openers[0]
                    restarted = False
                elif isinstance(error, HostError):
                    raise
                else:
                    raise HostError(
                        f"The recognizer keeps failing ({error}). "
                        "Run `voice-host models` to check and repair its files."
                    ) from error


def _whisper() -> Recognizer:
    from voice_host.hearing.phonemes.recognizer import PhonemeRecognizer

    return PhonemeRecognizer()


def _vosk(folders: dict[str, Path]) -> Recognizer:
    from voice_host.hearing.vosk import VoskRecognizer

    return VoskRecognizer(folders, stand_in=_whisper)


def _installed(langs: Iterable[str], *, strict: bool) -> dict[str, Path]:
    folders = {}
    for lang in langs:
        try:
            if folder := models.vosk(lang):
                folders[lang] = folder
        except HostError as error:
            if strict:
                raise
            _log.warning("Whisper listens in place of Vosk. %s", error)
    return folders


def open_recognizer(kind: str, langs: Iterable[str]) -> Recognizer:
    """Load the models. Under `auto`, Vosk hears only where it has been shown to be better."""
    if kind not in KINDS:
        raise UsageError(f"There is no recognizer {kind!r}. Choose one of: {', '.join(KINDS)}.")
    langs = tuple(langs)
    chosen = {"vosk": langs, "auto": preference.for_vosk().intersection(langs)}.get(kind, ())
    folders = _installed(chosen, strict=kind == "vosk")
    if folders:
        return Supervised([partial(_vosk, folders), *([_whisper] if kind == "auto" else [])])
    if kind == "vosk":
        raise HostError(
            f"No Vosk model is installed for {', '.join(langs)}. Run `voice-host models --vosk` "
            "(English and German only), or use --recognizer whisper."
        )
    return Supervised([_whisper])
