"""Pig. Roll as often as you dare, and stop to keep your points: a one loses them."""

from dataclasses import dataclass, replace
from random import Random

from voice_host import plugin as host
from voice_host.plugin import Action, Dots, Event, Move, Refusal, Stage, Step, Word

GOAL = host.Option("goal", "The points that win.", ("50", "30", "100"), per_player=True)


@dataclass(frozen=True, kw_only=True)
class Pig(host.State):
    points: tuple[int, ...] = host.per_seat(0)
    at_stake: int = 0
    """Rolled in this turn, and not yet kept."""

    def with_points(self, seat: int, n: int) -> "Pig":
        return replace(self, points=host.put(self.points, seat, n))


def turn_of(state: Pig, seat: int) -> Step[Pig]:
    return Step(replace(state, turn=seat, at_stake=0))


def roll(state: Pig, dots: Dots) -> Step[Pig]:
    if dots.n == 1:
        return turn_of(state, state.after(state.turn)).then(Event("pig-lost", sound="penalty"))
    state = replace(state, at_stake=state.at_stake + dots.n)
    return Step(state, Event("pig-rolled", n=dots.n, total=state.at_stake))


def stop(state: Pig, _: Word) -> Step[Pig] | Refusal:
    if not state.at_stake:
        return Refusal("pig-roll-first")
    seat, n = state.turn, state.points[state.turn] + state.at_stake
    kept = Event("pig-kept", player=seat, n=n, sound="star")
    return turn_of(state.with_points(seat, n), state.after(seat)).then(kept)


ROLL = host.die(roll, faces=6)
STOP = Action(Word("pig-stop"), stop, replaces=Dots.kind)
FIRST_ROLL: Stage[Pig] = Stage(
    "pig-ask-roll", [ROLL, replace(STOP, legal=())], actor=host.Actor.CHANCE
)
ROLL_OR_STOP: Stage[Pig] = Stage("pig-ask-on", [ROLL, STOP])


def end_at_the_goal(state: Pig) -> Step[Pig]:
    won = tuple(s for s in state.present if state.points[s] >= int(state.option(GOAL, s)))
    return Step(replace(state, winners=won or None))


class HasPoints(Move, kind="pig-has"):
    player: int
    n: int


def count(state: Pig, told: HasPoints) -> Step[Pig]:
    echo = Event("pig-score", player=told.player, n=told.n)
    return Step(state.with_points(told.player, told.n), echo)


def strategy(state: Pig, strength: host.Strength, chance: Random) -> Move | None:
    """Stopping at twenty keeps the most points in the long run. Weaker play dares more."""
    daring = {"gentle": 30, "fair": 10, "clever": 0}[strength]
    wins = state.points[state.turn] + state.at_stake >= int(state.option(GOAL, state.turn))
    return Word("pig-stop") if wins or state.at_stake >= 20 + chance.randint(0, daring) else None


GAME = host.Game(
    id="pig",
    players=range(2, 5),
    age=6,
    options=(GOAL,),
    state=Pig,
    set_up=lambda state: Step(state, Event("pig-rule-goal", value=int(state.option(GOAL)))),
    stage=lambda state: ROLL_OR_STOP if state.at_stake else FIRST_ROLL,
    proceed=end_at_the_goal,
    score=lambda state: state.points,
    repairs=[Action(HasPoints, count, heard=host.each_seat(HasPoints, range(100)))],
    on_turn=turn_of,
    on_join=host.just_sit_down,
    strategy=strategy,
)
