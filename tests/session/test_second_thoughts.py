"""A speaker holds back, mends her own words, or denies the last report."""

import random

import pytest

from tests.session.helpers import position, text
from tests.session.test_own_words import table
from voice_host.catalog import GAMES


@pytest.mark.parametrize(
    ("game", "lang", "before", "hesitation"),
    [
        ("busy-farmer", "en", "green", "no wait"),
        ("busy-farmer", "en", "green", "yes, hang on"),
        ("busy-farmer", "de", "grün", "nein, warte mal"),
        ("busy-farmer", "hu", "zöld", "igen, várj"),
        ("ludo", "en", "three", "three, no wait"),
        ("ludo", "de", "drei", "zwei, Moment"),
        ("ludo", "en", "end the game", "yes, wait"),
    ],
)
def test_whoever_ends_on_wait_has_not_answered_yet(game, lang, before, hesitation):
    family = table(game, before, lang=lang)
    open_question = family.session.context
    assert family.types(hesitation).say == ()
    assert family.session.context == open_question


def test_a_wait_before_the_answer_or_in_a_question_holds_nothing_back():
    assert "Three!" in text(table("ludo").types("wait, three"))
    assert table("ludo").types("if I get no three, do I have to wait?").say


@pytest.mark.parametrize(
    ("game", "lang", "before", "said", "meant"),
    [
        ("ludo", "en", "one", "three, no, two", "two"),
        ("ludo", "en", "one", "three no two", "two"),
        ("ludo", "en", "one", "I got a three, oh no, it is a two", "two"),
        ("ludo", "en", "one", "two, not three", "two"),
        ("ludo", "en", "three", "three? no, two!", "no, two"),
        ("ludo", "en", "three", "two, not three", "no, two"),
        ("ludo", "de", "eins", "drei, äh, nein, zwei", "zwei"),
        ("ludo", "de", "eins", "zwei, nicht drei", "zwei"),
        ("ludo", "hu", "három", "egy, nem, kettő", "kettő"),
        ("ludo", "hu", "három", "egy, nem kettő", "egy"),
        ("shopping", "en", "green", "red, I mean blue", "blue"),
        ("busy-farmer", "en", "red", "yes, I mean no", "no"),
        ("busy-farmer", "en", "red", "no, no red flower", "no"),
        ("muh-muh", "en", "red tractor", "red boots, sorry, blue tractor", "blue tractor"),
        ("muh-muh", "en", "blue tractor", "red, no, blue boots", "blue boots"),
        ("muh-muh", "en", "blue tractor", "red boots, no, blue", "blue boots"),
        ("muh-muh", "en", "red tractor", "draw, no wait, red boots", "red boots"),
    ],
)
def test_a_report_that_is_mended_in_one_breath_counts_as_mended(game, lang, before, said, meant):
    mended, plain = (table(game, before, line, lang=lang) for line in (said, meant))
    assert (
        position(mended.reply)
        == position(plain.reply)
        != position(table(game, before, lang=lang).reply)
    )


@pytest.mark.parametrize(
    ("lang", "roll", "protest"),
    [
        ("en", "three", "it wasn't a three"),
        ("en", "three", "I didn't say three"),
        ("de", "drei", "das war keine drei"),
        ("hu", "három", "ez nem három volt"),
    ],
)
def test_a_denied_report_is_checked_and_then_taken_back(lang, roll, protest):
    family = table("ludo", roll, lang=lang)
    played = family.reply.state
    assert text(family.types(protest)).endswith("?")
    assert family.reply.state == played
    family.types(protest)
    assert position(family.reply) == position(table("ludo", lang=lang).reply)


def test_a_hesitation_does_not_part_two_pieces():
    pieces, whole = (("um, red", "boots"), ("red boots",))
    played = (position(table("muh-muh", "red tractor", *said).reply) for said in (pieces, whole))
    assert next(played) == next(played)


@pytest.mark.parametrize(
    "lament", ["I never get a three", "I hope it is not a three", "that was not a two"]
)
def test_a_lament_is_no_protest(lament):
    assert table("ludo", "three").types(lament).say == ()


@pytest.mark.parametrize("game", GAMES)
def test_a_protest_can_follow_any_move_and_changes_nothing(game):
    family, chance = table(game, players=("Anna", "Ben", "Mia")), random.Random(1)
    for _ in range(12):
        if not family.reply.choices:
            break
        family.types(chance.choice(family.reply.choices))
        before = family.reply.state
        family.types("I didn't say seventy")
        assert family.reply.state == before
