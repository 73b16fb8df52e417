from voice_host.games.components import farm_board


def conserved(state):
    assert len(state.animals) == state.seats
    assert min(state.animals) >= 0
    if not state.over:
        assert state.animals[state.turn] <= state.farmer.steps
    if not state.farmer.lost and not state.over:
        limit = farm_board.length(state) or farm_board.LENGTHS[-1]
        assert max(state.farmer.steps, *state.animals) < limit
