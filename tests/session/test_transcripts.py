"""A sentence may be cut at a comma. Its pieces are put together, and make one move."""

import pytest

from tests.session.helpers import Family, position
from voice_host.catalog import GAMES
from voice_host.engine import JUST_PLAY
from voice_host.phrases import Transcript, Verdict


def table(game, *lines, lang="en"):
    options = {"just-play": "on"} if JUST_PLAY in GAMES[game].options else {}
    family = Family(game, ["Mia", "Ben", "Anna"], lang, options).start()
    family.types(*lines)
    return family


def written(family, sentence, after=0.4, **more):
    """A sentence that only the second ear has made out."""
    return family.says(sentence, Verdict.IGNORE, after, transcript=Transcript(sentence, **more))


@pytest.mark.parametrize(
    ("game", "first", "rest", "whole"),
    [
        ("race", "blue", "But there's no blue flower.", "blue, no"),
        ("busy-farmer", "white", "White flower in front of him.", "white, it fits"),
        ("ludo", "one", "Sorry, it was a two really.", "two"),
    ],
)
def test_the_rest_of_a_report_is_played_with_it(game, first, rest, whole):
    family = table(game)
    family.says(first)
    assert position(written(family, rest)) == position(table(game, whole).reply)


@pytest.mark.parametrize(
    ("game", "before", "first", "rest"),
    [
        ("quartet", (), "quartet, buckets", "I'm laying down all four tractors."),
        ("muh-muh", ("red tractor",), "red bucket", "I have to take one from the pile."),
        ("ludo", (), "two", "I only got a one."),
        ("memo", (), "no pair", "Do you know what the weather is in Paris?"),
    ],
)
def test_an_afterthought_makes_no_second_move_and_draws_no_shrug(game, before, first, rest):
    hasty, later = table(game, *before), table(game, *before)
    hasty.says(first)
    later.says(first)
    assert written(hasty, rest).say == ()
    assert written(later, rest, after=3.0).say != ()


def test_a_correction_that_is_written_by_its_sound_still_corrects():
    family = table("ludo")
    family.says("three")
    ranked = (family.listens_for("no, two"),)
    sounded = Transcript("I mean too.", alike=True, overrules=False)
    reply = family.says("", Verdict.IGNORE, 0.4, transcript=sounded, ranked=ranked)
    assert position(reply) == position(table("ludo", "two").reply)


def test_the_soft_end_of_an_answered_sentence_draws_no_question():
    family = table("memo")
    assert written(family, "They're not the same.", after=3.0).turn == "Ben"
    assert family.says("pair", Verdict.ASK, after=0.2).say == ()


def test_two_pieces_that_mean_nothing_alone_are_read_as_one():
    family = table("muh-muh", "red tractor")
    written(family, "I'm putting down the red", after=3.0)
    assert written(family, "wheelbarrow now").score["Mia"] == 4


def test_a_name_is_read_where_the_transcript_has_a_word_like_it():
    said, named = "Bent, have you got the tractor?", "Ben, have you got the tractor?"
    reply = written(table("quartet"), said, after=3.0, with_a_name=named)
    assert position(reply) == position(table("quartet", "Ben, tractor").reply)


def test_the_first_piece_said_again_with_more_is_no_echo():
    family = table("race")
    family.says("red")
    assert family.says("red", after=1.0).say == ()
    whole = family.says("red, it fits", after=0.2)
    assert position(whole) == position(table("race", "red, it fits").reply)
    assert family.says("red, it fits", after=1.0).say == ()


@pytest.mark.parametrize(
    ("game", "lang", "before", "said"),
    [
        ("muh-muh", "en", ["red tractor"], "I really don't want to have to draw again"),
        ("ludo", "en", [], "I reckon it's going to be a three"),
        ("ludo", "de", [], "ich hab bestimmt gleich eine Drei gewürfelt"),
        ("ludo", "hu", [], "remélem hármat dobtam"),
    ],
)
def test_a_guess_or_a_dread_moves_nothing(game, lang, before, said):
    family = table(game, *before, lang=lang)
    was = position(family.reply)
    assert position(family.types(said)) == was
