"""The start of a game."""

import pytest

from tests.session.helpers import Family, position, text
from voice_host import paths
from voice_host.catalog import GAMES
from voice_host.language.names import first_names
from voice_host.session.request import Request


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


@pytest.mark.parametrize("lang", paths.languages())
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_game_begins_with_its_first_move_in_twenty_words(game, lang):
    for seats in {game.players[0], game.players[-1]}:
        family = Family()
        family.request = Request.checked(game.id, first_names(lang)[:seats], lang)
        assert len(text(family.start().reply).split()) <= 20
        assert not family.session.context.match.question.about_box
        before = position(family.reply)
        just_play = {"en": "let's just play", "de": "spielen wir einfach", "hu": "csak játsszunk"}
        assert (family.types(just_play[lang]).verdict, position(family.reply)) == ("accept", before)


def test_by_voice_it_begins_as_it_does_when_named():
    named = Family("ludo", ["Mia", "Ben"], options={"just-play": "on"}).start()
    assert position(set_up().reply) == position(named.reply)
    assert "reaches its food" in text(set_up().types("one"))


def test_undo_takes_back_the_first_roll():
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
    assert text(family.types("Quartet", "Mia", asking)).endswith("start with Farm Ludo?")
    assert family.says("yes").score == {"Mia": 0, "Referee": 0}
    assert family.session.context.game.id == "ludo"


def test_a_yes_at_who_else_is_no_name():
    family = Family().start()
    family.types("Memo", "Mia", "Ben", "yes")
    assert family.session.context.people == ("Mia", "Ben")


@pytest.mark.parametrize("game", ["busy-farmer", "race"])
@pytest.mark.parametrize("first", [("red, it fits",), ("red", "yes"), ("red", "blue")])
def test_a_first_game_is_told_once_how_it_ends_also_if_the_first_roll_draws_a_question(game, first):
    family = Family(game, ["Mia", "Ben"], options={"just-play": "on"}).start()
    said = [text(family.types(each)) for each in (*first, "green", "no", "white", "yes")]
    assert [at for at, each in enumerate(said) if "say home" in each] == [len(first) - 1]


def test_how_to_report_is_not_told_in_the_middle_of_the_referees_turn():
    family = Family("pasture", ["Mia"], options={"just-play": "on"}, referee=True).start()
    said = text(family.types("two", "found"))
    assert said.index("Just say your roll") < said.index("I'm rolling")
