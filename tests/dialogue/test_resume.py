"""A stored game that cannot be replayed is said to be so, and is kept as it is."""

import pytest

from tests.dialogue.helpers import Family, text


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
