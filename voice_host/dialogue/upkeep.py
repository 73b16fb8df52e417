"""Between the conversation and the card: what outlives a restart, and what the card has to say."""

import time
from dataclasses import dataclass
from functools import cache
from math import ceil
from pathlib import Path

from voice_host.dialogue import triggers as on
from voice_host.dialogue.context import Context, Phase, Timer
from voice_host.dialogue.evening import MOST_MINUTES
from voice_host.dialogue.outcome import Outcome
from voice_host.dialogue.stored_match import StoredMatch
from voice_host.engine import Event
from voice_host.settings.file import SettingsFile
from voice_host.store.database import FULL, RECOVERED
from voice_host.store.store import Store

_PAUSED, _ONE_LANGUAGE, _GUIDED, _ASLEEP = "paused", "one-language", "guided", "asleep"
_TIME_IS_UP, _LAST_ROUND = "time-is-up", "last-round"


@dataclass(frozen=True)
class Left:
    """How the conversation stood when the referee stopped."""

    paused: bool
    one_language: bool
    guided: bool
    asleep: bool
    """It was told good night, and the computer has been on ever since."""


def left(store: Store, match: StoredMatch | None) -> Left:
    notes, game = store.notes(), str(match.id) if match else ""
    paused, one_language, guided = (notes.get(n) == game for n in (_PAUSED, _ONE_LANGUAGE, _GUIDED))
    return Left(paused, one_language, guided, notes.get(_ASLEEP) == _boot())


def with_evening(greeting: Outcome, context: Context) -> Outcome:
    """A parent's timer runs on after a restart, and a last round stays called."""
    notes, match = context.store.notes(), context.match
    game, _, moves = notes.get(_LAST_ROUND, "").partition(" ")
    if match and game == str(match.id) and moves.isdecimal():
        return greeting.followed_by(Event("last-round")).after(on.LastRound(int(moves)))
    ends = notes.get(_TIME_IS_UP, "")
    minutes = (int(ends) - time.time()) / 60 if ends.isdecimal() else 0
    # More than can be set means that the clock has jumped, as it does on a Pi that is offline.
    if not 0 < minutes <= MOST_MINUTES:
        return greeting
    return greeting.followed_by(Event("timer-runs", n=ceil(minutes))).after(on.SetTimer(minutes))


@cache
def _boot() -> str:
    try:
        return Path("/proc/sys/kernel/random/boot_id").read_text().strip()
    except OSError:
        return "unknown"


class Upkeep:
    def __init__(self, store: Store, settings: SettingsFile) -> None:
        self._store = store
        self._settings = settings
        self._told_full = False
        self._timer: Timer | None = None
        self._time_is_up: str | None = None

    def remember(self, context: Context) -> None:
        """Call it after every outcome is carried out, before it is told. It writes only changes."""
        phase = context.beneath.phase
        if (timer := context.timer) is not self._timer:
            self._timer = timer
            self._time_is_up = str(int(time.time() + 60 * timer.minutes)) if timer else None
        wanted = {
            _ASLEEP: _boot() if phase is Phase.ASLEEP else None,
            _TIME_IS_UP: self._time_is_up,
        }
        if context.match is not None and context.running and phase is not Phase.IDLE:
            # A note names its game, so a power cut cannot leave it standing for the next.
            game = str(context.match.id)
            wanted[_PAUSED] = game if phase is Phase.PAUSED else None
            wanted[_ONE_LANGUAGE] = game if context.one_language else None
            wanted[_GUIDED] = game if context.guided else None
            called = context.last_round
            wanted[_LAST_ROUND] = None if called is None else f"{game} {called}"
        notes = self._store.notes()
        if changes := {name: value for name, value in wanted.items() if notes.get(name) != value}:
            self._store.change_notes(changes)

    def notices(self, running: bool) -> list[Event]:
        """The store and the settings share a card, so their trouble with it is told as one."""
        names = {*self._store.take_notices(), *self._settings.take_notices()} - {FULL}
        full = self._store.unsaved or self._settings.unsaved
        if full != self._told_full:
            self._told_full = full
            names.add(FULL if full else "storage-back")
        doubt = [Event("moves-may-be-lost")] if running and RECOVERED in names else []
        return [*map(Event, sorted(names)), *doubt]
