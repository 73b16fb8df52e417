"""What the games on the Farm board share: a colour is rolled for the farmer's next space."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from voice_host.rules import answers
from voice_host.rules.game import Game, State, Step
from voice_host.rules.moves import NOT_NOW, Event, Move, Question, Refusal
from voice_host.rules.spieleschatz import farm_track as track

_REMEMBERED_ROLLS = 6
_CLAIMS = {"track-flower": True, "track-no-flower": False}


@dataclass(frozen=True)
class Roll:
    """A judged roll, kept for a while in case its flower is noticed late."""

    seat: int
    steps: int
    """How far from the farmhouse it would take the farmer."""
    colour: str
    hit: bool


@dataclass(frozen=True, kw_only=True)
class FarmState(State):
    farmer: int = 0
    """Steps from the farmhouse."""
    colour: str | None = None
    """A rolled colour that waits for the table to look for its flower."""
    rolls: tuple[Roll, ...] = ()

    @property
    def length(self) -> int:
        return track.length(self.facts)

    @property
    def next_space(self) -> int:
        return (self.farmer + 1) % self.length


F = TypeVar("F", bound=FarmState)


class FarmGame(Game[F]):
    """Asks for the track and its flowers. A game says what a hit and a miss do."""

    @abstractmethod
    def _hit(self, state: F, colour: str) -> Step[F]: ...

    @abstractmethod
    def _miss(self, state: F, colour: str) -> Step[F]: ...

    @abstractmethod
    def _overturn(self, state: F, roll: Roll) -> Step[F]:
        """Put the pieces right after `roll`, still in `state.rolls`, proved to be misjudged."""

    def _furthest(self, state: F) -> int:
        return state.farmer

    def question(self, state: F) -> Question:
        if not state.length:
            return Question(Event.of("track-ask-length"), state.turn, about_box=True)
        if state.colour:
            prompt = Event.of("track-ask-flower", colour=state.colour, space=state.next_space)
            return Question(prompt, state.turn, about_box=True)
        return Question(Event.of("roll-colour", player=state.turn), state.turn)

    def legal(self, state: F) -> Sequence[Move]:
        if not state.length:
            return answers.numbers(track.LENGTHS)
        return answers.YES_NO if state.colour else answers.ANY_COLOUR

    def expected(self, state: F) -> Sequence[Move]:
        if not state.length:
            return answers.ANY_NUMBER
        return (*answers.YES_NO, *answers.ANY_COLOUR) if state.colour else answers.ANY_COLOUR

    def repairs(self, state: F) -> Sequence[Move]:
        moves = [Move.of("track-length", n=n) for n in track.LENGTHS]
        if not state.length:
            return moves
        for kind, grows in _CLAIMS.items():
            moves.append(Move.of(kind))
            moves += [Move.of(kind, colour=colour) for colour in answers.COLOURS.values]
            moves += [
                Move.of(kind, n=space, colour=colour)
                for space in range(state.length)
                for colour in track.colours(state.facts, space, not grows)
            ]
        return moves

    def _apply(self, state: F, move: Move) -> Step[F] | Refusal:
        if move.kind == "track-length" or (move.kind == "number" and not state.length):
            return self._learn_length(state, move.number())
        if not state.length:
            return NOT_NOW
        match move.kind, state.colour:
            case "colour", None:
                return self._roll(state, move.word("colour"))
            case "colour", _:
                return Refusal.of("track-look-first")
            case "yes" | "no", str(colour):
                return self._claim(state, state.next_space, colour, move == answers.YES)
            case kind, _ if kind in _CLAIMS:
                meant = _flower_meant(state, move)
                return self._claim(state, *meant, _CLAIMS[kind]) if meant else NOT_NOW
        return NOT_NOW

    def _learn_length(self, state: F, steps: int) -> Step[F] | Refusal:
        possible = range(max(track.LENGTHS.start, self._furthest(state) + 1), track.LENGTHS.stop)
        if refusal := answers.outside(possible, steps):
            return refusal
        state = replace(track.with_length(state, steps), rolls=())
        return self._resume(state).led_by(Event.of("track-length", n=steps))

    def _roll(self, state: F, colour: str) -> Step[F]:
        hit = track.has_flower(state.facts, state.next_space, colour)
        if hit is None:
            return Step(replace(state, colour=colour))
        rolls = (*state.rolls, Roll(state.turn, state.farmer + 1, colour, hit))
        judged = replace(state, colour=None, rolls=rolls[-_REMEMBERED_ROLLS:])
        if hit:
            return self._hit(track.with_flower(judged, state.next_space, colour, True), colour)
        return self._miss(judged, colour)

    def _resume(self, state: F) -> Step[F]:
        """Judge a waiting colour, if its flower is known by now."""
        return self._roll(state, state.colour) if state.colour else Step(state)

    def _claim(self, state: F, space: int, colour: str, grows: bool) -> Step[F] | Refusal:
        """The table says that a flower is there, or is not."""
        if not grows and track.is_last_colour(state.facts, space, colour):
            return Refusal.of("track-no-bare-space")
        warned = _bare_spaces(state)
        state = track.with_flower(state, space, colour, grows)
        if (space, colour) == (state.next_space, state.colour):
            step = self._resume(state)
            hints = (hint for hint in _bare_spaces(state) if hint not in warned)
            return Step(step.state, (*step.events, *hints))
        noted = Event.of("track-flower" if grows else "track-no-flower", n=space, colour=colour)
        wrong = [
            roll
            for roll in state.rolls
            if (roll.steps % state.length, roll.colour) == (space, colour) and roll.hit != grows
        ]
        if not wrong:
            return self._resume(state).led_by(noted)
        step = self._overturn(replace(state, colour=None), wrong[-1])
        rolls = tuple(replace(roll, hit=grows) if roll in wrong else roll for roll in state.rolls)
        return Step(replace(step.state, rolls=rolls), (noted, *step.events))

    def queries(self, state: F) -> Sequence[Move]:
        kinds = ("track-needs", "track-to-go", "track-where") if state.length else ()
        return [Move.of(kind) for kind in (*kinds, "how-large")]

    def answer(self, state: F, query: Move) -> Sequence[Event]:
        to_go = Event.of("track-to-go", n=state.length - state.farmer)
        match query.kind:
            case "track-needs" if state.farmer < state.length:
                if track.looks_bare(state.facts, state.next_space):
                    return [Event.of("track-look-closely", n=state.next_space)]
                known = track.colours(state.facts, state.next_space, True)
                return [Event.of("track-needs", colours=known, count=len(known)), to_go]
            case "track-needs" | "track-to-go":
                return [to_go]
            case "track-where":
                return [farmer_stands(state)]
        return super().answer(state, query)

    def report_kind(self, move: Move) -> str:
        return "yes-no" if move in answers.YES_NO else move.kind

    def stands_alone(self, move: Move) -> bool:
        return move.kind == "track-length" or (move.kind in _CLAIMS and move.has("n"))


def _bare_spaces(state: FarmState) -> list[Event]:
    """The farmer would never get past a space whose flower was overlooked."""
    bare = (space for space in range(state.length) if track.looks_bare(state.facts, space))
    return [Event.of("track-look-closely", n=space) for space in bare]


def opening(state: F) -> Step[F]:
    return Step(state, tuple(_bare_spaces(state)[:1]))


def _flower_meant(state: FarmState, move: Move) -> tuple[int, str] | None:
    """A flower named without its space is that of the latest roll of its colour."""
    if move.has("n"):
        return move.number(), move.word("colour")
    rolled = [(roll.steps % state.length, roll.colour) for roll in state.rolls]
    if state.colour:
        rolled.append((state.next_space, state.colour))
    if not move.has("colour"):
        return rolled[-1] if rolled else None
    colour = move.word("colour")
    return next((each for each in rolled[::-1] if each[1] == colour), (state.next_space, colour))


def farmer_stands(state: FarmState) -> Event:
    return Event.of("track-farmer-stands", n=state.farmer % (state.length or 1))
