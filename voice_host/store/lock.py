"""One referee to a home folder."""

import fcntl
import os
from pathlib import Path

from voice_host.errors import HostError


class AlreadyRunningError(HostError):
    """Another referee has the home folder."""


class HomeLock:
    """A lock on the folder itself: it needs no write, and it ends with its process."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self._folder: int | None = None
        self._open()

    def _open(self) -> None:
        home = self._home
        try:
            home.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._folder = os.open(home, os.O_RDONLY)
        except (FileExistsError, NotADirectoryError):
            raise HostError(
                f"{home} is not a folder. Set VOICE_HOST_HOME to a folder for settings and games."
            ) from None
        except OSError:
            # The card is full or read-only. Play goes on in memory, with nothing to guard.
            pass

    def take(self) -> bool:
        """False while another referee holds it."""
        if self._folder is None:
            self._open()
        if self._folder is not None:
            try:
                fcntl.flock(self._folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                return False
            except OSError:
                # Some network file systems have no such locks.
                pass
        return True

    def close(self) -> None:
        if self._folder is not None:
            os.close(self._folder)
            self._folder = None
