"""The light way of playing, in which nothing is asked about the box.

A game has it by listing `JUST_PLAY` among its options and looking at `State.light`. The engine adds
the ways into it to every question about the box. `grammars/*/light.yaml` has their phrases.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from voice_host.engine.answers import NO, YES, Dots
from voice_host.engine.events import NOTED, Event, Refusal
from voice_host.engine.moves import Move, Word
from voice_host.engine.options import JUST_PLAY, SetRule
from voice_host.engine.stages import Action, Actor, Stage
from voice_host.engine.state import Outcome, S, Step

__all__ = ["DONT_KNOW", "JUST_PLAY", "PLAY", "with_ways_out"]

PLAY = SetRule(JUST_PLAY, "on")
DONT_KNOW = Word("dont-know")
_GO = Word("play-as-offered")
_OFFER = Event("just-play-offer")


def _decline(state: S, _: Word) -> Step[S]:
    return Step(replace(state, options={**state.options, JUST_PLAY.name: "off"}), NOTED)


def with_ways_out(
    stage: Stage[S],
    state: S,
    set_rule: Callable[[S, Any], Outcome[S]],
    stage_of: Callable[[S], Stage[S]],
) -> Stage[S]:
    """A question about the box, with "I don't know" and, if it is the first, with the offer.

    The stage's own actions come first, so it may give "I don't know" a meaning of its own.
    """

    def play(state: S, _: Word) -> Outcome[S]:
        return set_rule(state, PLAY)

    def rolls(state: S) -> list[Move]:
        """A child with the die in her hand does not wait. Dots would pass for a count, though."""
        light = replace(state, options={**state.options, JUST_PLAY.name: "on"})
        then = stage_of(light)
        by_chance = then.legal_in(light) if then.actor is Actor.CHANCE else []
        return [move for move in by_chance if not isinstance(move, Dots)]

    def way_out(word: Word, do: Callable[[S, Any], Outcome[S]]) -> Action[S, Word]:
        return Action(word, do, legal=(), replaces=PLAY.kind)

    actions = [*stage.actions, way_out(DONT_KNOW, play)]
    chosen = state.quizzed or not stage.about_box or JUST_PLAY.name in state.options
    if chosen or any(action.kind == YES.kind for action in stage.actions):
        return replace(stage, actions=actions)
    actions += [way_out(YES, play), way_out(_GO, play), way_out(NO, _decline)]
    actions.append(Action(PLAY, set_rule, survives=True))
    if stage.first is None:
        stage = replace(stage, first=Refusal("answer-first"), early=rolls)
    return replace(stage, actions=actions, offer=_OFFER)
