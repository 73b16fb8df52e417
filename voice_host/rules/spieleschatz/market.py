"""The printed facts of the market: each food's colour, and the four shopping lists."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import combinations

from voice_host.rules.answers import COLOURS, FOODS
from voice_host.rules.facts import Fact, Facts, Problem, Section, known_words
from voice_host.rules.game import S

Foods = tuple[str, ...]
LISTS = 4
ON_A_LIST = 3
PIECES = 2
"""Of each food, which is on as many lists."""
_NUMBERS = range(1, LISTS + 1)
_NO_FOOD = "market.no_food"
_SPARE_COLOURS = len(COLOURS.values) - len(FOODS.values)


def in_order(foods: Iterable[str]) -> Foods:
    return tuple(sorted(set(foods), key=FOODS.values.index))


def _colour_key(food: str) -> str:
    return f"market.colours.{food}"


def _named_colours(facts: Facts) -> dict[str, str]:
    keys = {food: _colour_key(food) for food in FOODS.values}
    return {food: str(facts[key]) for food, key in keys.items() if key in facts}


def _open_colours(facts: Facts) -> list[str]:
    settled = {*_named_colours(facts).values(), *known_words(facts, _NO_FOOD)}
    return [colour for colour in COLOURS.values if colour not in settled]


def colours(facts: Facts) -> dict[str, str]:
    """By food. The last food has the last colour."""
    named, left = _named_colours(facts), _open_colours(facts)
    if len(left) == 1:
        return {food: named.get(food, left[0]) for food in FOODS.values}
    return named


def foods_coloured(facts: Facts, colour: str) -> tuple[str | None, ...]:
    """Every food that may have this colour, and None if it may be no food's."""
    known = colours(facts)
    if colour in known.values():
        return tuple(food for food in known if known[food] == colour)
    misses = set(known_words(facts, _NO_FOOD))
    if colour in misses:
        return (None,)
    unknown = tuple(food for food in FOODS.values if food not in known)
    return (*unknown, None) if len(misses) < _SPARE_COLOURS else unknown


def with_colour(state: S, food: str | None, colour: str) -> S:
    """`food` has this colour and no other food does; with None, no food does."""
    for other, its in _named_colours(state.facts).items():
        if its == colour:
            state = state.learn(_colour_key(other), None)
    misses = tuple(each for each in known_words(state.facts, _NO_FOOD) if each != colour)
    if food is not None:
        return state.learn(_colour_key(food), colour).learn(_NO_FOOD, misses or None)
    misses = tuple(dict.fromkeys((*misses, colour)))
    # With one miss too many, an earlier one was wrong, and nobody knows which.
    return state.learn(_NO_FOOD, misses if len(misses) <= _SPARE_COLOURS else (colour,))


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


def _list_key(number: int) -> str:
    return f"market.lists.{number}"


def _named_lists(facts: Facts) -> list[Foods]:
    named = (known_words(facts, _list_key(number)) for number in _NUMBERS)
    return [in_order(foods) for foods in named if foods]


def lists(facts: Facts) -> list[Foods]:
    """Those that were named, then those that follow from them."""
    named = _named_lists(facts)
    certain = frozenset.intersection(*_printings(frozenset(named)))
    return [*named, *sorted(certain.difference(named))]


def possible_lists(facts: Facts) -> list[Foods]:
    """Every list that the box may hold, the known ones among them."""
    return sorted(frozenset.union(*_printings(frozenset(_named_lists(facts)))))


def with_lists(state: S, named: Iterable[Foods]) -> S:
    """These lists and no others are known."""
    numbered = dict(zip(_NUMBERS, dict.fromkeys(named), strict=False))
    for number in _NUMBERS:
        state = state.learn(_list_key(number), numbered.get(number))
    return state


def with_list(state: S, foods: Foods) -> S:
    state = with_lists(state, (*lists(state.facts), foods))
    return with_lists(state, lists(state.facts))


def _check_colours(facts: Facts) -> Problem | None:
    seen = set(known_words(facts, _NO_FOOD))
    if len(seen) > _SPARE_COLOURS:
        return Problem(_NO_FOOD, "The six foods need six colours. Name at most four here.")
    for food, colour in _named_colours(facts).items():
        if colour in seen:
            remedy = f"Another food, or no_food, has {colour} too. Name each colour once."
            return Problem(_colour_key(food), remedy)
        seen.add(colour)
    return None


def _check_lists(facts: Facts) -> Problem | None:
    earlier: frozenset[Foods] = frozenset()
    for key in filter(facts.__contains__, map(_list_key, _NUMBERS)):
        named = known_words(facts, key)
        foods = in_order(named)
        if not len(named) == len(foods) == ON_A_LIST:
            return Problem(key, "Name three different foods.")
        if foods in earlier:
            return Problem(key, "Another list has the same three foods. Name each list once.")
        earlier |= {foods}
        if not _printings(earlier):
            return Problem(key, "Each food is on exactly two of the four lists. Look again.")
    return None


MARKET = Section(
    "market",
    'The board "Markt", its foods and the shopping lists.',
    (
        Fact("no_food", "Colours that no food has.", COLOURS, many=True),
        Fact("colours", "The colour on the die that buys each food.", COLOURS, per=FOODS),
        Fact("lists", "The three foods on each shopping list.", FOODS, many=True, per=_NUMBERS),
    ),
    lambda facts: _check_colours(facts) or _check_lists(facts),
)
