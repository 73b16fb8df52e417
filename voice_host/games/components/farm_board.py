"""The Farm board: what is printed on it, and where the farmer stands.

Spaces are counted clockwise from the farmhouse.
"""

from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from voice_host.engine.events import Event
from voice_host.engine.facts import Fact, Facts, NumberFact, Problem, Section
from voice_host.engine.state import State, Step
from voice_host.games.components.things import COLOURS

LENGTHS = range(6, 31)
TASKS = 3
"""One large space for each farm disc."""
SPACES = range(LENGTHS[-1])
DIE_FACES = 6


@dataclass(frozen=True)
class Roll:
    """A judged roll, kept for a while in case its flower is noticed late."""

    seat: int
    steps: int
    """How far from the farmhouse it would take the farmer."""
    colour: str
    hit: bool


@dataclass(frozen=True)
class Farmer:
    steps: int = 0
    """From the farmhouse."""
    rolls: tuple[Roll, ...] = ()
    lost: bool = False
    """A roll went unanswered, so every count of steps is a guess."""
    unanswered: int = 0
    recalled: bool = False
    """The last roll was judged from memory, and the table may still agree or object."""

    def at(self, steps: int) -> "Farmer":
        return replace(self, steps=steps, recalled=False)

    def afresh(self, steps: int) -> "Farmer":
        """With no roll left to overturn."""
        return Farmer(steps, lost=self.lost, unanswered=self.unanswered)


@dataclass(frozen=True, kw_only=True)
class OnTheFarm(State):
    farmer: Farmer = field(default_factory=Farmer)

    @property
    def has_gaps(self) -> bool:
        return self.farmer.lost


S = TypeVar("S", bound=OnTheFarm)


def length(state: OnTheFarm) -> int:
    """The steps of one lap, or 0 while they are unknown."""
    return LENGTH.known(state.facts)


def space_after(state: OnTheFarm, steps: int) -> int:
    """Until the lap is known, the farmhouse passes for one more space."""
    return steps % length(state) if length(state) else steps


def next_space(state: OnTheFarm) -> int:
    return space_after(state, state.farmer.steps + 1)


def is_home(state: OnTheFarm, steps: int) -> bool:
    return not state.farmer.lost and 0 < length(state) <= steps


# What is printed on the board

_LARGE = Fact("farm.large_spaces", "The three spaces for the farm discs.", SPACES[1:], many=True)
_GROWS = {
    True: Fact(
        "farm.flowers", "Colours of the flowers on a space.", COLOURS, many=True, per=SPACES
    ),
    False: Fact("farm.no_flowers", "Colours that a space lacks.", COLOURS, many=True, per=SPACES),
}


def known_colours(facts: Facts, space: int, grows: bool) -> tuple[str, ...]:
    """The colours known to grow on a space, or known not to."""
    return _GROWS[grows].words(facts, space)


def has_flower(facts: Facts, space: int, colour: str) -> bool | None:
    """None if the table has to look."""
    if colour in known_colours(facts, space, False):
        return False
    return (
        colour in known_colours(facts, space, True) or is_last_colour(facts, space, colour) or None
    )


def is_last_colour(facts: Facts, space: int, colour: str) -> bool:
    """Every space has a flower, so the last colour left must grow there."""
    return {colour, *known_colours(facts, space, False)} == set(COLOURS.values)


def misses(facts: Facts, space: int) -> int:
    """After a whole die's worth of them on a space with no known flower, one was overlooked."""
    return 0 if known_colours(facts, space, True) else len(known_colours(facts, space, False))


def odds(state: OnTheFarm, steps: int) -> tuple[float, ...]:
    """For each of so many steps, that a roll makes it. Untried colours fit as often as the rest."""
    grow, lack = (
        [0 if state.farmer.lost else len(known_colours(state.facts, n, side)) for n in SPACES]
        for side in (True, False)
    )
    usual = (sum(grow) + 1) / (sum(grow) + sum(lack) + 2)
    onto = (space_after(state, n + 1) % len(SPACES) for n in range(steps))
    fitting = (grow[n] + usual * max(DIE_FACES - grow[n] - lack[n], 0) for n in onto)
    return tuple(min(max(faces, 1), DIE_FACES) / DIE_FACES for faces in fitting)


def with_flower(state: S, space: int, colour: str, grows: bool | None) -> S:
    """With None, it is unknown again."""
    for side, fact in _GROWS.items():
        known = set(fact.words(state.facts, space)) - {colour}
        if side == grows:
            known.add(colour)
        state = state.learn(
            fact.at(space), tuple(filter(known.__contains__, COLOURS.values)) or None
        )
    return state


def without_flower(state: S, space: int, colour: str) -> S:
    """It is unknown again, and so are the other colours if they would give it back."""
    state = with_flower(state, space, colour, None)
    implied = is_last_colour(state.facts, space, colour)
    return state.learn(_GROWS[False].at(space), None) if implied else state


def room_for_large(before: tuple[int, ...], steps: int) -> range:
    """Where the next large space can be, leaving room for those that follow it."""
    return range(max(before, default=0) + 1, steps - (TASKS - len(before)) + 1)


def _fitting(spaces: tuple[int, ...], steps: int) -> tuple[int, ...]:
    kept: tuple[int, ...] = ()
    for space in spaces[:TASKS]:
        if space not in room_for_large(kept, steps):
            break
        kept += (space,)
    return kept


def large_spaces(state: OnTheFarm) -> tuple[int, ...]:
    """Those named so far, and those for which only one place is left."""
    known = _LARGE.numbers(state.facts)
    while len(known) < TASKS and len(room := room_for_large(known, length(state))) == 1:
        known += (room[0],)
    return known


def with_large(state: S, index: int, space: int) -> S:
    known = large_spaces(state)
    spaces = (*known[:index], space, *known[index + 1 :])
    return state.learn(_LARGE.key, _fitting(spaces, length(state)))


def _fit_to_length(state: S) -> S:
    """Whatever no longer fits on the track is forgotten."""
    for space in SPACES[length(state) :]:
        state = state.learn(_GROWS[True].at(space), None).learn(_GROWS[False].at(space), None)
    state = state.learn(_LARGE.key, _fitting(_LARGE.numbers(state.facts), length(state)) or None)
    return replace(state, farmer=state.farmer.afresh(state.farmer.steps))


def lap_ended(state: S, steps: int) -> S:
    """The table says that so many steps lead home. A lap that disagrees is unknown again."""
    if state.farmer.lost or steps == length(state):
        return state
    further = any(
        known_colours(state.facts, n, side) for n in SPACES[steps + 1 :] for side in _GROWS
    )
    if length(state) or further or steps not in LENGTHS:
        return state.learn(LENGTH.key, None)
    for side, colour in ((s, c) for s in _GROWS for c in known_colours(state.facts, steps, s)):
        if side or not is_last_colour(state.facts, 0, colour):
            state = with_flower(state, 0, colour, side)
    return _fit_to_length(state.learn(LENGTH.key, steps))


def _check(facts: Facts) -> Problem | None:
    steps, large = LENGTH.known(facts) or LENGTHS[-1], _LARGE.numbers(facts)
    if _fitting(large, steps) != large:
        return Problem(
            _LARGE.key, f"Give up to three rising numbers, with all three below {steps}."
        )
    for space in SPACES:
        growing, absent = (set(known_colours(facts, space, side)) for side in (True, False))
        if space >= steps and (growing or absent):
            remedy = f"The last space is {steps - 1}, and the farmhouse is 0. Count again."
            return Problem(_GROWS[bool(growing)].at(space), remedy)
        if both := growing & absent:
            remedy = f"The space also has {min(both)} among its flowers. Remove one of the two."
            return Problem(_GROWS[False].at(space), remedy)
        if absent == set(COLOURS.values):
            remedy = "Every space has a flower. Remove its colour here."
            return Problem(_GROWS[False].at(space), remedy)
    return None


LENGTH: NumberFact[Any] = NumberFact(
    "farm.track_length",
    "Steps from the farmhouse round the farm and back onto it.",
    LENGTHS,
    asks="track-ask-length",
    said="track-length",
    then=_fit_to_length,
)
BOARD = Section(
    "farm",
    'The board "Bauernhof". Spaces are counted clockwise; the farmhouse is space 0.',
    (LENGTH, _LARGE, *_GROWS.values()),
    _check,
)


def set_up(state: S) -> Step[S]:
    """The farmer would never get past a space whose flower was overlooked."""
    bare = [n for n in range(length(state)) if misses(state.facts, n) >= DIE_FACES]
    return Step(state, *(Event("track-look-closely", n=n) for n in bare[:1]))
