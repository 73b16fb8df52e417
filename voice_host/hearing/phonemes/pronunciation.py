"""Words as the phonemes that the network hears, from eSpeak NG and `pronunciation.toml`."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np
from anyascii import anyascii
from numpy.typing import NDArray

from voice_host import paths
from voice_host.hearing.phonemes.espeak import ipa
from voice_host.language.grammar import expand
from voice_host.wordgraph import words

SYMBOLS = "_iɪeɛæaɔoʊuyøəpbtdkgfvθðszʃʒxhmnŋlrjw"
"""The network's outputs, in order. The first is CTC's blank: no new sound in this frame."""
BLANK = 0

_FOLDED = str.maketrans(
    dict(
        pair.split(">")
        for pair in (
            *("ɑ>a", "ʌ>a", "ɒ>ɔ", "ɐ>ə", "ɜ>ə", "ɚ>ər", "ᵻ>ɪ", "ɨ>ɪ", "ʏ>y", "œ>ø", "ɡ>g", "ɣ>g"),
            *("β>b", "ɾ>r", "ɹ>r", "ʁ>r", "ʀ>r", "ç>x", "χ>x", "ɦ>h", "ɕ>ʃ", "ʂ>ʃ", "ʐ>ʒ", "ɭ>l"),
            *("ɫ>l", "ʎ>j", "ʝ>j", "ʲ>j", "ɲ>nj", "ɟ>dj", "c>tj", "ʔ>t", "ʋ>v"),
        )
    )
)
_MARKS = re.compile(r"\([a-z-]+\)|[ˈˌː]")
_LONGEST_WORD = 40
_MOST_VARIANTS = 8

Pronunciations = tuple[tuple[str, float], ...]
"""Ways to say a word, the usual one first, each with its cost in nats."""


def folded(sounds: str) -> str:
    """IPA as `SYMBOLS`. A doubled sound is one long sound, and length is not heard."""
    known = (symbol for symbol in sounds.translate(_FOLDED) if symbol in SYMBOLS[1:])
    return re.sub(r"(.)\1+", r"\1", "".join(known))


def _texts(template: str) -> tuple[str, ...]:
    return tuple(expand(f"({template})")) if template else ()


class Accent:
    """How one language is spoken, by grown-ups and by small children."""

    def __init__(self, lang: str) -> None:
        path = paths.shipped("locales") / lang / "pronunciation.toml"
        data = tomllib.loads(path.read_text("utf-8")) if path.is_file() else {}
        self.voice: str = data.get("voice", lang)
        self.alphabet: str = data.get("alphabet", r"\w")
        self.hesitations: tuple[str, ...] = tuple(data.get("hesitations", ()))
        self.unheard = frozenset(data.get("unheard", ()))
        self.before_a_name = _texts(data.get("before_a_name", ""))
        self.after_a_name = _texts(data.get("after_a_name", ""))
        self.letters = {sound: text.split() for sound, text in data.get("letters", {}).items()}
        self._rewrites: list[tuple[str, str]] = data.get("rewrites", [])
        self._variants: list[tuple[str, str, float]] = data.get("variants", [])
        self._exceptions: dict[str, list[str]] = data.get("words", {})
        self._loans = {
            word: other for other, text in data.get("loans", {}).items() for word in words(text)
        }
        self.blur: NDArray[np.float32] = np.eye(len(SYMBOLS), dtype=np.float32)
        """How far each sound heard (rows) may stand for each sound meant (columns)."""
        for meant, heard in data.get("alike", {}).items():
            for symbol, cost in heard.items():
                self.blur[SYMBOLS.index(symbol), SYMBOLS.index(meant)] = np.exp(-cost)

    def usual(self, word: str) -> list[str]:
        """The standard ways to say one of `words`."""
        if word in self._exceptions:
            return [folded(each) for each in self._exceptions[word]]
        word = word[:_LONGEST_WORD]
        sounds = _MARKS.sub("", ipa(word, self.voice))
        for pattern, replacement in self._rewrites:
            sounds = re.sub(pattern, replacement, sounds)
        own = [folded(sounds)]
        return [*accent(self._loans[word]).usual(word), *own] if word in self._loans else own

    def varied(self, usual: Iterable[str]) -> Pronunciations:
        costs = dict.fromkeys(usual, 0.0)
        for pattern, replacement, cost in self._variants:
            for sounds, before in list(costs.items()):
                costs.setdefault(folded(re.sub(pattern, replacement, sounds)), before + cost)
        costs.pop("", None)
        return tuple(sorted(costs.items(), key=lambda pair: pair[1])[:_MOST_VARIANTS])


@cache
def accent(lang: str) -> Accent:
    return Accent(lang)


@lru_cache(maxsize=8192)
def pronunciations(word: str, lang: str, *, is_name: bool = False) -> Pronunciations:
    """A name may come from any of our languages: Zsófi is Zsófi at a German table too."""
    if not unicodedata.name(word[0], "").startswith("LATIN"):
        # eSpeak would name the letters of another script.
        word = anyascii(word).lower()
    tongues = (lang, *paths.languages()) if is_name else (lang,)
    return accent(lang).varied(each for tongue in tongues for each in accent(tongue).usual(word))
