"""The start of a round: the task cards are named, and a clash earns a bonus card."""

from dataclasses import replace
from itertools import product, starmap
from typing import Any

from voice_host.engine import answers
from voice_host.engine.events import NOTED, Event, Refusal
from voice_host.engine.moves import Move
from voice_host.engine.stages import Action, Actor, Stage
from voice_host.engine.state import Step
from voice_host.games.farmerama import rounds, scoring
from voice_host.games.farmerama.farm import Farm
from voice_host.games.farmerama.parts import ANIMALS, GOODS, TASKS
from voice_host.games.farmerama.state import Chore, Farmerama

# The cards are revealed together, and named in seat order


class Task(Move, kind="farm-task"):
    task: str


TASK_CARDS = tuple(map(Task, TASKS))


def _ask_task(state: Farmerama) -> Event:
    first = len(rounds.unnamed(state)) == len(state.present)
    return Event("farm-ask-first-task" if first else "farm-ask-task", player=state.turn)


def with_task(state: Farmerama, seat: int, task: str) -> Farmerama:
    state = state.with_chore(seat, Chore(task))
    unnamed = rounds.unnamed(state)
    return replace(state, turn=unnamed[0]) if unnamed else state


def _name_task(state: Farmerama, card: Task) -> Step[Farmerama]:
    return Step(with_task(state, state.turn, card.task), Event("farm-task", task=card.task))


CHOOSE = Stage(_ask_task, [Action(Task, _name_task, legal=TASK_CARDS)])


def reveal(state: Farmerama) -> Step[Farmerama] | None:
    if state.phase != "choose" or rounds.unnamed(state):
        return None
    figures = state.figures
    if state.tracked:
        figures = tuple(map(scoring.tie_breakers, state.farms))
    elif state.round == 1:
        # Nobody has farmed yet, so there is nothing to ask.
        figures = (scoring.tie_breakers(Farm()),) * state.seats
    return Step(replace(state, phase="bonus", figures=figures, turn=state.present[0]))


# Who wins a clash. The host asks for a farm's figures only when they decide


def tell_figure(seat: int, figure: str) -> Stage[Farmerama]:
    def take(state: Farmerama, n: int) -> Step[Farmerama]:
        return Step(state.with_figure(seat, figure, n), Event("farm-figure", n=n))

    topic, allowed = "marker" if figure in ANIMALS else figure, scoring.RANGES[figure]
    prompt = Event(f"farm-ask-{topic}", player=seat, animal=figure, high=allowed[-1])
    return Stage(prompt, [answers.number(allowed, take)], seat=lambda _: seat)


def _draw_lot(rivals: tuple[int, ...]) -> Stage[Farmerama]:
    """Two clashes have winners, and one card is left."""
    winner: Action[Farmerama, Any] = answers.player(
        lambda _: rivals,
        lambda state, seat: Step(replace(state, lot=seat)),
        lambda *_: Refusal("farm-not-in-lot", players=rivals),
    )
    return Stage(Event("farm-ask-lot", players=rivals), [winner], actor=Actor.EVERYONE)


def undecided(state: Farmerama) -> Stage[Farmerama]:
    decided = rounds.clashes(state)
    if isinstance(decided, rounds.Untold):
        return tell_figure(decided.seat, decided.figure)
    return _draw_lot(rounds.winners(decided))


def award(state: Farmerama) -> Step[Farmerama] | None:
    if state.phase != "bonus" or state.awards is not None:
        return None
    decided = rounds.clashes(state)
    if isinstance(decided, rounds.Untold) or rounds.needs_lot(state, decided):
        return None
    return rounds.award(state, decided)


# What the bonus card gives a tracked farm: so many of a crop, water or stars


class Gift(Move, kind="farm-gift"):
    good: str | None = None
    n: int | None = None


GIFTS = tuple(product((*GOODS, "stars"), range(1, 11)))


def owed_gifts(state: Farmerama) -> list[int]:
    winners = (state.awards or ()) if state.tracked else ()
    return [seat for seat in winners if seat not in state.gifted and seat not in state.gone]


def take_gift(state: Farmerama, seat: int, gift: Gift) -> Step[Farmerama]:
    farm, event = state.farms[seat], NOTED
    if (good := gift.good) and (n := gift.n):
        farm = replace(farm, stars=farm.stars + n) if good == "stars" else farm.plus(good, n)
        event = Event("farm-gift", good=good, n=n)
    gifted = state.gifted if seat in state.gifted else (*state.gifted, seat)
    return Step(replace(state.with_farm(seat, farm), gifted=gifted, begun=True), event)


TELL_GIFT: Stage[Farmerama] = Stage(
    "farm-ask-gift",
    [
        Action(
            Gift,
            lambda state, gift: take_gift(state, owed_gifts(state)[0], gift),
            legal=(*starmap(Gift, GIFTS), Gift()),
        )
    ],
    seat=lambda state: owed_gifts(state)[0],
)
