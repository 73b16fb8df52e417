"""Auf die Weide, fertig, los! The farmer's space says which of the hidden animals to look for."""

from voice_host.engine.asking import uncounted
from voice_host.engine.game import Game
from voice_host.engine.moves import Word
from voice_host.engine.options import JUST_PLAY
from voice_host.engine.stages import Query
from voice_host.games.pasture.board import BOARD, Pasture
from voice_host.games.pasture.flow import set_up, stage
from voice_host.games.pasture.repairs import (
    LEFT,
    PILES,
    REPAIRS,
    farmer_stands,
    hand_turn,
    needs,
    put_back,
)
from voice_host.games.pasture.rules import REMARKS, proceed
from voice_host.games.pasture.seat import join, strategy

GAME = Game(
    id="pasture",
    number=4,
    players=range(2, 7),
    age=3,
    options=(JUST_PLAY,),
    sections=(BOARD,),
    state=Pasture,
    set_up=set_up,
    stage=stage,
    proceed=proceed,
    score=lambda state: state.found,
    counts=[PILES, LEFT],
    remarks=uncounted(REMARKS),
    repairs=REPAIRS,
    queries=[
        Query(Word("pasture-needs"), needs),
        Query(Word("pasture-where"), lambda state, _: farmer_stands(state)),
    ],
    explains=("how-corner", "how-found"),
    standing=lambda state: [*(PILES.told(state, seat) for seat in state.present), LEFT.told(state)],
    misses=("pasture-miss", "pasture-miss-short", "pasture-not-found"),
    put_back=put_back,
    on_turn=hand_turn,
    on_join=join,
    strategy=strategy,
)
