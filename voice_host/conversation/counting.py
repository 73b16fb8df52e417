"""A family that is asked how many spaces there are counts them aloud."""

from dataclasses import replace
from functools import partial

from voice_host.conversation import triggers as on
from voice_host.conversation import turns
from voice_host.conversation.context import Context
from voice_host.conversation.flow import Answers, YesNo
from voice_host.conversation.outcome import SILENCE, Outcome, accepted
from voice_host.engine import Event, Move
from voice_host.engine.answers import Number
from voice_host.engine.match import Match
from voice_host.phrases import Verdict
from voice_host.understanding.counting import TWO, begins, is_impossible, may_begin, next_numbers

_ROLLS = (TWO, Number(3))
"""A "one" begins the count again."""


class Counted(YesNo, name="counted"):
    """The count stands at `n`. Nothing is said until it has `paused`."""

    n: int
    paused: bool

    def question(self, context: Context) -> Event:
        return Event(self.name, n=self.n)

    def yes(self, context: Context) -> Outcome:
        return turns.play(context, [Number(self.n)])

    def no(self, context: Context) -> Outcome:
        return accepted()

    def also(self, context: Context) -> Answers:
        # Whoever goes on to roll has finished counting, and is asked about the count.
        last, legal = Number(self.n), context.on_table.legal
        rolls = (move for move in _ROLLS if last in legal and move not in legal)
        return {
            **dict.fromkeys(rolls, partial(reached, last, paused=True)),
            last: self.yes,
            **{move: partial(reached, move) for move in next_numbers(last)},
        }

    def when_quiet(self, context: Context) -> Outcome | None:
        return None if self.paused else reached(Number(self.n), context, paused=True)


def reached(last: Move, context: Context, *, paused: bool = False) -> Outcome:
    if paused and last not in context.on_table.legal:
        return turns.play(context, [last])
    outcome = Outcome(Verdict.ASK) if paused else SILENCE
    return outcome.then(Counted(int(last.slots["n"]), paused))


def took_one(match: Match) -> bool:
    """A "one" has just been taken for the answer, and a "two" would answer nothing."""
    last = len(match.played) - 1
    if last < 0 or not may_begin(match.game, match.before(last), match.played[last].move):
        return False
    alone = [*match.utterances(1)] == [(last, last + 1)]
    return alone and not match.over and TWO not in match.game.expected(match.state)


def heard(context: Context, move: Move) -> Outcome | None:
    """None, unless this number shows that the table is counting."""
    match = context.on_table
    game, state = match.game, match.state
    if move == TWO and took_one(match):
        earlier = match.undo().match
        return reached(move, replace(context, match=earlier)).after(on.Moved(earlier))
    # The "one" may have gone unheard.
    next_up = context.refused is not None and move in next_numbers(context.refused)[:1]
    counts_on = next_up and game.question(state).about_box and is_impossible(game, state, move)
    return reached(move, context) if counts_on or begins(game, state, move) else None
