"""The rules of a round, which are the same in both ways to play."""

from dataclasses import dataclass, replace

from voice_host.rules.farmerama import parts, printed
from voice_host.rules.farmerama.scoring import Figures
from voice_host.rules.farmerama.state import Chore, FarmState
from voice_host.rules.game import Step
from voice_host.rules.moves import Event


@dataclass(frozen=True)
class Untold:
    """A figure that only the table knows."""

    seat: int
    figure: str


@dataclass(frozen=True)
class Clash:
    """Players who chose the same task: who wins the bonus card, and by which tie-break."""

    task: str
    winner: int | None
    reason: str = ""


def unnamed(state: FarmState) -> list[int]:
    return [seat for seat in state.present if state.chores[seat].task is None]


def clashes(state: FarmState) -> list[Clash] | Untold:
    found = []
    for task in dict.fromkeys(state.chores[seat].task for seat in state.present):
        rivals = [seat for seat in state.present if state.chores[seat].task == task]
        if task is not None and len(rivals) > 1 and sum(state.gardens) < state.deck:
            clash = _break_tie(state, task, rivals)
            if isinstance(clash, Untold):
                return clash
            found.append(clash)
    return found


def _break_tie(state: FarmState, task: str, tied: list[int]) -> Clash | Untold:
    """Each tie-break is only for those whom the one before left level."""
    for figure, best in (("cards", min), ("scarecrows", max), ("crops", min)):
        values = {}
        for seat in tied:
            if figure == "cards":
                values[seat] = state.gardens[seat]
            elif state.figures[seat].has(figure):
                values[seat] = state.figures[seat].number(figure)
            else:
                return Untold(seat, figure)
        tied = [seat for seat in tied if values[seat] == best(values.values())]
        if len(tied) == 1:
            return Clash(task, tied[0], figure)
    return Clash(task, None)


def winners(decided: list[Clash]) -> tuple[int, ...]:
    return tuple(sorted(clash.winner for clash in decided if clash.winner is not None))


def needs_lot(state: FarmState, decided: list[Clash]) -> bool:
    return len(winners(decided)) > state.cards_left and state.lot not in winners(decided)


def award(state: FarmState, decided: list[Clash]) -> Step[FarmState]:
    if len(winners(decided)) > state.cards_left:
        decided = [Clash(c.task, c.winner, "lot") for c in decided if c.winner == state.lot]
    events = [
        Event.of("farm-no-award", task=clash.task)
        if clash.winner is None
        else Event.of("farm-award", player=clash.winner, reason=clash.reason, sound="star")
        for clash in decided
    ]
    state = replace(state, awards=winners(decided))
    if len(winners(decided)) > 1:
        events.append(Event.of("farm-draw-lots"))
    if state.awards and not state.cards_left:
        events.append(Event.of("farm-last-card"))
    return Step(state, tuple(events))


def wheel_number(state: FarmState, seat: int) -> printed.WheelNumber | None:
    """The number that limits a player's task. A card still counts after its player has left."""
    task = state.chores[seat].task
    if task not in parts.WHEEL_TASKS:
        return None
    shared = sum(chore.task == task for chore in state.chores) > 1
    position = printed.WheelSize().position(state.facts, state.round)
    return printed.WheelNumber(task, "shared" if shared else "alone", position)


def allowance(state: FarmState, seat: int) -> int:
    """How often a player may sow, harvest or take water. The supply card has one sowing."""
    if number := wheel_number(state, seat):
        return number.read(state.facts)
    return int(state.chores[seat].task == "supply")


def unread_wheel(state: FarmState) -> printed.Printed | None:
    try:
        for seat in state.present:
            allowance(state, seat)
    except printed.Unknown as unknown:
        return unknown.printed
    return None


def briefing(state: FarmState) -> list[Event]:
    """What everyone may do. Those who share a task are named together."""
    events = []
    for task in dict.fromkeys(state.chores[seat].task for seat in state.present):
        seats = tuple(seat for seat in state.present if state.chores[seat].task == task)
        n = allowance(state, seats[0])
        events.append(Event.of(f"farm-may-{task}", players=seats, count=len(seats), n=n))
    return events


def is_small_table(state: FarmState) -> bool:
    return len(state.present) < parts.FULL_TABLE


def cards_to_turn_up(state: FarmState) -> int:
    """What refills the display at the end of this round."""
    taken = len(state.awards or ())
    still_shown = min(parts.ON_DISPLAY, state.cards_left + taken) - taken
    return min(parts.ON_DISPLAY, state.cards_left) - still_shown


def end_round(state: FarmState) -> Step[FarmState]:
    if not state.cards_left:
        return end_play(state).led_by(Event.of("farm-cards-gone"))
    if is_small_table(state) and state.round >= parts.SMALL_TABLE_ROUNDS:
        return end_play(state).led_by(Event.of("farm-rounds-gone"))
    taken, refill = bool(state.awards), cards_to_turn_up(state)
    state = replace(_cleared(state), round=state.round + 1, phase="choose")
    events = [Event.of("farm-turn-wheel")]
    if refill:
        events.append(Event.of("farm-refill", n=refill))
    if taken and state.cards_left <= parts.ON_DISPLAY:
        events.append(Event.of("farm-cards-left", n=state.cards_left))
    if is_small_table(state) and state.round >= parts.SMALL_TABLE_ROUNDS:
        events.append(Event.of("farm-last-round"))
    return Step(state, (*events, Event.of("farm-round", n=state.round)))


def end_play(state: FarmState) -> Step[FarmState]:
    state = _cleared(state)
    # An empty garden has no stars to ask for.
    figures = tuple(Figures(stars=None if cards else 0) for cards in state.gardens)
    return Step(replace(state, phase="score", figures=figures), (Event.of("farm-scoring"),))


def _cleared(state: FarmState) -> FarmState:
    return replace(
        state,
        turn=state.present[0],
        gardens=tuple(map(state.bonus_cards, range(state.seats))),
        chores=(Chore(),) * state.seats,
        figures=(Figures(),) * state.seats,
        lot=None,
        awards=None,
        gifted=(),
        begun=False,
        pending=None,
    )


def sum_of(state: FarmState, seat: int) -> Event:
    tally = state.tally(seat)
    return Event("farm-sum", {"player": seat, "n": sum(tally), **tally._asdict()})


def finish(state: FarmState) -> FarmState:
    return replace(state, winners=state.leaders(state.points))


def full_deck(state: FarmState) -> int:
    return parts.BONUS_CARDS + (parts.DARK_CARDS if state.advanced else 0)
