"""Hosting: the table works its own farms, and tells a figure only when one is needed."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from voice_host.rules import answers
from voice_host.rules.farmerama import rounds, scoring
from voice_host.rules.farmerama.parts import ANIMALS
from voice_host.rules.farmerama.questions import DONE, TASK_CARDS, ReadOut
from voice_host.rules.farmerama.state import FarmState, Outcome, Stage
from voice_host.rules.game import Step
from voice_host.rules.moves import NOT_NOW, Event, Move, Question, Refusal

_HERDS = {
    Move.of("farm-grazing", **dict(zip("abcd", herd, strict=False))): herd
    for size in range(len(ANIMALS) + 1)
    for herd in combinations(ANIMALS, size)
}


@dataclass(frozen=True)
class TellFigure(Stage):
    seat: int
    figure: str

    def question(self) -> Question:
        topic = "marker" if self.figure in ANIMALS else self.figure
        high = scoring.RANGES[self.figure][-1]
        prompt = Event.of(f"farm-ask-{topic}", player=self.seat, animal=self.figure, high=high)
        return Question(prompt, self.seat)

    def legal(self) -> Sequence[Move]:
        return answers.numbers(scoring.RANGES[self.figure])

    def expected(self) -> Sequence[Move]:
        return answers.ANY_NUMBER

    def take(self, move: Move) -> Outcome:
        if move.kind != "number":
            return NOT_NOW
        n = move.number()
        return answers.outside(scoring.RANGES[self.figure], n) or Step(
            self.state.with_figure(self.seat, self.figure, n), (Event.of("farm-figure", n=n),)
        )


@dataclass(frozen=True)
class TellGrazing(Stage):
    seat: int

    def question(self) -> Question:
        return Question(Event.of("farm-ask-grazing", player=self.seat), self.seat)

    def legal(self) -> Sequence[Move]:
        return list(_HERDS)

    def take(self, move: Move) -> Outcome:
        if (herd := _HERDS.get(move)) is None:
            return NOT_NOW
        told = Event.of("farm-grazing", animals=herd, count=len(herd))
        return Step(self.state.with_figure(self.seat, "grazing", herd), (told,))


class Farming(Stage):
    """Everyone works at the same time."""

    def question(self) -> Question:
        return Question(Event.of("farm-ask-done"), None)

    def legal(self) -> Sequence[Move]:
        return (DONE,)

    def expected(self) -> Sequence[Move]:
        return (DONE, *TASK_CARDS)

    def take(self, move: Move) -> Outcome:
        return rounds.end_round(self.state) if move == DONE else Refusal.of("farm-round-is-open")


class CheckSums(Stage):
    """The last chance to put one figure right: a finished game takes no repairs."""

    def question(self) -> Question:
        return Question(Event.of("farm-ask-sums"), None)

    def legal(self) -> Sequence[Move]:
        return answers.YES_NO

    def take(self, move: Move) -> Outcome:
        if move == answers.YES:
            return Step(rounds.finish(self.state))
        if move == answers.NO:
            how = Event.of("farm-how-to-correct", player=self.state.present[0])
            return Step(self.state, (how,))
        return NOT_NOW


def open_figure(state: FarmState, seat: int) -> Stage | None:
    """The next question towards a player's final score."""
    figures = state.figures[seat]
    for name in scoring.FINAL_FIGURES:
        if not figures.has(name):
            return TellGrazing(state, seat) if name == "grazing" else TellFigure(state, seat, name)
    unread = (stall for stall in scoring.stalls(figures) if stall.known(state.facts) is None)
    return next((ReadOut(state, stall, seat) for stall in unread), None)
