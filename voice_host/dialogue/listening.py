"""What only speech needs: doubts, echoes, and help after two failures."""

from collections.abc import Sequence
from math import inf

from voice_host.dialogue import menu, referee
from voice_host.dialogue.machine import Phase
from voice_host.dialogue.menu import Act, Intent
from voice_host.dialogue.outcome import SILENCE, Outcome, accepted
from voice_host.dialogue.repeats import Kind, Repeats
from voice_host.dialogue.scenes import current
from voice_host.dialogue.scenes.learning import Learning
from voice_host.dialogue.table import Table
from voice_host.language.text import exact_key
from voice_host.phrases import Example, Heard, Phrase, Role, Verdict
from voice_host.rules import answers
from voice_host.rules.moves import IGNORED, Event, Move

_FAILURES = 2
_FAILURES_WITHIN_SECONDS = 15.0
_MOST_OFFERED = 4
# After so long, or so much talk at the table, a "yes" is more likely talk than an answer.
_CONFIRM_WITHIN_SECONDS = 12.0
_CONFIRM_WITHIN_TALK_SECONDS = 1.5
# What is this much softer than the words that drew the question comes from elsewhere.
_BACKGROUND_DECIBELS = 9.0


class Listening:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._repeats = Repeats()
        self._failures = 0
        self._failed_at = -inf
        self._asked_at = 0.0
        self._table_level = -inf
        self._talk_since = 0.0

    def spoke(self, start: float, end: float) -> None:
        self._asked_at = end
        self._repeats.spoke(start, end)

    def interrupted(self) -> None:
        """Something other than speech has moved the game on."""
        self._repeats.forget()
        self._failures = 0
        self._table_level, self._talk_since = -inf, 0.0

    def hear(self, heard: Heard) -> tuple[Phrase | None, Outcome]:
        """The phrase as understood, and what becomes of it."""
        phrase, outcome = self._hear(heard)
        if outcome.verdict is not Verdict.IGNORE:
            self._asked_at, self._talk_since = heard.end, 0.0
            self._table_level = heard.level - _BACKGROUND_DECIBELS
        elif heard.level >= self._table_level:
            self._talk_since += heard.end - heard.start
        return phrase, outcome

    def _hear(self, heard: Heard) -> tuple[Phrase | None, Outcome]:
        table = self._table
        scene = current.scene(table)
        # The question may have changed, by a tap, since the recognizer was given its phrases.
        phrase = heard.phrase and menu.find(
            referee.offers(table), heard.phrase.meaning, heard.phrase.lang
        )
        sure = heard.verdict is Verdict.ACCEPT
        if isinstance(scene, Learning) and not (phrase and sure and phrase.role is Role.COMMAND):
            return phrase, scene.listen(heard)
        if phrase is None or heard.verdict is Verdict.IGNORE:
            return None, self._failed(heard) if heard.near_miss and scene.alert else SILENCE
        outcome = self._overheard(phrase, heard)
        if outcome is None:
            if sure and not self._is_bare_name(heard):
                outcome = self._take(phrase, heard)
            else:
                outcome = self._doubt(phrase, heard) if scene.alert else SILENCE
        return phrase, outcome

    def _overheard(self, phrase: Phrase, heard: Heard) -> Outcome | None:
        """The outcome of a phrase that was understood but is no new report."""
        table, intent = self._table, Intent.parse(phrase.meaning)
        if intent.act is Act.CHATTER:
            self._repeats.counted(intent.move.number(), heard)
            return SILENCE
        if intent.act is not Act.MOVE:
            return None
        seat = current.beneath(table).question().player
        if seat is not None and intent.move == Move.of("turn", player=seat):
            # Parents repeat whose turn it is all the time. It must not drop a half-made move.
            return SILENCE
        if table.confirmation is not None and intent.move in answers.YES_NO:
            if heard.level < self._table_level:
                return SILENCE
            stale = heard.start - self._asked_at > _CONFIRM_WITHIN_SECONDS
            stale = stale or self._talk_since > _CONFIRM_WITHIN_TALK_SECONDS
            if stale:
                table.drop_confirmation()
            return Outcome(Verdict.IGNORE) if stale else None
        match self._repeats.judge(intent.move, heard, self._steps(intent)):
            case Kind.REPEAT:
                return SILENCE
            case Kind.COUNTING:
                table.drop_confirmation()
                current.scene(table).undo()
                return Outcome(Verdict.IGNORE, (Event("was-counting"),))
        return None

    def _steps(self, intent: Intent) -> int:
        match = self._table.match
        return match.game.counted_steps(intent.move) if match else 0

    def _is_bare_name(self, heard: Heard) -> bool:
        table = self._table
        if heard.phrase is None or not current.scene(table).question().doubts_names:
            return False
        names = {exact_key(name) for each in table.heard_as(table.people) for name in each}
        return exact_key(heard.phrase.text) in names

    def _take(self, phrase: Phrase, heard: Heard) -> Outcome:
        table, intent = self._table, Intent.parse(phrase.meaning)
        confirms = table.confirmation is not None and intent.move in answers.YES_NO
        outcome = referee.act(table, phrase)
        if not confirms and outcome.verdict is Verdict.ACCEPT:
            self._failures = 0
            if intent.act in (Act.MOVE, Act.CORRECT):
                self._repeats.accepted(intent.move, heard, self._steps(intent))
            elif intent.move.kind == "undo":
                self._repeats.forget()
        return outcome

    def _doubt(self, phrase: Phrase, heard: Heard) -> Outcome:
        table, intent = self._table, Intent.parse(phrase.meaning)
        if intent.act is Act.MOVE and intent.move in answers.YES_NO:
            # "Was that no?" cannot be answered.
            return Outcome(Verdict.ASK, (Event("yes-or-no"),), asks=False)
        match = table.match if table.phase is Phase.PLAYING and intent.act is Act.MOVE else None
        if match and match.game.apply(match.state, intent.move) == IGNORED:
            return SILENCE
        if table.confirmation is not None and (helped := self._failed(heard)) is not SILENCE:
            return helped
        player = current.beneath(table).player()

        def confirmed() -> Outcome:
            if player and heard.features and table.settings.current.player(player).learn_voice:
                example = Example(phrase.meaning, phrase.lang, heard.features)
                table.store.add_example(player, example)
            return self._take(phrase, heard)

        def denied() -> Outcome:
            helped = self._failed(heard)
            return accepted(Event("say-again")) if helped is SILENCE else helped

        question = Event.of("was-that", phrase=phrase.text)
        return table.confirm(question, confirmed, denied, Verdict.ASK)

    def _failed(self, heard: Heard) -> Outcome:
        """Count a failure. At the second, offer the choices one by one, or turn to a parent."""
        recent = heard.start - self._failed_at < _FAILURES_WITHIN_SECONDS
        self._failures, self._failed_at = self._failures + 1 if recent else 1, heard.end
        if self._failures < _FAILURES:
            return SILENCE
        self._failures = 0
        self._table.drop_confirmation()
        choices = menu.choices(referee.offers(self._table))
        moves = [Intent.parse(choice.meaning).move for choice in choices]
        if len(choices) > _MOST_OFFERED or answers.YES in moves:
            return self._offer(())
        rank = {phrase.meaning: place for place, phrase in enumerate(heard.ranked)}
        return self._offer(sorted(choices, key=lambda c: rank.get(c.meaning, len(rank))))

    def _offer(self, choices: Sequence[Phrase]) -> Outcome:
        table = self._table
        if not choices:
            return Outcome(Verdict.ASK, (Event("ask-a-parent"),))
        return table.confirm(
            Event.of("was-that", phrase=choices[0].text),
            lambda: referee.act(table, choices[0]),
            lambda: self._offer(choices[1:]),
            Verdict.ASK,
        )
