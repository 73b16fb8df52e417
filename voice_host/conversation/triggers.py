"""What a decision can ask of the machine. The table in `machine.py` says what each leads to."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from voice_host.conversation.outcome import Trigger
from voice_host.conversation.state import Draft, Held, Lesson
from voice_host.engine import Game
from voice_host.engine.match import Match


class Note(Trigger):
    """Sets fields of the state that have no say in the phase."""

    def __init__(self, **changes: Any) -> None:
        self.changes = changes


class FirstBoot(Trigger):
    """Nobody has chosen a language yet."""


@dataclass(frozen=True)
class SetUp(Trigger):
    """Ask for whatever the draft still lacks, or begin."""

    draft: Draft


class Advise(SetUp):
    """The table wants to know what it can play."""


@dataclass(frozen=True)
class Begin(Trigger):
    """The first of `players` begins."""

    game: Game[Any]
    players: tuple[str, ...]
    options: Mapping[str, str]
    explain: bool = False
    """The table has set it up itself. If the game is new to it, a guide is offered first."""
    lang: str | None = None
    rematch: bool = False
    referee: bool = False
    """It takes the last seat, if the game and the table allow."""
    as_named: bool = False
    """The command line or the page has named the players, so nobody is added."""
    quietly: bool = False
    """It only takes the place of a match that had no move yet."""


@dataclass(frozen=True)
class TakeUp(Trigger):
    """An earlier game comes back to the table."""

    match: Match


@dataclass(frozen=True)
class Moved(Trigger):
    """A move, an undo or a correction has led to this match."""

    match: Match
    held: tuple[Held, ...] = ()


@dataclass(frozen=True)
class Guide(Trigger):
    """The guide has come to this step of the set-up. None is its end."""

    step: int | None


class Sleep(Trigger):
    """Good night."""


class Pause(Trigger):
    """The table asks for a break."""


class Continue(Trigger):
    """Back to the match, if there is one."""


class PackUp(Trigger):
    """Nothing is on the table any more."""


class LongSilence(Trigger):
    """Nobody has answered for a long time."""


@dataclass(frozen=True)
class Learn(Trigger):
    """A lesson begins, or has got this far."""

    lesson: Lesson


class Dismiss(Trigger):
    """The flow, if there is one, is answered or dropped."""
