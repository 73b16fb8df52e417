"""Lass dich nicht ärgern, Bauer! Three animals each run one lap from barn to feeding place."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from random import Random
from typing import Any, Literal

from voice_host.engine import (
    JUST_PLAY,
    NOTED,
    Action,
    Actor,
    Count,
    Event,
    Fact,
    Facts,
    Game,
    Move,
    NumberFact,
    Option,
    Outcome,
    Problem,
    Query,
    Refusal,
    Section,
    Stage,
    State,
    Step,
    Word,
    Words,
    answers,
    ask,
    per_seat,
    put,
    uncounted,
)
from voice_host.engine.answers import Dots
from voice_host.engine.options import SetRule
from voice_host.engine.referee import Strength
from voice_host.games.components import odds
from voice_host.games.components.laps import Trail
from voice_host.games.components.things import DOTS, HERDS, YOU_ARE_HOME, Animal, dot_die

ANIMALS = 3
TRIES = 3
COMES_OUT = 3
MOST_CANDIDATES = 8
"""More lengths than these are not worth keeping."""
PLACES = ("front", "middle", "back")
KINDS = Words("animal", HERDS)
THROWING_OUT = Option("throwing-out", "An animal that is landed on goes back to its barn.")


@dataclass(frozen=True)
class Herd:
    """One child's animals. Those on the path are steps from their barn, the front one first."""

    barn: int = ANIMALS
    path: tuple[int, ...] = ()
    home: int = 0
    roaming: int = 0
    """On the path too, but nobody was asked where. The trail holds what their rolls tell."""
    trail: Trail = field(default_factory=Trail)

    @property
    def followed(self) -> bool:
        """The trail is known to hold all that has happened."""
        return not self.trail.broken and not (self.trail.threes and self.barn)

    def steps_left(self, length: int) -> int:
        """For an animal that roams alone, if its trail tells; else 0."""
        alone = length and self.roaming == 1 and not self.trail.broken
        totals = self.trail.to_go(length) if alone else ()
        return min(totals) if len(totals) == 1 else 0

    def without(self, steps: int) -> "Herd":
        index = self.path.index(steps)
        return replace(self, path=self.path[:index] + self.path[index + 1 :])

    def with_one_on(self, steps: int) -> "Herd":
        return replace(self, path=tuple(sorted((*self.path, steps), reverse=True)))

    def with_one_out(self, trail: Trail) -> "Herd":
        return Herd(self.barn - 1, (), self.home, self.roaming + 1, trail)

    def at(self, place: str) -> int | None:
        if not self.path or (place == "middle" and len(self.path) < ANIMALS):
            return None
        return self.path[{"front": 0, "middle": 1, "back": -1}[place]]

    @property
    def places(self) -> Sequence[str]:
        """One name for each occupied space: animals on one space are alike."""
        spaces = len(set(self.path)) or min(self.roaming, 1)
        return PLACES if spaces == len(PLACES) else ("front", "back")[:spaces]

    def line(self, length: int) -> list[int]:
        """Every animal's steps, the front one first; the barn is -1."""
        return [length] * self.home + list(self.path) + [-1] * self.barn


@dataclass(frozen=True)
class Report:
    """A roll, and what it is assumed to have done."""

    seat: int
    dots: int
    """0 once they can mean nothing else."""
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
    rolled: tuple[int, ...] = per_seat(0)
    """The most steps that each child can have made."""
    last: Report | None = None
    mine: Report | None = None
    """The referee's own. It rolls at once, so the child's report must stay open beside it."""

    @property
    def has_gaps(self) -> bool:
        return any(herd.roaming for herd in self.herds)

    @property
    def herd(self) -> Herd:
        return self.herds[self.turn]

    @property
    def homes(self) -> tuple[int, ...]:
        return tuple(herd.home for herd in self.herds)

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


# What is printed on the board


def spacings(length: int) -> range:
    """A lap passes the three other barns before it ends."""
    return range(1, (length - 1) // 3 + 1)


def lengths(state: Ludo) -> range:
    furthest = max((steps for herd in state.herds for steps in herd.path), default=0)
    return range(max(LENGTH.values.start, furthest + 1), LENGTH.values.stop)


def barn_order(facts: Facts) -> tuple[str, ...]:
    """The barns known so far, clockwise. Any barn may be counted first."""
    known = ORDER.words(facts) or KINDS.values[:1]
    return known + rest if len(rest := free_kinds(known)) == 1 else known


def free_kinds(taken: Sequence[str | None]) -> tuple[str, ...]:
    return tuple(kind for kind in KINDS.values if kind not in taken)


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


# The roll: a three brings an animal out, and any number moves one along the path


class Which(Move, kind="ludo-which"):
    which: str

    @property
    def steps(self) -> int:
        return len(DOTS)


def stage(state: Ludo) -> Stage[Ludo]:
    LENGTH.need(state)
    if state.counting and state.throws_out:
        SPACING.need(state)
        if not knows_who_meets(state):
            return NEXT_BARN if free_kinds(barn_order(state.facts)) else WHOSE_KIND
    return RIVAL if state.landed is not None else TRY_AGAIN if state.misses else ROLL


def why_not(state: Ludo, n: int, way: str) -> Refusal | None:
    herd = state.herd
    if way == "out" and n != COMES_OUT:
        return Refusal("ludo-needs-three")
    if way == "out":
        return None if herd.barn else Refusal("ludo-barn-empty")
    if (start := herd.at(way)) is None:
        return None if herd.roaming else Refusal("ludo-no-such-animal")
    return Refusal("ludo-would-overshoot") if start + n > state.length else None


def ways(state: Ludo, n: int) -> list[str]:
    return [way for way in ("out", *state.herd.places) if not why_not(state, n, way)]


def roll(state: Ludo, dots: Dots) -> Step[Ludo]:
    n, open_ways = dots.n, ways(state, dots.n)
    if len(open_ways) > 1:
        ask(state, WHICH, Step(state, *[Event("rolled", n=n)] * (state.turn != state.referee)))
    if open_ways:
        return advance(state, n, open_ways[-1], assumed=len(open_ways) > 1)
    if state.herd.path:
        return end_turn(state, Event("ludo-too-far", n=n))
    state = state.reported(state.turn, None)
    if state.misses + 1 < TRIES:
        return Step(replace(state, misses=state.misses + 1), Event("ludo-miss", n=n))
    return end_turn(state, Event("ludo-stays-in", n=n))


def choose(state: Ludo, said: Which) -> Outcome[Ludo]:
    n = state.held(Dots).n
    return why_not(state, n, said.which) or advance(replace(state, waiting=None), n, said.which)


def advance(state: Ludo, n: int, way: str, *, assumed: bool = False) -> Step[Ludo]:
    seat, herd = state.turn, state.herd
    state = replace(state, rolled=put(state.rolled, seat, state.rolled[seat] + n))
    if way == "out":
        return come_out(state)
    if (start := herd.at(way)) is None:
        return roam(state, n, assumed=assumed)
    herd, which = herd.without(start), way if len(herd.places) > 1 else "only"
    if start + n < state.length:
        return land(state, herd, start + n, Event("ludo-steps", n=n, which=which))
    fed = state.with_herd(seat, replace(herd, home=herd.home + 1))
    return end_turn(fed, Event("ludo-home", n=n, sound="star"))


def come_out(state: Ludo) -> Step[Ludo]:
    seat, herd = state.turn, state.herd
    out = Event("ludo-another" if herd.roaming else "ludo-out", n=COMES_OUT)
    if state.counting:
        return land(state, replace(herd, barn=herd.barn - 1), 0, out)
    if herd.roaming:
        trail = herd.trail.rolled(COMES_OUT, may_come_out=True).came_out()
    else:
        # With no animal on the path, the old trail is complete.
        state, trail = learn_lap(state, herd.trail), Trail.to((0,))
    state = state.with_herd(seat, herd.with_one_out(trail))
    first = seat == state.referee and herd.barn == ANIMALS
    state = state.reported(seat, Report(seat, COMES_OUT, "out"))
    return end_turn(state, out, *[Event("ludo-tell-me-home")] * first)


def roam(state: Ludo, n: int, *, assumed: bool) -> Step[Ludo]:
    """An animal walks whose place is unknown. If that is `assumed`, one may have come out."""
    seat, herd, left = state.turn, state.herd, state.herd.steps_left(state.length)
    walked = replace(herd, trail=herd.trail.rolled(n, may_come_out=assumed))
    state = state.with_herd(seat, walked).reported(seat, Report(seat, n, "walk"))
    if assumed:
        return end_turn(state, Event("ludo-walk-or-out", n=n))
    if left == n and herd.followed:
        return end_turn(feed(state, seat), Event("ludo-home", n=n, sound="star"))
    if 0 < left < n and herd.followed:
        return end_turn(state, Event("ludo-too-far", n=n))
    hint = [Event("ludo-maybe-home")] if left == n else []
    hint += [Event("ludo-lesson-exact")] * (state.rolled[seat] >= LENGTH.values.start)
    which = "front" if seat == state.referee and herd.roaming > 1 else "only"
    return end_turn(state, Event("ludo-steps", n=n, which=which), *hint)


def turn_of(state: Ludo, seat: int) -> Step[Ludo]:
    return Step(replace(state, turn=seat, misses=0, landed=None))


def end_turn(state: Ludo, *events: Event) -> Step[Ludo]:
    return turn_of(state, state.after(state.turn)).led_by(*events)


def proceed(state: Ludo) -> Step[Ludo]:
    """The turn ends where an animal has landed, unless it may have met a rival there."""
    state = with_places(state)
    may_meet = state.counting and state.throws_out and (not knows_who_meets(state) or rivals(state))
    return Step(state) if state.landed is None or may_meet else end_turn(state)


def with_places(state: Ludo) -> Ludo:
    """Places are kept while the table counts. It can count on once the trails tell them all."""
    length = state.length
    if all(not h.roaming or (h.followed and h.steps_left(length)) for h in state.herds):
        herds = tuple(
            Herd(h.barn, h.path + (length - h.steps_left(length),) * h.roaming, h.home)
            for h in state.herds
        )
        if (placed := replace(state, herds=herds, last=None, mine=None)).counting:
            return placed
    herds = tuple(
        Herd(h.barn, (), h.home, len(h.path), Trail.to(h.path)) if h.path else h
        for h in state.herds
    )
    return replace(state, herds=herds)


def ask_which(state: Ludo) -> Event:
    alone, places = len(state.herd.places) == 1, tuple(ways(state, state.held(Dots).n))
    return Event("ludo-ask-which", places=("out", "onward") if alone else places)


ROLL = Stage("roll-dots", [dot_die(roll)], actor=Actor.CHANCE, uncounted="ludo-roll")
TRY_AGAIN: Stage[Ludo] = Stage(
    lambda state: Event("ludo-try-again", player=state.turn, tries=TRIES - state.misses),
    ROLL.actions,
    actor=Actor.CHANCE,
)
WHICH: Stage[Ludo] = Stage(
    ask_which,
    [
        Action(
            Which,
            choose,
            legal=lambda state: map(Which, ways(state, state.held(Dots).n)),
            heard=tuple(map(Which, ("out", *PLACES))),
            chosen=True,
        )
    ],
    first=Refusal("ludo-choose-first"),
    early=DOTS,
)


# What a table that is not asked adds to a roll: "out", "home" and "thrown out"


class Arrived(Move, kind="ludo-arrived"):
    player: int | None = None


class Thrown(Move, kind="ludo-thrown"):
    player: int | None = None


def last_did(state: Ludo, did: str) -> bool:
    return state.last is not None and state.last.did == did and state.last.seat in state.present


def open_three(state: Ludo) -> bool:
    last = state.last
    return bool(
        last and (last.dots, last.did) == (COMES_OUT, "walk") and state.herds[last.seat].barn
    )


def came_out(state: Ludo, said: Word) -> Outcome[Ludo]:
    if (last := state.last) is None:
        # No roll is open, so it is the report of one.
        step = roll(state, Dots(COMES_OUT))
        return step if state.herd.barn and not state.herd.roaming else came_out(step.state, said)
    herd = state.herds[last.seat]
    if last.did == "out":
        return Step(state)
    if last.did == "home" and herd.trail.threes and herd.barn:
        trail = Trail(threes=herd.trail.threes - 1, broken=True)
    elif refusal := why_not(replace(state, turn=last.seat), last.dots, "out"):
        return refusal
    else:
        trail = herd.trail.came_out()
    state = replace(
        state.with_herd(last.seat, herd.with_one_out(trail)), last=replace(last, did="out")
    )
    return Step(state, Event(said.kind, player=last.seat))


def walked_on(state: Ludo, _: Which) -> Step[Ludo]:
    """Which animal it was makes no difference, but a three has then brought none out."""
    if state.last is None or not open_three(state):
        return Step(state)
    herd = state.herds[state.last.seat]
    walked = state.with_herd(state.last.seat, replace(herd, trail=herd.trail.walked()))
    return Step(replace(walked, last=replace(state.last, dots=0)))


def had_a_choice(state: Ludo) -> bool:
    several = state.last is not None and state.herds[state.last.seat].roaming > 1
    return last_did(state, "walk") and (several or open_three(state)) and not state.waiting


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
    trail, laps = trail_home(state, report.seat), [state.length] if state.length else LENGTH.values
    return trail.broken or bool(trail.threes) or any(map(trail.to_go, laps))


def may_be_out(herd: Herd) -> bool:
    return bool(herd.roaming or (herd.trail.threes and herd.barn))


def feed(state: Ludo, seat: int) -> Ludo:
    herd, trail = state.herds[seat], trail_home(state, seat)
    herd = Herd(herd.barn - (not herd.roaming), (), herd.home + 1, max(herd.roaming - 1, 0), trail)
    state = state.with_herd(seat, herd).reported(seat, Report(seat, 0, "home"))
    return learn_lap(state, trail) if herd.followed else state


def means_referee(state: Ludo) -> bool:
    """A bare "home" is the child's, unless only the referee's animal can have got there."""
    if last_did(state, "home") or may_be_home(state, state.last):
        return False
    return may_be_home(state, state.mine) or (state.mine is not None and state.mine.did == "home")


def arrive(state: Ludo, told: Arrived) -> Outcome[Ludo]:
    """It is the last roller's animal, or else the nearest child's who has one out."""
    own = means_referee(state) if told.player is None else told.player == state.referee
    last = state.mine if own else state.last
    if last and last.did == "home" and told.player in (None, last.seat):
        return Step(state)
    backwards = sorted(state.present, key=lambda seat: (state.turn - seat) % state.seats)
    meant = [told.player] if told.player is not None else [last and last.seat, *backwards]
    seat = next((s for s in meant if s in state.present and may_be_out(state.herds[s])), None)
    if seat is None:
        return Refusal("ludo-no-such-animal")
    fed = feed(state, seat)
    unsure = may_be_out(fed.herds[seat]) and not fed.herds[seat].roaming
    home = Event(told.kind, player=seat, sound="star")
    return Step(fed, home, *[Event("ludo-another-out")] * unsure)


def doubt_arrival(state: Ludo, told: Arrived) -> Event | None:
    """It would win the game, though the child's rolls come to less than half of three laps."""
    step = arrive(state, told)
    if state.over or isinstance(step, Refusal) or not step.state.winners:
        return None
    least = ANIMALS * (state.length or LENGTH.values.start)
    return Event("really-home") if state.rolled[step.state.winners[0]] < least / 2 else None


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


def throwable(state: Ludo) -> dict[Thrown, int]:
    """A name is needless if the last roll, or the referee's after it, can have hit only one."""
    movers = {report.seat for report in (state.last, state.mine) if report}
    named = {Thrown(seat): seat for seat in state.present if state.herds[seat].roaming}
    victims = [seat for seat in named.values() if movers != {seat}]
    return named | ({Thrown(): victims[0]} if len(victims) == 1 else {})


def thrown(state: Ludo, told: Thrown) -> Outcome[Ludo]:
    if (seat := throwable(state).get(told)) is None:
        return Refusal("ludo-not-there")
    state = recounted(state, seat, replace(state.herds[seat], barn=state.herds[seat].barn + 1))
    return Step(state, Event("ludo-thrown-out", player=seat, sound="penalty"))


OUT = Word("ludo-came-out")
REMARKS: list[Action[Ludo, Any]] = [
    Action(OUT, came_out, legal=lambda s: [OUT] * open_three(s), when=lambda s: not s.over),
    Action(Which, walked_on, legal=(), heard=tuple(map(Which, PLACES)), when=had_a_choice),
    Action(
        Arrived,
        arrive,
        legal=lambda s: [Arrived()] * (last_did(s, "walk") and not doubt_arrival(s, Arrived())),
        heard=lambda state: [Arrived()] if state.over else map(Arrived, (None, *state.present)),
        when=lambda state: just_home(state) or not state.over,
        confirm=doubt_arrival,
    ),
    Action(
        YOU_ARE_HOME,
        lambda state, _: arrive(state, Arrived(state.referee)),
        legal=lambda s: (
            [YOU_ARE_HOME] * (may_be_home(s, s.mine) and not doubt_arrival(s, Arrived(s.referee)))
        ),
        confirm=lambda state, _: doubt_arrival(state, Arrived(state.referee)),
        when=lambda state: state.referee in state.present and not state.over,
    ),
    Action(Word("ludo-not-home"), not_arrived, legal=(), when=just_home),
    Action(Thrown, thrown, legal=(), heard=throwable, when=lambda s: s.throws_out and not s.over),
]


# House rule: throwing out. It needs the order of the barns, and who plays which animals


def unnamed(state: Ludo) -> list[int]:
    return [seat for seat in state.present if state.kinds[seat] is None]


def knows_who_meets(state: Ludo) -> bool:
    barns = SPACING.key in state.facts and not free_kinds(barn_order(state.facts))
    return barns and not unnamed(state)


def a_free_kind(
    taken: Callable[[Ludo], Sequence[str | None]], keep: Callable[[Ludo, str], Ludo]
) -> Action[Ludo, Animal]:
    def name(state: Ludo, said: Animal) -> Outcome[Ludo]:
        if said.animal not in (free := free_kinds(taken(state))):
            return Refusal("ludo-other-kind", animals=free)
        return Step(keep(state, said.animal), Event("ludo-kind", animal=said.animal))

    return Action(Animal, name, heard=tuple(map(Animal, KINDS.values)))


def with_next_barn(state: Ludo, kind: str) -> Ludo:
    return state.learn(ORDER.key, barn_order({ORDER.key: (*barn_order(state.facts), kind)}))


def with_kind(state: Ludo, kind: str) -> Ludo:
    state = replace(state, kinds=put(state.kinds, unnamed(state)[0], kind))
    free = free_kinds(state.kinds)
    return with_kind(state, free[0]) if unnamed(state) and len(free) == 1 else state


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


NEXT_BARN: Stage[Ludo] = Stage(
    lambda state: Event("ludo-ask-order", animal=barn_order(state.facts)[-1]),
    [a_free_kind(lambda state: barn_order(state.facts), with_next_barn)],
    about_box=True,
)
WHOSE_KIND: Stage[Ludo] = Stage(
    "ludo-ask-kind",
    [a_free_kind(lambda state: state.kinds, with_kind)],
    seat=lambda state: unnamed(state)[0],
    only_counted=True,
)
RIVAL: Stage[Ludo] = Stage(
    lambda state: Event("ludo-ask-rival", players=tuple(rivals(state))),
    [answers.player(rivals, throw_out, lambda *_: Refusal("ludo-not-there"))],
)


# Putting the record right


class Stands(Move, kind="ludo-stands"):
    player: int
    which: str
    n: int


def count_home(state: Ludo, seat: int, n: int) -> Step[Ludo]:
    """The front animals are the likeliest to have arrived; a false arrival is one step short."""
    herd = state.herds[seat]
    path = tuple(min(at, state.length - 1) for at in herd.line(state.length)[n:] if at >= 0)
    return corrected(state, seat, Herd(min(herd.barn, ANIMALS - n), path, n))


def count_barn(state: Ludo, seat: int, n: int) -> Outcome[Ludo]:
    """The back animals are the likeliest never to have left; a missed start is on space 0."""
    herd = state.herds[seat]
    if (out := ANIMALS - n - herd.home) < 0:
        return Refusal("ludo-only-three")
    return corrected(state, seat, Herd(n, (herd.path + (0,) * out)[:out], herd.home))


def place(state: Ludo, told: Stands) -> Outcome[Ludo]:
    herd = state.herds[told.player]
    if (start := herd.at(told.which)) is None or told.n >= state.length:
        return Refusal("ludo-no-such-animal")
    return corrected(state, told.player, herd.without(start).with_one_on(told.n))


def any_place(state: Ludo) -> Iterator[Stands]:
    for seat in (seat for seat in state.present if state.herds[seat].path):
        for which, n in product(state.herds[seat].places, range(state.length)):
            yield Stands(seat, which, n)


def recounted(state: Ludo, seat: int, herd: Herd) -> Ludo:
    """Only its counts are taken, and what the rolls have told is void."""
    state = state.reported(seat, None) if state.last_of(seat) else state
    roaming = ANIMALS - herd.barn - herd.home
    return state.with_herd(seat, Herd(herd.barn, (), herd.home, roaming, Trail(broken=True)))


def corrected(state: Ludo, seat: int, herd: Herd) -> Step[Ludo]:
    state = state.with_herd(seat, herd) if state.counting else recounted(state, seat, herd)
    return Step(state, NOTED, whereabouts(state, Where(seat)))


def forget_order(state: Ludo, _: Word) -> Step[Ludo]:
    return Step(replace(state, kinds=(None,) * state.seats).learn(ORDER.key, None), NOTED)


def counted_for_throwing(state: Ludo) -> bool:
    return bool(state.length) and state.throws_out


def put_back(now: Ludo, earlier: Ludo) -> Iterator[Event]:
    for seat, (herd, was) in enumerate(zip(now.herds, earlier.herds, strict=True)):
        if herd.barn < was.barn:
            yield Event("ludo-back-in-barn", player=seat)
        if now.counting and earlier.counting:
            line, old = Counter(herd.line(now.length)), Counter(was.line(now.length))
            for at, before in zip((line - old).elements(), (old - line).elements(), strict=True):
                if 0 <= before < at:
                    yield Event("ludo-steps-back", player=seat, n=at - before)
                elif before >= 0:
                    yield Event("ludo-back-on", player=seat, n=before)
        elif herd.barn > was.barn or herd.home > was.home:
            yield Event("ludo-back-on-path", player=seat)
        elif was.roaming and (n := sum(herd.trail.reports[len(was.trail.reports) :])) > 0:
            yield Event("ludo-steps-back", player=seat, n=n)


# Questions from the table


class Where(Move, kind="ludo-where"):
    player: int | None = None


def whereabouts(state: Ludo, asked: Where) -> Event:
    herd = state.herds[seat := state.named(asked.player)]
    if herd.roaming:
        return Event("ludo-herd-roaming", player=seat, out=herd.roaming, home=herd.home)
    out = len(herd.path)
    return Event("ludo-herd", player=seat, barn=herd.barn, out=out, path=herd.path, home=herd.home)


def where(state: Ludo, asked: Where) -> Iterator[Event]:
    yield whereabouts(state, asked)
    if (herd := state.herds[state.named(asked.player)]).roaming:
        steps = herd.trail.steps if herd.followed else None
        # Near its food, an animal may have had to let a roll go.
        if steps is not None and steps < (state.length or LENGTH.values.stop):
            yield Event("about-ludo-walked", n=steps)
        else:
            yield Event("about-ludo-not-followed")


def to_go(state: Ludo, _: Word) -> Event:
    herd = state.herd
    if not herd.places:
        return Event("ludo-how-out")
    left = state.length - herd.path[0] if herd.path else herd.steps_left(state.length)
    return Event("ludo-to-go", n=left) if left and herd.followed else Event("not-counted")


class Eats(Move, kind="ludo-eats"):
    animal: str | None = None


def eats(state: Ludo, asked: Eats) -> Event:
    if asked.animal:
        return Event("ludo-eats", kind=asked.animal)
    return Event("ludo-mine-eat", player=state.turn)


def tries_left(state: Ludo, _: Word) -> Event:
    left = 1 if state.herd.places else TRIES - state.misses
    return Event("about-ludo-tries", player=state.turn, n=left)


def how_throw(state: Ludo, _: Word) -> Event:
    return SetRule(THROWING_OUT, state.option(THROWING_OUT)).told_in("ludo")


# Taking a seat, and how the referee plays in its own


def join(state: Ludo, seat: int) -> Step[Ludo]:
    """A newcomer may need the animals of a child who has left."""
    kinds = tuple(None if at in state.gone else kind for at, kind in enumerate(state.kinds))
    return Step(replace(state, kinds=kinds), Event("ludo-join", player=seat))


def strategy(state: Ludo, strength: Strength, chance: Random) -> Move | None:
    """Gentle play looks after its stragglers, and fair play runs with the front animal."""
    if state.landed is not None:
        met = rivals(state)
        hurts = min(met, key=lambda seat: turns_to_win(state, seat))
        return answers.Player(chance.choice(list(met)) if strength is Strength.GENTLE else hurts)
    if not isinstance(dots := state.waiting, Dots) or not (places := ways(state, dots.n)):
        return None
    if strength is Strength.GENTLE:
        return Which(chance.choice(places) if "out" in places else places[-1])
    if strength is Strength.FAIR:
        return Which(next((at for at in places if at != "out"), "out"))
    if state.has_gaps:
        return Which("out")
    return Which(min(places, key=lambda at: behind(advance(state, dots.n, at).state, state.turn)))


def turns_to_win(state: Ludo, seat: int) -> float:
    herd = state.herds[seat]
    return odds.turns_to_feed(herd.barn, [state.length - at for at in herd.path], state.length)


def behind(state: Ludo, seat: int) -> float:
    """By how many turns, counting what the rivals' next rolls and later ones may throw out."""
    others, own = [other for other in state.present if other != seat], turns_to_win(state, seat)
    herd, risk = state.herds[seat], 0.0
    for other, dots in product(others if state.throws_out else (), DOTS):
        landings = [at + dots.n for at in state.herds[other].path]
        landings += [0] * (dots.n == COMES_OUT and state.herds[other].barn > 0)
        met = (rivals(replace(state, turn=other, landed=at)).get(seat) for at in landings)
        if hit := [at for at in met if at is not None]:
            thrown_back = state.with_herd(seat, replace(herd.without(max(hit)), barn=herd.barn + 1))
            risk += (turns_to_win(thrown_back, seat) - own) / len(DOTS)
    if state.throws_out:
        risk += len(others) / state.length * odds.turns_at_stake(herd.path, state.length)
    return own + risk - min(turns_to_win(state, each) for each in others)


HOME: Count[Ludo] = Count(
    "ludo-score",
    "homes",
    repair="ludo-at-home",
    values=range(ANIMALS + 1),
    set=count_home,
    when=LENGTH.is_settled,
)
GAME = Game(
    id="ludo",
    number=1,
    players=range(2, 5),
    age=3,
    options=(THROWING_OUT, JUST_PLAY),
    sections=(
        Section(
            "ludo",
            'The board "Lass dich nicht ärgern, Bauer!".',
            (LENGTH, CANDIDATES, SPACING, ORDER),
            check_board,
        ),
    ),
    state=Ludo,
    stage=stage,
    proceed=proceed,
    score=lambda state: state.homes,
    counts=[
        HOME,
        replace(
            HOME,
            name="ludo-in-barn",
            of=lambda state: [herd.barn for herd in state.herds],
            repair="ludo-in-barn",
            set=count_barn,
        ),
    ],
    remarks=uncounted(REMARKS),
    repairs=[
        replace(LENGTH.repair(), when=LENGTH.is_settled),
        replace(SPACING.repair(lambda state: spacings(state.length)), when=counted_for_throwing),
        Action(Word("ludo-other-order"), forget_order, when=counted_for_throwing),
        Action(Stands, place, heard=any_place),
    ],
    queries=[
        Query(Where, where, lambda state: map(Where, (*state.present, None))),
        Query(Word("ludo-to-go"), to_go),
        Query(Eats, eats, tuple(map(Eats, (*HERDS, None)))),
        Query(Word("how-throw"), how_throw),
        Query(Word("tries"), tries_left, heard=()),
    ],
    explains=("how-out", "how-home"),
    misses=("ludo-stays-in",),
    first_to_finish=True,
    animals=lambda state: state.kinds,
    put_back=put_back,
    on_turn=turn_of,
    on_join=join,
    strategy=strategy,
)
