import pytest

from tests.games.boards import ALL_COLOURS, TRACK, seen, table
from tests.session.helpers import text
from voice_host.games.components import farm_board


def test_a_flower_is_asked_for_once_and_serves_both_games():
    first = table("race", "eight", "blue", "no", "red", "yes")
    second = table("busy-farmer", like=first)
    assert seen(second.types("blue")) == ("accept", "Ben", (0, 0))
    assert second.types("red").score == {"Anna": 1, "Ben": 1}


def test_undoing_the_answer_unlearns_the_flower():
    family = table("race", "eight", "red", "yes", "undo")
    assert family.reply.choices == ("yes", "no")
    assert family.store.facts() == {"farm.track_length": 8}


def test_no_x_corrects_the_answer_or_the_colour():
    assert table("race", "eight", "red", "no", "no, yes").reply.turn == "Anna"
    family = table("race", "eight", "red", "yes", "no, blue")
    assert "blue flower" in text(family.reply)
    assert family.store.facts() == {"farm.track_length": 8}


def test_a_colour_is_no_answer_to_the_flower_question():
    assert table("race", "eight", "red").types("blue").verdict == "refuse"


def test_every_space_has_a_flower():
    misses = [line for colour in ALL_COLOURS[1:] for line in (colour, "no")]
    family = table("race", "eight", *misses)
    assert family.types("red").state["farmer"]["steps"] == 1
    assert family.types("there is no red flower").verdict == "refuse"


@pytest.mark.parametrize(
    ("lang", "phrase"),
    [
        ("en", "space five has a blue flower"),
        ("de", "auf Feld fünf ist eine blaue Blume"),
        ("hu", "a háztól öt lépésre van kék virág"),
    ],
)
def test_any_space_can_be_corrected(lang, phrase):
    facts = table("race", phrase, box=TRACK, lang=lang).store.facts()
    assert facts["farm.flowers.5"] == ("red", "blue")
    assert "farm.no_flowers.5" not in facts


def test_a_shorter_track_forgets_what_is_beyond_its_end():
    family = table("race", "the track has six steps", box=TRACK)
    assert family.store.facts()["farm.large_spaces"] == (2, 4)
    assert "farm.flowers.6" not in family.store.facts()


def test_the_track_cannot_end_behind_an_animal():
    family = table("race", "Ben is on space seven", box=TRACK)
    assert family.types("the track has seven steps").verdict == "refuse"


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("farm.large_spaces", (4, 2)),
        ("farm.large_spaces", (7,)),
        ("farm.large_spaces", (1, 2, 3, 4)),
        ("farm.flowers.8", ("red",)),
        ("farm.no_flowers.1", ("red",)),
        ("farm.no_flowers.1", ALL_COLOURS),
    ],
)
def test_a_contradiction_in_the_box_names_its_key(key, value):
    assert farm_board.BOARD.check(TRACK) is None
    assert farm_board.BOARD.check({**TRACK, key: value}).key == key


def test_a_space_on_which_a_whole_die_missed_is_pointed_out_once_a_game():
    misses = [line for colour in ALL_COLOURS[:6] for line in (colour, "no")]
    family = table("race", "eight", *misses)
    assert "no flower on space one" in text(family.reply)
    assert "space one" not in text(family.types("red"))
    assert "space one" in text(family.types("what do I still need"))
    assert "space one" in text(table("busy-farmer", like=family).reply)
