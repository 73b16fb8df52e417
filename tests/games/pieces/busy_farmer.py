from voice_host.games.components import farm_board, stars


def conserved(state):
    assert 0 <= state.stars <= stars.in_box(state)
    assert 0 <= state.discs <= 3
    if state.moon:
        assert state.stars == stars.in_box(state)
        assert state.winners == ()
    if farm_board.length(state) and not state.farmer.lost:
        assert 0 <= state.farmer.steps <= farm_board.length(state)
        assert not state.winners or state.farmer.steps == farm_board.length(state)
    if state.winners and state.counting:
        assert state.discs == 3
