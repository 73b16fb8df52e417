"""The one settings file, which voice, page and editor all change."""

import logging
import threading
from collections.abc import Collection, Mapping, MutableMapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import tomlkit

from voice_host.errors import HostError, NotStoredError
from voice_host.files import remove_drafts, write_atomically
from voice_host.settings import erasing, lenient_toml, plugins, spare
from voice_host.settings.lenient_toml import matching
from voice_host.settings.model import Settings
from voice_host.settings.reading import settings_from
from voice_host.settings.salvage import sound_lines
from voice_host.settings.template import template

_log = logging.getLogger(__name__)

FILE_NAME = "settings.toml"
Value = str | int | float | bool | Mapping[str, Any]
Changes = Mapping[tuple[str, ...], Value | None]


class SettingsFile:
    """The settings as last read, and the way to change them."""

    def __init__(self, path: Path | None, *, unattended: bool = False) -> None:
        self._path = path
        self._name = str(path or FILE_NAME)
        self._unattended = unattended
        self._lock = threading.Lock()
        self._unsaved: dict[tuple[str, ...], Value | None] = {}
        self._notices: list[str] = []
        self.faulty = False
        """The file has a mistake. It is left as it is, and changes go to the spare."""
        data = self._source()
        self.current: Settings = Settings() if data is None else self._check(self._parse(data))
        if unattended:
            self.keep_spare()

    @classmethod
    def open(cls, home: Path, *, unattended: bool = False) -> Self:
        """A missing file means the defaults. A faulty one is an error, unless `unattended`.

        Unattended, the spare stands in for a faulty file.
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
                self.keep_spare()
            elif must_store and self._path:
                raise NotStoredError(self._path.parent)
            else:
                if self._path and not self._unsaved:
                    self._notices.append("storage-full")
                for path, value in wanted.items():
                    self._unsaved.pop(path, None)
                    self._unsaved[path] = value
            self.current = settings

    def erase(self, names: Collection[str], add: Changes | None = None) -> None:
        """Leaves these children in neither file, nor in a draft of one, or raises a `HostError`.

        `add` is for a child who goes on under another name.
        """
        if self._path is None:
            gone = (matching(name, self.current.players) for name in names)
            self.change_all({("players", n): None for n in gone if n} | dict(add or {}))
            return
        with self._lock:
            waiting, path = self._unsaved.items(), self._path
            self._unsaved = {k: v for k, v in waiting if not matching(k[:2][-1], names)}
            text, copy = self._texts(path)
            left, copy = (self._with(erasing.without(t, names), add or {}) for t in (text, copy))
            try:
                remove_drafts(path, path.with_name(spare.NAME))
                if left != text:
                    write_atomically(path, left)
                if path.with_name(spare.NAME).exists():
                    spare.keep(path, copy)
            except OSError:
                raise NotStoredError(path.parent) from None
            with suppress(HostError):
                self.current = self._check(self._parse(self._source()))
                self.keep_spare()

    def text(self) -> str:
        """The file, or what stands in for it."""
        with self._lock:
            return self._parse(self._source()).as_string()

    def adopted(self, text: str) -> str:
        """Another machine's file with this one's `[web]`, so that the page stays in reach."""
        web: Changes = {("web", name): value for name, value in self.current.web}
        self._check(self._parse((text := self._with(text or template(), web)).encode()))
        return text

    def replace(self, text: str) -> None:
        """Also a faulty file, and changes that were waiting."""
        with self._lock:
            settings = self._check(self._parse(text.encode()))
            was_faulty, self.faulty = self.faulty, False
            if self._path and not self._write(text):
                self.faulty = was_faulty
                raise NotStoredError(self._path.parent)
            self.current, self._unsaved = settings, {}
            self.keep_spare()

    def names(self) -> set[str]:
        """The children who have an entry in either file, whatever mistakes it has."""
        texts = self._texts(self._path) if self._path else ()
        return set(self.current.players).union(*map(erasing.names_in, texts))

    def keep_spare(self) -> None:
        """Copies a good file to the spare."""
        if self._path is None or self.faulty:
            return
        with suppress(OSError, HostError):
            if data := self._read(self._path):
                spare.keep(self._path, lenient_toml.decode(data, self._name), data)
            else:
                self._path.with_name(spare.NAME).unlink()

    def take_up(self) -> None:
        """Saves the changes that are waiting, if the card now takes them."""
        if self.unsaved:
            with suppress(HostError):
                self.change_all({})

    def take_notices(self) -> list[str]:
        """`storage-full`, `storage-recovered` and `settings-faulty`, each told once."""
        notices, self._notices = self._notices, []
        return notices

    def _texts(self, path: Path) -> tuple[str, str]:
        """The file and the spare, for an edit that needs no parsing."""
        data, copy = self._undamaged() or b"", spare.read(path) or spare.Spare(b"")
        return lenient_toml.decode(data, self._name), copy.data.decode(errors="replace")

    def _with(self, text: str, changes: Changes) -> str:
        """A file that is no TOML gets the new tables at its end."""
        if not (changes and text):
            return text
        try:
            document, before = self._parse(text.encode()), ""
        except HostError:
            document, before = tomlkit.document(), f"{text}\n"
        for path, value in changes.items():
            _give_heading(document, path[0])
            _put(document, path, value)
        return before + document.as_string()

    def _undamaged(self) -> bytes | None:
        """The file's content. If the card has changed it, the spare takes its place."""
        data = self._read(self._path)
        copy = spare.read(self._path) if self._path and data else None
        if not (self._path and data and copy and copy.shows_damage(self._path, data)):
            return data
        _log.warning("%s was damaged, and is restored from its copy.", self._name)
        self._notices.append("storage-recovered")
        with suppress(OSError):
            write_atomically(self._path, copy.data.decode())
        return copy.data

    def _source(self) -> bytes | None:
        """The file's content, or what stands in for it."""
        if not (self._unattended and self._path):
            return self._undamaged()
        data, copy = None, spare.read(self._path)
        try:
            data = self._undamaged()
            self._check(self._parse(data))
            # A power cut can leave an empty file, which is good TOML.
            if data == b"" and copy and copy.data:
                raise HostError(f"{self._name} is empty. Remove it to start from the defaults.")
        except HostError as fault:
            if not self.faulty:
                _log.warning("%s Until then, the settings that still work are used.", fault)
                self._notices.append("settings-faulty")
            self.faulty = True
            with suppress(HostError):
                if copy and copy.data and self._check(self._parse(copy.data)):
                    return copy.data
            return sound_lines(data or b"", self._check)
        self.faulty = False
        return data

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
        return settings_from(plugins.without_the_absent(lenient_toml.plain(document)), self._name)

    def _write(self, text: str) -> bool:
        if self._path is None:
            return False
        try:
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            (spare.keep if self.faulty else write_atomically)(self._path, text)
        except OSError:
            return False
        return True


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
