"""Both voices get their sounds from eSpeak NG's spelling rules, which misread some words."""

import functools
import re
import tomllib

from voice_host import paths

_WORD = re.compile(r"\w+")


@functools.cache
def respellings(lang: str) -> dict[str, dict[str, str]]:
    """`locales/<lang>/respelling.toml`: its `words` in small letters, and its `names`."""
    file = paths.shipped("locales") / lang / "respelling.toml"
    found = tomllib.loads(file.read_text(encoding="utf-8")) if file.is_file() else {}
    return {"words": {}, "names": {}} | found


def respelled(text: str, lang: str) -> str:
    words, names = respellings(lang)["words"], respellings(lang)["names"]
    return _WORD.sub(lambda w: names.get(w[0]) or words.get(w[0].lower()) or w[0], text)
