"""Phonemes to letters: a spelling that eSpeak NG, and so every voice, reads as those phonemes."""

import re
from collections.abc import Iterator
from functools import cache

from voice_host.hearing.phonemes.pronunciation import SYMBOLS, Accent

VOWELS = frozenset(SYMBOLS[1 : SYMBOLS.index("p")])
_MOST_CHANGES = 4
_ODD = 0.05
"""The cost of each step down a sound's list of letters, in wrong phonemes."""


def distance(heard: str, meant: str, accent: Accent) -> float:
    """How many phonemes differ. A vowel for a vowel, or a sound for its like, counts less."""

    def unlike(one: str, other: str) -> float:
        alike = float(accent.blur[SYMBOLS.index(one), SYMBOLS.index(other)])
        return (1 - alike) * (0.7 if {one, other} <= VOWELS else 1.0)

    row = [float(at) for at in range(len(meant) + 1)]
    for one in heard:
        above, row = row, [row[0] + 1]
        for at, other in enumerate(meant):
            row.append(min(above[at] + unlike(one, other), above[at + 1] + 1, row[at] + 1))
    return row[-1]


def spell(phonemes: str, accent: Accent) -> str:
    """Letters depend on their neighbours, so each choice is tried by reading the whole word."""
    sounds = re.findall("|".join(sorted(accent.letters, key=len, reverse=True)), phonemes)
    options = [accent.letters[sound] for sound in sounds]

    def written(picks: tuple[int, ...]) -> str:
        return "".join(letters[pick] for letters, pick in zip(options, picks, strict=True))

    @cache
    def cost(picks: tuple[int, ...]) -> float:
        return distance(phonemes, accent.usual(written(picks))[0], accent) + _ODD * sum(picks)

    def changed(picks: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
        for at, letters in enumerate(options):
            yield from ((*picks[:at], pick, *picks[at + 1 :]) for pick in range(len(letters)))

    picks = (0,) * len(options)
    for _ in range(_MOST_CHANGES):
        picks = min(changed(picks), key=cost, default=picks)
    return written(picks).capitalize()
