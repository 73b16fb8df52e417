"""Lass dich nicht ärgern, Bauer! Three animals each run one lap from barn to feeding place."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from voice_host.rules import answers
from voice_host.rules.facts import Facts, known_number
from voice_host.rules.game import Game, Option, State, Step, put
from voice_host.rules.moves import NOT_NOW, Event, Move, Question, Refusal
from voice_host.rules.spieleschatz import ludo_board as board

_ANIMALS = 3
_TRIES = 3
_COMES_OUT = 3
_PLACES = ("front", "middle", "back")
_THROWING_OUT = Option("throwing-out", "An animal that is landed on goes back to its barn.")


@dataclass(frozen=True)
class Herd:
    """One child's animals. Those on the path are steps from their barn, the front one first."""

    barn: int = _ANIMALS
    path: tuple[int, ...] = ()
    home: int = 0

    def without(self, steps: int) -> "Herd":
        index = self.path.index(steps)
        return replace(self, path=self.path[:index] + self.path[index + 1 :])

    def with_one_on(self, steps: int) -> "Herd":
        return replace(self, path=tuple(sorted((*self.path, steps), reverse=True)))

    def at(self, place: str) -> int | None:
        if not self.path or (place == "middle" and len(self.path) < _ANIMALS):
            return None
        return self.path[{"front": 0, "middle": 1, "back": -1}[place]]

    def places(self) -> dict[str, int]:
        """One name for each occupied space: animals on one space are alike."""
        spaces = sorted(set(self.path), reverse=True)
        names = _PLACES if len(spaces) == len(_PLACES) else ("front", "back")
        return dict(zip(names, spaces, strict=False))


@dataclass(frozen=True, kw_only=True)
class LudoState(State):
    herds: tuple[Herd, ...]
    kinds: tuple[str | None, ...]
    """Which animals each child plays. Only throwing out needs to know."""
    misses: int = 0
    """Failed tries to come out, in this turn."""
    roll: int | None = None
    """A roll that waits for the choice of an animal."""
    landed: int | None = None
    """Where an animal has met several rivals, and waits for the choice of one."""

    @property
    def herd(self) -> Herd:
        return self.herds[self.turn]

    @property
    def length(self) -> int:
        return known_number(self.facts, board.LENGTH) or 0

    def with_herd(self, seat: int, herd: Herd) -> "LudoState":
        return replace(self, herds=put(self.herds, seat, herd))


Outcome = Step[LudoState] | Refusal


def _stage(state: LudoState) -> str:
    if not state.length:
        return "length"
    if state.option(_THROWING_OUT) == "on":
        if board.SPACING not in state.facts:
            return "spacing"
        if len(board.barn_order(state.facts)) < len(board.HERDS.values):
            return "order"
        if _unnamed(state) is not None:
            return "kind"
        if state.landed is not None:
            return "rival"
    return "roll" if state.roll is None else "which"


def _unnamed(state: LudoState) -> int | None:
    return next((seat for seat in state.present if state.kinds[seat] is None), None)


def _free_kinds(state: LudoState) -> list[str]:
    taken = board.barn_order(state.facts) if _stage(state) == "order" else state.kinds
    return [kind for kind in board.HERDS.values if kind not in taken]


def _choices(state: LudoState, roll: int) -> list[str]:
    out = ["out"] if roll == _COMES_OUT and state.herd.barn else []
    return out + [place for place, at in state.herd.places().items() if at + roll <= state.length]


def _rivals(state: LudoState, steps: int) -> dict[int, int]:
    """The other children with an animal on the mover's space, and that animal's own steps."""

    def space(seat: int, at: int) -> int | None:
        return board.shared_space(state.facts, str(state.kinds[seat]), at)

    if state.option(_THROWING_OUT) == "off" or space(state.turn, steps) is None:
        return {}
    return {
        seat: at
        for seat in state.present
        for at in state.herds[seat].path
        if seat != state.turn and space(seat, at) == space(state.turn, steps)
    }


def _turn_of(state: LudoState, seat: int) -> LudoState:
    return replace(state, turn=seat, misses=0, roll=None, landed=None)


def _end_turn(state: LudoState, *events: Event) -> Step[LudoState]:
    return Step(_turn_of(state, state.after(state.turn)), events)


def _roll(state: LudoState, roll: int) -> Step[LudoState]:
    choices = _choices(state, roll)
    if len(choices) > 1:
        return Step(replace(state, roll=roll), (Event.of("rolled", n=roll),))
    if choices:
        return _move(state, roll, choices[0])
    if state.herd.path:
        return _end_turn(state, Event.of("ludo-too-far", n=roll))
    if state.misses + 1 < _TRIES:
        return Step(replace(state, misses=state.misses + 1), (Event.of("ludo-miss", n=roll),))
    return _end_turn(state, Event.of("ludo-stays-in", n=roll))


def _move(state: LudoState, roll: int, place: str) -> Step[LudoState]:
    herd = state.herd
    if place == "out":
        herd = replace(herd, barn=herd.barn - 1)
        return _land(state, herd, 0).led_by(Event.of("ludo-out", n=roll))
    start = herd.at(place)
    assert start is not None
    which = place if len(herd.places()) > 1 else "only"
    herd = herd.without(start)
    if start + roll < state.length:
        moved = Event.of("ludo-steps", n=roll, which=which)
        return _land(state, herd, start + roll).led_by(moved)
    state = state.with_herd(state.turn, replace(herd, home=herd.home + 1))
    fed = Event.of("ludo-home", n=roll, sound="star")
    if state.herd.home == _ANIMALS:
        return Step(replace(state, roll=None, winners=(state.turn,)), (fed,))
    return _end_turn(state, fed)


def _land(state: LudoState, herd: Herd, steps: int) -> Step[LudoState]:
    state = state.with_herd(state.turn, herd.with_one_on(steps))
    rivals = _rivals(state, steps)
    if len(rivals) > 1:
        return Step(replace(state, roll=None, landed=steps))
    return _throw_out(state, *rivals.popitem()) if rivals else _end_turn(state)


def _throw_out(state: LudoState, seat: int, steps: int) -> Step[LudoState]:
    herd = state.herds[seat].without(steps)
    state = state.with_herd(seat, replace(herd, barn=herd.barn + 1))
    return _end_turn(state, Event.of("ludo-thrown-out", player=seat, sound="penalty"))


def _choose(state: LudoState, roll: int, place: str) -> Outcome:
    if place == "out":
        if roll != _COMES_OUT:
            return Refusal.of("ludo-needs-three")
        return _move(state, roll, place) if state.herd.barn else Refusal.of("ludo-barn-empty")
    start = state.herd.at(place)
    if start is None:
        return Refusal.of("ludo-no-such-animal")
    if start + roll > state.length:
        return Refusal.of("ludo-would-overshoot")
    return _move(state, roll, place)


def _learn_length(state: LudoState, n: int) -> Outcome:
    furthest = max((steps for herd in state.herds for steps in herd.path), default=0)
    possible = range(max(board.LENGTHS.start, furthest + 1), board.LENGTHS.stop)
    if refusal := answers.outside(possible, n):
        return refusal
    state = state.learn(board.LENGTH, n)
    if board.BOARD.check(state.facts):
        state = state.learn(board.SPACING, None)
    return Step(state, (Event.of("ludo-length", n=n),))


def _learn_spacing(state: LudoState, n: int) -> Outcome:
    return answers.outside(board.spacings(state.length), n) or Step(
        state.learn(board.SPACING, n), (Event.of("ludo-spacing", n=n),)
    )


def _name_kind(state: LudoState, kind: str) -> Outcome:
    if kind not in _free_kinds(state):
        return Refusal.of("ludo-other-kind", animals=tuple(_free_kinds(state)))
    named = (Event.of("ludo-kind", animal=kind),)
    if _stage(state) == "order":
        order = board.barn_order({board.ORDER: (*board.barn_order(state.facts), kind)})
        return Step(state.learn(board.ORDER, order), named)
    seat = _unnamed(state)
    assert seat is not None
    state = replace(state, kinds=put(state.kinds, seat, kind))
    free, last = _free_kinds(state), _unnamed(state)
    if last is not None and len(free) == 1:
        state = replace(state, kinds=put(state.kinds, last, free[0]))
    return Step(state, named)


def _repair_herd(state: LudoState, move: Move) -> Outcome:
    seat, n = move.number("player"), move.number()
    herd = state.herds[seat]
    if move.kind == "ludo-stands":
        start = herd.at(move.word("which"))
        if start is None or n >= state.length:
            return Refusal.of("ludo-no-such-animal")
        herd = herd.without(start).with_one_on(n)
    elif move.kind == "ludo-at-home":
        # The front animals are the likeliest to have arrived; a false arrival is one step short.
        rest = _line(herd, state.length)[n:]
        path = tuple(min(steps, state.length - 1) for steps in rest if steps >= 0)
        herd = Herd(_ANIMALS - n - len(path), path, n)
    elif n + herd.home > _ANIMALS:
        return Refusal.of("ludo-only-three")
    else:
        # The back animals are the likeliest never to have left; a missed start is on space 0.
        herd = Herd(n, (herd.path + (0,) * _ANIMALS)[: _ANIMALS - n - herd.home], herd.home)
    state = state.with_herd(seat, herd)
    if herd.home == _ANIMALS:
        state = replace(state, winners=(seat,))
    return Step(state, (Event.of("noted"), _whereabouts(state, seat)))


def _whereabouts(state: LudoState, seat: int) -> Event:
    herd = state.herds[seat]
    return Event.of(
        "ludo-herd",
        player=seat,
        barn=herd.barn,
        out=len(herd.path),
        path=herd.path,
        home=herd.home,
    )


def _reopen(step: Step[LudoState]) -> Step[LudoState]:
    """After a repair, settle a pending choice that is no longer one."""
    state = step.state
    if state.over or _stage(state) not in ("roll", "which", "rival"):
        return step
    if state.roll is not None and len(_choices(state, state.roll)) < 2:
        return _roll(replace(state, roll=None), state.roll).led_by(*step.events)
    if state.landed is not None and not _rivals(state, state.landed):
        return _end_turn(state, *step.events)
    return step


class Ludo(Game[LudoState]):
    id = "ludo"
    players = range(2, 5)
    age = 3
    options = (_THROWING_OUT,)
    sections = (board.BOARD,)

    def start(self, seats: int, options: Mapping[str, str], facts: Facts) -> Step[LudoState]:
        herds, kinds = (Herd(),) * seats, (None,) * seats
        return Step(LudoState(seats=seats, options=options, facts=facts, herds=herds, kinds=kinds))

    def question(self, state: LudoState) -> Question:
        seat = state.turn
        match stage := _stage(state):
            case "length" | "spacing":
                return Question(Event.of(f"ludo-ask-{stage}"), seat, about_box=True)
            case "order":
                last = board.barn_order(state.facts)[-1]
                return Question(Event.of("ludo-ask-order", animal=last), seat, about_box=True)
            case "kind":
                seat = _unnamed(state) or 0
                prompt = Event.of("ludo-ask-kind", player=seat)
            case "rival":
                rivals = tuple(move.number("player") for move in self.legal(state))
                prompt = Event.of("ludo-ask-rival", players=rivals)
            case "which":
                places = tuple(_choices(state, state.roll or 0))
                prompt = Event.of("ludo-ask-which", places=places)
            case _ if state.misses:
                prompt = Event.of("ludo-try-again", player=seat, tries=_TRIES - state.misses)
            case _:
                prompt = Event.of("roll-dots", player=seat)
        return Question(prompt, seat)

    def legal(self, state: LudoState) -> Sequence[Move]:
        match _stage(state):
            case "length":
                return answers.numbers(board.LENGTHS)
            case "spacing":
                return answers.numbers(board.spacings(state.length))
            case "order" | "kind":
                return [Move.of("animal", animal=kind) for kind in _free_kinds(state)]
            case "rival":
                return [Move.of("player", player=s) for s in _rivals(state, state.landed or 0)]
            case "which":
                return [Move.of("ludo-which", which=c) for c in _choices(state, state.roll or 0)]
        return answers.DOTS

    def expected(self, state: LudoState) -> Sequence[Move]:
        match _stage(state):
            case "length" | "spacing":
                return answers.ANY_NUMBER
            case "order" | "kind":
                return [Move.of("animal", animal=kind) for kind in board.HERDS.values]
            case "rival":
                return [Move.of("player", player=seat) for seat in state.present]
            case "which":
                places = [Move.of("ludo-which", which=place) for place in ("out", *_PLACES)]
                return [*places, *answers.DOTS]
        return answers.ANY_DOTS

    def repairs(self, state: LudoState) -> Sequence[Move]:
        if not state.length:
            return ()
        moves = [Move.of("ludo-length", n=n) for n in board.LENGTHS]
        if state.option(_THROWING_OUT) == "on":
            moves += [Move.of("ludo-spacing", n=n) for n in board.spacings(state.length)]
            moves.append(Move.of("ludo-other-order"))
        for seat in state.present:
            for kind in ("ludo-at-home", "ludo-in-barn"):
                moves += [Move.of(kind, player=seat, n=n) for n in range(_ANIMALS + 1)]
            moves += [
                Move.of("ludo-stands", player=seat, which=place, n=n)
                for place in state.herds[seat].places()
                for n in range(state.length)
            ]
        return moves

    def _apply(self, state: LudoState, move: Move) -> Outcome:
        match move.kind, _stage(state):
            case "dots", "roll":
                return answers.impossible_roll(move) or _roll(state, move.number())
            case "dots", "which":
                return Refusal.of("ludo-choose-first")
            case "ludo-which", "which":
                return _choose(state, state.roll or 0, move.word("which"))
            case "player", "rival":
                rivals, seat = _rivals(state, state.landed or 0), move.number("player")
                if seat not in rivals:
                    return Refusal.of("ludo-not-there")
                return _throw_out(state, seat, rivals[seat])
        outcome = self._record(state, move)
        return _reopen(outcome) if isinstance(outcome, Step) else outcome

    def _record(self, state: LudoState, move: Move) -> Outcome:
        """Take a fact or a repair."""
        match move.kind, _stage(state):
            case ("number", "length") | ("ludo-length", _):
                return _learn_length(state, move.number())
            case ("number", "spacing") | ("ludo-spacing", _):
                return _learn_spacing(state, move.number())
            case "animal", "order" | "kind":
                return _name_kind(state, move.word("animal"))
            case "ludo-other-order", _:
                state = replace(state, kinds=(None,) * state.seats)
                return Step(state.learn(board.ORDER, None), (Event.of("noted"),))
            case "ludo-stands" | "ludo-at-home" | "ludo-in-barn", _:
                return _repair_herd(state, move)
        return NOT_NOW

    def _hand_turn(self, state: LudoState, seat: int) -> Step[LudoState]:
        return Step(_turn_of(state, seat))

    def _without(self, state: LudoState, seat: int) -> Step[LudoState]:
        return _reopen(super()._without(state, seat))

    def _under_new_rules(self, state: LudoState) -> Step[LudoState]:
        return _reopen(Step(state))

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
            return [_whereabouts(state, seat)]
        if query.kind == "ludo-to-go":
            if not state.herd.path:
                return [Event.of("ludo-how-out")]
            return [Event.of("ludo-to-go", n=state.length - state.herd.path[0])]
        if query.kind == "how-throw":
            return [self.rule_event(_THROWING_OUT, state.option(_THROWING_OUT), None)]
        return super().answer(state, query)

    def put_back(self, now: LudoState, earlier: LudoState) -> Sequence[Event]:
        events = []
        for seat, (herd, was) in enumerate(zip(now.herds, earlier.herds, strict=True)):
            line, old = _line(herd, now.length), _line(was, now.length)
            for steps in _line(herd, now.length):
                if steps in old:
                    old.remove(steps)
                    line.remove(steps)
            for steps, before in zip(line, old, strict=True):
                if before < 0:
                    events.append(Event.of("ludo-back-in-barn", player=seat))
                elif steps > before:
                    events.append(Event.of("ludo-steps-back", player=seat, n=steps - before))
                else:
                    events.append(Event.of("ludo-back-on", player=seat, n=before))
        return events

    def counted_steps(self, move: Move) -> int:
        return _COMES_OUT if move.kind == "ludo-which" else super().counted_steps(move)


def _line(herd: Herd, length: int) -> list[int]:
    """Every animal's steps, the front one first; the barn is -1."""
    return [length] * herd.home + list(herd.path) + [-1] * herd.barn


GAME = Ludo()
