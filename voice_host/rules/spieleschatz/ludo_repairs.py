"""How the table completes or corrects the record of Ludo: the board, and where the animals are."""

from collections.abc import Sequence
from dataclasses import replace

from voice_host.rules import answers
from voice_host.rules.game import Step, put
from voice_host.rules.moves import Event, Move, Refusal
from voice_host.rules.spieleschatz import ludo_board as board
from voice_host.rules.spieleschatz import ludo_turn as turn
from voice_host.rules.spieleschatz.ludo_turn import Herd, LudoState, Outcome, stage


def offered(state: LudoState) -> Sequence[Move]:
    if not state.length:
        return ()
    moves = [Move.of("ludo-length", n=n) for n in board.LENGTHS]
    if state.option(turn.THROWING_OUT) == "on":
        moves += [Move.of("ludo-spacing", n=n) for n in board.spacings(state.length)]
        moves.append(Move.of("ludo-other-order"))
    for seat in state.present:
        for kind in ("ludo-at-home", "ludo-in-barn"):
            moves += [Move.of(kind, player=seat, n=n) for n in range(turn.ANIMALS + 1)]
        moves += [
            Move.of("ludo-stands", player=seat, which=place, n=n)
            for place in state.herds[seat].places()
            for n in range(state.length)
        ]
    return moves


def learn_length(state: LudoState, n: int) -> Outcome:
    furthest = max((steps for herd in state.herds for steps in herd.path), default=0)
    possible = range(max(board.LENGTHS.start, furthest + 1), board.LENGTHS.stop)
    if refusal := answers.outside(possible, n):
        return refusal
    state = state.learn(board.LENGTH, n)
    if board.BOARD.check(state.facts):
        state = state.learn(board.SPACING, None)
    return Step(state, (Event.of("ludo-length", n=n),))


def learn_spacing(state: LudoState, n: int) -> Outcome:
    return answers.outside(board.spacings(state.length), n) or Step(
        state.learn(board.SPACING, n), (Event.of("ludo-spacing", n=n),)
    )


def free_kinds(state: LudoState) -> list[str]:
    taken = board.barn_order(state.facts) if stage(state) == "order" else state.kinds
    return [kind for kind in board.HERDS.values if kind not in taken]


def name_kind(state: LudoState, kind: str) -> Outcome:
    if kind not in free_kinds(state):
        return Refusal.of("ludo-other-kind", animals=tuple(free_kinds(state)))
    named = (Event.of("ludo-kind", animal=kind),)
    if stage(state) == "order":
        order = board.barn_order({board.ORDER: (*board.barn_order(state.facts), kind)})
        return Step(state.learn(board.ORDER, order), named)
    seat = turn.unnamed(state)
    assert seat is not None
    state = replace(state, kinds=put(state.kinds, seat, kind))
    free, last = free_kinds(state), turn.unnamed(state)
    if last is not None and len(free) == 1:
        state = replace(state, kinds=put(state.kinds, last, free[0]))
    return Step(state, named)


def correct_herd(state: LudoState, move: Move) -> Outcome:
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
        herd = Herd(turn.ANIMALS - n - len(path), path, n)
    elif n + herd.home > turn.ANIMALS:
        return Refusal.of("ludo-only-three")
    else:
        # The back animals are the likeliest never to have left; a missed start is on space 0.
        herd = Herd(n, (herd.path + (0,) * turn.ANIMALS)[: turn.ANIMALS - n - herd.home], herd.home)
    state = state.with_herd(seat, herd)
    if herd.home == turn.ANIMALS:
        state = replace(state, winners=(seat,))
    return Step(state, (Event.of("noted"), whereabouts(state, seat)))


def whereabouts(state: LudoState, seat: int) -> Event:
    herd = state.herds[seat]
    return Event.of(
        "ludo-herd",
        player=seat,
        barn=herd.barn,
        out=len(herd.path),
        path=herd.path,
        home=herd.home,
    )


def reopen(step: Step[LudoState]) -> Step[LudoState]:
    """After a repair, settle a pending choice that is no longer one."""
    state = step.state
    if state.over or stage(state) not in ("roll", "which", "rival"):
        return step
    if state.roll is not None and len(turn.movable(state, state.roll)) < 2:
        return turn.rolled(replace(state, roll=None), state.roll).led_by(*step.events)
    if state.landed is not None and not turn.rivals_on(state, state.landed):
        return turn.end_turn(state, *step.events)
    return step


def put_back(now: LudoState, earlier: LudoState) -> Sequence[Event]:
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


def _line(herd: Herd, length: int) -> list[int]:
    """Every animal's steps, the front one first; the barn is -1."""
    return [length] * herd.home + list(herd.path) + [-1] * herd.barn
