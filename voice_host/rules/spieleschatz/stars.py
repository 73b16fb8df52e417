"""The wooden stars, of which a printing has six or nine."""

from voice_host.rules.facts import Fact, Section
from voice_host.rules.game import S, State, Step
from voice_host.rules.moves import Event, Move, Refusal

_KEY = "pieces.stars"
_COUNTS = (6, 9)

PIECES = Section(
    "pieces",
    "The wooden pieces.",
    (Fact("stars", "How many stars the box has: 6 or 9. Six unless it says so here.", _COUNTS),),
)
STAR_COUNTS = tuple(Move.of("box-stars", n=n) for n in _COUNTS)


def stars_in_box(state: State) -> int:
    count = state.facts.get(_KEY, _COUNTS[0])
    assert isinstance(count, int)
    return count


def count_stars(state: S, move: Move, in_use: int) -> Step[S] | Refusal:
    """Apply one of `STAR_COUNTS`."""
    if move.number() < in_use:
        return Refusal.of("more-stars-in-use", n=in_use)
    return Step(state.learn(_KEY, move.number()), (Event.of("box-stars", n=move.number()),))
