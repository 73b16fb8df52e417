"""The copy of the last good settings.

Its last line holds its checksum, and the time at which the settings file last changed. An editor
moves that time and a failing card does not, which is how damage is told from an edit.
"""

import re
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from voice_host.files import write_atomically

NAME = "settings.last-good.toml"
_SEAL = re.compile(rb"\n# Checked: (\d+) (\d+) (\d+)\n\Z")


class Spare(NamedTuple):
    data: bytes
    original: int = 0
    """The checksum of the file that it is a copy of, which may be in another encoding."""
    changed_at: int = 0

    def shows_damage(self, file: Path, data: bytes) -> bool:
        return self.changed_at == file.stat().st_mtime_ns and self.original != zlib.crc32(data)


def read(file: Path) -> Spare | None:
    """None if there is none, or it is damaged itself."""
    with suppress(OSError):
        data = file.with_name(NAME).read_bytes()
        if (seal := _SEAL.search(data)) is None:
            return Spare(data)
        if zlib.crc32(data[: seal.start(3)]) == int(seal[3]):
            return Spare(data[: seal.start()], int(seal[1]), int(seal[2]))
    return None


def keep(file: Path, text: str, original: bytes | None = None) -> None:
    """`original` is the file's content, if `text` says the same."""
    marks = (0, 0) if original is None else (zlib.crc32(original), file.stat().st_mtime_ns)
    if read(file) != (text.encode(errors="replace"), *marks):
        sealed = f"{text}\n# Checked: {marks[0]} {marks[1]} "
        checksum = zlib.crc32(sealed.encode(errors="replace"))
        write_atomically(file.with_name(NAME), f"{sealed}{checksum}\n")
