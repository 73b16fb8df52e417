"""Readiness and the watchdog, as sd_notify(3) defines them. Outside systemd it does nothing."""

import os
import socket
import time
from collections.abc import Callable

_BEATS_A_PERIOD = 4


class Notifier:
    """It has no thread of its own: a loop that hangs stops the beats, and systemd restarts it."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        self._clock = clock
        self._interval = _watchdog_seconds() / _BEATS_A_PERIOD
        self._next_beat = clock()
        self._owes_ready = False

    def ready(self) -> None:
        self._owes_ready = not self._send("READY=1")

    def alive(self) -> None:
        """Call on every pass of the loop."""
        if self._owes_ready:
            self.ready()
        now = self._clock()
        if self._interval and now >= self._next_beat and self._send("WATCHDOG=1"):
            self._next_beat = now + self._interval

    def stopping(self) -> None:
        self._send("STOPPING=1")

    def _send(self, message: str) -> bool:
        if not self._address:
            return False
        try:
            with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
                manager.sendto(message.encode(), socket.MSG_DONTWAIT, self._address)
        except OSError:  # A busy or absent manager must not hold up the game.
            return False
        return True


def _watchdog_seconds() -> float:
    """The watchdog's period, or 0 if there is none or it watches another process."""
    microseconds = os.environ.get("WATCHDOG_USEC", "")
    ours = os.environ.get("WATCHDOG_PID") in (None, str(os.getpid()))
    return int(microseconds) / 1e6 if ours and microseconds.isdecimal() else 0.0
