"""The numbers printed on the task wheel, the dial, the farm and the score board.

Each knows which values the others leave possible. That one rule gives the choices, the check of
an answer, the check of a box file, and the deduction when a single value is left.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import chain
from typing import TYPE_CHECKING, Any, ClassVar, cast

from voice_host.engine import answers
from voice_host.engine.answers import Number
from voice_host.engine.asking import DONT_KNOW, ask
from voice_host.engine.events import Event, Refusal
from voice_host.engine.facts import Fact, Facts, Problem, Section, Words
from voice_host.engine.moves import Word
from voice_host.engine.stages import Action, Actor, Stage
from voice_host.engine.state import Outcome, Step
from voice_host.games.farmerama.parts import ANIMALS, CROPS, SECTORS, WHEEL_TASKS

if TYPE_CHECKING:
    from voice_host.games.farmerama.state import Farmerama

POSITIONS = range(2, 21)
TIMES = range(1, 10)
PORTIONS = range(7)
STALL_STARS = range(21)
TRACK_STEPS = range(21)
TRACK_STARS = range(101)
DIETS = {"sheep": CROPS, "pig": CROPS, "cow": ("hay", "corn"), "horse": ("carrots", "oats")}

_SECTION = "farmerama"
_IN_THE_RULES: Facts = {
    "farmerama.sow_alone.1": 3,
    "farmerama.water_alone.1": 4,
    "farmerama.harvest_shared.1": 2,
    "farmerama.feed_horse.carrots": 3,
    "farmerama.feed_horse.oats": 3,
}


NONE = Word("farm-none")


HAVE_A_LOOK: Action["Farmerama", Word] = Action(
    DONT_KNOW, lambda *_: Refusal("farm-have-a-look"), legal=()
)
"""At a question about a player's own farm, which cannot be done without."""


def or_none(number: Action["Farmerama", Number]) -> Action["Farmerama", Word]:
    """A plain "no" answers "how many?" with zero, where zero is possible."""
    zero = Number(0)
    return Action(
        NONE,
        lambda state, _: number.take(state, zero),
        legal=(),
        when=lambda state: zero in number.legal_in(state),
        replaces=Number.kind,
    )


class Printed(ABC):
    """One printed number. Its fields are the details of the message `farm-ask-<topic>`."""

    topic: ClassVar[str]
    actor: ClassVar[Actor] = Actor.SEAT
    """Each player has a farm of their own to look at, but there is only one wheel."""

    @property
    @abstractmethod
    def name(self) -> str: ...

    @abstractmethod
    def possible(self, facts: Facts) -> Sequence[int]:
        """The values that agree with the other facts."""

    @property
    def key(self) -> str:
        return f"{_SECTION}.{self.name}"

    def told(self, facts: Facts) -> int | None:
        value = facts.get(self.key, _IN_THE_RULES.get(self.key))
        return value if isinstance(value, int) else None

    def known(self, facts: Facts) -> int | None:
        if (told := self.told(facts)) is not None:
            return told
        possible = self.possible(facts)
        return possible[0] if len(possible) == 1 else None

    def learn(self, state: "Farmerama", n: int) -> Outcome["Farmerama"]:
        if n not in self.possible(state.facts):
            return self._objection(state, n)
        return Step(state.learn(self.key, self._as_kept(state, n)), Event("farm-learned", n=n))

    def _as_kept(self, state: "Farmerama", n: int) -> int:
        return n

    def _objection(self, state: "Farmerama", n: int) -> Refusal:
        if isinstance(possible := self.possible(state.facts), range):
            return answers.out_of_range(possible, n)
        return Refusal("farm-other-sector", sectors=tuple(possible))

    def read_out(self, seat: int | None = None) -> Stage["Farmerama"]:
        """The question for it, to `seat` or else to the player in turn."""

        def prompt(state: "Farmerama") -> Event:
            possible = self.possible(state.facts)
            details = {**asdict(cast(Any, self)), "low": possible[0], "high": possible[-1]}
            if self.actor is Actor.SEAT:
                details["player"] = state.named(seat)
            return Event.of(f"farm-ask-{self.topic}", details)

        answer = answers.number(lambda state: self.possible(state.facts), self.learn)
        return Stage(
            prompt,
            [replace(answer, otherwise=None), or_none(answer)],
            actor=self.actor,
            seat=lambda state: state.named(seat),
            about_box=True,
        )


@dataclass(frozen=True)
class Box:
    """The printed numbers, as a game gets at them."""

    state: "Farmerama"

    @property
    def facts(self) -> Facts:
        return self.state.facts

    def need(self, number: Printed) -> int | None:
        """An unknown number is asked for. It stays unknown for a table that just plays."""
        if (known := number.known(self.facts)) is None:
            ask(self.state, number.read_out())
        return known


@dataclass(frozen=True)
class WheelNumber(Printed):
    topic = "wheel"
    actor = Actor.EVERYONE
    task: str
    company: str
    """`alone` or `shared`."""
    position: int

    @property
    def name(self) -> str:
        return f"{self.task}_{self.company}.{self.position}"

    def possible(self, facts: Facts) -> range:
        if self.company == "alone":
            shared = WheelNumber(self.task, "shared", self.position).told(facts)
            return range(shared or TIMES.start, TIMES.stop)
        alone = WheelNumber(self.task, "alone", self.position).told(facts)
        return range(TIMES.start, (alone or TIMES[-1]) + 1)


def wheel_numbers(position: int) -> list[WheelNumber]:
    return [WheelNumber(t, c, position) for t in WHEEL_TASKS for c in ("alone", "shared")]


@dataclass(frozen=True)
class WheelSize(Printed):
    topic = "positions"
    actor = Actor.EVERYONE
    name = "wheel_positions"

    def possible(self, facts: Facts) -> range:
        wheel = tuple(f"{_SECTION}.{task}_" for task in WHEEL_TASKS)
        seen = (int(key.rpartition(".")[2]) for key in facts if key.startswith(wheel))
        return range(max((*seen, POSITIONS.start)), POSITIONS.stop)

    def position(self, box: Box, round_: int) -> int:
        """Where the wheel stands. Its size matters only once it may have come full circle.

        Without the size, each round has a position of its own.
        """
        if self.told(box.facts) is None and round_ <= self.possible(box.facts).start:
            return round_
        size = box.need(self)
        return (round_ - 1) % size + 1 if size else round_

    def learn(self, state: "Farmerama", n: int) -> Outcome["Farmerama"]:
        if n not in POSITIONS:
            return self._objection(state, n)
        # While the size was unknown, numbers were kept by round. They move to their positions.
        by_round = self.key not in state.facts
        for late in chain(*map(wheel_numbers, range(n + 1, POSITIONS.stop))):
            told, state = late.told(state.facts), state.learn(late.key, None)
            first = replace(late, position=(late.position - 1) % n + 1)
            if by_round and not first.told(state.facts) and told in first.possible(state.facts):
                state = state.learn(first.key, told)
        return Step(state.learn(self.key, n), Event("farm-learned", n=n))


@dataclass(frozen=True)
class SowingSector(Printed):
    topic = "sowing"
    crop: str

    @property
    def name(self) -> str:
        return f"dial_sowing.{self.crop}"

    def possible(self, facts: Facts) -> list[int]:
        taken = [SowingSector(crop).told(facts) for crop in CROPS if crop != self.crop]
        return [sector for sector in SECTORS if sector not in taken]


@dataclass(frozen=True)
class AnimalSector(Printed):
    topic = "animal"
    animal: str

    @property
    def name(self) -> str:
        return f"dial_animals.{self.animal}"

    def possible(self, facts: Facts) -> range:
        return SECTORS


@dataclass(frozen=True)
class PacifierSector(Printed):
    topic = "pacifier"
    name = "dial_pacifier"

    def possible(self, facts: Facts) -> range:
        return SECTORS


@dataclass(frozen=True)
class LargeArea(Printed):
    """The area with three fields, counted from where the arm starts."""

    topic = "large-area"
    name = "large_area"

    def _as_kept(self, state: "Farmerama", n: int) -> int:
        """The table counts from where the arm is now, and the box from where it starts."""
        return state.farm.index(n) + 1

    def possible(self, facts: Facts) -> range:
        return SECTORS


@dataclass(frozen=True)
class Portion(Printed):
    topic = "portion"
    animal: str
    good: str

    @property
    def name(self) -> str:
        return f"feed_{self.animal}.{self.good}"

    def possible(self, facts: Facts) -> range:
        diet = DIETS[self.animal]
        others = (Portion(self.animal, crop).told(facts) for crop in diet if crop != self.good)
        must_eat_it = diet != CROPS or all(n == 0 for n in others)
        return PORTIONS[1:] if must_eat_it else PORTIONS


def portions(animal: str) -> list[Portion]:
    return [Portion(animal, crop) for crop in DIETS[animal]]


@dataclass(frozen=True)
class StallStars(Printed):
    topic = "stall"
    animal: str

    @property
    def name(self) -> str:
        return f"stall_stars.{self.animal}"

    def possible(self, facts: Facts) -> range:
        return STALL_STARS


@dataclass(frozen=True)
class TrackStars(Printed):
    """The number under a marker that has moved up `step` times."""

    topic = "track"
    animal: str
    step: int

    @property
    def name(self) -> str:
        return f"track_{self.animal}.{self.step}"

    def possible(self, facts: Facts) -> range:
        def told(steps: range) -> list[int]:
            values = (facts.get(f"{_SECTION}.track_{self.animal}.{step}") for step in steps)
            return [value for value in values if isinstance(value, int)]

        low = max(told(TRACK_STEPS[: self.step]), default=TRACK_STARS[0])
        high = min(told(TRACK_STEPS[self.step + 1 :]), default=TRACK_STARS[-1])
        return range(low, high + 1)

    def is_top(self, facts: Facts) -> bool:
        """A track's length is never asked for: a number that repeats marks its end."""
        here, below = self.told(facts), TrackStars(self.animal, self.step - 1).told(facts)
        return self.step == TRACK_STEPS[-1] or (here is not None and here == below)


def _constrained() -> Iterator[tuple[Printed, str]]:
    yield WheelSize(), "The wheel has numbers for a later position than this. Count again."
    for position in range(1, POSITIONS.stop):
        for number in wheel_numbers(position):
            yield number, "The number for a shared task cannot be above the one for a task alone."
    for crop in CROPS:
        yield SowingSector(crop), "Give each crop a sector of its own."
    for animal in ANIMALS:
        for portion in portions(animal):
            yield portion, "Every animal eats something. Give at least one crop a number above 0."
        for step in TRACK_STEPS:
            yield TrackStars(animal, step), "A track's numbers cannot fall. Start at the bottom."


def _check(facts: Facts) -> Problem | None:
    for printed, remedy in _constrained():
        if printed.key in facts and facts[printed.key] not in printed.possible(facts):
            return Problem(printed.key, remedy)
    return None


def _fact(name: str, about: str, values: range, per: range | Words | None = None) -> Fact:
    return Fact(f"{_SECTION}.{name}", about, values, per=per)


def _declared() -> Iterator[Fact]:
    crops, animals = Words("crop", CROPS), Words("animal", ANIMALS)
    counted = "Count anticlockwise from the arm, from 1."
    yield _fact("wheel_positions", "Turns that bring the task wheel back to its start.", POSITIONS)
    for number in wheel_numbers(1):
        size = "large" if number.company == "alone" else "small"
        about = f"The wheel's {size} number for the {number.task} card. Position 1 is the start."
        yield _fact(f"{number.task}_{number.company}", about, TIMES, per=range(1, POSITIONS.stop))
    about = f"The dial's sector for sowing each crop; the other three harvest. {counted}"
    yield _fact("dial_sowing", about, SECTORS, per=crops)
    yield _fact(
        "dial_animals", f"The dial's sector for each animal. {counted}", SECTORS, per=animals
    )
    yield _fact("dial_pacifier", f"The dial's sector with the pacifier. {counted}", SECTORS)
    yield _fact("large_area", f"The area with three fields, as a game starts. {counted}", SECTORS)
    for animal in ("sheep", "pig", "cow"):
        diet = DIETS[animal]
        about = f"The crop cards that the {animal} eats."
        amounts = PORTIONS if diet == CROPS else PORTIONS[1:]
        yield _fact(f"feed_{animal}", about, amounts, per=Words("crop", diet))
    yield _fact("stall_stars", "The stars in each animal's stall.", STALL_STARS, per=animals)
    for animal in ANIMALS:
        about = (
            f"The number under the {animal}'s marker after so many steps; step 0 is its start. "
            "Repeat the top number once to end the track."
        )
        yield _fact(f"track_{animal}", about, TRACK_STARS, per=TRACK_STEPS)


PRINTED = Section(
    _SECTION, "The task wheel, the farms and the score boards.", tuple(_declared()), _check
)
