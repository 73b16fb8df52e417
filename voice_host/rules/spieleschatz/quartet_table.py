"""The hands in Bauernhof-Quartett, and what the whole table has seen of them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from voice_host.rules.game import put
from voice_host.rules.spieleschatz import deck

QUARTET = len(deck.COLOURS)


@dataclass(frozen=True, kw_only=True)
class QuartetState(deck.DeckState):
    hands: tuple[int, ...]
    quartets: tuple[tuple[str, ...], ...]
    known: tuple[tuple[str, ...], ...]
    """The pictures that each child was seen to receive, once for every card."""
    begun: bool = False
    """The first question has been asked."""
    wanted: str | None = None
    asked: int | None = None
    """Who must answer. None while a picture is wanted means that no name came with it."""
    doubted: bool = False
    """Their "no" has been questioned once."""
    counted: tuple[int, ...] = ()
    """The hands that the table has counted since cards last moved."""

    @property
    def holders(self) -> tuple[int, ...]:
        """Those who are still in the asking, clockwise from the child in turn."""
        around = ((self.turn + step) % self.seats for step in range(self.seats))
        return tuple(seat for seat in around if self.hands[seat] and seat not in self.gone)

    @property
    def unfinished(self) -> tuple[str, ...]:
        return tuple(picture for picture in deck.PICTURES if self.owner(picture) is None)

    def owner(self, picture: str) -> int | None:
        return next((seat for seat, laid in enumerate(self.quartets) if picture in laid), None)

    def with_cards(self, seat: int, more: int) -> "QuartetState":
        """What no longer fits into a hand was not known after all."""
        cards = self.hands[seat] + more
        known = self.known[seat] if len(self.known[seat]) <= cards else ()
        return replace(self, hands=put(self.hands, seat, cards), known=put(self.known, seat, known))

    def forgetting(self, picture: str, seats: Sequence[int]) -> "QuartetState":
        known = tuple(
            tuple(seen for seen in hand if seen != picture or seat not in seats)
            for seat, hand in enumerate(self.known)
        )
        return replace(self, known=known)

    def without_question(self) -> "QuartetState":
        return replace(self, wanted=None, asked=None, doubted=False, naming=None)


def deal(state: QuartetState, cards: int, seats: Sequence[int]) -> QuartetState:
    """One card at a time, so the first of `seats` get the extra ones."""
    for card in range(cards):
        state = state.with_cards(seats[card % len(seats)], 1)
    return state


def fresh_deal(state: QuartetState) -> QuartetState:
    nothing = ((),) * state.seats
    state = replace(state, hands=(0,) * state.seats, quartets=nothing, known=nothing, counted=())
    from_starter = sorted(state.present, key=lambda seat: (seat - state.turn) % state.seats)
    return deal(state, deck.SIZE, from_starter)


def hand_over(state: QuartetState, giver: int, picture: str) -> QuartetState:
    """One card goes to the child in turn, in plain view."""
    given = list(state.known[giver])
    if picture in given:
        given.remove(picture)
    known = put(state.known, giver, tuple(given))
    known = put(known, state.turn, tuple(sorted((*known[state.turn], picture))))
    state = replace(state, known=known, counted=())
    return state.with_cards(giver, -1).with_cards(state.turn, 1)


def count_hand(state: QuartetState, seat: int, cards: int) -> QuartetState:
    """Another hand makes up the difference, because no card leaves the game.

    It is always the first hand not yet counted, so that counting the child who really gave or
    took the card puts that guess right again.
    """
    others = sorted(
        (other for other in state.present if other != seat),
        key=lambda other: (other in state.counted, (other - state.turn) % state.seats),
    )
    while state.hands[seat] < cards:
        # A child is not put out of the asking on a guess, if that can be avoided.
        giver = min(others, key=lambda other: -min(state.hands[other], 2))
        state = state.with_cards(giver, -1).with_cards(seat, 1)
    spare = state.hands[seat] - cards
    taker = next((other for other in others if state.hands[other]), others[0])
    state = state.with_cards(seat, -spare).with_cards(taker, spare)
    return replace(state, counted=tuple(sorted({*state.counted, seat})))
