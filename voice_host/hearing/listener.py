"""Turns a stream of sound into judged utterances, with a bounded effort for each second."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from math import inf

import numpy as np

from voice_host.hearing.attention import Attention
from voice_host.hearing.endpointing import PAUSE, Endpointer
from voice_host.hearing.levels import FRAME
from voice_host.hearing.protocol import RATE, Prior, Recognition, Recognizer, Samples, Utterance
from voice_host.phrases import Heard, Verdict, Vocabulary

# Frames of 32 ms since the last loud vowel.
AFTER_ANSWER = 6
"""Longer than the consonants between two words in one breath."""
_AFTER_COUNT = 13
_AFTER_BEGINNING = 33
_AFTERTHOUGHT = 0.8
"""Seconds. Doubtful words so soon after an answer are the rest of it: "three, please"."""
_JITTER = 2
"""An utterance's edges move by so much as the background changes. It is still the same one."""

_EFFORT, _SAVED_EFFORT = 2.5, 16.0
"""Seconds of sound that may be recognised: for each second heard, and in one burst."""
_WORD_SECONDS = 1.5
_RESERVE = 6.0
"""Effort that is kept for short utterances, since most answers are."""
_BEHIND, _FAR_BEHIND = 0.4, 6.0
"""Seconds of waiting sound from which talk is passed over, and from which everything is."""
_REVIEW_EVERY, _SAVED_REVIEWS = 6.0, 4.0
"""Second opinions: the seconds of sound that earn one, and how many may come in a row."""
_LONGEST_REVIEWED = 4.0
_WORTH_REVIEWING = -0.75
"""A prior. What hardly stands out from the talk around it gets no second opinion."""

_TALK = Recognition(Heard(Verdict.IGNORE, None), hopeless=True)
_PASSED_OVER = Recognition(Heard(Verdict.IGNORE, None))


@dataclass(frozen=True)
class _Look:
    """What the recognizer made of the speech between two frames, with so much silence after it."""

    recognition: Recognition
    utterance: Utterance | None
    start: int
    end: int
    silence: int


def _patience(recognition: Recognition) -> int:
    if recognition.unfinished:
        return _AFTER_BEGINNING
    if recognition.reviewable:
        return PAUSE
    if recognition.may_count:
        return _AFTER_COUNT
    if recognition.wordless or recognition.heard.verdict is Verdict.ACCEPT:
        return AFTER_ANSWER + round(recognition.tail * RATE / FRAME)
    return PAUSE


class Listener:
    """Endpointing and recognition, on the clock of the samples fed."""

    def __init__(self, recognizer: Recognizer) -> None:
        self._recognizer = recognizer
        self._vocabulary: Vocabulary | None = None
        self._rest: Samples = np.zeros(0, np.float32)
        self._position = 0
        self._endpointer, self._attention = Endpointer(), Attention()
        self._last: _Look | None = None
        self._effort, self._reviews, self._ms = _SAVED_EFFORT, _SAVED_REVIEWS, 0.0
        self._answered_at = -inf
        self.behind = 0.0
        """How many seconds of newer sound are waiting to be fed. A live loop sets it."""
        self.on_utterance: Callable[[Heard], None] = lambda _: None
        """Told of all speech, also of what is dropped as distant."""

    @property
    def now(self) -> float:
        """The seconds of sound fed so far."""
        return (self._position + len(self._rest)) / RATE

    @property
    def in_speech(self) -> bool:
        """An utterance has begun and has not yet been handed out."""
        return self._endpointer.length > 0

    @property
    def too_loud(self) -> bool:
        return self._attention.too_loud

    def expect(self, vocabulary: Vocabulary) -> None:
        """Listen for these phrases from now on, in an utterance under way too."""
        if vocabulary is not self._vocabulary:
            self._vocabulary, self._last = vocabulary, None
            self._attention.asked()
            self._recognizer.prepare(vocabulary)

    def feed(self, block: Samples) -> list[Heard]:
        """Take any amount of sound, and give the utterances that ended in it."""
        sound = np.clip(np.nan_to_num(block), -1, 1)
        self._rest = np.concatenate([self._rest, sound], dtype=np.float32)
        heard = []
        while len(self._rest) >= FRAME:
            frame, self._rest = self._rest[:FRAME].copy(), self._rest[FRAME:]
            self._position += FRAME
            self._effort = min(self._effort + _EFFORT * FRAME / RATE, _SAVED_EFFORT)
            self._reviews = min(self._reviews + FRAME / RATE / _REVIEW_EVERY, _SAVED_REVIEWS)
            self._attention.follow(self._endpointer.push(frame))
            if self._endpointer.silence >= AFTER_ANSWER:
                recognition = self._look(final=self._endpointer.silence >= PAUSE)
                if self._endpointer.silence >= _patience(recognition):
                    heard += self._finish(recognition)
                elif recognition.unfinished:
                    self._endpointer.hold()
        return heard

    def flush(self) -> list[Heard]:
        """The sound has ended: give the utterance under way, if there is one."""
        return self._finish(self._look(final=True)) if self.in_speech else []

    def drop(self) -> None:
        """Drop the utterance under way. The clock runs on."""
        self._position += len(self._rest)
        self._rest = self._rest[:0]
        self._last = None
        self._endpointer.drop()

    def reset(self) -> None:
        """Begin another recording: forget the room and its voices too."""
        self._endpointer, self._attention = Endpointer(), Attention()
        self._effort, self._reviews = _SAVED_EFFORT, _SAVED_REVIEWS
        self._ms, self._answered_at = 0.0, -inf
        self.drop()

    def _look(self, *, final: bool) -> Recognition:
        """`final` says that the speaker has finished, for all that the silence can tell."""
        ends, last = self._endpointer, self._last
        start, end = ends.position - ends.length, ends.position - ends.silence
        if last is not None and abs(last.start - start) > _JITTER:
            last = None
        same = last if last is not None and abs(last.end - end) <= _JITTER else None
        if last is not None and not (final and last.recognition.reviewable):
            # A soft last syllable may have been cut off, so a failure gets one more look.
            settled = last.recognition.heard.verdict is Verdict.ACCEPT or last.silence >= PAUSE
            if last.recognition.hopeless or (same and (settled or ends.silence < PAUSE)):
                return last.recognition
        # A later look has more of the room's talk too, which must undo no answer and no doubt.
        before = same.recognition.heard.verdict if same else None
        utterance = same.utterance if same and before is Verdict.ACCEPT else self._utterance()
        recognition = self._recognize(utterance, final=final)
        lost = not (recognition.heard.phrase or recognition.unfinished or recognition.overruled)
        if same and before is not Verdict.IGNORE and lost:
            recognition = replace(same.recognition, reviewable=False)
        self._last = _Look(recognition, utterance, start, end, ends.silence)
        still_open = recognition.unfinished or recognition.reviewable
        failed = recognition.heard.verdict is not Verdict.ACCEPT and not still_open
        # What seemed to begin a phrase may have been talk, and the rest an answer on its own.
        return self._look(final=final) if failed and ends.let_go() else recognition

    def _utterance(self) -> Utterance | None:
        return None if self._endpointer.too_long else self._endpointer.utterance()

    def _recognize(self, utterance: Utterance | None, *, final: bool) -> Recognition:
        if self._vocabulary is None or utterance is None:
            return _TALK
        began, distant = time.perf_counter(), self._attention.is_distant(utterance.setting)
        effort, likely = len(utterance.samples) / RATE, utterance.seconds < _WORD_SECONDS
        likely = likely and not distant
        if self._effort - effort < (0 if likely else _RESERVE):
            return _PASSED_OVER
        if self.behind > (_FAR_BEHIND if likely else _BEHIND):
            return _PASSED_OVER
        self._effort -= effort
        prior, hurried = self._attention.prior(utterance.setting), self.behind > _BEHIND
        worthy = not hurried and self._may_review(utterance, prior)
        utterance = replace(utterance, prior=prior, hurried=hurried, thorough=worthy and final)
        recognition = self._recognizer.recognize(utterance, self._vocabulary)
        self._ms += 1000 * (time.perf_counter() - began)
        self._reviews -= recognition.reviewable and utterance.thorough
        return replace(recognition, reviewable=recognition.reviewable and worthy and not final)

    def _may_review(self, utterance: Utterance, prior: Prior) -> bool:
        stands_out = prior.command > _WORTH_REVIEWING and utterance.seconds < _LONGEST_REVIEWED
        return stands_out and self._reviews >= 1 and not self._is_afterthought()

    def _is_afterthought(self) -> bool:
        began = (self._position - self._endpointer.length * FRAME) / RATE
        return began - self._answered_at < _AFTERTHOUGHT

    def _finish(self, recognition: Recognition) -> list[Heard]:
        ends, setting = self._endpointer, self._endpointer.setting()
        heard = replace(
            recognition.heard,
            start=(self._position - ends.length * FRAME) / RATE,
            end=(self._position - ends.silence * FRAME) / RATE,
            level=setting.level,
            background=setting.background,
            ms=self._ms,
        )
        accepted = heard.verdict is Verdict.ACCEPT
        if not accepted and self._is_afterthought():
            heard = replace(heard, verdict=Verdict.IGNORE, phrase=None, near_miss=False, name=None)
        background = heard.phrase is None and self._attention.is_distant(setting)
        if accepted:
            self._answered_at = heard.end
            self._attention.answered(setting)
        elif heard.near_miss and not background:
            # Whoever has just tried will try again.
            self._attention.asked()
        ends.close(answer=accepted)
        self._last, self._ms = None, 0.0
        if not recognition.wordless:
            self.on_utterance(heard)
        return [] if recognition.wordless or background else [heard]
