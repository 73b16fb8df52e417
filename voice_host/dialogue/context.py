"""The state of the conversation. It is frozen: everyone reads it, and the machine replaces it."""

import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple

from voice_host.dialogue import own_seat
from voice_host.dialogue.outcome import Outcome
from voice_host.dialogue.stored_match import StoredMatch
from voice_host.engine import Event, Game, Move, Word
from voice_host.errors import HostError
from voice_host.language.grammar import Names, grammar
from voice_host.settings.file import SettingsFile, Value
from voice_host.store.store import GameRecord, Store

_log = logging.getLogger(__name__)
RECALLED_GAMES = 200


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
    GUIDING = "guiding"
    ASLEEP = "asleep"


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
    misheard: int = 0
    """How often the next player's name was said back wrongly."""
    children: int | None = None
    """How many want advice on what to play."""
    declined: str | None = None
    """The game that the referee has just said it cannot play in."""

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
NO_IDEA = Word("nobody")
"""As an answer: nobody, or nobody knows."""


@dataclass(frozen=True)
class Confirmation:
    """A question that interrupts a phase. Whatever that phase takes answers it too."""

    question: Event
    answers: Mapping[Move, Decide]
    also: Mapping[Move, Decide] = field(default_factory=dict)
    """Moves of the phase beneath that mean something else meanwhile."""
    when_quiet: Decide | None = None
    """The question has not been said. This is done when the table stops talking."""
    interrupts: Phase = Phase.IDLE
    names: tuple[str, ...] = ()
    """Those that its answers count through, if not the table's."""
    unlisted: Mapping[Move, Decide] = field(default_factory=dict)
    """Answers that are understood, but are not among the choices."""


@dataclass(frozen=True, eq=False)
class Timer:
    """How long a parent lets the children play on. Setting it again starts it again."""

    minutes: float


class Held(NamedTuple):
    """A move that was reported before its turn had come."""

    seat: int
    move: Move


class Ended(NamedTuple):
    """How things stood when a rematch cleared a finished game from the table."""

    context: "Context"
    promises: str | None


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
    dealt_rules: Mapping[str, str] = field(default_factory=dict)
    """The family's house rules as they were when this match began."""
    ended: Ended | None = None
    """Until the first move of a rematch."""
    by_voice: bool = False
    """The table set this match up itself, by voice or on the page."""
    held: tuple[Held, ...] = ()
    refused: Move | None = None
    """The move that was refused last, if none has been made since."""
    guide_step: int = 0
    guided: bool = False
    """Each rule of this match is taught when it first matters."""
    last_round: int | None = None
    """How many moves had been made when it was called."""
    timer: Timer | None = None
    draft: Draft | None = None
    lesson: Lesson | None = None
    confirmation: Confirmation | None = None
    last_players: tuple[str, ...] = ()
    """The children."""
    played_along: bool = False
    """The referee had a seat in the last game."""
    invited: bool = False
    """It has been asked to take one in the next."""

    @property
    def beneath(self) -> "Context":
        """As it will be when any yes/no question is out of the way."""
        if self.confirmation is None:
            return self
        return replace(self, phase=self.confirmation.interrupts, confirmation=None)

    @property
    def on_table(self) -> StoredMatch:
        assert self.match is not None
        return self.match

    @property
    def talk(self) -> str:
        return "teach" if self.guided and self.running else self.settings.current.talk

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

    @property
    def referee(self) -> int | None:
        return self.match.state.referee if self.match else None

    def history(self) -> Sequence[GameRecord]:
        """The latest games, newest first."""
        return self.store.history(RECALLED_GAMES)

    @property
    def interrupted(self) -> bool:
        """No move has been made yet, and these players have left this game unfinished."""
        fresh = self.match is not None and not self.match.played
        return fresh and any(not each.given_up for each in self.store.unfinished())

    def seats_for_children(self, game: Game[Any]) -> range:
        return own_seat.seats_for_children(game) if self.invited else game.players

    def heard_as(self, people: Sequence[str]) -> Names:
        known, referee = self.settings.current, self.match and self.match.referee
        return tuple(
            (name, *map(own_seat.called, sorted(self.languages)))
            if name == referee
            else tuple(filter(None, (name, known.player(name).say_as)))
            for name in people
        )

    @property
    def addressed_as(self) -> Names:
        """The names that may come with any sentence. "Referee, I'm home" is about a child."""
        names = enumerate(self.heard_as(self.people))
        return tuple(each[1:] if seat == self.referee else each for seat, each in names)

    def phrase(self, move: Move, lang: str | None = None) -> str:
        """A move of the match in its usual words, by default for the child who is asked."""
        match = self.on_table
        seat = match.question.player if match.question else None
        lang = lang or self.language_of(None if seat is None else match.players[seat])
        said = grammar(lang, match.game.id).phrases(move, self.heard_as(match.players))
        return said[0] if said else ""

    def language_of(self, name: str | None) -> str:
        if name is None or self.one_language:
            return self.lang
        if self.match and name == self.match.referee:
            name = self.match.players[self.match.state.helper]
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
