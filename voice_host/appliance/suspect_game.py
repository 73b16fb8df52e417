"""Getting out of a game that crashes the referee whenever it is taken up."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from voice_host.appliance.crashes import LOOP, LastRun
from voice_host.engine import Event
from voice_host.store.store import GameRecord, Store

_log = logging.getLogger(__name__)

_NOTE = "crashes"
_SET_ASIDE, _CLEARED = LOOP - 1, LOOP
_MOVES_THAT_BREAK_A_ROW = 5


@contextmanager
def watching(store: Store, last: LastRun, tell: Callable[[Event], None]) -> Iterator[None]:
    """Holds the last run's crash against the unfinished game. An orderly stop clears it."""
    game = store.last_game() if last.game_may_have_crashed else None
    if game is not None and game.winners is None:
        _judge(store, game, last.in_a_loop, tell)
    yield
    if _NOTE in store.notes():
        store.change_notes({_NOTE: None})


def _judge(store: Store, game: GameRecord, in_a_loop: bool, tell: Callable[[Event], None]) -> None:
    before = _crashes_of(game, store)
    if in_a_loop and before >= _SET_ASIDE:
        # The crashes went on without the game, so it was not their cause.
        store.give_up(game.id, given_up=False)
        crashes = _CLEARED
    elif game.given_up:
        return
    elif (crashes := before + 1 if before < _SET_ASIDE else 1) == _SET_ASIDE:
        _log.warning("The game of %s is set aside after %d crashes.", game.game, crashes)
        store.give_up(game.id)
        tell(Event("game-set-aside"))
    store.change_notes({_NOTE: f"{game.id} {len(game.moves)} {crashes}"})


def _crashes_of(game: GameRecord, store: Store) -> int:
    with suppress(ValueError):
        game_id, moves, crashes = map(int, store.notes().get(_NOTE, "").split())
        if game_id == game.id and len(game.moves) - moves < _MOVES_THAT_BREAK_A_ROW:
            return crashes
    return 0
