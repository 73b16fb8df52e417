"""What may be said, as a graph of words. Sentences share their parts, so they are never listed.

The session builds it. Typed text, Vosk's words and our own phonemes are all searched through it.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from voice_host.phrases import Phrase, Role

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")

Key = tuple[str, str, bool]
"""A word, its language, and whether it is a name."""
Exit = tuple[Phrase | None, float, "Place"]
"""What the sentence means so far if that has changed, a cost in nats, and where it goes on."""
Lead = Callable[[int], Exit | None]
"""The exit after the text with that number. None if the text makes no sense there."""


def words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(unicodedata.normalize("NFC", text).lower()))


@lru_cache(maxsize=32768)
def _keys(text: str, lang: str, names: frozenset[str]) -> tuple[Key, ...]:
    return tuple((word, lang, word in names) for word in words(text))


class Trie:
    """Some texts, word by word. It knows no meaning, so every question's graph can share it."""

    def __init__(self, paths: list[tuple[tuple[Key, ...], int]]) -> None:
        self._paths = paths

    @cached_property
    def ends(self) -> list[int]:
        """The texts that end here, by their numbers."""
        return [number for keys, number in self._paths if not keys]

    @cached_property
    def words(self) -> dict[Key, "Trie"]:
        onward: dict[Key, list[tuple[tuple[Key, ...], int]]] = {}
        for keys, number in self._paths:
            if keys:
                onward.setdefault(keys[0], []).append((keys[1:], number))
        return {key: Trie(paths) for key, paths in onward.items()}

    def ahead(self) -> Iterator[int]:
        return (number for keys, number in self._paths if keys)


@lru_cache(maxsize=512)
def _trie(texts: tuple[str, ...], lang: str, names: frozenset[str]) -> Trie:
    return Trie([(_keys(text, lang, names), number) for number, text in enumerate(texts)])


Table = tuple[Trie, Lead]


class Place:
    """A place between words. What leads on from it is worked out when a search first gets there.

    `grow` is then called to `add` it, so a graph may be endless.
    """

    __slots__ = ("_exits", "_grow", "_single", "_tables", "_words", "dear")

    def __init__(
        self, grow: Callable[["Place"], object] | None = None, *, dear: bool = False
    ) -> None:
        self._grow = grow
        self._single: list[tuple[tuple[Key, ...], Exit]] = []
        self._tables: list[Table] = []
        self._words: dict[Key, Place] | None = None
        self._exits: list[Exit] = []
        self.dear = dear
        """It is slow to grow and no sentence ends by it, so only a promising search should."""

    @classmethod
    def within(cls, *tables: Table) -> "Place":
        """In the middle of some texts."""

        def grow(place: Place) -> None:
            for table in tables:
                place._enter(*table)

        return cls(grow)

    def add(
        self,
        text: str,
        lang: str,
        to: "Place",
        phrase: Phrase | None = None,
        cost: float = 0.0,
        names: frozenset[str] = frozenset(),
    ) -> None:
        """Let `text` lead from here to another place. An empty text makes a part optional."""
        if keys := _keys(text, lang, names):
            self._single.append((keys, (phrase, cost, to)))
        else:
            self._exits.append((phrase, cost, to))

    def add_all(self, texts: tuple[str, ...], lang: str, names: frozenset[str], lead: Lead) -> None:
        """Many texts, of which `lead` is asked only about those that a search gets through."""
        self._enter(_trie(texts, lang, names), lead)

    @property
    def tables(self) -> list[Table]:
        """The texts that go on from here."""
        self._unfold()
        return self._tables

    @property
    def exits(self) -> list[Exit]:
        """The steps that need no word."""
        self._unfold()
        return self._exits

    @property
    def words(self) -> dict[Key, "Place"]:
        """Where each word leads."""
        if self._words is None:
            onward: dict[Key, list[Table]] = {}
            for trie, lead in self.tables:
                for key, rest in trie.words.items():
                    onward.setdefault(key, []).append((rest, lead))
            self._words = {key: Place.within(*tables) for key, tables in onward.items()}
        return self._words

    def ahead(self) -> Iterator[Phrase]:
        """The phrases that more words would complete."""
        exits = (lead(number) for trie, lead in self.tables for number in trie.ahead())
        return (each[0] for each in exits if each and each[0])

    def _enter(self, trie: Trie, lead: Lead) -> None:
        self._exits += filter(None, map(lead, trie.ends))
        if trie.words:
            self._tables.append((trie, lead))

    def _unfold(self) -> None:
        if self._grow:
            grow, self._grow = self._grow, None
            grow(self)
        if single := self._single:
            self._single = []
            trie = Trie([(keys, number) for number, (keys, _) in enumerate(single)])
            self._tables.append((trie, lambda number: single[number][1]))


@dataclass(frozen=True)
class Graph:
    """A sentence leads from `start` to `end`, and means the last phrase on its way."""

    start: Place = field(default_factory=Place)
    end: Place = field(default_factory=Place)
    parts: Callable[[], Iterable[str]] = tuple
    """What it adds to the bare phrases, for a recognizer that needs all its words beforehand."""

    def opens_with(self, said: Iterable[str]) -> bool:
        """Whether these words may come before a sentence's core: "well, I got a"."""
        places = _before_a_core([self.start])
        for word in said:
            onward = (to for place in places for key, to in place.words.items() if key[0] == word)
            places = _before_a_core(onward)
        return any(phrase.role is not Role.DECOY for place in places for phrase in place.ahead())


def _before_a_core(places: Iterable[Place]) -> set[Place]:
    """Those places, and all that they lead to with no word and no meaning."""
    found, waiting = set[Place](), list(places)
    while waiting:
        if (place := waiting.pop()) not in found:
            found.add(place)
            waiting += (to for phrase, _, to in place.exits if phrase is None)
    return found
