"""A question laid over another phase. Most take a yes or a no."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from voice_host.dialogue import counting
from voice_host.dialogue import triggers as on
from voice_host.dialogue.breath import Breath, InGame
from voice_host.dialogue.context import Confirmation, Context
from voice_host.dialogue.intents import BARE, Act, Intent, Offer, framed
from voice_host.dialogue.outcome import Outcome
from voice_host.dialogue.scenes.scene import Scene
from voice_host.engine import Question, answers
from voice_host.language.carriers import Frame
from voice_host.phrases import Role


class Confirming(Scene):
    def __init__(self, context: Context, confirmation: Confirmation, beneath: Scene) -> None:
        super().__init__(context)
        self._confirmation = confirmation
        self.beneath = beneath

    def question(self) -> Question:
        return Question(self._confirmation.question, self.beneath.question().player)

    def offers(self, lang: str) -> Iterator[Offer]:
        own = sorted(self._confirmation.answers, key=answers.NO.__eq__)
        names = self.context.heard_as(self._confirmation.names or self.context.people)
        frames = framed(Frame.INTRODUCTION) if self._confirmation.names else BARE
        yield Offer(Act.MOVE, own, lang, names=names, role=Role.ANSWER, frames=frames)
        # Whoever asked for a new game answers in their own language, not in that of the turn.
        for other in sorted(self.context.languages - {lang}):
            yield Offer(Act.MOVE, own, other, names=names)
        yield Offer(Act.MOVE, [*self._confirmation.unlisted], lang)
        # A child who is asked "was that three?" is as likely to say "three!" as "yes".
        for offer in self.beneath.offers(lang):
            yield replace(offer, listed=False)

    def breath(self) -> Breath:
        breath = self.beneath.breath()
        counts = any(counting.next_numbers(move) for move in self._confirmation.also)
        return replace(breath, counts=True) if counts and isinstance(breath, InGame) else breath

    def take(self, intent: Intent) -> Outcome:
        asked = self._confirmation
        own = {**asked.also, **asked.unlisted, **asked.answers}
        decide = own.get(intent.move) if intent.act is Act.MOVE else None
        outcome = decide(self.beneath.context) if decide else self.beneath.take(intent)
        return outcome.after(on.Dismiss())

    def take_breath(self, intents: Sequence[Intent]) -> Outcome:
        breath = self.breath()
        if isinstance(breath, InGame) and breath.counts and counting.next_numbers(intents[0].move):
            outcome = counting.reached(intents[-1].move, self.beneath.context, paused=True)
        else:
            outcome = self.beneath.take_breath(intents)
        return outcome.after(on.Dismiss())
