"""Four short sounds, struck on a synthetic glockenspiel."""

import functools

import numpy as np

from voice_host.audio.samples import VOICE_RATE, Samples

# Each note is (start in seconds, semitones above A4, length in seconds).
_TUNES: dict[str, tuple[float, tuple[tuple[float, int, float], ...]]] = {
    "heard": (0.25, ((0.0, 15, 0.09),)),
    "star": (0.45, ((0.0, 19, 0.2), (0.06, 22, 0.2), (0.12, 27, 0.2), (0.18, 31, 0.3))),
    "penalty": (0.5, ((0.0, -2, 0.22), (0.18, -5, 0.34))),
    "win": (
        0.55,
        (
            *((0.0, 3, 0.25), (0.13, 7, 0.25), (0.26, 10, 0.25), (0.39, 15, 0.3), (0.62, 10, 0.2)),
            *((0.75, 15, 0.6), (0.75, 7, 0.6), (0.75, 19, 0.6)),
        ),
    ),
}
_PARTIALS = ((1, 1.0), (2, 0.3), (3, 0.1))
_ATTACK_SECONDS = 0.004

NAMES = tuple(_TUNES)


@functools.cache
def sound(name: str) -> Samples:
    """One of `NAMES`, at `VOICE_RATE`."""
    peak, notes = _TUNES[name]
    struck = [(round(start * VOICE_RATE), _note(pitch, length)) for start, pitch, length in notes]
    tune = np.zeros(max(start + len(note) for start, note in struck), np.float32)
    for start, note in struck:
        tune[start : start + len(note)] += note
    tune *= peak / np.abs(tune).max()
    return tune


def _note(semitones: int, seconds: float) -> Samples:
    time = np.arange(round(seconds * VOICE_RATE)) / VOICE_RATE
    phase = 2 * np.pi * 440 * 2 ** (semitones / 12) * time
    tone = sum(level * np.sin(multiple * phase) for multiple, level in _PARTIALS)
    envelope = np.minimum(time / _ATTACK_SECONDS, 1) * (1 - time / seconds) ** 2
    return np.asarray(tone * envelope, np.float32)
