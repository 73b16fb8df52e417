"""A vocabulary's graph of words, with what only speech has: hesitations and pronunciations."""

from voice_host.hearing.phonemes.pronunciation import accent, pronunciations
from voice_host.phrases import Phrase, Role, Vocabulary
from voice_host.wordgraph import Graph, Key, words

HESITATION = "hesitation"
"""The meaning of "hm", "oh" and a laugh. They are listened for so that they stand for nothing."""
_HESITATING = 3.0
"""The cost of one before a phrase, in nats."""


def _bare(vocabulary: Vocabulary) -> Graph:
    graph = Graph()
    names = frozenset(word for name in vocabulary.names for word in words(name))
    for phrase in vocabulary.phrases:
        if words(phrase.text):
            graph.start.add(phrase.text, phrase.lang, graph.end, phrase, names=names)
    return graph


def graph_of(vocabulary: Vocabulary) -> Graph:
    """A sentence, perhaps after a hesitation; or a hesitation alone."""
    sentences, lang = vocabulary.graph or _bare(vocabulary), vocabulary.lang
    graph = Graph(end=sentences.end)
    graph.start.add("", lang, sentences.start)
    single = (p for p in vocabulary.phrases if p.text.isalpha())
    taken = {pronunciations(p.text.lower(), p.lang)[:1] for p in single}
    for at, sound in enumerate(accent(lang).hesitations):
        if at < 3:
            graph.start.add(sound, lang, sentences.start, cost=_HESITATING)
        if pronunciations(sound, lang)[:1] not in taken:
            graph.start.add(sound, lang, graph.end, Phrase(sound, lang, HESITATION, Role.DECOY))
    return graph


def said(key: Key) -> tuple[tuple[str, float], ...]:
    word, lang, is_name = key
    return pronunciations(word, lang, is_name=is_name)
