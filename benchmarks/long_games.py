"""Resuming and undoing long games of Farmerama, through the store on disk and the session.

    python -m benchmarks.long_games

The players never clash, so the bonus cards last, and otherwise choose at random, from an empty
box. Resuming is opening the store and getting the first reply; undoing is one typed "undo" with
its commit. Each figure is the median of five runs. It exits with 1 if 2,000 moves take a second,
or if ten times the moves cost more than twelve times as much.
"""

import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from voice_host.engine import Step
from voice_host.games.farmerama import GAME
from voice_host.session.request import Request
from voice_host.session.session import Session
from voice_host.settings.file import SettingsFile
from voice_host.store.store import Store

_PLAYERS = ("Anna", "Ben", "Cleo", "Dan")
_LENGTHS = (2_000, 20_000)
_RUNS = 5
_MOST_SECONDS = 1.0
_MOST_GROWTH = 12


def _journal(farms: str, length: int) -> list[str]:
    rng, moves = random.Random(0), []
    state = GAME.start(len(_PLAYERS), {"farms": farms, "just-play": "off"}, {}).state
    while len(moves) < length:
        taken = {f"farm-task task={chore.task}" for chore in state.chores}
        move = rng.choice([move for move in GAME.legal(state) if str(move) not in taken])
        step = GAME.apply(state, move)
        assert isinstance(step, Step)
        state = step.state
        moves.append(str(move))
    return moves


def _time(farms: str, moves: list[str]) -> tuple[float, float]:
    """Seconds to resume, and to undo."""
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        with Store.open(home, exclusive=True) as store:
            game_id = store.begin_game(GAME.id, _PLAYERS, "en", {"farms": farms}, {})
            store.write(game_id, keep=0, add=moves, learned={}, winners=None)
        began = time.perf_counter()
        with Store.open(home, exclusive=True) as store:
            request = Request.checked(None, (), None, None)
            session = Session(store, SettingsFile.open(home), request)
            session.start()
            resumed = time.perf_counter()
            session.typed("undo")
            undone = time.perf_counter()
            # An undo keeps only what was replayed, so this also shows that the replay was whole.
            record = store.last_game()
            assert record is not None
            assert list(record.moves) == moves[:-1]
    return resumed - began, undone - resumed


def main() -> int:
    passed = True
    print(f"{'farms':8} {'moves':>6} {'resume ms':>10} {'undo ms':>8}")
    for farms in ("host", "tracked"):
        moves, medians = _journal(farms, max(_LENGTHS)), []
        for length in _LENGTHS:
            runs = [_time(farms, moves[:length]) for _ in range(_RUNS)]
            resume, undo = map(statistics.median, zip(*runs, strict=True))
            medians.append((resume, undo))
            print(f"{farms:8} {length:6} {resume * 1000:10.0f} {undo * 1000:8.1f}")
        growth = [long / short for short, long in zip(*medians, strict=True)]
        print(f"{farms:8} {'growth':>6} {growth[0]:9.1f}x {growth[1]:7.1f}x")
        passed &= max(medians[0]) < _MOST_SECONDS and max(growth) <= _MOST_GROWTH
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
