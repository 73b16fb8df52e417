"""A family that is asked how many spaces there are counts them aloud."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from voice_host.dialogue import triggers as on
from voice_host.dialogue import turns
from voice_host.dialogue.context import Context, Decide
from voice_host.dialogue.outcome import SILENCE, Outcome, accepted
from voice_host.dialogue.stored_match import StoredMatch
from voice_host.engine import Event, Game, Move, State, answers
from voice_host.phrases import Verdict

# A number or two may go unheard.
_WIDEST_STEP = 3
_ONE, TWO = answers.Number(1), answers.Number(2)
_ROLLS = (TWO, answers.Number(3))
"""A "one" begins the count again."""


def may_begin(game: Game[Any], state: State, move: Move) -> bool:
    """A "one" at a question about the box."""
    return move == _ONE and not state.over and game.question(state).about_box


def begins(game: Game[Any], state: State, move: Move) -> bool:
    """A "one" that cannot be the answer."""
    return may_begin(game, state, move) and _is_impossible(game, state, move)


def _is_impossible(game: Game[Any], state: State, move: Move) -> bool:
    return move in game.expected(state) and move not in game.legal(state)


def took_one(match: StoredMatch) -> bool:
    """A "one" has just been taken for the answer, and a "two" would answer nothing."""
    last = len(match.played) - 1
    if last < 0 or not may_begin(match.game, match.before(last), match.played[last].move):
        return False
    alone = [*match.breaths(1)] == [(last, last + 1)]
    return alone and not match.over and TWO not in match.game.expected(match.state)


def heard(context: Context, move: Move) -> Outcome | None:
    """None, unless this number shows that the table is counting."""
    match = context.on_table
    game, state = match.game, match.state
    if move == TWO and took_one(match):
        match.undo()
        return reached(move, context).after(on.Moved(state))
    # The "one" may have gone unheard.
    next_up = context.refused is not None and move in next_numbers(context.refused)[:1]
    counts_on = next_up and game.question(state).about_box and _is_impossible(game, state, move)
    return reached(move, context) if counts_on or begins(game, state, move) else None


def next_numbers(last: Move) -> Sequence[Move]:
    if not isinstance(last, answers.Number):
        return ()
    return answers.ANY_NUMBER[last.n + 1 : last.n + 1 + _WIDEST_STEP]


def reached(last: Move, context: Context, *, paused: bool = False) -> Outcome:
    """The count stands at `last`. Nothing is said until it has `paused`."""
    take = partial(turns.play, moves=[last])
    legal, ask_now = context.on_table.legal, partial(reached, last, paused=True)
    if paused and last not in legal:
        return take(context)
    # Whoever goes on to roll has finished counting, and is asked about the count.
    rolls = _ROLLS if last in legal else ()
    also: dict[Move, Decide] = {move: ask_now for move in rolls if move not in legal}
    also |= {last: take, **{move: partial(reached, move) for move in next_numbers(last)}}
    ask = on.Ask(
        Event("counted", n=last.slots["n"]),
        {answers.YES: take, answers.NO: lambda _: accepted()},
        also,
        when_quiet=None if paused else ask_now,
    )
    outcome = Outcome(Verdict.ASK) if paused else SILENCE
    return replace(outcome, triggers=(on.Dismiss(), ask))
