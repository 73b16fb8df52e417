"""Answers that many games ask for. `grammars/*/common.yaml` has their phrases."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from voice_host.engine.events import Refusal
from voice_host.engine.moves import Move, Word
from voice_host.engine.stages import Action, Some, listed
from voice_host.engine.state import Outcome, S


class Number(Move, kind="number"):
    n: int


class Dots(Move, kind="dots"):
    n: int

    @property
    def steps(self) -> int:
        return self.n


class Player(Move, kind="player"):
    player: int


YES, NO = YES_NO = Word("yes"), Word("no")
YES_OR_NO = "yes-no"
"""The kind of report that both are: either corrects the other."""
ANY_NUMBER = tuple(map(Number, range(201)))
# Higher numbers compete, so that "thirteen" is objected to and not taken for a three.
ANY_DOTS = tuple(map(Dots, range(1, 21)))


def numbers(allowed: Iterable[int]) -> list[Number]:
    return [ANY_NUMBER[n] for n in allowed]


def out_of_range(allowed: Sequence[int], n: int) -> Refusal:
    return Refusal("out-of-range", n=n, low=allowed[0], high=allowed[-1])


def outside(allowed: Sequence[int], n: int) -> Refusal | None:
    return None if n in allowed else out_of_range(allowed, n)


def yes_no(do: Callable[[S, bool], Outcome[S]]) -> list[Action[S, Any]]:
    """The two answers to a yes/no question."""
    return [
        Action(answer, lambda state, said: do(state, said == YES), replaces=YES_OR_NO)
        for answer in YES_NO
    ]


def number(allowed: Some[int, S], do: Callable[[S, int], Outcome[S]]) -> Action[S, Number]:
    """A number. Any up to 200 is heard, and one that is not `allowed` is objected to."""
    return Action(
        Number,
        lambda state, said: do(state, said.n),
        legal=lambda state: numbers(listed(allowed, state)),
        heard=ANY_NUMBER,
        otherwise=lambda state, said: out_of_range(listed(allowed, state), said.n),
    )


def die(do: Callable[[S, Dots], Outcome[S]], faces: int = 6) -> Action[S, Dots]:
    """The roll of a die that shows 1 to `faces` dots."""
    return Action(
        Dots,
        do,
        legal=ANY_DOTS[:faces],
        heard=ANY_DOTS,
        otherwise=lambda _, said: out_of_range(range(1, faces + 1), said.n),
        rolled=True,
    )


def player(
    seats: Callable[[S], Iterable[int]],
    do: Callable[[S, int], Outcome[S]],
    otherwise: Callable[[S, Player], Refusal],
) -> Action[S, Player]:
    """The name of one of `seats`."""
    return Action(
        Player,
        lambda state, said: do(state, said.player),
        legal=lambda state: map(Player, seats(state)),
        heard=lambda state: map(Player, state.present),
        otherwise=otherwise,
        chosen=True,
    )
