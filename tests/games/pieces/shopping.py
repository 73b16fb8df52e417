from collections import Counter


def conserved(state):
    held = [foods for foods in state.lists if foods]
    assert len(set(held)) == len(held)
    assert all(len(set(foods)) == 3 for foods in held)
    assert max(Counter(food for foods in held for food in foods).values(), default=0) <= 2
    for foods, basket in zip(state.lists, state.baskets, strict=True):
        assert len(set(basket)) == len(basket)
        assert not foods or set(basket) <= set(foods)
    assert all(0 <= n <= 3 for n in (*state.bought, *state.unnamed))
