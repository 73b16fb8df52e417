"""Pairs what the microphone recorded with what the loudspeaker played at the same time."""

from collections.abc import Iterator

import numpy as np

from voice_host.audio.room import FRAME
from voice_host.audio.samples import RATE, Samples
from voice_host.audio.streams import Loudspeaker, Microphone

_SLIP = round(0.02 * RATE)
_MAX_WAIT = round(0.3 * RATE)
_KEPT = 12 * RATE


class Duplex:
    """The two streams are counted in samples, a fixed distance apart.

    Their clocks only say what that distance is. Following the clocks' jitter would move the echo
    about, and no canceller could learn it.
    """

    def __init__(self, microphone: Microphone, loudspeaker: Loudspeaker | None) -> None:
        self._microphone = microphone
        self._loudspeaker = loudspeaker
        self._near = np.zeros(0, np.float32)
        self._far = np.zeros(0, np.float32)
        self._distance = 0
        self.connections = (0, 0)
        self.paths = 0
        """Goes up whenever the echo's path must be learned anew."""

    @property
    def waiting(self) -> float:
        """How many seconds of recorded sound `frames` has yet to give."""
        return len(self._near) / RATE

    def read(self) -> None:
        """Take in what the devices have sent."""
        near = self._microphone.read()
        self._near = np.concatenate([self._near, near])
        if (speaker := self._loudspeaker) is None:
            return
        if len(far := speaker.read()):
            self._far = np.concatenate([self._far, far])[-_KEPT:]
        if not (speaker.flowing and self._microphone.flowing):
            self._far = self._far[:0]
            return
        distance = round((self._microphone.origin - speaker.origin) * RATE)
        connections = (self._microphone.connections, speaker.connections)
        slipped = abs(distance - self._distance) > _SLIP and not speaker.busy
        if slipped or connections != self.connections:
            self._distance, self.connections = distance, connections
            self.paths += 1

    def frames(self) -> Iterator[tuple[Samples, Samples]]:
        """The microphone and the loudspeaker, a `FRAME` of each."""
        while len(self._near) >= FRAME and (far := self._played()) is not None:
            near, self._near = self._near[:FRAME], self._near[FRAME:]
            yield near, far

    def _played(self) -> Samples | None:
        """What was played during the next frame, or None if that is about to be reported."""
        far = np.zeros(FRAME, np.float32)
        if (speaker := self._loudspeaker) is None or not speaker.flowing:
            return far
        position = self._microphone.position - len(self._near) + self._distance
        start = position - (speaker.position - len(self._far))
        if start + FRAME > len(self._far) and speaker.busy and len(self._near) < _MAX_WAIT:
            return None
        known = self._far[max(start, 0) : max(start + FRAME, 0)]
        far[max(-start, 0) :][: len(known)] = known
        return far
