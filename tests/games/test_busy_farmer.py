import pytest

from tests.games.boards import TRACK, seen, table
from tests.session.helpers import text
from voice_host.engine import Refusal
from voice_host.games.busy_farmer import GAME
from voice_host.games.components.track import Flower


def farmer(*lines, box=TRACK, **more):
    return table("busy-farmer", *lines, box=box, **more)


def sky(reply):
    return reply.state["farmer"]["steps"], reply.state["stars"], reply.state["moon"]


def test_a_flower_moves_the_farmer_for_all_and_a_miss_brings_a_star():
    assert seen(farmer("red").reply) == ("accept", "Ben", (1, 1))
    assert sky(farmer("red", "blue").reply) == (1, 1, False)


@pytest.mark.parametrize("stars", [6, 9])
def test_the_moon_rises_on_the_miss_after_the_last_star(stars):
    family = farmer(f"we have {stars} stars", *["blue"] * stars)
    assert not family.reply.over
    reply = family.types("blue")
    assert (reply.over, reply.winners, sky(reply)) == (True, (), (0, stars, True))
    assert "moon out of the sky" in text(family.types("undo"))


def test_the_house_needs_its_colour_and_then_all_win():
    family = farmer(*["red"] * 7, "blue")
    assert not family.reply.over
    assert family.types("red").winners == ("Anna", "Ben")


def test_a_disc_is_announced_on_leaving_a_large_space():
    family = farmer()
    assert ["disc" in text(family.types("red")) for _ in range(8)] == [
        step in (3, 5, 7) for step in range(1, 9)
    ]


def test_each_large_space_is_asked_for_when_the_farmer_may_be_on_it():
    family = farmer("red", box={k: v for k, v in TRACK.items() if "large" not in k})
    assert family.reply.choices == ("one", "two", "three", "four", "five")
    assert family.types("six").verdict == "refuse"
    assert "disc" in text(family.types("one", "red"))
    assert "second large space" in text(family.reply)
    # After six, the third can only be seven.
    assert family.types("six", *["red"] * 6).winners == ("Anna", "Ben")


def test_a_large_space_can_be_corrected():
    family = farmer("the second large space is space five")
    assert family.store.facts()["farm.large_spaces"] == (2, 5, 6)


@pytest.mark.parametrize(
    ("lang", "blue", "noticed"),
    [
        ("en", "blue", "there is a blue flower"),
        ("de", "blau", "da ist doch eine Blume"),
        ("hu", "kék", "mégis van kék virág"),
    ],
)
def test_a_flower_noticed_late_corrects_the_move_and_the_fact(lang, blue, noticed):
    family = farmer(blue, noticed, lang=lang)
    assert (sky(family.reply), family.reply.turn) == ((1, 0, False), "Ben")
    assert family.store.facts()["farm.flowers.1"] == ("red", "blue")
    assert sky(family.types(noticed)) == (1, 0, False)


def test_a_flower_noticed_after_the_farmer_went_on_only_takes_its_star_back():
    assert sky(farmer("blue", "red", "there is a blue flower").reply) == (1, 0, False)


def test_a_flower_that_was_not_there_turns_the_step_into_a_star():
    assert sky(farmer("green", "yes", "there is no green flower").reply) == (0, 1, False)


def test_the_table_puts_the_farmer_and_the_stars_right():
    family = farmer("the farmer is on space five", "there are six stars in the sky")
    assert sky(family.reply) == (5, 6, False)
    assert family.types("blue").over


def test_one_child_can_play_and_leaving_wins_nothing():
    family = farmer("red", players=("Anna",))
    assert family.reply.turn == "Anna"
    assert (family.types("Anna is leaving").over, family.reply.winners) == (True, ())


def test_it_tells_what_is_needed():
    said = text(farmer("red", "what do I still need").reply)
    assert "with red" in said
    assert "Seven more steps" in said


def test_a_flower_noticed_after_the_moon_saves_the_day():
    lost = farmer(*["blue"] * 7).session.context.match.state
    assert GAME.apply(lost, Flower("red")) == Refusal("game-is-over")
    saved = GAME.apply(lost, Flower("blue")).state
    assert (saved.over, saved.moon, saved.stars, saved.farmer.steps) == (False, False, 6, 1)
