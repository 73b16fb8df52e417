"""Finding the files of a language: the shipped ones, then those that plug-ins bring."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from voice_host import paths

# The base loader keeps "no", "on" and "3" as text.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

PLUGINS: dict[str, Path] = {}
"""By game: the folder that holds a plug-in's `grammars` and `locales`."""
CACHES: list[Callable[[], None]] = []
"""Each clears something that was read from the files, for when a plug-in comes or goes."""


@contextmanager
def adding(game_id: str, folder: Path) -> Iterator[None]:
    """Adds a plug-in's files. They stay unless the block raises."""
    PLUGINS[game_id] = folder
    _clear_caches()
    try:
        yield
    except BaseException:
        del PLUGINS[game_id]
        _clear_caches()
        raise


def _clear_caches() -> None:
    for clear in (grammar_file.cache_clear, *CACHES):
        clear()


def find(kind: str, lang: str, pattern: str) -> list[Path]:
    """`kind` is `grammars` or `locales`."""
    folders = dict.fromkeys((paths.shipped(kind), *(each / kind for each in PLUGINS.values())))
    return [path for folder in folders for path in sorted((folder / lang).glob(pattern))]


@cache
def grammar_file(lang: str, name: str) -> Mapping[str, Any]:
    for path in find("grammars", lang, f"{name}.yaml"):
        return dict(yaml.load(path.read_text(encoding="utf-8"), Loader=_LOADER))
    raise FileNotFoundError(f"grammars/{lang}/{name}.yaml is missing")


def grammar_names(lang: str) -> list[str]:
    return sorted(path.stem for path in find("grammars", lang, "*.yaml"))
