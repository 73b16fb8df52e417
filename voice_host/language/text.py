"""The keys under which typed text is looked up."""

import re
import unicodedata
from functools import lru_cache

_BETWEEN_DIGITS = re.compile(r"(?<=\d)[\W_]+(?=\d)")
_MINUS = re.compile(r"(?:^|(?<=\s))[-−](?=\d)")
_DECIMAL = re.compile(r"(?<=\d)[^\w\s]+(?=\d)")
_PAUSE = re.compile(r"[,;:.!?…]")


def exact_key(text: str) -> str:
    """Without case, punctuation and spacing. "1.5" and "-3" do not become 15 and 3."""
    text = unicodedata.normalize("NFKC", text).lower()
    text = _MINUS.sub("minus", _BETWEEN_DIGITS.sub("x", text))
    return "".join(c for c in text if unicodedata.category(c)[0] in "LNM")


def spaced(text: str) -> str:
    """Each word as its `exact_key`, with a comma wherever the text has a pause."""
    text = _MINUS.sub("minus", _DECIMAL.sub("x", unicodedata.normalize("NFKC", text)))
    parts = (re.split(r"[\s\-–—/]+", part) for part in _PAUSE.split(text))
    return ", ".join(filter(None, (" ".join(filter(None, map(exact_key, p))) for p in parts)))


@lru_cache(maxsize=16384)
def _word_keys(word: str) -> tuple[str, ...]:
    return tuple(spaced(word).replace(",", "").split())


def keys(text: str) -> tuple[str, ...]:
    """The words of `spaced`. Phrases share their words, so each is worked out once."""
    return tuple(key for word in text.split() for key in _word_keys(word))


def loose_keys(key: str) -> set[str]:
    """An `exact_key` as typed without accents: "grün" gives "grun" and "gruen"."""
    if key.isascii():
        return {key}
    spelled = key.replace("ä", "ae").replace("ö", "oe").replace("ü", "ue")
    return {bare(key), bare(spelled)}


def bare(key: str) -> str:
    decomposed = unicodedata.normalize("NFD", key.replace("ß", "ss"))
    return "".join(c for c in decomposed if not unicodedata.combining(c))
