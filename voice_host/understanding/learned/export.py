"""Writes the sentence encoder with our changes, and the part of its vocabulary that we use."""

import json
from pathlib import Path

import numpy as np
from safetensors import safe_open
from safetensors.numpy import load_file

from voice_host.models.builder import Builder, Matrix, change_of
from voice_host.understanding.learned import text

_WIDTH, _HEADS, _LAYERS = 384, 12, 12
_ROWS_AT_ONCE = 8192


def export(source: Path, target: Path, own: Path) -> None:
    vocabulary = json.loads((source / "tokenizer.json").read_bytes())["model"]["vocab"]
    kept = np.array(text.kept_pieces(vocabulary))
    (target / "pieces.json").write_text(json.dumps([vocabulary[at] for at in kept]), "ascii")
    changes = {name: tensor.astype(np.float32) for name, tensor in load_file(own).items()}
    with (
        safe_open(source / "model.safetensors", "numpy") as weights,
        (target / "encoder.data").open("wb") as data,
    ):
        # In pieces, since the whole table would not fit beside the referee on a small Pi.
        table = weights.get_slice("embeddings.word_embeddings.weight")
        parts = np.array_split(kept, np.flatnonzero(np.diff(kept // _ROWS_AT_ONCE)) + 1)
        rows = (table[int(at.min()) : int(at.max()) + 1][at - at.min()] for at in parts)
        np.save(target / "pieces.npy", np.concatenate([each.astype(np.float16) for each in rows]))
        graph = Builder(weights, _WIDTH, _HEADS, data)
        graph.inputs.append("pieces")
        x = _embedded(graph)
        for index in range(_LAYERS):
            x = _layer(graph, x, index, changes)
        graph.save(target / "encoder.onnx")


def _embedded(graph: Builder) -> str:
    positions = graph.weight("embeddings.position_embeddings.weight")
    positions = positions + graph.weight("embeddings.token_type_embeddings.weight")[0]
    first, last = np.zeros(1, np.int64), graph.op("Shape", "pieces", end=1)
    x = graph.op("Add", "pieces", graph.op("Slice", positions, first, last))
    return graph.norm(x, "embeddings.LayerNorm")


def _layer(graph: Builder, x: str, index: int, changes: dict[str, Matrix]) -> str:
    layer = f"encoder.layer.{index}"

    def linear(x: str, name: str, *parts: str) -> str:
        change = change_of(f"layers.{index}.{name}", changes)
        return graph.linear(x, *(f"{layer}.{part}" for part in parts), change=change)

    qkv = linear(x, "qkv", *(f"attention.self.{part}" for part in ("query", "key", "value")))
    mixed = linear(graph.attend(*graph.by_head(qkv, 3)), "out", "attention.output.dense")
    x = graph.norm(graph.op("Add", x, mixed), f"{layer}.attention.output.LayerNorm")
    wide = graph.op("Gelu", linear(x, "fc1", "intermediate.dense"))
    x = graph.op("Add", x, linear(wide, "fc2", "output.dense"))
    return graph.norm(x, f"{layer}.output.LayerNorm")
