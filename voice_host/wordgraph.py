"""What may be said, as a graph of words. Sentences share their parts, so they are never listed.

The dialogue builds it. Typed text, Vosk's words and our own phonemes are all searched through it.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from voice_host.phrases import Phrase, Role

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")

Key = tuple[str, str, bool]
"""A word, its language, and whether it is a name."""
Exit = tuple[Phrase | None, float, "Place"]
"""What the sentence means so far if that has changed, a cost in nats, and where it goes on."""


def words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(unicodedata.normalize("NFC", text).lower()))


@lru_cache(maxsize=32768)
def _keys(text: str, lang: str, names: frozenset[str]) -> tuple[Key, ...]:
    return tuple((word, lang, word in names) for word in words(text))


class Place:
    """A place between words. What leads on from it is worked out when a search first gets there.

    `grow` is then called to `add` it, so a graph may be endless.
    """

    __slots__ = ("_exits", "_grow", "_paths", "_words")

    def __init__(self, grow: Callable[["Place"], object] | None = None) -> None:
        self._grow = grow
        self._paths: list[tuple[tuple[Key, ...], Exit]] = []
        self._words: dict[Key, Place] | None = None
        self._exits: list[Exit] = []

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
        self._paths.append((_keys(text, lang, names), (phrase, cost, to)))

    @property
    def words(self) -> dict[Key, "Place"]:
        """Where each word leads."""
        return self._unfold()

    @property
    def exits(self) -> list[Exit]:
        """The steps that need no word."""
        self._unfold()
        return self._exits

    def ahead(self) -> list[Phrase]:
        """The phrases that more words would complete."""
        self._unfold()
        return [phrase for keys, (phrase, _, _) in self._paths if keys and phrase]

    def _unfold(self) -> dict[Key, "Place"]:
        if self._words is None:
            if self._grow:
                self._grow(self)
            onward = self._words = dict[Key, Place]()
            for keys, leaving in self._paths:
                if keys:
                    place = onward.get(keys[0]) or onward.setdefault(keys[0], Place())
                    place._paths.append((keys[1:], leaving))
                else:
                    self._exits.append(leaving)
        return self._words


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
