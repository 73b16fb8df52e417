"""Lass dich nicht ärgern, Bauer! Three animals each run one lap from barn to feeding place."""

from voice_host.engine.game import Game, Query
from voice_host.engine.light import JUST_PLAY
from voice_host.engine.moves import Word
from voice_host.engine.stages import Stage
from voice_host.engine.state import Step
from voice_host.games.ludo.board import (
    BOARD,
    KINDS,
    LENGTH,
    SPACING,
    THROWING_OUT,
    Ludo,
    barn_order,
)
from voice_host.games.ludo.light import LIGHT_ROLL, REMARKS, in_its_way
from voice_host.games.ludo.repairs import REPAIRS, Where, how_throw, put_back, to_go, where
from voice_host.games.ludo.rules import (
    NEXT_BARN,
    RIVAL,
    ROLL,
    WHOSE_KIND,
    end_turn,
    knows_who_meets,
    rivals,
    turn_of,
)
from voice_host.games.ludo.seat import join, strategy


def stage(state: Ludo) -> Stage[Ludo]:
    if not state.light:
        LENGTH.need(state)
    if state.loose:
        return LIGHT_ROLL
    if state.throws_out:
        SPACING.need(state)
        if not knows_who_meets(state):
            return NEXT_BARN if len(barn_order(state.facts)) < len(KINDS.values) else WHOSE_KIND
    return ROLL if state.landed is None else RIVAL


def end_turn_unless_met(state: Ludo) -> Step[Ludo]:
    state = in_its_way(state)
    if state.loose:
        return Step(state) if state.landed is None else end_turn(state)
    if state.landed is None or (state.throws_out and (not knows_who_meets(state) or rivals(state))):
        return Step(state)
    return end_turn(state)


GAME = Game(
    id="ludo",
    number=1,
    players=range(2, 5),
    age=3,
    options=(THROWING_OUT, JUST_PLAY),
    sections=(BOARD,),
    state=Ludo,
    stage=stage,
    proceed=end_turn_unless_met,
    score=lambda state: tuple(herd.home for herd in state.herds),
    remarks=REMARKS,
    repairs=REPAIRS,
    queries=[
        Query(Where, where, lambda state: map(Where, (*state.present, None))),
        Query(Word("ludo-to-go"), to_go),
        Query(Word("how-throw"), how_throw),
    ],
    explains=("how-out", "how-home"),
    misses=("ludo-stays-in",),
    put_back=put_back,
    on_turn=turn_of,
    on_join=join,
    strategy=strategy,
)
