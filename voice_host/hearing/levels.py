"""How loud a voice is in each frame, and at what pitch."""

from dataclasses import dataclass

import numpy as np

from voice_host.hearing.protocol import RATE, Samples

FRAME = 512
"""The samples that are judged at a time: 32 ms."""
SILENCE = -100.0
"""All levels are decibels below full scale."""

_WINDOW, _FFT = 768, 1024
_HANN = np.hanning(_WINDOW).astype(np.float32)
_HERTZ = np.fft.rfftfreq(_FFT, 1 / RATE)
_SCALE = 2 / (_FFT * float(_HANN @ _HANN))
_VOWELS = np.interp(_HERTZ, (100, 220, 1200, 3000), (0, 1, 1, 0))
"""Vowels are strongest here. Cutlery and dice ring higher, and machines hum lower."""
_SHORTEST, _LONGEST = RATE // 600, RATE // 75
_TAPER = np.correlate(_HANN, _HANN, "full")[_WINDOW - 1 :][_SHORTEST:_LONGEST] / (_HANN @ _HANN)


@dataclass(frozen=True, slots=True)
class Level:
    voice: float
    """The level of what is like a vowel. Noise of the same power is about 10 dB lower."""
    sound: float
    """The level of everything."""
    pitch: float


class Meter:
    def __init__(self) -> None:
        self._window = np.zeros(_WINDOW, np.float32)
        self._before = 0.0

    def measure(self, frame: Samples) -> Level:
        self._window = np.concatenate([self._window[FRAME:], frame])
        power = np.abs(np.fft.rfft(self._window * _HANN, _FFT)) ** 2 * _SCALE
        lags = np.fft.irfft(power * _VOWELS) * (_FFT / 2)
        # Tapered as they are, the lags favour a period over its multiples.
        period = int(lags[_SHORTEST:_LONGEST].argmax())
        periodic = lags[_SHORTEST + period] / _TAPER[period] / (lags[0] + 1e-20)
        voice = float(lags[0] * min(max(periodic, 0.3), 0.9) ** 2)
        smoothed, self._before = (voice + self._before) / 2, voice
        return Level(_decibels(smoothed), _decibels(power[6:].sum()), RATE / (_SHORTEST + period))


def _decibels(power: float) -> float:
    return 10 * float(np.log10(power + 10 ** (SILENCE / 10)))
