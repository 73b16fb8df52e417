"""Which voice speaks which language, from `locales/<lang>/voice.toml`."""

import functools
import tomllib

from voice_host import paths


@functools.cache
def voice_name(lang: str, engine: str) -> str | None:
    """The voice of `lang` for "piper" or "pyttsx3", if the language names one."""
    file = paths.shipped("locales") / lang / "voice.toml"
    if not file.is_file():
        return None
    name: str | None = tomllib.loads(file.read_text(encoding="utf-8")).get(engine)
    return name
