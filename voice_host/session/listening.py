"""What only speech needs: doubts, echoes, and help after two failures."""

from itertools import takewhile
from math import inf

from voice_host.conversation import doubts, hints, joining, routing, turns
from voice_host.conversation import triggers as on
from voice_host.conversation.context import Context
from voice_host.conversation.effects import LearnWord
from voice_host.conversation.outcome import SILENCE, Effect, Outcome
from voice_host.conversation.scenes import current
from voice_host.conversation.scenes.learning import Learning
from voice_host.conversation.scenes.playing import Counting
from voice_host.conversation.state import Phase
from voice_host.engine import IGNORED, Event, Move, answers
from voice_host.engine.game import Turn
from voice_host.engine.match import Match
from voice_host.language.text import exact_key
from voice_host.phrases import Example, Heard, Phrase, Role, Verdict
from voice_host.session.repeats import Kind, Repeats
from voice_host.session.transcripts import Transcripts
from voice_host.understanding import intents
from voice_host.understanding.intents import Act, Reading

_FAILURES_WITHIN_SECONDS = 15.0
_MOST_OFFERED = 4
_ANSWERS_WITHIN_SECONDS = 8.0
# After so long, or so much talk at the table, a "yes" is more likely talk than an answer.
_CONFIRM_WITHIN_SECONDS = 12.0
_CONFIRM_WITHIN_TALK_SECONDS = 1.5
# What is this much softer than the words that drew the question comes from elsewhere.
_BACKGROUND_DECIBELS = 9.0


class Listening:
    def __init__(self) -> None:
        self._doubted: tuple[Heard, Reading, str | None] | None = None
        """What the table is being asked about, and who said it. A voice is never stored unasked."""
        self._repeats = Repeats()
        self._transcripts = Transcripts()
        self._failures = 0
        self._failed_at = -inf
        self._asked_at = 0.0
        self._table_level = -inf
        self._talk_since = 0.0
        self._asking = self._speaking = False

    def replied(self, *, asking: bool) -> None:
        """A reply is about to be said. `asking`: it ends with the open question."""
        self._asking, self._speaking = asking, True

    def spoke(self, start: float, end: float) -> None:
        self._asked_at, self._speaking = end, False
        self._repeats.spoke(start, end)

    def interrupted(self) -> None:
        """Something other than speech has moved the game on."""
        self._repeats.forget()
        self._failures = 0
        self._table_level, self._talk_since = -inf, 0.0

    def settled(self, context: Context, *, right: bool) -> list[Effect]:
        """The table has answered "was that …?". `context` is the one after that."""
        doubted, self._doubted = self._doubted, None
        if doubted is None:
            return []
        heard, reading, player = doubted
        if not right:
            self._count_failure(heard)
            return []
        self._failures = 0
        self._repeats.accepted(_moves(reading), heard, _just_rolled(context.match))
        if player and heard.features and context.settings.player(player).learn_voice:
            phrase = reading.phrase
            return [LearnWord(player, Example(phrase.meaning, phrase.lang, heard.features))]
        return []

    def hear(self, context: Context, heard: Heard) -> tuple[Phrase | None, Outcome]:
        """The phrase as understood, and what becomes of it."""
        weighed = self._transcripts.weigh(context, heard)
        phrase, outcome = (
            self._hear(context, weighed) if isinstance(weighed, Heard) else (None, weighed)
        )
        if outcome.verdict is not Verdict.IGNORE or outcome.triggers:
            self._asked_at, self._talk_since = heard.end, 0.0
            self._table_level = heard.level - _BACKGROUND_DECIBELS
        elif heard.level >= self._table_level:
            self._talk_since += heard.end - heard.start
        return phrase, outcome

    def _hear(self, context: Context, heard: Heard) -> tuple[Phrase | None, Outcome]:
        scene = current.scene(context)
        # The question may have changed, by a tap, since the recognizer was given its phrases.
        said = heard.phrase
        reading = routing.expected(context).find(said.meaning, said.lang) if said else None
        phrase, sure = reading.phrase if reading else None, heard.verdict is Verdict.ACCEPT
        if isinstance(scene, Learning) and not (phrase and sure and phrase.role is Role.COMMAND):
            return phrase, scene.listen(heard)
        if heard.name and (heard.name.introduced or self._is_prompt(heard)):
            asking = context.flow is not None
            named = current.beneath(context).new_name(heard, reading, asking=asking)
            if named := named or joining.new_name(context, heard, reading):
                return None, named
        if reading is None or heard.verdict is Verdict.IGNORE:
            helped = self._missed(context, heard) if heard.near_miss and scene.alert else None
            return None, helped or SILENCE
        if outcome := self._overheard(context, reading, heard):
            return phrase, outcome
        if sure and not _needs_a_yes(context, reading, heard):
            return phrase, self._take(context, reading, heard)
        return phrase, self._doubt(context, reading, heard) if scene.alert else SILENCE

    def _overheard(self, context: Context, reading: Reading, heard: Heard) -> Outcome | None:
        """The outcome of a phrase that was understood but is no new report."""
        intent = reading.later[0] if reading.intent.act is Act.BY else reading.intent
        move, beneath = intent.move, current.beneath(context)
        if isinstance(move, Counting):
            self._repeats.counted(move.n, heard)
            return SILENCE
        if intent.act is not Act.MOVE:
            return None
        if isinstance(move, Turn) and move.player == beneath.question().player:
            # Parents repeat whose turn it is all the time. It must not drop a half-made move.
            return SILENCE
        if _answers_flow(context, move):
            if heard.level < self._table_level:
                return SILENCE
            stale = heard.start - self._asked_at > _CONFIRM_WITHIN_SECONDS
            stale = stale or self._talk_since > _CONFIRM_WITHIN_TALK_SECONDS
            return Outcome(Verdict.IGNORE).then(on.Dismiss()) if stale else None
        if context.phase is Phase.FINISHED and move in answers.YES_NO:
            # A winner shouts "yes!" long before the referee gets to the rematch.
            asked = self._asking and not self._speaking and heard.end > self._asked_at
            return None if asked and self._is_prompt(heard) else SILENCE
        match self._repeats.judge(_moves(reading), heard):
            case Kind.REPEAT:
                return SILENCE
            case Kind.COUNTING:
                taken_back = Outcome(Verdict.IGNORE, (Event("was-counting"),))
                return taken_back.then(on.Dismiss(), *beneath.undo().triggers)
        return None

    def _take(self, context: Context, reading: Reading, heard: Heard) -> Outcome:
        act, move = reading.intent.act, reading.intent.move
        confirms = _answers_flow(context, move)
        outcome = routing.decide(context, reading)
        if not confirms and outcome.verdict is Verdict.ACCEPT:
            self._failures = 0
            if act in (Act.MOVE, Act.CORRECT):
                moved = (each.match for each in outcome.triggers if isinstance(each, on.Moved))
                self._repeats.accepted(_moves(reading), heard, _just_rolled(next(moved, None)))
            elif move.kind == "undo":
                self._repeats.forget()
        return outcome

    def _doubt(self, context: Context, reading: Reading, heard: Heard) -> Outcome:
        phrase, intent, _ = reading
        if intent.act is Act.MOVE and intent.move in answers.YES_NO:
            # "Was that no?" cannot be answered.
            return Outcome(Verdict.ASK, (Event("yes-or-no"),), asks=False)
        match = context.match if context.phase is Phase.PLAYING and intent.act is Act.MOVE else None
        if match and match.game.apply(match.state, intent.move) == IGNORED:
            return SILENCE
        if context.flow is not None and (helped := self._failed(context, heard)):
            return helped
        self._doubted = heard, reading, current.beneath(context).speaker()
        rivals = _rivals(context, heard) if self._is_second_failure(heard) else None
        return doubts.WasThat(phrase, rivals).asked(Verdict.ASK)

    def _is_prompt(self, heard: Heard) -> bool:
        """The first words from the table after the question, and soon after it."""
        at_once = heard.start - self._asked_at < _ANSWERS_WITHIN_SECONDS and not self._talk_since
        return at_once and heard.level >= self._table_level

    def _missed(self, context: Context, heard: Heard) -> Outcome | None:
        """Something like an answer, from the table and soon after the question, earns a hint."""
        like_an_answer = any(phrase.role is Role.ANSWER for phrase in heard.ranked[:1])
        if helped := self._failed(context, heard):
            return helped
        if like_an_answer and self._is_prompt(heard):
            return hints.give(context, heard.ranked)
        return None

    def _failed(self, context: Context, heard: Heard) -> Outcome | None:
        """Count a failure. At the second, offer the choices one by one, or turn to a parent."""
        if not self._count_failure(heard):
            return None
        self._doubted = None
        return doubts.offer(_rivals(context, heard))

    def _is_second_failure(self, heard: Heard) -> bool:
        return self._failures > 0 and heard.start - self._failed_at < _FAILURES_WITHIN_SECONDS

    def _count_failure(self, heard: Heard) -> bool:
        second = self._is_second_failure(heard)
        self._failures, self._failed_at = int(not second), heard.end
        return second


def _rivals(context: Context, heard: Heard) -> tuple[Phrase, ...]:
    """The choices in the order of their likeness, if they can be offered as yes/no questions."""
    choices = intents.choices(routing.offers(context.beneath))
    if len(choices) > _MOST_OFFERED or any(c.intent.move == answers.YES for c in choices):
        return ()
    rank = {phrase.meaning: place for place, phrase in enumerate(heard.ranked)}
    return tuple(sorted((c.phrase for c in choices), key=lambda p: rank.get(p.meaning, len(rank))))


def _moves(reading: Reading) -> list[Move]:
    return [each.move for each in reading.intents if each.act is not Act.BY]


def _answers_flow(context: Context, move: Move) -> bool:
    return context.flow is not None and move in context.flow.answers(context.beneath)


def _just_rolled(match: Match | None) -> list[Move]:
    """The referee's own moves, which the reply is about to announce."""
    played = reversed(match.played) if match else ()
    return [each.move for each in takewhile(lambda each: each.own, played)]


def _needs_a_yes(context: Context, reading: Reading, heard: Heard) -> bool:
    """Words that are common in talk, or that would end the game and are no answer."""
    match, (act, move) = context.match, reading.intent
    if match is None or match.over or act is not Act.MOVE or reading.later:
        return False
    action = match.game.action(match.state, move)
    if action and action.doubtful and context.flow is None:
        return True
    return turns.ends_by_repair(match, move) or _is_bare_name(context, heard)


def _is_bare_name(context: Context, heard: Heard) -> bool:
    if heard.phrase is None or not current.scene(context).question().doubts_names:
        return False
    names = {exact_key(name) for each in context.heard_as(context.people) for name in each}
    return exact_key(heard.phrase.text) in names
