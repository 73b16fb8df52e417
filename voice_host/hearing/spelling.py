"""Spelling reduced to what can be heard."""

import re
import tomllib
from functools import cache, lru_cache

from anyascii import anyascii

from voice_host import paths

_NOT_PLAIN = re.compile("[^a-z0-9]")


def plain(text: str) -> str:
    """Lower-case letters and digits, without accents, spaces or punctuation."""
    if not text.isascii():
        text = anyascii("".join(filter(str.isalnum, text)))
    return _NOT_PLAIN.sub("", text.lower())


@lru_cache(maxsize=16_384)
def words(text: str) -> tuple[str, ...]:
    """The plain words of a phrase."""
    return tuple(filter(None, map(plain, text.replace("-", " ").split())))


class Sounds:
    """Which spellings of a language sound alike, from its optional `hearing.toml`."""

    def __init__(self, lang: str) -> None:
        path = paths.shipped("locales") / lang / "hearing.toml"
        data = tomllib.loads(path.read_text("utf-8")) if path.is_file() else {}
        self.hints: tuple[str, ...] = tuple(data.get("hints", ()))
        """Words of commands that the hinted answers would otherwise drown."""
        self._alike = {
            plain(word): tuple(map(plain, others)) for word, others in data.get("alike", {}).items()
        }
        self._letters: dict[str, str] = data.get("letters", {})
        longest_first = sorted(self._letters, key=len, reverse=True)
        self._groups = re.compile("|".join(map(re.escape, longest_first)) or "(?!)")

    def alike(self, word: str) -> tuple[str, ...]:
        """Other plain spellings of a plain word."""
        return self._alike.get(word, ())

    def sound(self, letters: str) -> str:
        """Plain letters respelled with about one character for each sound."""
        respelled = self._groups.sub(lambda group: self._letters[group[0]], letters)
        return re.sub(r"(\D)\1+", r"\1", respelled)


@cache
def sounds(lang: str) -> Sounds:
    return Sounds(lang)
