"""Tables whose rows carry a checksum. SQLite checks its own structure, but not what is in it."""

import json
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

Row = tuple[Any, ...]
_MOST_FAILURES = 20_000
_LONGEST_MENDED = 4096


class DamageError(Exception):
    """The file holds something that this program did not write."""


# A damaged schema can make SQLite's own error message undecodable.
FAULTS = (sqlite3.DatabaseError, DamageError, OSError, UnicodeDecodeError)
UNSTORABLE = (sqlite3.Error, ValueError, TypeError, AttributeError)
"""What a damaged row from before the checksums may raise on its way into a new file."""
_as_text = json.JSONEncoder(default=zlib.crc32).encode


def seal(table: str, *values: object) -> int:
    """A row's checksum. It is part of the stored format, and migrations call it from SQL."""
    return zlib.crc32(_as_text([table, *values]).encode())


@dataclass(frozen=True)
class Table:
    name: str
    columns: str
    """In their stored order, without the last one, `checksum`."""

    def put(self, db: sqlite3.Connection, *values: object) -> None:
        marks = ",".join("?" * len(values))
        db.execute(
            f"REPLACE INTO {self.name} VALUES ({marks},?)", (*values, seal(self.name, *values))
        )

    def rows(self, db: sqlite3.Connection, which: str = "", *values: object) -> Iterator[Row]:
        """`which` is the end of the query. A damaged row is a `DamageError`."""
        for row in db.execute(f"SELECT {self.columns}, checksum FROM {self.name} {which}", values):
            if not self._is_sound(row):
                raise DamageError
            yield row[:-1]

    def salvaged(self, db: sqlite3.Connection) -> Iterator[Row]:
        """The sound rows of a damaged file. One from before the checksums is taken on trust."""
        for row in readable_rows(db, self.name):
            if len(row) <= len(self.columns.split(",")):
                yield row
            elif sound := self.mended(row):
                yield sound

    def mended(self, row: Row) -> Row | None:
        """The values that fit the checksum, if at most one bit is wrong."""
        return next((each[:-1] for each in _one_bit_away(row) if self._is_sound(each)), None)

    def _is_sound(self, row: Row) -> bool:
        return bool(row[-1] == seal(self.name, *row[:-1]))


def _one_bit_away(row: Row) -> Iterator[Row]:
    yield row
    for at, value in enumerate(row):
        yield from ((*row[:at], other, *row[at + 1 :]) for other in _flipped(value))


def _flipped(value: object) -> Iterator[object]:
    if isinstance(value, int):
        yield from (value ^ 1 << bit for bit in range(63))
    elif isinstance(value, str) and len(value) <= _LONGEST_MENDED:
        data = value.encode(errors="surrogateescape")
        for bit in range(8 * len(data)):
            other = bytearray(data)
            other[bit // 8] ^= 1 << bit % 8
            with suppress(UnicodeDecodeError):
                yield other.decode()


def readable_rows(db: sqlite3.Connection, table: str) -> Iterator[Row]:
    """A scan ends at the first lost page, so the rows after that are looked up one by one."""
    wanted = failures = 0
    with suppress(*FAULTS):
        yield from db.execute(f"SELECT * FROM {table}")
        return
    query = f"SELECT rowid, * FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    while failures < _MOST_FAILURES:
        try:
            row = db.execute(query, (wanted,)).fetchone()
        except OverflowError:
            return
        except FAULTS as fault:
            if "no such" in str(fault):
                return
            row = (-1,)
        if row is None:
            return
        # A damaged page can hand back a row that is out of order.
        if row[0] < wanted:
            wanted, failures = wanted + 1, failures + 1
        else:
            wanted = row[0] + 1
            yield row[1:]
