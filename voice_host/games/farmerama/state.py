"""The state of a game."""

from dataclasses import dataclass, replace
from typing import Literal

from voice_host.engine.moves import Move
from voice_host.engine.options import Option
from voice_host.engine.state import State, per_seat, put
from voice_host.games.farmerama import scoring
from voice_host.games.farmerama.farm import Farm
from voice_host.games.farmerama.printed import Box
from voice_host.games.farmerama.scoring import Figures, Tally

FARMS = Option(
    "farms",
    "Host the rounds only, or track every farm and check each action.",
    ("host", "tracked"),
    midgame=False,
)
ADVANCED = Option(
    "advanced",
    "Add the five dark bonus cards; one water buys one more sowing or harvest.",
    midgame=False,
)


@dataclass(frozen=True)
class Chore:
    """A player's task card in this round, and how much of it is done."""

    task: str | None = None
    used: int = 0
    bought: int = 0
    supplied: bool = False


@dataclass(frozen=True)
class Comparison:
    """The table has said who is ahead in a tie-break, without the numbers."""

    figure: str
    tied: tuple[int, ...]
    ahead: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class Farmerama(State):
    round: int = 1
    phase: Literal["choose", "bonus", "work", "score"] = "choose"
    deck: int = 0
    """All bonus cards in the game, taken or not."""
    gardens: tuple[int, ...] = per_seat(0)
    """Each player's bonus cards from earlier rounds."""
    hasty: bool = False
    """A card has ended the last round, and nobody has said "done"."""
    chores: tuple[Chore, ...] = per_seat(Chore())
    figures: tuple[Figures, ...] = per_seat(Figures())
    """As things stood before the round or, in the host's last phase, at the end."""
    compared: tuple[Comparison, ...] = ()
    lot: int | None = None
    """Who won the draw for the last bonus card."""
    awards: tuple[int, ...] | None = None
    """Who takes a bonus card in this round; None until that is decided."""
    summed: tuple[int, ...] = ()
    """Whose final score has been explained."""

    farms: tuple[Farm, ...] = ()
    """Empty unless the farms are tracked. So is all that follows."""
    gifted: tuple[int, ...] = ()
    """Who has said what this round's bonus card gives."""
    begun: bool = False
    """A farm has changed in this round, so its awards stand."""
    acted: tuple[int, ...] = ()
    """Who has done anything in this round."""
    queued: tuple[Move, ...] = ()
    """The rest of a sentence whose action has led to a question."""

    @property
    def box(self) -> Box:
        return Box(self)

    @property
    def tracked(self) -> bool:
        return bool(self.farms)

    @property
    def advanced(self) -> bool:
        return self.option(ADVANCED) == "on"

    @property
    def farm(self) -> Farm:
        return self.farms[self.turn]

    @property
    def chore(self) -> Chore:
        return self.chores[self.turn]

    @property
    def cards_left(self) -> int:
        return self.deck - sum(self.gardens) - len(self.awards or ())

    def bonus_cards(self, seat: int) -> int:
        return self.gardens[seat] + (seat in (self.awards or ()))

    def final_figures(self, seat: int) -> Figures:
        told = self.figures[seat] if self.phase == "score" else Figures()
        return scoring.figures_of(self.farms[seat], self.facts, told) if self.tracked else told

    def tally(self, seat: int) -> Tally:
        return scoring.tally(self.final_figures(seat), self.facts)

    @property
    def points(self) -> tuple[int, ...]:
        totals = (figures.total for figures in self.figures)
        return tuple(sum(self.tally(seat)) if n is None else n for seat, n in enumerate(totals))

    def with_farm(self, seat: int, farm: Farm) -> "Farmerama":
        return replace(self, farms=put(self.farms, seat, farm))

    def with_chore(self, seat: int, chore: Chore) -> "Farmerama":
        return replace(self, chores=put(self.chores, seat, chore))

    def with_figure(self, seat: int, name: str, value: int | tuple[str, ...] | None) -> "Farmerama":
        told = self.figures[seat].with_figure(name, value)
        if name != "total" and told.has("total"):
            # The table's own sum moves with a figure that was in it, and is void without one.
            was, now = (sum(scoring.tally(each, self.facts)) for each in (self.figures[seat], told))
            was_in_it = self.figures[seat].has(name) and value is not None
            told = replace(told, total=told.number("total") + now - was if was_in_it else None)
        if name == "grazing":
            told = replace(told, stalls=None)
        summed = tuple(other for other in self.summed if other != seat)
        return replace(self, figures=put(self.figures, seat, told), summed=summed, hasty=False)
