"""Getting out of a game that crashes the referee whenever it is taken up.

A crash leaves its traceback in a file, which the next start counts and empties. A kill or a pulled
plug leaves nothing there, and so never costs a game.
"""

import faulthandler
import logging
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from voice_host.engine import Event
from voice_host.errors import HostError
from voice_host.store.store import Store

_log = logging.getLogger(__name__)

FILE_NAME = "crash.txt"
_NOTE = "crashes"
_MOST_CRASHES = 3
_MOVES_THAT_BREAK_A_ROW = 5


@contextmanager
def watching(home: Path, store: Store, tell: Callable[[Event], None]) -> Iterator[None]:
    """Counts the last run's crash, if it had one, and records this run's."""
    with ExitStack() as stack:
        try:
            record = stack.enter_context((home / FILE_NAME).open("a+", errors="replace"))
        except OSError:
            record = None
        if record is not None:
            if record.tell():
                record.seek(0)
                _log.warning("The last run crashed:\n%s", record.read(10_000))
                record.truncate(0)
                _count(store, tell)
            # Faults in native code, and the watchdog's SIGABRT.
            faulthandler.enable(record)
            stack.callback(faulthandler.disable)
        try:
            yield
        except (HostError, OSError):
            # These are about a file or a device, whatever the game.
            raise
        except Exception as error:
            if record is not None:
                # Without the message, which may hold a child's name.
                where = "".join(traceback.format_tb(error.__traceback__))
                with suppress(OSError), record:
                    record.write(f"{where}{type(error).__name__}\n")
            raise
        if _NOTE in store.notes():
            store.change_notes({_NOTE: None})


def _count(store: Store, tell: Callable[[Event], None]) -> None:
    game = store.last_game()
    if game is None or game.winners is not None or game.given_up:
        return
    crashes = 1
    with suppress(ValueError):
        game_id, moves, before = map(int, store.notes().get(_NOTE, "").split())
        if game_id == game.id and len(game.moves) - moves < _MOVES_THAT_BREAK_A_ROW:
            crashes += before
    if crashes < _MOST_CRASHES:
        store.change_notes({_NOTE: f"{game.id} {len(game.moves)} {crashes}"})
    else:
        _log.warning("The game of %s is set aside after %d crashes.", game.game, crashes)
        store.give_up(game.id)
        tell(Event("game-set-aside"))
