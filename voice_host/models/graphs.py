"""The cache of exported models: built once, checked at every start, rebuilt when damaged."""

import json
import shutil
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path

from filelock import FileLock
from safetensors import SafetensorError

from voice_host.errors import HostError

_FORMAT = 4
"""Raise this with any change to what is exported."""
_MANIFEST = "manifest.json"

Export = Callable[[Path, Path], None]
"""Writes a graph for the published model in one folder into the other."""


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            checksum = zlib.crc32(block, checksum)
    return checksum


def _manifest(source: Path, graphs: Path, own: Sequence[Path]) -> dict[str, int]:
    paths = (*graphs.iterdir(), *own)
    files = {path.name: _checksum(path) for path in paths if path.name != _MANIFEST}
    return files | {"format": _FORMAT, "source": (source / "model.safetensors").stat().st_size}


def _is_whole(source: Path, graphs: Path, own: Sequence[Path]) -> bool:
    try:
        return bool(json.loads((graphs / _MANIFEST).read_bytes()) == _manifest(source, graphs, own))
    except (OSError, ValueError):
        return False


def _build(source: Path, graphs: Path, export: Export, own: Sequence[Path]) -> None:
    draft = graphs.with_suffix(".draft")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir()
    try:
        export(source, draft)
        (draft / _MANIFEST).write_text(json.dumps(_manifest(source, draft, own)), "ascii")
        shutil.rmtree(graphs, ignore_errors=True)
        draft.rename(graphs)
    except (SafetensorError, ValueError, KeyError) as error:
        raise HostError(
            f"The model in {source} is damaged. Run `voice-host models` to fetch it again."
        ) from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def ensure(source: Path, graphs: Path, export: Export, own: Sequence[Path] = ()) -> Path:
    """Make `graphs` hold what `export` makes of the model in `source` and of our `own` files."""
    if _is_whole(source, graphs, own):
        return graphs
    try:
        graphs.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(graphs.with_suffix(".lock")):
            if not _is_whole(source, graphs, own):
                _build(source, graphs, export, own)
    except OSError as error:
        raise HostError(
            f"The model cannot be prepared in {graphs}: {error.strerror or error}. "
            "Make room there, or set VOICE_HOST_MODELS to a folder that can be written."
        ) from error
    return graphs
