"""The referee in its own seat: how long its replies are, and what it makes of what it is told."""

import random
from statistics import median

import pytest

from tests.games.boards import PATH
from tests.session.helpers import Family, text


def with_referee(game, *lines, lang="en", box=None):
    family = Family(game, ["Mia"], lang, referee=True)
    family.store.change_facts(box or {})
    family.start()
    for line in lines:
        assert family.types(line).verdict == "accept", line
    return family


@pytest.mark.parametrize("lang", ["de", "en", "hu"])
@pytest.mark.parametrize(
    ("game", "box"), [("ludo", {"ludo.path_length": 20}), ("memo", {}), ("pasture", PATH)]
)
def test_a_reply_that_holds_its_turn_too_is_usually_within_twelve_words(game, box, lang):
    family, chance, words = with_referee(game, lang=lang, box=box), random.Random(1), []
    for _ in range(16):
        played = len(family.session.context.match.played)
        reply = family.types(chance.choice(family.reply.choices))
        if any(each.own for each in family.session.context.match.played[played:]):
            words.append(len(text(reply).split()))
    assert median(words) <= 12


@pytest.mark.parametrize(("cards", "pairs"), [("a cow and a pig", 0), ("cow, cow", 1)])
def test_a_child_may_name_both_of_her_cards(cards, pairs):
    family = with_referee("memo", cards)
    assert (family.reply.score["Mia"], family.reply.turn == "Mia") == (pairs, bool(pairs))
    assert all(not deck.seen for deck in family.session.context.match.state.decks)


def test_it_remembers_no_barn_card_that_it_did_not_point_at():
    family = with_referee("memo", "no pair", "cow and pig")
    meadow, barn = family.session.context.match.state.decks
    assert (family.reply.turn, [name for _, name in meadow.seen], barn.seen) == ("Mia", ["cow"], ())


@pytest.mark.parametrize("both", ["cow and pig", "a pig and a cow"])
def test_its_first_card_may_be_named_again_with_the_second(both):
    family = with_referee("memo", "no pair", "cow", both)
    _, barn = family.session.context.match.state.decks
    assert (family.reply.score["Referee"], [name for _, name in barn.seen]) == (0, ["pig"])


def test_the_farmers_animal_may_be_named_with_its_card():
    family = with_referee("pasture", "let's just play", "two, cow, found", "cow, hen")
    assert text(family.reply).startswith("The hen!")
    assert text(family.types("hen and duck")).startswith("A duck.")
    assert family.reply.score == {"Mia": 1, "Referee": 0}


@pytest.mark.parametrize(
    ("strength", "rule"),
    [("gently", "any list"), ("normally", "Fullest list"), ("your best", "Finish a list")],
)
def test_at_the_light_market_its_strength_says_where_its_food_goes(strength, rule):
    family = with_referee("market-day", "let's just play", f"play {strength}", "red", "blue")
    assert rule in text(family.reply)
