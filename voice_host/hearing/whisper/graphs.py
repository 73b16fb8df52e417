"""The cache of exported models: built once, checked at every start, rebuilt when damaged."""

import json
import shutil
import zlib
from pathlib import Path

from filelock import FileLock

from voice_host import models, paths
from voice_host.errors import HostError

SIZES = ("tiny", "base")
"""The model that hears everything, and the one that is asked in doubt."""

_FORMAT = 3
"""Raise this with any change to what is exported."""
_MANIFEST = "manifest.json"


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            checksum = zlib.crc32(block, checksum)
    return checksum


def _manifest(source: Path, graphs: Path) -> dict[str, int]:
    files = {path.name: _checksum(path) for path in graphs.iterdir() if path.name != _MANIFEST}
    return files | {"format": _FORMAT, "source": (source / "model.safetensors").stat().st_size}


def _is_whole(source: Path, graphs: Path) -> bool:
    try:
        return bool(json.loads((graphs / _MANIFEST).read_bytes()) == _manifest(source, graphs))
    except (OSError, ValueError):
        return False


def _build(source: Path, graphs: Path) -> None:
    # onnx is large, and is needed on the first run only.
    from safetensors import SafetensorError

    from voice_host.hearing.whisper.export import export

    draft = graphs.with_suffix(".draft")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir()
    try:
        export(source, draft)
        (draft / _MANIFEST).write_text(json.dumps(_manifest(source, draft)), "ascii")
        shutil.rmtree(graphs, ignore_errors=True)
        draft.rename(graphs)
    except (SafetensorError, ValueError, KeyError) as error:
        raise HostError(
            f"The speech model in {source} is damaged. Run `voice-host models` to fetch it again."
        ) from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def ensure(source: Path, graphs: Path) -> Path:
    """Make `graphs` hold the graphs for the published model in `source`."""
    if _is_whole(source, graphs):
        return graphs
    try:
        graphs.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(graphs.with_suffix(".lock")):
            if not _is_whole(source, graphs):
                _build(source, graphs)
    except OSError as error:
        raise HostError(
            f"The speech model cannot be prepared in {graphs}: {error.strerror or error}. "
            "Make room there, or set VOICE_HOST_MODELS to a folder that can be written."
        ) from error
    return graphs


def folder(size: str) -> Path:
    """The graphs of one of the `SIZES`. The first call fetches the model."""
    return ensure(models.whisper(size), paths.models() / "graphs" / size)
