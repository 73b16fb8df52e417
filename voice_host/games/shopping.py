"""Wir gehen einkaufen. Each child rolls for the three foods on their own shopping list."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import product, starmap
from typing import Any

from voice_host.engine.counts import Count
from voice_host.engine.events import NOT_NOW, NOTED, Event, Refusal
from voice_host.engine.game import Game
from voice_host.engine.moves import Move
from voice_host.engine.options import JUST_PLAY
from voice_host.engine.referee import no_choices
from voice_host.engine.stages import Action, Query, Stage
from voice_host.engine.state import Outcome, Step, per_seat, put
from voice_host.games.components import market, purchases
from voice_host.games.components.market import Foods, Lists
from voice_host.games.components.purchases import AtTheMarket, Purchase, Purchases
from voice_host.games.components.things import FOODS, Colour


@dataclass(frozen=True, kw_only=True)
class Shopping(AtTheMarket):
    lists: tuple[Foods, ...] = per_seat(())
    """Empty until the child has named it."""
    baskets: tuple[Foods, ...] = per_seat(())
    """What each child has bought."""
    unnamed: tuple[int, ...] = per_seat(0)
    """Purchases whose food was not said."""

    @property
    def bought(self) -> tuple[int, ...]:
        return tuple(len(foods) + n for foods, n in zip(self.baskets, self.unnamed, strict=True))

    @property
    def without_list(self) -> list[int]:
        asked = self.present if market.asks_for_lists(self) else ()
        return [seat for seat in asked if not self.lists[seat]]

    def missing(self, seat: int) -> Foods:
        return tuple(food for food in self.lists[seat] if food not in self.baskets[seat])

    def with_basket(self, seat: int, foods: Iterable[str]) -> "Shopping":
        """The first full list wins at once."""
        state = replace(self, baskets=put(self.baskets, seat, market.in_order(foods)))
        room = market.ON_A_LIST - len(state.baskets[seat])
        state = replace(state, unnamed=put(state.unnamed, seat, min(state.unnamed[seat], room)))
        return replace(state, winners=(seat,) if state.bought[seat] == market.ON_A_LIST else None)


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


def possible_lists(state: Shopping, seat: int) -> list[Foods]:
    """If the child has named none, what she takes shows which one it is."""
    fitting = market.lists_with(state.facts, state.baskets[seat])
    return [foods for foods in fitting if state.lists[seat] in ((), foods)]


def buy(state: Shopping, rolled: Colour) -> Step[Shopping]:
    seat, colour = state.turn, rolled.colour
    state, food = market.food_for(state, colour, wanted=state.missing(seat))
    state, _ = purchases.visit(state, colour=colour, open=True)
    listed = {food in foods for foods in possible_lists(state, seat)}
    unknown = food is None and not (state.counting or market.buys_nothing(state.facts, colour))
    if unknown:
        name = "shopping-if-listed" if seat == state.referee else "market-rolled"
        return Step(state, Event(name, colour=colour))
    if food is None or listed == {False}:
        return Step(state, Event("shopping-miss", colour=colour))
    if food in state.baskets[seat]:
        return Step(state, Event("shopping-already", colour=colour, food=food))
    if listed != {True} or (state.unnamed[seat] and not state.counting):
        return Step(state, Event("shopping-maybe", colour=colour, food=food))
    state = purchases.called(state, food).with_basket(seat, (*state.baskets[seat], food))
    name = "shopping-done" if state.over else "shopping-take"
    return Step(state, Event(name, colour=colour, food=food, sound="star"))


# What a table that does not count adds: what was taken, and that a list is full


def without_lists(state: Shopping) -> Shopping:
    return replace(market.with_lists(state, ()), lists=((),) * state.seats, naming=())


def with_foods(state: Shopping, seat: int, foods: Iterable[str]) -> Shopping:
    """Three foods are a list. Foods that fit no known list make the lists unknown again."""
    state = state.with_basket(seat, foods)
    if not possible_lists(state, seat):
        return without_lists(state)
    if len(state.baskets[seat]) < market.ON_A_LIST:
        return state
    return market.with_lists(state, (*market.lists(state.facts), state.baskets[seat]))


def took(state: Shopping, purchase: Purchase) -> Step[Shopping]:
    seat, food, foods = purchase.seat, purchase.food, state.baskets[purchase.seat]
    if food in foods:
        return Step(state, Event("shopping-has-already", player=seat, food=str(food)))
    if food:
        state = with_foods(state, seat, (*foods, food))
        event = Event("shopping-took", player=seat, food=food, sound="star")
    else:
        state = with_count(state, seat, state.bought[seat] + 1)
        event = Event("shopping-took-one", player=seat, n=state.bought[seat], sound="star")
    return Step(state, event, *([Event("shopping-full", player=seat)] if state.over else []))


def took_nothing(state: Shopping, purchase: Purchase) -> Step[Shopping]:
    """If the referee had called a food, its colour or the list was wrong."""
    if purchase.food is None:
        return Step(state)
    state = without_lists(market.without_colour(state, purchase.food))
    kept = set(state.baskets[purchase.seat]) - {purchase.food}
    return Step(state.with_basket(purchase.seat, kept), NOTED)


def with_count(state: Shopping, seat: int, n: int) -> Shopping:
    foods = state.baskets[seat] if len(state.baskets[seat]) <= n else ()
    return replace(state, unnamed=put(state.unnamed, seat, n - len(foods))).with_basket(seat, foods)


def filled(state: Shopping, seat: int) -> Step[Shopping]:
    return Step(with_count(state, seat, market.ON_A_LIST), Event("shopping-full", player=seat))


def nearest_to_full(state: Shopping, last: Purchase) -> int:
    """A child who lacks one food may say "full" in place of its name."""
    nearly = market.ON_A_LIST - 1
    return state.turn if state.bought[state.turn] == nearly > state.bought[last.seat] else last.seat


def too_early(state: Shopping, seat: int) -> bool:
    return max(state.visits[seat], state.bought[seat]) < market.ON_A_LIST / 2


PURCHASES = Purchases(buy, took, took_nothing, filled, too_early, nearest_to_full)
ROLL = PURCHASES.stage("shopping-light-roll")


# Putting the record right


class OtherList(Move, kind="shopping-other-list"):
    player: int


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
    everyone = len(state.present) == market.LISTS
    lists = ((),) * state.seats if everyone else put(state.lists, told.player, ())
    return Step(replace(state, lists=lists, naming=()), NOTED)


def count(state: Shopping, seat: int, n: int) -> Outcome[Shopping]:
    """Foods are bought in order of luck, so only some counts tell which they are."""
    bought = state.baskets[seat]
    if not state.counting:
        state = with_count(closed(state), seat, n)
        return Step(state, NOTED, basket(state, seat))
    if not state.lists[seat]:
        return NOT_NOW
    foods = {0: (), market.ON_A_LIST: state.lists[seat], len(bought): bought}.get(n)
    if foods is not None:
        return corrected(state, seat, foods)
    if n < len(bought):
        return Refusal("shopping-which-not", player=seat, food=bought[0])
    return Refusal("shopping-which", player=seat, food=state.missing(seat)[0])


def add_food(state: Shopping, told: Has) -> Outcome[Shopping]:
    if told.food not in (state.lists[told.player] or FOODS.values):
        return Refusal("shopping-not-listed", player=told.player, foods=state.lists[told.player])
    return corrected(state, told.player, (*state.baskets[told.player], told.food))


def remove_food(state: Shopping, told: HasNot) -> Step[Shopping]:
    return corrected(state, told.player, set(state.baskets[told.player]) - {told.food})


def corrected(state: Shopping, seat: int, foods: Iterable[str]) -> Step[Shopping]:
    state = closed(state)
    named = market.asks_for_lists(state)
    state = state.with_basket(seat, foods) if named else with_foods(state, seat, foods)
    return Step(state, NOTED, basket(state, seat))


def closed(state: Shopping) -> Shopping:
    """A repair is the last word on the last purchase."""
    return replace(state, last=state.last and replace(state.last, open=False))


def of_those_with_a_list(kind: type[Move], *slots: Iterable[Any]) -> Callable[[Shopping], Any]:
    return lambda state: starmap(
        kind, product((seat for seat in state.present if seat not in state.without_list), *slots)
    )


def leave(state: Shopping, seat: int) -> Step[Shopping]:
    """The child's foods go back to the market, and their list back in the box."""
    was_naming = not state.lists[seat] and seat <= min(state.without_list, default=0)
    lists, baskets = put(state.lists, seat, ()), put(state.baskets, seat, ())
    state = replace(state, unnamed=put(state.unnamed, seat, 0))
    return Step(
        replace(state, lists=lists, baskets=baskets, naming=() if was_naming else state.naming)
    )


def join(state: Shopping, seat: int) -> Step[Shopping]:
    """Lists are named in the order of the seats, so one that is half named may have to wait."""
    naming = () if state.without_list[:1] == [seat] else state.naming
    return Step(replace(state, naming=naming), Event("shopping-join", player=seat))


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
    if not state.counting and (state.unnamed[seat] or not foods):
        return Event("shopping-heard-of", player=seat, n=state.bought[seat])
    return Event("shopping-basket", player=seat, foods=foods, n=len(foods))


def needs(state: Shopping, asked: Needs) -> Iterator[Event]:
    seat, known = state.named(asked.player), market.colours(state.facts)
    lists = possible_lists(state, seat)
    foods = lists[0] if len(lists) == 1 and not state.unnamed[seat] else ()
    if not (missing := tuple(food for food in foods if food not in state.baskets[seat])):
        yield basket(state, seat) if foods else Event("market-not-known")
        return
    yield Event("shopping-needs", player=seat, foods=missing)
    if known.keys() >= set(missing):
        yield Event("shopping-lucky", colours=tuple(known[food] for food in missing))


GAME = Game(
    id="shopping",
    number=3,
    players=range(2, 5),
    age=3,
    options=(JUST_PLAY,),
    sections=(market.BOARD,),
    state=Shopping,
    stage=stage,
    proceed=LISTS.deduce,
    score=lambda state: state.bought,
    counts=[
        Count(
            "shopping-heard-of",
            "bought",
            repair="shopping-count",
            values=range(market.ON_A_LIST + 1),
            set=count,
        )
    ],
    remarks=PURCHASES.remarks,
    repairs=[
        market.CORRECT_COLOUR,
        LISTS.repair,
        Action(OtherList, drop_list, heard=of_those_with_a_list(OtherList)),
        Action(Has, add_food, heard=of_those_with_a_list(Has, FOODS.values)),
        Action(HasNot, remove_food, heard=of_those_with_a_list(HasNot, FOODS.values)),
    ],
    queries=[market.WHAT_COLOUR, Query(Needs, needs, lambda s: map(Needs, (None, *s.present)))],
    standing=lambda state: [basket(state, seat) for seat in state.present],
    misses=("shopping-miss", "shopping-already", "market-nothing"),
    first_to_finish=True,
    put_back=put_back,
    on_rule=lambda state, _: Step(market.without_naming(state)),
    on_leave=leave,
    on_join=join,
    strategy=no_choices,
)
