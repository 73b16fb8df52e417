"""Playing without the printed numbers, and learning them unasked. All boxes here are made up."""

import random

import pytest

from tests.farmerama.helpers import JUST_PLAY, MADE_UP_BOX, Table, made_up_box
from tests.session.helpers import Family, text
from voice_host.games.farmerama import GAME


def light(farms="host", seats=4, box=None):
    return Table(farms, seats, box or {}).play(JUST_PLAY)


def sizes(table):
    return [event.details["size"] for event in table.events if event.name.startswith("farm-may")]


@pytest.mark.parametrize("farms", ["host", "tracked"])
@pytest.mark.parametrize("box", [{}, dict(list(MADE_UP_BOX.items())[::2])], ids=["empty", "half"])
def test_a_light_game_asks_nothing_about_the_box(farms, box):
    table, rng = light(farms, box=box), random.Random(farms)
    while not table.state.over:
        if table.state.round == 12 and table.state.phase == "choose":
            table.play("farm-score-now")
        assert not GAME.question(table.state).about_box
        table.play(rng.choice(table.choices))


@pytest.mark.parametrize("way_out", ["dont-know", JUST_PLAY])
def test_the_first_wheel_question_can_be_skipped(way_out):
    table = Table(box={}).choose("sow", "sow", "harvest", "feed").play(way_out)
    assert sizes(table) == ["shared", "alone", "known"]
    assert table.play("rule-just-play value=off").asked[0] == "farm-ask-wheel"


def test_the_next_cards_pass_over_a_wheel_question():
    family = Family("farmerama", ["Mia", "Ben", "Zoe", "Tom"], "en").start()
    asked = family.types("water, sow, sow, feed")
    assert family.types("water").verdict == "ignore"
    told = text(family.types("water, sow, harvest, feed"))
    assert told.startswith("Round two.")
    assert text(family.restart().reply).endswith(told.rpartition(". ")[2])
    assert family.types("undo").choices == asked.choices


def test_the_big_number_is_said_once_for_all():
    table = light().arrange(round=2).choose("sow", "harvest", "water", "feed")
    assert (set(sizes(table)), table.told("farm-big-numbers")) == ({"unsaid"}, [{}])


def test_a_position_is_learned_unasked_and_used_in_the_next_game():
    table = light().arrange(round=5).alone("sow")
    table.play("box-wheel-pair task=sow alone=4 shared=2", "box-wheel task=harvest n=3")
    again = light(box=table.state.facts).arrange(round=5).choose("sow", "harvest", "feed", "supply")
    assert [again.told(f"farm-may-{task}")[0]["n"] for task in ("sow", "harvest")] == [4, 3]


def test_numbers_that_were_kept_by_round_find_their_position():
    table = light().arrange(round=6).play("box-wheel-pair task=water alone=5 shared=1")
    facts = table.play("box-positions n=4").state.facts
    assert facts == {
        "farmerama.wheel_positions": 4,
        "farmerama.water_alone.2": 5,
        "farmerama.water_shared.2": 1,
    }


def test_a_wheel_that_is_back_at_the_start_has_shown_its_size():
    table = light().arrange(round=7).play("box-wheel-start").alone("sow")
    assert table.told("farm-may-sow")[0]["n"] == 3


def test_a_tie_is_broken_by_who_is_ahead():
    table = light().arrange(round=2).choose("sow", "sow", "sow", "feed")
    assert table.asked[0] == "farm-compare-scarecrows"
    assert table.play("farm-ahead player=0 other=2").prompt["players"] == (0, 2)
    assert table.play("player player=2").told("farm-award") == [{"player": 2, "reason": "crops"}]
    table.play("farm-recount player=2 figure=crops", "farm-ahead")
    assert (table.state.awards, table.state.gardens) == ((), (0, 0, 0, 0))


def test_a_farm_without_its_dial_still_counts_its_cards():
    table = light("tracked").alone("sow").play("farm-sow crop=hay n=2", "farm-dial")
    assert (table.farm.barn["hay"], table.farm.barn["water"], table.state.points[0]) == (0, 2, 9)
    assert table.refusal("farm-sow crop=hay") == "farm-no-seed"
    table.end_round().alone("harvest")
    assert table.refusal("farm-harvest crop=oats") == "farm-not-growing"
    assert table.play("farm-harvest crop=hay n=2").farm.barn["hay"] == 4


def test_what_the_record_cannot_know_is_asked_of_the_table_and_never_refused():
    table = light("tracked", 2).choose("sow", "feed").play("farm-sow crop=hay", "farm-done")
    table.play("farm-feed animal=pig", "farm-feed animal=horse", "farm-feed animal=pig")
    assert table.ask("farm-what-barn").told("farm-unsure") == [{"player": 1}]
    assert table.end_round().choose("sow", "sow").asked == ("farm-ask-scarecrows", 0)
    assert table.play(7).asked == ("farm-ask-crops", 1)
    table.play(0, "farm-gift", "farm-score-now", 0, 0, 0, 0)
    assert table.play(0, 5, 0, 3, "farm-grazing", 1).state.points == (8, 9)
    assert table.play("yes").state.winners == (1,)


def test_a_single_stall_is_learned_from_the_score_and_several_are_not():
    table = light(seats=2, box=made_up_box(without=["stall_stars"])).play("farm-score-now")
    table.play(0, 0, 0, 0, "farm-grazing a=pig b=cow", 0, 0, 7)
    table.play(0, 0, 0, 0, "farm-grazing a=horse", 0, 0, 5)
    stalls = {key: n for key, n in table.state.facts.items() if "stall" in key}
    assert (table.state.points, stalls) == ((7, 5), {"farmerama.stall_stars.horse": 5})
