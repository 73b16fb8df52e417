"""Whisper's log-mel spectrogram, of a window much shorter than its usual 30 seconds."""

import json
from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voice_host import models
from voice_host.hearing.protocol import RATE, Matrix, Samples, Utterance

HOP = 160
_FFT = 400
_HANN = np.hanning(_FFT + 1)[:-1].astype(np.float32)

LEAD_IN = round(0.24 * RATE)
_TAIL = round(0.096 * RATE)
_FRAMES_AFTER = 100
"""Whisper writes on past the speech unless it hears the speech end."""
_LEVEL = 0.05
_ROOM_FRAMES = 24
_KNEE = 0.7
"""Above this share of the spectrum a stretch fades out, so that the top stays in place."""


@cache
def mel_filters() -> Matrix:
    """Whisper's 80 bands, as published with the model."""
    published = json.loads((models.whisper("base") / "preprocessor_config.json").read_bytes())
    return np.array(published["mel_filters"], np.float32)


def _lowered(power: Matrix, stretch: float) -> Matrix:
    top = power.shape[1] - 1
    places = np.interp(np.arange(top + 1), (0, _KNEE * top, top), (0, _KNEE * top * stretch, top))
    below = np.minimum(places.astype(int), top - 1)
    share = (places - below).astype(np.float32)
    return np.asarray(power[:, below] * (1 - share) + power[:, below + 1] * share)


def mel_power(samples: Samples, filters: Matrix, stretch: float = 1.0) -> Matrix:
    """The power in each band (rows) every 10 ms (columns), frequencies divided by `stretch`."""
    frames = sliding_window_view(np.pad(samples, _FFT // 2, "reflect"), _FFT)[:-1:HOP]
    power = np.abs(np.fft.rfft(frames * _HANN)).astype(np.float32) ** 2
    # A matrix product would wake BLAS threads, which spin and take the cores from onnxruntime.
    bands: Matrix = np.einsum("bf,tf->bt", filters, _lowered(power, stretch))
    return bands


def compress(power: Matrix) -> Matrix:
    """Whisper's scale: logarithmic, over 80 dB."""
    logs = np.log10(np.maximum(power, 1e-10))
    return np.asarray((np.maximum(logs, logs.max() - 8) + 4) / 4, np.float32)


def spectrogram(
    utterance: Utterance, filters: Matrix, seconds: int, stretch: float = 1.0
) -> Matrix:
    """The speech at a fixed level, `LEAD_IN` into a window that is filled with the room's noise.

    The window is at least `seconds` long. Filled with silence, it has a sudden end of noise,
    which Whisper hears as a sound.
    """
    samples = utterance.samples[: utterance.end + _TAIL]
    level = float(np.std(samples[utterance.start : utterance.end]))
    power = mel_power(samples * np.float32(_LEVEL / max(level, 1e-5)), filters, stretch)
    room = power[:, np.sort(np.argsort(power.sum(axis=0))[:_ROOM_FRAMES])]
    shift = (LEAD_IN - utterance.start) // HOP
    power, first = power[:, max(0, -shift) :], max(0, shift)
    last = first + power.shape[1]
    frames = max(seconds * RATE // HOP, last + last % 2 + _FRAMES_AFTER)
    window = room[:, np.arange(frames) % room.shape[1]]
    window[:, first:last] = power
    return compress(window)
