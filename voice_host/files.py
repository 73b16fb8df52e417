"""Changing files so that a pulled plug leaves the old content or the new."""

import os
from contextlib import suppress
from pathlib import Path


def sync(*paths: Path) -> None:
    """Puts files, or the names in folders, on the card."""
    for path in paths:
        handle = os.open(path, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def write_atomically(path: Path, text: str) -> None:
    """The file keeps its owner and mode, and a link to it stays a link."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.new")
    try:
        with draft.open("wb") as file:
            with suppress(OSError):
                old = target.stat()
                os.fchmod(file.fileno(), old.st_mode)
                os.fchown(file.fileno(), old.st_uid, old.st_gid)
            file.write(text.encode(errors="replace"))
        sync(draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
    sync(target.parent)


def remove_drafts(*paths: Path) -> None:
    """Those that a pulled plug has left beside these files."""
    for target in map(Path.resolve, paths):
        for draft in target.parent.glob(f".{target.name}.*new"):
            draft.unlink()
            sync(target.parent)
