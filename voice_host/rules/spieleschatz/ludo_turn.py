"""A turn of "Lass dich nicht ärgern, Bauer!": a child rolls, and an animal comes out or walks."""

from dataclasses import dataclass, replace

from voice_host.rules.facts import known_number
from voice_host.rules.game import Option, State, Step, put
from voice_host.rules.moves import Event, Refusal
from voice_host.rules.spieleschatz import ludo_board as board

ANIMALS = 3
TRIES = 3
COMES_OUT = 3
PLACES = ("front", "middle", "back")
THROWING_OUT = Option("throwing-out", "An animal that is landed on goes back to its barn.")


@dataclass(frozen=True)
class Herd:
    """One child's animals. Those on the path are steps from their barn, the front one first."""

    barn: int = ANIMALS
    path: tuple[int, ...] = ()
    home: int = 0

    def without(self, steps: int) -> "Herd":
        index = self.path.index(steps)
        return replace(self, path=self.path[:index] + self.path[index + 1 :])

    def with_one_on(self, steps: int) -> "Herd":
        return replace(self, path=tuple(sorted((*self.path, steps), reverse=True)))

    def at(self, place: str) -> int | None:
        if not self.path or (place == "middle" and len(self.path) < ANIMALS):
            return None
        return self.path[{"front": 0, "middle": 1, "back": -1}[place]]

    def places(self) -> dict[str, int]:
        """One name for each occupied space: animals on one space are alike."""
        spaces = sorted(set(self.path), reverse=True)
        names = PLACES if len(spaces) == len(PLACES) else ("front", "back")
        return dict(zip(names, spaces, strict=False))


@dataclass(frozen=True, kw_only=True)
class LudoState(State):
    herds: tuple[Herd, ...]
    kinds: tuple[str | None, ...]
    """Which animals each child plays. Only throwing out needs to know."""
    misses: int = 0
    """Failed tries to come out, in this turn."""
    roll: int | None = None
    """A roll that waits for the choice of an animal."""
    landed: int | None = None
    """Where an animal has met several rivals, and waits for the choice of one."""

    @property
    def herd(self) -> Herd:
        return self.herds[self.turn]

    @property
    def length(self) -> int:
        return known_number(self.facts, board.LENGTH) or 0

    def with_herd(self, seat: int, herd: Herd) -> "LudoState":
        return replace(self, herds=put(self.herds, seat, herd))


Outcome = Step[LudoState] | Refusal


def stage(state: LudoState) -> str:
    if not state.length:
        return "length"
    if state.option(THROWING_OUT) == "on":
        if board.SPACING not in state.facts:
            return "spacing"
        if len(board.barn_order(state.facts)) < len(board.HERDS.values):
            return "order"
        if unnamed(state) is not None:
            return "kind"
        if state.landed is not None:
            return "rival"
    return "roll" if state.roll is None else "which"


def unnamed(state: LudoState) -> int | None:
    return next((seat for seat in state.present if state.kinds[seat] is None), None)


def movable(state: LudoState, roll: int) -> list[str]:
    out = ["out"] if roll == COMES_OUT and state.herd.barn else []
    return out + [place for place, at in state.herd.places().items() if at + roll <= state.length]


def rivals_on(state: LudoState, steps: int) -> dict[int, int]:
    """The other children with an animal on the mover's space, and that animal's own steps."""

    def space(seat: int, at: int) -> int | None:
        return board.shared_space(state.facts, str(state.kinds[seat]), at)

    if state.option(THROWING_OUT) == "off" or space(state.turn, steps) is None:
        return {}
    return {
        seat: at
        for seat in state.present
        for at in state.herds[seat].path
        if seat != state.turn and space(seat, at) == space(state.turn, steps)
    }


def turn_of(state: LudoState, seat: int) -> LudoState:
    return replace(state, turn=seat, misses=0, roll=None, landed=None)


def end_turn(state: LudoState, *events: Event) -> Step[LudoState]:
    return Step(turn_of(state, state.after(state.turn)), events)


def rolled(state: LudoState, roll: int) -> Step[LudoState]:
    choices = movable(state, roll)
    if len(choices) > 1:
        return Step(replace(state, roll=roll), (Event.of("rolled", n=roll),))
    if choices:
        return _move(state, roll, choices[0])
    if state.herd.path:
        return end_turn(state, Event.of("ludo-too-far", n=roll))
    if state.misses + 1 < TRIES:
        return Step(replace(state, misses=state.misses + 1), (Event.of("ludo-miss", n=roll),))
    return end_turn(state, Event.of("ludo-stays-in", n=roll))


def _move(state: LudoState, roll: int, place: str) -> Step[LudoState]:
    herd = state.herd
    if place == "out":
        herd = replace(herd, barn=herd.barn - 1)
        return _land(state, herd, 0).led_by(Event.of("ludo-out", n=roll))
    start = herd.at(place)
    assert start is not None
    which = place if len(herd.places()) > 1 else "only"
    herd = herd.without(start)
    if start + roll < state.length:
        moved = Event.of("ludo-steps", n=roll, which=which)
        return _land(state, herd, start + roll).led_by(moved)
    state = state.with_herd(state.turn, replace(herd, home=herd.home + 1))
    fed = Event.of("ludo-home", n=roll, sound="star")
    if state.herd.home == ANIMALS:
        return Step(replace(state, roll=None, winners=(state.turn,)), (fed,))
    return end_turn(state, fed)


def _land(state: LudoState, herd: Herd, steps: int) -> Step[LudoState]:
    state = state.with_herd(state.turn, herd.with_one_on(steps))
    rivals = rivals_on(state, steps)
    if len(rivals) > 1:
        return Step(replace(state, roll=None, landed=steps))
    return throw_out(state, *rivals.popitem()) if rivals else end_turn(state)


def throw_out(state: LudoState, seat: int, steps: int) -> Step[LudoState]:
    herd = state.herds[seat].without(steps)
    state = state.with_herd(seat, replace(herd, barn=herd.barn + 1))
    return end_turn(state, Event.of("ludo-thrown-out", player=seat, sound="penalty"))


def choose(state: LudoState, roll: int, place: str) -> Outcome:
    if place == "out":
        if roll != COMES_OUT:
            return Refusal.of("ludo-needs-three")
        return _move(state, roll, place) if state.herd.barn else Refusal.of("ludo-barn-empty")
    start = state.herd.at(place)
    if start is None:
        return Refusal.of("ludo-no-such-animal")
    if start + roll > state.length:
        return Refusal.of("ludo-would-overshoot")
    return _move(state, roll, place)
