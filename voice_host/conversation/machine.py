"""The conversation's state machine. `ROWS` is the whole truth about what follows what."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from transitions import Machine, State

from voice_host.conversation import beginning, evening, hints, house_rules
from voice_host.conversation import triggers as on
from voice_host.conversation.context import Context
from voice_host.conversation.effects import SetTimer
from voice_host.conversation.flow import Flow
from voice_host.conversation.outcome import Outcome, Trigger
from voice_host.conversation.rounds import round_is_over
from voice_host.conversation.state import AboutMatch, Phase
from voice_host.engine import Event


class Row(NamedTuple):
    """The first row that fits and whose guard holds is taken. A trigger with no row raises.

    `guard` and `do` name methods of `Conversation`, which are given the trigger.
    """

    trigger: type[Trigger]
    sources: tuple[Phase, ...]
    dest: Phase | None
    """None stays in the phase, without leaving and entering it."""
    guard: str | None = None
    do: str | None = None


_SET_UP = (Phase.GAME, Phase.ADVISING, Phase.PLAYERS, Phase.STARTER)
_RUNNING = (Phase.PLAYING, Phase.GUIDING, Phase.PAUSED, Phase.DOZING)
_BETWEEN = (Phase.IDLE, Phase.FINISHED)
_MATCH = (*_RUNNING, Phase.FINISHED)
_AWAY = (Phase.IDLE, Phase.LEARNING, Phase.ASLEEP)
_ANY = (*_BETWEEN, Phase.LANGUAGE, *_SET_UP, *_RUNNING, Phase.LEARNING, Phase.ASLEEP)
_ALL = (*_ANY, Phase.CONFIRMING)
_INTERRUPTIBLE = tuple(phase for phase in _ANY if phase is not Phase.LEARNING)

ROWS = (
    # Agreeing on a game
    Row(on.FirstBoot, (Phase.IDLE,), Phase.LANGUAGE),
    Row(on.SetUp, _ANY, Phase.GUIDING, "is_first_game", do="begin"),
    Row(on.SetUp, _ANY, Phase.PLAYING, "draft_is_ready", do="begin"),
    Row(on.SetUp, _ANY, Phase.GAME, "lacks_game", do="keep_draft"),
    Row(on.SetUp, _ANY, Phase.PLAYERS, "lacks_players", do="offer_regulars"),
    Row(on.SetUp, _ANY, Phase.STARTER, do="keep_draft"),
    Row(on.Advise, (*_BETWEEN, *_SET_UP), Phase.ADVISING, do="keep_draft"),
    # Playing it
    Row(on.Begin, _ALL, Phase.GUIDING, "is_first_game", do="begin"),
    Row(on.Begin, _ALL, Phase.PLAYING, do="begin"),
    Row(on.TakeUp, _ANY, Phase.FINISHED, "is_over", do="take_up"),
    Row(on.TakeUp, _ANY, Phase.PLAYING, do="take_up"),
    Row(on.Guide, _RUNNING, Phase.GUIDING, "has_step", do="keep_step"),
    Row(on.Guide, _RUNNING, Phase.PLAYING, do="keep_step"),
    Row(on.Moved, _MATCH, Phase.FINISHED, "is_over", do="follow_match"),
    Row(on.Moved, _MATCH, Phase.GUIDING, "guide_goes_on", do="follow_match"),
    Row(on.Moved, _MATCH, Phase.PLAYING, do="follow_match"),
    Row(on.Pause, _RUNNING, Phase.PAUSED),
    Row(on.Continue, (*_RUNNING, *_AWAY), Phase.GUIDING, "in_guide"),
    Row(on.Continue, (*_RUNNING, *_AWAY), Phase.PLAYING, "running"),
    Row(on.Continue, _AWAY, Phase.FINISHED, "has_match"),
    Row(on.Continue, _AWAY, Phase.IDLE),
    Row(on.PackUp, _ALL, Phase.IDLE, do="drop_match"),
    Row(on.LongSilence, (Phase.PLAYING, Phase.GUIDING, Phase.DOZING), Phase.DOZING, do="doze"),
    Row(on.LongSilence, (Phase.LEARNING,), Phase.DOZING, "running", do="doze"),
    Row(on.LongSilence, (*_SET_UP, Phase.FINISHED, Phase.LEARNING), Phase.IDLE),
    Row(on.LongSilence, (Phase.IDLE, Phase.LANGUAGE, Phase.PAUSED), None),
    Row(on.Sleep, _ANY, Phase.ASLEEP, do="end_evening"),
    # At any time
    Row(on.Note, _ALL, None, do="note"),
    Row(on.Learn, _INTERRUPTIBLE, Phase.LEARNING, do="keep_lesson"),
    Row(on.Learn, (Phase.LEARNING,), None, do="keep_lesson"),
    Row(Flow, _INTERRUPTIBLE, Phase.CONFIRMING, do="keep_flow"),
    Row(Flow, (Phase.CONFIRMING,), None, do="keep_flow"),
    *(Row(on.Dismiss, (Phase.CONFIRMING,), p, f"interrupted_{p}") for p in _INTERRUPTIBLE),
    Row(on.Dismiss, _ANY, None),
)
ON_ENTER = {
    **dict.fromkeys(_SET_UP, "drop_match"),
    **dict.fromkeys((Phase.IDLE, Phase.PLAYING, Phase.GUIDING, Phase.ASLEEP), "drop_draft"),
}
ON_EXIT = {Phase.LEARNING: "drop_lesson", Phase.CONFIRMING: "drop_flow"}


class Conversation:
    """It keeps nothing from one step to the next. Its callbacks build the next context."""

    phase: Phase
    trigger: Callable[[str, Trigger], bool]
    _context: Context
    _outcome: Outcome

    def __init__(self) -> None:
        for phase in _INTERRUPTIBLE:
            setattr(self, f"interrupted_{phase}", lambda _, p=phase: self._context.interrupted is p)
        Machine(
            self,
            states=[State(p, on_enter=ON_ENTER.get(p), on_exit=ON_EXIT.get(p)) for p in Phase],
            initial=Phase.IDLE,
            model_attribute="phase",
            auto_transitions=False,
            after_state_change=lambda _: self._set(phase=self.phase),
            transitions=[
                {
                    "trigger": row.trigger.__name__,
                    "source": list(row.sources),
                    "dest": row.dest,
                    "conditions": row.guard,
                    "before": row.do,
                }
                for row in ROWS
            ],
        )

    def step(self, context: Context, outcome: Outcome) -> tuple[Context, Outcome]:
        """The next context, and the outcome with the lines and effects that its triggers add."""
        self._context, self._outcome, self.phase = context, outcome, context.phase
        for trigger in outcome.triggers:
            self._fire(trigger)
        # No command or silence lets play go on past the end of a last round.
        if self.phase is Phase.PLAYING and round_is_over(self._context):
            self._fire(evening.KeepGame())
        for once in ("hinted", "shrugged"):
            if (turn := getattr(self._context, once)) and turn != hints.turn(self._context):
                self._set(**{once: None})
        return self._context, self._outcome

    def _fire(self, trigger: Trigger) -> None:
        self.trigger((Flow if isinstance(trigger, Flow) else type(trigger)).__name__, trigger)

    def _set(self, **changes: Any) -> None:
        if any(getattr(self._context, name) != value for name, value in changes.items()):
            self._context = replace(self._context, **changes)

    # Guards

    def draft_is_ready(self, trigger: on.SetUp) -> bool:
        return trigger.draft.ready

    def is_first_game(self, trigger: on.SetUp | on.Begin) -> bool:
        ready = isinstance(trigger, on.Begin) or trigger.draft.ready
        return ready and beginning.offers_guide(self._context, trigger)

    def lacks_game(self, trigger: on.SetUp) -> bool:
        return trigger.draft.game is None

    def lacks_players(self, trigger: on.SetUp) -> bool:
        return not trigger.draft.complete

    def has_match(self, _: Trigger) -> bool:
        return self._context.match is not None

    def running(self, _: Trigger) -> bool:
        return self._context.running

    def is_over(self, trigger: on.Moved | on.TakeUp) -> bool:
        return trigger.match.over

    def has_step(self, trigger: on.Guide) -> bool:
        return trigger.step is not None

    def in_guide(self, _: Trigger) -> bool:
        return self._context.running and self._context.guide_step is not None

    def guide_goes_on(self, trigger: on.Moved) -> bool:
        """A table that begins to play is done with it. One that seats a child is not."""
        new = trigger.match.played[len(self._context.on_table.played) :]
        return self.in_guide(trigger) and all(each.action.survives for each in new)

    # On a transition

    def note(self, trigger: on.Note) -> None:
        self._set(**trigger.changes)

    def keep_draft(self, trigger: on.SetUp) -> None:
        self._set(draft=trigger.draft)

    def offer_regulars(self, trigger: on.SetUp) -> None:
        context, draft, last = self._context, trigger.draft, self._context.last_players
        assert draft.game is not None
        willing = replace(context, invited=context.invited or context.played_along)
        fit = not draft.players and len(last) in willing.seats_for_children(draft.game)
        self._set(draft=replace(draft, regulars=last) if fit else draft)

    def begin(self, trigger: on.SetUp | on.Begin) -> None:
        self._context, self._outcome = beginning.begin(self._context, trigger, self._outcome)

    def take_up(self, trigger: on.TakeUp) -> None:
        rules = house_rules.of(trigger.match.game, trigger.match.players, self._context.settings)
        self._set(**vars(AboutMatch(dealt_rules=rules)))
        self._seat(trigger)

    def follow_match(self, trigger: on.Moved) -> None:
        context, match = self._context, trigger.match
        self._outcome = self._outcome.doing(*house_rules.changed(match, context.on_table.state))
        self._set(
            ended=None,
            held=trigger.held,
            refused=None,
            said_more=False,
            undoable=None,
            guide_step=context.guide_step if self.guide_goes_on(trigger) else None,
            last_round=context.last_round and min(context.last_round, len(match.played)),
        )
        self._seat(trigger)

    def _seat(self, trigger: on.Moved | on.TakeUp) -> None:
        match, state = trigger.match, trigger.match.state
        along = state.referee in state.present
        self._set(match=match, last_players=match.children, played_along=along)
        self._set(plays_on=bool(state.placed) and not state.over)

    def keep_step(self, trigger: on.Guide) -> None:
        self._set(guide_step=trigger.step, guided=self._context.guided or bool(trigger.step))

    def end_evening(self, trigger: on.Sleep) -> None:
        self._outcome = self._outcome.doing(SetTimer(None))
        self._set(last_round=None, undoable=None)
        if not self._context.running:
            self.drop_match(trigger)
            self._set(waiting_list=())

    def doze(self, _: on.LongSilence) -> None:
        self._outcome = self._outcome.followed_by(Event("dozing"))

    def keep_lesson(self, trigger: on.Learn) -> None:
        self._set(lesson=trigger.lesson)

    def keep_flow(self, flow: Flow) -> None:
        self._set(flow=flow, interrupted=self._context.beneath.phase)

    # On entering and leaving a phase

    def drop_match(self, _: Trigger) -> None:
        self._set(match=None, one_language=False, **vars(AboutMatch()))

    def drop_draft(self, _: Trigger) -> None:
        self._set(draft=None)

    def drop_lesson(self, _: Trigger) -> None:
        self._set(lesson=None)

    def drop_flow(self, _: Trigger) -> None:
        self._set(flow=None, interrupted=Phase.IDLE)
