"""Wir gehen einkaufen. Each child rolls for the three foods on their own shopping list."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from voice_host.rules import answers
from voice_host.rules.facts import Facts
from voice_host.rules.game import Step, put
from voice_host.rules.moves import Event, Move, Question, Refusal
from voice_host.rules.spieleschatz import market
from voice_host.rules.spieleschatz.market import Foods
from voice_host.rules.spieleschatz.market_game import MarketGame, MarketState


@dataclass(frozen=True, kw_only=True)
class ShoppingState(MarketState):
    lists: tuple[Foods, ...]
    """By seat; empty until the child has named it."""
    baskets: tuple[Foods, ...]
    """What each child has bought."""

    def missing(self, seat: int) -> Foods:
        return tuple(food for food in self.lists[seat] if food not in self.baskets[seat])


Outcome = Step[ShoppingState] | Refusal


def _without_list(state: ShoppingState) -> int | None:
    return next((seat for seat in state.present if not state.lists[seat]), None)


def _with_basket(state: ShoppingState, seat: int, foods: Sequence[str]) -> ShoppingState:
    state = replace(state, baskets=put(state.baskets, seat, market.in_order(foods)))
    return state if state.missing(seat) else replace(state, winners=(seat,))


def _basket(state: ShoppingState, seat: int) -> Event:
    foods = state.baskets[seat]
    return Event.of("shopping-basket", player=seat, foods=foods, n=len(foods))


def _repair_basket(state: ShoppingState, move: Move) -> Outcome:
    seat = move.number("player")
    wanted, basket = state.lists[seat], state.baskets[seat]
    if move.kind == "shopping-count":
        # Foods are bought in order of luck, so only some counts tell which they are.
        told = {0: (), market.ON_A_LIST: wanted, len(basket): basket}.get(move.number())
        if told is None:
            food = (basket if move.number() < len(basket) else state.missing(seat))[0]
            name = "shopping-which-not" if food in basket else "shopping-which"
            return Refusal.of(name, player=seat, food=food)
        basket = told
    elif move.kind == "shopping-has-not":
        basket = tuple(food for food in basket if food != move.word("food"))
    elif move.word("food") in wanted:
        basket = (*basket, move.word("food"))
    else:
        return Refusal.of("shopping-not-listed", player=seat, foods=wanted)
    state = _with_basket(state, seat, basket)
    return Step(state, (Event.of("noted"), _basket(state, seat)))


def _drop_list(state: ShoppingState, seat: int) -> ShoppingState:
    """The child took another list, or theirs was misheard."""
    known = market.lists(state.facts)
    if len(known) < market.LISTS:
        state = market.with_lists(state, (each for each in known if each != state.lists[seat]))
    # With all four lists in use, another child's is wrong too.
    lists = ((),) * state.seats if state.seats == market.LISTS else put(state.lists, seat, ())
    return replace(state, lists=lists, naming=())


class Shopping(MarketGame[ShoppingState]):
    id = "shopping"
    age = 3

    def start(self, seats: int, options: Mapping[str, str], facts: Facts) -> Step[ShoppingState]:
        empty = ((),) * seats
        return Step(
            ShoppingState(seats=seats, options=options, facts=facts, lists=empty, baskets=empty)
        )

    def _list_question(self, state: ShoppingState) -> Question | None:
        if (seat := _without_list(state)) is None:
            return None
        learning = len(market.lists(state.facts)) < market.LISTS
        return Question(Event.of("shopping-ask-list", player=seat), seat, about_box=learning)

    def _lists_taken(self, state: ShoppingState) -> Sequence[Foods]:
        return state.lists

    def _take_list(self, state: ShoppingState, foods: Foods) -> Step[ShoppingState]:
        seat = _without_list(state)
        assert seat is not None
        state = replace(state, lists=put(state.lists, seat, foods))
        kept = [food for food in state.baskets[seat] if food in foods]
        named = Event.of("shopping-list", player=seat, foods=foods)
        return Step(_with_basket(state, seat, kept), (named,))

    def _forget_lists(self, state: ShoppingState) -> ShoppingState:
        return replace(state, lists=((),) * state.seats)

    def _wanted(self, state: ShoppingState) -> Foods:
        return state.missing(state.turn)

    def _buy(self, state: ShoppingState, colour: str, food: str | None) -> Step[ShoppingState]:
        seat = state.turn
        if food in state.missing(seat):
            state = _with_basket(state, seat, (*state.baskets[seat], food))
            name = "shopping-done" if state.over else "shopping-take"
            event = Event.of(name, colour=colour, food=food, sound="star")
        elif food in state.baskets[seat]:
            event = Event.of("shopping-already", colour=colour, food=food)
        else:
            event = Event.of("shopping-miss", colour=colour)
        return Step(replace(state, turn=state.after(seat)), (event,))

    def repairs(self, state: ShoppingState) -> Sequence[Move]:
        moves = list(super().repairs(state))
        for seat in (seat for seat in state.present if state.lists[seat]):
            moves.append(Move.of("shopping-other-list", player=seat))
            counts = range(market.ON_A_LIST + 1)
            moves += [Move.of("shopping-count", player=seat, n=n) for n in counts]
            for kind in ("shopping-has", "shopping-has-not"):
                moves += [Move.of(kind, player=seat, food=food) for food in answers.FOODS.values]
        return moves

    def _apply(self, state: ShoppingState, move: Move) -> Outcome:
        if move.kind == "shopping-other-list":
            return self._settle(_drop_list(state, move.number("player"))).led_by(Event.of("noted"))
        if move.kind in ("shopping-has", "shopping-has-not", "shopping-count"):
            return _repair_basket(state, move)
        return super()._apply(state, move)

    def _hand_turn(self, state: ShoppingState, seat: int) -> Step[ShoppingState]:
        return Step(replace(state, turn=seat, colour=None))

    def _without(self, state: ShoppingState, seat: int) -> Step[ShoppingState]:
        """The child's foods go back to the market, and their list back in the box."""
        lists, baskets = put(state.lists, seat, ()), put(state.baskets, seat, ())
        naming = state.naming if state.lists[seat] or seat > (_without_list(state) or 0) else ()
        state = replace(state, lists=lists, baskets=baskets, naming=naming)
        return self._settle(super()._without(state, seat).state)

    def score(self, state: ShoppingState) -> tuple[int, ...]:
        return tuple(map(len, state.baskets))

    def standing(self, state: ShoppingState) -> Sequence[Event]:
        return [_basket(state, seat) for seat in state.present]

    def queries(self, state: ShoppingState) -> Sequence[Move]:
        named = [Move.of("shopping-needs", player=seat) for seat in state.present]
        return [*super().queries(state), Move.of("shopping-needs"), *named]

    def answer(self, state: ShoppingState, query: Move) -> Sequence[Event]:
        if query.kind != "shopping-needs":
            return super().answer(state, query)
        seat = query.number("player") if query.has("player") else state.turn
        if not state.lists[seat]:
            return [Event.of("market-not-known")]
        if not (missing := state.missing(seat)):
            return [_basket(state, seat)]
        events = [Event.of("shopping-needs", player=seat, foods=missing)]
        known = market.colours(state.facts)
        if known.keys() >= set(missing):
            events.append(Event.of("shopping-lucky", colours=tuple(known[f] for f in missing)))
        return events

    def put_back(self, now: ShoppingState, earlier: ShoppingState) -> Sequence[Event]:
        events = []
        for seat, (basket, was) in enumerate(zip(now.baskets, earlier.baskets, strict=True)):
            if extra := market.in_order(set(basket) - set(was)):
                events.append(Event.of("shopping-put-back", player=seat, foods=extra))
            if set(was) - set(basket):
                events.append(_basket(earlier, seat))
        return events


GAME = Shopping()
