"""An end to the evening: the last round, a parent's timer, and good night."""

from collections.abc import Callable
from dataclasses import replace
from itertools import groupby

from voice_host.dialogue import triggers as on
from voice_host.dialogue.context import Context, Decide, Phase, Timer
from voice_host.dialogue.outcome import Outcome, accepted
from voice_host.engine import Event, Move, Word
from voice_host.engine.game import TIME_UP

MOST_MINUTES = 60
SPOKEN_MINUTES = (*range(1, 16), *range(20, MOST_MINUTES + 1, 5))
_WARNING_SECONDS = 120.0
# No plain yes and no, since the last child may still answer the game: "found it!"
_KEEP, _END = Word("keep-it"), Word("end-it")
_ONE_MORE = (Word("play-again"), Word("once-more"))


def good_night(context: Context) -> Outcome:
    kept = [Event("game-is-kept")] if context.running else []
    return replace(accepted(*kept, Event("good-night")), sound="night").then(on.Sleep())


def last_round(context: Context) -> Outcome:
    return accepted(Event("last-round")).then(on.LastRound(len(context.on_table.played)))


def _round_is_over(context: Context) -> bool:
    """It is when the turn comes to a child who has had theirs."""
    match, since = context.on_table, context.last_round
    if since is None or match.over or since >= len(match.played):
        return False
    states = [match.before(at) for at in range(since, len(match.played) + 1)]
    if count := match.game.round:
        return count(states[-1]) > count(states[0])
    turns = [seat for seat, _ in groupby(state.turn for state in states)]
    alone = len(match.state.present) == 1
    return alone or len(set(turns)) < len(turns) or min(turns) < turns[0]


def after_move(context: Context, outcome: Outcome, play: Callable[..., Outcome]) -> Outcome:
    """At the end of the last round, the table chooses between a result and tomorrow."""
    if not _round_is_over(context):
        return outcome
    game, state = context.on_table.game, context.on_table.state
    ending: Move = game.ending(state) or TIME_UP
    leaders = () if game.together or ending != TIME_UP else game.leading(state)
    told = [Event("round-is-over")]
    if leaders:
        level = len(leaders) == len(state.present) > 1
        told += [Event("all-level" if level else "leading", players=leaders, count=len(leaders))]

    def end(later: Context) -> Outcome:
        """A game may have questions of its own before it is over, such as its scoring."""
        return play(replace(later, last_round=None), [ending]).after(on.LastRound(None))

    choice: dict[Move, Decide] = {_KEEP: good_night, _END: end}
    more: dict[Move, Decide] = dict.fromkeys(_ONE_MORE, last_round)
    ask = on.Ask(Event("keep-for-tomorrow"), choice, unlisted=more)
    return outcome.followed_by(*told).then(ask)


class Clock:
    """Runs the `Timer` that the context holds. It gives one warning."""

    def __init__(self) -> None:
        self._timer: Timer | None = None
        self._ends = 0.0
        self._warned = False

    def tick(self, context: Context, now: float) -> Outcome | None:
        if (timer := context.timer) is None:
            return None
        if timer is not self._timer:
            self._timer, self._ends, self._warned = timer, now + 60 * timer.minutes, False
        left = self._ends - now
        if left <= 0:
            playing = context.beneath.phase is Phase.PLAYING
            outcome = last_round(context) if playing else good_night(context).after(on.Dismiss())
            return replace(outcome.led_by(Event("time-is-up")), verdict=None)
        if left <= min(_WARNING_SECONDS, 30 * timer.minutes) and not self._warned:
            self._warned = True
            return Outcome(None, (Event("nearly-time"),), asks=False)
        return None
