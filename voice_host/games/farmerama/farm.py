"""One player's farm, and what can be done on it.

A rule waits at the first printed number that it lacks, so each refuses whatever it can
before it reads one.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from voice_host.engine.events import Event, Refusal
from voice_host.engine.facts import Facts
from voice_host.engine.state import put
from voice_host.games.farmerama import printed
from voice_host.games.farmerama.parts import (
    ANIMALS,
    AREAS,
    CARDS_ON_A_FIELD,
    CROPS,
    GOODS,
    PADDOCK_ROOM,
    SECTORS,
    STARTING_BARN,
    WATER,
)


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

    @property
    def crops(self) -> int:
        return sum(self.barn[crop] for crop in CROPS)

    @property
    def sown(self) -> int:
        return sum(len(area.crops) for area in self.areas)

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
        return replace(self, barn={**self.barn, good: self.barn[good] + n})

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


def plant(farm: Farm, facts: Facts, sector: int, crop: str, ground: str | None) -> Farm | Refusal:
    """Fill a field. Unless `ground` names one, the scarecrow stays free as long as it can."""
    area = farm.facing(sector)
    if ground != "scarecrow" and _has_plain_room(farm, facts, sector):
        return farm.with_area(sector, replace(area, plain=tuple(sorted((*area.plain, crop)))))
    if ground != "plain" and area.scarecrow is None:
        return farm.with_area(sector, replace(area, scarecrow=crop))
    return Refusal("farm-no-field", ground=ground or "any")


def _has_plain_room(farm: Farm, facts: Facts, sector: int) -> bool:
    sown = len(farm.facing(sector).plain)
    return sown == 0 or (sown == 1 and printed.LargeArea().read(facts) == farm.index(sector) + 1)


def sow(farm: Farm, facts: Facts, crop: str, ground: str | None = None) -> Done | Refusal:
    """One card comes from the barn; the second is from the supply."""
    if not farm.barn[crop]:
        return Refusal("farm-no-seed", good=crop)
    sown = plant(farm, facts, printed.SowingSector(crop).read(facts), crop, ground)
    if isinstance(sown, Refusal):
        return sown
    name = "farm-sown-on-scarecrow" if sown.scarecrows < farm.scarecrows else "farm-sown"
    return Done(sown.plus(crop, -1), (Event(name, good=crop),))


def harvest(
    farm: Farm, facts: Facts, crop: str, ground: str | None = None, sector: int | None = None
) -> Done | Refusal | WhichArea:
    """Unless `ground` names the field, the area's scarecrow is uncovered first."""
    growing = [s for s in SECTORS if sector in (None, s) and farm.facing(s).grows(crop, ground)]
    if not growing:
        return Refusal("farm-not-growing", good=crop, where="there" if ground or sector else "")
    ripe = _harvest_sectors(facts, growing)
    if not ripe:
        return Refusal("farm-not-ripe", good=crop)
    if len(ripe) > 1:
        return WhichArea(ripe)
    area = farm.facing(ripe[0])
    if ground != "plain" and area.scarecrow == crop:
        area, name = replace(area, scarecrow=None), "farm-harvested-scarecrow"
    else:
        at = area.plain.index(crop)
        area, name = replace(area, plain=area.plain[:at] + area.plain[at + 1 :]), "farm-harvested"
    farm = farm.with_area(ripe[0], area).plus(crop, CARDS_ON_A_FIELD)
    return Done(farm, (Event(name, good=crop),))


def _harvest_sectors(facts: Facts, among: list[int]) -> tuple[int, ...]:
    """Whatever does not sow, harvests."""
    sowing = [printed.SowingSector(crop) for crop in CROPS]
    if set(among) <= {sector.known(facts) for sector in sowing}:
        return ()
    return tuple(sorted(set(among) - {sector.read(facts) for sector in sowing}))


def pen(farm: Farm, sector: int, animal: str) -> Farm | Refusal:
    area = farm.facing(sector)
    if len(area.paddock) >= PADDOCK_ROOM:
        return Refusal("farm-paddock-full")
    paddock = tuple(other for other in ANIMALS if other in (*area.paddock, animal))
    return farm.with_area(sector, replace(area, paddock=paddock))


def feed(farm: Farm, facts: Facts, animal: str) -> Done | Refusal:
    if animal in farm.grazing:
        return Refusal("farm-already-out", animal=animal)
    meal, place = printed.portions(animal), printed.AnimalSector(animal)
    for portion in meal:
        n, has = portion.known(facts), farm.barn[portion.good]
        if n is not None and n > has:
            return Refusal("farm-too-little", animal=animal, good=portion.good, n=n, has=has)
    if (sector := place.known(facts)) and isinstance(full := pen(farm, sector, animal), Refusal):
        return full
    for portion in meal:
        farm = farm.plus(portion.good, -portion.read(facts))
    fed = pen(farm, place.read(facts), animal)
    assert isinstance(fed, Farm)
    return _pacify(fed, facts, Event("farm-fed", animal=animal))


def missing_goods(farm: Farm) -> tuple[str, ...]:
    return tuple(good for good in GOODS if not farm.barn[good])


def supply(farm: Farm) -> Done:
    """One of each crop that has run out, and likewise water."""
    goods = missing_goods(farm)
    for good in goods:
        farm = farm.plus(good, 1)
    return Done(farm, (Event("farm-supplied", goods=goods, count=len(goods)),))


def turn_dial(farm: Farm, facts: Facts, *, overruled: bool = False) -> Done | Refusal:
    """One step anticlockwise, in which the arm sweeps the first area."""
    if not farm.barn[WATER]:
        return Refusal("farm-no-water")
    swept = farm.facing(1)
    if swept.crops and not overruled:
        return Refusal("farm-crops-block")
    if swept.paddock and not overruled:
        return Refusal("farm-animal-blocks", animal=swept.paddock[0])
    farm = farm.turned(1).plus(WATER, -1)
    return _pacify(farm, facts, Event("farm-turned", n=farm.barn[WATER]))


def lead_back(farm: Farm, animal: str) -> Done | Refusal:
    """An animal in the arm's way may go back to its stall, and earns no star."""
    if animal not in farm.facing(1).paddock:
        return Refusal("farm-not-in-the-way", animal=animal)
    return Done(farm.stabled(animal), (Event("farm-led-back", animal=animal),))


def _pacify(farm: Farm, facts: Facts, *events: Event) -> Done:
    """Each animal that the pacifier faces has young: it goes home, and its marker moves up."""
    if not farm.grazing:
        return Done(farm, events)
    for animal in farm.facing(printed.PacifierSector().read(facts)).paddock:
        step = farm.markers[animal]
        farm = farm.stabled(animal)
        if printed.TrackStars(animal, step).is_top(facts):
            events += (Event("farm-young-at-top", animal=animal),)
        else:
            farm = farm.with_marker(animal, step + 1)
            events += (Event("farm-young", animal=animal, sound="star"),)
    return Done(farm, events)
