"""The rules, in the order of play."""

from dataclasses import replace
from typing import Any

from voice_host.engine import answers
from voice_host.engine.answers import Dots
from voice_host.engine.asking import uncounted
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
from voice_host.games.pasture.learning import may_have_gone_on, standing_on, take_card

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
    """The farmer is followed from a known start, for as long as that is possible."""
    steps, second = Event("pasture-steps", n=dots.n), state.seeker is not None
    state = replace(state, seeker=None, seeking=False, search=Search(), walk="landed")
    if 0 in state.path and not state.lost:
        return Step(replace(state, farmer=state.walked(dots.n)), steps)
    lessons = [Event("pasture-lesson-look"), *[Event("pasture-lesson-corner")] * second]
    return Step(replace(state, lost=True), steps, *lessons)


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


def proceed(before: Pasture) -> Step[Pasture]:
    """A table that counts is asked about the search. Otherwise it is taken to have failed."""
    step = Step(before) if before.lost else walk_on(before)
    state = step.state
    if state.counting:
        return Step(replace(state, seeker=None, seeking=False), *step.events)
    if not before.walk:
        return step
    if not state.walk:
        # A corner has ended the turn, but the table may know better.
        return Step(replace(state, seeker=before.turn, seeking=True), *step.events)
    state = replace(state, lost=state.lost or may_have_gone_on(state))
    if state.turn == state.referee:
        return Step(state, *step.events)
    passed = replace(state.passed_on(), walk=None, seeker=state.turn, seeking=True)
    if state.picture in (None, OTHER):
        return Step(passed, *step.events)
    name = "pasture-go-on-to" if state.walk == "passing" else "pasture-look-for"
    return Step(passed, *step.events, Event(name, animal=str(state.picture)))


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


def searched(state: Pasture, right: bool) -> Step[Pasture]:
    """By the child in turn, or by the one before if the turn has passed on meanwhile."""
    seat, late = state.named(state.seeker), state.seeker is not None
    state = replace(state, seeking=False)
    if right:
        state = take_card(standing_on(state, state.search.named), seat)
        state = replace(state, search=Search())
    if state.after(seat) == state.referee and not state.over:
        # The referee's own turn follows in the same reply.
        name = "pasture-found-short" if right else "pasture-miss-short"
    elif late:
        name = "pasture-found-by" if right else "pasture-not-found"
    else:
        name = "pasture-found" if right else "pasture-miss"
    told = Event(name, player=seat, sound="star" if right else None)
    return Step(state, told) if late else end_turn(state, told)


def name_card(state: Pasture, card: Card) -> Outcome[Pasture]:
    if state.picture == OTHER:
        return Refusal("pasture-yes-or-no")
    return searched(replace(state, search=Search()), card.animal == state.picture)


class OtherCard(Move, kind="pasture-other-card"):
    """The wrong card, as in "no, a cat". That must not pass for a correction of the space."""

    animal: str


def other_cards(state: Pasture) -> list[OtherCard]:
    return [OtherCard(animal) for animal in ANIMALS.values if animal != state.picture]


ANY_CARD = tuple(map(Card, ANIMALS.values))
VERDICTS = answers.yes_no(searched)
CARD = Action(Card, name_card, legal=(), heard=ANY_CARD)
OTHER_CARD = Action(OtherCard, lambda s, _: searched(s, False), legal=(), heard=other_cards)
SEARCH = Stage(
    ask_card,
    [
        *VERDICTS,
        replace(CARD, replaces=answers.YES_OR_NO),
        replace(OTHER_CARD, when=lambda state: state.picture != OTHER),
    ],
    first=Refusal("pasture-card-first"),
    early=DOTS,
)


# What a table that does not count adds to a roll


class Found(Move, kind="pasture-found"):
    animal: str


def name_find(state: Pasture, found: Found) -> Step[Pasture]:
    return searched(replace(state, search=Search(found.animal)), True)


def doubt_find(state: Pasture, found: Found) -> Event | None:
    """A child who was told what to look for may only be naming the wrong card."""
    other = seeks_known(state) and found.animal != state.picture
    return Event("pasture-ask-stands-on", animal=found.animal) if other else None


def name_sought(state: Pasture, shown: Animal) -> Step[Pasture]:
    """Children say where the farmer stands, or else what their card shows. A find settles which."""
    if shown.animal == state.picture:
        return Step(replace(state, search=Search()))
    if shown.animal == CORNER:
        state = replace(state, lost=True) if state.picture else standing_on(state, CORNER)
        return Step(replace(state, seeking=False), Event("pasture-corner"))
    named = replace(state, search=Search(shown.animal))
    if seeks_known(state):
        return Step(named, Event("pasture-not-found"))
    return Step(named, Event("pasture-look-for", animal=shown.animal))


def searched_unrolled(state: Pasture, right: bool) -> Step[Pasture]:
    """Some tables never say the roll."""
    step = searched(
        replace(state.passed_on(), lost=True, seeker=state.turn, search=Search()), right
    )
    return Step(replace(step.state, seeker=None), *step.events)


def is_seeking(state: Pasture) -> bool:
    return state.seeking and state.seeker in state.present and not state.over


def seeks_known(state: Pasture) -> bool:
    return is_seeking(state) and state.picture not in (None, OTHER, CORNER)


def is_roll_unsaid(state: Pasture) -> bool:
    """Once a roll's search is over, another yes or no is a cheer or a sigh."""
    return state.seeker is None and not state.over


UNROLLED = [replace(a, legal=(), when=is_roll_unsaid) for a in answers.yes_no(searched_unrolled)]
ROLL = Stage(
    "roll-dots", [dot_die(roll), *uncounted(UNROLLED)], actor=Actor.CHANCE, uncounted="pasture-roll"
)
ROLL_NEXT = replace(ROLL, uncounted="pasture-roll-next")
REMARKS: list[Action[Pasture, Any]] = [
    *(replace(action, when=is_seeking) for action in VERDICTS),
    Action(
        Animal,
        name_sought,
        legal=(),
        heard=tuple(map(Animal, (*ANIMALS.values, CORNER))),
        when=is_seeking,
    ),
    Action(
        Found,
        name_find,
        legal=(),
        heard=tuple(map(Found, ANIMALS.values)),
        when=is_seeking,
        confirm=doubt_find,
    ),
    *(replace(action, when=seeks_known) for action in (CARD, OTHER_CARD)),
]
