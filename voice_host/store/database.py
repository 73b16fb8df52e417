"""One SQLite file that keeps answering when the card is full, read-only or damaged."""

import os
import shutil
import sqlite3
import threading
import time
import zlib
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import chain, count
from pathlib import Path
from typing import TypeVar

from voice_host.errors import HostError, NotStoredError
from voice_host.files import sync
from voice_host.store import log
from voice_host.store.table import FAULTS, DamageError, Table, seal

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


@dataclass(frozen=True)
class Schema:
    """What a file holds."""

    migrations: tuple[tuple[str, ...], ...]
    """The statements that lead from format N to N + 1. Released ones never change.

    Each must alter the schema, which is what tells a new format from a damaged number.
    """
    tables: tuple[Table, ...]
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
                self._open(path)
            except FAULTS as fault:
                if _files(path):
                    self._rescue(path, fault)
                else:
                    self._notify(FULL)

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

    def settle(self) -> bool:
        """Moves the log into the file, so that damage to the log can cost only what follows."""
        with self._lock, suppress(*FAULTS):
            if self._path and self.on_disk:
                (busy, *_) = self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
                sync(_log_of(self._path))
                return not busy
        return False

    def scrub(self, *, make_room: bool = False) -> bool:
        """Leaves no deleted row in any file, not even after a power cut. False if it cannot.

        A full card takes no write, but it lets files go. With `make_room` that is done, at the risk
        of losing the rest to a power cut before it is written again.
        """
        if (path := self._path) is None:
            return True
        with self._lock:
            try:
                for copy in (*path.parent.glob(f"{path.stem}.damaged-*"), *_files(_draft(path))):
                    copy.unlink()
                sync(path.parent)
                if self.on_disk:
                    with suppress(sqlite3.DatabaseError):
                        # A page that was split keeps scraps of its old rows.
                        self._connection.execute("VACUUM")
                        return self.settle()
                if not make_room:
                    return False
                if self.on_disk:
                    self._rescue(path, OSError())
                for file in _files(path):
                    file.unlink()
                sync(path.parent)
            except OSError:
                return False
            with suppress(*FAULTS):
                self._write_out(path)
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

    def _open(self, path: Path) -> None:
        if not _files(path):
            # A rescue may have got no further than setting the damaged file aside.
            for aside in sorted(path.parent.glob(f"{path.stem}.damaged-*{path.suffix}"))[-1:]:
                self._salvage(aside)
                self._notify(RECOVERED)
                if not self._may_replace():
                    return None
            # A new file appears whole, so an empty one is always damage.
            return self._write_out(path)
        # A referee that is running has the log open, and needs no replay of it.
        if log.is_broken(_log_of(path)) and self._may_replace():
            raise DamageError
        return self._attach(path)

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
            connection.execute("PRAGMA journal_size_limit=0")
            self._migrate(connection)
        except BaseException:
            connection.close()
            raise
        self._use(connection, on_disk=True)
        self.settle()

    def _check(self, connection: sqlite3.Connection) -> None:
        version, known = _version(connection), len(self._schema.migrations)
        found = _layout(connection)
        flipped = (version ^ known).bit_count() == 1 and found == self._layout_at(known)
        if version > known and not flipped:
            raise HostError(
                f"{self._path} was written by a newer Voice Host (format {version}; this one reads "
                f"up to {known}) and is left untouched. Upgrade Voice Host, or set "
                "VOICE_HOST_HOME to another folder."
            )
        if flipped or version < 0 or found != self._layout_at(version):
            raise DamageError
        if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise DamageError
        if version == known:
            self._check_rows(connection)

    def _check_rows(self, connection: sqlite3.Connection) -> None:
        for table in self._schema.tables:
            deque(table.rows(connection), maxlen=0)

    def _layout_at(self, version: int) -> set[tuple[str, ...]]:
        with closing(_connect(":memory:")) as model:
            for statement in chain(*self._schema.migrations[:version]):
                model.execute(statement)
            return _layout(model)

    def _migrate(self, connection: sqlite3.Connection) -> None:
        """Also proves the file writable, without writing to one that is up to date."""
        with _transaction(connection, write=True):
            version = _version(connection)
            for number, statements in enumerate(self._schema.migrations[version:], version + 1):
                for statement in statements:
                    connection.execute(statement)
                connection.execute(f"PRAGMA user_version={number}")
            if version < len(self._schema.migrations):
                self._check_rows(connection)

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
        if not version:
            self._whole = True
            return self._write_out(path)
        # Into the file and not in its place, since another command may have it open.
        with closing(_connect(path.absolute().as_uri(), patience=0)) as file:
            if version == len(self._schema.migrations):
                with _transaction(self._connection, write=True):
                    self._schema.merge(file, self._connection, self._failed_at)
            file.execute("PRAGMA synchronous=FULL")
            self._connection.backup(file, progress=_unless_busy)
        return self._attach(path)

    def _mend_copy(self) -> None:
        """A whole copy of the file brings along any damage that only its content shows."""
        mended = self._empty()
        self._schema.salvage(self._connection, mended)
        self._notify(RECOVERED)
        self._restore(mended)
        self._use(mended, on_disk=False)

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
            reader.text_factory = lambda data: data.decode(errors="surrogateescape")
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
        draft = _draft(path)
        try:
            draft.unlink(missing_ok=True)
            with closing(_connect(draft.absolute().as_uri())) as target:
                target.execute("PRAGMA journal_mode=OFF")
                self._connection.execute("VACUUM")
                self._connection.backup(target)
            draft.replace(path)
            sync(path.parent)
        finally:
            for file in _files(draft):
                file.unlink()
        self._attach(path)


def _connect(uri: str, patience: float = _BUSY_SECONDS) -> sqlite3.Connection:
    connection = sqlite3.connect(
        uri, uri=True, timeout=patience, isolation_level=None, check_same_thread=False
    )
    connection.create_function("seal", -1, seal)
    connection.create_function("crc32", 1, zlib.crc32)
    return connection


def _unless_busy(status: int, *_: int) -> None:
    """`backup` would wait for ever for a file that another program has locked."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise BlockingIOError


def _read_only(path: Path, *, damaged: bool = False) -> sqlite3.Connection:
    """A view of the file and its log that changes neither and needs no room on the card."""
    uri = path.absolute().as_uri()
    has_log = _log_of(path).exists() and _log_of(path).stat().st_size > 0
    if not path.exists() and not has_log:
        return _connect(":memory:")
    if not path.exists() or path.stat().st_size < _SMALLEST_PAGE:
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


def _layout(connection: sqlite3.Connection) -> set[tuple[str, ...]]:
    rows = connection.execute("SELECT type, name, tbl_name, sql FROM sqlite_master")
    own = (row for row in rows if not str(row[1]).startswith("sqlite_stat"))
    return {tuple("".join(str(each).split()) for each in row) for row in own}


def _log_of(path: Path) -> Path:
    return Path(f"{path}-wal")


def _draft(path: Path) -> Path:
    return path.with_suffix(".new")


def _files(path: Path) -> list[Path]:
    """The database and its side files, as far as they exist."""
    return [Path(name) for end in ("", *_SIDE_FILES) if os.path.lexists(name := f"{path}{end}")]


def _is_damage(fault: Exception) -> bool:
    """Whether the content is at fault, and not the card."""
    primary_code = getattr(fault, "sqlite_errorcode", 0) & 0xFF
    return not isinstance(fault, OSError) and primary_code not in _CARD_FAULTS
