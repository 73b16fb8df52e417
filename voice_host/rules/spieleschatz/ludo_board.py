"""The printed facts of the Ludo board."""

from voice_host.rules.facts import Fact, Facts, Problem, Section, Words, known_number, known_words

HERDS = Words("animal", ("horse", "cow", "pig", "sheep"))
LENGTHS = range(8, 61)
LENGTH = "ludo.path_length"
SPACING = "ludo.barn_spacing"
ORDER = "ludo.barn_order"


def spacings(length: int) -> range:
    """A lap passes the three other barns before it ends."""
    return range(1, (length - 1) // 3 + 1)


def barn_order(facts: Facts) -> tuple[str, ...]:
    """The barns known so far, clockwise. Any barn may be counted first."""
    known = known_words(facts, ORDER) or HERDS.values[:1]
    rest = tuple(herd for herd in HERDS.values if herd not in known)
    return known + rest if len(rest) == 1 else known


def shared_space(facts: Facts, herd: str, steps: int) -> int | None:
    """Where on the ring an animal stands after `steps`; None once it has turned off to feed."""
    spacing = known_number(facts, SPACING)
    assert spacing is not None
    ring = spacing * len(HERDS.values)
    return (barn_order(facts).index(herd) * spacing + steps) % ring if steps < ring else None


def _check(facts: Facts) -> Problem | None:
    order = barn_order(facts)
    if len(set(order)) != len(order):
        return Problem(ORDER, "Name each animal once.")
    length, spacing = known_number(facts, LENGTH), known_number(facts, SPACING)
    if length is not None and spacing is not None and spacing not in spacings(length):
        most = spacings(length)[-1]
        return Problem(SPACING, f"On a path of {length} steps it is at most {most}. Count again.")
    return None


BOARD = Section(
    "ludo",
    'The board "Lass dich nicht ärgern, Bauer!".',
    (
        Fact("path_length", "Steps from the space before a barn to its feeding place.", LENGTHS),
        Fact(
            "barn_spacing",
            "Steps from the space before one barn to the space before the next.",
            spacings(LENGTHS[-1]),
        ),
        Fact("barn_order", "Whose barns follow one another, clockwise.", HERDS, many=True),
    ),
    _check,
)
