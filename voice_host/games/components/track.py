"""A roll on the Farm board: a colour must match a flower on the farmer's next space.

A game says in a `Track` what a hit and a miss do. The flowers are learned from the table's answers.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, Generic

from voice_host.engine import answers
from voice_host.engine.asking import DONT_KNOW, uncounted
from voice_host.engine.events import NOT_NOW, NOTED, Event, Refusal, Sound
from voice_host.engine.moves import Move, Word
from voice_host.engine.stages import Action, Query, Stage, Wait
from voice_host.engine.state import Outcome, Step
from voice_host.games.components.farm_board import (
    DIE_FACES,
    LENGTH,
    LENGTHS,
    SPACES,
    Farmer,
    OnTheFarm,
    Roll,
    S,
    has_flower,
    is_home,
    is_last_colour,
    known_colours,
    length,
    misses,
    next_space,
    space_after,
    with_flower,
    without_flower,
)
from voice_host.games.components.things import ANY_COLOUR, COLOURS, Colour, colour_die

_REMEMBERED_ROLLS = 6
UNSAID = ""
"""The colour of a roll that was reported as a bare yes or no."""


class FarmerStands(Move, kind="track-farmer-stands"):
    n: int


def spaces(state: OnTheFarm) -> range:
    return range(length(state)) or (SPACES if LENGTH.is_settled(state) else range(0))


def told(name: str, colour: str, sound: Sound | None = None) -> Event:
    """The message for a roll, or `<name>-plain` if its colour was not said."""
    return (
        Event(name, colour=colour, sound=sound) if colour else Event(f"{name}-plain", sound=sound)
    )


def farmer_stands(state: OnTheFarm) -> Event:
    farmer = state.farmer
    if farmer.lost:
        return Event("track-lost")
    return Event("track-farmer-stands", n=space_after(state, farmer.steps))


def any_space(state: OnTheFarm) -> Iterator[FarmerStands]:
    return map(FarmerStands, spaces(state))


# A roll, and the look for its flower


def _looked(state: S, grows: bool) -> Step[S]:
    return Step(with_flower(state, next_space(state), state.held(Colour).colour, grows))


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
    asks: str = "track-ask-fits"
    """The question after a colour alone, for a table that does not count."""

    @property
    def roll(self) -> list[Action[S, Any]]:
        """The colour, or else only whether it fitted."""
        bare = answers.yes_no(lambda state, hit: self._rolled(state, UNSAID, hit))
        return [colour_die(self._judge), *uncounted(bare)]

    @property
    def repairs(self) -> list[Action[S, Any]]:
        def lengths(state: S) -> range:
            walked = 0 if state.farmer.lost else self.furthest(state)
            return range(max(LENGTHS.start, walked + 1), LENGTHS.stop)

        claims = (
            Action(
                kind,
                self._claim,
                heard=partial(_claims, kind),
                joins=partial(_about_the_roll, kind),
                when=LENGTH.is_settled,
                survives=_is_placed,
            )
            for kind in (Flower, NoFlower)
        )
        return [replace(LENGTH, possible=lengths).repair(), *claims]

    def _judge(self, state: S, rolled: Colour) -> Step[S]:
        farmer, space, colour = state.farmer, next_space(state), rolled.colour
        hit = None if farmer.lost else has_flower(state.facts, space, colour)
        if hit is None:
            asked = Step(replace(state, farmer=farmer.at(farmer.steps)))
            raise Wait(_LOOK if state.counting else self._fits, asked)
        step = self._rolled(state, colour, hit)
        if not state.counting:
            farmer = replace(step.state.farmer, recalled=True)
            return Step(replace(step.state, farmer=farmer), *step.events)
        just_bare = not hit and state.waiting and misses(state.facts, space) == DIE_FACES
        return step.then(Event("track-look-closely", n=space)) if just_bare else step

    def _rolled(self, state: S, colour: str, hit: bool) -> Step[S]:
        farmer, space = state.farmer, next_space(state)
        if colour and not farmer.lost and space in SPACES:
            state = with_flower(state, space, colour, hit)
        rolls = (*farmer.rolls, Roll(state.turn, farmer.steps + 1, colour, hit))
        farmer = replace(farmer, rolls=rolls[-_REMEMBERED_ROLLS:], recalled=False)
        return (self.hit if hit else self.miss)(replace(state, farmer=farmer), colour)

    def _claim(self, state: S, claim: Flower) -> Outcome[S]:
        """The table says that a flower is there, or is not."""
        meant, grows = _flower_meant(state, claim), not isinstance(claim, NoFlower)
        if meant is None:
            return NOT_NOW
        space, colour = meant
        placed = colour and space in SPACES and (_is_placed(claim) or not state.farmer.lost)
        if placed and not grows and is_last_colour(state.facts, space, colour):
            return Refusal("track-no-bare-space")
        if placed:
            state = with_flower(state, space, colour, grows)
        if space == next_space(state) and state.waiting == Colour(colour):
            return Step(state) if state.counting else self.answered(state, grows)
        noted = Event(claim.kind, n=space, colour=colour) if placed else NOTED
        wrong = [
            roll
            for roll in state.farmer.rolls
            if (space_after(state, roll.steps), roll.colour) == meant and roll.hit != grows
        ]
        return self._overturned(state, wrong).led_by(noted) if wrong else Step(state, noted)

    def _overturned(self, state: S, wrong: Sequence[Roll]) -> Step[S]:
        step = self.overturn(replace(state, waiting=None), wrong[-1])
        rolls = (replace(r, hit=not r.hit) if r in wrong else r for r in state.farmer.rolls)
        farmer = replace(step.state.farmer, rolls=tuple(rolls), recalled=False)
        return Step(replace(step.state, farmer=farmer), *step.events)

    # A table that does not count says "red, it fits" unasked, or answers in passing

    @property
    def second_thoughts(self) -> list[Action[S, Any]]:
        """The remarks on a roll that was judged from memory."""
        return [
            replace(action, when=lambda state: state.farmer.recalled)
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
            if step.state.over:
                return step
            then, echo = (
                action.do(step.state, move),
                told("track-colour", state.held(Colour).colour),
            )
            return then if isinstance(then, Refusal) else then.led_by(echo)

        def ask(state: S) -> Event:
            """A game's first question shows how to do without the others."""
            farmer = state.farmer
            first = not (farmer.rolls or farmer.lost or self.furthest(state))
            name = "track-ask-fits-first" if first else self.asks
            name = "track-ask-fits-mine" if state.turn == state.referee else name
            return Event(name, colour=state.held(Colour).colour, player=state.turn)

        return Stage(
            ask,
            [
                *_look(self.answered),
                *(replace(a, do=partial(after_the_hit, a), chosen=True) for a in self.after_a_hit),
                Action(Colour, self._roll_on, legal=(), heard=ANY_COLOUR),
            ],
        )

    def _roll_on(self, state: S, rolled: Colour) -> Step[S]:
        state = _lose_count(replace(state, waiting=None), unanswered=1)
        return self._judge(self.unanswered(state), rolled)

    def _second_thought(self, state: S, hit: bool) -> Step[S]:
        """The board is right, and the flower is unknown again."""
        farmer = state.farmer
        roll, state = farmer.rolls[-1], replace(state, farmer=farmer.at(farmer.steps))
        if hit == roll.hit:
            return Step(state)
        state = without_flower(state, space_after(state, roll.steps), roll.colour)
        return self._overturned(state, [roll]).led_by(Event("track-misremembered"))


def _lose_count(state: S, unanswered: int = 0) -> S:
    farmer = state.farmer
    unanswered += farmer.unanswered
    return replace(state, farmer=Farmer(farmer.steps, lost=True, unanswered=unanswered))


class Home(Move, kind="track-home"):
    player: int | None = None


NOT_HOME = Word("track-not-home")


def doubt_home(state: OnTheFarm, steps: int) -> Event | None:
    """One more step, and one for each unanswered roll, would make no lap, or not half of this."""
    most = steps + 1 + state.farmer.unanswered
    early = most < max(LENGTHS.start, length(state) / 2) and not state.over
    return Event("really-home") if early else None


def may_be_home(state: OnTheFarm, steps: int) -> list[Home]:
    """For the choices: the record cannot tell, and the lap could end here."""
    unknown = state.farmer.lost or not length(state)
    return [Home()] if unknown and not (state.over or doubt_home(state, steps)) else []


def _claims(kind: type[Flower], state: OnTheFarm) -> Iterator[Flower]:
    yield kind()
    yield from map(kind, COLOURS.values)
    for space in spaces(state):
        yield from (kind(c, space) for c in known_colours(state.facts, space, kind is NoFlower))


def _about_the_roll(kind: type[Flower], state: OnTheFarm) -> list[Flower]:
    return [kind(), kind(state.held(Colour).colour)] if state.waiting else []


def _is_placed(claim: Flower) -> bool:
    return claim.n is not None


def _flower_meant(state: OnTheFarm, claim: Flower) -> tuple[int, str] | None:
    if not LENGTH.is_settled(state):
        return None
    if claim.n is not None and claim.colour:
        return claim.n, claim.colour
    rolled = [(space_after(state, roll.steps), roll.colour) for roll in state.farmer.rolls]
    if state.waiting:
        rolled.append((next_space(state), state.held(Colour).colour))
    if claim.colour is None:
        return rolled[-1] if rolled else None
    alike = (each for each in reversed(rolled) if each[1] == claim.colour)
    return next(alike, (next_space(state), claim.colour))


# Questions from the table


def _to_go(state: OnTheFarm, _: Word) -> Event:
    if state.farmer.lost or not length(state):
        return Event("not-counted")
    return Event("track-to-go", n=length(state) - state.farmer.steps)


def _needs(state: OnTheFarm, asked: Word) -> list[Event]:
    if state.farmer.lost or is_home(state, state.farmer.steps):
        return [_to_go(state, asked)]
    if misses(state.facts, next_space(state)) >= DIE_FACES:
        return [Event("track-look-closely", n=next_space(state))]
    known = known_colours(state.facts, next_space(state), True)
    to_go = [_to_go(state, asked)] if length(state) else []
    return [Event("track-needs", colours=known, count=len(known)), *to_go]


QUERIES: tuple[Query[Any, Word], ...] = (
    Query(Word("track-needs"), _needs, when=LENGTH.is_settled),
    Query(Word("track-to-go"), _to_go, when=LENGTH.is_settled),
    Query(Word("track-where"), lambda state, _: farmer_stands(state), when=LENGTH.is_settled),
)
