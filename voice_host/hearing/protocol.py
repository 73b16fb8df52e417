"""What a recognizer takes and gives."""

from dataclasses import dataclass, field
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from voice_host.phrases import Heard, Role, Vocabulary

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
    thorough: bool = False
    """The speaker has finished, and there is time for a second opinion."""

    @property
    def seconds(self) -> float:
        """How long the speech lasts."""
        return (self.end - self.start) / RATE


@dataclass(frozen=True)
class Recognition:
    """A recognizer's answer. The listener fills in the times and the place of `heard`."""

    heard: Heard
    unfinished: bool = False
    """The words so far begin a phrase with another meaning, so more may follow a pause."""
    may_count: bool = False
    """A whole answer that may also be the start of counting aloud."""
    tail: float = 0.0
    """For how many seconds the words go on after the last loud vowel."""
    hopeless: bool = False
    """Talk that nothing said after it could turn into a phrase."""
    wordless: bool = False
    """Only noise."""
    reviewable: bool = False
    """It is of the kind that gets a second opinion in a `thorough` look."""
    overruled: bool = False
    """That opinion is that it was talk."""


class Recognizer(Protocol):
    """Matches whole utterances against a vocabulary. All calls come from one thread.

    A speaker who goes on after a pause is recognised again from the start, so a recognizer keeps
    nothing from one utterance to the next.
    """

    def prepare(self, vocabulary: Vocabulary) -> None:
        """Do ahead of time whatever `recognize` would otherwise do first for this vocabulary."""

    def recognize(self, utterance: Utterance, vocabulary: Vocabulary) -> Recognition:
        """Judge one utterance. A best match that is a decoy is ignored."""
