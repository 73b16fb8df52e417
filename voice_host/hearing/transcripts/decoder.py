"""Runs Whisper's encoder once for an utterance, and its decoder over a tree of tokens."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from safetensors import safe_open

from voice_host import models, paths
from voice_host.hearing.protocol import Matrix
from voice_host.models import graphs
from voice_host.models.running import session

ROOT = -1
"""The parent of a tree's first token."""
_LONGEST_TOKEN = 16


def _export(source: Path, target: Path) -> None:
    # onnx and the tokenizer are large, and are needed on the first run only.
    from voice_host.hearing.transcripts.export import export

    export(source, target)


def folder() -> Path:
    """Its graphs. The first call fetches `whisper-base`."""
    return graphs.ensure(models.whisper("base"), paths.models() / "graphs" / "words", _export)


class Whisper:
    def __init__(self, graphs: Path) -> None:
        self._encoder, self._decoder = (session(graphs / f"{n}coder.onnx") for n in ("en", "de"))
        self._published = models.whisper("base") / "model.safetensors"
        table = json.loads((graphs / "tokens.json").read_bytes())
        self.special: dict[str, int] = table["special"]
        self.tokens = np.array(table["tokens"])
        """The token that each column of a prediction stands for."""
        self.texts: list[str] = table["texts"]
        """Each column's text. The first is empty, and ends a transcript."""
        self._columns = {text: column for column, text in enumerate(self.texts)}

    def encode(self, text: str) -> list[int]:
        """The longest tokens first. A letter that Whisper does not write is left out."""
        for length in range(min(len(text), _LONGEST_TOKEN), 0, -1):
            if column := self._columns.get(text[:length]):
                return [int(self.tokens[column]), *self.encode(text[length:])]
        return self.encode(text[1:]) if text else []

    def listen(self, mel: Matrix) -> "Tree":
        return Tree(self, self._encoder.run(None, {"mel": mel[None]}))

    def step(
        self, tokens: Sequence[int], depths: Sequence[int], mask: Matrix, memory: dict[str, Matrix]
    ) -> list[Matrix]:
        # Opened each time: a mapping that stayed would in time make the whole table resident.
        with safe_open(self._published, "numpy") as weights:
            words, places = (
                weights.get_slice(f"model.decoder.embed_{of}.weight")
                for of in ("tokens", "positions")
            )
            rows = [
                words[t : t + 1] + places[d : d + 1] for t, d in zip(tokens, depths, strict=True)
            ]
        feed = {"embedded": np.concatenate(rows), "mask": mask, **memory}
        outputs: list[Matrix] = self._decoder.run(None, feed)
        return outputs


class Tree:
    """The tokens tried so far on one utterance. Each is computed once, and sees its ancestors."""

    def __init__(self, whisper: Whisper, sound: list[Matrix]) -> None:
        self._whisper, self._sound = whisper, sound
        self._earlier = [part[:, :0] for part in sound]
        self._lineages: list[list[int]] = []

    def __len__(self) -> int:
        return len(self._lineages)

    def grow(self, nodes: Sequence[tuple[int, int]]) -> Matrix:
        """Add (parent, token) nodes, numbered on from `len(self)`, and predict after each."""
        mask = np.full((len(nodes), len(self) + len(nodes)), -1e9, np.float32)
        for row, (parent, _) in enumerate(nodes):
            self._lineages.append([*([] if parent == ROOT else self._lineages[parent]), len(self)])
            mask[row, self._lineages[-1]] = 0
        memory = {
            f"{kind}_{'kv'[at % 2]}{at // 2}": part
            for kind, parts in (("earlier", self._earlier), ("sound", self._sound))
            for at, part in enumerate(parts)
        }
        depths = [len(lineage) - 1 for lineage in self._lineages[-len(nodes) :]]
        tokens = [token for _, token in nodes]
        *self._earlier, predicted = self._whisper.step(tokens, depths, mask, memory)
        return predicted
