"""Replies as sound: rendered on a background thread, ahead of time where possible."""

import threading
from collections import OrderedDict, deque
from collections.abc import Iterable
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Self

import numpy as np

from voice_host.audio.samples import VOICE_RATE, Samples, from_pcm, silence, to_pcm
from voice_host.session.reply import Reply, Sentence
from voice_host.speaking import sounds
from voice_host.speaking.choice import open_voice
from voice_host.speaking.voice import Voice

_CACHE_BYTES = 8_000_000
"""Three minutes of speech: all the routine sentences of a game."""
_MAX_AHEAD = 24
_GAP_SECONDS = 0.18
_DECIBELS_A_STEP = 3.0
_LOUDEST = 10
_CLOSE_SECONDS = 2.0

_Key = tuple[str, str, float]


@dataclass(frozen=True)
class Manner:
    """How the family wants to be spoken to."""

    volume: int = _LOUDEST
    speed: float = 1.0
    sounds: bool = True
    game: str | None = None
    """Whose sounds to play."""

    @property
    def gain(self) -> float:
        return float(10 ** ((self.volume - _LOUDEST) * _DECIBELS_A_STEP / 20))


@dataclass(frozen=True)
class _Job:
    key: _Key
    gain: float
    pause: float
    done: Future[Samples]


class Narrator:
    """Owns a voice and a bounded cache of what it has said."""

    def __init__(self, voice: Voice, cache_bytes: int = _CACHE_BYTES) -> None:
        self._voice = voice
        self._cache: OrderedDict[_Key, bytes] = OrderedDict()
        self._cache_bytes = cache_bytes
        self._jobs: deque[_Job] = deque()
        self._ahead: deque[_Key] = deque()
        self._closed = False
        self._changed = threading.Condition()
        self._thread = threading.Thread(target=self._work, name="narrator", daemon=True)
        self._thread.start()

    @classmethod
    def open(cls, kind: str = "auto") -> Self:
        return cls(open_voice(kind))

    def narrate(self, reply: Reply, manner: Manner) -> list[Future[Samples]]:
        """The reply's parts in order, so that the first can play while the rest renders.

        Cancel the ones that are no longer wanted.
        """
        parts = []
        if manner.sounds and reply.sound in sounds.NAMES:
            parts.append(Future[Samples]())
            parts[0].set_result(sounds.sound(reply.sound, manner.game) * np.float32(manner.gain))
        for index, sentence in enumerate(reply.say):
            parts.append(self._request(sentence, manner, _GAP_SECONDS if index else 0.0))
        return parts

    def render(self, sentence: Sentence, manner: Manner | None = None) -> Samples:
        """One sentence, waited for."""
        return self._request(sentence, manner or Manner(), 0.0).result()

    def expect(self, sentences: Iterable[Sentence], manner: Manner) -> None:
        """Render these when there is nothing else to do, in place of those expected before."""
        keys = dict.fromkeys((s.spoken, s.lang, manner.speed) for s in sentences)
        with self._changed:
            self._ahead = deque(list(keys)[:_MAX_AHEAD])
            self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            for job in self._jobs:
                job.done.cancel()
            self._changed.notify()
        self._thread.join(_CLOSE_SECONDS)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _request(self, sentence: Sentence, manner: Manner, pause: float) -> Future[Samples]:
        job = _Job((sentence.spoken, sentence.lang, manner.speed), manner.gain, pause, Future())
        with self._changed:
            # What was expected is stale now, and a cached sentence need not wait behind it.
            self._ahead.clear()
            if job.key in self._cache:
                self._run(job)
            else:
                self._jobs.append(job)
                self._changed.notify()
        return job.done

    def _work(self) -> None:
        while (job := self._next_job()) is not None:
            self._run(job)
        self._voice.close()

    def _next_job(self) -> _Job | None:
        with self._changed:
            self._changed.wait_for(lambda: self._closed or self._jobs or self._ahead)
            if self._closed:
                return None
            if self._jobs:
                return self._jobs.popleft()
            return _Job(self._ahead.popleft(), 1.0, 0.0, Future())

    def _run(self, job: _Job) -> None:
        if not job.done.set_running_or_notify_cancel():
            return
        try:
            speech = from_pcm(self._pcm(job.key)) * np.float32(job.gain)
        except Exception as error:
            job.done.set_exception(error)
        else:
            job.done.set_result(np.concatenate([silence(job.pause, VOICE_RATE), speech]))

    def _pcm(self, key: _Key) -> bytes:
        with self._changed:
            if key in self._cache:
                self._cache.move_to_end(key)
                return self._cache[key]
        pcm = to_pcm(self._voice.render(*key))
        with self._changed:
            self._cache[key] = pcm
            while sum(map(len, self._cache.values())) > self._cache_bytes:
                self._cache.popitem(last=False)
        return pcm
