"""Tracked farms. All boxes here are made up."""

import pytest

from tests.farmerama.helpers import Table, made_up_box
from voice_host.games.farmerama import GAME
from voice_host.games.farmerama.farm import Area


def tracked(task, **options):
    return Table("tracked", **options).alone(task)


def test_the_starting_stock():
    barn = {"carrots": 2, "hay": 2, "oats": 2, "corn": 1, "water": 3}
    assert Table("tracked").ask("farm-what-barn").told("farm-barn") == [{"player": 0, **barn}]


def test_sowing_three_times_with_a_turn_of_the_dial():
    table = tracked("sow").stock(corn=2).play("farm-set-area area=4 crop=hay ground=scarecrow")
    table.play("farm-sow crop=oats", "farm-sow crop=corn")
    assert table.refusal("farm-sow crop=corn") == "farm-no-field"
    table.play("farm-dial", "farm-sow crop=corn")
    assert table.farm.areas[3:5] == (Area(("corn",), "hay"), Area(("oats",), "corn"))
    assert table.farm.barn == {"carrots": 2, "hay": 2, "oats": 1, "corn": 0, "water": 2}
    assert table.refusal("farm-sow crop=hay") == "farm-used-up"


def test_the_second_card_comes_from_the_supply():
    table = tracked("sow").play("farm-sow crop=corn")
    assert GAME.score(table.state) == (8, 7, 7, 7)
    assert table.refusal("farm-sow crop=corn") == "farm-no-seed"


def test_the_scarecrow_is_sown_last_or_on_request_and_one_area_has_three_fields():
    table = tracked("sow").stock(hay=3).play("farm-sow crop=hay", "farm-sow crop=hay")
    assert table.farm.scarecrows == 7
    assert table.play("farm-sow crop=hay").farm.scarecrows == 6
    table = tracked("sow").play("farm-sow crop=oats ground=scarecrow")
    assert table.farm.facing(5) == Area(scarecrow="oats")
    assert table.refusal("farm-sow crop=oats ground=scarecrow") == "farm-no-field"


def test_a_harvest_needs_a_harvest_sign_and_gives_both_cards():
    table = tracked("sow").play("farm-sow crop=corn").end_round().alone("harvest")
    assert table.refusal("farm-harvest crop=hay") == "farm-not-growing"
    assert table.refusal("farm-harvest crop=corn") == "farm-not-ripe"
    table.play("farm-dial", "farm-harvest crop=corn")
    assert (table.farm.barn["corn"], table.farm.sown) == (2, 0)


def test_a_harvest_asks_for_its_area_and_uncovers_the_scarecrow_first():
    table = tracked("harvest")
    for area, ground in ((1, "plain"), (3, "plain"), (3, "scarecrow")):
        table.play(f"farm-set-area area={area} crop=hay ground={ground}")
    assert table.play("farm-harvest crop=hay").choices == ["number n=1", "number n=3"]
    assert table.refusal(2) == "farm-other-sector"
    assert table.play(3).farm.areas[:3] == (Area(("hay",)), Area(), Area(("hay",)))


def test_feeding_the_horse():
    table = tracked("feed")
    assert table.refusal("farm-feed animal=horse") == "farm-too-little"
    table.stock(carrots=3, oats=4).play("farm-feed animal=horse")
    assert table.farm.barn == {"carrots": 0, "hay": 2, "oats": 1, "corn": 1, "water": 3}
    assert table.farm.facing(6).paddock == ("horse",)
    assert table.stock(carrots=3, oats=3).refusal("farm-feed animal=horse") == "farm-already-out"


def test_several_animals_are_fed_and_a_paddock_holds_two():
    table = tracked("feed").stock(carrots=5, hay=5, oats=5, corn=5)
    table.play("farm-feed animal=horse", "farm-dial", "farm-feed animal=cow", "farm-dial")
    assert table.farm.facing(4).paddock == ("cow", "horse")
    assert table.refusal("farm-feed animal=pig") == "farm-paddock-full"


def test_the_pacifier_scores_both_animals_after_a_step():
    table = tracked("feed").play("farm-feed animal=pig", "farm-dial", "farm-feed animal=sheep")
    table.play("farm-dial")
    assert table.told("farm-young") == [{"animal": "sheep"}, {"animal": "pig"}]
    assert (table.farm.grazing, table.state.tally(0).tracks) == ((), 2 + 3)


def test_the_pacifier_acts_after_a_feeding_and_a_marker_stops_at_the_top():
    table = tracked("feed", box=made_up_box(dial_pacifier=3)).stock(hay=9)
    stars = [table.play("farm-feed animal=sheep").state.tally(0).tracks for _ in range(6)]
    assert stars == [2, 6, 12, 12, 12, 12]
    assert table.told("farm-young-at-top")


def test_the_supply_card_gives_one_of_whatever_is_out_and_one_sowing():
    table = tracked("supply").stock(corn=0, oats=0, water=0).play("farm-supply")
    assert table.farm.barn == {"carrots": 2, "hay": 2, "oats": 1, "corn": 1, "water": 1}
    table.play("farm-sow crop=corn")
    assert table.refusal("farm-sow crop=hay") == "farm-used-up"
    assert table.refusal("farm-supply") == "farm-supplied-already"


def test_supplies_come_before_the_sowing_also_when_unsaid():
    table = tracked("supply").stock(corn=0).play("farm-sow crop=corn", "farm-done")
    assert (table.farm.barn["corn"], table.farm.sown) == (0, 1)


@pytest.mark.parametrize(("said", "water"), [(["farm-water"], 7), ([], 7), (["farm-water n=1"], 4)])
def test_water_is_taken_up_to_the_wheels_number(said, water):
    table = tracked("water")
    assert table.refusal("farm-water n=5") == "farm-too-much-water"
    assert table.play(*said, "farm-done").farm.barn["water"] == water


def test_each_step_of_the_dial_costs_a_water():
    table = tracked("feed").play("farm-dial", "farm-dial", "farm-dial")
    assert (table.farm.dial, table.farm.barn["water"]) == (3, 0)
    assert table.refusal("farm-dial") == table.refusal("farm-dial-anyway") == "farm-no-water"


def test_crops_block_only_where_the_arm_crosses_and_the_table_may_overrule():
    table = tracked("sow").play("farm-set-area area=2 crop=hay ground=plain", "farm-dial")
    assert table.refusal("farm-dial") == "farm-crops-block"
    assert table.play("farm-dial-anyway").farm.facing(7).crops == ("hay",)
    assert table.farm.barn["water"] == 1


def test_an_animal_in_the_way_goes_back_without_a_star():
    table = tracked("sow").play(
        *(f"farm-set-animal animal={a}" for a in ("cow area=1", "pig area=5"))
    )
    assert table.refusal("farm-dial") == "farm-animal-blocks"
    assert table.refusal("farm-lead-back animal=pig") == "farm-not-in-the-way"
    table.play("farm-lead-back animal=cow", "farm-dial")
    assert (table.farm.grazing, table.state.tally(0).tracks) == (("pig",), 0)


@pytest.mark.parametrize("move", ["farm-harvest crop=hay", "farm-feed animal=pig", "farm-water"])
def test_only_the_chosen_task_is_allowed(move):
    assert tracked("sow").refusal(move) == "farm-other-task"


def test_only_in_the_advanced_game_a_water_buys_one_more():
    assert tracked("sow").refusal("farm-buy") == "farm-only-advanced"
    table = tracked("sow", advanced="on").play(
        *(f"farm-sow crop={c}" for c in ("hay", "oats", "corn"))
    )
    assert table.refusal("farm-sow crop=hay") == "farm-buy-first"
    table.play("farm-buy", "farm-sow crop=hay")
    assert (table.farm.sown, table.farm.barn["water"]) == (4, 2)


def test_tie_breaks_need_no_help_and_water_is_no_crop():
    table = Table("tracked").stock(0, water=0).stock(1, hay=1, water=9)
    table.play("farm-set-area area=3 crop=hay ground=scarecrow")
    table.choose("feed", "sow", "feed", "sow")
    assert table.told("farm-award") == [
        {"player": 2, "reason": "scarecrows"},
        {"player": 1, "reason": "crops"},
    ]


def test_a_bonus_card_is_resolved_before_the_action_and_leaves_the_other_award_alone():
    table = Table("tracked").stock(0, corn=0).choose("sow", "sow", "feed", "water")
    assert table.asked == ("farm-ask-gift", 0)
    table.play("farm-gift good=corn n=4", "farm-gift-too good=stars n=2", "farm-sow crop=corn")
    assert table.stock(0, hay=9).state.awards == (0,)
    assert table.state.tally(0).bonus == 2


def test_a_task_can_be_corrected_until_its_player_has_begun():
    table = tracked("sow").play("farm-sow crop=hay", "farm-done")
    assert table.refusal("farm-chose player=0 task=feed") == "farm-task-begun"
    assert table.play("farm-chose player=1 task=water").asked == ("farm-go-water", 1)


def test_handing_the_turn_back_gives_no_second_allowance():
    table = tracked("water").play("farm-done", "turn player=0")
    assert table.refusal("farm-water") == "farm-used-up"


def test_what_can_i_do():
    table = tracked("feed").ask("farm-what-can")
    assert [(event.name, event.details["things"]) for event in table.events] == [
        ("farm-can-feed", ("sheep", "pig", "cow")),
        ("farm-can-dial", ()),
        ("farm-can-pass", ()),
    ]


def test_the_four_parts_of_a_tracked_score():
    table = tracked("sow").stock(stars=4).play("farm-sow crop=hay").end_round().alone("feed")
    table.play("farm-feed animal=sheep", "farm-dial", "farm-feed animal=pig", "farm-score-now")
    parts = {"tracks": 2, "bonus": 4, "stalls": 2, "crops": 3 + 2}
    assert table.told("farm-sum")[0] == {"player": 0, "n": 13, **parts}
    assert table.state.winners == (0,)


def test_an_action_with_a_count_is_made_whole_or_not_at_all():
    table = tracked("sow")
    assert table.refusal("farm-sow crop=corn n=2") == "farm-only-so-often"
    assert table.refusal("farm-dial n=4") == "farm-only-so-often"
    assert table.play("farm-sow crop=hay n=2").told("farm-sown") == [{"good": "hay", "n": 2}]
    assert table.refusal("farm-sow crop=oats n=2") == "farm-only-so-often"
    assert table.play("farm-dial n=3").told("farm-turned") == [{"n": 3, "has": 0}]


def test_a_harvest_of_every_ripe_field_needs_no_area():
    table = tracked("harvest").play(
        *(f"farm-set-area area={n} crop=hay ground=plain" for n in "13")
    )
    assert table.play("farm-harvest crop=hay n=2").farm.barn["hay"] == 6


def test_the_rest_of_a_sentence_waits_for_the_question_about_the_box():
    table = tracked("sow", box=made_up_box(without=["dial_sowing"]))
    table.play("farm-sow crop=hay", "farm-dial", "farm-done")
    assert (table.asked, table.farm.dial) == (("farm-ask-sowing", 0), 0)
    assert (table.play(4).asked[1], table.farm.dial, table.farm.sown) == (1, 1, 1)


def test_a_waiting_done_does_not_pass_a_player_whose_action_fails():
    table = tracked("feed", box={"farmerama.harvest_alone.1": 3})
    table.play("farm-feed animal=cow", "farm-done", 6)
    assert (table.asked, table.state.queued) == (("farm-go-feed", 0), ())


def test_the_next_rounds_cards_are_the_last_players_done():
    table = Table("tracked", seats=2).choose("feed", "water")
    assert table.refusal("farm-task task=sow") == "not-now"
    table.play("farm-pass").choose("sow", "feed")
    assert (table.state.round, table.state.farms[1].barn["water"]) == (2, 7)
