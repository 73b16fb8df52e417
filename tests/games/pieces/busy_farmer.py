from voice_host.games.components import stars, track


def conserved(state):
    assert 0 <= state.stars <= stars.in_box(state)
    assert 0 <= state.discs <= 3
    if state.moon:
        assert state.stars == stars.in_box(state)
        assert state.winners == ()
    if track.length(state) and not state.farmer.lost:
        assert 0 <= state.farmer.steps <= track.length(state)
        assert not state.winners or state.farmer.steps == track.length(state)
    if state.winners and not track.loose(state):
        assert state.discs == 3
