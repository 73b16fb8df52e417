"""How a word sounds from one child: the encoder's frames, compared by dynamic time warping."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from voice_host import models, paths
from voice_host.hearing.protocol import RATE, Matrix, Utterance
from voice_host.hearing.whisper.network import Network
from voice_host.hearing.whisper.pitch import stretch
from voice_host.hearing.whisper.spectrogram import HOP, LEAD_IN, mel_filters, spectrogram
from voice_host.models import graphs
from voice_host.phrases import Phrase, Vocabulary

_HEADER = b"whisper-tiny/1\n"
"""Families have stored prints, so how one is made must not change under this name."""
_LAYERS, _WIDTH, _WINDOW_SECONDS = 3, 384, 4
_TAIL = round(0.1 * RATE)
"""A word goes on for about this long after its last loud vowel."""
_MAX_FRAMES = 60
"""2.4 seconds, and 23 kB. A longer utterance leaves no print."""
_MAX_EXAMPLES = 64
_BEFORE = 3
"""Encoder frames by which a word begins before it is loud."""


def _export(source: Path, target: Path) -> None:
    # onnx is large, and is needed on the first run only.
    from voice_host.hearing.whisper.export import exporting

    with exporting(source, target) as encoder:
        x = encoder.frames()
        for index in range(_LAYERS):
            x = encoder.layer(x, index, {})


def folder() -> Path:
    """The graph that makes prints. The first call fetches `whisper-tiny`."""
    return graphs.ensure(models.whisper("tiny"), paths.models() / "graphs" / "tiny", _export)


def voiceprint(network: Network, utterance: Utterance) -> bytes | None:
    """The speech in steps of 40 ms, each feature standardised over the window."""
    utterance = replace(utterance, end=min(utterance.end + _TAIL, len(utterance.samples)))
    first = LEAD_IN // (2 * HOP) - _BEFORE
    steps = ((utterance.end - utterance.start) // (2 * HOP) + _BEFORE) // 2
    if steps > _MAX_FRAMES:
        return None
    lower_by = stretch(utterance.samples[utterance.start : utterance.end])
    (frames,) = network.run(spectrogram(utterance, mel_filters(), _WINDOW_SECONDS, lower_by))
    standard = (frames - frames.mean(axis=0)) / (frames.std(axis=0) + 1e-6)
    pooled = standard[first : first + 2 * steps].reshape(steps, 2, -1).mean(axis=1)
    levels = 127 * pooled / (np.abs(pooled).max(axis=1, keepdims=True) + 1e-6)
    return _HEADER + bytes(np.round(levels).astype(np.int8).tobytes())


def _directions(features: bytes | None) -> Matrix | None:
    """None for what another model or version wrote."""
    if features is None or not features.startswith(_HEADER):
        return None
    levels = np.frombuffer(features, np.int8, offset=len(_HEADER))
    if len(levels) % _WIDTH or not 0 < len(levels) <= _MAX_FRAMES * _WIDTH:
        return None
    frames = levels.reshape(-1, _WIDTH).astype(np.float32)
    return np.asarray(frames / (np.linalg.norm(frames, axis=1, keepdims=True) + 1e-6))


def _warped(costs: Matrix) -> float:
    """The mean cost of the cheapest path from corner to corner; a diagonal step counts twice."""
    total = np.cumsum(costs[0]) + costs[0, 0]
    for row in costs[1:]:
        entered = total + row
        entered[1:] = np.minimum(entered[1:], total[:-1] + 2 * row[1:])
        along = np.cumsum(row)
        total = np.minimum.accumulate(entered - along) + along
    return float(total[-1]) / sum(costs.shape)


class Voice:
    """A player's examples of what may be said now. The newest count if there are too many."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        phrases = {(p.meaning, p.lang): p for p in reversed(vocabulary.phrases)}
        useful = [e for e in vocabulary.examples if (e.meaning, e.lang) in phrases]
        self._examples = [
            (phrases[example.meaning, example.lang], frames)
            for example in useful[-_MAX_EXAMPLES:]
            if (frames := _directions(example.features)) is not None
        ]

    def likeness(self, features: bytes | None) -> dict[Phrase, float]:
        """For each learned meaning, the mean cosine along the way to its nearest example."""
        heard = _directions(features) if self._examples else None
        if heard is None:
            return {}
        nearest: dict[Phrase, float] = {}
        for phrase, frames in self._examples:
            likeness = 1 - _warped(1 - np.einsum("if,jf->ij", heard, frames))
            nearest[phrase] = max(likeness, nearest.get(phrase, -1.0))
        return nearest
