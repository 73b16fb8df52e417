"""Turns a stream of sound into judged utterances."""

import time
from dataclasses import replace

import numpy as np

from voice_host.hearing.endpointing import FRAME, Endpointer
from voice_host.hearing.protocol import RATE, Recognition, Recognizer, Samples
from voice_host.phrases import Heard, Verdict, Vocabulary

# Frames of silence, 32 ms each. Silero itself notices a silence about two frames late.
_FIRST_LOOK = 3
"""Recognition begins here, so that its time is spent inside the closing silence."""
AFTER_ANSWER = 6
"""Longer than the closure of a consonant, or the gap between words in one breath."""
_AFTER_COUNT = 13
AFTER_TALK = 16
"""Keeps a sentence in one piece, so that its last word is not taken for an answer."""
_AFTER_BEGINNING = 31

_NOTHING = Recognition(Heard(Verdict.IGNORE, None))


def _patience(recognition: Recognition) -> int:
    if recognition.unfinished:
        return _AFTER_BEGINNING
    if recognition.may_count:
        return _AFTER_COUNT
    return AFTER_ANSWER if recognition.heard.verdict is Verdict.ACCEPT else AFTER_TALK


class Listener:
    """Endpointing and recognition, on the clock of the samples fed."""

    def __init__(self, recognizer: Recognizer) -> None:
        self._recognizer = recognizer
        self._endpointer = Endpointer()
        self._vocabulary: Vocabulary | None = None
        self._rest: Samples = np.zeros(0, np.float32)
        self._position = 0
        self._guess: Recognition | None = None

    @property
    def now(self) -> float:
        """The seconds of sound fed so far."""
        return (self._position + len(self._rest)) / RATE

    @property
    def in_speech(self) -> bool:
        """An utterance has begun and has not yet been handed out."""
        return self._endpointer.length > 0

    def expect(self, vocabulary: Vocabulary) -> None:
        """Listen for these phrases from now on, in an utterance under way too."""
        if vocabulary is not self._vocabulary:
            self._vocabulary, self._guess = vocabulary, None
            self._recognizer.prepare(vocabulary)

    def feed(self, block: Samples) -> list[Heard]:
        """Take any amount of sound, and give the utterances that ended in it."""
        sound = np.clip(np.nan_to_num(block), -1, 1)
        self._rest = np.concatenate([self._rest, sound], dtype=np.float32)
        heard = []
        while len(self._rest) >= FRAME:
            frame, self._rest = self._rest[:FRAME].copy(), self._rest[FRAME:]
            self._position += FRAME
            self._endpointer.push(frame)
            silence = self._endpointer.silence
            if silence == 0:
                self._guess = None
            elif silence >= _FIRST_LOOK and silence >= _patience(self._look()):
                heard.append(self._finish())
        return heard

    def flush(self) -> list[Heard]:
        """The sound has ended: give the utterance under way, if there is one."""
        return [self._finish()] if self.in_speech else []

    def reset(self) -> None:
        """Drop the utterance under way. The clock runs on."""
        self._position += len(self._rest)
        self._rest, self._guess = self._rest[:0], None
        self._endpointer.reset()

    def _look(self) -> Recognition:
        if self._vocabulary is None or self._endpointer.too_long:
            return _NOTHING
        if self._guess is None:
            began = time.perf_counter()
            guess = self._recognizer.recognize(self._endpointer.utterance(), self._vocabulary)
            ms = 1000 * (time.perf_counter() - began)
            self._guess = replace(guess, heard=replace(guess.heard, ms=ms))
        return self._guess

    def _finish(self) -> Heard:
        heard = replace(
            self._look().heard,
            start=(self._position - self._endpointer.length * FRAME) / RATE,
            end=(self._position - self._endpointer.silence * FRAME) / RATE,
        )
        self._endpointer.close()
        self._guess = None
        return heard
