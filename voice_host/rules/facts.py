"""What is printed on the components. Games declare their facts; none has a built-in value."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

FactValue = int | str | bool | tuple[int, ...] | tuple[str, ...]
Facts = Mapping[str, FactValue]
"""By dotted key, such as `ludo.path_length` or `market.colours.plum`. Unknown means absent."""


@dataclass(frozen=True)
class Words:
    """English ids. The grammars' list called `name` has them in every language."""

    name: str
    values: tuple[str, ...]


@dataclass(frozen=True)
class Fact:
    """One key of a section, or with `per` a table of keys: `section.name.<each of per>`."""

    name: str
    about: str
    """A comment for the box file, in English."""
    values: range | tuple[int, ...] | Words | type[bool]
    many: bool = False
    """The value is a tuple of `values`."""
    per: range | Words | None = None


@dataclass(frozen=True)
class Problem:
    """Facts that cannot all be true. `remedy` is an English sentence for the box file's author."""

    key: str
    remedy: str


@dataclass(frozen=True)
class Section:
    """The facts of one component. Games that use the same component share its section."""

    name: str
    about: str
    facts: tuple[Fact, ...]
    check: Callable[[Facts], Problem | None] = lambda _facts: None
    """Given well-typed facts, any of which may be missing, finds a contradiction.

    A game must be playable to its end from every box that passes.
    """


def known_number(facts: Facts, key: str) -> int | None:
    value = facts.get(key)
    return value if isinstance(value, int) else None


def known_numbers(facts: Facts, key: str) -> tuple[int, ...]:
    """A fact with many values; none if it is unknown."""
    values = facts.get(key, ())
    return tuple(map(int, values)) if isinstance(values, tuple) else ()


def known_words(facts: Facts, key: str) -> tuple[str, ...]:
    values = facts.get(key, ())
    return tuple(map(str, values)) if isinstance(values, tuple) else ()
