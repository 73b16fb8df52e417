"""A turn of Muh Muh: a card or a draw, the card's power, and the call that may be due."""

from dataclasses import replace

from voice_host.rules.game import Step
from voice_host.rules.moves import IGNORED, Event, Move, Refusal
from voice_host.rules.spieleschatz import deck
from voice_host.rules.spieleschatz import muh_muh_table as table
from voice_host.rules.spieleschatz.deck import Card
from voice_host.rules.spieleschatz.muh_muh_table import MuhState

_PENALTY = 2
DRAW = Move.of("draw")
Outcome = Step[MuhState] | Refusal


def stage(state: MuhState) -> str:
    if state.naming:
        return "naming"
    if state.held:
        return "called"
    if not state.open_pile:
        return "open"
    return "wish" if state.unfinished == "bucket" else "play"


def turn_of(state: MuhState, seat: int) -> MuhState:
    return replace(state, turn=seat, unfinished=None, held=None, naming=None)


def end_turn(state: MuhState, *events: Event) -> Step[MuhState]:
    return Step(turn_of(state, state.next_seat), events)


def objection(state: MuhState, move: Move) -> Refusal | None:
    """Why a card or a draw is against the rules."""
    if move == DRAW:
        return None if state.open_pile else Refusal.of("muh-muh-open-first")
    card = Card.named_in(move)
    said = {"colour": card.colour, "picture": move.word("picture")}
    if card in state.open_pile:
        name = "muh-muh-is-on-top" if card == state.top else "muh-muh-in-the-pile"
        return Refusal.of(name, **said)
    if state.fits(card):
        return None
    if state.wish:
        return Refusal.of("muh-muh-not-the-wish", wish=state.wish, **said)
    top = state.top
    return Refusal.of("muh-muh-no-match", shade=top.colour, shown=state.name(top.picture), **said)


def report(state: MuhState, move: Move) -> Outcome:
    """A card or a draw. Another child's move ends the time for a call."""
    if move.has("call") and state.owes_call is not None and Card.named_in(move) == state.top:
        # Reminded by the table, a child often says the card again with the call.
        return take_call(state)
    if stopped := objection(state, move) or deck.hold_for_naming(state, move):
        return stopped
    if state.owes_call in (None, state.turn):
        return _make(state, move)
    return _forgotten_call(replace(state, held=move))


def _forgotten_call(state: MuhState) -> Step[MuhState]:
    assert state.owes_call is not None
    match state.option(table.STRICTNESS, state.owes_call):
        case "strict":
            return penalise(state)
        case "remind":
            return release(state).led_by(Event.of("muh-muh-reminder", player=state.owes_call))
    return Step(state)


def penalise(state: MuhState) -> Step[MuhState]:
    assert state.owes_call is not None
    penalty = Event.of("muh-muh-penalty", player=state.owes_call, sound="penalty")
    drawn = table.draw(state, state.owes_call, _PENALTY)
    return release(drawn.state).led_by(penalty, *drawn.events)


def release(state: MuhState) -> Step[MuhState]:
    assert state.held is not None
    return _make(replace(state.without_call(), held=None), state.held)


def _make(state: MuhState, move: Move) -> Step[MuhState]:
    if move == DRAW:
        return _draw(state)
    card = Card.named_in(move)
    if not state.open_pile:
        # The first card only lies there, special or not.
        return Step(table.put_on_top(state, card), (state.tell("muh-muh-opened", card),))
    return _play(state, card, move).led_by(state.tell("muh-muh-card", card))


def _draw(state: MuhState) -> Step[MuhState]:
    seat = state.turn
    drawn = table.draw(state, seat, 1)
    took = drawn.state.hands[seat] > state.hands[seat]
    echo = [Event.of("muh-muh-draws", player=seat)] if took else []
    wish = [Event.of("muh-muh-still-wished", colour=state.wish)] if state.wish else []
    return end_turn(drawn.state, *echo, *drawn.events, *wish)


def _play(state: MuhState, card: Card, move: Move) -> Step[MuhState]:
    seat, left = state.turn, state.hands[state.turn] - 1
    state = replace(state, open_pile=(*state.open_pile, card), wish=None, unfinished=None)
    state = state.with_hand(seat, left)
    if left == 0:
        return Step(replace(state, winners=(seat,)), (Event.of("muh-muh-last-card"),))
    if left == 1 and move.has("call"):
        return _use_power(state, move).led_by(Event.of("muh-muh-call"))
    return _use_power(replace(state, owes_call=seat) if left == 1 else state, move)


def _use_power(state: MuhState, move: Move) -> Step[MuhState]:
    picture, neighbour = state.top.picture, state.next_seat
    match picture if state.power(picture) != "off" else None:
        case "bucket" if move.has("wish"):
            return make_wish(state, move.word("wish"))
        case "bucket" | "wheelbarrow":
            return Step(replace(state, unfinished=picture))
        case "pitchfork":
            drawn = table.draw(state, neighbour, _PENALTY)
            pricked = Event.of("muh-muh-pitchfork", player=neighbour, sound="penalty")
            return end_turn(drawn.state, pricked, *drawn.events)
        case "scarecrow":
            skipped = Event.of("muh-muh-scarecrow", player=neighbour)
            return end_turn(replace(state, turn=neighbour), skipped)
        case "tractor":
            turned = replace(state, direction=-state.direction)
            return end_turn(turned, Event.of("muh-muh-tractor"))
        case "milk-can":
            cow = Event.of("muh-muh-milk-can", player=state.turn)
            return end_turn(replace(state, imitating=state.owes_call is not None), cow)
    return end_turn(state)


def make_wish(state: MuhState, colour: str) -> Step[MuhState]:
    return end_turn(replace(state, wish=colour), Event.of("muh-muh-wish", colour=colour))


def say_wish(state: MuhState, move: Move) -> Outcome:
    colour = move.word("colour")
    if colour not in deck.COLOURS:
        return Refusal.of("no-such-colour")
    if move.has("call") and isinstance(called := take_call(state), Step):
        return make_wish(called.state, colour).led_by(*called.events)
    return make_wish(state, colour)


def take_call(state: MuhState) -> Outcome:
    if state.owes_call is None or state.held or state.naming:
        return IGNORED
    if state.imitating:
        return Step(replace(state, imitating=False), (Event.of("muh-muh-fine-cow"),))
    return Step(state.without_call(), (Event.of("muh-muh-call"),))
