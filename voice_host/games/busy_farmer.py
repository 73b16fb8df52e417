"""Der fleißige Bauer. Together the children walk the farmer home before the moon rises."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from voice_host.engine import answers
from voice_host.engine.asking import uncounted
from voice_host.engine.counts import Count
from voice_host.engine.events import NOTED, Event, Refusal
from voice_host.engine.game import Game, just_sit_down
from voice_host.engine.moves import Move, Word
from voice_host.engine.options import JUST_PLAY
from voice_host.engine.referee import no_choices
from voice_host.engine.stages import Action, Actor, Query, Stage
from voice_host.engine.state import Outcome, Step
from voice_host.games.components import farm_board, stars, track
from voice_host.games.components.farm_board import Farmer, OnTheFarm, Roll
from voice_host.games.components.things import ANY_COLOUR
from voice_host.games.components.track import FarmerStands, Flower, Home, Track


@dataclass(frozen=True, kw_only=True)
class BusyFarmer(OnTheFarm):
    stars: int = 0
    """In the sky."""
    moon: bool = False

    @property
    def discs(self) -> int:
        """One lies on each large space that the farmer has left."""
        return sum(space < self.farmer.steps for space in farm_board.large_spaces(self))


def stage(state: BusyFarmer) -> Stage[BusyFarmer]:
    """The next large space is asked for once the farmer may be standing on it."""
    farm_board.LENGTH.need(state)
    known = farm_board.large_spaces(state)
    beyond = len(known) < farm_board.TASKS and state.farmer.steps > max(known, default=0)
    return WHERE_LARGE if beyond and state.counting and not state.waiting else ROLL


# The roll: a flower of its colour lets the farmer walk, and a miss puts a star in the sky


def walk(state: BusyFarmer, colour: str) -> Step[BusyFarmer]:
    moved = replace(state, farmer=state.farmer.at(state.farmer.steps + 1))
    home = farm_board.is_home(state, moved.farmer.steps)
    plain = "track-colour" if home else "busy-farmer-step"
    disc = moved.discs > state.discs and not state.farmer.lost
    walked = track.told("busy-farmer-disc" if disc else plain, colour)
    if home:
        return Step(replace(moved, winners=state.present), walked, Event("busy-farmer-home"))
    unseen = state.farmer.steps and not farm_board.large_spaces(state)
    return Step(moved, walked, *[Event("busy-farmer-lesson-discs")] * bool(unseen))


def time_passes(state: BusyFarmer, colour: str) -> Step[BusyFarmer]:
    left = stars.in_box(state) - state.stars
    if not left:
        moon = track.told("busy-farmer-moon", colour, "penalty")
        return Step(replace(state, moon=True, winners=()), moon)
    name = "busy-farmer-star" if left > 1 or state.farmer.lost else "busy-farmer-last-star"
    return Step(replace(state, stars=state.stars + 1), track.told(name, colour, "star"))


def overturn(state: BusyFarmer, roll: Roll) -> Step[BusyFarmer]:
    if roll.hit:
        if state.farmer.steps != roll.steps:
            return Step(state)
        back = replace(state, farmer=state.farmer.at(roll.steps - 1), winners=None)
        return time_passes(back, roll.colour).led_by(*put_back(state, back))
    if state.moon:
        brighter = replace(state, moon=False, winners=None)
    else:
        brighter = replace(state, stars=max(state.stars - 1, 0))
    step = walk(brighter, roll.colour) if state.farmer.steps + 1 == roll.steps else Step(brighter)
    return step.led_by(*put_back(state, brighter))


TRACK: Track[BusyFarmer] = Track(
    hit=lambda state, colour: walk(state.passed_on(), colour),
    miss=lambda state, colour: time_passes(state.passed_on(), colour),
    overturn=overturn,
    furthest=lambda state: state.farmer.steps,
    unanswered=BusyFarmer.passed_on,
)
ROLL = Stage("roll-colour", TRACK.roll, actor=Actor.CHANCE, uncounted="track-roll")


# What a table that does not count adds: that the farmer is home, or the moon is up


def come_home(state: BusyFarmer, _: Home) -> Step[BusyFarmer]:
    """After a hit it tells where that led. After anything else it tells of one more hit."""
    if state.over:
        return Step(state)
    if state.waiting:
        state = TRACK.answered(state, True).state
    farmer = state.farmer
    arrived = bool(farmer.rolls) and farmer.rolls[-1].hit
    steps = farmer.steps + (not arrived or farmer.steps + 1 == farm_board.length(state))
    state = farm_board.lap_ended(replace(state, farmer=farmer.afresh(steps)), steps)
    return Step(replace(state, winners=state.present), Event("busy-farmer-home"))


def walk_on(state: BusyFarmer, said: Word) -> Step[BusyFarmer]:
    return Step(replace(state, winners=None).learn(farm_board.LENGTH.key, None), Event(said.kind))


def night_falls(state: BusyFarmer, _: Word) -> Step[BusyFarmer]:
    if state.over:
        return Step(state)
    dark = replace(state, stars=stars.in_box(state), moon=True, winners=(), waiting=None)
    dark = replace(dark, farmer=state.farmer.afresh(state.farmer.steps))
    return Step(dark, track.told("busy-farmer-moon", track.UNSAID, "penalty"))


def doubt_night(state: BusyFarmer, _: Word) -> Event | None:
    early = state.stars + state.farmer.unanswered < stars.in_box(state) / 2 and not state.over
    return Event("busy-farmer-really-night") if early else None


def has_set_out(state: BusyFarmer) -> bool:
    return bool(state.farmer.steps or state.farmer.lost or state.waiting)


NIGHT = Word("busy-farmer-night")
REMARKS: list[Action[BusyFarmer, Any]] = [
    *TRACK.second_thoughts,
    Action(
        Home,
        come_home,
        legal=lambda state: track.may_be_home(state, state.farmer.steps),
        heard=[Home()],
        when=lambda state: has_set_out(state) and state.winners != (),
        confirm=lambda state, _: track.doubt_home(state, state.farmer.steps),
    ),
    Action(track.NOT_HOME, walk_on, when=lambda state: state.winners),
    Action(
        NIGHT,
        night_falls,
        legal=lambda state: [NIGHT] if state.farmer.lost and not doubt_night(state, NIGHT) else [],
        confirm=doubt_night,
        when=lambda s: (s.stars or s.farmer.lost) and (s.moon or not s.over),
    ),
]


# The large spaces, where the farmer does a task and leaves a disc


class Large(Move, kind="busy-farmer-large"):
    which: int
    n: int


def next_large(state: BusyFarmer) -> int:
    return len(farm_board.large_spaces(state)) + 1


def room(state: BusyFarmer, which: int) -> range:
    return farm_board.room_for_large(
        farm_board.large_spaces(state)[: which - 1], farm_board.length(state)
    )


def learn_large(state: BusyFarmer, told: Large) -> Outcome[BusyFarmer]:
    return answers.outside(room(state, told.which), told.n) or Step(
        farm_board.with_large(state, told.which - 1, told.n), Event("busy-farmer-large", n=told.n)
    )


def any_large(state: BusyFarmer) -> Iterator[Large]:
    for which in range(1, min(next_large(state), farm_board.TASKS) + 1):
        yield from (Large(which, n) for n in range(1, farm_board.length(state)))


WHERE_LARGE: Stage[BusyFarmer] = Stage(
    lambda state: Event("busy-farmer-ask-large", which=next_large(state)),
    [
        answers.number(
            lambda state: room(state, next_large(state)),
            lambda state, n: learn_large(state, Large(next_large(state), n)),
        )
    ],
    about_box=True,
    first=Refusal("busy-farmer-count-first"),
    early=ANY_COLOUR,
)


# Putting the record right


def count_sky(state: BusyFarmer, _seat: int, n: int) -> Step[BusyFarmer]:
    state = replace(state, stars=n, farmer=state.farmer.afresh(state.farmer.steps))
    return Step(state, NOTED, sky(state))


def place_farmer(state: BusyFarmer, told: FarmerStands) -> Step[BusyFarmer]:
    state = replace(state, farmer=Farmer(told.n), waiting=None)
    return Step(state, NOTED, track.farmer_stands(state))


def appeals(state: BusyFarmer) -> list[Flower]:
    """Nobody looks harder for a hidden flower than children who have just lost."""
    latest = {roll.colour: roll.hit for roll in state.farmer.rolls}
    missed = (Flower(colour) for colour, hit in latest.items() if colour and not hit)
    return [Flower(), *missed] if state.moon else []


def put_back(now: BusyFarmer, earlier: BusyFarmer) -> Iterator[Event]:
    if now.moon and not earlier.moon:
        yield Event("busy-farmer-moon-back")
    if more := now.stars - earlier.stars:
        yield Event(
            "busy-farmer-stars-back" if more > 0 else "busy-farmer-stars-again", n=abs(more)
        )
    if (steps := now.farmer.steps - earlier.farmer.steps) > 0:
        yield Event("track-farmer-back", n=steps)
        if now.discs > earlier.discs:
            yield Event("busy-farmer-discs-back", n=now.discs - earlier.discs)
    elif steps:
        yield track.farmer_stands(earlier)


# Questions from the table


def sky(state: BusyFarmer) -> Event:
    if state.farmer.lost and not state.moon:
        return Event("busy-farmer-sky-unsure", n=state.stars)
    return Event("busy-farmer-sky", n=state.stars, left=stars.in_box(state) - state.stars)


def standing(state: BusyFarmer) -> list[Event]:
    steps, length = state.farmer.steps, farm_board.length(state)
    walked = Event("busy-farmer-walked", n=steps, length=length, left=length - steps)
    counted = length and not state.farmer.lost
    return [walked if counted else track.farmer_stands(state), sky(state)]


GAME = Game(
    id="busy-farmer",
    number=2,
    players=range(1, 7),
    age=3,
    options=(JUST_PLAY,),
    sections=(farm_board.BOARD, stars.PIECES),
    state=BusyFarmer,
    set_up=farm_board.set_up,
    stage=stage,
    proceed=TRACK.keep_count,
    score=lambda state: (state.farmer.steps,) * state.seats,
    counts=[
        Count(
            "busy-farmer-sky-unsure",
            "stars",
            shared=True,
            repair="busy-farmer-sky",
            values=lambda state: range(stars.in_box(state) + 1),
            set=count_sky,
        )
    ],
    remarks=uncounted(REMARKS),
    repairs=[
        *TRACK.repairs,
        stars.repair(lambda state: state.stars),
        Action(FarmerStands, place_farmer, heard=track.any_space),
        Action(Large, learn_large, heard=any_large, survives=True),
    ],
    appeals=appeals,
    queries=[*track.QUERIES, Query(Word("stars-left"), lambda state, _: sky(state))],
    explains=("how-large", "how-moon"),
    standing=standing,
    misses=("busy-farmer-star", "busy-farmer-star-plain"),
    together=True,
    put_back=put_back,
    on_join=just_sit_down,
    last_winners=lambda _: (),
    strategy=no_choices,
)
