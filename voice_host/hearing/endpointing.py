"""Finds the nearest speaker's utterance, in quiet or in the middle of other people's talk.

A frame belongs to an utterance if it is loud beside that utterance's own peak, and the louder the
background is, the nearer to the peak it must be. So when a nearer voice comes in, the talk
around it turns into silence.
"""

from collections import deque
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from voice_host.hearing.levels import FRAME, SILENCE, Level, Meter
from voice_host.hearing.protocol import RATE, Samples, Setting, Utterance

MAX_SECONDS = 6.0
"""Longer speech is talk. It is ignored, and no more of it is kept."""
PAUSE = 16
"""So many quiet frames part two utterances. Fewer keep a sentence in one piece."""

# Lengths, in frames.
_LEAD_IN = 14
_LONGEST = round(MAX_SECONDS * RATE / FRAME)
_KEPT = _LONGEST + 3 * PAUSE
_NOISE_MEMORY, _TALK_MEMORY = 100, 200
_BREATH = 160
_SOFT_BEGINNING = 24
"""What comes this soon before the loud part may be the phrase's own, and is no background."""

# Decibels.
_FAINTEST = -78.0
_ABOVE_NOISE, _RISE, _SAME_VOICE = 9.0, 6.0, 6.5
_NEAREST, _FARTHEST = 7.0, 15.0
"""How far below the peak an utterance reaches: in loud talk, and in quiet."""


def _percentile(levels: NDArray[np.float64], share: float) -> float:
    rank = int(share * len(levels))
    return float(np.partition(levels, rank)[rank]) if len(levels) else SILENCE


class Endpointer:
    """Takes frames and holds the utterance under way. The caller decides when it is over."""

    def __init__(self) -> None:
        self._meter = Meter()
        self._frames: deque[Samples] = deque(maxlen=_KEPT)
        self._voice = np.full(_KEPT + _TALK_MEMORY, SILENCE)
        self._background = self._voice.copy()
        """The same levels, without the answers."""
        self._ended = self._voice.copy()
        """For the frames of an utterance that is over, its peak."""
        self._pitch = np.zeros_like(self._voice)
        self._open = 0
        """How many of the latest frames belong to no earlier utterance."""
        self._held = -1
        """The number of the last frame that is known to begin a phrase."""
        self._peak = self._talk = SILENCE
        self.position = 0
        """Frames so far."""
        self.length = 0
        """Frames since the speech began; 0 while there is none."""
        self.silence = 0
        """How many of them have been silent, at the end."""

    @property
    def too_long(self) -> bool:
        return self.length - self.silence > _LONGEST

    def push(self, frame: Samples) -> Level:
        level = self._meter.measure(frame)
        self._frames.append(frame)
        for history, value in (
            (self._voice, level.voice),
            (self._background, level.voice),
            (self._ended, SILENCE),
            (self._pitch, level.pitch),
        ):
            history[:-1], history[-1] = history[1:], value
        self.position += 1
        self._open = min(self._open + 1, _KEPT)
        self._find()
        return level

    def utterance(self) -> Utterance:
        lead_in = min(_LEAD_IN, self._open - self.length)
        frames = islice(self._frames, len(self._frames) - self.length - lead_in, None)
        end = lead_in + self.length - self.silence
        samples, at = np.concatenate([*frames]), (self.position - self.length - lead_in) * FRAME
        return Utterance(samples, lead_in * FRAME, end * FRAME, self.setting(), at=at)

    def setting(self) -> Setting:
        first, last = len(self._voice) - self.length, len(self._voice) - self.silence
        voice = self._voice[first:last]
        return Setting(
            level=self._peak,
            pitch=float(np.median(self._pitch[first:last][voice >= voice.max() - _NEAREST])),
            background=self._talk,
            before=float(self._voice[first - PAUSE : first - 3].max()),
        )

    def hold(self) -> None:
        """The speech so far begins a phrase: what follows joins it, after any pause."""
        self._held = self.position - self.silence

    def let_go(self) -> bool:
        """Undo `hold`. Whether that leaves a shorter utterance."""
        before, self._held = self.length, -1
        self._find()
        return 0 < self.length < before

    def close(self, *, answer: bool = False) -> None:
        """End the utterance. Its closing silence may lead into the next, or hold a quieter one."""
        self._ended[-self.length - _LEAD_IN :] = self._peak
        if answer:
            self._background[-self.length :] = self._talk
        self._open, self._held = self.silence, -1
        self.length = self.silence = 0

    def drop(self) -> None:
        """Forget all sound that has not been handed out, but not the room."""
        self._open = self.length = self.silence = 0
        self._held = -1

    def _find(self) -> None:
        self.length = self.silence = 0
        noise = _percentile(self._voice[-min(self.position, _NOISE_MEMORY) :], 0.1)
        voice = self._voice[-self._open - 1 :]
        # The fading end of the last utterance is no new one: that begins with a rise.
        risen = np.flatnonzero(voice - np.minimum.accumulate(voice) >= _RISE)
        if not len(risen):
            return
        voice = voice[max(1, int(voice[: risen[0]].argmin())) :]
        self._peak = peak = float(voice.max())
        if peak < max(noise + _ABOVE_NOISE, _FAINTEST):
            # Steady noise that has come on must not wait here for something to join it.
            self._open = min(self._open, _LEAD_IN + PAUSE)
            return
        core, _ = self._reach(voice >= peak - _NEAREST)
        # A long phrase may have a soft middle. Its first half is no background to its second.
        breath = voice[-min(self._reach(voice >= peak - _FARTHEST)[0], _BREATH) :]
        core = max([core, *(len(breath) - np.flatnonzero(breath >= peak - _SAME_VOICE)[:1])])
        until = len(self._voice) - core - _SOFT_BEGINNING
        before = slice(max(0, until - _TALK_MEMORY), until)
        self._talk = max(noise, _percentile(self._background[before], 0.95))
        # A sentence that was as near as this one, and is over, need not be kept out of it.
        farther = _percentile(self._background[before][self._ended[before] < peak - _NEAREST], 0.95)
        least = max(noise + _RISE, peak - _FARTHEST, min(farther + 2, peak - _NEAREST))
        self.length, self.silence = self._reach(voice >= least)

    def _reach(self, loud: NDArray[np.bool_]) -> tuple[int, int]:
        """How many frames ago the last stretch of loud frames began, and ended."""
        at = np.flatnonzero(loud)
        pauses = np.flatnonzero(np.diff(at) > PAUSE)
        if self._held >= 0:
            pauses = pauses[at[pauses] >= self._held - self.position + len(loud)]
        first = at[pauses[-1] + 1] if len(pauses) else at[0]
        return len(loud) - int(first), len(loud) - 1 - int(at[-1])
