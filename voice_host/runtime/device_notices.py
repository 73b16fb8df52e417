"""Decides when the coming and going of devices is worth a word."""

import logging
import time

from voice_host.audio.streams import Loudspeaker, Microphone, sound_cards

_log = logging.getLogger(__name__)

_SETTLE_SECONDS = 1.5
"""A sound server takes both devices with it and brings both back: that is one event."""
_CARDS_SECONDS = 2.0


class DeviceNotices:
    """Compares the devices with what the table was last told about them."""

    def __init__(self, microphone: Microphone, loudspeaker: Loudspeaker | None) -> None:
        self._streams = [microphone] if loudspeaker is None else [microphone, loudspeaker]
        self._told = {stream.kind: True for stream in self._streams}
        self._seen = dict(self._told)
        self._changed = self._looked = time.monotonic()
        self._cards = sound_cards()

    def notices(self) -> list[str]:
        """What to tell the table now, by the names that `Dialogue.notice` knows."""
        self._watch()
        starting = any(stream.opened and not stream.flowing for stream in self._streams)
        if starting or time.monotonic() - self._changed < _SETTLE_SECONDS:
            return []
        told, self._told = self._told, dict(self._seen)
        hears, speaks = self._seen["microphone"], self._seen.get("loudspeaker", True)
        if speaks and not told.get("loudspeaker", True):
            return ["loudspeaker-back"] if hears else ["microphone-lost"]
        if hears != told["microphone"]:
            return ["microphone-back" if hears else "microphone-lost"]
        return []

    def follow(self, microphone: str | None, loudspeaker: str | None) -> None:
        """Move to the devices in the settings, or to a better default that has been plugged in."""
        plugged = False
        if time.monotonic() - self._looked > _CARDS_SECONDS:
            self._looked = time.monotonic()
            before, self._cards = self._cards, sound_cards()
            plugged = before != self._cards
        for stream, name in zip(self._streams, (microphone, loudspeaker), strict=False):
            if (name or "") != stream.name or (plugged and not name):
                stream.reopen(name)

    def _watch(self) -> None:
        for stream in self._streams:
            present = stream.problem is None
            if present == self._seen[stream.kind]:
                continue
            self._seen[stream.kind] = present
            self._changed = time.monotonic()
            if present:
                _log.warning("The %s is back: %s.", stream.kind, stream.device)
                for other in self._streams:
                    other.hurry()
            else:
                _log.warning("%s Waiting for it.", stream.problem)
                if isinstance(stream, Loudspeaker):
                    # However short the gap, a reply may have been lost in it.
                    self._told[stream.kind] = False
