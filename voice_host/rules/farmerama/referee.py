"""Refereeing: each action is said, in seat order, and checked against that player's farm."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from voice_host.rules import answers
from voice_host.rules.farmerama import actions, printed, scoring
from voice_host.rules.farmerama.farm import WhichArea
from voice_host.rules.farmerama.parts import ANIMALS, CROPS, GOODS, SECTORS
from voice_host.rules.farmerama.questions import DONE, ReadOut
from voice_host.rules.farmerama.state import FarmState, Outcome, Stage
from voice_host.rules.game import Step
from voice_host.rules.moves import NOT_NOW, Event, Move, Question, Refusal

GIFTS = tuple((good, n) for good in (*GOODS, "stars") for n in range(1, 11))
_GIFTS = (*(Move.of("farm-gift", good=good, n=n) for good, n in GIFTS), Move.of("farm-gift"))
_ACTIONS = (
    *(Move.of("farm-sow", crop=crop) for crop in CROPS),
    *(Move.of("farm-sow", crop=crop, ground="scarecrow") for crop in CROPS),
    *(Move.of("farm-harvest", crop=crop) for crop in CROPS),
    *(Move.of("farm-harvest", crop=crop, ground="plain") for crop in CROPS),
    *(Move.of("farm-feed", animal=animal) for animal in ANIMALS),
    Move.of("farm-supply"),
    Move.of("farm-water"),
    *(Move.of("farm-water", n=n) for n in printed.TIMES),
    Move.of("farm-dial"),
    *(Move.of("farm-lead-back", animal=animal) for animal in ANIMALS),
    Move.of("farm-buy"),
    DONE,
)
# Shorter and fuller ways to say those actions. They are heard, but not offered a second time.
_REWORDINGS = (
    *(Move.of("farm-crop", crop=crop) for crop in CROPS),
    *(Move.of("animal", animal=animal) for animal in ANIMALS),
    *(Move.of("farm-harvest", crop=crop, ground="scarecrow") for crop in CROPS),
    *(Move.of("farm-harvest", crop=crop, area=area) for crop in CROPS for area in SECTORS),
)


@dataclass(frozen=True)
class TellGift(Stage):
    seat: int

    def question(self) -> Question:
        return Question(Event.of("farm-ask-gift", player=self.seat), self.seat)

    def legal(self) -> Sequence[Move]:
        return _GIFTS

    def take(self, move: Move) -> Outcome:
        return actions.take_gift(self.state, self.seat, move) if move in _GIFTS else NOT_NOW


class Acting(Stage):
    def question(self) -> Question:
        state, chore = self.state, self.state.chore
        n = actions.remaining(state)
        if chore.task == "feed":
            name = "farm-go-feed"
        elif chore.task == "supply" and not chore.supplied:
            name = "farm-go-supply"
        elif not n:
            name = "farm-go-on"
        elif chore.task == "supply":
            name = "farm-go-sow"
        else:
            name = "farm-go-again" if chore.used else f"farm-go-{chore.task}"
        return Question(Event.of(name, player=state.turn, n=n), state.turn)

    def legal(self) -> Sequence[Move]:
        """One move for each thing that can happen: naming a field often changes nothing."""
        moves, reached = [], []
        for move in _ACTIONS:
            result = actions.attempt(self.state, move)
            if isinstance(result, Refusal) or (isinstance(result, Step) and result in reached):
                continue
            reached.append(result)
            moves.append(move)
        return moves

    def expected(self) -> Sequence[Move]:
        return (*_ACTIONS, *_REWORDINGS)

    def take(self, move: Move) -> Outcome:
        if move.kind == "farm-crop":
            harvesting = self.state.chore.task == "harvest"
            move = replace(move, kind="farm-harvest" if harvesting else "farm-sow")
        elif move.kind == "animal":
            move = replace(move, kind="farm-feed")
        result = actions.attempt(self.state, move)
        if isinstance(result, Step | Refusal):
            return result
        return Step(replace(self.state, pending=move))


@dataclass(frozen=True)
class ChooseArea(Stage):
    harvest: Move
    sectors: tuple[int, ...]

    def question(self) -> Question:
        return Question(Event.of("farm-ask-area", sectors=self.sectors), self.state.turn)

    def legal(self) -> Sequence[Move]:
        return [answers.ANY_NUMBER[sector] for sector in self.sectors]

    def expected(self) -> Sequence[Move]:
        return answers.numbers(range(21))

    def take(self, move: Move) -> Outcome:
        if move not in self.legal():
            return Refusal.of("farm-other-sector", sectors=self.sectors)
        chosen = Move.of(self.harvest.kind, **dict(self.harvest.slots), area=move.number())
        return Step(replace(self.state, pending=chosen))


def owed_gift(state: FarmState) -> Stage | None:
    owed = (s for s in state.awards or () if s not in state.gifted and s not in state.gone)
    return next((TellGift(state, seat) for seat in owed), None)


def working(state: FarmState) -> Stage:
    if state.pending is None:
        return _unread_marker(state) or Acting(state)
    result = actions.attempt(state, state.pending)
    if isinstance(result, WhichArea):
        return ChooseArea(state, state.pending, result.sectors)
    assert isinstance(result, printed.Printed)
    return ReadOut(state, result, state.turn)


def _unread_marker(state: FarmState) -> Stage | None:
    """Asked as soon as a marker has moved, while its player is looking at it."""
    moved = (marker for marker in scoring.markers(state.farm) if marker.step)
    unread = (marker for marker in moved if marker.known(state.facts) is None)
    return next((ReadOut(state, marker, state.turn) for marker in unread), None)


def retry(state: FarmState, pending: Move) -> Step[FarmState]:
    """Finish an action whose questions are answered. The answers may have ruled it out."""
    free = replace(state, pending=None)
    result = actions.attempt(free, pending)
    if isinstance(result, Refusal):
        return Step(free, (result.reason,) if result.reason else ())
    return result if isinstance(result, Step) else Step(state)


def open_figure(state: FarmState, seat: int) -> Stage | None:
    """The next printed number that a player's final score lacks."""
    needed = (*scoring.markers(state.farms[seat]), *scoring.stalls(state.final_figures(seat)))
    unread = (number for number in needed if number.known(state.facts) is None)
    return next((ReadOut(state, number, seat) for number in unread), None)
