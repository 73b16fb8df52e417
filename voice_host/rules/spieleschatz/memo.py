"""Wiese und Stall. Turn over a meadow card and a barn card; a pair earns another try."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from voice_host.rules import answers
from voice_host.rules.facts import Facts
from voice_host.rules.game import Game, Option, State, Step, put
from voice_host.rules.moves import NOT_NOW, Event, Move, Question, Refusal

_ALL_PAIRS = 16
_PAIRS = Option(
    "pairs",
    "How many pairs are laid out. Fewer make the game easier.",
    tuple(str(n) for n in range(_ALL_PAIRS, 0, -1)),
)
_PAIR = Move.of("pair")
_NO_PAIR = Move.of("no-pair")
_NAMED_PAIRS = tuple(Move.of("pair", animal=animal) for animal in answers.ANIMALS.values)


@dataclass(frozen=True, kw_only=True)
class MemoState(State):
    pairs: tuple[int, ...]
    again: bool = False
    """The child in turn has just found a pair."""

    @property
    def total(self) -> int:
        return int(self.option(_PAIRS))

    @property
    def left(self) -> int:
        return self.total - sum(self.pairs)

    def with_pairs(self, seat: int, count: int) -> "MemoState":
        return replace(self, pairs=put(self.pairs, seat, count))


Outcome = Step[MemoState] | Refusal


def _carry_on(state: MemoState, *events: Event) -> Step[MemoState]:
    return Step(state if state.left else replace(state, winners=state.leaders(state.pairs)), events)


def _found(state: MemoState, move: Move) -> Step[MemoState]:
    if move.has("animal"):
        cheer = Event.of("memo-named-pair", animal=move.word("animal"), sound="star")
    else:
        cheer = Event.of("memo-pair", sound="star")
    state = state.with_pairs(state.turn, state.pairs[state.turn] + 1)
    return _carry_on(replace(state, again=True), cheer)


def _missed(state: MemoState) -> Outcome:
    if state.left == 1:
        return Refusal.of("memo-must-match")
    return Step(replace(state, turn=state.after(state.turn), again=False), (Event("memo-miss"),))


def _count_pairs(state: MemoState, seat: int, count: int) -> Outcome:
    state = state.with_pairs(seat, count)
    if state.left < 0:
        return Refusal.of("memo-too-many", n=state.total)
    return _carry_on(state, Event.of("memo-score", player=seat, n=count))


class Memo(Game[MemoState]):
    id = "memo"
    players = range(2, 7)
    age = 3
    options = (_PAIRS,)

    def start(self, seats: int, options: Mapping[str, str], facts: Facts) -> Step[MemoState]:
        state = MemoState(seats=seats, options=options, facts=facts, pairs=(0,) * seats)
        # A remembered house rule changes what must be laid out, so it is said every time.
        fewer = self.rule_event(_PAIRS, str(state.total), None)
        return Step(state, (fewer,) if state.total < _ALL_PAIRS else ())

    def question(self, state: MemoState) -> Question:
        stage = "last" if state.left == 1 else "again" if state.again else "turn"
        return Question(Event.of(f"memo-ask-{stage}", player=state.turn), state.turn)

    def legal(self, state: MemoState) -> Sequence[Move]:
        return (_PAIR,) if state.left == 1 else (_PAIR, _NO_PAIR)

    def expected(self, state: MemoState) -> Sequence[Move]:
        return (_PAIR, _NO_PAIR, *_NAMED_PAIRS)

    def repairs(self, state: MemoState) -> Sequence[Move]:
        counts = range(_ALL_PAIRS + 1)
        return [Move.of("has-pairs", player=seat, n=n) for seat in state.present for n in counts]

    def _apply(self, state: MemoState, move: Move) -> Outcome:
        match move.kind:
            case "pair":
                return _found(state, move)
            case "no-pair":
                return _missed(state)
            case "has-pairs":
                return _count_pairs(state, move.number("player"), move.number())
        return NOT_NOW

    def _hand_turn(self, state: MemoState, seat: int) -> Step[MemoState]:
        return Step(replace(state, turn=seat, again=False))

    def _set_rule(self, state: MemoState, move: Move) -> Outcome:
        if move.number("value") < sum(state.pairs):
            return Refusal.of("memo-found-more", n=sum(state.pairs))
        return super()._set_rule(state, move)

    def _under_new_rules(self, state: MemoState) -> Step[MemoState]:
        return _carry_on(state)

    def score(self, state: MemoState) -> tuple[int, ...]:
        return state.pairs

    def standing(self, state: MemoState) -> Sequence[Event]:
        return [Event.of("memo-score", player=seat, n=state.pairs[seat]) for seat in state.present]

    def queries(self, state: MemoState) -> Sequence[Move]:
        return (Move.of("pairs-left"), Move.of("how-pair"))

    def answer(self, state: MemoState, query: Move) -> Sequence[Event]:
        if query.kind == "pairs-left":
            return [Event.of("memo-pairs-left", n=state.left)]
        return super().answer(state, query)

    def put_back(self, now: MemoState, earlier: MemoState) -> Sequence[Event]:
        return [
            Event.of("memo-put-back", player=seat, n=count - was)
            for seat, (count, was) in enumerate(zip(now.pairs, earlier.pairs, strict=True))
            if count > was
        ]

    def report_kind(self, move: Move) -> str:
        return "pair" if move == _NO_PAIR else super().report_kind(move)


GAME = Memo()
