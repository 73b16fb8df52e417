from voice_host.games.components import stars, track


def conserved(state):
    assert 0 <= state.stars <= stars.in_box(state)
    assert 0 <= state.farmer.steps <= track.length(state)
    assert 0 <= state.discs <= 3
    if state.moon:
        assert state.stars == stars.in_box(state)
        assert state.winners == ()
    if state.winners:
        assert (state.farmer.steps, state.discs) == (track.length(state), 3)
