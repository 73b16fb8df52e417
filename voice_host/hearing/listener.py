"""Turns a stream of sound into judged utterances, with a bounded effort for each second."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from math import inf

import numpy as np

from voice_host.hearing.attention import Attention
from voice_host.hearing.endpointing import PAUSE, Endpointer
from voice_host.hearing.levels import FRAME, Level
from voice_host.hearing.protocol import RATE, Recognition, Recognizer, Samples, Utterance
from voice_host.hearing.sentences.ear import SecondEar
from voice_host.hearing.sentences.scribe import Scribe, for_recordings
from voice_host.phrases import AFTERTHOUGHT, Heard, Verdict, Vocabulary

# Frames of 32 ms since the last loud vowel.
EARLY = 3
"""Enough for a short answer that sounds finished."""
AFTER_ANSWER = 6
"""Longer than the consonants between two words in one breath."""
_AFTER_COUNT = 13
"""A child who counts says each number as if it were the last."""
_AFTER_SENTENCE = 8
_AFTER_BEGINNING = 33
_JITTER = 2
"""An utterance's edges move by so much as the background changes. It is still the same one."""

_EFFORT, _SAVED_EFFORT = 2.5, 16.0
"""Seconds of sound that may be recognised: for each second heard, and in one burst."""
_SHORT_SECONDS, _WORD_SECONDS = 1.0, 1.5
_RESERVE = 6.0
"""Effort that is kept for short utterances, since most answers are."""
_BEHIND, _FAR_BEHIND = 0.4, 6.0
"""Seconds of waiting sound from which talk is passed over, and from which everything is."""
_SURELY, _LIKELY = 0.9, 0.5
"""That the speaker has finished."""
_FADED = 10.0
"""Decibels below the utterance. A louder sound is its last consonant, and is heard out."""

_TALK = Recognition(Heard(Verdict.IGNORE, None), hopeless=True)
_PASSED_OVER = Recognition(Heard(Verdict.IGNORE, None))


@dataclass(frozen=True)
class _Look:
    """What the recognizer made of the speech between two frames, with so much silence after it."""

    recognition: Recognition
    start: int
    end: int
    silence: int


def _is_whole(recognition: Recognition) -> bool:
    accepted = recognition.heard.verdict is Verdict.ACCEPT
    return accepted and recognition.finished > _SURELY and not recognition.may_go_on


def _patience(recognition: Recognition) -> int:
    if recognition.unfinished:
        return _AFTER_BEGINNING
    if recognition.may_count:
        return _AFTER_COUNT
    if _is_whole(recognition) and not recognition.sentence:
        return EARLY
    if recognition.wordless or recognition.heard.verdict is Verdict.ACCEPT:
        return AFTER_ANSWER + round(recognition.tail * RATE / FRAME)
    return PAUSE


class Listener:
    """Endpointing and recognition, on the clock of the samples fed."""

    def __init__(self, recognizer: Recognizer, scribe: Scribe | None = None) -> None:
        """Without a live `scribe`, `feed` waits for each transcript, as suits a recording."""
        self._recognizer, self._ear = recognizer, SecondEar(scribe or for_recordings())
        self._vocabulary: Vocabulary | None = None
        self._rest: Samples = np.zeros(0, np.float32)
        self._position = 0
        self._endpointer, self._attention = Endpointer(), Attention()
        self._last: _Look | None = None
        self._effort, self._ms = _SAVED_EFFORT, 0.0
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
        return self._endpointer.length > 0 or self._ear.busy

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
            self._attention.follow(level := self._endpointer.push(frame))
            heard += self._ear.follow(FRAME / RATE)
            if self._endpointer.silence >= AFTER_ANSWER or self._may_be_over(level):
                recognition = self._look()
                if self._endpointer.silence >= _patience(recognition):
                    heard += self._finish(recognition)
                elif self._endpointer.silence >= AFTER_ANSWER:
                    self._await_more(recognition)
        return heard

    def flush(self) -> list[Heard]:
        """The sound has ended: give the utterance under way, if there is one."""
        return self._finish(self._look()) if self._endpointer.length else []

    def drop(self) -> None:
        """Drop the utterance under way. The clock runs on."""
        self._position += len(self._rest)
        self._rest = self._rest[:0]
        self._last = None
        self._endpointer.drop()

    def reset(self) -> None:
        """Begin another recording: forget the room and its voices too."""
        self._endpointer, self._attention = Endpointer(), Attention()
        self._effort, self._ms, self._answered_at = _SAVED_EFFORT, 0.0, -inf
        self._ear.reset()
        self.drop()

    def _may_be_over(self, level: Level) -> bool:
        """Whether it is worth an early look: a short word has faded, where a player might be."""
        ends = self._endpointer
        if ends.silence < EARLY or (ends.length - ends.silence) * FRAME > _SHORT_SECONDS * RATE:
            return False
        setting = ends.setting()
        return setting.stands_out and level.sound < setting.level - _FADED

    def _await_more(self, recognition: Recognition) -> None:
        if recognition.unfinished:
            self._endpointer.hold()
        if recognition.sentence and recognition.finished > _LIKELY:
            self._ear.begin(recognition.sentence)

    def _look(self) -> Recognition:
        ends, last = self._endpointer, self._last
        start, end = ends.position - ends.length, ends.position - ends.silence
        if last is not None and abs(last.start - start) > _JITTER:
            last = None
        same = last if last is not None and abs(last.end - end) <= _JITTER else None
        if same and same.silence < AFTER_ANSWER:
            # An early look may lack the last sounds. It stands only if it is sure to have them.
            if ends.silence < AFTER_ANSWER or _is_whole(same.recognition):
                return same.recognition
            same = None
        elif last is not None:
            # A soft last syllable may have been cut off, so a failure gets one more look.
            said = last.recognition.hopeless and last.recognition.finished > _SURELY
            settled = last.recognition.heard.verdict is Verdict.ACCEPT or last.silence >= PAUSE
            if same and (said or settled or ends.silence < PAUSE):
                return last.recognition
            # Nothing can turn it into a phrase, so only its end is looked at, for the second ear.
            if last.recognition.hopeless and ends.silence < self._wait_after_talk():
                return _TALK
        recognition = self._recognize(self._utterance())
        # A later look has more of the room's talk too, which must undo no doubt.
        lost = not (recognition.heard.phrase or recognition.unfinished)
        if same and same.recognition.heard.phrase and lost:
            recognition = same.recognition
        self._last = _Look(recognition, start, end, ends.silence)
        failed = recognition.heard.verdict is not Verdict.ACCEPT and not recognition.unfinished
        # What seemed to begin a phrase may have been talk, and the rest an answer on its own.
        alone = failed and ends.silence >= AFTER_ANSWER and not recognition.sentence
        return self._look() if alone and ends.let_go() else recognition

    def _wait_after_talk(self) -> int:
        written = self._takes_sentences and self._ear.able
        return _AFTER_SENTENCE if written and self._endpointer.setting().stands_out else PAUSE

    @property
    def _takes_sentences(self) -> bool:
        return self._vocabulary is not None and self._vocabulary.takes_sentences

    def _utterance(self) -> Utterance | None:
        return None if self._endpointer.too_long else self._endpointer.utterance()

    def _recognize(self, utterance: Utterance | None) -> Recognition:
        if self._vocabulary is None or utterance is None:
            return _TALK
        began, distant = time.perf_counter(), self._attention.is_distant(utterance.setting)
        effort, likely = len(utterance.samples) / RATE, utterance.seconds < _WORD_SECONDS
        likely = likely and not distant
        if self._effort - effort < (0 if likely or utterance.setting.stands_out else _RESERVE):
            return _PASSED_OVER
        if self.behind > (_FAR_BEHIND if likely else _BEHIND):
            return _PASSED_OVER
        self._effort -= effort
        prior, hurried = self._attention.prior(utterance.setting), self.behind > _BEHIND
        utterance = replace(utterance, prior=prior, hurried=hurried)
        recognition = self._recognizer.recognize(utterance, self._vocabulary)
        self._ms += 1000 * (time.perf_counter() - began)
        wanted = self._takes_sentences and not distant
        return recognition if wanted else replace(recognition, sentence=None)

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
        if not accepted and heard.start - self._answered_at < AFTERTHOUGHT:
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
        if recognition.wordless or background:
            return []
        return self._ear.take(heard, recognition.sentence)
