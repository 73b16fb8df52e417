"""A player's actions on a tracked farm, within what the task card and the wheel allow."""

from dataclasses import replace

from voice_host.rules.farmerama import farm as farming
from voice_host.rules.farmerama import printed, rounds
from voice_host.rules.farmerama.farm import Done, WhichArea
from voice_host.rules.farmerama.parts import WATER
from voice_host.rules.farmerama.state import Chore, FarmState, Outcome
from voice_host.rules.game import Step
from voice_host.rules.moves import NOT_NOW, Event, Move, Refusal

_TASKS_FOR = {
    "farm-sow": ("sow", "supply"),
    "farm-harvest": ("harvest",),
    "farm-feed": ("feed",),
    "farm-supply": ("supply",),
    "farm-water": ("water",),
    "farm-buy": ("sow", "harvest"),
}


def remaining(state: FarmState) -> int:
    return max(0, rounds.allowance(state, state.turn) + state.chore.bought - state.chore.used)


def attempt(state: FarmState, move: Move) -> Outcome | WhichArea | printed.Printed:
    """An action's result, or what must be asked before there is one."""
    if move.kind == "farm-buy" and not state.advanced:
        return Refusal.of("farm-only-advanced")
    if move.kind in _TASKS_FOR and state.chore.task not in _TASKS_FOR[move.kind]:
        return Refusal.of("farm-other-task", task=str(state.chore.task))
    try:
        return _act(state, move)
    except printed.Unknown as unknown:
        return unknown.printed


def _act(state: FarmState, move: Move) -> Outcome | WhichArea:
    farm, facts = state.farm, state.facts
    match move.kind:
        case "farm-sow" | "farm-harvest":
            return _work_a_field(state, move)
        case "farm-feed":
            return _record(state, farming.feed(farm, facts, move.word("animal")))
        case "farm-supply":
            return Refusal.of("farm-supplied-already") if state.chore.supplied else _supply(state)
        case "farm-water":
            return _draw_water(state, move.number() if move.has("n") else remaining(state))
        case "farm-dial" | "farm-dial-anyway":
            overruled = move.kind == "farm-dial-anyway"
            return _record(state, farming.turn_dial(farm, facts, overruled=overruled))
        case "farm-lead-back":
            return _record(state, farming.lead_back(farm, move.word("animal")))
        case "farm-buy":
            return _buy(state)
        case "farm-done":
            return _end_action(state)
    return NOT_NOW


def _changed(state: FarmState, done: Done, chore: Chore) -> Step[FarmState]:
    state = state.with_farm(state.turn, done.farm).with_chore(state.turn, chore)
    return Step(replace(state, begun=True), done.events)


def _record(state: FarmState, done: Done | Refusal, uses: int = 0) -> Outcome:
    if isinstance(done, Refusal):
        return done
    return _changed(state, done, replace(state.chore, used=state.chore.used + uses))


def _work_a_field(state: FarmState, move: Move) -> Outcome | WhichArea:
    if state.chore.task == "supply" and not state.chore.supplied:
        # The card's sowing comes after its supplies.
        taken = _supply(state)
        sown = _work_a_field(taken.state, move)
        return sown.led_by(*taken.events) if isinstance(sown, Step) else sown
    if not remaining(state):
        can_buy = state.advanced and state.chore.task != "supply" and state.farm.barn[WATER]
        return Refusal.of("farm-buy-first" if can_buy else "farm-used-up")
    crop = move.word("crop")
    ground = move.word("ground") if move.has("ground") else None
    if move.kind == "farm-sow":
        return _record(state, farming.sow(state.farm, state.facts, crop, ground), uses=1)
    sector = move.number("area") if move.has("area") else None
    done = farming.harvest(state.farm, state.facts, crop, ground, sector)
    return done if isinstance(done, WhichArea) else _record(state, done, uses=1)


def _supply(state: FarmState) -> Step[FarmState]:
    return _changed(state, farming.supply(state.farm), replace(state.chore, supplied=True))


def _draw_water(state: FarmState, n: int) -> Outcome:
    if not remaining(state):
        return Refusal.of("farm-used-up")
    if n > remaining(state):
        return Refusal.of("farm-too-much-water", n=remaining(state))
    farm = state.farm.plus(WATER, n)
    drawn = Event.of("farm-watered", n=n, has=farm.barn[WATER])
    return _record(state, Done(farm, (drawn,)), uses=n)


def _buy(state: FarmState) -> Outcome:
    if not state.farm.barn[WATER]:
        return Refusal.of("farm-no-water")
    done = Done(state.farm.plus(WATER, -1), (Event.of("farm-bought"),))
    return _changed(state, done, replace(state.chore, bought=state.chore.bought + 1))


def _end_action(state: FarmState) -> Step[FarmState]:
    """Water or supplies that were not mentioned are taken now, as they will be on the table."""
    step: Outcome = Step(state)
    if state.chore.task == "water" and not state.chore.used:
        step = _draw_water(state, remaining(state))
    elif state.chore.task == "supply" and not state.chore.supplied:
        step = _supply(state)
    assert isinstance(step, Step)
    return pass_on(step.state).led_by(*step.events)


def pass_on(state: FarmState) -> Step[FarmState]:
    following = state.after(state.turn)
    if following <= state.turn:
        return rounds.end_round(state)
    return Step(replace(state, turn=following, pending=None))


def take_gift(state: FarmState, seat: int, gift: Move) -> Step[FarmState]:
    """What a bonus card gives: so many of a crop, water or stars."""
    farm, event = state.farms[seat], Event.of("noted")
    if gift.has("good"):
        good, n = gift.word("good"), gift.number()
        farm = replace(farm, stars=farm.stars + n) if good == "stars" else farm.plus(good, n)
        event = Event.of("farm-gift", good=good, n=n)
    gifted = state.gifted if seat in state.gifted else (*state.gifted, seat)
    return Step(replace(state.with_farm(seat, farm), gifted=gifted, begun=True), (event,))
