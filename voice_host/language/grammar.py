"""From a move to the phrases that say it.

Matching, listening and the offered choices all use these phrases, so they cannot disagree.
The file format is in docs/extending.md.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import count, product

from hassil import parse_sentence
from hassil.sample import sample_expression

from voice_host import paths
from voice_host.engine import Move
from voice_host.engine.moves import Written
from voice_host.language.files import CACHES, grammar_file, grammar_names
from voice_host.language.names import inflected
from voice_host.language.numbers import spellings
from voice_host.language.text import bare, exact_key, loose_keys

Names = tuple[tuple[str, ...], ...]
"""For each seat, the ways to say its player's name."""

_SLOT = re.compile(r"\{([\w-]+)(?::([\w-]+))?\}")
_INFLECTED = "player-"
# Slots pass through hassil as private-use characters, which it takes for plain text.
_FIRST_MARK = 0xE000


@cache
def expand(template: str) -> tuple[str, ...]:
    """Every text of a hassil template without lists, its first alternatives first."""
    texts = sample_expression(parse_sentence(template).expression)
    return tuple(dict.fromkeys(" ".join(text.split()).replace(" ,", ",") for text in texts))


@dataclass(frozen=True)
class Template:
    """One line of a grammar, with the slots that its heading fixes."""

    source: str
    fixed: Move

    @cached_property
    def lists(self) -> list[tuple[str, str]]:
        """Each `{list:slot}`; a bare `{list}` fills the slot of the same name."""
        return [
            (name, slot or ("player" if name.startswith(_INFLECTED) else name))
            for name, slot in _SLOT.findall(self.source)
        ]

    def fits(self, move: Move) -> bool:
        """Whether it speaks of exactly the move's slots, and agrees on the fixed ones."""
        slots, fixed = move.slots, self.fixed.slots
        agrees = all(str(slots.get(slot)) == str(value) for slot, value in fixed.items())
        return agrees and slots.keys() == {*fixed, *(slot for _, slot in self.lists)}

    @cached_property
    def _shapes(self) -> tuple[str, ...]:
        marks = count(_FIRST_MARK)
        return expand(_SLOT.sub(lambda _: chr(next(marks)), self.source))

    def fill(self, words: Sequence[Sequence[str]]) -> Iterator[str]:
        for shape in self._shapes:
            for chosen in product(*words):
                yield shape.translate(dict(enumerate(chosen, _FIRST_MARK)))


class Grammar:
    """The common phrases of one language, and those of one more file with what it includes."""

    def __init__(self, lang: str, name: str) -> None:
        self.lang = lang
        self.templates: dict[str, list[Template]] = defaultdict(list)
        self._lists: dict[str, dict[str, str]] = defaultdict(dict)
        for part in (*grammar_file(lang, name).get("include", ()), name, "common"):
            data = grammar_file(lang, part)
            for list_name, values in data.get("lists", {}).items():
                self._lists[list_name] = {**values, **self._lists[list_name]}
            for heading, sources in data.get("moves", {}).items():
                fixed = Written(heading)
                self.templates[fixed.kind] += [Template(source, fixed) for source in sources]

    def phrases(self, move: Move, names: Names = ()) -> tuple[str, ...]:
        """Every way to say the move. The first is the one to offer."""
        templates = self.templates.get(move.kind, ())
        said = (text for template in templates for text in self.said_by(template, move, names))
        return tuple(dict.fromkeys(said))

    def said_by(self, template: Template, move: Move, names: Names) -> Iterator[str]:
        if template.fits(move):
            yield from template.fill(
                [self.words(name, str(move.slots[slot]), names) for name, slot in template.lists]
            )

    def words(self, list_name: str, value: str, names: Names = ()) -> Sequence[str]:
        """How a list says a value; nothing if it lacks the value."""
        if list_name == "player":
            return names[int(value)]
        if list_name.startswith(_INFLECTED):
            case = list_name.removeprefix(_INFLECTED)
            return [form for name in names[int(value)] for form in inflected(self.lang, name, case)]
        if list_name in ("number", "count"):
            if not value.isdecimal():
                return ()
            return spellings(self.lang, int(value), counting=list_name == "count")
        if list_name == "game":
            template = grammar_file(self.lang, value).get("titles")
        else:
            template = self._lists[list_name].get(value)
        return expand(f"({template})") if template else ()


@cache
def grammar(lang: str, name: str = "common") -> Grammar:
    return Grammar(lang, name)


@cache
def _values(list_name: str) -> Mapping[str, str]:
    """A list's values by every name that they have, in any language and file."""
    named: dict[str, str] = {}
    for lang in paths.languages():
        for name in grammar_names(lang):
            for value, said in grammar_file(lang, name).get("lists", {}).get(list_name, {}).items():
                named[exact_key(value)] = value
                for word in expand(f"({said})"):
                    named.setdefault(exact_key(word), value)
    loose = {key: value for exact, value in named.items() for key in loose_keys(exact)}
    return loose | named


CACHES.extend((grammar.cache_clear, _values.cache_clear))


def value_named(list_name: str, text: str) -> str | None:
    """The English id of a word typed in any language: `("colour", "GRÜN")` gives "green"."""
    values, key = _values(list_name), exact_key(text)
    return values.get(key) or values.get(bare(key))
