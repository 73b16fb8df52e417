from collections import Counter

from voice_host.games.components.things import FOODS


def conserved(state):
    assert len(state.lists) == 4
    printed = Counter(food for sheet in state.lists for food in sheet.foods)
    assert printed in (Counter(), Counter(FOODS.values * 2))
    for sheet in state.lists:
        assert len(set(sheet.filled)) == len(sheet.filled)
        assert set(sheet.filled) <= set(sheet.foods)
        assert (sheet.owner is not None) == (len(sheet.filled) == 3)
    assert sum(state.won) <= 4
