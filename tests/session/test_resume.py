"""A stored game that cannot be replayed is said to be so, and is kept as it is."""

import pytest

from tests.session.helpers import Family, text


def stored(game, *moves):
    family = Family()
    record_id = family.store.begin_game(game, ["Anna", "Ben"], "en", {}, {"ludo.path_length": 8})
    family.store.write(record_id, keep=0, add=moves, learned={}, winners=None)
    return family


@pytest.mark.parametrize(
    "bad",
    ["dots n=5", "yes", "dots", "dots n=2 colour=red", "leave player=7", "ludo-at-home n=x", ""],
)
def test_a_move_that_the_rules_do_not_take_stops_the_resume(bad, caplog):
    family = stored("ludo", "dots n=3", bad, "dots n=1")
    record = family.store.last_game()
    assert "I can't follow my notes" in text(family.start().reply)
    assert f"move 2, {bad!r}" in caplog.text
    assert [family.types(line).verdict for line in ("three", "undo")] == ["ignore", "refuse"]
    assert family.store.last_game() == record


@pytest.mark.parametrize(
    ("players", "options"),
    [(["Anna"], {}), (["A", "B"], {"pairs": "all"}), (["A", "B"], {"x": "on"})],
)
def test_so_do_players_and_house_rules_that_the_game_does_not_have(players, options):
    family = Family()
    family.store.begin_game("memo", players, "en", options, {})
    assert "I can't follow my notes" in text(family.start().reply)


def test_a_game_that_is_not_installed_is_kept(caplog):
    family = stored("snakes", "dots n=3")
    record = family.store.last_game()
    assert "not installed" in text(family.start().reply)
    assert "snakes" in caplog.text
    assert family.store.last_game() == record


def test_another_game_can_be_played_instead():
    family = stored("ludo", "dots n=5").start()
    assert family.types("memo", "yes", "Ben", "pair").score == {"Ben": 1, "Anna": 0}


def called_up_twice():
    first = Family("memo", ["Anna", "Ben"]).start()
    first.types("pair", "pair")
    second = Family("memo", ["Anna", "Ben"], like=first).start()
    assert second.reply.score == {"Anna": 0, "Ben": 0}
    assert not any(each.given_up for each in second.store.history(9))
    return first.reply.score, second


def test_a_game_that_is_called_up_again_can_be_continued():
    score, family = called_up_twice()
    assert "say continue" in text(family.reply)
    assert family.types("continue").score == score
    assert len(family.store.history(9)) == 1


def test_it_is_also_the_one_that_the_next_start_takes_up():
    score, family = called_up_twice()
    assert Family(like=family).start().reply.score == score


def test_the_table_can_go_back_and_forth_between_two_unfinished_games():
    score, family = called_up_twice()
    other = family.types("no pair", "pair").score
    assert family.types("back to the old game").score == score
    assert Family(like=family).start().reply.score == score
    assert family.types("back to the old game").score == other
