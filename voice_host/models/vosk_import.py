"""Install a Vosk model from a folder, a zip file or its publisher."""

import shutil
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path

from voice_host.errors import UsageError
from voice_host.files import sync
from voice_host.models import catalog, download, receipt, shelf
from voice_host.models.catalog import Model, ModelError
from voice_host.models.receipt import Receipt

MAX_BYTES = 1024**3
MAX_FILES = 1000

Check = Callable[[Path], None]
"""Raises `ModelError` unless the library can load the folder."""

_REMEDY = "Give the folder or zip file of a small Vosk model, such as vosk-model-small-de-0.15."


def fetch(lang: str, check: Check) -> None:
    """Download and install the language's published model."""
    model, source = catalog.vosk(lang), catalog.vosk_archive(lang)
    if source is None:
        raise UsageError(f"Vosk has no model for {lang!r}. Whisper hears that language.")
    with shelf.writing(model):
        archive = model.folder.with_name(source.name)
        try:
            download.fetch(source, archive)
        except download.DownloadError as error:
            raise ModelError(
                f"{source.name} could not be fetched ({error}). Try again, or download "
                f"{source.url} elsewhere and run `voice-host models --vosk-from FILE`."
            ) from error
        _replace(model, archive, check)
        archive.unlink()


def take(lang: str, origin: Path, check: Check) -> None:
    """Install a copy of a folder or zip file. An installed model stays if the new one is bad."""
    if not origin.exists():
        raise ModelError(f"{origin} does not exist. {_REMEDY}")
    model = catalog.vosk(lang)
    with shelf.writing(model):
        _replace(model, origin, check)


def remove(lang: str) -> None:
    model = catalog.vosk(lang)
    with shelf.writing(model):
        _discard(model.folder)


def _replace(model: Model, origin: Path, check: Check) -> None:
    staging = model.folder.with_name(f".{model.name}.new")
    shutil.rmtree(staging, ignore_errors=True)
    try:
        if origin.is_dir():
            _copy(_model_root(origin, origin), staging)
        else:
            _unpack(origin, staging)
        root = _model_root(staging, origin)
        check(root)
        files = [path for path in _files(root) if path.name != receipt.NAME]
        sync(*files)
        entries = {str(path.relative_to(root)): receipt.entry(path) for path in files}
        receipt.write(root, Receipt(model.revision, entries))
        _discard(model.folder)
        root.rename(model.folder)
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _discard(folder: Path) -> None:
    """Rename first, so that an interruption leaves no half of a model under its name."""
    old = folder.with_name(f".{folder.name}.old")
    shutil.rmtree(old, ignore_errors=True)
    if folder.is_symlink():
        folder.unlink()
    elif folder.exists():
        folder.rename(old)
        shutil.rmtree(old)


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def _model_root(folder: Path, origin: Path) -> Path:
    """The folder itself or its one model, in either of Vosk's two layouts."""
    nearby = [folder, *(sorted(folder.iterdir()) if folder.is_dir() else ())]
    for root in nearby:
        if (root / "am/final.mdl").is_file() or (root / "final.mdl").is_file():
            if not ((root / "graph/Gr.fst").is_file() or (root / "Gr.fst").is_file()):
                raise ModelError(f"{origin} cannot listen for a list of phrases. {_REMEDY}")
            return root
    raise ModelError(f"{origin} holds no Vosk model. {_REMEDY}")


def _require_small(origin: Path, sizes: list[int]) -> None:
    if len(sizes) > MAX_FILES or sum(sizes) > MAX_BYTES:
        raise ModelError(
            f"{origin} holds more than {MAX_BYTES // 1024**2} MiB or {MAX_FILES} files. {_REMEDY}"
        )


def _copy(root: Path, staging: Path) -> None:
    files = _files(root)
    _require_small(root, [path.stat().st_size for path in files])
    for path in files:
        target = staging / path.relative_to(root)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, target)


def _unpack(archive: Path, staging: Path) -> None:
    try:
        if not zipfile.is_zipfile(archive):
            raise zipfile.BadZipFile
        with zipfile.ZipFile(archive) as opened:
            _require_small(archive, [member.file_size for member in opened.infolist()])
            opened.extractall(staging)  # It drops ".." and leading slashes, and makes no links.
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise ModelError(f"{archive} is not a whole, readable zip file. {_REMEDY}") from error
