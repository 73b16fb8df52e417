"""The recognizer was unsure, so the referee asks what it was."""

from collections.abc import Sequence

from voice_host.conversation import routing
from voice_host.conversation import triggers as on
from voice_host.conversation.context import Context
from voice_host.conversation.effects import SettleDoubt
from voice_host.conversation.flow import YesNo
from voice_host.conversation.outcome import Outcome, accepted
from voice_host.engine import Event
from voice_host.phrases import Phrase, Verdict


class WasThat(YesNo, name="was-that"):
    phrase: Phrase
    rivals: tuple[Phrase, ...] | None = None
    """What to offer after a no. With None, the child is asked to say it again."""

    def question(self, context: Context) -> Event:
        return Event(self.name, phrase=self.phrase.text)

    def yes(self, context: Context) -> Outcome:
        reading = routing.expected(context).find(self.phrase.meaning, self.phrase.lang)
        outcome = routing.decide(context, reading) if reading else accepted(Event("say-again"))
        return outcome.doing(SettleDoubt(right=True))

    def no(self, context: Context) -> Outcome:
        outcome = accepted(Event("say-again")) if self.rivals is None else offer(self.rivals)
        return outcome.doing(SettleDoubt(right=False))


def offer(choices: Sequence[Phrase]) -> Outcome:
    """One by one, and after the last a grown-up is asked to help."""
    if not choices:
        return Outcome(Verdict.ASK, (Event("ask-a-parent"),)).then(on.Dismiss())
    return WasThat(choices[0], tuple(choices[1:])).asked(Verdict.ASK)
