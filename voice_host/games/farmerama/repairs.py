"""Putting the record right. Each repair changes one thing and keeps the rest.

One that says whom and what it is about survives a correction. One that only makes the referee ask
again does not, because the bare number that answered is dropped.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product, starmap
from typing import Any

from voice_host.engine.events import NOT_NOW, NOTED, Event, Refusal
from voice_host.engine.moves import Move, Word
from voice_host.engine.stages import Action, M, Wait, each_seat
from voice_host.engine.state import Outcome, Step, put
from voice_host.games.farmerama import final_score, flow, printed, rounds, tasks
from voice_host.games.farmerama.parts import ANIMALS, CROPS, SECTORS, TASKS
from voice_host.games.farmerama.printed import Printed
from voice_host.games.farmerama.scoring import FINAL_FIGURES
from voice_host.games.farmerama.state import Chore, Farmerama

# Every phrase is listened for, so only the usual values can be said in one breath.
# Any other is reached through `farm-recount`, which asks for the figure again.
_IN_ONE_BREATH = {
    "scarecrows": range(8),
    "crops": range(26),
    "fields": range(16),
    "stars": range(21),
}
_ROUNDS = range(1, 41)
_MISSED_CARDS = 6


def in_play(state: Farmerama) -> bool:
    return state.phase != "score"


def reconsider(state: Farmerama, told: Event, *, afresh: bool = False) -> Step[Farmerama]:
    """Decide the bonus cards again, unless a tracked farm has already built on them."""
    if state.phase not in ("bonus", "work") or state.begun:
        return Step(state, told)
    again = flow.proceed(replace(state, phase="choose", awards=None, waiting=None))
    if again.state.awards == state.awards and not afresh:
        return Step(state, told)
    lost = (seat for seat in state.awards or () if seat not in (again.state.awards or ()))
    return again.led_by(told, *(Event("farm-back-card", player=seat) for seat in lost))


def _rebrief(state: Farmerama, *told: Event) -> Step[Farmerama]:
    """The wheel's numbers have changed, so the host reads the tasks out again."""
    hosting = state.phase == "work" and not state.tracked
    return Step(replace(state, phase="bonus") if hosting else state, *told)


# The figures that the table has told the host


class Recount(Move, kind="farm-recount"):
    player: int
    figure: str


class Figure(Move, kind="farm-figure"):
    player: int
    figure: str
    n: int


def _asks_figures(state: Farmerama) -> bool:
    return not state.tracked and (state.round > 1 or state.phase == "score")


def _told_figures(state: Farmerama) -> list[tuple[int, str]]:
    every = product(state.present, ("scarecrows", *FINAL_FIGURES))
    return [(seat, name) for seat, name in every if state.figures[seat].has(name)]


def _asked_figure(state: Farmerama) -> Iterator[tuple[int, str]]:
    if state.phase == "score":
        for seat in final_score.incomplete(state)[:1]:
            yield seat, final_score.untold_figure(state, seat) or ""
    elif state.phase == "bonus" and state.awards is None:
        untold = rounds.clashes(state)
        yield from [(untold.seat, untold.figure)] if isinstance(untold, rounds.Untold) else []


def _any_figure(state: Farmerama) -> Iterator[Figure]:
    for seat, name in (*_told_figures(state), *_asked_figure(state)):
        yield from (Figure(seat, name, n) for n in _IN_ONE_BREATH.get(name, ()))


def _recount(state: Farmerama, told: Recount) -> Step[Farmerama]:
    return reconsider(state.with_figure(told.player, told.figure, None), NOTED)


def _set_figure(state: Farmerama, told: Figure) -> Step[Farmerama]:
    changed = state.with_figure(told.player, told.figure, told.n)
    return reconsider(changed, Event("farm-figure", n=told.n))


_OF_FIGURES: list[Action[Farmerama, Any]] = [
    Action(
        Recount, _recount, heard=lambda s: starmap(Recount, _told_figures(s)), when=_asks_figures
    ),
    Action(Figure, _set_figure, heard=_any_figure, when=_asks_figures, survives=True),
]


# The round, its task cards and the bonus cards


class Round(Move, kind="farm-round"):
    n: int


class Chose(Move, kind="farm-chose"):
    player: int
    task: str


class Cards(Move, kind="farm-cards"):
    player: int
    n: int


class CardsLeft(Move, kind="farm-cards-left"):
    n: int


def _set_round(state: Farmerama, told: Round) -> Step[Farmerama]:
    return _rebrief(replace(state, round=told.n), Event("farm-round", n=told.n))


def _choose_again(state: Farmerama, told: Chose) -> Outcome[Farmerama]:
    chore, echo = state.chores[told.player], Event("farm-chose", player=told.player, task=told.task)
    if chore.task == told.task:
        return Step(state, echo)
    if chore != Chore(chore.task):
        return Refusal("farm-task-begun", player=told.player)
    state = replace(tasks.with_task(state, told.player, told.task), waiting=None)
    return reconsider(state, echo, afresh=True)


def _any_cards(state: Farmerama) -> Iterator[Cards]:
    for seat in state.present:
        most = state.bonus_cards(seat) + min(state.cards_left, _MISSED_CARDS)
        yield from (Cards(seat, n) for n in range(most + 1))


def _count_cards(state: Farmerama, told: Cards) -> Outcome[Farmerama]:
    """The count includes a card that was won in this round."""
    seat, n = told.player, told.n
    if n > state.bonus_cards(seat) + state.cards_left:
        return NOT_NOW
    if state.awards and n == 0:
        state = replace(state, awards=tuple(other for other in state.awards if other != seat))
    state = replace(state, gardens=put(state.gardens, seat, n - (seat in (state.awards or ()))))
    return Step(state, Event("farm-garden", player=seat, n=n))


def _may_be_left(state: Farmerama) -> Iterator[CardsLeft]:
    return map(CardsLeft, range(rounds.full_deck(state) - state.deck + state.cards_left + 1))


def _count_deck(state: Farmerama, told: CardsLeft) -> Outcome[Farmerama]:
    state = replace(state, deck=state.deck - state.cards_left + told.n)
    if state.deck > rounds.full_deck(state):
        return NOT_NOW
    return Step(state, Event("farm-cards-left", n=told.n))


def _during_play(action: Action[Farmerama, M]) -> Action[Farmerama, M]:
    """A correction may end play before a repair that it makes again."""
    return replace(
        action, when=in_play, do=lambda s, told: action.do(s, told) if in_play(s) else NOT_NOW
    )


_OF_THE_ROUND: list[Action[Farmerama, Any]] = [
    Action(Word("farm-score-now"), lambda state, _: rounds.end_play(state)),
    Action(Round, _set_round, heard=tuple(map(Round, _ROUNDS)), survives=True),
    Action(CardsLeft, _count_deck, heard=_may_be_left, survives=True),
    Action(Chose, _choose_again, heard=each_seat(Chose, TASKS), survives=True),
    Action(Cards, _count_cards, heard=_any_cards, survives=True),
]


# The printed numbers. Only those in use are listened for: an unknown one is asked for anyway


class Positions(Move, kind="box-positions"):
    n: int


class Wheel(Move, kind="box-wheel"):
    task: str
    company: str
    n: int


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


def _set_positions(state: Farmerama, told: Positions) -> Step[Farmerama]:
    beyond = range(told.n + 1, printed.POSITIONS.stop)
    state = _forget(state, (n for position in beyond for n in printed.wheel_numbers(position)))
    return _rebrief(state.learn(printed.WheelSize().key, told.n), Event("farm-learned", n=told.n))


def _wheel_now(state: Farmerama) -> list[printed.WheelNumber]:
    try:
        return printed.wheel_numbers(printed.WheelSize().position(state.facts, state.round))
    except Wait:
        return []


def _any_wheel(state: Farmerama) -> Iterator[Wheel]:
    return (Wheel(at.task, at.company, n) for at in _wheel_now(state) for n in printed.TIMES)


def _set_wheel(state: Farmerama, told: Wheel) -> Outcome[Farmerama]:
    if not (wheel := _wheel_now(state)):
        return NOT_NOW
    step = replace(wheel[0], task=told.task, company=told.company).learn(state, told.n)
    return _rebrief(step.state, *step.events) if isinstance(step, Step) else step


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


_OF_THE_BOX: list[Action[Farmerama, Any]] = [
    Action(Stall, _forget_stall, heard=_any_stall, when=lambda s: s.tracked or not in_play(s)),
    Action(
        Positions,
        _set_positions,
        heard=tuple(map(Positions, printed.POSITIONS)),
        when=lambda state: in_play(state) and printed.WheelSize().key in state.facts,
        survives=True,
    ),
    Action(Wheel, _set_wheel, heard=_any_wheel, when=in_play, survives=True),
    Action(Track, _forget_track, heard=tuple(map(Track, ANIMALS)), when=is_tracked),
    Action(
        Word("box-large-area"),
        lambda state, _: _ask_again(state, printed.LargeArea()),
        when=lambda state: state.tracked and printed.LargeArea().key in state.facts,
    ),
    Action(Sector, _set_sector, heard=_any_sector, when=is_tracked, survives=True),
    Action(Portion, _set_portion, heard=_any_portion, when=is_tracked, survives=True),
]

REPAIRS = [*_OF_FIGURES, *_OF_THE_BOX, *map(_during_play, _OF_THE_ROUND)]
