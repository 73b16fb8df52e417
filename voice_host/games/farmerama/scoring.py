"""The figures that decide tie-breaks and the score, whether told by the table or tracked."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from voice_host.engine.facts import Facts
from voice_host.games.farmerama import printed
from voice_host.games.farmerama.farm import Farm
from voice_host.games.farmerama.parts import ANIMALS, AREAS, CARDS_ON_A_FIELD, FIELDS

RANGES = {
    "scarecrows": range(AREAS + 1),
    **dict.fromkeys(ANIMALS, printed.TRACK_STARS),
    "stars": range(201),
    "crops": range(201),
    "fields": range(FIELDS + 1),
}
FINAL_FIGURES = (*ANIMALS, "stars", "grazing", "crops", "fields")
"""In the order in which the rules count them."""


@dataclass(frozen=True)
class Figures:
    """What is known of one farm. An animal's figure is the number under its marker."""

    scarecrows: int | None = None
    sheep: int | None = None
    pig: int | None = None
    cow: int | None = None
    horse: int | None = None
    stars: int | None = None
    grazing: tuple[str, ...] | None = None
    crops: int | None = None
    """Crop cards in the barn. Water is no crop."""
    fields: int | None = None

    def has(self, name: str) -> bool:
        return getattr(self, name) is not None

    def number(self, name: str) -> int:
        return int(getattr(self, name) or 0)

    def with_figure(self, name: str, value: Any) -> "Figures":
        return replace(self, **{name: value})


class Tally(NamedTuple):
    """The four parts of a score."""

    tracks: int
    bonus: int
    stalls: int
    crops: int


def tie_breakers(farm: Farm) -> Figures:
    return Figures(scarecrows=farm.scarecrows, crops=farm.crops)


def markers(farm: Farm) -> list[printed.TrackStars]:
    return [printed.TrackStars(animal, step) for animal, step in farm.markers.items()]


def figures_of(farm: Farm, facts: Facts) -> Figures:
    sheep, pig, cow, horse = (marker.known(facts) for marker in markers(farm))
    return Figures(
        farm.scarecrows, sheep, pig, cow, horse, farm.stars, farm.grazing, farm.crops, farm.sown
    )


def stalls(figures: Figures) -> list[printed.StallStars]:
    return [printed.StallStars(animal) for animal in figures.grazing or ()]


def tally(figures: Figures, facts: Facts) -> Tally:
    """What is not known yet counts nothing."""
    return Tally(
        tracks=sum(map(figures.number, ANIMALS)),
        bonus=figures.number("stars"),
        stalls=sum(stall.known(facts) or 0 for stall in stalls(figures)),
        crops=figures.number("crops") + CARDS_ON_A_FIELD * figures.number("fields"),
    )
