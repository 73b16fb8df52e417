"""Wir gehen einkaufen. Each child rolls for the three foods on their own shopping list."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import product, starmap
from typing import Any

from voice_host.engine.events import NOTED, Event, Refusal
from voice_host.engine.game import Game, Query
from voice_host.engine.moves import Move
from voice_host.engine.stages import Action, Actor, Stage
from voice_host.engine.state import Outcome, State, Step, per_seat, put
from voice_host.games.components import market
from voice_host.games.components.market import Foods, Lists
from voice_host.games.components.things import FOODS, Colour, colour_die


@dataclass(frozen=True, kw_only=True)
class Shopping(State):
    lists: tuple[Foods, ...] = per_seat(())
    """Empty until the child has named it."""
    naming: Foods = ()
    baskets: tuple[Foods, ...] = per_seat(())
    """What each child has bought."""

    @property
    def without_list(self) -> list[int]:
        return [seat for seat in self.present if not self.lists[seat]]

    def missing(self, seat: int) -> Foods:
        return tuple(food for food in self.lists[seat] if food not in self.baskets[seat])

    def with_basket(self, seat: int, foods: Iterable[str]) -> "Shopping":
        """The first full list wins at once."""
        state = replace(self, baskets=put(self.baskets, seat, market.in_order(foods)))
        return state if state.missing(seat) else replace(state, winners=(seat,))


def stage(state: Shopping) -> Stage[Shopping]:
    for seat in state.without_list:
        prompt = Event("shopping-ask-list", player=seat)
        return LISTS.stage(state, prompt, seat, about_box=not market.all_known(state.facts))
    return ROLL


# Each child takes a list


def take_list(state: Shopping, foods: Foods) -> Step[Shopping]:
    seat = state.without_list[0]
    state = replace(state, lists=put(state.lists, seat, foods))
    kept = set(state.baskets[seat]) & set(foods)
    return Step(state.with_basket(seat, kept), Event("shopping-list", player=seat, foods=foods))


LISTS: Lists[Shopping] = Lists(
    lacking=lambda state: bool(state.without_list),
    taken=lambda state: state.lists,
    take=take_list,
    forget=lambda state: replace(state, lists=((),) * state.seats),
)


# The roll buys the food of its colour, if that is on the child's list


def buy(state: Shopping, rolled: Colour) -> Step[Shopping]:
    seat, colour = state.turn, rolled.colour
    state, food = market.food_for(state, colour, wanted=state.missing(seat))
    if food in state.missing(seat):
        state = state.with_basket(seat, (*state.baskets[seat], food))
        name = "shopping-done" if state.over else "shopping-take"
        return Step(state.passed_on(), Event(name, colour=colour, food=food, sound="star"))
    if food in state.baskets[seat]:
        return Step(state.passed_on(), Event("shopping-already", colour=colour, food=food))
    return Step(state.passed_on(), Event("shopping-miss", colour=colour))


ROLL = Stage("roll-colour", [colour_die(buy)], actor=Actor.CHANCE)


# Putting the record right


class OtherList(Move, kind="shopping-other-list"):
    player: int


class Count(Move, kind="shopping-count"):
    player: int
    n: int


class Has(Move, kind="shopping-has"):
    player: int
    food: str


class HasNot(Has, kind="shopping-has-not"):
    pass


def drop_list(state: Shopping, told: OtherList) -> Step[Shopping]:
    """The child took another list, or theirs was misheard."""
    if not market.all_known(state.facts):
        others = (each for each in market.lists(state.facts) if each != state.lists[told.player])
        state = market.with_lists(state, others)
    # With all four lists in use, another child's is wrong too.
    everyone = state.seats == market.LISTS
    lists = ((),) * state.seats if everyone else put(state.lists, told.player, ())
    return Step(replace(state, lists=lists, naming=()), NOTED)


def count(state: Shopping, told: Count) -> Outcome[Shopping]:
    """Foods are bought in order of luck, so only some counts tell which they are."""
    seat, bought = told.player, state.baskets[told.player]
    foods = {0: (), market.ON_A_LIST: state.lists[seat], len(bought): bought}.get(told.n)
    if foods is not None:
        return corrected(state, seat, foods)
    if told.n < len(bought):
        return Refusal("shopping-which-not", player=seat, food=bought[0])
    return Refusal("shopping-which", player=seat, food=state.missing(seat)[0])


def add_food(state: Shopping, told: Has) -> Outcome[Shopping]:
    if told.food not in state.lists[told.player]:
        return Refusal("shopping-not-listed", player=told.player, foods=state.lists[told.player])
    return corrected(state, told.player, (*state.baskets[told.player], told.food))


def remove_food(state: Shopping, told: HasNot) -> Step[Shopping]:
    return corrected(state, told.player, set(state.baskets[told.player]) - {told.food})


def corrected(state: Shopping, seat: int, foods: Iterable[str]) -> Step[Shopping]:
    state = state.with_basket(seat, foods)
    return Step(state, NOTED, basket(state, seat))


def of_those_with_a_list(kind: type[Move], *slots: Iterable[Any]) -> Callable[[Shopping], Any]:
    return lambda state: starmap(
        kind, product(filter(state.lists.__getitem__, state.present), *slots)
    )


def leave(state: Shopping, seat: int) -> Step[Shopping]:
    """The child's foods go back to the market, and their list back in the box."""
    was_naming = not state.lists[seat] and seat <= min(state.without_list, default=0)
    lists, baskets = put(state.lists, seat, ()), put(state.baskets, seat, ())
    return Step(
        replace(state, lists=lists, baskets=baskets, naming=() if was_naming else state.naming)
    )


def put_back(now: Shopping, earlier: Shopping) -> Iterator[Event]:
    for seat, (bought, was) in enumerate(zip(now.baskets, earlier.baskets, strict=True)):
        if extra := market.in_order(set(bought) - set(was)):
            yield Event("shopping-put-back", player=seat, foods=extra)
        if set(was) - set(bought):
            yield basket(earlier, seat)


# Questions from the table


class Needs(Move, kind="shopping-needs"):
    player: int | None = None


def basket(state: Shopping, seat: int) -> Event:
    foods = state.baskets[seat]
    return Event("shopping-basket", player=seat, foods=foods, n=len(foods))


def needs(state: Shopping, asked: Needs) -> Iterator[Event]:
    seat, known = state.named(asked.player), market.colours(state.facts)
    if not (missing := state.missing(seat)):
        yield basket(state, seat) if state.lists[seat] else Event("market-not-known")
        return
    yield Event("shopping-needs", player=seat, foods=missing)
    if known.keys() >= set(missing):
        yield Event("shopping-lucky", colours=tuple(known[food] for food in missing))


GAME = Game(
    id="shopping",
    number=3,
    players=range(2, 5),
    age=3,
    sections=(market.BOARD,),
    state=Shopping,
    stage=stage,
    proceed=LISTS.deduce,
    score=lambda state: tuple(map(len, state.baskets)),
    repairs=[
        market.CORRECT_COLOUR,
        LISTS.repair,
        Action(OtherList, drop_list, heard=of_those_with_a_list(OtherList)),
        Action(Count, count, heard=of_those_with_a_list(Count, range(market.ON_A_LIST + 1))),
        Action(Has, add_food, heard=of_those_with_a_list(Has, FOODS.values)),
        Action(HasNot, remove_food, heard=of_those_with_a_list(HasNot, FOODS.values)),
    ],
    queries=[market.WHAT_COLOUR, Query(Needs, needs, lambda s: map(Needs, (None, *s.present)))],
    standing=lambda state: [basket(state, seat) for seat in state.present],
    put_back=put_back,
    on_leave=leave,
)
