"""The referee as a player. Its seat is `State.referee`, and a game's `strategy` decides for it.

Its rolls and choices are ordinary moves. Chance is handed in, so a replay needs none.
`locales/*/referee.ftl` has what it says in the first person.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import StrEnum
from random import Random
from typing import Any

from voice_host.engine.events import Event
from voice_host.engine.moves import Move
from voice_host.engine.stages import Action, Actor, Question, Stage
from voice_host.engine.state import S, State


class Strength(StrEnum):
    GENTLE = "gentle"
    FAIR = "fair"
    CLEVER = "clever"


Strategy = Callable[[S, Strength, Random], Move | None]
"""The referee's decision at a question for its seat. None leaves it to a die or to the table."""


def no_choices(_state: State, _strength: Strength, _chance: Random) -> None:
    """The strategy for a game of pure luck."""


def is_asked(stage: Stage[S], state: S) -> bool:
    seated = state.referee is not None and stage.actor is not Actor.EVERYONE
    return seated and stage.seat(state) == state.referee


def decides(stage: Stage[S], state: S, action: Action[S, Any]) -> bool:
    """Only the referee may make this move: the table neither rolls its die nor chooses for it."""
    own = (action.chosen or action.rolled) and any(action is each for each in stage.actions)
    return own and is_asked(stage, state)


def next_move(
    stage: Stage[S], state: S, strategy: Strategy[S], strength: Strength, seed: str
) -> Move | None:
    """The die has a generator of its own, so no strategy can look ahead or load it."""
    if stage.about_box or not is_asked(stage, state):
        return None
    move = strategy(state, strength, Random(f"choice {seed}"))
    if move and any(action.kind == move.kind for action in stage.actions):
        return move
    faces = [face for action in stage.actions if action.rolled for face in action.legal_in(state)]
    return Random(f"die {seed}").choice(faces) if faces else None


def as_own(events: Iterable[Event], seat: int) -> tuple[Event, ...]:
    """What happens in the referee's turn is about the referee, unless it names another player."""
    return tuple(each.about(player=seat) for each in events)


def own_question(stage: Stage[S], state: S) -> Question:
    """A child rolls, and looks, for the referee."""
    question, seat = stage.question(state), stage.seat(state)
    prompt = question.prompt
    if stage.actor is Actor.CHANCE:
        dares = any(action.chosen and action.legal_in(state) for action in stage.actions)
        prompt = Event("roll-on-for-me" if dares else "roll-for-me")
    return replace(question, prompt=prompt.about(player=seat, other=state.helper))
