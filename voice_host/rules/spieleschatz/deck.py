"""The 32 playing cards: four colours of eight pictures. The rules name only seven of them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

from voice_host.rules.facts import Fact, Section, Words
from voice_host.rules.game import State, Step
from voice_host.rules.moves import Event, Move, Question, Refusal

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

_KEY = "cards.eighth_picture"
CARDS = Section(
    "cards",
    "The 32 playing cards.",
    (
        Fact(
            "eighth_picture",
            "The one picture that the rules do not name.",
            Words("picture", (*FARM_THINGS, EIGHTH)),
        ),
    ),
)
RENAMINGS = tuple(Move.of("eighth-picture", picture=name) for name in (*FARM_THINGS, EIGHTH))
WHICH_PICTURES = Move.of("which-pictures")


@dataclass(frozen=True)
class Card:
    colour: str
    picture: str

    @classmethod
    def named_in(cls, move: Move) -> "Card":
        return cls(move.word("colour"), picture_in(move))


@dataclass(frozen=True, kw_only=True)
class DeckState(State):
    naming: Move | None = None
    """The first move to name the eighth picture, which waits for a confirmation."""

    @property
    def knows_eighth(self) -> bool:
        return _KEY in self.facts

    def name(self, picture: str) -> str:
        """What this family calls a picture."""
        return str(self.facts.get(_KEY, EIGHTH)) if picture == EIGHTH else picture

    @property
    def picture_names(self) -> tuple[str, ...]:
        """Every name that can mean a picture of this box."""
        eighth = (self.name(EIGHTH),) if self.knows_eighth else FARM_THINGS
        return tuple(dict.fromkeys((*PICTURES, *eighth)))


D = TypeVar("D", bound=DeckState)


def picture_in(move: Move) -> str:
    name = move.word("picture")
    return name if name in NAMED else EIGHTH


def ninth_picture(state: DeckState, move: Move) -> Refusal | None:
    """The refusal of a farm thing when the eighth picture is known to be another."""
    if not move.has("picture") or move.word("picture") in state.picture_names:
        return None
    return Refusal.of("ninth-picture", picture=move.word("picture"), eighth=state.name(EIGHTH))


def hold_for_naming(state: D, move: Move) -> Step[D] | None:
    """Hold a legal move if it is the first to name the eighth picture."""
    if state.knows_eighth or not move.has("picture") or picture_in(move) != EIGHTH:
        return None
    return Step(replace(state, naming=move))


def naming_question(naming: Move, seat: int) -> Question:
    name = naming.word("picture")
    prompt = "ask-other-picture" if name == EIGHTH else "ask-eighth-picture"
    return Question(Event.of(prompt, picture=name), seat, about_box=True)


def learn_eighth(state: D, move: Move) -> Step[D]:
    """Remember the picture that `move` names, and drop the move that waited."""
    name = move.word("picture")
    state = replace(state, naming=None).learn(_KEY, name)
    return Step(state, (Event.of("eighth-picture", picture=name),))


def confirm_naming(
    state: D, answer: Move, apply: Callable[[D, Move], Step[D] | Refusal]
) -> Step[D] | Refusal:
    """After "yes", learn the picture and `apply` the move that named it."""
    assert state.naming is not None
    if answer.kind == "no":
        return Step(replace(state, naming=None), (Event.of("not-the-eighth-picture"),))
    learned = learn_eighth(state, state.naming)
    made = apply(learned.state, state.naming)
    if isinstance(made, Step):
        return made.led_by(*learned.events)
    # A repair has made the move illegal while it waited. The picture is right all the same.
    return Step(learned.state, (*learned.events, *filter(None, [made.reason])))


def list_pictures(state: DeckState) -> Event:
    return Event.of("pictures", pictures=tuple(map(state.name, PICTURES)))
