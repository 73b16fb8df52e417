"""The animals on the board, and what is printed on it."""

from dataclasses import dataclass, field, replace
from typing import Literal

from voice_host.engine.facts import Fact, Facts, NumberFact, Problem, Section, Words
from voice_host.engine.options import Option
from voice_host.engine.state import State, per_seat, put
from voice_host.games.components.laps import Trail

ANIMALS = 3
TRIES = 3
COMES_OUT = 3
MOST_CANDIDATES = 8
"""More lengths than these are not worth keeping."""
PLACES = ("front", "middle", "back")
KINDS = Words("animal", ("horse", "cow", "pig", "sheep"))
THROWING_OUT = Option("throwing-out", "An animal that is landed on goes back to its barn.")


@dataclass(frozen=True)
class Herd:
    """One child's animals. Those on the path are steps from their barn, the front one first."""

    barn: int = ANIMALS
    path: tuple[int, ...] = ()
    home: int = 0
    roaming: int = 0
    """On the path too, but the light way does not know where."""
    trail: Trail = field(default_factory=Trail)

    @property
    def followed(self) -> bool:
        """The trail is known to hold all that has happened."""
        return not self.trail.broken and not (self.trail.threes and self.barn)

    def without(self, steps: int) -> "Herd":
        index = self.path.index(steps)
        return replace(self, path=self.path[:index] + self.path[index + 1 :])

    def with_one_on(self, steps: int) -> "Herd":
        return replace(self, path=tuple(sorted((*self.path, steps), reverse=True)))

    def at(self, place: str) -> int | None:
        if not self.path or (place == "middle" and len(self.path) < ANIMALS):
            return None
        return self.path[{"front": 0, "middle": 1, "back": -1}[place]]

    def places(self) -> dict[str, int]:
        """One name for each occupied space: animals on one space are alike."""
        spaces = sorted(set(self.path), reverse=True)
        names = PLACES if len(spaces) == len(PLACES) else ("front", "back")
        return dict(zip(names, spaces, strict=False))

    def line(self, length: int) -> list[int]:
        """Every animal's steps, the front one first; the barn is -1."""
        return [length] * self.home + list(self.path) + [-1] * self.barn


@dataclass(frozen=True)
class Report:
    """The last roll of the light way, and what it is taken to have done."""

    seat: int
    dots: int
    """0 once they can mean nothing else."""
    did: Literal["walk", "out", "home"]


@dataclass(frozen=True, kw_only=True)
class Ludo(State):
    herds: tuple[Herd, ...] = per_seat(Herd())
    kinds: tuple[str | None, ...] = per_seat(None)
    """Which animals each child plays. Only throwing out needs to know."""
    misses: int = 0
    """Failed tries to come out, in this turn."""
    landed: int | None = None
    """Where an animal has met rivals."""
    rolled: tuple[int, ...] = per_seat(0)
    """The most steps that each child can have made, for the light way."""
    last: Report | None = None
    mine: Report | None = None
    """The referee's own. It rolls at once, so the child's report must stay open beside it."""

    @property
    def loose(self) -> bool:
        """The table says "out" and "home": by choice, or because some places are unknown."""
        return self.light or any(herd.roaming for herd in self.herds)

    @property
    def herd(self) -> Herd:
        return self.herds[self.turn]

    @property
    def length(self) -> int:
        return LENGTH.known(self.facts)

    @property
    def throws_out(self) -> bool:
        return self.option(THROWING_OUT) == "on"

    def last_of(self, seat: int | None) -> Report | None:
        report = self.mine if seat == self.referee else self.last
        return report if report and report.seat == seat else None

    def reported(self, seat: int, report: Report | None) -> "Ludo":
        return replace(self, mine=report) if seat == self.referee else replace(self, last=report)

    def with_herd(self, seat: int, herd: Herd) -> "Ludo":
        """The first child with all three at the feeding place wins."""
        winners = (seat,) if herd.home == ANIMALS else None
        return replace(self, herds=put(self.herds, seat, herd), winners=winners)


# The board


def spacings(length: int) -> range:
    """A lap passes the three other barns before it ends."""
    return range(1, (length - 1) // 3 + 1)


def lengths(state: Ludo) -> range:
    furthest = max((steps for herd in state.herds for steps in herd.path), default=0)
    return range(max(LENGTH.values.start, furthest + 1), LENGTH.values.stop)


def barn_order(facts: Facts) -> tuple[str, ...]:
    """The barns known so far, clockwise. Any barn may be counted first."""
    known = ORDER.words(facts) or KINDS.values[:1]
    rest = tuple(kind for kind in KINDS.values if kind not in known)
    return known + rest if len(rest) == 1 else known


def check_board(facts: Facts) -> Problem | None:
    order, length, spacing = barn_order(facts), LENGTH.known(facts), SPACING.known(facts)
    if len(set(order)) != len(order):
        return Problem(ORDER.key, "Name each animal once.")
    if length and spacing and spacing not in spacings(length):
        remedy = f"On a path of {length} steps it is at most {spacings(length)[-1]}. Count again."
        return Problem(SPACING.key, remedy)
    return None


def fit_to_length(state: Ludo) -> Ludo:
    state = state.learn(CANDIDATES.key, None)
    return state.learn(SPACING.key, None) if check_board(state.facts) else state


LENGTH: NumberFact[Ludo] = NumberFact(
    "ludo.path_length",
    "Steps from the space before a barn to its feeding place.",
    range(8, 61),
    asks="ludo-ask-length",
    said="ludo-length",
    possible=lengths,
    then=fit_to_length,
)
CANDIDATES = Fact(
    "ludo.possible_lengths",
    "The path lengths that fit the games so far, while there are several.",
    LENGTH.values,
    many=True,
)
SPACING: NumberFact[Ludo] = NumberFact(
    "ludo.barn_spacing",
    "Steps from the space before one barn to the space before the next.",
    spacings(LENGTH.values[-1]),
    asks="ludo-ask-spacing",
    said="ludo-spacing",
    possible=lambda state: spacings(state.length),
)
ORDER = Fact("ludo.barn_order", "Whose barns follow one another, clockwise.", KINDS, many=True)
BOARD = Section(
    "ludo",
    'The board "Lass dich nicht ärgern, Bauer!".',
    (LENGTH, CANDIDATES, SPACING, ORDER),
    check_board,
)
