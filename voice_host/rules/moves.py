"""What goes into a game and what comes out of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Sound = Literal["star", "penalty", "win"]
Detail = int | str | tuple[int, ...] | tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Move:
    """Something said at the table, in no language. Slots hold numbers and English ids.

    A player is a seat number. `str(move)`, such as `card colour=red picture=tractor`, is the
    form kept in the journal, so released kinds and slots must stay readable.
    """

    kind: str
    slots: tuple[tuple[str, int | str], ...] = ()

    @classmethod
    def of(cls, kind: str, /, **slots: int | str) -> "Move":
        return cls(kind, tuple(sorted(slots.items())))

    @classmethod
    def parse(cls, text: str) -> "Move":
        kind, *pairs = text.split(" ")
        slots = (pair.partition("=") for pair in pairs)
        return cls.of(kind, **{k: int(v) if v.isdecimal() else v for k, _, v in slots})

    def __str__(self) -> str:
        return " ".join([self.kind, *(f"{name}={value}" for name, value in self.slots)])

    def has(self, slot: str) -> bool:
        return any(name == slot for name, _ in self.slots)

    def number(self, slot: str = "n") -> int:
        return int(dict(self.slots)[slot])

    def word(self, slot: str) -> str:
        return str(dict(self.slots)[slot])


@dataclass(frozen=True, slots=True)
class Event:
    """Something to tell the table. `name` is the id of its message.

    The details `player` and `other` are seats, and `players` is a tuple of seats.
    """

    name: str
    details: Mapping[str, Detail] = field(default_factory=dict)
    sound: Sound | None = None

    @classmethod
    def of(cls, name: str, /, *, sound: Sound | None = None, **details: Detail) -> "Event":
        return cls(name, details, sound)


@dataclass(frozen=True, slots=True)
class Question:
    """What the referee waits for. It is asked after every move, so a routine one is short."""

    prompt: Event
    player: int | None
    """The player in turn, or whom the question is about."""
    about_box: bool = False
    """It asks for a printed fact, so it is no part of a routine turn."""
    doubts_names: bool = False
    """A bare name answers it. That is common table talk, so a spoken one is confirmed."""


@dataclass(frozen=True, slots=True)
class Refusal:
    """A move that changes nothing. Without a reason it is passed over in silence."""

    reason: Event | None

    @classmethod
    def of(cls, name: str, /, **details: Detail) -> "Refusal":
        return cls(Event(name, details))


IGNORED = Refusal(None)
NOT_NOW = Refusal.of("not-now")
