"""A parent's timer. It gives one warning."""

import time
from math import ceil

from voice_host.conversation import evening
from voice_host.conversation.context import Context
from voice_host.conversation.effects import SetTimer
from voice_host.conversation.outcome import Outcome
from voice_host.engine import Event
from voice_host.session.persistence import Left

_WARNING_SECONDS = 120.0


class Timer:
    def __init__(self) -> None:
        self.set(None)

    def set(self, minutes: float | None) -> None:
        self._minutes, self._warned = minutes, False
        self._ends: float | None = None
        """By the loop's clock, from its next tick on."""
        self.time_is_up = None if minutes is None else int(time.time() + 60 * minutes)

    def told(self) -> Event:
        if self.time_is_up is None:
            return Event("no-timer")
        return Event("timer-runs", n=max(1, ceil((self.time_is_up - time.time()) / 60)))

    def tick(self, context: Context, now: float) -> Outcome | None:
        if self._minutes is None:
            return None
        self._ends = self._ends or now + 60 * self._minutes
        if (left := self._ends - now) <= 0:
            return evening.time_is_up(context)
        if left <= min(_WARNING_SECONDS, 30 * self._minutes) and not self._warned:
            self._warned = True
            return Outcome(None, (Event("nearly-time"),), asks=False)
        return None


def carried_over(greeting: Outcome, left: Left | None) -> Outcome:
    """It runs on after a restart. A Pi has no clock while it is off, so a boot ends it."""
    ends = left.time_is_up if left and left.same_boot else None
    minutes = (ends - time.time()) / 60 if ends else 0
    if not 0 < minutes <= evening.MOST_MINUTES:
        return greeting
    return greeting.followed_by(Event("timer-runs", n=ceil(minutes))).doing(SetTimer(minutes))
