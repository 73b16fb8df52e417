"""A game in the journal. Every change is committed before anyone is told of it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from voice_host.rules.game import Game, State, Step
from voice_host.rules.moves import NOT_NOW, Event, Move, Question, Refusal
from voice_host.store.store import GameRecord, Store

# A correction further back would wipe out several turns on the strength of one phrase.
_CORRECTION_REACH = 3
# One roll may lead to many questions about the box, which do not count towards the reach.
_CORRECTION_LIMIT = 40

V = TypeVar("V")


def changes(old: Mapping[str, V], new: Mapping[str, V]) -> dict[str, V | None]:
    """What turns `old` into `new`; None removes a key."""
    if old is new:
        return {}
    return {key: new.get(key) for key in {**old, **new} if old.get(key) != new.get(key)}


@dataclass(frozen=True)
class Report:
    """A move that "no, X" may still replace, and the state in which it was made."""

    index: int
    before: Any
    kind: str


class Match:
    """The moves so far and the state after each, so that undo costs nothing."""

    def __init__(
        self, store: Store, game_id: int, game: Game[Any], players: Sequence[str], first: Step[Any]
    ) -> None:
        self._store = store
        self.id = game_id
        self.game = game
        self.players = tuple(players)
        self.opening = first.events
        self.next_rules: dict[str, str] = {}
        """House rules that were set too late for this game."""
        self.moves: list[Move] = []
        self._states: list[Any] = [first.state]

    @classmethod
    def begin(
        cls,
        store: Store,
        game: Game[Any],
        players: Sequence[str],
        lang: str,
        options: Mapping[str, str],
    ) -> "Match":
        sections = {section.name for section in game.sections}
        facts = {key: v for key, v in store.facts().items() if key.partition(".")[0] in sections}
        first = game.start(len(players), options, facts)
        game_id = store.begin_game(game.id, players, lang, options, facts)
        return cls(store, game_id, game, players, first)

    @classmethod
    def resume(cls, store: Store, game: Game[Any], record: GameRecord) -> "Match":
        """Replay the journal, as far as the rules accept it."""
        first = game.start(len(record.players), record.options, record.facts)
        match = cls(store, record.id, game, record.players, first)
        for move in map(Move.parse, record.moves):
            step = game.apply(match.state, move)
            if isinstance(step, Refusal):
                break
            match.moves.append(move)
            match._states.append(step.state)
        return match

    @property
    def state(self) -> Any:
        return self._states[-1]

    @property
    def over(self) -> bool:
        return bool(self.state.over)

    @property
    def question(self) -> Question | None:
        return None if self.over else self.game.question(self.state)

    @property
    def present(self) -> tuple[str, ...]:
        return tuple(self.players[seat] for seat in self.state.present)

    def winners(self, state: State) -> tuple[str, ...] | None:
        if state.winners is None:
            return None
        return tuple(self.players[seat] for seat in sorted(state.winners))

    def recent(self, count: int) -> list[tuple[str | None, Move]]:
        """The last moves, each with the player whose question it answered."""
        indexes = range(len(self.moves))[-count:]
        states = (self._states[index] for index in indexes)
        seats = (None if state.over else self.game.question(state).player for state in states)
        names = (None if seat is None else self.players[seat] for seat in seats)
        return list(zip(names, self.moves[-count:], strict=True))

    def play(self, move: Move) -> Sequence[Event] | Refusal:
        step = self.game.apply(self.state, move)
        if isinstance(step, Refusal):
            return step
        self._commit(len(self.moves), [(move, step.state)])
        return step.events

    def undo(self) -> Sequence[Event]:
        """Take back the last move, and tell what to put back."""
        events = self.game.put_back(self.state, self._states[-2])
        self._commit(len(self.moves) - 1, [])
        return events

    def reports(self) -> Iterator[Report]:
        """The last report of each kind that is still within reach, the latest first."""
        seen, reach = set(), _CORRECTION_REACH
        for index in reversed(range(len(self.moves))[-_CORRECTION_LIMIT:]):
            before, kind = self._states[index], self.game.report_kind(self.moves[index])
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
        kind = self.game.report_kind(move)
        report = next((report for report in self.reports() if report.kind == kind), None)
        if report is None:
            return NOT_NOW
        step = self.game.apply(report.before, move)
        if isinstance(step, Refusal):
            return step
        events = [*self.game.put_back(self.state, report.before), *step.events]
        made = [(move, step.state)]
        for later in filter(self.game.stands_alone, self.moves[report.index + 1 :]):
            again = self.game.apply(made[-1][1], later)
            if isinstance(again, Step):
                made.append((later, again.state))
        self._commit(report.index, made)
        return events

    def _commit(self, keep: int, made: Sequence[tuple[Move, Any]]) -> None:
        state = made[-1][1] if made else self._states[keep]
        self._store.write(
            self.id,
            keep=keep,
            add=[str(move) for move, _ in made],
            learned=changes(self.state.facts, state.facts),
            winners=self.winners(state),
        )
        self.moves[keep:] = [move for move, _ in made]
        self._states[keep + 1 :] = [after for _, after in made]
