"""The signals by which a candidate is judged. None of them names a word or a language."""

from math import log

import numpy as np

from voice_host.hearing.phonemes.alignment import losses
from voice_host.hearing.phonemes.graph import HESITATION
from voice_host.hearing.phonemes.pronunciation import accent
from voice_host.hearing.phonemes.reading import Reading
from voice_host.hearing.phonemes.search import FAR, Match
from voice_host.hearing.protocol import Utterance
from voice_host.phrases import Phrase

CANDIDATES = 4
_A_WORD = np.ones(7)
"""Three phonemes, and the gaps around them."""


def candidates(reading: Reading) -> dict[Phrase, Match]:
    """The likeliest meanings, each in its best wording."""
    best: dict[str, Match] = {}
    for match in reading.findings.matches:
        phrase = match.phrase
        if phrase.meaning == HESITATION or phrase.text not in accent(phrase.lang).unheard:
            best.setdefault(phrase.meaning, match)
    return {match.phrase: match for match in [*best.values()][:CANDIDATES]}


def signals(
    match: Match, rivals: list[Match], reading: Reading, utterance: Utterance
) -> dict[str, float]:
    length, heard, setting = len(match.sounds), len(reading.phonemes), utterance.setting
    # The best path is only one of many, so a phrase's paths together can outdo it.
    gap = -match.score - match.parts
    cost, lost = max(reading.doubt + gap, 0.0), losses(match.sounds, reading.chances)
    core = match.core or range(length)
    in_core = float(lost[[*{2 * at + side for at in core for side in range(3)}]].sum())
    around = max(float(lost.sum()) - in_core, 0.0)
    others = [each for each in rivals if each is not match]
    lead = match.score - max((each.score for each in others), default=-FAR)
    hesitation = max((e.score for e in others if e.phrase.meaning == HESITATION), default=-FAR)
    rival = reading.rival.score - reading.rival.rarity - match.score
    pace = log((utterance.seconds + 0.2) / (0.3 + 0.075 * length))
    return {
        "constant": 1.0,
        "gap": gap / 4,
        "gap a phoneme": min(gap / length, 4.0),
        "log cost": log(0.3 + cost),
        "cost a phoneme": min(cost / length, 4.0),
        "doubt a phoneme": min(reading.doubt / max(heard, length), 2.0),
        "log length": log(length),
        "phonemes to spare": min(max(heard - length, 0), 4) / 2,
        "phonemes lacking": min(max(length - heard, 0), 4) / 2,
        "ahead": min(max(lead, 0.0), 8.0) / 4,
        "behind": min(max(-lead, 0.0), 8.0) / 4,
        "too slow": max(pace - 0.3, 0.0),
        "too quick": max(-pace - 0.1, 0.0),
        "parts": min(match.parts, 10.0) / 4,
        "carried": float(len(core) < length),
        "log core length": log(len(core)),
        "core gap a phoneme": min(in_core / len(core), 4.0),
        "gap around the core": min(around, 16.0) / 4,
        "worst word": min(float(np.convolve(lost, _A_WORD).max()), 20.0) / 4,
        "sounds left over": min(float(lost[::2].sum()), 16.0) / 4,
        "hesitation": float(match.phrase.meaning == HESITATION),
        "behind a hesitation": min(max(hesitation - match.score + 2, 0.0), 4.0) / 2,
        "rival ahead": min(max(rival, 0.0), 10.0) / 4,
        "rival behind": min(max(-rival, 0.0), 8.0) / 4,
        "rival's fit": min(max(-reading.rival.score, 0.0), 8.0) / 4,
        "rival's rarity": reading.rival.rarity / 3,
        "doubt": min(reading.doubt, 6.0) / 3,
        "crowded": min(max(setting.before - setting.level + 14, 0.0), 14.0) / 7,
    }
