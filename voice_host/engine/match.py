"""One playing of a game. It is a value: a move, an undo or a correction gives another match."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple

from voice_host.engine.events import NOT_NOW, Event, Refusal
from voice_host.engine.game import TIME_UP, Game, Played
from voice_host.engine.moves import Move, Written
from voice_host.engine.stages import Question
from voice_host.engine.state import State, Step

# A correction further back would wipe out several turns on the strength of one phrase.
_CORRECTION_REACH = 3
# One roll may lead to many questions about the box, which do not count towards the reach.
_CORRECTION_LIMIT = 40
JOINED = "+"
"""Before a stored move: it came in one utterance with the last, and is undone with it."""
OWN = "*"
"""Likewise, but it was the referee's own roll or choice."""


def stored_move(text: str) -> Move:
    return Written(text.lstrip(JOINED + OWN))


def stored_text(played: Played[Any]) -> str:
    return f"{OWN if played.own else JOINED * played.joined}{played.move}"


class ReplayError(Exception):
    """Today's rules do not take a stored game."""


class Report(NamedTuple):
    """A move that "no, X" may still replace, and the state in which it was made."""

    at: int
    before: State
    kind: str


class Change(NamedTuple):
    """The match after going back, and what to put back on the table and then to tell."""

    match: "Match"
    events: Sequence[Event]


@dataclass(frozen=True, eq=False)
class Match:
    """It keeps the state after each move, so undo costs nothing however long the game is."""

    game: Game[Any]
    names: tuple[str, ...]
    """By seat. It may hold those of seats that an undo has taken away again."""
    first: Step[Any]
    played: tuple[Played[Any], ...] = ()
    id: int = 0
    """Its number in the journal, once it is stored."""

    def replayed(self, stored: Iterable[str]) -> "Match":
        """With all of these moves, or else a `ReplayError`."""
        played, state = [*self.played], self.state
        for number, text in enumerate(stored, len(played) + 1):
            try:
                made = self.game.judge(state, stored_move(text), own=text.startswith(OWN))
            except Exception as fault:
                # The rules trust a move's slots, and these may come from other rules.
                raise ReplayError(f"move {number}, {text!r}, cannot be read") from fault
            if isinstance(made, Refusal):
                raise ReplayError(f"move {number}, {text!r}, is against the rules")
            played.append(replace(made, joined=text.startswith((JOINED, OWN))))
            state = made.step.state
        return replace(self, played=tuple(played))

    # How it stands

    def before(self, index: int) -> State:
        """The state in which a move was made."""
        state: State = self.played[index - 1].step.state if index else self.first.state
        return state

    @property
    def state(self) -> State:
        return self.before(len(self.played))

    @property
    def over(self) -> bool:
        return self.state.over

    @property
    def stopped(self) -> bool:
        """It has ended early with no winner, so nobody has lost it either."""
        early = self.state.left_last is not None or any(e.move == TIME_UP for e in self.played[-1:])
        return early and self.winners == ()

    @cached_property
    def question(self) -> Question | None:
        return None if self.over else self.game.question(self.state)

    @cached_property
    def legal(self) -> Sequence[Move]:
        return () if self.over else self.game.legal(self.state)

    @property
    def players(self) -> tuple[str, ...]:
        return self.names[: self.state.seats]

    def named(self, seats: Iterable[int]) -> tuple[str, ...]:
        return tuple(self.names[seat] for seat in seats)

    @property
    def children(self) -> tuple[str, ...]:
        """With those who watch the others play for second place."""
        seats = {*self.state.children}.union(*self.state.placed) - {self.state.referee}
        return self.named(seat for seat in range(self.state.seats) if seat in seats)

    @property
    def referee(self) -> str | None:
        """Its name in this game, if it has had a seat."""
        return None if self.state.referee is None else self.names[self.state.referee]

    @property
    def winners(self) -> tuple[str, ...] | None:
        """The first winner stays the winner."""
        seats = self.state.placed[0] if self.state.placed else self.state.winners
        return None if seats is None else self.named(sorted(seats))

    # What has happened

    def is_about_box(self, index: int) -> bool:
        """Whether that move was made at a question about the box."""
        state = self.before(index)
        return not state.over and self.game.question(state).about_box

    def mover(self, index: int) -> int | None:
        """Whose move it was: as a rule, the seat whose question it answered."""
        state, made = self.before(index), self.played[index]
        if state.over or (asked := self.game.question(state)).player is None:
            return None
        # A call or a remark belongs to the move before it, though the turn has passed on.
        aside = made.action.survives or self.game.is_remark(made.action)
        late = aside and not asked.about_box and made.move in self.game.expected(state)
        if late and "player" in made.move.slots:
            return int(made.move.slots["player"])
        if not late:
            return asked.player
        if len(changed := state.seats_unlike(made.step.state)) == 1:
            return changed[0]
        told = (at for at in reversed(range(index)) if made.own or not self.played[at].own)
        earlier = next(filter(self._is_report, told), None)
        return asked.player if earlier is None else self.mover(earlier)

    def _is_report(self, index: int) -> bool:
        """An answer or a remark, and no repair or house rule."""
        state, made = self.before(index), self.played[index]
        return self.game.is_remark(made.action) or (
            not state.over and self.game.is_answer(state, made.move)
        )

    def recent(self, count: int) -> Iterator[tuple[int | None, Move]]:
        for index in range(len(self.played))[-count:]:
            yield self.mover(index), self.played[index].move

    def utterances(self, count: int) -> Iterator[tuple[int, int]]:
        """Where the last few begin and end among the moves, the latest first."""
        end = len(self.played)
        for at in reversed(range(end)):
            if count and not (at and self.played[at].joined):
                yield at, end
                count, end = count - 1, at
            if not count:
                return

    def reports(self) -> Iterator[Report]:
        """The last report of each kind that is still within reach, the latest first."""
        seen, reach = set(), _CORRECTION_REACH
        for index in reversed(range(len(self.played))[-_CORRECTION_LIMIT:]):
            before, made = self.before(index), self.played[index]
            if before.over:
                return
            if made.action.report not in seen and not made.own:
                seen.add(made.action.report)
                yield Report(index, before, made.action.report)
            reach -= not (made.joined or self.game.question(before).about_box)
            if not reach:
                return

    # Other matches

    def play(
        self, moves: Iterable[Move], *, joined: bool = False, own: bool = False
    ) -> tuple["Match", Refusal | None]:
        """An utterance, up to the first move that is refused. `joined` adds it to the last one."""
        match = self
        for move in moves:
            if isinstance(made := self.game.judge(match.state, move, own=own), Refusal):
                return match, made
            made = replace(made, joined=joined or match is not self)
            match = replace(match, played=(*match.played, made))
        return match, None

    def since(self, index: int) -> list[Event]:
        return [event for each in self.played[index:] for event in each.step.events]

    def back_to(self, index: int) -> Change:
        """A repair changed only the record, so nothing is put back for it."""
        earlier, events = replace(self, played=self.played[:index]), list[Event]()
        later = reversed(range(index, len(self.played)))
        for repairs, run in groupby(later, lambda at: self.game.is_repair(self.played[at].action)):
            moves = [*run]
            if not repairs:
                events += self.game.what_to_put_back(
                    self.before(moves[0] + 1), self.before(moves[-1])
                )
        return Change(earlier, events)

    def undo(self) -> Change:
        """Without the last utterance."""
        [(first, _)] = self.utterances(1)
        match, events = self.back_to(first)
        seats = range(match.state.seats)
        return Change(match, [each for each in events if each.details.get("player", 0) in seats])

    def correct(self, move: Move) -> Change | Refusal:
        """With `move` in place of the last report of its kind, and without what followed."""
        for report in self.reports():
            action = self.game.action(report.before, move)
            if action and action.report == report.kind:
                return self.instead(report.at, [move])
        return NOT_NOW

    def instead(self, index: int, moves: Sequence[Move]) -> Change | Refusal:
        """With other moves from there on. Of those that followed, only the lasting ones stay."""
        earlier, put_back = self.back_to(index)
        match, refusal = earlier.play(moves, joined=self.played[index].joined)
        events = [*put_back, *match.since(index)]
        for later in self.played[index + 1 :]:
            if later.action.outlasts_a_correction(later.move):
                match, _ = match.play([later.move])
        return refusal or Change(match, events)
