"""What the games at the market share: lists are named by their foods, and a colour buys a food."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import permutations, product
from typing import TypeVar

from voice_host.rules import answers
from voice_host.rules.game import Game, State, Step
from voice_host.rules.moves import NOT_NOW, Event, Move, Question, Refusal
from voice_host.rules.spieleschatz import market
from voice_host.rules.spieleschatz.market import Foods

_FOODS = answers.FOODS.values
_NO_FOOD = Move.of("market-no-food")
_SEVERAL_FOODS = (
    *(Move.of("market-foods", a=a, b=b) for a, b in permutations(_FOODS, 2)),
    *(Move.of("market-foods", a=a, b=b, c=c) for a, b, c in product(_FOODS, repeat=3)),
)
_COLOUR_REPAIRS = (
    *(Move.of("market-colour", food=f, colour=c) for f in _FOODS for c in answers.COLOURS.values),
    *(Move.of("market-colour", colour=colour) for colour in answers.COLOURS.values),
)


@dataclass(frozen=True, kw_only=True)
class MarketState(State):
    naming: Foods = ()
    """The foods said so far of the list that is being named."""
    colour: str | None = None
    """A rolled colour that waits for the table to say whose it is."""


M = TypeVar("M", bound=MarketState)


class MarketGame(Game[M]):
    """Asks for the lists and the colours. A game says which lists it needs and what a food does."""

    players = range(2, 5)
    sections = (market.MARKET,)

    @abstractmethod
    def _list_question(self, state: M) -> Question | None:
        """Asks for the next list, while one is missing."""

    @abstractmethod
    def _lists_taken(self, state: M) -> Sequence[Foods]:
        """Those that cannot be the answer to `_list_question`."""

    @abstractmethod
    def _take_list(self, state: M, foods: Foods) -> Step[M]:
        """The answer to `_list_question` is complete, and in the facts."""

    @abstractmethod
    def _forget_lists(self, state: M) -> M:
        """The facts no longer hold any list."""

    @abstractmethod
    def _wanted(self, state: M) -> Foods:
        """The foods that the player in turn could take."""

    @abstractmethod
    def _buy(self, state: M, colour: str, food: str | None) -> Step[M]:
        """Play a roll. `food` is None if no food is known to have the colour."""

    def question(self, state: M) -> Question:
        if asked := self._list_question(state):
            return replace(asked, prompt=Event.of("market-ask-more")) if state.naming else asked
        if state.colour:
            prompt = Event.of("market-ask-food", colour=state.colour)
            return Question(prompt, state.turn, about_box=True)
        return Question(Event.of("roll-colour", player=state.turn), state.turn)

    def legal(self, state: M) -> Sequence[Move]:
        foods: Sequence[str | None]
        if self._list_question(state):
            fitting = {food for each in self._fitting(state, state.naming) for food in each}
            foods = market.in_order(fitting.difference(state.naming))
        elif state.colour:
            foods = market.foods_coloured(state.facts, state.colour)
        else:
            return answers.ANY_COLOUR
        return [Move.of("food", food=food) if food else _NO_FOOD for food in foods]

    def expected(self, state: M) -> Sequence[Move]:
        if self._list_question(state):
            return (*answers.ANY_FOOD, *_SEVERAL_FOODS)
        if state.colour:
            return (*answers.ANY_FOOD, _NO_FOOD, *answers.ANY_COLOUR)
        return answers.ANY_COLOUR

    def repairs(self, state: M) -> Sequence[Move]:
        return (*_COLOUR_REPAIRS, Move.of("market-other-lists"))

    def _apply(self, state: M, move: Move) -> Step[M] | Refusal:
        if move.kind == "market-colour":
            return self._correct_colour(state, move)
        if move.kind == "market-other-lists":
            state = self._forget_lists(replace(market.with_lists(state, ()), naming=()))
            return self._settle(state).led_by(Event.of("market-other-lists"))
        if self._list_question(state):
            if move.kind not in ("food", "market-foods"):
                return NOT_NOW
            return self._name_foods(state, tuple(str(food) for _, food in move.slots))
        match move.kind, state.colour:
            case "colour", None:
                return self._settle(replace(state, colour=move.word("colour")))
            case "colour", _:
                return Refusal.of("market-food-first")
            case "food" | "market-no-food", str(colour):
                return self._name_food(state, colour, _food_in(move))
        return NOT_NOW

    def _fitting(self, state: M, foods: Foods) -> list[Foods]:
        taken = self._lists_taken(state)
        possible = market.possible_lists(state.facts)
        return [each for each in possible if each not in taken and set(foods) <= set(each)]

    def _name_foods(self, state: M, said: Foods) -> Step[M] | Refusal:
        if len(set(said)) < len(said) or set(said) <= set(state.naming):
            return Refusal.of("market-food-twice")
        # A whole list in one breath replaces what was said before.
        foods = said if len(said) == market.ON_A_LIST else market.in_order(state.naming + said)
        if not self._fitting(state, foods):
            if market.in_order(foods) in self._lists_taken(state):
                return Refusal.of("market-list-taken")
            return Refusal.of("market-no-such-list", foods=foods)
        state = replace(state, naming=foods)
        if len(self._fitting(state, foods)) == 1:
            return self._settle(state)
        return Step(state, (Event.of("market-foods", foods=said),))

    def _name_food(self, state: M, colour: str, food: str | None) -> Step[M] | Refusal:
        if food in market.foods_coloured(state.facts, colour):
            return self._settle(market.with_colour(state, food, colour))
        if food is None:
            return Refusal.of("market-some-food", colour=colour)
        known = market.colours(state.facts)[food]
        return Refusal.of("market-other-colour", food=food, known=known, colour=colour)

    def _correct_colour(self, state: M, move: Move) -> Step[M]:
        food, colour = _food_in(move), move.word("colour")
        step = self._settle(market.with_colour(state, food, colour))
        if colour == state.colour:
            return step
        return step.led_by(Event.of("noted"), _colour_of(food, colour))

    def _settle(self, state: M) -> Step[M]:
        """Go on for as long as the open question has only one answer."""
        if self._list_question(state):
            fitting = self._fitting(state, state.naming)
            if len(fitting) > 1:
                return Step(state)
            named = replace(market.with_list(state, fitting[0]), naming=())
            step = self._take_list(named, fitting[0])
            return self._settle(step.state).led_by(*step.events)
        if not state.colour:
            return Step(state)
        colour, rolled = state.colour, replace(state, colour=None)
        foods = market.foods_coloured(state.facts, colour)
        if len(foods) == 1:
            learned = market.with_colour(rolled, foods[0], colour) if foods[0] else rolled
            return self._buy(learned, colour, foods[0])
        # The colour is of no use whichever food has it, so the question can wait.
        if set(foods).isdisjoint(self._wanted(state)):
            return self._buy(rolled, colour, None)
        return Step(state)

    def queries(self, state: M) -> Sequence[Move]:
        return [Move.of("market-what-colour", food=food) for food in _FOODS]

    def answer(self, state: M, query: Move) -> Sequence[Event]:
        if query.kind != "market-what-colour":
            return super().answer(state, query)
        colour = market.colours(state.facts).get(query.word("food"))
        return [_colour_of(query.word("food"), colour) if colour else Event("market-not-known")]

    def report_kind(self, move: Move) -> str:
        return "food" if move.kind in ("market-no-food", "market-foods") else move.kind

    def stands_alone(self, move: Move) -> bool:
        return move.kind == "market-colour"


def _food_in(move: Move) -> str | None:
    return move.word("food") if move.has("food") else None


def _colour_of(food: str | None, colour: str) -> Event:
    if food is None:
        return Event.of("market-no-colour", colour=colour)
    return Event.of("market-colour", food=food, colour=colour)
