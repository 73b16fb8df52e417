"""What the conversation may read of the store and the settings."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from voice_host import migration, paths
from voice_host.catalog import GAMES
from voice_host.conversation import own_seat
from voice_host.conversation.context import RECALLED_GAMES
from voice_host.engine import Facts, Game
from voice_host.engine.game import Join
from voice_host.engine.match import Match, ReplayError, stored_move
from voice_host.engine.state import REFEREE
from voice_host.errors import UsageError
from voice_host.language.names import check_names
from voice_host.settings.box import sound_facts, well_typed
from voice_host.settings.file import SettingsFile
from voice_host.settings.model import Settings
from voice_host.store.journal import EDITION
from voice_host.store.store import GameRecord, Store

_log = logging.getLogger(__name__)
_ACQUAINTANCES = 20


class StoredFamily:
    def __init__(self, store: Store, file: SettingsFile) -> None:
        self.store, self.file = store, file
        self._acquaintances: Sequence[str] | None = None

    @property
    def has_switch(self) -> bool:
        return paths.switch() is not None

    @property
    def settings(self) -> Settings:
        return self.file.current

    def history(self) -> Sequence[GameRecord]:
        return self.store.history(RECALLED_GAMES)

    def every_game(self) -> Sequence[GameRecord]:
        return self.store.every_game()

    def unfinished(self) -> Sequence[GameRecord]:
        return self.store.unfinished()

    def acquaintances(self) -> Sequence[str]:
        if self._acquaintances is None:
            self._acquaintances = own_seat.children_among(self.store.recent_players(_ACQUAINTANCES))
        return self._acquaintances

    def players_changed(self) -> None:
        self._acquaintances = None

    def stored_facts(self, game: Game[Any]) -> Facts:
        sections = {section.name for section in game.sections}
        return {k: v for k, v in self.store.facts().items() if k.partition(".")[0] in sections}

    def box(self, game: Game[Any]) -> Facts:
        return sound_facts(self.stored_facts(game), game.sections)

    def match(self, game_id: int) -> Match | None:
        if (record := self.store.game(game_id)) is None or record.game not in GAMES:
            return None
        try:
            return self._resume(GAMES[record.game], record)
        except ReplayError as fault:
            _log.warning("The game of %s is kept, but not resumed: %s.", record.game, fault)
            return None

    def _resume(self, game: Game[Any], record: GameRecord) -> Match:
        """Replays the whole record. It writes only to migrate it, or to mend damage."""
        # The box has a second copy of a fact that was damaged before it had a checksum.
        sound = sound_facts(record.facts, game.sections)
        if len(sound) == len(record.facts):
            return self._replay(game, record)
        copies = {key: value for key, value in self.store.facts().items() if key in record.facts}
        facts = sound_facts(copies | sound, game.sections)
        try:
            match = self._replay(game, replace(record, facts=facts))
        except ReplayError:
            if well_typed(record.facts, game.sections) != record.facts:
                raise
            # An earlier version could begin a game on facts that contradict each other.
            return self._replay(game, record)
        self.store.mend_facts(record.id, facts)
        return match

    def _replay(self, game: Game[Any], record: GameRecord) -> Match:
        if record.edition == EDITION:
            return beginning(game, record).replayed(record.moves)
        options = migration.options(game, record.options)
        match = beginning(game, replace(record, options=options))
        moves = [new for each in migration.moves(match, record) for new in each]
        self.store.migrate_game(record.id, options, moves)
        return match.replayed(moves)


def beginning(game: Game[Any], record: GameRecord) -> Match:
    """The stored game before its first move, or a `ReplayError`."""
    try:
        check_names(record.players)
    except UsageError as fault:
        raise ReplayError("its players' names cannot be said") from fault
    # Its players include those who joined later.
    seats = len(record.players) - sum(stored_move(text).kind == Join.kind for text in record.moves)
    if seats not in game.players:
        raise ReplayError(f"it has {seats} players")
    allowed = {option.name: option.values for option in game.options}
    allowed[REFEREE] = (str(seats - 1),) if game.strategy and seats > 1 else ()
    for key, value in record.options.items():
        if value not in allowed.get(key.partition(".")[0], ()):
            raise ReplayError(f"it has the house rule {key}={value}")
    return Match(
        game, record.players, game.start(seats, record.options, record.facts), id=record.id
    )
