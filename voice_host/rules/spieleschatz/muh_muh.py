"""Muh Muh. Match the open card's colour or picture, and call "Muh" before your last card."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from voice_host.rules import answers
from voice_host.rules.facts import Facts
from voice_host.rules.game import Game, Step
from voice_host.rules.moves import IGNORED, NOT_NOW, Event, Move, Question, Refusal
from voice_host.rules.spieleschatz import deck
from voice_host.rules.spieleschatz import muh_muh_table as table
from voice_host.rules.spieleschatz.deck import Card
from voice_host.rules.spieleschatz.muh_muh_table import MuhState

_DEALT = 5
_PENALTY = 2
_DRAW = Move.of("draw")
_CALLS = (Move.of("call", call="muh"), Move.of("call", call="muh-muh"))
_WISHES = tuple(Move.of("colour", colour=colour) for colour in deck.COLOURS)

Outcome = Step[MuhState] | Refusal


def _stage(state: MuhState) -> str:
    if state.naming:
        return "naming"
    if state.held:
        return "called"
    if not state.open_pile:
        return "open"
    return "wish" if state.unfinished == "bucket" else "play"


def _cards(kind: str, names: Iterable[str], **slots: str) -> list[Move]:
    return [Move.of(kind, colour=c, picture=name, **slots) for name in names for c in deck.COLOURS]


def _turn_of(state: MuhState, seat: int) -> MuhState:
    return replace(state, turn=seat, unfinished=None, held=None, naming=None)


def _end_turn(state: MuhState, *events: Event) -> Step[MuhState]:
    return Step(_turn_of(state, state.next_seat), events)


def _objection(state: MuhState, move: Move) -> Refusal | None:
    """Why a card or a draw is against the rules."""
    if move == _DRAW:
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


def _report(state: MuhState, move: Move) -> Outcome:
    """A card or a draw. Another child's move ends the time for a call."""
    if move.has("call") and state.owes_call is not None and Card.named_in(move) == state.top:
        # Reminded by the table, a child often says the card again with the call.
        return _call(state)
    if stopped := _objection(state, move) or deck.hold_for_naming(state, move):
        return stopped
    if state.owes_call in (None, state.turn):
        return _make(state, move)
    return _forgotten_call(replace(state, held=move))


def _forgotten_call(state: MuhState) -> Step[MuhState]:
    assert state.owes_call is not None
    match state.option(table.STRICTNESS, state.owes_call):
        case "strict":
            return _penalise(state)
        case "remind":
            return _release(state).led_by(Event.of("muh-muh-reminder", player=state.owes_call))
    return Step(state)


def _penalise(state: MuhState) -> Step[MuhState]:
    assert state.owes_call is not None
    penalty = Event.of("muh-muh-penalty", player=state.owes_call, sound="penalty")
    drawn = table.draw(state, state.owes_call, _PENALTY)
    return _release(drawn.state).led_by(penalty, *drawn.events)


def _release(state: MuhState) -> Step[MuhState]:
    assert state.held is not None
    return _make(replace(state.without_call(), held=None), state.held)


def _make(state: MuhState, move: Move) -> Step[MuhState]:
    if move == _DRAW:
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
    return _end_turn(drawn.state, *echo, *drawn.events, *wish)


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
            return _wish(state, move.word("wish"))
        case "bucket" | "wheelbarrow":
            return Step(replace(state, unfinished=picture))
        case "pitchfork":
            drawn = table.draw(state, neighbour, _PENALTY)
            pricked = Event.of("muh-muh-pitchfork", player=neighbour, sound="penalty")
            return _end_turn(drawn.state, pricked, *drawn.events)
        case "scarecrow":
            skipped = Event.of("muh-muh-scarecrow", player=neighbour)
            return _end_turn(replace(state, turn=neighbour), skipped)
        case "tractor":
            turned = replace(state, direction=-state.direction)
            return _end_turn(turned, Event.of("muh-muh-tractor"))
        case "milk-can":
            cow = Event.of("muh-muh-milk-can", player=state.turn)
            return _end_turn(replace(state, imitating=state.owes_call is not None), cow)
    return _end_turn(state)


def _wish(state: MuhState, colour: str) -> Step[MuhState]:
    return _end_turn(replace(state, wish=colour), Event.of("muh-muh-wish", colour=colour))


def _say_wish(state: MuhState, move: Move) -> Outcome:
    colour = move.word("colour")
    if colour not in deck.COLOURS:
        return Refusal.of("no-such-colour")
    if move.has("call") and isinstance(called := _call(state), Step):
        return _wish(called.state, colour).led_by(*called.events)
    return _wish(state, colour)


def _call(state: MuhState) -> Outcome:
    if state.owes_call is None or state.held or state.naming:
        return IGNORED
    if state.imitating:
        return Step(replace(state, imitating=False), (Event.of("muh-muh-fine-cow"),))
    return Step(state.without_call(), (Event.of("muh-muh-call"),))


def _repair(state: MuhState, move: Move) -> Outcome:
    match move.kind:
        case "on-top":
            card = Card.named_in(move)
            if state.open_pile[-1:] != (card,):
                state = replace(_turn_of(state, state.turn), wish=None)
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
    return _settle(counted).led_by(echo)


def _repair_wish(state: MuhState, colour: str) -> Outcome:
    if not state.open_pile or state.top.picture != "bucket" or state.power("bucket") == "off":
        return Refusal.of("muh-muh-no-bucket")
    if state.unfinished:
        return _wish(state, colour)
    state = replace(_turn_of(state, state.turn), wish=colour)
    return Step(state, (Event.of("muh-muh-wish", colour=colour),))


def _settle(state: MuhState) -> Step[MuhState]:
    """After a repair or a new house rule, finish what no longer has to wait."""
    if state.power("bucket") == "off":
        state = replace(state, wish=None)
    if state.power("milk-can") == "off":
        state = replace(state, imitating=False)
    if state.unfinished and state.power(state.unfinished) == "off":
        return _end_turn(state)
    if state.held is None:
        return Step(state)
    waiting = replace(state, held=None)
    outcome = _report(waiting, state.held)
    return outcome if isinstance(outcome, Step) else Step(waiting)


def _what_fits(state: MuhState) -> Event:
    if not state.open_pile:
        return Event.of("muh-muh-open-first")
    if state.wish:
        return Event.of("muh-muh-fits-wish", colour=state.wish)
    return state.tell("muh-muh-fits", state.top)


class MuhMuh(Game[MuhState]):
    id = "muh-muh"
    players = range(2, 6)
    age = 4
    options = (table.STRICTNESS, table.SPECIAL_CARDS, *table.POWERS.values())
    sections = (deck.CARDS,)

    def start(self, seats: int, options: Mapping[str, str], facts: Facts) -> Step[MuhState]:
        hands, rest = (_DEALT,) * seats, deck.SIZE - _DEALT * seats
        return Step(
            MuhState(seats=seats, options=options, facts=facts, hands=hands, draw_pile=rest)
        )

    def question(self, state: MuhState) -> Question:
        if state.naming:
            return deck.naming_question(state.naming, state.turn)
        stage = _stage(state)
        if stage == "play" and state.unfinished:
            stage = "more"
        seat = state.owes_call if state.held else state.turn
        assert seat is not None
        return Question(Event.of(f"muh-muh-ask-{stage}", player=seat), seat)

    def legal(self, state: MuhState) -> Sequence[Move]:
        if state.naming or state.held:
            return answers.YES_NO
        call = _CALLS[:1] if state.owes_call is not None else ()
        if _stage(state) == "wish":
            return (*_WISHES, *call)
        reports = (*_cards("card", map(state.name, deck.PICTURES)), _DRAW)
        return (*(move for move in reports if not _objection(state, move)), *call)

    def expected(self, state: MuhState) -> Sequence[Move]:
        moves = [*_cards("card", (*deck.PICTURES, *deck.FARM_THINGS)), _DRAW, *_CALLS]
        if state.naming or state.held:
            return [*answers.YES_NO, *moves]
        if _stage(state) == "wish":
            calling = (Move.of("colour", colour=c, call="muh") for c in deck.COLOURS)
            return [*answers.ANY_COLOUR, *calling, *moves]
        # A call with a picture that is not yet learned is heard only when it could be due.
        nearly_out = state.hands[state.turn] <= 2
        names = state.picture_names if state.knows_eighth or nearly_out else deck.PICTURES
        for call in _CALLS:
            moves += _cards("card", names, call=call.word("call"))
        for colour in deck.COLOURS:
            moves += _cards("card", ["bucket"], wish=colour)
            if nearly_out:
                moves += _cards("card", ["bucket"], wish=colour, call="muh")
        return moves

    def repairs(self, state: MuhState) -> Sequence[Move]:
        counts = range(deck.SIZE - len(state.present) + 1)
        return [
            *_cards("on-top", state.picture_names),
            *(Move.of("has-cards", player=seat, n=n) for seat in state.present for n in counts),
            *(Move.of("wished", colour=colour) for colour in deck.COLOURS),
            *(Move.of("direction", way=way) for way in ("clockwise", "anticlockwise")),
            Move.of("shuffled"),
            *deck.RENAMINGS,
        ]

    def _apply(self, state: MuhState, move: Move) -> Outcome:
        if move.kind != "eighth-picture" and (refusal := deck.ninth_picture(state, move)):
            return refusal
        match move.kind, _stage(state):
            case "call", _:
                return _call(state)
            case "card" | "draw", "open" | "play":
                return _report(state, move)
            case "card" | "draw", "wish":
                return Refusal.of("muh-muh-wish-first")
            case "card" | "draw", _:
                return Refusal.of("answer-first")
            case "colour", "wish":
                return _say_wish(state, move)
            case "yes", "called":
                return _release(state).led_by(Event.of("muh-muh-called"))
            case "no", "called":
                return _penalise(state)
            case "yes" | "no", "naming":
                return deck.confirm_naming(state, move, self._apply)
        return _repair(state, move)

    def _hand_turn(self, state: MuhState, seat: int) -> Step[MuhState]:
        return Step(_turn_of(state, seat))

    def _without(self, state: MuhState, seat: int) -> Step[MuhState]:
        state = replace(state, draw_pile=state.draw_pile + state.hands[seat]).with_hand(seat, 0)
        if state.turn == seat:
            state = _turn_of(state, state.next_seat)
        return _settle(state).led_by(Event.of("muh-muh-cards-returned", player=seat))

    def _set_rule(self, state: MuhState, move: Move) -> Outcome:
        step = super()._set_rule(state, move)
        power = move.kind.removeprefix("rule-")
        if isinstance(step, Refusal) or power not in table.POWERS:
            return step
        if step.state.power(power) == move.word("value"):
            return step
        return Step(step.state, (*step.events, Event.of("muh-muh-all-ordinary")))

    def _under_new_rules(self, state: MuhState) -> Step[MuhState]:
        return _settle(state)

    def score(self, state: MuhState) -> tuple[int, ...]:
        return state.hands

    def standing(self, state: MuhState) -> Sequence[Event]:
        return [Event.of("has-cards", player=seat, n=state.hands[seat]) for seat in state.present]

    def queries(self, state: MuhState) -> Sequence[Move]:
        return [
            *(Move.of("what-does", picture=state.name(picture)) for picture in deck.PICTURES),
            *(Move.of("how-many-cards", player=seat) for seat in state.present),
            *map(Move.of, ("what-is-on-top", "what-fits", "still-needed", "how-call", "how-draw")),
            deck.WHICH_PICTURES,
        ]

    def answer(self, state: MuhState, query: Move) -> Sequence[Event]:
        match query.kind:
            case "what-does":
                picture = query.word("picture")
                if picture not in table.POWERS:
                    return [Event.of("muh-muh-ordinary", picture=picture)]
                return [self.rule_event(table.POWERS[picture], state.power(picture), None)]
            case "how-many-cards":
                seat = query.number("player")
                return [Event.of("has-cards", player=seat, n=state.hands[seat])]
            case "what-is-on-top" if state.open_pile:
                wish = [_what_fits(state)] if state.wish else []
                return [state.tell("muh-muh-top", state.top), *wish]
            case "what-is-on-top" | "what-fits":
                return [_what_fits(state)]
            case "still-needed":
                hand = Event.of("has-cards", player=state.turn, n=state.hands[state.turn])
                return [hand] if state.over else [hand, _what_fits(state)]
            case "which-pictures":
                return [deck.list_pictures(state)]
        return super().answer(state, query)

    def put_back(self, now: MuhState, earlier: MuhState) -> Sequence[Event]:
        if not earlier.open_pile:
            return ()
        laid = [card for card in reversed(now.open_pile) if card not in earlier.open_pile]
        events = [now.tell("muh-muh-take-back", card) for card in laid]
        for seat in now.present:
            if (drawn := now.hands[seat] - earlier.hands[seat]) > 0:
                events.append(Event.of("muh-muh-put-back", player=seat, n=drawn))
        return events

    def report_kind(self, move: Move) -> str:
        return "card" if move == _DRAW else super().report_kind(move)

    def stands_alone(self, move: Move) -> bool:
        """A child who called after a misheard card has still called."""
        return move.kind == "call" or super().stands_alone(move)


GAME = MuhMuh()
