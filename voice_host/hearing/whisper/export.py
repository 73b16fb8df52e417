"""Writes Whisper's published weights as two ONNX graphs with 8-bit matrices.

The encoder takes a window of any length. The decoder takes any set of new tokens at once, with a
mask that says which earlier tokens each may see, so one call advances a whole tree of spellings.
"""

import json
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

from voice_host.hearing.whisper.tokens import export_tokens

_LEVELS = 63
"""Weights keep one bit spare, because x86 without VNNI adds pairs of products in 16 bits."""
_VOICE_LAYER = 3
"""The encoder layer whose output is kept as the sound of a word."""
_PAGE = 4096


class _Graph:
    """A graph under construction, whose large constants go straight to a file beside it."""

    def __init__(self, weights: Any, heads: int, data: BinaryIO) -> None:
        self._weights = weights
        self._heads = heads
        self._data = data
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        self.width = len(self.weight("encoder.layer_norm.weight"))

    def weight(self, name: str) -> NDArray[np.float32]:
        return np.asarray(self._weights.get_tensor(f"model.{name}"), np.float32)

    def constant(self, value: NDArray[Any]) -> str:
        name = f"c{len(self._constants)}"
        if value.nbytes < _PAGE:
            self._constants.append(numpy_helper.from_array(value, name))
            return name
        self._data.write(bytes(-self._data.tell() % _PAGE))
        tensor = TensorProto(
            name=name,
            dims=value.shape,
            data_type=helper.np_dtype_to_tensor_dtype(value.dtype),
            data_location=TensorProto.EXTERNAL,
        )
        place = {
            "location": Path(self._data.name).name,
            "offset": self._data.tell(),
            "length": value.nbytes,
        }
        for key, entry in place.items():
            tensor.external_data.add(key=key, value=str(entry))
        self._data.write(value.tobytes())
        self._constants.append(tensor)
        return name

    def op(self, kind: str, *inputs: str | NDArray[Any], out: str = "", **attributes: Any) -> str:
        out = out or f"n{len(self._nodes)}"
        names = [each if isinstance(each, str) else self.constant(each) for each in inputs]
        self._nodes.append(helper.make_node(kind, names, [out], **attributes))
        return out

    def times(self, x: str, matrix: NDArray[np.float32]) -> str:
        """`x @ matrix.T`, in 8 bits."""
        scales = np.maximum(np.abs(matrix).max(axis=1), 1e-12) / _LEVELS
        levels = np.round(matrix / scales[:, None]).astype(np.int8).T.copy()
        # A few frames have huge activations. One scale for all would flatten the others.
        peaks = self.op("ReduceMax", self.op("Abs", x), np.array([1], np.int64))
        level = self.op("Div", x, self.op("Max", peaks, np.array(1e-6, np.float32)))
        product = self.op("DynamicQuantizeMatMul", level, levels, scales, domain="com.microsoft")
        return self.op("Mul", product, peaks)

    def linear(self, x: str, name: str, scale: float = 1.0) -> str:
        product = self.times(x, self.weight(f"{name}.weight") * scale)
        if name.endswith("k_proj"):
            return product
        return self.op("Add", product, self.weight(f"{name}.bias") * scale)

    def norm(self, x: str, name: str) -> str:
        gain, bias = self.weight(f"{name}.weight"), self.weight(f"{name}.bias")
        return self.op("LayerNormalization", x, gain, bias)

    def _split(self, x: str, order: list[int], out: str = "") -> str:
        shape = np.array([-1, self._heads, self.width // self._heads], np.int64)
        return self.op("Transpose", self.op("Reshape", x, shape), perm=order, out=out)

    def keys(self, x: str, name: str, out: str = "") -> str:
        return self._split(self.linear(x, f"{name}.k_proj"), [1, 2, 0], out)

    def values(self, x: str, name: str, out: str = "") -> str:
        return self._split(self.linear(x, f"{name}.v_proj"), [1, 0, 2], out)

    def attend(self, x: str, name: str, keys: str, values: str, mask: str = "") -> str:
        queries = self.linear(x, f"{name}.q_proj", (self.width // self._heads) ** -0.5)
        scores = self.op("MatMul", self._split(queries, [1, 0, 2]), keys)
        if mask:
            scores = self.op("Add", scores, mask)
        mixed = self.op("MatMul", self.op("Softmax", scores, axis=-1), values)
        joined = self.op("Transpose", mixed, perm=[1, 0, 2])
        joined = self.op("Reshape", joined, np.array([-1, self.width], np.int64))
        return self.linear(joined, f"{name}.out_proj")

    def feed_forward(self, x: str, layer: str) -> str:
        wide = self.linear(self.norm(x, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        return self.op("Add", x, self.linear(self.op("Gelu", wide), f"{layer}.fc2"))

    def save(self, path: Path, inputs: list[str], outputs: list[str]) -> None:
        def declare(name: str) -> onnx.ValueInfoProto:
            kind = TensorProto.INT64 if name == "rows" else TensorProto.FLOAT
            return helper.make_tensor_value_info(name, kind, None)

        graph = helper.make_graph(
            self._nodes,
            path.stem,
            [declare(name) for name in inputs],
            [declare(name) for name in outputs],
            self._constants,
        )
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=9)
        path.write_bytes(model.SerializeToString())


def _encoder(g: _Graph, config: dict[str, Any], path: Path) -> None:
    x = "mel"
    for stride in (1, 2):
        kernel, bias = (g.weight(f"encoder.conv{stride}.{part}") for part in ("weight", "bias"))
        x = g.op("Gelu", g.op("Conv", x, kernel, bias, pads=[1, 1], strides=[stride]))
    x = g.op("Transpose", g.op("Squeeze", x, np.array([0], np.int64)), perm=[1, 0])
    x = g.op("Add", x, "positions")
    for index in range(config["encoder_layers"]):
        layer = f"encoder.layers.{index}"
        name, normed = f"{layer}.self_attn", g.norm(x, f"{layer}.self_attn_layer_norm")
        x = g.op("Add", x, g.attend(normed, name, g.keys(normed, name), g.values(normed, name)))
        x = g.feed_forward(x, layer)
        if index + 1 == _VOICE_LAYER:
            g.op("Identity", x, out="voice")
    x = g.norm(x, "encoder.layer_norm")
    outputs = ["voice"]
    for index in range(config["decoder_layers"]):
        name = f"decoder.layers.{index}.encoder_attn"
        outputs += [g.keys(x, name, f"audio_k{index}"), g.values(x, name, f"audio_v{index}")]
    g.save(path, ["mel", "positions"], outputs)


def _decoder(g: _Graph, config: dict[str, Any], path: Path) -> None:
    x = "embedded"
    inputs, outputs = [x, "mask", "rows"], ["log_probs"]
    for index in range(config["decoder_layers"]):
        layer = f"decoder.layers.{index}"
        name, normed = f"{layer}.self_attn", g.norm(x, f"{layer}.self_attn_layer_norm")
        past = [f"past_k{index}", f"past_v{index}"]
        audio = [f"audio_k{index}", f"audio_v{index}"]
        keys = g.op("Concat", past[0], g.keys(normed, name), axis=2, out=f"k{index}")
        values = g.op("Concat", past[1], g.values(normed, name), axis=1, out=f"v{index}")
        x = g.op("Add", x, g.attend(normed, name, keys, values, "mask"))
        normed = g.norm(x, f"{layer}.encoder_attn_layer_norm")
        x = g.op("Add", x, g.attend(normed, f"{layer}.encoder_attn", *audio))
        x = g.feed_forward(x, layer)
        inputs += past + audio
        outputs += [keys, values]
    x = g.norm(g.op("Gather", x, "rows"), "decoder.layer_norm")
    g.op("LogSoftmax", g.times(x, g.weight("decoder.embed_tokens.weight")), out="log_probs")
    g.save(path, inputs, outputs)


def export(source: Path, target: Path) -> None:
    """Write the graphs and their tables for the published model in `source`."""
    config = json.loads((source / "config.json").read_bytes())
    with safe_open(source / "model.safetensors", "numpy") as weights:
        for name, build in (("encoder", _encoder), ("decoder", _decoder)):
            with (target / f"{name}.data").open("wb") as data:
                graph = _Graph(weights, config[f"{name}_attention_heads"], data)
                build(graph, config, target / f"{name}.onnx")
            np.save(target / f"{name}_positions", graph.weight(f"{name}.embed_positions.weight"))
        embeddings = graph.weight("decoder.embed_tokens.weight")
        embeddings.astype(np.float16).tofile(target / "embeddings.data")
    features = json.loads((source / "preprocessor_config.json").read_bytes())
    np.save(target / "mel_filters", np.array(features["mel_filters"], np.float32))
    export_tokens(source, target)
