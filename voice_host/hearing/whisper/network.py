"""Runs the exported graphs: sound in, and the probabilities of next tokens out."""

import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

Matrix = NDArray[np.float32]
START = -1
"""The parent of a tree's first token."""

_MAX_THREADS = 4


def _session(path: Path, threads: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    # Workers spin between a graph's small steps. Spinning on after it would burn a core.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    # Every call has another shape, so an arena would only keep the largest for ever.
    options.enable_cpu_mem_arena = False
    options.enable_mem_pattern = False
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])


class Network:
    """One Whisper model."""

    def __init__(self, folder: Path, threads: int | None = None) -> None:
        threads = threads or min(os.cpu_count() or 1, _MAX_THREADS)
        self._encoder = _session(folder / "encoder.onnx", threads)
        self._decoder = _session(folder / "decoder.onnx", threads)
        self._audio_positions = np.load(folder / "encoder_positions.npy", mmap_mode="r")
        self._text_positions = np.load(folder / "decoder_positions.npy", mmap_mode="r")
        self._embeddings = folder / "embeddings.data"
        self.mel_filters: Matrix = np.load(folder / "mel_filters.npy")

    def encode(self, mel: Matrix) -> tuple[Matrix, "Tree"]:
        """The sound of each 20 ms of a spectrogram, and an empty tree of tokens over it."""
        positions = np.array(self._audio_positions[: mel.shape[1] // 2])
        voice, *audio = self._encoder.run(None, {"mel": mel[None], "positions": positions})
        return voice, Tree(self, audio)

    def decode(
        self, tokens: Sequence[int], depths: Sequence[int], inputs: dict[str, NDArray[np.generic]]
    ) -> list[Matrix]:
        embedded = self._embed(tokens) + self._text_positions[list(depths)]
        outputs: list[Matrix] = self._decoder.run(None, {"embedded": embedded, **inputs})
        return outputs

    def _embed(self, tokens: Sequence[int]) -> NDArray[np.float16]:
        # Read, not mapped: a mapping would in time make the whole table resident.
        size = 2 * self._text_positions.shape[1]
        rows = bytearray()
        with self._embeddings.open("rb", buffering=0) as table:
            for token in tokens:
                table.seek(token * size)
                rows += table.read(size)
        return np.frombuffer(rows, np.float16).reshape(len(tokens), -1)


class Tree:
    """The tokens tried so far on one utterance. Each is computed once, and sees its ancestors."""

    def __init__(self, network: Network, audio: list[Matrix]) -> None:
        self._network = network
        self._audio = audio
        self._past = [
            part[:, :0] if index % 2 else part[:, :, :0] for index, part in enumerate(audio)
        ]
        self._lineage: list[list[int]] = []

    def __len__(self) -> int:
        return len(self._lineage)

    def fresh(self) -> "Tree":
        """An empty tree over the same sound."""
        return Tree(self._network, self._audio)

    def grow(self, nodes: Sequence[tuple[int, int]], rows: Sequence[int] | None = None) -> Matrix:
        """Add (parent, token) nodes, numbered on from `len(self)`.

        Gives the log-probabilities of the token after each, or after those picked by `rows`.
        """
        mask = np.full((len(nodes), len(self) + len(nodes)), -1e9, np.float32)
        depths = []
        for row, (parent, _) in enumerate(nodes):
            ancestors = [] if parent == START else self._lineage[parent]
            depths.append(len(ancestors))
            self._lineage.append([*ancestors, len(self)])
            mask[row, self._lineage[-1]] = 0
        inputs: dict[str, NDArray[np.generic]] = {
            "mask": mask,
            "rows": np.array(range(len(nodes)) if rows is None else rows, np.int64),
        }
        for index, (past, audio) in enumerate(zip(self._past, self._audio, strict=True)):
            name = f"{'kv'[index % 2]}{index // 2}"
            inputs |= {f"past_{name}": past, f"audio_{name}": audio}
        log_probs, *self._past = self._network.decode([token for _, token in nodes], depths, inputs)
        return log_probs
