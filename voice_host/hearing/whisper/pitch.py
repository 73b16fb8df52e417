"""How much shorter than an adult's a speaker's vocal tract is likely to be, judged by pitch."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voice_host.hearing.protocol import RATE, Samples

_WINDOW, _STEP = 640, 320
_SHORTEST, _LONGEST = RATE // 500, RATE // 70
_VOICED = 0.5
_ADULT_HZ, _CHILD_HZ = 190.0, 260.0
_CHILD_STRETCH = 1.15
"""A child's formants lie about this much above those of a woman."""


def pitch(speech: Samples) -> float | None:
    """The median in Hz over the louder, voiced frames, by autocorrelation."""
    if len(speech) < _WINDOW:
        return None
    frames = sliding_window_view(speech, _WINDOW)[::_STEP]
    frames = frames - frames.mean(axis=1, keepdims=True)
    # Unnormalised, it falls with the lag, so a period wins over its multiples.
    lags = np.fft.irfft(np.abs(np.fft.rfft(frames, 2 * _WINDOW)) ** 2)
    energy, periods = lags[:, 0], lags[:, _SHORTEST:_LONGEST]
    voiced = (periods.max(axis=1) > _VOICED * energy) & (energy > energy.max() / 10)
    if not voiced.any():
        return None
    return RATE / float(np.median(periods[voiced].argmax(axis=1) + _SHORTEST))


def stretch(speech: Samples) -> float:
    """By how much its frequencies lie above those of the adults that Whisper knows."""
    return float(np.interp(pitch(speech) or 0, (_ADULT_HZ, _CHILD_HZ), (1, _CHILD_STRETCH)))
