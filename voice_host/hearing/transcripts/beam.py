"""A beam search that lets Whisper write only the words which make sense now.

It gives up as soon as Whisper would much rather write another word, so talk costs few steps.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import inf

import numpy as np

from voice_host.hearing.protocol import Matrix
from voice_host.hearing.transcripts.decoder import ROOT, Whisper
from voice_host.wordgraph import words

_WIDTH, _CHOICES, _MOST_TOKENS = 3, 24, 24
_MOST_REGRET = 7.0
_MARGIN = 6.0
"""Nats behind the best draft."""
_WRITABLE = re.compile(r"(?:[^\W_]|[ ,.!?'-])*")


def _plain(text: str) -> tuple[str, ...]:
    return tuple(word.replace("'", "") for word in words(text))


class Lexicon:
    def __init__(self, texts: Iterable[str]) -> None:
        self._words = sorted(set(_plain(" ".join(texts))))

    def _from(self, letters: str) -> str:
        """The first word that does not come before these letters in the alphabet."""
        return "".join(self._words[(at := bisect_left(self._words, letters)) : at + 1])

    def spells(self, text: str, *, whole: bool) -> bool:
        """Unless the text is `whole`, its last word may be a beginning."""
        said = _plain(text)
        if not said or not _WRITABLE.fullmatch(text):
            return False
        if not whole and (text[-1].isalnum() or text[-1] == "'"):
            said, begun = said[:-1], said[-1]
            if not self._from(begun).startswith(begun):
                return False
        return all(self._from(word) == word for word in said)


@dataclass(frozen=True)
class Draft:
    text: str = ""
    score: float = 0.0
    """Its log-probability."""
    regret: float = 0.0
    """By how many nats Whisper preferred other tokens on the way."""
    parent: int = ROOT
    token: int = 0
    """The last one, and the node of the tree that it follows."""


def _onward(
    whisper: Whisper, lexicon: Lexicon, draft: Draft, node: int, row: Matrix
) -> Iterator[tuple[Draft, bool]]:
    """The draft with each likely token, and whether that finishes it."""
    likeliest, best = np.argpartition(row, -_CHOICES)[-_CHOICES:], float(row.max())
    for column in likeliest.tolist():
        piece, chance = whisper.texts[column], float(row[column])
        text, regret = draft.text + piece, draft.regret + best - chance
        if regret < _MOST_REGRET and lexicon.spells(text, whole=not piece):
            longer = Draft(text, draft.score + chance, regret, node, int(whisper.tokens[column]))
            yield longer, not piece
            # In a short window Whisper often says its sentence again in place of ending.
            again = len(draft.text) > len(piece) > 1 and draft.text.startswith(piece)
            if again and lexicon.spells(draft.text, whole=True):
                yield Draft(draft.text, longer.score, regret), True


def _best_of_each(drafts: Iterable[Draft]) -> list[Draft]:
    """One for each run of words, whatever its case and punctuation; the best first."""
    found: dict[object, Draft] = {}
    for draft in sorted(drafts, key=lambda each: -each.score):
        found.setdefault((_plain(draft.text), draft.text[-1].isalnum()), draft)
    return [*found.values()]


def search(
    whisper: Whisper, mel: Matrix, lexicon: Lexicon, lang: str, hint: str, longest: int
) -> list[Draft]:
    """The finished drafts of up to `longest` letters. `hint` stands as the text before them."""
    task = ("startoftranscript", lang, "transcribe", "notimestamps")
    before = [whisper.special["startofprev"], *whisper.encode(hint)] if hint else []
    prompt, tree = [*before, *(whisper.special[name] for name in task)], whisper.listen(mel)
    beam, finished = [Draft()], list[Draft]()
    rows = tree.grow([*enumerate(prompt, ROOT)])[-1:]
    for _ in range(_MOST_TOKENS):
        going: list[Draft] = []
        for node, (draft, row) in enumerate(zip(beam, rows, strict=True), len(tree) - len(beam)):
            for longer, ends in _onward(whisper, lexicon, draft, node, row):
                (finished if ends else going).append(longer)
        floor = max((each.score for each in (*going, *finished)), default=-inf) - _MARGIN
        beam = _best_of_each(d for d in going if d.score > floor and len(d.text) < longest)[:_WIDTH]
        if not beam:
            break
        rows = tree.grow([(draft.parent, draft.token) for draft in beam])
    return _best_of_each(finished)
