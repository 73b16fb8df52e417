import pytest

from tests.session.helpers import Family, position, text

NAMES = ("Anna", "Ben", "Mia", "Tom")


def sleepyhead(*lines, seats=3):
    family = Family("sleepyhead", NAMES[:seats]).start()
    family.types(*lines)
    return family


def seen(reply):
    return reply.turn, tuple(reply.score.values())


@pytest.mark.parametrize(("seats", "cards"), [(3, "six cards each"), (4, "five cards each")])
def test_three_children_get_six_cards_and_more_get_five(seats, cards):
    assert cards in text(sleepyhead("how many cards do we get", seats=seats).reply)


def test_the_hands_grow_when_the_fourth_child_leaves():
    reply = sleepyhead("Anna is leaving", seats=4).reply
    assert reply.turn == "Ben"
    assert "six cards" in text(reply)


def test_the_sleepyhead_gets_a_star_and_the_farmer_goes_on():
    assert seen(sleepyhead("Mia").reply) == ("Ben", (0, 0, 1))


def test_a_false_alarm_replays_the_round():
    reply = sleepyhead("false alarm").reply
    assert (reply.verdict, position(reply)) == ("accept", position(sleepyhead().reply))


def test_only_a_spoken_bare_name_is_confirmed():
    family = sleepyhead()
    assert family.says("Mia").verdict == "ask"
    assert family.reply.score["Mia"] == 0
    assert family.says("yes").score["Mia"] == 1
    assert family.says("Ben is the sleepyhead").score["Ben"] == 1


@pytest.mark.parametrize(("box", "stars"), [((), 6), (("we have nine stars",), 9)])
def test_the_moon_comes_after_the_last_star(box, stars):
    family = sleepyhead(*box, *["Ben"] * stars)
    assert not family.reply.over
    assert tuple(family.types("Ben").winners) == ("Anna", "Mia")


def test_the_moon_counts_as_one_piece():
    reply = sleepyhead("Anna has one star", "Ben has five stars", "Mia").reply
    assert (tuple(reply.score.values()), tuple(reply.winners)) == ((1, 5, 1), ("Anna", "Mia"))


def test_no_more_stars_than_the_box_has():
    assert sleepyhead("Anna", "Ben has six stars").reply.verdict == "refuse"


def test_with_too_few_players_the_fewest_pieces_win():
    assert tuple(sleepyhead("Ben", "Anna is leaving").reply.winners) == ("Mia",)


@pytest.mark.parametrize("right", ["Ben", "false alarm"])
def test_a_correction_takes_the_star_back(right):
    assert position(sleepyhead("Mia", f"no, {right}").reply) == position(sleepyhead(right).reply)
