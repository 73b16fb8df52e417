"""The wooden stars, of which a printing has six or nine."""

from collections.abc import Callable

from voice_host.engine.events import Event, Refusal
from voice_host.engine.facts import Fact, Section
from voice_host.engine.moves import Move
from voice_host.engine.stages import Action
from voice_host.engine.state import Outcome, S, State, Step

COUNTS = (6, 9)
_STARS = Fact(
    "pieces.stars", "How many stars the box has: 6 or 9. Six unless it says so here.", COUNTS
)
PIECES = Section("pieces", "The wooden pieces.", (_STARS,))


class BoxStars(Move, kind="box-stars"):
    n: int


def in_box(state: State) -> int:
    count = state.facts.get(_STARS.key, COUNTS[0])
    assert isinstance(count, int)
    return count


def repair(in_use: Callable[[S], int]) -> Action[S, BoxStars]:
    """For "we have nine stars"."""

    def count(state: S, told: BoxStars) -> Outcome[S]:
        if told.n < in_use(state):
            return Refusal("more-stars-in-use", n=in_use(state))
        return Step(state.learn(_STARS.key, told.n), Event("box-stars", n=told.n))

    return Action(BoxStars, count, heard=tuple(map(BoxStars, COUNTS)), survives=True)
