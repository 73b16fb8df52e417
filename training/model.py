"""Whisper's encoder with low-rank changes and our two heads, in PyTorch.

The published matrices are multiplied in 8 bits, forwards and backwards. That is how they run in
play, and quicker on a processor.
"""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from voice_host.hearing.phonemes.network import FROZEN, LAYERS, TAPS
from voice_host.hearing.phonemes.pronunciation import SYMBOLS
from voice_host.models.builder import Builder
from voice_host.models.running import session

HEADS, WIDTH = 8, 512
RANK, HEAD_WIDTH, ENDING_WIDTH = 40, 192, 64


def _multiplier(matrix: Tensor) -> Callable[[Tensor], Tensor]:
    """`x @ matrix.T`, by the steps of the exported graph."""
    with TemporaryDirectory() as folder:
        with Path(folder, "data").open("wb") as data:
            graph = Builder(None, WIDTH, HEADS, data)
            graph.inputs.append("x")
            graph.times("x", matrix.numpy())
            graph.save(Path(folder, "graph"))
        run = session(Path(folder, "graph")).run
    return lambda x: torch.from_numpy(run(None, {"x": x.detach().numpy()})[0])


class _Times(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, layer):
        ctx.layer = layer
        return layer.forwards(x)

    @staticmethod
    def backward(ctx, gradient):
        # The graph takes what is very small for nothing.
        return ctx.layer.backwards(gradient * 1e6) / 1e6, None


class _Linear(nn.Module):
    def __init__(self, weight: Tensor, bias: Tensor, rank: int) -> None:
        super().__init__()
        self.forwards = _multiplier(weight)
        self.bias = nn.Parameter(bias) if rank else bias
        self.rank = rank
        if rank:
            self.backwards = _multiplier(weight.T)
            self.down = nn.Parameter(torch.randn(rank, weight.shape[1]) * weight.shape[1] ** -0.5)
            self.up = nn.Parameter(torch.zeros(weight.shape[0], rank))

    def forward(self, x: Tensor) -> Tensor:
        y = _Times.apply(x, self).add_(self.bias)
        return torch.addmm(y, x @ self.down.T, self.up.T) if self.rank else y


class _Layer(nn.Module):
    def __init__(self, published: dict[str, Tensor], index: int, rank: int) -> None:
        super().__init__()

        def part(name: str) -> tuple[Tensor, Tensor]:
            name = f"layers.{index}.{name}"
            return published[f"{name}.weight"], published.get(f"{name}.bias", torch.zeros(WIDTH))

        three = zip(*(part(f"self_attn.{letter}_proj") for letter in "qkv"), strict=True)
        self.qkv = _Linear(*map(torch.cat, three), rank)
        self.out = _Linear(*part("self_attn.out_proj"), rank)
        self.fc1, self.fc2 = _Linear(*part("fc1"), rank), _Linear(*part("fc2"), rank)
        self.norms = part("self_attn_layer_norm"), part("final_layer_norm")

    def forward(self, x: Tensor, windows: int) -> Tensor:
        qkv = self.qkv(functional.layer_norm(x, (WIDTH,), *self.norms[0]))
        qkv = qkv.view(windows, -1, 3, HEADS, WIDTH // HEADS)
        mixed = functional.scaled_dot_product_attention(*qkv.permute(2, 0, 3, 1, 4))
        x = x + self.out(mixed.transpose(1, 2).reshape(x.shape))
        wide = self.fc1(functional.layer_norm(x, (WIDTH,), *self.norms[1]))
        return x + self.fc2(functional.gelu(wide))


class Model(nn.Module):
    """Its `state_dict` holds only what is trained, under the names that the export reads."""

    def __init__(self, whisper: Path) -> None:
        super().__init__()
        weights = load_file(whisper / "model.safetensors")
        self._published = {k.removeprefix("model.encoder."): v.float() for k, v in weights.items()}
        kernel = self._published["conv2.weight"]
        self._conv2 = _Linear(kernel.transpose(1, 2).flatten(1), self._published["conv2.bias"], 0)
        self.layers = nn.ModuleList(
            _Layer(self._published, index, RANK if index >= FROZEN else 0)
            for index in range(LAYERS)
        )
        self.narrow = nn.Linear(len(TAPS) * WIDTH, HEAD_WIDTH)
        self.context = nn.Conv1d(HEAD_WIDTH, HEAD_WIDTH, 5, padding=2)
        self.symbols = nn.Linear(HEAD_WIDTH, len(SYMBOLS))
        self.ending = nn.Linear(2 * len(TAPS) * WIDTH, ENDING_WIDTH)
        self.finished = nn.Linear(ENDING_WIDTH, 1)

    def forward(self, shown: Tensor) -> tuple[Tensor, Tensor]:
        """Log-probabilities by window, step and symbol; and the log-odds that a turn is over."""
        published, windows = self._published, len(shown)
        x = functional.conv1d(shown, published["conv1.weight"], published["conv1.bias"], padding=1)
        x = functional.pad(functional.gelu(x), (1, 1)).transpose(1, 2).unfold(1, 3, 2)
        x = functional.gelu(self._conv2(x.transpose(2, 3).reshape(-1, 3 * WIDTH)))
        x = x + published["embed_positions.weight"][: len(x) // windows].repeat(windows, 1)
        taps = []
        for number, layer in enumerate(self.layers, 1):
            x = layer(x, windows)
            if number == FROZEN:
                x = x.view(-1, 2, WIDTH).mean(dim=1)
            if number in TAPS:
                taps.append(functional.layer_norm(x, (WIDTH,)))
        x = functional.dropout(torch.cat(taps, dim=1), 0.1, self.training)
        x = x.view(windows, -1, x.shape[1])
        ending = self.ending(torch.cat([x[:, -1], x.mean(dim=1)], dim=1))
        finished = self.finished(functional.gelu(ending))[:, 0]
        x = self.narrow(x)
        x = x + self.context(functional.gelu(x).transpose(1, 2)).transpose(1, 2)
        return self.symbols(functional.gelu(x)).log_softmax(dim=2), finished
