"""What is printed on the components. Games declare their facts; none has a built-in value."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import Any, Generic

from voice_host.engine import answers
from voice_host.engine.asking import ask, will_ask
from voice_host.engine.events import Event
from voice_host.engine.moves import Move
from voice_host.engine.stages import Action, Stage
from voice_host.engine.state import Facts, FactValue, Outcome, S, Step

__all__ = ["Fact", "FactValue", "Facts", "NumberFact", "Problem", "Section", "Words"]


@dataclass(frozen=True)
class Words:
    """English ids. The grammars' list called `name` has them in every language."""

    name: str
    values: tuple[str, ...]


@dataclass(frozen=True)
class Fact:
    """The key `section.name` of the box file or, with `per`, a table of keys under it."""

    key: str
    about: str
    """A comment for the box file, in English."""
    values: range | tuple[int, ...] | Words | type[bool]
    _: KW_ONLY
    many: bool = False
    """The value is a tuple of `values`."""
    per: range | Words | None = None

    @property
    def name(self) -> str:
        return self.key.partition(".")[2]

    def at(self, each: int | str | None = None) -> str:
        """The key of one of the table's entries."""
        return self.key if each is None else f"{self.key}.{each}"

    def numbers(self, facts: Facts, each: int | str | None = None) -> tuple[int, ...]:
        """A fact with `many` values; none if it is unknown."""
        return tuple(map(int, self.words(facts, each)))

    def words(self, facts: Facts, each: int | str | None = None) -> tuple[str, ...]:
        values = facts.get(self.at(each), ())
        return tuple(map(str, values)) if isinstance(values, tuple) else ()


@dataclass(frozen=True)
class NumberFact(Fact, Generic[S]):
    """A printed number that asks for itself, checks its range, and can be put right."""

    values: range
    _: KW_ONLY
    asks: str
    """The message that asks for it."""
    said: str
    """The message that echoes it, and the kind of the move that puts it right."""
    possible: Callable[[S], range] | None = None
    """Those of `values` that the game so far leaves."""
    then: Callable[[S], S] = lambda state: state
    """Brings whatever depends on it into line with a new value."""

    def known(self, facts: Facts) -> int:
        """The number, or 0 while it is unknown."""
        value = facts.get(self.key)
        return value if isinstance(value, int) else 0

    def need(self, state: S) -> int:
        """The number. If it is unknown, it is asked for, or is 0 for a table that just plays."""
        if self.key not in state.facts:
            ask(state, self._stage)
        return self.known(state.facts)

    def is_settled(self, state: S) -> bool:
        """It is known, or play goes on without it."""
        return self.key in state.facts or not will_ask(state, self._stage)

    def repair(self, heard: Callable[[S], Sequence[int]] | None = None) -> Action[S, Any]:
        """The action that puts it right, listening for all `values` or only for `heard`."""

        class Told(Move, kind=self.said):
            n: int

        return Action(
            Told,
            lambda state, told: self._learn(state, told.n),
            heard=lambda state: map(Told, heard(state) if heard else self.values),
            survives=True,
        )

    @cached_property
    def _stage(self) -> Stage[S]:
        return Stage(Event(self.asks), [answers.number(self._range, self._learn)], about_box=True)

    def _range(self, state: S) -> range:
        return self.possible(state) if self.possible else self.values

    def _learn(self, state: S, n: int) -> Outcome[S]:
        return answers.outside(self._range(state), n) or Step(
            self.then(state.learn(self.key, n)), Event(self.said, n=n)
        )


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
