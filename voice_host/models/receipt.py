"""A folder's record of its verified files, so that a start needs a `stat` and no hashing."""

import contextlib
import hashlib
import json
from dataclasses import astuple, dataclass
from pathlib import Path

from voice_host.files import write_atomically

NAME = ".receipt.json"


@dataclass(frozen=True)
class Entry:
    size: int
    mtime_ns: int
    sha256: str


@dataclass(frozen=True)
class Receipt:
    revision: str
    files: dict[str, Entry]


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def entry(path: Path, digest: str | None = None) -> Entry:
    stat = path.stat()
    return Entry(stat.st_size, stat.st_mtime_ns, digest or sha256(path))


def read(folder: Path) -> Receipt | None:
    """The folder's receipt; None if it has none that can be read."""
    try:
        stored = json.loads((folder / NAME).read_bytes())
        files = {name: Entry(*values) for name, values in stored["files"].items()}
        return Receipt(stored["revision"], files) if files else None
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None


def write(folder: Path, receipt: Receipt) -> None:
    files = {name: astuple(found) for name, found in receipt.files.items()}
    write_atomically(folder / NAME, json.dumps({"revision": receipt.revision, "files": files}))


def fault(folder: Path, receipt: Receipt, *, thorough: bool) -> str | None:
    """What is wrong with the folder, if anything. Unless `thorough`, only touched files are read.

    A copy or a restored backup has other times and the same content. It is hashed once, and
    the receipt then takes the new times.
    """
    now = {}
    for name, known in receipt.files.items():
        try:
            found = entry(folder / name, known.sha256)
            if found.size != known.size:
                return f"{name} has {found.size} bytes instead of {known.size}"
            if (thorough or found != known) and sha256(folder / name) != known.sha256:
                return f"{name} has the wrong checksum"
        except FileNotFoundError:
            return f"{name} is missing"
        except OSError as error:
            return f"{name} cannot be read: {error.strerror}"
        now[name] = found
    if now != receipt.files:
        with contextlib.suppress(OSError):  # A read-only folder still serves.
            write(folder, Receipt(receipt.revision, now))
    return None
