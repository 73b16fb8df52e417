"""The microphone and the loudspeaker, used one step after another."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from voice_host.audio.duplex import Duplex
from voice_host.audio.room import FRAME
from voice_host.audio.samples import RATE, Samples
from voice_host.audio.streams import Loudspeaker, Microphone, wait
from voice_host.errors import HostError
from voice_host.hearing.endpointing import MAX_SECONDS, Endpointer
from voice_host.settings.model import Settings

_RING_SECONDS = 0.3
_CLOSING_SECONDS = 0.8
_LEAD_IN_SECONDS = 0.6
_POLL_SECONDS = 0.1


@dataclass(frozen=True)
class Take:
    """A recording, and whether the referee's endpointing found speech in it."""

    samples: Samples
    has_speech: bool


class Booth:
    """A device that fails raises a `HostError` with its remedy."""

    def __init__(self, settings: Settings) -> None:
        self.microphone = Microphone(settings.microphone)
        self.loudspeaker = Loudspeaker(settings.loudspeaker)
        self._duplex = Duplex(self.microphone, self.loudspeaker)
        streams = (self.microphone, self.loudspeaker)
        while not all(stream.flowing or stream.problem for stream in streams):
            self._pump()
        self._drop_backlog()

    def close(self) -> None:
        self.microphone.close()
        self.loudspeaker.close()

    def record(self, seconds: float) -> Samples:
        self._drop_backlog()
        return np.concatenate([near for near, _ in islice(self._frames(), _count(seconds))])

    def play(self, speech: Samples) -> Iterator[tuple[Samples, Samples]]:
        """Frames of the microphone and the loudspeaker, until the room is quiet again."""
        self._drop_backlog()
        self.loudspeaker.play(speech)
        frames = self._frames()
        while self.loudspeaker.busy:
            yield next(frames)
        if self.loudspeaker.problem:
            raise HostError(self.loudspeaker.problem)
        yield from self._duplex.frames()
        delay = self.loudspeaker.latency + self.microphone.latency + self.microphone.unread
        yield from islice(frames, _count(delay + _RING_SECONDS))

    def say(self, speech: Samples) -> None:
        for _ in self.play(speech):
            pass

    def listen(self, patience: float) -> Take:
        """Records until someone has spoken and stopped, or for `patience` seconds."""
        endpointer, recorded = Endpointer(), []
        for near, _ in self._frames():
            recorded.append(near)
            endpointer.push(near)
            if not endpointer.length and len(recorded) >= _count(patience):
                return Take(np.concatenate(recorded), has_speech=False)
            too_long = endpointer.length > _count(MAX_SECONDS + _CLOSING_SECONDS)
            if too_long or endpointer.silence >= _count(_CLOSING_SECONDS):
                break
        # In a game, quiet comes before every word. A quick answer borrows it from its own end.
        lead_in = _count(_LEAD_IN_SECONDS)
        quiet = recorded[len(recorded) - min(lead_in, endpointer.silence) :]
        kept = (quiet + recorded)[-endpointer.length - lead_in :]
        return Take(np.concatenate(kept), has_speech=True)

    def _pump(self) -> None:
        wait([self.microphone, self.loudspeaker], _POLL_SECONDS)
        self._duplex.read()

    def _drop_backlog(self) -> None:
        """What was recorded while this process was busy belongs to no step."""
        for _ in range(2):
            self._duplex.read()
            for _ in self._duplex.frames():
                pass
            time.sleep(FRAME / RATE)

    def _frames(self) -> Iterator[tuple[Samples, Samples]]:
        while not self.microphone.problem:
            yield from self._duplex.frames()
            self._pump()
        raise HostError(self.microphone.problem)


def _count(seconds: float) -> int:
    return round(seconds * RATE / FRAME)
