"""What lies on the table in Muh Muh, and the house rules that give cards their powers."""

from dataclasses import dataclass, replace

from voice_host.rules.game import Option, Step, put
from voice_host.rules.moves import Event, Move, Refusal
from voice_host.rules.spieleschatz import deck
from voice_host.rules.spieleschatz.deck import Card

STRICTNESS = Option(
    "strictness",
    'After a forgotten "Muh": ask the table, penalise at once, or call it for the child.',
    ("ask", "strict", "remind"),
    per_player=True,
)
SPECIAL_CARDS = Option("special-cards", "Off makes every card an ordinary one.", ("on", "off"))
POWERS = {
    option.name: option
    for option in (
        Option("bucket", "Wishes for a colour. A wild one fits any card.", ("on", "wild", "off")),
        Option("wheelbarrow", "One more card must follow it.", ("on", "off")),
        Option("pitchfork", "The next child draws two cards.", ("on", "off")),
        Option("scarecrow", "The next child misses a turn.", ("on", "off")),
        Option("tractor", "Reverses the direction of play."),
        Option("milk-can", "Whoever plays it imitates a cow."),
    )
}
"""By picture."""


@dataclass(frozen=True, kw_only=True)
class MuhState(deck.DeckState):
    hands: tuple[int, ...]
    draw_pile: int
    open_pile: tuple[Card, ...] = ()
    """The top card is the last."""
    direction: int = 1
    wish: str | None = None
    unfinished: str | None = None
    """The bucket or wheelbarrow that keeps the turn open, for a wish or for one more card."""
    owes_call: int | None = None
    """Whose "Muh" is due."""
    imitating: bool = False
    """The milk can has asked that child for a cow, so their next moo is not the call."""
    held: Move | None = None
    """A legal move that waits for the table to say whether the call was made."""

    @property
    def top(self) -> Card:
        return self.open_pile[-1]

    @property
    def next_seat(self) -> int:
        return self.after(self.turn, self.direction)

    def power(self, picture: str) -> str:
        """A picture's house rule as it stands: "on", "off", or for the bucket "wild"."""
        if picture not in POWERS or self.option(SPECIAL_CARDS) == "off":
            return "off"
        return self.option(POWERS[picture])

    def fits(self, card: Card) -> bool:
        if not self.open_pile or self.power(card.picture) == "wild":
            return True
        if self.wish:
            return card.colour == self.wish
        return card.colour == self.top.colour or card.picture == self.top.picture

    def with_hand(self, seat: int, cards: int) -> "MuhState":
        """A call lapses when the hand is no longer one card."""
        state = replace(self, hands=put(self.hands, seat, cards))
        return state.without_call() if seat == self.owes_call and cards != 1 else state

    def without_call(self) -> "MuhState":
        return replace(self, owes_call=None, imitating=False)

    def tell(self, name: str, card: Card) -> Event:
        return Event.of(name, colour=card.colour, picture=self.name(card.picture))


def reshuffled(state: MuhState) -> MuhState:
    under = len(state.open_pile[:-1])
    return replace(state, draw_pile=state.draw_pile + under, open_pile=state.open_pile[-1:])


def _refill(step: Step[MuhState]) -> Step[MuhState]:
    if step.state.draw_pile or len(step.state.open_pile) < 2:
        return step
    return Step(reshuffled(step.state), (*step.events, Event.of("muh-muh-reshuffle")))


def draw(state: MuhState, seat: int, cards: int) -> Step[MuhState]:
    """Reshuffle as soon as the draw pile runs out. Cards that are not there are forgiven."""
    step = _refill(Step(state))
    for taken in range(cards):
        state = step.state
        if not state.draw_pile:
            return Step(state, (*step.events, Event.of("muh-muh-forgiven", n=taken)))
        state = replace(state, draw_pile=state.draw_pile - 1).with_hand(seat, state.hands[seat] + 1)
        step = _refill(Step(state, step.events))
    return step


def count_hand(state: MuhState, seat: int, cards: int) -> MuhState | Refusal:
    """The draw pile makes up the difference. If it is too small, a reshuffle was missed too."""
    more = cards - state.hands[seat]
    # The first open card may be still to come.
    needed = more + (not state.open_pile)
    if needed > state.draw_pile:
        state = reshuffled(state)
    if needed > state.draw_pile:
        return Refusal.of("too-many-cards")
    return replace(state, draw_pile=state.draw_pile - more).with_hand(seat, cards)


def put_on_top(state: MuhState, card: Card) -> MuhState:
    """No hand changes: an unheard card counts against the draw pile until its hand is counted."""
    under = tuple(other for other in state.open_pile if other != card)
    if card in state.open_pile:
        return replace(state, open_pile=(*under, card))
    if not state.draw_pile:
        return replace(state, open_pile=(*under[1:], card))
    return replace(state, open_pile=(*under, card), draw_pile=state.draw_pile - 1)
