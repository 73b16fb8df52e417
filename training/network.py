"""The training loop, shared by two processes of one core each, and the alignment between runs."""

import itertools
import pickle
import time
from pathlib import Path

import numpy as np
import torch
from rapidfuzz.distance import Levenshtein
from safetensors.torch import load_file, save_file
from torch import distributed
from torch.nn import functional

from training import corpus
from training.batches import Batch, Mixer
from training.clip import Clip
from training.model import Model
from voice_host import models
from voice_host.audio.samples import RATE
from voice_host.hearing.phonemes.features import COLUMNS_A_STEP, features
from voice_host.hearing.phonemes.pronunciation import BLANK, SYMBOLS
from voice_host.hearing.whisper.spectrogram import HOP, mel_filters, mel_power

WORKERS = 2
_HEAD_RATE = 2e-3
_WARM_UP, _REPORT = 60, 250
_GARBLED = 0.06
"""The share of synthetic clips that fit their text worst. Piper babbles now and then."""


def _loss(model: Model, batch: Batch) -> tuple[torch.Tensor, torch.Tensor]:
    shown, labels = batch
    heard = model(torch.from_numpy(shown))
    wanted = torch.tensor([SYMBOLS.index(symbol) for label in labels for symbol in label])
    steps, lengths = [heard.shape[1]] * len(labels), [*map(len, labels)]
    losses = functional.ctc_loss(
        heard.transpose(0, 1), wanted, steps, lengths, reduction="none", zero_infinity=True
    )
    # A sentence counts for more than a word, but not in proportion: answers are words.
    weights = torch.tensor([(4 + length) ** -0.5 for length in lengths])
    return (losses * weights).sum() / 50, heard


@torch.no_grad()
def _error_rate(model: Model, batches: list[Batch]) -> float:
    model.eval()
    errors = 0
    for batch in batches:
        for best, label in zip(_loss(model, batch)[1].argmax(2).tolist(), batch[1], strict=True):
            heard = "".join(SYMBOLS[index] for index, _ in itertools.groupby(best) if index)
            errors += Levenshtein.distance(heard, label)
    model.train()
    return errors / sum(len(label) for _, labels in batches for label in labels)


def _open() -> Model:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    return Model(models.whisper("base"))


def _work(rank: int, material: Path, speech: Path, out: Path, steps: int, rate: float) -> None:
    meeting = out.with_suffix(".meeting").as_uri()
    distributed.init_process_group("gloo", init_method=meeting, rank=rank, world_size=WORKERS)
    model, clips, seed = _open(), pickle.loads(speech.read_bytes()), steps + rank
    torch.manual_seed(seed)
    synthetic = [clip for clip in clips if clip.is_synthetic]
    real = {True: [], False: []}
    for clip in clips:
        if not clip.is_synthetic:
            real[corpus.is_held_out(clip)].append(clip)
    mixer = Mixer(real[False] + synthetic, corpus.home(material, held_out=False), seed)
    checks = [*itertools.islice(Mixer(real[True], corpus.home(material, held_out=True), rank), 14)]
    weights = [*model.parameters()]
    groups = [
        {
            "params": [each],
            "rate": rate if name.startswith("layers") else _HEAD_RATE,
            "weight_decay": 0.1 if each.dim() > 1 else 0.0,
        }
        for name, each in model.named_parameters()
    ]
    optimiser, began, losses = (
        torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True),
        time.time(),
        [],
    )
    for step, batch in zip(range(1, steps + 1), mixer, strict=False):
        for group in optimiser.param_groups:
            group["lr"] = group["rate"] * min(step / _WARM_UP, 1, 1.4 * (1 - step / steps) + 0.005)
        optimiser.zero_grad()
        loss, _ = _loss(model, batch)
        loss.backward()
        losses.append(loss.item())
        gradient = torch.cat([each.grad.flatten() for each in weights])
        distributed.all_reduce(gradient)
        gradient /= max(1.0, gradient.norm().item() / 4)
        for each, part in zip(weights, gradient.split([w.numel() for w in weights]), strict=True):
            each.grad = part.view_as(each)
        optimiser.step()
        if step % _REPORT == 0 or step == steps:
            errors = torch.tensor(_error_rate(model, checks))
            distributed.all_reduce(errors)
            if rank == 0:
                save_file({k: v.half() for k, v in model.state_dict().items()}, out)
                print(
                    f"step {step} of {steps}, {time.time() - began:.0f} s: loss "
                    f"{np.mean(losses[-_REPORT:]):.3f}, held-out errors {errors / WORKERS:.1%}",
                    flush=True,
                )


def train(material: Path, speech: Path, out: Path, steps: int, rate: float) -> None:
    """From the published weights. `rate` is the learning rate of the changes to them."""
    draft = out.with_suffix(".draft")
    draft.with_suffix(".meeting").unlink(missing_ok=True)
    torch.multiprocessing.spawn(_work, (material, speech, draft, steps, rate), WORKERS)
    draft.rename(out)


def _path(heard: np.ndarray, phonemes: str) -> tuple[np.ndarray, float]:
    """The step at which each phoneme begins on the likeliest path, and that path's cost."""
    states = np.full(2 * len(phonemes) + 1, BLANK)
    states[1::2] = [SYMBOLS.index(symbol) for symbol in phonemes]
    best, moves = np.where(np.arange(len(states)) == 0, 0.0, -np.inf), []
    for row in heard:
        ways = np.full((3, len(states)), -np.inf)
        ways[0], ways[1, 1:], ways[2, 3::2] = best, best[:-1], best[1:-2:2]
        moves.append(ways.argmax(axis=0))
        best = ways.max(axis=0) + row[states]
    state = len(states) - 2 + int(best[-1] > best[-2])
    cost, begins = heard.max(axis=1).sum() - best[state], np.zeros(len(phonemes), int)
    for step in reversed(range(len(heard))):
        if state % 2:
            begins[state // 2] = step
        state -= moves[step][state]
    return begins, float(cost)


@torch.no_grad()
@torch.compiler.set_stance("force_eager")
def aligned(clips: list[Clip], weights: Path) -> list[Clip]:
    """Note when each phoneme of a sentence is said, and drop Piper's garbled clips."""
    model, margin, costs = _open().eval(), RATE // 4, {}
    model.load_state_dict(load_file(weights))
    for clip in clips:
        if clip.is_sentence or clip.source == "piper":
            shown = features(mel_power(np.pad(clip.samples, margin), mel_filters()))
            steps, cost = _path(model(torch.from_numpy(shown)[None])[0].numpy(), clip.phonemes)
            if clip.is_sentence:
                times = (steps * COLUMNS_A_STEP + COLUMNS_A_STEP // 2) * HOP - margin
                clip.times = np.clip(times, 0, len(clip.samples) - 1)
            else:
                costs[id(clip)] = cost / len(clip.phonemes)
    worst = np.quantile([*costs.values()], 1 - _GARBLED)
    return [clip for clip in clips if costs.get(id(clip), 0.0) <= worst]
