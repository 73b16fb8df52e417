"""Printed numbers are asked for once, checked, and corrected. All boxes here are made up."""

import pytest

from tests.farmerama.helpers import MADE_UP_BOX, Table, made_up_box
from voice_host.errors import HostError
from voice_host.settings.box import export_box, read_box


def test_a_wheel_number_is_asked_once_and_cannot_exceed_the_large_one():
    table = Table(box={}).choose("sow", "sow", "feed", "supply")
    assert table.choices == ["number n=1", "number n=2", "number n=3"]
    assert table.refusal(4) == "out-of-range"
    again = Table(box=table.play(2).state.facts).choose("sow", "sow", "feed", "supply")
    assert again.told("farm-may-sow")[0]["n"] == 2


def test_the_only_possible_number_is_not_asked_for():
    table = Table(box={"farmerama.sow_alone.1": 1}).choose("sow", "sow", "feed", "supply")
    assert table.told("farm-may-sow")[0]["n"] == 1


def test_the_wheels_size_is_asked_only_once_it_may_have_come_round():
    table = Table(seats=2, box={}).choose("sow", "feed").end_round()
    table.choose("sow", "feed").play(5).end_round().choose("sow", "feed")
    assert table.asked[0] == "farm-ask-positions"
    assert table.play(2).told("farm-may-sow")[0]["n"] == 3


def test_an_action_waits_for_its_numbers_and_is_then_made():
    table = Table("tracked", box={}).choose("feed", "sow", "supply", "water")
    table.play("farm-feed animal=cow", 2, 1, 5)
    assert table.asked == ("farm-ask-pacifier", 0)
    assert table.farm.barn["hay"] == 2
    assert (table.play(1).farm.barn["hay"], table.farm.facing(5).paddock) == (0, ("cow",))


def test_an_answer_that_rules_the_action_out_is_still_remembered():
    table = Table("tracked", box={}).choose("feed", "sow", "supply", "water")
    assert table.play("farm-feed animal=cow", 3).told("farm-too-little")
    assert table.state.facts == {"farmerama.feed_cow.hay": 3}
    assert "farm-feed animal=cow" not in table.choices


def test_the_large_area_is_told_from_the_arm_and_kept_from_the_start():
    table = Table("tracked", box=made_up_box(without=["large_area"])).alone("sow")
    table.play("farm-dial", "farm-dial", "farm-sow crop=hay", "farm-sow crop=hay", 6)
    assert table.state.facts["farmerama.large_area"] == 1
    assert table.farm.areas[0].plain == ("hay", "hay")


def test_a_tracks_number_is_asked_when_its_marker_gets_there():
    table = Table("tracked", box=made_up_box(without=["track_sheep"])).alone("feed")
    assert table.play("farm-feed animal=sheep", "farm-dial").asked == ("farm-ask-track", 0)
    assert table.play(7).state.tally(0).tracks == 7


@pytest.mark.parametrize(
    ("repair", "changed"),
    [
        ("box-wheel task=sow company=alone n=5", {"sow_alone.1": 5}),
        ("box-portion animal=pig crop=corn n=2", {"feed_pig.corn": 2}),
        ("box-sector sign=pacifier n=1", {"dial_pacifier": 1}),
        ("box-sector sign=hay n=7", {"dial_sowing.hay": 7, "dial_sowing.carrots": None}),
        ("box-stall animal=cow", {"stall_stars.cow": None}),
        ("box-large-area", {"large_area": None}),
    ],
)
def test_one_number_is_corrected_without_losing_the_others(repair, changed):
    wanted = MADE_UP_BOX | {f"farmerama.{key}": n for key, n in changed.items()}
    facts = Table("tracked").alone("sow").play(repair).state.facts
    assert facts == {key: n for key, n in wanted.items() if n is not None}


def test_a_box_goes_out_and_in_as_a_file():
    assert read_box(export_box(MADE_UP_BOX).encode(), "box.toml", {}) == MADE_UP_BOX


def test_a_box_file_may_name_things_in_any_language():
    text = '[farmerama.dial_sowing]\n"répa" = 1\nHafer = 2\n[farmerama.stall_stars]\nKuh = 3'
    assert read_box(text.encode(), "box.toml", {}) == {
        "farmerama.dial_sowing.carrots": 1,
        "farmerama.dial_sowing.oats": 2,
        "farmerama.stall_stars.cow": 3,
    }


@pytest.mark.parametrize(
    ("lines", "remedy"),
    [
        ("sow_shared.1 = 4", "cannot be above"),
        ("wheel_positions = 2\nsow_alone.3 = 4", "later position"),
        ("dial_sowing = {hay = 2, oats = 2}", "of its own"),
        ("feed_pig = {carrots = 0, hay = 0, oats = 0, corn = 0}", "eats something"),
        ("track_cow = {1 = 5, 3 = 4}", "cannot fall"),
    ],
)
def test_a_contradiction_in_a_box_file_is_refused(lines, remedy):
    with pytest.raises(HostError, match=remedy):
        read_box(f"[farmerama]\n{lines}".encode(), "box.toml", {})
