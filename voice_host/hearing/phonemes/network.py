"""The phoneme network: `whisper-base`'s encoder, our changes to its upper layers, and our heads.

One head gives the phonemes, and one the chance that the speaker has finished.
`training/model.py` is the same network in PyTorch, and writes `weights.safetensors`.
"""

from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from voice_host import models, paths
from voice_host.models import graphs

WEIGHTS = Path(__file__).with_name("weights.safetensors")
LAYERS = 6
FROZEN = 2
"""So many layers stay as published. After them, pairs of frames are averaged."""
TAPS = (4, 6)
"""The layers that the heads read."""


def export(source: Path, target: Path, weights: Path = WEIGHTS) -> None:
    # onnx is large, and is needed on the first run only.
    from voice_host.hearing.whisper.export import exporting

    own = {name: values.astype(np.float32) for name, values in load_file(weights).items()}
    with exporting(source, target) as g:
        x, taps = g.frames(), []
        for index in range(LAYERS):
            x = g.layer(x, index, own)
            if index + 1 == FROZEN:
                x = g.op("ReduceMean", g.shaped(x, -1, 2, g.width), np.array([1]), keepdims=0)
            if index + 1 in TAPS:
                taps.append(g.op("LayerNormalization", x, np.ones(g.width, np.float32)))
        rows = g.op("Concat", *taps, axis=1)
        x = g.op("Gemm", rows, *_part(own, "narrow"), transB=1)
        width = len(own["narrow.bias"])
        across = g.shaped(g.op("Transpose", g.op("Gelu", x)), 1, width, -1)
        across = g.op("Conv", across, *_part(own, "context"), pads=[2, 2])
        x = g.op("Add", x, g.op("Transpose", g.shaped(across, width, -1)))
        symbols = g.op("Gemm", g.op("Gelu", x), *_part(own, "symbols"), transB=1)
        whole = g.op("Gather", rows, np.array([-1])), g.op("ReduceMean", rows, np.array([0]))
        x = g.op("Gemm", g.op("Concat", *whole, axis=1), *_part(own, "ending"), transB=1)
        finished = g.op("Gemm", g.op("Gelu", x), *_part(own, "finished"), transB=1)
        g.outputs += [g.op("LogSoftmax", symbols), g.op("Sigmoid", finished)]


def _part(own: dict[str, np.ndarray], name: str) -> tuple[np.ndarray, np.ndarray]:
    return own[f"{name}.weight"], own[f"{name}.bias"]


def folder() -> Path:
    """Its graph. The first call fetches `whisper-base`."""
    cache = paths.models() / "graphs" / "base"
    return graphs.ensure(models.whisper("base"), cache, export, [WEIGHTS])
