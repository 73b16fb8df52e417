"""What the referee remembers. It knows no game: a move is a string and a fact is a value."""

import sqlite3
import threading
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any, Self

from voice_host.language.names import NOBODY
from voice_host.phrases import Example
from voice_host.store import journal, voices
from voice_host.store.database import RECOVERED, Database
from voice_host.store.journal import FactValue, GameRecord
from voice_host.store.lock import AlreadyRunningError, HomeLock

__all__ = ["JOURNAL_FILE", "VOICES_FILE", "FactValue", "GameRecord", "Store"]

JOURNAL_FILE = "journal.sqlite3"
VOICES_FILE = "voices.sqlite3"
_GAMES_FOR_RECENT_PLAYERS = 200
_ALL = -1
_UNTOLD = "damage-untold"
"""A note that keeps the news of a rescue until the table has heard it."""


class Store:
    """Every change is on the card when its method returns, or a notice says that it is not."""

    def __init__(self, home: Path | None, lock: HomeLock | None) -> None:
        self._home = home
        self._home_lock = lock
        self._lock = threading.RLock()
        self._notices: list[str] = []
        self._tells_the_table = False
        # The game on the table is also held here, so that it outlives any fault of the file.
        self._live: GameRecord | None = None
        self._live_moves: list[str] = []
        self._voices: Database | None = None
        self._journal = Database(
            home / JOURNAL_FILE if home else None,
            journal.SCHEMA,
            may_replace=self._may_replace,
            notify=self._notify,
            restore=self._restore,
        )

    @classmethod
    def open(cls, home: Path, *, exclusive: bool) -> Self:
        """An `exclusive` store is the running referee's. Others work beside it."""
        lock = HomeLock(home)
        with ExitStack() as on_failure:
            on_failure.callback(lock.close)
            if exclusive and not lock.take():
                raise AlreadyRunningError(
                    f"Voice Host is already running with the games in {home}. Stop the other one "
                    "(it may be the voice-host service), or set VOICE_HOST_HOME to another folder."
                )
            store = cls(home, lock)
            on_failure.callback(store.close)
            store._voices_if_any()
            store._tells_the_table = exclusive
            if exclusive and _UNTOLD in store.notes():
                store._notify(RECOVERED)
            on_failure.pop_all()
        return store

    @classmethod
    def in_memory(cls) -> Self:
        return cls(None, None)

    def close(self) -> None:
        self._journal.close()
        if self._voices:
            self._voices.close()
        if self._home_lock:
            self._home_lock.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def saving(self) -> bool:
        """Whether games and facts reach the card."""
        return self._journal.on_disk

    @property
    def unsaved(self) -> bool:
        """Whether something is waiting for room on the card."""
        return self._journal.unsaved or (self._voices is not None and self._voices.unsaved)

    def take_up(self) -> None:
        """Saves what is waiting, if the card now takes it. Every write tries that too."""
        for database in filter(None, (self._journal, self._voices)):
            database.take_up()

    def take_notices(self) -> list[str]:
        """`storage-full`, `storage-recovered` and `fact-set-aside`."""
        notices, self._notices = self._notices, []
        if RECOVERED in notices and self._tells_the_table:
            self.change_notes({_UNTOLD: None})
        return notices

    def begin_game(
        self,
        game: str,
        players: Sequence[str],
        lang: str,
        options: Mapping[str, str],
        facts: Mapping[str, FactValue],
    ) -> int:
        """Returns the game's id."""
        now = datetime.now().astimezone().replace(microsecond=0)
        record = GameRecord(0, game, tuple(players), lang, dict(options), dict(facts), (), now)
        with self._lock:
            self._live = self._journal.run(lambda db: journal.add_game(db, record), write=True)
            self._live_moves = []
            self._journal.settle()
            return self._live.id

    def unfinished(self) -> list[GameRecord]:
        """The games that can be taken up, the newest first and without their moves."""
        return self._journal.run(journal.unfinished)

    def game(self, game_id: int) -> GameRecord | None:
        return self._journal.run(lambda db: journal.game(db, game_id))

    def migrate_game(self, game_id: int, options: Mapping[str, str], moves: Sequence[str]) -> None:
        """Puts it into the terms of today's edition of the rules."""

        def change(db: sqlite3.Connection) -> None:
            journal.change_game(db, game_id, options=options, edition=journal.EDITION)
            journal.put_moves(db, game_id, 0, moves)

        with self._lock:
            self._journal.run(change, write=True)
            self.last_game()

    def take_up_game(self, game_id: int) -> None:
        """Makes an earlier game the last one. A game that has no move yet makes way for good."""

        def change(db: sqlite3.Connection) -> None:
            if (last := journal.last_game(db)) and not last.moves and last.id != game_id:
                journal.drop_game(db, last.id)
            if record := journal.change_game(db, game_id):
                journal.put_on_table(db, record)

        with self._lock:
            self._journal.run(change, write=True)
            self._journal.settle()
            self.last_game()

    def write(
        self,
        game_id: int,
        *,
        keep: int,
        add: Sequence[str],
        learned: Mapping[str, FactValue | None],
        winners: Sequence[str] | None,
        players: Sequence[str] | None = None,
        stopped: bool = False,
        notes: Mapping[str, str | None] | None = None,
    ) -> None:
        """Keeps the first `keep` moves, appends `add`, and sets the rest, all or nothing.

        `players` is for a move that changes who has a seat. An erased game stays erased.
        """

        changes: dict[str, Any] = {"winners": None if winners is None else tuple(winners)}
        changes["stopped"] = stopped
        if players is not None:
            changes["players"] = tuple(players)

        def change(db: sqlite3.Connection) -> None:
            if journal.change_game(db, game_id, **changes):
                journal.put_moves(db, game_id, keep, add)
                journal.teach_facts(db, game_id, learned)
                journal.put_notes(db, notes or {})

        with self._lock:
            self._journal.run(change, write=True)
            if self._live and self._live.id == game_id:
                self._live_moves[keep:] = add
                self._live = replace(self._live, **changes)
            if winners is not None:
                self._journal.settle()

    def set_language(self, game_id: int, lang: str) -> None:
        self._change_game(game_id, lang=lang)

    def mend_facts(self, game_id: int, facts: Mapping[str, FactValue]) -> None:
        """Replaces the damaged facts that a game began with."""
        self._change_game(game_id, facts=dict(facts))
        self._notify(RECOVERED)

    def give_up(self, game_id: int, given_up: bool = True) -> None:
        """A game that has ended keeps its result. False puts a game back on the table."""
        with self._lock:
            record = self._journal.run(lambda db: journal.change_game(db, game_id))
            if record and record.winners is None:
                self._change_game(game_id, given_up=given_up)

    def drop_game(self, game_id: int) -> None:
        """As if it had never begun. The game before it is the last one again."""
        with self._lock:
            self._journal.run(lambda db: journal.drop_game(db, game_id), write=True)
            self.last_game()

    def last_game(self) -> GameRecord | None:
        with self._lock:
            self._live = record = self._journal.run(journal.last_game)
            self._live_moves = list(record.moves) if record else []
        return record

    def history(self, limit: int) -> tuple[GameRecord, ...]:
        """The newest first, without their moves."""
        return tuple(self._journal.run(lambda db: journal.games(db, limit)))

    def recent_players(self, limit: int) -> tuple[str, ...]:
        """The last game's players in seat order, then those of the games before."""
        names: dict[str, str] = {}
        for record in self.history(_GAMES_FOR_RECENT_PLAYERS):
            for name in record.players:
                names.setdefault(name.casefold(), name)
        names.pop(NOBODY, None)
        return tuple(names.values())[:limit]

    def facts(self) -> dict[str, FactValue]:
        return self._journal.run(journal.facts)

    def change_facts(
        self, changes: Mapping[str, FactValue | None], *, must_store: bool = False
    ) -> None:
        """All or nothing. None forgets a fact. No game that has begun can overrule it.

        With `must_store`, a card that does not take it raises `NotStoredError`.
        """
        self._journal.run(
            lambda db: journal.edit_facts(db, changes), write=True, must_store=must_store
        )

    def set_facts_aside(self, names: Collection[str]) -> None:
        """Takes damaged facts out of the box, and keeps them in a table of their own."""
        self._journal.run(lambda db: journal.set_facts_aside(db, names), write=True)
        self._notify("fact-set-aside")

    def notes(self) -> dict[str, str]:
        """Small things that must outlive a restart."""
        return self._journal.run(journal.notes)

    def change_notes(self, changes: Mapping[str, str | None]) -> None:
        self._journal.run(lambda db: journal.put_notes(db, changes), write=True)

    def every_game(self) -> tuple[GameRecord, ...]:
        return self.history(_ALL)

    def rename_in_games(self, renamed: Callable[[str], str]) -> None:
        """Changes the names in every game, or raises `NotStoredError`."""

        def with_new_names(record: GameRecord) -> GameRecord:
            winners = record.winners and tuple(map(renamed, record.winners))
            return replace(record, players=tuple(map(renamed, record.players)), winners=winners)

        def change(db: sqlite3.Connection) -> None:
            for record in journal.games(db, _ALL):
                if (changed := with_new_names(record)) != record:
                    journal.put_game(db, changed)

        with self._lock:
            self._journal.run(change, write=True, must_store=True)
            self._live = self._live and with_new_names(self._live)

    def rename_voice(self, old: str, new: str) -> None:
        if file := self._voices_if_any():
            file.run(lambda db: voices.rename(db, old, new), write=True, must_store=True)

    def add_example(self, player: str, example: Example) -> None:
        """An example too large to be an answer is not kept."""
        if len(example.features) <= voices.EXAMPLE_BYTES:
            self._open_voices().run(lambda db: voices.add(db, player, example), write=True)

    def examples(self, player: str) -> tuple[Example, ...]:
        file = self._voices_if_any()
        return file.run(lambda db: voices.examples(db, player)) if file else ()

    def voices(self) -> tuple[str, ...]:
        """The names of those whose voice is known."""
        file = self._voices_if_any()
        return file.run(voices.names) if file else ()

    def forget_voice(self, player: str | None) -> bool:
        """Erases one voice, or all. False if a read-only card keeps the bytes."""
        file = self._voices_if_any()
        if file is None:
            return True
        file.run(lambda db: voices.forget(db, player), write=True)
        return file.scrub(make_room=True)

    def scrub(self) -> bool:
        """Leaves what was changed or deleted in no file. False if the card does not allow it."""
        file = self._voices_if_any()
        return self._journal.scrub() and (file is None or file.scrub())

    def erase_everything(self) -> bool:
        """Erases games, facts, notes and voices. False if a read-only card keeps the bytes."""
        with self._lock:
            self._live, self._live_moves = None, []
            self._journal.run(journal.erase, write=True)
            return all([self._journal.scrub(make_room=True), self.forget_voice(None)])

    def replace_everything(
        self,
        games: Sequence[GameRecord],
        facts: Mapping[str, FactValue],
        examples: Mapping[str, Sequence[Example]],
    ) -> None:
        """The games come oldest first. Each file changes whole, or raises `NotStoredError`."""

        def fill_journal(db: sqlite3.Connection) -> None:
            journal.erase(db)
            for number, record in enumerate(games, 1):
                journal.put_game(db, replace(record, id=number, place=number))
                journal.put_moves(db, number, 0, record.moves)
            journal.edit_facts(db, facts)

        def fill_voices(db: sqlite3.Connection) -> None:
            voices.forget(db, None)
            for player, own in examples.items():
                for example in own:
                    voices.add(db, player, example)

        with self._lock:
            self._journal.run(fill_journal, write=True, must_store=True)
            self.last_game()
            if file := self._open_voices() if examples else self._voices_if_any():
                file.run(fill_voices, write=True, must_store=True)
            self.scrub()

    def _change_game(self, game_id: int, **changes: Any) -> None:
        with self._lock:
            self._journal.run(lambda db: journal.change_game(db, game_id, **changes), write=True)
            if self._live and self._live.id == game_id:
                self._live = replace(self._live, **changes)

    def _voices_if_any(self) -> Database | None:
        """A family that teaches no voice gets no file for it."""
        if self._home and any(self._home.glob(f"{Path(VOICES_FILE).stem}.*")):
            return self._open_voices()
        return self._voices

    def _open_voices(self) -> Database:
        with self._lock:
            if self._voices is None:
                path = self._home / VOICES_FILE if self._home else None
                self._voices = Database(
                    path, voices.SCHEMA, may_replace=self._may_replace, notify=self._notify
                )
            return self._voices

    def _may_replace(self) -> bool:
        """A file is never moved from under a running game."""
        return self._home_lock is not None and self._home_lock.take()

    def _notify(self, notice: str) -> None:
        if notice not in self._notices:
            self._notices.append(notice)

    def _restore(self, db: sqlite3.Connection) -> None:
        if self._live:
            journal.put_game(db, self._live)
            journal.put_moves(db, self._live.id, 0, self._live_moves)
        if RECOVERED in self._notices:
            journal.put_notes(db, {_UNTOLD: ""})
