"""One playing of a game: its moves so far, with undo, corrections and replay."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic

from voice_host.engine.events import NOT_NOW, Event, Refusal
from voice_host.engine.game import Game, Played
from voice_host.engine.moves import Move, Written
from voice_host.engine.stages import Question
from voice_host.engine.state import S, Step

# A correction further back would wipe out several turns on the strength of one phrase.
_CORRECTION_REACH = 3
# One roll may lead to many questions about the box, which do not count towards the reach.
_CORRECTION_LIMIT = 40

Commit = Callable[[int, Sequence[Move], S, S], None]
"""Stores a change: how many moves stay, those that follow them, and the states before and after."""


class ReplayError(Exception):
    """Today's rules do not take a stored game."""


@dataclass(frozen=True)
class Report(Generic[S]):
    """A move that "no, X" may still replace, and the state in which it was made."""

    index: int
    before: S
    kind: str


class Match(Generic[S]):
    """It keeps the state after each move, so undo costs nothing however long the game is."""

    def __init__(
        self, game: Game[S], first: Step[S], commit: Commit[S], stored: Iterable[str] = ()
    ) -> None:
        """Replays the `stored` moves, all of them or none. Later changes go through `commit`."""
        self.game = game
        self.opening = first.events
        self._first = first.state
        self._commit = commit
        self.played: list[Played[S]] = []
        for number, text in enumerate(stored, 1):
            try:
                made = self.game.judge(self.state, Written(text))
            except Exception as fault:
                # The rules trust a move's slots, and these may come from other rules.
                raise ReplayError(f"move {number}, {text!r}, cannot be read") from fault
            if isinstance(made, Refusal):
                raise ReplayError(f"move {number}, {text!r}, is against the rules")
            self.played.append(made)

    def before(self, index: int) -> S:
        """The state in which a move was made."""
        return self.played[index - 1].step.state if index else self._first

    @property
    def state(self) -> S:
        return self.before(len(self.played))

    @property
    def over(self) -> bool:
        return self.state.over

    @cached_property
    def question(self) -> Question | None:
        return None if self.over else self.game.question(self.state)

    @cached_property
    def legal(self) -> Sequence[Move]:
        return () if self.over else self.game.legal(self.state)

    def recent(self, count: int) -> Iterator[tuple[int | None, Move]]:
        """The last moves, each with the seat whose question it answered."""
        for index in range(len(self.played))[-count:]:
            state = self.before(index)
            yield None if state.over else self.game.question(state).player, self.played[index].move

    def play(self, move: Move) -> Sequence[Event] | Refusal:
        made = self.game.judge(self.state, move)
        if isinstance(made, Refusal):
            return made
        self._rewrite(len(self.played), [made])
        return made.step.events

    def undo(self) -> Sequence[Event]:
        """Take back the last move, and tell what to put back."""
        last = len(self.played) - 1
        events = list(self.game.put_back(self.state, self.before(last)))
        self._rewrite(last, [])
        return events

    def reports(self) -> Iterator[Report[S]]:
        """The last report of each kind that is still within reach, the latest first."""
        seen, reach = set(), _CORRECTION_REACH
        for index in reversed(range(len(self.played))[-_CORRECTION_LIMIT:]):
            before, kind = self.before(index), self.played[index].action.report
            if before.over:
                return
            if kind not in seen:
                seen.add(kind)
                yield Report(index, before, kind)
            reach -= not self.game.question(before).about_box
            if not reach:
                return

    def correct(self, move: Move) -> Sequence[Event] | Refusal:
        """Put `move` in place of the last report of its kind, and drop what followed from that."""
        for report in self.reports():
            action = self.game.action(report.before, move)
            if action and action.report == report.kind:
                return self._replace(report, move)
        return NOT_NOW

    def _replace(self, report: Report[S], move: Move) -> Sequence[Event] | Refusal:
        made = self.game.judge(report.before, move)
        if isinstance(made, Refusal):
            return made
        played = [made]
        for later in self.played[report.index + 1 :]:
            if later.action.outlasts_a_correction(later.move):
                again = self.game.judge(played[-1].step.state, later.move)
                if not isinstance(again, Refusal):
                    played.append(again)
        events = [*self.game.put_back(self.state, report.before), *made.step.events]
        self._rewrite(report.index, played)
        return events

    def _rewrite(self, keep: int, played: Sequence[Played[S]]) -> None:
        """The change is stored before it is made here, and so before anyone is told of it."""
        after = played[-1].step.state if played else self.before(keep)
        self._commit(keep, [each.move for each in played], self.state, after)
        self.played[keep:] = played
        for derived in ("question", "legal"):
            vars(self).pop(derived, None)
