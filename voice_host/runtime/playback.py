"""Feeds replies to the loudspeaker as they are rendered, without ever waiting."""

import logging
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future

from voice_host.audio.samples import Samples
from voice_host.audio.streams import Loudspeaker
from voice_host.session.reply import Reply, Sentence
from voice_host.speaking.narrator import Manner, Narrator
from voice_host.speaking.voice import VoiceError, VoiceMissing

_log = logging.getLogger(__name__)


class Playback:
    """`wake` is called, from any thread, when there is something for `advance` to do."""

    def __init__(
        self,
        loudspeaker: Loudspeaker,
        narrator: Narrator,
        wake: Callable[[], None],
        unattended: bool = False,
    ) -> None:
        self._loudspeaker = loudspeaker
        self._narrator = narrator
        self._wake = wake
        self._parts: deque[Future[Samples]] = deque()
        self._goes_on = unattended
        self._failure = ""

    @property
    def busy(self) -> bool:
        return bool(self._parts) or self._loudspeaker.busy

    def say(self, reply: Reply, manner: Manner) -> None:
        """Speak after whatever is being said. Without a loudspeaker, the reply is lost."""
        if self._loudspeaker.problem is None:
            for part in self._narrator.narrate(reply, manner):
                part.add_done_callback(lambda _: self._wake())
                self._parts.append(part)
            self.advance()

    def expect(self, sentences: Iterable[Sentence], manner: Manner) -> None:
        self._narrator.expect(sentences, manner)

    def cut(self) -> None:
        while self._parts:
            self._parts.pop().cancel()
        self._loudspeaker.cut()

    def advance(self) -> None:
        if self._loudspeaker.problem is not None:
            self.cut()
        while self._loudspeaker.flowing and self._parts and self._parts[0].done():
            try:
                self._loudspeaker.play(self._parts.popleft().result())
                self._goes_on = True
            except VoiceError as error:
                # With no voice installed there is no point in starting; a game under way goes on.
                if isinstance(error, VoiceMissing) and not self._goes_on:
                    raise
                if str(error) != self._failure:
                    self._failure = str(error)
                    _log.warning("%s", error)
