"""Auf die Weide, fertig, los! The farmer's space says which of the hidden animals to look for."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Literal

from voice_host.engine import answers
from voice_host.engine.answers import Dots
from voice_host.engine.events import NOT_NOW, NOTED, Event, Refusal
from voice_host.engine.facts import Fact, Facts, NumberFact, Problem, Section, Words
from voice_host.engine.game import Game, Query
from voice_host.engine.light import JUST_PLAY
from voice_host.engine.moves import Move, Word
from voice_host.engine.referee import Strength
from voice_host.engine.stages import Action, Actor, Stage, Wait, each_seat
from voice_host.engine.state import Outcome, State, Step, per_seat, put
from voice_host.games.components import rows
from voice_host.games.components.rows import Point, Rows, Shown
from voice_host.games.components.things import ANIMALS, ANY_ANIMAL, DOTS, Animal, dot_die

CARDS = 16
CORNERS = 4
CORNER = "corner"
OTHER = "other-animal"
PICTURES = Words("animal", (*ANIMALS.values, OTHER, CORNER))
ANY_PICTURE = tuple(map(Animal, PICTURES.values))
UNNAMED = "unnamed"
"""A card that a child is said to have, without its animal."""


@dataclass(frozen=True)
class Search:
    """The referee's, in this turn."""

    named: str | None = None
    """What the table says is on the farmer's space, if the record cannot tell."""
    place: int | None = None
    begun: bool = False


@dataclass(frozen=True, kw_only=True)
class Pasture(State):
    piles: tuple[tuple[str, ...], ...] = per_seat(())
    """The cards that each child has found, the latest last."""
    farmer: int = 0
    walk: Literal["landed", "passing"] | None = None
    """How the farmer came to his space in this turn; None before the roll."""
    lost: bool = False
    """Light turns have taken the farmer where the record could not follow."""
    seeker: int | None = None
    """Who rolled last in the light way."""
    seeking: bool = False
    """That child may still say whether the card was the right one."""
    cards: Rows = field(default_factory=Rows)
    search: Search = Search()

    @property
    def loose(self) -> bool:
        return self.light or self.lost

    @property
    def length(self) -> int:
        return LENGTH.known(self.facts)

    @property
    def path(self) -> dict[int, str]:
        return pictures(self.facts)

    @property
    def picture(self) -> str | None:
        """On the farmer's space, if known."""
        picture = None if self.lost else self.facts.get(SHOWS.at(self.farmer))
        return None if picture is None else str(picture)

    @property
    def card(self) -> str:
        return card_for(self.farmer, self.picture or UNNAMED)

    @property
    def found(self) -> tuple[int, ...]:
        return tuple(map(len, self.piles))

    @property
    def hidden(self) -> int:
        """Cards still on the pasture."""
        return CARDS - sum(self.found)

    def holder(self, card: str) -> int | None:
        return next((seat for seat, pile in enumerate(self.piles) if card in pile), None)

    def with_pile(self, seat: int, pile: tuple[str, ...]) -> "Pasture":
        """When the last card is found, those with the most win."""
        state = replace(self, piles=put(self.piles, seat, pile))
        return (
            state if state.hidden else replace(state, walk=None, winners=state.leaders(state.found))
        )

    def renamed(self, names: Mapping[str, str]) -> "Pasture":
        return replace(self, piles=tuple(tuple(names.get(c, c) for c in p) for p in self.piles))


# The path. Its spaces are counted clockwise from one that the table names

SPACES = range(32)
SHOWS = Fact("pasture.spaces", "The animal on each space, or corner.", PICTURES, per=SPACES)
REMEDIES = {
    "start": "The path is counted from a space that is easy to find again. Name its animal.",
    "twice": "This animal is on another space already. Correct one of the two.",
    "too-many": "There are only 16 cards, so only 16 different animals. Correct one of them.",
    "too-few": "This leaves too few spaces for the 16 animals. Count the path again.",
}


def pictures(facts: Facts) -> dict[int, str]:
    """What is known to be on the spaces."""
    return {space: str(facts[key]) for space in SPACES if (key := SHOWS.at(space)) in facts}


def card_for(space: int, picture: str) -> str:
    """The card that a space asks for. An animal without a name is told by its space."""
    return f"{OTHER}-{space}" if picture == OTHER else picture


def cards_for(path: Mapping[int, str]) -> list[str]:
    return [card_for(space, picture) for space, picture in path.items() if picture != CORNER]


def fault(path: Mapping[int, str], spaces: int) -> str | None:
    """Why a path of so many spaces cannot show these pictures: one of `REMEDIES`.

    Every card's animal must be on the path, or the game could not end. An animal can be on it
    twice only if the path has more spaces than the cards and four corners fill.
    """
    if path.get(0) in (CORNER, OTHER):
        return "start"
    shown = cards_for(path)
    animals = len(set(shown))
    if len(shown) - animals > max(spaces - CARDS - CORNERS, 0):
        return "twice"
    if animals > CARDS:
        return "too-many"
    return "too-few" if len(path) - animals > spaces - CARDS else None


def with_path(state: Pasture, path: Mapping[int, str]) -> Pasture:
    """These spaces and no others are known. A card whose animal is on none loses its name."""
    lost = set(cards_for(state.path)) - set(cards_for(path))
    for space in sorted({*state.path, *path}):
        state = state.learn(SHOWS.at(space), path.get(space))
    return state.renamed(dict.fromkeys(lost, UNNAMED))


def without_path(state: Pasture) -> Pasture:
    """It will be named again, so only the cards that were told by their space lose their names."""
    state = state.renamed({card_for(space, OTHER): UNNAMED for space in SPACES})
    return replace(with_path(state, {}), piles=state.piles, farmer=0, walk=None)


def fit_to_length(state: Pasture) -> Pasture:
    path = {space: each for space, each in state.path.items() if space < state.length}
    if fault(path, state.length):
        return without_path(state)
    return with_path(replace(state, farmer=state.farmer % state.length), path)


def check_board(facts: Facts) -> Problem | None:
    spaces, path = LENGTH.known(facts), dict[int, str]()
    for space, picture in pictures(facts).items():
        path[space] = picture
        if not spaces:
            return Problem(LENGTH.key, "The spaces cannot be checked without it. Count the path.")
        if 0 not in path:
            return Problem(
                SHOWS.at(0), "The other spaces are counted from this one. Name its animal."
            )
        if space >= spaces:
            return Problem(SHOWS.at(space), f"The last space is {spaces - 1}. Count again, from 0.")
        if found := fault(path, spaces):
            return Problem(SHOWS.at(space), REMEDIES[found])
    return None


LENGTH: NumberFact[Pasture] = NumberFact(
    "pasture.path_length",
    "The spaces of the path, corners included.",
    range(CARDS, len(SPACES) + 1),
    asks="pasture-ask-length",
    said="pasture-length",
    then=fit_to_length,
)
BOARD = Section(
    "pasture",
    'The board "Weide". Spaces are counted clockwise; the farmer starts on space 0.',
    (LENGTH, SHOWS),
    check_board,
)


def started(state: Pasture) -> bool:
    return bool(state.length) and SHOWS.at(0) in state.facts


def stage(state: Pasture) -> Stage[Pasture]:
    if not state.light:
        LENGTH.need(state)
        if not started(state):
            return START
    if state.turn == state.referee and (own := own_stage(state)):
        return own
    if state.loose:
        return LIGHT_ROLL
    if not state.walk:
        return ROLL
    return SEARCH if state.picture else SPACE


# The farmer's start


def set_up(state: Pasture) -> Step[Pasture]:
    step = Step(state) if state.referee is None else join(state, state.referee)
    return step.then(Event("pasture-begin", animal=state.picture)) if state.picture else step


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
    landed = replace(state, farmer=(state.farmer + dots.n) % state.length, walk="landed")
    return Step(replace(landed, search=Search()), Event("pasture-steps", n=dots.n))


def walk_on(state: Pasture) -> Step[Pasture]:
    """To where there is something to look for, or a space to ask about."""
    steps = 0
    while state.walk:
        if not state.picture and len(only := possible(state)) == 1:
            state = state.learn(SHOWS.at(state.farmer), only[0].animal)
        if state.picture == CORNER:
            if state.walk == "landed" and state.turn == state.referee:
                break
            if state.walk == "landed":
                return end_turn(state, Event("pasture-corner"))
        elif not state.picture or state.holder(state.card) is None:
            break
        state = replace(state, farmer=(state.farmer + 1) % state.length, walk="passing")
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


def turn_card(state: Pasture, right: bool) -> Step[Pasture]:
    if not right:
        return end_turn(state, Event("pasture-miss"))
    state = state.with_pile(state.turn, (*state.piles[state.turn], state.card))
    return end_turn(state, Event("pasture-found", sound="star"))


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


# The light way: the roll passes the turn, and the table adds "found" when it happens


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
        Found,
        name_find,
        legal=(),
        heard=tuple(map(Found, ANIMALS.values)),
        when=lambda state: is_seeking(state) and not seeks_known(state),
    ),
]


# The referee's seat: it points at a card, and a child says what that shows


def join(state: Pasture, seat: int) -> Step[Pasture]:
    if seat != state.referee:
        return Step(state)
    laid = replace(state, cards=Rows(state.hidden))
    return Step(laid, Event("pasture-rows"), Event("rows-explained"))


def goal(state: Pasture) -> str | None:
    return state.picture or state.search.named


def own_stage(state: Pasture) -> Stage[Pasture] | None:
    """It does not roll while a child may still be looking for a card."""
    if is_seeking(state):
        return STILL_SEEKING
    if not state.walk or not (state.loose or state.picture):
        return None
    if goal(state) is None:
        return SOUGHT
    return POINT if state.search.place is None else PEEK if goal(state) == CORNER else LOOK


def name_goal(state: Pasture, said: Animal) -> Step[Pasture]:
    """The farmer may have walked on past animals that are found."""
    return Step(replace(state, search=Search(said.animal), lost=state.lost or any(state.piles)))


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
    further = state.walk == "passing" and state.picture not in (None, OTHER)
    return Step(pointed, Event("pasture-my-goal", animal=str(goal(state)), further=int(further)))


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
    if right:
        cards = state.cards.without(pointed_at(state))
        state = replace(state, cards=cards, lost=state.lost or not state.picture)
    return turn_card(state, right)


def ask_place(state: Pasture) -> Event:
    return Event.of("pasture-ask-place", rows.told(pointed_at(state)))


STILL_SEEKING: Stage[Pasture] = Stage(
    "pasture-ask-found",
    [Action(Animal, lambda s, _: Step(replace(s, seeking=False)), legal=[Animal(CORNER)])],
    seat=lambda state: state.named(state.seeker),
    first=Refusal("pasture-card-first"),
    early=DOTS,
)
SOUGHT: Stage[Pasture] = Stage(
    Event("pasture-ask-sought"), [Action(Animal, name_goal, legal=ANY_PICTURE)]
)
POINT: Stage[Pasture] = Stage("whose-turn", [Action(Point, point, legal=(), chosen=True)])
PEEK: Stage[Pasture] = Stage(
    ask_place,
    [
        Action(Shown, see, legal=rows.ANY_SHOWN, replaces=answers.YES_OR_NO),
        Action(rows.GAP, gap, replaces=answers.YES_OR_NO),
    ],
    first=Refusal("pasture-card-first"),
    early=DOTS,
)
SAME: Stage[Pasture] = Stage(Event("pasture-ask-same"), answers.yes_no(own_card))
LOOK = replace(PEEK, actions=[*PEEK.actions, *SAME.actions])


# Putting the path and the farmer right


class Shows(Move, kind="pasture-shows"):
    animal: str


class FarmerAt(Move, kind="pasture-farmer-at"):
    n: int


class FarmerOn(Move, kind="pasture-farmer-on"):
    animal: str


def forget_path(state: Pasture, said: Word) -> Step[Pasture]:
    return Step(without_path(state), Event(said.kind))


def correct_space(state: Pasture, told: Shows) -> Outcome[Pasture]:
    """The table insists, so what speaks against it is forgotten and will be asked again."""
    if state.lost:
        return Refusal("pasture-lost")
    picture, path = told.animal, state.path | {state.farmer: told.animal}
    if fault(path, state.length) and picture != OTHER:
        if picture != path[0]:
            state = state.renamed({picture: UNNAMED})
        path = {s: each for s, each in path.items() if each != picture or s in (0, state.farmer)}
    if found := fault(path, state.length):
        return Refusal("pasture-start" if found == "start" else "pasture-path-is-wrong")
    card = card_for(state.farmer, picture)
    # The card that was found here is of the animal that is really here.
    if state.picture and picture != CORNER and state.holder(card) is None:
        state = state.renamed({state.card: card})
    return Step(with_path(state, path), Event("pasture-shows", animal=picture))


def place_farmer(state: Pasture, told: FarmerAt) -> Step[Pasture]:
    state = replace(state, farmer=told.n, walk="landed" if state.walk else None)
    state = replace(state, lost=False, seeking=False)
    return Step(state, NOTED, farmer_stands(state))


def place_farmer_on(state: Pasture, told: FarmerOn) -> Outcome[Pasture]:
    if spaces := [space for space, picture in state.path.items() if picture == told.animal]:
        nearest = min(spaces, key=lambda space: (space - state.farmer) % state.length)
        return place_farmer(state, FarmerAt(nearest))
    if stage(state) is SPACE:
        return name_space(state, Animal(told.animal))
    return Refusal("pasture-where-is-that", animal=state.path[0])


def hand_turn(state: Pasture, seat: int) -> Step[Pasture]:
    """The child in turn keeps their roll: the farmer has already moved by it."""
    if seat == state.referee:
        state = replace(state, seeking=False)
    if seat == state.turn:
        return Step(state)
    return Step(replace(state, turn=seat, walk=None, search=Search()))


# Putting the cards right. A card without a name is the one that the farmer's space asks for


class Has(Move, kind="pasture-has"):
    player: int
    animal: str | None = None


class Hidden(Move, kind="pasture-hidden"):
    animal: str | None = None


class Count(Move, kind="pasture-count"):
    player: int
    n: int


def nameable(state: Pasture) -> list[str | None]:
    shown = state.path.values()
    return [None, *(animal for animal in ANIMALS.values if animal in shown)]


def give(state: Pasture, animal: str | None, seat: int | None) -> Outcome[Pasture]:
    """A card goes to `seat`, or with None back on the pasture."""
    if animal is None and state.picture in (None, CORNER):
        return NOT_NOW
    card = animal or state.card
    holder = state.holder(card)
    if holder is not None and holder != seat:
        state = state.with_pile(holder, tuple(c for c in state.piles[holder] if c != card))
    if seat is not None and holder != seat:
        pile = state.piles[seat]
        pile = put(pile, pile.index(UNNAMED), card) if UNNAMED in pile else (*pile, card)
        state = state.with_pile(seat, pile)
    changed = dict.fromkeys(each for each in (seat, holder) if each is not None)
    return Step(state, NOTED, *(pile_of(state, each) for each in changed))


def already_taken(state: Pasture, _: Word) -> Outcome[Pasture]:
    holder = state.holder(state.card)
    seat = state.holder(UNNAMED) if holder is None else holder
    if seat is None and state.picture not in (None, CORNER):
        return Refusal("pasture-who-has-it", player=state.after(state.turn))
    return give(state, None, seat)


def count(state: Pasture, told: Count) -> Outcome[Pasture]:
    pile = state.piles[told.player]
    if told.n > len(pile) + state.hidden:
        return Refusal("pasture-only-sixteen", n=len(pile) + state.hidden)
    named = tuple(card for card in pile if card != UNNAMED)
    state = state.with_pile(told.player, (named + (UNNAMED,) * told.n)[: told.n])
    return Step(state, NOTED, pile_of(state, told.player))


ON_THE_WAY: list[Action[Pasture, Any]] = [
    Action(Word("pasture-other-path"), forget_path),
    Action(FarmerAt, place_farmer, heard=lambda state: map(FarmerAt, range(state.length))),
    Action(FarmerOn, place_farmer_on, heard=tuple(map(FarmerOn, ANIMALS.values))),
    Action(Shows, correct_space, heard=tuple(map(Shows, PICTURES.values))),
    Action(Hidden, lambda s, m: give(s, m.animal, None), heard=lambda s: map(Hidden, nameable(s))),
    Action(Has, lambda s, m: give(s, m.animal, m.player), heard=each_seat(Has, nameable)),
]
REPAIRS: list[Action[Pasture, Any]] = [
    LENGTH.repair(),
    *(replace(repair, when=started) for repair in ON_THE_WAY),
    # At a place that the referee points at, "it's gone" tells of a gap.
    Action(Word("pasture-taken"), already_taken, when=lambda s: started(s) and not is_pointing(s)),
    Action(
        Count,
        count,
        heard=each_seat(Count, range(CARDS + 1)),
        when=lambda state: started(state) or state.light,
    ),
]


def put_back(now: Pasture, earlier: Pasture) -> Iterator[Event]:
    for seat, (has, had) in enumerate(zip(now.found, earlier.found, strict=True)):
        if has > had:
            yield Event("pasture-cards-back", player=seat, n=has - had)
        elif has < had:
            yield pile_of(earlier, seat)
    if now.farmer != earlier.farmer and earlier.length:
        named, steps = farmer_stands(earlier), (now.farmer - earlier.farmer) % earlier.length
        by_animal = named.name == "pasture-farmer-on" or not steps
        yield named if by_animal else Event("pasture-farmer-back", n=steps)


# Questions from the table


def pile_of(state: Pasture, seat: int) -> Event:
    return Event("pasture-score", player=seat, n=state.found[seat])


def cards_left(state: Pasture) -> Event:
    return Event("pasture-left", n=state.hidden)


def needs(state: Pasture, _: Word) -> Event:
    if (state.walk or state.seeking) and state.picture:
        return Event("pasture-needs", animal=state.picture)
    return cards_left(state)


def farmer_stands(state: Pasture) -> Event:
    """By the animal where that leaves no doubt, else by the steps from the start."""
    path, picture = state.path, state.picture or OTHER
    if state.lost:
        return Event("pasture-lost")
    if 0 not in path:
        return Event("pasture-not-started")
    if picture in (CORNER, OTHER) or list(path.values()).count(picture) > 1:
        return Event("pasture-farmer-at", n=state.farmer, animal=path[0])
    return Event("pasture-farmer-on", animal=picture)


GAME = Game(
    id="pasture",
    number=4,
    players=range(2, 7),
    age=3,
    options=(JUST_PLAY,),
    sections=(BOARD,),
    state=Pasture,
    set_up=set_up,
    stage=stage,
    proceed=proceed,
    score=lambda state: state.found,
    remarks=REMARKS,
    repairs=REPAIRS,
    queries=[
        Query(Word("pasture-needs"), needs),
        Query(Word("pasture-left"), lambda state, _: cards_left(state)),
        Query(Word("pasture-where"), lambda state, _: farmer_stands(state)),
    ],
    explains=("how-corner", "how-found"),
    standing=lambda state: [*(pile_of(state, seat) for seat in state.present), cards_left(state)],
    misses=("pasture-miss", "pasture-not-found"),
    put_back=put_back,
    on_turn=hand_turn,
    on_join=join,
    strategy=strategy,
)
