"""Guided repair: the referee says what it believes, and mends the first thing that is denied.

The order is that of doubt: the last report, the remembered facts that decided it, the report
before, whose turn it is, and each child's count. None of it knows any game.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, groupby
from typing import Any, cast

from voice_host.dialogue import triggers as on
from voice_host.dialogue import turns
from voice_host.dialogue.context import NO_IDEA, Context, Decide, Held
from voice_host.dialogue.outcome import Line, Outcome, accepted
from voice_host.dialogue.stored_match import StoredMatch
from voice_host.engine import Event, Facts, Game, Move, Refusal, State, Step, answers
from voice_host.engine.facts import FactValue
from voice_host.engine.game import Forget, Turn

_REPORTS_DOUBTED = 2
_REPORTS_TOLD = 4

_Belief = Callable[[Decide], Outcome]
"""Puts one belief to the table. It is given what to do if the table agrees."""


def recount(context: Context) -> Outcome:
    """What has happened: the last few reports, oldest first."""
    match = context.on_table
    first = min((first for first, _ in match.breaths(_REPORTS_TOLD)), default=0)
    while first < len(match.played) and match.is_about_box(first):
        first += 1
    told = (_told(context, *span) for span in _by_player(match, first, len(match.played)))
    last = [*filter(None, told)][-_REPORTS_TOLD:]
    return accepted(*last) if last else accepted(Event("nothing-happened"))


def _by_player(match: StoredMatch, first: int, end: int) -> list[tuple[int, int]]:
    """A breath may hold moves that were caught up, or the referee's own."""
    runs = groupby(range(first, end), key=lambda at: (match.mover(at), match.played[at].own))
    return [(run[0], run[-1] + 1) for run in ([*each] for _, each in runs)]


def review(context: Context) -> Outcome:
    match = context.on_table
    # What the referee has rolled or decided itself was not misheard.
    reports = [
        _about_report(context, first, end)
        for breath in match.breaths(_REPORTS_DOUBTED)
        for first, end in reversed(_by_player(match, *breath))
        if not match.played[first].own
    ]
    standing = () if match.over else chain(_about_turn(context), _about_counts(context))
    return _ask([*chain(*reports, standing)], context).led_by(Event("lets-check"))


def _ask(beliefs: Sequence[_Belief], _: Context) -> Outcome:
    if not beliefs:
        return accepted(Event("nothing-wrong"))
    return beliefs[0](partial(_ask, beliefs[1:]))


def _claim(said: Sequence[Event | Line], mend: Decide) -> _Belief:
    def ask(agreed: Decide) -> Outcome:
        return _put(Event("is-that-right"), answers.YES, agreed, mend).led_by(*said)

    return ask


def _put(question: Event, believed: Move, agreed: Decide, mend: Decide) -> Outcome:
    """A table that cannot tell lets the belief stand."""
    decide: dict[Move, Decide] = {m: agreed if m == believed else mend for m in answers.YES_NO}
    return accepted().then(on.Dismiss(), on.Ask(question, decide, unlisted={NO_IDEA: agreed}))


def _told(context: Context, first: int, end: int) -> Event | None:
    match = context.on_table
    moves = (each.move for each in match.played[first:end])
    if not (said := ", ".join(filter(None, map(context.phrase, moves)))):
        return None
    seat = match.state.referee if match.played[first].own else match.mover(first)
    before, move = match.before(first), match.played[first].move
    # A repair is nobody's move: "Ben has three cards".
    if seat is None or move in (*match.game.table_moves(before), *match.game.repair_moves(before)):
        return Event("it-was", phrase=said)
    return Event("it-was-by", player=seat, phrase=said)


# Reports, and the facts behind them


def _about_report(context: Context, first: int, end: int) -> Iterator[_Belief]:
    match = context.on_table
    state, move = match.before(first), match.played[first].move
    if match.is_about_box(first) or (move in answers.YES_NO and not state.over):
        yield _about_answer(context, state, move, partial(_mend, first, first + 1))
        return
    if told := _told(context, first, end):
        yield _claim([told], partial(_mend, first, end, ()))
        yield from _about_facts(context, first)


def _about_answer(
    context: Context, state: State, answer: Move, mend: Callable[[Sequence[Move], Context], Outcome]
) -> _Belief:
    """A "no" to a "no" would be a riddle, so a yes/no question is simply asked again."""
    prompt = context.on_table.game.question(state).prompt
    if answer not in answers.YES_NO:
        noted = Event("i-noted", phrase=context.phrase(answer))
        return _claim([Line(prompt), noted], partial(mend, ()))
    other = answers.NO if answer == answers.YES else answers.YES

    def ask_again(agreed: Decide) -> Outcome:
        return _put(prompt, answer, agreed, partial(mend, [other])).led_by(Event("think-back"))

    return ask_again


def _about_facts(context: Context, index: int) -> Iterator[_Belief]:
    """A fact decided a move if, without it, the game would have had to ask."""
    game, before = context.on_table.game, context.on_table.before(index)
    move, found = context.on_table.played[index].move, []
    for forget in () if before.over else _forgettable(game, before.facts):
        path: list[Move] = []
        state = before
        for each in (forget, move):
            if not isinstance(step := game.apply(state, each), Step) or step.state.over:
                break
            path, state = [*path, each], step.state
            if answer := _restoring(context, state, before, forget.key):
                found.append((path, state, answer))
                break
    # What only this move needed is more doubtful than what every move does.
    for path, state, answer in sorted(found, key=lambda each: -len(each[0])):
        mend = partial(_mend_fact, index, path)
        yield _about_answer(context, state, answer, mend)


def _forgettable(game: Game[Any], facts: Facts) -> Iterator[Forget]:
    """Each flower of a space alone, but a list of foods only whole: what is left must be a box."""

    def holds(rest: Facts) -> bool:
        return not any(section.check(rest) for section in game.sections)

    for key, value in facts.items():
        without = {name: known for name, known in facts.items() if name != key}
        items = value if isinstance(value, tuple) and len(value) > 1 else ()
        fewer = {item: cast(FactValue, tuple(v for v in items if v != item)) for item in items}
        singly = [item for item, rest in fewer.items() if holds({**without, key: rest})]
        yield from (Forget(key, item) for item in singly)
        if not singly and holds(without):
            yield Forget(key)


def _restoring(context: Context, state: State, known: State, key: str) -> Move | None:
    """The answer that would teach the forgotten fact again."""
    game = context.on_table.game
    legal = game.legal(state)
    for answer in legal if game.question(state).about_box or answers.YES in legal else ():
        step = game.apply(state, answer)
        if isinstance(step, Step) and step.state.facts.get(key) == known.facts[key]:
            return answer
    return None


def _mend_fact(
    index: int, path: Sequence[Move], answer: Sequence[Move], context: Context
) -> Outcome:
    return _mend(index, index + len(path) - 1, [*path, *answer], context)


def _mend(first: int, end: int, instead: Sequence[Move], context: Context) -> Outcome:
    """The reports after the wrong one were still made, so they wait for their turns again."""
    match = context.on_table
    before = match.state
    held = [
        Held(seat, match.played[at].move)
        for at in range(end, len(match.played))
        if (seat := match.mover(at)) is not None
        and not (match.played[at].own or match.played[at].action.survives)
        and not match.is_about_box(at)
    ]
    events = match.replace(first, instead)
    assert not isinstance(events, Refusal)
    return turns.go_on(context, before, [Event("corrected"), *events], held)


# How things stand


def _choose(question: Event, moves: dict[Move, Move], context: Context) -> Outcome:
    """Ask which of the repairs is true. Each comes with the answer that picks it."""
    match = context.on_table
    possible: dict[Move, Decide] = {
        answer: partial(turns.play, moves=[move])
        for answer, move in moves.items()
        if isinstance(match.game.apply(match.state, move), Step)
    }
    return accepted().then(on.Dismiss(), on.Ask(question, possible))


def _about_turn(context: Context) -> Iterator[_Belief]:
    state, question = context.on_table.state, context.on_table.question
    handed = (context.on_table.game.apply(state, Turn(seat)) for seat in state.present)
    if question and question.player is not None and sum(isinstance(s, Step) for s in handed) > 1:
        seats: dict[Move, Move] = {answers.Player(seat): Turn(seat) for seat in state.present}
        mend = partial(_choose, Event("then-whose-turn"), seats)
        yield _claim([Event("whose-turn", player=state.turn)], mend)


def _about_counts(context: Context) -> Iterator[_Belief]:
    """A count can be mended if the game has a repair that sets it."""
    game, state = context.on_table.game, context.on_table.state
    repairs = [m for m in game.repair_moves(state) if m.slots.keys() == {"player", "n"}]

    def sets_score(move: Move) -> bool:
        step, seat = game.apply(state, move), int(move.slots["player"])
        return not isinstance(step, Step) or game.score(step.state)[seat] == move.slots["n"]

    for seat in state.present:
        for kind in dict.fromkeys(move.kind for move in repairs):
            own = [m for m in repairs if (m.kind, m.slots["player"]) == (kind, seat)]
            counts: dict[Move, Move] = {answers.Number(int(m.slots["n"])): m for m in own}
            believed = counts.get(answers.Number(game.score(state)[seat]))
            if believed and all(map(sets_score, own)):
                mend = partial(_choose, Event("then-how-many"), counts)
                yield _claim([Event("it-was", phrase=context.phrase(believed))], mend)
                break
