"""The training loop."""

import itertools
import time
from pathlib import Path

import numpy as np
import torch
from rapidfuzz.distance import Levenshtein
from safetensors.torch import load_file, save_file
from torch.nn import functional

from training import corpus
from training.batches import Batch, Mixer
from training.clip import Clip
from training.model import Model
from voice_host import models
from voice_host.hearing.phonemes.pronunciation import SYMBOLS

_RATE, _HEAD_RATE = 4e-4, 1e-3
"""Of the changes to Whisper's matrices, and of the heads. More would wear Whisper away."""
_WARM_UP, _REPORT = 60, 400
_ENDING = 0.4
"""What a wrong guess at the end of a turn weighs beside a word's phonemes."""


def _loss(model: Model, batch: Batch) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
    """The loss, the phonemes' log-probabilities, and the ending's loss where that is labelled."""
    shown, labels, endings = batch
    heard, finished = model(torch.from_numpy(shown))
    wanted = torch.tensor([SYMBOLS.index(symbol) for label in labels for symbol in label])
    steps, lengths = [heard.shape[1]] * len(labels), [*map(len, labels)]
    losses = functional.ctc_loss(
        heard.transpose(0, 1), wanted, steps, lengths, reduction="none", zero_infinity=True
    )
    # A sentence counts for more than a word, but not in proportion: answers are words.
    weights = torch.tensor([(4 + length) ** -0.5 for length in lengths])
    known = [at for at, each in enumerate(endings) if each is not None]
    ending = functional.binary_cross_entropy_with_logits(
        finished[known], torch.tensor([float(endings[at]) for at in known]), reduction="none"
    )
    return ((losses * weights).sum() + _ENDING * ending.sum()) / 50, heard, ending


@torch.no_grad()
def _check(model: Model, batches: list[Batch]) -> str:
    model.eval()
    errors, endings = 0, []
    for batch in batches:
        _, chances, ending = _loss(model, batch)
        endings += ending.tolist()
        for best, label in zip(chances.argmax(2).tolist(), batch[1], strict=True):
            heard = "".join(SYMBOLS[index] for index, _ in itertools.groupby(best) if index)
            errors += Levenshtein.distance(heard, label)
    model.train()
    phonemes = sum(len(label) for batch in batches for label in batch[1])
    return f"{errors / phonemes:.1%} wrong, ending {np.mean(endings):.2f}"


def train(material: Path, clips: list[Clip], start: Path, out: Path, steps: int) -> None:
    """Go on from the weights in `start`."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    model = Model(models.whisper("base"))
    model.load_state_dict(load_file(start), strict=False)
    held_out = [clip for clip in clips if not clip.is_synthetic and corpus.is_held_out(clip)]
    taught = [clip for clip in clips if clip.is_synthetic or not corpus.is_held_out(clip)]
    mixer = Mixer(taught, corpus.home(material, held_out=False), steps)
    elsewhere, checks = corpus.home(material, held_out=True), {}
    for lang in ("de", "en", "hu"):
        own = [clip for clip in held_out if clip.lang == lang]
        checks[lang] = [*itertools.islice(Mixer(own, elsewhere, 0), 4)]
    groups = [
        {
            "params": [each],
            "rate": _RATE if name.startswith("layers") else _HEAD_RATE,
            "weight_decay": 0.1 if each.dim() > 1 else 0.0,
        }
        for name, each in model.named_parameters()
    ]
    optimiser, began = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True), time.time()
    for step, batch in zip(range(1, steps + 1), mixer, strict=False):
        for group in optimiser.param_groups:
            group["lr"] = group["rate"] * min(step / _WARM_UP, 1, 1.3 * (1 - step / steps) + 0.005)
        optimiser.zero_grad()
        _loss(model, batch)[0].backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 2.5)
        optimiser.step()
        if step % _REPORT == 0 or step in (1, steps):
            save_file({k: v.half() for k, v in model.state_dict().items()}, out)
            found = "; ".join(f"{lang} {_check(model, each)}" for lang, each in checks.items())
            print(f"step {step} of {steps}, {time.time() - began:.0f} s: {found}", flush=True)
