"""What a step needs done outside the conversation. A changed match is stored without one."""

from dataclasses import dataclass
from typing import Any

from voice_host.conversation.outcome import Effect
from voice_host.phrases import Example


@dataclass(frozen=True)
class Remember(Effect):
    """Changes a setting, or with None removes it."""

    path: tuple[str, ...]
    value: Any


@dataclass(frozen=True)
class GiveUpGame(Effect):
    game: int


@dataclass(frozen=True)
class DropGame(Effect):
    """As if it had never begun."""

    game: int


@dataclass(frozen=True)
class LearnWord(Effect):
    player: str
    example: Example


@dataclass(frozen=True)
class EraseVoice(Effect):
    """With None, everyone's. The session says whether the card allowed it."""

    player: str | None


@dataclass(frozen=True)
class SettleDoubt(Effect):
    """The table has said whether a doubtful utterance was heard rightly."""

    right: bool


@dataclass(frozen=True)
class SetTimer(Effect):
    """How long a parent lets the children play on. None stops it."""

    minutes: float | None


class TeachAgain(Effect):
    """The rules that have been taught are taught once more."""


class TellTimeLeft(Effect):
    """Only the session knows the time."""


class TellAddress(Effect):
    """Where the table page is, and the code that pairs a browser."""


class SwitchOff(Effect):
    """The computer shuts down, once the reply has had time to be said."""
