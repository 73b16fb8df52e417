def conserved(state):
    for herd in state.herds:
        assert herd.barn + len(herd.path) + herd.roaming + herd.home == 3
        assert min(herd.barn, herd.roaming, herd.home) >= 0
        assert all(0 <= steps < state.length for steps in herd.path)
