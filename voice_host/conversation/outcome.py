"""What the referee has decided, before it is carried out and put into words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from voice_host.engine import Event, Refusal
from voice_host.phrases import Verdict


class Trigger:
    """Something for the machine to do. `triggers.py` has the kinds."""


class Effect:
    """Something for the session to do. `effects.py` has the kinds."""


@dataclass(frozen=True)
class Line:
    """An event told in a set form or language, whatever the level of talk."""

    event: Event
    form: str = ""
    lang: str | None = None
    names: tuple[str, ...] | None = None
    """In place of the table's names, for someone who has no seat."""
    shortened: bool = False
    """`form` is a shorter one that will do, if the message has it. Else it is told as usual."""
    spare: bool = False
    """It is left out if it would make a game's opening too long."""
    flourish: bool = False
    """It is for pleasure: said once in a game at most, and not at all if the talk is brief."""


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict | None
    lines: Sequence[Event | Line] = ()
    asks: bool = True
    """The open question follows the lines."""
    sound: str | None = None
    lang: str | None = None
    """The language of the lines, if not the speaker's."""
    repeats: bool = False
    """Say the last reply again."""
    routine: bool = False
    """The question follows from what the table has just said, so its `.routine` form will do."""
    ending: bool = False
    """The game has just ended. Of its last moves, only so much is told as keeps that short."""
    triggers: tuple[Trigger, ...] = ()
    effects: tuple[Effect, ...] = ()

    def led_by(self, *lines: Event | Line) -> "Outcome":
        return replace(self, lines=(*lines, *self.lines))

    def followed_by(self, *lines: Event | Line) -> "Outcome":
        return replace(self, lines=(*self.lines, *lines))

    def after(self, trigger: Trigger) -> "Outcome":
        return replace(self, triggers=(trigger, *self.triggers))

    def then(self, *triggers: Trigger) -> "Outcome":
        return replace(self, triggers=(*self.triggers, *triggers))

    def doing(self, *effects: Effect) -> "Outcome":
        return replace(self, effects=(*self.effects, *effects))


NO_GAME = Outcome(Verdict.REFUSE, (Event("no-game"),))
SILENCE = Outcome(Verdict.IGNORE, asks=False)


def accepted(*lines: Event | Line, asks: bool = True) -> Outcome:
    return Outcome(Verdict.ACCEPT, lines, asks)


def refused(refusal: Refusal) -> Outcome:
    return SILENCE if refusal.reason is None else Outcome(Verdict.REFUSE, (refusal.reason,))
