"""A cow and a die, computed from how they make their sounds."""

import numpy as np
import numpy.typing as npt

from voice_host.audio.samples import VOICE_RATE

_Wave = npt.NDArray[np.floating]

_MOO_SECONDS = 1.35
# The course of a moo. The mouth is shut at first, opens as the pitch rises, and closes as it sinks.
_COURSE = (0.0, 0.12, 0.3, 0.42, 0.72, 0.9, 1.0)
_PITCH = (88, 104, 128, 152, 146, 112, 84)
_OPENING = (0.0, 0.0, 0.35, 1.0, 0.9, 0.35, 0.1)
_LOUDNESS = (0.0, 0.4, 0.6, 1.0, 0.9, 0.55, 0.0)
# A cow's throat is twice as long as ours, so its resonances lie close together.
# Each is (hertz with the mouth shut, hertz with it open, width, level when open).
_RESONANCES = (
    (220, 400, 110, 1.0),
    (600, 790, 130, 0.9),
    (1050, 1200, 170, 0.35),
    (1600, 1750, 250, 0.12),
)
_HARMONICS = 36

_BOUNCES = (0.0, 0.13, 0.235, 0.32, 0.385, 0.435, 0.47, 0.497)
_KNOCK_SECONDS = 0.04


def times(seconds: float) -> _Wave:
    return np.arange(round(seconds * VOICE_RATE)) / VOICE_RATE


def moo() -> _Wave:
    along = times(_MOO_SECONDS) / _MOO_SECONDS
    pitch, opening, loudness = (np.interp(along, _COURSE, c) for c in (_PITCH, _OPENING, _LOUDNESS))
    # A steady pitch would sound like a foghorn.
    chance = np.random.default_rng(0)
    waver = np.interp(along, np.linspace(0, 1, 70), chance.standard_normal(70))
    pitch = pitch * (1 + 0.012 * waver)
    phase = 2 * np.pi * np.cumsum(pitch) / VOICE_RATE
    voice = np.zeros_like(along)
    for number in range(1, _HARMONICS + 1):
        for place, (shut, wide, width, level) in enumerate(_RESONANCES):
            distance = (number * pitch - (shut + (wide - shut) * opening)) / width
            through = level * (0.06 + 0.94 * opening) if place else level
            voice += through / (1 + distance**2) * np.sin(number * phase) / number**0.4
    # Every other beat of the vocal folds is weaker at the height of the call, which makes it rough.
    return np.asarray(voice * loudness * (1 + 0.22 * opening * np.sin(phase / 2)))


def rattle() -> _Wave:
    """A wooden die that bounces ever lower on a table."""
    chance, time = np.random.default_rng(0), times(_KNOCK_SECONDS)
    wave = np.zeros_like(times(_BOUNCES[-1] + 2 * _KNOCK_SECONDS))
    for number, start in enumerate(round(each * VOICE_RATE) for each in _BOUNCES):
        ring = sum(np.sin(2 * np.pi * hertz * time) for hertz in chance.uniform(500, 3200, 6))
        wave[start : start + len(time)] += 0.82**number * ring * np.exp(-time / 0.005)
    return wave
