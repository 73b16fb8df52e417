"""The tables of games, moves, box facts and the conversation's notes."""

import json
import sqlite3
import time
import zlib
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import count
from typing import Any

from voice_host.store.database import Schema
from voice_host.store.table import FAULTS, UNSTORABLE, DamageError, Row, Table, readable_rows

FactValue = int | str | bool | tuple[int, ...] | tuple[str, ...]

EDITION = 2
"""Of the rules. It grows when a stored move changes its meaning: see `migration.py`."""
GAMES_WITH_MOVES = 100
"""Older games keep their players and result only, so the file stays small and quick to check."""

_GAMES = Table(
    "games",
    "id, game, players, lang, options, facts, started, winners, given_up, place, edition, stopped",
)
_MOVES = Table("moves", "game_id, number, move")
_FACTS, _NOTES, _BAD_FACTS = (
    Table(name, "name, value") for name in ("facts", "notes", "bad_facts")
)
_EDITS = Table("edits", "section, game_id, at")
_SMALL_TABLES = (_FACTS, _NOTES, _BAD_FACTS, _EDITS)
_TABLES = (_GAMES, _MOVES, *_SMALL_TABLES)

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
_FORMAT_3 = (
    # The order in which the games last came to the table.
    "ALTER TABLE games ADD place INTEGER",
    "ALTER TABLE games ADD edition INTEGER",
    "ALTER TABLE games ADD stopped INTEGER",
    """UPDATE games SET place = id, edition = 1, stopped = winners IS '[]' AND EXISTS
        (SELECT 1 FROM moves WHERE game_id = games.id AND move = 'time-up')""",
    *(
        statement
        for table in (_GAMES, *_SMALL_TABLES)
        for statement in (
            f"ALTER TABLE {table.name} ADD checksum INTEGER",
            f"UPDATE {table.name} SET checksum = seal('{table.name}', {table.columns})",
        )
    ),
    """UPDATE moves SET checksum = seal('moves', game_id, number, move)
        WHERE checksum = crc32(CAST(number || ' ' || move AS BLOB))""",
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
    place: int = 0
    """The game that came to the table last has the highest."""
    edition: int = EDITION
    stopped: bool = False
    """It ended early with no winner, which is no loss."""


def put_game(db: sqlite3.Connection, record: GameRecord) -> None:
    """Writes the game without its moves."""
    _GAMES.put(
        db,
        record.id,
        record.game,
        json.dumps(record.players),
        record.lang,
        json.dumps(dict(record.options)),
        json.dumps(dict(record.facts)),
        record.started.isoformat(timespec="seconds"),
        None if record.winners is None else json.dumps(record.winners),
        int(record.given_up),
        record.place,
        record.edition,
        int(record.stopped),
    )


def change_game(db: sqlite3.Connection, game_id: int, **changes: Any) -> GameRecord | None:
    """Returns the game as it was. None if it has been erased."""
    for record in [*map(_game, _GAMES.rows(db, "WHERE id = ?", game_id))]:
        if (changed := replace(record, **changes)) != record:
            put_game(db, changed)
        return record
    return None


def add_game(db: sqlite3.Connection, record: GameRecord) -> GameRecord:
    """Returns it with an id that no game has had."""
    ids = "SELECT id FROM games UNION SELECT seq FROM sqlite_sequence UNION SELECT 0"
    (used,) = db.execute(f"SELECT max(id) FROM ({ids})").fetchone()
    put_game(db, record := replace(record, id=used + 1))
    return put_on_table(db, record)


def put_on_table(db: sqlite3.Connection, record: GameRecord) -> GameRecord:
    """Other unfinished games are given up, except one that the same players have begun of it."""
    others = "SELECT ifnull(max(place), 0) + 1 FROM games WHERE id != ?"
    (place,) = db.execute(others, (record.id,)).fetchone()
    change_game(db, record.id, place=place, given_up=False)
    oldest = f"SELECT id FROM games ORDER BY place DESC LIMIT -1 OFFSET {GAMES_WITH_MOVES}"
    db.execute(f"DELETE FROM moves WHERE game_id IN ({oldest})")
    unfinished = "WHERE winners IS NULL AND NOT given_up AND id != ?"
    for other in [*map(_game, _GAMES.rows(db, unfinished, record.id))]:
        same = (other.game, {*other.players}) == (record.game, {*record.players})
        change_game(db, other.id, given_up=not (same and _moves(db, other.id)))
    return replace(record, place=place, given_up=False)


def drop_game(db: sqlite3.Connection, game_id: int) -> None:
    db.execute("DELETE FROM games WHERE id = ?", (game_id,))
    db.execute("DELETE FROM moves WHERE game_id = ?", (game_id,))


def put_moves(db: sqlite3.Connection, game_id: int, keep: int, add: Sequence[str]) -> None:
    if keep and not any(_MOVES.rows(db, "WHERE game_id = ? AND number = ?", game_id, keep - 1)):
        raise ValueError(f"Game {game_id} has fewer than {keep} moves to keep")
    db.execute("DELETE FROM moves WHERE game_id = ? AND number >= ?", (game_id, keep))
    for number, move in enumerate(add, keep):
        _MOVES.put(db, game_id, number, move)


def put_facts(db: sqlite3.Connection, changes: Mapping[str, FactValue | None]) -> None:
    _put_values(db, _FACTS, {k: None if v is None else json.dumps(v) for k, v in changes.items()})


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
        edited = {section for section, since, _ in _EDITS.rows(db) if since >= game_id}
        put_facts(db, {k: value for k, value in learned.items() if section_of(k) not in edited})


def set_facts_aside(db: sqlite3.Connection, names: Collection[str]) -> None:
    bad = {name: value for name, value in _FACTS.rows(db) if name in names}
    _put_values(db, _BAD_FACTS, bad)
    _put_values(db, _FACTS, dict.fromkeys(bad))


def put_notes(db: sqlite3.Connection, changes: Mapping[str, str | None]) -> None:
    _put_values(db, _NOTES, changes)


def notes(db: sqlite3.Connection) -> dict[str, str]:
    return dict(_NOTES.rows(db))


def erase(db: sqlite3.Connection) -> None:
    for table in _TABLES:
        db.execute(f"DELETE FROM {table.name}")


def games(db: sqlite3.Connection, limit: int) -> list[GameRecord]:
    """The newest first, without their moves."""
    return [*map(_game, _GAMES.rows(db, "ORDER BY place DESC LIMIT ?", limit))]


def game(db: sqlite3.Connection, game_id: int) -> GameRecord | None:
    """With its moves."""
    found = map(_game, _GAMES.rows(db, "WHERE id = ?", game_id))
    return next((replace(each, moves=_moves(db, game_id)) for each in [*found]), None)


def last_game(db: sqlite3.Connection) -> GameRecord | None:
    return next((game(db, each.id) for each in games(db, 1)), None)


def unfinished(db: sqlite3.Connection) -> list[GameRecord]:
    """Those that can be taken up, the newest first."""
    begun = "WHERE winners IS NULL AND id IN (SELECT game_id FROM moves WHERE number = 0)"
    return [*map(_game, _GAMES.rows(db, f"{begun} ORDER BY place DESC"))]


def facts(db: sqlite3.Connection) -> dict[str, FactValue]:
    with _parsing():
        return {name: _value(json.loads(text)) for name, text in _FACTS.rows(db, "ORDER BY name")}


def _put_values(db: sqlite3.Connection, table: Table, changes: Mapping[str, str | None]) -> None:
    """An entry that stays as it is costs no write."""
    stored: dict[str, str] = dict(table.rows(db)) if changes else {}
    for name, value in changes.items():
        if value is None:
            db.execute(f"DELETE FROM {table.name} WHERE name = ?", (name,))
        elif value != stored.get(name):
            table.put(db, name, value)


def _note_edit(db: sqlite3.Connection, section: str, at: int) -> None:
    (newest,) = db.execute("SELECT ifnull(max(id), 0) FROM games").fetchone()
    _EDITS.put(db, section, newest, at)


def _moves(db: sqlite3.Connection, game_id: int) -> tuple[str, ...]:
    rows = [*_MOVES.rows(db, "WHERE game_id = ? ORDER BY number", game_id)]
    if rows and rows[-1][1] != len(rows) - 1:
        raise DamageError
    return tuple(move for _, _, move in rows)


@contextmanager
def _parsing() -> Iterator[None]:
    """A value that was damaged before it had a checksum may be of any shape."""
    try:
        yield
    except (ValueError, TypeError, AttributeError) as fault:
        raise DamageError from fault


def _game(row: Row) -> GameRecord:
    with _parsing():
        game_id, game, players, lang, options, known, started, winners, given_up, *later = row
        place, edition, stopped = later or (game_id, 1, False)
        return GameRecord(
            id=game_id,
            game=_text(game),
            players=tuple(map(_text, json.loads(players))),
            lang=_text(lang),
            options={name: _text(value) for name, value in json.loads(options).items()},
            facts={name: _value(value) for name, value in json.loads(known).items()},
            moves=(),
            started=datetime.fromisoformat(started),
            winners=None if winners is None else tuple(map(_text, json.loads(winners))),
            given_up=bool(given_up),
            place=place,
            edition=edition,
            stopped=bool(stopped),
        )


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise DamageError
    return value


def _value(value: object) -> FactValue:
    if isinstance(value, int | str):
        return value
    if isinstance(value, list) and all(isinstance(item, int | str) for item in value):
        return tuple(value)
    raise DamageError


def _sound_move(row: Row) -> Row | None:
    """Up to format 2 the checksum was of the number and the text."""
    whole = row[-1] == zlib.crc32(f"{row[1]} {row[2]}".encode(errors="replace"))
    return row[:-1] if whole else _MOVES.mended(row)


def _salvage_moves(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Up to the first that is lost: a later one would be played on the wrong position."""
    rows = filter(None, map(_sound_move, readable_rows(source, _MOVES.name)))
    found = {row[:2]: row for row in rows}
    query = "SELECT * FROM moves WHERE game_id = ? AND number = ?"
    for record in games(target, -1):
        with suppress(*FAULTS):
            for key in ((record.id, number) for number in count()):
                # A scan ends at the first lost page.
                row = found.get(key) or source.execute(query, key).fetchone()
                if not (sound := row and (row if key in found else _sound_move(row))):
                    break
                _MOVES.put(target, *sound)


def _salvage(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    for row in _GAMES.salvaged(source):
        with suppress(DamageError, *UNSTORABLE):
            put_game(target, _game(row))
    for table in _SMALL_TABLES:
        for row in table.salvaged(source):
            with suppress(DamageError, *UNSTORABLE):
                if table is _FACTS:
                    _value(json.loads(row[1]))
                table.put(target, _text(row[0]), *row[1:])
    _salvage_moves(source, target)


def _merge(file: sqlite3.Connection, memory: sqlite3.Connection, since: int) -> None:
    """`voice-host box` may have found room on the card before the referee did."""
    for section, _, at in _EDITS.rows(file, "WHERE at > ?", since):
        both = {**dict.fromkeys(facts(memory)), **facts(file)}
        put_facts(memory, {k: value for k, value in both.items() if section_of(k) == section})
        _note_edit(memory, section, at)


SCHEMA = Schema((_FORMAT_1, _FORMAT_2, _FORMAT_3), _TABLES, _salvage, _merge)
