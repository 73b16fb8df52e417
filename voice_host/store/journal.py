"""The tables of games, moves, box facts and the conversation's notes."""

import json
import sqlite3
import time
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from voice_host.store.database import FAULTS, DamageError, Schema
from voice_host.store.salvage import readable_rows

FactValue = int | str | bool | tuple[int, ...] | tuple[str, ...]

GAMES_WITH_MOVES = 100
"""Older games keep their players and result only, so the file stays small and quick to check."""

_GAME = "id, game, players, lang, options, facts, started, winners, given_up"
# A past game whose id was damaged into one never given out would pass for the newest.
_MISNUMBERED = """(winners IS NOT NULL OR given_up)
    AND id > ifnull((SELECT seq FROM sqlite_sequence WHERE name = 'games'), id)"""
_FORMAT_1 = (
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, players TEXT NOT NULL,
        lang TEXT NOT NULL, options TEXT NOT NULL, facts TEXT NOT NULL, started TEXT NOT NULL,
        winners TEXT, given_up INTEGER NOT NULL)""",
    """CREATE TABLE moves (
        game_id INTEGER NOT NULL, number INTEGER NOT NULL, move TEXT NOT NULL,
        checksum INTEGER NOT NULL, PRIMARY KEY (game_id, number)) WITHOUT ROWID""",
    "CREATE TABLE facts (name TEXT NOT NULL UNIQUE, value TEXT NOT NULL)",
)
_FORMAT_2 = (
    "CREATE TABLE notes (name TEXT NOT NULL UNIQUE, value TEXT NOT NULL)",
    # When the family last changed a section of the box, and which game was the newest then.
    "CREATE TABLE edits (section TEXT NOT NULL UNIQUE, game_id INTEGER NOT NULL, at INTEGER)",
    "CREATE TABLE bad_facts (name TEXT NOT NULL UNIQUE, value TEXT NOT NULL)",
)
_SMALL_TABLES: dict[str, dict[str, type]] = {
    "notes": {"name": str, "value": str},
    "edits": {"section": str, "game_id": int, "at": int},
    "bad_facts": {"name": str, "value": str},
}


@dataclass(frozen=True)
class GameRecord:
    """One game, and all that it takes to replay it."""

    id: int
    game: str
    players: tuple[str, ...]
    lang: str
    options: Mapping[str, str]
    facts: Mapping[str, FactValue]
    """What was known of the box when the game began."""
    moves: tuple[str, ...]
    started: datetime
    winners: tuple[str, ...] | None = None
    """None while unfinished; empty when all lost together."""
    given_up: bool = False


def put_game(db: sqlite3.Connection, record: GameRecord) -> int:
    """Writes the game and its moves. An id of 0 asks for a new one."""
    row = (
        record.id or None,
        record.game,
        json.dumps(record.players),
        record.lang,
        json.dumps(dict(record.options)),
        json.dumps(dict(record.facts)),
        record.started.isoformat(timespec="seconds"),
        _winners_column(record.winners),
        record.given_up,
    )
    cursor = db.execute(f"REPLACE INTO games ({_GAME}) VALUES (?,?,?,?,?,?,?,?,?)", row)
    game_id = cursor.lastrowid or record.id
    put_moves(db, game_id, 0, record.moves)
    return game_id


def retire_games(db: sqlite3.Connection, newest: int) -> None:
    """Closes the books on the games before `newest`."""
    db.execute(
        "UPDATE games SET given_up = 1 WHERE id < ? AND winners IS NULL AND NOT given_up", (newest,)
    )
    db.execute("DELETE FROM moves WHERE game_id <= ?", (newest - GAMES_WITH_MOVES,))


def drop_game(db: sqlite3.Connection, game_id: int) -> None:
    db.execute("DELETE FROM games WHERE id = ?", (game_id,))
    db.execute("DELETE FROM moves WHERE game_id = ?", (game_id,))


def has_game(db: sqlite3.Connection, game_id: int) -> bool:
    return db.execute("SELECT 1 FROM games WHERE id = ?", (game_id,)).fetchone() is not None


def put_moves(db: sqlite3.Connection, game_id: int, keep: int, add: Sequence[str]) -> None:
    last_kept = "SELECT 1 FROM moves WHERE game_id = ? AND number = ?"
    if keep and not db.execute(last_kept, (game_id, keep - 1)).fetchone():
        raise ValueError(f"Game {game_id} has fewer than {keep} moves to keep")
    db.execute("DELETE FROM moves WHERE game_id = ? AND number >= ?", (game_id, keep))
    db.executemany(
        "INSERT INTO moves VALUES (?,?,?,?)",
        ((game_id, n, move, _checksum(n, move)) for n, move in enumerate(add, keep)),
    )


def put_winners(db: sqlite3.Connection, game_id: int, winners: Sequence[str] | None) -> None:
    column = _winners_column(winners)
    db.execute(
        "UPDATE games SET winners = ? WHERE id = ? AND winners IS NOT ?", (column, game_id, column)
    )


def put_facts(db: sqlite3.Connection, changes: Mapping[str, FactValue | None]) -> None:
    for name, value in changes.items():
        if value is None:
            db.execute("DELETE FROM facts WHERE name = ?", (name,))
        else:
            db.execute(
                "INSERT INTO facts VALUES (?,?) ON CONFLICT (name) "
                "DO UPDATE SET value = excluded.value WHERE value != excluded.value",
                (name, json.dumps(value)),
            )


def section_of(name: str) -> str:
    return name.partition(".")[0]


def edit_facts(db: sqlite3.Connection, changes: Mapping[str, FactValue | None]) -> None:
    """A change by the family. The games so far have no more say in the sections that it touches."""
    put_facts(db, changes)
    for section in set(map(section_of, changes)):
        _note_edit(db, section, time.time_ns())


def teach_facts(
    db: sqlite3.Connection, game_id: int, learned: Mapping[str, FactValue | None]
) -> None:
    """Facts of one section depend on each other, so an edit shuts the game out of all of them."""
    if learned:
        rows = db.execute("SELECT section FROM edits WHERE game_id >= ?", (game_id,)).fetchall()
        put_facts(db, {k: value for k, value in learned.items() if (section_of(k),) not in rows})


def set_facts_aside(db: sqlite3.Connection, names: Iterable[str]) -> None:
    for name in names:
        db.execute("REPLACE INTO bad_facts SELECT name, value FROM facts WHERE name = ?", (name,))
        # By its row, since a damaged name may be missing from the index.
        db.execute("DELETE FROM facts WHERE +name = ?", (name,))


def put_notes(db: sqlite3.Connection, changes: Mapping[str, str | None]) -> None:
    for name, value in changes.items():
        if value is None:
            db.execute("DELETE FROM notes WHERE name = ?", (name,))
        else:
            db.execute("REPLACE INTO notes VALUES (?,?)", (name, value))


def notes(db: sqlite3.Connection) -> dict[str, str]:
    rows = db.execute("SELECT name, value FROM notes").fetchall()
    return {_text(name): _text(value) for name, value in rows}


def put_players(db: sqlite3.Connection, game_id: int, players: Sequence[str]) -> None:
    column = json.dumps(list(players))
    db.execute(
        "UPDATE games SET players = ? WHERE id = ? AND players != ?", (column, game_id, column)
    )


def put_first_facts(db: sqlite3.Connection, game_id: int, known: Mapping[str, FactValue]) -> None:
    db.execute("UPDATE games SET facts = ? WHERE id = ?", (json.dumps(dict(known)), game_id))


def erase(db: sqlite3.Connection) -> None:
    for table in ("games", "moves", "facts", "notes", "edits", "bad_facts"):
        db.execute(f"DELETE FROM {table}")


def games(db: sqlite3.Connection, limit: int) -> list[GameRecord]:
    """The newest first, without their moves."""
    query = f"SELECT {_GAME} FROM games WHERE NOT ({_MISNUMBERED}) ORDER BY id DESC LIMIT ?"
    return [_game(row) for row in db.execute(query, (limit,)).fetchall()]


def last_game(db: sqlite3.Connection) -> GameRecord | None:
    for record in games(db, 1):
        query = "SELECT move, checksum, number FROM moves WHERE game_id = ? ORDER BY number"
        rows = db.execute(query, (record.id,)).fetchall()
        return replace(record, moves=tuple(_move(n, row) for n, row in enumerate(rows)))
    return None


def facts(db: sqlite3.Connection) -> dict[str, FactValue]:
    return dict(map(_fact, db.execute("SELECT name, value FROM facts ORDER BY name").fetchall()))


def _note_edit(db: sqlite3.Connection, section: str, at: int) -> None:
    db.execute("REPLACE INTO edits SELECT ?, ifnull(max(id), 0), ? FROM games", (section, at))


def _winners_column(winners: Sequence[str] | None) -> str | None:
    return None if winners is None else json.dumps(list(winners))


def _checksum(number: int, move: str) -> int:
    """SQLite checks its structure, not its content. The number in the sum exposes a gap."""
    return zlib.crc32(f"{number} {move}".encode())


def _move(number: int, row: Any) -> str:
    if row is None or not isinstance(row[0], str) or row[1:] != (_checksum(number, row[0]), number):
        raise DamageError
    return row[0]


def _game(row: Any) -> GameRecord:
    game_id, game, players, lang, options, known, started, winners, given_up = row
    try:
        return GameRecord(
            id=game_id,
            game=_text(game),
            players=tuple(map(_text, json.loads(players))),
            lang=_text(lang),
            options={name: _text(value) for name, value in json.loads(options).items()},
            facts={name: _fact_value(value) for name, value in json.loads(known).items()},
            moves=(),
            started=datetime.fromisoformat(started),
            winners=None if winners is None else tuple(map(_text, json.loads(winners))),
            given_up=bool(given_up),
        )
    except (ValueError, TypeError, AttributeError) as fault:
        raise DamageError from fault


def _fact(row: Any) -> tuple[str, FactValue]:
    try:
        return _text(row[0]), _fact_value(json.loads(row[1]))
    except (ValueError, TypeError) as fault:
        raise DamageError from fault


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise DamageError
    return value


def _fact_value(value: object) -> FactValue:
    if isinstance(value, int | str):
        return value
    if isinstance(value, list) and all(isinstance(item, int | str) for item in value):
        return tuple(value)
    raise DamageError


def _unbroken_moves(source: sqlite3.Connection, game_id: int) -> Iterator[str]:
    """A move after a lost one would be played on the wrong position."""
    query = "SELECT move, checksum, number FROM moves WHERE game_id = ? AND number = ?"
    number = 0
    with suppress(*FAULTS):
        while True:
            yield _move(number, source.execute(query, (game_id, number)).fetchone())
            number += 1


def _salvage(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    for row in readable_rows(source, "games", _GAME):
        with suppress(DamageError):
            record = _game(row)
            put_game(target, replace(record, moves=tuple(_unbroken_moves(source, record.id))))
    for row in readable_rows(source, "facts", "name, value"):
        with suppress(DamageError):
            put_facts(target, dict([_fact(row)]))
    for table, columns in _SMALL_TABLES.items():
        for row in readable_rows(source, table, ", ".join(columns)):
            if list(map(type, row)) == list(columns.values()):
                target.execute(f"REPLACE INTO {table} VALUES ({','.join('?' * len(row))})", row)


def _merge(file: sqlite3.Connection, memory: sqlite3.Connection, since: int) -> None:
    """`voice-host box` may have found room on the card before the referee did."""
    for section, at in file.execute("SELECT section, at FROM edits WHERE at > ?", (since,)):
        both = {**dict.fromkeys(facts(memory)), **facts(file)}
        put_facts(memory, {k: value for k, value in both.items() if section_of(k) == section})
        _note_edit(memory, section, at)


SCHEMA = Schema(migrations=(_FORMAT_1, _FORMAT_2), salvage=_salvage, merge=_merge)
