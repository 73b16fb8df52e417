"""The state of the conversation. It is frozen: everyone reads it, and the machine replaces it."""

import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from voice_host.dialogue.outcome import Outcome
from voice_host.dialogue.stored_match import StoredMatch
from voice_host.engine import Event, Game, Move
from voice_host.errors import HostError
from voice_host.language.grammar import Names
from voice_host.settings.file import SettingsFile, Value
from voice_host.store.store import Store

_log = logging.getLogger(__name__)


class Phase(StrEnum):
    IDLE = "idle"
    LANGUAGE = "language"
    GAME = "game"
    ADVISING = "advising"
    PLAYERS = "players"
    STARTER = "starter"
    PLAYING = "playing"
    CONFIRMING = "confirming"
    PAUSED = "paused"
    DOZING = "dozing"
    FINISHED = "finished"
    LEARNING = "learning"


@dataclass(frozen=True)
class Draft:
    """A game that is being agreed on."""

    game: Game[Any] | None = None
    players: tuple[str, ...] = ()
    options: Mapping[str, str] = field(default_factory=dict)
    regulars: tuple[str, ...] = ()
    """The last game's players, until the table has said whether they play again."""
    complete: bool = False
    ordered: bool = False
    """The first player is known to begin."""
    by_age: bool = False
    """The game's own question found no starter, so the youngest begins."""
    children: int | None = None
    """How many want advice on what to play."""

    @property
    def ready(self) -> bool:
        return self.game is not None and self.complete and (self.ordered or len(self.players) == 1)


@dataclass(frozen=True)
class Lesson:
    """A game of "say after me"."""

    player: str
    words: tuple[Move, ...]
    tried: bool = False


Decide = Callable[["Context"], Outcome]


@dataclass(frozen=True)
class Confirmation:
    """A yes/no question that interrupts a phase. Whatever that phase takes answers it too."""

    question: Event
    on_yes: Decide
    on_no: Decide
    interrupts: Phase


@dataclass(frozen=True)
class Context:
    store: Store
    settings: SettingsFile
    lang: str
    phase: Phase = Phase.IDLE
    one_language: bool = False
    """The table has switched language, which overrides each child's own for this game."""
    match: StoredMatch | None = None
    next_rules: Mapping[str, str] = field(default_factory=dict)
    """House rules that were set too late for this match."""
    draft: Draft | None = None
    lesson: Lesson | None = None
    confirmation: Confirmation | None = None
    last_players: tuple[str, ...] = ()

    @property
    def beneath(self) -> "Context":
        """As it will be when any yes/no question is out of the way."""
        if self.confirmation is None:
            return self
        return replace(self, phase=self.confirmation.interrupts, confirmation=None)

    @property
    def running(self) -> bool:
        return self.match is not None and not self.match.over

    @property
    def game(self) -> Game[Any] | None:
        """The game on the table, or the one that is being set up."""
        return self.match.game if self.match else self.draft.game if self.draft else None

    @property
    def people(self) -> tuple[str, ...]:
        """Those whom a seat number refers to."""
        if self.match is not None:
            return self.match.players
        return (self.draft.players if self.draft else ()) or self.last_players

    def heard_as(self, people: Sequence[str]) -> Names:
        known = self.settings.current
        return tuple(tuple(filter(None, (name, known.player(name).say_as))) for name in people)

    def language_of(self, name: str | None) -> str:
        if name is None or self.one_language:
            return self.lang
        return self.settings.current.player(name).language or self.lang

    @property
    def languages(self) -> set[str]:
        """The table's language, and each player's own."""
        return {self.lang, *map(self.language_of, self.people)}

    def remember(self, path: tuple[str, ...], value: Value | None) -> None:
        """Change a setting. A settings file that was broken in mid-game must not end the game."""
        try:
            self.settings.change(path, value)
        except HostError as error:
            _log.warning("%s", error)
