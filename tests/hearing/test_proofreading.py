"""The first ear's phonemes mend the end of a transcript, and the names in it."""

import pytest

from tests.hearing.test_search import clearly
from voice_host.hearing.phonemes.proofreading import trimmed, with_a_name


@pytest.mark.parametrize(
    ("said", "written", "mended"),
    [
        ("is it my turn", "Is it my turn, please?", "Is it my turn?"),
        ("I found the goat", "I found the goat.", "I found the goat."),
        ("it is", "It is not.", "It is not."),
    ],
)
def test_last_words_that_were_not_said_are_cut_but_never_a_denial(said, written, mended):
    assert trimmed(written, clearly(said), "en") == mended


@pytest.mark.parametrize(
    ("said", "written", "named"),
    [
        ("Mia has it", "Mere has it.", "Mia has it."),
        ("Mia has it", "Mia has it.", None),
        ("Mummy has it", "Mummy has it.", None),
    ],
)
def test_a_players_name_takes_the_place_of_a_word_only_if_it_was_heard(said, written, named):
    assert with_a_name(written, clearly(said), "en", ["Mia", "Ben"]) == named
