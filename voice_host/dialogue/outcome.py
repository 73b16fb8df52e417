"""What the referee has decided to say, before it is put into words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from voice_host.phrases import Verdict
from voice_host.rules.moves import Event, Refusal


@dataclass(frozen=True)
class Line:
    """An event told in a set form or language, whatever the level of talk."""

    event: Event
    form: str = ""
    lang: str | None = None
    names: tuple[str, ...] | None = None
    """In place of the table's names, for someone who has no seat."""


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

    def led_by(self, *lines: Event | Line) -> "Outcome":
        return replace(self, lines=(*lines, *self.lines))


SILENCE = Outcome(Verdict.IGNORE, asks=False)


def accepted(*lines: Event | Line, asks: bool = True) -> Outcome:
    return Outcome(Verdict.ACCEPT, lines, asks)


def refused(refusal: Refusal) -> Outcome:
    return SILENCE if refusal.reason is None else Outcome(Verdict.REFUSE, (refusal.reason,))
