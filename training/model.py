"""Whisper's encoder with low-rank changes and a phoneme head, in PyTorch.

The published matrices are multiplied in 8 bits, forwards and backwards. That is how they run in
play, and several times quicker on a processor.
"""

from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from voice_host.hearing.phonemes.network import FROZEN, LAYERS, TAPS
from voice_host.hearing.phonemes.pronunciation import SYMBOLS

HEADS, WIDTH = 8, 512
RANK, HEAD_WIDTH = 40, 192


def _in_8_bits(x: Tensor) -> tuple[Tensor, Tensor]:
    scale = x.abs().amax(dim=1, keepdim=True).clamp(min=1e-12) / 127
    return (x * (1 / scale)).round().to(torch.int8), scale


class _Times(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, levels, back, scales):
        ctx.save_for_backward(back, scales)
        rows, scale = _in_8_bits(x)
        return torch._int_mm(rows, levels) * scale * scales

    @staticmethod
    def backward(ctx, gradient):
        back, scales = ctx.saved_tensors
        rows, scale = _in_8_bits(gradient * scales)
        return torch._int_mm(rows, back) * scale, None, None, None


class _Linear(nn.Module):
    def __init__(self, weight: Tensor, bias: Tensor, rank: int) -> None:
        super().__init__()
        levels, scales = _in_8_bits(weight)
        self.levels, self.back, self.scales = levels.T.contiguous(), levels, scales.T
        self.bias = nn.Parameter(bias) if rank else bias
        self.rank = rank
        if rank:
            self.down = nn.Parameter(torch.randn(rank, weight.shape[1]) * weight.shape[1] ** -0.5)
            self.up = nn.Parameter(torch.zeros(weight.shape[0], rank))

    def forward(self, x: Tensor) -> Tensor:
        y = _Times.apply(x, self.levels, self.back, self.scales) + self.bias
        return y + x @ self.down.T @ self.up.T if self.rank else y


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
        qkv = _before_attention(self, x).view(windows, -1, 3, HEADS, WIDTH // HEADS)
        mixed = functional.scaled_dot_product_attention(*qkv.permute(2, 0, 3, 1, 4))
        return _after_attention(self, x, mixed.transpose(1, 2).reshape(x.shape))


@torch.compile(dynamic=False)
def _before_attention(layer: _Layer, x: Tensor) -> Tensor:
    return layer.qkv(functional.layer_norm(x, (WIDTH,), *layer.norms[0]))


@torch.compile(dynamic=False)
def _after_attention(layer: _Layer, x: Tensor, mixed: Tensor) -> Tensor:
    x = x + layer.out(mixed)
    wide = layer.fc1(functional.layer_norm(x, (WIDTH,), *layer.norms[1]))
    # GELU, within 0.0005 and quicker.
    return x + layer.fc2(wide * torch.sigmoid(wide * (1.59577 + 0.071355 * wide * wide)))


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

    def forward(self, shown: Tensor) -> Tensor:
        """Log-probabilities by window, step and symbol."""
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
        x = self.narrow(x).view(windows, -1, HEAD_WIDTH)
        x = x + self.context(functional.gelu(x).transpose(1, 2)).transpose(1, 2)
        return self.symbols(functional.gelu(x)).log_softmax(dim=2)
