"""Numbers as words: CLDR's spelling, then the rewrites in `grammars/<lang>/numbers.yaml`."""

import re
from functools import cache

from unicode_rbnf import RbnfEngine

from voice_host.language.files import grammar_file


@cache
def _engine(lang: str) -> RbnfEngine:
    return RbnfEngine.for_language(lang)


def _rewrites(lang: str, section: str) -> list[list[str]]:
    return list(grammar_file(lang, "numbers").get(section, ()))


@cache
def spell(lang: str, n: int, *, counting: bool = False) -> str:
    """`n` standing alone or, with `counting`, before a noun: "kettő", but "két lépés"."""
    word = _engine(lang).format_number(n).text
    for section in ("alone", "counting") if counting else ("alone",):
        for pattern, replacement in _rewrites(lang, section):
            word = re.sub(pattern, replacement, word)
    return word


@cache
def spellings(lang: str, n: int, *, counting: bool = False) -> tuple[str, ...]:
    """Every way to say or type `n`, the usual one first and the digits last."""
    words = [spell(lang, n, counting=counting), spell(lang, n)]
    for pattern, replacement in _rewrites(lang, "also"):
        words += [re.sub(pattern, replacement, word) for word in words]
    return tuple(dict.fromkeys([*words, str(n)]))
