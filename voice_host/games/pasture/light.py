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
from voice_host.games.pasture.board import CORNER, OTHER, Pasture, Search
from voice_host.games.pasture.learning import may_have_gone_on, standing_on, take_card
from voice_host.games.pasture.rules import (
    ANY_CARD,
    Card,
    OtherCard,
    other_cards,
    roll,
    verdict,
    walk_on,
)


class Found(Move, kind="pasture-found"):
    animal: str


def light_roll(state: Pasture, dots: Dots) -> Step[Pasture]:
    """The farmer is followed from a known start, for as long as that is possible."""
    lesson = [Event("pasture-lesson-corner")] * (state.seeker is not None)
    state = replace(state, seeker=None, seeking=False, search=Search())
    if 0 in state.path and not state.lost:
        return roll(state, dots)
    return Step(replace(state, lost=True, walk="landed"), Event("pasture-steps", n=dots.n), *lesson)


def proceed(before: Pasture) -> Step[Pasture]:
    step = Step(before) if before.lost else walk_on(before)
    state = step.state
    if not state.loose:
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


def searched(state: Pasture, right: bool) -> Step[Pasture]:
    assert state.seeker is not None
    seat, state = state.seeker, replace(state, seeking=False)
    if not right:
        return Step(state, verdict(state, seat, Event("pasture-not-found"), right))
    state = take_card(standing_on(state, state.search.named), seat)
    found = Event("pasture-found-by", player=seat, sound="star")
    return Step(replace(state, search=Search()), verdict(state, seat, found, right))


def name_find(state: Pasture, found: Found) -> Step[Pasture]:
    return searched(replace(state, search=Search(found.animal)), True)


def doubt_find(state: Pasture, found: Found) -> Event | None:
    """A child who was told what to look for may only be naming the wrong card."""
    other = seeks_known(state) and found.animal != state.picture
    return Event("pasture-ask-stands-on", animal=found.animal) if other else None


def name_space(state: Pasture, shown: Animal) -> Step[Pasture]:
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
        Animal,
        name_space,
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
    Action(
        Card,
        lambda state, card: searched(replace(state, search=Search()), card.animal == state.picture),
        legal=(),
        heard=ANY_CARD,
        when=seeks_known,
    ),
    Action(
        OtherCard, lambda s, _: searched(s, False), legal=(), heard=other_cards, when=seeks_known
    ),
]
