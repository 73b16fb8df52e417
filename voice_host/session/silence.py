"""The timers: one reminder after a silence, and a pause after a long one."""

from dataclasses import replace

from voice_host.conversation.context import Context
from voice_host.conversation.outcome import Outcome
from voice_host.conversation.scenes import current
from voice_host.conversation.state import Phase
from voice_host.conversation.triggers import Dismiss, LongSilence
from voice_host.engine import Event

_RESTING = (Phase.IDLE, Phase.LANGUAGE, Phase.PAUSED, Phase.DOZING, Phase.ASLEEP)
_COUNTING_STOPS_SECONDS = 3.0
_FOR_THE_SMALLEST = 2


class Silence:
    def __init__(self) -> None:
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

    def tick(self, context: Context, now: float) -> Outcome | None:
        settings = context.settings
        if self._answer_at is None:
            self._answer_at = self._sound_at = now
        if context.phase in _RESTING:
            return None
        stopped = now - self._sound_at >= _COUNTING_STOPS_SECONDS
        if stopped and context.flow and (asked := context.flow.when_quiet(context.beneath)):
            return replace(asked, verdict=None).after(Dismiss())
        patience = _FOR_THE_SMALLEST if context.is_small(context.speaker) else 1
        if now - self._answer_at >= settings.pause_after * patience:
            return Outcome(None, asks=False).then(Dismiss(), LongSilence())
        quiet = now - self._sound_at >= settings.remind_after * patience
        if quiet and not self._reminded and current.scene(context).alert:
            self._reminded = True
            waits = current.beneath(context).alert
            return Outcome(None, (Event("reminder"),) if waits else (), asks=waits).then(Dismiss())
        return None
