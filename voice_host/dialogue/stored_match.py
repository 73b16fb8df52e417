"""A match in the journal, with the names of its players."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, Self, TypeVar

from voice_host.engine import Game, Move, State, Step
from voice_host.engine.game import Join
from voice_host.engine.match import Match, ReplayError, stored_move
from voice_host.engine.state import REFEREE
from voice_host.errors import UsageError
from voice_host.language.names import check_names
from voice_host.settings.box import sound_facts, well_typed
from voice_host.store.store import FactValue, GameRecord, Store

_log = logging.getLogger(__name__)

_REMEMBERED = 20

V = TypeVar("V")


def changes(old: Mapping[str, V], new: Mapping[str, V]) -> dict[str, V | None]:
    """What turns `old` into `new`; None removes a key."""
    if old is new:
        return {}
    return {key: new.get(key) for key in {**old, **new} if old.get(key) != new.get(key)}


def _mended(record: GameRecord, game: Game[Any], store: Store) -> dict[str, FactValue]:
    """The facts that a game began with. The box has a second copy of a damaged one."""
    sound = sound_facts(record.facts, game.sections)
    if len(sound) == len(record.facts):
        return sound
    copies = {key: value for key, value in store.facts().items() if key in record.facts}
    return sound_facts(copies | sound, game.sections)


def _first_seats(record: GameRecord) -> int:
    """Its players include those who joined later."""
    return len(record.players) - sum(stored_move(text).kind == Join.kind for text in record.moves)


class StoredMatch(Match[Any]):
    def __init__(
        self,
        store: Store,
        record_id: int,
        game: Game[Any],
        players: Sequence[str],
        first: Step[Any],
        stored: Sequence[str] = (),
    ) -> None:
        super().__init__(game, first, self._write, stored)
        self._store = store
        self.id = record_id
        self.players = tuple(players)
        self._seating: tuple[str, ...] = ()

    @classmethod
    def begin(
        cls,
        store: Store,
        game: Game[Any],
        players: Sequence[str],
        lang: str,
        options: Mapping[str, str],
    ) -> Self:
        sections = {section.name for section in game.sections}
        stored = {key: v for key, v in store.facts().items() if key.partition(".")[0] in sections}
        facts = sound_facts(stored, game.sections)
        if damaged := stored.keys() - facts.keys():
            _log.warning("Set aside as damaged, to be asked again: %a", sorted(damaged))
            store.set_facts_aside(damaged)
        first = game.start(len(players), options, facts)
        record_id = store.begin_game(game.id, players, lang, options, facts)
        return cls(store, record_id, game, players, first)

    @classmethod
    def resume(cls, store: Store, game: Game[Any], record: GameRecord) -> Self:
        """Replays the whole record, or raises `ReplayError`. It writes only to mend damage."""
        try:
            check_names(record.players)
        except UsageError as fault:
            raise ReplayError(f"its players are {record.players!a}") from fault
        if (seats := _first_seats(record)) not in game.players:
            raise ReplayError(f"it has {seats} players")
        allowed = {option.name: option.values for option in game.options}
        allowed[REFEREE] = (str(seats - 1),) if game.strategy and seats > 1 else ()
        for key, value in record.options.items():
            if value not in allowed.get(key.partition(".")[0], ()):
                raise ReplayError(f"it has the house rule {key}={value}")
        if (facts := _mended(record, game, store)) == record.facts:
            return cls._replay(store, game, record)
        try:
            match = cls._replay(store, game, replace(record, facts=facts))
        except ReplayError:
            if well_typed(record.facts, game.sections) != record.facts:
                raise
            # An earlier version could begin a game on facts that contradict each other.
            return cls._replay(store, game, record)
        store.mend_facts(record.id, facts)
        return match

    @classmethod
    def _replay(cls, store: Store, game: Game[Any], record: GameRecord) -> Self:
        first = game.start(_first_seats(record), record.options, record.facts)
        return cls(store, record.id, game, record.players, first, record.moves)

    @property
    def present(self) -> tuple[str, ...]:
        return tuple(self.players[seat] for seat in self.state.present)

    @property
    def children(self) -> tuple[str, ...]:
        return tuple(self.players[seat] for seat in self.state.children)

    @property
    def referee(self) -> str | None:
        """Its name in this game, if it has had a seat."""
        return None if self.state.referee is None else self.players[self.state.referee]

    @cached_property
    def acquaintances(self) -> tuple[str, ...]:
        """Who has played lately."""
        return self._store.recent_players(_REMEMBERED)

    def is_about_box(self, index: int) -> bool:
        """Whether that move was made at a question about the box."""
        state = self.before(index)
        return not state.over and self.game.question(state).about_box

    def seat(self, players: Sequence[str], moves: Sequence[Move]) -> None:
        """A breath that may add a seat. The name is stored with it."""
        self._seating = tuple(players)
        self.play_all(moves)

    def winners(self, state: State) -> tuple[str, ...] | None:
        if state.winners is None:
            return None
        return tuple(self.players[seat] for seat in sorted(state.winners))

    def _write(self, keep: int, moves: Sequence[str], before: State, after: State) -> None:
        players = (*self.players, *self._seating[len(self.players) :])[: after.seats]
        won = None if after.winners is None else [players[seat] for seat in sorted(after.winners)]
        self._store.write(
            self.id,
            keep=keep,
            add=list(moves),
            learned=changes(before.facts, after.facts),
            winners=won,
            players=None if players == self.players else players,
        )
        self.players = players
