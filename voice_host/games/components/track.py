"""The Farm board: a colour is rolled for the flowers on the farmer's next space.

Spaces are counted clockwise from the farmhouse. A game holds the `Farmer` in its state's field
`farmer`, and says in a `Track` what a hit and a miss do. In the light way the table says whether a
colour fits, and the flowers and the lap are learned from that.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, Generic

from voice_host.engine import answers
from voice_host.engine.events import NOT_NOW, NOTED, Event, Refusal, Sound
from voice_host.engine.facts import Fact, Facts, NumberFact, Problem, Section
from voice_host.engine.game import Query
from voice_host.engine.light import DONT_KNOW
from voice_host.engine.moves import Move, Word
from voice_host.engine.stages import Action, Stage, Wait
from voice_host.engine.state import Outcome, Part, S, State, Step
from voice_host.games.components.things import ANY_COLOUR, COLOURS, Colour, colour_die

LENGTHS = range(6, 31)
TASKS = 3
"""One large space for each farm disc."""
_SPACES = range(LENGTHS[-1])
_DIE_FACES = 6
_REMEMBERED_ROLLS = 6
UNSAID = ""
"""The colour of a roll that was reported as a bare yes or no."""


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
    recalled: bool = False
    """The last roll was judged from memory, and the table may still agree or object."""

    def at(self, steps: int) -> "Farmer":
        return replace(self, steps=steps, recalled=False)

    def afresh(self, steps: int) -> "Farmer":
        """With no roll left to overturn."""
        return Farmer(steps, lost=self.lost)


_FARMER = Part[Farmer]("farmer")


class FarmerStands(Move, kind="track-farmer-stands"):
    n: int


def length(state: State) -> int:
    """The steps of one lap, or 0 while they are unknown."""
    return LENGTH.known(state.facts)


def loose(state: State) -> bool:
    """The table says what fits and who is home: by choice, or because the steps are a guess."""
    return state.light or _FARMER.of(state).lost


def under_way(state: State) -> bool:
    return bool(length(state)) or state.light


def space_after(state: State, steps: int) -> int:
    """Until the lap is known, the farmhouse passes for one more space."""
    return steps % length(state) if length(state) else steps


def next_space(state: State) -> int:
    return space_after(state, _FARMER.of(state).steps + 1)


def is_home(state: State, steps: int) -> bool:
    return not _FARMER.of(state).lost and 0 < length(state) <= steps


def spaces(state: State) -> range:
    return range(length(state)) if length(state) or not state.light else _SPACES


def told(name: str, colour: str, sound: Sound | None = None) -> Event:
    """The message for a roll, or `<name>-plain` if its colour was not said."""
    return (
        Event(name, colour=colour, sound=sound) if colour else Event(f"{name}-plain", sound=sound)
    )


def farmer_stands(state: State) -> Event:
    farmer = _FARMER.of(state)
    if farmer.lost:
        return Event("track-lost")
    return Event("track-farmer-stands", n=space_after(state, farmer.steps))


def any_space(state: State) -> Iterator[FarmerStands]:
    return map(FarmerStands, spaces(state))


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


def odds(state: State, steps: int) -> tuple[float, ...]:
    """For each of so many steps, that a roll makes it. Untried colours fit as often as the rest."""
    grow, lack = (
        [0 if _FARMER.of(state).lost else len(_colours(state.facts, n, side)) for n in _SPACES]
        for side in (True, False)
    )
    usual = (sum(grow) + 1) / (sum(grow) + sum(lack) + 2)
    onto = (space_after(state, n + 1) % len(_SPACES) for n in range(steps))
    fitting = (grow[n] + usual * max(_DIE_FACES - grow[n] - lack[n], 0) for n in onto)
    return tuple(min(max(faces, 1), _DIE_FACES) / _DIE_FACES for faces in fitting)


def _with_flower(state: S, space: int, colour: str, grows: bool | None) -> S:
    """With None, it is unknown again."""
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
    return _FARMER.put(state, _FARMER.of(state).afresh(_FARMER.of(state).steps))


def lap_ended(state: S, steps: int) -> S:
    """The table says that so many steps lead home. A lap that disagrees is unknown again."""
    if _FARMER.of(state).lost or steps == length(state):
        return state
    further = any(_colours(state.facts, n, side) for n in _SPACES[steps + 1 :] for side in _GROWS)
    if length(state) or further or steps not in LENGTHS:
        return state.learn(LENGTH.key, None)
    for side, colour in ((s, c) for s in _GROWS for c in _colours(state.facts, steps, s)):
        if side or not _is_last_colour(state.facts, 0, colour):
            state = _with_flower(state, 0, colour, side)
    return _fit_to_length(state.learn(LENGTH.key, steps))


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


class OtherFlower(Move, kind="track-other-flower"):
    """What grows there instead, as in "no, blue". It must not pass for a corrected roll."""

    colour: str


def _look(answer: Callable[[S, bool], Outcome[S]]) -> list[Action[S, Any]]:
    """A table that cannot tell rolls again, which keeps the count of steps true."""
    return [
        *answers.yes_no(answer),
        Action(
            OtherFlower,
            lambda state, _: answer(state, False),
            legal=(),
            heard=lambda s: (OtherFlower(c) for c in COLOURS.values if Colour(c) != s.waiting),
        ),
        Action(
            DONT_KNOW,
            lambda state, _: Step(replace(state, waiting=None), Event("track-roll-anew")),
            legal=(),
        ),
    ]


_LOOK: Stage[Any] = Stage(
    lambda s: Event("track-ask-flower", colour=s.held(Colour).colour, space=next_space(s)),
    _look(_looked),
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
    unanswered: Callable[[S], S]
    """What to assume when the table rolls on without saying whether a colour fitted."""
    after_a_hit: Sequence[Action[S, Any]] = ()
    """What can only be said after a hit, and so tells of one."""

    @property
    def roll(self) -> Action[S, Colour]:
        return colour_die(self._judge)

    @property
    def repairs(self) -> list[Action[S, Any]]:
        def lengths(state: S) -> range:
            walked = 0 if _FARMER.of(state).lost else self.furthest(state)
            return range(max(LENGTHS.start, walked + 1), LENGTHS.stop)

        claims = (
            Action(
                kind, self._claim, heard=partial(_claims, kind), when=under_way, survives=_is_placed
            )
            for kind in (Flower, NoFlower)
        )
        return [replace(LENGTH, possible=lengths).repair(), *claims]

    def _judge(self, state: S, rolled: Colour) -> Step[S]:
        farmer, space, colour = _FARMER.of(state), next_space(state), rolled.colour
        hit = None if farmer.lost else _has_flower(state.facts, space, colour)
        if hit is None:
            asked = Step(_FARMER.put(state, farmer.at(farmer.steps)))
            raise Wait(self._fits if loose(state) else _LOOK, asked)
        step = self._rolled(state, colour, hit)
        if state.light:
            farmer = replace(_FARMER.of(step.state), recalled=True)
            return Step(_FARMER.put(step.state, farmer), *step.events)
        just_bare = not hit and state.waiting and _misses(state.facts, space) == _DIE_FACES
        return step.then(Event("track-look-closely", n=space)) if just_bare else step

    def _rolled(self, state: S, colour: str, hit: bool) -> Step[S]:
        farmer, space = _FARMER.of(state), next_space(state)
        if colour and not farmer.lost and space in _SPACES:
            state = _with_flower(state, space, colour, hit)
        rolls = (*farmer.rolls, Roll(state.turn, farmer.steps + 1, colour, hit))
        farmer = replace(farmer, rolls=rolls[-_REMEMBERED_ROLLS:], recalled=False)
        return (self.hit if hit else self.miss)(_FARMER.put(state, farmer), colour)

    def _claim(self, state: S, claim: Flower) -> Outcome[S]:
        """The table says that a flower is there, or is not."""
        meant, grows = _flower_meant(state, claim), not isinstance(claim, NoFlower)
        if meant is None:
            return NOT_NOW
        space, colour = meant
        placed = colour and space in _SPACES and (_is_placed(claim) or not _FARMER.of(state).lost)
        if placed and not grows and _is_last_colour(state.facts, space, colour):
            return Refusal("track-no-bare-space")
        if placed:
            state = _with_flower(state, space, colour, grows)
        if space == next_space(state) and state.waiting == Colour(colour):
            return self.answered(state, grows) if loose(state) else Step(state)
        noted = Event(claim.kind, n=space, colour=colour) if placed else NOTED
        wrong = [
            roll
            for roll in _FARMER.of(state).rolls
            if (space_after(state, roll.steps), roll.colour) == meant and roll.hit != grows
        ]
        return self._overturned(state, wrong).led_by(noted) if wrong else Step(state, noted)

    def _overturned(self, state: S, wrong: Sequence[Roll]) -> Step[S]:
        step = self.overturn(replace(state, waiting=None), wrong[-1])
        rolls = (replace(r, hit=not r.hit) if r in wrong else r for r in _FARMER.of(state).rolls)
        farmer = replace(_FARMER.of(step.state), rolls=tuple(rolls), recalled=False)
        return Step(_FARMER.put(step.state, farmer), *step.events)

    # The light way: "red, it fits", a bare yes or no, or the colour alone if its flower is known

    @property
    def light_roll(self) -> list[Action[S, Any]]:
        return [self.roll, *answers.yes_no(lambda state, hit: self._rolled(state, UNSAID, hit))]

    @property
    def second_thoughts(self) -> list[Action[S, Any]]:
        """The remarks on a roll that was judged from memory."""
        return [
            replace(action, when=lambda state: _FARMER.of(state).recalled)
            for action in answers.yes_no(self._second_thought)
        ]

    def answered(self, state: S, hit: bool) -> Step[S]:
        """The colour that waits has fitted, or has not."""
        return self._rolled(replace(state, waiting=None), state.held(Colour).colour, hit)

    def keep_count(self, state: S) -> Step[S]:
        """For `Game.proceed`: a piece that has walked past the farmhouse was miscounted."""
        if self.furthest(state) < (length(state) or LENGTHS[-1]):
            return Step(state)
        return Step(_lose_count(state))

    @cached_property
    def _fits(self) -> Stage[S]:
        def after_the_hit(action: Action[S, Any], state: S, move: Move) -> Outcome[S]:
            step = self.answered(state, True)
            then = Step(step.state) if step.state.over else action.do(step.state, move)
            return then if isinstance(then, Refusal) else then.led_by(*step.events)

        return Stage(
            lambda s: Event("track-ask-fits", colour=s.held(Colour).colour, player=s.turn),
            [
                *_look(self.answered),
                *(replace(a, do=partial(after_the_hit, a), chosen=True) for a in self.after_a_hit),
                Action(Colour, self._roll_on, legal=(), heard=ANY_COLOUR),
            ],
        )

    def _roll_on(self, state: S, rolled: Colour) -> Step[S]:
        return self._judge(self.unanswered(_lose_count(replace(state, waiting=None))), rolled)

    def _second_thought(self, state: S, hit: bool) -> Step[S]:
        """The board is right, and the flower is unknown again."""
        farmer = _FARMER.of(state)
        roll, state = farmer.rolls[-1], _FARMER.put(state, farmer.at(farmer.steps))
        if hit == roll.hit:
            return Step(state)
        space = space_after(state, roll.steps)
        state = _with_flower(state, space, roll.colour, None)
        if _is_last_colour(state.facts, space, roll.colour):
            state = state.learn(_GROWS[False].at(space), None)
        return self._overturned(state, [roll]).led_by(Event("track-misremembered"))


def _lose_count(state: S) -> S:
    return _FARMER.put(state, Farmer(_FARMER.of(state).steps, lost=True))


class Home(Move, kind="track-home"):
    player: int | None = None


NOT_HOME = Word("track-not-home")


def may_be_home(state: State, steps: int) -> list[Home]:
    """For the choices: the record cannot tell, and the lap could end here."""
    unknown = _FARMER.of(state).lost or (not length(state) and steps + 1 >= LENGTHS.start)
    return [Home()] if unknown and not state.over else []


def _claims(kind: type[Flower], state: State) -> Iterator[Flower]:
    yield kind()
    yield from map(kind, COLOURS.values)
    for space in spaces(state):
        yield from (kind(c, space) for c in _colours(state.facts, space, kind is NoFlower))


def _is_placed(claim: Flower) -> bool:
    return claim.n is not None


def _flower_meant(state: State, claim: Flower) -> tuple[int, str] | None:
    if not under_way(state):
        return None
    if claim.n is not None and claim.colour:
        return claim.n, claim.colour
    rolled = [(space_after(state, roll.steps), roll.colour) for roll in _FARMER.of(state).rolls]
    if state.waiting:
        rolled.append((next_space(state), state.held(Colour).colour))
    if claim.colour is None:
        return rolled[-1] if rolled else None
    alike = (each for each in reversed(rolled) if each[1] == claim.colour)
    return next(alike, (next_space(state), claim.colour))


# Questions from the table


def _to_go(state: State, _: Word) -> Event:
    if _FARMER.of(state).lost or not length(state):
        return Event("not-counted")
    return Event("track-to-go", n=length(state) - _FARMER.of(state).steps)


def _needs(state: State, asked: Word) -> list[Event]:
    if _FARMER.of(state).lost or is_home(state, _FARMER.of(state).steps):
        return [_to_go(state, asked)]
    if _misses(state.facts, next_space(state)) >= _DIE_FACES:
        return [Event("track-look-closely", n=next_space(state))]
    known = _colours(state.facts, next_space(state), True)
    to_go = [_to_go(state, asked)] if length(state) else []
    return [Event("track-needs", colours=known, count=len(known)), *to_go]


QUERIES: tuple[Query[Any, Word], ...] = (
    Query(Word("track-needs"), _needs, when=under_way),
    Query(Word("track-to-go"), _to_go, when=under_way),
    Query(Word("track-where"), lambda state, _: farmer_stands(state), when=under_way),
)
