def conserved(state):
    laid = [picture for quartets in state.quartets for picture in quartets]
    assert len(set(laid)) == len(laid)
    assert sum(state.hands) + 4 * len(laid) == 32
    assert all(len(known) <= cards for known, cards in zip(state.known, state.hands, strict=True))
    assert state.over or state.hands[state.turn] > 0
