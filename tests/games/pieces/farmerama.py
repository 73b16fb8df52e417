from voice_host.games.farmerama import parts


def conserved(state):
    assert min(state.gardens) >= 0
    assert state.cards_left >= 0
    assert state.deck <= parts.BONUS_CARDS + parts.DARK_CARDS * state.advanced
    assert len(state.awards or ()) <= parts.ON_DISPLAY
    for farm in state.farms:
        assert min(*farm.barn.values(), *farm.markers.values(), farm.stars) >= 0
        out = [animal for area in farm.areas for animal in area.paddock]
        assert len(out) == len(set(out))
        assert all(len(area.paddock) <= parts.PADDOCK_ROOM for area in farm.areas)
        assert all(len(area.plain) <= 2 for area in farm.areas)
