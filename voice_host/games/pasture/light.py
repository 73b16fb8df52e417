"""The light way: the roll passes the turn, and the table adds "found" when it happens."""

from dataclasses import replace
from typing import Any

from voice_host.engine import answers
from voice_host.engine.answers import Dots
from voice_host.engine.events import Event
from voice_host.engine.moves import Move
from voice_host.engine.stages import Action, Actor, Stage
from voice_host.engine.state import Step
from voice_host.games.components.things import ANIMALS, Animal, dot_die
from voice_host.games.pasture.board import CORNER, OTHER, SHOWS, Pasture, Search, fault, started
from voice_host.games.pasture.rules import ANY_CARD, Card, OtherCard, other_cards, roll, walk_on


class Found(Move, kind="pasture-found"):
    animal: str


def light_roll(state: Pasture, dots: Dots) -> Step[Pasture]:
    """The farmer is followed along a known path, for as long as that is possible."""
    state = replace(state, seeker=None, seeking=False, search=Search())
    if started(state) and not state.lost:
        return roll(state, dots)
    return Step(replace(state, lost=True, walk="landed"), Event("pasture-steps", n=dots.n))


def proceed(state: Pasture) -> Step[Pasture]:
    step = Step(state) if state.lost else walk_on(state)
    state = step.state
    if not state.loose:
        return Step(replace(state, seeker=None, seeking=False), *step.events)
    if not state.walk or state.turn == state.referee:
        return step
    # An unknown space may show an animal that is found, and then the farmer has gone on.
    lost = state.lost or (not state.picture and any(state.piles))
    passed = replace(state.passed_on(), walk=None, lost=lost, seeker=state.turn, seeking=True)
    if state.picture in (None, OTHER):
        return Step(passed, *step.events)
    name = "pasture-go-on-to" if state.walk == "passing" else "pasture-look-for"
    return Step(passed, *step.events, Event(name, animal=str(state.picture)))


def searched(state: Pasture, right: bool) -> Step[Pasture]:
    assert state.seeker is not None
    seat, state = state.seeker, replace(state, seeking=False)
    if not right:
        return Step(state, Event("pasture-not-found"))
    known = state.picture and state.holder(state.card) is None
    state = state if known else replace(state, lost=True)
    state = state.with_pile(seat, (*state.piles[seat], state.card))
    return Step(state, Event("pasture-found-by", player=seat, sound="star"))


def name_find(state: Pasture, found: Found) -> Step[Pasture]:
    """The card that was right tells what the farmer's space shows."""
    if not state.lost and not fault(state.path | {state.farmer: found.animal}, state.length):
        state = state.learn(SHOWS.at(state.farmer), found.animal)
    return searched(state, True)


def name_space(state: Pasture, shown: Animal) -> Step[Pasture]:
    """Children say where the farmer stands, though nobody has asked."""
    if shown.animal == CORNER:
        return Step(replace(state, seeking=False), Event("pasture-corner"))
    return Step(state, Event("pasture-look-for", animal=shown.animal))


def searched_unrolled(state: Pasture, right: bool) -> Step[Pasture]:
    """Some tables never say the roll."""
    step = searched(replace(state.passed_on(), lost=True, seeker=state.turn), right)
    return Step(replace(step.state, seeker=None), *step.events)


def is_seeking(state: Pasture) -> bool:
    return state.seeking and state.seeker in state.present and not state.over


def seeks_known(state: Pasture) -> bool:
    return is_seeking(state) and state.picture not in (None, OTHER)


def is_roll_unsaid(state: Pasture) -> bool:
    """Once a roll's search is over, another yes or no is a cheer or a sigh."""
    return state.loose and state.seeker is None and not state.over


LIGHT_ROLL = Stage(
    lambda s: Event("pasture-roll-next" if s.seeking else "pasture-roll", player=s.turn),
    [
        dot_die(light_roll),
        *(replace(a, legal=(), when=is_roll_unsaid) for a in answers.yes_no(searched_unrolled)),
    ],
    actor=Actor.CHANCE,
)
REMARKS: list[Action[Pasture, Any]] = [
    *(replace(action, when=is_seeking) for action in answers.yes_no(searched)),
    Action(
        Card,
        lambda state, card: searched(state, card.animal == state.picture),
        legal=(),
        heard=ANY_CARD,
        when=seeks_known,
    ),
    Action(
        OtherCard, lambda s, _: searched(s, False), legal=(), heard=other_cards, when=seeks_known
    ),
    Action(
        Animal,
        name_space,
        legal=(),
        heard=tuple(map(Animal, (*ANIMALS.values, CORNER))),
        when=lambda state: is_seeking(state) and not seeks_known(state),
    ),
    Action(
        Found,
        name_find,
        legal=(),
        heard=tuple(map(Found, ANIMALS.values)),
        when=lambda state: is_seeking(state) and not seeks_known(state),
    ),
]
