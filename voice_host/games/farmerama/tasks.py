"""The start of a round: the task cards are shown together, and named."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

from voice_host.engine.events import Event
from voice_host.engine.moves import Move, Word
from voice_host.engine.stages import Action, Stage
from voice_host.engine.state import Step
from voice_host.games.farmerama import rounds, scoring
from voice_host.games.farmerama.farm import Farm
from voice_host.games.farmerama.parts import TASKS
from voice_host.games.farmerama.state import Chore, Farmerama


class Task(Move, kind="farm-task"):
    """The card of the first player who has not named one."""

    task: str


class Shown(Task, kind="farm-shown"):
    """The card of one or two named players or, with no name, of everyone else."""

    player: int | None = None
    other: int | None = None


DONE = Word("farm-done")
TASK_CARDS = tuple(map(Task, TASKS))


def shown_by_several(seats: Sequence[int]) -> list[Shown]:
    several = (*combinations(seats, 2), ())
    return [Shown(task, *players) for players in several for task in TASKS]


def shown_by(seats: Sequence[int]) -> list[Shown]:
    return [*(Shown(task, seat) for seat in seats for task in TASKS), *shown_by_several(seats)]


def with_task(state: Farmerama, seat: int, task: str) -> Farmerama:
    state = state.with_chore(seat, Chore(task))
    unnamed = rounds.unnamed(state)
    return replace(state, turn=unnamed[0]) if unnamed else state


def name_task(state: Farmerama, card: Task) -> Step[Farmerama]:
    seats, echo = [state.turn], Event("farm-task", task=card.task)
    if isinstance(card, Shown):
        named = [seat for seat in (card.player, card.other) if seat is not None]
        seats = named or rounds.unnamed(state)
        echo = Event("farm-shown", players=tuple(seats), task=card.task)
    for seat in seats:
        state = with_task(state, seat, card.task)
    # What follows the last card names them all.
    return Step(state, echo) if rounds.unnamed(state) else Step(state)


def _named_before(state: Farmerama) -> Iterator[Task]:
    before = state.chores[state.after(state.turn, -1)].task
    yield from [Task(before)] if before else []


def _start_afresh(state: Farmerama, _: Word) -> Step[Farmerama]:
    """The last round ends only now, so what was taken for a card was talk."""
    blank = (Chore(),) * state.seats
    state = replace(state, chores=blank, turn=state.present[0], hasty=False)
    return Step(state, Event("farm-round", n=state.round))


_NAMING: list[Action[Farmerama, Any]] = [
    Action(Task, name_task, legal=TASK_CARDS),
    # One name with its card is also the repair that changes a card, which does the same here.
    Action(
        Shown,
        name_task,
        legal=(),
        heard=lambda state: shown_by_several(rounds.unnamed(state)),
        joins=lambda state: shown_by(rounds.unnamed(state)),
    ),
    Action(
        Word("farm-same"),
        lambda state, _: name_task(state, next(_named_before(state))),
        legal=(),
        joins=[Word("farm-same")],
        when=lambda state: any(_named_before(state)),
        replaces=Task.kind,
    ),
]
_DONE_AFTER_ALL: Action[Farmerama, Word] = Action(
    DONE, _start_afresh, legal=(), when=lambda state: state.hasty
)
_FIRST_CARD: Stage[Farmerama] = Stage("farm-ask-first-task", _NAMING)
_NEXT_CARD: Stage[Farmerama] = Stage("farm-ask-task", [*_NAMING, _DONE_AFTER_ALL], in_a_row=True)


def none_named(state: Farmerama) -> bool:
    return len(rounds.unnamed(state)) == len(state.present)


def stage(state: Farmerama) -> Stage[Farmerama]:
    return _FIRST_CARD if none_named(state) else _NEXT_CARD


def reveal(state: Farmerama) -> Step[Farmerama] | None:
    if state.phase != "choose" or rounds.unnamed(state):
        return None
    figures, events = state.figures, []
    if state.tracked:
        figures = tuple(map(scoring.tie_breakers, state.farms, figures))
        named = rounds.by_task(state).items()
        events = [Event("farm-shown", players=seats, task=task) for task, seats in named]
    elif state.round == 1:
        # Nobody has farmed yet, so there is nothing to ask.
        figures = tuple(scoring.tie_breakers(Farm(), told) for told in figures)
    return Step(replace(state, phase="bonus", figures=figures, turn=state.present[0]), *events)
