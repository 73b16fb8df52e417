"""Ein Tag auf dem Markt. The lists belong to all, until someone adds a list's third food."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import permutations

from voice_host.rules import answers
from voice_host.rules.facts import Facts
from voice_host.rules.game import Step, put
from voice_host.rules.moves import Event, Move, Question, Refusal
from voice_host.rules.spieleschatz import market
from voice_host.rules.spieleschatz.market import Foods
from voice_host.rules.spieleschatz.market_game import MarketGame, MarketState

_FOODS = answers.FOODS.values


@dataclass(frozen=True)
class Sheet:
    """A shopping list on the table."""

    foods: Foods = ()
    filled: Foods = ()
    """In the order in which they were put on it."""
    owner: int | None = None

    @property
    def missing(self) -> Foods:
        return tuple(food for food in self.foods if food not in self.filled)

    def without(self, food: str) -> "Sheet":
        return Sheet(self.foods, tuple(each for each in self.filled if each != food))

    def won_by(self, seat: int) -> "Sheet":
        return Sheet(self.foods, self.filled + self.missing, seat)


@dataclass(frozen=True, kw_only=True)
class MarketDayState(MarketState):
    lists: tuple[Sheet, ...] = (Sheet(),) * market.LISTS
    food: str | None = None
    """A food that waits for the choice of a list."""

    @property
    def won(self) -> tuple[int, ...]:
        owners = [sheet.owner for sheet in self.lists]
        return tuple(map(owners.count, range(self.seats)))

    def showing(self, *foods: str) -> list[int]:
        return [i for i, sheet in enumerate(self.lists) if set(foods) <= set(sheet.foods)]

    def lacking(self, food: str) -> list[int]:
        return [i for i, sheet in enumerate(self.lists) if food in sheet.missing]

    def mark(self, index: int, food: str) -> str:
        """A food that sets this list apart from the other one that shows `food`."""
        return next(f for f in self.lists[index].foods if self.showing(food, f) == [index])


Outcome = Step[MarketDayState] | Refusal


def _lay_out(state: MarketDayState) -> MarketDayState:
    """Once the four lists are known, each takes over from the old one that is most like it."""
    known = market.lists(state.facts)
    if len(known) < market.LISTS:
        return state

    def likeness(order: Sequence[Foods]) -> int:
        pairs = zip(state.lists, order, strict=True)
        return sum(food in foods for old, foods in pairs for food in old.foods + old.filled)

    def renamed(old: Sheet, foods: Foods) -> Sheet:
        sheet = Sheet(foods, tuple(food for food in old.filled if food in foods))
        return sheet if old.owner is None else sheet.won_by(old.owner)

    best = max(permutations(known), key=likeness)
    return replace(state, lists=tuple(map(renamed, state.lists, best)))


def _with_sheet(state: MarketDayState, index: int, sheet: Sheet) -> MarketDayState:
    state = replace(state, lists=put(state.lists, index, sheet), colour=None, food=None)
    if sum(state.won) < market.LISTS:
        return state
    return replace(state, winners=state.leaders(state.won))


def _fill(state: MarketDayState, index: int, food: str) -> MarketDayState:
    sheet = state.lists[index]
    sheet = replace(sheet, filled=(*sheet.filled, food))
    return _with_sheet(state, index, sheet if sheet.missing else sheet.won_by(state.turn))


def _place(state: MarketDayState, index: int, food: str, mark: str) -> Step[MarketDayState]:
    seat, state = state.turn, _fill(state, index, food)
    if state.lists[index].missing:
        event = Event.of("market-day-put", mark=mark)
    else:
        event = Event.of("market-day-won", player=seat, sound="star")
    return Step(replace(state, turn=state.after(seat)), (event,))


def _choose(state: MarketDayState, food: str, mark: str) -> Outcome:
    match state.showing(food, mark):
        case [index]:
            return _place(state, index, food, mark)
        case []:
            return Refusal.of("market-day-not-together", food=food, mark=mark)
    return Refusal.of("market-day-on-both", food=mark)


def _describe(sheet: Sheet) -> Event:
    if sheet.owner is not None:
        return Event.of("market-day-owned", foods=sheet.foods, player=sheet.owner)
    if not sheet.filled:
        return Event.of("market-day-empty", foods=sheet.foods)
    return Event.of("market-day-lacks", foods=sheet.filled, missing=sheet.missing)


def _repair_food(state: MarketDayState, move: Move) -> Outcome:
    food, mark = move.word("food"), move.word("mark")
    showing = state.showing(food, mark)
    if not showing:
        return Refusal.of("market-day-not-together", food=food, mark=mark)
    lies_there = move.kind == "market-day-on"
    wrong = [i for i in showing if (food in state.lists[i].filled) != lies_there]
    if len(wrong) > 1:
        return Refusal.of("market-day-on-both", food=mark)
    index = (wrong or showing)[0]
    if wrong and lies_there:
        state = _fill(state, index, food)
    elif wrong:
        state = _with_sheet(state, index, state.lists[index].without(food))
    return Step(state, (Event.of("noted"), _describe(state.lists[index])))


def _repair_count(state: MarketDayState, seat: int, count: int) -> Step[MarketDayState]:
    """The likeliest lists change hands, and the table is told which they are."""
    own = [i for i, sheet in enumerate(state.lists) if sheet.owner == seat]
    others = sorted(
        (i for i in range(market.LISTS) if i not in own),
        # A list that lacked one food was probably finished unheard; next, a wrong name.
        key=lambda i: (len(state.lists[i].missing) != 1, len(state.lists[i].missing)),
    )
    changed = {i: state.lists[i].without(state.lists[i].filled[-1]) for i in own[count:]}
    changed |= {i: state.lists[i].won_by(seat) for i in others[: max(count - len(own), 0)]}
    for index, sheet in changed.items():
        state = _with_sheet(replace(state, winners=None), index, sheet)
    return Step(state, (Event.of("noted"), *map(_describe, changed.values())))


class MarketDay(MarketGame[MarketDayState]):
    id = "market-day"
    age = 5

    def start(self, seats: int, options: Mapping[str, str], facts: Facts) -> Step[MarketDayState]:
        return Step(_lay_out(MarketDayState(seats=seats, options=options, facts=facts)))

    def _list_question(self, state: MarketDayState) -> Question | None:
        known = market.lists(state.facts)
        if len(known) == market.LISTS:
            return None
        return Question(Event.of("market-day-ask-list", n=len(known)), state.turn, about_box=True)

    def _lists_taken(self, state: MarketDayState) -> Sequence[Foods]:
        return market.lists(state.facts)

    def _take_list(self, state: MarketDayState, foods: Foods) -> Step[MarketDayState]:
        known = market.lists(state.facts)
        deduced = [
            Event.of("market-day-deduced", n=number, foods=each)
            for number, each in enumerate(known, 1)
            if number > known.index(foods) + 1
        ]
        return Step(_lay_out(state), (Event.of("market-foods", foods=foods), *deduced))

    def _forget_lists(self, state: MarketDayState) -> MarketDayState:
        return replace(state, colour=state.colour or _colour_waiting(state), food=None)

    def _wanted(self, state: MarketDayState) -> Foods:
        return tuple(filter(state.lacking, _FOODS))

    def _buy(self, state: MarketDayState, colour: str, food: str | None) -> Step[MarketDayState]:
        if food is None or not (lacking := state.lacking(food)):
            name = "market-day-sold-out" if food else "market-day-miss"
            passed = replace(state, turn=state.after(state.turn))
            return Step(passed, (Event.of(name, colour=colour),))
        taken = Event.of("market-day-take", colour=colour, food=food)
        if len(lacking) > 1:
            return Step(replace(state, food=food), (taken,))
        return _place(state, lacking[0], food, state.mark(lacking[0], food)).led_by(taken)

    def question(self, state: MarketDayState) -> Question:
        if not state.food:
            return super().question(state)
        first, second = (move.word("food") for move in self.legal(state))
        return Question(Event.of("market-day-ask-which", a=first, b=second), state.turn)

    def legal(self, state: MarketDayState) -> Sequence[Move]:
        if not state.food:
            return super().legal(state)
        return [Move.of("food", food=state.mark(i, state.food)) for i in state.lacking(state.food)]

    def expected(self, state: MarketDayState) -> Sequence[Move]:
        return (*answers.ANY_FOOD, *answers.ANY_COLOUR) if state.food else super().expected(state)

    def repairs(self, state: MarketDayState) -> Sequence[Move]:
        moves = list(super().repairs(state))
        if self._list_question(state):
            return moves
        for kind in ("market-day-on", "market-day-off"):
            moves += [Move.of(kind, food=food, mark=mark) for food, mark in permutations(_FOODS, 2)]
        counts = range(market.LISTS + 1)
        moves += [Move.of("market-day-count", player=s, n=n) for s in state.present for n in counts]
        return moves

    def _apply(self, state: MarketDayState, move: Move) -> Outcome:
        match move.kind, state.food:
            case "food", str(food):
                return _choose(state, food, move.word("food"))
            case "colour", str():
                return Refusal.of("market-day-choose-first")
            case "market-day-on" | "market-day-off", _:
                return _repair_food(state, move)
            case "market-day-count", _:
                return _repair_count(state, move.number("player"), move.number())
            case "market-colour", str():
                # The roll is judged again, since it may now buy another food.
                state = replace(state, colour=_colour_waiting(state), food=None)
        return super()._apply(state, move)

    def _hand_turn(self, state: MarketDayState, seat: int) -> Step[MarketDayState]:
        return Step(replace(state, turn=seat, colour=None, food=None))

    def score(self, state: MarketDayState) -> tuple[int, ...]:
        return state.won

    def standing(self, state: MarketDayState) -> Sequence[Event]:
        return [Event.of("market-day-score", player=s, n=state.won[s]) for s in state.present]

    def queries(self, state: MarketDayState) -> Sequence[Move]:
        kinds = ("market-day-needs", "market-day-stock", "how-win")
        return [*super().queries(state), *map(Move.of, kinds)]

    def answer(self, state: MarketDayState, query: Move) -> Sequence[Event]:
        if query.kind not in ("market-day-needs", "market-day-stock"):
            return super().answer(state, query)
        if self._list_question(state):
            return [Event.of("market-not-known")]
        if state.over:
            return self.standing(state)
        if query.kind == "market-day-stock":
            return [Event.of("market-day-stock", foods=self._wanted(state))]
        return [_describe(sheet) for sheet in state.lists if sheet.missing]

    def put_back(self, now: MarketDayState, earlier: MarketDayState) -> Sequence[Event]:
        events = []
        for index, (sheet, was) in enumerate(zip(now.lists, earlier.lists, strict=True)):
            if sheet.foods != was.foods:
                continue
            if sheet.owner is not None and sheet.owner != was.owner:
                events.append(Event.of("market-day-list-back", player=sheet.owner))
            for food in (food for food in sheet.filled if food not in was.filled):
                mark = now.mark(index, food)
                events.append(Event.of("market-day-food-back", food=food, mark=mark))
            if set(was.filled) - set(sheet.filled) or was.owner not in (None, sheet.owner):
                events.append(_describe(was))
        if now.food and not earlier.food:
            events.append(Event.of("market-day-leave-food", food=now.food))
        return events


def _colour_waiting(state: MarketDayState) -> str | None:
    """The roll that bought the food in the child's hand."""
    return market.colours(state.facts)[state.food] if state.food else None


GAME = MarketDay()
