from voice_host.games.components import track


def conserved(state):
    assert len(state.animals) == state.seats
    assert all(0 <= steps <= track.length(state) for steps in state.animals)
    if not state.over:
        assert state.animals[state.turn] <= state.farmer.steps < max(track.length(state), 1)
        assert max(state.animals) < max(track.length(state), 1)
