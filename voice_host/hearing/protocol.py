"""What a recognizer takes and gives."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from voice_host.phrases import Heard, Role, Transcript, Vocabulary

RATE = 16_000
"""Samples a second. All audio here is mono float32 between -1 and 1."""

Samples = NDArray[np.float32]
Matrix = NDArray[np.float32]


@dataclass(frozen=True)
class Setting:
    """How an utterance stands in the room. Levels are decibels below full scale."""

    level: float = -20.0
    pitch: float = 200.0
    background: float = -100.0
    """The peaks of the last seconds' talk and noise."""
    before: float = -100.0
    """The peak of the half second before it."""

    @property
    def stands_out(self) -> bool:
        return self.level > self.background + 7.5


@dataclass(frozen=True)
class Prior:
    """How much likelier than usual it is that an utterance is for the referee, in nats."""

    answer: float = 0.0
    command: float = 0.0

    def of(self, role: Role) -> float:
        return {Role.DECOY: 0.0, Role.COMMAND: self.command}.get(role, self.answer)


@dataclass(frozen=True, eq=False)
class Utterance:
    """A stretch of speech, with up to half a second of the room before it and a little after."""

    samples: Samples = field(repr=False)
    start: int
    end: int
    """Where its first loud vowel begins and its last one ends, in `samples`."""
    setting: Setting = Setting()
    prior: Prior = Prior()
    hurried: bool = False
    """Newer sound is waiting, so there is no time to compare it with learned examples."""
    at: int = 0
    """Where `samples` begin, among all that the endpointer has been given."""

    @property
    def seconds(self) -> float:
        """How long the speech lasts."""
        return (self.end - self.start) / RATE


@dataclass(frozen=True, eq=False)
class Sentence:
    """An utterance for the second ear."""

    utterance: Utterance
    first: int
    last: int
    """Where its first and its last phoneme begin, in the utterance's samples."""
    lang: str
    judge: Callable[[str], Transcript | None] = Transcript
    """Compares a text with what the first ear heard. None if it is nothing like it."""


@dataclass(frozen=True)
class Recognition:
    """A recognizer's answer. The listener fills in the times and the place of `heard`."""

    heard: Heard
    unfinished: bool = False
    """The words so far begin a phrase with another meaning, so more may follow a pause."""
    may_count: bool = False
    """A whole answer that may also be the start of counting aloud."""
    may_go_on: bool = False
    """It may be half of a longer word, or of a sentence."""
    tail: float = 0.0
    """For how many seconds the words go on after the last loud vowel."""
    hopeless: bool = False
    """Talk that nothing said after it could turn into a phrase."""
    wordless: bool = False
    """Only noise."""
    finished: float = 0.0
    """The probability, from the sound alone, that the speaker has said all."""
    sentence: Sentence | None = None
    """If it is worth writing down."""


class Recognizer(Protocol):
    """Matches whole utterances against a vocabulary. All calls come from one thread.

    A speaker who goes on after a pause is recognised again from the start, so a recognizer keeps
    nothing from one utterance to the next.
    """

    def prepare(self, vocabulary: Vocabulary) -> None:
        """Do ahead of time whatever `recognize` would otherwise do first for this vocabulary."""

    def recognize(self, utterance: Utterance, vocabulary: Vocabulary) -> Recognition:
        """Judge one utterance. A best match that is a decoy is ignored."""
