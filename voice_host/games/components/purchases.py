"""A turn at the market: a colour and, unless the table counts, what was taken, and "full"."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import product, starmap
from typing import Any, Generic, TypeVar

from voice_host.engine import answers
from voice_host.engine.asking import uncounted
from voice_host.engine.events import Event
from voice_host.engine.moves import Move, Word
from voice_host.engine.stages import Action, Actor, Stage
from voice_host.engine.state import State, Step, per_seat, put
from voice_host.games.components import market
from voice_host.games.components.things import ANY_FOOD, COLOURS, FOODS, Colour, Food, colour_die


@dataclass(frozen=True)
class Purchase:
    """A child's turn at the market, as far as it is known."""

    seat: int
    colour: str | None = None
    food: str | None = None
    open: bool = False
    """Only its colour was said, so the table may still add a yes or a no."""
    full: bool = False


class Bought(Move, kind="market-bought"):
    """One move, because a food that is said alone is the next child's."""

    colour: str
    food: str


class Full(Move, kind="market-full"):
    player: int | None = None


@dataclass(frozen=True, kw_only=True)
class AtTheMarket(State):
    naming: market.Foods = ()
    """The foods said so far of a list."""
    last: Purchase | None = None
    """The last turn that the table told unasked. After one, the record is incomplete for good."""
    visits: tuple[int, ...] = per_seat(0)

    @property
    def has_gaps(self) -> bool:
        return self.last is not None


S = TypeVar("S", bound=AtTheMarket)
_NOTHING = Word("market-no-food")


@dataclass(frozen=True)
class Purchases(Generic[S]):
    """The rules about a purchase are given a state in which the turn has passed on."""

    rolled: Callable[[S, Colour], Step[S]]
    """If it tells the child to take a food, it notes that with `called`."""
    took: Callable[[S, Purchase], Step[S]]
    """The table says that something was taken. Its name may be unknown."""
    took_nothing: Callable[[S, Purchase], Step[S]]
    filled: Callable[[S, int], Step[S]]
    too_early: Callable[[S, int], bool]
    """This seat's "full" would end the game with less than half of the turns that that takes."""
    likeliest: Callable[[S, Purchase], int] = lambda _state, last: last.seat
    """Who says "full", if no name comes with it."""

    def stage(self, uncounted_prompt: str) -> Stage[S]:
        told: list[Action[S, Any]] = [
            Action(Food, self._food, legal=ANY_FOOD, replaces=Colour.kind),
            Action(
                Bought,
                self._bought,
                legal=(),
                heard=tuple(starmap(Bought, product(COLOURS.values, FOODS.values))),
                replaces=Colour.kind,
                pieces=(Colour, Food),
            ),
            Action(_NOTHING, _nothing, legal=(), replaces=Colour.kind),
        ]
        actions = [colour_die(self.rolled), *uncounted(told)]
        return Stage("roll-colour", actions, actor=Actor.CHANCE, uncounted=uncounted_prompt)

    @property
    def remarks(self) -> list[Action[S, Any]]:
        def is_open(state: S) -> bool:
            last = state.last
            return last is not None and last.open and last.seat in state.present

        def may_be_full(state: S) -> list[Full]:
            last = state.last
            bought = last and not last.full and (last.colour or last.food)
            return [Full()] if bought and not self._doubt(state, Full()) else []

        def heard(state: S) -> list[Full]:
            return [Full()] if state.over else list(map(Full, (None, *state.present)))

        nothing: Action[S, Word] = Action(_NOTHING, lambda state, _: self._taken(state, False))
        remarks: list[Action[S, Any]] = [
            *(replace(a, legal=(), when=is_open) for a in (*answers.yes_no(self._taken), nothing)),
            Action(Full, self._full, legal=may_be_full, heard=heard, confirm=self._doubt),
            Action(
                Word("your-list-is-full"),
                lambda state, _: self._full(state, Full(state.referee)),
                legal=(),
                when=lambda state: state.referee in state.present,
                confirm=lambda state, _: self._doubt(state, Full(state.referee)),
            ),
        ]
        return uncounted(remarks)

    def _food(self, state: S, said: Food) -> Step[S]:
        last = state.last
        if last and last.open and last.food == said.food:
            # The child repeats what the referee has told them to take.
            return Step(replace(state, last=replace(last, open=False)))
        return self.took(*visit(state, food=said.food))

    def _bought(self, state: S, said: Bought) -> Step[S]:
        state = market.seen_together(state, said.food, said.colour)
        return self.took(*visit(state, colour=said.colour, food=said.food))

    def _taken(self, state: S, taken: bool) -> Step[S]:
        last = state.last
        assert last is not None
        last = replace(last, open=False)
        if not taken:
            return self.took_nothing(replace(state, last=replace(last, food=None)), last)
        if last.food:
            return Step(replace(state, last=last))
        last = replace(last, food=market.food_of(state.facts, str(last.colour)))
        return self.took(replace(state, last=last), last)

    def _whose(self, state: S, said: Full) -> int | None:
        """None if it only repeats what is known."""
        last = state.last
        if state.over or (last and last.full and said.player in (None, last.seat)):
            return None
        known = last and last.seat in state.present
        unnamed = self.likeliest(state, last) if last and known else state.turn
        return unnamed if said.player is None else said.player

    def _doubt(self, state: S, said: Full) -> Event | None:
        seat = self._whose(state, said)
        early = seat is not None and self.too_early(state, seat)
        return Event("market-really-full") if early else None

    def _full(self, state: S, said: Full) -> Step[S]:
        if (seat := self._whose(state, said)) is None:
            return Step(state)
        # A child who is named may be making up for her last turn, so only a bare "full" is one.
        state = state.passed_on() if seat == state.turn and said.player is None else state
        return self.filled(replace(state, last=Purchase(seat, full=True)), seat)


def visit(state: S, **known: Any) -> tuple[S, Purchase]:
    """The turn passes on. A table that counts has nothing to add to it later."""
    purchase, visits = Purchase(state.turn, **known), state.visits
    state = replace(state.passed_on(), visits=put(visits, state.turn, visits[state.turn] + 1))
    return state if state.counting else replace(state, last=purchase), purchase


def called(state: S, food: str | None) -> S:
    return replace(state, last=state.last and replace(state.last, food=food))


def _nothing(state: S, _: Word) -> Step[S]:
    return Step(visit(state)[0], Event("market-nothing"))
