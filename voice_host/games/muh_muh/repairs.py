"""Catching up on missed reports, and putting the record right."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from voice_host.engine import answers
from voice_host.engine.events import NOT_NOW, Event, Refusal
from voice_host.engine.moves import Move, Word
from voice_host.engine.stages import Action, Stage
from voice_host.engine.state import Outcome, Step
from voice_host.games.components import deck
from voice_host.games.muh_muh.rules import (
    CALL,
    NAMING,
    TURN,
    Card,
    Lay,
    MuhMuh,
    any_card,
    cards_heard,
    hand_of,
    lay,
    make_wish,
    objection,
    put_on_top,
    what_fits,
)

# Getting back in step. A card that is refused twice lies on one that was never reported

LOST = Word("lost-track")


def insisted(state: MuhMuh, move: Move) -> Move | None:
    impossible = isinstance(move, Lay) and not state.waiting and objection(state, move)
    return LOST if impossible and isinstance(move, Lay) and move.card != state.top else None


def lose_track(state: MuhMuh, _: Word) -> Step[MuhMuh]:
    return Step(replace(state.turn_of(state.turn), lost="top"), Event("muh-muh-lost"))


def name_top(state: MuhMuh, move: Lay) -> Outcome[MuhMuh]:
    found = replace(state, lost=None)
    if move.card == state.top:
        return Step(found, Event("muh-muh-as-i-thought"), what_fits(state, LOST))
    if not objection(state, move):
        laid = lay(found, move)
        if isinstance(laid, Refusal) or laid.state.over or laid.state.unfinished:
            return laid
        return Step(replace(laid.state, lost="turn"), *laid.events)
    on_top = put_on_top(replace(state.without_call(), wish=None, unfinished=None), move.card)
    return deck.vet(state, move, NAMING, None) or Step(
        replace(on_top, lost="turn", unclaimed=True), state.tell("muh-muh-card", move.card)
    )


def name_turn(state: MuhMuh, seat: int) -> Step[MuhMuh]:
    """The child before has most likely laid the top card. Other counts may be off."""
    layer = state.after(seat, -state.direction)
    if not state.unclaimed:
        return Step(state.turn_of(seat))
    if state.hands[layer] > 1:
        state = replace(state, draw_pile=state.draw_pile + 1).with_hand(
            layer, state.hands[layer] - 1
        )
    return Step(state.turn_of(seat), Event("muh-muh-in-step"))


def playing_on(action: Action[MuhMuh, Any]) -> Action[MuhMuh, Any]:
    """A table that plays on without answering takes the record as it stands."""

    def play_on(state: MuhMuh, move: Move) -> Outcome[MuhMuh]:
        return action.take(replace(state, lost=None, unclaimed=False), move)

    return replace(action, do=play_on, legal=(), otherwise=None)


WHICH_IS_ON_TOP: Stage[MuhMuh] = Stage(
    Event("muh-muh-ask-top"),
    [Action(Lay, name_top, legal=any_card, heard=cards_heard), playing_on(TURN.actions[1]), CALL],
)
WHOSE_TURN: Stage[MuhMuh] = Stage(
    Event("muh-muh-ask-whose-turn"),
    [
        answers.player(lambda state: state.present, name_turn, lambda *_: NOT_NOW),
        *map(playing_on, TURN.actions[:2]),
        CALL,
    ],
)


# Putting the record right


class OnTop(Move, kind="on-top"):
    colour: str
    picture: str


class Wished(Move, kind="wished"):
    colour: str


class Direction(Move, kind="direction"):
    way: str


def correct_top(state: MuhMuh, told: OnTop) -> Outcome[MuhMuh]:
    card = Card(told.colour, deck.picture(told.picture))
    if state.open_pile[-1:] != (card,):
        state = replace(state.turn_of(state.turn), wish=None)
    return deck.vet(state, told, NAMING, None) or Step(
        put_on_top(state, card), state.tell("muh-muh-top", card)
    )


def count_hand(state: MuhMuh, seat: int, n: int) -> Outcome[MuhMuh]:
    """The draw pile makes up the difference. If it is too small, a reshuffle was missed too."""
    if n == 0 and not state.open_pile:
        return Refusal("muh-muh-open-first")
    more = n - state.hands[seat]
    # The first open card may be still to come.
    needed = more + (not state.open_pile)
    if needed > state.draw_pile:
        state = state.reshuffled()
    if needed > state.draw_pile:
        return Refusal("too-many-cards")
    state = replace(state, draw_pile=state.draw_pile - more).with_hand(seat, n)
    echo = hand_of(state, seat)
    if n == 0:
        return Step(replace(state, winners=(seat,)), echo, Event("muh-muh-last-card"))
    return Step(state, echo)


def correct_wish(state: MuhMuh, told: Wished) -> Outcome[MuhMuh]:
    if not state.open_pile or state.top.picture != "bucket" or state.power("bucket") == "off":
        return Refusal("muh-muh-no-bucket")
    if state.unfinished:
        return make_wish(state, told.colour)
    state = replace(state.turn_of(state.turn), wish=told.colour)
    return Step(state, Event("muh-muh-wish", colour=told.colour))


def correct_direction(state: MuhMuh, told: Direction) -> Step[MuhMuh]:
    turned = replace(state, direction=1 if told.way == "clockwise" else -1)
    return Step(turned, Event("muh-muh-direction", way=told.way))


HANDS = deck.hands(lambda state: range(deck.SIZE - len(state.present) + 1), count_hand)
REPAIRS: list[Action[MuhMuh, Any]] = [
    Action(
        OnTop,
        correct_top,
        heard=lambda state: (OnTop(c, name) for name in deck.names(state) for c in deck.COLOURS),
    ),
    Action(Wished, correct_wish, heard=tuple(map(Wished, deck.COLOURS))),
    Action(
        Direction, correct_direction, heard=(Direction("clockwise"), Direction("anticlockwise"))
    ),
    Action(Word("shuffled"), lambda state, _: Step(state.reshuffled(), Event("muh-muh-shuffled"))),
    Action(LOST, lose_track, when=lambda state: state.open_pile),
    deck.RENAME,
]


def put_back(now: MuhMuh, earlier: MuhMuh) -> Iterator[Event]:
    if not earlier.open_pile:
        return
    laid = (card for card in reversed(now.open_pile) if card not in earlier.open_pile)
    yield from (now.tell("muh-muh-take-back", card) for card in laid)
    for seat in now.present:
        if (drawn := now.hands[seat] - earlier.hands[seat]) > 0:
            yield Event("muh-muh-put-back", player=seat, n=drawn)
