"""A report may come in pieces: "green" … "lettuce", or "red" … "red, it fits".

The second piece belongs to the first. Where it could as well be a new report, and the result would
differ, the referee asks. It leaves the question out once the family's habits have answered it.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from voice_host.conversation import triggers as on
from voice_host.conversation import turns
from voice_host.conversation.context import Context
from voice_host.conversation.flow import Answers, Said, YesNo
from voice_host.conversation.outcome import Outcome
from voice_host.conversation.state import Habit
from voice_host.engine import Event, Move, answers
from voice_host.engine.match import Match
from voice_host.phrases import Verdict
from voice_host.understanding.compound import InGame


class _Whole(NamedTuple):
    """The last report, if these words belong to it."""

    match: Match
    since: int
    repeats: bool
    """They begin with its first piece. Otherwise they are its second."""


class SameReport(YesNo, name="same-report"):
    said: tuple[Said, ...]

    def _seats(self, context: Context) -> tuple[int, int]:
        match = context.on_table
        first = match.state.named(match.mover(first_piece(context) or 0))
        return first, match.state.named(match.question.player if match.question else None)

    def question(self, context: Context) -> Event:
        first, other = self._seats(context)
        return Event("same-again" if first == other else self.name, player=first, other=other)

    def yes(self, context: Context) -> Outcome:
        whole = _whole(context, self.said)
        assert whole is not None
        return _take(context, whole)

    def no(self, context: Context) -> Outcome:
        whole = _whole(context, self.said)
        habit = Habit.REPORTS_ALIKE if whole and whole.repeats else Habit.NAMES_ALONE
        return _new(context, self.said, habit)

    def unlisted(self, context: Context) -> Answers:
        first, other = map(answers.Player, self._seats(context))
        return {other: self.no, first: self.yes}


def first_piece(context: Context) -> int | None:
    """Where the last utterance stands among the moves, if it was one report and nothing more."""
    match = context.on_table
    for first, end in () if context.said_more or match.over else match.utterances(1):
        made = match.played[first]
        alone = all(each.own for each in match.played[first + 1 : end])
        reported = not (made.own or made.action.survives or match.game.is_repair(made.action))
        if alone and reported and not match.before(first).over and not match.is_about_box(first):
            return first
    return None


def take(context: Context, said: Sequence[Move]) -> Outcome:
    """The moves of one utterance, with any that the record has already."""
    whole = _whole(context, said)
    if whole is None or (belongs := _belongs(context, whole, said)) is False:
        return _new(context, said)
    return _take(context, whole) if belongs else SameReport(tuple(said)).asked(Verdict.ASK)


def second_pieces(context: Context, moves: Iterable[Move]) -> tuple[int | None, list[Move]]:
    """Whose report lacks its second piece, and those of `moves` that could be it."""
    if (at := first_piece(context)) is None:
        return None, []
    wholes = ((move, _whole(context, [move])) for move in moves)
    return context.on_table.mover(at), [m for m, whole in wholes if whole and not whole.repeats]


def take_by(context: Context, seat: int, move: Move) -> Outcome:
    """With a name, "lettuce" is beyond doubt the rest of that child's "green"."""
    if second_pieces(context, [move]) == (seat, [move]) and (whole := _whole(context, [move])):
        return _take(context, whole)
    return turns.play_by(context, seat, move)


def goes_on(context: Context, said: Sequence[Move]) -> bool:
    """Whether these moves can be the rest of the last report, and are no new one."""
    match = context.on_table
    action = match.game.action(match.state, said[0])
    if _whole(context, said) or said[0] in answers.YES_NO:
        return True
    if action is None or action.rolled or (at := first_piece(context)) is None:
        return False
    same_child = match.question is not None and match.question.player == match.mover(at)
    adds = same_child and said[0].kind != match.played[at].move.kind
    return adds or match.game.is_remark(action)


def is_in_doubt(context: Context, move: Move) -> bool:
    """Whether this move alone would draw the question."""
    whole = _whole(context, [move])
    return whole is not None and _belongs(context, whole, [move]) is None


def _whole(context: Context, said: Sequence[Move]) -> _Whole | None:
    if (at := first_piece(context)) is None:
        return None
    match, (head, *rest) = context.on_table, said
    game, before, first = match.game, match.before(at), match.played[at].move
    if repeats := head == first:
        repeats = bool(rest) or match.state.waiting == first
    elif joined := game.whole(before, first, head):
        head = joined
    elif first.slots.items() < head.slots.items():
        action = game.action(before, head)
        repeats = action is not None and [each.kind for each in action.pieces[:1]] == [first.kind]
    if not repeats and head is said[0]:
        return None
    moves = InGame(game, before, ()).reported([head, *rest])
    earlier = replace(match, played=match.played[:at])
    again, refusal = earlier.play(moves or (), joined=match.played[at].joined)
    return _Whole(again, at, repeats) if moves and not refusal else None


def _belongs(context: Context, whole: _Whole, said: Sequence[Move]) -> bool | None:
    """None if only the table can tell."""
    match, habits = context.on_table, context.habits
    moves = InGame(match.game, match.state, ()).reported(said)
    new, refusal = match.play(moves or ())
    # The referee has asked about that very piece, and here is the answer.
    if not moves or refusal or (len(said) > 1 and match.state.waiting == said[0]):
        return True
    if new.state == whole.match.state:
        return False
    if whole.repeats:
        return False if Habit.REPORTS_ALIKE in habits and Habit.PAUSES not in habits else None
    joins = Habit.JOINS in habits
    return None if joins == (Habit.NAMES_ALONE in habits) else joins


def _take(context: Context, whole: _Whole) -> Outcome:
    told = turns.told(whole.match, whole.since)
    outcome = turns.go_on(context, whole.match, told, context.held, whole.since)
    return _noting(context, outcome, Habit.PAUSES, *[Habit.JOINS] * (not whole.repeats))


def _new(context: Context, said: Sequence[Move], *habits: Habit) -> Outcome:
    match = context.on_table
    moves = InGame(match.game, match.state, ()).reported(said) or said
    outcome, action = turns.report(context, moves), match.game.action(match.state, said[0])
    if outcome.verdict is Verdict.ACCEPT and action:
        finishes = match.game.is_remark(action) and not action.survives
        habits += (Habit.PAUSES,) * finishes + (Habit.JOINS,) * bool(action.pieces)
        outcome = outcome.then(on.Note(said_more=len(moves) < len(said)))
    return _noting(context, outcome, *habits)


def _noting(context: Context, outcome: Outcome, *habits: Habit) -> Outcome:
    known = tuple(sorted({*context.habits, *habits}))
    return outcome if known == context.habits else outcome.then(on.Note(habits=known))
