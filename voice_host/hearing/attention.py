"""What the game so far says about an utterance, before its words are known.

The figures here are reasoned, not fitted: there is no recording of a real game to fit them to.
"""

from collections import deque
from math import inf, log2
from statistics import median

from voice_host.hearing.levels import FRAME, SILENCE, Level
from voice_host.hearing.protocol import RATE, Prior, Setting

# Seconds.
_AFTER_QUESTION, _AFTER_DIE = 20.0, 5.0
_RATTLE = 0.8
_DIN = 20.0

# Decibels.
_KNOCK, _UNVOICED, _FADE = 9.0, 10.0, 0.7
_STANDS_OUT = 5.0
_SAME_SEAT, _FARTHER = 6.0, 8.0
_DROWNS = 8.0
"""A room that is mostly within this much of the answers leaves no gap to be heard in."""
_SHOUT = -22.0
"""Stands in for the answers' level until there has been one."""

# Nats.
_UNPROMPTED, _AMID_TALK, _KNOWN_VOICE = -1.0, -1.5, 0.5
_SOFTER, _DISTANT = -0.5, -7.0

_SAME_PITCH = 0.25
"""Octaves."""
_KNOCKS = 3
_ANSWERS = 8


class Attention:
    """Remembers when an answer became due, and how the last few answers sounded."""

    def __init__(self) -> None:
        self._answers: deque[Setting] = deque(maxlen=_ANSWERS)
        self._knocks: deque[float] = deque(maxlen=_KNOCKS)
        self._now = self._asked_at = 0.0
        self._rolled_at = -inf
        self._sound = self._vowels = SILENCE
        self._usual = _SHOUT
        self._din: deque[bool] = deque(maxlen=round(_DIN * RATE / FRAME))

    @property
    def too_loud(self) -> bool:
        """For a long while, the room has been as loud as an answer and none has got through."""
        return len(self._din) == self._din.maxlen and sum(self._din) > 0.7 * len(self._din)

    def follow(self, level: Level) -> None:
        self._now += FRAME / RATE
        # A knock that is softer than the vowels around it is a consonant.
        self._vowels = max(level.voice, self._vowels - _FADE)
        sudden = level.sound > self._sound + _KNOCK and level.sound > level.voice + _UNVOICED
        if sudden and level.sound > self._vowels:
            self._knocks.append(self._now)
            if len(self._knocks) == _KNOCKS and self._now - self._knocks[0] < _RATTLE:
                self._rolled_at = self._now
        self._sound = level.sound
        self._din.append(level.sound > self._usual - _DROWNS)

    def asked(self) -> None:
        self._asked_at = self._now

    def answered(self, setting: Setting) -> None:
        self._answers.append(setting)
        self._usual = median(answer.level for answer in self._answers)
        self._din.clear()

    def is_distant(self, setting: Setting) -> bool:
        """One with the background, and far softer than the players."""
        return self._is_softer(setting) and setting.level <= setting.background + _STANDS_OUT

    def prior(self, setting: Setting) -> Prior:
        above = setting.level - setting.background
        odds = _AMID_TALK * min(max(2 - above / _STANDS_OUT, 0.0), 1.0)
        if self._is_softer(setting):
            odds += _DISTANT if self.is_distant(setting) else _SOFTER
        if any(_sounds_like(setting, answer) for answer in self._answers):
            odds += _KNOWN_VOICE
        due = self._now < max(self._asked_at + _AFTER_QUESTION, self._rolled_at + _AFTER_DIE)
        return Prior(answer=odds + (0.0 if due else _UNPROMPTED), command=odds)

    def _is_softer(self, setting: Setting) -> bool:
        levels = sorted(answer.level for answer in self._answers)
        # The shy child counts, and one word that got through from the television does not.
        return bool(levels) and setting.level < levels[len(levels) // 4] - _FARTHER


def _sounds_like(setting: Setting, other: Setting) -> bool:
    same_seat = abs(setting.level - other.level) < _SAME_SEAT
    return same_seat and abs(log2(setting.pitch / other.pitch)) < _SAME_PITCH
