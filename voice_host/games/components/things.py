"""The dice, and the colours, foods and animals that the boards show."""

from collections.abc import Callable
from dataclasses import replace

from voice_host.engine import answers
from voice_host.engine.answers import Dots
from voice_host.engine.events import Refusal
from voice_host.engine.facts import Words
from voice_host.engine.moves import Move, Word
from voice_host.engine.stages import Action
from voice_host.engine.state import Outcome, S

COLOURS = Words(
    "colour",
    ("red", "blue", "green", "yellow", "white", "orange", "purple", "pink", "brown", "black"),
)
FOODS = Words("food", ("apple", "plum", "egg", "cheese", "lettuce", "carrot"))
ANIMALS = Words(
    "animal",
    (
        *("horse", "cow", "pig", "sheep", "goat", "donkey", "dog", "cat", "rabbit", "mouse"),
        *("hen", "rooster", "chick", "duck", "goose", "turkey", "pigeon", "peacock", "swan"),
        *("stork", "bird", "owl", "hedgehog", "frog", "mole", "squirrel", "fox", "bee"),
        *("butterfly", "snail", "calf", "foal", "lamb", "piglet", "bull", "pony"),
    ),
)
HERDS = ANIMALS.values[:4]
"""The box has three wooden animals of each."""


class Colour(Move, kind="colour"):
    colour: str


class Food(Move, kind="food"):
    food: str


class Animal(Move, kind="animal"):
    animal: str


YOU_ARE_HOME = Word("you-are-home")
"""Said to the referee about its own animal."""
DOTS = answers.ANY_DOTS[:3]
ANY_COLOUR = tuple(map(Colour, COLOURS.values))
ANY_FOOD = tuple(map(Food, FOODS.values))
ANY_ANIMAL = tuple(map(Animal, ANIMALS.values))


def dot_die(do: Callable[[S, Dots], Outcome[S]]) -> Action[S, Dots]:
    die = answers.die(do, faces=len(DOTS))
    return replace(die, otherwise=lambda _, roll: Refusal("no-such-dots", n=roll.n))


def colour_die(do: Callable[[S, Colour], Outcome[S]]) -> Action[S, Colour]:
    """Its faces are unknown, so every colour is legal."""
    return Action(Colour, do, legal=ANY_COLOUR)
