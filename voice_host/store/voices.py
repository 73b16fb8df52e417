"""The table of learned voices.

It has a file of its own, so that erasing a voice can also take the set-aside copies of that file
and leave those of the games alone.
"""

import sqlite3
import unicodedata
import zlib
from contextlib import suppress

from voice_host.phrases import Example
from voice_host.store.database import Schema
from voice_host.store.table import UNSTORABLE, Table, readable_rows

PER_MEANING = 6
PER_PLAYER = 200
EXAMPLE_BYTES = 256 * 1024
PLAYER_BYTES = 8 * 1024 * 1024
TOTAL_BYTES = 48 * 1024 * 1024

_EXAMPLES = Table("examples", "id, who, player, meaning, lang, features")
_FORMAT_1 = (
    """CREATE TABLE examples (
        id INTEGER PRIMARY KEY, who TEXT NOT NULL, player TEXT NOT NULL, meaning TEXT NOT NULL,
        lang TEXT NOT NULL, checksum INTEGER NOT NULL, features BLOB NOT NULL)""",
)
_FORMAT_2 = (
    "ALTER TABLE examples RENAME TO unsealed",
    """CREATE TABLE examples (
        id INTEGER PRIMARY KEY, who TEXT NOT NULL, player TEXT NOT NULL, meaning TEXT NOT NULL,
        lang TEXT NOT NULL, features BLOB NOT NULL, checksum INTEGER NOT NULL)""",
    # An example that fails its old checksum gets a wrong new one.
    """INSERT INTO examples SELECT id, who, player, meaning, lang, features,
        seal('examples', id, who, player, meaning, lang, features) + (checksum != crc32(features))
        FROM unsealed""",
    "DROP TABLE unsealed",
)


def add(db: sqlite3.Connection, player: str, example: Example) -> None:
    """The oldest examples make room: a child's voice changes."""
    who = _who(player)
    meaning, lang = example.meaning, example.lang
    (number,) = db.execute("SELECT ifnull(max(id), 0) + 1 FROM examples").fetchone()
    _EXAMPLES.put(db, number, who, player, meaning, lang, example.features)
    _trim(db, "who = ? AND meaning = ? AND lang = ?", (who, meaning, lang), "1", PER_MEANING)
    _trim(db, "who = ?", (who,), "1", PER_PLAYER)
    _trim(db, "who = ?", (who,), "length(features)", PLAYER_BYTES)
    _trim(db, "TRUE", (), "length(features)", TOTAL_BYTES)


def examples(db: sqlite3.Connection, player: str) -> tuple[Example, ...]:
    rows = _EXAMPLES.rows(db, "WHERE who = ? ORDER BY id", _who(player))
    return tuple(Example(*row[3:]) for row in rows)


def names(db: sqlite3.Connection) -> tuple[str, ...]:
    newest = "WHERE id IN (SELECT max(id) FROM examples GROUP BY who) ORDER BY who"
    return tuple(row[2] for row in _EXAMPLES.rows(db, newest))


def forget(db: sqlite3.Connection, player: str | None) -> None:
    if player is None:
        db.execute("DELETE FROM examples")
    else:
        db.execute("DELETE FROM examples WHERE who = ?", (_who(player),))


def rename(db: sqlite3.Connection, old: str, new: str) -> None:
    for number, _, _, *example in [*_EXAMPLES.rows(db, "WHERE who = ?", _who(old))]:
        _EXAMPLES.put(db, number, _who(new), new, *example)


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


def _salvage(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    for row in readable_rows(source, _EXAMPLES.name):
        # Format 1 has a checksum of the features alone, and has it before them.
        whole = isinstance(row[-1], bytes) and row[-2] == zlib.crc32(row[-1])
        if sound := (*row[:-2], row[-1]) if whole else _EXAMPLES.mended(row):
            with suppress(*UNSTORABLE):
                _EXAMPLES.put(target, *sound)


SCHEMA = Schema((_FORMAT_1, _FORMAT_2), (_EXAMPLES,), _salvage)
