import pytest

from tests.games.boards import ALL_COLOURS, MARKET, seen, table
from tests.session.helpers import text


def shopping(*lines):
    return table("shopping", "apple plum egg", "apple cheese lettuce", *lines, box=MARKET)


def test_a_food_on_the_list_is_taken_once_and_earns_no_extra_roll():
    assert seen(shopping("red").reply) == ("accept", "Ben", (1, 0))
    reply = shopping("red", "red", "red").reply
    assert seen(reply) == ("accept", "Ben", (1, 1))
    assert "already" in text(reply)


@pytest.mark.parametrize("colour", ["yellow", "black"])
def test_another_food_or_none_is_a_miss(colour):
    assert seen(shopping(colour).reply) == ("accept", "Ben", (0, 0))


def test_the_first_full_list_wins_at_once():
    assert shopping("red", "red", "blue", "green", "white").reply.winners == ("Anna",)


def test_a_known_list_needs_only_the_foods_that_tell_it_apart():
    players = ("Anna", "Ben", "Cleo", "Dan")
    family = table("shopping", "apple", "plum", "apple", "egg", box=MARKET, players=players)
    assert "Dan needs plum, cheese and carrot" in text(family.reply)
    assert family.reply.choices == ALL_COLOURS


def test_two_children_cannot_hold_one_list():
    family = table("shopping", "apple plum egg", box=MARKET)
    assert family.types("apple plum egg").verdict == "refuse"


def test_it_tells_what_is_missing_and_what_to_roll():
    said = text(shopping("red", "black", "what do I still need").reply)
    assert said == "Anna still needs the plum and the egg. Try to roll blue or white."


def test_the_table_puts_a_basket_right():
    family = shopping("Ben has the cheese")
    assert seen(family.reply) == ("accept", "Anna", (0, 1))
    assert family.types("Ben has the egg").verdict == "refuse"
    assert "Ben has the apple" in text(family.types("Ben has two foods"))
    assert seen(family.types("Ben has no cheese")) == ("accept", "Anna", (0, 0))
    assert family.types("Ben has three foods").winners == ("Ben",)


def test_another_list_keeps_the_foods_that_are_on_it():
    family = shopping("red", "black", "blue", "Anna has another list", "plum cheese carrot")
    assert family.reply.state["baskets"][0] == ["plum"]
    assert family.store.facts() == MARKET


def test_undo_tells_what_goes_back():
    assert "Anna, put the apple back" in text(shopping("red", "undo").reply)


def test_a_child_who_leaves_while_naming_a_list_leaves_no_foods_behind():
    family = table("shopping", "apple", "Anna is leaving", players=("Anna", "Ben", "Cleo"))
    assert (family.reply.turn, len(family.reply.choices)) == ("Ben", 6)
