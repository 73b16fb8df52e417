"""One SQLite file that keeps answering when the card is full, read-only or damaged."""

import os
import shutil
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import TypeVar

from voice_host.errors import HostError, NotStoredError

FULL = "storage-full"
RECOVERED = "storage-recovered"

_T = TypeVar("_T")
_SIDE_FILES = ("-wal", "-shm", "-journal")
_BUSY_SECONDS = 3.0
# A damaged file, then a card that takes no new one, then damage in the copy in memory.
_MOST_RESCUES = 3
_SMALLEST_PAGE = 512
# Room for a few dozen moves, so that a nearly full card is not announced after every other one.
_SPARE_BYTES = 128 * 1024
_CARD_FAULTS = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}


class DamageError(Exception):
    """The file holds something that this program did not write."""


# A damaged schema can make SQLite's own error message undecodable.
FAULTS = (sqlite3.DatabaseError, DamageError, OSError, UnicodeDecodeError)


@dataclass(frozen=True)
class Schema:
    """What a file holds."""

    migrations: tuple[tuple[str, ...], ...]
    """The statements that lead from format N to N + 1. Released ones never change."""
    salvage: Callable[[sqlite3.Connection, sqlite3.Connection], None]
    """Copies what is readable and sound from the first database into the empty second."""
    merge: Callable[[sqlite3.Connection, sqlite3.Connection, int], None] = lambda *_: None
    """Copies into the second what other commands have put into the first since a `time_ns`."""


class Database:
    """Runs transactions on the file, or on a copy in memory for as long as the file fails."""

    def __init__(
        self,
        path: Path | None,
        schema: Schema,
        *,
        may_replace: Callable[[], bool],
        notify: Callable[[str], None],
        restore: Callable[[sqlite3.Connection], None] = lambda _: None,
    ) -> None:
        """`restore` writes what the caller still knows into a rescued database."""
        self._path = path
        self._schema = schema
        self._may_replace = may_replace
        self._notify = notify
        self._restore = restore
        self._lock = threading.RLock()
        self.on_disk = False
        self._whole = False
        """The copy in memory began with all that the file held, and so may take its place."""
        self._failed_at = 0
        self._connection = self._empty()
        if path is not None:
            try:
                self._attach(path)
            except FAULTS as fault:
                self._rescue(path, fault)

    @property
    def unsaved(self) -> bool:
        return self._path is not None and not self.on_disk

    def run(
        self,
        work: Callable[[sqlite3.Connection], _T],
        *,
        write: bool = False,
        must_store: bool = False,
    ) -> _T:
        """Does `work` in one transaction, and again after a rescue if the file fails.

        With `must_store`, it raises `NotStoredError` rather than work in memory.
        """
        with self._lock:
            if write:
                self.take_up()
            for rescues in range(_MOST_RESCUES):
                if must_store and self._path and not self.on_disk:
                    raise NotStoredError(self._path.parent)
                try:
                    with _transaction(self._connection, write=write):
                        result = work(self._connection)
                    if rescues:
                        # Closing the file has emptied its log, which may have been all it took.
                        self.take_up()
                    return result
                except (sqlite3.ProgrammingError, sqlite3.IntegrityError):
                    raise
                except FAULTS as fault:
                    if self.on_disk and self._path:
                        self._rescue(self._path, fault, replace=not rescues)
                    else:
                        self._mend_copy()
            with _transaction(self._connection, write=write):
                return work(self._connection)

    def take_up(self) -> None:
        """Goes back from memory to the card, with all that happened meanwhile, if it can."""
        with self._lock:
            if self._path is None or self.on_disk:
                return
            with suppress(*FAULTS, HostError):
                if self._may_replace() and self._has_room(self._path):
                    self._write_back(self._path)

    def scrub(self) -> bool:
        """Leaves no deleted row in any file. False if the card does not allow it."""
        if self._path is None:
            return True
        with self._lock:
            try:
                for copy in self._path.parent.glob(f"{self._path.stem}.damaged-*"):
                    copy.unlink()
                if self.on_disk:
                    with suppress(sqlite3.DatabaseError):
                        checkpoint = self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                        return not checkpoint.fetchone()[0]
                    self._rescue(self._path, OSError())
                # A full card takes no write, but it does let files go, which makes room.
                for file in _files(self._path):
                    file.unlink()
            except OSError:
                return False
            with suppress(*FAULTS):
                self._write_out(self._path)
            return True

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def _use(self, connection: sqlite3.Connection, *, on_disk: bool) -> None:
        self._connection.close()
        self._connection, self.on_disk = connection, on_disk

    def _empty(self) -> sqlite3.Connection:
        connection = _connect(":memory:")
        self._migrate(connection)
        return connection

    def _attach(self, path: Path) -> None:
        with closing(_read_only(path)) as reader:
            self._check(reader)
        if path.exists() and not os.access(path, os.W_OK):
            # SQLite would open it all the same, and leave read-only side files behind.
            raise PermissionError
        connection = _connect(path.absolute().as_uri())
        try:
            # One sync a commit, and readers do not hold up the game.
            connection.execute("PRAGMA journal_mode=WAL")
            connection.execute("PRAGMA synchronous=FULL")
            connection.execute("PRAGMA secure_delete=ON")
            self._migrate(connection)
        except BaseException:
            connection.close()
            raise
        self._use(connection, on_disk=True)

    def _check(self, connection: sqlite3.Connection) -> None:
        version, known = _version(connection), len(self._schema.migrations)
        if version > known:
            raise HostError(
                f"{self._path} was written by a newer Voice Host (format {version}; this one reads "
                f"up to {known}) and is left untouched. Upgrade Voice Host, or set "
                "VOICE_HOST_HOME to another folder."
            )
        foreign = version <= 0 and connection.execute("SELECT 1 FROM sqlite_master").fetchone()
        if foreign or connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise DamageError

    def _migrate(self, connection: sqlite3.Connection) -> None:
        """Also proves the file writable, without writing to one that is up to date."""
        with _transaction(connection, write=True):
            version = _version(connection)
            for number, statements in enumerate(self._schema.migrations[version:], version + 1):
                for statement in statements:
                    connection.execute(statement)
                connection.execute(f"PRAGMA user_version={number}")

    def _rescue(self, path: Path, fault: Exception, *, replace: bool = True) -> None:
        """Goes on in memory, and from there in a new file if the old one was damaged."""
        damaged = _is_damage(fault)
        # Closing a writer copies its log into the file. Move a damaged file away first.
        aside = self._set_aside(path) if damaged and replace and self._may_replace() else None
        self._use(self._empty(), on_disk=False)
        self._whole, self._failed_at = False, time.time_ns()
        if not damaged:
            try:
                self._copy_whole(path)
                self._whole = True
            except FAULTS as second_fault:
                self._salvage(path)
                if _is_damage(second_fault):
                    self._notify(RECOVERED)
        else:
            self._salvage(aside or path)
            self._notify(RECOVERED)
        with _transaction(self._connection, write=True):
            self._restore(self._connection)
        if aside:
            with suppress(*FAULTS):
                self._write_out(path)
        if not self.on_disk:
            self._notify(FULL)

    def _has_room(self, path: Path) -> bool:
        """The copy goes into the log first, and from there into the file."""
        query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        needed = 2 * int(self._connection.execute(query).fetchone()[0]) + _SPARE_BYTES
        writable = all(os.access(each, os.W_OK) for each in (path.parent, *_files(path)))
        return writable and shutil.disk_usage(path.parent).free > needed

    def _write_back(self, path: Path) -> None:
        try:
            with closing(_read_only(path)) as reader:
                self._check(reader)
                version = _version(reader)
        except FAULTS as fault:
            if not _is_damage(fault) or self._set_aside(path) is None:
                raise
            version = 0
        if version and not self._whole:
            # The file could not be read when the copy was made. It has games that the copy lacks.
            raise PermissionError
        # Into the file and not in its place, since another command may have it open.
        with closing(_connect(path.absolute().as_uri(), patience=0)) as file:
            if version == len(self._schema.migrations):
                with _transaction(self._connection, write=True):
                    self._schema.merge(file, self._connection, self._failed_at)
            file.execute("PRAGMA synchronous=FULL")
            self._connection.backup(file, progress=_unless_busy)
        self._whole = True
        self._attach(path)

    def _mend_copy(self) -> None:
        """A whole copy of the file brings along any damage that only its content shows."""
        mended = self._empty()
        self._schema.salvage(self._connection, mended)
        self._restore(mended)
        self._use(mended, on_disk=False)
        self._notify(RECOVERED)

    def _copy_whole(self, path: Path) -> None:
        memory = _connect(":memory:")
        try:
            with closing(_read_only(path)) as reader:
                self._check(reader)
                reader.backup(memory)
            self._migrate(memory)
        except BaseException:
            memory.close()
            raise
        self._use(memory, on_disk=False)

    def _salvage(self, path: Path) -> None:
        with suppress(*FAULTS), closing(_read_only(path, damaged=True)) as reader:
            self._schema.salvage(reader, self._connection)

    def _set_aside(self, path: Path) -> Path | None:
        stamp = datetime.now().strftime("%Y%m%d-%H%M%S")
        names = (path.with_name(f"{path.stem}.damaged-{stamp}-{n}{path.suffix}") for n in count(1))
        aside = next(name for name in names if not _files(name))
        try:
            for file in _files(path):
                file.rename(f"{aside}{file.name.removeprefix(path.name)}")
        except OSError:
            return None
        return aside

    def _write_out(self, path: Path) -> None:
        """Makes the database in memory the file, whole or not at all."""
        draft = path.with_suffix(".new")
        try:
            draft.unlink(missing_ok=True)
            with closing(_connect(draft.absolute().as_uri())) as target:
                target.execute("PRAGMA journal_mode=OFF")
                self._connection.execute("VACUUM")
                self._connection.backup(target)
            draft.replace(path)
        finally:
            for file in _files(draft):
                file.unlink()
        self._attach(path)


def _connect(uri: str, patience: float = _BUSY_SECONDS) -> sqlite3.Connection:
    return sqlite3.connect(
        uri, uri=True, timeout=patience, isolation_level=None, check_same_thread=False
    )


def _unless_busy(status: int, *_: int) -> None:
    """`backup` would wait for ever for a file that another program has locked."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise BlockingIOError


def _read_only(path: Path, *, damaged: bool = False) -> sqlite3.Connection:
    """A view of the file and its log that changes neither and needs no room on the card."""
    uri = path.absolute().as_uri()
    log = Path(f"{path}-wal")
    has_log = log.exists() and log.stat().st_size > 0
    size = path.stat().st_size if path.exists() else 0
    if not size and not has_log:
        return _connect(":memory:")
    if size < _SMALLEST_PAGE:
        # SQLite could take this for a new file: it would write over it and delete its log.
        raise DamageError
    # This pragma lets SQLite read a file that is shorter than its header says.
    lenient = f"PRAGMA writable_schema={damaged}"
    if not has_log:
        return _reader(f"{uri}?mode=ro&immutable=1", lenient)
    try:
        return _reader(f"{uri}?mode=ro", lenient)
    except sqlite3.DatabaseError as fault:
        if _is_damage(fault):
            raise
    # In exclusive mode the log's index is kept in memory instead of in a third file.
    return _reader(f"{uri}?mode=ro&vfs=unix-none", "PRAGMA locking_mode=EXCLUSIVE", lenient)


def _reader(uri: str, *pragmas: str) -> sqlite3.Connection:
    connection = _connect(uri)
    try:
        for pragma in pragmas:
            connection.execute(pragma)
        _version(connection)
    except BaseException:
        connection.close()
        raise
    return connection


@contextmanager
def _transaction(connection: sqlite3.Connection, *, write: bool) -> Iterator[None]:
    connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
    with connection:
        yield


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _files(path: Path) -> list[Path]:
    """The database and its side files, as far as they exist."""
    return [Path(name) for end in ("", *_SIDE_FILES) if os.path.lexists(name := f"{path}{end}")]


def _is_damage(fault: Exception) -> bool:
    """Whether the content is at fault, and not the card."""
    primary_code = getattr(fault, "sqlite_errorcode", 0) & 0xFF
    return not isinstance(fault, OSError) and primary_code not in _CARD_FAULTS
