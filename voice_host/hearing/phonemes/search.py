"""A CTC prefix search through a graph of words.

The graph is unfolded into a tree of phonemes only where the beam goes, so the time depends on the
beam and the length of the sound, and not on how many sentences the graph holds.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from heapq import nlargest
from math import exp, inf, log
from typing import NamedTuple

from voice_host.hearing.phonemes.graph import said
from voice_host.hearing.phonemes.pronunciation import BLANK, SYMBOLS
from voice_host.hearing.protocol import Matrix
from voice_host.phrases import Phrase
from voice_host.wordgraph import Graph, Place

FAR = 22.0
"""Nats behind the best free path, beyond which a sentence is not what was said."""
_FAINTEST = exp(-FAR)
_WIDTH = 48
_MARGIN = exp(-13.0)
_SILENT = 1e-5
"""A step in which no phoneme is this likely begins none."""
_SAME_SOUNDS = 1.0
"""Nats. Of two readings of the very same sounds, one that costs this much more is no rival."""
_MOST_NODES = 30_000
_INDEX = {symbol: index for index, symbol in enumerate(SYMBOLS)}

_Way = tuple[str, Place, Phrase | None]
"""The phonemes left of a word, the place after it, and the meaning so far."""


class _Trail(NamedTuple):
    """How a way was reached. Of two, the cheaper is kept."""

    cost: float = 0.0
    parts: float = 0.0
    since: int = 0
    """The phoneme at which the part that is under way began."""
    core: tuple[int, ...] = ()


class _Node:
    """One string of phonemes, and the ways through the graph that sound like it."""

    __slots__ = ("children", "cost", "ends", "opens", "pauses", "sounds", "symbol", "ways")

    def __init__(self, sounds: str, ways: dict[_Way, _Trail]) -> None:
        self.sounds, self.ways = sounds, ways
        self.symbol = _INDEX[sounds[-1]] if sounds else BLANK
        self.cost = min(ways.values()).cost
        self.children: list[tuple[int, float, _Node]] | None = None
        self.ends: dict[Phrase, _Trail] = {}
        """The sentences that end here."""
        self.pauses: list[Place] = []
        """The places here at which a phrase is under way."""
        self.opens = False
        """Whole words lead here, and the sentence's core is still to come."""


@dataclass(frozen=True)
class Match:
    """How well a sentence fits."""

    phrase: Phrase
    score: float
    """The log-probability of its pronunciation, less that of the best free path, less `parts`."""
    sounds: str
    parts: float = 0.0
    """The cost of what it has besides a bare phrase, in nats."""
    core: tuple[int, ...] = ()
    """Which of its sounds carry the meaning."""


@dataclass(frozen=True)
class Findings:
    matches: list[Match]
    """Best first."""
    beginnings: list[tuple[Place, float]]
    """The first words of longer phrases, with their scores."""
    best: float
    """The best score of any sentence or beginning, even in mid-word. `-inf` if none is near."""
    opening: float = -inf
    """How well the words before a core fit, such as "I got a", whatever they cost."""


class Search:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._plant()

    def _plant(self) -> None:
        self._nodes = 0
        self._root = _Node("", {("", self._graph.start, None): _Trail()})
        self._unfold(self._root)

    def run(self, chances: Matrix) -> Findings:
        """`chances` has a row for each step: each symbol's probability over that of the best."""
        if self._nodes > _MOST_NODES:
            self._plant()
        # A node's chance with a blank as the last step, and with its own phoneme.
        beam = {self._root: [1.0, 0.0]}
        for row in chances.tolist():
            beam = self._advance(beam, row)
        matches: dict[Phrase, Match] = {}
        beginnings, opening = [], -inf
        for node, (blank, sounding) in beam.items():
            self._unfold(node)
            score = log(blank + sounding) + node.cost
            dearest = min(node.ends.values(), default=_Trail()).cost + _SAME_SOUNDS
            for phrase, (cost, parts, _, core) in node.ends.items():
                better = phrase not in matches or matches[phrase].score < score - cost
                if better and cost < dearest:
                    matches[phrase] = Match(phrase, score - cost, node.sounds, parts, core)
            beginnings += [(place, score - node.cost) for place in node.pauses]
            opening = max(opening, score) if node.opens else opening
        ranked = sorted(matches.values(), key=lambda match: -match.score)
        best = max((log(sum(chances)) for chances in beam.values()), default=-inf)
        return Findings(ranked, beginnings, best, opening)

    def _advance(
        self, beam: dict[_Node, list[float]], row: list[float]
    ) -> dict[_Node, list[float]]:
        after = {
            node: [(blank + sounding) * row[BLANK], sounding * row[node.symbol]]
            for node, (blank, sounding) in beam.items()
        }
        floor = max(_FAINTEST, _MARGIN * max(map(sum, after.values()), default=0.0))
        if max(row[1:]) > _SILENT:
            for node, (blank, sounding) in beam.items():
                both = blank + sounding
                for symbol, weight, child in self._unfold(node):
                    if (chance := both * weight * row[symbol]) > floor:
                        after.setdefault(child, [0.0, 0.0])[1] += chance
        alive = [(a + b, node) for node, (a, b) in after.items() if a + b > floor]
        if len(alive) > _WIDTH:
            alive = nlargest(_WIDTH, alive, key=lambda pair: pair[0])
        return {node: after[node] for _, node in alive}

    def _unfold(self, node: _Node) -> list[tuple[int, float, _Node]]:
        if node.children is None:
            onward: dict[str, dict[_Way, _Trail]] = {}
            for way, before in node.ways.items():
                for (sounds, place, meant), trail in self._within_words(node, way, before):
                    ways, step = onward.setdefault(sounds[0], {}), (sounds[1:], place, meant)
                    ways[step] = min(trail, ways.get(step, trail))
            children = (_Node(node.sounds + sound, ways) for sound, ways in onward.items())
            node.children = [(each.symbol, exp(node.cost - each.cost), each) for each in children]
            self._nodes += len(onward)
        return node.children

    def _within_words(self, node: _Node, way: _Way, trail: _Trail) -> Iterator[tuple[_Way, _Trail]]:
        """Follow a way until it has a phoneme to say, noting what ends on the way."""
        sounds, place, meant = way
        if sounds:
            yield way, trail
            return
        cost, parts, since, core = trail
        length = len(node.sounds)
        if meant and place is self._graph.end:
            node.ends[meant] = min(trail, node.ends.get(meant, trail))
        if place.words and since < length:
            node.pauses.append(place)
        elif place.words and length and not meant:
            node.opens = True
        for phrase, extra, to in place.exits:
            grown = (*core, *range(since, length)) if phrase else core
            onward = _Trail(cost + extra, parts + extra, length, grown)
            yield from self._within_words(node, ("", to, phrase or meant), onward)
        for key, to in place.words.items():
            for word, extra in said(key):
                # Where two words meet in one sound, it is said once.
                rest = word.removeprefix(node.sounds[-1:])
                onward = _Trail(cost + extra, parts, since, core) if extra else trail
                if rest:
                    yield (rest, to, meant), onward
                else:
                    yield from self._within_words(node, ("", to, meant), onward)
