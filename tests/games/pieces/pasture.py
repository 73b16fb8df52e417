from voice_host.games.pasture.board import UNNAMED


def conserved(state):
    named = [card for pile in state.piles for card in pile if card != UNNAMED]
    assert len(set(named)) == len(named)
    assert 0 <= state.hidden <= 16
    assert state.hidden or state.over
    assert state.farmer >= 0
    assert state.farmer < state.length or not state.length
