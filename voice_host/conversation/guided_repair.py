"""Guided repair: the referee says what it believes, and mends the first thing that is denied.

The order is that of doubt: the last report, the remembered facts that decided it, the report
before, whose turn it is, and each child's count. None of it knows any game.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import chain, groupby
from typing import Any, NamedTuple, cast

from voice_host.conversation import turns
from voice_host.conversation.context import NO_IDEA, Context
from voice_host.conversation.flow import Answers, Flow
from voice_host.conversation.outcome import Line, Outcome, accepted
from voice_host.conversation.retelling import retold
from voice_host.conversation.scenes import current
from voice_host.conversation.state import Held
from voice_host.engine import Event, Facts, Game, Move, State, Step, answers
from voice_host.engine.facts import FactValue
from voice_host.engine.game import Forget, Turn
from voice_host.engine.match import Match

_REPORTS_DOUBTED = 2
_REPORTS_TOLD = 4

_Mend = Callable[[Context], Outcome]


class _Belief(NamedTuple):
    said: Sequence[Event | Line]
    mend: _Mend
    question: Event = Event("is-that-right")
    agreeing: Move = answers.YES


class Review(Flow, name="review"):
    """Puts the beliefs to the table one by one. A table that cannot tell lets one stand."""

    at: int

    def preamble(self, context: Context) -> Sequence[Event | Line]:
        return _beliefs(context)[self.at].said

    def question(self, context: Context) -> Event:
        return _beliefs(context)[self.at].question

    def answers(self, context: Context) -> Answers:
        belief, agreed = _beliefs(context)[self.at], partial(_ask, self.at + 1)
        return {m: agreed if m == belief.agreeing else belief.mend for m in answers.YES_NO}

    def unlisted(self, context: Context) -> Answers:
        return {NO_IDEA: partial(_ask, self.at + 1)}


def recount(context: Context) -> Outcome:
    """What has happened: the last few reports, oldest first."""
    match = context.on_table
    first = min((first for first, _ in match.utterances(_REPORTS_TOLD)), default=0)
    while first < len(match.played) and match.is_about_box(first):
        first += 1
    told = (_told(context, *span) for span in _by_player(match, first, len(match.played)))
    last = [*filter(None, told)][-_REPORTS_TOLD:]
    return accepted(*chain(*last)) if last else accepted(Event("nothing-happened"))


def _by_player(match: Match, first: int, end: int) -> list[tuple[int, int]]:
    """A breath may hold moves that were caught up, or the referee's own."""
    runs = groupby(range(first, end), key=lambda at: (match.mover(at), match.played[at].own))
    return [(run[0], run[-1] + 1) for run in ([*each] for _, each in runs)]


def review(context: Context) -> Outcome:
    return _ask(0, context).led_by(Event("lets-check"))


def _ask(at: int, context: Context) -> Outcome:
    return Review(at).asked() if _beliefs(context)[at:] else accepted(Event("nothing-wrong"))


@lru_cache(maxsize=2)
def _beliefs(context: Context) -> list[_Belief]:
    match = context.on_table
    # What the referee has rolled or decided itself was not misheard.
    reports = [
        _about_report(context, first, end)
        for utterance in match.utterances(_REPORTS_DOUBTED)
        for first, end in reversed(_by_player(match, *utterance))
        if not match.played[first].own
    ]
    return [*chain(*reports), *(() if match.over else _about_the_standing(context))]


def _told(context: Context, first: int, end: int) -> list[Event]:
    return [*retold(context, first, end, context.language_of(current.beneath(context).player()))]


# Reports, and the facts behind them


def _about_report(context: Context, first: int, end: int) -> Iterator[_Belief]:
    match = context.on_table
    state, move = match.before(first), match.played[first].move
    if match.is_about_box(first) or (move in answers.YES_NO and not state.over):
        yield _about_answer(context, state, move, partial(_mend, first, first + 1))
        return
    if told := _told(context, first, end):
        yield _Belief(told, partial(_mend, first, end, ()))
        yield from _about_facts(context, first)


def _about_answer(
    context: Context, state: State, answer: Move, mend: Callable[[Sequence[Move], Context], Outcome]
) -> _Belief:
    """A "no" to a "no" would be a riddle, so a yes/no question is simply asked again."""
    prompt = context.on_table.game.question(state).prompt
    if answer not in answers.YES_NO:
        noted = Event("i-noted", phrase=context.phrase(answer))
        return _Belief([Line(prompt), noted], partial(mend, ()))
    other = answers.NO if answer == answers.YES else answers.YES
    return _Belief([Event("think-back")], partial(mend, [other]), prompt, answer)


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
    held = [
        Held(seat, match.played[at].move)
        for at in range(end, len(match.played))
        if (seat := match.mover(at)) is not None
        and not (match.played[at].own or match.played[at].action.survives)
        and not match.is_about_box(at)
    ]
    return turns.corrected(context, match.instead(first, instead), held)


# How things stand


class _Which(Flow):
    """Asks which of some repairs is true."""

    def repairs(self, match: Match) -> Mapping[Move, Move]:
        """Each under the answer that picks it."""
        raise NotImplementedError

    def answers(self, context: Context) -> Answers:
        match = context.on_table
        return {
            answer: partial(turns.play, moves=[move])
            for answer, move in self.repairs(match).items()
            if isinstance(match.game.apply(match.state, move), Step)
        }


class WhoseTurn(_Which, name="then-whose-turn"):
    def repairs(self, match: Match) -> Mapping[Move, Move]:
        return {answers.Player(seat): Turn(seat) for seat in match.state.present}


class HowMany(_Which, name="then-how-many"):
    kind: str
    seat: int

    def repairs(self, match: Match) -> Mapping[Move, Move]:
        own = (m for m in _counts(match) if (m.kind, m.slots["player"]) == (self.kind, self.seat))
        return {answers.Number(int(move.slots["n"])): move for move in own}


def _counts(match: Match) -> list[Move]:
    return [m for m in match.game.repair_moves(match.state) if m.slots.keys() == {"player", "n"}]


def _about_the_standing(context: Context) -> Iterator[_Belief]:
    """Whose turn it is, and each score that the game has a repair for."""
    match = context.on_table
    game, state = match.game, match.state

    def sets_score(move: Move) -> bool:
        step, seat = game.apply(state, move), int(move.slots["player"])
        return not isinstance(step, Step) or game.score(step.state)[seat] == move.slots["n"]

    def asking(flow: Flow) -> _Mend:
        return lambda _: flow.asked()

    if game.question(state).player is not None and len(WhoseTurn().answers(context)) > 1:
        yield _Belief([Event("whose-turn", player=state.turn)], asking(WhoseTurn()))
    kinds = dict.fromkeys(move.kind for move in _counts(match))
    for seat in state.present:
        for flow in (HowMany(kind, seat) for kind in kinds):
            repairs = flow.repairs(match)
            believed = repairs.get(answers.Number(game.score(state)[seat]))
            if believed and flow.answers(context) and all(map(sets_score, repairs.values())):
                yield _Belief([Event("it-was", phrase=context.phrase(believed))], asking(flow))
                break
