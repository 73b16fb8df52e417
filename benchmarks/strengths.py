"""Plays the referee's three strengths against a simulated child, in each game that has choices.

    python -m benchmarks.strengths [--games N] [TABLE…]

Each game has its own made-up board, and is played once at each strength with the same dice. The
script fails if the strengths are out of order. The child chooses by chance in Ludo, stops after
half of its hits in the race, finishes a list when it can, and recalls the last four cards.
"""

import argparse
import sys
from collections import deque
from functools import partial
from itertools import pairwise
from math import sqrt
from random import Random
from statistics import fmean, stdev

from voice_host.catalog import GAMES
from voice_host.engine import Refusal, Word
from voice_host.engine.answers import NO, YES, Dots
from voice_host.engine.referee import Strength
from voice_host.engine.state import REFEREE
from voice_host.games import memo
from voice_host.games.components import market
from voice_host.games.components.purchases import Full
from voice_host.games.components.rows import GAP, Shown
from voice_host.games.components.things import ANIMALS, FOODS, Colour
from voice_host.games.ludo import KINDS

DIE = ("red", "blue", "green", "yellow", "white", "orange")
CHILD_RECALLS = 4
REFEREES_SEAT = 1


class Table:
    """One child, who holds the true board and answers truthfully."""

    def __init__(self, seed):
        self.board, self.whim = Random(f"board {seed}"), Random(f"whim {seed}")
        self.dice = [Random(f"die {seed} {seat}") for seat in range(2)]
        self.options, self.facts = {}, {}

    def hear(self, own):
        """The referee has made a move."""

    def roll(self, state, faces):
        return self.dice[state.turn].choice(faces)


class Ludo(Table):
    game = GAMES["ludo"]

    def __init__(self, seed, throwing_out="off"):
        super().__init__(seed)
        spacing = self.board.randint(5, 8)
        self.options = {"throwing-out": throwing_out}
        self.facts = {
            "ludo.path_length": 4 * spacing,
            "ludo.barn_spacing": spacing,
            "ludo.barn_order": KINDS.values,
        }

    def answer(self, state):
        legal = self.game.legal(state)
        return self.roll(state, legal) if Dots(1) in legal else self.whim.choice(legal)


class Race(Table):
    game = GAMES["race"]

    def __init__(self, seed):
        super().__init__(seed)
        self.facts = {"farm.track_length": (length := self.board.randint(12, 16))}
        for space in range(length):
            colours, n = self.board.sample(DIE, len(DIE)), self.board.randint(2, 5)
            self.facts[f"farm.flowers.{space}"] = tuple(colours[:n])
            self.facts[f"farm.no_flowers.{space}"] = tuple(colours[n:])

    def answer(self, state):
        stops = state.ahead and state.turn != REFEREES_SEAT and self.whim.random() < 0.5
        return Word("race-stop") if stops else Colour(self.roll(state, DIE))


class MarketDay(Table):
    game = GAMES["market-day"]

    def __init__(self, seed):
        super().__init__(seed)
        a, b, c, d, e, f = foods = self.board.sample(FOODS.values, len(DIE))
        lists = [(a, b, c), (a, d, e), (b, d, f), (c, e, f)]
        self.facts = {f"market.lists.{n}": each for n, each in enumerate(lists, 1)}
        self.facts |= {f"market.colours.{n}": each for n, each in zip(foods, DIE, strict=True)}

    def answer(self, state):
        """The child finishes a list when it can."""
        if not state.food:
            return Colour(self.roll(state, DIE))
        legal, won = self.game.legal(state), state.won
        fills = [move for move in legal if self.game.apply(state, move).state.won != won]
        return self.whim.choice(fills or legal)


class LightMarketDay(MarketDay):
    """The child holds the lists, and places the referee's food by the rule that it names."""

    def __init__(self, seed):
        super().__init__(seed)
        self.options, self.rule, self.food = {"just-play": "on"}, "any", None
        self.missing = [set(foods) for key, foods in self.facts.items() if ".lists." in key]

    def hear(self, own):
        self.rule = own.rule

    def answer(self, state):
        if self.food and self.place(state.last.seat):
            return Full()
        colour = self.roll(state, DIE)
        food = market.food_of(self.facts, colour)
        self.food = food if any(food in foods for foods in self.missing) else None
        return Colour(colour)

    def place(self, seat):
        """Whether that fills a list."""

        def worth(foods):
            fills, chance = len(foods) == 1, self.whim.random()
            by_rule = {"any": (), "fullest": (-len(foods),), "finish": (fills, len(foods))}
            return (*by_rule[self.rule], chance) if seat == REFEREES_SEAT else (fills, chance)

        foods = max((foods for foods in self.missing if self.food in foods), key=worth)
        foods.remove(self.food)
        self.food = None
        return not foods


class Cards:
    """Face down in rows. The child recalls the last few that anyone has turned over."""

    def __init__(self, table):
        self.lying = dict(enumerate(table.board.sample(ANIMALS.values[:16], 16)))
        self.whim, self.seen = table.whim, deque(maxlen=CHILD_RECALLS)

    @property
    def recalled(self):
        return {self.lying[place] for place in self.seen if place in self.lying}

    def turn(self, place):
        self.seen.append(place)
        return self.lying.get(place)

    def look_for(self, animal):
        known = [at for at in self.seen if at in self.lying and self.lying[at] == animal]
        new = [at for at in self.lying if at not in self.seen]
        return self.turn(self.whim.choice(known or new or list(self.lying)))

    def take(self, animal):
        self.lying = {place: each for place, each in self.lying.items() if each != animal}


class Memo(Table):
    game = GAMES["memo"]

    def __init__(self, seed):
        super().__init__(seed)
        self.decks = Cards(self), Cards(self)

    def answer(self, state):
        meadow, barn = self.decks
        if state.turned:
            first, second = state.first, self.decks[len(state.turned) - 1].turn(state.turned[-1])
            said = Shown(second) if second else GAP
        else:
            first = meadow.look_for(min(meadow.recalled & barn.recalled, default=None))
            second = barn.look_for(first)
            said = memo.Pair() if first == second else memo.NO_PAIR
        for deck in self.decks if first == second else ():
            deck.take(first)
        return said


class Pasture(Table):
    game = GAMES["pasture"]

    def __init__(self, seed):
        super().__init__(seed)
        self.cards, animals = Cards(self), iter(ANIMALS.values)
        self.facts = {"pasture.path_length": 20}
        for space in range(20):
            self.facts[f"pasture.spaces.{space}"] = "corner" if space % 5 == 3 else next(animals)

    def answer(self, state):
        if not state.walk:
            return Dots(self.roll(state, (1, 2, 3)))
        own = state.turn == REFEREES_SEAT
        card = self.cards.turn(state.search.place) if own else self.cards.look_for(state.picture)
        if card == state.picture:
            self.cards.take(card)
        return (Shown(card) if card else GAP) if own else YES if card == state.picture else NO


TABLES = {
    "ludo": Ludo,
    "ludo-throwing-out": partial(Ludo, throwing_out="on"),
    "race": Race,
    "market-day": MarketDay,
    "market-day-light": LightMarketDay,
    "memo": Memo,
    "pasture": Pasture,
}
# The less the choices matter, the more games it takes to tell the strengths apart.
GAMES_PLAYED = dict.fromkeys(TABLES, 600) | {
    "ludo": 2000,
    "race": 1500,
    "market-day": 6000,
    "market-day-light": 6000,
}


def share_of_the_win(name, strength, seed):
    table = TABLES[name](seed)
    game, options = table.game, {**table.options, REFEREE: str(REFEREES_SEAT)}
    state, rolls, choices = game.start(2, {"just-play": "off", **options}, table.facts).state, 0, 0
    while not state.over:
        own = game.own_move(state, strength, f"{seed} {rolls} {choices}")
        played = game.judge(state, own or table.answer(state), own=bool(own))
        assert not isinstance(played, Refusal), played
        if own:
            table.hear(own)
            rolls, choices = (rolls + 1, 0) if played.action.rolled else (rolls, choices + 1)
        # Its next roll must not depend on how many choices the last one brought.
        choices *= played.step.state.turn == REFEREES_SEAT or name == "memo"
        state = played.step.state
    return (REFEREES_SEAT in state.winners) / len(state.winners)


def wins(name, games):
    """For each strength, its share of the win in each game."""
    return [[share_of_the_win(name, each, seed) for seed in range(games)] for each in Strength]


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=", ".join(TABLES))
    parser.add_argument("--games", type=int, help="at each table and strength")
    given, ordered = parser.parse_args(), True
    if (given.games is not None and given.games < 2) or set(given.tables) - TABLES.keys():
        parser.error(f"Play two games or more, at these tables: {', '.join(TABLES)}.")
    print("Games won, in %    gentle   fair clever  fair - gentle  clever - fair")
    for name in given.tables or TABLES:
        shares = wins(name, given.games or GAMES_PLAYED[name])
        row = f"{name:18}" + "".join(f"{100 * fmean(each):7.1f}" for each in shares)
        for weaker, stronger in pairwise(shares):
            gains = [100 * (b - a) for a, b in zip(weaker, stronger, strict=True)]
            row += f"{fmean(gains):+9.1f} ± {1.96 * stdev(gains) / sqrt(len(gains)):3.1f}"
            ordered &= fmean(gains) > 0
        print(row, flush=True)
    sys.exit(0 if ordered else "The strengths are out of order.")


if __name__ == "__main__":
    main()
