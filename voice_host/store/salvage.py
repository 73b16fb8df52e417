"""Reading what is left of a damaged table."""

import sqlite3
from collections.abc import Iterator
from typing import Any

from voice_host.store.database import FAULTS

_MOST_FAILURES = 20_000


def readable_rows(source: sqlite3.Connection, table: str, columns: str) -> Iterator[Any]:
    """The rows before, between and after the lost pages.

    A scan ends at the first lost page, so each row is looked up from the root on its own.
    """
    query = f"SELECT rowid, {columns} FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    wanted = failures = 0
    while failures < _MOST_FAILURES:
        try:
            row = source.execute(query, (wanted,)).fetchone()
        except FAULTS as fault:
            if "no such table" in str(fault):
                return
            wanted, failures = wanted + 1, failures + 1
            continue
        except OverflowError:
            return
        if row is None:
            return
        # A damaged page can hand back a row that is out of order.
        if row[0] < wanted:
            wanted, failures = wanted + 1, failures + 1
            continue
        wanted = row[0] + 1
        yield row[1:]
