"""The rules of a round, which are the same in both ways to play."""

from dataclasses import dataclass, replace

from voice_host.engine.events import Event
from voice_host.engine.state import Step
from voice_host.games.farmerama import parts, printed
from voice_host.games.farmerama.scoring import Figures
from voice_host.games.farmerama.state import Chore, Farmerama


@dataclass(frozen=True)
class Untold:
    """A tie-break that only the table can decide. The figures of `seats` are lacking."""

    figure: str
    tied: tuple[int, ...]
    seats: tuple[int, ...]


@dataclass(frozen=True)
class Clash:
    """Players who chose the same task: who wins the bonus card, and by which tie-break."""

    task: str
    winner: int | None
    reason: str = ""


def unnamed(state: Farmerama) -> list[int]:
    return [seat for seat in state.present if state.chores[seat].task is None]


def by_task(state: Farmerama) -> dict[str, tuple[int, ...]]:
    """Who has chosen each card, once all are named."""
    sharing: dict[str, tuple[int, ...]] = {}
    for seat in state.present:
        task = str(state.chores[seat].task)
        sharing[task] = (*sharing.get(task, ()), seat)
    return sharing


def clashes(state: Farmerama) -> list[Clash] | Untold:
    found = []
    for task, rivals in by_task(state).items():
        if len(rivals) > 1 and sum(state.gardens) < state.deck:
            clash = _break_tie(state, task, rivals)
            if isinstance(clash, Untold):
                return clash
            found.append(clash)
    return found


def _break_tie(state: Farmerama, task: str, tied: tuple[int, ...]) -> Clash | Untold:
    """Each tie-break is only for those whom the one before left level."""
    compared = {(each.figure, each.tied): each.ahead for each in state.compared}
    for figure, best in (("cards", min), ("scarecrows", max), ("crops", min)):
        values = {
            seat: state.gardens[seat] if figure == "cards" else getattr(state.figures[seat], figure)
            for seat in tied
        }
        if not (lacking := tuple(seat for seat in tied if values[seat] is None)):
            tied = tuple(seat for seat in tied if values[seat] == best(values.values()))
        elif (figure, tied) in compared:
            tied = compared[figure, tied]
        else:
            return Untold(figure, tied, lacking)
        if len(tied) == 1:
            return Clash(task, tied[0], figure)
    return Clash(task, None)


def winners(decided: list[Clash]) -> tuple[int, ...]:
    return tuple(sorted(clash.winner for clash in decided if clash.winner is not None))


def needs_lot(state: Farmerama, decided: list[Clash]) -> bool:
    return len(winners(decided)) > state.cards_left and state.lot not in winners(decided)


def award(state: Farmerama, decided: list[Clash]) -> Step[Farmerama]:
    if len(winners(decided)) > state.cards_left:
        decided = [Clash(c.task, c.winner, "lot") for c in decided if c.winner == state.lot]
    events = [
        Event("farm-no-award", task=clash.task)
        if clash.winner is None
        else Event("farm-award", player=clash.winner, reason=clash.reason, sound="star")
        for clash in decided
    ]
    state = replace(state, awards=winners(decided))
    if len(winners(decided)) > 1:
        events.append(Event("farm-draw-lots"))
    if state.awards and not state.cards_left:
        events.append(Event("farm-last-card"))
    elif state.awards and state.cards_left <= parts.ON_DISPLAY:
        events.append(Event("farm-cards-left", n=state.cards_left))
    return Step(state, *events)


def wheel_number(state: Farmerama, seat: int) -> printed.WheelNumber | None:
    """The number that limits a player's task."""
    task = state.chores[seat].task
    if task not in parts.WHEEL_TASKS:
        return None
    position = printed.WheelSize().position(state.box, state.round)
    return printed.WheelNumber(task, company(state, task), position)


def allowance(state: Farmerama, seat: int) -> int | None:
    """How often a player may sow, harvest or take water. The supply card has one sowing."""
    if number := wheel_number(state, seat):
        return state.box.need(number)
    return int(state.chores[seat].task == "supply")


def company(state: Farmerama, task: str | None) -> str:
    """A card still counts after its player has left."""
    return "shared" if sum(chore.task == task for chore in state.chores) > 1 else "alone"


def read_the_wheel(state: Farmerama) -> None:
    """Waits for any of this round's numbers that is unknown."""
    for seat in state.present:
        allowance(state, seat)


def briefing(state: Farmerama) -> list[Event]:
    """What everyone may do. Those who share a task are named together."""
    sharing = by_task(state)
    counts = {task: allowance(state, seats[0]) for task, seats in sharing.items()}
    unknown = {task: company(state, task) for task, n in counts.items() if n is None}
    # Said once for all, "the big number" keeps a round without a clash short.
    all_big = len(unknown) > 1 and all(company(state, task) == "alone" for task in sharing)
    events = [
        Event(
            f"farm-may-{task}",
            players=seats,
            count=len(seats),
            n=counts[task] or 0,
            size="unsaid" if all_big else unknown.get(task, "known"),
        )
        for task, seats in sharing.items()
    ]
    return [*events, Event("farm-big-numbers")] if all_big else events


def is_small_table(state: Farmerama) -> bool:
    return len(state.present) < parts.FULL_TABLE


def cards_to_turn_up(state: Farmerama) -> int:
    """What refills the display at the end of this round."""
    taken = len(state.awards or ())
    still_shown = min(parts.ON_DISPLAY, state.cards_left + taken) - taken
    return min(parts.ON_DISPLAY, state.cards_left) - still_shown


def is_last(state: Farmerama, ahead: int = 0) -> bool:
    """Whether the game ends with this round, or with one so many `ahead`."""
    too_long = is_small_table(state) and state.round + ahead >= parts.SMALL_TABLE_ROUNDS
    return too_long or not state.cards_left


def end_round(state: Farmerama) -> Step[Farmerama]:
    if is_last(state):
        why = "farm-rounds-gone" if state.cards_left else "farm-cards-gone"
        return end_play(state).led_by(Event(why))
    events = []
    # The host has said all this with the tasks.
    if state.tracked:
        events.append(Event("farm-turn-wheel"))
        if refill := cards_to_turn_up(state):
            events.append(Event("farm-refill", n=refill))
        if is_last(state, ahead=1):
            events.append(Event("farm-last-round"))
    state = replace(_cleared(state), round=state.round + 1, phase="choose")
    return Step(state, *events, Event("farm-round", n=state.round))


def end_play(state: Farmerama) -> Step[Farmerama]:
    state = replace(_cleared(state), phase="score")
    if not state.tracked:
        # An empty garden has no stars to ask for.
        figures = tuple(Figures(stars=None if cards else 0) for cards in state.gardens)
        state = replace(state, figures=figures)
    return Step(state, Event("farm-scoring" if state.tracked else "farm-scoring-told"))


def _cleared(state: Farmerama) -> Farmerama:
    return replace(
        state,
        turn=state.present[0],
        gardens=tuple(map(state.bonus_cards, range(state.seats))),
        chores=(Chore(),) * state.seats,
        figures=(Figures(),) * state.seats,
        hasty=False,
        compared=(),
        lot=None,
        awards=None,
        gifted=(),
        begun=False,
        acted=(),
        queued=(),
        waiting=None,
    )


def sum_of(state: Farmerama, seat: int) -> Event:
    if state.figures[seat].has("total"):
        return Event("farm-points", player=seat, n=state.points[seat])
    tally = state.tally(seat)
    return Event.of("farm-sum", {"player": seat, "n": sum(tally), **tally._asdict()})


def finish(state: Farmerama) -> Farmerama:
    return replace(state, winners=state.leaders(state.points))


def full_deck(state: Farmerama) -> int:
    return parts.BONUS_CARDS + (parts.DARK_CARDS if state.advanced else 0)
