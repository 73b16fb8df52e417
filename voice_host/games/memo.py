"""Wiese und Stall. Turn over a meadow card and a barn card; a pair earns another try."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import Any

from voice_host.engine import answers
from voice_host.engine.counts import Count
from voice_host.engine.events import Event, Refusal
from voice_host.engine.game import Game
from voice_host.engine.moves import Move, Word
from voice_host.engine.options import Option, SetRule
from voice_host.engine.referee import Strength
from voice_host.engine.stages import Action, Stage, Wait
from voice_host.engine.state import Outcome, State, Step, per_seat, put
from voice_host.games.components import rows
from voice_host.games.components.rows import Point, Rows, Shown, TwoAnimals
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
    decks: tuple[Rows, ...] = (Rows(), Rows())
    """The meadow cards and the barn cards, as the referee knows them."""
    turned: tuple[int, ...] = ()
    """The places that it has pointed at in this try."""
    first: str | None = None
    """What the first card of this try shows, if it was named."""
    begun: bool = False
    """It has pointed at a card in this turn."""

    @property
    def total(self) -> int:
        return int(self.option(PAIRS))

    @property
    def left(self) -> int:
        return self.total - sum(self.pairs)


def set_up(state: Memo) -> Step[Memo]:
    """A remembered house rule changes what must be laid out, so it is said every time."""
    fewer = SetRule(PAIRS, str(state.total)).told_in("memo")
    step = Step(state) if state.referee is None else join(state, state.referee)
    return step.led_by(fewer) if state.total < ALL_PAIRS else step


def stage(state: Memo) -> Stage[Memo]:
    if state.turn != state.referee or state.left == 1:
        return TRY if state.first is None else SECOND
    return (POINT, MEADOW if state.first is None else POINT, BARN)[len(state.turned)]


def turn_of(state: Memo, seat: int) -> Step[Memo]:
    return Step(replace(state, turn=seat, again=False, turned=(), first=None, begun=False))


# A try: two cards are turned over


class Pair(Move, kind="pair"):
    animal: str | None = None


class PairOf(Move, kind="memo-pair-of"):
    """German has one word for "a" and "one". Of the child in turn, it is a find and no count."""

    player: int


NO_PAIR = Word("no-pair")


def ask_try(state: Memo) -> Event:
    moment = "last" if state.left == 1 else "again" if state.again else "turn"
    return Event(f"memo-ask-{moment}", player=state.turn)


def found(state: Memo, pair: Pair) -> Step[Memo]:
    pairs = put(state.pairs, state.turn, state.pairs[state.turn] + 1)
    decks = tuple(
        deck.without(*state.turned[at : at + 1]).without_animals([pair.animal or ""])
        for at, deck in enumerate(state.decks)
    )
    state = replace(state, pairs=pairs, again=True, decks=decks, turned=(), first=None)
    if pair.animal:
        return Step(state, Event("memo-named-pair", animal=pair.animal, sound="star"))
    return Step(state, Event("memo-pair", sound="star"))


def missed(state: Memo, _: Word) -> Step[Memo]:
    seat = state.after(state.turn)
    return turn_of(state, seat).then(
        Event("memo-miss-short" if seat == state.referee else "memo-miss")
    )


def name_first(state: Memo, card: Shown) -> Step[Memo]:
    """A child may simply name her two cards."""
    return Step(replace(state, first=card.animal), rows.echo(card))


def name_second(state: Memo, card: Shown) -> Outcome[Memo]:
    if card.animal == state.first:
        return found(state, Pair(card.animal))
    return missed(state, NO_PAIR) if state.left > 1 else Refusal("memo-must-match")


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
        Action(
            PairOf,
            lambda state, _: found(state, Pair()),
            legal=(),
            heard=lambda state: [PairOf(state.turn)],
            replaces=Pair.kind,
        ),
        Action(Shown, name_first, legal=(), joins=rows.NAMED),
    ],
)
SECOND: Stage[Memo] = Stage(
    "memo-ask-second",
    [*TRY.actions[:3], Action(Shown, name_second, legal=(), joins=rows.NAMED, replaces=Pair.kind)],
    in_a_row=True,
)


def end_with_the_last_pair(state: Memo) -> Step[Memo]:
    return Step(state if state.left else replace(state, winners=state.leaders(state.pairs)))


# The referee's seat: it points at a card, and a child says what that shows


def join(state: Memo, seat: int) -> Step[Memo]:
    if seat != state.referee:
        return Step(state)
    laid = replace(state, decks=(Rows(state.left),) * 2, turned=(), first=None)
    return Step(laid, Event("memo-rows"), Event("rows-explained"))


def strategy(state: Memo, strength: Strength, chance: Random) -> Move | None:
    """It takes a pair that it recalls. Else it turns a new card, and looks for its twin."""
    if stage(state) is not POINT:
        return None
    meadow, barn = (deck.recalled(strength, chance) for deck in state.decks)
    if state.first:
        return state.decks[1].look_for(state.first, barn, chance)
    twins = sorted(set(meadow.values()) & set(barn.values()) - {rows.UNKNOWN})
    return state.decks[0].look_for(twins[0] if twins else None, meadow, chance)


def point(state: Memo, at: Point) -> Step[Memo]:
    pointed = replace(state, turned=(*state.turned, at.place), begun=True)
    return Step(pointed) if state.begun else Step(pointed, Event("whose-turn"))


def with_deck(state: Memo, change: Callable[[Rows, int], Rows]) -> Memo:
    """Changes what is known at the place that was pointed at last."""
    deck = len(state.turned) - 1
    return replace(state, decks=put(state.decks, deck, change(state.decks[deck], state.turned[-1])))


def gap(state: Memo, _: Word) -> Step[Memo]:
    state = with_deck(state, Rows.without)
    return Step(replace(state, turned=state.turned[:-1]), Event("rows-gap"))


def see(state: Memo, card: Shown) -> Step[Memo]:
    animal = card.animal
    if animal == state.first == rows.UNKNOWN:
        raise Wait(SAME)
    state, echo = with_deck(state, lambda deck, at: deck.showing(at, animal)), rows.echo(card)
    if state.first is None:
        return Step(replace(state, first=animal), echo)
    if animal == state.first:
        return found(state, Pair(animal))
    return missed(state, NO_PAIR).led_by(echo)


def compared(state: Memo, same: bool) -> Step[Memo]:
    state = replace(state, waiting=None)
    return found(state, Pair()) if same else missed(state, NO_PAIR)


def ask_place(deck: str, state: Memo) -> Event:
    return Event.of(f"memo-ask-{deck}", rows.told(state.turned[-1]))


VERDICTS: list[Action[Memo, Any]] = [
    Action(Pair, lambda s, _: compared(s, True), legal=(), heard=TRY.actions[0].heard),
    Action(NO_PAIR, lambda s, _: compared(s, False), legal=(), replaces=Pair.kind),
]
POINT: Stage[Memo] = Stage(
    "whose-turn",
    [
        Action(Point, point, legal=(), chosen=True),
        # The child has turned over a barn card unasked, so its place stays unknown.
        Action(
            Shown,
            name_second,
            legal=(),
            joins=rows.NAMED,
            when=lambda state: state.first,
            replaces=Pair.kind,
        ),
    ],
)
MEADOW: Stage[Memo] = Stage(
    partial(ask_place, "meadow"),
    [Action(Shown, see, legal=rows.ANY_SHOWN), Action(rows.GAP, gap, replaces=Shown.kind)],
)
BARN: Stage[Memo] = Stage(
    partial(ask_place, "barn"),
    [
        *(replace(action, replaces=Pair.kind) for action in MEADOW.actions),
        Action(
            TwoAnimals,
            lambda state, two: see(state, two.besides(state.first)),
            legal=(),
            heard=lambda state: rows.beside(state.first),
            replaces=Pair.kind,
        ),
        *VERDICTS,
    ],
)
SAME: Stage[Memo] = Stage(Event("memo-ask-same"), [*answers.yes_no(compared), *VERDICTS])


# Putting the record right


def too_many(state: Memo) -> Refusal | None:
    return Refusal("memo-too-many", n=state.total) if state.left < 0 else None


def check_total(state: Memo, _: SetRule) -> Outcome[Memo]:
    if state.left < 0:
        return Refusal("memo-found-more", n=sum(state.pairs))
    seat = state.referee
    return (
        Step(state) if seat is None or seat in state.gone or not state.left else join(state, seat)
    )


GAME = Game(
    id="memo",
    number=5,
    players=range(2, 7),
    age=3,
    options=(PAIRS,),
    state=Memo,
    set_up=set_up,
    stage=stage,
    proceed=end_with_the_last_pair,
    score=lambda state: state.pairs,
    counts=[
        Count(
            "memo-score",
            "pairs",
            repair="has-pairs",
            values=range(ALL_PAIRS + 1),
            limit=too_many,
            back="memo-put-back",
        ),
        Count("memo-pairs-left", "left", shared=True, asked="pairs-left"),
    ],
    explains=("how-pair",),
    misses=("memo-miss", "memo-miss-short"),
    on_turn=turn_of,
    on_join=join,
    on_rule=check_total,
    strategy=strategy,
)
