"""The timers: one reminder after a silence, and a pause after a long one."""

from voice_host.dialogue.machine import Phase
from voice_host.dialogue.outcome import Outcome
from voice_host.dialogue.scenes import current
from voice_host.dialogue.table import Table
from voice_host.rules.moves import Event

_RESTING = (Phase.IDLE, Phase.LANGUAGE, Phase.PAUSED, Phase.DOZING)


class Silence:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._sound_at = 0.0
        self._answer_at: float | None = None
        """None until the next tick tells the time."""
        self._reminded = False

    def reset(self) -> None:
        self._answer_at, self._reminded = None, False

    def broken(self, now: float, *, answered: bool) -> None:
        """Any talk puts the reminder off. Only an answer puts off the pause."""
        self._sound_at = max(self._sound_at, now)
        if answered:
            self.reset()

    def tick(self, now: float) -> Outcome | None:
        table, settings = self._table, self._table.settings.current
        if self._answer_at is None:
            self._answer_at = self._sound_at = now
        if table.phase in _RESTING:
            return None
        if now - self._answer_at >= settings.pause_after:
            return self._rest()
        quiet = now - self._sound_at >= settings.remind_after
        if quiet and not self._reminded and current.scene(table).alert:
            self._reminded = True
            table.drop_confirmation()
            waits = current.scene(table).alert
            return Outcome(None, (Event("reminder"),) if waits else (), asks=waits)
        return None

    def _rest(self) -> Outcome:
        table = self._table
        table.drop_confirmation()
        if table.phase not in _RESTING:
            table.lesson = table.draft = None
            table.trigger("long_silence")
        dozes = table.phase is Phase.DOZING
        return Outcome(None, (Event("dozing"),) if dozes else (), asks=False)
