"""The start of a game that is set up by voice."""

import pytest

from tests.dialogue.helpers import Family, position, text

BOX_QUESTION = "How many steps is it from the space before a barn"


def known_family(lang="en"):
    return Family(None, (), lang, like=Family("memo", ["Mia", "Ben"], "en").start())


def set_up(game="Ludo"):
    family = Family().start()
    family.types(game, "Mia", "Ben", "that's all", "Mia", "no")
    return family


@pytest.mark.parametrize(
    ("game", "lang", "answers", "roll"),
    [
        ("ludo", "en", ("Farm Ludo", "yes", "Mia"), "one"),
        ("pasture", "en", ("the pasture game", "yes", "Mia"), "I got a two"),
        ("shopping", "en", ("Shopping", "yes", "Mia"), "red, apple"),
        ("market-day", "en", ("Market day", "yes", "Mia"), "red"),
        ("race", "en", ("the farm race", "yes", "Mia"), "red, yes"),
        ("busy-farmer", "de", ("der fleißige Bauer", "ja", "Mia"), "rot, passt"),
        ("ludo", "hu", ("Ki nevet a végén, gazda", "igen", "Mia"), "hármat dobtam"),
    ],
)
def test_a_known_family_rolls_after_three_answers_in_a_new_game(game, lang, answers, roll):
    family = known_family(lang)
    family.store.give_up(family.store.last_game().id)
    family.start().types(*answers)
    light = Family(game, ["Mia", "Ben"], lang, {"just-play": "on"}).start().types(roll)
    rolled = family.says(roll)
    assert rolled.verdict == light.verdict == "accept"
    assert (rolled.turn, rolled.score, rolled.choices) == (light.turn, light.score, light.choices)


def test_the_question_about_the_box_is_shown_and_is_said_after_a_no():
    family = set_up()
    assert text(family.reply) == "Shall we just play? If not, I ask about your board."
    assert BOX_QUESTION in family.dialogue.view().question[-1].text
    assert BOX_QUESTION in text(family.types("no"))
    assert family.types("three").verdict == "refuse"


def test_the_old_answer_works_unasked():
    named = Family("ludo", ["Mia", "Ben"]).start()
    assert BOX_QUESTION in text(named.reply)
    family = set_up()
    assert family.reply.choices == named.reply.choices
    assert position(family.types("forty", "three")) == position(named.types("forty", "three"))


def test_one_undo_takes_back_the_roll_and_the_choice():
    family = set_up()
    before = position(family.reply)
    assert position(family.types("three", "undo")) == before


def test_undo_at_the_offer_of_a_guide_does_not_take_it():
    family = Family().start()
    reply = family.types("Memo", "Mia", "Ben", "that's all", "Mia", "undo")
    assert (reply.verdict, reply.choices) == ("refuse", ("yes", "no"))


@pytest.mark.parametrize("asking", ["that's all", "play with me"])
def test_a_lone_child_takes_the_other_game_with_a_yes(asking):
    family = Family().start()
    assert text(family.types("Quartet", "Mia", asking)).endswith("Farm Ludo. Shall we?")
    assert family.says("yes").score == {"Mia": 0, "Referee": 0}
    assert family.dialogue.context.game.id == "ludo"


def test_a_yes_at_who_else_is_no_name():
    family = Family().start()
    family.types("Memo", "Mia", "Ben", "yes")
    assert family.dialogue.context.people == ("Mia", "Ben")
