"""The counted game, in the order of play."""

from dataclasses import replace

from voice_host.engine import answers
from voice_host.engine.answers import Dots
from voice_host.engine.events import Event, Refusal
from voice_host.engine.moves import Move
from voice_host.engine.stages import Action, Actor, Stage
from voice_host.engine.state import Outcome, Step
from voice_host.games.components.things import ANIMALS, ANY_ANIMAL, DOTS, Animal, dot_die
from voice_host.games.pasture.board import (
    ANY_PICTURE,
    CORNER,
    OTHER,
    SHOWS,
    Pasture,
    Search,
    fault,
    with_path,
)

# The farmer's start


def name_start(state: Pasture, said: Animal) -> Step[Pasture]:
    """Spaces that were counted from a forgotten start are of no use."""
    named = replace(with_path(state, {0: said.animal}), piles=state.piles)
    named = replace(named, lost=state.lost and any(state.piles), seeker=None, seeking=False)
    return Step(named, Event("pasture-begin", animal=said.animal))


START: Stage[Pasture] = Stage(
    Event("pasture-ask-start"),
    [
        Action(
            Animal,
            name_start,
            legal=ANY_ANIMAL,
            heard=ANY_PICTURE,
            otherwise=lambda *_: Refusal("pasture-start"),
        )
    ],
    about_box=True,
)


# The roll: the farmer walks, and goes on past the animals that are already found


def roll(state: Pasture, dots: Dots) -> Step[Pasture]:
    landed = replace(state, farmer=state.walked(dots.n), walk="landed")
    return Step(replace(landed, search=Search()), Event("pasture-steps", n=dots.n))


def walk_on(state: Pasture) -> Step[Pasture]:
    """To where there is something to look for, or a space to ask about."""
    steps = 0
    while state.walk:
        if state.length and not state.picture and len(only := possible(state)) == 1:
            state = state.learn(SHOWS.at(state.farmer), only[0].animal)
        if state.picture == CORNER:
            if state.walk == "landed" and state.turn == state.referee:
                break
            if state.walk == "landed":
                return end_turn(state, Event("pasture-corner"))
        elif not state.picture or state.holder(state.card) is None:
            break
        state = replace(state, farmer=state.walked(1), walk="passing")
        steps += 1
    # The question itself sends the farmer to an animal that has a name.
    if steps and state.picture in (None, OTHER):
        return Step(state, Event("pasture-further", n=steps))
    return Step(state)


def end_turn(state: Pasture, event: Event) -> Step[Pasture]:
    return Step(replace(state.passed_on(), walk=None, search=Search()), event)


ROLL = Stage("roll-dots", [dot_die(roll)], actor=Actor.CHANCE)


# What the farmer stands on, the first time that he comes there


def possible(state: Pasture) -> list[Animal]:
    path, spaces = state.path, state.length
    return [each for each in ANY_PICTURE if not fault(path | {state.farmer: each.animal}, spaces)]


def name_space(state: Pasture, said: Animal) -> Outcome[Pasture]:
    picture = said.animal
    if found := fault(state.path | {state.farmer: picture}, state.length):
        return Refusal(f"pasture-{found}", animal=picture)
    step = walk_on(state.learn(SHOWS.at(state.farmer), picture))
    if step.state.walk and step.state.farmer == state.farmer:
        # The farmer has got there by now, so the question must not send him on.
        return Step(replace(step.state, walk="landed"))
    if picture == CORNER and state.walk == "landed":
        return step
    return step.led_by(Event("pasture-picture", animal=picture))


SPACE = Stage(
    Event("pasture-ask-space"),
    [Action(Animal, name_space, legal=possible, heard=ANY_PICTURE)],
    about_box=True,
)


# The search: the child turns over one card, and keeps it if it shows that animal


class Card(Move, kind="pasture-card"):
    animal: str


def ask_card(state: Pasture) -> Event:
    further = state.walk == "passing" and state.picture != OTHER
    name = "pasture-ask-card-further" if further else "pasture-ask-card"
    return Event(name, animal=str(state.picture))


def verdict(state: Pasture, seat: int, usual: Event, right: bool) -> Event:
    """It is short if the referee's own turn follows in the same reply."""
    if state.after(seat) != state.referee or state.over:
        return usual
    return Event("pasture-found-short" if right else "pasture-miss-short", sound=usual.sound)


def turn_card(state: Pasture, right: bool) -> Step[Pasture]:
    if not right:
        return end_turn(state, verdict(state, state.turn, Event("pasture-miss"), right))
    state = state.with_pile(state.turn, (*state.piles[state.turn], state.card))
    return end_turn(state, verdict(state, state.turn, Event("pasture-found", sound="star"), right))


def name_card(state: Pasture, card: Card) -> Outcome[Pasture]:
    if state.picture == OTHER:
        return Refusal("pasture-yes-or-no")
    return turn_card(state, card.animal == state.picture)


class OtherCard(Move, kind="pasture-other-card"):
    """The wrong card, as in "no, a cat". That must not pass for a correction of the space."""

    animal: str


def other_cards(state: Pasture) -> list[OtherCard]:
    return [OtherCard(animal) for animal in ANIMALS.values if animal != state.picture]


ANY_CARD = tuple(map(Card, ANIMALS.values))
SEARCH = Stage(
    ask_card,
    [
        *answers.yes_no(turn_card),
        Action(Card, name_card, legal=(), heard=ANY_CARD, replaces=answers.YES_OR_NO),
        Action(
            OtherCard,
            lambda state, _: turn_card(state, False),
            legal=(),
            heard=other_cards,
            when=lambda state: state.picture != OTHER,
        ),
    ],
    first=Refusal("pasture-card-first"),
    early=DOTS,
)
