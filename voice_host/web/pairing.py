"""Which browsers may use the page on the home network: those that have been told the code."""

import hashlib
import logging
import secrets
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path

from voice_host.files import write_atomically
from voice_host.web.forms import RefusedError

_log = logging.getLogger(__name__)

FILE_NAME = "paired-browsers.txt"
_DIGITS = 6
_ATTEMPTS = 5
_FIRST_LOCK_SECONDS = 60.0
_LONGEST_LOCK_SECONDS = 3600.0
_MOST_BROWSERS = 50
_SAYINGS = 5
_SAYINGS_SECONDS = 600.0
_SAYING_GAP_SECONDS = 5.0


class Pairing:
    """A code pairs one browser. Attempts count for all senders together: addresses are free."""

    def __init__(
        self,
        home: Path,
        show: Callable[[str], None],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._file = home / FILE_NAME
        self._show = show
        self._clock = clock
        self._digests = self._read()
        self._lock_seconds = _FIRST_LOCK_SECONDS
        self._locked_until = 0.0
        self._said: deque[float] = deque(maxlen=_SAYINGS)
        self._new_code()

    @property
    def in_use(self) -> bool:
        return bool(self._digests)

    def knows(self, token: str) -> bool:
        return _digest(token) in self._digests

    def code_to_say(self) -> str:
        """Anyone on the network may ask, so nobody may talk over the game for long."""
        now, said = self._clock(), self._said
        too_soon = said and now - said[-1] < _SAYING_GAP_SECONDS
        if too_soon or (len(said) == _SAYINGS and now - said[0] < _SAYINGS_SECONDS):
            raise RefusedError(429, "wait")
        said.append(now)
        return self.code

    def pair(self, code: str) -> str:
        """The browser's token."""
        if self._clock() < self._locked_until:
            raise RefusedError(429, "locked")
        if not secrets.compare_digest("".join(code.split()).encode(), self.code.encode()):
            raise self._wrong()
        token = secrets.token_urlsafe(32)
        self._keep([*self._digests, _digest(token)][-_MOST_BROWSERS:])
        self._lock_seconds = _FIRST_LOCK_SECONDS
        self._said.clear()
        self._new_code()
        return token

    def keep_only(self, token: str) -> None:
        self._keep([digest for digest in self._digests if digest == _digest(token)])

    def _wrong(self) -> RefusedError:
        self._attempts_left -= 1
        if self._attempts_left:
            return RefusedError(403, "wrong-code")
        self._locked_until = self._clock() + self._lock_seconds
        self._lock_seconds = min(2 * self._lock_seconds, _LONGEST_LOCK_SECONDS)
        self._new_code()
        return RefusedError(429, "locked")

    def _new_code(self) -> None:
        self.code = f"{secrets.randbelow(10**_DIGITS):0{_DIGITS}}"
        self._attempts_left = _ATTEMPTS
        self._show(self.code)

    def _read(self) -> list[str]:
        try:
            return self._file.read_text(encoding="ascii", errors="replace").split()
        except OSError:
            return []

    def _keep(self, digests: list[str]) -> None:
        self._digests = digests
        try:
            write_atomically(self._file, "".join(f"{digest}\n" for digest in digests))
        except OSError as fault:
            _log.warning(
                "Cannot write %s: %s. Until it can be written, a change to the paired browsers "
                "lasts only for this run.",
                self._file,
                fault.strerror,
            )


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
