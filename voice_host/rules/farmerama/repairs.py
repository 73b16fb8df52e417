"""Putting the record right. Each repair changes one thing and keeps the rest."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from voice_host.rules.farmerama import flow, host, printed, rounds
from voice_host.rules.farmerama.parts import ANIMALS, CROPS, SECTORS, TASKS
from voice_host.rules.farmerama.questions import name_task, objection
from voice_host.rules.farmerama.scoring import FINAL_FIGURES
from voice_host.rules.farmerama.state import Chore, FarmState, Outcome
from voice_host.rules.game import Step, put
from voice_host.rules.moves import NOT_NOW, Event, Move, Refusal

NOTED = Event.of("noted")

# Every phrase is listened for, so only the usual values can be said in one breath.
# Any other is reached through `farm-recount`, which asks for the figure again.
_IN_ONE_BREATH = {
    "scarecrows": range(8),
    "crops": range(26),
    "fields": range(16),
    "stars": range(21),
}
_ROUNDS = range(1, 41)
_MISSED_CARDS = 6


def offered(state: FarmState) -> Iterator[Move]:
    yield from _of_figures(state)
    yield from _of_the_box(state)
    if state.phase == "score":
        return
    yield Move.of("farm-score-now")
    yield from (Move.of("farm-round", n=n) for n in _ROUNDS)
    taken = state.deck - state.cards_left
    yield from (Move.of("farm-cards-left", n=n) for n in range(rounds.full_deck(state) - taken + 1))
    for seat in state.present:
        yield from (Move.of("farm-chose", player=seat, task=task) for task in TASKS)
        most = state.bonus_cards(seat) + min(state.cards_left, _MISSED_CARDS)
        yield from (Move.of("farm-cards", player=seat, n=n) for n in range(most + 1))


def _of_figures(state: FarmState) -> Iterator[Move]:
    """The figures that the table has told, and the one that it is asked for."""
    if state.tracked or (state.round == 1 and state.phase != "score"):
        return
    names = ("scarecrows", *FINAL_FIGURES)
    figures = [
        (seat, name) for seat in state.present for name in names if state.figures[seat].has(name)
    ]
    yield from (Move.of("farm-recount", player=seat, figure=name) for seat, name in figures)
    if isinstance(asked := flow.stage(state), host.TellFigure):
        figures.append((asked.seat, asked.figure))
    for seat, name in figures:
        for n in _IN_ONE_BREATH.get(name, ()):
            yield Move.of("farm-figure", player=seat, figure=name, n=n)


def _of_the_box(state: FarmState) -> Iterator[Move]:
    """Only numbers that are in use: an unknown one is asked for anyway."""
    facts = state.facts
    if state.phase == "score" or state.tracked:
        told = (animal for animal in ANIMALS if printed.StallStars(animal).key in facts)
        yield from (Move.of("box-stall", animal=animal) for animal in told)
    if state.phase != "score":
        if printed.WheelSize().key in facts:
            yield from (Move.of("box-positions", n=n) for n in printed.POSITIONS)
        for number in _wheel_now(state):
            for n in printed.TIMES:
                yield Move.of("box-wheel", task=number.task, company=number.company, n=n)
    if not state.tracked:
        return
    yield from (Move.of("box-track", animal=animal) for animal in ANIMALS)
    if printed.LargeArea().key in facts:
        yield Move.of("box-large-area")
    for sign in (*CROPS, *ANIMALS, "pacifier"):
        if _sector_of(sign).key in facts:
            yield from (Move.of("box-sector", sign=sign, n=n) for n in SECTORS)
    for animal in ("sheep", "pig", "cow"):
        for portion in (p for p in printed.portions(animal) if p.key in facts):
            for n in printed.PORTIONS:
                yield Move.of("box-portion", animal=animal, crop=portion.good, n=n)


def _wheel_now(state: FarmState) -> list[printed.WheelNumber]:
    try:
        return printed.wheel_numbers(printed.WheelSize().position(state.facts, state.round))
    except printed.Unknown:
        return []


def _sector_of(sign: str) -> printed.Printed:
    if sign == "pacifier":
        return printed.PacifierSector()
    return printed.SowingSector(sign) if sign in CROPS else printed.AnimalSector(sign)


def repair(state: FarmState, move: Move) -> Outcome | None:
    """None if the move is not one of these repairs."""
    if move.kind.startswith("box-"):
        return _repair_box(state, move)
    if move.kind in ("farm-recount", "farm-figure"):
        n = move.number() if move.has("n") else None
        changed = state.with_figure(move.number("player"), move.word("figure"), n)
        return reconsider(changed, NOTED if n is None else Event.of("farm-figure", n=n))
    if move.kind not in _OF_THE_ROUND:
        return None
    return NOT_NOW if state.phase == "score" else _OF_THE_ROUND[move.kind](state, move)


def reconsider(state: FarmState, told: Event, *, afresh: bool = False) -> Step[FarmState]:
    """Decide the bonus cards again, unless a tracked farm has already built on them."""
    if state.phase not in ("bonus", "work") or state.begun:
        return Step(state, (told,))
    again = flow.proceed(Step(replace(state, phase="choose", awards=None, pending=None)))
    if again.state.awards == state.awards and not afresh:
        return Step(state, (told,))
    lost = (seat for seat in state.awards or () if seat not in (again.state.awards or ()))
    return again.led_by(told, *(Event.of("farm-back-card", player=seat) for seat in lost))


def _choose_again(state: FarmState, move: Move) -> Outcome:
    seat, task = move.number("player"), move.word("task")
    chore, told = state.chores[seat], Event.of("farm-chose", player=seat, task=task)
    if chore.task == task:
        return Step(state, (told,))
    if chore != Chore(chore.task):
        return Refusal.of("farm-task-begun", player=seat)
    return reconsider(replace(name_task(state, seat, task), pending=None), told, afresh=True)


def _count_cards(state: FarmState, move: Move) -> Outcome:
    """The count includes a card that was won in this round."""
    seat, n = move.number("player"), move.number()
    if n > state.bonus_cards(seat) + state.cards_left:
        return NOT_NOW
    if state.awards and n == 0:
        state = replace(state, awards=tuple(other for other in state.awards if other != seat))
    state = replace(state, gardens=put(state.gardens, seat, n - (seat in (state.awards or ()))))
    return Step(state, (Event.of("farm-garden", player=seat, n=n),))


def _count_deck(state: FarmState, move: Move) -> Outcome:
    state = replace(state, deck=state.deck - state.cards_left + move.number())
    if state.deck > rounds.full_deck(state):
        return NOT_NOW
    return Step(state, (Event.of("farm-cards-left", n=move.number()),))


def _set_round(state: FarmState, move: Move) -> Outcome:
    told = Event.of("farm-round", n=move.number())
    return _rebrief(replace(state, round=move.number()), told)


def _rebrief(state: FarmState, told: Event) -> Step[FarmState]:
    """The wheel's numbers have changed, so the host reads the tasks out again."""
    if state.phase == "work" and not state.tracked:
        state = replace(state, phase="bonus")
    return Step(state, (told,))


_OF_THE_ROUND: Mapping[str, Callable[[FarmState, Move], Outcome]] = {
    "farm-chose": _choose_again,
    "farm-cards": _count_cards,
    "farm-cards-left": _count_deck,
    "farm-round": _set_round,
    "farm-score-now": lambda state, _move: rounds.end_play(state),
}


def _repair_box(state: FarmState, move: Move) -> Outcome:
    match move.kind:
        case "box-wheel" if wheel := _wheel_now(state):
            number = replace(wheel[0], task=move.word("task"), company=move.word("company"))
            step = _relearn(state, number, move.number())
            return _rebrief(step.state, *step.events) if isinstance(step, Step) else step
        case "box-positions":
            beyond = range(move.number() + 1, printed.POSITIONS.stop)
            state = _forget(state, *(n for p in beyond for n in printed.wheel_numbers(p)))
            state = state.learn(printed.WheelSize().key, move.number())
            return _rebrief(state, Event.of("farm-learned", n=move.number()))
        case "box-sector":
            # A crop that was thought to be there is asked for again, so two can be swapped.
            rivals = map(printed.SowingSector, CROPS if move.word("sign") in CROPS else ())
            state = _forget(state, *(r for r in rivals if r.told(state.facts) == move.number()))
            return _relearn(state, _sector_of(move.word("sign")), move.number())
        case "box-portion":
            portion = printed.Portion(move.word("animal"), move.word("crop"))
            return _relearn(state, portion, move.number())
        case "box-stall":
            state = _forget(replace(state, summed=()), printed.StallStars(move.word("animal")))
        case "box-track":
            track = (printed.TrackStars(move.word("animal"), s) for s in printed.TRACK_STEPS)
            state = _forget(replace(state, summed=()), *track)
        case "box-large-area":
            state = _forget(state, printed.LargeArea())
        case _:
            return NOT_NOW
    return Step(state, (Event.of("farm-forgotten"),))


def _relearn(state: FarmState, number: printed.Printed, n: int) -> Outcome:
    return objection(number, state, n) or Step(
        state.learn(number.key, n), (Event.of("farm-learned", n=n),)
    )


def _forget(state: FarmState, *numbers: printed.Printed) -> FarmState:
    keys = {number.key for number in numbers}
    return replace(state, facts={k: v for k, v in state.facts.items() if k not in keys})
