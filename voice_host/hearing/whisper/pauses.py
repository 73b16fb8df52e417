"""Whether a pause may be in the middle of a phrase."""

from collections.abc import Sequence

from voice_host.hearing.protocol import Recognition
from voice_host.hearing.spelling import plain, words
from voice_host.hearing.whisper.scorer import Plan, Reading
from voice_host.phrases import Heard, Phrase, Role, Verdict

_LIKELY_BEGINNING = 3.0
"""Nats behind the free transcript."""


def _longer(phrase: Phrase, plan: Plan) -> list[Phrase]:
    """The phrases of other meanings that begin with this one, in words or in digits."""
    lexicon = plan.lexicons[phrase.lang]
    forms = plan.wordings[phrase.meaning] if phrase.text.isdigit() else [phrase]
    begun = (longer for form in forms for longer in lexicon.begun.get(plain(form.text), ()))
    return [longer for longer in begun if longer.meaning != phrase.meaning]


def _worth_waiting_for(longer: Phrase, phrase: Phrase) -> bool:
    """Nearly every answer begins some rare command, and a wait would slow every turn."""
    if longer.role is Role.DECOY:
        return False
    if phrase.role is not Role.ANSWER:
        return True
    return longer.role is not Role.COMMAND or longer.text.split()[0].endswith(",")


def with_pause(heard: Heard, readings: Sequence[Reading], plan: Plan) -> Recognition:
    phrase = heard.phrase
    if phrase is None or heard.verdict is not Verdict.ACCEPT:
        begun = plan.lexicons[plan.vocabulary.lang].begun
        unfinished = any(
            score > reading.free - _LIKELY_BEGINNING
            and any(longer.role is not Role.DECOY for longer in begun[letters])
            for reading in readings
            for letters, score in reading.beginnings.items()
        )
        return Recognition(heard, unfinished)
    if len(words(phrase.text)) > 1:
        # What may follow ("red tractor, moo") is understood on its own.
        return Recognition(heard)
    longer = _longer(phrase, plan)
    return Recognition(
        heard,
        unfinished=any(_worth_waiting_for(each, phrase) for each in longer),
        may_count=any(each.role is Role.DECOY and len(words(each.text)) > 2 for each in longer),
    )
