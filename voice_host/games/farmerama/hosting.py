"""The work of a hosted round, which all do at once, and the cards that end it."""

from dataclasses import replace

from voice_host.engine.events import Event
from voice_host.engine.stages import Action, Actor, Stage
from voice_host.engine.state import Step
from voice_host.games.farmerama import rounds, tasks
from voice_host.games.farmerama.actions import PASS
from voice_host.games.farmerama.state import Farmerama


def _ask(state: Farmerama) -> Event:
    """The wheel is turned before the next cards are chosen, and those may be the next word."""
    if rounds.is_last(state):
        return Event("farm-ask-last-done")
    refill, last = rounds.cards_to_turn_up(state), int(rounds.is_last(state, ahead=1))
    return Event("farm-ask-done", round=state.round, refill=refill, last=last)


def done(state: Farmerama, _: object) -> Step[Farmerama]:
    step = rounds.end_round(state)
    return step if rounds.is_last(state) else step.led_by(Event("farm-wheel-turned"))


def name_after(ended: Step[Farmerama], card: tasks.Task) -> Step[Farmerama]:
    """The next round's first card. After the last round it means no more than "done"."""
    state = replace(ended.state, hasty=True)
    named = tasks.name_task(state, card) if state.phase == "choose" else Step(state)
    return named.led_by(*ended.events)


def _next_round(state: Farmerama, card: tasks.Task) -> Step[Farmerama]:
    return name_after(rounds.end_round(state), card)


FARMING: Stage[Farmerama] = Stage(
    _ask,
    [
        Action(tasks.DONE, done),
        Action(PASS, done, legal=(), replaces=tasks.DONE.kind),
        Action(
            tasks.Task,
            _next_round,
            legal=lambda state: () if rounds.is_last(state) else tasks.TASK_CARDS,
            heard=tasks.TASK_CARDS,
            doubtful=True,
        ),
        # Said alone, one name with a card changes that player's card in this round.
        Action(
            tasks.Shown,
            _next_round,
            legal=(),
            heard=lambda state: tasks.shown_by_several(state.present),
            joins=lambda state: tasks.shown_by(state.present),
        ),
    ],
    actor=Actor.EVERYONE,
)
