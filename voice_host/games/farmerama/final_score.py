"""The end: each farm's figures are told or known, and its sum is explained."""

from dataclasses import replace
from itertools import combinations

from voice_host.engine import answers
from voice_host.engine.events import Event
from voice_host.engine.moves import Move
from voice_host.engine.stages import Action, Actor, Stage
from voice_host.engine.state import Step
from voice_host.games.farmerama import rounds, scoring, tasks
from voice_host.games.farmerama.parts import ANIMALS
from voice_host.games.farmerama.printed import Printed
from voice_host.games.farmerama.state import Farmerama


class Grazing(Move, kind="farm-grazing"):
    a: str | None = None
    b: str | None = None
    c: str | None = None
    d: str | None = None


_HERDS = [Grazing(*herd) for size in range(5) for herd in combinations(ANIMALS, size)]


def _tell_grazing(seat: int) -> Stage[Farmerama]:
    def take(state: Farmerama, told: Grazing) -> Step[Farmerama]:
        herd = tuple(map(str, told.slots.values()))
        echo = Event("farm-grazing", animals=herd, count=len(herd))
        return Step(state.with_figure(seat, "grazing", herd), echo)

    return Stage("farm-ask-grazing", [Action(Grazing, take, legal=_HERDS)], seat=lambda _: seat)


def untold_figure(state: Farmerama, seat: int) -> str | None:
    """The next figure that the host must be told."""
    untold = (name for name in scoring.FINAL_FIGURES if not state.figures[seat].has(name))
    return None if state.tracked else next(untold, None)


def _unread_number(state: Farmerama, seat: int) -> Printed | None:
    markers = scoring.markers(state.farms[seat]) if state.tracked else []
    needed = (*markers, *scoring.stalls(state.final_figures(seat)))
    return next((number for number in needed if number.known(state.facts) is None), None)


def incomplete(state: Farmerama) -> list[int]:
    return [s for s in state.present if untold_figure(state, s) or _unread_number(state, s)]


def stage(state: Farmerama) -> Stage[Farmerama]:
    for seat in incomplete(state):
        if figure := untold_figure(state, seat):
            return _tell_grazing(seat) if figure == "grazing" else tasks.tell_figure(seat, figure)
        if number := _unread_number(state, seat):
            return number.read_out(seat)
    return _CHECK_SUMS


def count(state: Farmerama) -> Step[Farmerama] | None:
    """Explain each sum as soon as it is complete. Tracked sums need no checking by the table."""
    if state.phase != "score":
        return None
    lacking = incomplete(state)
    complete = tuple(seat for seat in state.present if seat not in lacking)
    sums = [rounds.sum_of(state, seat) for seat in complete if seat not in state.summed]
    state = replace(state, summed=complete)
    return Step(rounds.finish(state) if state.tracked and not lacking else state, *sums)


def _check(state: Farmerama, right: bool) -> Step[Farmerama]:
    """The last chance to put one figure right: a finished game takes no repairs."""
    if right:
        return Step(rounds.finish(state))
    return Step(state, Event("farm-how-to-correct", player=state.present[0]))


_CHECK_SUMS = Stage("farm-ask-sums", answers.yes_no(_check), actor=Actor.EVERYONE)
