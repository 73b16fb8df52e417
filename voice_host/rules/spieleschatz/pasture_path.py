"""The printed facts of the Pasture board. Spaces are counted clockwise from a named one."""

from voice_host.rules.answers import ANIMALS
from voice_host.rules.facts import Fact, Facts, Problem, Section, Words, known_number
from voice_host.rules.game import S

CARDS = 16
LENGTHS = range(CARDS, 33)
LENGTH = "pasture.path_length"
CORNER = "corner"
OTHER = "other-animal"
PICTURES = Words("animal", (*ANIMALS.values, OTHER, CORNER))
_CORNERS = 4
_SPACES = range(LENGTHS[-1])


def length(facts: Facts) -> int:
    """The number of spaces, or 0 while it is unknown."""
    return known_number(facts, LENGTH) or 0


def key(space: int) -> str:
    return f"pasture.spaces.{space}"


def pictures(facts: Facts) -> dict[int, str]:
    """What is known to be on the spaces."""
    return {space: str(facts[key(space)]) for space in _SPACES if key(space) in facts}


def card(space: int, picture: str) -> str:
    """The card that a space asks for. An animal without a name is told by its space."""
    return f"{OTHER}-{space}" if picture == OTHER else picture


def cards(facts: Facts) -> set[str]:
    return {card(space, picture) for space, picture in pictures(facts).items()} - {CORNER}


def fault(known: dict[int, str], spaces: int) -> str | None:
    """Why a path of so many spaces cannot show these pictures.

    Every card's animal must be on the path, or the game could not end. An animal can be on it
    twice only if the path has more spaces than the cards and four corners fill.
    """
    if known.get(0) in (CORNER, OTHER):
        return "start"
    shown = [card(space, picture) for space, picture in known.items() if picture != CORNER]
    animals = len(set(shown))
    if len(shown) - animals > max(spaces - CARDS - _CORNERS, 0):
        return "twice"
    if animals > CARDS:
        return "too-many"
    return "too-few" if len(known) - animals > spaces - CARDS else None


def possible(facts: Facts, space: int) -> list[str]:
    known, spaces = pictures(facts), length(facts)
    return [each for each in PICTURES.values if not fault({**known, space: each}, spaces)]


def with_pictures(state: S, known: dict[int, str]) -> S:
    """These spaces and no others are known."""
    for space in pictures(state.facts).keys() - known.keys():
        state = state.learn(key(space), None)
    for space in sorted(known):
        state = state.learn(key(space), known[space])
    return state


_REMEDIES = {
    "start": "The path is counted from a space that is easy to find again. Name its animal.",
    "twice": "This animal is on another space already. Correct one of the two.",
    "too-many": "There are only 16 cards, so only 16 different animals. Correct one of them.",
    "too-few": "This leaves too few spaces for the 16 animals. Count the path again.",
}


def _check(facts: Facts) -> Problem | None:
    spaces = length(facts)
    known: dict[int, str] = {}
    for space, picture in pictures(facts).items():
        known[space] = picture
        if not spaces:
            return Problem(LENGTH, "The spaces cannot be checked without it. Count the path.")
        if 0 not in known:
            return Problem(key(0), "The other spaces are counted from this one. Name its animal.")
        if space >= spaces:
            return Problem(key(space), f"The last space is {spaces - 1}. Count again, from 0.")
        if found := fault(known, spaces):
            return Problem(key(space), _REMEDIES[found])
    return None


PATH = Section(
    "pasture",
    'The board "Weide". Spaces are counted clockwise; the farmer starts on space 0.',
    (
        Fact("path_length", "The spaces of the path, corners included.", LENGTHS),
        Fact("spaces", "The animal on each space, or corner.", PICTURES, per=_SPACES),
    ),
    _check,
)
