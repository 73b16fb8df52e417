"""A graph of words as the search needs it: phoneme by phoneme, and with its empty steps taken."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from math import inf

from voice_host.hearing.phonemes.graph import said
from voice_host.wordgraph import Exit, Lead, Place, Trie


class Branch:
    """The next words of a trie that begin with the same `depth` phonemes."""

    def __init__(self, words: list[tuple[float, str, Trie]], depth: int = 0) -> None:
        self._words, self._depth = words, depth
        self.least = min((cost for cost, _, _ in words), default=0.0)
        self.complete = [(cost, rest) for cost, sounds, rest in words if len(sounds) == depth]
        """The words that end here: the cost of saying them so, and what follows them."""

    @cached_property
    def onward(self) -> dict[str, "Branch"]:
        by_sound: dict[str, list[tuple[float, str, Trie]]] = {}
        for word in self._words:
            if sound := word[1][self._depth : self._depth + 1]:
                by_sound.setdefault(sound, []).append(word)
        return {sound: Branch(words, self._depth + 1) for sound, words in by_sound.items()}


@lru_cache(maxsize=2048)
def branch(trie: Trie) -> Branch:
    spoken = trie.words.items()
    return Branch([(cost, sounds, rest) for key, rest in spoken for sounds, cost in said(key)])


@dataclass
class Reach:
    """All that lies beyond a place before the next word or meaning, each with its cost."""

    branches: list[tuple[Branch, Lead, float]] = field(default_factory=list)
    meanings: list[Exit] = field(default_factory=list)
    dear: list[tuple[Place, float]] = field(default_factory=list)
    end: float = inf


def reach(start: Place, end: Place) -> Reach:
    found, costs, waiting = Reach(), dict[Place, float](), [(start, 0.0)]
    while waiting:
        place, cost = waiting.pop()
        if place.dear and place is not start:
            found.dear.append((place, cost))
        elif cost < costs.get(place, inf):
            costs[place] = cost
            waiting += [(to, cost + extra) for phrase, extra, to in place.exits[::-1] if not phrase]
    for place, cost in costs.items():
        found.branches += [(branch(trie), lead, cost) for trie, lead in place.tables]
        found.meanings += [
            (phrase, cost + extra, to) for phrase, extra, to in place.exits if phrase
        ]
    found.end = costs.get(end, inf)
    return found
