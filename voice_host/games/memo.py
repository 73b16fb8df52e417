"""Wiese und Stall. Turn over a meadow card and a barn card; a pair earns another try."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from voice_host.engine.events import Event, Refusal
from voice_host.engine.game import Game, Query
from voice_host.engine.moves import Move, Word
from voice_host.engine.options import Option, SetRule
from voice_host.engine.stages import Action, Stage, each_seat
from voice_host.engine.state import Outcome, State, Step, per_seat, put
from voice_host.games.components.things import ANIMALS

ALL_PAIRS = 16
PAIRS = Option(
    "pairs",
    "How many pairs are laid out. Fewer make the game easier.",
    tuple(str(n) for n in range(ALL_PAIRS, 0, -1)),
)


@dataclass(frozen=True, kw_only=True)
class Memo(State):
    pairs: tuple[int, ...] = per_seat(0)
    again: bool = False
    """The child in turn has just found a pair."""

    @property
    def total(self) -> int:
        return int(self.option(PAIRS))

    @property
    def left(self) -> int:
        return self.total - sum(self.pairs)


def set_up(state: Memo) -> Step[Memo]:
    """A remembered house rule changes what must be laid out, so it is said every time."""
    fewer = SetRule(PAIRS, str(state.total)).told_in("memo")
    return Step(state, fewer) if state.total < ALL_PAIRS else Step(state)


# A try: two cards are turned over


class Pair(Move, kind="pair"):
    animal: str | None = None


NO_PAIR = Word("no-pair")


def ask_try(state: Memo) -> Event:
    moment = "last" if state.left == 1 else "again" if state.again else "turn"
    return Event(f"memo-ask-{moment}", player=state.turn)


def found(state: Memo, pair: Pair) -> Step[Memo]:
    pairs = put(state.pairs, state.turn, state.pairs[state.turn] + 1)
    state = replace(state, pairs=pairs, again=True)
    if pair.animal:
        return Step(state, Event("memo-named-pair", animal=pair.animal, sound="star"))
    return Step(state, Event("memo-pair", sound="star"))


def missed(state: Memo, _: Word) -> Step[Memo]:
    return Step(replace(state.passed_on(), again=False), Event("memo-miss"))


TRY: Stage[Memo] = Stage(
    ask_try,
    [
        Action(Pair, found, legal=[Pair()], heard=tuple(map(Pair, (None, *ANIMALS.values)))),
        Action(
            NO_PAIR,
            missed,
            legal=lambda state: [NO_PAIR] if state.left > 1 else [],
            otherwise=lambda *_: Refusal("memo-must-match"),
            replaces=Pair.kind,
        ),
    ],
)


def end_with_the_last_pair(state: Memo) -> Step[Memo]:
    return Step(state if state.left else replace(state, winners=state.leaders(state.pairs)))


# Putting the record right


class HasPairs(Move, kind="has-pairs"):
    player: int
    n: int


def count(state: Memo, told: HasPairs) -> Outcome[Memo]:
    state = replace(state, pairs=put(state.pairs, told.player, told.n))
    if state.left < 0:
        return Refusal("memo-too-many", n=state.total)
    return Step(state, Event("memo-score", player=told.player, n=told.n))


def check_total(state: Memo, _: SetRule) -> Outcome[Memo]:
    return Refusal("memo-found-more", n=sum(state.pairs)) if state.left < 0 else Step(state)


def put_back(now: Memo, earlier: Memo) -> Iterator[Event]:
    for seat, (pairs, was) in enumerate(zip(now.pairs, earlier.pairs, strict=True)):
        if pairs > was:
            yield Event("memo-put-back", player=seat, n=pairs - was)


GAME = Game(
    id="memo",
    number=5,
    players=range(2, 7),
    age=3,
    options=(PAIRS,),
    state=Memo,
    set_up=set_up,
    stage=lambda _: TRY,
    proceed=end_with_the_last_pair,
    score=lambda state: state.pairs,
    repairs=[Action(HasPairs, count, heard=each_seat(HasPairs, range(ALL_PAIRS + 1)))],
    queries=[Query(Word("pairs-left"), lambda state, _: Event("memo-pairs-left", n=state.left))],
    explains=("how-pair",),
    misses=("memo-miss",),
    put_back=put_back,
    on_turn=lambda state, seat: Step(replace(state, turn=seat, again=False)),
    on_rule=check_total,
)
