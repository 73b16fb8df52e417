"""One player's farm, and what can be done on it.

A rule waits at the first printed number that it lacks, so each refuses whatever it can
before it reads one. In the light way it goes on without, and notes which figures are now unsure.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from voice_host.engine.events import Event, Refusal
from voice_host.engine.state import put
from voice_host.games.farmerama import printed
from voice_host.games.farmerama.parts import (
    ANIMALS,
    AREAS,
    CARDS_ON_A_FIELD,
    CROPS,
    FIELDS,
    GOODS,
    PADDOCK_ROOM,
    SECTORS,
    STARTING_BARN,
    WATER,
)
from voice_host.games.farmerama.printed import Box


@dataclass(frozen=True)
class Area:
    """The land between two rivers: a scarecrow field, one or two plain fields, and a paddock."""

    plain: tuple[str, ...] = ()
    scarecrow: str | None = None
    paddock: tuple[str, ...] = ()

    @property
    def crops(self) -> tuple[str, ...]:
        return (*self.plain, self.scarecrow) if self.scarecrow else self.plain

    def grows(self, crop: str, ground: str | None) -> bool:
        on_plain = ground != "scarecrow" and crop in self.plain
        return on_plain or (ground != "plain" and crop == self.scarecrow)


@dataclass(frozen=True)
class Farm:
    barn: Mapping[str, int] = field(default_factory=STARTING_BARN.copy)
    areas: tuple[Area, ...] = (Area(),) * AREAS
    """Anticlockwise from where the arm starts."""
    dial: int = 0
    """How many areas the arm is past its start."""
    markers: Mapping[str, int] = field(default_factory=lambda: dict.fromkeys(ANIMALS, 0))
    """Each marker's steps up its score track."""
    stars: int = 0
    """On the bonus cards in the garden."""
    unplaced: tuple[str, ...] = ()
    """Crops that were sown without knowing the dial, and so on no known field."""
    unsure: tuple[str, ...] = ()
    """What only the table knows, for want of a printed number: names of `Figures`, or water."""

    @property
    def crops(self) -> int:
        return sum(self.barn[crop] for crop in CROPS)

    @property
    def sown(self) -> int:
        return len(self.unplaced) + sum(len(area.crops) for area in self.areas)

    @property
    def scarecrows(self) -> int:
        return sum(area.scarecrow is None for area in self.areas)

    @property
    def grazing(self) -> tuple[str, ...]:
        return tuple(animal for animal in ANIMALS if self.sector_of(animal))

    def index(self, sector: int) -> int:
        return (self.dial + sector - 1) % AREAS

    def facing(self, sector: int) -> Area:
        return self.areas[self.index(sector)]

    def sector_of(self, animal: str) -> int | None:
        return next((s for s in SECTORS if animal in self.facing(s).paddock), None)

    def with_area(self, sector: int, area: Area) -> "Farm":
        return replace(self, areas=put(self.areas, self.index(sector), area))

    def plus(self, good: str, n: int) -> "Farm":
        return replace(self, barn={**self.barn, good: max(0, self.barn[good] + n)})

    def lacks(self, good: str, n: int = 1) -> bool:
        return self.barn[good] < n and (WATER if good == WATER else "crops") not in self.unsure

    def unsure_of(self, *names: str) -> "Farm":
        return replace(self, unsure=tuple(sorted({*self.unsure, *names})))

    def with_marker(self, animal: str, step: int) -> "Farm":
        return replace(self, markers={**self.markers, animal: step})

    def turned(self, steps: int) -> "Farm":
        return replace(self, dial=(self.dial + steps) % AREAS)

    def stabled(self, animal: str) -> "Farm":
        if (sector := self.sector_of(animal)) is None:
            return self
        area = self.facing(sector)
        others = tuple(other for other in area.paddock if other != animal)
        return self.with_area(sector, replace(area, paddock=others))


@dataclass(frozen=True)
class Done:
    farm: Farm
    events: tuple[Event, ...]


@dataclass(frozen=True)
class WhichArea:
    """A harvest that could come from any of these."""

    sectors: tuple[int, ...]


def _plant(farm: Farm, box: Box, crop: str, ground: str | None) -> Farm | Refusal:
    """Fill a field. Unless `ground` names one, the scarecrow stays free as long as it can."""
    sector = box.need(printed.SowingSector(crop))
    room = None if sector is None else ground != "scarecrow" and _has_plain_room(farm, box, sector)
    if sector is None or room is None:
        return replace(farm, unplaced=(*farm.unplaced, crop)).unsure_of("scarecrows")
    area = farm.facing(sector)
    if room:
        return farm.with_area(sector, replace(area, plain=tuple(sorted((*area.plain, crop)))))
    if area.scarecrow is None:
        return farm.with_area(sector, replace(area, scarecrow=crop))
    return Refusal("farm-no-field", ground=ground or "any")


def _has_plain_room(farm: Farm, box: Box, sector: int) -> bool | None:
    sown = len(farm.facing(sector).plain)
    if sown != 1:
        return sown == 0
    large = box.need(printed.LargeArea())
    return None if large is None else large == farm.index(sector) + 1


def sow(farm: Farm, box: Box, crop: str, ground: str | None = None) -> Done | Refusal:
    """One card comes from the barn; the second is from the supply."""
    if farm.lacks(crop):
        return Refusal("farm-no-seed", good=crop)
    if farm.sown == FIELDS:
        return Refusal("farm-no-field", ground="any")
    sown = _plant(farm, box, crop, ground)
    if isinstance(sown, Refusal):
        return sown
    name = "farm-sown-on-scarecrow" if sown.scarecrows < farm.scarecrows else "farm-sown"
    return Done(sown.plus(crop, -1), (Event(name, good=crop, n=1),))


def _without(crops: tuple[str, ...], crop: str) -> tuple[str, ...]:
    at = crops.index(crop)
    return crops[:at] + crops[at + 1 :]


def harvest(
    farm: Farm, box: Box, crop: str, ground: str | None = None, sector: int | None = None
) -> Done | Refusal | WhichArea:
    """Unless `ground` names the field, the area's scarecrow is uncovered first."""
    growing = [s for s in SECTORS if sector in (None, s) and farm.facing(s).grows(crop, ground)]
    name = "farm-harvested"
    if crop in farm.unplaced:
        farm = replace(farm, unplaced=_without(farm.unplaced, crop))
    elif not growing:
        return Refusal("farm-not-growing", good=crop, where="there" if ground or sector else "")
    elif not (ripe := _harvest_sectors(box, growing)):
        return Refusal("farm-not-ripe", good=crop)
    elif len(ripe) > 1:
        return WhichArea(ripe)
    else:
        area = farm.facing(ripe[0])
        if ground != "plain" and area.scarecrow == crop:
            area, name = replace(area, scarecrow=None), "farm-harvested-scarecrow"
        else:
            area = replace(area, plain=_without(area.plain, crop))
        farm = farm.with_area(ripe[0], area)
    return Done(farm.plus(crop, CARDS_ON_A_FIELD), (Event(name, good=crop, n=1),))


def _harvest_sectors(box: Box, among: list[int]) -> tuple[int, ...]:
    """Whatever does not sow, harvests."""
    sowing = [printed.SowingSector(crop) for crop in CROPS]
    if set(among) <= {sector.known(box.facts) for sector in sowing}:
        return ()
    taken = [box.need(sector) for sector in sowing]
    return tuple(sector for sector in among if sector not in taken)


def pen(farm: Farm, sector: int, animal: str) -> Farm | Refusal:
    area = farm.facing(sector)
    if len(area.paddock) >= PADDOCK_ROOM:
        return Refusal("farm-paddock-full")
    paddock = tuple(other for other in ANIMALS if other in (*area.paddock, animal))
    return farm.with_area(sector, replace(area, paddock=paddock))


def feed(farm: Farm, box: Box, animal: str) -> Done | Refusal:
    if animal in farm.grazing and "grazing" not in farm.unsure:
        return Refusal("farm-already-out", animal=animal)
    meal, place = printed.portions(animal), printed.AnimalSector(animal)
    for portion in meal:
        n, has = portion.known(box.facts), farm.barn[portion.good]
        if n and farm.lacks(portion.good, n):
            return Refusal("farm-too-little", animal=animal, good=portion.good, n=n, has=has)
    sector = place.known(box.facts)
    if sector and isinstance(full := pen(farm, sector, animal), Refusal):
        return full
    for portion in meal:
        n = box.need(portion)
        farm = farm.unsure_of("crops") if n is None else farm.plus(portion.good, -n)
    fed = pen(farm, sector, animal) if box.need(place) and sector else _lose_the_animals(farm)
    assert isinstance(fed, Farm)
    return _pacify(fed, box, Event("farm-fed", animal=animal))


def _lose_the_animals(farm: Farm) -> Farm:
    """The record no longer knows where they are, so none of them is in anything's way."""
    areas = tuple(replace(area, paddock=()) for area in farm.areas)
    return replace(farm, areas=areas).unsure_of(*ANIMALS, "grazing")


def supply(farm: Farm) -> Done:
    """One of each crop that has run out, and likewise water."""
    goods = tuple(good for good in GOODS if not farm.barn[good])
    for good in goods:
        farm = farm.plus(good, 1)
    if {"crops", WATER} & {*farm.unsure}:
        return Done(farm, (Event("farm-supplied-unsure"),))
    return Done(farm, (Event("farm-supplied", goods=goods, count=len(goods)),))


def turn_dial(farm: Farm, box: Box, *, overruled: bool = False) -> Done | Refusal:
    """One step anticlockwise, in which the arm sweeps the first area."""
    if farm.lacks(WATER):
        return Refusal("farm-no-water")
    swept = farm.facing(1)
    if swept.crops and not overruled:
        return Refusal("farm-crops-block")
    if swept.paddock and not overruled:
        return Refusal("farm-animal-blocks", animal=swept.paddock[0])
    farm = farm.turned(1).plus(WATER, -1)
    name = "farm-turned-unsure" if WATER in farm.unsure else "farm-turned"
    return _pacify(farm, box, Event(name, n=1, has=farm.barn[WATER]))


def lead_back(farm: Farm, animal: str) -> Done | Refusal:
    """An animal in the arm's way may go back to its stall, and earns no star."""
    if animal not in farm.facing(1).paddock and "grazing" not in farm.unsure:
        return Refusal("farm-not-in-the-way", animal=animal)
    return Done(farm.stabled(animal), (Event("farm-led-back", animal=animal),))


def _pacify(farm: Farm, box: Box, *events: Event) -> Done:
    """Each animal that the pacifier faces has young: it goes home, and its marker moves up."""
    if not farm.grazing:
        return Done(farm, events)
    if (sector := box.need(printed.PacifierSector())) is None:
        return Done(_lose_the_animals(farm), events)
    for animal in farm.facing(sector).paddock:
        step = farm.markers[animal]
        farm = farm.stabled(animal)
        if printed.TrackStars(animal, step).is_top(box.facts):
            events += (Event("farm-young-at-top", animal=animal),)
        else:
            farm = farm.with_marker(animal, step + 1)
            events += (Event("farm-young", animal=animal, sound="star"),)
    return Done(farm, events)
