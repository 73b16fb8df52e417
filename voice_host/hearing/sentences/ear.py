"""Holds an utterance back until its transcript has come. There is never a queue."""

import time
from concurrent.futures import Future
from dataclasses import dataclass, field, replace

from voice_host.hearing.protocol import RATE, Sentence
from voice_host.hearing.sentences.scribe import LATE, Scribe
from voice_host.phrases import Heard, Verdict

_BEFORE, _AFTER = round(0.35 * RATE), round(0.4 * RATE)
"""Around the nearest speaker's phonemes. Beyond that lie other people's words."""
_A_PHONEME = round(0.06 * RATE)
_EFFORT, _SAVED_EFFORT = 1.0, 20.0
"""Seconds of sound that may be written down: for each second heard, and in one burst."""
_RESERVE = 8.0
"""Kept for whoever is nearer than the talk."""


@dataclass
class _Job:
    start: int
    end: int
    """Its samples, on the endpointer's clock."""
    text: Future[str]
    began: float = field(default_factory=time.perf_counter)

    def holds(self, sentence: Sentence) -> bool:
        at, (start, end) = sentence.utterance.at, _span(sentence)
        begins = at + start - _BEFORE < self.start <= at + sentence.first
        return begins and at + min(sentence.last + _A_PHONEME, end) <= self.end


def _span(sentence: Sentence) -> tuple[int, int]:
    """Which of its utterance's samples are written down."""
    whole = sentence.utterance
    start, end = min(sentence.first, whole.start) - _BEFORE, max(sentence.last, whole.end) + _AFTER
    return max(0, start), min(end, len(whole.samples))


class SecondEar:
    def __init__(self, scribe: Scribe) -> None:
        self._scribe = scribe
        self._job: _Job | None = None
        """Begun for the utterance under way."""
        self._held: tuple[Heard, Sentence, _Job] | None = None
        self._effort = _SAVED_EFFORT

    @property
    def able(self) -> bool:
        return self._scribe.able

    @property
    def busy(self) -> bool:
        return self._held is not None

    def begin(self, sentence: Sentence) -> None:
        """The speaker seems to have finished, so start before the silence has proved it."""
        if self._job and self._job.holds(sentence):
            return
        self._forget()
        whole, (start, end) = sentence.utterance, _span(sentence)
        samples = whole.samples[start:end]
        reserve = 0.0 if whole.setting.stands_out else _RESERVE
        if self.able and self._effort - len(samples) / RATE >= reserve:
            self._effort -= len(samples) / RATE
            text = self._scribe.write(samples, sentence.lang)
            self._job = _Job(whole.at + start, whole.at + end, text)

    def take(self, heard: Heard, sentence: Sentence | None) -> list[Heard]:
        """An utterance has ended. A newer answer or sentence ends the wait for an older one."""
        if sentence:
            self.begin(sentence)
        else:
            self._forget()
        job, self._job = self._job, None
        older = self._release() if job or heard.verdict is not Verdict.IGNORE else []
        if not (sentence and job):
            return [*older, replace(heard, unwritten=bool(sentence) and not self.able)]
        self._held = heard, sentence, job
        return older + self.follow(0.0)

    def follow(self, seconds: float) -> list[Heard]:
        """So much more sound has been heard."""
        self._effort = min(self._effort + _EFFORT * seconds, _SAVED_EFFORT)
        if not (self.able and self._held):
            return self._release()
        job = self._held[2]
        if not self._scribe.live:
            job.text.result()
        return self._release() if job.text.done() or time.perf_counter() > job.began + LATE else []

    def reset(self) -> None:
        self._forget()
        self._release()
        self._effort = _SAVED_EFFORT

    def _forget(self) -> None:
        if self._job:
            self._job.text.cancel()
        self._job = None

    def _release(self) -> list[Heard]:
        """With its transcript if that has come, and else as the first ear heard it."""
        if self._held is None:
            return []
        (heard, sentence, job), self._held = self._held, None
        if not job.text.done():
            job.text.cancel()
            return [heard]
        text, ms = job.text.result(), heard.ms + 1000 * (time.perf_counter() - job.began)
        return [replace(heard, transcript=sentence.judge(text) if text else None, ms=ms)]
