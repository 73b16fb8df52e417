"""What goes into a game: moves, in no language."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import dataclass_transform


@dataclass_transform(frozen_default=True, eq_default=False)
class Move:
    """Something said at the table. Each kind is declared like a frozen dataclass:

        class Dots(Move, kind="dots"):
            n: int

    Its fields are its slots, and hold numbers and English ids. A `player` is a seat number, and
    None was not said. Its text, such as `dots n=3`, is what the journal and the learned voices
    keep, so a released kind or slot is never renamed. Moves with the same text are equal.
    """

    kind: str
    _slot_names: tuple[str, ...] = ()

    def __init_subclass__(cls, kind: str | None = None) -> None:
        if kind is not None:
            dataclass(frozen=True, eq=False, repr=False)(cls)
            cls.kind, cls._slot_names = kind, tuple(sorted(vars(cls)["__dataclass_fields__"]))

    @cached_property
    def slots(self) -> Mapping[str, int | str]:
        values = ((name, getattr(self, name)) for name in self._slot_names)
        return {name: value for name, value in values if value is not None}

    @cached_property
    def text(self) -> str:
        return " ".join([self.kind, *(f"{name}={value}" for name, value in self.slots.items())])

    @property
    def steps(self) -> int:
        """How far a child may count aloud after it."""
        return 0

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<{self.text}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)


class Word(Move):
    """A move with no slots, which needs no class of its own: `STOP = Word("race-stop")`."""

    def __init__(self, kind: str) -> None:
        self.kind = kind


class Written(Move):
    """A move read from its text. The action that takes it gives it its type."""

    def __init__(self, text: str) -> None:
        self.kind, *pairs = text.split(" ")
        slots = sorted(pair.partition("=") for pair in pairs)
        self.slots = {name: int(value) if value.isdecimal() else value for name, _, value in slots}


def says_the_same(one: Move, other: Move) -> bool:
    """Whether one only adds to the other: "two cows" to "a pair"."""
    fewer, more = sorted((one.slots.items(), other.slots.items()), key=len)
    return one.kind == other.kind and set(fewer) <= set(more)
