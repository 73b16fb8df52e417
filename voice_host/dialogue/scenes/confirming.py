"""A yes/no question laid over another phase."""

from collections.abc import Iterator
from dataclasses import replace

from voice_host.dialogue import triggers as on
from voice_host.dialogue.context import Confirmation, Context
from voice_host.dialogue.intents import Act, Intent, Offer
from voice_host.dialogue.outcome import Outcome
from voice_host.dialogue.scenes.scene import Scene
from voice_host.engine import Question, answers
from voice_host.phrases import Role


class Confirming(Scene):
    def __init__(self, context: Context, confirmation: Confirmation, beneath: Scene) -> None:
        super().__init__(context)
        self._confirmation = confirmation
        self.beneath = beneath

    def question(self) -> Question:
        return Question(self._confirmation.question, self.beneath.question().player)

    def offers(self, lang: str) -> Iterator[Offer]:
        yield Offer(Act.MOVE, answers.YES_NO, lang, role=Role.ANSWER)
        # Whoever asked for a new game answers in their own language, not in that of the turn.
        for other in sorted(self.context.languages - {lang}):
            yield Offer(Act.MOVE, answers.YES_NO, other)
        # A child who is asked "was that three?" is as likely to say "three!" as "yes".
        for offer in self.beneath.offers(lang):
            yield replace(offer, listed=False)

    def take(self, intent: Intent) -> Outcome:
        if intent == Intent(Act.MOVE, answers.YES):
            outcome = self._confirmation.on_yes(self.beneath.context)
        elif intent == Intent(Act.MOVE, answers.NO):
            outcome = self._confirmation.on_no(self.beneath.context)
        else:
            outcome = self.beneath.take(intent)
        return outcome.after(on.Dismiss())
