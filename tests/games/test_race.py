import pytest

from tests.games.boards import TRACK, seen, table
from tests.session.helpers import text


def race(*lines, **more):
    return table("race", *lines, box=TRACK, **more)


@pytest.mark.parametrize(
    ("lang", "red", "stop"),
    [
        ("en", "red", "stop"),
        ("de", "rot", "stopp"),
        ("hu", "piros", "stop"),
        ("hu", "piros", "állj"),
    ],
)
def test_only_stopping_banks_the_steps(lang, red, stop):
    family = race(red, red, lang=lang)
    assert seen(family.reply) == ("accept", "Anna", (0, 0))
    assert seen(family.types(stop)) == ("accept", "Ben", (2, 0))


def test_a_miss_loses_the_run_but_not_what_was_banked():
    assert seen(race("red", "stop", "blue", "red", "red", "blue").reply) == (
        "accept",
        "Ben",
        (1, 0),
    )


def test_a_child_must_roll_before_stopping():
    family = race()
    assert "stop" not in family.reply.choices
    assert seen(family.types("stop")) == ("refuse", "Anna", (0, 0))
    assert "stop" in family.types("red").choices


def test_saying_that_one_rolls_on_changes_nothing():
    family = race("red")
    before = family.reply.state
    assert (family.types("roll on").verdict, family.reply.state) == ("accept", before)


def test_spaces_are_shared():
    assert seen(race("red", "stop", "red", "stop").reply) == ("accept", "Anna", (1, 1))


def test_reaching_the_house_banks_and_wins():
    reply = race(*["red"] * 8).reply
    assert (reply.winners, reply.score) == (("Anna",), {"Anna": 8, "Ben": 0})


def test_stop_and_a_colour_correct_each_other():
    assert seen(race("red", "blue", "no, stop").reply) == ("accept", "Ben", (1, 0))
    assert seen(race("red", "stop", "no, red", "stop").reply) == ("accept", "Ben", (2, 0))


def test_a_flower_noticed_at_once_gives_the_run_back():
    family = race("red", "blue", "there is a blue flower")
    assert seen(family.reply) == ("accept", "Anna", (0, 0))
    assert seen(family.types("stop")) == ("accept", "Ben", (2, 0))


def test_a_flower_noticed_in_the_next_turn_counts_as_a_stop_on_it():
    family = race("red", "blue", "red", "there is a blue flower")
    assert (seen(family.reply), family.reply.state["farmer"]["steps"]) == (
        ("accept", "Ben", (2, 0)),
        1,
    )


def test_a_flower_that_was_not_there_ends_the_run_even_after_a_stop():
    family = race("red", "green", "yes", "stop", "there is no green flower")
    assert seen(family.reply) == ("accept", "Ben", (0, 0))


def test_an_unheard_stop_is_repaired():
    family = race("red", "red", "it is Ben's turn")
    assert "Anna's animal is on the farmhouse" in text(family.reply)
    assert seen(family.types("Anna is on space two")) == ("accept", "Ben", (2, 0))


def test_naming_the_child_in_turn_keeps_their_run():
    assert seen(race("red", "it is Anna's turn", "stop").reply) == ("accept", "Ben", (1, 0))


def test_the_farmer_is_never_behind_the_animal():
    family = race("Anna is on space three")
    assert family.types("the farmer is on space two").verdict == "refuse"
    assert family.types("the farmer is on space five", "stop").score["Anna"] == 5


def test_a_child_who_leaves_in_a_run_hands_the_farmer_on():
    reply = race("red", "Anna is leaving", players=("Anna", "Ben", "Cleo")).reply
    assert (reply.turn, reply.state["farmer"]["steps"]) == ("Ben", 0)
