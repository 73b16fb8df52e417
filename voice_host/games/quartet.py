"""Bauernhof-Quartett. Ask one another for pictures, and lay down four of a kind."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, product, starmap
from typing import Any

from voice_host.engine import answers
from voice_host.engine.counts import Count
from voice_host.engine.events import NOT_NOW, Event, Refusal
from voice_host.engine.game import Game
from voice_host.engine.moves import Move, Word
from voice_host.engine.stages import Action, M, Query, Stage
from voice_host.engine.state import Outcome, Step, per_seat, put
from voice_host.games.components import deck

QUARTET = len(deck.COLOURS)


@dataclass(frozen=True, kw_only=True)
class Quartet(deck.WithCards):
    hands: tuple[int, ...] = per_seat(0)
    quartets: tuple[tuple[str, ...], ...] = per_seat(())
    known: tuple[tuple[str, ...], ...] = per_seat(())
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
    def holders(self) -> list[int]:
        """Those who are still in the asking, clockwise from the child in turn."""
        return self.clockwise((seat for seat in self.present if self.hands[seat]), self.turn)

    @property
    def unfinished(self) -> tuple[str, ...]:
        return tuple(picture for picture in deck.PICTURES if self.owner(picture) is None)

    @property
    def laid(self) -> tuple[int, ...]:
        return tuple(map(len, self.quartets))

    def clockwise(self, seats: Iterable[int], first: int) -> list[int]:
        return sorted(seats, key=lambda seat: (seat - first) % self.seats)

    def owner(self, picture: str) -> int | None:
        return next((seat for seat, laid in enumerate(self.quartets) if picture in laid), None)

    def with_cards(self, seat: int, more: int) -> "Quartet":
        """What no longer fits into a hand was not known after all."""
        cards = self.hands[seat] + more
        known = self.known[seat] if len(self.known[seat]) <= cards else ()
        return replace(self, hands=put(self.hands, seat, cards), known=put(self.known, seat, known))

    def forgetting(self, picture: str, seats: Sequence[int]) -> "Quartet":
        known = tuple(
            tuple(seen for seen in hand if seen != picture or seat not in seats)
            for seat, hand in enumerate(self.known)
        )
        return replace(self, known=known)

    def without_question(self) -> "Quartet":
        return replace(self, wanted=None, asked=None, doubted=False, waiting=None)


def stage(state: Quartet) -> Stage[Quartet]:
    if state.asked is not None:
        return ANSWER
    return WHOM if state.wanted else QUESTION


def tell(state: Quartet, name: str, seat: int, picture: str) -> Event:
    return Event(name, player=seat, picture=deck.name(state, picture))


# The deal


def deal(state: Quartet, cards: int, seats: Sequence[int]) -> Quartet:
    """One card at a time, so the first of `seats` get the extra ones."""
    for card in range(cards):
        state = state.with_cards(seats[card % len(seats)], 1)
    return state


def fresh_deal(state: Quartet) -> Quartet:
    nothing = ((),) * state.seats
    state = replace(state, hands=(0,) * state.seats, quartets=nothing, known=nothing, counted=())
    return deal(state, deck.SIZE, state.clockwise(state.present, state.turn))


def carry_on(before: Quartet, state: Quartet, *events: Event) -> Step[Quartet]:
    """After cards have moved: the end, who is out of the asking, and whose turn it is."""
    if not state.unfinished:
        return Step(replace(state.without_question(), winners=state.leaders(state.laid)), *events)
    holders = state.holders
    out = [seat for seat in before.holders if seat in state.present and seat not in holders]
    can_ask = state.turn in holders and len(holders) > 1 and state.asked in (None, *holders)
    if not can_ask or state.wanted not in (None, *state.unfinished):
        state = replace(state.without_question(), turn=holders[0])
    return Step(state, *events, *(Event("quartet-out", player=seat) for seat in out))


# Laying down a quartet, which anyone may do at any time


class Lay(Move, kind="lay"):
    picture: str
    player: int | None = None


class Ask(Move, kind="ask"):
    picture: str
    player: int | None = None


def any_picture(kind: type[M]) -> Callable[[Quartet], Iterator[M]]:
    return lambda state: starmap(kind, product(deck.names(state), (None, *state.present)))


def open_names(state: Quartet) -> list[str]:
    return [deck.name(state, picture) for picture in state.unfinished]


def finished(state: Quartet, picture: str) -> Refusal | None:
    if (owner := state.owner(picture)) is None:
        return None
    return Refusal("quartet-finished", player=owner, picture=deck.name(state, picture))


def layable(state: Quartet) -> Iterator[Lay]:
    for seat in (seat for seat in state.holders if state.hands[seat] >= QUARTET):
        yield from (Lay(name, None if seat == state.turn else seat) for name in open_names(state))


def lay_down(state: Quartet, move: Lay) -> Outcome[Quartet]:
    seat, picture = state.named(move.player), deck.picture(move.picture)
    cards = state.hands[seat]
    too_few = Refusal("quartet-too-few", player=seat, n=cards) if cards < QUARTET else None
    if refusal := deck.vet(state, move, NAMING, finished(state, picture) or too_few):
        return refusal
    if state.quartets[seat] and not state.begun:
        return Step(fresh_deal(state), Event("quartet-redeal", player=seat, other=state.turn))
    quartets = put(state.quartets, seat, (*state.quartets[seat], picture))
    after = replace(state, quartets=quartets, counted=()).forgetting(picture, range(state.seats))
    laid = Event("quartet-laid", player=seat, picture=deck.name(state, picture), sound="star")
    return carry_on(state, after.with_cards(seat, -QUARTET), laid)


LAY = Action(Lay, lay_down, legal=layable, heard=any_picture(Lay))
LAY_MEANWHILE = replace(LAY, legal=())


# The question: the child in turn asks another for a picture


def ask_question(state: Quartet) -> Event:
    name = "quartet-ask-question" if len(state.holders) > 1 else "quartet-ask-rest"
    return Event(name, player=state.turn)


def askable(state: Quartet) -> list[Ask]:
    return [Ask(name, seat) for seat, name in product(state.holders[1:], open_names(state))]


def not_to_be_asked(state: Quartet, seat: int | None) -> Refusal | None:
    if seat == state.turn:
        return Refusal("quartet-not-yourself", player=seat)
    if seat is None or seat in state.holders:
        return None
    return Refusal("quartet-empty-hand", player=seat)


def ask(state: Quartet, move: Ask) -> Outcome[Quartet]:
    picture, others = deck.picture(move.picture), state.holders[1:]
    asked = others[0] if move.player is None and len(others) == 1 else move.player
    objection = not_to_be_asked(state, asked) if others else Refusal("quartet-nobody-to-ask")
    return deck.vet(state, move, NAMING, objection or finished(state, picture)) or Step(
        replace(state, wanted=picture, asked=asked, begun=True)
    )


ASK = Action(Ask, ask, legal=askable, heard=any_picture(Ask))
QUESTION = Stage(ask_question, [ASK, LAY])
WHOM: Stage[Quartet] = Stage(
    lambda state: tell(state, "quartet-ask-whom", state.turn, str(state.wanted)),
    [
        answers.player(
            lambda state: state.holders[1:],
            lambda state, seat: Step(replace(state, asked=seat)),
            lambda state, said: not_to_be_asked(state, said.player) or NOT_NOW,
        ),
        replace(ASK, legal=()),
        LAY_MEANWHILE,
    ],
)
NAMING: Stage[Quartet] = deck.naming(
    early=lambda state: (*ASK.heard_in(state), *LAY.heard_in(state)),
    seat=lambda s: s.named(s.waiting.player if isinstance(s.waiting, Lay) else None),
)


# The answer: "yes" hands a card over, and after "no" the child who was asked goes on


def ask_answer(state: Quartet) -> Event:
    name = "quartet-ask-again" if state.doubted else "quartet-ask-answer"
    return tell(state, name, state.named(state.asked), str(state.wanted))


def answer(state: Quartet, has_it: bool) -> Step[Quartet]:
    asked, picture = state.named(state.asked), str(state.wanted)
    if has_it:
        given = tell(state, "quartet-given", state.turn, picture)
        return carry_on(state, hand_over(state.without_question(), asked, picture), given)
    if picture in state.known[asked] and not state.doubted:
        return Step(replace(state, doubted=True))
    none = Event("quartet-none", picture=deck.name(state, picture))
    return Step(replace(state.forgetting(picture, [asked]).without_question(), turn=asked), none)


def hand_over(state: Quartet, giver: int, picture: str) -> Quartet:
    """One card goes to the child in turn, in plain view."""
    kept = list(state.known[giver])
    if picture in kept:
        kept.remove(picture)
    known = put(state.known, giver, tuple(kept))
    known = put(known, state.turn, tuple(sorted((*known[state.turn], picture))))
    return replace(state, known=known, counted=()).with_cards(giver, -1).with_cards(state.turn, 1)


ANSWER: Stage[Quartet] = Stage(
    ask_answer,
    [*answers.yes_no(answer), LAY_MEANWHILE],
    seat=lambda state: state.named(state.asked),
    first=Refusal("answer-first"),
    early=ASK.heard_in,
)


# Putting the record right


class InPlay(Move, kind="in-play"):
    picture: str


def count_hand(state: Quartet, seat: int, n: int) -> Outcome[Quartet]:
    if n > sum(state.hands):
        return Refusal("too-many-cards")
    after = balanced(state, seat, n)
    guesses = (
        Event("quartet-then-has", player=other, n=after.hands[other])
        for other in state.present
        if other != seat and after.hands[other] != state.hands[other]
    )
    return carry_on(after, after, Event("has-cards", player=seat, n=n), *guesses)


def balanced(state: Quartet, seat: int, cards: int) -> Quartet:
    """Another hand makes up the difference, because no card leaves the game.

    It is always the first hand not yet counted, so that counting the child who really gave or
    took the card puts that guess right again.
    """
    others = state.clockwise((other for other in state.present if other != seat), state.turn)
    others.sort(key=state.counted.__contains__)
    while state.hands[seat] < cards:
        # A child is not put out of the asking on a guess, if that can be avoided.
        giver = min(others, key=lambda other: -min(state.hands[other], 2))
        state = state.with_cards(giver, -1).with_cards(seat, 1)
    spare = state.hands[seat] - cards
    taker = next((other for other in others if state.hands[other]), others[0])
    state = state.with_cards(seat, -spare).with_cards(taker, spare)
    return replace(state, counted=tuple(sorted({*state.counted, seat})))


def count_quartets(state: Quartet, seat: int, n: int) -> Outcome[Quartet]:
    """A count alone cannot say which pictures are finished."""
    laid = state.laid[seat]
    return Step(state) if n == laid else Refusal("quartet-which", player=seat, n=laid)


def pick_up(state: Quartet, told: InPlay) -> Step[Quartet]:
    """A quartet that was never laid down goes back into the hand that it was counted from."""
    picture = deck.picture(told.picture)
    if (owner := state.owner(picture)) is not None:
        rest = tuple(laid for laid in state.quartets[owner] if laid != picture)
        state = replace(state, quartets=put(state.quartets, owner, rest))
        state = deal(state, QUARTET, [owner] if owner in state.present else state.holders)
    return Step(state, Event("quartet-in-play", picture=deck.name(state, picture)))


REPAIRS: list[Action[Quartet, Any]] = [
    Action(InPlay, pick_up, heard=lambda s: (InPlay(deck.name(s, p)) for p in chain(*s.quartets))),
    deck.RENAME,
]


def hand_turn(state: Quartet, seat: int) -> Outcome[Quartet]:
    if not state.hands[seat]:
        return Refusal("quartet-empty-hand", player=seat)
    return Step(replace(state.without_question(), turn=seat))


def leave(state: Quartet, seat: int) -> Step[Quartet]:
    """The cards are dealt on clockwise, to those who are still in the asking."""
    cards, takers = state.hands[seat], state.clockwise(state.holders or state.present, seat)
    after = deal(replace(state, waiting=None).with_cards(seat, -cards), cards, takers)
    shared = Event("quartet-share-out", player=seat, players=tuple(takers))
    return carry_on(state, after, *([shared] if cards else []))


def put_back(now: Quartet, earlier: Quartet) -> Iterator[Event]:
    for seat, (laid, was) in enumerate(zip(now.quartets, earlier.quartets, strict=True)):
        yield from (tell(now, "quartet-take-back", seat, p) for p in laid if p not in was)
    if earlier.wanted and (giver := earlier.asked) is not None:
        has, had = (s.hands[giver] + QUARTET * s.laid[giver] for s in (now, earlier))
        if has < had:
            picture = deck.name(now, earlier.wanted)
            yield Event("quartet-give-back", player=earlier.turn, other=giver, picture=picture)


def still_needed(state: Quartet, _: Word) -> Event:
    pictures = tuple(open_names(state))
    return Event("quartet-still-needed", pictures=pictures, n=len(pictures))


GAME = Game(
    id="quartet",
    number=7,
    players=range(3, 7),
    age=4,
    sections=(deck.CARDS,),
    state=Quartet,
    set_up=lambda state: Step(fresh_deal(state), Event("quartet-deal", player=0)),
    stage=stage,
    score=lambda state: state.laid,
    counts=[
        Count(
            "quartet-score",
            "laid",
            repair="has-quartets",
            values=range(len(deck.PICTURES) + 1),
            set=count_quartets,
        ),
        deck.hands(lambda state: range(sum(state.hands) + 1), count_hand),
    ],
    repairs=REPAIRS,
    objection=deck.ninth_picture,
    queries=[
        Query(Word("still-needed"), still_needed),
        deck.WHICH_PICTURES,
    ],
    explains=("who-has", "how-quartet", "how-ask"),
    misses=("quartet-none",),
    put_back=put_back,
    on_turn=hand_turn,
    on_leave=leave,
)
