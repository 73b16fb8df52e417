"""Face-down cards in rows of four, so that the referee can point at one, and what it knows of them.

It learns only what a child tells it about a card that it has had turned over.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace
from random import Random

from voice_host.engine.events import Event
from voice_host.engine.moves import Move, Word
from voice_host.engine.referee import Strength
from voice_host.games.components.things import ANIMALS

_IN_A_ROW = 4
_CARDS_RECALLED = {Strength.GENTLE: 2, Strength.FAIR: 3, Strength.CLEVER: None}
_GENTLE_RECALLS = 0.5
UNKNOWN = "other-animal"
GAP = Word("no-card-there")


class Point(Move, kind="point"):
    """The referee has this card turned over. Only it makes the move, which has no phrase."""

    place: int


class Shown(Move, kind="shown"):
    """What a child sees on that card."""

    animal: str


class TwoAnimals(Move, kind="two-animals"):
    """The card, and the animal that it is compared with, in either order."""

    a: str
    b: str

    def besides(self, known: str | None) -> Shown:
        return Shown(self.b if self.a == known else self.a)


def beside(known: str | None) -> list[TwoAnimals]:
    if known not in ANIMALS.values:
        return []
    others = (animal for animal in ANIMALS.values if animal != known)
    return [two for other in others for two in (TwoAnimals(known, other), TwoAnimals(other, known))]


NAMED = tuple(map(Shown, ANIMALS.values))
ANY_SHOWN = (*NAMED, Shown(UNKNOWN))


def echo(card: Shown) -> Event:
    return Event("rows-shows", animal=card.animal)


def told(place: int) -> dict[str, int]:
    """A message's details for a place."""
    row, card = divmod(place, _IN_A_ROW)
    return {"row": row + 1, "card": card + 1}


@dataclass(frozen=True)
class Rows:
    size: int = 0
    seen: tuple[tuple[int, str], ...] = ()
    """Places and their animals, the latest last."""
    gaps: tuple[int, ...] = ()

    @property
    def places(self) -> list[int]:
        """Where a card may still lie. If that seems to be nowhere, a gap was misheard."""
        everywhere = list(range(self.size))
        return [place for place in everywhere if place not in self.gaps] or everywhere

    def showing(self, place: int, animal: str) -> "Rows":
        """Each animal is on one card, so the latest word on it counts."""
        kept = (
            (at, shown)
            for at, shown in self.seen
            if at != place and (shown != animal or animal == UNKNOWN)
        )
        return replace(self, seen=(*kept, (place, animal)))

    def without(self, *places: int) -> "Rows":
        seen = tuple(each for each in self.seen if each[0] not in places)
        gaps = {*self.gaps, *places}
        return Rows(self.size, seen, tuple(sorted(gaps if len(gaps) < self.size else places)))

    def without_animals(self, taken: Collection[str]) -> "Rows":
        return self.without(*(at for at, animal in self.seen if animal in taken))

    def recalled(self, strength: Strength, chance: Random) -> dict[int, str]:
        """The weaker it plays, the fewer of the latest cards it has in mind."""
        count = _CARDS_RECALLED[strength]
        latest = self.seen[-count:] if count else self.seen
        sure = strength is not Strength.GENTLE
        return {at: animal for at, animal in latest if sure or chance.random() < _GENTLE_RECALLS}

    def look_for(self, animal: str | None, recalled: dict[int, str], chance: Random) -> Point:
        """The animal's place if that is recalled, else a card that may be it, else any."""
        right = [at for at, shown in recalled.items() if shown == animal != UNKNOWN]
        open_ = [at for at in self.places if recalled.get(at, animal) == animal]
        return Point(chance.choice(right or open_ or self.places))
