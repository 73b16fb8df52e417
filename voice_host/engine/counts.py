"""What can be counted on the table. Its repair, its query and its undo follow from that."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from typing import Any, Generic, cast

from voice_host.engine.events import Event, Refusal
from voice_host.engine.moves import Move, Word
from voice_host.engine.stages import Action, Query, Some, listed
from voice_host.engine.state import Outcome, S, Step, put


@dataclass(frozen=True)
class Count(Generic[S]):
    """A number for each seat, or one for the whole table."""

    name: str
    """The message that tells it, with `n` and for a seat `player`."""
    of: str | Callable[[S], Sequence[int] | int]
    """The attribute of the state that holds it, or a function."""
    _: KW_ONLY
    repair: str | None = None
    """The kind of the move that puts it right, with the slots `n` and for a seat `player`."""
    values: Some[int, S] = ()
    """Those that the repair is listened for with."""
    set: Callable[[S, int, int], Outcome[S]] | None = None
    """Given the seat and the number, if more must change than the attribute."""
    limit: Callable[[S], Refusal | None] = lambda _state: None
    """Why the repaired state cannot be."""
    asked: str | None = None
    """The kind of the query for it. For a seat it has the slot `player`."""
    back: str | None = None
    """The message for `n` of them that an undo takes back."""
    shared: bool = False
    """It is one number for the whole table."""
    when: Callable[[S], object] | None = None
    """The repair is listened for only while this holds."""

    def seats(self, state: S) -> Sequence[int | None]:
        return (None,) if self.shared else state.present

    def at(self, state: S, seat: int | None) -> int:
        value: Any = getattr(state, self.of) if isinstance(self.of, str) else self.of(state)
        return cast(int, value if seat is None else value[seat])

    def told(self, state: S, seat: int | None = None) -> Event:
        return _about(self.name, seat, self.at(state, seat))

    def put_back(self, now: S, earlier: S) -> Iterator[Event]:
        for seat in self.seats(now) if self.back else ():
            if (more := self.at(now, seat) - self.at(earlier, seat)) > 0:
                yield _about(str(self.back), seat, more)
            elif more:
                yield self.told(earlier, seat)

    @cached_property
    def repairs(self) -> list[Action[S, Any]]:
        if self.repair is None:
            return []

        class Told(Move, kind=self.repair):
            n: int
            player: int | None = None

        def heard(state: S) -> list[Told]:
            values = listed(self.values, state)
            return [Told(n, seat) for seat in self.seats(state) for n in values]

        return [Action(Told, lambda s, m: self._put(s, m.player, m.n), heard=heard, when=self.when)]

    @cached_property
    def queries(self) -> list[Query[S, Any]]:
        if self.asked is None or self.shared:
            return [Query(Word(self.asked), lambda s, _: self.told(s))] if self.asked else []

        class Asked(Move, kind=self.asked):
            player: int

        return [Query(Asked, lambda s, m: self.told(s, m.player), lambda s: map(Asked, s.present))]

    def _put(self, state: S, seat: int | None, n: int) -> Outcome[S]:
        if self.set:
            outcome = self.set(state, state.named(seat), n)
        else:
            field = str(self.of)
            value = n if seat is None else put(getattr(state, field), seat, n)
            outcome = Step(replace(state, **cast(Any, {field: value})))
        if isinstance(outcome, Refusal):
            return outcome
        echo = () if outcome.events else (self.told(outcome.state, seat),)
        return self.limit(outcome.state) or outcome.then(*echo)


def _about(name: str, seat: int | None, n: int) -> Event:
    return Event(name, n=n) if seat is None else Event(name, player=seat, n=n)
