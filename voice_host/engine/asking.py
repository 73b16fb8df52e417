"""A rule asks for what it lacks, and the engine decides who answers.

A table that counts the board is asked. One that just plays is not: the rule goes on with the usual
answer, and a remark may put the true one in its place. The referee answers for its own seat.
A game can be played in both ways if it lists `JUST_PLAY` among its options.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from voice_host.engine import referee
from voice_host.engine.moves import Word
from voice_host.engine.options import JUST_PLAY, SetRule
from voice_host.engine.stages import Action, Stage, Wait
from voice_host.engine.state import S, Step

PLAY = SetRule(JUST_PLAY, "on")
DONT_KNOW = Word("dont-know")
"""At a question that only a counting table is asked, it means "let's just play"."""


def will_ask(state: S, stage: Stage[S]) -> bool:
    """The box is asked about even when the record has gaps, since the next game gains by it."""
    if stage.about_box or stage.only_counted:
        return not state.light
    decides = any(referee.decides(stage, state, action) for action in stage.actions)
    return state.counting or decides


def ask(state: S, stage: Stage[S], so_far: Step[S] | None = None) -> None:
    """Has `stage` answered, and then the rule tried again. It returns if nobody is to be asked."""
    if will_ask(state, stage):
        raise Wait(stage, so_far)


def uncounted(actions: Iterable[Action[S, Any]]) -> list[Action[S, Any]]:
    """The table tells these unasked. One that counts is asked, or the referee works them out."""
    return [replace(action, uncounted=True) for action in actions]
