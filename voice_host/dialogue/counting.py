"""A family that is asked how many spaces there are counts them aloud."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from voice_host.dialogue import triggers as on
from voice_host.dialogue import turns
from voice_host.dialogue.context import Context
from voice_host.dialogue.outcome import SILENCE, Outcome, accepted
from voice_host.engine import Event, Game, Move, State, answers
from voice_host.phrases import Verdict

# A number or two may go unheard.
_WIDEST_STEP = 3


def begins(game: Game[Any], state: State, move: Move) -> bool:
    """A "one" that cannot be the answer to a question about the box."""
    if move != answers.Number(1) or state.over or not game.question(state).about_box:
        return False
    return move in game.expected(state) and move not in game.legal(state)


def next_numbers(last: Move) -> Sequence[Move]:
    if not isinstance(last, answers.Number):
        return ()
    return answers.ANY_NUMBER[last.n + 1 : last.n + 1 + _WIDEST_STEP]


def reached(last: Move, context: Context, *, paused: bool = False) -> Outcome:
    """The count stands at `last`. Nothing is said until it has `paused`."""
    take = partial(turns.play, moves=[last])
    possible = last in context.on_table.legal
    if paused and not possible:
        return take(context)
    ask = on.Ask(
        Event("counted", n=last.slots["n"]),
        {answers.YES: take, answers.NO: lambda _: accepted()},
        {last: take, **{move: partial(reached, move) for move in next_numbers(last)}},
        when_quiet=None if paused else partial(reached, last, paused=True),
    )
    outcome = Outcome(Verdict.ASK) if paused else SILENCE
    return replace(outcome, triggers=(on.Dismiss(), ask))
