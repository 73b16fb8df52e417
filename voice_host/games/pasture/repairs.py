"""Putting the path, the farmer and the cards right, and questions from the table."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from voice_host.engine.asking import will_ask
from voice_host.engine.counts import Count
from voice_host.engine.events import NOT_NOW, NOTED, Event, Refusal
from voice_host.engine.moves import Move, Word
from voice_host.engine.stages import Action, each_seat
from voice_host.engine.state import Outcome, Step, put
from voice_host.games.components.things import ANIMALS, Animal
from voice_host.games.pasture.board import (
    CARDS,
    CORNER,
    LENGTH,
    OTHER,
    PICTURES,
    UNNAMED,
    Pasture,
    Search,
    card_for,
    fault,
    started,
    with_path,
    without_path,
)
from voice_host.games.pasture.flow import stage
from voice_host.games.pasture.rules import SPACE, START, name_space
from voice_host.games.pasture.seat import is_pointing

# Putting the path and the farmer right


class Shows(Move, kind="pasture-shows"):
    animal: str


class FarmerAt(Move, kind="pasture-farmer-at"):
    n: int


class FarmerOn(Move, kind="pasture-farmer-on"):
    animal: str


def forget_path(state: Pasture, said: Word) -> Step[Pasture]:
    return Step(without_path(state), Event(said.kind))


def correct_space(state: Pasture, told: Shows) -> Outcome[Pasture]:
    """The table insists, so what speaks against it is forgotten and will be asked again."""
    if state.lost:
        return Refusal("pasture-lost")
    picture, path = told.animal, state.path | {state.farmer: told.animal}
    if fault(path, state.length) and picture != OTHER:
        if picture != path[0]:
            state = state.renamed({picture: UNNAMED})
        path = {s: each for s, each in path.items() if each != picture or s in (0, state.farmer)}
    if found := fault(path, state.length):
        return Refusal("pasture-start" if found == "start" else "pasture-path-is-wrong")
    card = card_for(state.farmer, picture)
    # The card that was found here is of the animal that is really here.
    if state.picture and picture != CORNER and state.holder(card) is None:
        state = state.renamed({state.card: card})
    return Step(with_path(state, path), Event("pasture-shows", animal=picture))


def place_farmer(state: Pasture, told: FarmerAt) -> Step[Pasture]:
    state = replace(state, farmer=told.n, walk="landed" if state.walk else None)
    state = replace(state, lost=False, seeking=False)
    return Step(state, NOTED, farmer_stands(state))


def place_farmer_on(state: Pasture, told: FarmerOn) -> Outcome[Pasture]:
    if spaces := [space for space, picture in state.path.items() if picture == told.animal]:
        nearest = min(spaces, key=lambda space: (space - state.farmer) % state.length)
        return place_farmer(state, FarmerAt(nearest))
    if stage(state) is SPACE:
        return name_space(state, Animal(told.animal))
    return Refusal("pasture-where-is-that", animal=state.path[0])


def hand_turn(state: Pasture, seat: int) -> Step[Pasture]:
    """The child in turn keeps their roll: the farmer has already moved by it."""
    if seat == state.referee:
        state = replace(state, seeking=False)
    if seat == state.turn:
        return Step(state)
    return Step(replace(state, turn=seat, walk=None, search=Search()))


# Putting the cards right. A card without a name is the one that the farmer's space asks for


class Has(Move, kind="pasture-has"):
    player: int
    animal: str | None = None


class Hidden(Move, kind="pasture-hidden"):
    animal: str | None = None


def nameable(state: Pasture) -> list[str | None]:
    shown = state.path.values()
    return [None, *(animal for animal in ANIMALS.values if animal in shown)]


def give(state: Pasture, animal: str | None, seat: int | None) -> Outcome[Pasture]:
    """A card goes to `seat`, or with None back on the pasture."""
    if animal is None and state.picture in (None, CORNER):
        return NOT_NOW
    card = animal or state.card
    holder = state.holder(card)
    if holder is not None and holder != seat:
        state = state.with_pile(holder, tuple(c for c in state.piles[holder] if c != card))
    if seat is not None and holder != seat:
        pile = state.piles[seat]
        pile = put(pile, pile.index(UNNAMED), card) if UNNAMED in pile else (*pile, card)
        state = state.with_pile(seat, pile)
    changed = dict.fromkeys(each for each in (seat, holder) if each is not None)
    return Step(state, NOTED, *(PILES.told(state, each) for each in changed))


def already_taken(state: Pasture, _: Word) -> Outcome[Pasture]:
    holder = state.holder(state.card)
    seat = state.holder(UNNAMED) if holder is None else holder
    if seat is None and state.picture not in (None, CORNER):
        return Refusal("pasture-who-has-it", player=state.after(state.turn))
    return give(state, None, seat)


def count(state: Pasture, seat: int, n: int) -> Outcome[Pasture]:
    pile = state.piles[seat]
    if n > len(pile) + state.hidden:
        return Refusal("pasture-only-sixteen", n=len(pile) + state.hidden)
    named = tuple(card for card in pile if card != UNNAMED)
    return Step(state.with_pile(seat, (named + (UNNAMED,) * n)[:n]))


ON_THE_WAY: list[Action[Pasture, Any]] = [
    Action(Word("pasture-other-path"), forget_path),
    Action(FarmerAt, place_farmer, heard=lambda state: map(FarmerAt, range(state.length))),
    Action(FarmerOn, place_farmer_on, heard=tuple(map(FarmerOn, ANIMALS.values))),
    Action(Shows, correct_space, heard=tuple(map(Shows, PICTURES.values))),
    Action(Hidden, lambda s, m: give(s, m.animal, None), heard=lambda s: map(Hidden, nameable(s))),
    Action(Has, lambda s, m: give(s, m.animal, m.player), heard=each_seat(Has, nameable)),
]
REPAIRS: list[Action[Pasture, Any]] = [
    LENGTH.repair(),
    *(replace(repair, when=started) for repair in ON_THE_WAY),
    # At a place that the referee points at, "it's gone" tells of a gap.
    Action(Word("pasture-taken"), already_taken, when=lambda s: started(s) and not is_pointing(s)),
]
PILES: Count[Pasture] = Count(
    "pasture-score",
    "found",
    repair="pasture-count",
    values=range(CARDS + 1),
    set=count,
    back="pasture-cards-back",
    when=lambda state: started(state) or not will_ask(state, START),
)
LEFT: Count[Pasture] = Count("pasture-left", "hidden", shared=True, asked="pasture-left")


def put_back(now: Pasture, earlier: Pasture) -> Iterator[Event]:
    if now.farmer != earlier.farmer and earlier.length:
        named, steps = farmer_stands(earlier), (now.farmer - earlier.farmer) % earlier.length
        by_animal = named.name == "pasture-farmer-on" or not steps
        yield named if by_animal else Event("pasture-farmer-back", n=steps)


# Questions from the table


def needs(state: Pasture, _: Word) -> Event:
    if (state.walk or state.seeking) and state.picture:
        return Event("pasture-needs", animal=state.picture)
    return LEFT.told(state)


def farmer_stands(state: Pasture) -> Event:
    """By the animal where that leaves no doubt, else by the steps from the start."""
    path, picture = state.path, state.picture or OTHER
    if state.lost:
        return Event("pasture-lost")
    if 0 not in path:
        return Event("pasture-not-started")
    if picture in (CORNER, OTHER) or list(path.values()).count(picture) > 1:
        return Event("pasture-farmer-at", n=state.farmer, animal=path[0])
    return Event("pasture-farmer-on", animal=picture)
