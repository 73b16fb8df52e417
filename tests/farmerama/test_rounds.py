"""The rules of a round. All boxes here are made up."""

import pytest

from tests.farmerama.helpers import Table
from voice_host.games.farmerama import GAME

CLASH = ("sow", "sow", "feed", "supply")
TWO_PAIRS = ("feed", "supply", "feed", "supply")


def later(*gardens):
    return Table().arrange(round=2, gardens=gardens)


def test_the_wheels_starting_numbers_need_no_box():
    table = Table(box={}).choose("sow", "water", "harvest", "harvest")
    _no_award, *briefing = table.events
    told = [(event.name, event.details["players"], event.details["n"]) for event in briefing]
    assert told == [
        ("farm-may-sow", (0,), 3),
        ("farm-may-water", (1,), 4),
        ("farm-may-harvest", (2, 3), 2),
    ]
    assert table.state.facts == {}


def test_a_round_without_a_tie_break_takes_five_utterances():
    table = Table().choose("sow", "harvest", "feed", "water").play("farm-done")
    assert (table.state.round, table.asked) == (2, ("farm-ask-first-task", 0))
    assert table.state.cards_left == 20


def test_the_wheel_turns_every_round_and_comes_full_circle():
    table, counts = Table(), []
    for _ in range(5):
        counts.append(table.alone("sow").told("farm-may-sow")[0]["n"])
        table.end_round()
    assert counts == [3, 4, 2, 3, 4]


def test_next_rounds_numbers_on_request():
    assert Table().ask("farm-what-next").told("farm-wheel") == [
        {"task": "sow", "alone": 4, "shared": 3},
        {"task": "harvest", "alone": 2, "shared": 1},
        {"task": "water", "alone": 5, "shared": 3},
    ]
    assert [e.name for e in Table(box={}).ask("farm-what-next").events] == ["farm-wheel-unknown"]


def test_the_fewest_bonus_cards_win_without_a_question():
    table = later(2, 1, 0, 0).choose(*CLASH)
    assert table.told("farm-award") == [{"player": 1, "reason": "cards"}]


def test_then_the_most_empty_scarecrows_among_those_still_tied():
    table = later(1, 2, 1, 0).choose("sow", "sow", "sow", "feed")
    assert table.asked == ("farm-ask-all-scarecrows", 0)
    assert table.play(4).asked == ("farm-ask-scarecrows", 2)
    assert table.play(5).told("farm-award") == [{"player": 2, "reason": "scarecrows"}]


def test_then_the_fewest_crops_among_those_still_tied():
    table = later(0, 0, 0, 0).choose("sow", "sow", "sow", "sow").play(6, 2, 6, 3)
    assert table.asked == ("farm-ask-all-crops", 0)
    assert table.play(3).asked == ("farm-ask-crops", 2)
    assert table.play(9).told("farm-award") == [{"player": 0, "reason": "crops"}]


def test_then_nobody():
    table = later(0, 0, 0, 0).choose(*CLASH).play(6, 6, 5, 5)
    assert table.told("farm-no-award") == [{"task": "sow"}]
    assert table.end_round().state.cards_left == 20


def test_the_first_round_is_level_without_a_question():
    assert Table().choose(*CLASH).asked == ("farm-ask-done", None)


def test_two_pairs_win_two_cards_and_the_display_is_refilled():
    table = later(0, 1, 1, 0).choose(*TWO_PAIRS)
    assert table.state.awards == (0, 3)
    assert table.told("farm-draw-lots")
    assert table.prompt["refill"] == 2
    assert table.end_round().state.gardens == (1, 1, 1, 1)


@pytest.mark.parametrize(("left", "refill"), [(4, 2), (3, 1), (2, None), (1, None)])
def test_the_display_is_refilled_only_from_what_is_left(left, refill):
    table = later(0, 1, 1, 0).arrange(deck=2 + left).choose(*TWO_PAIRS)
    if left == 1:
        table.play("player player=0")
    assert table.prompt.get("refill") == refill


def test_the_last_card_goes_by_lot_and_its_round_is_played_out():
    table = later(4, 5, 6, 4).choose(*TWO_PAIRS)
    assert table.choices == ["player player=0", "player player=3"]
    assert table.refusal("player player=1") == "farm-not-in-lot"
    assert table.play("player player=3").state.phase == "work"
    assert (table.end_round().state.phase, table.state.gardens) == ("score", (4, 5, 6, 5))


def test_the_advanced_game_has_five_more_cards():
    assert Table(advanced="on").state.cards_left == 25


@pytest.mark.parametrize("seats", [2, 3])
def test_a_small_table_is_a_house_rule_of_twenty_rounds(seats):
    table = Table(seats=seats)
    assert table.told("farm-small-table") == [{"n": 20}]
    for _ in range(20):
        table.alone("feed").end_round()
    assert (table.state.phase, table.state.round) == ("score", 20)


def test_four_players_have_no_limit_until_one_leaves():
    table = Table().arrange(round=25).alone("feed").end_round()
    assert table.state.round == 26
    assert table.play("leave player=1").told("farm-small-table")
    assert table.choose("feed", "sow", "water").end_round().state.phase == "score"


def test_a_shared_count_stands_when_the_other_player_leaves():
    table = Table().choose(*CLASH).play("leave player=1")
    assert table.ask("farm-what-can").told("farm-may-sow")[0]["n"] == 2


def test_one_task_is_corrected_without_losing_the_others():
    table = later(0, 1, 0, 0).choose(*CLASH).play("farm-chose player=0 task=water")
    assert [chore.task for chore in table.state.chores] == ["water", "sow", "feed", "supply"]
    assert table.told("farm-back-card") == [{"player": 0}]
    assert table.told("farm-may-sow")[0]["n"] == 4


def test_one_tie_break_figure_is_corrected_without_losing_the_others():
    table = later(0, 0, 0, 0).choose(*CLASH).play(6, 6, 9, 5)
    assert table.play("farm-recount player=0 figure=crops").asked == ("farm-ask-crops", 0)
    assert table.play(4).state.awards == (0,)


def test_the_count_of_bonus_cards_includes_this_rounds():
    table = later(0, 1, 0, 0).choose(*CLASH).play("farm-cards player=0 n=3")
    assert table.end_round().state.gardens == (3, 1, 0, 0)


def test_the_four_parts_of_the_score():
    table = Table(seats=2).arrange(gardens=(2, 0)).play("farm-score-now")
    table.play(2, 0, 12, 5, 4, "farm-grazing a=pig b=horse", 6, 3)
    parts = {"tracks": 19, "bonus": 4, "stalls": 2 + 5, "crops": 6 + 2 * 3}
    assert table.told("farm-sum") == [{"player": 0, "n": 42, **parts}]
    # An empty garden is not asked for its stars.
    table.play(0, 0, 0, 0, "farm-grazing", 200, 0)
    assert GAME.score(table.state) == (42, 200)
    table.play("farm-recount player=1 figure=crops", 42, "yes")
    assert table.state.winners == (0, 1)


def test_the_next_rounds_cards_imply_done_and_keep_the_bonus_card():
    table = later(0, 1, 0, 0).choose(*CLASH).choose("water", "feed", "sow", "supply")
    assert (table.state.round, table.state.gardens) == (3, (1, 1, 0, 0))


def test_a_stray_card_is_forgotten_when_the_table_is_done_after_all():
    table = Table().alone("sow").choose("water").play("farm-done")
    assert table.state == Table().alone("sow").end_round().state


def test_cards_after_the_last_round_lead_to_the_score():
    table = Table(seats=2).arrange(round=20).choose("feed", "supply")
    assert table.choices == ["farm-done"]
    assert table.choose("sow", "water").asked == ("farm-ask-marker", 0)


def test_cards_are_named_for_one_two_or_all_others():
    table = Table().play("farm-shown task=feed player=1 other=3", "farm-shown task=sow")
    assert [chore.task for chore in table.state.chores] == ["sow", "feed", "sow", "feed"]


def test_named_figures_come_in_any_order_and_a_total_stands_for_them():
    table = Table(seats=3).play(
        "farm-score-now", "farm-told figure=crops n=6", "farm-outside a=pig"
    )
    table.play("farm-told figure=horse n=5", 1, 2, 3, "farm-none", "farm-total n=40")
    assert table.asked == ("farm-ask-total", 2)
    assert table.play(38, "farm-total player=1 n=30", "yes").state.points == (19, 30, 38)
    assert table.state.winners == (2,)
