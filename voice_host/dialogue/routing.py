"""From an intent to its outcome, by way of the scene or the general commands."""

from collections.abc import Iterator
from dataclasses import replace

from voice_host.dialogue import commands
from voice_host.dialogue.context import Context
from voice_host.dialogue.intents import Act, Offer, Reading
from voice_host.dialogue.outcome import SILENCE, Outcome
from voice_host.dialogue.scenes import current


def language(context: Context) -> str:
    """The language of the open question."""
    return context.language_of(current.beneath(context).player())


def offers(context: Context) -> Iterator[Offer]:
    """All that may be said, lazily: most typed lines are found among the first few."""
    lang = language(context)
    yield from current.scene(context).offers(lang)
    yield from commands.offers(context, lang)


def decide(context: Context, reading: Reading) -> Outcome:
    phrase, intent = reading
    if intent.act is Act.CHATTER:
        return SILENCE
    if intent.act is Act.COMMAND:
        outcome = commands.obey(context, intent.move)
    else:
        outcome = current.scene(context).take(intent)
    return outcome if outcome.lang else replace(outcome, lang=phrase.lang)
