"""Muh Muh. Match the open card's colour or picture, and call "Muh" before your last card."""

from voice_host.engine.game import Game
from voice_host.engine.stages import Stage
from voice_host.engine.state import Step
from voice_host.games.components import deck
from voice_host.games.muh_muh import repairs, rules
from voice_host.games.muh_muh.rules import MuhMuh


def stage(state: MuhMuh) -> Stage[MuhMuh]:
    if state.unfinished == "bucket":
        return rules.WISH
    if state.lost:
        return repairs.WHICH_IS_ON_TOP if state.lost == "top" else repairs.WHOSE_TURN
    return rules.TURN


GAME = Game(
    id="muh-muh",
    number=6,
    players=range(2, 6),
    age=4,
    options=(rules.STRICTNESS, rules.SPECIAL_CARDS, *rules.POWERS.values()),
    sections=(deck.CARDS,),
    state=MuhMuh,
    set_up=rules.deal,
    stage=stage,
    proceed=rules.drop_lost_powers,
    score=lambda state: state.hands,
    counts=[repairs.HANDS],
    remarks=[rules.ACCUSE],
    repairs=repairs.REPAIRS,
    objection=deck.ninth_picture,
    insisted=repairs.insisted,
    misses=("muh-muh-draws",),
    first_to_finish=True,
    queries=rules.QUERIES,
    explains=("how-call", "how-draw"),
    standing=lambda state: [rules.hand_of(state, seat) for seat in state.present],
    put_back=repairs.put_back,
    on_turn=lambda state, seat: Step(state.turn_of(seat)),
    on_leave=rules.leave,
    on_join=rules.join,
    on_rule=rules.warn_if_overruled,
    last_winners=lambda state: state.leaders([-cards for cards in state.hands]),
)
