"""After "good night". Nothing is heard but the words that wake the referee."""

from collections.abc import Iterator

from voice_host.conversation.outcome import SILENCE, Outcome
from voice_host.conversation.scenes.scene import Scene
from voice_host.engine import Event, Question, Word
from voice_host.phrases import Role
from voice_host.understanding.intents import Act, Intent, Offer

WAKE = Word("wake")


class Asleep(Scene):
    alert = False

    def question(self) -> Question:
        return Question(Event("asleep"), None)

    def offers(self, lang: str) -> Iterator[Offer]:
        yield Offer(Act.COMMAND, [WAKE], lang, role=Role.ANSWER)

    def take(self, intent: Intent) -> Outcome:
        return SILENCE
