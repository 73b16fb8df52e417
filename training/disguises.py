"""One speaker made into many: pitch, melody and the size of the throat change apart."""

import contextlib
from dataclasses import replace

import numpy as np
import parselmouth
from parselmouth.praat import call

from training.clip import Clip
from voice_host.audio.samples import RATE

_TIMES = {"hu": 6, "de": 2}
"""How many more speakers say each clip."""


def _disguised(clip: Clip, chance: np.random.Generator) -> Clip:
    """From a large man at 0 to a small child at 1. The length stays, and so the alignment."""
    small = chance.random()
    throat = 0.92 + 0.3 * small + chance.normal(0, 0.04)
    pitch = 95 * 2 ** (1.5 * small + chance.normal(0, 0.2))
    sound = parselmouth.Sound(np.pad(clip.samples, (0, RATE // 10)), RATE)
    changed = call(sound, "Change gender", 70, 500, throat, pitch, chance.uniform(0.3, 1.2), 1.0)
    return replace(clip, samples=changed.values[0, : len(clip.samples)].astype(np.float32))


def disguises(clips: list[Clip]) -> list[Clip]:
    chance, made = np.random.default_rng(0), []
    parselmouth.praat.run("random_initializeWithSeedUnsafelyButPredictably (0)")
    for clip in clips:
        for _ in range(_TIMES[clip.lang]):
            # Praat refuses a melody that would fall below nothing.
            with contextlib.suppress(parselmouth.PraatError):
                made.append(_disguised(clip, chance))
    return made
