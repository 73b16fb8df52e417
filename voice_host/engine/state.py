"""A game's state, and the step from one state to the next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, Generic, Self, TypeVar, cast

from voice_host.engine.events import Event, Refusal
from voice_host.engine.moves import Move
from voice_host.engine.options import JUST_PLAY, Option

FactValue = int | str | bool | tuple[int, ...] | tuple[str, ...]
Facts = Mapping[str, FactValue]
"""By dotted key, such as `ludo.path_length` or `market.colours.plum`. Unknown means absent."""

REFEREE = "referee"
"""Among a state's options: the seat in which the referee plays."""

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class State:
    """What every game's state has. Seat 0 begins, and the seats go clockwise."""

    seats: int
    options: Mapping[str, str]
    facts: Facts
    turn: int = 0
    gone: tuple[int, ...] = ()
    winners: tuple[int, ...] | None = None
    """None while the game is on; empty when nobody won."""
    waiting: Move | None = None
    """A move that waits for an answer, and is still here while it is tried again. See `Wait`."""
    left_last: int | None = None
    """Whose leaving has ended the game. One more player takes it up again."""

    placed: tuple[tuple[int, ...], ...] = ()
    """The winners, and then each runner-up, while the others play on. They count as `gone`."""

    @classmethod
    def seated(cls, seats: int, options: Mapping[str, str], facts: Facts) -> Self:
        """Every field at its default."""
        own = {f.name: (f.metadata["each"],) * seats for f in fields(cls) if "each" in f.metadata}
        return cls(seats=seats, options=options, facts=facts, **cast(Any, own))

    def with_seat(self) -> Self:
        """One more, after the last."""
        own = {
            f.name: (*getattr(self, f.name), f.metadata["each"])
            for f in fields(self)
            if "each" in f.metadata
        }
        return replace(self, seats=self.seats + 1, **cast(Any, own))

    def seats_unlike(self, other: Self) -> list[int]:
        """Those whose own fields differ."""
        own = [f.name for f in fields(self) if "each" in f.metadata]
        return [
            seat
            for seat in range(min(self.seats, other.seats))
            if any(getattr(self, name)[seat] != getattr(other, name)[seat] for name in own)
        ]

    @property
    def over(self) -> bool:
        return self.winners is not None

    @property
    def light(self) -> bool:
        """The table just plays, so nothing is asked about the box."""
        return self.options.get(JUST_PLAY.name) == "on"

    @property
    def has_gaps(self) -> bool:
        """The record has lost track of a piece. A game that can lose track says when."""
        return False

    @property
    def counting(self) -> bool:
        """The record follows every piece, and the table is asked for whatever that takes."""
        return not (self.light or self.has_gaps)

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(self.seats) if seat not in self.gone)

    @property
    def referee(self) -> int | None:
        """The referee's own seat, if it has taken one. Like a child, it may have left it."""
        return int(self.options[REFEREE]) if REFEREE in self.options else None

    @property
    def children(self) -> tuple[int, ...]:
        """Those present, apart from the referee."""
        return tuple(seat for seat in self.present if seat != self.referee)

    @property
    def helper(self) -> int:
        """Who rolls and looks for the referee: the child before it."""
        return self.after(self.referee or 0, -1)

    def after(self, seat: int, direction: int = 1) -> int:
        """The next seat that is still taken."""
        around = ((seat + direction * step) % self.seats for step in range(1, self.seats + 1))
        return next((other for other in around if other not in self.gone), seat)

    def passed_on(self) -> Self:
        """With the next child in turn."""
        return replace(self, turn=self.after(self.turn))

    def named(self, player: int | None) -> int:
        """The player whom a move names, or else the one in turn."""
        return self.turn if player is None else player

    def option(self, option: Option, seat: int | None = None) -> str:
        table = self.options.get(option.name, option.values[0])
        return self.options.get(option.key(seat), table)

    def learn(self, key: str, value: FactValue | None) -> Self:
        """With a fact set, or with None forgotten. The box follows the state's facts."""
        facts = {name: known for name, known in self.facts.items() if name != key}
        return replace(self, facts=facts if value is None else {**facts, key: value})

    def held(self, kind: type[T]) -> T:
        """The waiting move, for the stage that it has opened."""
        assert isinstance(self.waiting, kind)
        return self.waiting

    def leaders(self, counts: Sequence[int]) -> tuple[int, ...]:
        """Those still at the table with the highest count: ties are shared wins."""
        best = max((counts[seat] for seat in self.present), default=0)
        return tuple(seat for seat in self.present if counts[seat] == best)


S = TypeVar("S", bound=State)


def per_seat(first: T) -> tuple[T, ...]:
    """Declares a field of a state with one value for each seat, all starting as `first`."""
    return field(default=(), metadata={"each": first})


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """`items` with one of them replaced."""
    return (*items[:index], item, *items[index + 1 :])


@dataclass(frozen=True)
class Part(Generic[T]):
    """The field in which a game's state holds a shared component's value."""

    name: str

    def of(self, state: State) -> T:
        return cast(T, getattr(state, self.name))

    def put(self, state: S, value: T) -> S:
        return replace(state, **cast(Any, {self.name: value}))


@dataclass(init=False, slots=True)
class Step(Generic[S]):
    """An accepted move's result. The session adds the next question, or the winners."""

    state: S
    events: tuple[Event, ...]

    def __init__(self, state: S, *events: Event) -> None:
        self.state, self.events = state, events

    def led_by(self, *events: Event) -> "Step[S]":
        return Step(self.state, *events, *self.events)

    def then(self, *events: Event) -> "Step[S]":
        return Step(self.state, *self.events, *events)


Outcome = Step[S] | Refusal
