"""Telling the printed numbers unasked, and putting them right."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product, starmap
from typing import Any

from voice_host.engine.events import NOT_NOW, Event
from voice_host.engine.moves import Move, Word
from voice_host.engine.stages import Action, Wait
from voice_host.engine.state import Outcome, Step
from voice_host.games.farmerama import bonus, printed, rounds, tasks
from voice_host.games.farmerama.parts import ANIMALS, CROPS, SECTORS, WHEEL_TASKS
from voice_host.games.farmerama.printed import Printed
from voice_host.games.farmerama.repairs import in_play, rebrief
from voice_host.games.farmerama.state import Farmerama


class Positions(Move, kind="box-positions"):
    n: int


class Wheel(Move, kind="box-wheel"):
    """Without `company`, it is the number that counts in this round."""

    task: str
    n: int
    company: str | None = None


class WheelPair(Move, kind="box-wheel-pair"):
    task: str
    alone: int
    shared: int


class Sector(Move, kind="box-sector"):
    sign: str
    n: int


class Portion(Move, kind="box-portion"):
    animal: str
    crop: str
    n: int


class Stall(Move, kind="box-stall"):
    animal: str


class Track(Move, kind="box-track"):
    animal: str


def _forget(state: Farmerama, numbers: Iterable[Printed]) -> Farmerama:
    keys = {number.key for number in numbers}
    return replace(state, facts={k: v for k, v in state.facts.items() if k not in keys})


def _ask_again(state: Farmerama, *numbers: Printed) -> Step[Farmerama]:
    return Step(_forget(state, numbers), Event("farm-forgotten"))


def _set_positions(state: Farmerama, told: Positions) -> Outcome[Farmerama]:
    step = printed.WheelSize().learn(state, told.n)
    return rebrief(step.state, *step.events) if isinstance(step, Step) else step


def _position(state: Farmerama) -> int | None:
    try:
        position = printed.WheelSize().position(state.box, state.round)
    except Wait:
        return None
    return position if in_play(state) and position < printed.POSITIONS.stop else None


def _any_wheel(state: Farmerama) -> Iterator[Wheel]:
    """Elsewhere a plain "water, four" is a card and a figure, or a tracked action."""
    briefed = state.awards is not None and not bonus.owed_gifts(state)
    plain = [None] if briefed and not (state.tracked and state.phase == "work") else []
    return starmap(Wheel, product(WHEEL_TASKS, printed.TIMES, ("alone", "shared", *plain)))


def _plain_wheel(state: Farmerama) -> Iterator[Wheel]:
    return (told for told in _any_wheel(state) if told.company is None)


def _set_wheel(state: Farmerama, told: Wheel) -> Outcome[Farmerama]:
    if not (position := _position(state)):
        return NOT_NOW
    company = told.company or rounds.company(state, told.task)
    step = printed.WheelNumber(told.task, company, position).learn(state, told.n)
    return rebrief(step.state, *step.events) if isinstance(step, Step) else step


_PAIRS = [
    WheelPair(task, alone, shared)
    for task, alone, shared in product(WHEEL_TASKS, printed.TIMES, printed.TIMES)
    if shared <= alone
]


def _hears_pairs(state: Farmerama) -> bool:
    """As the last card, "sow, six, five" goes on to the scarecrows."""
    quiet = tasks.none_named(state) if state.phase == "choose" else not state.acted
    return quiet and bool(_position(state))


def _set_pair(state: Farmerama, told: WheelPair) -> Outcome[Farmerama]:
    if not (position := _position(state)):
        return NOT_NOW
    for company, n in (("alone", told.alone), ("shared", told.shared)):
        state = state.learn(printed.WheelNumber(told.task, company, position).key, n)
    return rebrief(state, Event("farm-wheel", task=told.task, alone=told.alone, shared=told.shared))


def _sector_of(sign: str) -> Printed:
    if sign == "pacifier":
        return printed.PacifierSector()
    return printed.SowingSector(sign) if sign in CROPS else printed.AnimalSector(sign)


def _any_sector(state: Farmerama) -> Iterator[Sector]:
    signs = (sign for sign in (*CROPS, *ANIMALS, "pacifier") if _sector_of(sign).key in state.facts)
    return starmap(Sector, product(signs, SECTORS))


def _set_sector(state: Farmerama, told: Sector) -> Outcome[Farmerama]:
    """A crop that was thought to be there is asked for again, so two can be swapped."""
    rivals = map(printed.SowingSector, CROPS if told.sign in CROPS else ())
    state = _forget(state, [rival for rival in rivals if rival.told(state.facts) == told.n])
    return _sector_of(told.sign).learn(state, told.n)


def _any_portion(state: Farmerama) -> Iterator[Portion]:
    known = (p for animal in ANIMALS for p in printed.portions(animal) if p.key in state.facts)
    return (Portion(p.animal, p.good, n) for p in known for n in printed.PORTIONS)


def _set_portion(state: Farmerama, told: Portion) -> Outcome[Farmerama]:
    return printed.Portion(told.animal, told.crop).learn(state, told.n)


def _any_stall(state: Farmerama) -> Iterator[Stall]:
    return (Stall(animal) for animal in ANIMALS if printed.StallStars(animal).key in state.facts)


def _forget_stall(state: Farmerama, told: Stall) -> Step[Farmerama]:
    return _ask_again(replace(state, summed=()), printed.StallStars(told.animal))


def _forget_track(state: Farmerama, told: Track) -> Step[Farmerama]:
    track = (printed.TrackStars(told.animal, step) for step in printed.TRACK_STEPS)
    return _ask_again(replace(state, summed=()), *track)


def is_tracked(state: Farmerama) -> bool:
    return state.tracked


REPAIRS: list[Action[Farmerama, Any]] = [
    Action(Stall, _forget_stall, heard=_any_stall, when=lambda s: s.tracked or not in_play(s)),
    Action(
        Positions,
        _set_positions,
        heard=tuple(map(Positions, printed.POSITIONS)),
        when=in_play,
        survives=True,
    ),
    Action(
        Word("box-wheel-start"),
        lambda state, _: _set_positions(state, Positions(state.round - 1)),
        when=lambda s: (
            in_play(s) and _position(s) in (None, s.round) and s.round - 1 in printed.POSITIONS
        ),
    ),
    Action(Wheel, _set_wheel, heard=_any_wheel, joins=_plain_wheel, when=_position, survives=True),
    Action(WheelPair, _set_pair, heard=_PAIRS, joins=_PAIRS, when=_hears_pairs, survives=True),
    Action(Track, _forget_track, heard=tuple(map(Track, ANIMALS)), when=is_tracked),
    Action(
        Word("box-large-area"),
        lambda state, _: _ask_again(state, printed.LargeArea()),
        when=lambda state: state.tracked and printed.LargeArea().key in state.facts,
    ),
    Action(Sector, _set_sector, heard=_any_sector, when=is_tracked, survives=True),
    Action(Portion, _set_portion, heard=_any_portion, when=is_tracked, survives=True),
]
