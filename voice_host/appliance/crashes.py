"""The service's record of its own crashes.

A crash leaves its traceback in a file, which the next start counts and empties. A kill or a pulled
plug leaves nothing there. This module is in use before the rest is loaded, since that may crash.
"""

import faulthandler
import logging
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

from voice_host.errors import HostError
from voice_host.store.lock import AlreadyRunningError

_log = logging.getLogger(__name__)

FILE_NAME = "crash.txt"
LOOP = 4
"""So many crashes in a row are one more than it takes to set a game aside."""
_ROW_FILE = "crashes-in-a-row.txt"
_GOOD_RUN_SECONDS = 300
"""Longer than systemd waits for a start or a loop that hangs."""
_OUTSIDE = "It was about a file or a device.\n"


@dataclass(frozen=True)
class LastRun:
    game_may_have_crashed: bool = False
    in_a_loop: bool = False


@contextmanager
def recording(home: Path, sound_alarm: Callable[[], bool]) -> Iterator[LastRun]:
    """Counts the last run's crash, if it had one, and records this run's.

    A loop of crashes sounds the alarm at each start, until that answers that it was heard.
    """
    with ExitStack() as stack:
        try:
            home.mkdir(mode=0o700, parents=True, exist_ok=True)
            record = stack.enter_context((home / FILE_NAME).open("a+", errors="replace"))
        except OSError:
            record = None
        if record is None:
            yield LastRun()
            return
        crash = _take(record)
        # Faults in native code, and the watchdog's SIGABRT.
        faulthandler.enable(record)
        stack.callback(faulthandler.disable)
        row = _row(home) + 1 if crash else 0
        _keep_row(home, row)
        try:
            if row == LOOP and not _heard(sound_alarm):
                _keep_row(home, row - 1)
            yield LastRun(bool(crash) and not crash.endswith(_OUTSIDE), row >= LOOP)
        except AlreadyRunningError:
            raise
        except Exception as error:
            # Without the message, which may hold a child's name.
            where = "".join(traceback.format_tb(error.__traceback__))
            outside = _OUTSIDE if isinstance(error, HostError | OSError) else ""
            with suppress(OSError), record:
                record.write(f"{where}{type(error).__name__}\n{outside}")
            raise


def _take(record: TextIO) -> str:
    if not record.tell():
        return ""
    record.seek(0)
    crash = record.read(100_000)
    record.truncate(0)
    _log.warning("The last run crashed:\n%s", crash)
    return crash


def _heard(sound_alarm: Callable[[], bool]) -> bool:
    """The alarm must never be what keeps the referee from starting."""
    try:
        return sound_alarm()
    except Exception as error:
        _log.warning("The crashes cannot be announced: %r", error)
        return False


def _row(home: Path) -> int:
    """The crashes before the last one. The clock starts again at a boot, and so does the row."""
    with suppress(OSError, ValueError):
        crashes, started = map(int, (home / _ROW_FILE).read_text().split())
        if 0 <= time.monotonic() - started < _GOOD_RUN_SECONDS:
            return crashes
    return 0


def _keep_row(home: Path, crashes: int) -> None:
    with suppress(OSError):
        if crashes:
            (home / _ROW_FILE).write_text(f"{crashes} {int(time.monotonic())}")
        else:
            (home / _ROW_FILE).unlink()
