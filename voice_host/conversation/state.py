"""The state of the conversation. It is plain data, and is stored with each step that changes it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, Any, Literal

from pydantic import PlainSerializer, PlainValidator

from voice_host.catalog import GAMES
from voice_host.conversation.flow import Said, StoredFlow
from voice_host.engine import Game

_Game = Annotated[
    Game[Any], PlainValidator(GAMES.__getitem__), PlainSerializer(lambda game: game.id)
]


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


class Habit(StrEnum):
    """How this family reports, as far as it has shown. `pieces.py` asks less for knowing it."""

    PAUSES = "pauses"
    """It has finished a report in a second utterance."""
    JOINS = "joins"
    """It has said two pieces that make one move, such as a colour and its food."""
    REPORTS_ALIKE = "reports-alike"
    """Asked, it has said that a report which began like the last was a new one."""
    NAMES_ALONE = "names-alone"
    """Asked, it has said that a second piece was the next child's whole report."""


@dataclass(frozen=True)
class Draft:
    """A game that is being agreed on."""

    game: _Game | None = None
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
    words: tuple[Said, ...]
    tried: bool = False


@dataclass(frozen=True)
class Held:
    """A move that was reported before its turn had come."""

    seat: int
    move: Said


@dataclass(frozen=True)
class Ended:
    """The finished game that a rematch has cleared from the table."""

    game: int
    waiting_list: tuple[str, ...]


@dataclass(frozen=True, kw_only=True, eq=False)
class AboutMatch:
    """What lapses when another match comes to the table."""

    next_rules: Mapping[str, str] = field(default_factory=dict)
    """House rules that were set too late for this match."""
    dealt_rules: Mapping[str, str] = field(default_factory=dict)
    """The family's house rules as they were when this match began."""
    ended: Ended | None = None
    """Until the first move of a rematch."""
    held: tuple[Held, ...] = ()
    refused: Said | None = None
    """The move that was refused last, if none has been made since."""
    said_more: bool = False
    """The last report had words that the record did not need, so it was no mere first piece."""
    undoable: Literal["waiting-list", "last-round"] | None = None
    """What an undo takes back, if that was asked for after the last move."""
    guide_step: int | None = None
    """While the table is being laid. Step 0 is the offer to do so."""
    guided: bool = False
    """Each rule of this match is taught when it first matters."""
    plays_on: bool = False
    """It has been won, and the others are playing for second place."""
    claimed: Mapping[int, str] = field(default_factory=dict)
    """The animals that the seats have said they have."""
    last_round: int | None = None
    """How many moves had been made when it was called."""


@dataclass(frozen=True, kw_only=True, eq=False)
class ConversationState(AboutMatch):
    lang: str
    phase: Phase = Phase.IDLE
    flow: StoredFlow | None = None
    """The question that is laid over the phase `interrupted`."""
    interrupted: Phase = Phase.IDLE
    one_language: bool = False
    """The table has switched language, which overrides each child's own for this game."""
    draft: Draft | None = None
    lesson: Lesson | None = None
    hinted: str | None = None
    """The turn that has had its one hint."""
    shrugged: str | None = None
    """The turn in which the referee has said that it does not know an answer."""
    last_players: tuple[str, ...] = ()
    """The children."""
    waiting_list: tuple[str, ...] = ()
    """Those who were promised the next game, in the order in which they asked."""
    played_along: bool = False
    """The referee had a seat in the last game."""
    invited: bool = False
    """It has been asked to take one in the next."""
    habits: tuple[Habit, ...] = ()
