"""Bringing a tracked farm into line with the table. These cost nothing and earn nothing."""

from collections.abc import Iterator
from dataclasses import replace

from voice_host.rules.farmerama import actions, printed, referee, reports
from voice_host.rules.farmerama import farm as farming
from voice_host.rules.farmerama.farm import Area, Farm
from voice_host.rules.farmerama.parts import ANIMALS, CROPS, GOODS, SECTORS
from voice_host.rules.farmerama.repairs import NOTED, reconsider
from voice_host.rules.farmerama.state import FarmState, Outcome
from voice_host.rules.game import Step
from voice_host.rules.moves import NOT_NOW, Event, Move, Refusal

# Every phrase is listened for, so a stock can be said only this far from the record.
# A larger error is put right in two steps.
_REACH = 5
_REACH_IN_TURN = 10
_OF_THE_LAND = (
    *(Move.of("farm-set-dial", way=way) for way in ("on", "back")),
    *(Move.of("farm-set-marker", animal=a, way=way) for a in ANIMALS for way in ("on", "back")),
    *(Move.of("farm-set-animal", animal=animal) for animal in ANIMALS),
    *(Move.of("farm-set-animal", animal=a, area=area) for a in ANIMALS for area in SECTORS),
    *(Move.of("farm-set-area", area=area) for area in SECTORS),
    *(
        Move.of("farm-set-area", area=area, crop=crop, ground=ground)
        for area in SECTORS
        for crop in CROPS
        for ground in ("plain", "scarecrow")
    ),
)


def offered(state: FarmState) -> Iterator[Move]:
    """Anyone's barn and stars; the land of the player in turn. None within a half-made action."""
    if state.pending is not None:
        return
    for seat in state.present:
        farm = state.farms[seat]
        for good, has in (*farm.barn.items(), ("stars", farm.stars)):
            reach = _REACH_IN_TURN if seat == state.turn else _REACH
            near = range(max(0, has - reach), has + reach + 1)
            yield from (Move.of("farm-stock", player=seat, good=good, n=n) for n in near)
    if state.phase != "score":
        yield from _OF_THE_LAND
    if state.gifted:
        yield from (Move.of("farm-gift-too", good=good, n=n) for good, n in referee.GIFTS)
    if state.phase == "work":
        yield Move.of("farm-dial-anyway")


def repair(state: FarmState, move: Move) -> Outcome | None:
    """None if the move is not one of these repairs."""
    if move.kind == "farm-gift-too":
        return actions.take_gift(state, state.gifted[-1], move) if state.gifted else NOT_NOW
    if move.kind == "farm-stock":
        return _restock(state, move.number("player"), move.word("good"), move.number())
    if not move.kind.startswith("farm-set-"):
        return None
    farm = _reshape(state.farm, move)
    if isinstance(farm, Refusal):
        return farm
    told = reports.area(farm, move.number("area")) if move.has("area") else NOTED
    return reconsider(state.with_farm(state.turn, farm), told)


def _restock(state: FarmState, seat: int, good: str, n: int) -> Step[FarmState]:
    farm = state.farms[seat]
    farm = farm.plus(good, n - farm.barn[good]) if good in GOODS else replace(farm, stars=n)
    summed = tuple(other for other in state.summed if other != seat)
    told = Event.of("farm-stock", player=seat, good=good, n=n)
    return reconsider(replace(state.with_farm(seat, farm), summed=summed), told)


def _reshape(farm: Farm, move: Move) -> Farm | Refusal:
    if move.kind == "farm-set-area":
        return _resow(farm, move)
    if move.kind == "farm-set-animal":
        animal = move.word("animal")
        farm = farm.stabled(animal)
        return farming.pen(farm, move.number("area"), animal) if move.has("area") else farm
    by = 1 if move.word("way") == "on" else -1
    if move.kind == "farm-set-dial":
        return farm.turned(by)
    step = farm.markers[move.word("animal")] + by
    return farm.with_marker(move.word("animal"), step) if step in printed.TRACK_STEPS else NOT_NOW


def _resow(farm: Farm, move: Move) -> Farm | Refusal:
    """The table can see how many fields there are, so the large area is not asked for."""
    sector = move.number("area")
    area = farm.facing(sector)
    if not move.has("crop"):
        area = Area(paddock=area.paddock)
    elif move.word("ground") == "scarecrow":
        area = replace(area, scarecrow=move.word("crop"))
    elif not area.plain or all(len(other.plain) < 2 for other in farm.areas):
        area = replace(area, plain=tuple(sorted((*area.plain, move.word("crop")))))
    else:
        return Refusal.of("farm-no-field", ground="plain")
    return farm.with_area(sector, area)
