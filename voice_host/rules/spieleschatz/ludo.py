"""Lass dich nicht ärgern, Bauer! Three animals each run one lap from barn to feeding place."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from voice_host.rules import answers
from voice_host.rules.facts import Facts
from voice_host.rules.game import Game, Step
from voice_host.rules.moves import NOT_NOW, Event, Move, Question, Refusal
from voice_host.rules.spieleschatz import ludo_board as board
from voice_host.rules.spieleschatz import ludo_repairs as repairs
from voice_host.rules.spieleschatz import ludo_turn as turn
from voice_host.rules.spieleschatz.ludo_turn import Herd, LudoState, Outcome, stage


class Ludo(Game[LudoState]):
    id = "ludo"
    players = range(2, 5)
    age = 3
    options = (turn.THROWING_OUT,)
    sections = (board.BOARD,)

    def start(self, seats: int, options: Mapping[str, str], facts: Facts) -> Step[LudoState]:
        herds, kinds = (Herd(),) * seats, (None,) * seats
        return Step(LudoState(seats=seats, options=options, facts=facts, herds=herds, kinds=kinds))

    def question(self, state: LudoState) -> Question:
        seat = state.turn
        match asked := stage(state):
            case "length" | "spacing":
                return Question(Event.of(f"ludo-ask-{asked}"), seat, about_box=True)
            case "order":
                last = board.barn_order(state.facts)[-1]
                return Question(Event.of("ludo-ask-order", animal=last), seat, about_box=True)
            case "kind":
                seat = turn.unnamed(state) or 0
                prompt = Event.of("ludo-ask-kind", player=seat)
            case "rival":
                rivals = tuple(move.number("player") for move in self.legal(state))
                prompt = Event.of("ludo-ask-rival", players=rivals)
            case "which":
                places = tuple(turn.movable(state, state.roll or 0))
                prompt = Event.of("ludo-ask-which", places=places)
            case _ if state.misses:
                prompt = Event.of("ludo-try-again", player=seat, tries=turn.TRIES - state.misses)
            case _:
                prompt = Event.of("roll-dots", player=seat)
        return Question(prompt, seat)

    def legal(self, state: LudoState) -> Sequence[Move]:
        match stage(state):
            case "length":
                return answers.numbers(board.LENGTHS)
            case "spacing":
                return answers.numbers(board.spacings(state.length))
            case "order" | "kind":
                return [Move.of("animal", animal=kind) for kind in repairs.free_kinds(state)]
            case "rival":
                rivals = turn.rivals_on(state, state.landed or 0)
                return [Move.of("player", player=seat) for seat in rivals]
            case "which":
                places = turn.movable(state, state.roll or 0)
                return [Move.of("ludo-which", which=place) for place in places]
        return answers.DOTS

    def expected(self, state: LudoState) -> Sequence[Move]:
        match stage(state):
            case "length" | "spacing":
                return answers.ANY_NUMBER
            case "order" | "kind":
                return [Move.of("animal", animal=kind) for kind in board.HERDS.values]
            case "rival":
                return [Move.of("player", player=seat) for seat in state.present]
            case "which":
                places = [Move.of("ludo-which", which=place) for place in ("out", *turn.PLACES)]
                return [*places, *answers.DOTS]
        return answers.ANY_DOTS

    def repairs(self, state: LudoState) -> Sequence[Move]:
        return repairs.offered(state)

    def _apply(self, state: LudoState, move: Move) -> Outcome:
        match move.kind, stage(state):
            case "dots", "roll":
                return answers.impossible_roll(move) or turn.rolled(state, move.number())
            case "dots", "which":
                return Refusal.of("ludo-choose-first")
            case "ludo-which", "which":
                return turn.choose(state, state.roll or 0, move.word("which"))
            case "player", "rival":
                rivals, seat = turn.rivals_on(state, state.landed or 0), move.number("player")
                if seat not in rivals:
                    return Refusal.of("ludo-not-there")
                return turn.throw_out(state, seat, rivals[seat])
        outcome = self._record(state, move)
        return repairs.reopen(outcome) if isinstance(outcome, Step) else outcome

    def _record(self, state: LudoState, move: Move) -> Outcome:
        """Take a fact or a repair."""
        match move.kind, stage(state):
            case ("number", "length") | ("ludo-length", _):
                return repairs.learn_length(state, move.number())
            case ("number", "spacing") | ("ludo-spacing", _):
                return repairs.learn_spacing(state, move.number())
            case "animal", "order" | "kind":
                return repairs.name_kind(state, move.word("animal"))
            case "ludo-other-order", _:
                state = replace(state, kinds=(None,) * state.seats)
                return Step(state.learn(board.ORDER, None), (Event.of("noted"),))
            case "ludo-stands" | "ludo-at-home" | "ludo-in-barn", _:
                return repairs.correct_herd(state, move)
        return NOT_NOW

    def _hand_turn(self, state: LudoState, seat: int) -> Step[LudoState]:
        return Step(turn.turn_of(state, seat))

    def _without(self, state: LudoState, seat: int) -> Step[LudoState]:
        return repairs.reopen(super()._without(state, seat))

    def _under_new_rules(self, state: LudoState) -> Step[LudoState]:
        return repairs.reopen(Step(state))

    def score(self, state: LudoState) -> tuple[int, ...]:
        return tuple(herd.home for herd in state.herds)

    def standing(self, state: LudoState) -> Sequence[Event]:
        return [Event.of("ludo-score", player=s, n=state.herds[s].home) for s in state.present]

    def queries(self, state: LudoState) -> Sequence[Move]:
        where = [Move.of("ludo-where", player=seat) for seat in state.present]
        fixed = ("ludo-where", "ludo-to-go", "how-out", "how-home", "how-throw")
        return [*where, *map(Move.of, fixed)]

    def answer(self, state: LudoState, query: Move) -> Sequence[Event]:
        if query.kind == "ludo-where":
            seat = query.number("player") if query.has("player") else state.turn
            return [repairs.whereabouts(state, seat)]
        if query.kind == "ludo-to-go":
            if not state.herd.path:
                return [Event.of("ludo-how-out")]
            return [Event.of("ludo-to-go", n=state.length - state.herd.path[0])]
        if query.kind == "how-throw":
            return [self.rule_event(turn.THROWING_OUT, state.option(turn.THROWING_OUT), None)]
        return super().answer(state, query)

    def put_back(self, now: LudoState, earlier: LudoState) -> Sequence[Event]:
        return repairs.put_back(now, earlier)

    def counted_steps(self, move: Move) -> int:
        return turn.COMES_OUT if move.kind == "ludo-which" else super().counted_steps(move)


GAME = Ludo()
