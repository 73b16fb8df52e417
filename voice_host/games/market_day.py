"""Ein Tag auf dem Markt. The lists belong to all, until someone adds a list's third food."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import permutations, starmap
from random import Random
from typing import Any

from voice_host.engine.counts import Count
from voice_host.engine.events import NOTED, Event, Refusal
from voice_host.engine.game import Game, just_sit_down
from voice_host.engine.moves import Move, Word
from voice_host.engine.options import JUST_PLAY, SetRule
from voice_host.engine.referee import Strength
from voice_host.engine.stages import Action, Query, Stage
from voice_host.engine.state import Outcome, Step, per_seat, put
from voice_host.games.components import market, odds, purchases
from voice_host.games.components.market import Foods, Lists
from voice_host.games.components.purchases import AtTheMarket, Purchase, Purchases
from voice_host.games.components.things import ANY_COLOUR, ANY_FOOD, FOODS, Colour, Food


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
class MarketDay(AtTheMarket):
    lists: tuple[Sheet, ...] = (Sheet(),) * market.LISTS
    food: str | None = None
    """In the child's hand, until they choose a list for it."""
    claimed: tuple[int, ...] = per_seat(0)
    """Lists that were won while the record did not know one from another."""
    sold: tuple[str, ...] = ()
    """What lies on an unknown list: foods, or colours whose food is unknown."""
    placing: bool = False
    """The referee has yet to say where its food goes, since it cannot see the lists."""

    @property
    def won(self) -> tuple[int, ...]:
        owners = [sheet.owner for sheet in self.lists]
        return tuple(owners.count(seat) + n for seat, n in enumerate(self.claimed))

    @property
    def bought(self) -> tuple[str, ...]:
        """All that has left the market, in either way of playing."""
        return (*self.sold, *(food for sheet in self.lists for food in sheet.filled))

    @property
    def stock(self) -> Foods:
        return tuple(filter(self.lacking, FOODS.values))

    def showing(self, *foods: str) -> list[int]:
        return [i for i, sheet in enumerate(self.lists) if set(foods) <= set(sheet.foods)]

    def lacking(self, food: str) -> list[int]:
        return [i for i, sheet in enumerate(self.lists) if food in sheet.missing]

    def mark(self, index: int, food: str) -> str:
        """A food that sets this list apart from the other one that shows `food`."""
        return next(f for f in self.lists[index].foods if self.showing(food, f) == [index])

    def with_sheet(self, index: int, sheet: Sheet) -> "MarketDay":
        return replace(self, lists=put(self.lists, index, sheet), food=None, waiting=None).scored()

    def scored(self) -> "MarketDay":
        """When all four lists are won, those with the most win."""
        over = sum(self.won) == market.LISTS
        return replace(self, winners=self.leaders(self.won) if over else None)


def laid_out(state: MarketDay) -> bool:
    return market.all_known(state.facts)


def lacks_lists(state: MarketDay) -> bool:
    return market.asks_for_lists(state) and not laid_out(state)


def stage(state: MarketDay) -> Stage[MarketDay]:
    if lacks_lists(state):
        prompt = Event("market-day-ask-list", n=len(market.lists(state.facts)))
        return LISTS.stage(state, prompt, state.turn, about_box=True)
    return WHICH_LIST if state.food else BY_RULE if state.placing else ROLL


# The four lists are laid out


def lay_out(state: MarketDay) -> Step[MarketDay]:
    """Once the four lists are known, each takes over from the old one that is most like it."""
    if not laid_out(state):
        return Step(state)

    def likeness(order: Sequence[Foods]) -> int:
        pairs = zip(state.lists, order, strict=True)
        return sum(food in foods for old, foods in pairs for food in old.foods + old.filled)

    def renamed(old: Sheet, foods: Foods) -> Sheet:
        sheet = Sheet(foods, tuple(food for food in old.filled if food in foods))
        return sheet if old.owner is None else sheet.won_by(old.owner)

    best = max(permutations(market.lists(state.facts)), key=likeness)
    return Step(replace(state, lists=tuple(map(renamed, state.lists, best))))


def take_list(state: MarketDay, foods: Foods) -> Step[MarketDay]:
    known = market.lists(state.facts)
    after = list(enumerate(known, 1))[known.index(foods) + 1 :]
    deduced = (Event("market-day-deduced", n=number, foods=each) for number, each in after)
    return lay_out(state).then(Event("market-foods", foods=foods), *deduced)


def put_down(state: MarketDay) -> MarketDay:
    """The facts are about to change, so the roll that bought the food in hand is judged again."""
    if state.food is None:
        return state
    return replace(state, food=None, waiting=Colour(market.colours(state.facts)[state.food]))


LISTS: Lists[MarketDay] = Lists(
    lacking=lacks_lists,
    taken=lambda state: market.lists(state.facts),
    take=take_list,
    forget=put_down,
)


# The roll buys the food of its colour, which goes on a list that lacks it


def buy(state: MarketDay, rolled: Colour) -> Step[MarketDay]:
    colour = rolled.colour
    state, food = market.food_for(state, colour, wanted=state.stock)
    gone, purchase = purchases.visit(state, colour=colour, open=True)
    if food is None and (state.counting or market.buys_nothing(state.facts, colour)):
        return Step(gone, Event("market-day-miss", colour=colour))
    if sum(each in (food, colour) for each in state.bought) >= market.PIECES:
        name = "market-day-sold-out" if state.counting else "market-day-none-left"
        return Step(gone, Event(name, colour=colour))
    told = Event("market-day-take", colour=colour, food=food) if food else None
    if told is None or food is None or not state.counting:
        sold = replace(purchases.called(gone, food), sold=(*state.sold, food or colour))
        return taken(sold, purchase, told or Event("market-rolled", colour=colour))
    first, *others = state.lacking(food)
    if others:
        return Step(replace(state, food=food), told)
    return place(state, first, food, state.mark(first, food)).led_by(told)


def fill(state: MarketDay, index: int, food: str) -> MarketDay:
    sheet = replace(state.lists[index], filled=(*state.lists[index].filled, food))
    return state.with_sheet(index, sheet if sheet.missing else sheet.won_by(state.turn))


def place(state: MarketDay, index: int, food: str, mark: str) -> Step[MarketDay]:
    state = fill(state, index, food)
    if state.lists[index].missing:
        return Step(state.passed_on(), Event("market-day-put", mark=mark))
    return Step(state.passed_on(), Event("market-day-won", player=state.turn, sound="star"))


# Which list, if both lack the food. Each is named by a food that sets it apart


def marks(state: MarketDay) -> list[Food]:
    food = str(state.food)
    return [Food(state.mark(index, food)) for index in state.lacking(food)]


def ask_which(state: MarketDay) -> Event:
    first, second = marks(state)
    return Event("market-day-ask-which", a=first.food, b=second.food)


def choose(state: MarketDay, mark: Food) -> Outcome[MarketDay]:
    food = str(state.food)
    match state.showing(food, mark.food):
        case [index]:
            return place(state, index, food, mark.food)
        case []:
            return Refusal("market-day-not-together", food=food, mark=mark.food)
    return Refusal("market-day-on-both", food=mark.food)


WHICH_LIST = Stage(
    ask_which,
    [Action(Food, choose, legal=marks, heard=ANY_FOOD, chosen=True)],
    first=Refusal("market-day-choose-first"),
    early=ANY_COLOUR,
)


# For a table that does not count, the record has what is sold and who wins a list


def taken(state: MarketDay, purchase: Purchase, told: Event) -> Step[MarketDay]:
    if sum(state.won) == market.LISTS - 1 and all_sold(state):
        last = Purchase(purchase.seat, full=True)
        return filled(replace(state, last=last), purchase.seat).led_by(told)
    return Step(
        replace(state, placing=purchase.seat == state.referee),
        told,
        Event("market-day-lesson-third"),
    )


def all_sold(state: MarketDay) -> bool:
    """Then the last food has filled the last list, and nobody needs to say so."""
    foods = [e if e in FOODS.values else market.food_of(state.facts, e) for e in state.bought]
    return all(foods.count(food) >= market.PIECES for food in FOODS.values)


def took(state: MarketDay, purchase: Purchase) -> Step[MarketDay]:
    if purchase.food is None:
        return Step(state)
    sold = replace(state, sold=(*state.sold, purchase.food))
    return taken(sold, purchase, Event("market-day-took", food=purchase.food))


def took_nothing(state: MarketDay, purchase: Purchase) -> Step[MarketDay]:
    state = replace(state, placing=False)
    counted = state.sold[-1:] == (purchase.food or purchase.colour,)
    return Step(replace(state, sold=state.sold[:-1]) if counted and purchase.food else state)


def filled(state: MarketDay, seat: int) -> Step[MarketDay]:
    state = replace(state, claimed=put(state.claimed, seat, state.claimed[seat] + 1), food=None)
    return Step(
        replace(state, placing=False).scored(), Event("market-day-won", player=seat, sound="star")
    )


def let_go(state: MarketDay, rule: SetRule) -> Step[MarketDay]:
    """A child who was choosing a list just puts the food down."""
    state = market.without_naming(state)
    if state.counting or not state.food:
        return Step(state)
    last = Purchase(state.turn, food=state.food)
    return Step(replace(state.passed_on(), food=None, sold=(*state.sold, state.food), last=last))


def too_early(state: MarketDay, _seat: int) -> bool:
    few = max(sum(state.visits), len(state.bought)) < market.LISTS * market.ON_A_LIST / 2
    return few and sum(state.won) == market.LISTS - 1


PURCHASES = Purchases(buy, took, took_nothing, filled, too_early)
ROLL = PURCHASES.stage("market-day-light-roll")


# Putting the record right


class LiesOn(Move, kind="market-day-on"):
    food: str
    mark: str


class LiesNotOn(LiesOn, kind="market-day-off"):
    pass


def move_food(state: MarketDay, told: LiesOn) -> Outcome[MarketDay]:
    food, showing = told.food, state.showing(told.food, told.mark)
    if not showing:
        return Refusal("market-day-not-together", food=food, mark=told.mark)
    lies_there = not isinstance(told, LiesNotOn)
    wrong = [i for i in showing if (food in state.lists[i].filled) != lies_there]
    if len(wrong) > 1:
        return Refusal("market-day-on-both", food=told.mark)
    index = (wrong or showing)[0]
    if wrong and lies_there:
        state = fill(state, index, food)
    elif wrong:
        state = state.with_sheet(index, state.lists[index].without(food))
    return Step(state, NOTED, describe(state.lists[index]))


def recount(state: MarketDay, seat: int, n: int) -> Outcome[MarketDay]:
    """There are only the counts, and the other children's must leave room."""
    won = put(state.won, seat, n)
    if sum(won) > market.LISTS:
        return Refusal("market-day-only-four")
    lists = tuple(Sheet(sheet.foods) for sheet in state.lists)
    last = Purchase(seat, full=True)
    state = replace(state, lists=lists, claimed=won, sold=state.bought, last=last)
    return Step(state.scored(), NOTED, Event("market-day-score", player=seat, n=n))


def count(state: MarketDay, seat: int, n: int) -> Outcome[MarketDay]:
    """The likeliest lists change hands, and the table is told which they are."""
    if not state.counting:
        return recount(state, seat, n)
    own = [i for i, sheet in enumerate(state.lists) if sheet.owner == seat]
    others = sorted(
        (i for i in range(market.LISTS) if i not in own),
        # A list that lacked one food was probably finished unheard; next, a wrong name.
        key=lambda i: (len(state.lists[i].missing) != 1, len(state.lists[i].missing)),
    )
    changed = {i: state.lists[i].without(state.lists[i].filled[-1]) for i in own[n:]}
    changed |= {i: state.lists[i].won_by(seat) for i in others[: max(n - len(own), 0)]}
    for index, sheet in changed.items():
        state = state.with_sheet(index, sheet)
    return Step(state, NOTED, *map(describe, changed.values()))


def followed(state: MarketDay) -> bool:
    """The record has every food's place."""
    return laid_out(state) and state.counting


PAIRS = tuple(permutations(FOODS.values, 2))
REPAIRS: list[Action[MarketDay, Any]] = [
    replace(market.CORRECT_COLOUR, do=lambda s, told: market.correct_colour(put_down(s), told)),
    LISTS.repair,
    Action(LiesOn, move_food, heard=tuple(starmap(LiesOn, PAIRS)), when=followed),
    Action(LiesNotOn, move_food, heard=tuple(starmap(LiesNotOn, PAIRS)), when=followed),
]


def put_back(now: MarketDay, earlier: MarketDay) -> Iterator[Event]:
    if not now.counting:
        more = (seat for seat in now.present if now.won[seat] > earlier.won[seat])
        yield from (Event("market-day-list-back", player=seat) for seat in more)
        yield from [Event("market-day-purchase-back")] * (len(now.sold) > len(earlier.sold))
        return
    for index, (sheet, was) in enumerate(zip(now.lists, earlier.lists, strict=True)):
        if sheet.foods != was.foods:
            continue
        if sheet.owner is not None and sheet.owner != was.owner:
            yield Event("market-day-list-back", player=sheet.owner)
        for food in (food for food in sheet.filled if food not in was.filled):
            yield Event("market-day-food-back", food=food, mark=now.mark(index, food))
        if set(was.filled) - set(sheet.filled) or was.owner not in (None, sheet.owner):
            yield describe(was)
    if now.food and not earlier.food:
        yield Event("market-day-leave-food", food=now.food)


# Questions from the table

NEEDS, STOCK = Word("market-day-needs"), Word("market-day-stock")


def describe(sheet: Sheet) -> Event:
    if sheet.owner is not None:
        return Event("market-day-owned", foods=sheet.foods, player=sheet.owner)
    if not sheet.filled:
        return Event("market-day-empty", foods=sheet.foods)
    return Event("market-day-lacks", foods=sheet.filled, missing=sheet.missing)


def what_is_left(state: MarketDay, asked: Word) -> list[Event]:
    if not followed(state):
        return [Event("market-not-known")]
    if state.over:
        return GAME.tell_standing(state)
    if asked == STOCK:
        return [Event("market-day-stock", foods=state.stock)]
    return [describe(sheet) for sheet in state.lists if sheet.missing]


# The referee's seat


class Rule(Move, kind="market-day-rule"):
    """If the lists are not followed, the referee says where its food goes."""

    rule: str


RULES = {Strength.GENTLE: "any", Strength.FAIR: "fullest", Strength.CLEVER: "finish"}
"""To "finish" is to fill a list if the food can, and else to take the emptiest."""


def tell_rule(state: MarketDay, said: Rule) -> Step[MarketDay]:
    return Step(replace(state, placing=False), Event("market-day-my-rule", rule=said.rule))


BY_RULE: Stage[MarketDay] = Stage(
    "whose-turn",
    [Action(Rule, tell_rule, legal=(), chosen=True)],
    seat=lambda state: state.named(state.referee),
)


def strategy(state: MarketDay, strength: Strength, chance: Random) -> Move | None:
    """Gentle play takes either list. Fair play finishes one if it can."""
    if state.placing:
        return Rule(RULES[strength])
    if (food := state.food) is None:
        return None
    missing = tuple(sheet.missing for sheet in state.lists)

    def worth(index: int) -> float:
        if strength is Strength.CLEVER:
            return odds.lists_won(missing, index, food, len(state.present))[0]
        return chance.random() + (strength is Strength.FAIR and missing[index] == (food,))

    return Food(state.mark(max(state.lacking(food), key=worth), food))


GAME: Game[MarketDay] = Game(
    id="market-day",
    number=9,
    players=range(2, 5),
    age=5,
    options=(JUST_PLAY,),
    sections=(market.BOARD,),
    state=MarketDay,
    set_up=lay_out,
    stage=stage,
    proceed=LISTS.deduce,
    score=lambda state: state.won,
    counts=[
        Count(
            "market-day-score",
            "won",
            repair="market-day-count",
            values=range(market.LISTS + 1),
            set=count,
            when=lambda state: not lacks_lists(state),
        )
    ],
    remarks=PURCHASES.remarks,
    repairs=REPAIRS,
    queries=[market.WHAT_COLOUR, Query(NEEDS, what_is_left), Query(STOCK, what_is_left)],
    explains=("how-win",),
    misses=("market-day-miss", "market-day-sold-out", "market-day-none-left", "market-nothing"),
    put_back=put_back,
    on_turn=lambda state, seat: Step(replace(state, turn=seat, food=None)),
    on_join=just_sit_down,
    on_rule=let_go,
    strategy=strategy,
)
