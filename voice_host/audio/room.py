"""A linear model of the way from the loudspeaker to the microphone, ring included.

WebRTC's canceller models some 50 ms of it and suppresses the rest, together with much of a child
who speaks at the same time. Subtracting a longer model leaves the child's word whole.
The method is the partitioned-block frequency-domain Kalman filter.
"""

import numpy as np

from voice_host.audio.samples import RATE, Samples

FRAME = 512

_PARTS = 22
_DECIBELS_A_SECOND = 30
"""How fast the echo is expected to fade, before anything is known of the room."""
_SPEECH = slice(8, 128)
"""The bins from 250 to 4000 Hz."""
_FAINT = 1e-5
_DRIFT = 0.001
_LOST_DRIFT = 0.01
"""The share of the model that may change from frame to frame: while it fits, and once it fails."""


class RoomFilter:
    """Learns the room from the referee's own speech, also while someone talks over it."""

    def __init__(self) -> None:
        shape = (_PARTS, FRAME + 1)
        self._played = np.zeros(shape, np.complex64)
        self._path = np.zeros(shape, np.complex64)
        seconds = np.arange(_PARTS, dtype=np.float32)[:, None] * FRAME / RATE
        self._prior = np.float32(10) ** (-seconds * _DECIBELS_A_SECOND / 10)
        self._doubt = np.ones(shape, np.float32) * self._prior
        self._noise = np.zeros(FRAME + 1, np.float32)
        self._previous = np.zeros(FRAME, np.float32)
        self.delay: int | None = None
        """In how many frames the echo arrives, or None if there is none to speak of."""

    def subtract(self, near: Samples, far: Samples, fits: bool) -> Samples:
        """One frame of the microphone without the echo of `far`. It relearns unless it `fits`."""
        self._played = np.roll(self._played, 1, axis=0)
        self._played[0] = np.fft.rfft(np.concatenate([self._previous, far]))
        self._previous = far
        echo = np.fft.irfft((self._path * self._played).sum(axis=0))[FRAME:]
        rest: Samples = (near - echo).astype(np.float32)
        self._learn(np.fft.rfft(np.concatenate([np.zeros_like(rest), rest])), fits)
        return rest

    def _learn(self, error: np.ndarray, fits: bool) -> None:
        self._noise = (self._noise + np.abs(error) ** 2) / 2
        power = np.abs(self._played) ** 2
        gain = self._doubt / ((self._doubt * power).sum(axis=0) + 2 * self._noise + 1e-9)
        step = np.fft.irfft(gain * self._played.conj() * error)
        # Each part stands for one frame of the path; the rest would wrap around.
        step[:, FRAME:] = 0
        self._path += np.fft.rfft(step)
        strength = np.abs(self._path) ** 2
        parts = strength[:, _SPEECH].mean(axis=1)
        self.delay = int(parts.argmax()) if parts.sum() > _FAINT else None
        if fits:
            change = _DRIFT * strength
        else:
            # The echo may now arrive at any delay, or for the first time.
            change = _LOST_DRIFT * (strength + self._prior * (strength.mean(axis=0) + 0.002))
        self._doubt = np.minimum(self._doubt * (1 - gain * power / 2) + change, 100)
