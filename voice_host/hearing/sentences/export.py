"""Writes NVIDIA's Parakeet as two ONNX graphs with 8-bit matrices, one matrix in memory at a time.

The encoder is a FastConformer with a row for every 80 ms. The decoder takes one step of a
token-and-duration transducer.
"""

import contextlib
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import safe_open

from voice_host.hearing.protocol import Matrix
from voice_host.hearing.sentences.parakeet import MOST_ROWS
from voice_host.models import builder

_LAYERS, _WIDTH, _HEADS = 24, 1024, 8
_PARTS = ("weight", "bias")


class _Builder(builder.Builder):
    def plain(self, x: str, *names: str, scale: float = 1.0) -> str:
        """Layers without a bias, side by side."""
        matrix = np.concatenate([self.weight(f"{name}.weight") for name in names])
        return self.times(x, matrix.reshape(len(matrix), -1) * np.float32(scale))

    def split(self, x: str, count: int) -> list[str]:
        parts = self.op("Transpose", self.shaped(x, 0, count, -1), perm=[1, 0, 2])
        return [self.op("Gather", parts, np.array(at)) for at in range(count)]

    def swish(self, x: str) -> str:
        return self.op("Mul", x, self.op("Sigmoid", x))

    def subsampled(self, x: str) -> str:
        def convolved(x: str, index: int, **how: Any) -> str:
            name = f"encoder.subsampling.layers.{index}"
            return self.op("Conv", x, *(self.weight(f"{name}.{of}") for of in _PARTS), **how)

        halving = {"pads": [1] * 4, "strides": [2, 2]}
        x = self.op("Relu", convolved(x, 0, **halving))
        for index in (2, 5):
            x = self.op("Relu", convolved(convolved(x, index, group=256, **halving), index + 1))
        rows = self.shaped(self.op("Transpose", x, perm=[2, 0, 1, 3]), 0, -1)
        return self.linear(rows, "encoder.subsampling.linear")

    def feed_forward(self, x: str, layer: str, number: int) -> str:
        name, normed = f"{layer}.feed_forward{number}", f"{layer}.norm_feed_forward{number}"
        wide = self.swish(self.plain(self.norm(x, normed), f"{name}.linear1"))
        return self.op("Add", x, self.plain(wide, f"{name}.linear2", scale=0.5))

    def attention(self, x: str, layer: str, distances: str) -> str:
        name, size = f"{layer}.self_attn", _WIDTH // _HEADS
        three = (f"{name}.{letter}_proj" for letter in "qkv")
        together = self.plain(self.norm(x, f"{layer}.norm_self_att"), *three)
        queries, keys, values = self.by_head(together, 3)
        by_content, by_distance = (
            self.op("Add", queries, self.weight(f"{name}.bias_{letter}")[:, None])
            for letter in "uv"
        )
        # What each distance is worth does not depend on the sound, so it is worked out here.
        table = self.weight(f"{name}.relative_k_proj.weight") @ _distances().T * size**-0.5
        scores = self.op("MatMul", by_distance, table.reshape(_HEADS, size, -1))
        placed = self.op("GatherElements", scores, distances, axis=2)
        mixed = self.attend(by_content, keys, values, placed)
        return self.op("Add", x, self.plain(mixed, f"{name}.o_proj"))

    def convolution(self, x: str, layer: str) -> str:
        name = f"{layer}.conv"
        wide = self.plain(self.norm(x, f"{layer}.norm_conv"), f"{name}.pointwise_conv1")
        value, gate = self.split(wide, 2)
        gain, bias, mean, variance = (
            self.weight(f"{name}.norm.{of}") for of in (*_PARTS, "running_mean", "running_var")
        )
        gain = gain / np.sqrt(variance + 1e-5)
        taps = self.weight(f"{name}.depthwise_conv.weight") * gain[:, None, None]
        gated = self.op("Transpose", self.op("Mul", value, self.op("Sigmoid", gate)))
        # As an image of one row: onnxruntime has a quick depthwise kernel for those alone.
        image, kernel = self.shaped(gated, 1, _WIDTH, 1, -1), taps[:, :, None]
        y = self.op("Conv", image, kernel, bias - mean * gain, pads=[0, 4, 0, 4], group=_WIDTH)
        y = self.swish(self.op("Transpose", self.shaped(y, _WIDTH, -1)))
        return self.op("Add", x, self.plain(y, f"{name}.pointwise_conv2"))

    def remembering(self, x: str, layer: int) -> tuple[str, str]:
        """One step of an LSTM: its output and its cell."""
        (w_in, w_own), (b_in, b_own) = (
            [self.weight(f"decoder.lstm.{of}_{side}_l{layer}") for side in ("ih", "hh")]
            for of in _PARTS
        )
        gates = self.op("Add", self.times(x, w_in), self.times(f"output{layer}", w_own))
        enter, keep, new, show = self.split(self.op("Add", gates, b_in + b_own), 4)
        kept = self.op("Mul", self.op("Sigmoid", keep), f"cell{layer}")
        cell = self.op("Add", kept, self.op("Mul", self.op("Sigmoid", enter), self.op("Tanh", new)))
        return self.op("Mul", self.op("Sigmoid", show), self.op("Tanh", cell)), cell


def _distances() -> Matrix:
    """Sines and cosines for each distance between two rows, the most negative first."""
    angles = np.outer(np.arange(1 - MOST_ROWS, MOST_ROWS), 1e4 ** (-np.arange(0, 1, 2 / _WIDTH)))
    waves = np.stack([np.sin(angles), np.cos(angles)], axis=2)
    return waves.reshape(len(angles), -1).astype(np.float32)


@contextlib.contextmanager
def _building(folder: Path, name: str, *inputs: str) -> Iterator[_Builder]:
    with (
        safe_open(folder / "model.safetensors", "numpy", backend="pread") as weights,
        (folder / f"{name}.data").open("wb") as data,
    ):
        graph = _Builder(weights, _WIDTH, _HEADS, data)
        graph.inputs += inputs
        yield graph
        graph.save(folder / f"{name}.onnx")


def export(folder: Path) -> None:
    """Beside the published files."""
    with _building(folder, "encoder", "mel") as g:
        x, rows = g.subsampled("mel"), np.arange(MOST_ROWS)
        count = g.op("Shape", x, end=1)
        apart = np.tile(rows[:, None] - rows + MOST_ROWS - 1, (_HEADS, 1, 1))
        ends = g.op("Concat", count, count, axis=0)
        distances = g.op("Slice", apart, np.zeros(2, np.int64), ends, np.array([1, 2]))
        for index in range(_LAYERS):
            if index % (_LAYERS // 4) == 0:
                print(f"Preparing {folder.name}: {index / _LAYERS:.0%}", file=sys.stderr)
            layer = f"encoder.layers.{index}"
            x = g.attention(g.feed_forward(x, layer, 1), layer, distances)
            x = g.norm(g.feed_forward(g.convolution(x, layer), layer, 2), f"{layer}.norm_out")
        g.linear(x, "encoder_projector")
    with _building(folder, "decoder", "row", "token", "output0", "cell0", "output1", "cell1") as g:
        table = g.weight("decoder.embedding.weight").astype(np.float16)
        x = g.op("Cast", g.op("Gather", table, g.op("Cast", "token", to=7)), to=1)
        first = g.remembering(x, 0)
        second = g.remembering(first[0], 1)
        both = g.op("Add", "row", g.linear(second[0], "decoder.decoder_projector"))
        g.outputs += [g.linear(g.op("Relu", both), "joint.head"), *first, *second]
    numbers = json.loads((folder / "tokenizer.json").read_bytes())["model"]["vocab"]
    (folder / "tokens.json").write_text(json.dumps(sorted(numbers, key=numbers.get)), "ascii")
