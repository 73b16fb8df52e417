"""Putting the record right, and questions from the table."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Any

from voice_host.engine.events import NOTED, Event, Refusal
from voice_host.engine.moves import Move, Word
from voice_host.engine.options import SetRule
from voice_host.engine.stages import Action, each_seat
from voice_host.engine.state import Outcome, Step
from voice_host.games.ludo.board import (
    ANIMALS,
    LENGTH,
    ORDER,
    SPACING,
    THROWING_OUT,
    Herd,
    Ludo,
    spacings,
)
from voice_host.games.ludo.light import recounted, steps_left

# Putting the record right


class AtHome(Move, kind="ludo-at-home"):
    player: int
    n: int


class InBarn(Move, kind="ludo-in-barn"):
    player: int
    n: int


class Stands(Move, kind="ludo-stands"):
    player: int
    which: str
    n: int


def count_home(state: Ludo, told: AtHome) -> Step[Ludo]:
    """The front animals are the likeliest to have arrived; a false arrival is one step short."""
    if state.loose:
        barn = min(state.herds[told.player].barn, ANIMALS - told.n)
        return corrected(state, told.player, Herd(barn, home=told.n))
    rest = state.herds[told.player].line(state.length)[told.n :]
    path = tuple(min(steps, state.length - 1) for steps in rest if steps >= 0)
    return corrected(state, told.player, Herd(ANIMALS - told.n - len(path), path, told.n))


def count_barn(state: Ludo, told: InBarn) -> Outcome[Ludo]:
    """The back animals are the likeliest never to have left; a missed start is on space 0."""
    herd = state.herds[told.player]
    if (out := ANIMALS - told.n - herd.home) < 0:
        return Refusal("ludo-only-three")
    return corrected(state, told.player, Herd(told.n, (herd.path + (0,) * out)[:out], herd.home))


def place(state: Ludo, told: Stands) -> Outcome[Ludo]:
    herd = state.herds[told.player]
    if (start := herd.at(told.which)) is None or told.n >= state.length:
        return Refusal("ludo-no-such-animal")
    return corrected(state, told.player, herd.without(start).with_one_on(told.n))


def any_place(state: Ludo) -> Iterator[Stands]:
    for seat in state.present:
        for which, n in product(state.herds[seat].places(), range(state.length)):
            yield Stands(seat, which, n)


def corrected(state: Ludo, seat: int, herd: Herd) -> Step[Ludo]:
    loose = state.loose
    state = recounted(state, seat, herd.barn, herd.home) if loose else state.with_herd(seat, herd)
    return Step(state, NOTED, whereabouts(seat, state.herds[seat]))


def forget_order(state: Ludo, _: Word) -> Step[Ludo]:
    return Step(replace(state, kinds=(None,) * state.seats).learn(ORDER.key, None), NOTED)


def counted(state: Ludo) -> bool:
    return bool(state.length) or state.light


def counted_for_throwing(state: Ludo) -> bool:
    return bool(state.length) and state.throws_out


REPAIRS: list[Action[Ludo, Any]] = [
    replace(LENGTH.repair(), when=counted),
    replace(SPACING.repair(lambda state: spacings(state.length)), when=counted_for_throwing),
    Action(Word("ludo-other-order"), forget_order, when=counted_for_throwing),
    Action(AtHome, count_home, heard=each_seat(AtHome, range(ANIMALS + 1)), when=counted),
    Action(InBarn, count_barn, heard=each_seat(InBarn, range(ANIMALS + 1)), when=counted),
    Action(Stands, place, heard=any_place),
]


def put_back(now: Ludo, earlier: Ludo) -> Iterator[Event]:
    for seat, (herd, was) in enumerate(zip(now.herds, earlier.herds, strict=True)):
        if now.loose or earlier.loose:
            yield from put_back_loosely(seat, herd, was)
            continue
        line, old = Counter(herd.line(now.length)), Counter(was.line(now.length))
        for steps, before in zip((line - old).elements(), (old - line).elements(), strict=True):
            if before < 0:
                yield Event("ludo-back-in-barn", player=seat)
            elif steps > before:
                yield Event("ludo-steps-back", player=seat, n=steps - before)
            else:
                yield Event("ludo-back-on", player=seat, n=before)


def put_back_loosely(seat: int, herd: Herd, was: Herd) -> Iterator[Event]:
    if herd.barn < was.barn:
        yield Event("ludo-back-in-barn", player=seat)
    elif herd.barn > was.barn or herd.home > was.home:
        yield Event("ludo-back-on-path", player=seat)
    elif was.roaming and (n := sum(herd.trail.reports[len(was.trail.reports) :])) > 0:
        yield Event("ludo-steps-back", player=seat, n=n)


# Questions from the table


class Where(Move, kind="ludo-where"):
    player: int | None = None


def whereabouts(seat: int, herd: Herd) -> Event:
    if herd.roaming:
        return Event("ludo-herd-roaming", player=seat, out=herd.roaming, home=herd.home)
    out = len(herd.path)
    return Event("ludo-herd", player=seat, barn=herd.barn, out=out, path=herd.path, home=herd.home)


def where(state: Ludo, asked: Where) -> Event:
    return whereabouts(state.named(asked.player), state.herds[state.named(asked.player)])


def to_go(state: Ludo, _: Word) -> Event:
    herd, path = state.herd, state.herd.path
    if herd.roaming:
        left = herd.followed and steps_left(state, herd)
        return Event("ludo-to-go", n=left) if left else Event("not-counted")
    return Event("ludo-to-go", n=state.length - path[0]) if path else Event("ludo-how-out")


def how_throw(state: Ludo, _: Word) -> Event:
    return SetRule(THROWING_OUT, state.option(THROWING_OUT)).told_in("ludo")
