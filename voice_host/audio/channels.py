"""Mixing a recording's channels to one."""

import numpy as np

from voice_host.audio.samples import Samples

_MEMORY = 0.9
"""How much of the earlier blocks' evidence each block keeps."""
_ALIKE = 0.5
"""Below this correlation a channel keeps its sign, since every change moves the echo."""


class Mixer:
    """The mean of the channels, with those turned over that are wired in opposite phase."""

    def __init__(self, channels: int) -> None:
        self._covariance = np.zeros((channels, channels))
        self._signs = np.ones(channels, np.float32)

    def mix(self, block: Samples) -> Samples:
        """`block` has a column for each channel."""
        if len(self._signs) == 1 or not len(block):
            return block[:, 0]
        centred = block - block.mean(axis=0)
        self._covariance = _MEMORY * self._covariance + centred.T @ centred
        power = self._covariance.diagonal()
        lead = int(power.argmax())
        with_lead = self._covariance[lead]
        alike = np.abs(with_lead) > _ALIKE * np.sqrt(power * power[lead])
        self._signs[alike] = self._signs[lead] * np.sign(with_lead[alike])
        return np.asarray((block * self._signs).mean(axis=1), np.float32)
