"""A beam search for the spellings of the vocabulary, beside one that may write anything."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar

import numpy as np

from voice_host.hearing.whisper.lexicon import Lexicon
from voice_host.hearing.whisper.network import START, Matrix, Tree
from voice_host.hearing.whisper.tokens import Tokens

_K = TypeVar("_K")

_WIDTH = 8
_MARGIN = 7.0
"""A spelling this far behind the best, in nats, cannot change the verdict."""
_FREE_WIDTH = 3
_FREE_MARGIN = 2.0
_HOPELESS = 18.0
"""A spelling this far behind the free transcript is not what was said."""
_STEPS, _STEPS_A_SECOND, _MAX_STEPS = 6, 8, 28
"""Nobody speaks faster. Whisper, once it repeats itself, would go on for ever."""


@dataclass(slots=True)
class _Path:
    lexicon: Lexicon | None
    """None for a free transcript."""
    letters: str
    score: float
    parent: int = START
    token: int = -1
    after_mark: bool = False


@dataclass
class Findings:
    """Log-probabilities that the utterance is exactly these letters."""

    spelled: dict[tuple[str, str], float] = field(default_factory=dict)
    """By language and letters: whole phrases, and their first words."""
    free: dict[str, float] = field(default_factory=dict)


def _add(scores: dict[_K, float], key: _K, score: float) -> None:
    scores[key] = float(np.logaddexp(scores.get(key, -np.inf), score))


class _Search:
    def __init__(self, tree: Tree, tokens: Tokens) -> None:
        self._tree = tree
        self._tokens = tokens
        self._found = Findings()
        self._best = -np.inf
        self._best_free = -np.inf

    def run(self, lexicons: Sequence[Lexicon], prompt: Sequence[int], steps: int) -> Findings:
        paths, nodes, rows = self._open(lexicons, prompt)
        for left in reversed(range(steps)):
            spelled: list[_Path] = []
            free: list[_Path] = []
            for path, node, row in zip(paths, nodes, rows, strict=True):
                if path.lexicon is None:
                    free += self._write(path, node, row)
                else:
                    spelled += self._spell(path, path.lexicon, node, row)
            paths = self._prune(spelled, free)
            if not (paths and left):
                break
            # A free transcript and a spelling often share their tokens.
            fresh = list(dict.fromkeys((path.parent, path.token) for path in paths))
            places = [fresh.index((path.parent, path.token)) for path in paths]
            nodes = [len(self._tree) + place for place in places]
            grown = self._tree.grow(fresh)
            rows = [grown[place] for place in places]
        for path in paths:
            if path.lexicon is None:
                _add(self._found.free, path.letters, path.score)
        return self._found

    def _open(
        self, lexicons: Sequence[Lexicon], prompt: Sequence[int]
    ) -> tuple[list[_Path], list[int], list[Matrix]]:
        nodes, ends = opening(self._tokens, prompt, [lexicon.lang for lexicon in lexicons])
        rows = list(self._tree.grow(nodes, ends))
        paths = [_Path(lexicon, "", 0.0) for lexicon in (None, *lexicons)]
        return paths, [ends[0], *ends], [rows[0], *rows]

    def _mark(self, path: _Path, node: int, row: Matrix) -> list[_Path]:
        """Any punctuation, followed up as its likeliest mark."""
        if path.after_mark or not path.letters:
            return []
        marks = row[self._tokens.marks]
        score = path.score + float(np.logaddexp.reduce(marks))
        mark = int(self._tokens.marks[marks.argmax()])
        return [_Path(path.lexicon, path.letters, score, node, mark, after_mark=True)]

    def _extend(self, path: _Path, node: int, row: Matrix, token: int) -> _Path:
        letters = path.letters + self._tokens.letters[token]
        return _Path(path.lexicon, letters, path.score + float(row[token]), node, token)

    def _spell(self, path: _Path, lexicon: Lexicon, node: int, row: Matrix) -> list[_Path]:
        steps = lexicon.steps(path.letters)
        likeliest = steps[np.argsort(-row[steps])[: 2 * _WIDTH]]
        onward = [self._extend(path, node, row, token) for token in likeliest.tolist()]
        whole = path.letters in lexicon.phrases
        if whole or path.letters in lexicon.begun:
            key = (lexicon.lang, path.letters)
            _add(self._found.spelled, key, path.score + float(row[self._tokens.end]))
            if whole:
                self._best = max(self._best, self._found.spelled[key])
            onward += self._mark(path, node, row)
        return onward

    def _write(self, path: _Path, node: int, row: Matrix) -> list[_Path]:
        if path.letters:
            _add(self._found.free, path.letters, path.score + float(row[self._tokens.end]))
            self._best_free = max(self._best_free, self._found.free[path.letters])
        text = row[: self._tokens.end]
        close = np.flatnonzero(text > text.max() - _FREE_MARGIN - 1)
        likeliest = close[np.argsort(-text[close])[: 3 * _FREE_WIDTH]].tolist()
        onward = [self._extend(path, node, row, t) for t in likeliest if self._tokens.letters[t]]
        return onward + self._mark(path, node, row)

    def _prune(self, spelled: list[_Path], free: list[_Path]) -> list[_Path]:
        free = _likeliest(free, _FREE_WIDTH, _FREE_MARGIN, self._best_free)
        reference = max([self._best_free, *(path.score for path in free)])
        spelled = [path for path in spelled if path.score > reference - _HOPELESS]
        spelled = _likeliest(spelled, _WIDTH, _MARGIN, self._best)
        return spelled + free


def _likeliest(paths: list[_Path], width: int, margin: float, finished: float) -> list[_Path]:
    """Paths that have written the same letters go on as one, with their summed probability."""
    merged: dict[tuple[Lexicon | None, str, bool], _Path] = {}
    for path in sorted(paths, key=lambda path: -path.score):
        kept = merged.setdefault((path.lexicon, path.letters, path.after_mark), path)
        if kept is not path:
            kept.score = float(np.logaddexp(kept.score, path.score))
    ranked = sorted(merged.values(), key=lambda path: -path.score)[:width]
    floor = max([finished, *(path.score for path in ranked[:1])]) - margin
    return [path for path in ranked if path.score > floor]


def opening(
    tokens: Tokens, prompt: Sequence[int], langs: Sequence[str]
) -> tuple[list[tuple[int, int]], list[int]]:
    """The nodes before any transcript, and the last of them for each language."""
    special = tokens.special
    shared = [special["startofprev"], *prompt] if prompt else []
    nodes = list(enumerate([*shared, special["startoftranscript"]], START))
    fork, ends = len(nodes) - 1, []
    for lang in langs:
        first = len(nodes)
        nodes += [
            (fork, special.get(lang, special["en"])),
            (first, special["transcribe"]),
            (first + 1, special["notimestamps"]),
        ]
        ends.append(first + 2)
    return nodes, ends


def search(
    tree: Tree, lexicons: Sequence[Lexicon], prompt: Sequence[int], tokens: Tokens, seconds: float
) -> Findings:
    """Score an utterance. The first lexicon's language is that of the free transcript."""
    steps = min(_STEPS + round(_STEPS_A_SECOND * seconds), _MAX_STEPS)
    return _Search(tree, tokens).run(lexicons, prompt, steps)
