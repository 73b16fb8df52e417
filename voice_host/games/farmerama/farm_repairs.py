"""Bringing a tracked farm into line with the table. These cost nothing and earn nothing."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain, product, starmap
from typing import Any

from voice_host.engine.events import NOT_NOW, NOTED, Event, Refusal
from voice_host.engine.moves import Move, Word
from voice_host.engine.stages import Action, M
from voice_host.engine.state import Outcome, Step
from voice_host.games.farmerama import actions, bonus, flow, printed, reports
from voice_host.games.farmerama import farm as farming
from voice_host.games.farmerama.farm import Area, Farm
from voice_host.games.farmerama.parts import ANIMALS, CROPS, GOODS, SECTORS
from voice_host.games.farmerama.repairs import in_play, reconsider
from voice_host.games.farmerama.state import Farmerama

# Every phrase is listened for, so a stock can be said only this far from the record.
# A larger error is put right in two steps.
_REACH = 5
_REACH_IN_TURN = 10
_WAYS = {"on": 1, "back": -1}


def _at_rest(state: Farmerama) -> bool:
    """None is heard within a half-made action."""
    return state.tracked and state.waiting is None


# Anyone's barn and stars


class Stock(Move, kind="farm-stock"):
    player: int
    good: str
    n: int


class GiftToo(bonus.Gift, kind="farm-gift-too"):
    pass


_MORE_GIFTS = tuple(starmap(GiftToo, bonus.GIFTS))


def _any_stock(state: Farmerama) -> Iterator[Stock]:
    for seat in state.present:
        farm, reach = state.farms[seat], _REACH_IN_TURN if seat == state.turn else _REACH
        for good, has in (*farm.barn.items(), ("stars", farm.stars)):
            yield from (Stock(seat, good, n) for n in range(max(0, has - reach), has + reach + 1))


def _restock(state: Farmerama, told: Stock) -> Step[Farmerama]:
    seat, good, n, farm = told.player, told.good, told.n, state.farms[told.player]
    farm = farm.plus(good, n - farm.barn[good]) if good in GOODS else replace(farm, stars=n)
    summed = tuple(other for other in state.summed if other != seat)
    echo = Event("farm-stock", player=seat, good=good, n=n)
    return reconsider(replace(state.with_farm(seat, farm), summed=summed), echo)


def _add_gift(state: Farmerama, gift: GiftToo) -> Outcome[Farmerama]:
    return bonus.take_gift(state, state.gifted[-1], gift) if state.gifted else NOT_NOW


# The land of the player in turn


class SetDial(Move, kind="farm-set-dial"):
    way: str


class SetMarker(Move, kind="farm-set-marker"):
    animal: str
    way: str


class SetAnimal(Move, kind="farm-set-animal"):
    animal: str
    area: int | None = None


class SetArea(Move, kind="farm-set-area"):
    area: int
    crop: str | None = None
    ground: str | None = None


def _move_marker(farm: Farm, told: SetMarker) -> Farm | Refusal:
    step = farm.markers[told.animal] + _WAYS[told.way]
    return farm.with_marker(told.animal, step) if step in printed.TRACK_STEPS else NOT_NOW


def _move_animal(farm: Farm, told: SetAnimal) -> Farm | Refusal:
    farm = farm.stabled(told.animal)
    return farming.pen(farm, told.area, told.animal) if told.area else farm


def _resow(farm: Farm, told: SetArea) -> Farm | Refusal:
    """The table can see how many fields there are, so the large area is not asked for."""
    area = farm.facing(told.area)
    if told.crop is None:
        area = Area(paddock=area.paddock)
    elif told.ground == "scarecrow":
        area = replace(area, scarecrow=told.crop)
    elif not area.plain or all(len(other.plain) < 2 for other in farm.areas):
        area = replace(area, plain=tuple(sorted((*area.plain, told.crop))))
    else:
        return Refusal("farm-no-field", ground="plain")
    return farm.with_area(told.area, area)


def _of_the_land(
    kind: type[M], reshape: Callable[[Farm, M], Farm | Refusal], *slots: Iterable[tuple[Any, ...]]
) -> Action[Farmerama, M]:
    def do(state: Farmerama, told: M) -> Outcome[Farmerama]:
        farm, area = reshape(state.farm, told), told.slots.get("area")
        if isinstance(farm, Refusal):
            return farm
        echo = reports.area(farm, int(area)) if area else NOTED
        return reconsider(state.with_farm(state.turn, farm), echo)

    heard = tuple(starmap(kind, chain(*slots)))
    return Action(kind, do, heard=heard, when=lambda state: _at_rest(state) and in_play(state))


def _overrule_block(state: Farmerama, _: Word) -> Outcome[Farmerama]:
    if state.waiting is None and not flow.is_acting(state):
        return NOT_NOW
    return actions.turn_dial(state, actions.Dial(), overruled=True)


REPAIRS: list[Action[Farmerama, Any]] = [
    Action(Stock, _restock, heard=_any_stock, when=_at_rest, survives=True),
    _of_the_land(SetDial, lambda farm, told: farm.turned(_WAYS[told.way]), product(_WAYS)),
    _of_the_land(SetMarker, _move_marker, product(ANIMALS, _WAYS)),
    _of_the_land(SetAnimal, _move_animal, product(ANIMALS), product(ANIMALS, SECTORS)),
    _of_the_land(
        SetArea, _resow, product(SECTORS), product(SECTORS, CROPS, ("plain", "scarecrow"))
    ),
    Action(
        GiftToo,
        _add_gift,
        heard=_MORE_GIFTS,
        joins=_MORE_GIFTS,
        when=lambda state: _at_rest(state) and state.gifted,
    ),
    Action(
        Word("farm-dial-anyway"),
        _overrule_block,
        when=lambda state: _at_rest(state) and state.phase == "work",
    ),
]
