"""Joining a game that has begun, coming back to it, and the promise of the next."""

import random

import pytest

from tests.games.boards import MARKET, table
from tests.session.helpers import Family, position, text
from voice_host.catalog import GAMES
from voice_host.phrases import NewName

THREE = ("Anna", "Ben", "Cleo")
FOUR = (*THREE, "Dora")


def begun(game, players=THREE, moves=6):
    family, rng = Family(game, players, "en").start(), random.Random(game)
    for _ in range(moves):
        family.types(rng.choice(family.reply.choices))
    return family, rng


@pytest.mark.parametrize("game", sorted(set(GAMES) - {"quartet", "farmerama"}))
def test_a_newcomer_is_seated_stored_and_unseated_by_undo(game):
    family, rng = begun(game, moves=3)
    before = position(family.reply)
    assert list(family.types("Thandiwe is joining").score) == [*THREE, "Thandiwe"]
    assert position(Family(like=family).start().reply) == position(family.reply)
    assert position(family.types("undo")) == before
    assert family.store.last_game().players == THREE
    family.types("Thandiwe is joining")
    for _ in range(300):
        if family.reply.turn == "Thandiwe":
            break
        assert family.types(rng.choice(family.reply.choices)).verdict == "accept"
    assert family.reply.turn == "Thandiwe"


@pytest.mark.parametrize(
    ("lang", "line", "name"),
    [
        ("en", "hey, Mary Lou is joining too!", "Mary Lou"),
        ("en", "can O'Neil play too?", "O'Neil"),
        ("de", "Jörg spielt mit", "Jörg"),
        ("de", "Oma möchte auch mitspielen", "Oma"),
        ("hu", "Jörg is játszik", "Jörg"),
        ("hu", "Csongor is jatszik", "Csongor"),
    ],
)
def test_any_typed_name_joins(lang, line, name):
    assert list(table("memo", line, lang=lang).reply.score) == ["Anna", "Ben", name]


@pytest.mark.parametrize("line", ["who is joining", "nobody is joining", "is dinner joining?"])
def test_talk_seats_nobody(line):
    assert list(table("memo").types(line).score) == ["Anna", "Ben"]


def test_a_common_name_a_known_one_and_an_animal_can_join_by_voice():
    family = table("memo")
    family.settings.change(("players", "Thandiwe", "language"), "en")
    family.session.changed()
    for words in ("Emma is joining", "Thandiwe wants to play", "can I play too", "I'm the cow"):
        assert family.says(words).verdict == "accept", words
    assert list(family.reply.score)[2:] == ["Emma", "Thandiwe", "Cow"]


def test_a_name_that_is_on_no_list_is_said_back_and_then_known():
    family = table("memo")
    family.says("someone is joining")
    assert family.session.vocabulary().takes_names
    assert family.says("", name=NewName("Tandiwe", introduced=True)).verdict == "ask"
    assert "Tandiwe" in family.says("yes").score
    assert "Tandiwe" in family.settings.current.players


def test_a_child_comes_back_to_her_seat_and_her_pairs():
    family = table("memo", "pair", "Anna is leaving", "anna is joining", players=THREE)
    assert family.reply.score == {"Anna": 1, "Ben": 0, "Cleo": 0}
    assert family.types("no pair", "no pair").turn == "Anna"
    assert "already playing" in text(family.types("Anna is joining"))


def test_coming_back_takes_up_a_game_that_ended_for_want_of_players():
    family = table("memo", "Anna is leaving", "Ben is leaving", players=THREE)
    assert family.reply.over
    reply = family.types("Anna is back")
    assert (reply.over, reply.turn) == (False, "Cleo")
    assert family.store.last_game().winners is None


def test_a_hand_is_dealt_from_the_pile_and_a_list_is_asked_for():
    family = table("muh-muh", "red tractor", "Ben is leaving", "Ben is back", players=THREE)
    assert (family.reply.state["hands"], family.reply.state["draw_pile"]) == ([5, 5, 5], 16)
    family = table("shopping", "apple, plum", "apple, cheese", "Cleo is joining", box=MARKET)
    assert family.reply.turn == "Cleo" and "your list" in text(family.reply)


def test_a_farmer_comes_back_while_the_cards_are_chosen():
    family = table("farmerama", "Ben is leaving", "Ben is back", players=FOUR)
    assert family.reply.state["gone"] == []


def test_a_correction_keeps_the_newcomer():
    family = table("ludo", "three", "Cleo is joining", "no, two", box={"ludo.path_length": 20})
    assert (list(family.reply.score), family.reply.turn) == (list(THREE), "Anna")
    assert position(Family(like=family).start().reply) == position(family.reply)


def test_a_promise_outlives_a_restart_and_is_kept_in_a_rematch():
    family = table("quartet", "Jörg is joining", players=THREE)
    assert "Jörg" not in family.reply.score and "next game" in text(family.reply)
    later = Family(like=family).start()
    assert list(later.types("play again", "yes").score) == ["Ben", "Cleo", "Anna", "Jörg"]
    assert later.session.context.waiting_list == ()


def test_a_promise_is_kept_in_another_game_unless_it_was_undone():
    family = table("quartet", "Jörg is joining", "Mia is joining", "undo", players=THREE)
    family.types("let's play memo", "yes", "yes", "Anna")
    assert list(family.reply.score) == [*THREE, "Jörg"]


def test_at_a_full_table_someone_takes_a_break_but_the_referee_first():
    family = table("ludo", "Jörg is joining", "play again", "yes", "Cleo", players=FOUR)
    assert list(family.reply.score) == ["Ben", "Dora", "Anna", "Jörg"]
    family = table("ludo", "play with me", "Jörg is joining", "play again", "yes", players=THREE)
    assert list(family.reply.score) == ["Ben", "Cleo", "Anna", "Jörg"]


def test_a_promise_follows_a_rename_and_goes_with_the_child():
    family = table("quartet", "Jörg is joining", players=THREE)
    family.session.rename("Jörg", "Georg")
    assert family.restart().session.context.waiting_list == ("Georg",)
    family.session.rename("Georg", None)
    assert "Georg" not in str(family.store.notes())


def test_a_damaged_promise_of_the_second_format_is_passed_over():
    family = table("memo")
    promised = "\x00\n1:0 ???\n1:0 Jörg\n1:0 jörg"
    family.store.change_notes({"conversation": None, "promised": promised})
    assert family.restart().session.context.waiting_list == ("Jörg",)
