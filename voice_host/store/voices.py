"""The table of learned voices.

It has a file of its own, so that erasing a voice can also take the set-aside copies of that file
and leave those of the games alone.
"""

import sqlite3
import unicodedata
import zlib
from contextlib import suppress
from typing import Any

from voice_host.phrases import Example
from voice_host.store.database import DamageError, Schema
from voice_host.store.salvage import readable_rows

PER_MEANING = 6
PER_PLAYER = 200
EXAMPLE_BYTES = 256 * 1024
PLAYER_BYTES = 8 * 1024 * 1024
TOTAL_BYTES = 48 * 1024 * 1024

_EXAMPLE = "player, meaning, lang, checksum, features"
_FORMAT_1 = (
    """CREATE TABLE examples (
        id INTEGER PRIMARY KEY, who TEXT NOT NULL, player TEXT NOT NULL, meaning TEXT NOT NULL,
        lang TEXT NOT NULL, checksum INTEGER NOT NULL, features BLOB NOT NULL)""",
)


def add(db: sqlite3.Connection, player: str, example: Example) -> None:
    """The oldest examples make room: a child's voice changes."""
    who = _who(player)
    meaning, lang, features = example.meaning, example.lang, example.features
    db.execute(
        f"INSERT INTO examples (who, {_EXAMPLE}) VALUES (?,?,?,?,?,?)",
        (who, player, meaning, lang, zlib.crc32(features), features),
    )
    _trim(db, "who = ? AND meaning = ? AND lang = ?", (who, meaning, lang), "1", PER_MEANING)
    _trim(db, "who = ?", (who,), "1", PER_PLAYER)
    _trim(db, "who = ?", (who,), "length(features)", PLAYER_BYTES)
    _trim(db, "TRUE", (), "length(features)", TOTAL_BYTES)


def examples(db: sqlite3.Connection, player: str) -> tuple[Example, ...]:
    rows = db.execute(f"SELECT {_EXAMPLE} FROM examples WHERE who = ? ORDER BY id", (_who(player),))
    return tuple(map(_example, rows.fetchall()))


def names(db: sqlite3.Connection) -> tuple[str, ...]:
    rows = db.execute("SELECT player, max(id) FROM examples GROUP BY who ORDER BY who")
    return tuple(row[0] for row in rows.fetchall())


def forget(db: sqlite3.Connection, player: str | None) -> None:
    if player is None:
        db.execute("DELETE FROM examples")
    else:
        db.execute("DELETE FROM examples WHERE who = ?", (_who(player),))


def rename(db: sqlite3.Connection, old: str, new: str) -> None:
    db.execute("UPDATE examples SET who = ?, player = ? WHERE who = ?", (_who(new), new, _who(old)))


def _who(player: str) -> str:
    return unicodedata.normalize("NFC", player).casefold()


def _trim(
    db: sqlite3.Connection, where: str, values: tuple[str, ...], size: str, most: int
) -> None:
    newest_first = f"SELECT id, sum({size}) OVER (ORDER BY id DESC) AS total FROM examples"
    db.execute(
        f"DELETE FROM examples WHERE id IN "
        f"(SELECT id FROM ({newest_first} WHERE {where}) WHERE total > ?)",
        (*values, most),
    )


def _example(row: Any) -> Example:
    _, meaning, lang, checksum, features = row
    sound = isinstance(features, bytes) and zlib.crc32(features) == checksum
    if not sound or not all(isinstance(text, str) for text in row[:3]):
        raise DamageError
    return Example(meaning, lang, features)


def _salvage(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    for row in readable_rows(source, "examples", _EXAMPLE):
        with suppress(DamageError):
            add(target, row[0], _example(row))


SCHEMA = Schema(migrations=(_FORMAT_1,), salvage=_salvage)
