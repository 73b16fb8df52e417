"""One file with all that a family has stored: games, box, learned voices and settings.

It is gzipped JSON. A later format may add fields with defaults, so that old files stay readable.
"""

import gzip
import io
import zlib
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, ValidationError

from voice_host.errors import HostError, UsageError
from voice_host.phrases import Example
from voice_host.settings.file import SettingsFile
from voice_host.store.journal import EDITION
from voice_host.store.store import FactValue, GameRecord, Store

MOST_BYTES = 70_000_000
"""Packed or unpacked. Learned voices may fill 48 MiB, and grow by a third as text."""
_OPENING = b'{"voice_host_backup":'


class BackupError(UsageError):
    def __init__(self, problem: Literal["foreign", "damaged", "too-large", "newer"]) -> None:
        super().__init__(f"The backup cannot be restored: {problem}.")
        self.problem = problem


class Backup(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    voice_host_backup: Literal[1]
    settings: str
    games: list[GameRecord]
    """The oldest first."""
    box: dict[str, FactValue]
    voices: dict[str, tuple[Example, ...]]

    @classmethod
    def of(cls, store: Store, settings: SettingsFile) -> Self:
        return cls(
            voice_host_backup=1,
            settings=settings.text(),
            games=[store.game(each.id) or each for each in reversed(store.every_game())],
            box=store.facts(),
            voices={name: store.examples(name) for name in store.voices()},
        )

    def packed(self) -> bytes:
        return gzip.compress(self.model_dump_json().encode(), compresslevel=1)

    @classmethod
    def unpacked(cls, data: bytes, settings: SettingsFile) -> Self:
        """Only a backup that can be put back whole gets through."""
        try:
            text = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MOST_BYTES + 1)
        except (OSError, EOFError, zlib.error):
            raise BackupError("damaged" if data.startswith(b"\x1f\x8b") else "foreign") from None
        if not text.startswith(_OPENING):
            raise BackupError("foreign")
        if len(text) > MOST_BYTES:
            raise BackupError("too-large")
        if not text.startswith(_OPENING + b"1,"):
            raise BackupError("newer")
        try:
            backup = cls.model_validate_json(text)
        except ValidationError:
            raise BackupError("damaged") from None
        try:
            settings.adopted(backup.settings)
        except HostError:
            raise BackupError("newer") from None
        if any(game.edition > EDITION for game in backup.games):
            raise BackupError("newer")
        return backup

    def put_back(self, store: Store, settings: SettingsFile) -> None:
        """After a `NotStoredError` or a power cut, the same call finishes the job."""
        store.replace_everything(self.games, self.box, self.voices)
        settings.replace(settings.adopted(self.settings))
