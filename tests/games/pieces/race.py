def conserved(state):
    assert len(state.animals) == state.seats
    assert all(0 <= steps <= state.length for steps in state.animals)
    if not state.over:
        assert state.animals[state.turn] <= state.farmer < max(state.length, 1)
        assert max(state.animals) < max(state.length, 1)
