import pytest

from tests.games.boards import PATH, seen, table
from tests.session.helpers import text
from voice_host.games.pasture.board import BOARD


def pasture(*lines, box=PATH, **more):
    return table("pasture", *lines, box=box, **more)


def learning(*lines):
    return pasture("twenty", "horse", *lines, box={})


def test_the_start_is_named_once_and_must_be_easy_to_find_again():
    family = pasture("twenty", box={})
    assert family.types("corner").verdict == family.types("another animal").verdict == "refuse"
    family.types("goat")
    assert "Stand the farmer on the goat" in text(pasture(box={}, like=family).reply)


def test_a_space_is_asked_for_once():
    first = learning("two", "pig", "no")
    assert "Look for the pig" in text(pasture("two", box={}, like=first).reply)


@pytest.mark.parametrize(
    ("lang", "lines"),
    [
        ("en", ["one", "yes"]),
        ("en", ["one", "I found the cow"]),
        ("de", ["eins", "gefunden"]),
        ("hu", ["egy", "megvan"]),
    ],
)
def test_a_found_card_is_kept_and_gives_no_extra_turn(lang, lines):
    assert seen(pasture(*lines, lang=lang).reply) == ("accept", "Ben", (1, 0))


@pytest.mark.parametrize("miss", ["no", "I turned over a pig"])
def test_a_wrong_card_is_turned_back_and_never_hinted_at(miss):
    family = pasture("one", miss)
    assert seen(family.reply) == ("accept", "Ben", (0, 0))
    assert "pig" not in text(family.reply) + str(family.reply.state["piles"])


def test_a_corner_ends_the_turn_without_a_question():
    reply = pasture("three").reply
    assert (reply.turn, reply.choices) == ("Ben", ("one", "two", "three"))
    assert "Peek" in text(reply)


def test_the_farmer_passes_found_animals_and_corners():
    family = pasture("Ben has the pig", "Ben has the sheep", "two")
    assert "Go on to the goat" in text(family.reply)
    assert seen(family.types("yes")) == ("accept", "Ben", (1, 2))


def test_a_space_is_asked_for_when_the_farmer_must_search_past_it():
    family = learning("one", "cow", "yes", "the farmer is on the horse", "one", "corner")
    assert family.reply.turn == "Ben"
    assert "Look for the pig" in text(family.types("pig"))
    assert family.store.facts()["pasture.spaces.3"] == "pig"


def test_animals_without_a_name_are_different_animals():
    family = learning("one", "another animal", "yes", "one", "another animal", "yes")
    assert seen(family.reply) == ("accept", "Anna", (1, 1))


def test_an_animal_is_on_one_space_and_the_table_can_insist():
    family = learning("one", "cow", "yes", "one")
    assert "cow" not in family.reply.choices
    assert family.types("cow").verdict == "refuse"
    assert "Look for the cow" in text(family.types("this space shows a cow"))
    assert "pasture.spaces.1" not in family.store.facts()
    assert family.reply.score == {"Anna": 1, "Ben": 0}


def test_a_long_path_may_show_an_animal_twice():
    family = pasture("twenty-four", "horse", "one", "cow", "yes", "one", "cow", box={})
    assert family.reply.state["farmer"] == 3


def test_corners_leave_room_for_sixteen_animals():
    family = pasture("seventeen", "horse", "one", "corner", "one", box={})
    assert family.types("corner").verdict == "refuse"


def test_with_all_animals_known_the_rest_are_corners():
    box = {key: value for key, value in PATH.items() if value != "corner"}
    assert seen(pasture("three", box=box).reply) == ("accept", "Ben", (0, 0))


def test_the_game_ends_with_the_last_card_and_a_tie_is_shared():
    family = pasture("Anna has seven cards", "Ben has eight cards", "one")
    assert not family.reply.over
    assert family.types("yes").winners == ("Anna", "Ben")


def test_a_counted_card_gets_its_name_when_the_farmer_reaches_it():
    family = pasture("Ben has one card", "one", "already found")
    assert "Go on to the pig" in text(family.reply)
    assert family.reply.state["piles"] == [[], ["cow"]]
    assert family.types("already found").verdict == "refuse"


def test_there_are_only_sixteen_cards():
    assert pasture("Anna has ten cards").types("Ben has seven cards").verdict == "refuse"


def test_a_card_can_change_hands_or_go_back():
    family = pasture("one", "yes", "Ben has the cow")
    assert family.reply.score == {"Anna": 0, "Ben": 1}
    assert family.types("the cow is still hidden").score == {"Anna": 0, "Ben": 0}


def test_correcting_a_space_renames_the_card_found_there():
    family = learning("one", "cow", "yes", "this space shows a goat")
    assert family.reply.state["piles"] == [["goat"], []]


def test_cards_keep_their_animals_while_the_path_is_learned_again():
    family = pasture("one", "yes", "the path is wrong", "horse", "one", "cow")
    assert family.reply.score == {"Anna": 1, "Ben": 0}
    assert family.reply.state["farmer"] == 2


def test_a_corrected_roll_drops_the_search_and_the_fact():
    family = learning("one", "cow", "yes", "no, two")
    assert seen(family.reply) == ("accept", "Anna", (0, 0))
    assert "pasture.spaces.1" not in family.store.facts()


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("pasture.spaces.0", "corner"),
        ("pasture.spaces.19", "horse"),
        ("pasture.spaces.19", "corner"),
        ("pasture.spaces.20", "fox"),
    ],
)
def test_a_contradiction_in_the_box_names_its_key(key, value):
    assert BOARD.check(PATH) is None
    assert BOARD.check({**PATH, key: value}).key == key


def test_a_forgotten_start_or_length_is_asked_for_again():
    box = {key: value for key, value in PATH.items() if key != "pasture.spaces.0"}
    family = pasture("where is the farmer", "cow", box=box)
    assert family.store.facts() == {"pasture.path_length": 20, "pasture.spaces.0": "cow"}
    box = {key: value for key, value in PATH.items() if key != "pasture.path_length"}
    assert pasture("twenty", box=box).store.facts() == PATH
