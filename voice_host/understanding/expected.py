"""What may be said at one moment, and the reading of words against it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain

from voice_host.engine.answers import NO
from voice_host.engine.match import Match
from voice_host.language.grammar import Names
from voice_host.language.matching import match
from voice_host.language.messages import messages
from voice_host.phrases import Vocabulary
from voice_host.understanding import intents, paraphrases
from voice_host.understanding.compound import Compound
from voice_host.understanding.intents import Act, Intent, Offer, Reading
from voice_host.understanding.sentences import Composer
from voice_host.wordgraph import Graph


@dataclass(frozen=True)
class Expected:
    offers: Callable[[], Iterator[Offer]]
    compound: Compound
    languages: tuple[str, ...]
    """Those of the table, the open question's first."""
    people: tuple[str, ...]
    heard_as: Names
    addressed_as: Names
    match: Match | None
    """If the open question is the game's own."""
    takes_names: bool
    takes_sentences: bool

    @property
    def lang(self) -> str:
        return self.languages[0]

    @property
    def asks_yes_or_no(self) -> bool:
        return self.match is not None and NO in self.match.legal

    def choices(self) -> tuple[Reading, ...]:
        return intents.choices(self.offers())

    def vocabulary(self) -> Vocabulary:
        offered = [offer for offer in self.offers() if offer.spoken]
        return Vocabulary(
            self.lang,
            intents.spoken(offered),
            names=tuple(chain(*self.heard_as)),
            graph=self._graph(offered),
            takes_sentences=self.takes_sentences and not self.takes_names,
            takes_names=self.takes_names,
        )

    def read(self, text: str) -> Reading | None:
        """A bare phrase, a sentence, a carelessly spelled phrase, or a paraphrase."""
        if reading := intents.read(self.offers(), text):
            return reading
        offered = list(self.offers())
        if self.asks_yes_or_no and self.match and self.match.question:
            asked = messages(self.lang).sentences(self.match.question.prompt, self.people)
            if reading := paraphrases.echoed(offered[0], text, " ".join(asked)):
                return reading
        graph = self._graph(offered, text)
        for line in filter(None, (text, paraphrases.turned_round(text, self.lang))):
            if phrase := match(graph, line):
                reading = self.find(phrase.meaning, phrase.lang)
                return reading and reading._replace(phrase=phrase)
        loosely = intents.read_loosely(offered, text)
        return loosely or paraphrases.read(offered, text, self.languages)

    def find(self, meaning: str, lang: str | None = None) -> Reading | None:
        """What was heard or tapped, in its usual words, if it may be said now."""
        first, *rest = Intent.parse_all(meaning)
        compound, own = self.compound, lang or self.lang
        if first.act is Act.BY:
            seat, told = int(first.move.slots["player"]), intents.find(self.offers(), rest[0], lang)
            return told.made_by(seat, self.people[seat]) if told and self.people[seat:] else None
        openers = compound.openers(own) if rest else ()
        reading = intents.find(chain(openers, self.offers()), first, lang)
        for wanted in rest:
            later = compound.after(reading.intents[-1].move) if reading else None
            told = intents.find(later.offers(own), wanted) if later else None
            if not (reading and later and told):
                return None
            reading, compound = reading.and_then(told), later
        return reading

    def _graph(self, offered: list[Offer], typed: str | None = None) -> Graph:
        asking = typed is not None and typed.rstrip().endswith("?")
        composer = Composer(self.languages, self.addressed_as, typed is not None, asking=asking)
        return composer.graph(offered, self.compound)
