"""A turn of "Auf die Weide, fertig, los!": the farmer walks, and a child looks for an animal."""

from dataclasses import dataclass, replace
from typing import Literal

from voice_host.rules.game import State, Step, put
from voice_host.rules.moves import Event, Refusal
from voice_host.rules.spieleschatz import pasture_path as path

UNNAMED = "unnamed"
"""A card that a child is said to have, without its animal."""


@dataclass(frozen=True, kw_only=True)
class PastureState(State):
    piles: tuple[tuple[str, ...], ...]
    """The cards that each child has found, the latest last."""
    farmer: int = 0
    walk: Literal["landed", "passing"] | None = None
    """How the farmer came to his space in this turn; None before the roll."""

    @property
    def length(self) -> int:
        return path.length(self.facts)

    @property
    def picture(self) -> str | None:
        """On the farmer's space, if known."""
        return path.pictures(self.facts).get(self.farmer)

    @property
    def card(self) -> str:
        return path.card(self.farmer, self.picture or UNNAMED)

    @property
    def hidden(self) -> int:
        """Cards still on the pasture."""
        return path.CARDS - sum(map(len, self.piles))

    def holder(self, card: str) -> int | None:
        return next((seat for seat, pile in enumerate(self.piles) if card in pile), None)


Outcome = Step[PastureState] | Refusal


def stage(state: PastureState) -> str:
    if not state.length:
        return "length"
    if path.key(0) not in state.facts:
        return "start"
    if not state.walk:
        return "roll"
    return "card" if state.picture else "space"


def end_turn(state: PastureState, *events: Event) -> Step[PastureState]:
    return Step(replace(state, turn=state.after(state.turn), walk=None), events)


def with_pile(state: PastureState, seat: int, pile: tuple[str, ...]) -> PastureState:
    state = replace(state, piles=put(state.piles, seat, pile))
    if state.hidden:
        return state
    return replace(state, walk=None, winners=state.leaders([len(each) for each in state.piles]))


def roll(state: PastureState, dots: int) -> Step[PastureState]:
    landed = replace(state, farmer=(state.farmer + dots) % state.length, walk="landed")
    return settle(landed).led_by(Event.of("pasture-steps", n=dots))


def settle(state: PastureState) -> Step[PastureState]:
    """Walk on to where there is something to look for, or a space to ask about."""
    steps = 0
    while state.walk:
        if not state.picture and len(only := path.possible(state.facts, state.farmer)) == 1:
            state = state.learn(path.key(state.farmer), only[0])
        if state.picture == path.CORNER:
            if state.walk == "landed":
                return end_turn(state, Event.of("pasture-corner"))
        elif not state.picture or state.holder(state.card) is None:
            break
        state = replace(state, farmer=(state.farmer + 1) % state.length, walk="passing")
        steps += 1
    # The question itself sends the farmer to an animal that has a name.
    if steps and state.picture in (None, path.OTHER):
        return Step(state, (Event.of("pasture-further", n=steps),))
    return Step(state)


def turn_card(state: PastureState, found: bool) -> Step[PastureState]:
    if not found:
        return end_turn(state, Event.of("pasture-miss"))
    state = with_pile(state, state.turn, (*state.piles[state.turn], state.card))
    return end_turn(state, Event.of("pasture-found", sound="star"))


def name_space(state: PastureState, picture: str) -> Outcome:
    """The table says what the farmer stands on."""
    known = {**path.pictures(state.facts), state.farmer: picture}
    if fault := path.fault(known, state.length):
        return Refusal.of(f"pasture-{fault}", animal=picture)
    step = settle(state.learn(path.key(state.farmer), picture))
    if step.state.walk and step.state.farmer == state.farmer:
        # The farmer has got there by now, so the question must not send him on.
        return Step(replace(step.state, walk="landed"))
    if picture == path.CORNER and state.walk == "landed":
        return step
    return step.led_by(Event.of("pasture-picture", animal=picture))


def farmer_stands(state: PastureState) -> Event:
    """By the animal where that leaves no doubt, else by the steps from the start."""
    known = path.pictures(state.facts)
    if 0 not in known:
        return Event.of("pasture-not-started")
    if state.picture in (None, path.CORNER, path.OTHER) or (
        list(known.values()).count(str(state.picture)) > 1
    ):
        return Event.of("pasture-farmer-at", n=state.farmer, animal=known[0])
    return Event.of("pasture-farmer-on", animal=str(state.picture))
