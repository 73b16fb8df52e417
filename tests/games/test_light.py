"""The light way: the ways into it and out of it, each game's reports, and what they teach."""

import pytest

from benchmarks.pace.__main__ import evenings
from benchmarks.pace.table import STYLES
from tests.games.boards import MARKET, PATH, TRACK, seen, table
from tests.session.helpers import Family, text
from voice_host.games.components.laps import Trail

ROLLS = {
    "ludo": "one",
    "busy-farmer": "red",
    "race": "red",
    "shopping": "red",
    "market-day": "red",
    "pasture": "one",
}
every_game = pytest.mark.parametrize("game", ROLLS)


def light(game, *lines, **more):
    return table(game, "let's just play", *lines, **more)


def asks_about_the_box(family):
    return family.session.context.match.question.about_box


# The ways in and out


@every_game
@pytest.mark.parametrize("answer", ["let's just play", "I don't know"])
def test_a_table_that_counts_can_stop_and_that_is_remembered(game, answer):
    family = table(game, answer, ROLLS[game])
    assert not asks_about_the_box(table(game, ROLLS[game], like=family))


@pytest.mark.parametrize(
    ("lang", "play", "unsure", "count"),
    [
        ("de", "spielen wir einfach", "weiß ich nicht", "wir zählen das Spielfeld"),
        ("hu", "csak játsszunk", "nem tudom", "számoljuk meg a táblát"),
    ],
)
@every_game
def test_the_ways_in_and_out_in_german_and_hungarian(game, lang, play, unsure, count):
    family = table(game, lang=lang)
    for line, quiz in ((play, False), (count, True), (unsure, False)):
        assert (family.types(line).verdict, asks_about_the_box(family)) == ("accept", quiz)


@every_game
def test_undo_takes_the_choice_back(game):
    assert asks_about_the_box(table(game, "let's just play", "undo"))


@pytest.mark.parametrize(
    ("game", "box"), [("shopping", {}), ("shopping", MARKET), ("market-day", {})]
)
def test_not_knowing_works_halfway_through_a_list_which_is_then_begun_anew(game, box):
    family = table(game, "apple", "I don't know", "red", "let's count the board", box=box)
    assert "What else" not in text(family.reply)


def test_not_knowing_a_flower_means_rolling_again():
    family = table("busy-farmer", "green", "I don't know", box=TRACK)
    assert (seen(family.reply), family.store.facts()) == (("accept", "Anna", (0, 0)), TRACK)
    assert seen(family.types("red")) == ("accept", "Ben", (1, 1))


def test_counting_goes_on_from_where_the_light_way_got_to():
    family = light("ludo", "three", "three", "two", "let's count the board", "twenty")
    assert [herd["path"] for herd in family.reply.state["herds"]] == [[2], [0]]
    family = light("race", "yes", "yes", "stop", "let's count the board", "ten", "red")
    assert (asks_about_the_box(family), family.reply.score["Anna"]) == (True, 2)


def test_a_game_that_lost_count_stays_light_after_the_count():
    family = light("busy-farmer", "red", "blue", "yes", "let's count the board", "ten", "yes")
    assert family.store.facts() == {"farm.track_length": 10}


# Ludo


def herd(family, seat=0):
    return tuple(family.reply.state["herds"][seat][at] for at in ("barn", "roaming", "home"))


def test_ludo_keeps_the_tries_and_never_asks_which_animal():
    family = light("ludo", "one", "two")
    assert family.reply.turn == "Anna"
    family.types("three, out", "one", "one", "one")
    assert (family.reply.turn, herd(family)) == ("Anna", (2, 1, 0))
    assert (family.types("three").turn, herd(family)) == ("Ben", (2, 1, 0))
    assert (family.types("out").turn, herd(family)) == ("Ben", (1, 2, 0))


def test_home_belongs_to_the_last_roll_and_is_counted_once():
    family = light("ludo", "three", "three", "two", "home", "home")
    assert seen(family.reply) == ("accept", "Ben", (1, 0))
    assert family.types("one", "one").turn == "Anna"


def test_out_needs_a_three_and_home_an_animal_on_the_path():
    assert light("ludo", "three", "three", "two").types("out").verdict == "refuse"
    assert light("ludo").types("home").verdict == "refuse"


def test_an_unreported_animal_is_asked_after():
    family = light("ludo", "three", "three", "three", "one", "two", "home")
    assert "say out" in text(family.reply)
    family.types("out")
    assert herd(family) == (1, 1, 1)


def test_throwing_out_is_told_by_the_table():
    family = light("ludo", "with throwing out", "three", "three", "two", "thrown out")
    assert herd(family, 1) == (3, 0, 0)


@pytest.mark.parametrize(
    ("reports", "lengths"),
    [
        ((0, 2, 2, 2, 2, -2), [10]),
        # The last two may have been too far.
        ((0, 2, 2, 2, 2, 2, -1), [9, 11]),
        ((0, 0, *[2] * 9, -2, -2), [11]),
    ],
)
def test_the_lengths_that_fit_a_trail(reports, lengths):
    assert list(filter(Trail(reports).to_go, range(8, 61))) == lengths


def walks(*rolls):
    """Anna's rolls, while Ben stays in his barn."""
    return [line for roll in rolls for line in ("one", "one", "one", roll)]


def test_a_lap_is_learned_used_and_given_up():
    first = light("ludo", "three", *walks("two", "two", "two", "two, home"))
    assert first.store.facts() == {"ludo.path_length": 8}
    family = table("ludo", "three", *walks("two", "two", "two", "two"), like=first)
    assert family.reply.score["Anna"] == 1
    assert (family.types("not home yet").score["Anna"], family.store.facts()) == (0, {})


def test_a_three_that_is_said_to_have_walked_keeps_the_record_certain():
    family = light("ludo", "three", *walks("three, I'll walk", "two", "one", "two, home"))
    assert family.store.facts() == {"ludo.path_length": 8}


def test_a_lap_is_not_learned_or_called_after_a_three_that_may_have_been_out():
    lines = ("three", *walks("three", "two", "one", "two"))
    assert light("ludo", *lines, "home").store.facts() == {}
    assert light("ludo", *lines, box={"ludo.path_length": 8}).reply.score["Anna"] == 0


# The farm track


def test_the_flowers_and_the_lap_are_learned_and_then_used():
    first = light("busy-farmer", "blue, no", *["red, it fits"] * 6, "home")
    facts = first.store.facts()
    assert first.reply.winners == ("Anna", "Ben")
    assert (facts["farm.track_length"], facts["farm.flowers.0"]) == (6, ("red",))
    second = table("busy-farmer", "blue", *["red"] * 6, like=first)
    assert (second.reply.over, second.reply.state["stars"]) == (True, 1)


def test_bare_answers_keep_the_stars():
    family = light("busy-farmer", "yes", *["no"] * 6)
    assert (family.reply.over, family.reply.state["stars"]) == (False, 6)
    assert (family.types("no").over, family.reply.winners) == (True, ())


def test_a_contradicted_flower_is_unknown_again():
    family = light("busy-farmer", "red, it fits", box=TRACK)
    assert seen(family.reply) == ("accept", "Ben", (1, 1))
    assert seen(family.types("red, no")) == ("accept", "Anna", (1, 1))
    assert family.reply.state["stars"] == 1
    assert set(TRACK) - set(family.store.facts()) == {"farm.flowers.2"}


@pytest.mark.parametrize("game", ["busy-farmer", "race"])
def test_a_contradicted_lap_is_unknown_again(game):
    early = light(game, *["yes"] * 6, "home", box=TRACK)
    late = light(game, *["yes"] * 8, "not home yet", box=TRACK)
    assert (early.reply.over, late.reply.over) == (True, False)
    assert all("farm.track_length" not in each.store.facts() for each in (early, late))


def test_a_table_that_rolls_on_is_followed_but_teaches_nothing():
    family = light("busy-farmer", "red", "blue", "green, it fits")
    assert (family.reply.turn, family.store.facts()) == ("Ben", {})
    assert "lost count" in text(family.types("what is the score"))
    family.types("white", "black", "red")
    assert (family.types("the moon is up").over, family.reply.winners) == (True, ())


def test_stopping_tells_that_the_colour_fitted():
    family = light("race", "red", "stop")
    assert seen(family.reply) == ("accept", "Ben", (1, 0))
    assert family.store.facts() == {"farm.flowers.1": ("red",)}
    assert seen(family.types("blue, it fits, stop")) == ("accept", "Anna", (1, 1))


def test_home_after_stop_is_the_child_who_stopped():
    assert light("race", *["yes"] * 6, "stop", "home").reply.winners == ("Anna",)


@pytest.mark.parametrize(
    "lines", [("red", "roll on"), ("red, roll on",), ("red, it fits, roll on",)]
)
def test_rolling_on_tells_that_the_colour_fitted_and_is_not_asked_about(lines):
    family = light("race", *lines)
    assert text(family.reply).endswith("Which colour?")
    assert family.store.facts() == {"farm.flowers.1": ("red",)}


def test_the_first_question_shows_how_to_do_without_the_others():
    family = light("busy-farmer", "red")
    assert text(family.reply) == "Does red fit? Next time say: red, it fits."
    assert text(family.types("yes", "blue")) == "Does blue fit, Ben?"


def test_no_blue_at_a_flower_is_a_miss():
    family = table("busy-farmer", "twenty", "red", "no, blue")
    assert (family.reply.turn, family.reply.state["stars"]) == ("Ben", 1)


# The market


def test_colours_alone_and_full_make_a_game():
    assert light("shopping", "red", "blue", "green", "full").reply.winners == ("Anna",)
    family = light("market-day", *["red", "blue, full"] * 3, "green", "full")
    assert (family.reply.score, family.reply.winners) == ({"Anna": 1, "Ben": 3}, ("Ben",))


def test_a_food_alone_can_be_the_next_childs_and_with_a_colour_teaches_it():
    family = light("shopping", "nothing", "cheese", "blue, plum")
    assert family.reply.state["baskets"] == [["plum"], ["cheese"]]
    assert family.store.facts() == {"market.colours.plum": "blue"}
    assert light("shopping", "red, plum", like=family).store.facts() == {}


def test_three_foods_win_and_are_a_list():
    family = light("shopping", "apple", "nothing", "egg", "nothing", "plum")
    assert family.reply.winners == ("Anna",)
    assert family.store.facts() == {"market.lists.1": ("apple", "plum", "egg")}


def test_a_purchase_is_called_only_when_the_list_is_certain():
    family = light("shopping", "apple", "black", "blue", box=MARKET)
    assert family.reply.score["Anna"] == 1
    assert family.types("yes", "black", "white").winners == ("Anna",)


def test_a_food_that_fits_no_list_makes_the_lists_unknown():
    family = light("shopping", "apple", "nothing", "carrot", box=MARKET)
    assert not any("lists" in key for key in family.store.facts())


def test_the_last_food_wins_the_last_list_unasked():
    foods = [
        "apple",
        "plum",
        "egg",
        "apple",
        "cheese",
        "lettuce",
        "plum",
        "cheese",
        "carrot",
        "egg",
        "lettuce",
    ]
    lines = [line for n, food in enumerate(foods, 1) for line in [food] + ["full"] * (n % 3 == 0)]
    family = light("market-day", *lines)
    assert not family.reply.over
    assert family.types("carrot").winners == ("Anna", "Ben")


def test_the_third_roll_of_a_colour_is_sold_out():
    assert "Nothing red is left" in text(light("market-day", "red", "red", "red").reply)


# The pasture


def test_a_find_belongs_to_the_last_roll_and_a_miss_needs_no_word():
    family = light("pasture", "two", "one", "found it")
    assert seen(family.reply) == ("accept", "Anna", (0, 1))
    assert family.types("yes").score == {"Anna": 0, "Ben": 1}
    assert seen(family.types("three, found")) == ("accept", "Ben", (1, 1))


def test_a_known_path_is_followed():
    assert "pig" in text(light("pasture", "two", box=PATH).reply)
    assert "Corner" in text(light("pasture", "three", box=PATH).reply)


def test_a_named_find_teaches_the_space():
    box = {"pasture.path_length": 20, "pasture.spaces.0": "horse"}
    family = light("pasture", "two", "I found the cow", box=box)
    assert family.store.facts() == {**box, "pasture.spaces.2": "cow"}


def test_the_path_is_learned_from_named_finds_and_corners_and_then_used():
    first = light("pasture", "three", "one, cow, found", "two, hen", "one, corner", "one")
    first.types("I found the pig")
    learned = {"pasture.spaces.0": "cow", "pasture.spaces.3": "corner", "pasture.spaces.4": "pig"}
    assert first.store.facts() == learned
    second = table("pasture", like=first)
    assert "Stand the farmer on the cow" in text(second.reply)
    assert "Corner" in text(second.types("three"))
    assert "Look for the pig" in text(second.types("one"))


def test_the_lap_follows_from_a_known_animal_unless_the_farmer_may_have_gone_on():
    box, lap = {"pasture.spaces.0": "cow", "pasture.spaces.3": "pig"}, ["three"] * 5 + ["two"] * 2
    family = light("pasture", *lap, "one, I found the cow", box=box)
    assert family.store.facts() == {**box, "pasture.path_length": 20}
    family = light("pasture", "three, found", *lap[1:], "one, I found the cow", box=box)
    assert family.store.facts() == box


def test_nothing_is_learned_after_a_find_without_a_name():
    family = light("pasture", "two, found", "one, I found the cow", "one, I found the pig")
    assert family.store.facts() == {"pasture.spaces.0": "cow"}


def test_another_find_than_the_one_called_is_confirmed_and_makes_both_spaces_unknown():
    family = light("pasture", "two", box=PATH)
    assert family.types("I found the goat").verdict == "ask"
    assert seen(family.types("yes")) == ("accept", "Ben", (1, 0))
    assert set(PATH) - set(family.store.facts()) == {"pasture.spaces.2", "pasture.spaces.5"}


def test_a_named_find_puts_the_farmer_back_on_a_known_path():
    family = light("pasture", "no", "two", "I found the sheep", "one", box=PATH)
    assert "Look for the goat" in text(family.reply)


def test_no_cat_at_a_search_is_a_miss():
    family = table("pasture", "twenty", "pig", "two", "cow", "no, cat")
    assert (family.reply.turn, family.store.facts()["pasture.spaces.2"]) == ("Ben", "cow")


@pytest.mark.parametrize(
    ("lang", "yes"), [("de", "ja"), ("en", "yes"), ("hu", "igen")], ids=["de", "en", "hu"]
)
@every_game
def test_the_light_way_is_explained_in_at_most_25_words(game, lang, yes):
    family = Family(game, ("Anna", "Ben"), lang)
    family.settings.change(("talk",), "teach")
    family.start()
    assert len(text(family.types(yes)).split()) <= 25


# Whole games


@pytest.mark.parametrize(
    ("game", "lines", "last"),
    [
        ("busy-farmer", ["yes", "yes"], "home"),
        ("busy-farmer", ["no"], "the moon is up"),
        ("race", ["yes", "yes", "stop"], "home"),
        ("shopping", ["red"], "full"),
        ("market-day", [*["red, full"] * 3, "blue"], "full"),
        ("ludo", [*["three", "Anna is home", "it's Anna's turn"] * 2, "three"], "Anna is home"),
    ],
)
def test_an_end_that_comes_too_early_is_confirmed(game, lines, last):
    family = light(game, *lines)
    before = family.reply
    assert last not in before.choices
    assert family.types(last).verdict == "ask"
    assert family.types("no").state == before.state
    assert family.types(last, "yes").over


@every_game
@pytest.mark.parametrize("style", STYLES)
@pytest.mark.slow
def test_a_simulated_family_is_refereed_rightly_at_its_own_pace(game, style):
    for tally, _ in evenings(game, len(game), style, games=2):
        assert tally.questions == 0
        # A family is asked once how it reports.
        assert style != "whole" or len(tally.replies) <= tally.turns + 1


@every_game
def test_a_light_game_resumes(game):
    family = light(game, ROLLS[game])
    assert Family(like=family).start().reply.state == family.reply.state
