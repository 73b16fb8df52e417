"""The rules of a round, which are the same in both ways to play."""

from dataclasses import dataclass, replace

from voice_host.engine.events import Event
from voice_host.engine.state import Step
from voice_host.games.farmerama import parts, printed
from voice_host.games.farmerama.scoring import Figures
from voice_host.games.farmerama.state import Chore, Farmerama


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


def unnamed(state: Farmerama) -> list[int]:
    return [seat for seat in state.present if state.chores[seat].task is None]


def clashes(state: Farmerama) -> list[Clash] | Untold:
    found = []
    for task in dict.fromkeys(state.chores[seat].task for seat in state.present):
        rivals = [seat for seat in state.present if state.chores[seat].task == task]
        if task is not None and len(rivals) > 1 and sum(state.gardens) < state.deck:
            clash = _break_tie(state, task, rivals)
            if isinstance(clash, Untold):
                return clash
            found.append(clash)
    return found


def _break_tie(state: Farmerama, task: str, tied: list[int]) -> Clash | Untold:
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
    return Step(state, *events)


def wheel_number(state: Farmerama, seat: int) -> printed.WheelNumber | None:
    """The number that limits a player's task. A card still counts after its player has left."""
    task = state.chores[seat].task
    if task not in parts.WHEEL_TASKS:
        return None
    shared = sum(chore.task == task for chore in state.chores) > 1
    position = printed.WheelSize().position(state.facts, state.round)
    return printed.WheelNumber(task, "shared" if shared else "alone", position)


def allowance(state: Farmerama, seat: int) -> int:
    """How often a player may sow, harvest or take water. The supply card has one sowing."""
    if number := wheel_number(state, seat):
        return number.read(state.facts)
    return int(state.chores[seat].task == "supply")


def read_the_wheel(state: Farmerama) -> None:
    """Waits for any of this round's numbers that is unknown."""
    for seat in state.present:
        allowance(state, seat)


def briefing(state: Farmerama) -> list[Event]:
    """What everyone may do. Those who share a task are named together."""
    events = []
    for task in dict.fromkeys(state.chores[seat].task for seat in state.present):
        seats = tuple(seat for seat in state.present if state.chores[seat].task == task)
        n = allowance(state, seats[0])
        events.append(Event(f"farm-may-{task}", players=seats, count=len(seats), n=n))
    return events


def is_small_table(state: Farmerama) -> bool:
    return len(state.present) < parts.FULL_TABLE


def cards_to_turn_up(state: Farmerama) -> int:
    """What refills the display at the end of this round."""
    taken = len(state.awards or ())
    still_shown = min(parts.ON_DISPLAY, state.cards_left + taken) - taken
    return min(parts.ON_DISPLAY, state.cards_left) - still_shown


def end_round(state: Farmerama) -> Step[Farmerama]:
    if not state.cards_left:
        return end_play(state).led_by(Event("farm-cards-gone"))
    if is_small_table(state) and state.round >= parts.SMALL_TABLE_ROUNDS:
        return end_play(state).led_by(Event("farm-rounds-gone"))
    taken, refill = bool(state.awards), cards_to_turn_up(state)
    state = replace(_cleared(state), round=state.round + 1, phase="choose")
    events = [Event("farm-turn-wheel")]
    if refill:
        events.append(Event("farm-refill", n=refill))
    if taken and state.cards_left <= parts.ON_DISPLAY:
        events.append(Event("farm-cards-left", n=state.cards_left))
    if is_small_table(state) and state.round >= parts.SMALL_TABLE_ROUNDS:
        events.append(Event("farm-last-round"))
    return Step(state, *events, Event("farm-round", n=state.round))


def end_play(state: Farmerama) -> Step[Farmerama]:
    state = _cleared(state)
    # An empty garden has no stars to ask for.
    figures = tuple(Figures(stars=None if cards else 0) for cards in state.gardens)
    return Step(replace(state, phase="score", figures=figures), Event("farm-scoring"))


def _cleared(state: Farmerama) -> Farmerama:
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
        waiting=None,
    )


def sum_of(state: Farmerama, seat: int) -> Event:
    tally = state.tally(seat)
    return Event.of("farm-sum", {"player": seat, "n": sum(tally), **tally._asdict()})


def finish(state: Farmerama) -> Farmerama:
    return replace(state, winners=state.leaders(state.points))


def full_deck(state: Farmerama) -> int:
    return parts.BONUS_CARDS + (parts.DARK_CARDS if state.advanced else 0)
