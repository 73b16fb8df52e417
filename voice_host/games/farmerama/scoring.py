"""The figures that decide tie-breaks and the score, whether told by the table or tracked."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from voice_host.engine.facts import Facts
from voice_host.games.farmerama import printed
from voice_host.games.farmerama.farm import Farm
from voice_host.games.farmerama.parts import ANIMALS, AREAS, CARDS_ON_A_FIELD, FIELDS, WATER

RANGES = {
    "scarecrows": range(AREAS + 1),
    **dict.fromkeys(ANIMALS, printed.TRACK_STARS),
    "stars": range(201),
    "crops": range(201),
    "fields": range(FIELDS + 1),
    "stalls": range(len(ANIMALS) * printed.STALL_STARS[-1] + 1),
    "total": range(201),
}
FINAL_FIGURES = (*ANIMALS, "stars", "grazing", "crops", "fields")
"""In the order in which the rules count them."""


_USUAL = {**dict.fromkeys(ANIMALS, 41), "stars": 41, "crops": 41, "stalls": 41, "total": 121}


def usual(figure: str) -> range:
    """The values that are listened for within a sentence. Alone, any of `RANGES` is."""
    return RANGES[figure][: _USUAL.get(figure)]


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
    stalls: int | None = None
    """The stars in the stalls of all grazing animals, where the box does not have them."""
    total: int | None = None
    """The table's own sum. It stands in place of all other figures."""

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


def tie_breakers(farm: Farm, told: Figures) -> Figures:
    return _unless_unsure(farm, Figures(scarecrows=farm.scarecrows, crops=farm.crops), told)


def _unless_unsure(farm: Farm, tracked: Figures, told: Figures) -> Figures:
    unsure = [name for name in farm.unsure if name != WATER]
    return replace(tracked, **{name: getattr(told, name) for name in unsure})


def markers(farm: Farm) -> list[printed.TrackStars]:
    return [printed.TrackStars(animal, step) for animal, step in farm.markers.items()]


def figures_of(farm: Farm, facts: Facts, told: Figures) -> Figures:
    """The table's word counts for whatever the record cannot know."""
    tracked = replace(
        told, stars=farm.stars, grazing=farm.grazing, crops=farm.crops, fields=farm.sown
    )
    for marker in markers(farm):
        if (known := marker.known(facts)) is not None:
            tracked = tracked.with_figure(marker.animal, known)
    return _unless_unsure(farm, tracked, told)


def stalls(figures: Figures) -> list[printed.StallStars]:
    return [printed.StallStars(animal) for animal in figures.grazing or ()]


def tally(figures: Figures, facts: Facts) -> Tally:
    """What is not known yet counts nothing."""
    in_the_box = sum(stall.known(facts) or 0 for stall in stalls(figures))
    return Tally(
        tracks=sum(map(figures.number, ANIMALS)),
        bonus=figures.number("stars"),
        stalls=in_the_box if figures.stalls is None else figures.stalls,
        crops=figures.number("crops") + CARDS_ON_A_FIELD * figures.number("fields"),
    )
