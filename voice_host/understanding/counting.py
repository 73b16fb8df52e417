"""Telling the numbers of a count from an answer."""

from collections.abc import Sequence
from typing import Any

from voice_host.engine import Game, Move, State, answers

# A number or two may go unheard.
_WIDEST_STEP = 3
_ONE, TWO = answers.Number(1), answers.Number(2)


def may_begin(game: Game[Any], state: State, move: Move) -> bool:
    """A "one" at a question about the box."""
    return move == _ONE and not state.over and game.question(state).about_box


def begins(game: Game[Any], state: State, move: Move) -> bool:
    """A "one" that cannot be the answer."""
    return may_begin(game, state, move) and is_impossible(game, state, move)


def is_impossible(game: Game[Any], state: State, move: Move) -> bool:
    return move in game.expected(state) and move not in game.legal(state)


def next_numbers(last: Move) -> Sequence[Move]:
    if last.kind != answers.Number.kind:
        return ()
    return answers.ANY_NUMBER[int(last.slots["n"]) + 1 :][:_WIDEST_STEP]
