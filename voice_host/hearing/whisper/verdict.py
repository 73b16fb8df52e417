"""From readings to probabilities, and from probabilities to a verdict.

`calibration.json` is written by `benchmarks/hearing/fit.py`.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import numpy as np

from voice_host.hearing.whisper.scorer import Reading
from voice_host.hearing.whisper.signals import candidates, signals
from voice_host.phrases import Heard, Phrase, Role, Verdict

CALIBRATION = Path(__file__).with_name("calibration.json")

_ACCEPT = 0.75
_ASK = 0.15
_NEAR_MISS = 0.05
_SURE_AT_ONCE = 0.9
_TALK_AT_ONCE = 0.985
"""Between these two, the quick model's word is not taken."""
LONG_SPEECH = 2.2
"""Seconds. Anything shorter that seems to be talk may be a command that the hints drowned."""
_PRIOR = {Role.ILLEGAL: -1.0}
"""Children mostly answer within the rules. One nat settles a tie, and no more."""
_WORTH_ASKING = {Role.ANSWER: 1.0, Role.ILLEGAL: 0.3, Role.COMMAND: 0.4, Role.DECOY: 0.0}

_ANY_WORD = 0.5
"""A likeness that a child's same short word mostly reaches, and a different one seldom."""
_NATS_A_LIKENESS = 20.0


@dataclass(frozen=True)
class Weights:
    """A linear score of the signals, bent by a few tanh units. It is the log-odds against talk."""

    linear: Mapping[str, float]
    bends: Sequence[tuple[float, Mapping[str, float]]]

    def __call__(self, found: Mapping[str, float]) -> float:
        def dot(weights: Mapping[str, float]) -> float:
            return sum(weights[name] * value for name, value in found.items())

        return dot(self.linear) + sum(size * float(np.tanh(dot(w))) for size, w in self.bends)


Calibration = Mapping[int, Weights]
"""By the number of readings."""


@cache
def shipped() -> Calibration:
    stages = json.loads(CALIBRATION.read_bytes())
    return {int(readings): Weights(**weights) for readings, weights in stages.items()}


@dataclass(frozen=True)
class Evidence:
    lang: str
    seconds: float
    readings: Sequence[Reading]
    likeness: Mapping[Phrase, float] = field(default_factory=dict)
    """How like the player's own examples of these phrases it sounds."""


Odds = list[tuple[Phrase, float]]
"""Meanings with their probabilities, likeliest first. What is left over belongs to talk."""


def _familiarity(phrase: Phrase, likeness: float) -> float:
    """Log-odds from the player's examples. They say little against: a child has other wordings."""
    # Long phrases share their parts: "red tractor" is much like "blue tractor".
    needed = _ANY_WORD + min(0.015 * max(len(phrase.text) - 5, 0), 0.2)
    return max(_NATS_A_LIKENESS * (likeness - needed), -1.0)


def weigh(evidence: Evidence, calibration: Calibration) -> Odds:
    weights = calibration[len(evidence.readings)]
    phrases = {p.meaning: p for p in (*evidence.likeness, *candidates(evidence.readings))}
    learned = {
        phrase.meaning: _familiarity(phrase, likeness)
        for phrase, likeness in evidence.likeness.items()
    }
    logits = np.array(
        [
            weights(signals(phrase, evidence.readings, evidence.seconds, evidence.lang))
            + _PRIOR.get(phrase.role, 0.0)
            + learned.get(meaning, 0.0)
            for meaning, phrase in phrases.items()
        ]
    )
    chances = np.exp(logits - np.logaddexp.reduce(logits, initial=0.0))
    return sorted(zip(phrases.values(), chances.tolist(), strict=True), key=lambda pair: -pair[1])


def in_doubt(odds: Odds, seconds: float) -> bool:
    """Whether the quick model's odds call for a second opinion."""
    chances = [chance for _, chance in odds]
    talk = seconds > LONG_SPEECH and 1 - sum(chances) >= _TALK_AT_ONCE
    return not talk and max(chances, default=0.0) < _SURE_AT_ONCE


def decide(odds: Odds) -> Heard:
    ranked = tuple(phrase for phrase, _ in odds[:4])
    if not odds or (odds[0][0].role is Role.DECOY and odds[0][1] > 0.5):
        return Heard(Verdict.IGNORE, None, ranked=ranked)
    if odds[0][1] >= _ACCEPT:
        return Heard(Verdict.ACCEPT, ranked[0], ranked=ranked)
    worth = {phrase: chance * _WORTH_ASKING[phrase.role] for phrase, chance in odds}
    proposal = max(worth, key=worth.__getitem__)
    if worth[proposal] >= _ASK:
        return Heard(Verdict.ASK, proposal, ranked=ranked)
    return Heard(Verdict.IGNORE, None, ranked=ranked, near_miss=sum(worth.values()) >= _NEAR_MISS)
