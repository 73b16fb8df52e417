"""Auf die Weide, fertig, los! The farmer's space says which of the hidden animals to look for."""

from voice_host.engine.game import Game, Query
from voice_host.engine.light import JUST_PLAY
from voice_host.engine.moves import Word
from voice_host.games.pasture.board import BOARD, Pasture
from voice_host.games.pasture.flow import set_up, stage
from voice_host.games.pasture.light import REMARKS, proceed
from voice_host.games.pasture.repairs import (
    REPAIRS,
    cards_left,
    farmer_stands,
    hand_turn,
    needs,
    pile_of,
    put_back,
)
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
    remarks=REMARKS,
    repairs=REPAIRS,
    queries=[
        Query(Word("pasture-needs"), needs),
        Query(Word("pasture-left"), lambda state, _: cards_left(state)),
        Query(Word("pasture-where"), lambda state, _: farmer_stands(state)),
    ],
    explains=("how-corner", "how-found"),
    standing=lambda state: [*(pile_of(state, seat) for seat in state.present), cards_left(state)],
    misses=("pasture-miss", "pasture-miss-short", "pasture-not-found"),
    put_back=put_back,
    on_turn=hand_turn,
    on_join=join,
    strategy=strategy,
)
