"""The table as a page or a program sees it."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass
from enum import Enum
from typing import Any

from voice_host.conversation.state import Phase
from voice_host.engine import Move
from voice_host.engine.match import Match
from voice_host.session.reply import Reply, Sentence
from voice_host.understanding.intents import Reading


@dataclass(frozen=True)
class Counted:
    """One of the game's declared counts, as it stands."""

    name: str
    seat: int | None
    n: int
    repair: str | None
    """The kind of the move that puts it right."""


@dataclass(frozen=True)
class View:
    revision: int
    """It changes whenever the open question may have, so a tap can be told to be stale."""
    phase: Phase
    game: str | None
    players: tuple[str, ...]
    question: tuple[Sentence, ...]
    choices: tuple[Reading, ...]
    recent: tuple[tuple[str | None, str], ...]
    """The last few moves, oldest first: whose question each answered, and its phrase."""
    counts: tuple[Counted, ...]
    standing: Reply
    """Language, turn, score and state, with nothing to say."""


def counts(match: Match | None) -> tuple[Counted, ...]:
    if match is None:
        return ()
    return tuple(
        Counted(count.name, seat, count.at(match.state, seat), count.repair)
        for count in match.game.counts
        for seat in count.seats(match.state)
    )


def plain(value: Any) -> Any:
    """A game's state as JSON values, such that equal states print alike."""
    if isinstance(value, Enum):
        return plain(value.value)
    if value is None or isinstance(value, (int, str, float)):
        return value
    if isinstance(value, (tuple, list)):
        return list(map(plain, value))
    if isinstance(value, Move):
        return {"kind": value.kind, **value.slots}
    if isinstance(value, Mapping):
        return {str(key): plain(value[key]) for key in sorted(value)}
    if is_dataclass(value):
        return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
    return list(map(plain, sorted(value)))
