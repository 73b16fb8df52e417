"""Bauernhof-Quartett. Ask one another for pictures, and lay down four of a kind."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from voice_host.rules import answers
from voice_host.rules.facts import Facts
from voice_host.rules.game import Game, Step, put
from voice_host.rules.moves import NOT_NOW, Event, Move, Question, Refusal
from voice_host.rules.spieleschatz import deck
from voice_host.rules.spieleschatz import quartet_table as table
from voice_host.rules.spieleschatz.quartet_table import QUARTET, QuartetState

Outcome = Step[QuartetState] | Refusal


def _stage(state: QuartetState) -> str:
    if state.naming:
        return "naming"
    if state.asked is not None:
        return "again" if state.doubted else "answer"
    if state.wanted:
        return "whom"
    return "question" if len(state.holders) > 1 else "rest"


def _seat(state: QuartetState, move: Move) -> int:
    return move.number("player") if move.has("player") else state.turn


def _finished(state: QuartetState, picture: str) -> Refusal | None:
    owner = state.owner(picture)
    if owner is None:
        return None
    return Refusal.of("quartet-finished", player=owner, picture=state.name(picture))


def _not_to_be_asked(state: QuartetState, seat: int) -> Refusal | None:
    if seat == state.turn:
        return Refusal.of("quartet-not-yourself", player=seat)
    return None if seat in state.holders else Refusal.of("quartet-empty-hand", player=seat)


def _ask(state: QuartetState, move: Move) -> Outcome:
    picture, others = deck.picture_in(move), state.holders[1:]
    if not others:
        return Refusal.of("quartet-nobody-to-ask")
    only = others[0] if len(others) == 1 else None
    asked = move.number("player") if move.has("player") else only
    if asked is not None and (refusal := _not_to_be_asked(state, asked)):
        return refusal
    return (
        _finished(state, picture)
        or deck.hold_for_naming(state, move)
        or Step(replace(state, wanted=picture, asked=asked, begun=True))
    )


def _answer(state: QuartetState, has_it: bool) -> Step[QuartetState]:
    asked, picture = state.asked, state.wanted
    assert asked is not None and picture is not None
    if has_it:
        given = Event.of("quartet-given", player=state.turn, picture=state.name(picture))
        return _carry_on(state, table.hand_over(state.without_question(), asked, picture), given)
    if picture in state.known[asked] and not state.doubted:
        return Step(replace(state, doubted=True))
    none = Event.of("quartet-none", picture=state.name(picture))
    return Step(replace(state.forgetting(picture, [asked]).without_question(), turn=asked), (none,))


def _lay_down(state: QuartetState, move: Move) -> Outcome:
    seat, picture = _seat(state, move), deck.picture_in(move)
    if refusal := _finished(state, picture):
        return refusal
    if state.hands[seat] < QUARTET:
        return Refusal.of("quartet-too-few", player=seat, n=state.hands[seat])
    if held := deck.hold_for_naming(state, move):
        return held
    if state.quartets[seat] and not state.begun:
        dealt = table.fresh_deal(state)
        return Step(dealt, (Event.of("quartet-redeal", player=seat, other=state.turn),))
    quartets = put(state.quartets, seat, (*state.quartets[seat], picture))
    after = replace(state, quartets=quartets, counted=()).forgetting(picture, range(state.seats))
    laid = Event.of("quartet-laid", player=seat, picture=state.name(picture), sound="star")
    return _carry_on(state, after.with_cards(seat, -QUARTET), laid)


def _carry_on(before: QuartetState, state: QuartetState, *events: Event) -> Step[QuartetState]:
    """After cards have moved: the end, who is out of the asking, and whose turn it is."""
    if not state.unfinished:
        winners = state.leaders([len(laid) for laid in state.quartets])
        return Step(replace(state.without_question(), winners=winners), events)
    holders = state.holders
    out = [seat for seat in before.holders if seat in state.present and seat not in holders]
    can_ask = state.turn in holders and len(holders) > 1 and state.asked in (None, *holders)
    if not can_ask or state.wanted not in (None, *state.unfinished):
        state = replace(state.without_question(), turn=holders[0])
    return Step(state, (*events, *(Event.of("quartet-out", player=seat) for seat in out)))


def _count_hand(state: QuartetState, seat: int, cards: int) -> Outcome:
    if cards > sum(state.hands):
        return Refusal.of("too-many-cards")
    after = table.count_hand(state, seat, cards)
    guesses = [
        Event.of("quartet-then-has", player=other, n=after.hands[other])
        for other in state.present
        if other != seat and after.hands[other] != state.hands[other]
    ]
    return _carry_on(after, after, Event.of("has-cards", player=seat, n=cards), *guesses)


def _pick_up(state: QuartetState, picture: str) -> Outcome:
    """A quartet that was never laid down goes back into the hand that it was counted from."""
    owner = state.owner(picture)
    if owner is not None:
        rest = tuple(laid for laid in state.quartets[owner] if laid != picture)
        state = replace(state, quartets=put(state.quartets, owner, rest))
        state = table.deal(state, QUARTET, [owner] if owner in state.present else state.holders)
    return Step(state, (Event.of("quartet-in-play", picture=state.name(picture)),))


def _repair(state: QuartetState, move: Move) -> Outcome:
    match move.kind:
        case "has-cards":
            return _count_hand(state, move.number("player"), move.number())
        case "in-play":
            return _pick_up(state, deck.picture_in(move))
        case "has-quartets":
            # A count alone cannot say which pictures are finished.
            seat = move.number("player")
            laid = len(state.quartets[seat])
            if move.number() == laid:
                return Step(state, (Event.of("quartet-score", player=seat, n=laid),))
            return Refusal.of("quartet-which", player=seat, n=laid)
        case "eighth-picture":
            return deck.learn_eighth(state, move)
    return NOT_NOW


class Quartet(Game[QuartetState]):
    id = "quartet"
    players = range(3, 7)
    age = 4
    sections = (deck.CARDS,)

    def start(self, seats: int, options: Mapping[str, str], facts: Facts) -> Step[QuartetState]:
        empty = QuartetState(
            seats=seats, options=options, facts=facts, hands=(), quartets=(), known=()
        )
        return Step(table.fresh_deal(empty), (Event.of("quartet-deal", player=0),))

    def question(self, state: QuartetState) -> Question:
        if state.naming:
            seat = _seat(state, state.naming) if state.naming.kind == "lay" else state.turn
            return deck.naming_question(state.naming, seat)
        seat = state.turn if state.asked is None else state.asked
        prompt = f"quartet-ask-{_stage(state)}"
        if state.wanted is None:
            return Question(Event.of(prompt, player=seat), seat)
        return Question(Event.of(prompt, player=seat, picture=state.name(state.wanted)), seat)

    def legal(self, state: QuartetState) -> Sequence[Move]:
        others, pictures = state.holders[1:], [state.name(p) for p in state.unfinished]
        match _stage(state):
            case "naming" | "answer" | "again":
                return answers.YES_NO
            case "whom":
                return [Move.of("player", player=seat) for seat in others]
        moves = [Move.of("ask", player=seat, picture=p) for seat in others for p in pictures]
        if state.hands[state.turn] >= QUARTET:
            moves += [Move.of("lay", picture=picture) for picture in pictures]
        full = [seat for seat in others if state.hands[seat] >= QUARTET]
        return moves + [Move.of("lay", player=seat, picture=p) for seat in full for p in pictures]

    def expected(self, state: QuartetState) -> Sequence[Move]:
        stage = _stage(state)
        moves = [
            Move.of(kind, picture=picture, **who)
            for kind in ("ask", "lay")
            for who in ({}, *({"player": seat} for seat in state.present))
            for picture in state.picture_names
        ]
        if stage == "whom":
            return [*(Move.of("player", player=seat) for seat in state.present), *moves]
        return moves if stage in ("question", "rest") else [*answers.YES_NO, *moves]

    def repairs(self, state: QuartetState) -> Sequence[Move]:
        counts = {"has-cards": sum(state.hands), "has-quartets": len(deck.PICTURES)}
        return [
            *(
                Move.of(kind, player=seat, n=n)
                for kind, most in counts.items()
                for seat in state.present
                for n in range(most + 1)
            ),
            *(Move.of("in-play", picture=state.name(p)) for laid in state.quartets for p in laid),
            *deck.RENAMINGS,
        ]

    def _apply(self, state: QuartetState, move: Move) -> Outcome:
        if move.kind != "eighth-picture" and (refusal := deck.ninth_picture(state, move)):
            return refusal
        match move.kind, _stage(state):
            case "yes" | "no", "naming":
                return deck.confirm_naming(state, move, self._apply)
            case "yes" | "no", "answer" | "again":
                return _answer(state, move == answers.YES)
            case ("ask", "naming" | "answer" | "again") | ("lay", "naming"):
                return Refusal.of("answer-first")
            case "ask", _:
                return _ask(state, move)
            case "lay", _:
                return _lay_down(state, move)
            case "player", "whom":
                seat = move.number("player")
                return _not_to_be_asked(state, seat) or Step(replace(state, asked=seat))
        return _repair(state, move)

    def _hand_turn(self, state: QuartetState, seat: int) -> Outcome:
        if not state.hands[seat]:
            return Refusal.of("quartet-empty-hand", player=seat)
        return Step(replace(state.without_question(), turn=seat))

    def _without(self, state: QuartetState, seat: int) -> Step[QuartetState]:
        """The cards are dealt on clockwise, to those who are still in the asking."""
        cards = state.hands[seat]
        takers = sorted(state.holders or state.present, key=lambda s: (s - seat) % state.seats)
        after = table.deal(replace(state, naming=None).with_cards(seat, -cards), cards, takers)
        shared = Event.of("quartet-share-out", player=seat, players=tuple(takers))
        return _carry_on(state, after, *([shared] if cards else []))

    def score(self, state: QuartetState) -> tuple[int, ...]:
        return tuple(map(len, state.quartets))

    def standing(self, state: QuartetState) -> Sequence[Event]:
        return [
            Event.of("quartet-score", player=seat, n=len(state.quartets[seat]))
            for seat in state.present
        ]

    def queries(self, state: QuartetState) -> Sequence[Move]:
        return [
            *(Move.of("how-many-cards", player=seat) for seat in state.present),
            *map(Move.of, ("still-needed", "who-has", "how-quartet", "how-ask")),
            deck.WHICH_PICTURES,
        ]

    def answer(self, state: QuartetState, query: Move) -> Sequence[Event]:
        match query.kind:
            case "how-many-cards":
                seat = query.number("player")
                return [Event.of("has-cards", player=seat, n=state.hands[seat])]
            case "still-needed":
                pictures = tuple(map(state.name, state.unfinished))
                return [Event.of("quartet-still-needed", pictures=pictures, n=len(pictures))]
            case "which-pictures":
                return [deck.list_pictures(state)]
        return super().answer(state, query)

    def put_back(self, now: QuartetState, earlier: QuartetState) -> Sequence[Event]:
        events, gained = [], []
        for seat, (laid, was) in enumerate(zip(now.quartets, earlier.quartets, strict=True)):
            events += [
                Event.of("quartet-take-back", player=seat, picture=now.name(picture))
                for picture in laid
                if picture not in was
            ]
            gained.append(now.hands[seat] - earlier.hands[seat] + QUARTET * (len(laid) - len(was)))
        if earlier.wanted and earlier.asked is not None and gained[earlier.asked] < 0:
            picture, giver = now.name(earlier.wanted), earlier.asked
            back = Event.of("quartet-give-back", player=earlier.turn, other=giver, picture=picture)
            events.append(back)
        return events


GAME = Quartet()
