"""Scores a sentence for every topic, with the tuned encoder and the network of letter groups."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from voice_host import paths
from voice_host.models import graphs
from voice_host.models.running import session
from voice_host.understanding.learned import text

WEIGHTS = Path(__file__).with_name("weights.safetensors")
_MOST_PIECES = 96
Vector = NDArray[np.float32]


class Topic(NamedTuple):
    name: str
    kind: str
    games: frozenset[str]
    """Where it comes up: in these games, in `any`, or in `none`."""


def _export(source: Path, target: Path) -> None:
    from voice_host.understanding.learned.export import export

    export(source, target, WEIGHTS)


class Classifier:
    def __init__(self, source: Path) -> None:
        folder = graphs.ensure(source, paths.models() / "graphs" / "topics", _export, [WEIGHTS])
        self._encoder = session(folder / "encoder.onnx")
        self._table = folder / "pieces.npy"
        self._pieces = text.Pieces(json.loads((folder / "pieces.json").read_bytes()))
        with safe_open(WEIGHTS, "numpy") as own:
            about = {name: json.loads(each) for name, each in own.metadata().items()}
            self._topics, self._groups, self._by_letters, self._bias = (
                own.get_tensor(name)
                for name in ("topics", "letters.groups", "letters.topics", "letters.bias")
            )
            self._trust = own.get_tensor("trust")
        self.speller = text.Speller(about["lexicons"], self._pieces)
        self.topics = [
            Topic(name, each["kind"], frozenset(each["games"]))
            for name, each in about["topics"].items()
        ]

    def meaning(self, words: Sequence[str], lang: str) -> Vector:
        """Of length one. Sentences about the same topic point the same way."""
        rows = self._pieces.rows(self.speller.mend(words, lang))[:_MOST_PIECES]
        # The table is mapped anew each time, so that its pages do not add up in memory.
        pieces = np.load(self._table, mmap_mode="r")[rows].astype(np.float32)
        total = self._encoder.run(None, {"pieces": pieces})[0].sum(0)
        return np.asarray(total / np.linalg.norm(total))

    def scores(self, words: Sequence[str], lang: str, meaning: Vector) -> Vector:
        """A softmax over those of the open topics gives calibrated probabilities."""
        groups, strange = text.letter_groups(words), self.speller.strangeness(words, lang)
        letters = self._groups[groups].sum(0, dtype=np.float32) / len(groups) ** 0.5
        both = np.stack([self._topics @ meaning, self._by_letters @ letters + self._bias])
        return np.asarray(self._trust @ [1 - strange, strange] @ both)
