"""From a reading to probabilities, and from probabilities to a verdict.

`calibration.json` is written by `training/calibration.py`.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import tanh
from pathlib import Path

import numpy as np

from voice_host.hearing.phonemes.graph import HESITATION
from voice_host.hearing.phonemes.reading import Reading
from voice_host.hearing.phonemes.signals import candidates, signals
from voice_host.hearing.protocol import Utterance
from voice_host.phrases import Heard, Phrase, Role, Verdict

CALIBRATION = Path(__file__).with_name("calibration.json")

PRIOR = {Role.ANSWER: 0.0, Role.ILLEGAL: -1.0, Role.COMMAND: -2.0, Role.DECOY: -1.0}
"""Nats. Children mostly answer, and within the rules; and each command is one of very many."""
_TALK = -0.75
"""The calibration met twice as much talk as phrases, which a waiting referee does not."""
_CLOSE, _OUTDONE = 3.0, 0.5
"""The fitted odds level off for clear speech, so a rival that is far behind is marked down."""
_ILL_FITTING, _WELL_HEARD = 9.0, 5.5
"""Nats behind the free path. Among so many long sentences, some fit any talk that badly.
A sentence of many parts is spared if its sounds alone fit well."""
_ACCEPT = 0.75
_ASK = 0.2
_NEAR_MISS = 0.07
_A_TRY_SECONDS = 1.6
_UNLOOKED_FOR = -2.0
"""A prior. Long after the question and in the midst of talk, a doubt is not worth a word."""
_WORTH_ASKING = {Role.ANSWER: 1.0, Role.ILLEGAL: 0.3, Role.COMMAND: 0.4, Role.DECOY: 0.0}

_ANY_WORD = 0.5
"""A likeness that a child's same short word mostly reaches, and a different one seldom."""
_NATS_A_LIKENESS = 25.0
_UNHEARD = -5.0
"""The least log-odds of a learned word: a child's own word may sound nothing like the real one."""


@dataclass(frozen=True)
class Weights:
    """A linear score of the signals, bent by a few tanh units. It is the log-odds against talk."""

    linear: Mapping[str, float]
    bends: Sequence[tuple[float, Mapping[str, float]]]

    def __call__(self, found: Mapping[str, float]) -> float:
        def dot(weights: Mapping[str, float]) -> float:
            return sum(weights[name] * value for name, value in found.items())

        return dot(self.linear) + sum(size * tanh(dot(weights)) for size, weights in self.bends)


@cache
def _calibration() -> Weights:
    return Weights(**json.loads(CALIBRATION.read_bytes()))


Odds = list[tuple[Phrase, float]]
"""Meanings with their probabilities, likeliest first. What is left over belongs to talk."""


def _familiarity(phrase: Phrase, likeness: float) -> float:
    """Log-odds from the player's examples. They say little against: a child has other wordings."""
    # Long phrases share their parts: "red tractor" is much like "blue tractor".
    needed = _ANY_WORD + min(0.015 * max(len(phrase.text) - 5, 0), 0.2)
    return max(_NATS_A_LIKENESS * (likeness - needed), -1.0)


def weigh(reading: Reading, utterance: Utterance, likeness: Mapping[Phrase, float]) -> Odds:
    """`likeness` is how like the player's own examples of those phrases it sounds."""
    found = candidates(reading)
    phrases = {phrase.meaning: phrase for phrase in (*likeness, *found)}
    logits = {
        phrase.meaning: _calibration()(signals(match, [*found.values()], reading, utterance))
        for phrase, match in found.items()
    }
    best = max((match.score for match in found.values()), default=0.0)
    for phrase, match in found.items():
        logits[phrase.meaning] -= _OUTDONE * max(best - match.score - _CLOSE, 0.0)
        ill = min(-match.score - _ILL_FITTING, -match.score - match.parts - _WELL_HEARD)
        logits[phrase.meaning] -= max(ill, 0.0)
    for phrase, alike in likeness.items():
        usual = max(logits.get(phrase.meaning, _UNHEARD), _UNHEARD)
        logits[phrase.meaning] = usual + _familiarity(phrase, alike)
    scores = np.array(
        [logits[p.meaning] + PRIOR[p.role] + utterance.prior.of(p.role) for p in phrases.values()]
    )
    chances = np.exp(scores - np.logaddexp.reduce(scores, initial=_TALK))
    return sorted(zip(phrases.values(), chances.tolist(), strict=True), key=lambda pair: -pair[1])


def decide(odds: Odds, utterance: Utterance) -> Heard:
    ranked = tuple(phrase for phrase, _ in odds[:4] if phrase.meaning != HESITATION)
    if not odds or (odds[0][0].role is Role.DECOY and odds[0][1] > 0.5):
        return Heard(Verdict.IGNORE, None, ranked=ranked)
    if odds[0][1] >= _ACCEPT:
        return Heard(Verdict.ACCEPT, ranked[0], ranked=ranked)
    if utterance.prior.answer < _UNLOOKED_FOR:
        return Heard(Verdict.IGNORE, None, ranked=ranked)
    worth = {phrase: chance * _WORTH_ASKING[phrase.role] for phrase, chance in odds}
    proposal = max(worth, key=worth.__getitem__)
    if worth[proposal] >= _ASK:
        return Heard(Verdict.ASK, proposal, ranked=ranked)
    near = worth[proposal] >= _NEAR_MISS and utterance.seconds < _A_TRY_SECONDS
    return Heard(Verdict.IGNORE, None, ranked=ranked, near_miss=near)
