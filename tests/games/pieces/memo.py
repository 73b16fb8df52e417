def conserved(state):
    assert min(state.pairs) >= 0
    assert sum(state.pairs) <= int(state.options.get("pairs", 16))
    assert state.over or state.left > 0
