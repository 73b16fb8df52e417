"""The counted game, in the order of play."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from voice_host.engine import answers
from voice_host.engine.answers import Dots
from voice_host.engine.events import Event, Refusal
from voice_host.engine.moves import Move
from voice_host.engine.stages import Action, Actor, Stage, Wait
from voice_host.engine.state import Outcome, Step, put
from voice_host.games.components.things import DOTS, Animal, dot_die
from voice_host.games.ludo.board import (
    COMES_OUT,
    KINDS,
    ORDER,
    PLACES,
    SPACING,
    TRIES,
    Herd,
    Ludo,
    barn_order,
)

# The roll: a three brings an animal out, and any number moves one along the path


def ask_roll(state: Ludo) -> Event:
    if state.misses:
        return Event("ludo-try-again", player=state.turn, tries=TRIES - state.misses)
    return Event("roll-dots", player=state.turn)


def movable(state: Ludo, roll: int) -> list[str]:
    out = ["out"] if roll == COMES_OUT and state.herd.barn else []
    return out + [place for place, at in state.herd.places().items() if at + roll <= state.length]


def roll(state: Ludo, dots: Dots) -> Step[Ludo]:
    places = movable(state, dots.n)
    if len(places) > 1:
        echo = [] if state.turn == state.referee else [Event("rolled", n=dots.n)]
        raise Wait(WHICH, Step(state, *echo))
    if places:
        return advance(state, dots.n, places[0])
    if state.herd.path:
        return end_turn(state, Event("ludo-too-far", n=dots.n))
    return miss(state, dots)


def miss(state: Ludo, dots: Dots) -> Step[Ludo]:
    if state.misses + 1 < TRIES:
        return Step(replace(state, misses=state.misses + 1), Event("ludo-miss", n=dots.n))
    return end_turn(state, Event("ludo-stays-in", n=dots.n))


def advance(state: Ludo, roll: int, place: str) -> Step[Ludo]:
    herd = state.herd
    if place == "out":
        return land(state, replace(herd, barn=herd.barn - 1), 0, Event("ludo-out", n=roll))
    start, which = herd.at(place), place if len(herd.places()) > 1 else "only"
    assert start is not None
    herd = herd.without(start)
    if start + roll < state.length:
        return land(state, herd, start + roll, Event("ludo-steps", n=roll, which=which))
    fed = state.with_herd(state.turn, replace(herd, home=herd.home + 1))
    return end_turn(fed, Event("ludo-home", n=roll, sound="star"))


def turn_of(state: Ludo, seat: int) -> Step[Ludo]:
    return Step(replace(state, turn=seat, misses=0, landed=None))


def end_turn(state: Ludo, *events: Event) -> Step[Ludo]:
    return turn_of(state, state.after(state.turn)).led_by(*events)


ROLL = Stage(ask_roll, [dot_die(roll)], actor=Actor.CHANCE)


# Which animal, if the roll leaves a choice


class Which(Move, kind="ludo-which"):
    which: str

    @property
    def steps(self) -> int:
        return len(DOTS)


def choose(state: Ludo, choice: Which) -> Outcome[Ludo]:
    roll = state.held(Dots).n
    if choice.which == "out":
        if roll != COMES_OUT:
            return Refusal("ludo-needs-three")
        if not state.herd.barn:
            return Refusal("ludo-barn-empty")
    elif (start := state.herd.at(choice.which)) is None:
        return Refusal("ludo-no-such-animal")
    elif start + roll > state.length:
        return Refusal("ludo-would-overshoot")
    return advance(replace(state, waiting=None), roll, choice.which)


def ask_which(state: Ludo) -> Event:
    places = movable(state, state.held(Dots).n)
    alone = len(state.herd.places()) == 1
    return Event("ludo-ask-which", places=("out", "onward") if alone else tuple(places))


WHICH: Stage[Ludo] = Stage(
    ask_which,
    [
        Action(
            Which,
            choose,
            legal=lambda state: map(Which, movable(state, state.held(Dots).n)),
            heard=tuple(map(Which, ("out", *PLACES))),
            chosen=True,
        )
    ],
    first=Refusal("ludo-choose-first"),
    early=DOTS,
)


# House rule: throwing out. It needs the order of the barns, and who plays which animals


def unnamed(state: Ludo) -> list[int]:
    return [seat for seat in state.present if state.kinds[seat] is None]


def knows_who_meets(state: Ludo) -> bool:
    barns = SPACING.key in state.facts and len(barn_order(state.facts)) == len(KINDS.values)
    return barns and not unnamed(state)


def free_kinds(taken: Sequence[str | None]) -> tuple[str, ...]:
    return tuple(kind for kind in KINDS.values if kind not in taken)


def a_free_kind(
    taken: Callable[[Ludo], Sequence[str | None]], keep: Callable[[Ludo, str], Ludo]
) -> Action[Ludo, Animal]:
    return Action(
        Animal,
        lambda state, said: Step(keep(state, said.animal), Event("ludo-kind", animal=said.animal)),
        legal=lambda state: map(Animal, free_kinds(taken(state))),
        heard=tuple(map(Animal, KINDS.values)),
        otherwise=lambda state, _: Refusal("ludo-other-kind", animals=free_kinds(taken(state))),
    )


def with_next_barn(state: Ludo, kind: str) -> Ludo:
    return state.learn(ORDER.key, barn_order({ORDER.key: (*barn_order(state.facts), kind)}))


def with_kind(state: Ludo, kind: str) -> Ludo:
    state = replace(state, kinds=put(state.kinds, unnamed(state)[0], kind))
    free = free_kinds(state.kinds)
    return with_kind(state, free[0]) if unnamed(state) and len(free) == 1 else state


NEXT_BARN: Stage[Ludo] = Stage(
    lambda state: Event("ludo-ask-order", animal=barn_order(state.facts)[-1]),
    [a_free_kind(lambda state: barn_order(state.facts), with_next_barn)],
    about_box=True,
)
WHOSE_KIND: Stage[Ludo] = Stage(
    "ludo-ask-kind",
    [a_free_kind(lambda state: state.kinds, with_kind)],
    seat=lambda state: unnamed(state)[0],
    only_counted=True,
)


def rivals(state: Ludo) -> dict[int, int]:
    """The other children with an animal where the mover has landed, and that animal's steps."""
    spacing, order = SPACING.known(state.facts), barn_order(state.facts)
    ring = spacing * len(order)

    def space(seat: int, steps: int) -> int:
        return (order.index(str(state.kinds[seat])) * spacing + steps) % ring

    # After a whole ring an animal has turned off to feed, and meets nobody.
    if not state.throws_out or state.landed is None or state.landed >= ring:
        return {}
    return {
        seat: at
        for seat in state.present
        for at in state.herds[seat].path
        if seat != state.turn and at < ring and space(seat, at) == space(state.turn, state.landed)
    }


def land(state: Ludo, herd: Herd, steps: int, moved: Event) -> Step[Ludo]:
    state = replace(state.with_herd(state.turn, herd.with_one_on(steps)), landed=steps)
    met = list(rivals(state))
    return throw_out(state, met[0]).led_by(moved) if len(met) == 1 else Step(state, moved)


def throw_out(state: Ludo, seat: int) -> Step[Ludo]:
    herd = state.herds[seat].without(rivals(state)[seat])
    state = state.with_herd(seat, replace(herd, barn=herd.barn + 1))
    return end_turn(state, Event("ludo-thrown-out", player=seat, sound="penalty"))


RIVAL: Stage[Ludo] = Stage(
    lambda state: Event("ludo-ask-rival", players=tuple(rivals(state))),
    [answers.player(rivals, throw_out, lambda *_: Refusal("ludo-not-there"))],
)
