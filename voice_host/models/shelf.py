"""The models folder: what state a model is in, and putting one there."""

import contextlib
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from voice_host import paths
from voice_host.files import sync
from voice_host.models import receipt
from voice_host.models.catalog import Kind, Model, ModelError
from voice_host.models.receipt import Receipt

State = Literal["ready", "missing", "unavailable", "damaged"]

_FAILED = ".fetch-failed"


@dataclass(frozen=True)
class Status:
    """`unavailable` is `missing` after a failed download. `detail` says what went wrong."""

    model: Model
    state: State
    detail: str = ""
    size: int = 0

    @property
    def name(self) -> str:
        return self.model.name

    @property
    def kind(self) -> Kind:
        return self.model.kind

    @property
    def lang(self) -> str | None:
        return self.model.lang

    @property
    def required(self) -> bool:
        """The others have a stand-in: Whisper for Vosk, the system's voice for Piper, and
        the set phrases for Parakeet and the encoder."""
        return self.kind == "whisper"


def inspect(model: Model, *, thorough: bool = False) -> Status:
    """Look at the model's files. It never uses the network."""
    try:
        known = receipt.read(model.folder)
        if known is None or not _is_current(model, known):
            return _adopt(model, outdated=known is not None)
    except OSError as error:
        return Status(model, "damaged", f"its folder cannot be read: {error.strerror}")
    if fault := receipt.fault(model.folder, known, thorough=thorough):
        return Status(model, "damaged", fault)
    return _ready(model, known)


def _ready(model: Model, known: Receipt) -> Status:
    return Status(model, "ready", size=sum(file.size for file in known.files.values()))


def _is_current(model: Model, known: Receipt) -> bool:
    return known.revision == model.revision and all(name in known.files for name in model.files)


def _adopt(model: Model, *, outdated: bool) -> Status:
    """Judge a folder without a valid receipt: copied in by hand, half fetched, or empty."""
    folder = model.folder
    if not model.sources:
        if folder.exists():
            return Status(model, "damaged", "its list of checksums is missing")
        return Status(model, "missing")
    if model.made or not all((folder / name).is_file() for name in model.files):
        with contextlib.suppress(OSError):
            return Status(model, "unavailable", (folder / _FAILED).read_text(errors="replace"))
        return Status(model, "missing")
    if (folder / receipt.NAME).exists() and not all(source.sha256 for source in model.sources):
        return Status(model, "missing" if outdated else "damaged", "it needs verifying afresh")
    files = {source.name: receipt.entry(folder / source.name) for source in model.sources}
    for source in model.sources:
        if source.sha256 not in (None, files[source.name].sha256):
            state: State = "missing" if outdated else "damaged"
            return Status(model, state, f"{source.name} has the wrong checksum")
    found = Receipt(model.revision, files)
    with contextlib.suppress(OSError):
        receipt.write(folder, found)
    return _ready(model, found)


@contextlib.contextmanager
def writing(model: Model) -> Iterator[None]:
    """Be the only process that changes this model, and word a failing disk for the user."""
    from filelock import FileLock, Timeout

    try:
        paths.models().mkdir(parents=True, exist_ok=True)
        lock = FileLock(paths.models() / f".{model.name}.lock")
        try:
            lock.acquire(blocking=False)
        except Timeout:
            print(f"Waiting for another download of {model.name}.", file=sys.stderr, flush=True)
            lock.acquire()
        try:
            yield
        finally:
            lock.release()
    except OSError as error:
        raise ModelError(
            f"Cannot store {model.name} in {paths.models()}: {error.strerror or error}. Make room "
            "or set VOICE_HOST_MODELS to a writable folder, then run `voice-host models`."
        ) from error


def install(model: Model, make: Callable[[Path], None] = lambda _: None) -> None:
    """Fetch the files that are absent or wrong, and `make` the model's own from them.

    The receipt comes last, and makes it count.
    """
    from voice_host.models import download

    folder = model.folder
    with writing(model):
        folder.mkdir(exist_ok=True)
        if model.made and inspect(model, thorough=True).state == "ready":
            return
        files = {}
        try:
            for source in model.sources:
                digest = download.fetch(source, folder / source.name)
                files[source.name] = receipt.entry(folder / source.name, digest)
        except download.DownloadError as error:
            if not download.offline():
                (folder / _FAILED).write_text(str(error))
            raise not_fetched(model, str(error)) from error
        make(folder)
        for name in model.made:
            sync(folder / name)
        kept = {name: files.get(name) or receipt.entry(folder / name) for name in model.files}
        receipt.write(folder, Receipt(model.revision, kept))
        for name in files.keys() - kept.keys():
            (folder / name).unlink()
        (folder / _FAILED).unlink(missing_ok=True)


def not_fetched(model: Model, reason: str) -> ModelError:
    return ModelError(
        f"The model {model.name} is missing and could not be fetched ({reason}). "
        f"With an internet connection, run `{remedy(model)}`."
    )


def remedy(model: Model) -> str:
    """The command that fetches or repairs the model."""
    if model.kind == "vosk":
        return f"voice-host models --vosk --lang {model.lang}"
    return "voice-host models"
