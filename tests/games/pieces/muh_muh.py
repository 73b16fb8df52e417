def conserved(state):
    assert sum(state.hands) + state.draw_pile + len(state.open_pile) == 32
    assert len(set(state.open_pile)) == len(state.open_pile)
    assert state.draw_pile >= 0
    assert state.over or all(state.hands[seat] > 0 for seat in state.present)
    assert state.owes_call is None or state.hands[state.owes_call] == 1
