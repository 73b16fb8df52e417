"""The one settings file, which voice, page and editor all change."""

import logging
import os
import threading
from collections.abc import Mapping, MutableMapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import tomlkit

from voice_host.errors import HostError, NotStoredError
from voice_host.settings import lenient_toml, plugins
from voice_host.settings.model import Settings
from voice_host.settings.reading import settings_from
from voice_host.settings.salvage import sound_lines
from voice_host.settings.template import template

_log = logging.getLogger(__name__)

FILE_NAME = "settings.toml"
SPARE_NAME = "settings.last-good.toml"
Value = str | int | float | bool | Mapping[str, Any]
Changes = Mapping[tuple[str, ...], Value | None]


class SettingsFile:
    """The settings as last read, and the way to change them."""

    def __init__(self, path: Path | None, *, unattended: bool = False) -> None:
        self._path = path
        self._name = str(path or FILE_NAME)
        self._spare = path and path.with_name(SPARE_NAME)
        self._unattended = unattended
        self._lock = threading.Lock()
        self._unsaved: dict[tuple[str, ...], Value | None] = {}
        self._notices: list[str] = []
        self.faulty = False
        """The file has a mistake. It is left as it is, and changes go to the spare."""
        data = self._source()
        self.current: Settings = Settings() if data is None else self._check(self._parse(data))
        if unattended and not self.faulty:
            self._keep_spare(lenient_toml.decode(data, self._name) if data else "")

    @classmethod
    def open(cls, home: Path, *, unattended: bool = False) -> Self:
        """A missing file means the defaults. A faulty one is an error, unless `unattended`.

        Unattended, a good file is copied to the spare, which stands in for a faulty one.
        """
        return cls(home / FILE_NAME, unattended=unattended)

    @classmethod
    def in_memory(cls) -> Self:
        return cls(None)

    @property
    def unsaved(self) -> bool:
        """Whether a change is waiting for room on the card."""
        return self._path is not None and bool(self._unsaved)

    def change(
        self, path: tuple[str, ...], value: Value | None, *, must_store: bool = False
    ) -> None:
        """Sets one entry, or removes it with None. A refused change leaves everything as it was.

        One that the card does not take holds in memory, or with `must_store` is a `NotStoredError`.
        """
        self.change_all({path: value}, must_store=must_store)

    def change_all(self, wanted: Changes, *, must_store: bool = False) -> None:
        """Several changes, in their order and in one write."""
        with self._lock:
            data = self._source()
            document = self._parse(data)
            before = None if data is None else document.as_string()
            changes = (*self._unsaved.items(), *wanted.items())
            notes = [note for changed, _ in changes for note in plugins.notes_for(changed)]
            for each_path, each_value in (*changes, *notes):
                _give_heading(document, each_path[0])
                _put(document, each_path, each_value)
            text = document.as_string()
            # What is checked is what the next start will read.
            settings = self._check(self._parse(text.encode(errors="replace")))
            if text == before or self._write(text):
                self._unsaved.clear()
                if self._spare and not self.faulty and (self._unattended or self._spare.exists()):
                    self._keep_spare(text)
            elif must_store and self._path:
                raise NotStoredError(self._path.parent)
            else:
                if self._path and not self._unsaved:
                    self._notices.append("storage-full")
                for path, value in wanted.items():
                    self._unsaved.pop(path, None)
                    self._unsaved[path] = value
            self.current = settings

    def take_up(self) -> None:
        """Saves the changes that are waiting, if the card now takes them."""
        if self.unsaved:
            with suppress(HostError):
                self.change_all({})

    def take_notices(self) -> list[str]:
        """`storage-full` and `settings-faulty`, each once for as long as it lasts."""
        notices, self._notices = self._notices, []
        return notices

    def _source(self) -> bytes | None:
        """The file's content, or what stands in for it."""
        if not self._unattended:
            return self._read(self._path)
        data = None
        try:
            data = self._read(self._path)
            self._check(self._parse(data))
            # A power cut can leave an empty file, which is good TOML.
            if data == b"" and self._spare and self._spare.exists():
                raise HostError(f"{self._name} is empty. Remove it to start from the defaults.")
        except HostError as fault:
            if not self.faulty:
                _log.warning("%s Until then, the settings that still work are used.", fault)
                self._notices.append("settings-faulty")
            self.faulty = True
            return self._last_good() or sound_lines(data or b"", self._check)
        self.faulty = False
        return data

    def _last_good(self) -> bytes | None:
        with suppress(HostError):
            data = self._read(self._spare)
            self._check(self._parse(data))
            return data
        return None

    def _keep_spare(self, text: str) -> None:
        """A spare that cannot be renewed goes, since it may name a child who was removed."""
        if self._spare is None:
            return
        with suppress(OSError, HostError):
            if text:
                if self._read(self._spare) != text.encode(errors="replace"):
                    write_atomically(self._spare, text)
                return
        with suppress(OSError):
            self._spare.unlink()

    def _read(self, path: Path | None) -> bytes | None:
        try:
            return lenient_toml.read_limited(path) if path else None
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as fault:
            raise HostError(
                f"Cannot read {self._name}: {fault.strerror}. Make it a readable file, or move it "
                "away to start from the defaults."
            ) from None

    def _parse(self, data: bytes | None) -> tomlkit.TOMLDocument:
        return lenient_toml.parse(template().encode() if data is None else data, self._name)

    def _check(self, document: tomlkit.TOMLDocument) -> Settings:
        return settings_from(plugins.without_the_absent(document.unwrap()), self._name)

    def _write(self, text: str) -> bool:
        if self._path is None or self._spare is None:
            return False
        try:
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_atomically(self._spare if self.faulty else self._path, text)
        except OSError:
            return False
        return True


def write_atomically(path: Path, text: str) -> None:
    """After a power cut the file is the old one or the new one. A link to it stays a link."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.new")
    try:
        with draft.open("wb") as file:
            with suppress(OSError):
                old = target.stat()
                os.fchmod(file.fileno(), old.st_mode)
                os.fchown(file.fileno(), old.st_uid, old.st_gid)
            file.write(text.encode(errors="replace"))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
    folder = os.open(target.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)


def _give_heading(document: tomlkit.TOMLDocument, name: str) -> None:
    """Turns dotted keys into a [table]. A table added among them would swallow the next lines."""
    dotted = (key.key for key, _ in document.body if key is not None and key.is_dotted())
    if key := lenient_toml.matching(name, dotted):
        content = document.unwrap()[key]
        del document[key]
        document[key] = content


def _put(table: MutableMapping[str, Any], path: tuple[str, ...], value: Value | None) -> None:
    """Changes the entry under the spelling that the user gave it."""
    key = lenient_toml.matching(path[0], table) or path[0]
    if len(path) > 1:
        if isinstance(table.get(key), MutableMapping):
            _put(table[key], path[1:], value)
        elif value is not None:
            _put(table, path[:1], {path[1]: _nested(path[2:], value)})
    elif value is None:
        table.pop(key, None)
    else:
        table[key] = _without_none(value)


def _nested(path: tuple[str, ...], value: Value) -> Value:
    return {path[0]: _nested(path[1:], value)} if path else value


def _without_none(value: Value) -> Value:
    if not isinstance(value, Mapping):
        return value
    return {key: _without_none(inner) for key, inner in value.items() if inner is not None}
