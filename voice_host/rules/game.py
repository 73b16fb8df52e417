"""The protocol that every game follows, and the moves that all games share."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Generic, Self, TypeVar

from voice_host.rules.facts import Facts, FactValue, Section
from voice_host.rules.moves import NOT_NOW, Event, Move, Question, Refusal


@dataclass(frozen=True)
class Option:
    """A house rule. Its first value is the default."""

    name: str
    about: str
    """One English line for `voice-host games` and the docs."""
    values: tuple[str, ...] = ("off", "on")
    per_player: bool = False
    """A child may have a value of their own, kept as `name.seat`."""
    midgame: bool = True
    """It can change under a running game. Otherwise a change waits for the next one."""

    def key(self, seat: int | None = None) -> str:
        return self.name if seat is None else f"{self.name}.{seat}"

    def move(self, value: str, seat: int | None = None) -> Move:
        who = "" if seat is None else f" player={seat}"
        return Move.parse(f"rule-{self.name}{who} value={value}")


@dataclass(frozen=True, kw_only=True)
class State:
    """What every game's state has. Seat 0 begins, and the seats go clockwise."""

    seats: int
    options: Mapping[str, str]
    facts: Facts
    turn: int = 0
    gone: tuple[int, ...] = ()
    winners: tuple[int, ...] | None = None
    """None while the game is on; empty when nobody won."""

    @property
    def over(self) -> bool:
        return self.winners is not None

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(self.seats) if seat not in self.gone)

    def after(self, seat: int, direction: int = 1) -> int:
        """The next seat that is still taken."""
        around = ((seat + direction * step) % self.seats for step in range(1, self.seats + 1))
        return next((other for other in around if other not in self.gone), seat)

    def option(self, option: Option, seat: int | None = None) -> str:
        table = self.options.get(option.name, option.values[0])
        return self.options.get(option.key(seat), table)

    def learn(self, key: str, value: FactValue | None) -> Self:
        """With a fact set, or with None forgotten. The box follows the state's facts."""
        facts = {name: known for name, known in self.facts.items() if name != key}
        return replace(self, facts=facts if value is None else {**facts, key: value})

    def leaders(self, counts: Sequence[int]) -> tuple[int, ...]:
        """Those still at the table with the highest count: ties are shared wins."""
        best = max((counts[seat] for seat in self.present), default=0)
        return tuple(seat for seat in self.present if counts[seat] == best)


S = TypeVar("S", bound=State)
T = TypeVar("T")


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """`items` with one of them replaced."""
    return (*items[:index], item, *items[index + 1 :])


@dataclass(frozen=True)
class Step(Generic[S]):
    """An accepted move's result. The dialogue adds the next question, or the winners."""

    state: S
    events: tuple[Event, ...] = ()

    def led_by(self, *events: Event) -> "Step[S]":
        return Step(self.state, (*events, *self.events))


class Game(ABC, Generic[S]):
    """A game's rules. A finished state has no question, so nothing is `legal` or `expected`."""

    id: ClassVar[str]
    players: ClassVar[range]
    age: ClassVar[int | None]
    """The youngest age that the rules name, if they name one."""
    options: ClassVar[tuple[Option, ...]] = ()
    sections: ClassVar[tuple[Section, ...]] = ()

    @abstractmethod
    def start(self, seats: int, options: Mapping[str, str], facts: Facts) -> Step[S]:
        """A new game. `facts` holds what the box knows of this game's sections."""

    @abstractmethod
    def question(self, state: S) -> Question: ...

    @abstractmethod
    def legal(self, state: S) -> Sequence[Move]:
        """One move for each legal answer. Every one is accepted, and random ones end the game."""

    @abstractmethod
    def expected(self, state: S) -> Sequence[Move]:
        """Every answer of the kind now asked for, illegal ones too, so that none is snapped."""

    @abstractmethod
    def _apply(self, state: S, move: Move) -> Step[S] | Refusal:
        """Judge one of `legal`, `expected` or `repairs`."""

    @abstractmethod
    def score(self, state: S) -> tuple[int, ...]:
        """The game's main count, by seat."""

    @abstractmethod
    def standing(self, state: S) -> Sequence[Event]:
        """The answer to "what is the score?"."""

    @abstractmethod
    def _hand_turn(self, state: S, seat: int) -> Step[S] | Refusal:
        """It is `seat`'s turn, whatever the record says: drop any half-made move."""

    def repairs(self, state: S) -> Sequence[Move]:
        """Moves that put counts, positions and facts right. They are heard, never offered."""
        return ()

    def appeals(self, state: S) -> Sequence[Move]:
        """The repairs that can still overturn a finished game."""
        return ()

    def queries(self, state: S) -> Sequence[Move]:
        """Questions that the table may ask. They change nothing."""
        return ()

    def answer(self, state: S, query: Move) -> Sequence[Event]:
        """The reply to one of `queries`: by default the message of the same name."""
        return (Event(f"{self.id}-{query.kind}", dict(query.slots)),)

    def put_back(self, now: S, earlier: S) -> Sequence[Event]:
        """What to do on the board when the record goes back from `now` to `earlier`."""
        return ()

    def report_kind(self, move: Move) -> str:
        """A correction, "no, X", replaces the last move whose report is of the kind of X."""
        return "yes-no" if move.kind in ("yes", "no") else move.kind

    def stands_alone(self, move: Move) -> bool:
        """Whether the move still holds when an earlier report is corrected."""
        return move.kind == "leave" or move.kind.startswith(("rule-", "box-"))

    def counted_steps(self, move: Move) -> int:
        """How far a child may count aloud after this move."""
        return move.number() if move.kind == "dots" else 0

    def _without(self, state: S, seat: int) -> Step[S]:
        """Carry on after `seat`, already in `state.gone`, has left enough players behind."""
        if state.turn != seat:
            return Step(state)
        step = self._hand_turn(state, state.after(seat))
        assert isinstance(step, Step)
        return step

    def _last_winners(self, state: S) -> tuple[int, ...]:
        """Who has won when too few players are left."""
        return state.present if len(state.present) == 1 else state.leaders(self.score(state))

    def table_moves(self, state: S) -> Sequence[Move]:
        """The repairs that every game has."""
        return [Move.of(kind, player=seat) for kind in ("turn", "leave") for seat in state.present]

    def rule_moves(self, state: S) -> dict[Move, tuple[Option, str, int | None]]:
        """Each way to set a house rule, with its option, value and seat."""
        return {
            option.move(value, seat): (option, value, seat)
            for option in self.options
            for seat in (None, *(state.present if option.per_player else ()))
            for value in option.values
        }

    def apply(self, state: S, move: Move) -> Step[S] | Refusal:
        """The one way from a state to the next."""
        if state.over and move not in self.appeals(state):
            return Refusal.of("game-is-over")
        if move.kind.startswith("rule-"):
            return self._set_rule(state, move)
        if move.kind not in ("turn", "leave"):
            return self._apply(state, move)
        seat = move.number("player")
        if seat not in state.present:
            return NOT_NOW
        if move.kind == "leave":
            return self._leave(state, seat).led_by(Event.of("left", player=seat))
        step = self._hand_turn(state, seat)
        return step.led_by(Event.of("noted")) if isinstance(step, Step) else step

    def _leave(self, state: S, seat: int) -> Step[S]:
        state = replace(state, gone=tuple(sorted((*state.gone, seat))))
        if len(state.present) >= self.players.start:
            return self._without(state, seat)
        return Step(replace(state, winners=self._last_winners(state)), (Event.of("too-few"),))

    def _set_rule(self, state: S, move: Move) -> Step[S] | Refusal:
        rule = self.rule_moves(state).get(move)
        if rule is None or not rule[0].midgame:
            return NOT_NOW
        option, value, seat = rule
        changed = replace(state, options={**state.options, option.key(seat): value})
        return self._under_new_rules(changed).led_by(self.rule_event(option, value, seat))

    def _under_new_rules(self, state: S) -> Step[S]:
        """Settle a half-made move that a changed house rule has made pointless."""
        return Step(state)

    def rule_event(self, option: Option, value: str, seat: int | None) -> Event:
        """The message `<game>-rule-<option>`, or for one child `<game>-rule-<option>-for`."""
        name = f"{self.id}-rule-{option.name}"
        shown = int(value) if value.isdecimal() else value
        if seat is None:
            return Event.of(name, value=shown)
        return Event.of(f"{name}-for", value=shown, player=seat)
