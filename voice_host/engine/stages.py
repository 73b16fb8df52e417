"""The steps of play: who is asked what, what may be said, and what that does."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import Any, Generic, TypeVar, cast

from voice_host.engine.events import Event, Refusal
from voice_host.engine.moves import Move, Written
from voice_host.engine.state import Outcome, S, State, Step

M = TypeVar("M", bound=Move)
T = TypeVar("T")
Some = Iterable[T] | Callable[[S], Iterable[T]]
"""Values that are always the same, or a function that finds them in the state."""


def listed(some: Some[T, S], state: S) -> list[T]:
    return list(some(state) if callable(some) else some)


def each_seat(move: Callable[[int, T], M], values: Some[T, S]) -> Callable[[S], list[M]]:
    """For `Action.heard`: a move about a player and a value, for every player and value."""
    return lambda state: [move(s, value) for s in state.present for value in listed(values, state)]


@dataclass(frozen=True)
class Action(Generic[S, M]):
    """One kind of move: an answer in a stage, or one of a game's repairs."""

    move: type[M] | M
    """A subclass of `Move`, or a `Word`."""
    do: Callable[[S, M], Outcome[S]]
    _: KW_ONLY
    legal: Some[M, S] | None = None
    """One move for each thing that can happen, offered as the choices. By default the `Word`, or
    those of `heard` that the rule takes."""
    heard: Some[M, S] | None = None
    """All that is listened for. An illegal move belongs here, so that it is objected to and not
    taken for the nearest legal one. By default the `Word`, or the `legal` ones."""
    otherwise: Callable[[S, M], Refusal] | None = None
    """The refusal of a move that is not `legal`. Without it, `do` judges every move."""
    when: Callable[[S], object] | None = None
    """It is listened for only while this holds."""
    replaces: str | None = None
    """After "no, …" it replaces the last report of this kind. By default that is its own."""
    survives: bool | Callable[[M], bool] = False
    """It still holds when an earlier report is corrected, and is then made again."""
    chosen: bool = False
    """The player decides it, even if its stage's other answers come by chance. The table cannot
    say it for the referee."""
    rolled: bool = False
    """Its legal moves are the faces of a die, so the referee can roll one of its own."""
    joins: Some[M, S] = ()
    """Heard only in a breath with other moves. Alone, the words may mean something else."""
    confirm: Callable[[S, M], Event | None] = lambda _state, _move: None
    """A yes/no question to ask before the move is made. A replay does not ask."""
    doubtful: bool = False
    """Its words are common table talk, so one that is spoken alone is confirmed."""

    uncounted: bool = False
    """It exists only while the table does not count. See `asking.uncounted`."""
    pieces: tuple[type[Move], ...] = ()
    """The two moves whose slots make this one. Said one after the other, they may mean it."""

    @property
    def kind(self) -> str:
        return self.move.kind

    @property
    def report(self) -> str:
        return self.replaces or self.kind

    def legal_in(self, state: S) -> list[M]:
        if self.legal is not None or self.heard is None:
            return self._moves(self.legal, state)
        return [move for move in self.heard_in(state) if self.why_not(state, move) is None]

    def why_not(self, state: S, move: M) -> Refusal | None:
        """A trial of the rule. A move that has to wait is not refused."""
        with suppress(Wait):
            if isinstance(outcome := self.do(state, move), Refusal):
                return outcome
        return None

    def heard_in(self, state: S) -> list[M]:
        if self.heard is None and isinstance(self.move, type):
            return self.legal_in(state)
        return self._moves(self.heard, state)

    def joining_in(self, state: S) -> list[M]:
        return self._moves(self.joins, state)

    def _moves(self, some: Some[M, S] | None, state: S) -> list[M]:
        if self.when and not self.when(state):
            return []
        return [cast(M, self.move)] if some is None else listed(some, state)

    def typed(self, move: Move) -> M:
        """A stored move as this action's own. Slots that it does not have are a `TypeError`."""
        if isinstance(move, Written) and isinstance(self.move, type):
            return self.move(**move.slots)
        return cast(M, move)

    def outlasts_a_correction(self, move: M) -> bool:
        return self.survives(move) if callable(self.survives) else self.survives

    def take(self, state: S, move: M) -> Outcome[S]:
        if self.otherwise and move not in self.legal_in(state):
            return self.otherwise(state, move)
        return self.do(state, move)


@dataclass(frozen=True)
class Query(Generic[S, M]):
    """Something that the table may ask at any time. It changes nothing."""

    move: type[M] | M
    answer: Callable[[S, M], Event | Iterable[Event]]
    heard: Some[M, S] | None = None
    """By default, the `Word`."""
    when: Callable[[S], object] = lambda _state: True

    def heard_in(self, state: S) -> list[M]:
        heard = [cast(M, self.move)] if self.heard is None else self.heard
        return listed(heard, state) if self.when(state) else []


class Actor(Enum):
    """Where a stage's answer comes from."""

    SEAT = auto()
    """One player decides it, or reads it off the table."""
    CHANCE = auto()
    """One player reports it, but a die or a face-down card decides it."""
    EVERYONE = auto()
    """It is nobody's turn, and anyone may say it."""


@dataclass(frozen=True, slots=True)
class Question:
    """What the referee waits for. It is asked after every move, so a routine one is short."""

    prompt: Event
    player: int | None
    """The player in turn, or whom the question is about."""
    actor: Actor = Actor.SEAT
    about_box: bool = False
    doubts_names: bool = False
    in_a_row: bool = False


def _in_turn(state: State) -> int:
    return state.turn


@dataclass(frozen=True)
class Stage(Generic[S]):
    """One question, and the actions that answer it. Their order is that of the choices."""

    prompt: str | Event | Callable[[S], Event]
    """A message's id alone stands for that message with the detail `player`."""
    actions: Sequence[Action[S, Any]]
    _: KW_ONLY
    actor: Actor = Actor.SEAT
    seat: Callable[[S], int] = _in_turn
    about_box: bool = False
    """It asks for a printed fact, so it is no part of a routine turn."""
    only_counted: bool = False
    """Like a question about the box, it is put only to a table that wants to count."""
    doubts_names: bool = False
    """A bare name answers it. That is common table talk, so a spoken one is confirmed."""
    in_a_row: bool = False
    """Its answer usually follows the last one in the same breath. So it is waited for, and a word
    that is said twice is two answers."""
    first: Refusal | None = None
    """What to tell a table that plays on without answering."""
    early: Some[Move, S] | None = None
    """The moves that draw `first`. By default, all that the interrupted stage listens for."""
    uncounted: str | None = None
    """The prompt for a table that does not count, if that has more to say."""

    def as_played(self, state: S) -> "Stage[S]":
        return self._counted if state.counting else self._uncounted

    @cached_property
    def _counted(self) -> "Stage[S]":
        return replace(self, actions=[each for each in self.actions if not each.uncounted])

    @cached_property
    def _uncounted(self) -> "Stage[S]":
        return replace(self, prompt=self.uncounted) if self.uncounted else self

    def question(self, state: S) -> Question:
        player = None if self.actor is Actor.EVERYONE else self.seat(state)
        prompt = self.prompt(state) if callable(self.prompt) else self.prompt
        if isinstance(prompt, str):
            prompt = Event(prompt) if player is None else Event(prompt, player=player)
        return Question(
            prompt, player, self.actor, self.about_box, self.doubts_names, self.in_a_row
        )

    def legal_in(self, state: S) -> list[Move]:
        return [move for action in self.actions for move in action.legal_in(state)]

    def heard_in(self, state: S) -> list[Move]:
        return [move for action in self.actions for move in action.heard_in(state)]


class Wait(Exception):
    """Raised by a rule that cannot go on until `stage` has been answered.

    The engine keeps the move in `State.waiting`, and tries it again after each later move, until
    it is made or refused. So an answer only has to record itself, and a repair that settles the
    matter ends the question too. `so_far` is what has happened already; it is told once.
    """

    def __init__(self, stage: Stage[Any], so_far: Step[Any] | None = None) -> None:
        self.stage, self.so_far = stage, so_far
