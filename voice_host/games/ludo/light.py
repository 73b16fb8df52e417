"""The light way: the roll passes the turn, and the table adds "out" or "home" to it."""

from dataclasses import replace
from typing import Any

from voice_host.engine.answers import Dots
from voice_host.engine.events import Event, Refusal
from voice_host.engine.moves import Move, Word
from voice_host.engine.stages import Action, Actor, Stage, Wait
from voice_host.engine.state import Outcome, Step, put
from voice_host.games.components.laps import Trail
from voice_host.games.components.things import YOU_ARE_HOME, dot_die
from voice_host.games.ludo.board import (
    ANIMALS,
    CANDIDATES,
    COMES_OUT,
    LENGTH,
    MOST_CANDIDATES,
    PLACES,
    Herd,
    Ludo,
    Report,
    fit_to_length,
)
from voice_host.games.ludo.rules import Which, ask_roll, end_turn, miss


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
        placed = (herd.home * state.length + sum(herd.path) for herd in state.herds)
        return replace(state, herds=herds, rolled=tuple(map(max, state.rolled, placed)))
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
    state = replace(state, rolled=put(state.rolled, seat, state.rolled[seat] + n))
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
    hint += [Event("ludo-lesson-exact")] * (state.rolled[seat] >= LENGTH.values.start)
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


def doubt_arrival(state: Ludo, told: Arrived) -> Event | None:
    """It would win the game, though the child's rolls come to less than half of three laps."""
    step = arrive(state, told)
    if state.over or isinstance(step, Refusal) or not step.state.winners:
        return None
    least = ANIMALS * (state.length or LENGTH.values.start)
    return Event("really-home") if state.rolled[step.state.winners[0]] < least / 2 else None


def plausible(state: Ludo, told: Arrived) -> bool:
    return not doubt_arrival(state, told)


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


def walked_on(state: Ludo, _: Which) -> Step[Ludo]:
    """Which animal it was makes no difference, but a three has then brought none out."""
    if state.last is None or not open_three(state):
        return Step(state)
    herd = state.herds[state.last.seat]
    state = state.with_herd(state.last.seat, replace(herd, trail=herd.trail.walked()))
    return Step(replace(state, last=state.last and replace(state.last, dots=0)))


def had_a_choice(state: Ludo) -> bool:
    several = state.last is not None and state.herds[state.last.seat].roaming > 1
    return last_did(state, "walk") and (several or open_three(state)) and not state.waiting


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
    Action(Which, walked_on, legal=(), heard=tuple(map(Which, PLACES)), when=had_a_choice),
    Action(
        Arrived,
        arrive,
        legal=lambda state: (
            [Arrived()] if last_did(state, "walk") and plausible(state, Arrived()) else []
        ),
        heard=lambda state: [Arrived()] if state.over else map(Arrived, (None, *state.present)),
        when=lambda state: just_home(state) if state.over else state.loose,
        confirm=doubt_arrival,
    ),
    Action(
        YOU_ARE_HOME,
        lambda state, _: arrive(state, Arrived(state.referee)),
        legal=lambda s: (
            [YOU_ARE_HOME] if may_be_home(s, s.mine) and plausible(s, Arrived(s.referee)) else []
        ),
        confirm=lambda state, _: doubt_arrival(state, Arrived(state.referee)),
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
