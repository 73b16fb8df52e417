"""Taking a seat, and how the referee plays in its own."""

from dataclasses import replace
from itertools import product
from random import Random

from voice_host.engine import answers
from voice_host.engine.answers import Dots
from voice_host.engine.events import Event
from voice_host.engine.moves import Move
from voice_host.engine.referee import Strength
from voice_host.engine.state import Step
from voice_host.games.components import odds
from voice_host.games.components.things import DOTS
from voice_host.games.ludo.board import COMES_OUT, Ludo
from voice_host.games.ludo.rules import Which, advance, movable, rivals


def join(state: Ludo, seat: int) -> Step[Ludo]:
    """A newcomer may need the animals of a child who has left."""
    kinds = tuple(None if at in state.gone else kind for at, kind in enumerate(state.kinds))
    return Step(replace(state, kinds=kinds), Event("ludo-join", player=seat))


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
