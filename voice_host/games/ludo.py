"""Lass dich nicht ärgern, Bauer! Three animals each run one lap from barn to feeding place."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from random import Random
from typing import Any, Literal

from voice_host.engine import answers
from voice_host.engine.answers import Dots
from voice_host.engine.events import NOTED, Event, Refusal
from voice_host.engine.facts import Fact, Facts, NumberFact, Problem, Section, Words
from voice_host.engine.game import Game, Query
from voice_host.engine.light import JUST_PLAY
from voice_host.engine.moves import Move, Word
from voice_host.engine.options import Option, SetRule
from voice_host.engine.referee import Strength
from voice_host.engine.stages import Action, Actor, Stage, Wait, each_seat
from voice_host.engine.state import Outcome, State, Step, per_seat, put
from voice_host.games.components import odds
from voice_host.games.components.laps import Trail
from voice_host.games.components.things import DOTS, YOU_ARE_HOME, Animal, dot_die

ANIMALS = 3
TRIES = 3
COMES_OUT = 3
MOST_CANDIDATES = 8
"""More lengths than these are not worth keeping."""
PLACES = ("front", "middle", "back")
KINDS = Words("animal", ("horse", "cow", "pig", "sheep"))
THROWING_OUT = Option("throwing-out", "An animal that is landed on goes back to its barn.")


@dataclass(frozen=True)
class Herd:
    """One child's animals. Those on the path are steps from their barn, the front one first."""

    barn: int = ANIMALS
    path: tuple[int, ...] = ()
    home: int = 0
    roaming: int = 0
    """On the path too, but the light way does not know where."""
    trail: Trail = field(default_factory=Trail)

    @property
    def followed(self) -> bool:
        """The trail is known to hold all that has happened."""
        return not self.trail.broken and not (self.trail.threes and self.barn)

    def without(self, steps: int) -> "Herd":
        index = self.path.index(steps)
        return replace(self, path=self.path[:index] + self.path[index + 1 :])

    def with_one_on(self, steps: int) -> "Herd":
        return replace(self, path=tuple(sorted((*self.path, steps), reverse=True)))

    def at(self, place: str) -> int | None:
        if not self.path or (place == "middle" and len(self.path) < ANIMALS):
            return None
        return self.path[{"front": 0, "middle": 1, "back": -1}[place]]

    def places(self) -> dict[str, int]:
        """One name for each occupied space: animals on one space are alike."""
        spaces = sorted(set(self.path), reverse=True)
        names = PLACES if len(spaces) == len(PLACES) else ("front", "back")
        return dict(zip(names, spaces, strict=False))

    def line(self, length: int) -> list[int]:
        """Every animal's steps, the front one first; the barn is -1."""
        return [length] * self.home + list(self.path) + [-1] * self.barn


@dataclass(frozen=True)
class Report:
    """The last roll of the light way, and what it is taken to have done."""

    seat: int
    dots: int
    did: Literal["walk", "out", "home"]


@dataclass(frozen=True, kw_only=True)
class Ludo(State):
    herds: tuple[Herd, ...] = per_seat(Herd())
    kinds: tuple[str | None, ...] = per_seat(None)
    """Which animals each child plays. Only throwing out needs to know."""
    misses: int = 0
    """Failed tries to come out, in this turn."""
    landed: int | None = None
    """Where an animal has met rivals."""
    last: Report | None = None
    mine: Report | None = None
    """The referee's own. It rolls at once, so the child's report must stay open beside it."""

    @property
    def loose(self) -> bool:
        """The table says "out" and "home": by choice, or because some places are unknown."""
        return self.light or any(herd.roaming for herd in self.herds)

    @property
    def herd(self) -> Herd:
        return self.herds[self.turn]

    @property
    def length(self) -> int:
        return LENGTH.known(self.facts)

    @property
    def throws_out(self) -> bool:
        return self.option(THROWING_OUT) == "on"

    def last_of(self, seat: int | None) -> Report | None:
        report = self.mine if seat == self.referee else self.last
        return report if report and report.seat == seat else None

    def reported(self, seat: int, report: Report | None) -> "Ludo":
        return replace(self, mine=report) if seat == self.referee else replace(self, last=report)

    def with_herd(self, seat: int, herd: Herd) -> "Ludo":
        """The first child with all three at the feeding place wins."""
        winners = (seat,) if herd.home == ANIMALS else None
        return replace(self, herds=put(self.herds, seat, herd), winners=winners)


# The board


def spacings(length: int) -> range:
    """A lap passes the three other barns before it ends."""
    return range(1, (length - 1) // 3 + 1)


def lengths(state: Ludo) -> range:
    furthest = max((steps for herd in state.herds for steps in herd.path), default=0)
    return range(max(LENGTH.values.start, furthest + 1), LENGTH.values.stop)


def barn_order(facts: Facts) -> tuple[str, ...]:
    """The barns known so far, clockwise. Any barn may be counted first."""
    known = ORDER.words(facts) or KINDS.values[:1]
    rest = tuple(kind for kind in KINDS.values if kind not in known)
    return known + rest if len(rest) == 1 else known


def check_board(facts: Facts) -> Problem | None:
    order, length, spacing = barn_order(facts), LENGTH.known(facts), SPACING.known(facts)
    if len(set(order)) != len(order):
        return Problem(ORDER.key, "Name each animal once.")
    if length and spacing and spacing not in spacings(length):
        remedy = f"On a path of {length} steps it is at most {spacings(length)[-1]}. Count again."
        return Problem(SPACING.key, remedy)
    return None


def fit_to_length(state: Ludo) -> Ludo:
    state = state.learn(CANDIDATES.key, None)
    return state.learn(SPACING.key, None) if check_board(state.facts) else state


LENGTH: NumberFact[Ludo] = NumberFact(
    "ludo.path_length",
    "Steps from the space before a barn to its feeding place.",
    range(8, 61),
    asks="ludo-ask-length",
    said="ludo-length",
    possible=lengths,
    then=fit_to_length,
)
CANDIDATES = Fact(
    "ludo.possible_lengths",
    "The path lengths that fit the games so far, while there are several.",
    LENGTH.values,
    many=True,
)
SPACING: NumberFact[Ludo] = NumberFact(
    "ludo.barn_spacing",
    "Steps from the space before one barn to the space before the next.",
    spacings(LENGTH.values[-1]),
    asks="ludo-ask-spacing",
    said="ludo-spacing",
    possible=lambda state: spacings(state.length),
)
ORDER = Fact("ludo.barn_order", "Whose barns follow one another, clockwise.", KINDS, many=True)
BOARD = Section(
    "ludo",
    'The board "Lass dich nicht ärgern, Bauer!".',
    (LENGTH, CANDIDATES, SPACING, ORDER),
    check_board,
)


def stage(state: Ludo) -> Stage[Ludo]:
    if not state.light:
        LENGTH.need(state)
    if state.loose:
        return LIGHT_ROLL
    if state.throws_out:
        SPACING.need(state)
        if not knows_who_meets(state):
            return NEXT_BARN if len(barn_order(state.facts)) < len(KINDS.values) else WHOSE_KIND
    return ROLL if state.landed is None else RIVAL


# The roll: a three brings an animal out, and any number moves one along the path


def ask_roll(state: Ludo) -> Event:
    if state.misses:
        return Event("ludo-try-again", player=state.turn, tries=TRIES - state.misses)
    return Event("roll-dots", player=state.turn)


def movable(state: Ludo, roll: int) -> list[str]:
    out = ["out"] if roll == COMES_OUT and state.herd.barn else []
    return out + [place for place, at in state.herd.places().items() if at + roll <= state.length]


def roll(state: Ludo, dots: Dots) -> Step[Ludo]:
    places = movable(state, dots.n)
    if len(places) > 1:
        echo = [] if state.turn == state.referee else [Event("rolled", n=dots.n)]
        raise Wait(WHICH, Step(state, *echo))
    if places:
        return advance(state, dots.n, places[0])
    if state.herd.path:
        return end_turn(state, Event("ludo-too-far", n=dots.n))
    return miss(state, dots)


def miss(state: Ludo, dots: Dots) -> Step[Ludo]:
    if state.misses + 1 < TRIES:
        return Step(replace(state, misses=state.misses + 1), Event("ludo-miss", n=dots.n))
    return end_turn(state, Event("ludo-stays-in", n=dots.n))


def advance(state: Ludo, roll: int, place: str) -> Step[Ludo]:
    herd = state.herd
    if place == "out":
        return land(state, replace(herd, barn=herd.barn - 1), 0, Event("ludo-out", n=roll))
    start, which = herd.at(place), place if len(herd.places()) > 1 else "only"
    assert start is not None
    herd = herd.without(start)
    if start + roll < state.length:
        return land(state, herd, start + roll, Event("ludo-steps", n=roll, which=which))
    fed = state.with_herd(state.turn, replace(herd, home=herd.home + 1))
    return end_turn(fed, Event("ludo-home", n=roll, sound="star"))


def turn_of(state: Ludo, seat: int) -> Step[Ludo]:
    return Step(replace(state, turn=seat, misses=0, landed=None))


def end_turn(state: Ludo, *events: Event) -> Step[Ludo]:
    return turn_of(state, state.after(state.turn)).led_by(*events)


ROLL = Stage(ask_roll, [dot_die(roll)], actor=Actor.CHANCE)


# Which animal, if the roll leaves a choice


class Which(Move, kind="ludo-which"):
    which: str

    @property
    def steps(self) -> int:
        return len(DOTS)


def choose(state: Ludo, choice: Which) -> Outcome[Ludo]:
    roll = state.held(Dots).n
    if choice.which == "out":
        if roll != COMES_OUT:
            return Refusal("ludo-needs-three")
        if not state.herd.barn:
            return Refusal("ludo-barn-empty")
    elif (start := state.herd.at(choice.which)) is None:
        return Refusal("ludo-no-such-animal")
    elif start + roll > state.length:
        return Refusal("ludo-would-overshoot")
    return advance(replace(state, waiting=None), roll, choice.which)


def ask_which(state: Ludo) -> Event:
    places = movable(state, state.held(Dots).n)
    alone = len(state.herd.places()) == 1
    return Event("ludo-ask-which", places=("out", "onward") if alone else tuple(places))


WHICH: Stage[Ludo] = Stage(
    ask_which,
    [
        Action(
            Which,
            choose,
            legal=lambda state: map(Which, movable(state, state.held(Dots).n)),
            heard=tuple(map(Which, ("out", *PLACES))),
            chosen=True,
        )
    ],
    first=Refusal("ludo-choose-first"),
    early=DOTS,
)


# House rule: throwing out. It needs the order of the barns, and who plays which animals


def unnamed(state: Ludo) -> list[int]:
    return [seat for seat in state.present if state.kinds[seat] is None]


def knows_who_meets(state: Ludo) -> bool:
    barns = SPACING.key in state.facts and len(barn_order(state.facts)) == len(KINDS.values)
    return barns and not unnamed(state)


def free_kinds(taken: Sequence[str | None]) -> tuple[str, ...]:
    return tuple(kind for kind in KINDS.values if kind not in taken)


def a_free_kind(
    taken: Callable[[Ludo], Sequence[str | None]], keep: Callable[[Ludo, str], Ludo]
) -> Action[Ludo, Animal]:
    return Action(
        Animal,
        lambda state, said: Step(keep(state, said.animal), Event("ludo-kind", animal=said.animal)),
        legal=lambda state: map(Animal, free_kinds(taken(state))),
        heard=tuple(map(Animal, KINDS.values)),
        otherwise=lambda state, _: Refusal("ludo-other-kind", animals=free_kinds(taken(state))),
    )


def with_next_barn(state: Ludo, kind: str) -> Ludo:
    return state.learn(ORDER.key, barn_order({ORDER.key: (*barn_order(state.facts), kind)}))


def with_kind(state: Ludo, kind: str) -> Ludo:
    state = replace(state, kinds=put(state.kinds, unnamed(state)[0], kind))
    free = free_kinds(state.kinds)
    return with_kind(state, free[0]) if unnamed(state) and len(free) == 1 else state


NEXT_BARN: Stage[Ludo] = Stage(
    lambda state: Event("ludo-ask-order", animal=barn_order(state.facts)[-1]),
    [a_free_kind(lambda state: barn_order(state.facts), with_next_barn)],
    about_box=True,
)
WHOSE_KIND: Stage[Ludo] = Stage(
    "ludo-ask-kind",
    [a_free_kind(lambda state: state.kinds, with_kind)],
    seat=lambda state: unnamed(state)[0],
)


def rivals(state: Ludo) -> dict[int, int]:
    """The other children with an animal where the mover has landed, and that animal's steps."""
    spacing, order = SPACING.known(state.facts), barn_order(state.facts)
    ring = spacing * len(order)

    def space(seat: int, steps: int) -> int:
        return (order.index(str(state.kinds[seat])) * spacing + steps) % ring

    # After a whole ring an animal has turned off to feed, and meets nobody.
    if not state.throws_out or state.landed is None or state.landed >= ring:
        return {}
    return {
        seat: at
        for seat in state.present
        for at in state.herds[seat].path
        if seat != state.turn and at < ring and space(seat, at) == space(state.turn, state.landed)
    }


def land(state: Ludo, herd: Herd, steps: int, moved: Event) -> Step[Ludo]:
    state = replace(state.with_herd(state.turn, herd.with_one_on(steps)), landed=steps)
    met = list(rivals(state))
    return throw_out(state, met[0]).led_by(moved) if len(met) == 1 else Step(state, moved)


def throw_out(state: Ludo, seat: int) -> Step[Ludo]:
    herd = state.herds[seat].without(rivals(state)[seat])
    state = state.with_herd(seat, replace(herd, barn=herd.barn + 1))
    return end_turn(state, Event("ludo-thrown-out", player=seat, sound="penalty"))


def end_turn_unless_met(state: Ludo) -> Step[Ludo]:
    state = in_its_way(state)
    if state.loose:
        return Step(state) if state.landed is None else end_turn(state)
    if state.landed is None or (state.throws_out and (not knows_who_meets(state) or rivals(state))):
        return Step(state)
    return end_turn(state)


RIVAL: Stage[Ludo] = Stage(
    lambda state: Event("ludo-ask-rival", players=tuple(rivals(state))),
    [answers.player(rivals, throw_out, lambda *_: Refusal("ludo-not-there"))],
)


# The light way: the roll passes the turn, and the table adds "out" or "home" when it happens


class Arrived(Move, kind="ludo-arrived"):
    player: int | None = None


class Thrown(Move, kind="ludo-thrown"):
    player: int | None = None


def in_its_way(state: Ludo) -> Ludo:
    """The light way lets go of the animals' places. Counting goes on once all are known again."""
    if state.light:
        herds = tuple(
            Herd(herd.barn, (), herd.home, len(herd.path), Trail.to(herd.path))
            if herd.path
            else herd
            for herd in state.herds
        )
        return replace(state, herds=herds)
    if not state.loose:
        return replace(state, last=None, mine=None)
    if any(h.roaming and not (h.followed and steps_left(state, h)) for h in state.herds):
        return state
    herds = tuple(
        Herd(herd.barn, (state.length - steps_left(state, herd),) * herd.roaming, herd.home)
        for herd in state.herds
    )
    return replace(state, herds=herds, last=None, mine=None)


def steps_left(state: Ludo, herd: Herd) -> int:
    """For an animal that is alone on the path, if its trail tells; else 0."""
    alone = state.length and herd.roaming == 1 and not herd.trail.broken
    totals = herd.trail.to_go(state.length) if alone else ()
    return min(totals) if len(totals) == 1 else 0


def learn_lap(state: Ludo, trail: Trail) -> Ludo:
    """Keep the lengths that fit. If none of those that were kept does, start over."""
    if trail.broken:
        return state
    kept = (state.length,) if state.length else CANDIDATES.numbers(state.facts) or LENGTH.values
    fitting = tuple(filter(trail.to_go, kept))
    if len(fitting) == 1:
        return fit_to_length(state.learn(LENGTH.key, fitting[0]))
    few = 0 < len(fitting) <= MOST_CANDIDATES
    return state.learn(LENGTH.key, None).learn(CANDIDATES.key, fitting if few else None)


def light_roll(state: Ludo, dots: Dots) -> Step[Ludo]:
    seat, herd, n = state.turn, state.herd, dots.n
    if not herd.roaming:
        if n != COMES_OUT:
            return miss(state.reported(seat, None), dots)
        # A child who tries to come out has no animal on the path, which settles the old trail.
        state = learn_lap(state, herd.trail)
        herd = Herd(herd.barn - 1, (), herd.home, 1, Trail.to((0,)))
        state = state.with_herd(seat, herd).reported(seat, Report(seat, n, "out"))
        asks = seat == state.referee and not herd.home
        return end_turn(state, Event("ludo-out", n=n), *[Event("ludo-tell-me-home")] * asks)
    if seat == state.referee and n == COMES_OUT and herd.barn:
        raise Wait(OWN_THREE)
    return walk(state, n, choice=n == COMES_OUT and herd.barn > 0)


def walk(state: Ludo, n: int, *, choice: bool = False) -> Step[Ludo]:
    """With a `choice`, the child may bring an animal out instead."""
    seat, herd, left = state.turn, state.herd, steps_left(state, state.herd)
    walked = replace(herd, trail=herd.trail.rolled(n, may_come_out=choice))
    state = state.with_herd(seat, walked).reported(seat, Report(seat, n, "walk"))
    if choice:
        return end_turn(state, Event("ludo-walk-or-out", n=n))
    if left == n and herd.followed:
        return end_turn(feed(state, seat), Event("ludo-home", n=n, sound="star"))
    if 0 < left < n and herd.followed:
        return end_turn(state, Event("ludo-too-far", n=n))
    hint = [Event("ludo-maybe-home")] if left == n else []
    which = "front" if seat == state.referee and herd.roaming > 1 else "only"
    return end_turn(state, Event("ludo-steps", n=n, which=which), *hint)


def use_three(state: Ludo, choice: Which) -> Step[Ludo]:
    state, seat, herd = replace(state, waiting=None), state.turn, state.herd
    if choice.which != "out":
        return walk(state, COMES_OUT)
    trail = herd.trail.rolled(COMES_OUT, may_come_out=True).came_out()
    state = state.with_herd(seat, Herd(herd.barn - 1, (), herd.home, herd.roaming + 1, trail))
    state = state.reported(seat, Report(seat, COMES_OUT, "out"))
    return end_turn(state, Event("ludo-another", n=COMES_OUT))


OWN_THREE: Stage[Ludo] = Stage(
    "whose-turn", [Action(Which, use_three, legal=[Which("out"), Which("front")], chosen=True)]
)


def trail_home(state: Ludo, seat: int) -> Trail:
    """The trail, if the seat's last roll has brought an animal to its food."""
    herd, last = state.herds[seat], state.last_of(seat)
    if not (last and last.did == "walk" and herd.roaming and herd.trail.reports):
        return Trail(threes=herd.trail.threes, broken=True)
    unsaid = last.dots == COMES_OUT and herd.barn > 0 and seat != state.referee
    return herd.trail.arrived(may_come_out=unsaid)


def may_be_home(state: Ludo, report: Report | None) -> bool:
    if report is None or report.did != "walk" or report.seat not in state.present:
        return False
    trail, possible = (
        trail_home(state, report.seat),
        [state.length] if state.length else LENGTH.values,
    )
    return trail.broken or bool(trail.threes) or any(map(trail.to_go, possible))


def feed(state: Ludo, seat: int) -> Ludo:
    herd, trail = state.herds[seat], trail_home(state, seat)
    herd = Herd(herd.barn - (not herd.roaming), (), herd.home + 1, max(herd.roaming - 1, 0), trail)
    state = state.with_herd(seat, herd).reported(seat, Report(seat, 0, "home"))
    return learn_lap(state, trail) if herd.followed else state


def may_be_out(herd: Herd) -> bool:
    return bool(herd.roaming or (herd.trail.threes and herd.barn))


def arrive(state: Ludo, told: Arrived) -> Outcome[Ludo]:
    """It is the last roller's animal, or else the nearest child's who has one out."""
    last = state.last
    if told.player == state.referee is not None or (told.player is None and means_referee(state)):
        last = state.mine
    if last and last.did == "home" and told.player in (None, last.seat):
        return Step(state)
    backwards = sorted(state.present, key=lambda seat: (state.turn - seat) % state.seats)
    meant = [told.player] if told.player is not None else [last and last.seat, *backwards]
    seat = next((s for s in meant if s in state.present and may_be_out(state.herds[s])), None)
    if seat is None:
        return Refusal("ludo-no-such-animal")
    fed, events = feed(state, seat), [Event("ludo-arrived", player=seat, sound="star")]
    if may_be_out(fed.herds[seat]) and not fed.herds[seat].roaming:
        events.append(Event("ludo-another-out"))
    unrolled = seat == state.turn and not state.last_of(seat)
    return end_turn(fed, *events) if unrolled else Step(fed, *events)


def means_referee(state: Ludo) -> bool:
    """A bare "home" is the child's, unless only the referee's animal can have got there."""
    if last_did(state, "home") or may_be_home(state, state.last):
        return False
    return may_be_home(state, state.mine) or (state.mine is not None and state.mine.did == "home")


def just_home(state: Ludo) -> Report | None:
    reports = (state.mine, state.last)
    return next((r for r in reports if r and r.did == "home" and r.seat in state.present), None)


def not_arrived(state: Ludo, said: Word) -> Step[Ludo]:
    """The referee's lap was too short, or the table spoke too soon."""
    last = just_home(state)
    assert last is not None
    seat, herd = last.seat, state.herds[last.seat]
    trail = herd.trail if herd.trail.broken else herd.trail.not_arrived()
    state = state.with_herd(seat, Herd(herd.barn, (), herd.home - 1, herd.roaming + 1, trail))
    state = state.learn(LENGTH.key, None).learn(CANDIDATES.key, None)
    return Step(state.reported(seat, None), Event(said.kind))


def come_out(state: Ludo, _: Word) -> Outcome[Ludo]:
    last = state.last
    if last is None:
        # No roll is open, so it is the report of one.
        step = light_roll(state, Dots(COMES_OUT))
        return step if state.herd.barn and not state.herd.roaming else come_out(step.state, _)
    herd = state.herds[last.seat]
    if last.did == "out":
        return Step(state)
    if not herd.barn:
        return Refusal("ludo-barn-empty")
    if last.dots == COMES_OUT:
        trail = herd.trail.came_out()
    elif last.did == "home" and herd.trail.threes:
        trail = Trail(threes=herd.trail.threes - 1, broken=True)
    else:
        return Refusal("ludo-needs-three")
    state = state.with_herd(last.seat, Herd(herd.barn - 1, (), herd.home, herd.roaming + 1, trail))
    came_out = Event("ludo-came-out", player=last.seat)
    return Step(replace(state, last=replace(last, did="out")), came_out)


def victims(state: Ludo) -> list[int]:
    """Whom the last roll, or the referee's after it, may have thrown out."""
    movers = {report.seat for report in (state.last, state.mine) if report}
    return [seat for seat in state.present if state.herds[seat].roaming and movers != {seat}]


def throwable(state: Ludo) -> list[Thrown]:
    seats = [seat for seat in state.present if state.herds[seat].roaming]
    return [*map(Thrown, seats), *([Thrown()] if len(victims(state)) == 1 else [])]


def thrown(state: Ludo, told: Thrown) -> Outcome[Ludo]:
    if told not in throwable(state):
        return Refusal("ludo-not-there")
    seat = victims(state)[0] if told.player is None else told.player
    herd = state.herds[seat]
    state = recounted(state, seat, herd.barn + 1, herd.home)
    return Step(state, Event("ludo-thrown-out", player=seat, sound="penalty"))


def recounted(state: Ludo, seat: int, barn: int, home: int) -> Ludo:
    state = state.reported(seat, None) if state.last_of(seat) else state
    herd = Herd(barn, (), home, ANIMALS - barn - home, Trail(broken=True))
    return state.with_herd(seat, herd)


def open_three(state: Ludo) -> bool:
    last = state.last
    return bool(
        last and (last.dots, last.did) == (COMES_OUT, "walk") and state.herds[last.seat].barn
    )


def last_did(state: Ludo, did: str) -> bool:
    return state.last is not None and state.last.did == did and state.last.seat in state.present


OUT = Word("ludo-came-out")
LIGHT_ROLL = Stage(
    lambda state: ask_roll(state) if state.misses else Event("ludo-roll", player=state.turn),
    [dot_die(light_roll)],
    actor=Actor.CHANCE,
)
REMARKS: list[Action[Ludo, Any]] = [
    Action(
        OUT,
        come_out,
        legal=lambda state: [OUT] if open_three(state) else [],
        when=lambda state: state.loose and not state.over,
    ),
    Action(
        Arrived,
        arrive,
        legal=lambda state: [Arrived()] if last_did(state, "walk") else [],
        heard=lambda state: [Arrived()] if state.over else map(Arrived, (None, *state.present)),
        when=lambda state: just_home(state) if state.over else state.loose,
    ),
    Action(
        YOU_ARE_HOME,
        lambda state, _: arrive(state, Arrived(state.referee)),
        legal=lambda state: [YOU_ARE_HOME] if may_be_home(state, state.mine) else [],
        when=lambda state: state.loose and state.referee in state.present and not state.over,
    ),
    Action(
        Word("ludo-not-home"),
        not_arrived,
        legal=(),
        when=lambda state: state.light and just_home(state),
    ),
    Action(
        Thrown,
        thrown,
        legal=(),
        heard=throwable,
        when=lambda state: state.loose and state.throws_out and not state.over,
    ),
]


# Putting the record right


class AtHome(Move, kind="ludo-at-home"):
    player: int
    n: int


class InBarn(Move, kind="ludo-in-barn"):
    player: int
    n: int


class Stands(Move, kind="ludo-stands"):
    player: int
    which: str
    n: int


def count_home(state: Ludo, told: AtHome) -> Step[Ludo]:
    """The front animals are the likeliest to have arrived; a false arrival is one step short."""
    if state.loose:
        barn = min(state.herds[told.player].barn, ANIMALS - told.n)
        return corrected(state, told.player, Herd(barn, home=told.n))
    rest = state.herds[told.player].line(state.length)[told.n :]
    path = tuple(min(steps, state.length - 1) for steps in rest if steps >= 0)
    return corrected(state, told.player, Herd(ANIMALS - told.n - len(path), path, told.n))


def count_barn(state: Ludo, told: InBarn) -> Outcome[Ludo]:
    """The back animals are the likeliest never to have left; a missed start is on space 0."""
    herd = state.herds[told.player]
    if (out := ANIMALS - told.n - herd.home) < 0:
        return Refusal("ludo-only-three")
    return corrected(state, told.player, Herd(told.n, (herd.path + (0,) * out)[:out], herd.home))


def place(state: Ludo, told: Stands) -> Outcome[Ludo]:
    herd = state.herds[told.player]
    if (start := herd.at(told.which)) is None or told.n >= state.length:
        return Refusal("ludo-no-such-animal")
    return corrected(state, told.player, herd.without(start).with_one_on(told.n))


def any_place(state: Ludo) -> Iterator[Stands]:
    for seat in state.present:
        for which, n in product(state.herds[seat].places(), range(state.length)):
            yield Stands(seat, which, n)


def corrected(state: Ludo, seat: int, herd: Herd) -> Step[Ludo]:
    loose = state.loose
    state = recounted(state, seat, herd.barn, herd.home) if loose else state.with_herd(seat, herd)
    return Step(state, NOTED, whereabouts(seat, state.herds[seat]))


def forget_order(state: Ludo, _: Word) -> Step[Ludo]:
    return Step(replace(state, kinds=(None,) * state.seats).learn(ORDER.key, None), NOTED)


def counted(state: Ludo) -> bool:
    return bool(state.length) or state.light


def counted_for_throwing(state: Ludo) -> bool:
    return bool(state.length) and state.throws_out


REPAIRS: list[Action[Ludo, Any]] = [
    replace(LENGTH.repair(), when=counted),
    replace(SPACING.repair(lambda state: spacings(state.length)), when=counted_for_throwing),
    Action(Word("ludo-other-order"), forget_order, when=counted_for_throwing),
    Action(AtHome, count_home, heard=each_seat(AtHome, range(ANIMALS + 1)), when=counted),
    Action(InBarn, count_barn, heard=each_seat(InBarn, range(ANIMALS + 1)), when=counted),
    Action(Stands, place, heard=any_place),
]


def join(state: Ludo, seat: int) -> Step[Ludo]:
    """A newcomer may need the animals of a child who has left."""
    kinds = tuple(None if at in state.gone else kind for at, kind in enumerate(state.kinds))
    return Step(replace(state, kinds=kinds), Event("ludo-join", player=seat))


def put_back(now: Ludo, earlier: Ludo) -> Iterator[Event]:
    for seat, (herd, was) in enumerate(zip(now.herds, earlier.herds, strict=True)):
        if now.loose or earlier.loose:
            yield from put_back_loosely(seat, herd, was)
            continue
        line, old = Counter(herd.line(now.length)), Counter(was.line(now.length))
        for steps, before in zip((line - old).elements(), (old - line).elements(), strict=True):
            if before < 0:
                yield Event("ludo-back-in-barn", player=seat)
            elif steps > before:
                yield Event("ludo-steps-back", player=seat, n=steps - before)
            else:
                yield Event("ludo-back-on", player=seat, n=before)


def put_back_loosely(seat: int, herd: Herd, was: Herd) -> Iterator[Event]:
    if herd.barn < was.barn:
        yield Event("ludo-back-in-barn", player=seat)
    elif herd.barn > was.barn or herd.home > was.home:
        yield Event("ludo-back-on-path", player=seat)
    elif was.roaming and (n := sum(herd.trail.reports[len(was.trail.reports) :])) > 0:
        yield Event("ludo-steps-back", player=seat, n=n)


# Questions from the table


class Where(Move, kind="ludo-where"):
    player: int | None = None


def whereabouts(seat: int, herd: Herd) -> Event:
    if herd.roaming:
        return Event("ludo-herd-roaming", player=seat, out=herd.roaming, home=herd.home)
    out = len(herd.path)
    return Event("ludo-herd", player=seat, barn=herd.barn, out=out, path=herd.path, home=herd.home)


def where(state: Ludo, asked: Where) -> Event:
    return whereabouts(state.named(asked.player), state.herds[state.named(asked.player)])


def to_go(state: Ludo, _: Word) -> Event:
    herd, path = state.herd, state.herd.path
    if herd.roaming:
        left = herd.followed and steps_left(state, herd)
        return Event("ludo-to-go", n=left) if left else Event("not-counted")
    return Event("ludo-to-go", n=state.length - path[0]) if path else Event("ludo-how-out")


def how_throw(state: Ludo, _: Word) -> Event:
    return SetRule(THROWING_OUT, state.option(THROWING_OUT)).told_in("ludo")


# The referee's seat


def strategy(state: Ludo, strength: Strength, chance: Random) -> Move | None:
    """Gentle play looks after its stragglers, and fair play runs with the front animal."""
    if state.landed is not None and not state.loose:
        met = rivals(state)
        hurts = min(met, key=lambda seat: turns_to_win(state, seat))
        return answers.Player(chance.choice(list(met)) if strength is Strength.GENTLE else hurts)
    if not isinstance(state.waiting, Dots):
        return None
    roll = state.waiting.n
    places = ["out", "front"] if state.loose else movable(state, roll)
    if strength is Strength.GENTLE:
        return Which(chance.choice(places) if "out" in places else places[-1])
    if strength is Strength.FAIR:
        return Which(next(at for at in places if at != "out"))
    if state.loose:
        return Which("out")
    return Which(min(places, key=lambda at: behind(advance(state, roll, at).state, state.turn)))


def turns_to_win(state: Ludo, seat: int) -> float:
    herd = state.herds[seat]
    return odds.turns_to_feed(herd.barn, [state.length - at for at in herd.path], state.length)


def behind(state: Ludo, seat: int) -> float:
    """By how many turns, counting what the rivals' next rolls may throw out."""
    others, own = [other for other in state.present if other != seat], turns_to_win(state, seat)
    herd, risk = state.herds[seat], 0.0
    for other, dots in product(others if state.throws_out else (), DOTS):
        landings = [at + dots.n for at in state.herds[other].path]
        landings += [0] * (dots.n == COMES_OUT and state.herds[other].barn > 0)
        met = (rivals(replace(state, turn=other, landed=at)).get(seat) for at in landings)
        if hit := [at for at in met if at is not None]:
            thrown_back = state.with_herd(seat, replace(herd.without(max(hit)), barn=herd.barn + 1))
            risk += (turns_to_win(thrown_back, seat) - own) / len(DOTS)
    return own + risk + exposure(state, seat) - min(turns_to_win(state, each) for each in others)


def exposure(state: Ludo, seat: int) -> float:
    """The turns that it costs to have animals stand about while the front one runs."""
    if not state.throws_out:
        return 0.0
    hazard = (len(state.present) - 1) / state.length
    return hazard * odds.turns_at_stake(state.herds[seat].path, state.length)


GAME = Game(
    id="ludo",
    number=1,
    players=range(2, 5),
    age=3,
    options=(THROWING_OUT, JUST_PLAY),
    sections=(BOARD,),
    state=Ludo,
    stage=stage,
    proceed=end_turn_unless_met,
    score=lambda state: tuple(herd.home for herd in state.herds),
    remarks=REMARKS,
    repairs=REPAIRS,
    queries=[
        Query(Where, where, lambda state: map(Where, (*state.present, None))),
        Query(Word("ludo-to-go"), to_go),
        Query(Word("how-throw"), how_throw),
    ],
    explains=("how-out", "how-home"),
    misses=("ludo-stays-in",),
    put_back=put_back,
    on_turn=turn_of,
    on_join=join,
    strategy=strategy,
)
