"""The search alone, on made-up chances: no network takes part."""

from itertools import product

import numpy as np
import pytest

from tests.hearing.helpers import vocabulary_of
from voice_host.hearing.phonemes.graph import graph_of
from voice_host.hearing.phonemes.pronunciation import SYMBOLS, folded, pronunciations
from voice_host.hearing.phonemes.search import Search
from voice_host.language.numbers import spellings
from voice_host.phrases import Phrase, Role
from voice_host.wordgraph import Graph, Place, words


def clearly(text, lang="en"):
    """Each phoneme for one step, then a blank."""
    sounds = folded("".join(pronunciations(word, lang)[0][0] for word in words(text)))
    chances = np.full((2 * len(sounds) + 1, len(SYMBOLS)), 1e-4, np.float32)
    chances[::2, 0] = 1
    chances[np.arange(1, len(chances), 2), [SYMBOLS.index(sound) for sound in sounds]] = 1
    return chances


def best(search, text):
    matches = search.run(clearly(text)).matches
    return matches[0].phrase.text if matches else None


@pytest.mark.parametrize("seed", range(5))
def test_a_score_is_the_sum_over_every_alignment(seed):
    chances = np.zeros((6, len(SYMBOLS)), np.float32)
    used = [SYMBOLS.index(sound) for sound in "_tu"]
    chances[:, used] = np.random.default_rng(seed).uniform(0.1, 1, (6, 3))
    total = sum(
        chances[range(6), path].prod()
        for path in product(used, repeat=6)
        if folded("".join(SYMBOLS[index] for index in path)) == "tu"
        and sum(a != b != 0 for a, b in zip((0, *path), path, strict=False)) == 2
    )
    graph = Graph()
    graph.start.add("two", "en", graph.end, Phrase("two", "en", "2", Role.ANSWER))
    [match] = Search(graph).run(chances).matches
    assert match.score == pytest.approx(np.log(total), abs=1e-4)


def test_an_endless_graph_is_searched_without_listing_it():
    def after(said):
        def grow(here):
            here.add("", "en", graph.end)
            for text in (spellings("en", n, counting=False)[0] for n in range(60)):
                whole = f"{said} {text}".strip()
                here.add(text, "en", after(whole), Phrase(whole, "en", whole, Role.ANSWER))

        return Place(grow)

    graph = Graph(after(""))
    assert best(Search(graph), "twelve thirteen five eleven") == "twelve thirteen five eleven"


def test_fillers_and_carriers_lead_to_the_same_core():
    graph, carrier, core = Graph(), Place(), Place()
    for filler in ("", "hooray", "well"):
        graph.start.add(filler, "en", carrier)
    for text in ("", "I got a", "it is a"):
        carrier.add(text, "en", core)
    for text in ("two", "three"):
        core.add(text, "en", graph.end, Phrase(text, "en", text, Role.ANSWER))
    search = Search(graph)
    assert best(search, "hooray I got a three") == best(search, "three") == "three"
    assert best(search, "the kettle is boiling over") is None


def test_a_sound_that_two_words_share_is_said_once():
    search = Search(graph_of(vocabulary_of(answer=["eight tractors"])))
    assert search.run(clearly("eight tractors")).matches[0].score > -0.1


def test_talk_leaves_nothing_alive_and_a_beginning_is_reported():
    search = Search(graph_of(vocabulary_of(answer=["red tractor"])))
    assert search.run(clearly("where is my other sock")).best == -np.inf
    [(place, _), *_] = sorted(search.run(clearly("red")).beginnings, key=lambda pair: -pair[1])
    assert [word for word, _, _ in place.words] == ["tractor"]


def test_two_hesitations_do_not_add_up_to_a_word():
    matches = Search(graph_of(vocabulary_of(answer=["moo"]))).run(clearly("moo")).matches
    assert [match.phrase.text for match in matches if match.score > -5] == ["moo"]
