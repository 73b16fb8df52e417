"""From words to a reading, and from there to its outcome, by way of the scene or the commands."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

from voice_host.dialogue import commands, intents, joining, paraphrases
from voice_host.dialogue.context import Context, Phase
from voice_host.dialogue.intents import Act, Intent, Offer, Reading
from voice_host.dialogue.outcome import SILENCE, Outcome
from voice_host.dialogue.scenes import current
from voice_host.dialogue.sentences import Composer
from voice_host.engine.answers import NO
from voice_host.language.carriers import known_words
from voice_host.language.matching import match
from voice_host.language.messages import messages
from voice_host.phrases import Phrase, Vocabulary
from voice_host.wordgraph import Graph


def language(context: Context) -> str:
    """The language of the open question."""
    return context.language_of(current.beneath(context).player())


def offers(context: Context) -> Iterator[Offer]:
    """All that may be said, lazily: most typed lines are found among the first few."""
    lang = language(context)
    yield from current.scene(context).offers(lang)
    yield from commands.offers(context, lang)


def _graph(context: Context, offered: list[Offer], typed: str | None = None) -> Graph:
    lang = language(context)
    composer = Composer(
        (lang, *sorted(context.languages - {lang})),
        context.addressed_as,
        typed is not None,
        asking=typed is not None and typed.rstrip().endswith("?"),
    )
    return composer.graph(offered, current.scene(context).breath())


@dataclass(frozen=True)
class _Transcripts:
    context: Context
    offered: list[Offer]
    graph: Graph

    def words(self) -> Iterator[str]:
        yield from (phrase.text for phrase in intents.spoken(self.offered))
        yield from self.graph.parts()
        yield from known_words(language(self.context))

    def read(self, text: str) -> Phrase | None:
        reading = intents.read(self.offered, text) or _composed(self.context, self.offered, text)
        return reading and reading.phrase


def vocabulary(context: Context) -> Vocabulary:
    offered = [offer for offer in offers(context) if offer.spoken]
    graph = _graph(context, offered)
    names = tuple(name for each in context.heard_as(context.people) for name in each)
    return Vocabulary(
        language(context),
        intents.spoken(offered),
        names=names,
        graph=graph,
        reader=_Transcripts(context, offered, graph),
        takes_names=current.beneath(context).takes_names or joining.asks_who(context),
    )


def read(context: Context, text: str) -> Reading | None:
    """What was typed: a bare phrase, a sentence, a carelessly spelled phrase, or a paraphrase."""
    return intents.read(offers(context), text) or _composed(context, list(offers(context)), text)


def _composed(context: Context, offered: list[Offer], text: str) -> Reading | None:
    lang = language(context)
    if context.phase is Phase.PLAYING and NO in context.on_table.legal:
        prompt = current.scene(context).question().prompt
        asked = " ".join(messages(lang).sentences(prompt, context.people))
        if reading := paraphrases.echoed(offered[0], text, asked):
            return reading
    graph = _graph(context, offered, text)
    for line in filter(None, (text, paraphrases.turned_round(text, lang))):
        if phrase := match(graph, line):
            reading = find(context, phrase.meaning, phrase.lang)
            return reading and reading._replace(phrase=phrase)
    languages = [*context.languages]
    return intents.read_loosely(offered, text) or paraphrases.read(offered, text, languages)


def find(context: Context, meaning: str, lang: str | None = None) -> Reading | None:
    """What was heard or tapped, in its usual words, if it may be said now."""
    first, *rest = Intent.parse_all(meaning)
    breath, own = current.scene(context).breath(), lang or language(context)
    if first.act is Act.BY:
        seat, told = int(first.move.slots["player"]), intents.find(offers(context), rest[0], lang)
        seated = seat < len(context.people)
        return told.made_by(seat, context.people[seat]) if told and seated else None
    openers = breath.openers(own) if rest else ()
    reading = intents.find(chain(openers, offers(context)), first, lang)
    for wanted in rest:
        later = breath.after(reading.intents[-1].move) if reading else None
        told = intents.find(later.offers(own), wanted) if later else None
        if not (reading and later and told):
            return None
        reading, breath = reading.and_then(told), later
    return reading


def decide(context: Context, reading: Reading) -> Outcome:
    intent = reading.intent
    if intent.act is Act.CHATTER:
        return SILENCE
    if intent.act is Act.COMMAND:
        outcome = commands.obey(context, intent.move)
    elif reading.later:
        outcome = current.scene(context).take_breath(reading.intents)
    else:
        outcome = current.scene(context).take(intent)
    return outcome if outcome.lang else replace(outcome, lang=reading.phrase.lang)
