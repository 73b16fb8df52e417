"""Moves that run on past the open question, within one sentence."""

from dataclasses import replace
from functools import partial
from typing import Any

from voice_host.engine.events import NOT_NOW
from voice_host.engine.moves import Move
from voice_host.engine.stages import Action
from voice_host.engine.state import Outcome, Step
from voice_host.games.farmerama import actions, bonus, flow, hosting, rounds, tasks
from voice_host.games.farmerama.state import Farmerama

# "I sow hay and turn" goes on, although the sowing must first ask where the hay is on the dial


def _is_held_up(state: Farmerama) -> bool:
    at_work = state.tracked and state.phase == "work" and tasks.DONE not in state.queued
    return at_work and not flow.is_acting(state)


def _queue(state: Farmerama, move: Move) -> Outcome[Farmerama]:
    return Step(replace(state, queued=(*state.queued, move))) if _is_held_up(state) else NOT_NOW


# The next round's cards are the last tracked player's "done". Either passes over a wheel question.


def _awaits_the_wheel(state: Farmerama) -> bool:
    settled = state.phase == "bonus" and state.awards is not None and not bonus.owed_gifts(state)
    return settled and not state.tracked


def _takes_cards(state: Farmerama) -> bool:
    if _awaits_the_wheel(state):
        return True
    if state.phase == "score":
        # The first card has ended the last round, and the others come to nothing.
        return state.hasty
    return state.turn == state.present[-1] and flow.is_acting(state) and not actions.is_idle(state)


def _take_card(state: Farmerama, card: tasks.Task) -> Outcome[Farmerama]:
    if not _takes_cards(state):
        return NOT_NOW
    if _awaits_the_wheel(state):
        return hosting.name_after(rounds.end_round(state), card)
    ended = Step(state) if state.phase == "score" else actions.end_action(state)
    return hosting.name_after(ended, card)


def _done(state: Farmerama, done: Move) -> Outcome[Farmerama]:
    return hosting.done(state, done) if _awaits_the_wheel(state) else _queue(state, done)


_card = partial(Action, do=_take_card, heard=(), when=_takes_cards)
JOINING: list[Action[Farmerama, Any]] = [
    *(
        Action(each.move, _queue, heard=(), joins=each.heard_in, when=_is_held_up)
        for each in actions.ACTIONS
        if each.move not in (actions.PASS, tasks.DONE)
    ),
    Action(
        tasks.DONE,
        _done,
        heard=lambda state: [tasks.DONE] * _awaits_the_wheel(state),
        joins=lambda state: [tasks.DONE] * _is_held_up(state),
    ),
    _card(tasks.Task, joins=tasks.TASK_CARDS),
    _card(tasks.Shown, joins=lambda state: tasks.shown_by(state.present)),
]
