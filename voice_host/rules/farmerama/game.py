"""Farmerama behind the protocol of all games."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from voice_host.rules.facts import Facts
from voice_host.rules.farmerama import actions, farm_repairs, flow, parts, repairs, reports, rounds
from voice_host.rules.farmerama.farm import Farm
from voice_host.rules.farmerama.printed import PRINTED
from voice_host.rules.farmerama.scoring import Figures
from voice_host.rules.farmerama.state import ADVANCED, FARMS, Chore, FarmState, Outcome
from voice_host.rules.game import Game, Step
from voice_host.rules.moves import NOT_NOW, Event, Move, Question, Refusal

_SMALL_TABLE = Event.of("farm-small-table", n=parts.SMALL_TABLE_ROUNDS)
_SAME_REPORT = {"farm-sow": "farm-crop", "farm-harvest": "farm-crop", "farm-feed": "animal"}
# These say whom and what they are about, so they hold whatever was said before them.
_NAMED = ("farm-chose", "farm-figure", "farm-stock", "farm-cards", "farm-cards-left", "farm-round")
# These only make the referee ask again, and the bare number that answered is dropped.
_ASKING_AGAIN = ("box-stall", "box-track", "box-large-area")


class Farmerama(Game[FarmState]):
    id = "farmerama"
    players = range(2, parts.FULL_TABLE + 1)
    age = None
    options = (FARMS, ADVANCED)
    sections = (PRINTED,)

    def start(self, seats: int, options: Mapping[str, str], facts: Facts) -> Step[FarmState]:
        state = FarmState(
            seats=seats,
            options=options,
            facts=facts,
            deck=0,
            gardens=(0,) * seats,
            chores=(Chore(),) * seats,
            figures=(Figures(),) * seats,
            farms=(Farm(),) * seats if options.get(FARMS.name) == "tracked" else (),
        )
        events = [_SMALL_TABLE] if rounds.is_small_table(state) else []
        if state.tracked:
            events.append(Event.of("farm-starting-stock"))
        if state.advanced:
            events.append(Event.of("farm-dark-cards"))
        state = replace(state, deck=rounds.full_deck(state))
        return Step(state, (*events, Event.of("farm-round", n=state.round)))

    def question(self, state: FarmState) -> Question:
        return flow.stage(state).question()

    def legal(self, state: FarmState) -> Sequence[Move]:
        return flow.stage(state).legal()

    def expected(self, state: FarmState) -> Sequence[Move]:
        return flow.stage(state).expected()

    def repairs(self, state: FarmState) -> Sequence[Move]:
        return [*repairs.offered(state), *(farm_repairs.offered(state) if state.tracked else ())]

    def _apply(self, state: FarmState, move: Move) -> Outcome:
        outcome = (
            repairs.repair(state, move)
            or (farm_repairs.repair(state, move) if state.tracked else None)
            or flow.stage(state).take(move)
        )
        return flow.proceed(outcome) if isinstance(outcome, Step) else outcome

    def _hand_turn(self, state: FarmState, seat: int) -> Outcome:
        if state.phase == "choose":
            return Step(replace(state.with_chore(seat, Chore()), turn=seat))
        if state.phase != "work":
            return NOT_NOW
        if not state.tracked:
            return Refusal.of("farm-all-at-once")
        return Step(replace(state, turn=seat, pending=None))

    def _without(self, state: FarmState, seat: int) -> Step[FarmState]:
        step = Step(state)
        if state.phase == "choose":
            state = state.with_chore(seat, Chore())
            step = Step(replace(state, turn=(rounds.unnamed(state) or state.present)[0]))
        elif state.turn == seat and state.phase == "work" and state.tracked:
            step = actions.pass_on(state)
        elif state.turn == seat:
            step = Step(replace(state, turn=state.present[0]))
        if len(state.present) == parts.FULL_TABLE - 1 and state.phase != "score":
            step = step.led_by(_SMALL_TABLE)
        return flow.proceed(step)

    def score(self, state: FarmState) -> tuple[int, ...]:
        return state.points

    def standing(self, state: FarmState) -> Sequence[Event]:
        return reports.standing(state)

    def queries(self, state: FarmState) -> Sequence[Move]:
        return list(reports.queries(state))

    def answer(self, state: FarmState, query: Move) -> Sequence[Event]:
        return reports.answer(state, query)

    def put_back(self, now: FarmState, earlier: FarmState) -> Sequence[Event]:
        return list(reports.put_back(now, earlier))

    def report_kind(self, move: Move) -> str:
        return _SAME_REPORT.get(move.kind) or super().report_kind(move)

    def stands_alone(self, move: Move) -> bool:
        return move.kind in _NAMED or (
            super().stands_alone(move) and move.kind not in _ASKING_AGAIN
        )
