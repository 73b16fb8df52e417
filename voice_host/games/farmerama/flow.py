"""The order of a round: what is asked now, and what follows without a question."""

from dataclasses import replace

from voice_host.engine import JUST_PLAY
from voice_host.engine.events import NOT_NOW, Event, Refusal
from voice_host.engine.game import TOO_LATE, Game
from voice_host.engine.moves import Word
from voice_host.engine.stages import Stage, Wait
from voice_host.engine.state import Outcome, Step
from voice_host.games.farmerama import (
    actions,
    bonus,
    final_score,
    hosting,
    parts,
    rounds,
    scoring,
    tasks,
)
from voice_host.games.farmerama.farm import Farm
from voice_host.games.farmerama.printed import PRINTED
from voice_host.games.farmerama.state import ADVANCED, FARMS, Chore, Farmerama

SCORE_NOW = Word("farm-score-now")
_SMALL_TABLE = Event("farm-small-table", n=parts.SMALL_TABLE_ROUNDS)


def _set_up(state: Farmerama) -> Step[Farmerama]:
    step = Step(replace(state, deck=rounds.full_deck(state)))
    if rounds.is_small_table(state):
        step = step.then(_SMALL_TABLE)
    if state.option(FARMS) == "tracked":
        farms = (Farm(),) * state.seats
        step = Step(replace(step.state, farms=farms), *step.events, Event("farm-starting-stock"))
    if state.advanced:
        step = step.then(Event("farm-dark-cards"))
    return step.then(Event("farm-round", n=state.round))


def _stage(state: Farmerama) -> Stage[Farmerama]:
    if state.phase == "choose":
        return tasks.stage(state)
    if state.phase == "score":
        return final_score.stage(state)
    if state.awards is None:
        return bonus.undecided(state)
    if bonus.owed_gifts(state):
        return bonus.TELL_GIFT
    rounds.read_the_wheel(state)
    if not state.tracked:
        return hosting.FARMING
    # A marker that has moved is asked for at once, while its player is looking at it.
    for marker in () if state.waiting else scoring.markers(state.farm):
        if marker.step:
            state.box.need(marker)
    return actions.stage(state)


def is_acting(state: Farmerama) -> bool:
    """A tracked farm is being worked, and no question is in the way."""
    return state.waiting is None and PLAY.action(state, tasks.DONE) in actions.ACTIONS


def _start_work(state: Farmerama) -> Step[Farmerama] | None:
    if state.phase != "bonus" or state.awards is None or bonus.owed_gifts(state):
        return None
    try:
        briefing = rounds.briefing(state)
    except Wait:
        return None
    return Step(replace(state, phase="work"), *([] if state.tracked else briefing))


def _go_on(state: Farmerama) -> Step[Farmerama] | None:
    """The engine makes the waiting move. "Done" does not pass a player whose action has failed."""
    if state.waiting or not state.queued:
        return None
    move, *rest = state.queued
    lapses = move == tasks.DONE and actions.is_idle(state)
    return Step(replace(state, waiting=None if lapses else move, queued=tuple(rest)))


def proceed(state: Farmerama) -> Step[Farmerama]:
    step = Step(state)
    for advance in (tasks.reveal, bonus.award, _start_work, _go_on, final_score.count):
        if further := advance(step.state):
            step = further.led_by(*step.events)
    return step


def _hand_turn(state: Farmerama, seat: int) -> Outcome[Farmerama]:
    if state.phase == "choose":
        return Step(replace(state.with_chore(seat, Chore()), turn=seat))
    if state.phase != "work":
        return NOT_NOW
    return (
        Step(replace(state, turn=seat, queued=())) if state.tracked else Refusal("farm-all-at-once")
    )


def _leave(state: Farmerama, seat: int) -> Step[Farmerama]:
    step = Step(state)
    if state.phase == "choose":
        state = state.with_chore(seat, Chore())
        step = Step(replace(state, turn=(rounds.unnamed(state) or state.present)[0]))
    elif state.turn == seat and state.phase == "work" and state.tracked:
        step = actions.pass_on(replace(state, queued=()))
    elif state.turn == seat:
        step = Step(replace(state, turn=state.present[0]))
    now_small = len(state.present) == parts.FULL_TABLE - 1 and state.phase != "score"
    return step.led_by(_SMALL_TABLE) if now_small else step


def _come_back(state: Farmerama, seat: int) -> Outcome[Farmerama]:
    """The farm is as it was left. A round can be entered until its cards are complete."""
    if state.phase != "choose":
        return TOO_LATE if state.phase == "score" else Refusal("farm-back-next-round")
    state = state.with_chore(seat, Chore())
    return Step(replace(state, turn=rounds.unnamed(state)[0]))


PLAY = Game(
    id="farmerama",
    number=11,
    players=range(2, parts.FULL_TABLE + 1),
    options=(FARMS, ADVANCED, JUST_PLAY),
    sections=(PRINTED,),
    state=Farmerama,
    set_up=_set_up,
    stage=_stage,
    proceed=proceed,
    score=lambda state: state.points,
    round=lambda state: state.round,
    ending=lambda state: None if state.phase == "score" else SCORE_NOW,
    on_turn=_hand_turn,
    on_leave=_leave,
    on_return=_come_back,
)
"""The game without its repairs and queries, which ask it what its open question is."""
