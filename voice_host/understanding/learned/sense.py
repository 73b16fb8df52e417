"""Words and the position in; out come the kind of utterance, its topic and a confidence."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from voice_host.engine import answers
from voice_host.language.files import CACHES, PLUGINS, grammar_file
from voice_host.understanding import learned
from voice_host.understanding.expected import Expected
from voice_host.understanding.intents import Act
from voice_host.understanding.learned import ways
from voice_host.understanding.learned.mentions import Sentence
from voice_host.understanding.learned.text import split

if TYPE_CHECKING:
    from voice_host.understanding.learned.networks import Classifier, Topic, Vector

_MOST_WORDS, _MOST_LETTERS = 40, 400
_NOT_NOW = 1.5
"""What a report's score loses if the position has no such move."""
_LIKE_AN_EXAMPLE = 0.72
"""The cosine from which a sentence is on the topic of a plug-in's example."""
_ACTS = {
    "report": (Act.MOVE, Act.QUERY),
    "correction": (Act.CORRECT, Act.COMMAND),
    "command": (Act.MOVE, Act.COMMAND),
}


@dataclass(frozen=True)
class Sense:
    said: Sentence
    kind: str
    """A report, correction, command, question, mishap or remark, or talk among the family."""
    topic: str
    confidence: float
    kinds: dict[str, float]
    """The probability of each kind."""

    def meant(self, expected: Expected) -> ways.Meant | None:
        acts = _ACTS.get(self.kind, (Act.QUERY, Act.COMMAND))
        return ways.meant(self.topic, acts, self.said, expected)


def of(
    text: str, expected: Expected, game: str | None, *, playing: bool, aside: float = 0.0
) -> Sense | None:
    """None without the encoder, for a lone word, and for a speech.

    `aside` is by how many nats talk is likelier than it is at a keyboard.
    """
    is_sentence = 1 < len(split(text)) <= _MOST_WORDS and len(text) <= _MOST_LETTERS
    if not is_sentence or not (classifier := learned.classifier()):
        return None
    import numpy as np

    def known(lang: str) -> int:
        return sum(classifier.speller.knows(word, lang) for word in split(text))

    lang = max(expected.languages, key=known)
    said = Sentence(text, lang, expected.heard_as, classifier.speller)
    words = said.with_stand_ins()
    meaning = classifier.meaning(words, lang)
    offered = {m.kind for o in expected.offers() if o.act is not Act.COMMAND for m in o.moves}
    yes_or_no = [each.intent.move.kind for each in expected.choices()[:2]] == ["yes", "no"]

    def prior(topic: "Topic") -> float:
        kinds = [{step.kind for step in way} for way in ways.of(topic.name)]
        is_open = (
            bool(topic.games & {"any", game or "none", game if playing else "none"})
            or (topic.name in ways.TABLE["on_offer"] and kinds[0] <= offered)
            or (topic.name in ways.TABLE["everywhere"] and playing)
        )
        if not is_open or (topic.name in (answers.YES.kind, answers.NO.kind) and not yes_or_no):
            return -np.inf
        if topic.kind == "talk":
            return aside
        return -_NOT_NOW * (topic.kind == "report" and not any(map(offered.issuperset, kinds)))

    scores = np.add(classifier.scores(words, lang, meaning), [*map(prior, classifier.topics)])
    chances = np.exp(scores - scores.max())
    chances /= chances.sum()
    kinds: dict[str, float] = defaultdict(float)
    for topic, chance in zip(classifier.topics, chances, strict=True):
        kinds[topic.kind] += chance
    best = classifier.topics[chances.argmax()]
    if game and (examples := _examples(classifier, game, lang)):
        likeness, own = max((float(each @ meaning), kind) for kind, each in examples)
        if likeness > _LIKE_AN_EXAMPLE:
            return Sense(said, "question", own, likeness, kinds)
    # A plug-in answers all of these with a trial move, so it matters little which was meant.
    alike = [topic.name in ways.TABLE["everywhere"] for topic in classifier.topics]
    pooled = game in PLUGINS and alike[chances.argmax()]
    return Sense(
        said, best.kind, best.name, float(chances[alike].sum() if pooled else chances.max()), kinds
    )


@cache
def _examples(classifier: "Classifier", game: str, lang: str) -> list[tuple[str, "Vector"]]:
    topics = grammar_file(lang, game).get("topics", {})
    return [
        (topic, classifier.meaning(split(text), lang))
        for topic, texts in topics.items()
        for text in texts
    ]


CACHES.append(_examples.cache_clear)
