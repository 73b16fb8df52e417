"""What may be said, as a graph of words. Paths share their parts, so they are never listed."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from voice_host.hearing.phonemes.pronunciation import accent, pronunciations, words
from voice_host.phrases import Phrase, Role, Vocabulary

HESITATION = "hesitation"
"""The meaning of "hm", "oh" and a laugh. They are listened for so that they stand for nothing."""
_HESITATING = 3.0
"""The cost of one before a phrase, in nats."""


@dataclass(eq=False, slots=True)
class Place:
    """A place between words. `add` joins places into a graph."""

    words: dict[tuple[str, str, bool], "Place"] = field(default_factory=dict)
    """Where each word leads. A word comes with its language, and whether it is a name."""
    exits: list[tuple[Phrase | None, float, "Place"]] = field(default_factory=list)
    """Steps without a word, each with the phrase that it completes and its cost."""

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
        place = self
        for word in words(text):
            key = word, lang, word in names
            place = place.words.get(key) or place.words.setdefault(key, Place())
        place.exits.append((phrase, cost, to))


@dataclass(frozen=True)
class Graph:
    """A sentence leads from `start` to `end`, and means the phrases completed on its way."""

    start: Place = field(default_factory=Place)
    end: Place = field(default_factory=Place)


def _spoken(phrases: Iterable[Phrase]) -> list[Phrase]:
    """A number in digits sounds like its word, where it has one."""
    phrases = [phrase for phrase in phrases if words(phrase.text)]
    in_words = {phrase.meaning for phrase in phrases if not any(map(str.isdigit, phrase.text))}
    return [p for p in phrases if p.meaning not in in_words or not any(map(str.isdigit, p.text))]


def graph_of(vocabulary: Vocabulary) -> Graph:
    """One phrase, perhaps after a hesitation; or a hesitation alone."""
    graph, core, lang = Graph(), Place(), vocabulary.lang
    names = frozenset(word for name in vocabulary.names for word in words(name))
    graph.start.add("", lang, core)
    for phrase in _spoken(vocabulary.phrases):
        core.add(phrase.text, phrase.lang, graph.end, phrase, names=names)
    taken = {sounds for key in core.words for sounds, cost in said(key) if not cost}
    for at, sound in enumerate(accent(lang).hesitations):
        if at < 3:
            graph.start.add(sound, lang, core, cost=_HESITATING)
        if pronunciations(sound, lang)[0][0] not in taken:
            graph.start.add(sound, lang, graph.end, Phrase(sound, lang, HESITATION, Role.DECOY))
    return graph


def said(key: tuple[str, str, bool]) -> tuple[tuple[str, float], ...]:
    word, lang, is_name = key
    return pronunciations(word, lang, is_name=is_name)
