"""Writes a transformer as an ONNX graph with 8-bit matrices, for an input of any length."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Matrix = NDArray[np.float32]

_LEVELS = 63
"""Weights keep one bit spare, because x86 without VNNI adds pairs of products in 16 bits."""
_PAGE = 4096


class Builder:
    """A graph under construction, whose large constants go straight to a file beside it."""

    def __init__(self, weights: Any, width: int, heads: int, data: BinaryIO) -> None:
        self._weights = weights
        self._heads = heads
        self._data = data
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        self.width = width
        self.inputs: list[str] = []
        self.outputs: list[str] = []
        """If none is named, the last step is the output."""

    def weight(self, name: str) -> Matrix:
        return np.asarray(self._weights.get_tensor(name), np.float32)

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

    def times(self, x: str, matrix: Matrix) -> str:
        """`x @ matrix.T`, in 8 bits."""
        scales = np.maximum(np.abs(matrix).max(axis=1), 1e-12) / _LEVELS
        levels = np.round(matrix / scales[:, None]).astype(np.int8).T.copy()
        # A few frames have huge activations. One scale for all would flatten the others.
        peaks = self.op("ReduceMax", self.op("Abs", x), np.array([1], np.int64))
        level = self.op("Div", x, self.op("Max", peaks, np.array(1e-6, np.float32)))
        product = self.op("DynamicQuantizeMatMul", level, levels, scales, domain="com.microsoft")
        return self.op("Mul", product, peaks)

    def shaped(self, x: str, *shape: int) -> str:
        return self.op("Reshape", x, np.array(shape, np.int64))

    def norm(self, x: str, name: str) -> str:
        gain, bias = (self.weight(f"{name}.{part}") for part in ("weight", "bias"))
        return self.op("LayerNormalization", x, gain, bias)

    def linear(self, x: str, *names: str, change: Sequence[Matrix] = ()) -> str:
        """Published layers side by side. A `change` is two low-rank factors and a new bias."""
        matrix = np.concatenate([self.weight(f"{name}.weight") for name in names])
        bias = np.concatenate([self.weight(f"{name}.bias") for name in names])
        if change:
            up, down, bias = change
            matrix += up @ down
        return self.op("Add", self.times(x, matrix), bias)

    def by_head(self, x: str, parts: int) -> list[str]:
        """Queries, keys or values that lie side by side, each as heads × rows × features."""
        shaped = self.shaped(x, -1, parts, self._heads, self.width // self._heads)
        together = self.op("Transpose", shaped, perm=[1, 2, 0, 3])
        return [self.op("Gather", together, np.array(at)) for at in range(parts)]

    def attend(self, queries: str, keys: str, values: str, mask: str = "") -> str:
        scores = self.op("MatMul", queries, self.op("Transpose", keys, perm=[0, 2, 1]))
        scores = self.op("Mul", scores, np.array((self.width // self._heads) ** -0.5, np.float32))
        scores = self.op("Add", scores, mask) if mask else scores
        mixed = self.op("MatMul", self.op("Softmax", scores, axis=-1), values)
        return self.shaped(self.op("Transpose", mixed, perm=[1, 0, 2]), -1, self.width)

    def save(self, path: Path) -> None:
        inputs, outputs = (
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in names]
            for names in (self.inputs, self.outputs or self._nodes[-1].output)
        )
        graph = helper.make_graph(self._nodes, path.stem, inputs, outputs, self._constants)
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=9)
        path.write_bytes(model.SerializeToString())


def change_of(name: str, changes: Mapping[str, Matrix]) -> list[Matrix]:
    """For `Builder.linear`: what our own weights hold for a layer, if anything."""
    own = (f"{name}.{part}" for part in ("up", "down", "bias"))
    return [changes[key] for key in own if key in changes]
