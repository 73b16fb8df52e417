"""The one settings file, which voice, page and editor all change."""

import os
import threading
from collections.abc import Mapping, MutableMapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import tomlkit

from voice_host.errors import HostError
from voice_host.settings import lenient_toml, plugins
from voice_host.settings.model import Settings
from voice_host.settings.reading import settings_from
from voice_host.settings.template import template

FILE_NAME = "settings.toml"
Value = str | int | float | bool | Mapping[str, Any]


class SettingsFile:
    """The settings as last read, and the way to change one of them."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._name = str(path or FILE_NAME)
        self._lock = threading.Lock()
        self._unsaved: dict[tuple[str, ...], Value | None] = {}
        self._notices: list[str] = []
        self._noticed = False
        data = self._read()
        self.current: Settings = Settings() if data is None else self._check(self._parse(data))

    @classmethod
    def open(cls, home: Path) -> Self:
        """Writes nothing. A missing file means the defaults."""
        return cls(home / FILE_NAME)

    @classmethod
    def in_memory(cls) -> Self:
        return cls(None)

    def change(self, path: tuple[str, ...], value: Value | None) -> None:
        """Sets one entry, or removes it with None. A refused change leaves everything as it was."""
        with self._lock:
            data = self._read()
            document = self._parse(data)
            before = None if data is None else document.as_string()
            changes = (*self._unsaved.items(), (path, value))
            notes = [note for changed, _ in changes for note in plugins.notes_for(changed)]
            for each_path, each_value in (*changes, *notes):
                _give_heading(document, each_path[0])
                _put(document, each_path, each_value)
            text = document.as_string()
            # What is checked is what the next start will read.
            self.current = self._check(self._parse(text.encode(errors="replace")))
            if text == before or self._write(text):
                self._unsaved.clear()
            else:
                self._unsaved.pop(path, None)
                self._unsaved[path] = value

    def take_notices(self) -> list[str]:
        """`storage-full`, once, if a change could not be saved."""
        notices, self._notices = self._notices, []
        return notices

    def _read(self) -> bytes | None:
        try:
            return lenient_toml.read_limited(self._path) if self._path else None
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
        if self._path is None:
            return False
        try:
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_atomically(self._path, text)
        except OSError:
            if not self._noticed:
                self._noticed = True
                self._notices.append("storage-full")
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
