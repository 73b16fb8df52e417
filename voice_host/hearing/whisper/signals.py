"""The signals by which a candidate is judged. None of them names a word or a language."""

from collections.abc import Sequence
from math import log

from voice_host.hearing.spelling import plain
from voice_host.hearing.whisper.scorer import Match, Reading, hint_words
from voice_host.phrases import Phrase, Role

_CANDIDATES = 3
_LETTERS_A_DIGIT = 5
_FAR = 15.0
"""Nats behind, beyond which all candidates are equally hopeless."""


def candidates(readings: Sequence[Reading]) -> list[Phrase]:
    """Each model's favourite meanings; the later model's wording wins."""
    favourites = (phrase for reading in readings for phrase in reading.favourites(_CANDIDATES))
    return list({phrase.meaning: phrase for phrase in favourites}.values())


def _length(phrase: Phrase) -> int:
    return sum(_LETTERS_A_DIGIT if char.isdigit() else 1 for char in plain(phrase.text))


def _of_reading(phrase: Phrase, reading: Reading) -> dict[str, float]:
    match = reading.matches.get(phrase.meaning) or Match(phrase)
    free, length = reading.free, _length(match.phrase)
    others = (other.either for other in reading.matches.values() if other is not match)
    gap = min(free - match.either, _FAR)
    lead = min(free - max(others, default=free - _FAR), _FAR) - gap
    spoken = hint_words(match.phrase)
    return {
        "gap": gap,
        "log gap": log(1 + gap),
        "gap a letter": min(gap / length, 2.0),
        "gap of exact spelling": min(free - match.score, _FAR),
        "doubt": log(1 + max(0.0, -free)),
        "doubt a letter": min(-free / length, 2.0),
        "ahead": min(max(lead, 0.0), 6.0),
        "behind": min(max(-lead, 0.0), 6.0),
        "hinted": sum(word in reading.hints for word in spoken) / len(spoken) if spoken else 1.0,
    }


def signals(
    phrase: Phrase, readings: Sequence[Reading], seconds: float, lang: str
) -> dict[str, float]:
    length = _length(phrase)
    pace = log(seconds / (0.35 + 0.06 * length))
    found = {
        "constant": 1.0,
        "log length": log(length),
        "too slow": max(pace - 0.3, 0.0),
        "too quick": max(-pace - 0.2, 0.0),
        "command": float(phrase.role is Role.COMMAND),
        "foreign": float(phrase.lang != lang),
    }
    for model, reading in zip(("quick", "unhinted", "careful"), readings, strict=False):
        found |= {f"{model} {name}": value for name, value in _of_reading(phrase, reading).items()}
    return found
