"""The conversation's state machine. `ROWS` is the whole truth about what follows what."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from transitions import Machine, State

from voice_host.catalog import title
from voice_host.dialogue import house_rules, own_seat, promises
from voice_host.dialogue import triggers as on
from voice_host.dialogue.context import Context, Ended, Phase, Timer
from voice_host.dialogue.outcome import Line, Outcome, Trigger
from voice_host.dialogue.stored_match import StoredMatch
from voice_host.dialogue.wording import Wording
from voice_host.engine import Event, Game
from voice_host.engine.state import REFEREE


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
    Row(on.SetUp, _ANY, Phase.GUIDING, "is_first_game", do="offer_guide"),
    Row(on.SetUp, _ANY, Phase.PLAYING, "draft_is_ready", do="begin_draft"),
    Row(on.SetUp, _ANY, Phase.GAME, "lacks_game", do="keep_draft"),
    Row(on.SetUp, _ANY, Phase.PLAYERS, "lacks_players", do="offer_regulars"),
    Row(on.SetUp, _ANY, Phase.STARTER, do="keep_draft"),
    Row(on.Advise, (*_BETWEEN, *_SET_UP), Phase.ADVISING, do="keep_draft"),
    Row(on.Amend, _SET_UP, None, do="keep_draft"),
    Row(on.Invite, _ALL, None, do="keep_invitation"),
    # Playing it
    Row(on.Begin, _ALL, Phase.GUIDING, "is_first_game", do="offer_guide"),
    Row(on.Begin, _ALL, Phase.PLAYING, do="begin"),
    Row(on.TakeUp, _ANY, Phase.PLAYING, do="take_up"),
    Row(on.NoRematch, _RUNNING, Phase.FINISHED, do="bring_back_ended"),
    Row(on.Guide, _RUNNING, Phase.GUIDING, do="keep_step"),
    Row(on.Unguided, _ANY, None, do="stop_guiding"),
    Row(on.Moved, _MATCH, Phase.PLAYING, "running", do="follow_match"),
    Row(on.Moved, _MATCH, Phase.FINISHED, do="follow_match"),
    Row(on.Refused, _MATCH, None, do="keep_refused"),
    Row(on.LateRule, _RUNNING, None, "no_move_yet", do="begin_again"),
    Row(on.LateRule, _MATCH, None, do="keep_for_next_game"),
    Row(on.Pause, _RUNNING, Phase.PAUSED),
    Row(on.Continue, (*_RUNNING, *_AWAY), Phase.PLAYING, "running"),
    Row(on.Continue, _AWAY, Phase.FINISHED, "has_match"),
    Row(on.Continue, _AWAY, Phase.IDLE),
    Row(on.GiveUp, _RUNNING, None, do="give_up"),
    Row(on.PackUp, _ANY, Phase.IDLE, do="pack_up"),
    Row(on.Erased, _ALL, Phase.IDLE, do="forget_everyone"),
    Row(
        on.LongSilence, (Phase.PLAYING, Phase.GUIDING, Phase.DOZING), Phase.DOZING, do="say_dozing"
    ),
    Row(on.LongSilence, (Phase.LEARNING,), Phase.DOZING, "running", do="say_dozing"),
    Row(on.LongSilence, (*_SET_UP, Phase.FINISHED, Phase.LEARNING), Phase.IDLE),
    Row(on.LongSilence, (Phase.IDLE, Phase.LANGUAGE, Phase.PAUSED), None),
    # Ending the evening
    Row(on.SetTimer, _ANY, None, do="set_timer"),
    Row(on.LastRound, _ALL, None, do="call_last_round"),
    Row(on.Sleep, _ANY, Phase.ASLEEP, do="end_evening"),
    # At any time
    Row(on.Learn, _INTERRUPTIBLE, Phase.LEARNING, do="keep_lesson"),
    Row(on.Learn, (Phase.LEARNING,), None, do="keep_lesson"),
    Row(on.SwitchLanguage, _ANY, None, "running", do="switch_for_this_game"),
    Row(on.SwitchLanguage, _ANY, None, do="switch_for_good"),
    Row(on.OwnLanguages, _ANY, None, do="allow_own_languages"),
    Row(on.TeachAgain, _ANY, None, do="teach_again"),
    Row(on.Ask, _INTERRUPTIBLE, Phase.CONFIRMING, do="keep_question"),
    *(
        Row(on.Dismiss, (Phase.CONFIRMING,), phase, f"interrupted_{phase}")
        for phase in _INTERRUPTIBLE
    ),
    Row(on.Dismiss, _ANY, None),
)
ON_ENTER = {
    **dict.fromkeys(_SET_UP, "drop_match"),
    **dict.fromkeys((Phase.IDLE, Phase.PLAYING, Phase.GUIDING, Phase.ASLEEP), "drop_draft"),
}
ON_EXIT = {Phase.LEARNING: "drop_lesson", Phase.CONFIRMING: "drop_question"}


def _beginning(context: Context, trigger: on.SetUp | on.Begin) -> on.Begin:
    if isinstance(trigger, on.Begin):
        return trigger
    draft = trigger.draft
    assert draft.game is not None
    return on.Begin(draft.game, draft.players, draft.options, explain=True, referee=context.invited)


class Conversation:
    """Owns the `Context`, and changes it only in the callbacks that the table names."""

    phase: Phase
    trigger: Callable[[str, Trigger], bool]

    def __init__(self, context: Context) -> None:
        self._context = context
        self._outcome = Outcome(None)
        self.wording = Wording()
        for phase in _INTERRUPTIBLE:
            setattr(
                self, f"interrupted_{phase}", lambda _, p=phase: self._context.beneath.phase is p
            )
        Machine(
            self,
            states=[State(p, on_enter=ON_ENTER.get(p), on_exit=ON_EXIT.get(p)) for p in Phase],
            initial=context.phase,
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

    @property
    def context(self) -> Context:
        return self._context

    def carry_out(self, outcome: Outcome) -> Outcome:
        """Fire an outcome's triggers. What their callbacks say is added to its lines."""
        self._outcome = outcome
        for trigger in outcome.triggers:
            self.trigger(type(trigger).__name__, trigger)
        return self._outcome

    def _set(self, **changes: Any) -> None:
        if any(getattr(self._context, name) != value for name, value in changes.items()):
            self._context = replace(self._context, **changes)

    def _say(self, *lines: Event | Line, lang: str | None = None) -> None:
        said = self._outcome
        self._outcome = replace(said, lines=(*said.lines, *lines), lang=lang or said.lang)

    @property
    def _match(self) -> StoredMatch:
        return self._context.on_table

    # Guards

    def draft_is_ready(self, trigger: on.SetUp) -> bool:
        return trigger.draft.ready

    def is_first_game(self, trigger: on.SetUp | on.Begin) -> bool:
        if isinstance(trigger, on.SetUp) and not trigger.draft.ready:
            return False
        begin = _beginning(self._context, trigger)
        return begin.explain and self._wants_guide(begin.game)

    def _wants_guide(self, game: Game[Any]) -> bool:
        talk, history = self._context.settings.current.talk, self._context.history()
        return talk == "teach" or (talk == "normal" and all(p.game != game.id for p in history))

    def lacks_game(self, trigger: on.SetUp) -> bool:
        return trigger.draft.game is None

    def lacks_players(self, trigger: on.SetUp) -> bool:
        return not trigger.draft.complete

    def has_match(self, _: Trigger) -> bool:
        return self._context.match is not None

    def running(self, _: Trigger) -> bool:
        return self._context.running

    def no_move_yet(self, _: Trigger) -> bool:
        return not self._match.played

    # On a transition

    def keep_draft(self, trigger: on.SetUp) -> None:
        self._set(draft=trigger.draft)

    def offer_regulars(self, trigger: on.SetUp) -> None:
        context, draft, last = self._context, trigger.draft, self._context.last_players
        assert draft.game is not None
        willing = replace(context, invited=context.invited or context.played_along)
        fit = not draft.players and len(last) in willing.seats_for_children(draft.game)
        self._set(draft=replace(draft, regulars=last) if fit else draft)

    def keep_invitation(self, trigger: on.Invite) -> None:
        self._set(invited=trigger.welcome)

    def begin_draft(self, trigger: on.SetUp) -> None:
        self.begin(_beginning(self._context, trigger))

    def offer_guide(self, trigger: on.SetUp | on.Begin) -> None:
        self._announce(_beginning(self._context, trigger))

    def begin(self, trigger: on.Begin) -> None:
        new = self._wants_guide(trigger.game)
        self._announce(trigger)
        self._say(*([Event("guide-hint")] if new else []), *self._match.opening)

    def _announce(self, trigger: on.Begin) -> None:
        store, game, named = self._context.store, trigger.game, trigger.players
        waiting = promises.waiting(store, named)
        added = () if trigger.as_named else waiting[: game.players[-1] - len(named)]
        self._deal(replace(trigger, players=(*named, *added)))
        promises.settle(store, (*named, *(waiting if trigger.as_named else added)))
        lang, state = self._context.lang, self._match.state
        self._say(Event("begins", phrase=title(game, lang)), lang=lang)
        if self._context.interrupted:
            self._say(Event("old-game-waits"))
        if added:
            self._say(Event("promise-kept", players=tuple(state.children[len(named) :])))
        if state.referee is not None:
            self._say(Event("i-play-too"))
        elif game.strategy and (trigger.referee or state.seats == 1):
            self._say(Event("i-make-room" if trigger.referee else "offer-to-play"))

    def _deal(self, trigger: on.Begin) -> None:
        context, game, players = self._context, trigger.game, trigger.players
        lang = trigger.lang or context.lang
        rules = house_rules.of(game, players, context.settings.current)
        options = {**rules, **trigger.options}
        again = trigger.rematch and context.on_table.over
        plays = trigger.referee and game.strategy is not None and len(players) < game.players[-1]
        if plays:
            options[REFEREE] = str(len(players))
            players = (*players, own_seat.name(lang, players))
        self._set(
            match=StoredMatch.begin(context.store, game, players, lang, options),
            next_rules={},
            dealt_rules=rules,
            ended=Ended(context.beneath, promises.noted(context.store)) if again else None,
            by_voice=trigger.explain,
            held=(),
            refused=None,
            guide_step=0,
            guided=False,
            last_round=None,
            lang=lang,
            one_language=context.one_language and trigger.rematch,
            last_players=trigger.players,
            played_along=plays,
            invited=False,
        )
        self.wording.new_game()

    def take_up(self, trigger: on.TakeUp) -> None:
        self._context.store.take_up_game(trigger.match.id)
        self._set(match=trigger.match, ended=None, held=(), guided=False, last_round=None)

    def bring_back_ended(self, _: on.NoRematch) -> None:
        context = self._context
        assert context.ended is not None
        context.store.drop_game(self._match.id)
        promises.put_back(context.store, context.ended.promises)
        self._context = replace(context.ended.context, lang=context.lang, timer=context.timer)

    def follow_match(self, trigger: on.Moved) -> None:
        house_rules.remember_changes(self._context, self._match, trigger.before)
        self._set(
            last_players=self._match.children,
            played_along=self._match.state.referee in self._match.state.present,
            ended=None,
            held=trigger.held,
            refused=None,
        )

    def keep_refused(self, trigger: on.Refused) -> None:
        self._set(refused=trigger.move)

    def begin_again(self, trigger: on.LateRule) -> None:
        match, rule = self._match, trigger.rule
        house_rules.remember(self._context, match, rule.option, rule.value, rule.player)
        options = {**match.state.options, rule.option.key(rule.player): rule.value}
        self._deal(on.Begin(match.game, match.children, options, referee=bool(match.referee)))
        self._say(rule.told_in(match.game.id), *self._match.opening)

    def keep_for_next_game(self, trigger: on.LateRule) -> None:
        match, rule = self._match, trigger.rule
        house_rules.remember(self._context, match, rule.option, rule.value, rule.player)
        if rule.player is None:
            self._set(next_rules={**self._context.next_rules, rule.option.name: rule.value})
        self._say(Event("from-next-game"), rule.told_in(match.game.id))

    def keep_step(self, trigger: on.Guide) -> None:
        self._set(guide_step=trigger.step, guided=True)

    def stop_guiding(self, _: on.Unguided) -> None:
        self._set(guided=False)

    def set_timer(self, trigger: on.SetTimer) -> None:
        self._set(timer=Timer(trigger.minutes), last_round=None)

    def call_last_round(self, trigger: on.LastRound) -> None:
        timer = self._context.timer if trigger.moves is None else None
        self._set(last_round=trigger.moves, timer=timer)

    def end_evening(self, _: on.Sleep) -> None:
        if not self._context.running:
            promises.settle(self._context.store, promises.waiting(self._context.store))
        self._set(
            timer=None,
            last_round=None,
            match=self._context.match if self._context.running else None,
        )

    def give_up(self, _: on.GiveUp) -> None:
        self._context.store.give_up(self._match.id)

    def pack_up(self, _: on.PackUp) -> None:
        self._set(match=None)

    def forget_everyone(self, _: on.Erased) -> None:
        self._set(match=None, last_players=(), played_along=False)

    def say_dozing(self, _: on.LongSilence) -> None:
        self._say(Event("dozing"))

    def keep_lesson(self, trigger: on.Learn) -> None:
        self._set(lesson=trigger.lesson)

    def switch_for_this_game(self, trigger: on.SwitchLanguage) -> None:
        self._context.store.set_language(self._match.id, trigger.lang)
        self._set(lang=trigger.lang, one_language=True)

    def switch_for_good(self, trigger: on.SwitchLanguage) -> None:
        self._context.remember(("language",), trigger.lang)
        self._set(lang=trigger.lang)

    def allow_own_languages(self, _: on.OwnLanguages) -> None:
        self._set(one_language=False)

    def teach_again(self, _: on.TeachAgain) -> None:
        self.wording.new_game()

    def keep_question(self, ask: on.Ask) -> None:
        self._set(confirmation=replace(ask, interrupts=self.phase))

    # On entering and leaving a phase

    def drop_match(self, _: Trigger) -> None:
        self._set(match=None)

    def drop_draft(self, _: Trigger) -> None:
        self._set(draft=None)

    def drop_lesson(self, _: Trigger) -> None:
        self._set(lesson=None)

    def drop_question(self, _: Trigger) -> None:
        self._set(confirmation=None)


def diagram() -> str:
    """The rows that change the phase, as Mermaid. `any` stands for every phase, or nearly."""
    lines = ["stateDiagram-v2"]
    for trigger, sources, dest, guard, _ in ROWS:
        if dest is not None and trigger is not on.Dismiss:
            label = f"{trigger.__name__} [{guard}]" if guard else trigger.__name__
            starts = ("any",) if set(_INTERRUPTIBLE) <= set(sources) else sources
            lines += [
                f"    {source} --> {dest}: {label}" for source in starts if source is not dest
            ]
    return "\n".join([*lines, f"    {Phase.CONFIRMING} --> any: {on.Dismiss.__name__}"])
