"""Audio as the program passes it around: float32, mono, between -1 and 1."""

import numpy as np
import numpy.typing as npt
import soxr

Samples = npt.NDArray[np.float32]

RATE = 16_000
"""The rate of everything that is heard."""
VOICE_RATE = 22_050
"""The rate of everything that is said."""

_FULL_SCALE = 32767


def silence(seconds: float, rate: int = RATE) -> Samples:
    return np.zeros(round(seconds * rate), np.float32)


def resample(samples: Samples, rate: int, to: int) -> Samples:
    if rate == to or not len(samples):
        return samples
    return np.asarray(soxr.resample(samples, rate, to), np.float32)


def to_pcm(samples: Samples) -> bytes:
    """Signed 16-bit samples in the machine's byte order."""
    return np.rint(np.clip(samples, -1, 1) * _FULL_SCALE).astype(np.int16).tobytes()


def from_pcm(pcm: bytes) -> Samples:
    return np.frombuffer(pcm, np.int16).astype(np.float32) / np.float32(_FULL_SCALE)
