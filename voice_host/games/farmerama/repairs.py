"""Putting the record right. Each repair changes one thing and keeps the rest.

One that says whom and what it is about survives a correction. One that only makes the referee ask
again does not, because the bare number that answered is dropped.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product, starmap
from typing import Any

from voice_host.engine.events import NOT_NOW, NOTED, Event, Refusal
from voice_host.engine.moves import Move
from voice_host.engine.stages import Action, M, each_seat
from voice_host.engine.state import Outcome, Step, put
from voice_host.games.farmerama import final_score, flow, rounds, scoring, tasks
from voice_host.games.farmerama.parts import TASKS
from voice_host.games.farmerama.scoring import FINAL_FIGURES
from voice_host.games.farmerama.state import Chore, Farmerama

_ROUNDS = range(1, 41)
_MISSED_CARDS = 6


def in_play(state: Farmerama) -> bool:
    return state.phase != "score"


def reconsider(state: Farmerama, told: Event, *, afresh: bool = False) -> Step[Farmerama]:
    """Decide the bonus cards again, unless a tracked farm has already built on them."""
    if state.phase not in ("bonus", "work") or state.begun:
        return Step(state, told)
    again = flow.proceed(replace(state, phase="choose", awards=None, waiting=None, queued=()))
    if again.state.awards == state.awards and not afresh:
        return Step(state, told)
    lost = (seat for seat in state.awards or () if seat not in (again.state.awards or ()))
    return again.led_by(told, *(Event("farm-back-card", player=seat) for seat in lost))


def rebrief(state: Farmerama, *told: Event) -> Step[Farmerama]:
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
    return state.round > 1 or state.phase == "score"


def _told_figures(state: Farmerama) -> list[tuple[int, str]]:
    """Not those that a tracked farm has given."""
    every = product(state.present, ("scarecrows", *FINAL_FIGURES, "stalls", "total"))
    return [
        (seat, name)
        for seat, name in every
        if state.figures[seat].has(name)
        and not (state.tracked and in_play(state) and name not in state.farms[seat].unsure)
    ]


def _asked_figures(state: Farmerama) -> Iterator[tuple[int, str]]:
    if state.phase == "score":
        for seat in final_score.incomplete(state)[:1]:
            yield seat, final_score.untold(state, seat)[0]
    elif state.phase == "bonus" and state.awards is None:
        tie = rounds.clashes(state)
        if isinstance(tie, rounds.Untold):
            yield from ((seat, tie.figure) for seat in tie.seats)


def _any_figure(state: Farmerama) -> Iterator[Figure]:
    for seat, name in (*_told_figures(state), *_asked_figures(state)):
        if name not in ("grazing", "stalls", "total"):
            yield from (Figure(seat, name, n) for n in scoring.usual(name))


def _next_figure(state: Farmerama) -> Iterator[Figure]:
    asked = list(_asked_figures(state))
    return (told for told in _any_figure(state) if (told.player, told.figure) in asked)


def _any_recount(state: Farmerama) -> Iterator[Recount]:
    compared = ((seat, each.figure) for each in state.compared for seat in each.tied)
    return starmap(Recount, dict.fromkeys((*_told_figures(state), *compared)))


def _recount(state: Farmerama, told: Recount) -> Step[Farmerama]:
    compared = tuple(
        each
        for each in state.compared
        if each.figure != told.figure or told.player not in each.tied
    )
    state = replace(state.with_figure(told.player, told.figure, None), compared=compared)
    return reconsider(state, NOTED)


def _set_figure(state: Farmerama, told: Figure) -> Step[Farmerama]:
    changed = state.with_figure(told.player, told.figure, told.n)
    return reconsider(changed, Event("farm-figure", n=told.n))


_OF_FIGURES: list[Action[Farmerama, Any]] = [
    Action(Recount, _recount, heard=_any_recount, when=_asks_figures),
    Action(
        Figure,
        _set_figure,
        heard=_any_figure,
        joins=_next_figure,
        when=_asks_figures,
        survives=True,
    ),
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
    return rebrief(replace(state, round=told.n), Event("farm-round", n=told.n))


def _choose_again(state: Farmerama, told: Chose) -> Outcome[Farmerama]:
    chore, echo = state.chores[told.player], Event("farm-chose", player=told.player, task=told.task)
    if state.phase == "choose" and told.player == state.turn:
        return tasks.name_task(state, tasks.Task(told.task))
    if chore.task == told.task:
        return Step(state, echo)
    if chore != Chore(chore.task):
        return Refusal("farm-task-begun", player=told.player)
    state = replace(tasks.with_task(state, told.player, told.task), waiting=None, queued=())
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
    Action(flow.SCORE_NOW, lambda state, _: rounds.end_play(state)),
    Action(Round, _set_round, heard=tuple(map(Round, _ROUNDS)), survives=True),
    Action(CardsLeft, _count_deck, heard=_may_be_left, survives=True),
    Action(Chose, _choose_again, heard=each_seat(Chose, TASKS), survives=True),
    Action(Cards, _count_cards, heard=_any_cards, survives=True),
]


REPAIRS = [*_OF_FIGURES, final_score.TOTAL, *map(_during_play, _OF_THE_ROUND)]
