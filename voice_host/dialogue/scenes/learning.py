"""A minute of "say after me", which gives the recognizer examples of one child's voice."""

from collections.abc import Iterator

from voice_host.dialogue.menu import Act, Intent, Offer
from voice_host.dialogue.outcome import SILENCE, Outcome, accepted
from voice_host.dialogue.scenes.scene import Scene
from voice_host.dialogue.table import Lesson, Table
from voice_host.language.grammar import grammar
from voice_host.phrases import Example, Heard, Role
from voice_host.rules import answers
from voice_host.rules.moves import Event, Move, Question

_TWICE = (*answers.DOTS, *answers.YES_NO)
_WORDS = (*_TWICE, *answers.ANY_COLOUR[:7], *_TWICE)
_ENOUGH = Move("enough")
# Anything longer is a parent's encouragement, and must not be learned as the word.
_LONGEST_WORD_SECONDS = 1.8


def begin_lesson(table: Table, player: str) -> Outcome:
    table.remember(("players", player, "learn_voice"), True)
    table.lesson = Lesson(player, list(_WORDS))
    table.trigger("learn")
    return accepted(Event("lesson-begins"))


class Learning(Scene):
    commands = ("repeat", "help", "louder", "quieter", "slower", "faster")

    @property
    def _lesson(self) -> Lesson:
        assert self.table.lesson is not None
        return self.table.lesson

    @property
    def _lang(self) -> str:
        return self.table.language_of(self._lesson.player)

    def question(self) -> Question:
        word = grammar(self._lang).phrases(self._lesson.words[0])[0]
        return Question(Event.of("say-after-me", phrase=word), None)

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
            lesson.tried = True
            return accepted(Event("once-more"))
        self.table.store.add_example(lesson.player, Example(meaning, self._lang, heard.features))
        lesson.words, lesson.tried = lesson.words[1:], False
        return accepted(Event("well-said")) if lesson.words else self._end("lesson-done")

    def _end(self, message: str) -> Outcome:
        self.table.lesson = None
        self.table.trigger("set_up" if self.table.draft else "play")
        return accepted(Event(message))
