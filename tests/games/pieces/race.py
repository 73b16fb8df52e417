from voice_host.games.components import track


def conserved(state):
    assert len(state.animals) == state.seats
    assert min(state.animals) >= 0
    if not state.over:
        assert state.animals[state.turn] <= state.farmer.steps
    if not state.farmer.lost and not state.over:
        limit = track.length(state) or track.LENGTHS[-1]
        assert max(state.farmer.steps, *state.animals) < limit
