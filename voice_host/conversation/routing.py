"""What the conversation listens for, and who decides on an intent: the scene or a command."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from voice_host.conversation import commands, joining
from voice_host.conversation.context import Context
from voice_host.conversation.outcome import SILENCE, Outcome
from voice_host.conversation.scenes import current
from voice_host.conversation.state import Phase
from voice_host.understanding.expected import Expected
from voice_host.understanding.intents import Act, Offer, Reading

_SET_PHRASES_ONLY = (Phase.ASLEEP, Phase.LANGUAGE, Phase.LEARNING, Phase.PAUSED)
"""No sentence is written down. In a pause, the family's talk is its own."""


def language(context: Context) -> str:
    """The language of the open question."""
    return context.language_of(current.beneath(context).player())


def offers(context: Context) -> Iterator[Offer]:
    """All that may be said, lazily: most typed lines are found among the first few."""
    lang = language(context)
    yield from current.scene(context).offers(lang)
    yield from commands.offers(context, lang)


def expected(context: Context) -> Expected:
    lang = language(context)
    return Expected(
        offers=partial(offers, context),
        compound=current.scene(context).compound(),
        languages=(lang, *sorted(context.languages - {lang})),
        people=context.people,
        heard_as=context.heard_as(context.people),
        addressed_as=context.addressed_as,
        match=context.match if context.phase is Phase.PLAYING else None,
        takes_names=current.beneath(context).takes_names or joining.asks_who(context),
        takes_sentences=context.phase not in _SET_PHRASES_ONLY,
    )


def decide(context: Context, reading: Reading) -> Outcome:
    intent = reading.intent
    if intent.act is Act.CHATTER:
        return SILENCE
    if intent.act is Act.COMMAND:
        outcome = commands.obey(context, intent.move)
    elif reading.later:
        outcome = current.scene(context).take_compound(reading.intents)
    else:
        outcome = current.scene(context).take(intent)
    return outcome if outcome.lang else replace(outcome, lang=reading.phrase.lang)
