"""The order of the phases: what is asked now, and what follows without a question."""

from dataclasses import replace

from voice_host.rules.farmerama import host, referee, rounds, scoring
from voice_host.rules.farmerama.farm import Farm
from voice_host.rules.farmerama.questions import ChooseTask, DrawLot, ReadOut
from voice_host.rules.farmerama.state import FarmState, Stage
from voice_host.rules.game import Step


def stage(state: FarmState) -> Stage:
    if state.phase == "choose":
        return ChooseTask(state)
    if state.phase == "score":
        asked = (_open_figure(state, seat) for seat in state.present)
        return next(filter(None, asked), host.CheckSums(state))
    if state.awards is None:
        decided = rounds.clashes(state)
        if isinstance(decided, rounds.Untold):
            return host.TellFigure(state, decided.seat, decided.figure)
        return DrawLot(state, rounds.winners(decided))
    return _before_work(state) or (referee.working(state) if state.tracked else host.Farming(state))


def _before_work(state: FarmState) -> Stage | None:
    if state.tracked and (gift := referee.owed_gift(state)):
        return gift
    unread = rounds.unread_wheel(state)
    return ReadOut(state, unread) if unread else None


def _open_figure(state: FarmState, seat: int) -> Stage | None:
    return referee.open_figure(state, seat) if state.tracked else host.open_figure(state, seat)


def proceed(step: Step[FarmState]) -> Step[FarmState]:
    """Go on from an accepted move to the next point at which the table must speak."""
    for advance in (_reveal, _award, _start_work, _finish_action, _count):
        if not step.state.over and (further := advance(step.state)):
            step = further.led_by(*step.events)
    return step


def _reveal(state: FarmState) -> Step[FarmState] | None:
    if state.phase != "choose" or rounds.unnamed(state):
        return None
    figures = state.figures
    if state.tracked:
        figures = tuple(map(scoring.tie_breakers, state.farms))
    elif state.round == 1:
        # Nobody has farmed yet, so there is nothing to ask.
        figures = (scoring.tie_breakers(Farm()),) * state.seats
    return Step(replace(state, phase="bonus", figures=figures, turn=state.present[0]))


def _award(state: FarmState) -> Step[FarmState] | None:
    if state.phase != "bonus" or state.awards is not None:
        return None
    decided = rounds.clashes(state)
    if isinstance(decided, rounds.Untold) or rounds.needs_lot(state, decided):
        return None
    return rounds.award(state, decided)


def _start_work(state: FarmState) -> Step[FarmState] | None:
    if state.phase != "bonus" or state.awards is None or _before_work(state):
        return None
    state = replace(state, phase="work")
    return Step(state, () if state.tracked else tuple(rounds.briefing(state)))


def _finish_action(state: FarmState) -> Step[FarmState] | None:
    if state.pending is None or _before_work(state):
        return None
    return referee.retry(state, state.pending)


def _count(state: FarmState) -> Step[FarmState] | None:
    """Explain each sum as soon as it is complete. Tracked sums need no checking by the table."""
    if state.phase != "score":
        return None
    complete = tuple(seat for seat in state.present if not _open_figure(state, seat))
    sums = tuple(rounds.sum_of(state, seat) for seat in complete if seat not in state.summed)
    state = replace(state, summed=complete)
    return Step(
        rounds.finish(state) if state.tracked and complete == state.present else state, sums
    )
