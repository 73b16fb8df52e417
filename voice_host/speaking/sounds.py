"""The short sounds. Each game plays the tunes on an instrument and in a key of its own."""

import functools
from typing import NamedTuple

import numpy as np
import numpy.typing as npt

from voice_host.audio.samples import VOICE_RATE, Samples
from voice_host.speaking.effects import moo, rattle, times

_Tune = tuple[tuple[float, int, float], ...]
"""Each note is (start in seconds, semitones above A4, length in seconds)."""
_Wave = npt.NDArray[np.floating]


class _Instrument(NamedTuple):
    partials: tuple[tuple[float, float], ...]
    """Each is (multiple of the pitch, level)."""
    attack: float = 0.004
    decay: float = 2.0
    """The higher, the sooner a note dies."""


_GLOCKENSPIEL = _Instrument(((1, 1.0), (2, 0.3), (3, 0.1)))
_MARIMBA = _Instrument(((1, 1.0), (4, 0.25)), decay=4)
_WOOD_BLOCK = _Instrument(((1, 1.0), (2.57, 0.5), (4.2, 0.2)), attack=0.002, decay=8)
_BELL = _Instrument(((1, 1.0), (2.76, 0.4), (5.4, 0.12)), attack=0.002)
_COWBELL = _Instrument(((1, 1.0), (1.48, 0.8), (3, 0.3), (4.44, 0.2)), attack=0.002, decay=3)
_BANJO = _Instrument(tuple((n, 1 / n) for n in range(1, 8)), attack=0.002, decay=3)
_FLUTE = _Instrument(((1, 1.0), (2, 0.12), (3, 0.05)), attack=0.03, decay=0.8)
_HORN = _Instrument(((1, 1.0), (2, 0.8), (3, 0.6), (4, 0.35), (5, 0.2)), attack=0.02, decay=0.8)
_ACCORDION = _Instrument(((1, 1.0), (1.008, 0.8), (3, 0.4), (5, 0.2)), attack=0.02, decay=0.8)
_MUSIC_BOX = _Instrument(((1, 1.0), (6.27, 0.08)), attack=0.002, decay=1.5)


class _Theme(NamedTuple):
    instrument: _Instrument
    key: int
    """Semitones by which all tunes are moved."""
    fanfare: tuple[int, ...]
    """The notes that lead up to the winner's chord."""


_USUAL = _Theme(_GLOCKENSPIEL, 0, (3, 7, 10, 15, 10))
_THEMES = {
    "ludo": _Theme(_MARIMBA, -3, (3, 5, 7, 8, 10)),
    "busy-farmer": _Theme(_BANJO, -12, (10, 7, 10, 12, 14)),
    "shopping": _Theme(_BELL, 2, (15, 10, 15, 10, 14)),
    "pasture": _Theme(_FLUTE, 0, (10, 7, 10, 7, 12)),
    "memo": _Theme(_GLOCKENSPIEL, 4, (3, 3, 7, 7, 10)),
    "muh-muh": _Theme(_COWBELL, -10, (3, 10, 3, 10, 14)),
    "quartet": _Theme(_MARIMBA, 4, (3, 7, 10, 14)),
    "sleepyhead": _Theme(_MUSIC_BOX, -2, (7, 10, 7, 12, 10)),
    "market-day": _Theme(_WOOD_BLOCK, -2, (10, 10, 12, 10, 7)),
    "race": _Theme(_HORN, -12, (3, 3, 3, 7, 10)),
    "farmerama": _Theme(_ACCORDION, -9, (7, 8, 10, 12, 14)),
}

_TUNES: dict[str, _Tune] = {
    "heard": ((0.0, 15, 0.09),),
    "star": ((0.0, 19, 0.2), (0.06, 22, 0.2), (0.12, 27, 0.2), (0.18, 31, 0.3)),
    "penalty": ((0.0, -2, 0.22), (0.18, -5, 0.34)),
    # It comes to rest in the major key: a game lost together is no punishment.
    "lose": ((0.0, 10, 0.3), (0.22, 7, 0.3), (0.44, 5, 0.3), (0.66, 3, 0.5)),
    "night": ((0.0, 15, 0.5), (0.35, 10, 0.5), (0.7, 3, 0.7), (0.7, 7, 0.7)),
}
_CHORD, _BEAT = (7, 15, 19), 0.14
_PEAKS = {
    "heard": 0.25,
    "star": 0.45,
    "penalty": 0.5,
    "win": 0.55,
    "lose": 0.4,
    "night": 0.3,
    "moo": 0.58,
    "roll": 0.4,
}

NAMES = tuple(_PEAKS)


@functools.lru_cache(2 * len(NAMES))
def sound(name: str, game: str | None = None) -> Samples:
    """One of `NAMES`, at `VOICE_RATE`. A game without a theme, such as a plug-in, has the usual."""
    theme = _THEMES.get(game or "", _USUAL)
    if effect := {"moo": moo, "roll": rattle}.get(name):
        wave = effect()
    else:
        wave = _played(_fanfare(theme) if name == "win" else _TUNES[name], theme)
    return np.asarray(wave * _PEAKS[name] / np.abs(wave).max(), np.float32)


def _fanfare(theme: _Theme) -> _Tune:
    run = ((place * _BEAT, pitch, 0.25) for place, pitch in enumerate(theme.fanfare))
    return (*run, *((len(theme.fanfare) * _BEAT, pitch, 0.6) for pitch in _CHORD))


def _played(tune: _Tune, theme: _Theme) -> _Wave:
    struck = [
        (round(start * VOICE_RATE), _note(pitch + theme.key, length, theme.instrument))
        for start, pitch, length in tune
    ]
    wave = np.zeros(max(start + len(note) for start, note in struck))
    for start, note in struck:
        wave[start : start + len(note)] += note
    return wave


def _note(semitones: int, seconds: float, instrument: _Instrument) -> _Wave:
    time, hertz = times(seconds), 440 * 2 ** (semitones / 12)
    tone = sum(
        level * np.sin(2 * np.pi * hertz * multiple * time)
        for multiple, level in instrument.partials
        if hertz * multiple < VOICE_RATE / 2
    )
    rise = np.minimum(time / instrument.attack, 1)
    return np.asarray(tone * rise * (1 - time / time[-1]) ** instrument.decay)
