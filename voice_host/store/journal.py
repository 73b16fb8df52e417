"""The tables of games, moves and box facts."""

import json
import sqlite3
import zlib
from collections.abc import Iterator, Mapping, Sequence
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


def erase(db: sqlite3.Connection) -> None:
    for table in ("games", "moves", "facts"):
        db.execute(f"DELETE FROM {table}")


def games(db: sqlite3.Connection, limit: int) -> list[GameRecord]:
    """The newest first, without their moves."""
    rows = db.execute(f"SELECT {_GAME} FROM games ORDER BY id DESC LIMIT ?", (limit,)).fetchall()
    return [_game(row) for row in rows]


def last_game(db: sqlite3.Connection) -> GameRecord | None:
    for record in games(db, 1):
        query = "SELECT move, checksum FROM moves WHERE game_id = ? ORDER BY number"
        rows = db.execute(query, (record.id,)).fetchall()
        return replace(record, moves=tuple(_move(n, row) for n, row in enumerate(rows)))
    return None


def facts(db: sqlite3.Connection) -> dict[str, FactValue]:
    return dict(map(_fact, db.execute("SELECT name, value FROM facts ORDER BY name").fetchall()))


def _winners_column(winners: Sequence[str] | None) -> str | None:
    return None if winners is None else json.dumps(list(winners))


def _checksum(number: int, move: str) -> int:
    """SQLite checks its structure, not its content. The number in the sum exposes a gap."""
    return zlib.crc32(f"{number} {move}".encode())


def _move(number: int, row: Any) -> str:
    if row is None or not isinstance(row[0], str) or row[1] != _checksum(number, row[0]):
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
    query = "SELECT move, checksum FROM moves WHERE game_id = ? AND number = ?"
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


SCHEMA = Schema(migrations=(_FORMAT_1,), salvage=_salvage)
