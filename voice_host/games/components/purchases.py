"""The market in the light way. The table says a colour, what was taken, or both; and "full".

A game holds the last `Purchase` in its state's field `last`, and each seat's turns in `visits`.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import product, starmap
from typing import Any, Generic

from voice_host.engine import answers
from voice_host.engine.events import Event
from voice_host.engine.moves import Move, Word
from voice_host.engine.stages import Action, Actor, Stage
from voice_host.engine.state import Part, S, State, Step, put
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


_LAST = Part[Purchase | None]("last")
_VISITS = Part[tuple[int, ...]]("visits")
_NOTHING = Word("market-no-food")


def loose(state: State) -> bool:
    """After a light turn the record is incomplete, so the game stays light to its end."""
    return state.light or _LAST.of(state) is not None


@dataclass(frozen=True)
class Purchases(Generic[S]):
    """Each rule is given a state in which the turn has passed on, and the purchase."""

    rolled: Callable[[S, Purchase], Step[S]]
    """Only the colour was said. A rule that tells the child to take a food adds it to `last`."""
    took: Callable[[S, Purchase], Step[S]]
    """The table says that something was taken. Its name may be unknown."""
    took_nothing: Callable[[S, Purchase], Step[S]]
    filled: Callable[[S, int], Step[S]]
    too_early: Callable[[S, int], bool]
    """This seat's "full" would end the game with less than half of the turns that that takes."""
    likeliest: Callable[[S, Purchase], int] = lambda _state, last: last.seat
    """Who says "full", if no name comes with it."""

    def stage(self, prompt: str) -> Stage[S]:
        actions: list[Action[S, Any]] = [
            colour_die(lambda s, said: self.rolled(*_turn(s, colour=said.colour, open=True))),
            Action(Food, self._food, legal=ANY_FOOD, replaces=Colour.kind),
            Action(
                Bought,
                self._bought,
                legal=(),
                heard=tuple(starmap(Bought, product(COLOURS.values, FOODS.values))),
                replaces=Colour.kind,
            ),
            Action(_NOTHING, _nothing, legal=(), replaces=Colour.kind),
        ]
        return Stage(prompt, actions, actor=Actor.CHANCE)

    @property
    def remarks(self) -> list[Action[S, Any]]:
        def is_open(state: S) -> bool:
            last = _LAST.of(state)
            return last is not None and last.open and last.seat in state.present

        def may_be_full(state: S) -> list[Full]:
            last = _LAST.of(state)
            bought = last and not last.full and (last.colour or last.food)
            return [Full()] if bought and not self._doubt(state, Full()) else []

        def heard(state: S) -> list[Full]:
            return [Full()] if state.over else list(map(Full, (None, *state.present)))

        nothing: Action[S, Word] = Action(_NOTHING, lambda state, _: self._taken(state, False))
        return [
            *(replace(a, legal=(), when=is_open) for a in (*answers.yes_no(self._taken), nothing)),
            Action(
                Full, self._full, legal=may_be_full, heard=heard, when=loose, confirm=self._doubt
            ),
            Action(
                Word("your-list-is-full"),
                lambda state, _: self._full(state, Full(state.referee)),
                legal=(),
                when=lambda state: loose(state) and state.referee in state.present,
                confirm=lambda state, _: self._doubt(state, Full(state.referee)),
            ),
        ]

    def _food(self, state: S, said: Food) -> Step[S]:
        last = _LAST.of(state)
        if last and last.open and last.food == said.food:
            # The child repeats what the referee has told them to take.
            return Step(_LAST.put(state, replace(last, open=False)))
        return self.took(*_turn(state, food=said.food))

    def _bought(self, state: S, said: Bought) -> Step[S]:
        state = market.seen_together(state, said.food, said.colour)
        return self.took(*_turn(state, colour=said.colour, food=said.food))

    def _taken(self, state: S, taken: bool) -> Step[S]:
        last = _LAST.of(state)
        assert last is not None
        last = replace(last, open=False)
        if not taken:
            return self.took_nothing(_LAST.put(state, replace(last, food=None)), last)
        if last.food:
            return Step(_LAST.put(state, last))
        last = replace(last, food=market.food_of(state.facts, str(last.colour)))
        return self.took(_LAST.put(state, last), last)

    def _whose(self, state: S, said: Full) -> int | None:
        """None if it only repeats what is known."""
        last = _LAST.of(state)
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
        state = state.passed_on() if seat == state.turn else state
        return self.filled(_LAST.put(state, Purchase(seat, full=True)), seat)


def _turn(state: S, **known: Any) -> tuple[S, Purchase]:
    purchase, visits = Purchase(state.turn, **known), _VISITS.of(state)
    state = _VISITS.put(state, put(visits, state.turn, visits[state.turn] + 1))
    return _LAST.put(state.passed_on(), purchase), purchase


def _nothing(state: S, _: Word) -> Step[S]:
    return Step(_turn(state)[0], Event("market-nothing"))
