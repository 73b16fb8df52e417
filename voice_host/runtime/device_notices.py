"""Decides when the coming and going of devices is worth a word."""

import logging
import time

from voice_host.audio.dead_air import DeadAir
from voice_host.audio.streams import Loudspeaker, Microphone
from voice_host.runtime.rig import Every

_log = logging.getLogger(__name__)

_SETTLE_SECONDS = 1.5
"""A sound server takes both devices with it and brings both back: that is one event."""
_CARDS_SECONDS = 2.0
_MONITOR_SECONDS = 5.0


class DeviceNotices:
    """Compares the devices with what the table was last told about them."""

    def __init__(self, microphone: Microphone, loudspeaker: Loudspeaker | None) -> None:
        self._streams = [microphone] if loudspeaker is None else [microphone, loudspeaker]
        self._told = {stream.kind: True for stream in self._streams}
        self._seen = dict(self._told)
        self._told_stand_in = False
        self._changed = time.monotonic()
        self.air = DeadAir()
        self._leave_monitor = Every(_MONITOR_SECONDS)
        self._look = Every(_CARDS_SECONDS)

    @property
    def deaf(self) -> bool:
        return not self._seen["microphone"]

    def notices(self) -> list[str]:
        """What to tell the table now, by the names that `Session.notice` knows."""
        self._watch()
        starting = any(stream.opened and not stream.flowing for stream in self._streams)
        if starting or time.monotonic() - self._changed < _SETTLE_SECONDS:
            return []
        told, self._told = self._told, dict(self._seen)
        hears, speaks = self._seen["microphone"], self._seen.get("loudspeaker", True)
        lost = "microphone-lost" if self._streams[0].problem else "microphone-silent"
        if speaks and (stands_in := self._streams[-1].stands_in) != self._told_stand_in:
            self._told_stand_in = stands_in
            if stands_in:
                return ["other-loudspeaker", *([] if hears else [lost])]
            told["loudspeaker"] = False
        if speaks and not told.get("loudspeaker", True):
            return ["loudspeaker-back" if hears else lost]
        if hears != told["microphone"]:
            return ["microphone-back" if hears else lost]
        return []

    def follow(self, microphone: str | None, loudspeaker: str | None) -> None:
        """Move to the devices in the settings, or to a better default that has been plugged in."""
        look = self._look.due()
        for stream, name in zip(self._streams, (microphone, loudspeaker), strict=False):
            moved = (name or "") != stream.name or (look and stream.outdated)
            if (moved or self._time_to_leave_monitor(stream)) and not stream.switched_off:
                stream.reopen(name)

    def _time_to_leave_monitor(self, stream: object) -> bool:
        """A sound server does not always move a stream back to a microphone that returns."""
        on_monitor = isinstance(stream, Microphone) and self.air.hears_only_us and stream.flowing
        return on_monitor and self._leave_monitor.due()

    def _watch(self) -> None:
        for stream in self._streams:
            dead = isinstance(stream, Microphone) and self.air.dead
            present = stream.problem is None and not dead
            if present == self._seen[stream.kind]:
                continue
            self._seen[stream.kind] = present
            self._changed = time.monotonic()
            if present:
                _log.warning("The %s is back: %s.", stream.kind, stream.device)
                for other in self._streams:
                    other.hurry()
            else:
                _log.warning("%s Waiting for it.", stream.problem or "The microphone is silent.")
                if isinstance(stream, Loudspeaker):
                    # However short the gap, a reply may have been lost in it.
                    self._told[stream.kind] = False
