"""What play shows of the path. Only a found card or a corner is taken as certain.

The spaces are counted from the first animal that is found by name, and later games begin there.
"""

from dataclasses import replace

from voice_host.games.components.things import ANIMALS
from voice_host.games.pasture.board import (
    CARDS,
    CORNER,
    CORNERS,
    LENGTH,
    SHOWS,
    SPACES,
    UNNAMED,
    Pasture,
    cards_for,
    fault,
    fit_to_length,
)

_NO_ANIMAL_TWICE = CARDS + CORNERS
"""On a path of at most so many spaces."""


def may_have_gone_on(state: Pasture) -> bool:
    """From a space that is unknown: past a corner on his way, or past an animal that is found."""
    if state.picture:
        return False
    found = {card for pile in state.piles for card in pile}
    if state.walk == "passing" or state.farmer not in SPACES or found - set(cards_for(state.path)):
        return True
    if state.length:
        return bool(found) and state.length > _NO_ANIMAL_TWICE
    # He may have come full circle.
    return any(each in found for at, each in state.path.items() if at + CARDS <= state.farmer)


def standing_on(state: Pasture, picture: str | None) -> Pasture:
    """The table has shown what the farmer stands on. The board is right."""
    if picture not in (*ANIMALS.values, CORNER) or picture == state.picture:
        return state
    if not state.path and picture != CORNER:
        return _placed(state.learn(SHOWS.at(0), picture), 0)
    spaces = [at for at, each in state.path.items() if each == picture != CORNER]
    if state.lost:
        return _placed(state, spaces[0]) if len(spaces) == 1 else state
    lap = state.farmer - min(spaces, default=state.farmer)
    if not state.length and lap in LENGTH.values and not fault(state.path, lap):
        return fit_to_length(state.learn(LENGTH.key, lap))
    if state.picture or fault(
        state.path | {state.farmer: picture}, state.length or _NO_ANIMAL_TWICE
    ):
        return _forgotten(state, [state.farmer, *spaces])
    certain = state.length or state.farmer < CARDS
    return state.learn(SHOWS.at(state.farmer), picture) if certain else state


def take_card(state: Pasture, seat: int) -> Pasture:
    """After a card that the record cannot account for, it does not know where the farmer is."""
    card = state.card
    if card == CORNER or state.holder(card) is not None:
        card = UNNAMED
    state = replace(state, lost=state.lost or card == UNNAMED)
    return state.with_pile(seat, (*state.piles[seat], card))


def _placed(state: Pasture, space: int) -> Pasture:
    return replace(state, farmer=space, lost=state.holder(UNNAMED) is not None)


def _forgotten(state: Pasture, spaces: list[int]) -> Pasture:
    """The start stays, because it is by definition where its animal is."""
    for space in filter(None, spaces):
        state = state.learn(SHOWS.at(space), None)
    return replace(state, lost=True)
