"""What the network is shown: a log-mel spectrogram of just the utterance, at a fixed level."""

import numpy as np

from voice_host.hearing.protocol import Matrix

COLUMNS_A_STEP = 4
"""The network gives one row of phonemes for every four columns of 10 ms."""

_LOUDEST_COLUMNS = 12
_LOUDNESS = 15.0
_DECADES = 7
"""Below this, a noise gate's silence and a good microphone's hiss look the same."""


def features(power: Matrix) -> Matrix:
    """Whisper's scale for `mel_power`, with the loudest eighth of a second at one level."""
    power = power[:, : power.shape[1] // COLUMNS_A_STEP * COLUMNS_A_STEP]
    level = np.sort(power.sum(axis=0))[-_LOUDEST_COLUMNS:].mean()
    logs = np.log10(np.maximum(power * (_LOUDNESS / (level + 1e-20)), 10.0 ** (1 - _DECADES)))
    return np.asarray((logs + 4) / 4, np.float32)
