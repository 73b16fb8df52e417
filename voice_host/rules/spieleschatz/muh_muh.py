"""Muh Muh. Match the open card's colour or picture, and call "Muh" before your last card."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from voice_host.rules import answers
from voice_host.rules.facts import Facts
from voice_host.rules.game import Game, Step
from voice_host.rules.moves import Event, Move, Question, Refusal
from voice_host.rules.spieleschatz import deck
from voice_host.rules.spieleschatz import muh_muh_repairs as repairs
from voice_host.rules.spieleschatz import muh_muh_table as table
from voice_host.rules.spieleschatz import muh_muh_turn as turn
from voice_host.rules.spieleschatz.muh_muh_table import MuhState
from voice_host.rules.spieleschatz.muh_muh_turn import Outcome, stage

_DEALT = 5
_CALLS = (Move.of("call", call="muh"), Move.of("call", call="muh-muh"))
_WISHES = tuple(Move.of("colour", colour=colour) for colour in deck.COLOURS)


def _cards(kind: str, names: Iterable[str], **slots: str) -> list[Move]:
    return [Move.of(kind, colour=c, picture=name, **slots) for name in names for c in deck.COLOURS]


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
        asked = stage(state)
        if asked == "play" and state.unfinished:
            asked = "more"
        seat = state.owes_call if state.held else state.turn
        assert seat is not None
        return Question(Event.of(f"muh-muh-ask-{asked}", player=seat), seat)

    def legal(self, state: MuhState) -> Sequence[Move]:
        if state.naming or state.held:
            return answers.YES_NO
        call = _CALLS[:1] if state.owes_call is not None else ()
        if stage(state) == "wish":
            return (*_WISHES, *call)
        reports = (*_cards("card", map(state.name, deck.PICTURES)), turn.DRAW)
        return (*(move for move in reports if not turn.objection(state, move)), *call)

    def expected(self, state: MuhState) -> Sequence[Move]:
        moves = [*_cards("card", (*deck.PICTURES, *deck.FARM_THINGS)), turn.DRAW, *_CALLS]
        if state.naming or state.held:
            return [*answers.YES_NO, *moves]
        if stage(state) == "wish":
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
        match move.kind, stage(state):
            case "call", _:
                return turn.take_call(state)
            case "card" | "draw", "open" | "play":
                return turn.report(state, move)
            case "card" | "draw", "wish":
                return Refusal.of("muh-muh-wish-first")
            case "card" | "draw", _:
                return Refusal.of("answer-first")
            case "colour", "wish":
                return turn.say_wish(state, move)
            case "yes", "called":
                return turn.release(state).led_by(Event.of("muh-muh-called"))
            case "no", "called":
                return turn.penalise(state)
            case "yes" | "no", "naming":
                return deck.confirm_naming(state, move, self._apply)
        return repairs.apply(state, move)

    def _hand_turn(self, state: MuhState, seat: int) -> Step[MuhState]:
        return Step(turn.turn_of(state, seat))

    def _without(self, state: MuhState, seat: int) -> Step[MuhState]:
        state = replace(state, draw_pile=state.draw_pile + state.hands[seat]).with_hand(seat, 0)
        if state.turn == seat:
            state = turn.turn_of(state, state.next_seat)
        return repairs.settle(state).led_by(Event.of("muh-muh-cards-returned", player=seat))

    def _set_rule(self, state: MuhState, move: Move) -> Outcome:
        step = super()._set_rule(state, move)
        power = move.kind.removeprefix("rule-")
        if isinstance(step, Refusal) or power not in table.POWERS:
            return step
        if step.state.power(power) == move.word("value"):
            return step
        return Step(step.state, (*step.events, Event.of("muh-muh-all-ordinary")))

    def _under_new_rules(self, state: MuhState) -> Step[MuhState]:
        return repairs.settle(state)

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
        return "card" if move == turn.DRAW else super().report_kind(move)

    def stands_alone(self, move: Move) -> bool:
        """A child who called after a misheard card has still called."""
        return move.kind == "call" or super().stands_alone(move)


GAME = MuhMuh()
