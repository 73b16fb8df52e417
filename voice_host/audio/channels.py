"""Mixing a recording's channels to one."""

from collections import deque

import numpy as np

from voice_host.audio.samples import Samples

_MEMORY, _PEAK_MEMORY = 0.9, 0.999
"""How much of the earlier blocks' evidence each block keeps."""
_ALIKE = 0.5
"""Below this correlation a channel keeps its sign, since every change moves the echo."""
_FLOOR_BLOCKS = 60

# Powers, and their ratios.
_DEAD, _HISSING = 1e-11, 3e-6
_A_SOUND = 10.0
_DROPPED, _TAKEN_BACK = 6.0, 3.0
"""How much noisier than the best a channel is."""


class Mixer:
    """The mean of the good channels, with those turned over that are wired in opposite phase."""

    def __init__(self, channels: int) -> None:
        self._covariance = np.zeros((channels, channels))
        self._signs = np.ones(channels, np.float32)
        self._powers: deque[np.ndarray] = deque(maxlen=_FLOOR_BLOCKS)
        self._peaks = np.zeros(channels)
        self._used = np.ones(channels, bool)

    def mix(self, block: Samples) -> Samples:
        """`block` has a column for each channel."""
        if len(self._signs) == 1 or not len(block):
            return block[:, 0]
        centred = block - block.mean(axis=0)
        self._choose((centred**2).mean(axis=0))
        self._covariance = _MEMORY * self._covariance + centred.T @ centred
        power = self._covariance.diagonal()
        lead = int((power * self._used).argmax())
        with_lead = self._covariance[lead]
        alike = np.abs(with_lead) > _ALIKE * np.sqrt(power * power[lead])
        self._signs[alike] = self._signs[lead] * np.sign(with_lead[alike])
        return np.asarray((block * self._signs)[:, self._used].mean(axis=1), np.float32)

    def _choose(self, powers: np.ndarray) -> None:
        """Keep those whose sounds stand out from their own noise about as far as the best's."""
        self._powers.append(powers)
        self._peaks = np.maximum(_PEAK_MEMORY * self._peaks, powers)
        floors = np.min(self._powers, axis=0) + _DEAD
        worth = self._peaks / floors
        if worth.max() < _A_SOUND:
            # Until someone speaks, a loud hiss is all that tells against a channel.
            worth = (self._peaks > _DEAD) / np.maximum(floors, _HISSING)
        self._used = worth * np.where(self._used, _DROPPED, _TAKEN_BACK) >= worth.max()
