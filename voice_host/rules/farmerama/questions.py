"""The questions of both ways to play: task cards, the lot, and printed numbers."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, cast

from voice_host.rules import answers
from voice_host.rules.farmerama import printed, rounds
from voice_host.rules.farmerama.parts import TASKS
from voice_host.rules.farmerama.state import Chore, FarmState, Outcome, Stage
from voice_host.rules.game import Step
from voice_host.rules.moves import NOT_NOW, Event, Move, Question, Refusal

TASK_CARDS = tuple(Move.of("farm-task", task=task) for task in TASKS)
DONE = Move.of("farm-done")


def name_task(state: FarmState, seat: int, task: str) -> FarmState:
    state = state.with_chore(seat, Chore(task))
    waiting = rounds.unnamed(state)
    return replace(state, turn=waiting[0]) if waiting else state


class ChooseTask(Stage):
    def question(self) -> Question:
        seat = self.state.turn
        first = len(rounds.unnamed(self.state)) == len(self.state.present)
        name = "farm-ask-first-task" if first else "farm-ask-task"
        return Question(Event.of(name, player=seat), seat)

    def legal(self) -> Sequence[Move]:
        return TASK_CARDS

    def take(self, move: Move) -> Outcome:
        if move not in TASK_CARDS:
            return NOT_NOW
        task = move.word("task")
        named = Event.of("farm-task", task=task)
        return Step(name_task(self.state, self.state.turn, task), (named,))


@dataclass(frozen=True)
class DrawLot(Stage):
    """Two clashes have winners, and one card is left."""

    rivals: tuple[int, ...]

    def question(self) -> Question:
        return Question(Event.of("farm-ask-lot", players=self.rivals), None)

    def legal(self) -> Sequence[Move]:
        return [Move.of("player", player=seat) for seat in self.rivals]

    def expected(self) -> Sequence[Move]:
        return [Move.of("player", player=seat) for seat in self.state.present]

    def take(self, move: Move) -> Outcome:
        if move not in self.legal():
            return Refusal.of("farm-not-in-lot", players=self.rivals)
        return Step(replace(self.state, lot=move.number("player")))


def objection(number: printed.Printed, state: FarmState, n: int) -> Refusal | None:
    possible = number.possible(state.facts)
    if isinstance(possible, range):
        return answers.outside(possible, n)
    return None if n in possible else Refusal.of("farm-other-sector", sectors=tuple(possible))


@dataclass(frozen=True)
class ReadOut(Stage):
    number: printed.Printed
    seat: int | None = None
    """On whose board to look, if that matters."""

    def question(self) -> Question:
        possible = self.number.possible(self.state.facts)
        details = {**asdict(cast(Any, self.number)), "low": possible[0], "high": possible[-1]}
        if self.seat is not None:
            details["player"] = self.seat
        return Question(Event(f"farm-ask-{self.number.topic}", details), self.seat, about_box=True)

    def legal(self) -> Sequence[Move]:
        return [answers.ANY_NUMBER[n] for n in self.number.possible(self.state.facts)]

    def expected(self) -> Sequence[Move]:
        return answers.ANY_NUMBER

    def take(self, move: Move) -> Outcome:
        if move.kind != "number":
            return NOT_NOW
        state, n = self.state, move.number()
        if refusal := objection(self.number, state, n):
            return refusal
        # The table counts from where the arm is now, and the box from where it starts.
        kept = state.farm.index(n) + 1 if self.number == printed.LargeArea() else n
        return Step(state.learn(self.number.key, kept), (Event.of("farm-learned", n=n),))
