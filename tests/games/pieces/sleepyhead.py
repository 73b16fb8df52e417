def conserved(state):
    assert min(state.stars) >= 0
    assert sum(state.stars) <= state.facts.get("pieces.stars", 6)
    assert state.moon is None or (state.over and state.stars_left == 0)
