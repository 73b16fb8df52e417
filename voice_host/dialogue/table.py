"""Who is at the table and what they are doing: all that the phases share."""

import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from voice_host.dialogue import machine
from voice_host.dialogue.machine import Phase
from voice_host.dialogue.match import Match
from voice_host.dialogue.outcome import Outcome, accepted
from voice_host.dialogue.teller import Teller
from voice_host.errors import HostError
from voice_host.language.grammar import Names
from voice_host.phrases import Verdict
from voice_host.rules.game import Game
from voice_host.rules.moves import Event, Move
from voice_host.settings.file import SettingsFile, Value
from voice_host.store.store import Store

_log = logging.getLogger(__name__)


@dataclass
class Draft:
    """A game that is being agreed on."""

    game: Game[Any] | None = None
    players: list[str] = field(default_factory=list)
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


@dataclass
class Lesson:
    """A game of "say after me"."""

    player: str
    words: list[Move]
    tried: bool = False


@dataclass(frozen=True)
class Confirmation:
    """A yes/no question that interrupts a phase. Whatever that phase takes answers it too."""

    question: Event
    on_yes: Callable[[], Outcome]
    on_no: Callable[[], Outcome]
    phase: Phase


class Table:
    phase: Phase
    trigger: Callable[[str], bool]

    def __init__(self, store: Store, settings: SettingsFile, lang: str) -> None:
        self.store = store
        self.settings = settings
        self.lang = lang
        self.one_language = False
        """The table has switched language, which overrides each child's own for this game."""
        self.teller = Teller()
        self.match: Match | None = None
        self.draft: Draft | None = None
        self.lesson: Lesson | None = None
        self.confirmation: Confirmation | None = None
        self.last_players: tuple[str, ...] = ()
        machine.attach(self)

    @property
    def has_game(self) -> bool:
        return self.match is not None

    @property
    def running(self) -> bool:
        return self.match is not None and not self.match.over

    @property
    def needs_game(self) -> bool:
        return self.draft is None or self.draft.game is None

    @property
    def needs_players(self) -> bool:
        return self.draft is None or not self.draft.complete

    @property
    def people(self) -> tuple[str, ...]:
        """Those whom a seat number refers to."""
        if self.match is not None:
            return self.match.players
        if self.draft is not None and self.draft.players:
            return tuple(self.draft.players)
        return self.last_players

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

    def confirm(
        self,
        question: Event,
        on_yes: Callable[[], Outcome],
        on_no: Callable[[], Outcome] = lambda: accepted(Event("noted")),
        verdict: Verdict = Verdict.ACCEPT,
    ) -> Outcome:
        self.drop_confirmation()
        self.confirmation = Confirmation(question, on_yes, on_no, self.phase)
        self.trigger("ask_first")
        return Outcome(verdict)

    def drop_confirmation(self) -> None:
        if self.confirmation is not None:
            self.trigger(f"back_to_{self.confirmation.phase}")
            self.confirmation = None
