"""The offer of a rematch, and taking back one that nobody wanted."""

import random

import pytest

from tests.session.helpers import Family, position, text

THREE = ("Anna", "Ben", "Cleo")


def finished(game="memo", *first, players=THREE, **request):
    options = {"pairs": "2"} if game == "memo" else {}
    family, chance = Family(game, players, "en", options, **request).start(), random.Random(1)
    family.types(*first)
    while not family.reply.over:
        family.last_open = position(family.reply)
        family.types(chance.choice(family.reply.choices))
    return family


@pytest.mark.parametrize("game", ["memo", "race", "shopping"])
@pytest.mark.parametrize("meanwhile", [(), ("pause",), ("whose turn",), ("show us how", "skip")])
def test_undo_brings_the_finished_game_back_and_then_its_last_move(game, meanwhile):
    family = finished(game)
    end, history = position(family.reply), family.store.every_game()
    assert not family.types("play again", *meanwhile).over
    assert position(family.types("undo")) == end
    assert "no new game" in text(family.reply)
    assert family.store.every_game() == history
    assert position(family.types("undo")) == family.last_open
    assert position(Family(like=family).start().reply) == family.last_open


def test_the_rematch_can_be_had_after_all_with_the_same_seats():
    family = finished(players=THREE[:2], referee=True)
    rematch = position(family.types("again"))
    assert family.types("undo").over
    assert position(family.types("again")) == rematch


def test_a_promise_that_the_rematch_kept_stands_again():
    full = (*THREE, "Dora", "Emil", "Finn")
    family = finished("memo", "Jörg is joining", players=full)
    assert "Jörg" in family.types("play again", "Cleo").score
    assert tuple(family.types("undo").score) == full
    assert family.session.context.waiting_list == ("Jörg",)
    assert "Jörg" in family.types("play again", "Cleo").score


def test_a_rematch_that_has_been_played_in_stays():
    family = finished()
    begun = position(family.types("play again"))
    assert family.types("no pair", "undo", "undo").verdict == "refuse"
    assert position(family.reply) == begun


def test_a_game_that_was_given_up_for_a_rematch_stays_given_up():
    family = Family("memo", THREE, "en").start()
    assert family.types("pair", "play again", "yes", "undo").verdict == "refuse"


def test_a_yes_takes_the_offer_and_the_next_child_begins():
    family = finished("race", "let's just play")
    assert text(family.reply).endswith("Shall we play again, with Ben first?")
    assert family.reply.choices == ()
    assert (family.types("yes").over, family.reply.turn) == (False, "Ben")


@pytest.mark.parametrize("game", ["memo", "race", "sleepyhead"])
def test_yes_and_no_mean_the_same_after_every_game(game):
    family = finished(game)
    assert "Thank you" in text(family.types("no"))
    assert (family.reply.over, family.types("yes").over) == (True, False)


def offered():
    family = finished(players=THREE[:1], referee=True)
    family.session.spoke(0.0, 0.0)
    return family


def test_a_spoken_yes_counts_only_as_the_first_words_after_the_offer():
    assert not offered().says("yes").over
    assert offered().says("yes", after=30).verdict == "ignore"
    assert finished(players=THREE[:1], referee=True).says("yes").verdict == "ignore"
    for first in ("is there any cake left", "no", "what is the score"):
        family = offered()
        family.says(first)
        assert family.says("yes").verdict == "ignore"
