"""A yes/no question laid over another phase."""

from collections.abc import Iterator
from dataclasses import replace

from voice_host.dialogue.menu import Act, Intent, Offer
from voice_host.dialogue.outcome import Outcome
from voice_host.dialogue.scenes.scene import Scene
from voice_host.dialogue.table import Confirmation, Table
from voice_host.phrases import Role
from voice_host.rules import answers
from voice_host.rules.moves import Question


class Confirming(Scene):
    def __init__(self, table: Table, confirmation: Confirmation, beneath: Scene) -> None:
        super().__init__(table)
        self._confirmation = confirmation
        self.beneath = beneath

    def question(self) -> Question:
        return Question(self._confirmation.question, self.beneath.question().player)

    def offers(self, lang: str) -> Iterator[Offer]:
        yield Offer(Act.MOVE, answers.YES_NO, lang, role=Role.ANSWER)
        # Whoever asked for a new game answers in their own language, not in that of the turn.
        for other in sorted(self.table.languages - {lang}):
            yield Offer(Act.MOVE, answers.YES_NO, other)
        # A child who is asked "was that three?" is as likely to say "three!" as "yes".
        for offer in self.beneath.offers(lang):
            yield replace(offer, listed=False)

    def take(self, intent: Intent) -> Outcome:
        self.table.drop_confirmation()
        if intent == Intent(Act.MOVE, answers.YES):
            return self._confirmation.on_yes()
        if intent == Intent(Act.MOVE, answers.NO):
            return self._confirmation.on_no()
        return self.beneath.take(intent)
