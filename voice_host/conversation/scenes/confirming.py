"""A flow, laid over another phase."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from voice_host.conversation import counting
from voice_host.conversation import triggers as on
from voice_host.conversation.context import Context
from voice_host.conversation.flow import Flow
from voice_host.conversation.outcome import Line, Outcome
from voice_host.conversation.scenes.playing import Playing
from voice_host.conversation.scenes.scene import Scene
from voice_host.engine import Event, Question, answers
from voice_host.language.carriers import Frame
from voice_host.phrases import Role
from voice_host.understanding.compound import Compound
from voice_host.understanding.counting import next_numbers
from voice_host.understanding.intents import BARE, Act, Intent, Offer, framed


class Confirming(Scene):
    def __init__(self, context: Context, flow: Flow, beneath: Scene) -> None:
        super().__init__(context)
        self._flow, self.beneath = flow, beneath

    def question(self) -> Question:
        return Question(self._flow.question(self.beneath.context), self.beneath.question().player)

    def prompt(self) -> Sequence[Event | Line]:
        return (*self._flow.preamble(self.beneath.context), *super().prompt())

    def offers(self, lang: str) -> Iterator[Offer]:
        flow, context = self._flow, self.beneath.context
        own, others = sorted(flow.answers(context), key=answers.NO.__eq__), flow.names(context)
        names = context.heard_as(others or context.people)
        frames = framed(Frame.INTRODUCTION) if others else BARE
        yield Offer(Act.MOVE, own, lang, names=names, role=Role.ANSWER, frames=frames)
        # Whoever asked for a new game answers in their own language, not in that of the turn.
        for other in sorted(context.languages - {lang}):
            yield Offer(Act.MOVE, own, other, names=names)
        yield Offer(Act.MOVE, [*flow.unlisted(context)], lang, names=names)
        # A child who is asked "was that three?" is as likely to say "three!" as "yes".
        for offer in self.beneath.offers(lang):
            yield replace(offer, listed=False)

    def compound(self) -> Compound:
        if isinstance(self._flow, counting.Counted) and isinstance(self.beneath, Playing):
            return replace(self.beneath.in_game(), counts=True)
        return self.beneath.compound()

    def take(self, intent: Intent) -> Outcome:
        flow, context = self._flow, self.beneath.context
        own = {**flow.also(context), **flow.unlisted(context), **flow.answers(context)}
        decide = own.get(intent.move) if intent.act is Act.MOVE else None
        return (decide(context) if decide else self.beneath.take(intent)).after(on.Dismiss())

    def take_compound(self, intents: Sequence[Intent]) -> Outcome:
        if isinstance(self._flow, counting.Counted) and next_numbers(intents[0].move):
            outcome = counting.reached(intents[-1].move, self.beneath.context, paused=True)
        else:
            outcome = self.beneath.take_compound(intents)
        return outcome.after(on.Dismiss())
