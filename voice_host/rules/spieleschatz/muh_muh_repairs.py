"""How the table puts the record of Muh Muh right: the top card, the hands and the wish."""

from dataclasses import replace

from voice_host.rules.game import Step
from voice_host.rules.moves import NOT_NOW, Event, Move, Refusal
from voice_host.rules.spieleschatz import deck
from voice_host.rules.spieleschatz import muh_muh_table as table
from voice_host.rules.spieleschatz import muh_muh_turn as turn
from voice_host.rules.spieleschatz.deck import Card
from voice_host.rules.spieleschatz.muh_muh_table import MuhState
from voice_host.rules.spieleschatz.muh_muh_turn import Outcome


def apply(state: MuhState, move: Move) -> Outcome:
    match move.kind:
        case "on-top":
            card = Card.named_in(move)
            if state.open_pile[-1:] != (card,):
                state = replace(turn.turn_of(state, state.turn), wish=None)
            return deck.hold_for_naming(state, move) or Step(
                table.put_on_top(state, card), (state.tell("muh-muh-top", card),)
            )
        case "has-cards":
            return _count_hand(state, move.number("player"), move.number())
        case "wished":
            return _repair_wish(state, move.word("colour"))
        case "shuffled":
            return Step(table.reshuffled(state), (Event.of("muh-muh-shuffled"),))
        case "direction":
            way = move.word("way")
            turned = replace(state, direction=1 if way == "clockwise" else -1)
            return Step(turned, (Event.of("muh-muh-direction", way=way),))
        case "eighth-picture":
            return deck.learn_eighth(state, move)
    return NOT_NOW


def _count_hand(state: MuhState, seat: int, cards: int) -> Outcome:
    if cards == 0 and not state.open_pile:
        return Refusal.of("muh-muh-open-first")
    counted = table.count_hand(state, seat, cards)
    if isinstance(counted, Refusal):
        return counted
    echo = Event.of("has-cards", player=seat, n=cards)
    if cards == 0:
        return Step(replace(counted, winners=(seat,)), (echo, Event.of("muh-muh-last-card")))
    return settle(counted).led_by(echo)


def _repair_wish(state: MuhState, colour: str) -> Outcome:
    if not state.open_pile or state.top.picture != "bucket" or state.power("bucket") == "off":
        return Refusal.of("muh-muh-no-bucket")
    if state.unfinished:
        return turn.make_wish(state, colour)
    state = replace(turn.turn_of(state, state.turn), wish=colour)
    return Step(state, (Event.of("muh-muh-wish", colour=colour),))


def settle(state: MuhState) -> Step[MuhState]:
    """After a repair or a new house rule, finish what no longer has to wait."""
    if state.power("bucket") == "off":
        state = replace(state, wish=None)
    if state.power("milk-can") == "off":
        state = replace(state, imitating=False)
    if state.unfinished and state.power(state.unfinished) == "off":
        return turn.end_turn(state)
    if state.held is None:
        return Step(state)
    waiting = replace(state, held=None)
    outcome = turn.report(waiting, state.held)
    return outcome if isinstance(outcome, Step) else Step(waiting)
