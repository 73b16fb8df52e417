import pytest

from tests.games.boards import ALL_COLOURS, FOOD_COLOURS, LISTS, MARKET, seen, table
from tests.session.helpers import text
from voice_host.games.components import market

THREE = ("Anna", "Ben", "Cleo")


@pytest.mark.parametrize(
    ("lang", "lines"),
    [
        ("en", ["egg, apple and plum"]),
        ("en", ["an apple", "plum and egg"]),
        ("de", ["Apfel", "Pflaume", "ein Ei"]),
        ("de", ["Pflaume Ei und Apfel"]),
        ("hu", ["alma, szilva és tojás"]),
    ],
)
def test_a_list_is_named_in_one_breath_or_food_by_food(lang, lines):
    family = table("shopping", *lines, lang=lang)
    assert family.store.facts() == {"market.lists.1": ("apple", "plum", "egg")}
    assert family.reply.turn == "Ben"


def test_a_list_has_three_different_foods():
    assert table("shopping", "apple").types("apple").verdict == "refuse"
    assert table("shopping").types("apple plum apple").verdict == "refuse"


def test_a_food_is_on_two_lists_only():
    family = table("shopping", "apple plum egg", "apple cheese lettuce", players=THREE)
    assert "apple" not in family.reply.choices
    assert family.types("apple").verdict == "refuse"


def test_the_fourth_list_follows_and_serves_the_other_game():
    lines = ("apple plum egg", "apple cheese lettuce", "plum cheese carrot")
    family = table("shopping", *lines, players=THREE)
    assert family.store.facts() == LISTS
    assert table("market-day", like=family).reply.choices == ALL_COLOURS


def shopping(*lines, box=LISTS):
    return table("shopping", "apple plum egg", "apple cheese lettuce", *lines, box=box)


def test_a_colour_is_asked_for_once():
    family = shopping("red", "apple", "pink", "none")
    assert seen(family.types("pink")) == ("accept", "Ben", (1, 0))
    assert seen(family.types("red")) == ("accept", "Anna", (1, 1))


def test_two_foods_cannot_share_a_colour_and_the_refusal_tells_the_way_out():
    family = shopping("red", "apple", "green")
    assert family.types("apple").verdict == "refuse"
    assert "say: the apple is green" in text(family.reply)
    assert seen(family.types("the apple is green")) == ("accept", "Anna", (1, 1))
    assert family.store.facts()["market.colours.apple"] == "green"


def test_a_corrected_colour_is_taken_from_the_food_that_had_it():
    facts = shopping("the plum is red", box=MARKET).store.facts()
    assert facts["market.colours.plum"] == "red"
    assert "market.colours.apple" not in facts


def test_six_colours_must_be_left_for_the_foods():
    family = shopping("red", box=LISTS | {"market.no_food": ALL_COLOURS[-4:]})
    assert "none" not in family.reply.choices
    assert family.types("none").verdict == "refuse"
    assert seen(family.types("no food is red")) == ("accept", "Ben", (0, 0))


def test_the_last_food_has_the_last_colour():
    box = {k: v for k, v in MARKET.items() if v != "red"} | {"market.no_food": ALL_COLOURS[-4:]}
    assert seen(shopping("red", box=box).reply) == ("accept", "Ben", (1, 0))


def test_a_colour_that_cannot_help_the_child_is_not_asked_for():
    box = {key: value for key, value in MARKET.items() if value != "orange"}
    assert seen(shopping("orange", box=box).reply) == ("accept", "Ben", (0, 0))


def test_no_x_corrects_the_food():
    family = shopping("red", "none", "no, apple")
    assert seen(family.reply) == ("accept", "Ben", (1, 0))
    assert "market.no_food" not in family.store.facts()


def test_wrong_lists_can_be_learned_again():
    family = table("shopping", box=MARKET)
    assert family.types("apple plum cheese").verdict == "refuse"
    assert "the lists are wrong" in text(family.reply)
    family.types("the lists are wrong", "apple plum cheese")
    assert family.store.facts() == FOOD_COLOURS | {"market.lists.1": ("apple", "plum", "cheese")}


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("market.colours.plum", "red"),
        ("market.no_food", ALL_COLOURS[-5:]),
        ("market.lists.4", ("egg", "lettuce")),
        ("market.lists.4", ("egg", "egg", "lettuce")),
        ("market.lists.4", ("egg", "lettuce", "apple")),
        ("market.lists.2", ("plum", "egg", "apple")),
    ],
)
def test_a_contradiction_in_the_box_names_its_key(key, value):
    assert market.BOARD.check(MARKET) is None
    assert market.BOARD.check({**MARKET, key: value}).key == key
