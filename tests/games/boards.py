"""Made-up boards for the dice games, and a table at which to play on them."""

from tests.session.helpers import Family
from voice_host.games.components.things import ANIMALS, COLOURS

# Red grows on every space and blue on none; the other colours have to be asked for.
TRACK = {
    "farm.track_length": 8,
    "farm.large_spaces": (2, 4, 6),
    **{f"farm.flowers.{space}": ("red",) for space in range(8)},
    **{f"farm.no_flowers.{space}": ("blue",) for space in range(8)},
}
LISTS = {
    "market.lists.1": ("apple", "plum", "egg"),
    "market.lists.2": ("apple", "cheese", "lettuce"),
    "market.lists.3": ("plum", "cheese", "carrot"),
    "market.lists.4": ("egg", "lettuce", "carrot"),
}
FOOD_COLOURS = {
    "market.colours.apple": "red",
    "market.colours.plum": "blue",
    "market.colours.egg": "white",
    "market.colours.cheese": "yellow",
    "market.colours.lettuce": "green",
    "market.colours.carrot": "orange",
}
MARKET = LISTS | FOOD_COLOURS
_ANIMALS = iter(ANIMALS.values)
# Horse, cow, pig, corner, sheep, goat, donkey, dog, corner, cat, and so on.
PATH = {
    "pasture.path_length": 20,
    **{f"pasture.spaces.{n}": "corner" if n % 5 == 3 else next(_ANIMALS) for n in range(20)},
}
ALL_COLOURS = COLOURS.values


def table(game, *lines, box=None, players=("Anna", "Ben"), lang="en", like=None):
    """A family that has said `lines`, each of which must be accepted."""
    family = Family(game, players, lang, like=like)
    family.store.change_facts(box or {})
    family.settings.change(("talk",), "normal")
    family.start()
    for line in lines:
        assert family.types(line).verdict == "accept", (line, family.reply.say)
    return family


def seen(reply):
    return reply.verdict, reply.turn, tuple(reply.score.values())
