"""The state of a game."""

from dataclasses import dataclass, replace
from typing import Literal

from voice_host.engine.options import Option
from voice_host.engine.state import State, per_seat, put
from voice_host.games.farmerama import scoring
from voice_host.games.farmerama.farm import Farm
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


@dataclass(frozen=True, kw_only=True)
class Farmerama(State):
    round: int = 1
    phase: Literal["choose", "bonus", "work", "score"] = "choose"
    deck: int = 0
    """All bonus cards in the game, taken or not."""
    gardens: tuple[int, ...] = per_seat(0)
    """Each player's bonus cards from earlier rounds."""
    chores: tuple[Chore, ...] = per_seat(Chore())
    figures: tuple[Figures, ...] = per_seat(Figures())
    """As things stood before the round or, in the host's last phase, at the end."""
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
        if self.tracked:
            return scoring.figures_of(self.farms[seat], self.facts)
        return self.figures[seat] if self.phase == "score" else Figures()

    def tally(self, seat: int) -> Tally:
        return scoring.tally(self.final_figures(seat), self.facts)

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(sum(self.tally(seat)) for seat in range(self.seats))

    def with_farm(self, seat: int, farm: Farm) -> "Farmerama":
        return replace(self, farms=put(self.farms, seat, farm))

    def with_chore(self, seat: int, chore: Chore) -> "Farmerama":
        return replace(self, chores=put(self.chores, seat, chore))

    def with_figure(self, seat: int, name: str, value: int | tuple[str, ...] | None) -> "Farmerama":
        figures = put(self.figures, seat, self.figures[seat].with_figure(name, value))
        return replace(self, figures=figures, summed=tuple(s for s in self.summed if s != seat))
