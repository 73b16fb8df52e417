"""The host's character: animals, stories, the smallest, second place and the family's record."""

import random
import re
from itertools import pairwise

import pytest

from tests.session.helpers import Family, text
from voice_host.catalog import GAMES
from voice_host.conversation.state import Phase
from voice_host.language.messages import messages

LIGHT = {"just-play": "on"}
THREE = ["Anna", "Ben", "Mia"]


def ludo(players=("Zsófi", "Ben"), lang="en", **request):
    return Family("ludo", players, lang, LIGHT, **request).start()


def play_out(family, seed=0):
    chance, replies = random.Random(seed), []
    while not family.reply.over:
        replies.append(family.types(chance.choice(family.reply.choices)))
    return replies


@pytest.mark.parametrize(
    ("lang", "mine", "three", "home", "out", "noise"),
    [
        ("en", "I'm the pigs", "three", "the pig is home", "Zsófi's pig is out", "oink"),
        (
            "de",
            "ich bin die Schweine",
            "drei",
            "das Schwein ist zu Hause",
            "Schwein von Zsófi",
            "grunz",
        ),
        ("hu", "én vagyok a malacokkal", "három", "a malac hazaért", "Zsófi malaca", "röf"),
    ],
)
def test_it_knows_and_remembers_a_childs_animals(lang, mine, three, home, out, noise):
    family = ludo(lang=lang)
    before = family.reply.state
    assert family.types(mine).state == before
    assert out in text(family.types(three))
    assert noise in text(family.types(three, home))
    assert family.reply.score == {"Zsófi": 1, "Ben": 0}
    assert out in text(ludo(lang=lang, like=family).types(three))


def test_animals_go_to_the_children_in_turn_and_can_be_put_right():
    family = ludo(THREE)
    assert "Ben has the cows" in text(family.types("I'm the pigs", "I'm the cows"))
    family.types("Mia has the cows")
    liked = [family.settings.current.player(name).animal for name in THREE]
    assert liked == ["pig", None, "cow"]
    assert "Who has the" in text(family.types("I'm the sheep", "I'm the horses"))
    assert "Ben has the horses" in text(family.types("Ben"))
    assert "red apples" in text(family.types("what do my animals eat"))


def test_animals_are_taken_while_the_names_are_told_and_where_the_rules_ask():
    family = Family(lang="en").start()
    family.types("ludo", "Mia", "I'm the pigs", "Ben", "that's all")
    assert family.session.context.people == ("Mia", "Ben")
    assert family.settings.current.player("Mia").animal == "pig"
    counted = Family("ludo", ["Anna", "Ben"], options={"throwing-out": "on"}).start()
    counted.types("twenty", "five", "cow", "pig", "I'm the sheep")
    assert counted.reply.state["kinds"] == ["sheep", None]


def test_the_referee_tells_a_lone_child_its_animals_and_yields_them():
    family = ludo(["Mia"], referee=True)
    assert "I'm the horses: put them in their barn" in text(family.reply)
    assert "I'm the cows" in text(family.types("I'm the horses"))


def test_no_food_is_invented_for_a_box_without_one():
    family = Family("memo", ["Anna", "Ben"]).start()
    assert "apples" not in text(family.types("I'm the pigs", "what does the pig eat"))


@pytest.mark.parametrize(("lang", "name"), [("en", "Clover"), ("de", "Krümel"), ("hu", "Pötyi")])
def test_it_answers_to_its_name_and_is_a_computer(lang, name):
    family = Family(lang=lang).start()
    assert name in text(family.reply)
    assert family.types(name).verdict == "accept"
    asked = {"en": "what's your name", "de": "wie heißt du", "hu": "hogy hívnak"}[lang]
    assert re.search(f"{name}.*(omputer|számítógép)", text(family.types(f"{name}, {asked}")))


@pytest.mark.parametrize("lang", ["en", "de", "hu"])
@pytest.mark.parametrize("game", [game for game in GAMES if game != "farmerama"])
def test_a_game_has_a_story_a_short_ending_and_no_cheer_twice_running(game, lang):
    light = LIGHT if any(option.name in LIGHT for option in GAMES[game].options) else {}
    family = Family(game, THREE, lang, light).start()
    assert f"{game}-story" in messages(lang).files
    assert len(text(family.reply).split()) <= 20
    replies = play_out(family)
    assert len(replies[-1].say) <= 4
    for one, other in pairwise(replies):
        # A roll is echoed in a word, however often it comes.
        cheers = {s.text for s in one.say if s.text.endswith("!") and " " in s.text}
        assert not cheers & {s.text for s in other.say if s not in other.question}


def test_suspense_is_read_from_the_position_once_and_not_when_brief():
    def told(talk):
        family = Family("busy-farmer", ["Mia"], "en", LIGHT)
        family.settings.change(("talk",), talk)
        family.start()
        lines = [*["red, no"] * 5, "undo", "red, no"]
        return [text(family.reply), *(text(family.types(line)) for line in lines)]

    usual, brief = told("normal"), told("brief")
    assert ["One star left" in each for each in usual] == [n == 5 for n in range(8)]
    assert "beat the moon home" in usual[0]
    assert "moon" not in " ".join(brief)


def test_the_smallest_gets_help_and_her_brother_the_short_replies():
    family = ludo(["Mia", "Ben"])
    family.types("I'm three years old", "three", "three")
    assert "one, two." in text(family.types("two"))
    assert text(family.types("two")).startswith("Two steps.")
    assert not family.waits(40)
    assert family.waits(20)
    family.types("Mia is big now")
    assert text(family.types("two")).startswith("Two steps.")


def test_the_smallest_names_her_memo_cards_one_by_one_and_is_led_in_the_pasture():
    family = Family("memo", ["Mia", "Ben"]).start()
    family.types("help Mia more")
    assert "other card" in text(family.says("cow"))
    assert family.says("cow").score == {"Mia": 1, "Ben": 0}
    assert family.types("horse and pig").turn == "Ben"
    assert not family.listens_for("cow")
    pasture = Family("pasture", ["Mia", "Ben"], "en", LIGHT, like=family).start()
    assert re.search("one, two.*over one card", text(pasture.types("two")))
    assert "card" not in text(pasture.types("two"))


@pytest.mark.parametrize(
    ("lang", "need"),
    [("en", "I need the toilet"), ("de", "ich muss aufs Klo"), ("hu", "pisilnem kell")],
)
def test_it_waits_for_the_toilet(lang, need):
    family = ludo(lang=lang)
    family.says(need)
    assert family.session.context.phase is Phase.PAUSED


def test_a_child_far_behind_hears_once_that_it_is_not_over():
    family = Family("memo", ["Anna", "Ben"]).start()
    said = [text(family.types(line)) for line in ("pair", "no pair", "no pair") * 6]
    assert sum("It isn't over yet, Ben." in each for each in said) == 1


@pytest.mark.parametrize("game", sorted(GAMES.keys() - {"farmerama"}))
@pytest.mark.parametrize("seed", [0, 1])
def test_the_others_play_for_second_place_and_the_winner_stays(game, seed):
    family = Family(
        game, THREE, "en", LIGHT if seed and game in ("ludo", "race", "shopping") else {}
    )
    first = play_out(family.start(), seed)[-1]
    going_on = family.types("let's play for second place")
    assert going_on.over != GAMES[game].first_to_finish
    if not going_on.over:
        assert family.types("undo").over
        family.types("let's play for second place")
        family = family.restart()
        replies = play_out(family, seed)
        assert first.winners[0] not in {reply.turn for reply in replies}
        assert "comes second" in text(replies[-1])
        assert family.reply.winners == first.winners == family.store.history(1)[0].winners
        assert {*family.types("yes").score} == {*THREE}


def test_it_tells_the_familys_record():
    family = Family("memo", ["Anna", "Ben"], options={"pairs": "1"}).start()
    assert "Nobody" in text(family.types("who has won the most games"))
    family.types("pair", "play again", "pair", "play again", "pair")
    assert text(family.types("who has won the most games")) == "Anna has won the most: two games."
    assert text(family.types("how often has Ben won")) == "Ben has won one game."
    team = Family("busy-farmer", ["Ben"], "en", LIGHT, like=family).start()
    assert "Anna won at Memo" in text(team.types("what did we play last time"))
    team.types(*["red, it fits"] * 12, "home")
    assert "once together" in text(team.types("how often have we beaten the moon"))
    assert text(team.types("how often has Ben won")) == "Ben has won one game."


def test_a_lone_child_is_offered_every_game_that_it_can_play_with_her():
    for lines in (("what can we play", "one", "five"), ("moo moo", "Mia", "that's all")):
        family = Family(lang="en").start()
        offer = text(family.types(*lines))
        assert all(each in offer for each in ("Ludo", "Memo", "Shopping", "race", "pasture"))
    assert {*family.types("memo").score} == {"Mia", "Referee"}


@pytest.mark.parametrize(
    ("game", "lang", "lines", "told"),
    [
        ("muh-muh", "de", ("roter Traktor", "ziehen", "zurück"), "Anna hat eine Karte gezogen."),
        ("farmerama", "hu", ("vetés", "mi történt"), "Anna feladata vetés lett."),
        ("farmerama", "en", ("Ben and Mia water", "what happened"), "Ben and Mia chose water."),
    ],
)
def test_moves_are_retold_in_sentences(game, lang, lines, told):
    assert text(Family(game, THREE, lang).start().types(*lines)).startswith(told)
