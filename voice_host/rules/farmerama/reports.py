"""What the referee tells on request, and what to put back after an undo."""

from collections.abc import Iterator
from dataclasses import replace

from voice_host.rules.farmerama import flow, printed, referee, rounds
from voice_host.rules.farmerama.farm import Farm
from voice_host.rules.farmerama.parts import ANIMALS, AREAS, GOODS, SECTORS, TASKS, WHEEL_TASKS
from voice_host.rules.farmerama.state import FarmState
from voice_host.rules.moves import Event, Move

_RULES = (*TASKS, "dial", "pacifier", "scarecrow", "bonus", "scoring", "end")
_OF_A_PLAYER = ("farm-what-barn", "farm-what-land", "farm-what-points")


def queries(state: FarmState) -> Iterator[Move]:
    for kind in ("can", "wheel", "next", "cards", "round"):
        yield Move.of(f"farm-what-{kind}")
    yield from (Move.of("farm-how", topic=topic) for topic in _RULES)
    yield from (Move.of("farm-what-feed", animal=animal) for animal in ANIMALS)
    for kind in _OF_A_PLAYER:
        yield Move.of(kind)
        yield from (Move.of(kind, player=seat) for seat in state.present)


def answer(state: FarmState, query: Move) -> list[Event]:
    match query.kind:
        case "farm-how":
            return [Event.of(f"farm-how-{query.word('topic')}")]
        case "farm-what-can":
            return _possibilities(state)
        case "farm-what-wheel" | "farm-what-next":
            return _wheel(state, state.round + (query.kind == "farm-what-next"))
        case "farm-what-cards":
            return _bonus_cards(state)
        case "farm-what-round":
            return [Event.of("farm-round", n=state.round)]
        case "farm-what-feed":
            return _meal(state, query.word("animal"))
    seat = query.number("player") if query.has("player") else _asked(state)
    if query.kind == "farm-what-points" and (state.tracked or state.phase == "score"):
        return [rounds.sum_of(state, seat)]
    if not state.tracked:
        return [Event.of("farm-not-tracked")]
    farm = state.farms[seat]
    if query.kind == "farm-what-barn":
        return [Event("farm-barn", {"player": seat, **farm.barn})]
    used = [area(farm, s) for s in SECTORS if farm.facing(s).crops or farm.facing(s).paddock]
    return [*used, Event.of("farm-scarecrows", player=seat, n=farm.scarecrows)]


def _asked(state: FarmState) -> int:
    """Who "I" am: the player of the open question."""
    seat = None if state.over else flow.stage(state).question().player
    return state.turn if seat is None else seat


def standing(state: FarmState) -> list[Event]:
    if not state.tracked and state.phase != "score":
        return [Event.of("farm-points-later"), *_bonus_cards(state)]
    points = [Event.of("farm-points", player=s, n=state.points[s]) for s in state.present]
    if state.phase == "score":
        return points
    return [*points, Event.of("farm-cards-left", n=state.cards_left)]


def _bonus_cards(state: FarmState) -> list[Event]:
    held = (Event.of("farm-garden", player=s, n=state.bonus_cards(s)) for s in state.present)
    return [*held, Event.of("farm-cards-left", n=state.cards_left)]


def area(farm: Farm, sector: int) -> Event:
    land = farm.facing(sector)
    things = (*land.crops, *land.paddock)
    return Event.of("farm-area", area=sector, things=things, count=len(things))


def _wheel(state: FarmState, round_: int) -> list[Event]:
    try:
        position = printed.WheelSize().position(state.facts, round_)
    except printed.Unknown:
        position = 0
    events, complete = [], True
    for task in WHEEL_TASKS:
        alone, shared = (
            printed.WheelNumber(task, company, position).known(state.facts) or 0
            for company in ("alone", "shared")
        )
        complete &= bool(alone and shared)
        if alone or shared:
            events.append(Event.of("farm-wheel", task=task, alone=alone, shared=shared))
    if not complete:
        when = "now" if round_ == state.round else "next"
        events.append(Event.of("farm-wheel-unknown", when=when, count=len(events)))
    return events


def _meal(state: FarmState, animal: str) -> list[Event]:
    amounts = {portion.good: portion.known(state.facts) for portion in printed.portions(animal)}
    if None in amounts.values():
        return [Event.of("farm-feed-unknown", animal=animal)]
    eaten = (Event.of("farm-gift", good=good, n=n) for good, n in amounts.items() if n)
    return [Event.of("farm-eats", animal=animal), *eaten]


def _possibilities(state: FarmState) -> list[Event]:
    if state.over:
        return [Event.of("game-is-over")]
    stage = flow.stage(state)
    if state.phase == "choose":
        return [Event.of("farm-can-choose"), *_wheel(state, state.round)]
    if state.phase == "work" and not state.tracked:
        return rounds.briefing(state)
    if not isinstance(stage, referee.Acting):
        return [stage.question().prompt]
    choices: dict[str, dict[str, None]] = {}
    for move in stage.legal():
        named = (str(value) for slot, value in move.slots if slot in ("crop", "animal"))
        choices.setdefault(move.kind.removeprefix("farm-"), {}).update(dict.fromkeys(named))
    return [Event.of(f"farm-can-{kind}", things=tuple(things)) for kind, things in choices.items()]


def put_back(now: FarmState, earlier: FarmState) -> Iterator[Event]:
    if now.round != earlier.round:
        yield Event.of("farm-back-wheel", n=earlier.round)
        if now.phase == "choose" and (shown := rounds.cards_to_turn_up(earlier)):
            yield Event.of("farm-back-display", n=shown)
    for seat in range(now.seats):
        if now.bonus_cards(seat) > earlier.bonus_cards(seat):
            yield Event.of("farm-back-card", player=seat)
        elif now.bonus_cards(seat) < earlier.bonus_cards(seat):
            yield Event.of("farm-garden", player=seat, n=earlier.bonus_cards(seat))
        if now.tracked:
            yield from _restore(seat, now.farms[seat], earlier.farms[seat])


def _restore(seat: int, farm: Farm, was: Farm) -> Iterator[Event]:
    """The dial comes first, because areas are counted from its arm."""
    if steps := (farm.dial - was.dial) % AREAS:
        way = "back" if steps <= AREAS // 2 else "on"
        yield Event.of("farm-back-dial", way=way, n=min(steps, AREAS - steps))
    for sector in SECTORS:
        if farm.areas[was.index(sector)].crops != was.facing(sector).crops:
            crops = was.facing(sector).crops
            yield Event.of("farm-back-fields", area=sector, things=crops, count=len(crops))
    for animal in ANIMALS:
        place = was.sector_of(animal) or 0
        if replace(farm, dial=was.dial).sector_of(animal) != was.sector_of(animal):
            yield Event.of("farm-back-animal", animal=animal, area=place)
        if steps := farm.markers[animal] - was.markers[animal]:
            way = "back" if steps > 0 else "on"
            yield Event.of("farm-back-marker", animal=animal, way=way, n=abs(steps))
    for good in GOODS:
        if farm.barn[good] != was.barn[good]:
            yield Event.of("farm-back-stock", player=seat, good=good, n=was.barn[good])
