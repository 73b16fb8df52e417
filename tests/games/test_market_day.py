import pytest

from tests.games.boards import FOOD_COLOURS, MARKET, seen, table
from tests.session.helpers import text

FIRST_LIST = ("red", "plum", "blue", "apple", "white", "apple")


def day(*lines, box=MARKET, **more):
    return table("market-day", *lines, box=box, **more)


def filled(reply):
    return [sheet["filled"] for sheet in reply.state["lists"]]


def test_all_four_lists_are_learned_for_two_players():
    lines = ("apple plum egg", "apple cheese lettuce", "plum", "cheese")
    family = day(*lines, box=FOOD_COLOURS)
    assert "the last list has egg, lettuce and carrot" in text(family.reply)
    assert family.store.facts() == MARKET


def test_a_choice_names_each_list_by_a_food_that_sets_it_apart():
    family = day("red")
    assert (family.reply.turn, family.reply.choices) == ("Anna", ("plum", "cheese"))
    for wrong in ("apple", "carrot", "blue"):
        assert family.types(wrong).verdict == "refuse"
    assert filled(family.types("lettuce")) == [[], ["apple"], [], []]


def test_lists_that_share_two_foods_are_named_by_the_third():
    family = day("apple plum egg", "apple plum cheese", box=FOOD_COLOURS)
    assert text(family.reply).count("lettuce and carrot") == 2
    assert family.types("red").choices == ("egg", "cheese")


@pytest.mark.parametrize(
    ("lang", "lines"),
    [
        ("en", ["red", "the list with the egg"]),
        ("de", ["rot", "auf den Zettel mit dem Ei"]),
        ("hu", ["piros", "a tojásosra"]),
    ],
)
def test_a_list_is_chosen_as_families_say_it(lang, lines):
    assert filled(day(*lines, lang=lang).reply) == [["apple"], [], [], []]


def test_the_second_piece_needs_no_choice_and_a_third_is_a_miss():
    family = day("red", "plum", "red")
    assert (family.reply.turn, filled(family.reply)) == ("Anna", [["apple"], ["apple"], [], []])
    assert "sold out" in text(family.types("red"))
    assert family.reply.turn == "Ben"


def test_the_third_food_wins_the_list_and_no_extra_turn():
    assert seen(day(*FIRST_LIST).reply) == ("accept", "Ben", (1, 0))


def test_the_game_ends_with_the_last_list_and_a_tie_is_shared():
    rest = ("red", "yellow", "apple", "green", "apple", "blue", "yellow", "orange", "plum")
    family = day(*FIRST_LIST, *rest, "white", "green")
    assert not family.reply.over
    reply = family.types("orange")
    assert (reply.winners, reply.score) == (("Anna", "Ben"), {"Anna": 2, "Ben": 2})


def test_no_x_moves_the_food_to_the_other_list():
    assert filled(day("red", "plum", "no, cheese").reply) == [[], ["apple"], [], []]


def test_the_table_puts_the_foods_right():
    family = day("the apple is on the egg list")
    assert filled(family.reply) == [["apple"], [], [], []]
    assert filled(family.types("the apple is not on the plum list")) == [[]] * 4
    assert family.types("the apple is on the carrot list").verdict == "refuse"


def test_the_table_puts_the_won_lists_right():
    family = day(*FIRST_LIST, "Ben has one list", "Anna has no lists")
    assert family.reply.score == {"Anna": 0, "Ben": 1}
    family = day(*FIRST_LIST[:4], "Ben has one list")
    assert family.reply.state["lists"][0]["owner"] == 1


def test_learning_the_lists_again_keeps_the_game():
    again = ("egg lettuce carrot", "plum cheese carrot", "apple plum egg")
    family = day(*FIRST_LIST, "red", "the lists are wrong", *again)
    assert seen(family.reply) == ("accept", "Anna", (1, 0))
    assert filled(family.reply) == [["apple", "plum", "egg"], ["apple"], [], []]


def test_a_corrected_colour_judges_the_waiting_roll_again():
    assert day("red", "the carrot is red").reply.choices == ("plum", "egg")
