"""A language's common words compete with the answers: "Reis" is a better fit than "eins".

`locales/<lang>/rivals.txt` has their sounds, the commonest first. `training/lexicon.py` writes it.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from math import log
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from voice_host import paths
from voice_host.hearing.phonemes.pronunciation import BLANK, SYMBOLS
from voice_host.hearing.phonemes.search import FAR, Match
from voice_host.hearing.protocol import Matrix

LONGEST = 12
"""Phonemes. What is longer goes to the second ear."""
_TRIED = 16
_RARITY, _COMMON = 0.7, 100
"""A word's cost in nats grows by this much with the log of its rank, beyond the commonest."""


class Rival(NamedTuple):
    score: float = -FAR
    """Its log-probability, less that of the best free path."""
    rarity: float = 0.0


def listed(lang: str) -> Path:
    return paths.shipped("locales") / lang / "rivals.txt"


@cache
def _by_length(lang: str) -> dict[int, tuple[list[str], list[int]]]:
    """The words and their ranks. A language without the file has no rivals."""
    lines = listed(lang).read_text("utf-8").splitlines() if listed(lang).is_file() else []
    found = defaultdict[int, tuple[list[str], list[int]]](lambda: ([], []))
    for rank, sounds in enumerate(line for line in lines if not line.startswith("#")):
        found[len(sounds)][0].append(sounds)
        found[len(sounds)][1].append(rank)
    return found


def _scores(words: Sequence[str], logs: Matrix) -> NDArray[np.float64]:
    """CTC's forward sum, for all the words at once."""
    lengths = np.array([*map(len, words)])
    symbols = np.full((len(words), 2 * lengths.max() + 1), BLANK)
    for row, word in zip(symbols, words, strict=True):
        row[1 : 2 * len(word) : 2] = [SYMBOLS.index(sound) for sound in word]
    # Two columns of padding on the left, so that every place has two before it.
    sums, leaps = np.zeros((len(words), symbols.shape[1] + 2)), symbols != BLANK
    sums[:, 2] = 1.0
    for chances in np.exp(logs)[:, symbols]:
        sums[:, 2:] = chances * (sums[:, 2:] + sums[:, 1:-1] + sums[:, :-2] * leaps)
    rows = np.arange(len(words))
    return np.asarray(np.log(sums[rows, 2 * lengths + 1] + sums[rows, 2 * lengths + 2] + 1e-30))


def best_rival(phonemes: str, logs: Matrix, matches: Sequence[Match], lang: str) -> Rival:
    if not matches or not 0 < len(phonemes) <= LONGEST:
        return Rival()
    own, near = {match.sounds for match in matches}, []
    for length in range(len(phonemes) - 1, len(phonemes) + 3):
        words, ranks = _by_length(lang)[length]
        found = process.extract(phonemes, words, scorer=Levenshtein.distance, limit=_TRIED)
        near += [(apart, ranks[at], word) for word, apart, at in found if word not in own]
    if not (near := sorted(near)[: 2 * _TRIED]):
        return Rival()
    rarities = [_RARITY * log(1 + rank / _COMMON) for _, rank, _ in near]
    rivals = map(Rival, _scores([word for _, _, word in near], logs).tolist(), rarities)
    return max(rivals, key=lambda rival: rival.score - rival.rarity)
