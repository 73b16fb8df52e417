"""How a game begins, and which question it is at."""

from voice_host.engine.asking import will_ask
from voice_host.engine.events import Event
from voice_host.engine.stages import Stage
from voice_host.engine.state import Step
from voice_host.games.pasture.board import LENGTH, Pasture, started
from voice_host.games.pasture.rules import ROLL, ROLL_NEXT, SEARCH, SPACE, START
from voice_host.games.pasture.seat import join, own_stage


def stage(state: Pasture) -> Stage[Pasture]:
    LENGTH.need(state)
    if not started(state) and will_ask(state, START):
        return START
    if state.turn == state.referee and (own := own_stage(state)):
        return own
    if not (state.walk and state.counting):
        return ROLL_NEXT if state.seeking else ROLL
    return SEARCH if state.picture else SPACE


def set_up(state: Pasture) -> Step[Pasture]:
    step = Step(state) if state.referee is None else join(state, state.referee)
    return step.then(Event("pasture-begin", animal=state.picture)) if state.picture else step
