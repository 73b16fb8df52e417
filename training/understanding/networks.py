"""The two networks in PyTorch. `voice_host/understanding/learned/` runs them in play."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from voice_host.understanding.learned.text import BUCKETS

_RANK, _HEADS, _LAYERS, _FROZEN = 16, 12, 12, 2
SHARPNESS = 20.0


class Tuned(nn.Module):
    """Published matrices side by side, with a low-rank change and a bias of our own."""

    def __init__(self, weights: dict[str, Tensor], names: list[str], tuned: bool) -> None:
        super().__init__()
        self.matrix = torch.cat([weights[f"{name}.weight"] for name in names])
        self.bias = torch.cat([weights[f"{name}.bias"] for name in names])
        self.tuned = tuned
        if tuned:
            rows, columns = self.matrix.shape
            self.bias = nn.Parameter(self.bias)
            self.down = nn.Parameter(torch.randn(_RANK, columns) * columns**-0.5)
            self.up = nn.Parameter(torch.zeros(rows, _RANK))

    def forward(self, x: Tensor) -> Tensor:
        y = functional.linear(x, self.matrix, self.bias)
        return y + x @ self.down.T @ self.up.T if self.tuned else y


class Layer(nn.Module):
    def __init__(self, weights: dict[str, Tensor], index: int) -> None:
        super().__init__()
        self.weights, self.name = weights, f"encoder.layer.{index}"

        def tuned(*names: str) -> Tuned:
            return Tuned(weights, [f"{self.name}.{name}" for name in names], index >= _FROZEN)

        self.qkv = tuned(*(f"attention.self.{part}" for part in ("query", "key", "value")))
        self.out = tuned("attention.output.dense")
        self.fc1, self.fc2 = tuned("intermediate.dense"), tuned("output.dense")

    def forward(self, x: Tensor, real: Tensor) -> Tensor:
        q, k, v = self.qkv(x).unflatten(-1, (3, _HEADS, -1)).permute(2, 0, 3, 1, 4)
        mixed = functional.scaled_dot_product_attention(q, k, v, real[:, None, None])
        x = x + self.out(mixed.transpose(1, 2).flatten(2))
        x = _norm(x, self.weights, f"{self.name}.attention.output")
        x = x + self.fc2(functional.gelu(self.fc1(x)))
        return _norm(x, self.weights, f"{self.name}.output")


def _norm(x: Tensor, weights: dict[str, Tensor], name: str) -> Tensor:
    gain, bias = (weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
    return functional.layer_norm(x, gain.shape, gain, bias)


class Encoder(nn.Module):
    """A topic's score is the cosine between the sentence and that topic's row."""

    def __init__(self, weights: dict[str, Tensor], kept: list[int], topics: int) -> None:
        super().__init__()
        self.weights = weights
        self.table = weights["embeddings.word_embeddings.weight"][kept]
        self.layers = nn.ModuleList(Layer(weights, index) for index in range(_LAYERS))
        self.topics = nn.Parameter(torch.zeros(topics, self.table.shape[1]))

    def meaning(self, sentences: list[list[int]]) -> Tensor:
        rows = nn.utils.rnn.pad_sequence([*map(torch.tensor, sentences)], True, -1)
        real, weights = rows >= 0, self.weights
        x = self.table[rows] + weights["embeddings.token_type_embeddings.weight"][0]
        x = x + weights["embeddings.position_embeddings.weight"][: rows.shape[1]]
        x = functional.dropout(_norm(x, weights, "embeddings"), 0.1, self.training)
        for layer in self.layers:
            x = layer(x, real)
        return functional.normalize((x * real[..., None]).sum(1))

    def forward(self, sentences: list[list[int]]) -> Tensor:
        return SHARPNESS * self.meaning(sentences) @ functional.normalize(self.topics).T


class Letters(nn.Module):
    """It sees groups of letters in no order, so a wrong letter costs it little."""

    def __init__(self, topics: int, width: int = 64) -> None:
        super().__init__()
        self.groups = nn.EmbeddingBag(BUCKETS, width, mode="sum")
        nn.init.normal_(self.groups.weight, std=0.02)
        self.topics = nn.Linear(width, topics)

    def forward(self, sentences: list[list[int]]) -> Tensor:
        sizes = torch.tensor([*map(len, sentences)])
        groups = torch.tensor([group for sentence in sentences for group in sentence])
        shares = sizes.float().rsqrt().repeat_interleave(sizes)
        shares = functional.dropout(shares, 0.4, self.training)
        return self.topics(self.groups(groups, sizes.cumsum(0) - sizes, shares))
