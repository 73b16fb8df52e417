"""The searches behind the referee's clever play. Each sees only what lies open on the table."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate
from operator import mul

# Ludo

_DOTS = (1, 2, 3)
_TURNS_PER_STEP = len(_DOTS) / sum(_DOTS)
# From further away, the exact number for the food makes no difference.
_HORIZON = 14
_TURNS_TO_COME_OUT = 1 / (1 - (2 / 3) ** 3)


def turns_to_feed(barn: int, to_go: Sequence[int], length: int) -> float:
    """The turns that a herd still needs with the best play, if nobody throws it out."""
    near = tuple(sorted(min(steps, _HORIZON) for steps in to_go if steps))
    beyond = sum(to_go) - sum(near) + barn * max(length - _HORIZON, 0)
    return _turns(barn, near, min(length, _HORIZON)) + beyond * _TURNS_PER_STEP


def turns_at_stake(path: Sequence[int], length: int) -> float:
    """What being thrown out would cost, summed over each turn that an animal waits for others."""
    waits = accumulate((length - steps for steps in path), initial=0)
    losses = (steps * _TURNS_PER_STEP + _TURNS_TO_COME_OUT for steps in path)
    return sum(wait * _TURNS_PER_STEP * loss for wait, loss in zip(waits, losses, strict=False))


@cache
def _turns(barn: int, to_go: tuple[int, ...], length: int) -> float:
    if not to_go:
        return _TURNS_TO_COME_OUT + _turns(barn - 1, (length,), length) if barn else 0.0

    def after(dots: int) -> Iterator[float]:
        if barn and dots == _DOTS[-1]:
            yield _turns(barn - 1, (*to_go, length), length)
        for at, steps in enumerate(to_go):
            if steps >= dots:
                moved = (*to_go[:at], steps - dots, *to_go[at + 1 :])
                yield _turns(barn, tuple(sorted(filter(None, moved))), length)

    best = [min(turns) for dots in _DOTS if (turns := list(after(dots)))]
    return (len(_DOTS) + sum(best)) / len(best)


# The race

_LONGEST_RUN = 8
_ROUNDS = 8


def should_stop(odds: tuple[float, ...], animal: int, farmer: int, rival: int) -> bool:
    """Whether stopping wins a race for two more often. `odds[n]` is that of the step from `n`."""
    wins = _race(odds)
    return 1 - wins[rival][farmer] >= _best_run(odds, wins[rival], farmer, animal)


def _best_run(odds: Sequence[float], rival_wins: Sequence[float], start: int, animal: int) -> float:
    reached = enumerate(accumulate(odds[start : start + _LONGEST_RUN], mul), start + 1)
    lost: float = min(p * rival_wins[end] + (1 - p) * rival_wins[animal] for end, p in reached)
    return 1 - lost


@lru_cache(maxsize=1)
def _race(odds: tuple[float, ...]) -> list[list[float]]:
    """The chance of the player in turn, by their own place and the rival's."""
    home = len(odds)
    wins = [[0.5] * home + [0.0] for _ in range(home)]
    for own in reversed(range(home)):
        for rival in reversed(range(own + 1)):
            # After two misses the same position is back, so the two values settle together.
            for _ in range(_ROUNDS):
                wins[own][rival] = _best_run(odds, wins[rival], own, own)
                wins[rival][own] = _best_run(odds, wins[own], rival, rival)
    return wins


# Market day

_FACES = 6
Missing = tuple[tuple[str, ...], ...]
"""What each list lacks."""


def lists_won(missing: Missing, index: int, food: str, players: int) -> tuple[float, ...]:
    """The lists that each player can expect once the food is put there, from the mover on."""
    rest = tuple(each for each in missing[index] if each != food)
    left = tuple(sorted(filter(None, (*missing[:index], rest, *missing[index + 1 :]))))
    *others, own = _market(left, players)
    return (own + (not rest), *others)


@cache
def _market(missing: Missing, players: int) -> tuple[float, ...]:
    """Each player takes the list that is best for them, and each food has a face of the die."""
    foods = sorted({food for lacks in missing for food in lacks})
    bought = [
        max(lists_won(missing, at, food, players) for at, on in enumerate(missing) if food in on)
        for food in foods
    ]
    if not bought:
        return (0.0,) * players
    # A sold-out colour passes the die on, so any player may be the next to buy.
    buys = [(1 - len(foods) / _FACES) ** misses for misses in range(players)]
    return tuple(
        sum(p * won[seat - misses] for won in bought for misses, p in enumerate(buys))
        / (sum(buys) * len(bought))
        for seat in range(players)
    )
