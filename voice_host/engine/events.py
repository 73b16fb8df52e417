"""What comes out of a game: things to tell the table, in no language."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

Sound = Literal["star", "penalty", "win", "moo", "lose", "roll"]
Detail = int | str | tuple[int, ...] | tuple[str, ...]


@dataclass(init=False, slots=True)
class Event:
    """`name` is the id of a message, and the details are its variables.

    The details `player` and `other` are seats, and `players` is a tuple of seats.
    """

    name: str
    details: Mapping[str, Detail]
    sound: Sound | None

    def __init__(self, name: str, /, *, sound: Sound | None = None, **details: Detail) -> None:
        self.name, self.details, self.sound = name, details, sound

    @classmethod
    def of(cls, name: str, details: Mapping[str, Detail]) -> "Event":
        event = cls(name)
        event.details = details
        return event

    def about(self, **details: Detail) -> "Event":
        """With these details too, where it has none of its own."""
        return Event(self.name, sound=self.sound, **{**details, **self.details})


@dataclass(init=False, slots=True, eq=True)
class Refusal:
    """A move changes nothing, for the reason in the message `name`. None keeps silent."""

    reason: Event | None

    def __init__(self, name: str | None, /, **details: Detail) -> None:
        self.reason = None if name is None else Event.of(name, details)


IGNORED = Refusal(None)
NOT_NOW = Refusal("not-now")
NOTED = Event("noted")
