"""The printed facts of the Farm board. Spaces are counted clockwise from the farmhouse."""

from voice_host.rules.answers import COLOURS
from voice_host.rules.facts import (
    Fact,
    Facts,
    Problem,
    Section,
    known_number,
    known_numbers,
    known_words,
)
from voice_host.rules.game import S

LENGTHS = range(6, 31)
TASKS = 3
"""One large space for each farm disc."""
LENGTH = "farm.track_length"
LARGE = "farm.large_spaces"
_SPACES = range(LENGTHS[-1])
_DIE_FACES = 6


def length(facts: Facts) -> int:
    """The steps of one lap, or 0 while they are unknown."""
    return known_number(facts, LENGTH) or 0


def _key(space: int, grows: bool) -> str:
    return f"farm.{'flowers' if grows else 'no_flowers'}.{space}"


def colours(facts: Facts, space: int, grows: bool) -> tuple[str, ...]:
    """The colours known to grow on a space, or known not to."""
    return known_words(facts, _key(space, grows))


def has_flower(facts: Facts, space: int, colour: str) -> bool | None:
    """None if the table has to look."""
    absent = colours(facts, space, False)
    if colour in absent:
        return False
    # Every space has a flower, so the last colour left must grow there.
    if colour in colours(facts, space, True) or len(set(absent)) == len(COLOURS.values) - 1:
        return True
    return None


def is_last_colour(facts: Facts, space: int, colour: str) -> bool:
    return {colour, *colours(facts, space, False)} == set(COLOURS.values)


def looks_bare(facts: Facts, space: int) -> bool:
    """A whole die's worth of colours has missed, so a flower must have been overlooked."""
    return not colours(facts, space, True) and len(colours(facts, space, False)) >= _DIE_FACES


def with_flower(state: S, space: int, colour: str, grows: bool) -> S:
    for side in (True, False):
        known = set(colours(state.facts, space, side)) - {colour}
        if side == grows:
            known.add(colour)
        listed = tuple(each for each in COLOURS.values if each in known)
        state = state.learn(_key(space, side), listed or None)
    return state


def with_length(state: S, steps: int) -> S:
    """Whatever no longer fits on the track is forgotten."""
    state = state.learn(LENGTH, steps)
    for space in _SPACES[steps:]:
        state = state.learn(_key(space, True), None).learn(_key(space, False), None)
    return state.learn(LARGE, _fitting(known_numbers(state.facts, LARGE), steps) or None)


def room_for_large(before: tuple[int, ...], steps: int) -> range:
    """Where the next large space can be, leaving room for those that follow it."""
    return range(max(before, default=0) + 1, steps - (TASKS - len(before)) + 1)


def _fitting(spaces: tuple[int, ...], steps: int) -> tuple[int, ...]:
    kept: tuple[int, ...] = ()
    for space in spaces[:TASKS]:
        if space not in room_for_large(kept, steps):
            break
        kept += (space,)
    return kept


def large_spaces(facts: Facts) -> tuple[int, ...]:
    """Those named so far, and those for which only one place is left."""
    known = known_numbers(facts, LARGE)
    while len(known) < TASKS and len(room := room_for_large(known, length(facts))) == 1:
        known += (room[0],)
    return known


def with_large(state: S, index: int, space: int) -> S:
    known = large_spaces(state.facts)
    spaces = (*known[:index], space, *known[index + 1 :])
    return state.learn(LARGE, _fitting(spaces, length(state.facts)))


def _check(facts: Facts) -> Problem | None:
    steps = length(facts) or LENGTHS[-1]
    large = known_numbers(facts, LARGE)
    if _fitting(large, steps) != large:
        return Problem(LARGE, f"Give up to three rising numbers, with all three below {steps}.")
    for space in _SPACES:
        growing, absent = (set(colours(facts, space, side)) for side in (True, False))
        if space >= steps and (growing or absent):
            remedy = f"The last space is {steps - 1}, and the farmhouse is 0. Count again."
            return Problem(_key(space, bool(growing)), remedy)
        if both := growing & absent:
            remedy = f"The space also has {min(both)} among its flowers. Remove one of the two."
            return Problem(_key(space, False), remedy)
        if absent == set(COLOURS.values):
            return Problem(_key(space, False), "Every space has a flower. Remove its colour here.")
    return None


TRACK = Section(
    "farm",
    'The board "Bauernhof". Spaces are counted clockwise; the farmhouse is space 0.',
    (
        Fact("track_length", "Steps from the farmhouse round the farm and back onto it.", LENGTHS),
        Fact("large_spaces", "The three spaces for the farm discs.", _SPACES[1:], many=True),
        Fact("flowers", "Colours of the flowers on a space.", COLOURS, many=True, per=_SPACES),
        Fact("no_flowers", "Colours that a space lacks.", COLOURS, many=True, per=_SPACES),
    ),
    _check,
)
