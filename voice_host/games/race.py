"""Wettrennen um den Bauernhof. The farmer runs ahead; an animal follows if its child stops."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from statistics import fmean
from typing import Any

from voice_host.engine.answers import NO
from voice_host.engine.asking import uncounted
from voice_host.engine.counts import Count
from voice_host.engine.events import NOTED, Event, Refusal
from voice_host.engine.game import Game
from voice_host.engine.moves import Move, Word
from voice_host.engine.options import JUST_PLAY
from voice_host.engine.referee import Strength
from voice_host.engine.stages import Action, Actor, Query, Stage
from voice_host.engine.state import Outcome, Step, per_seat, put
from voice_host.games.components import farm_board, odds, track
from voice_host.games.components.farm_board import OnTheFarm, Roll
from voice_host.games.components.things import YOU_ARE_HOME, Colour
from voice_host.games.components.track import FarmerStands, Home, Track


@dataclass(frozen=True, kw_only=True)
class Race(OnTheFarm):
    animals: tuple[int, ...] = per_seat(0)
    """Each child's banked steps."""
    set_out: int = 0
    """Where the animal stood before the latest run, in case that run proves to have failed."""
    dares: bool = False
    """The child has said that they will roll on, so that needs no asking."""

    @property
    def ahead(self) -> int:
        """The steps at stake in this turn."""
        return self.farmer.steps - self.animals[self.turn]

    def turn_of(self, seat: int) -> "Race":
        farmer = self.farmer.at(self.animals[seat])
        return replace(self, turn=seat, farmer=farmer, waiting=None, dares=False)

    def banked(self, seat: int, steps: int) -> "Race":
        """The first animal back at the farmhouse wins."""
        winners = (seat,) if farm_board.is_home(self, steps) else None
        return replace(self, animals=put(self.animals, seat, steps), winners=winners)


def stage(state: Race) -> Stage[Race]:
    farm_board.LENGTH.need(state)
    return ROLL_OR_STOP if state.ahead else FIRST_ROLL


# The roll: a flower of its colour lets the farmer run on, and a miss loses the run


def run_on(state: Race, colour: str) -> Step[Race]:
    farmer = state.farmer.at(state.farmer.steps + 1)
    state = replace(state, farmer=farmer, set_out=state.animals[state.turn], dares=False)
    if not farm_board.is_home(state, farmer.steps):
        return Step(state, track.told("race-step", colour))
    return Step(state.banked(state.turn, farmer.steps), track.told("race-home", colour))


def miss(state: Race, colour: str) -> Step[Race]:
    lost = track.told("race-lost", colour, "penalty")
    missed = lost if state.ahead else track.told("race-miss", colour)
    return Step(state.turn_of(state.after(state.turn)), missed, *next_turn_lesson(state))


def next_turn_lesson(state: Race) -> list[Event]:
    """It matters once an animal has left the farmhouse. The counted game's prompt teaches it."""
    return [Event("race-lesson-turn")] if any(state.animals) and not state.counting else []


def overturn(state: Race, roll: Roll) -> Step[Race]:
    if roll.seat in state.gone:
        return Step(state)
    latest = roll == state.farmer.rolls[-1]
    if roll.hit and latest:
        state = state.banked(roll.seat, state.set_out).turn_of(state.after(roll.seat))
        return Step(state, animal_stands(state, roll.seat))
    if roll.hit or state.animals[roll.seat] >= roll.steps:
        return Step(state)
    if latest:
        state = replace(state, turn=roll.seat, farmer=state.farmer.at(roll.steps - 1))
        step = run_on(state, roll.colour)
        again = Event("race-goes-on", player=roll.seat)
        return step if step.state.over else Step(step.state, again, track.farmer_stands(step.state))
    # Others have rolled since, so the run cannot go on: it counts as stopped on that flower.
    state = state.banked(roll.seat, roll.steps)
    farmer = state.farmer.at(max(state.farmer.steps, state.animals[state.turn]))
    return Step(replace(state, farmer=farmer), animal_stands(state, roll.seat))


# Stopping: the animal catches up with the farmer


def stop(state: Race, _: Word) -> Outcome[Race]:
    if not state.ahead:
        return Refusal("race-roll-first")
    banked = state.banked(state.turn, state.farmer.steps).turn_of(state.after(state.turn))
    if state.farmer.lost:
        return Step(banked, Event("race-caught-up", sound="star"), *next_turn_lesson(state))
    return Step(banked, Event("race-banked", n=state.ahead, sound="star"), *next_turn_lesson(state))


# Stopping and rolling on answer one question, so either corrects the other.
STOP = Action(Word("race-stop"), stop, replaces=Colour.kind, chosen=True)
TOO_EARLY = replace(STOP, legal=())
ROLL_ON = Word("roll-on")
DARE: Action[Race, Word] = Action(
    ROLL_ON,
    lambda state, _: Step(replace(state, dares=True)),
    legal=(),
    joins=[ROLL_ON],
    chosen=True,
)
TRACK: Track[Race] = Track(
    hit=run_on,
    miss=miss,
    overturn=overturn,
    furthest=lambda state: max(state.farmer.steps, *state.animals),
    unanswered=lambda state: run_on(state, track.UNSAID).state,
    after_a_hit=[STOP, DARE],
    asks="race-ask-fits",
)


def doubt_a_no(state: Race, _: Move) -> Event | None:
    """To "roll on or stop?", a child who names her colours means no miss by a bare "no"."""
    named = state.ahead and state.farmer.rolls and state.farmer.rolls[-1].colour != track.UNSAID
    return Event("race-ask-missed") if named and not state.waiting else None


def careful(action: Action[Race, Any]) -> Action[Race, Any]:
    if action.kind != NO.kind:
        return action
    return replace(
        action,
        confirm=doubt_a_no,
        legal=lambda state: [] if doubt_a_no(state, NO) else action.legal_in(state),
    )


FIRST_ROLL = Stage(
    "race-roll", [*TRACK.roll, TOO_EARLY], actor=Actor.CHANCE, uncounted="track-roll"
)
ROLL_OR_STOP: Stage[Race] = Stage(
    lambda state: Event("race-roll-on" if state.dares else "race-ask-on", player=state.turn),
    [*map(careful, TRACK.roll), STOP, *uncounted([replace(DARE, heard=())])],
    actor=Actor.CHANCE,
)


# What a table that does not count adds: that an animal is home, or is not


def come_home(state: Race, told: Home) -> Step[Race]:
    """Only a run that was followed to its last hit tells how long the lap is."""
    if state.over:
        return Step(state)
    if state.waiting and state.named(told.player) == state.turn:
        state = TRACK.answered(state, True).state
    stopped = state.after(state.turn, -1)
    running = state.ahead or state.farmer.steps + 1 > state.animals[stopped]
    seat = told.player if told.player is not None else state.turn if running else stopped
    steps = max(state.farmer.steps, *(steps + 1 for steps in state.animals))
    if seat == state.turn and state.ahead and steps == state.farmer.steps:
        steps += steps + 1 == farm_board.length(state)
        state = farm_board.lap_ended(state, steps)
    elif seat != state.turn:
        steps = max(state.animals)
    state = replace(state.banked(seat, steps), farmer=state.farmer.afresh(steps), waiting=None)
    return Step(replace(state, turn=seat, winners=(seat,)), track.told("race-home", track.UNSAID))


def run_further(state: Race, said: Word) -> Step[Race]:
    state = state.learn(farm_board.LENGTH.key, None)
    steps = min(state.set_out, state.farmer.steps)
    return Step(state.banked(state.turn, steps), Event(said.kind))


def has_set_out(state: Race) -> bool:
    return bool(TRACK.furthest(state) or state.waiting)


def doubt_home(state: Race, _: Move) -> Event | None:
    return track.doubt_home(state, TRACK.furthest(state))


def referee_may_be_home(state: Race) -> bool:
    """It stops at once after a hit, so the table may tell it only when the next child is called."""
    stopped = state.after(state.turn, -1)
    steps = state.animals[stopped]
    ahead = stopped == state.referee and steps > state.farmer.steps and steps == max(state.animals)
    return ahead and bool(track.may_be_home(state, steps))


REMARKS: list[Action[Race, Any]] = [
    *map(careful, TRACK.second_thoughts),
    Action(
        Home,
        come_home,
        legal=lambda state: track.may_be_home(state, state.farmer.steps) if state.ahead else [],
        heard=lambda state: map(Home, (None, *state.present)),
        when=has_set_out,
        confirm=doubt_home,
    ),
    Action(
        YOU_ARE_HOME,
        lambda state, _: come_home(state, Home(state.referee)),
        legal=lambda state: [YOU_ARE_HOME] if referee_may_be_home(state) else [],
        when=lambda state: has_set_out(state) and state.referee in state.present,
        confirm=doubt_home,
    ),
    Action(
        track.NOT_HOME,
        run_further,
        when=lambda s: s.winners == (s.turn,),
    ),
]


# Putting the record right


def place(state: Race, seat: int, n: int) -> Step[Race]:
    state = replace(state.banked(seat, n), farmer=state.farmer.afresh(state.farmer.steps))
    state = state.turn_of(seat) if seat == state.turn else state
    return Step(state, NOTED, animal_stands(state, seat))


def place_farmer(state: Race, told: FarmerStands) -> Outcome[Race]:
    if told.n < state.animals[state.turn]:
        return Refusal("race-farmer-behind", player=state.turn, n=state.animals[state.turn])
    state = replace(state, farmer=state.farmer.afresh(told.n), waiting=None)
    return Step(state, NOTED, track.farmer_stands(state))


def hand_turn(state: Race, seat: int) -> Step[Race]:
    if seat == state.turn:
        return Step(state)
    handed = Step(replace(state, turn=seat, farmer=state.farmer.afresh(state.animals[seat])))
    # The unheard report was a stop or a miss. Say which the record assumes.
    unsure = state.ahead and state.turn in state.present
    return handed.then(animal_stands(state, state.turn)) if unsure else handed


def put_back(now: Race, earlier: Race) -> Iterator[Event]:
    moved = (seat for seat in earlier.present if now.animals[seat] != earlier.animals[seat])
    yield from (animal_stands(earlier, seat) for seat in moved)
    steps = now.farmer.steps - earlier.farmer.steps
    if now.turn == earlier.turn and steps > 0:
        yield Event("track-farmer-back", n=steps)
    elif steps:
        yield track.farmer_stands(earlier)


# Questions from the table


class Where(Move, kind="race-where"):
    player: int | None = None


def animal_stands(state: Race, seat: int) -> Event:
    if state.farmer.lost:
        return Event("track-lost")
    return Event("race-stands", player=seat, n=farm_board.space_after(state, state.animals[seat]))


def standing(state: Race) -> list[Event]:
    if state.farmer.lost:
        return [Event("track-lost")]
    return [Event("race-score", player=seat, n=state.animals[seat]) for seat in state.present]


# The referee's seat

STEPS_IN_VIEW = 10
"""How far off the farmhouse is taken to be, while that is unknown."""


def strategy(state: Race, strength: Strength, chance: Random) -> Move | None:
    """Fair play rolls while it stands to win more steps than it risks. Gentle play goes further."""
    if state.waiting or not state.ahead:
        return None
    known = not state.farmer.lost and farm_board.length(state) > TRACK.furthest(state)
    home = farm_board.length(state) if known else TRACK.furthest(state) + STEPS_IN_VIEW
    steps = farm_board.odds(state, home)
    if strength is Strength.CLEVER:
        rival = max(state.animals[seat] for seat in state.children)
        stops = odds.should_stop(steps, state.animals[state.turn], state.farmer.steps, rival)
    else:
        daring = chance.randint(1, 3) if strength is Strength.GENTLE else 0
        stops = (state.ahead - daring) * (1 - fmean(steps)) >= fmean(steps)
    return Word(STOP.kind) if stops else None


GAME = Game(
    id="race",
    number=10,
    players=range(2, 5),
    age=5,
    options=(JUST_PLAY,),
    sections=(farm_board.BOARD,),
    state=Race,
    set_up=farm_board.set_up,
    stage=stage,
    proceed=TRACK.keep_count,
    score=lambda state: state.animals,
    counts=[Count("race-score", "animals", repair="race-stands", values=track.spaces, set=place)],
    remarks=uncounted(REMARKS),
    repairs=[
        *TRACK.repairs,
        Action(FarmerStands, place_farmer, heard=track.any_space),
    ],
    queries=[
        *track.QUERIES,
        Query(Word("advice"), lambda state, _: Event("about-race-stake", n=state.ahead), heard=()),
        Query(
            Where,
            lambda state, asked: animal_stands(state, state.named(asked.player)),
            lambda state: map(Where, (*state.present, None)),
        ),
        Query(
            ROLL_ON,
            lambda state, _: Event("race-roll-on", player=state.turn),
            when=lambda state: state.ahead > 0 and not state.waiting,
        ),
    ],
    explains=("how-large", "how-stop"),
    standing=standing,
    first_to_finish=True,
    animals=lambda _: (),
    misses=("race-miss", "race-miss-plain", "race-lost", "race-lost-plain"),
    put_back=put_back,
    on_turn=hand_turn,
    on_join=lambda state, seat: Step(state, Event("race-join", player=seat)),
    strategy=strategy,
)
