"""Getting back in step: missed reports, counting aloud, and "that's not right"."""

import random

import pytest

from tests.session.helpers import Family, position, text
from voice_host.catalog import GAMES
from voice_host.language.numbers import spell


def table(game, *lines, players=("Mia", "Ben"), like=None):
    family = Family(game, players, "en", like=like).start()
    family.types(*lines)
    return family


def test_a_report_for_the_next_child_waits_for_the_missed_one():
    family = table("ludo", "20")
    before = position(family.reply)
    asked = family.says("Ben got a three")
    assert (asked.verdict, position(asked)) == ("ask", before)
    assert "I missed Mia's turn" in text(asked)
    assert position(family.says("three")) == position(table("ludo", "20", "3", "3").reply)
    assert position(family.types("undo")) == before


def test_it_waits_through_all_three_tries():
    family = table("ludo", "20", "Ben rolled a three", "1", "2", "1")
    assert position(family.reply) == position(table("ludo", "20", "1", "2", "1", "3").reply)


def test_a_parents_echo_of_the_last_roll_is_not_played_again():
    family = table("ludo", "20", "3", "Mia got a three")
    assert text(family.reply) == "Has Mia had another turn?"
    assert position(family.types("no", "3")) == position(table("ludo", "20", "3", "3").reply)


def test_undo_drops_an_early_report():
    family = table("ludo", "20", "Ben got a three", "undo", "3")
    assert position(family.reply) == position(table("ludo", "20", "3").reply)


def test_an_impossible_card_said_twice_leads_back_into_step():
    family = table("muh-muh", "red milk can", "blue tractor", players=("Mia", "Ben", "Eva"))
    assert family.reply.verdict == "refuse"
    assert text(family.types("blue tractor")).endswith("Which card lies on top?")
    assert text(family.types("blue tractor")).endswith("And whose turn is it?")
    assert (family.types("Eva").turn, family.reply.score) == ("Eva", {"Mia": 5, "Ben": 4, "Eva": 5})
    assert family.types("blue boots").verdict == "accept"


def test_a_table_that_plays_on_after_two_refusals_loses_nothing():
    cards = ("red tractor", "red boots")
    family = table("muh-muh", "red milk can", "blue tractor", "blue tractor", *cards)
    assert position(family.reply) == position(table("muh-muh", "red milk can", *cards).reply)


def test_counting_aloud_gets_silence_and_then_a_question():
    family = table("ludo")
    for n in range(1, 11):
        assert family.says(spell("en", n), after=0.6).say == ()
    assert [text(reply) for reply in family.waits(5)] == ["Ten, is that all of them?"]
    assert family.store.facts() == {}
    family.says("yes", after=0.5)
    assert family.store.facts() == {"ludo.path_length": 10}


@pytest.mark.parametrize("end", ["yes", "twelve"])
@pytest.mark.parametrize("lines", [[*map(str, range(1, 13))], [", ".join(map(str, range(1, 13)))]])
def test_typed_counting_ends_with_a_yes_or_the_number_again(lines, end):
    family = table("ludo", *lines)
    assert family.store.facts() == {}
    family.types(end)
    assert family.store.facts() == {"ludo.path_length": 12}


def test_a_denied_report_is_asked_for_again():
    family = table("ludo", "20", "3", "3", "1", "that's not right")
    assert text(family.reply) == "Let's check. Mia rolled a one. Is that right?"
    assert position(family.types("no", "2")) == position(table("ludo", "20", "3", "3", "2").reply)


def test_the_reports_after_a_denied_one_are_kept():
    family = table("ludo", "20", "3", "3", "1", "2", "that's not right")
    while "Mia rolled a one" not in text(family.reply):
        family.types("yes")
    assert position(family.types("no", "2")) == position(
        table("ludo", "20", "3", "3", "2", "2").reply
    )


def test_a_flower_that_was_answered_wrongly_in_an_earlier_game_is_mended():
    first = table("busy-farmer", "20", "red", "no")
    family = table("busy-farmer", "red", "that's not right", "yes", like=first)
    assert "red flower" in text(family.reply)
    family.types("yes")
    right = table("busy-farmer", "20", "red", "yes")
    assert family.store.facts() == right.store.facts()
    assert (family.reply.turn, family.reply.score) == (right.reply.turn, right.reply.score)
    assert position(Family(like=family).start().reply) == position(family.reply)


def test_a_wrong_turn_and_a_wrong_count_are_mended():
    family = table("memo", "pair", "that's not right", "yes", "no", "Ben")
    assert family.reply.turn == "Ben"
    family.types("that's not right")
    while "Mia has one pair" not in text(family.reply):
        family.types("yes")
    assert family.types("no", "three").score == {"Mia": 3, "Ben": 0}


def test_what_happened_tells_the_last_moves_and_changes_nothing():
    family = table("ludo", "20", "3", "3", "1", "2")
    before = position(family.reply)
    assert text(family.types("what happened")).startswith(
        "Mia rolled a three. Ben rolled a three. Mia rolled a one. Ben rolled a two."
    )
    assert position(family.reply) == before


def test_a_move_that_was_caught_up_is_told_under_its_own_name():
    family = table("ludo", "20", "3", "3", "Ben got a two", "1", "what happened")
    assert "Mia rolled a one. Ben rolled a two." in text(family.reply)


def test_undo_at_a_question_only_cancels_it():
    family = table("ludo", "20", "3")
    before = position(family.reply)
    assert position(family.types("new game", "undo")) == before


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_any_answers_to_a_repair_leave_a_game_that_resumes(game):
    chance = random.Random(1)
    family = table(game.id, players=("Mia", "Ben", "Eva")[: max(game.players[0], 2)])
    for _ in range(60):
        if family.reply.over:
            break
        said = "that's not right" if chance.random() < 0.2 else chance.choice(family.reply.choices)
        assert family.types(said).verdict in ("accept", "ask"), said
    match = family.session.context.match
    assert match.over or Family(like=family).start().session.context.match.state == match.state


def test_a_missed_turn_that_nobody_remembers_is_passed():
    family = table("ludo", "20", "Ben got a three", "I don't know")
    assert position(family.reply) == position(table("ludo", "20", "Ben's turn", "3").reply)


def test_a_card_with_its_call_counts_as_said_once():
    family = table("muh-muh", "red bucket", "blue tractor, moo", "blue tractor")
    assert text(family.reply).endswith("Which card lies on top?")


def test_a_no_to_rolling_on_loses_no_steps_unasked():
    family = table("race", "let's just play", "red, yes", "no")
    assert family.reply.verdict == "ask"
    assert family.types("stop").score == {"Mia": 1, "Ben": 0}


def test_a_child_may_name_the_space_in_the_light_way():
    family = table("pasture", "let's just play", "three, cow, found it", "two, corner")
    assert (family.reply.score, family.reply.turn) == ({"Mia": 1, "Ben": 0}, "Mia")


@pytest.mark.parametrize("said", ["end the game", "new game"])
def test_a_repeated_phrase_does_not_give_a_game_up(said):
    family = table("ludo", "20", "3")
    before = position(family.reply)
    assert position(family.types(said, said, "no")) == before


@pytest.mark.parametrize(
    ("lang", "line"),
    [
        ("en", "Is it Ben's turn?"),
        ("en", "Ben's turn?"),
        ("de", "Ist Ben dran?"),
        ("de", "Ben ist dran?"),
        ("hu", "Ben jön?"),
        ("hu", "Ugye Ben jön?"),
    ],
)
def test_a_question_about_the_turn_hands_nothing_over(lang, line):
    reply = Family("memo", ["Mia", "Ben"], lang).start().types(line)
    assert (reply.verdict, reply.turn) == ("accept", "Mia")
    assert "Mia" in text(reply)


@pytest.mark.parametrize(("lang", "line"), [("en", "What?"), ("de", "Was?"), ("hu", "Mi?")])
def test_a_typed_what_has_the_last_reply_repeated(lang, line):
    family = Family("memo", ["Mia", "Ben"], lang).start()
    said = family.reply.say
    assert family.says(line).say == ()
    assert family.types(line).say == said


def test_a_belief_stands_if_the_table_cannot_tell():
    family = Family("memo", ["Mia", "Ben"]).start()
    before = position(family.types("no pair", "Mia's turn"))
    assert text(family.types("that's not right")).startswith("Let's check. It is Mia's turn.")
    assert text(family.types("I don't know")) == "Mia found no pair. Is that right?"
    assert position(family.types("undo")) == before
