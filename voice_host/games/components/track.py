"""The Farm board: a colour is rolled for the flowers on the farmer's next space.

Spaces are counted clockwise from the farmhouse. A game holds the `Farmer` in its state's field
`farmer`, and says in a `Track` what a hit and a miss do.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic

from voice_host.engine import answers
from voice_host.engine.events import NOT_NOW, Event, Refusal
from voice_host.engine.facts import Fact, Facts, NumberFact, Problem, Section
from voice_host.engine.game import Query
from voice_host.engine.moves import Move, Word
from voice_host.engine.stages import Action, Stage, Wait
from voice_host.engine.state import Outcome, Part, S, State, Step
from voice_host.games.components.things import COLOURS, Colour, colour_die

LENGTHS = range(6, 31)
TASKS = 3
"""One large space for each farm disc."""
_SPACES = range(LENGTHS[-1])
_DIE_FACES = 6
_REMEMBERED_ROLLS = 6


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

    def at(self, steps: int) -> "Farmer":
        return replace(self, steps=steps)


_FARMER = Part[Farmer]("farmer")


class FarmerStands(Move, kind="track-farmer-stands"):
    n: int


def length(state: State) -> int:
    """The steps of one lap, or 0 while they are unknown."""
    return LENGTH.known(state.facts)


def next_space(state: State) -> int:
    return (_FARMER.of(state).steps + 1) % length(state)


def farmer_stands(state: State) -> Event:
    return Event("track-farmer-stands", n=_FARMER.of(state).steps % (length(state) or 1))


def any_space(state: State) -> Iterator[FarmerStands]:
    return map(FarmerStands, range(length(state)))


# What is printed on the board

_LARGE = Fact("farm.large_spaces", "The three spaces for the farm discs.", _SPACES[1:], many=True)
_GROWS = {
    True: Fact(
        "farm.flowers", "Colours of the flowers on a space.", COLOURS, many=True, per=_SPACES
    ),
    False: Fact("farm.no_flowers", "Colours that a space lacks.", COLOURS, many=True, per=_SPACES),
}


def _colours(facts: Facts, space: int, grows: bool) -> tuple[str, ...]:
    """The colours known to grow on a space, or known not to."""
    return _GROWS[grows].words(facts, space)


def _has_flower(facts: Facts, space: int, colour: str) -> bool | None:
    """None if the table has to look."""
    if colour in _colours(facts, space, False):
        return False
    return colour in _colours(facts, space, True) or _is_last_colour(facts, space, colour) or None


def _is_last_colour(facts: Facts, space: int, colour: str) -> bool:
    """Every space has a flower, so the last colour left must grow there."""
    return {colour, *_colours(facts, space, False)} == set(COLOURS.values)


def _misses(facts: Facts, space: int) -> int:
    """After a whole die's worth of them on a space with no known flower, one was overlooked."""
    return 0 if _colours(facts, space, True) else len(_colours(facts, space, False))


def _with_flower(state: S, space: int, colour: str, grows: bool) -> S:
    for side, fact in _GROWS.items():
        known = set(fact.words(state.facts, space)) - {colour}
        if side == grows:
            known.add(colour)
        state = state.learn(
            fact.at(space), tuple(filter(known.__contains__, COLOURS.values)) or None
        )
    return state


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


def large_spaces(state: State) -> tuple[int, ...]:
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
    for space in _SPACES[length(state) :]:
        state = state.learn(_GROWS[True].at(space), None).learn(_GROWS[False].at(space), None)
    state = state.learn(_LARGE.key, _fitting(_LARGE.numbers(state.facts), length(state)) or None)
    return _FARMER.put(state, Farmer(_FARMER.of(state).steps))


def _check(facts: Facts) -> Problem | None:
    steps, large = LENGTH.known(facts) or LENGTHS[-1], _LARGE.numbers(facts)
    if _fitting(large, steps) != large:
        return Problem(
            _LARGE.key, f"Give up to three rising numbers, with all three below {steps}."
        )
    for space in _SPACES:
        growing, absent = (set(_colours(facts, space, side)) for side in (True, False))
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
    bare = [n for n in range(length(state)) if _misses(state.facts, n) >= _DIE_FACES]
    return Step(state, *(Event("track-look-closely", n=n) for n in bare[:1]))


# A roll, and the look for its flower


def _looked(state: S, grows: bool) -> Step[S]:
    return Step(_with_flower(state, next_space(state), state.held(Colour).colour, grows))


_LOOK: Stage[Any] = Stage(
    lambda s: Event("track-ask-flower", colour=s.held(Colour).colour, space=next_space(s)),
    answers.yes_no(_looked),
    about_box=True,
    first=Refusal("track-look-first"),
)


class Flower(Move, kind="track-flower"):
    """Without its space `n`, it is that of the latest roll of its colour."""

    colour: str | None = None
    n: int | None = None


class NoFlower(Flower, kind="track-no-flower"):
    pass


@dataclass(frozen=True)
class Track(Generic[S]):
    hit: Callable[[S, str], Step[S]]
    miss: Callable[[S, str], Step[S]]
    overturn: Callable[[S, Roll], Step[S]]
    """Puts the pieces right after a roll, still among the farmer's, proved to be misjudged."""
    furthest: Callable[[S], int]
    """The steps of the piece that is furthest along."""

    @property
    def roll(self) -> Action[S, Colour]:
        return colour_die(self._judge)

    @property
    def repairs(self) -> list[Action[S, Any]]:
        def lengths(state: S) -> range:
            return range(max(LENGTHS.start, self.furthest(state) + 1), LENGTHS.stop)

        claims = (
            Action(
                kind, self._claim, heard=partial(_claims, kind), when=length, survives=_is_placed
            )
            for kind in (Flower, NoFlower)
        )
        return [replace(LENGTH, possible=lengths).repair(), *claims]

    def _judge(self, state: S, rolled: Colour) -> Step[S]:
        farmer, space, colour = _FARMER.of(state), next_space(state), rolled.colour
        hit = _has_flower(state.facts, space, colour)
        if hit is None:
            raise Wait(_LOOK)
        rolls = (*farmer.rolls, Roll(state.turn, farmer.steps + 1, colour, hit))
        judged = _FARMER.put(state, Farmer(farmer.steps, rolls[-_REMEMBERED_ROLLS:]))
        if hit:
            return self.hit(_with_flower(judged, space, colour, True), colour)
        step = self.miss(judged, colour)
        just_bare = state.waiting and _misses(state.facts, space) == _DIE_FACES
        return step.then(Event("track-look-closely", n=space)) if just_bare else step

    def _claim(self, state: S, claim: Flower) -> Outcome[S]:
        """The table says that a flower is there, or is not."""
        meant, grows = _flower_meant(state, claim), not isinstance(claim, NoFlower)
        if meant is None:
            return NOT_NOW
        space, colour = meant
        if not grows and _is_last_colour(state.facts, space, colour):
            return Refusal("track-no-bare-space")
        state = _with_flower(state, space, colour, grows)
        if space == next_space(state) and state.waiting == Colour(colour):
            return Step(state)
        noted, rolls = Event(claim.kind, n=space, colour=colour), _FARMER.of(state).rolls
        wrong = [
            r for r in rolls if (r.steps % length(state), r.colour) == meant and r.hit != grows
        ]
        if not wrong:
            return Step(state, noted)
        step = self.overturn(replace(state, waiting=None), wrong[-1])
        rolls = tuple(replace(roll, hit=grows) if roll in wrong else roll for roll in rolls)
        farmer = Farmer(_FARMER.of(step.state).steps, rolls)
        return Step(_FARMER.put(step.state, farmer), noted, *step.events)


def _claims(kind: type[Flower], state: State) -> Iterator[Flower]:
    yield kind()
    yield from map(kind, COLOURS.values)
    for space in range(length(state)):
        yield from (kind(c, space) for c in _colours(state.facts, space, kind is NoFlower))


def _is_placed(claim: Flower) -> bool:
    return claim.n is not None


def _flower_meant(state: State, claim: Flower) -> tuple[int, str] | None:
    if not length(state):
        return None
    if claim.n is not None and claim.colour:
        return claim.n, claim.colour
    rolled = [(roll.steps % length(state), roll.colour) for roll in _FARMER.of(state).rolls]
    if state.waiting:
        rolled.append((next_space(state), state.held(Colour).colour))
    if claim.colour is None:
        return rolled[-1] if rolled else None
    alike = (each for each in reversed(rolled) if each[1] == claim.colour)
    return next(alike, (next_space(state), claim.colour))


# Questions from the table


def _to_go(state: State, _: Word) -> Event:
    return Event("track-to-go", n=length(state) - _FARMER.of(state).steps)


def _needs(state: State, asked: Word) -> list[Event]:
    if _FARMER.of(state).steps >= length(state):
        return [_to_go(state, asked)]
    if _misses(state.facts, next_space(state)) >= _DIE_FACES:
        return [Event("track-look-closely", n=next_space(state))]
    known = _colours(state.facts, next_space(state), True)
    return [Event("track-needs", colours=known, count=len(known)), _to_go(state, asked)]


QUERIES: tuple[Query[Any, Word], ...] = (
    Query(Word("track-needs"), _needs, when=length),
    Query(Word("track-to-go"), _to_go, when=length),
    Query(Word("track-where"), lambda state, _: farmer_stands(state), when=length),
)
