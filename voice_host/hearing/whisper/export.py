"""Writes parts of Whisper as ONNX graphs, for a window of any length."""

import contextlib
import json
from collections.abc import Iterator, Mapping
from pathlib import Path

import numpy as np
from safetensors import safe_open

from voice_host.hearing.protocol import Matrix
from voice_host.models import builder

_POSITIONS = 500
"""Ten seconds' worth."""


class Builder(builder.Builder):
    def weight(self, name: str) -> Matrix:
        if name.endswith("k_proj.bias"):
            return np.zeros(self.width, np.float32)
        return super().weight(f"model.{name}")

    def frames(self) -> str:
        """What enters the encoder's first layer: a row for every 20 ms of the input."""
        x = "mel"
        for stride in (1, 2):
            kernel, bias = (self.weight(f"encoder.conv{stride}.{of}") for of in ("weight", "bias"))
            x = self.op("Gelu", self.op("Conv", x, kernel, bias, pads=[1, 1], strides=[stride]))
        x = self.op("Transpose", self.shaped(x, self.width, -1))
        positions = self.weight("encoder.embed_positions.weight")[:_POSITIONS]
        first, last = np.zeros(1, np.int64), self.op("Shape", x, end=1)
        return self.op("Add", x, self.op("Slice", positions, first, last))

    def layer(self, x: str, index: int, changes: Mapping[str, Matrix]) -> str:
        """One of the encoder's layers, with the low-rank changes that `changes` has for it."""
        layer = f"encoder.layers.{index}"

        def linear(x: str, name: str, *parts: str) -> str:
            change = builder.change_of(f"layers.{index}.{name}", changes)
            return self.linear(x, *(f"{layer}.{part}" for part in parts), change=change)

        three = (f"self_attn.{letter}_proj" for letter in "qkv")
        qkv = linear(self.norm(x, f"{layer}.self_attn_layer_norm"), "qkv", *three)
        mixed = self.attend(*self.by_head(qkv, 3))
        x = self.op("Add", x, linear(mixed, "out", "self_attn.out_proj"))
        wide = self.op("Gelu", linear(self.norm(x, f"{layer}.final_layer_norm"), "fc1", "fc1"))
        return self.op("Add", x, linear(wide, "fc2", "fc2"))


@contextlib.contextmanager
def exporting(source: Path, target: Path, name: str = "encoder") -> Iterator[Builder]:
    """Build on the published model in `source`. Leaving the block writes the graph."""
    config = json.loads((source / "config.json").read_bytes())
    with (
        safe_open(source / "model.safetensors", "numpy") as weights,
        (target / f"{name}.data").open("wb") as data,
    ):
        graph = Builder(weights, config["d_model"], config["encoder_attention_heads"], data)
        graph.inputs.append("mel")
        yield graph
        graph.save(target / f"{name}.onnx")
