"""The work on a tracked farm: each action is said, and checked."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, cast

from voice_host.engine import answers
from voice_host.engine.answers import Number
from voice_host.engine.events import NOTED, Event, Refusal
from voice_host.engine.moves import Move, Word
from voice_host.engine.stages import Action, M, Stage, Wait
from voice_host.engine.state import Outcome, Step
from voice_host.games.farmerama import farm as farming
from voice_host.games.farmerama import printed, rounds
from voice_host.games.farmerama.farm import Done, Farm, WhichArea
from voice_host.games.farmerama.parts import ANIMALS, CROPS, SECTORS, WATER
from voice_host.games.farmerama.state import Farmerama
from voice_host.games.farmerama.tasks import DONE

PASS = Word("farm-pass")
_REPEATS = range(1, 7)


def _remaining(state: Farmerama) -> int | None:
    """None if the wheel's number is unknown, and so the table's own affair."""
    if (allowed := rounds.allowance(state, state.turn)) is None:
        return None
    return max(0, allowed + state.chore.bought - state.chore.used)


def _other_task(state: Farmerama, *tasks: str) -> Refusal | None:
    """The refusal of an action that needs one of these cards."""
    task = str(state.chore.task)
    return None if task in tasks else Refusal("farm-other-task", task=task)


def _record(state: Farmerama, done: Done | Refusal, uses: int = 0) -> Outcome[Farmerama]:
    if isinstance(done, Refusal):
        return done
    state = state.with_chore(state.turn, replace(state.chore, used=state.chore.used + uses))
    state = replace(state, begun=True, acted=tuple(sorted({*state.acted, state.turn})))
    return Step(state.with_farm(state.turn, done.farm), *done.events)


def _repeated(farm: Farm, n: int, once: Callable[[Farm], Done | Refusal]) -> Done | Refusal:
    """All `n` times or not at all. What happens several times is told once, with its count."""
    told: dict[tuple[object, ...], Event] = {}
    times: Counter[tuple[object, ...]] = Counter()
    for made in range(n):
        if isinstance(done := once(farm), Refusal):
            return Refusal("farm-only-so-often", n=made) if made else done
        farm = done.farm
        for event in done.events:
            key = event.name, event.details.get("animal")
            times[key] += 1
            counted = {"n": times[key]} if "n" in event.details else {}
            told[key] = Event(event.name, sound=event.sound, **{**event.details, **counted})
    return Done(farm, tuple(told.values()))


def _ask_action(state: Farmerama) -> Event:
    chore, n = state.chore, _remaining(state)
    if chore.task == "feed" or (chore.task == "supply" and not chore.supplied):
        moment = chore.task
    elif n is None:
        moment = "more" if chore.used else str(chore.task)
    elif not n:
        moment = "on"
    elif chore.task == "supply":
        moment = "sow"
    else:
        moment = "again" if chore.used else str(chore.task)
    size = rounds.company(state, chore.task) if n is None else "known"
    return Event(f"farm-go-{moment}", player=state.turn, n=n or 0, size=size)


# Sowing and harvesting, as often as the wheel allows


class Sow(Move, kind="farm-sow"):
    crop: str
    ground: str | None = None
    n: int | None = None


class Harvest(Move, kind="farm-harvest"):
    crop: str
    ground: str | None = None
    area: int | None = None
    n: int | None = None


class Crop(Move, kind="farm-crop"):
    crop: str
    n: int | None = None


def _used_up(state: Farmerama, n: int) -> Refusal | None:
    left = _remaining(state)
    if left is None or n <= left:
        return None
    if left:
        return Refusal("farm-only-so-often", n=left)
    can_buy = state.advanced and state.chore.task != "supply" and not state.farm.lacks(WATER)
    return Refusal("farm-buy-first" if can_buy else "farm-used-up")


def _sow(state: Farmerama, move: Sow) -> Outcome[Farmerama]:
    if state.chore.task == "supply" and not state.chore.supplied:
        # The card's sowing comes after its supplies.
        taken = _take_supplies(state)
        sown = _sow(taken.state, move)
        return sown.led_by(*taken.events) if isinstance(sown, Step) else sown
    n = move.n or 1
    if refusal := _other_task(state, "sow", "supply") or _used_up(state, n):
        return refusal
    done = _repeated(state.farm, n, lambda f: farming.sow(f, state.box, move.crop, move.ground))
    return _record(state, done, uses=n)


def _harvest(state: Farmerama, move: Harvest) -> Outcome[Farmerama]:
    n = move.n or 1
    if refusal := _other_task(state, "harvest") or _used_up(state, n):
        return refusal

    def once(farm: Farm) -> Done | Refusal:
        """Of several fields, those in a named area come first."""
        done = farming.harvest(farm, state.box, move.crop, move.ground, move.area)
        if isinstance(done, Refusal) and farm != state.farm:
            done = farming.harvest(farm, state.box, move.crop, move.ground)
        if not isinstance(done, WhichArea):
            return done
        ripe = sum(farm.facing(sector).crops.count(move.crop) for sector in done.sectors)
        if farm == state.farm and ripe > n:
            raise Wait(_which_area(move, done.sectors))
        return cast(Done, farming.harvest(farm, state.box, move.crop, move.ground, done.sectors[0]))

    return _record(state, _repeated(state.farm, n, once), uses=n)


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
        return _harvest(state, Harvest(move.crop, n=move.n))
    return _sow(state, Sow(move.crop, n=move.n))


def _buy(state: Farmerama, _: Word) -> Outcome[Farmerama]:
    if not state.advanced:
        return Refusal("farm-only-advanced")
    if refusal := _other_task(state, "sow", "harvest"):
        return refusal
    if state.farm.lacks(WATER):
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
        state, farming.feed(state.farm, state.box, move.animal)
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
    most = _remaining(state)
    if most == 0:
        return Refusal("farm-used-up")
    if (n := move.n or most) is None:
        return _record(state, Done(state.farm.unsure_of(WATER), (NOTED,)), uses=1)
    if most and n > most:
        return Refusal("farm-too-much-water", n=most)
    farm = state.farm.plus(WATER, n)
    has = 0 if WATER in farm.unsure else farm.barn[WATER]
    return _record(state, Done(farm, (Event("farm-watered", n=n, has=has),)), uses=n)


# The dial, which may be turned at any point of one's action


class LeadBack(Move, kind="farm-lead-back"):
    animal: str


class Dial(Move, kind="farm-dial"):
    n: int | None = None


def turn_dial(state: Farmerama, move: Dial, *, overruled: bool = False) -> Outcome[Farmerama]:
    def once(farm: Farm) -> Done | Refusal:
        return farming.turn_dial(farm, state.box, overruled=overruled)

    return _record(state, _repeated(state.farm, move.n or 1, once))


def _lead_back(state: Farmerama, move: LeadBack) -> Outcome[Farmerama]:
    return _record(state, farming.lead_back(state.farm, move.animal))


# The end of a player's action


def is_idle(state: Farmerama) -> bool:
    """The player in turn would lose their action by being done. Water is never lost."""
    return state.turn not in state.acted and state.chore.task != "water"


def _doubt_done(state: Farmerama, _: Word) -> Event | None:
    """It may be the last player's "done", said twice."""
    return Event("farm-ask-idle", player=state.turn) if is_idle(state) else None


def end_action(state: Farmerama, _: Word = DONE) -> Step[Farmerama]:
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

    heard = [*offered, *reworded]
    return Action(move, do, legal=legal, heard=heard, joins=heard, replaces=replaces)


def _crops(state: Farmerama) -> list[Crop]:
    """Just after a bonus card, "two corn" may still be about the card."""
    counts = () if state.gifted and not state.acted else _REPEATS
    return [Crop(crop, n) for n in (None, *counts) for crop in CROPS]


_SOWINGS = [Sow(crop, ground) for ground in (None, "scarecrow") for crop in CROPS]
_SOWINGS_IN_FULL = [Sow(crop, n=n) for crop in CROPS for n in _REPEATS]
_HARVESTS = [Harvest(crop, ground) for ground in (None, "plain") for crop in CROPS]
_HARVESTS_IN_FULL = [
    *(Harvest(crop, "scarecrow") for crop in CROPS),
    *(Harvest(crop, area=area) for crop in CROPS for area in SECTORS),
    *(Harvest(crop, n=n) for crop in CROPS for n in _REPEATS),
]
ACTIONS: list[Action[Farmerama, Any]] = [
    _tried(Sow, _sow, _SOWINGS, _SOWINGS_IN_FULL, replaces=Crop.kind),
    _tried(Harvest, _harvest, _HARVESTS, _HARVESTS_IN_FULL, replaces=Crop.kind),
    Action(Crop, _work_crop, legal=(), heard=_crops, joins=_crops),
    _tried(Feed, _feed, [Feed(animal) for animal in ANIMALS], replaces=Animal.kind),
    _tried(Animal, _feed, reworded=[Animal(animal) for animal in ANIMALS]),
    _tried(Word("farm-supply"), _supply),
    _tried(Water, _draw_water, [Water(n) for n in (None, *printed.TIMES)]),
    _tried(Dial, turn_dial, [Dial()], [Dial(n) for n in _REPEATS]),
    _tried(LeadBack, _lead_back, [LeadBack(animal) for animal in ANIMALS]),
    _tried(Word("farm-buy"), _buy),
    Action(DONE, end_action, legal=lambda s: () if is_idle(s) else [DONE], confirm=_doubt_done),
    Action(PASS, end_action, legal=lambda s: [PASS] if is_idle(s) else (), replaces=DONE.kind),
]
_FIRST_ACTION = Stage(_ask_action, ACTIONS)
_NEXT_ACTION = Stage(_ask_action, ACTIONS, in_a_row=True)


def stage(state: Farmerama) -> Stage[Farmerama]:
    return _NEXT_ACTION if state.turn in state.acted else _FIRST_ACTION
