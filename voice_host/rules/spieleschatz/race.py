"""Wettrennen um den Bauernhof. The farmer runs ahead; an animal follows if its child stops."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from voice_host.rules.facts import Facts
from voice_host.rules.game import Step, put
from voice_host.rules.moves import Event, Move, Question, Refusal
from voice_host.rules.spieleschatz import farm_track as track
from voice_host.rules.spieleschatz.farm_game import (
    FarmGame,
    FarmState,
    Roll,
    farmer_stands,
    opening,
)

_STOP = Move.of("race-stop")


@dataclass(frozen=True, kw_only=True)
class RaceState(FarmState):
    animals: tuple[int, ...]
    """Each child's banked steps."""
    set_out: int = 0
    """Where the animal stood before the latest run, in case that run proves to have failed."""

    @property
    def ahead(self) -> int:
        """The steps at stake in this turn."""
        return self.farmer - self.animals[self.turn]

    @property
    def may_stop(self) -> bool:
        return self.ahead > 0 and not self.colour


Outcome = Step[RaceState] | Refusal


def _turn_of(state: RaceState, seat: int) -> RaceState:
    return replace(state, turn=seat, farmer=state.animals[seat], colour=None)


def _bank(state: RaceState, seat: int, steps: int) -> RaceState:
    state = replace(state, animals=put(state.animals, seat, steps))
    return replace(state, winners=(seat,)) if steps == state.length else state


def _stop(state: RaceState) -> Outcome:
    if state.colour:
        return Refusal.of("track-look-first")
    if not state.ahead:
        return Refusal.of("race-roll-first")
    banked = _bank(state, state.turn, state.farmer)
    event = Event.of("race-banked", n=state.ahead, sound="star")
    return Step(_turn_of(banked, state.after(state.turn)), (event,))


def _place_animal(state: RaceState, seat: int, steps: int) -> Step[RaceState]:
    state = replace(_bank(state, seat, steps), rolls=())
    if seat == state.turn:
        state = _turn_of(state, seat)
    return Step(state, (_animal_stands(state, seat),))


def _place_farmer(state: RaceState, steps: int) -> Outcome:
    if steps < state.animals[state.turn]:
        return Refusal.of("race-farmer-behind", player=state.turn, n=state.animals[state.turn])
    state = replace(state, farmer=steps, colour=None, rolls=())
    return Step(state, (Event.of("noted"), farmer_stands(state)))


def _animal_stands(state: RaceState, seat: int) -> Event:
    space = state.animals[seat] % (state.length or 1)
    return Event.of("race-stands", player=seat, n=space)


class Race(FarmGame[RaceState]):
    id = "race"
    players = range(2, 5)
    age = 5
    sections = (track.TRACK,)

    def start(self, seats: int, options: Mapping[str, str], facts: Facts) -> Step[RaceState]:
        return opening(RaceState(seats=seats, options=options, facts=facts, animals=(0,) * seats))

    def _hit(self, state: RaceState, colour: str) -> Step[RaceState]:
        state = replace(state, farmer=state.farmer + 1, set_out=state.animals[state.turn])
        if state.farmer < state.length:
            return Step(state, (Event.of("race-step", colour=colour),))
        home = Event.of("race-home", colour=colour)
        return Step(_bank(state, state.turn, state.farmer), (home,))

    def _miss(self, state: RaceState, colour: str) -> Step[RaceState]:
        if state.ahead:
            event = Event.of("race-lost", colour=colour, sound="penalty")
        else:
            event = Event.of("race-miss", colour=colour)
        return Step(_turn_of(state, state.after(state.turn)), (event,))

    def _overturn(self, state: RaceState, roll: Roll) -> Step[RaceState]:
        if roll.seat in state.gone:
            return Step(state)
        latest = roll == state.rolls[-1]
        if roll.hit and latest:
            state = _turn_of(_bank(state, roll.seat, state.set_out), state.after(roll.seat))
            return Step(state, (_animal_stands(state, roll.seat),))
        if roll.hit or state.animals[roll.seat] >= roll.steps:
            return Step(state)
        if latest:
            step = self._hit(replace(state, turn=roll.seat, farmer=roll.steps - 1), roll.colour)
            again = Event.of("race-goes-on", player=roll.seat)
            return step if step.state.over else Step(step.state, (again, farmer_stands(step.state)))
        # Others have rolled since, so the run cannot go on: it counts as stopped on that flower.
        state = _bank(state, roll.seat, roll.steps)
        state = replace(state, farmer=max(state.farmer, state.animals[state.turn]))
        return Step(state, (_animal_stands(state, roll.seat),))

    def _furthest(self, state: RaceState) -> int:
        return max(state.farmer, *state.animals)

    def question(self, state: RaceState) -> Question:
        if state.may_stop:
            return Question(Event.of("race-ask-on", player=state.turn), state.turn)
        if state.length and not state.colour:
            return Question(Event.of("race-roll", player=state.turn), state.turn)
        return super().question(state)

    def legal(self, state: RaceState) -> Sequence[Move]:
        return (*super().legal(state), _STOP) if state.may_stop else super().legal(state)

    def expected(self, state: RaceState) -> Sequence[Move]:
        return (*super().expected(state), _STOP) if state.length else super().expected(state)

    def repairs(self, state: RaceState) -> Sequence[Move]:
        spaces = range(state.length)
        return [
            *super().repairs(state),
            *(Move.of("track-farmer-stands", n=n) for n in spaces),
            *(Move.of("race-stands", player=seat, n=n) for seat in state.present for n in spaces),
        ]

    def _apply(self, state: RaceState, move: Move) -> Outcome:
        match move.kind:
            case "race-stop":
                return _stop(state)
            case "race-stands":
                step = _place_animal(state, move.number("player"), move.number())
                return step.led_by(Event.of("noted"))
            case "track-farmer-stands":
                return _place_farmer(state, move.number())
        return super()._apply(state, move)

    def _hand_turn(self, state: RaceState, seat: int) -> Step[RaceState]:
        if seat == state.turn:
            return Step(replace(state, colour=None))
        # The unheard report was a stop or a miss. Say which the record assumes.
        unsure = state.ahead and state.turn in state.present
        events = (_animal_stands(state, state.turn),) if unsure else ()
        return Step(replace(_turn_of(state, seat), rolls=()), events)

    def score(self, state: RaceState) -> tuple[int, ...]:
        return state.animals

    def standing(self, state: RaceState) -> Sequence[Event]:
        return [Event.of("race-score", player=s, n=state.animals[s]) for s in state.present]

    def queries(self, state: RaceState) -> Sequence[Move]:
        where = [Move.of("race-where", player=seat) for seat in state.present]
        on = [Move.of("roll-on")] if state.may_stop else []
        return [*super().queries(state), *where, *on, Move.of("race-where"), Move.of("how-stop")]

    def answer(self, state: RaceState, query: Move) -> Sequence[Event]:
        if query.kind != "race-where":
            return super().answer(state, query)
        seat = query.number("player") if query.has("player") else state.turn
        return [_animal_stands(state, seat)]

    def put_back(self, now: RaceState, earlier: RaceState) -> Sequence[Event]:
        moved = [s for s in earlier.present if now.animals[s] != earlier.animals[s]]
        events = [_animal_stands(earlier, seat) for seat in moved]
        if now.turn == earlier.turn and now.farmer > earlier.farmer:
            events.append(Event.of("track-farmer-back", n=now.farmer - earlier.farmer))
        elif now.farmer != earlier.farmer:
            events.append(farmer_stands(earlier))
        return events

    def report_kind(self, move: Move) -> str:
        """Stopping and rolling on answer one question, so either corrects the other."""
        return "colour" if move == _STOP else super().report_kind(move)


GAME = Race()
