"""From a phrase to what becomes of it, whoever's it is and however it came."""

from collections.abc import Iterator
from dataclasses import replace

from voice_host.dialogue import commands
from voice_host.dialogue.menu import Act, Intent, Offer
from voice_host.dialogue.outcome import SILENCE, Outcome
from voice_host.dialogue.scenes import current
from voice_host.dialogue.table import Table
from voice_host.phrases import Phrase


def language(table: Table) -> str:
    """The language of the open question."""
    return table.language_of(current.beneath(table).player())


def offers(table: Table) -> Iterator[Offer]:
    """All that may be said, lazily: most typed lines are found among the first few."""
    lang = language(table)
    yield from current.scene(table).offers(lang)
    yield from commands.offers(table, lang)


def act(table: Table, phrase: Phrase) -> Outcome:
    intent = Intent.parse(phrase.meaning)
    if intent.act is Act.CHATTER:
        return SILENCE
    if intent.act is Act.COMMAND:
        outcome = commands.obey(table, intent.move)
    else:
        outcome = current.scene(table).take(intent)
    return outcome if outcome.lang else replace(outcome, lang=phrase.lang)
