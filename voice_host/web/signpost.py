"""What the referee says aloud of the page: that there is one, where it is, and the code."""

from dataclasses import replace

from voice_host.conversation.state import Phase
from voice_host.engine import Event
from voice_host.runtime.rig import Every, Rig
from voice_host.web import address
from voice_host.web.pairing import Pairing

_MENTIONED = "page-mentioned"
_LOOK_SECONDS = 5.0


def spoken(code: str) -> Event:
    return Event.of("page-spoken-code", {f"d{n}": int(digit) for n, digit in enumerate(code, 1)})


class Signpost:
    def __init__(self, rig: Rig, port: int, pairing: Pairing | None) -> None:
        self._port, self._pairing = port, pairing
        self._look = Every(_LOOK_SECONDS)
        session = rig.session
        session.address = self._told
        known = pairing is None or pairing.in_use or _MENTIONED in session.store.notes()
        self._owed = session.unattended and not known

    def watched(self, rig: Rig) -> Rig:
        """A family without a terminal learns of the page once, when there is a network."""

        def alive() -> None:
            rig.hooks.alive()
            session = rig.session
            free = session.has_language and session.context.beneath.phase is not Phase.PLAYING
            if self._owed and free and self._look.due() and address.number():
                self._owed = False
                session.store.change_notes({_MENTIONED: ""})
                rig.troubles.append(Event("page-is-there"))

        return replace(rig, hooks=replace(rig.hooks, alive=alive))

    def _told(self) -> list[Event]:
        if self._pairing is None:
            return [Event("page-is-private")]
        if (number := address.number()) is None:
            return [Event("page-has-no-network")]
        parts = dict(zip("abcd", number.split("."), strict=True), port=" ".join(str(self._port)))
        return [Event.of("page-is-at", parts), spoken(self._pairing.code)]
