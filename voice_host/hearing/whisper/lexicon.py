"""The phrases of one language as a tree of letters, which any tokens may spell."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate, product

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from voice_host.hearing.spelling import sounds, words
from voice_host.hearing.whisper.tokens import Tokens
from voice_host.phrases import Phrase

_AFTER_ALL = "~"
"""Sorts after every plain letter."""
_RESPELLED_WORDS = 2
"""In a longer phrase the other words tell Whisper which spelling is meant."""


@lru_cache(maxsize=16_384)
def _spellings(text: str, lang: str) -> tuple[tuple[str, ...], tuple[str, ...], str]:
    """A phrase's plain spellings, its beginnings, and its sound."""
    parts, language = words(text), sounds(lang)
    whole = "".join(parts)
    spellings: tuple[str, ...] = (whole,)
    if len(parts) <= _RESPELLED_WORDS:
        spellings = tuple(map("".join, product(*((w, *language.alike(w)) for w in parts))))
    beginnings = (*accumulate(parts[:-1]), *(language.alike(parts[0]) if parts[1:] else ()))
    return spellings, beginnings, language.sound(whole)


class Lexicon:
    """The tree is a sorted list, walked by bisection, so a new vocabulary costs one sort."""

    def __init__(self, lang: str, phrases: Iterable[Phrase], tokens: Tokens) -> None:
        self.lang = lang
        self.phrases: dict[str, list[Phrase]] = defaultdict(list)
        """The phrases that these letters spell."""
        self.begun: dict[str, list[Phrase]] = defaultdict(list)
        """The longer phrases whose first words these letters spell."""
        self._by_sound: dict[str, list[Phrase]] = defaultdict(list)
        for phrase in phrases:
            if not words(phrase.text):
                continue
            spellings, beginnings, sound = _spellings(phrase.text, lang)
            for letters in spellings:
                self.phrases[letters].append(phrase)
            for letters in beginnings:
                self.begun[letters].append(phrase)
            if sound.isalpha():
                self._by_sound[sound].append(phrase)
        self._sorted = sorted(self.phrases.keys() | self.begun.keys())
        self._sounds = list(self._by_sound)
        self._tokens = tokens
        self._steps: dict[str, NDArray[np.int64]] = {}

    def steps(self, letters: str) -> NDArray[np.int64]:
        """The tokens that carry `letters` on towards some phrase."""
        if letters not in self._steps:
            places = list(self._walk(letters, ""))
            self._steps[letters] = self._tokens.by_letters[places]
        return self._steps[letters]

    def _walk(self, letters: str, added: str) -> Iterator[int]:
        known, stem = self._tokens.alphabetical, letters + added
        index = bisect_left(self._sorted, stem + "0")
        while index < len(self._sorted) and self._sorted[index].startswith(stem):
            longer = added + self._sorted[index][len(stem)]
            first = bisect_left(known, longer)
            if first < len(known) and known[first].startswith(longer):
                yield from range(first, bisect_left(known, longer + "0", first))
                yield from self._walk(letters, longer)
            index = bisect_left(self._sorted, letters + longer + _AFTER_ALL, index)

    def near(self, letters: str, limit: int) -> Iterator[tuple[Phrase, int]]:
        """The phrases that sound most like `letters`, each with the sounds that differ."""
        sound = sounds(self.lang).sound(letters)
        for match, edits, _ in process.extract(
            sound,
            self._sounds,
            scorer=Levenshtein.distance,
            limit=limit,
            score_cutoff=len(sound) // 2,
        ):
            for phrase in self._by_sound[match]:
                yield phrase, int(edits)
