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
_JOINED = "+"
"""Before a stored move: it came in one breath with the last, and is undone with it."""
_OWN = "*"
"""Likewise, but it was the referee's own roll or choice."""

Commit = Callable[[int, Sequence[str], S, S], None]
"""Stores a change: how many moves stay, those that follow them, and the states before and after."""


def stored_move(text: str) -> Move:
    return Written(text[1:] if text.startswith((_JOINED, _OWN)) else text)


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
        self._joined: list[bool] = []
        for number, text in enumerate(stored, 1):
            self._joined.append(text.startswith((_JOINED, _OWN)))
            try:
                made = self.game.judge(self.state, stored_move(text), own=text.startswith(_OWN))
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

    def mover(self, index: int) -> int | None:
        """Whose move it was: as a rule, the seat whose question it answered."""
        state, made = self.before(index), self.played[index]
        if state.over or (asked := self.game.question(state)).player is None:
            return None
        # A call or a remark belongs to the move before it, though the turn has passed on.
        aside = made.action.survives or self.game.is_remark(made.action)
        late = aside and not asked.about_box and made.move in self.game.expected(state)
        told = (at for at in reversed(range(index)) if made.own or not self.played[at].own)
        earlier = next(told, None) if late else None
        return asked.player if earlier is None else self.mover(earlier)

    def recent(self, count: int) -> Iterator[tuple[int | None, Move]]:
        for index in range(len(self.played))[-count:]:
            yield self.mover(index), self.played[index].move

    def breaths(self, count: int) -> Iterator[tuple[int, int]]:
        """Where the last few begin and end among the moves, the latest first."""
        end = len(self.played)
        for at in reversed(range(end)):
            if count and not (at and self._joined[at]):
                yield at, end
                count, end = count - 1, at
            if not count:
                return

    def play(self, move: Move) -> Sequence[Event] | Refusal:
        made, refusal = self.play_all([move])
        return refusal or made[0].step.events

    def play_all(
        self, moves: Iterable[Move], *, joined: bool = False, own: bool = False
    ) -> tuple[list[Played[S]], Refusal | None]:
        """A breath, up to the first move that is refused. `joined` adds it to the last breath."""
        played: list[Played[S]] = []
        refusal = None
        for move in moves:
            made = self.game.judge(played[-1].step.state if played else self.state, move, own=own)
            if isinstance(made, Refusal):
                refusal = made
                break
            played.append(made)
        if played:
            self._rewrite(len(self.played), played, [joined, *(True for _ in played[1:])])
        return played, refusal

    def undo(self) -> Sequence[Event]:
        """Take back the last breath, and tell what to put back."""
        [(first, _)] = self.breaths(1)
        events = self._put_back(self.before(first))
        self._rewrite(first, [], [])
        return [each for each in events if each.details.get("player", 0) in range(self.state.seats)]

    def _put_back(self, earlier: S) -> list[Event]:
        """Those who have joined since are compared with an untouched seat."""
        while earlier.seats < self.state.seats:
            earlier = earlier.with_seat()
        return list(self.game.put_back(self.state, earlier))

    def reports(self) -> Iterator[Report[S]]:
        """The last report of each kind that is still within reach, the latest first."""
        seen, reach = set(), _CORRECTION_REACH
        for index in reversed(range(len(self.played))[-_CORRECTION_LIMIT:]):
            before, kind = self.before(index), self.played[index].action.report
            if before.over:
                return
            if kind not in seen and not self.played[index].own:
                seen.add(kind)
                yield Report(index, before, kind)
            reach -= not (self._joined[index] or self.game.question(before).about_box)
            if not reach:
                return

    def correct(self, move: Move) -> Sequence[Event] | Refusal:
        """Put `move` in place of the last report of its kind, and drop what followed from that."""
        for report in self.reports():
            action = self.game.action(report.before, move)
            if action and action.report == report.kind:
                return self.replace(report.index, [move])
        return NOT_NOW

    def replace(self, index: int, moves: Sequence[Move]) -> Sequence[Event] | Refusal:
        """Go back and make other moves. Of those that followed, only the lasting ones stay."""
        state = earlier = self.before(index)
        played, events = [], self._put_back(earlier)
        for move in moves:
            if isinstance(made := self.game.judge(state, move), Refusal):
                return made
            played.append(made)
            state = made.step.state
            events += made.step.events
        joined = [at > 0 or self._joined[index] for at in range(len(played))]
        for later in self.played[index + 1 :]:
            if later.action.outlasts_a_correction(later.move):
                again = self.game.judge(state, later.move)
                if not isinstance(again, Refusal):
                    played.append(again)
                    joined.append(False)
                    state = again.step.state
        self._rewrite(index, played, joined)
        return events

    def _rewrite(self, keep: int, played: Sequence[Played[S]], joined: Sequence[bool]) -> None:
        """The change is stored before it is made here, and so before anyone is told of it."""
        after = played[-1].step.state if played else self.before(keep)
        texts = [
            f"{_OWN if each.own else _JOINED * mark}{each.move}"
            for each, mark in zip(played, joined, strict=True)
        ]
        self._commit(keep, texts, self.state, after)
        self.played[keep:], self._joined[keep:] = played, joined
        for derived in ("question", "legal"):
            vars(self).pop(derived, None)
