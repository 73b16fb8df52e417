"""Kinds of answer that several games ask for. `grammars/*/common.yaml` has their phrases."""

from voice_host.rules.facts import Words
from voice_host.rules.moves import Move, Refusal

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

YES = Move.of("yes")
NO = Move.of("no")
YES_NO = (YES, NO)
ANY_NUMBER = tuple(Move.of("number", n=n) for n in range(201))
ANY_COLOUR = tuple(Move.of("colour", colour=colour) for colour in COLOURS.values)
ANY_FOOD = tuple(Move.of("food", food=food) for food in FOODS.values)
ANY_ANIMAL = tuple(Move.of("animal", animal=animal) for animal in ANIMALS.values)
DOTS = tuple(Move.of("dots", n=n) for n in (1, 2, 3))
# Higher numbers compete, so that "thirteen" is objected to and not taken for a three.
ANY_DOTS = tuple(Move.of("dots", n=n) for n in range(1, 21))


def numbers(allowed: range) -> tuple[Move, ...]:
    return tuple(ANY_NUMBER[n] for n in allowed)


def outside(allowed: range, n: int) -> Refusal | None:
    """The refusal of a number that is not in `allowed`."""
    if n in allowed:
        return None
    return Refusal.of("out-of-range", n=n, low=allowed[0], high=allowed[-1])


def impossible_roll(move: Move) -> Refusal | None:
    return None if move in DOTS else Refusal.of("no-such-dots", n=move.number())
