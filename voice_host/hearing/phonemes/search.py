"""A CTC prefix search through a graph of words.

The graph is unfolded into a tree of phonemes only where the beam goes, so the time depends on the
beam and the length of the sound, and not on how many sentences the graph holds.
"""

from dataclasses import dataclass
from math import exp, inf, log
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from voice_host.hearing.phonemes.branches import Branch, Reach, branch, reach
from voice_host.hearing.phonemes.pronunciation import BLANK, SYMBOLS
from voice_host.hearing.protocol import Matrix
from voice_host.phrases import Phrase
from voice_host.wordgraph import Graph, Lead, Place, Table

FAR = 22.0
"""Nats behind the best free path, beyond which a sentence is not what was said."""
_FAINTEST = exp(-FAR)
_WIDTH = 48
_MARGIN = exp(-13.0)
_DEAR_MARGIN = exp(-7.0)
_SILENT = 1e-5
"""A step in which no phoneme is this likely begins none."""
_SAME_SOUNDS = 1.0
"""Nats. Of two readings of the very same sounds, one that costs this much more is no rival."""
_MOST_NODES = 30_000
_INDEX = {symbol: index for index, symbol in enumerate(SYMBOLS)}


class _Trail(NamedTuple):
    """How the word under way was reached."""

    cost: float = 0.0
    parts: float = 0.0
    since: int = 0
    """The phoneme at which its text began."""
    core: tuple[int, ...] = ()
    meant: Phrase | None = None


_Way = tuple[Branch, Lead, _Trail]
_Children = dict[int, "tuple[float, _Node] | None"]
"""The phonemes that may come next. Each gets its node when the beam first goes there."""


class _Node:
    """One string of phonemes, and the ways through the graph that sound like it."""

    def __init__(self, sounds: str, ways: list[_Way], cost: float) -> None:
        self.sounds, self.ways, self.cost = sounds, ways, cost
        self.symbol = _INDEX[sounds[-1]] if sounds else BLANK
        self.unfolded = False
        self.children: _Children | None = None
        self.ends: list[_Trail] = []
        """The sentences that end here."""
        self.pauses: list[Table] = []
        """The texts that are under way here, between two of their words."""
        self.opens = False
        """Whole words lead here, and the sentence's core is still to come."""
        self.dear: list[tuple[Place, _Trail]] = []
        self.sequel: _Node | None = None
        """The same phonemes, on the ways through the `dear` places."""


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


def _rivals(ends: list[_Trail]) -> list[_Trail]:
    """Of the same sounds, "sow, water" wins over "so, water": more of it has meaning."""
    dearest = min((each.cost for each in ends), default=0.0) + _SAME_SOUNDS
    close = [each for each in ends if each.cost < dearest]
    return [each for each in close if not any({*each.core} < {*other.core} for other in close)]


class Search:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._plant()

    def _plant(self) -> None:
        self._nodes, self._reaches = 0, dict[Place, Reach]()
        self._root = _Node("", [], 0.0)
        self._arrive(self._root, self._graph.start, _Trail())
        self._root.unfolded = True

    def run(self, chances: Matrix) -> Findings:
        """`chances` has a row for each step: each symbol's probability over that of the best."""
        if self._nodes > _MOST_NODES:
            self._plant()
        # A node's chance with a blank as the last step, and with its own phoneme.
        beam = {self._root: [1.0, 0.0]}
        orders = (np.argsort(-chances[:, 1:]) + 1).tolist()
        for row, order in zip(chances.tolist(), orders, strict=True):
            beam = self._advance(beam, row, order)
        matches: dict[Phrase, Match] = {}
        beginnings, opening = [], -inf
        for node, (blank, sounding) in beam.items():
            self._unfold(node)
            score = log(blank + sounding) + node.cost
            for cost, parts, _, core, phrase in _rivals(node.ends):
                assert phrase is not None
                if phrase not in matches or matches[phrase].score < score - cost:
                    matches[phrase] = Match(phrase, score - cost, node.sounds, parts, core)
            if node.pauses:
                beginnings.append((Place.within(*node.pauses), score - node.cost))
            opening = max(opening, score) if node.opens else opening
        ranked = sorted(matches.values(), key=lambda match: -match.score)
        best = max((log(sum(chances)) for chances in beam.values()), default=-inf)
        return Findings(ranked, beginnings, best, opening)

    def _advance(
        self, beam: dict[_Node, list[float]], row: list[float], order: list[int]
    ) -> dict[_Node, list[float]]:
        """`order` has the phonemes, the likeliest first."""
        after = {
            node: [(blank + sounding) * row[BLANK], sounding * row[node.symbol]]
            for node, (blank, sounding) in beam.items()
        }
        best = max(map(sum, after.values()), default=0.0)

        def extend(node: _Node, both: float, margin: float) -> None:
            nonlocal best
            least = max(_FAINTEST, margin * best)
            if both * loudest <= least:
                return
            known = node.children if node.children is not None else self._children(node)
            for symbol in order:
                if (chance := both * row[symbol]) <= least:
                    break
                if symbol in known:
                    weight, child = known[symbol] or self._child(node, symbol)
                    if (chance := chance * weight) > least:
                        after.setdefault(child, [0.0, 0.0])[1] += chance
                        best = chance if chance > best else best

        if (loudest := row[order[0]]) > _SILENT:
            for node, (blank, sounding) in beam.items():
                extend(node, both := blank + sounding, _MARGIN)
                if node.dear and both * loudest > _DEAR_MARGIN * best:
                    extend(self._sequel(node), both, _DEAR_MARGIN)
        floor = max(_FAINTEST, _MARGIN * best)
        alive = [(a + b, node) for node, (a, b) in after.items() if a + b > floor]
        alive.sort(key=itemgetter(0), reverse=True)
        return {node: after[node] for _, node in alive[:_WIDTH]}

    def _children(self, node: _Node) -> _Children:
        self._unfold(node)
        sounds = set[str]().union(*(branch.onward for branch, _, _ in node.ways))
        node.children = dict.fromkeys(_INDEX[sound] for sound in sounds - {node.sounds[-1:]})
        return node.children

    def _child(self, node: _Node, symbol: int) -> tuple[float, _Node]:
        """The node one phoneme on, and the weight of getting there."""
        assert node.children is not None
        sound = SYMBOLS[symbol]
        ways = [
            (branch.onward[sound], lead, trail)
            for branch, lead, trail in node.ways
            if sound in branch.onward
        ]
        cost = min([branch.least + trail.cost for branch, _, trail in ways])
        found = exp(node.cost - cost), _Node(node.sounds + sound, ways, cost)
        self._nodes += 1
        node.children[symbol] = found
        return found

    def _sequel(self, node: _Node) -> _Node:
        if node.sequel is None:
            node.sequel = _Node(node.sounds, [], node.cost)
            for place, trail in node.dear:
                self._arrive(node.sequel, place, trail)
        return node.sequel

    def _unfold(self, node: _Node) -> None:
        """Follow each word that ends here to the words that may come next."""
        if node.unfolded:
            return
        node.unfolded, length, seen = True, len(node.sounds), dict[object, float]()
        # The list grows on the way, since a word may lie wholly in the last one's final sound.
        for here, lead, trail in node.ways:
            for extra, rest in here.complete:
                cost, parts, since, core, meant = trail
                cost += extra
                if rest.words:
                    node.pauses.append((rest, lead))
                    self._begin(node, branch(rest), lead, _Trail(cost, parts, since, core, meant))
                for phrase, step, to in filter(None, map(lead, rest.ends)):
                    said = phrase or meant
                    if cost + step < seen.get(key := (to, said and said.meaning), inf):
                        seen[key] = cost + step
                        grown = (*core, *range(since, length)) if phrase else core
                        self._arrive(node, to, _Trail(cost + step, parts + step, 0, grown, said))

    def _arrive(self, node: _Node, place: Place, trail: _Trail) -> None:
        if place not in self._reaches:
            self._reaches[place] = reach(place, self._graph.end)
        ahead, length = self._reaches[place], len(node.sounds)
        cost, parts, _, core, meant = trail

        def onward(step: float, phrase: Phrase | None = meant) -> _Trail:
            return _Trail(cost + step, parts + step, length, core, phrase)

        if meant and ahead.end < inf:
            node.ends.append(onward(ahead.end))
        node.opens |= bool(length and ahead.branches and not meant)
        for first, lead, step in ahead.branches:
            self._begin(node, first, lead, onward(step))
        for phrase, step, to in ahead.meanings:
            self._arrive(node, to, onward(step, phrase))
        node.dear += [(to, onward(step)) for to, step in ahead.dear]

    def _begin(self, node: _Node, first: Branch, lead: Lead, trail: _Trail) -> None:
        node.ways.append((first, lead, trail))
        # Where two words meet in one sound, it is said once.
        if shared := first.onward.get(node.sounds[-1:]):
            node.ways.append((shared, lead, trail))
