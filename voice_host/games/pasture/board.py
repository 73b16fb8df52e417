"""The cards and the farmer, and what is printed on the path."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from voice_host.engine.facts import Fact, Facts, NumberFact, Problem, Section, Words
from voice_host.engine.state import State, per_seat, put
from voice_host.games.components.rows import Rows
from voice_host.games.components.things import ANIMALS, Animal

CARDS = 16
CORNERS = 4
CORNER = "corner"
OTHER = "other-animal"
PICTURES = Words("animal", (*ANIMALS.values, OTHER, CORNER))
ANY_PICTURE = tuple(map(Animal, PICTURES.values))
UNNAMED = "unnamed"
"""A card that a child is said to have, without its animal."""


@dataclass(frozen=True)
class Search:
    """For the card that the farmer's space asks for."""

    named: str | None = None
    """What the table says is on the farmer's space, if the record does not."""
    place: int | None = None
    """Where the referee points, in its own turn."""
    begun: bool = False


@dataclass(frozen=True, kw_only=True)
class Pasture(State):
    piles: tuple[tuple[str, ...], ...] = per_seat(())
    """The cards that each child has found, the latest last."""
    farmer: int = 0
    walk: Literal["landed", "passing"] | None = None
    """How the farmer came to his space in this turn; None before the roll."""
    lost: bool = False
    """Uncounted turns have taken the farmer where the record could not follow."""
    seeker: int | None = None
    """Who rolled last, if the turn passed on before the search."""
    seeking: bool = False
    """That child may still say whether the card was the right one."""
    cards: Rows = field(default_factory=Rows)
    search: Search = Search()

    @property
    def has_gaps(self) -> bool:
        return self.lost

    @property
    def length(self) -> int:
        return LENGTH.known(self.facts)

    @property
    def path(self) -> dict[int, str]:
        return pictures(self.facts)

    @property
    def picture(self) -> str | None:
        """On the farmer's space, if known."""
        picture = None if self.lost else self.facts.get(SHOWS.at(self.farmer))
        return None if picture is None else str(picture)

    @property
    def card(self) -> str:
        named = self.search.named if self.search.named in ANIMALS.values else None
        return card_for(self.farmer, self.picture or named or UNNAMED)

    def walked(self, steps: int) -> int:
        """The farmer's space after them. Until the lap is known, the count just goes on."""
        return (self.farmer + steps) % self.length if self.length else self.farmer + steps

    @property
    def found(self) -> tuple[int, ...]:
        return tuple(map(len, self.piles))

    @property
    def hidden(self) -> int:
        """Cards still on the pasture."""
        return CARDS - sum(self.found)

    def holder(self, card: str) -> int | None:
        return next((seat for seat, pile in enumerate(self.piles) if card in pile), None)

    def with_pile(self, seat: int, pile: tuple[str, ...]) -> "Pasture":
        """When the last card is found, those with the most win."""
        state = replace(self, piles=put(self.piles, seat, pile))
        return (
            state if state.hidden else replace(state, walk=None, winners=state.leaders(state.found))
        )

    def renamed(self, names: Mapping[str, str]) -> "Pasture":
        return replace(self, piles=tuple(tuple(names.get(c, c) for c in p) for p in self.piles))


# The path. Its spaces are counted clockwise from one that the table names

SPACES = range(32)
SHOWS = Fact("pasture.spaces", "The animal on each space, or corner.", PICTURES, per=SPACES)
REMEDIES = {
    "start": "The path is counted from a space that is easy to find again. Name its animal.",
    "twice": "This animal is on another space already. Correct one of the two.",
    "too-many": "There are only 16 cards, so only 16 different animals. Correct one of them.",
    "too-few": "This leaves too few spaces for the 16 animals. Count the path again.",
}


def pictures(facts: Facts) -> dict[int, str]:
    """What is known to be on the spaces."""
    return {space: str(facts[key]) for space in SPACES if (key := SHOWS.at(space)) in facts}


def card_for(space: int, picture: str) -> str:
    """The card that a space asks for. An animal without a name is told by its space."""
    return f"{OTHER}-{space}" if picture == OTHER else picture


def cards_for(path: Mapping[int, str]) -> list[str]:
    return [card_for(space, picture) for space, picture in path.items() if picture != CORNER]


def fault(path: Mapping[int, str], spaces: int) -> str | None:
    """Why a path of so many spaces cannot show these pictures: one of `REMEDIES`.

    Every card's animal must be on the path, or the game could not end. An animal can be on it
    twice only if the path has more spaces than the cards and four corners fill.
    """
    if path.get(0) in (CORNER, OTHER):
        return "start"
    shown = cards_for(path)
    animals = len(set(shown))
    if len(shown) - animals > max(spaces - CARDS - CORNERS, 0):
        return "twice"
    if animals > CARDS:
        return "too-many"
    return "too-few" if len(path) - animals > spaces - CARDS else None


def with_path(state: Pasture, path: Mapping[int, str]) -> Pasture:
    """These spaces and no others are known. A card whose animal is on none loses its name."""
    lost = set(cards_for(state.path)) - set(cards_for(path))
    for space in sorted({*state.path, *path}):
        state = state.learn(SHOWS.at(space), path.get(space))
    return state.renamed(dict.fromkeys(lost, UNNAMED))


def without_path(state: Pasture) -> Pasture:
    """It will be named again, so only the cards that were told by their space lose their names."""
    state = state.renamed({card_for(space, OTHER): UNNAMED for space in SPACES})
    return replace(with_path(state, {}), piles=state.piles, farmer=0, walk=None)


def fit_to_length(state: Pasture) -> Pasture:
    path = {space: each for space, each in state.path.items() if space < state.length}
    if fault(path, state.length):
        return without_path(state)
    return with_path(replace(state, farmer=state.farmer % state.length), path)


def check_board(facts: Facts) -> Problem | None:
    spaces, path = LENGTH.known(facts) or len(SPACES), dict[int, str]()
    for space, picture in pictures(facts).items():
        path[space] = picture
        if not LENGTH.known(facts) and space >= CARDS:
            return Problem(LENGTH.key, "The spaces cannot be checked without it. Count the path.")
        if 0 not in path:
            return Problem(
                SHOWS.at(0), "The other spaces are counted from this one. Name its animal."
            )
        if space >= spaces:
            return Problem(SHOWS.at(space), f"The last space is {spaces - 1}. Count again, from 0.")
        if found := fault(path, spaces):
            return Problem(SHOWS.at(space), REMEDIES[found])
    return None


LENGTH: NumberFact[Pasture] = NumberFact(
    "pasture.path_length",
    "The spaces of the path, corners included.",
    range(CARDS, len(SPACES) + 1),
    asks="pasture-ask-length",
    said="pasture-length",
    then=fit_to_length,
)
BOARD = Section(
    "pasture",
    'The board "Weide". Spaces are counted clockwise; the farmer starts on space 0.',
    (LENGTH, SHOWS),
    check_board,
)


def started(state: Pasture) -> bool:
    return bool(state.length) and SHOWS.at(0) in state.facts
