from voice_host.rules.spieleschatz.stars import stars_in_box


def conserved(state):
    assert 0 <= state.stars <= stars_in_box(state)
    assert 0 <= state.farmer <= state.length
    assert 0 <= state.discs <= 3
    if state.moon:
        assert state.stars == stars_in_box(state)
        assert state.winners == ()
    if state.winners:
        assert (state.farmer, state.discs) == (state.length, 3)
