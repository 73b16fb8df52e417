"""Der fleißige Bauer. Together the children walk the farmer home before the moon rises."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from voice_host.rules import answers
from voice_host.rules.facts import Facts
from voice_host.rules.game import Step
from voice_host.rules.moves import Event, Move, Question, Refusal
from voice_host.rules.spieleschatz import farm_track as track
from voice_host.rules.spieleschatz.farm_game import (
    FarmGame,
    FarmState,
    Roll,
    farmer_stands,
    opening,
)
from voice_host.rules.spieleschatz.stars import PIECES, STAR_COUNTS, count_stars, stars_in_box


@dataclass(frozen=True, kw_only=True)
class BusyFarmerState(FarmState):
    stars: int = 0
    """In the sky."""
    moon: bool = False

    @property
    def discs(self) -> int:
        """One lies on each large space that the farmer has left."""
        return sum(space < self.farmer for space in track.large_spaces(self.facts))


Outcome = Step[BusyFarmerState] | Refusal


def _large_wanted(state: BusyFarmerState) -> int | None:
    """Which large space to ask for: the next one, once the farmer may be standing on it."""
    known = track.large_spaces(state.facts)
    if state.colour or len(known) == track.TASKS or state.farmer <= max(known, default=0):
        return None
    return len(known)


def _room(state: BusyFarmerState, index: int) -> range:
    return track.room_for_large(track.large_spaces(state.facts)[:index], state.length)


def _learn_large(state: BusyFarmerState, index: int, space: int) -> Outcome:
    return answers.outside(_room(state, index), space) or Step(
        track.with_large(state, index, space), (Event.of("busy-farmer-large", n=space),)
    )


def _walk(state: BusyFarmerState, colour: str) -> Step[BusyFarmerState]:
    moved = replace(state, farmer=state.farmer + 1)
    disc = moved.discs > state.discs
    event = Event.of("busy-farmer-disc" if disc else "busy-farmer-step", colour=colour)
    if moved.farmer < state.length:
        return Step(moved, (event,))
    home = Event.of("busy-farmer-home")
    events = (event, home) if disc else (Event.of("track-colour", colour=colour), home)
    return Step(replace(moved, winners=state.present), events)


def _time_passes(state: BusyFarmerState, colour: str) -> Step[BusyFarmerState]:
    left = stars_in_box(state) - state.stars
    if not left:
        moon = Event.of("busy-farmer-moon", colour=colour, sound="penalty")
        return Step(replace(state, moon=True, winners=()), (moon,))
    name = "busy-farmer-star" if left > 1 else "busy-farmer-last-star"
    star = Event.of(name, colour=colour, sound="star")
    return Step(replace(state, stars=state.stars + 1), (star,))


def _pass_the_die(step: Step[BusyFarmerState]) -> Step[BusyFarmerState]:
    return Step(replace(step.state, turn=step.state.after(step.state.turn)), step.events)


def _sky(state: BusyFarmerState) -> Event:
    return Event.of("busy-farmer-sky", n=state.stars, left=stars_in_box(state) - state.stars)


class BusyFarmer(FarmGame[BusyFarmerState]):
    id = "busy-farmer"
    players = range(1, 7)
    age = 3
    sections = (track.TRACK, PIECES)

    def start(self, seats: int, options: Mapping[str, str], facts: Facts) -> Step[BusyFarmerState]:
        return opening(BusyFarmerState(seats=seats, options=options, facts=facts))

    def _hit(self, state: BusyFarmerState, colour: str) -> Step[BusyFarmerState]:
        return _pass_the_die(_walk(state, colour))

    def _miss(self, state: BusyFarmerState, colour: str) -> Step[BusyFarmerState]:
        return _pass_the_die(_time_passes(state, colour))

    def _overturn(self, state: BusyFarmerState, roll: Roll) -> Step[BusyFarmerState]:
        if roll.hit:
            if state.farmer != roll.steps:
                return Step(state)
            back = replace(state, farmer=roll.steps - 1)
            return _time_passes(back, roll.colour).led_by(*self.put_back(state, back))
        if state.moon:
            brighter = replace(state, moon=False, winners=None)
        else:
            brighter = replace(state, stars=max(state.stars - 1, 0))
        step = _walk(brighter, roll.colour) if state.farmer + 1 == roll.steps else Step(brighter)
        return step.led_by(*self.put_back(state, brighter))

    def question(self, state: BusyFarmerState) -> Question:
        if (index := _large_wanted(state)) is None:
            return super().question(state)
        prompt = Event.of("busy-farmer-ask-large", which=index + 1)
        return Question(prompt, state.turn, about_box=True)

    def legal(self, state: BusyFarmerState) -> Sequence[Move]:
        index = _large_wanted(state)
        return super().legal(state) if index is None else answers.numbers(_room(state, index))

    def expected(self, state: BusyFarmerState) -> Sequence[Move]:
        if _large_wanted(state) is None:
            return super().expected(state)
        return (*answers.ANY_NUMBER, *answers.ANY_COLOUR)

    def repairs(self, state: BusyFarmerState) -> Sequence[Move]:
        nameable = range(min(len(track.large_spaces(state.facts)) + 1, track.TASKS))
        return [
            *super().repairs(state),
            *STAR_COUNTS,
            *(Move.of("busy-farmer-sky", n=n) for n in range(stars_in_box(state) + 1)),
            *(Move.of("track-farmer-stands", n=n) for n in range(state.length)),
            *(
                Move.of("busy-farmer-large", which=index + 1, n=n)
                for index in nameable
                for n in range(1, state.length)
            ),
        ]

    def appeals(self, state: BusyFarmerState) -> Sequence[Move]:
        """Nobody looks harder for a hidden flower than children who have just lost."""
        if not state.moon:
            return ()
        latest = {roll.colour: roll.hit for roll in state.rolls}
        missed = [Move.of("track-flower", colour=c) for c, hit in latest.items() if not hit]
        return [Move.of("track-flower"), *missed]

    def _apply(self, state: BusyFarmerState, move: Move) -> Outcome:
        match move.kind, _large_wanted(state):
            case "number", int(index):
                return _learn_large(state, index, move.number())
            case "colour", int():
                return Refusal.of("busy-farmer-count-first")
            case "busy-farmer-large", _:
                return _learn_large(state, move.number("which") - 1, move.number())
            case "box-stars", _:
                return count_stars(state, move, state.stars)
            case "busy-farmer-sky", _:
                state = replace(state, stars=move.number(), rolls=())
                return Step(state, (Event.of("noted"), _sky(state)))
            case "track-farmer-stands", _:
                state = replace(state, farmer=move.number(), colour=None, rolls=())
                return Step(state, (Event.of("noted"), farmer_stands(state)))
        return super()._apply(state, move)

    def _hand_turn(self, state: BusyFarmerState, seat: int) -> Step[BusyFarmerState]:
        return Step(replace(state, turn=seat, colour=None))

    def _last_winners(self, state: BusyFarmerState) -> tuple[int, ...]:
        return ()

    def score(self, state: BusyFarmerState) -> tuple[int, ...]:
        return (state.farmer,) * state.seats

    def standing(self, state: BusyFarmerState) -> Sequence[Event]:
        if not state.length:
            return [farmer_stands(state), _sky(state)]
        walked = Event.of("busy-farmer-walked", n=state.farmer, length=state.length)
        return [walked, _sky(state)]

    def queries(self, state: BusyFarmerState) -> Sequence[Move]:
        return [*super().queries(state), *map(Move.of, ("stars-left", "how-moon"))]

    def answer(self, state: BusyFarmerState, query: Move) -> Sequence[Event]:
        return [_sky(state)] if query.kind == "stars-left" else super().answer(state, query)

    def put_back(self, now: BusyFarmerState, earlier: BusyFarmerState) -> Sequence[Event]:
        events = []
        if now.moon and not earlier.moon:
            events.append(Event.of("busy-farmer-moon-back"))
        if now.stars > earlier.stars:
            events.append(Event.of("busy-farmer-stars-back", n=now.stars - earlier.stars))
        elif now.stars < earlier.stars:
            events.append(Event.of("busy-farmer-stars-again", n=earlier.stars - now.stars))
        if now.farmer > earlier.farmer:
            events.append(Event.of("track-farmer-back", n=now.farmer - earlier.farmer))
            if now.discs > earlier.discs:
                events.append(Event.of("busy-farmer-discs-back", n=now.discs - earlier.discs))
        elif now.farmer < earlier.farmer:
            events.append(farmer_stands(earlier))
        return events

    def stands_alone(self, move: Move) -> bool:
        return move.kind in ("box-stars", "busy-farmer-large") or super().stands_alone(move)


GAME = BusyFarmer()
