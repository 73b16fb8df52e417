"""Where a sentence names a number, a colour, a card or a child, in whatever form."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from voice_host.engine import Move
from voice_host.language.carriers import listed_words
from voice_host.language.files import CACHES, grammar_file
from voice_host.language.grammar import Names, expand, grammar
from voice_host.language.text import bare, exact_key
from voice_host.understanding.learned.text import Speller, split

EXACT, MISHEARD, WEAK = range(3)
"""A weak word, such as the article that also means "one", counts only if nothing else does."""
_LONG_STEM = 6
"""So many letters name their thing whatever follows them."""
_STAND_INS = ("anna", "ben", "mia")
"""The names in the examples."""


class Mention(NamedTuple):
    doubt: int
    at: int


@cache
def _forms(lang: str, file: str, kind: str, slot: str, value: str) -> list[list[str]]:
    words = grammar(lang, file)
    lists = {name for t in words.templates[kind] for name, fills in t.lists if fills == slot}
    said = [text for name in sorted(lists) for text in words.words(name, value)]
    also = grammar_file(lang, "mentions")["also"].get(value)
    return [*map(split, dict.fromkeys([*said, *(expand(f"({also})") if also else ())]))]


CACHES.append(_forms.cache_clear)


class Sentence:
    def __init__(self, text: str, lang: str, names: Names, speller: Speller) -> None:
        self.lang, self._names, self._speller = lang, names, speller
        self.words = split(text)
        self._mended = speller.mend(self.words, lang)
        data = grammar_file(lang, "mentions")
        self._ending, self._weak = re.compile(data["endings"]), data["weak"]
        self._articles = listed_words(lang, "articles")
        self._found: dict[tuple[str, ...], list[Mention]] = {}

    def with_stand_ins(self) -> list[str]:
        """The words, with the children called what the examples call them."""
        words = list(self.words)
        for seat, names in enumerate(self._names):
            for name, (at, word) in product(names, enumerate(self.words)):
                stem = "".join(split(name)[:1])
                if stem and self._is_form(word, stem) and not self._speller.knows(word, self.lang):
                    words[at] = _STAND_INS[seat % len(_STAND_INS)] + word[len(stem) :]
        return words

    def of(self, move: Move, slot: str, file: str) -> list[Mention]:
        value = str(move.slots[slot])
        if (key := (move.kind, slot, value)) not in self._found:
            forms = (
                [split(name) for name in self._names[int(value)]]
                if slot in ("player", "other")
                else _forms(self.lang, file, move.kind, slot, value)
            )
            self._found[key] = sorted(set(self.find(forms)))
        return self._found[key]

    def names(self, seat: int) -> bool:
        return any(each.doubt == EXACT for each in self.find(map(split, self._names[seat])))

    def has(self, listed: str) -> bool:
        """One of the `words` in carriers.yaml."""
        return not listed_words(self.lang, listed).isdisjoint(map(exact_key, self.words))

    def denies(self, mention: Mention) -> bool:
        """ "Not a three"."""
        before = [word for word in self._mended[: mention.at] if word not in self._articles]
        return not listed_words(self.lang, "denying").isdisjoint(map(exact_key, before[-1:]))

    def find(self, forms: Iterable[Sequence[str]]) -> Iterator[Mention]:
        """Each place of a form's last word."""
        for form in filter(None, forms):
            for at in range(len(self.words) - len(form) + 1):
                if (first := self._match(at, form[0])) is not None:
                    rest = [self._match(at + n, stem) for n, stem in enumerate(form[1:], 1)]
                    if None not in rest:
                        weak = not rest and self._mended[at] in self._weak and self.words[at + 1 :]
                        doubt = WEAK if weak else max([first, *filter(None, rest)])
                        yield Mention(doubt, at + len(rest))

    def _match(self, at: int, stem: str) -> int | None:
        word = self.words[at]
        if self._is_form(word, stem):
            return EXACT
        if self._speller.knows(word, self.lang) or len(stem) < 3:
            return None
        if self._is_form(self._mended[at], stem):
            return MISHEARD
        # The word may have lost a letter, gained an ending, or run into its neighbour.
        most, size = (len(stem) + 1) // 4, len(stem)
        others = [word[:size], word[-size:], "".join(self.words[at : at + 2])]
        parts = [word, *others * (size >= _LONG_STEM)]
        near = any(Levenshtein.distance(part, stem, score_cutoff=most) <= most for part in parts)
        return MISHEARD if near or (size > 3 and stem in word) else None

    def _is_form(self, word: str, stem: str) -> bool:
        # A Hungarian suffix lengthens the vowel before it.
        if not (word.startswith(stem[:-1]) and bare(word[len(stem) - 1 :][:1]) == bare(stem[-1])):
            return False
        ending = word[len(stem) :]
        fits = len(stem) > 2 and not stem.isdecimal() and self._ending.fullmatch(ending)
        return bool(word == stem or (ending and (fits or len(stem) >= _LONG_STEM)))
