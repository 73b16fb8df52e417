"""The work of a round. Hosted, all work at once; tracked, each action is said and checked."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import cast

from voice_host.engine import answers
from voice_host.engine.answers import Number
from voice_host.engine.events import Event, Refusal
from voice_host.engine.moves import Move, Word
from voice_host.engine.stages import Action, Actor, M, Stage, Wait
from voice_host.engine.state import Outcome, Step
from voice_host.games.farmerama import farm as farming
from voice_host.games.farmerama import printed, rounds
from voice_host.games.farmerama.farm import Done, WhichArea
from voice_host.games.farmerama.parts import ANIMALS, CROPS, SECTORS, WATER
from voice_host.games.farmerama.state import Farmerama
from voice_host.games.farmerama.tasks import TASK_CARDS

DONE = Word("farm-done")
FARMING: Stage[Farmerama] = Stage(
    "farm-ask-done",
    [Action(DONE, lambda state, _: rounds.end_round(state))],
    actor=Actor.EVERYONE,
    first=Refusal("farm-round-is-open"),
    early=TASK_CARDS,
)


def _remaining(state: Farmerama) -> int:
    return max(0, rounds.allowance(state, state.turn) + state.chore.bought - state.chore.used)


def _other_task(state: Farmerama, *tasks: str) -> Refusal | None:
    """The refusal of an action that needs one of these cards."""
    task = str(state.chore.task)
    return None if task in tasks else Refusal("farm-other-task", task=task)


def _record(state: Farmerama, done: Done | Refusal, uses: int = 0) -> Outcome[Farmerama]:
    if isinstance(done, Refusal):
        return done
    state = state.with_chore(state.turn, replace(state.chore, used=state.chore.used + uses))
    return Step(replace(state.with_farm(state.turn, done.farm), begun=True), *done.events)


def _ask_action(state: Farmerama) -> Event:
    chore, n = state.chore, _remaining(state)
    if chore.task == "feed" or (chore.task == "supply" and not chore.supplied):
        moment = chore.task
    elif not n:
        moment = "on"
    elif chore.task == "supply":
        moment = "sow"
    else:
        moment = "again" if chore.used else str(chore.task)
    return Event(f"farm-go-{moment}", player=state.turn, n=n)


# Sowing and harvesting, as often as the wheel allows


class Sow(Move, kind="farm-sow"):
    crop: str
    ground: str | None = None


class Harvest(Move, kind="farm-harvest"):
    crop: str
    ground: str | None = None
    area: int | None = None


class Crop(Move, kind="farm-crop"):
    crop: str


def _used_up(state: Farmerama) -> Refusal | None:
    if _remaining(state):
        return None
    can_buy = state.advanced and state.chore.task != "supply" and state.farm.barn[WATER]
    return Refusal("farm-buy-first" if can_buy else "farm-used-up")


def _sow(state: Farmerama, move: Sow) -> Outcome[Farmerama]:
    if state.chore.task == "supply" and not state.chore.supplied:
        # The card's sowing comes after its supplies.
        taken = _take_supplies(state)
        sown = _sow(taken.state, move)
        return sown.led_by(*taken.events) if isinstance(sown, Step) else sown
    return (
        _other_task(state, "sow", "supply")
        or _used_up(state)
        or _record(state, farming.sow(state.farm, state.facts, move.crop, move.ground), uses=1)
    )


def _harvest(state: Farmerama, move: Harvest) -> Outcome[Farmerama]:
    if refusal := _other_task(state, "harvest") or _used_up(state):
        return refusal
    done = farming.harvest(state.farm, state.facts, move.crop, move.ground, move.area)
    if isinstance(done, WhichArea):
        raise Wait(_which_area(move, done.sectors))
    return _record(state, done, uses=1)


def _which_area(harvest: Harvest, sectors: tuple[int, ...]) -> Stage[Farmerama]:
    choose: Action[Farmerama, Number] = Action(
        Number,
        lambda state, area: Step(replace(state, waiting=replace(harvest, area=area.n))),
        legal=answers.numbers(sectors),
        heard=answers.numbers(range(21)),
        otherwise=lambda *_: Refusal("farm-other-sector", sectors=sectors),
    )
    return Stage(Event("farm-ask-area", sectors=sectors), [choose])


def _work_crop(state: Farmerama, move: Crop) -> Outcome[Farmerama]:
    if state.chore.task == "harvest":
        return _harvest(state, Harvest(move.crop))
    return _sow(state, Sow(move.crop))


def _buy(state: Farmerama, _: Word) -> Outcome[Farmerama]:
    if not state.advanced:
        return Refusal("farm-only-advanced")
    if refusal := _other_task(state, "sow", "harvest"):
        return refusal
    if not state.farm.barn[WATER]:
        return Refusal("farm-no-water")
    state = state.with_chore(state.turn, replace(state.chore, bought=state.chore.bought + 1))
    return _record(state, Done(state.farm.plus(WATER, -1), (Event("farm-bought"),)))


# Feeding, supplies and water


class Animal(Move, kind="animal"):
    animal: str


class Feed(Animal, kind="farm-feed"):
    pass


class Water(Move, kind="farm-water"):
    n: int | None = None


def _feed(state: Farmerama, move: Animal) -> Outcome[Farmerama]:
    return _other_task(state, "feed") or _record(
        state, farming.feed(state.farm, state.facts, move.animal)
    )


def _supply(state: Farmerama, _: Word) -> Outcome[Farmerama]:
    again = Refusal("farm-supplied-already") if state.chore.supplied else None
    return _other_task(state, "supply") or again or _take_supplies(state)


def _take_supplies(state: Farmerama) -> Step[Farmerama]:
    state = state.with_chore(state.turn, replace(state.chore, supplied=True))
    return cast(Step[Farmerama], _record(state, farming.supply(state.farm)))


def _draw_water(state: Farmerama, move: Water) -> Outcome[Farmerama]:
    if refusal := _other_task(state, "water"):
        return refusal
    if not (most := _remaining(state)):
        return Refusal("farm-used-up")
    if (n := move.n or most) > most:
        return Refusal("farm-too-much-water", n=most)
    farm = state.farm.plus(WATER, n)
    return _record(state, Done(farm, (Event("farm-watered", n=n, has=farm.barn[WATER]),)), uses=n)


# The dial, which may be turned at any point of one's action


class LeadBack(Move, kind="farm-lead-back"):
    animal: str


def turn_dial(state: Farmerama, *, overruled: bool = False) -> Outcome[Farmerama]:
    return _record(state, farming.turn_dial(state.farm, state.facts, overruled=overruled))


def _lead_back(state: Farmerama, move: LeadBack) -> Outcome[Farmerama]:
    return _record(state, farming.lead_back(state.farm, move.animal))


# The end of a player's action


def _end_action(state: Farmerama, _: Word) -> Step[Farmerama]:
    """Water or supplies that were not mentioned are taken now, as they will be on the table."""
    step = Step(state)
    if state.chore.task == "water" and not state.chore.used:
        step = cast(Step[Farmerama], _draw_water(state, Water()))
    elif state.chore.task == "supply" and not state.chore.supplied:
        step = _take_supplies(state)
    return pass_on(step.state).led_by(*step.events)


def pass_on(state: Farmerama) -> Step[Farmerama]:
    following = state.after(state.turn)
    if following <= state.turn:
        return rounds.end_round(state)
    return Step(replace(state, turn=following, waiting=None))


def _tried(
    move: type[M] | M,
    do: Callable[[Farmerama, M], Outcome[Farmerama]],
    offered: Sequence[M] = (),
    reworded: Sequence[M] = (),
    replaces: str | None = None,
) -> Action[Farmerama, M]:
    """An action whose choices are found by trying. Its rewordings are heard, but not offered."""
    offered = offered if isinstance(move, type) else [move]

    def legal(state: Farmerama) -> Iterator[M]:
        """One move for each thing that can happen: naming a field often changes nothing."""
        reached = []
        for each in offered:
            try:
                outcome = do(state, each)
            except Wait:
                yield each
            else:
                if isinstance(outcome, Step) and outcome not in reached:
                    reached.append(outcome)
                    yield each

    return Action(move, do, legal=legal, heard=[*offered, *reworded], replaces=replaces)


_SOWINGS = [Sow(crop, ground) for ground in (None, "scarecrow") for crop in CROPS]
_HARVESTS = [Harvest(crop, ground) for ground in (None, "plain") for crop in CROPS]
_HARVESTS_IN_FULL = [
    *(Harvest(crop, "scarecrow") for crop in CROPS),
    *(Harvest(crop, area=area) for crop in CROPS for area in SECTORS),
]
ACTING: Stage[Farmerama] = Stage(
    _ask_action,
    [
        _tried(Sow, _sow, _SOWINGS, replaces=Crop.kind),
        _tried(Harvest, _harvest, _HARVESTS, _HARVESTS_IN_FULL, replaces=Crop.kind),
        _tried(Crop, _work_crop, reworded=[Crop(crop) for crop in CROPS]),
        _tried(Feed, _feed, [Feed(animal) for animal in ANIMALS], replaces=Animal.kind),
        _tried(Animal, _feed, reworded=[Animal(animal) for animal in ANIMALS]),
        _tried(Word("farm-supply"), _supply),
        _tried(Water, _draw_water, [Water(n) for n in (None, *printed.TIMES)]),
        _tried(Word("farm-dial"), lambda state, _: turn_dial(state)),
        _tried(LeadBack, _lead_back, [LeadBack(animal) for animal in ANIMALS]),
        _tried(Word("farm-buy"), _buy),
        Action(DONE, _end_action),
    ],
)
