"""The rules of Muh Muh, in the order of play."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from voice_host.engine import answers
from voice_host.engine.events import IGNORED, Event, Refusal
from voice_host.engine.game import TOO_LATE
from voice_host.engine.moves import Move, Word
from voice_host.engine.options import Option, SetRule
from voice_host.engine.stages import Action, Query, Stage, Wait
from voice_host.engine.state import Outcome, Step, per_seat, put
from voice_host.games.components import deck
from voice_host.games.components.things import COLOURS

DEALT = 5
PENALTY = 2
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


@dataclass(frozen=True)
class Card:
    colour: str
    picture: str


@dataclass(frozen=True, kw_only=True)
class MuhMuh(deck.WithCards):
    hands: tuple[int, ...] = per_seat(DEALT)
    draw_pile: int = deck.SIZE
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
    lost: str | None = None
    """What the table is asked because reports were missed: the "top" card, and then the "turn"."""
    unclaimed: bool = False
    """Nobody is known to have laid the top card."""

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

    def with_hand(self, seat: int, cards: int) -> "MuhMuh":
        """A call lapses when the hand is no longer one card."""
        state = replace(self, hands=put(self.hands, seat, cards))
        return state.without_call() if seat == self.owes_call and cards != 1 else state

    def without_call(self) -> "MuhMuh":
        return replace(self, owes_call=None, imitating=False)

    def turn_of(self, seat: int) -> "MuhMuh":
        return replace(self, turn=seat, unfinished=None, waiting=None, lost=None, unclaimed=False)

    def reshuffled(self) -> "MuhMuh":
        under = len(self.open_pile[:-1])
        return replace(self, draw_pile=self.draw_pile + under, open_pile=self.open_pile[-1:])

    def tell(self, name: str, card: Card) -> Event:
        return Event(name, colour=card.colour, picture=deck.name(self, card.picture))


def deal(state: MuhMuh) -> Step[MuhMuh]:
    return Step(replace(state, draw_pile=deck.SIZE - sum(state.hands)))


# A turn: lay a card that fits, or draw one


class Lay(Move, kind="card"):
    colour: str
    picture: str
    call: str | None = None
    wish: str | None = None

    @property
    def card(self) -> Card:
        return Card(self.colour, deck.picture(self.picture))


DRAW = Word("draw")


@cache
def cards(names: tuple[str, ...], call: str | None = None, wish: str | None = None) -> list[Lay]:
    return [Lay(colour, name, call, wish) for name in names for colour in deck.COLOURS]


ANY_CARD = cards((*deck.PICTURES, *deck.FARM_THINGS))


def any_card(state: MuhMuh) -> list[Lay]:
    return cards(tuple(deck.name(state, picture) for picture in deck.PICTURES))


def ask_turn(state: MuhMuh) -> Event:
    moment = "more" if state.unfinished else "play" if state.open_pile else "open"
    return Event(f"muh-muh-ask-{moment}", player=state.turn)


def objection(state: MuhMuh, move: Lay) -> Refusal | None:
    card, said = move.card, {"colour": move.colour, "picture": move.picture}
    if card in state.open_pile:
        return Refusal("muh-muh-is-on-top" if card == state.top else "muh-muh-in-the-pile", **said)
    if not state.open_pile or state.power(card.picture) == "wild":
        return None
    if wish := state.wish:
        return None if card.colour == wish else Refusal("muh-muh-not-the-wish", wish=wish, **said)
    top = state.top
    if card.colour == top.colour or card.picture == top.picture:
        return None
    return Refusal(
        "muh-muh-no-match", shade=top.colour, shown=deck.name(state, top.picture), **said
    )


def fitting(state: MuhMuh) -> list[Lay]:
    return [move for move in any_card(state) if not objection(state, move)]


def cards_heard(state: MuhMuh) -> Iterator[Lay]:
    """A card may come with its call or its wish. The rarest are heard only when a call is near."""
    nearly_out = state.hands[state.turn] <= 2
    names = deck.names(state) if deck.knows_eighth(state) or nearly_out else deck.PICTURES
    yield from ANY_CARD
    for each in CALLS:
        yield from cards(names, each.call)
    for colour in deck.COLOURS:
        yield from cards(("bucket",), None, colour)
        yield from cards(("bucket",), "muh", colour) if nearly_out else ()


def lay(state: MuhMuh, move: Lay) -> Outcome[MuhMuh]:
    if move.call and state.owes_call is not None and move.card == state.top:
        # Reminded by the table, a child often says the card again with the call.
        return call(state)
    if refusal := deck.vet(state, move, NAMING, objection(state, move)):
        return refusal
    if not state.open_pile:
        # The first card only lies there, special or not.
        return Step(put_on_top(state, move.card), state.tell("muh-muh-opened", move.card))
    called = time_is_up(state)
    return play(called.state, move).led_by(*called.events, state.tell("muh-muh-card", move.card))


def put_on_top(state: MuhMuh, card: Card) -> MuhMuh:
    """No hand changes: an unheard card counts against the draw pile until its hand is counted."""
    under = tuple(other for other in state.open_pile if other != card)
    if card in state.open_pile:
        return replace(state, open_pile=(*under, card))
    if not state.draw_pile:
        return replace(state, open_pile=(*under[1:], card))
    return replace(state, open_pile=(*under, card), draw_pile=state.draw_pile - 1)


def play(state: MuhMuh, move: Lay) -> Step[MuhMuh]:
    seat, left = state.turn, state.hands[state.turn] - 1
    state = replace(state, open_pile=(*state.open_pile, move.card), wish=None, unfinished=None)
    state = state.with_hand(seat, left)
    if left == 0:
        return Step(replace(state, winners=(seat,)), Event("muh-muh-last-card", sound="moo"))
    if left == 1 and move.call:
        return use_power(state, move).led_by(answer_call(seat))
    return use_power(replace(state, owes_call=seat) if left == 1 else state, move)


def draw_one(state: MuhMuh, _: Word) -> Step[MuhMuh]:
    seat, called = state.turn, time_is_up(state)
    drawn = draw(called.state, seat, 1)
    took = drawn.state.hands[seat] > state.hands[seat]
    echo = [Event("muh-muh-draws", player=seat)] if took else []
    wish = [Event("muh-muh-still-wished", colour=state.wish)] if state.wish else []
    return end_turn(drawn.state, *called.events, *echo, *drawn.events, *wish)


def draw(state: MuhMuh, seat: int, count: int) -> Step[MuhMuh]:
    """Reshuffle as soon as the draw pile runs out. Cards that are not there are forgiven."""
    step = refill(Step(state))
    for taken in range(count):
        state = step.state
        if not state.draw_pile:
            return step.then(Event("muh-muh-forgiven", n=taken))
        state = replace(state, draw_pile=state.draw_pile - 1).with_hand(seat, state.hands[seat] + 1)
        step = refill(Step(state, *step.events))
    return step


def refill(step: Step[MuhMuh]) -> Step[MuhMuh]:
    if step.state.draw_pile or len(step.state.open_pile) < 2:
        return step
    return Step(step.state.reshuffled(), *step.events, Event("muh-muh-reshuffle"))


def end_turn(state: MuhMuh, *events: Event) -> Step[MuhMuh]:
    return Step(state.turn_of(state.next_seat), *events)


# The special cards


class Wish(Move, kind="colour"):
    colour: str
    call: str | None = None


def use_power(state: MuhMuh, move: Lay) -> Step[MuhMuh]:
    picture, neighbour = state.top.picture, state.next_seat
    match picture if state.power(picture) != "off" else None:
        case "bucket" if move.wish:
            return make_wish(state, move.wish)
        case "bucket" | "wheelbarrow":
            return Step(replace(state, unfinished=picture))
        case "pitchfork":
            drawn = draw(state, neighbour, PENALTY)
            pricked = Event("muh-muh-pitchfork", player=neighbour, sound="penalty")
            return end_turn(drawn.state, pricked, *drawn.events)
        case "scarecrow":
            skipped = Event("muh-muh-scarecrow", player=neighbour)
            return end_turn(replace(state, turn=neighbour), skipped)
        case "tractor":
            return end_turn(replace(state, direction=-state.direction), Event("muh-muh-tractor"))
        case "milk-can":
            cow = Event("muh-muh-milk-can", player=state.turn)
            return end_turn(replace(state, imitating=state.owes_call is not None), cow)
    return end_turn(state)


def say_wish(state: MuhMuh, wish: Wish) -> Outcome[MuhMuh]:
    if wish.colour not in deck.COLOURS:
        return Refusal("no-such-colour")
    if wish.call and isinstance(called := call(state), Step):
        return make_wish(called.state, wish.colour).led_by(*called.events)
    return make_wish(state, wish.colour)


def make_wish(state: MuhMuh, colour: str) -> Step[MuhMuh]:
    return end_turn(replace(state, wish=colour), Event("muh-muh-wish", colour=colour))


def drop_lost_powers(state: MuhMuh) -> Step[MuhMuh]:
    """A card's power may be switched off while it is in force."""
    if state.wish and state.power("bucket") == "off":
        state = replace(state, wish=None)
    if state.imitating and state.power("milk-can") == "off":
        state = replace(state, imitating=False)
    lost = state.unfinished and state.power(state.unfinished) == "off"
    return end_turn(state) if lost else Step(state)


def warn_if_overruled(state: MuhMuh, rule: SetRule) -> Step[MuhMuh]:
    overruled = rule.option.name in POWERS and state.power(rule.option.name) != rule.value
    return Step(state, Event("muh-muh-all-ordinary")) if overruled else Step(state)


# The call. It is due from the last card but one until another child's move


class Call(Move, kind="call"):
    call: str


class Forgot(Move, kind="forgot-call"):
    player: int | None = None


CALLS = (Call("muh"), Call("muh-muh"))


def due_calls(state: MuhMuh) -> tuple[Call, ...]:
    return () if state.owes_call is None or state.waiting else CALLS[:1]


def answer_call(seat: int) -> Event:
    return Event("muh-muh-call", player=seat, sound="moo")


def call(state: MuhMuh) -> Outcome[MuhMuh]:
    if not due_calls(state):
        return IGNORED
    if state.imitating:
        return Step(replace(state, imitating=False), Event("muh-muh-fine-cow"))
    return Step(state.without_call(), answer_call(debtor(state)))


def time_is_up(state: MuhMuh) -> Step[MuhMuh]:
    """Before a move is made, another child's missing call is dealt with."""
    if state.owes_call is None or state.owes_call == state.turn:
        return Step(state)
    match state.option(STRICTNESS, state.owes_call):
        case "strict":
            return settle_call(state, made=False)
        case "remind":
            return remind(state)
    raise Wait(CALLED)


def remind(state: MuhMuh) -> Step[MuhMuh]:
    return Step(state.without_call(), Event("muh-muh-reminder", player=debtor(state), sound="moo"))


def accuse(state: MuhMuh, told: Forgot) -> Outcome[MuhMuh]:
    """The table has heard the silence, so there is nothing to ask."""
    if state.owes_call is None or told.player not in (None, state.owes_call):
        return Refusal("muh-muh-none-owed")
    lenient = state.option(STRICTNESS, state.owes_call) == "remind"
    return remind(state) if lenient else settle_call(state, made=False)


def debtor(state: MuhMuh) -> int:
    assert state.owes_call is not None
    return state.owes_call


def settle_call(state: MuhMuh, made: bool) -> Step[MuhMuh]:
    if made:
        return Step(state.without_call(), Event("muh-muh-called"))
    penalty = Event("muh-muh-penalty", player=debtor(state), sound="penalty")
    return draw(state.without_call(), debtor(state), PENALTY).led_by(penalty)


# The stages. A child who called after a misheard card has still called

CALL: Action[MuhMuh, Call] = Action(
    Call, lambda state, _: call(state), legal=due_calls, heard=CALLS, survives=True
)
ACCUSE: Action[MuhMuh, Forgot] = Action(
    Forgot,
    accuse,
    legal=(),
    heard=lambda state: map(Forgot, (None, *state.present)),
    when=lambda state: state.open_pile and not state.over,
)
PLAYING_ON = (*ANY_CARD, DRAW)
TURN: Stage[MuhMuh] = Stage(
    ask_turn,
    [
        Action(Lay, lay, legal=fitting, heard=cards_heard),
        Action(
            DRAW,
            draw_one,
            legal=lambda state: [DRAW] if state.open_pile else [],
            otherwise=lambda *_: Refusal("muh-muh-open-first"),
            replaces=Lay.kind,
        ),
        CALL,
    ],
)
ANY_WISH = (*map(Wish, COLOURS.values), *(Wish(colour, "muh") for colour in deck.COLOURS))
WISH: Stage[MuhMuh] = Stage(
    "muh-muh-ask-wish",
    [Action(Wish, say_wish, legal=tuple(map(Wish, deck.COLOURS)), heard=ANY_WISH), CALL],
    first=Refusal("muh-muh-wish-first"),
    early=PLAYING_ON,
)
CALLED: Stage[MuhMuh] = Stage(
    "muh-muh-ask-called",
    [*answers.yes_no(settle_call), CALL],
    seat=debtor,
    first=Refusal("answer-first"),
    early=PLAYING_ON,
)
NAMING: Stage[MuhMuh] = deck.naming(early=PLAYING_ON, also=[CALL])


# Children who come and go


def leave(state: MuhMuh, seat: int) -> Step[MuhMuh]:
    """The child's cards go under the draw pile."""
    state = replace(state, draw_pile=state.draw_pile + state.hands[seat]).with_hand(seat, 0)
    returned = Event("muh-muh-cards-returned", player=seat)
    return end_turn(state, returned) if state.turn == seat else Step(state, returned)


def join(state: MuhMuh, seat: int) -> Outcome[MuhMuh]:
    """A full hand, if the piles can spare one."""
    if state.draw_pile + len(state.open_pile[:-1]) < DEALT:
        return TOO_LATE
    return draw(state.with_hand(seat, 0), seat, DEALT).led_by(Event("muh-muh-join", n=DEALT))


# Questions from the table


class WhatDoes(Move, kind="what-does"):
    picture: str


def hand_of(state: MuhMuh, seat: int) -> Event:
    return Event("has-cards", player=seat, n=state.hands[seat])


def what_does(state: MuhMuh, asked: WhatDoes) -> Event:
    if asked.picture not in POWERS:
        return Event("muh-muh-ordinary", picture=asked.picture)
    return SetRule(POWERS[asked.picture], state.power(asked.picture)).told_in("muh-muh")


def with_the_powers(state: MuhMuh, topic: Word) -> Event:
    return Event.of(f"about-muh-muh-{topic}", {picture: state.power(picture) for picture in POWERS})


def what_fits(state: MuhMuh, _: Word) -> Event:
    if not state.open_pile:
        return Event("muh-muh-open-first")
    if state.wish:
        return Event("muh-muh-fits-wish", colour=state.wish)
    return state.tell("muh-muh-fits", state.top)


def what_is_on_top(state: MuhMuh, asked: Word) -> Iterator[Event]:
    if state.open_pile:
        yield state.tell("muh-muh-top", state.top)
    if state.wish or not state.open_pile:
        yield what_fits(state, asked)


def still_needed(state: MuhMuh, asked: Word) -> Iterator[Event]:
    yield hand_of(state, state.turn)
    if not state.over:
        yield what_fits(state, asked)


QUERIES: list[Query[MuhMuh, Any]] = [
    Query(WhatDoes, what_does, lambda s: (WhatDoes(deck.name(s, p)) for p in deck.PICTURES)),
    Query(Word("what-is-on-top"), what_is_on_top),
    Query(Word("what-fits"), what_fits),
    *(
        Query(Word(topic), with_the_powers, heard=())
        for topic in ("drawing", "several-cards", "direction")
    ),
    Query(Word("still-needed"), still_needed),
    deck.WHICH_PICTURES,
]
