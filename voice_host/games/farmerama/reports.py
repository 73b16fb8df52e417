"""What the referee tells on request, and what to put back after an undo."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from voice_host.engine.events import Event
from voice_host.engine.moves import Move, Word
from voice_host.engine.stages import Query, Wait
from voice_host.games.farmerama import actions, flow, printed, rounds
from voice_host.games.farmerama.farm import Farm
from voice_host.games.farmerama.parts import (
    ANIMALS,
    AREAS,
    GOODS,
    SECTORS,
    TASKS,
    WATER,
    WHEEL_TASKS,
)
from voice_host.games.farmerama.state import Farmerama

_RULES = (*TASKS, "dial", "pacifier", "scarecrow", "bonus", "scoring", "end")
_NOT_TRACKED = Event("farm-not-tracked")


class HowTo(Move, kind="farm-how"):
    topic: str


class WhatFeed(Move, kind="farm-what-feed"):
    animal: str


class WhatBarn(Move, kind="farm-what-barn"):
    player: int | None = None


class WhatLand(WhatBarn, kind="farm-what-land"):
    pass


class WhatPoints(WhatBarn, kind="farm-what-points"):
    pass


def _whose(state: Farmerama, asked: WhatBarn) -> int:
    """Without a name, "I" am the player of the open question."""
    if asked.player is not None or state.over:
        return state.named(asked.player)
    return state.named(flow.PLAY.question(state).player)


def _barn(state: Farmerama, asked: WhatBarn) -> Event:
    if not state.tracked:
        return _NOT_TRACKED
    seat = _whose(state, asked)
    if {"crops", WATER} & {*state.farms[seat].unsure}:
        return Event("farm-unsure", player=seat)
    return Event.of("farm-barn", {"player": seat, **state.farms[seat].barn})


def _land(state: Farmerama, asked: WhatLand) -> list[Event]:
    if not state.tracked:
        return [_NOT_TRACKED]
    seat = _whose(state, asked)
    farm = state.farms[seat]
    used = [area(farm, s) for s in SECTORS if farm.facing(s).crops or farm.facing(s).paddock]
    if "scarecrows" in farm.unsure:
        return [*used, Event("farm-unplaced", things=farm.unplaced, count=len(farm.unplaced))]
    return [*used, Event("farm-scarecrows", player=seat, n=farm.scarecrows)]


def _knows_points(state: Farmerama) -> bool:
    sure = all({*farm.unsure} <= {"scarecrows", WATER} for farm in state.farms)
    return state.phase == "score" or (state.tracked and sure)


def _points(state: Farmerama, asked: WhatPoints) -> Event:
    known = _knows_points(state)
    return rounds.sum_of(state, _whose(state, asked)) if known else Event("farm-points-later")


def standing(state: Farmerama) -> list[Event]:
    if not _knows_points(state):
        return [Event("farm-points-later"), *_bonus_cards(state)]
    points = [Event("farm-points", player=s, n=state.points[s]) for s in state.present]
    if state.phase == "score":
        return points
    return [*points, Event("farm-cards-left", n=state.cards_left)]


def _bonus_cards(state: Farmerama) -> list[Event]:
    held = (Event("farm-garden", player=s, n=state.bonus_cards(s)) for s in state.present)
    return [*held, Event("farm-cards-left", n=state.cards_left)]


def area(farm: Farm, sector: int) -> Event:
    land = farm.facing(sector)
    things = (*land.crops, *land.paddock)
    return Event("farm-area", area=sector, things=things, count=len(things))


def _wheel(state: Farmerama, round_: int) -> list[Event]:
    try:
        position = printed.WheelSize().position(state.box, round_)
    except Wait:
        position = 0
    events, complete = [], True
    for task in WHEEL_TASKS:
        alone, shared = (
            printed.WheelNumber(task, company, position).known(state.facts) or 0
            for company in ("alone", "shared")
        )
        complete &= bool(alone and shared)
        if alone or shared:
            events.append(Event("farm-wheel", task=task, alone=alone, shared=shared))
    if not complete:
        when = "now" if round_ == state.round else "next"
        events.append(Event("farm-wheel-unknown", when=when, count=len(events)))
    return events


def _meal(state: Farmerama, animal: str) -> list[Event]:
    amounts = {portion.good: portion.known(state.facts) for portion in printed.portions(animal)}
    if None in amounts.values():
        return [Event("farm-feed-unknown", animal=animal)]
    eaten = {good: n for good, n in amounts.items() if n}
    return [Event("farm-eats", animal=animal, goods=tuple(eaten), amounts=tuple(eaten.values()))]


def _possibilities(state: Farmerama) -> list[Event]:
    if state.over:
        return [Event("game-is-over")]
    if state.phase == "choose":
        return [Event("farm-can-choose"), *_wheel(state, state.round)]
    if state.phase == "work" and not state.tracked:
        return rounds.briefing(state)
    if not flow.is_acting(state):
        return [flow.PLAY.question(state).prompt]
    choices: dict[str, dict[str, None]] = {}
    for move in actions.stage(state).legal_in(state):
        named = (str(value) for slot, value in move.slots.items() if slot in ("crop", "animal"))
        choices.setdefault(move.kind.removeprefix("farm-"), {}).update(dict.fromkeys(named))
    return [Event(f"farm-can-{kind}", things=tuple(things)) for kind, things in choices.items()]


def _play_on(state: Farmerama) -> Event:
    """The answer to "one more round", which elsewhere asks for a new game."""
    if state.phase == "score":
        return Event("farm-already-scoring")
    return Event("farm-this-is-last" if rounds.is_last(state) else "farm-play-on")


def _of_anyone(kind: type[WhatBarn]) -> Callable[[Farmerama], Iterator[Any]]:
    return lambda state: map(kind, (None, *state.present))


QUERIES: list[Query[Farmerama, Any]] = [
    Query(Word("farm-what-can"), lambda state, _: _possibilities(state)),
    Query(Word("farm-what-wheel"), lambda state, _: _wheel(state, state.round)),
    Query(Word("farm-what-next"), lambda state, _: _wheel(state, state.round + 1)),
    Query(Word("farm-what-cards"), lambda state, _: _bonus_cards(state)),
    Query(Word("farm-what-round"), lambda state, _: Event("farm-round", n=state.round)),
    Query(Word("farm-one-more"), lambda state, _: _play_on(state), when=lambda s: not s.over),
    Query(HowTo, lambda _, asked: Event(f"farm-how-{asked.topic}"), tuple(map(HowTo, _RULES))),
    Query(WhatFeed, lambda state, asked: _meal(state, asked.animal), tuple(map(WhatFeed, ANIMALS))),
    Query(WhatBarn, _barn, _of_anyone(WhatBarn)),
    Query(WhatLand, _land, _of_anyone(WhatLand)),
    Query(WhatPoints, _points, _of_anyone(WhatPoints)),
]


def put_back(now: Farmerama, earlier: Farmerama) -> Iterator[Event]:
    if now.round != earlier.round:
        yield Event("farm-back-wheel", n=earlier.round)
        if now.phase != "score" and (shown := rounds.cards_to_turn_up(earlier)):
            yield Event("farm-back-display", n=shown)
    for seat in range(now.seats):
        if now.bonus_cards(seat) > earlier.bonus_cards(seat):
            yield Event("farm-back-card", player=seat)
        elif now.bonus_cards(seat) < earlier.bonus_cards(seat):
            yield Event("farm-garden", player=seat, n=earlier.bonus_cards(seat))
        if now.tracked:
            yield from _restore(seat, now.farms[seat], earlier.farms[seat])


def _restore(seat: int, farm: Farm, was: Farm) -> Iterator[Event]:
    """The dial comes first, because areas are counted from its arm."""
    if steps := (farm.dial - was.dial) % AREAS:
        way = "back" if steps <= AREAS // 2 else "on"
        yield Event("farm-back-dial", way=way, n=min(steps, AREAS - steps))
    for sector in SECTORS:
        if farm.areas[was.index(sector)].crops != was.facing(sector).crops:
            crops = was.facing(sector).crops
            yield Event("farm-back-fields", area=sector, things=crops, count=len(crops))
    for animal in ANIMALS:
        place = was.sector_of(animal) or 0
        if replace(farm, dial=was.dial).sector_of(animal) != was.sector_of(animal):
            yield Event("farm-back-animal", animal=animal, area=place)
        if steps := farm.markers[animal] - was.markers[animal]:
            way = "back" if steps > 0 else "on"
            yield Event("farm-back-marker", animal=animal, way=way, n=abs(steps))
    for good in GOODS:
        if farm.barn[good] != was.barn[good]:
            yield Event("farm-back-stock", player=seat, good=good, n=was.barn[good])
