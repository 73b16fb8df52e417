"""A sentence as the two networks get it, in training and in play."""

import re
import unicodedata
import zlib
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

ASKS = "?"
BUCKETS = 49152
FIRST, LAST, UNKNOWN = range(3)
"""The rows that begin and end a sentence, and that stand for a letter of another script."""
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)?")
_PIECE = re.compile(r"▁?[a-zäöüßáéíóőúű0-9'?]*")
_LONGEST_PIECE = 16


def split(text: str) -> list[str]:
    """Words in lower case. Of the punctuation only a question mark is kept, as the last word."""
    tidy = unicodedata.normalize("NFKC", text).lower().replace("’", "'")
    return [*_WORD.findall(tidy), *[ASKS] * (ASKS in tidy)]


def letter_groups(words: Sequence[str]) -> list[int]:
    """Hashes of two to five letters in a row, of each word, and of each two words."""
    line = f" {' '.join(words)} "
    groups = [line[at : at + n] for n in (2, 3, 4, 5) for at in range(len(line) - n + 1)]
    groups += [f"<{word}>" for word in words] + list(map("+".join, pairwise(["", *words, ""])))
    return [zlib.crc32(group.encode()) % BUCKETS for group in groups]


def kept_pieces(vocabulary: Sequence[tuple[str, float]]) -> list[int]:
    """The rows of the published vocabulary that our languages can use, the special ones first."""
    return [0, 2, 3, *(at for at, (piece, _) in enumerate(vocabulary) if _PIECE.fullmatch(piece))]


class Pieces:
    """The encoder's unigram tokenizer. The library's would take more memory than the encoder."""

    def __init__(self, vocabulary: Iterable[tuple[str, float]]) -> None:
        self._rows: dict[str, int] = {}
        self._scores: list[float] = []
        for row, (piece, score) in enumerate(vocabulary):
            self._rows[piece] = row
            self._scores.append(score)

    def is_word(self, word: str) -> bool:
        return f"▁{word}" in self._rows

    def rows(self, words: Iterable[str]) -> list[int]:
        return [FIRST, *(row for word in words for row in self._likeliest(f"▁{word}")), LAST]

    def _likeliest(self, word: str) -> list[int]:
        best: list[tuple[float, list[int]]] = [(0.0, [])]
        for end in range(1, len(word) + 1):
            ways = [
                (best[start][0] + self._scores[row], [*best[start][1], row])
                for start in range(max(0, end - _LONGEST_PIECE), end)
                if (row := self._rows.get(word[start:end])) is not None
            ]
            best.append(max(ways, default=(best[-1][0], [*best[-1][1], UNKNOWN])))
        return best[-1][1]


class Speller:
    """Puts a misheard word right, if one that families use is close to it."""

    def __init__(self, lexicons: Mapping[str, Sequence[str]], pieces: Pieces) -> None:
        """Each lexicon has its commonest word first, and that wins a tie."""
        self._lexicons, self._pieces = lexicons, pieces
        self._known = {lang: frozenset(words) for lang, words in lexicons.items()}

    def knows(self, word: str, lang: str) -> bool:
        return word in self._known.get(lang, ())

    def strangeness(self, words: Sequence[str], lang: str) -> float:
        """The share of unknown words. The networks are trusted less as it grows."""
        return sum(not self.knows(word, lang) for word in words) / max(1, len(words))

    def mend(self, words: Iterable[str], lang: str) -> list[str]:
        return [self._mend(word, lang) for word in words]

    def _mend(self, word: str, lang: str) -> str:
        rare_but_real = len(word) > 4 and self._pieces.is_word(word)
        if self.knows(word, lang) or rare_but_real or not word.isalpha() or len(word) < 3:
            return word
        most = 1 + (len(word) > 5) + (len(word) > 9)
        lexicon = self._lexicons.get(lang, ())
        near = process.extractOne(word, lexicon, scorer=Levenshtein.distance, score_cutoff=most)
        return near[0] if near else word
