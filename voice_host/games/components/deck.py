"""The 32 playing cards: four colours of eight pictures. The rules name only seven of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from voice_host.engine import answers
from voice_host.engine.asking import DONT_KNOW
from voice_host.engine.counts import Count
from voice_host.engine.events import NOTED, Event, Refusal
from voice_host.engine.facts import Fact, Section, Words
from voice_host.engine.moves import Move, Word
from voice_host.engine.stages import Action, Query, Some, Stage, Wait
from voice_host.engine.state import Outcome, State, Step

COLOURS = ("red", "blue", "green", "yellow")
EIGHTH = "other-picture"
"""The eighth picture in every state, whatever the family calls it."""
NAMED = ("bucket", "wheelbarrow", "pitchfork", "scarecrow", "boots", "tractor", "milk-can")
PICTURES = (*NAMED, EIGHTH)
SIZE = len(COLOURS) * len(PICTURES)
FARM_THINGS = (
    *("watering-can", "shovel", "rake", "broom", "hay-bale", "ladder", "fence", "basket"),
    *("straw-hat", "sack", "trailer", "farmhouse", "scythe", "horseshoe", "lantern", "sunflower"),
)
"""What the eighth picture might be. None of them is assumed."""

_EIGHTH = Fact(
    "cards.eighth_picture",
    "The one picture that the rules do not name.",
    Words("picture", (*FARM_THINGS, EIGHTH)),
)
CARDS = Section("cards", "The 32 playing cards.", (_EIGHTH,))


@dataclass(frozen=True, kw_only=True)
class WithCards(State):
    other_seen: bool = False
    """The table has confirmed a card as "the other picture", which tells no name."""


S = TypeVar("S", bound=WithCards)


class EighthPicture(Move, kind="eighth-picture"):
    picture: str


def knows_eighth(state: State) -> bool:
    return name(state, EIGHTH) != EIGHTH


def name(state: State, picture: str) -> str:
    """What this family calls a picture."""
    return str(state.facts.get(_EIGHTH.key, EIGHTH)) if picture == EIGHTH else picture


def picture(called: str) -> str:
    return called if called in NAMED else EIGHTH


def names(state: State) -> tuple[str, ...]:
    """Every name that can mean a picture of this box."""
    eighth = (name(state, EIGHTH),) if knows_eighth(state) else FARM_THINGS
    return tuple(dict.fromkeys((*PICTURES, *eighth)))


def _called(move: Move | None) -> str:
    return str(move.slots.get("picture", "")) if move else ""


def ninth_picture(state: State, move: Move) -> Refusal | None:
    """The refusal of a farm thing when the eighth picture is known to be another."""
    if move.kind == EighthPicture.kind or _called(move) in ("", *names(state)):
        return None
    return Refusal("ninth-picture", picture=_called(move), eighth=name(state, EIGHTH))


# The eighth picture is learned when a move first names it


def _is_first_to_name_it(state: WithCards, move: Move | None) -> bool:
    if _called(move) == EIGHTH:
        return not (state.other_seen or _EIGHTH.key in state.facts)
    return not knows_eighth(state) and _called(move) not in ("", *NAMED)


def vet(state: S, move: Move, naming: Stage[S], objection: Refusal | None) -> Refusal | None:
    """Passes on a game's objection to a move, or has the table confirm a new picture in it.

    The question stays open if a repair rules the move out meanwhile: the picture may be right.
    """
    if _is_first_to_name_it(state, move) and (objection is None or move == state.waiting):
        raise Wait(naming, Step(state))
    return objection


def naming(
    early: Some[Move, S],
    seat: Callable[[S], int] = lambda state: state.turn,
    also: Sequence[Action[S, Any]] = (),
) -> Stage[S]:
    def ask(state: S) -> Event:
        called = _called(state.waiting)
        return Event(
            "ask-other-picture" if called == EIGHTH else "ask-eighth-picture", picture=called
        )

    def answer(state: S, right: bool) -> Step[S]:
        if right:
            return _learn(state, _called(state.waiting))
        return Step(replace(state, waiting=None), Event("not-the-eighth-picture"))

    # A table that is not sure loses nothing by a yes: the picture can be renamed at any time.
    unsure: Action[S, Word] = Action(DONT_KNOW, lambda state, _: answer(state, True), legal=())
    actions, first = [*answers.yes_no(answer), unsure, *also], Refusal("answer-first")
    return Stage(ask, actions, seat=seat, about_box=True, first=first, early=early)


def _learn(state: S, called: str) -> Step[S]:
    if called == EIGHTH:
        return Step(replace(state.learn(_EIGHTH.key, None), other_seen=True), NOTED)
    return Step(state.learn(_EIGHTH.key, called), Event("eighth-picture", picture=called))


def _rename(state: S, told: EighthPicture) -> Step[S]:
    """A move that was asked about may have been misheard, so it has to be said again."""
    if _is_first_to_name_it(state, state.waiting):
        state = replace(state, waiting=None)
    return _learn(state, told.picture)


RENAME: Action[Any, EighthPicture] = Action(
    EighthPicture, _rename, heard=tuple(map(EighthPicture, (*FARM_THINGS, EIGHTH))), survives=True
)
WHICH_PICTURES: Query[Any, Word] = Query(
    Word("which-pictures"),
    lambda state, _: Event("pictures", pictures=tuple(name(state, each) for each in PICTURES)),
)


def hands(values: Some[int, S], count: Callable[[S, int, int], Outcome[S]]) -> Count[S]:
    return Count(
        "has-cards", "hands", repair="has-cards", values=values, set=count, asked="how-many-cards"
    )
