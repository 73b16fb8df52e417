"""What every voice offers, and the finishing that makes them sound alike."""

from typing import Protocol

import numpy as np

from voice_host.audio.samples import VOICE_RATE, Samples
from voice_host.errors import HostError

_PEAK = 0.9
_QUIET = 0.01
_MARGIN = round(0.02 * VOICE_RATE)


class VoiceError(HostError):
    """A voice could not say something this time."""


class VoiceMissing(VoiceError):
    """A voice is not installed for a language, so trying again is pointless."""


class Voice(Protocol):
    """Turns text into sound. It is used by one thread at a time, and restarts after a failure."""

    name: str

    def render(self, text: str, lang: str, speed: float = 1.0) -> Samples:
        """`text` at `VOICE_RATE`, without silence around it. A `speed` below 1 is slower."""

    def close(self) -> None:
        """Free whatever the voice holds."""


def finish(samples: Samples) -> Samples:
    """Level the speech and trim its silence, which would delay the reply and the listening."""
    peak = float(np.abs(samples).max(initial=0))
    if peak < _QUIET:
        return samples[:0]
    loud = np.flatnonzero(np.abs(samples) > _QUIET * peak)
    return samples[max(0, loud[0] - _MARGIN) : loud[-1] + _MARGIN] * np.float32(_PEAK / peak)


def plain(text: str) -> str:
    """Both voices read `[[…]]` as phonemes and control characters as commands; names are text."""
    return "".join(c if c.isprintable() and c not in "[]" else " " for c in text)
