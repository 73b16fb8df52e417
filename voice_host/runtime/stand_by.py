"""Hearing for a referee that nobody attends: the chosen recognizer, the other one, or none."""

import logging
from collections.abc import Callable, Sequence

from voice_host import models
from voice_host.engine import Event
from voice_host.errors import HostError
from voice_host.hearing.choose import open_recognizer
from voice_host.hearing.protocol import Recognition, Recognizer, Utterance
from voice_host.phrases import Heard, Verdict, Vocabulary
from voice_host.runtime.rig import Every

_log = logging.getLogger(__name__)

_RETRY_SECONDS = 5.0
_NOTHING = Recognition(Heard(Verdict.IGNORE, None), hopeless=True, wordless=True)


class StandBy:
    """A recognizer that never raises a `HostError`. It gives `tell` what the table should know."""

    def __init__(self, kind: str, langs: Sequence[str], tell: Callable[[Event], None]) -> None:
        self._kind, self._langs, self._tell = kind, langs, tell
        self._retry = Every(_RETRY_SECONDS)
        self._shelf: list[models.Status] = []
        self._running = self._open()
        if self._running is None:
            self._go_deaf()

    @property
    def deaf(self) -> bool:
        return self._running is None

    def prepare(self, vocabulary: Vocabulary) -> None:
        try:
            if self._running is not None:
                self._running.prepare(vocabulary)
        except HostError as error:
            self._replace(error)

    def recognize(self, utterance: Utterance, vocabulary: Vocabulary) -> Recognition:
        try:
            if self._running is not None:
                return self._running.recognize(utterance, vocabulary)
        except HostError as error:
            self._replace(error)
        return _NOTHING

    def try_again(self) -> None:
        """Listens again once `voice-host models` has changed something."""
        if self.deaf and self._retry.due() and (shelf := models.status()) != self._shelf:
            self._shelf, self._running = shelf, self._open()
            if not self.deaf:
                self._tell(Event("microphone-back"))

    def _open(self) -> Recognizer | None:
        try:
            return open_recognizer(self._kind, self._langs)
        except HostError as error:
            _log.warning("%s", error)
        return self._open_other()

    def _open_other(self) -> Recognizer | None:
        if self._kind == "auto":
            return None
        other = "whisper" if self._kind == "vosk" else "vosk"
        try:
            recognizer = open_recognizer(other, self._langs)
        except HostError as error:
            _log.warning("%s", error)
            return None
        self._tell(Event("other-recognizer"))
        # With both used up there is no other left.
        self._kind = "auto"
        return recognizer

    def _replace(self, error: HostError) -> None:
        _log.warning("%s", error)
        self._running = self._open_other()
        if self._running is None:
            self._go_deaf()

    def _go_deaf(self) -> None:
        self._shelf = models.status()
        self._tell(Event("cannot-hear"))
