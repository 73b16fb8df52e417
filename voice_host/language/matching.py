"""Finding written words in a graph, however they are spaced, stretched or stripped of accents."""

import re
from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from voice_host.language.text import bare, exact_key, loose_keys, spaced
from voice_host.phrases import Phrase
from voice_host.wordgraph import Graph, Place

MOST_WORDS = 60
# A reading that needs no forgiving wins over any that does: "hat van" is no "hatvan".
_FORGIVEN = 10.0
# A comma shows that another part begins, so in "piros, van" that is likelier than a carrier.
_AT_A_COMMA = 1.0
_GAP = re.compile(r",? ?")


class _Step(NamedTuple):
    at: int
    place: Place
    phrase: Phrase | None
    commas: int
    """Those passed within the part that is under way."""


@lru_cache(maxsize=8192)
def _spelling(word: str) -> tuple[str, re.Pattern[str]]:
    """The word as `spaced` writes it, and a pattern for its careless spellings."""
    key = exact_key(word)
    if not key.isalpha():
        return key, re.compile(re.escape(key))
    letters = ("|".join(sorted({c, *loose_keys(c)}, key=len, reverse=True)) for c in key)
    pattern = ""
    for at, letter in enumerate(letters):
        # Possessive, so that a long run of one letter cannot take long to fail.
        doubled = key[at + 1 : at + 2] == key[at]
        pattern += f"{' ?' if at else ''}(?:{letter}){'' if doubled else '++'}"
    return key, re.compile(pattern)


@lru_cache(maxsize=8192)
def _initial(word: str) -> str:
    return bare(word[:1])[:1]


def _onward(step: _Step, text: str) -> Iterator[tuple[float, _Step]]:
    at, place, phrase, commas = step
    between_words = at in (0, len(text)) or text[at] in ", "
    # Only within a part may words be run together: "someone" holds no "one".
    for meant, cost, to in place.exits if between_words else ():
        # "Twenty, eight" is two numbers. A breath's text has a comma after each earlier move.
        earlier = phrase.text.count(",") + 1 if phrase else 0
        split = meant is not None and commas > 0 and meant.text.count(",") <= earlier
        price = min(cost, _AT_A_COMMA) if text.startswith(",", at) else cost
        yield price + _FORGIVEN * split, _Step(at, to, meant or phrase, -1)
    gap = _GAP.match(text, at)
    assert gap is not None
    begin, initial = gap.end(), _initial(text[gap.end() : gap.end() + 1])
    commas = 0 if commas < 0 else commas + gap[0].count(",")
    for (word, _, _), to in place.words.items():
        if _initial(word) != initial:
            continue
        key, careless = _spelling(word)
        if text.startswith(key, begin):
            yield _FORGIVEN * (not between_words), _Step(begin + len(key), to, phrase, commas)
        if (found := careless.match(text, begin)) and found[0] != key:
            yield _FORGIVEN, _Step(found.end(), to, phrase, commas)


def match(graph: Graph, text: str) -> Phrase | None:
    """The cheapest reading. Careless writing that could be two things is neither."""
    text, order = spaced(text), count()
    if not text or text.count(" ") >= MOST_WORDS:
        return None
    queue, seen = [(0.0, next(order), _Step(0, graph.start, None, -1))], set()
    best: tuple[float, Phrase] | None = None
    while queue and (best is None or queue[0][0] <= best[0]):
        cost, _, step = heappop(queue)
        if step.place is graph.end and step.at == len(text) and step.phrase:
            if cost < _FORGIVEN:
                return step.phrase
            if best and best[1].meaning != step.phrase.meaning:
                return None
            best = cost, step.phrase
        elif (key := (step.at, step.place, step.phrase and step.phrase.meaning)) not in seen:
            seen.add(key)
            for extra, onward in _onward(step, text):
                heappush(queue, (cost + extra, next(order), onward))
    return best[1] if best else None
