"""A name that is on no list: the sounds that are left between "my name is" and the end."""

from collections.abc import Iterable
from functools import cache
from math import inf

from voice_host.hearing.phonemes.pronunciation import accent
from voice_host.hearing.phonemes.reading import Reading
from voice_host.hearing.phonemes.search import Search
from voice_host.hearing.phonemes.spelling import VOWELS, spell
from voice_host.hearing.protocol import Matrix
from voice_host.phrases import NewName, Phrase, Role
from voice_host.wordgraph import Graph

_SHORTEST, _LONGEST = 3, 12
"""Phonemes."""
_LONGEST_BARE = 9
_LONGEST_INTRODUCTION = 16
_A_PHONEME = 1.1
"""Nats that an introduction may fit worse than the best free path, for each of its phonemes."""
_LEAST_GAIN = 1.0


@cache
def _search(texts: tuple[str, ...], lang: str) -> Search:
    graph = Graph()
    for text in texts:
        graph.start.add(text, lang, graph.end, Phrase(text, lang, text, Role.DECOY))
    return Search(graph)


def _best_cut(search: Search, cuts: Iterable[tuple[int, Matrix]], none: int) -> int:
    """The cut whose piece is most clearly one of the search's texts."""
    gains = [
        (match.score + _A_PHONEME * len(match.sounds), cut)
        for cut, piece in cuts
        for match in search.run(piece).matches
    ]
    return max([(_LEAST_GAIN, none), *gains], key=lambda pair: pair[0])[1]


def new_name(reading: Reading, lang: str) -> NewName | None:
    own, chances, onsets = accent(lang), reading.chances, reading.onsets
    count = len(onsets)
    if not own.letters or not _SHORTEST <= count <= _LONGEST + _LONGEST_INTRODUCTION:
        return None
    heads = ((cut, chances[: onsets[cut]]) for cut in range(1, count))
    first = _best_cut(_search(own.before_a_name, lang), heads, 0)
    tails = ((cut, chances[onsets[cut] :]) for cut in range(first + _SHORTEST, count))
    last = _best_cut(_search(own.after_a_name, lang), tails, count)
    sounds, introduced = reading.phonemes[first:last], (first, last) != (0, count)
    longest = _LONGEST if introduced else _LONGEST_BARE
    if not _SHORTEST <= len(sounds) <= longest or VOWELS.isdisjoint(sounds):
        return None
    lead = min((-each.score - each.parts for each in reading.findings.matches), default=inf)
    return NewName(spell(sounds, own), introduced, lead)
