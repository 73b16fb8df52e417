"""The guided first game."""

import random

import pytest

from tests.session.helpers import Family, position, text
from voice_host import paths
from voice_host.catalog import GAMES
from voice_host.conversation.scenes.guiding import steps
from voice_host.conversation.state import Phase
from voice_host.engine import Event
from voice_host.language.messages import messages
from voice_host.session.request import Request

STARTING = ("Memo", "Mia", "Ben", "that's all", "Mia")


def by_voice(like=None):
    family = Family(like=like).start()
    family.types(*STARTING)
    return family


def test_it_is_offered_for_a_first_game_only():
    family = by_voice()
    assert (text(family.reply), family.reply.choices) == (
        "Memo! Shall I show you how?",
        ("yes", "no"),
    )
    family.types("no", "end the game", "yes", "let's play Memo", "yes", "Mia")
    assert family.reply.choices == ("pair", "no pair")


def test_it_waits_at_each_step_and_then_teaches_each_rule_once():
    family = by_voice()
    assert text(family.types("yes")).startswith("Shuffle the memo cards")
    assert text(family.types("not yet")) == "Take your time."
    assert text(family.types("we're ready")).startswith("Spread them out")
    assert text(family.types("done")).startswith("Whoever finds the most")
    assert "Say pair or no pair" in text(family.types("yes"))
    family = Family(like=family).start()
    assert "Keep both cards" in text(family.types("pair"))
    assert "Keep both cards" not in text(family.types("pair"))
    assert "good look" not in text(family.types("no more explaining", "no pair"))


@pytest.mark.parametrize("lines", [(), ("yes",), ("yes", "skip")])
def test_a_table_that_just_begins_is_understood(lines):
    family = by_voice()
    plain = Family("memo", ["Mia", "Ben"]).start().types("pair")
    assert position(family.types(*lines, "pair")) == position(plain)


def test_a_named_game_goes_straight_to_its_question_and_can_still_be_shown():
    family = Family("memo", ["Mia", "Ben"]).start()
    assert family.reply.choices == ("pair", "no pair")
    assert "show us how" in text(family.reply)
    assert family.types("show us how").choices == ("done", "skip")


@pytest.mark.parametrize("lang", paths.languages())
def test_no_explanation_runs_over_twenty_five_words(lang):
    told = messages(lang)
    pieces = [piece for game in GAMES for piece in steps(game, lang)]
    assert [piece for piece in pieces if len(piece.split()) > 25] == []
    assert told.text(Event("guide-offer")).endswith("?")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_can_be_guided_into_play(game):
    family, chance = Family().start(), random.Random(0)
    request = Request.checked(game.id, ["Mia", "Ben", "Eva"][: max(game.players[0], 2)])
    family.reply = family.session.begin(request)
    while family.session.context.phase is Phase.GUIDING:
        family.types(family.reply.choices[0])
    for _ in range(10):
        if not family.reply.over:
            assert family.types(chance.choice(family.reply.choices)).verdict == "accept"
    assert family.session.context.guided and family.session.context.match.played
