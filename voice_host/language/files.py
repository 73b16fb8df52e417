"""Reading the shipped grammar files."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import yaml

from voice_host import paths

# The base loader keeps "no", "on" and "3" as text.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@cache
def grammar_file(lang: str, name: str) -> Mapping[str, Any]:
    text = (paths.shipped("grammars") / lang / f"{name}.yaml").read_text(encoding="utf-8")
    return dict(yaml.load(text, Loader=_LOADER))


def grammar_names(lang: str) -> list[str]:
    return sorted(path.stem for path in (paths.shipped("grammars") / lang).glob("*.yaml"))
