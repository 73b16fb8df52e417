"""A minute of "say after me", which gives the recognizer examples of one child's voice."""

from collections.abc import Iterator
from dataclasses import replace

from voice_host.conversation import triggers as on
from voice_host.conversation.effects import LearnWord, Remember
from voice_host.conversation.outcome import SILENCE, Outcome, accepted
from voice_host.conversation.scenes.scene import Scene
from voice_host.conversation.state import Lesson
from voice_host.engine import Event, Question, Word, answers
from voice_host.games.components import things
from voice_host.language.grammar import grammar
from voice_host.phrases import Example, Heard, Role
from voice_host.understanding.intents import Act, Intent, Offer

_TWICE = (*things.DOTS, *answers.YES_NO)
_WORDS = (*_TWICE, *things.ANY_COLOUR[:7], *_TWICE)
_ENOUGH = Word("enough")
# Anything longer is a parent's encouragement, and must not be learned as the word.
_LONGEST_WORD_SECONDS = 1.8


def begin_lesson(player: str) -> Outcome:
    begun = accepted(Event("lesson-begins")).then(on.Learn(Lesson(player, _WORDS)))
    return begun.doing(Remember(("players", player, "learn_voice"), True))


class Learning(Scene):
    @property
    def _lesson(self) -> Lesson:
        assert self.context.lesson is not None
        return self.context.lesson

    @property
    def _lang(self) -> str:
        return self.context.language_of(self._lesson.player)

    def question(self) -> Question:
        word = grammar(self._lang).phrases(self._lesson.words[0])[0]
        return Question(Event("say-after-me", phrase=word), None)

    def player(self) -> str:
        return self._lesson.player

    def offers(self, lang: str) -> Iterator[Offer]:
        yield Offer(Act.MOVE, self._lesson.words[:1], lang, role=Role.ANSWER)
        yield Offer(Act.MOVE, [_ENOUGH], lang)

    def take(self, intent: Intent) -> Outcome:
        """Only a typed or tapped word comes here, and that has no voice."""
        return self._end("lesson-stopped" if intent.move == _ENOUGH else "cannot-learn")

    def listen(self, heard: Heard) -> Outcome:
        """Take a spoken word as an example, recognised or not: the unclear ones matter most."""
        lesson = self._lesson
        meaning = str(Intent(Act.MOVE, lesson.words[0]))
        recognised = heard.phrase is not None and heard.phrase.meaning == meaning
        if heard.end - heard.start > _LONGEST_WORD_SECONDS:
            return SILENCE
        if heard.features is None:
            return self._end("cannot-learn") if recognised else SILENCE
        if not (recognised or heard.near_miss or lesson.tried):
            return accepted(Event("once-more")).then(on.Learn(replace(lesson, tried=True)))
        learned = LearnWord(lesson.player, Example(meaning, self._lang, heard.features))
        if not (rest := lesson.words[1:]):
            return self._end("lesson-done").doing(learned)
        return (
            accepted(Event("well-said")).then(on.Learn(Lesson(lesson.player, rest))).doing(learned)
        )

    def _end(self, message: str) -> Outcome:
        draft = self.context.draft
        return accepted(Event(message)).then(on.SetUp(draft) if draft else on.Continue())
