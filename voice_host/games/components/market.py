"""The market: a rolled colour buys a food, and a shopping list is named by its three foods.

A game holds the foods said so far of a list in its state's field `naming`.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, permutations, product
from typing import Any, Generic

from voice_host.engine.asking import ask, will_ask
from voice_host.engine.events import NOTED, Event, Refusal
from voice_host.engine.facts import Fact, Facts, Problem, Section
from voice_host.engine.moves import Move, Word
from voice_host.engine.stages import Action, Query, Stage
from voice_host.engine.state import Outcome, Part, S, State, Step
from voice_host.games.components.things import ANY_FOOD, COLOURS, FOODS, Colour, Food

Foods = tuple[str, ...]
LISTS = 4
ON_A_LIST = 3
PIECES = 2
"""Of each food, which is on as many lists."""
_NUMBERS = range(1, LISTS + 1)
_SPARE_COLOURS = len(COLOURS.values) - len(FOODS.values)

_NO_FOOD = Fact("market.no_food", "Colours that no food has.", COLOURS, many=True)
_COLOUR = Fact("market.colours", "The colour on the die that buys each food.", COLOURS, per=FOODS)
_LIST = Fact(
    "market.lists", "The three foods on each shopping list.", FOODS, many=True, per=_NUMBERS
)


def in_order(foods: Iterable[str]) -> Foods:
    return tuple(sorted(set(foods), key=FOODS.values.index))


# Which colour buys which food


def _named_colours(facts: Facts) -> dict[str, str]:
    return {f: str(facts[_COLOUR.at(f)]) for f in FOODS.values if _COLOUR.at(f) in facts}


def colours(facts: Facts) -> dict[str, str]:
    """By food. The last food has the last colour."""
    named = _named_colours(facts)
    left = set(COLOURS.values).difference(named.values(), _NO_FOOD.words(facts))
    return {food: named.get(food, min(left)) for food in FOODS.values} if len(left) == 1 else named


def _foods_coloured(facts: Facts, colour: str) -> tuple[str | None, ...]:
    """Every food that may have this colour, and None if it may be no food's."""
    known, misses = colours(facts), set(_NO_FOOD.words(facts))
    if colour in known.values():
        return tuple(food for food in known if known[food] == colour)
    if colour in misses:
        return (None,)
    unknown = tuple(food for food in FOODS.values if food not in known)
    return (*unknown, None) if len(misses) < _SPARE_COLOURS else unknown


def _with_colour(state: S, food: str | None, colour: str) -> S:
    """`food` has this colour and no other food does; with None, no food does."""
    for other, its in _named_colours(state.facts).items():
        if its == colour:
            state = state.learn(_COLOUR.at(other), None)
    misses = tuple(each for each in _NO_FOOD.words(state.facts) if each != colour)
    if food is not None:
        return state.learn(_COLOUR.at(food), colour).learn(_NO_FOOD.key, misses or None)
    misses = tuple(dict.fromkeys((*misses, colour)))
    # With one miss too many, an earlier one was wrong, and nobody knows which.
    return state.learn(_NO_FOOD.key, misses if len(misses) <= _SPARE_COLOURS else (colour,))


def food_of(facts: Facts, colour: str) -> str | None:
    """The food of this colour, if it is known."""
    foods = _foods_coloured(facts, colour)
    return foods[0] if len(foods) == 1 else None


def buys_nothing(facts: Facts, colour: str) -> bool:
    return _foods_coloured(facts, colour) == (None,)


def without_colour(state: S, food: str) -> S:
    """The colours that no food has go too, since they could give it back."""
    return state.learn(_COLOUR.at(food), None).learn(_NO_FOOD.key, None)


def seen_together(state: S, food: str, colour: str) -> S:
    """A roll has bought this food. If that cannot be, what speaks against it is unknown again."""
    if food in _foods_coloured(state.facts, colour):
        return _with_colour(state, food, colour)
    return without_colour(without_colour(state, food_of(state.facts, colour) or food), food)


def food_for(state: S, colour: str, wanted: Foods) -> tuple[S, str | None]:
    """The food that a roll buys, if known. The table is asked only if it may be a `wanted` one."""
    foods = _foods_coloured(state.facts, colour)
    if len(foods) == 1:
        learns = foods[0] and state.counting
        return _with_colour(state, foods[0], colour) if learns else state, foods[0]
    if state.counting and not set(foods).isdisjoint(wanted):
        ask(state, _WHICH_FOOD)
    return state, None


def _candidates(state: State) -> tuple[str | None, ...]:
    return _foods_coloured(state.facts, state.held(Colour).colour)


def _name_food(state: S, food: str | None) -> Outcome[S]:
    colour = state.held(Colour).colour
    if food in _candidates(state):
        return Step(_with_colour(state, food, colour))
    if food is None:
        return Refusal("market-some-food", colour=colour)
    return Refusal(
        "market-other-colour", food=food, known=colours(state.facts)[food], colour=colour
    )


_NONE = Word("market-no-food")
_WHICH_FOOD: Stage[Any] = Stage(
    lambda state: Event("market-ask-food", colour=state.held(Colour).colour),
    [
        Action(
            Food,
            lambda state, said: _name_food(state, said.food),
            legal=lambda state: map(Food, filter(None, _candidates(state))),
            heard=ANY_FOOD,
        ),
        Action(
            _NONE,
            lambda state, _: _name_food(state, None),
            legal=lambda state: [_NONE] if None in _candidates(state) else [],
            replaces=Food.kind,
        ),
    ],
    about_box=True,
    first=Refusal("market-food-first"),
)


class FoodColour(Move, kind="market-colour"):
    """Without a food, no food has the colour."""

    colour: str
    food: str | None = None


class WhatColour(Move, kind="market-what-colour"):
    food: str


def correct_colour(state: S, told: FoodColour) -> Step[S]:
    state = _with_colour(state, told.food, told.colour)
    if state.waiting == Colour(told.colour):
        return Step(state)
    if told.food is None:
        return Step(state, NOTED, Event("market-no-colour", colour=told.colour))
    return Step(state, NOTED, Event("market-colour", food=told.food, colour=told.colour))


def _tell_colour(state: State, asked: WhatColour) -> Event:
    colour = colours(state.facts).get(asked.food)
    if colour is None:
        return Event("market-not-known")
    return Event("market-colour", food=asked.food, colour=colour)


CORRECT_COLOUR: Action[Any, FoodColour] = Action(
    FoodColour,
    correct_colour,
    heard=[FoodColour(colour, food) for food in (*FOODS.values, None) for colour in COLOURS.values],
    survives=True,
)
WHAT_COLOUR: Query[Any, WhatColour] = Query(
    WhatColour, _tell_colour, tuple(map(WhatColour, FOODS.values))
)


# The four shopping lists


@cache
def _printings(known: frozenset[Foods] = frozenset()) -> tuple[frozenset[Foods], ...]:
    """Every set of four lists that the rules allow and that holds the known ones."""
    if known:
        return tuple(lists for lists in _printings() if known <= lists)
    return tuple(
        frozenset(lists)
        for lists in combinations(combinations(FOODS.values, ON_A_LIST), LISTS)
        if set(Counter(food for foods in lists for food in foods).values()) == {PIECES}
    )


def _named_lists(facts: Facts) -> list[Foods]:
    return [in_order(foods) for number in _NUMBERS if (foods := _LIST.words(facts, number))]


def lists(facts: Facts) -> list[Foods]:
    """Those that were named, then those that follow from them."""
    named = _named_lists(facts)
    return [*named, *_implied(frozenset(named))]


@cache
def _implied(named: frozenset[Foods]) -> list[Foods]:
    return sorted(frozenset.intersection(*_printings(named)) - named)


def all_known(facts: Facts) -> bool:
    return len(lists(facts)) == LISTS


def lists_with(facts: Facts, foods: Iterable[str]) -> list[Foods]:
    """Every list that may be in the box and shows these foods."""
    possible = frozenset.union(*_printings(frozenset(_named_lists(facts))))
    return sorted(filter(set(foods).issubset, possible))


def with_lists(state: S, named: Iterable[Foods]) -> S:
    """These lists and no others are known."""
    numbered = dict(zip(_NUMBERS, dict.fromkeys(named), strict=False))
    for number in _NUMBERS:
        state = state.learn(_LIST.at(number), numbered.get(number))
    return state


class SeveralFoods(Move, kind="market-foods"):
    a: str
    b: str
    c: str | None = None


_NAMING = Part[Foods]("naming")
_SEVERAL = (
    *(SeveralFoods(a, b) for a, b in permutations(FOODS.values, 2)),
    *(SeveralFoods(a, b, c) for a, b, c in product(FOODS.values, repeat=3)),
)


def asks_for_lists(state: State) -> bool:
    return will_ask(state, _WHICH_FOOD)


def without_naming(state: S) -> S:
    """A list that was given up halfway is begun anew."""
    return state if asks_for_lists(state) else _NAMING.put(state, ())


@dataclass(frozen=True)
class Lists(Generic[S]):
    """How a game has its lists named."""

    lacking: Callable[[S], bool]
    """A list is still to be named."""
    taken: Callable[[S], Sequence[Foods]]
    """Those that it cannot be."""
    take: Callable[[S, Foods], Step[S]]
    """It is complete, and in the facts."""
    forget: Callable[[S], S]
    """The facts no longer hold any list."""

    def stage(self, state: S, prompt: Event, seat: int, *, about_box: bool) -> Stage[S]:
        actions: list[Action[S, Any]] = [
            Action(Food, self._name, legal=self._next_foods, heard=ANY_FOOD),
            Action(SeveralFoods, self._name, legal=(), heard=_SEVERAL, replaces=Food.kind),
        ]
        prompt = Event("market-ask-more") if _NAMING.of(state) else prompt
        return Stage(prompt, actions, seat=lambda _: seat, about_box=about_box, only_counted=True)

    def deduce(self, state: S) -> Step[S]:
        """Take lists for as long as only one fits what has been said."""
        if state.over or not self.lacking(state):
            return Step(state)
        foods, *others = self._fitting(state, _NAMING.of(state))
        if others:
            return Step(state)
        state = with_lists(_NAMING.put(state, ()), (*lists(state.facts), foods))
        step = self.take(with_lists(state, lists(state.facts)), foods)
        return self.deduce(step.state).led_by(*step.events)

    @property
    def repair(self) -> Action[S, Word]:
        def start_over(state: S, said: Word) -> Step[S]:
            return Step(self.forget(_NAMING.put(with_lists(state, ()), ())), Event(said.kind))

        return Action(Word("market-other-lists"), start_over)

    def _fitting(self, state: S, foods: Foods) -> list[Foods]:
        return [each for each in lists_with(state.facts, foods) if each not in self.taken(state)]

    def _next_foods(self, state: S) -> list[Food]:
        fitting = {food for each in self._fitting(state, _NAMING.of(state)) for food in each}
        return [Food(food) for food in in_order(fitting.difference(_NAMING.of(state)))]

    def _name(self, state: S, move: Move) -> Outcome[S]:
        said, before = tuple(map(str, move.slots.values())), _NAMING.of(state)
        if len(set(said)) < len(said) or set(said) <= set(before):
            return Refusal("market-food-twice")
        # A whole list in one breath replaces what was said before.
        foods = said if len(said) == ON_A_LIST else in_order(before + said)
        if not (fitting := self._fitting(state, foods)):
            if in_order(foods) in self.taken(state):
                return Refusal("market-list-taken")
            return Refusal("market-no-such-list", foods=foods)
        step = Step(_NAMING.put(state, foods))
        return step if len(fitting) == 1 else step.then(Event("market-foods", foods=said))


# The check of a box file


def _check_colours(facts: Facts) -> Problem | None:
    seen = set(_NO_FOOD.words(facts))
    if len(seen) > _SPARE_COLOURS:
        return Problem(_NO_FOOD.key, "The six foods need six colours. Name at most four here.")
    for food, colour in _named_colours(facts).items():
        if colour in seen:
            remedy = f"Another food, or no_food, has {colour} too. Name each colour once."
            return Problem(_COLOUR.at(food), remedy)
        seen.add(colour)
    return None


def _check_lists(facts: Facts) -> Problem | None:
    earlier: frozenset[Foods] = frozenset()
    for number in (number for number in _NUMBERS if _LIST.at(number) in facts):
        key, named = _LIST.at(number), _LIST.words(facts, number)
        foods = in_order(named)
        if not len(named) == len(foods) == ON_A_LIST:
            return Problem(key, "Name three different foods.")
        if foods in earlier:
            return Problem(key, "Another list has the same three foods. Name each list once.")
        earlier |= {foods}
        if not _printings(earlier):
            return Problem(key, "Each food is on exactly two of the four lists. Look again.")
    return None


BOARD = Section(
    "market",
    'The board "Markt", its foods and the shopping lists.',
    (_NO_FOOD, _COLOUR, _LIST),
    lambda facts: _check_colours(facts) or _check_lists(facts),
)
