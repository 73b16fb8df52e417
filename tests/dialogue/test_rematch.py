"""Taking back a rematch that nobody wanted."""

import random

import pytest

from tests.dialogue.helpers import Family, position, text
from voice_host.dialogue import promises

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
    assert promises.waiting(family.store) == ("Jörg",)
    assert "Jörg" in family.types("play again", "Cleo").score


def test_a_rematch_that_has_been_played_in_stays():
    family = finished()
    begun = position(family.types("play again"))
    assert family.types("no pair", "undo", "undo").verdict == "refuse"
    assert position(family.reply) == begun


def test_a_game_that_was_given_up_for_a_rematch_stays_given_up():
    family = Family("memo", THREE, "en").start()
    assert family.types("pair", "play again", "yes", "undo").verdict == "refuse"
