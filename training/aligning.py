"""Finds when each phoneme of a clip is said, with the shipped network."""

import numpy as np

from training.clip import Clip
from voice_host.audio.samples import RATE
from voice_host.hearing.phonemes import network
from voice_host.hearing.phonemes.features import COLUMNS_A_STEP, features
from voice_host.hearing.phonemes.pronunciation import BLANK, SYMBOLS
from voice_host.hearing.whisper.network import Network
from voice_host.hearing.whisper.spectrogram import HOP, mel_filters, mel_power

_MARGIN = RATE // 8
_WINDOW = 500
_GARBLED = {"piper": 0.06, "antura": 0.02}
"""The share of clips that fit their text worst. Piper babbles, and an actor leaves the script."""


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


def aligned(clips: list[Clip]) -> list[Clip]:
    """The clips with their `times`, without the garbled ones."""
    ear, costs = Network(network.folder()), {}
    clips = [clip for clip in clips if clip.phonemes]
    for clip in clips:
        power = mel_power(np.pad(clip.samples, _MARGIN), mel_filters())
        windows = np.split(power, range(_WINDOW, power.shape[1] - 50, _WINDOW), axis=1)
        heard = np.concatenate([ear.run(features(window))[0] for window in windows])
        steps, cost = _path(heard, clip.phonemes)
        times = (steps * COLUMNS_A_STEP + COLUMNS_A_STEP // 2) * HOP - _MARGIN
        clip.times = np.clip(times, 0, len(clip.samples) - 1)
        costs.setdefault(clip.source, {})[id(clip)] = min(cost / len(clip.phonemes), 99.0)
    worst = {
        source: np.quantile([*own.values()], 1 - _GARBLED.get(source, 0))
        for source, own in costs.items()
    }
    return [clip for clip in clips if costs[clip.source][id(clip)] <= worst[clip.source]]
