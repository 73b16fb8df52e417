"""The referee's seat: it points at a card, and a child says what that shows."""

from dataclasses import replace
from random import Random

from voice_host.engine import answers
from voice_host.engine.events import Event, Refusal
from voice_host.engine.moves import Move, Word
from voice_host.engine.referee import Strength
from voice_host.engine.stages import Action, Stage, Wait
from voice_host.engine.state import Step
from voice_host.games.components import rows
from voice_host.games.components.rows import Point, Rows, Shown, TwoAnimals
from voice_host.games.components.things import ANY_ANIMAL, DOTS, Animal
from voice_host.games.pasture.board import ANY_PICTURE, CORNER, OTHER, Pasture, Search
from voice_host.games.pasture.learning import standing_on, take_card
from voice_host.games.pasture.rules import end_turn, is_seeking, name_sought


def join(state: Pasture, seat: int) -> Step[Pasture]:
    if seat != state.referee:
        return Step(state)
    laid = replace(state, cards=Rows(state.hidden))
    return Step(laid, Event("pasture-rows"), Event("rows-explained"))


def goal(state: Pasture) -> str | None:
    return state.picture or state.search.named


def own_stage(state: Pasture) -> Stage[Pasture] | None:
    """It does not roll while a child may still be looking for a card."""
    if is_seeking(state) and state.picture != CORNER:
        return STILL_SEEKING
    if not state.walk or not (state.picture or not state.counting):
        return None
    if goal(state) is None:
        return SOUGHT
    return POINT if state.search.place is None else PEEK if goal(state) == CORNER else LOOK


def name_goal(state: Pasture, said: Animal) -> Step[Pasture]:
    return Step(replace(standing_on(state, said.animal), search=Search(said.animal)))


def name_next(state: Pasture, said: Animal) -> Step[Pasture]:
    """A second animal in the breath counts if the first is found, and the farmer has gone on."""
    if state.holder(str(goal(state))) is None:
        return Step(state)
    return name_goal(replace(state, lost=True), said)


def strategy(state: Pasture, strength: Strength, chance: Random) -> Move | None:
    if own_stage(state) is not POINT:
        return None
    cards = state.cards.without_animals({card for pile in state.piles for card in pile})
    return cards.look_for(goal(state), cards.recalled(strength, chance), chance)


def point(state: Pasture, at: Point) -> Step[Pasture]:
    pointed = replace(state, search=replace(state.search, place=at.place, begun=True))
    if state.search.begun:
        return Step(pointed)
    if goal(state) == CORNER:
        return Step(pointed, Event("pasture-my-peek"))
    return Step(pointed, Event("pasture-my-goal", animal=str(goal(state))))


def is_pointing(state: Pasture) -> bool:
    return state.turn == state.referee and own_stage(state) in (PEEK, LOOK)


def pointed_at(state: Pasture) -> int:
    assert state.search.place is not None
    return state.search.place


def gap(state: Pasture, _: Word) -> Step[Pasture]:
    cards, search = state.cards.without(pointed_at(state)), replace(state.search, place=None)
    return Step(replace(state, cards=cards, search=search), Event("rows-gap"))


def see(state: Pasture, card: Shown) -> Step[Pasture]:
    if card.animal == goal(state) == OTHER:
        raise Wait(SAME)
    state = replace(state, cards=state.cards.showing(pointed_at(state), card.animal))
    if goal(state) == CORNER:
        step = end_turn(state, Event("pasture-peeked"))
    else:
        step = own_card(state, card.animal == goal(state))
    return step.led_by(rows.echo(card))


def own_card(state: Pasture, right: bool) -> Step[Pasture]:
    state = replace(state, waiting=None)
    if not right:
        return end_turn(state, Event("pasture-miss"))
    state = take_card(replace(state, cards=state.cards.without(pointed_at(state))), state.turn)
    return end_turn(state, Event("pasture-found", sound="star"))


def ask_place(state: Pasture) -> Event:
    return Event.of("pasture-ask-place", rows.told(pointed_at(state)))


STILL_SEEKING: Stage[Pasture] = Stage(
    "pasture-ask-found",
    [Action(Animal, name_sought, legal=[Animal(CORNER)])],
    seat=lambda state: state.named(state.seeker),
    first=Refusal("pasture-card-first"),
    early=DOTS,
)
SOUGHT: Stage[Pasture] = Stage(
    Event("pasture-ask-sought"), [Action(Animal, name_goal, legal=ANY_PICTURE)]
)
POINT: Stage[Pasture] = Stage(
    "whose-turn",
    [
        Action(Point, point, legal=(), chosen=True),
        Action(
            Animal, name_next, legal=(), joins=ANY_ANIMAL, when=lambda state: state.search.named
        ),
    ],
)
PEEK: Stage[Pasture] = Stage(
    ask_place,
    [
        Action(Shown, see, legal=rows.ANY_SHOWN, replaces=answers.YES_OR_NO),
        Action(rows.GAP, gap, replaces=answers.YES_OR_NO),
        Action(
            TwoAnimals,
            lambda state, two: see(state, two.besides(goal(state))),
            legal=(),
            heard=lambda state: rows.beside(goal(state)),
            replaces=answers.YES_OR_NO,
        ),
    ],
    first=Refusal("pasture-card-first"),
    early=DOTS,
)
SAME: Stage[Pasture] = Stage(Event("pasture-ask-same"), answers.yes_no(own_card))
LOOK = replace(PEEK, actions=[*PEEK.actions, *SAME.actions])
