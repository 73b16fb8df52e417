"""Random sentences from a vocabulary's graph, and talk that is nearly such a sentence."""

import random
from math import exp

from voice_host.language.carriers import talk_words
from voice_host.language.matching import match
from voice_host.phrases import Phrase, Role, Vocabulary
from voice_host.wordgraph import Graph

_MOST_WORDS = 7
_TRIES = 200


def _walk(graph: Graph, lang: str, chance: random.Random) -> list[str]:
    """Dear parts are rare. It is empty if it runs into a dead end, or gets too long."""
    place, said = graph.start, []
    while place is not graph.end:
        own = [(word, to) for (word, spoken_in, _), to in place.words.items() if spoken_in == lang]
        steps = [*own, *(("", to) for _, _, to in place.exits)]
        if not steps or len(said) > _MOST_WORDS:
            return []
        exits = [exp(-cost) for _, cost, _ in place.exits]
        # A dozen carriers in a row of exits must not crowd out the way that has none.
        dear = sum(each < 1 for each in exits)
        weights = [
            *(1 / len(own) for _ in own),
            *(each / dear if each < 1 else each for each in exits),
        ]
        word, place = chance.choices(steps, weights)[0]
        said += word.split()
    return said


def draw(vocabulary: Vocabulary, role: Role, chance: random.Random) -> tuple[str, Phrase]:
    """A sentence of several words and its phrase, in that role if one is found."""
    for _ in range(_TRIES):
        said = _walk(vocabulary.graph, vocabulary.lang, chance)
        phrase = match(vocabulary.graph, " ".join(said)) if len(said) > 1 else None
        if phrase and phrase.role is role:
            return " ".join(said), phrase
    phrase = chance.choice([each for each in vocabulary.phrases if each.lang == vocabulary.lang])
    return phrase.text, phrase


def spoiled(text: str, vocabulary: Vocabulary, chance: random.Random) -> str | None:
    """The sentence with a word of talk in it: "I got three biscuits"."""
    said = text.split()
    extra = chance.choice(sorted(word for word in talk_words(vocabulary.lang) if len(word) > 3))
    at = chance.choice((0, len(said), chance.randint(0, len(said))))
    talk = " ".join((*said[:at], extra, *said[at + (chance.random() < 0.4) :]))
    return None if match(vocabulary.graph, talk) else talk
