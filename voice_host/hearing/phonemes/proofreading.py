"""Where the first ear knows better than a transcript: at its end, and at a name.

The second ear finishes a sentence that breaks off, writes down whoever talks next, and has never
heard of Zsófi.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from math import inf

from rapidfuzz.distance import Levenshtein

from voice_host.hearing.phonemes.alignment import losses
from voice_host.hearing.phonemes.pronunciation import folded, pronunciations
from voice_host.hearing.protocol import Matrix
from voice_host.language.carriers import listed_words
from voice_host.wordgraph import words

_MOST_CUT = 3
_UNSAID = 4.0
"""Nats that each phoneme of a last word must cost for the word to be cut."""
_LIKE_A_NAME = 0.67
"""The share of a word's phonemes that may differ from the name's."""
_NAME_HEARD, _NAME_BEHIND = 5.0, 3.0
"""Nats that the name may cost where it stands, and that it may fit worse than the word."""
_ENDING = re.compile(r"('s)?\W*$")


def sounds_of(text: str, lang: str) -> str:
    ways = (pronunciations(word, lang) for word in words(text))
    return folded("".join(each[0][0] for each in ways if each))


def misfit(sounds: str, chances: Matrix) -> float:
    """Nats behind the best free path."""
    return float(losses(sounds, chances).sum()) if 0 < len(sounds) < len(chances) else inf


def trimmed(text: str, chances: Matrix, lang: str) -> str:
    """Without last words that the nearest speaker has not said. A soft "not" is never cut."""

    def cost(said: str) -> float:
        return misfit(sounds := sounds_of(said, lang), chances) - _UNSAID * len(sounds)

    versions, mark = [text], "?" * text.endswith("?")
    for _ in range(_MOST_CUT):
        rest, _, last = versions[-1].rpartition(" ")
        if not rest or listed_words(lang, "denying").intersection(words(last)):
            break
        versions.append(rest.rstrip(",?") + mark)
    return min(versions, key=cost)


def with_a_name(text: str, chances: Matrix, lang: str, names: Sequence[str]) -> str | None:
    """With a player's name in place of a word, if it may have been that: "Mia" for "mere"."""
    most = misfit(sounds_of(text, lang), chances) + _NAME_BEHIND
    found = (each for each in _named(text.split(), chances, lang, names) if each[0] < most)
    return min(found, default=(0, None))[1]


def _named(
    parts: list[str], chances: Matrix, lang: str, names: Sequence[str]
) -> Iterator[tuple[float, str]]:
    for (at, word), name in product(enumerate(parts), names):
        stem, own = _ENDING.sub("", word, count=1), sounds_of(name, lang)
        apart = Levenshtein.normalized_distance(sounds_of(stem, lang), own)
        if stem in names or apart > _LIKE_A_NAME:
            continue
        text = " ".join([*parts[:at], name + word[len(stem) :], *parts[at + 1 :]])
        sounds, first = sounds_of(text, lang), len(sounds_of(" ".join(parts[:at]), lang))
        if 0 < len(sounds) < len(chances):
            lost = losses(sounds, chances)
            if lost[2 * first : 2 * (first + len(own)) + 1].sum() < _NAME_HEARD:
                yield float(lost.sum()), text
