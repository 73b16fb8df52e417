"""After "good night". Nothing is heard but the words that wake the referee."""

from collections.abc import Iterator

from voice_host.dialogue.intents import Act, Intent, Offer
from voice_host.dialogue.outcome import SILENCE, Outcome
from voice_host.dialogue.scenes.scene import Scene
from voice_host.engine import Event, Question, Word
from voice_host.phrases import Role

WAKE = Word("wake")


class Asleep(Scene):
    alert = False
    commands = (WAKE.kind,)

    def question(self) -> Question:
        return Question(Event("asleep"), None)

    def offers(self, lang: str) -> Iterator[Offer]:
        yield Offer(Act.COMMAND, [WAKE], lang, role=Role.ANSWER)

    def take(self, intent: Intent) -> Outcome:
        return SILENCE
