"""Noticing a microphone that delivers samples but no sound.

A muted one gives digital silence. So does the loudspeaker's monitor, which a sound server puts in
the place of an unplugged one, except while the referee speaks.
"""

from collections import deque

import numpy as np

from voice_host.audio.room import FRAME
from voice_host.audio.samples import RATE, Samples

_SECONDS = FRAME / RATE
_ONE_BIT = 1.5 / 32767
_ECHO_SECONDS = 1.5
_SOUND_SECONDS = 0.15
# Hiss: four seconds without digital silence, a quarter of them hardly above the softest frame.
_HISS_FRAMES, _HISS_SHARE, _HISS_SWING = round(4 / _SECONDS), 0.25, 2.0
_AFTER_HISS_SECONDS = 8.0
_WITHOUT_HISS_SECONDS = 20.0


class DeadAir:
    """A microphone with a noise gate is silent in a quiet room too, so it is suspected only once.

    One that has been heard to hiss is known to be dead as soon as it stops.
    """

    def __init__(self) -> None:
        self.dead = False
        self.hears_only_us = False
        """While dead, it has still carried the referee's own voice."""
        self._silent = self._sounding = 0.0
        self._since_played = _ECHO_SECONDS
        self._swings: deque[float] = deque(maxlen=_HISS_FRAMES)
        self._hisses = self._suspected = False

    def follow(self, near: Samples, far: Samples) -> None:
        """Take a frame of the microphone and of the loudspeaker."""
        self._since_played = 0.0 if far.any() else self._since_played + _SECONDS
        self._silent += _SECONDS
        if (swing := float(np.ptp(near))) < _ONE_BIT:
            self._on_silence()
            return
        if self._since_played < _ECHO_SECONDS:
            self.hears_only_us = self.dead
        else:
            self._on_sound()
        if not self._hisses and not self.dead:
            self._look_for_hiss(swing)

    def alive(self) -> None:
        """Somebody was understood. By its level alone, a quick answer may be the referee's echo."""
        self._silent, self.dead, self.hears_only_us = 0.0, False, False

    def _on_silence(self) -> None:
        self._sounding = 0.0
        self._swings.clear()
        if self._hisses:
            self.dead |= self._silent > _AFTER_HISS_SECONDS
        elif not self._suspected:
            self.dead |= self._silent > _WITHOUT_HISS_SECONDS
        if self.dead:
            self._hisses, self._suspected = False, True

    def _on_sound(self) -> None:
        self._sounding += _SECONDS
        if self._sounding > _SOUND_SECONDS:
            self.alive()

    def _look_for_hiss(self, swing: float) -> None:
        self._swings.append(swing)
        if len(self._swings) == _HISS_FRAMES:
            ranked = sorted(self._swings)
            self._hisses = ranked[round(_HISS_SHARE * _HISS_FRAMES)] < _HISS_SWING * ranked[0]
