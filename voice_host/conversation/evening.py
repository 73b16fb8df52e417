"""An end to the evening: the last round, a parent's timer, good night and switching off."""

from dataclasses import replace

from voice_host.conversation import triggers as on
from voice_host.conversation import turns
from voice_host.conversation.context import Context
from voice_host.conversation.effects import SetTimer, SwitchOff
from voice_host.conversation.flow import Answers, Flow, YesNo
from voice_host.conversation.outcome import Outcome, accepted
from voice_host.conversation.state import Phase
from voice_host.engine import Event, Move, Word
from voice_host.engine.game import TIME_UP

MOST_MINUTES = 60
SPOKEN_MINUTES = (*range(1, 16), *range(20, MOST_MINUTES + 1, 5))
NO_LAST_ROUND = on.Note(last_round=None, undoable=None)


class PlayFor(Move, kind="play-for"):
    """So many more minutes."""

    n: int


class KeepGame(Flow, name="keep-for-tomorrow"):
    """At the end of the last round, the table chooses between a result and tomorrow."""

    undo_drops_it = False

    def answers(self, context: Context) -> Answers:
        # No plain yes and no, since the last child may still answer the game: "found it!"
        return {Word("keep-it"): good_night, Word("end-it"): _end}

    def unlisted(self, context: Context) -> Answers:
        return dict.fromkeys((Word("play-again"), Word("once-more")), last_round)


def _end(context: Context) -> Outcome:
    """A game may have questions of its own before it is over, such as its scoring."""
    ending = context.on_table.game.ending(context.on_table.state) or TIME_UP
    return turns.play(replace(context, last_round=None), [ending]).after(NO_LAST_ROUND)


def good_night(context: Context) -> Outcome:
    kept = [Event("game-is-kept")] if context.running else []
    return replace(accepted(*kept, Event("good-night")), sound="night").then(on.Sleep())


class ReallySwitchOff(YesNo, name="really-switch-off"):
    def yes(self, context: Context) -> Outcome:
        night = good_night(context).followed_by(Event("switching-off"))
        return replace(night, asks=False).doing(SwitchOff())


def switch_off(context: Context) -> Outcome:
    return ReallySwitchOff().asked() if context.family.has_switch else good_night(context)


def last_round(context: Context) -> Outcome:
    called = on.Note(last_round=len(context.on_table.played), undoable="last-round")
    return accepted(Event("last-round")).then(called).doing(SetTimer(None))


def play_for(_: Context, said: PlayFor) -> Outcome:
    return accepted(Event("timer-set", n=said.n)).then(NO_LAST_ROUND).doing(SetTimer(said.n))


def time_is_up(context: Context) -> Outcome:
    playing = context.beneath.phase is Phase.PLAYING
    outcome = last_round(context) if playing else good_night(context).after(on.Dismiss())
    return replace(outcome.led_by(Event("time-is-up")), verdict=None)
