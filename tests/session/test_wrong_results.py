"""Things that families say, each of which once led to a wrong record."""

import pytest

from tests.session.helpers import Family, position, text
from voice_host.catalog import GAMES
from voice_host.session.request import Request

SIX = ("Anna", "Ben", "Cleo", "Dora", "Emil", "Finn")


def table(game, *lines, lang="en", players=SIX[:2], **options):
    way = {"just-play": "on"} if any(o.name == "just-play" for o in GAMES[game].options) else {}
    options = way | {name.replace("_", "-"): value for name, value in options.items()}
    family = Family(game, players, lang, options).start()
    family.types(*lines)
    return family


@pytest.mark.parametrize(
    ("game", "lines"),
    [
        ("ludo", ("three", "three", "two", "one", "Anna is home")),
        ("market-day", ("red, apple", "blue", "Anna is full")),
    ],
)
def test_late_news_costs_no_turn(game, lines):
    reply = table(game, *lines).reply
    assert (reply.turn, reply.score) == ("Anna", {"Anna": 1, "Ben": 0})


@pytest.mark.parametrize("way", ["on", "off"])
@pytest.mark.parametrize(
    ("lang", "line"),
    [
        ("en", "Anna has two at home"),
        ("de", "Anna hat zwei zu Hause"),
        ("hu", "Annának kettő van otthon"),
    ],
)
def test_a_count_is_no_roll(lang, line, way):
    reply = table("ludo", *["20"] * (way == "off"), "3", "3", line, lang=lang, just_play=way).reply
    assert (reply.turn, reply.score) == ("Anna", {"Anna": 2, "Ben": 0})


def test_the_last_child_can_finish_her_report():
    family = table("market-day", "last round", "red", "blue")
    assert "Anything to add, Ben?" in text(family.reply)
    assert "level" not in text(family.reply)
    assert "Ben is ahead" in text(family.types("full"))
    assert family.types("no").winners == ("Ben",)


@pytest.mark.parametrize(
    ("lang", "lines"),
    [
        (
            "de",
            (
                "roter Traktor",
                "Anna hat zwei Karten",
                "rote Gummistiefel",
                "Anna hat Muh vergessen",
                "Muh",
            ),
        ),
        ("en", ("red tractor", "Anna has two cards", "red boots", "you didn't say moo", "moo")),
        (
            "hu",
            (
                "piros traktor",
                "Annának két lapja van",
                "piros gumicsizma",
                "Anna elfelejtette a mút",
                "mú",
            ),
        ),
    ],
)
def test_a_forgotten_call_that_the_table_points_out_is_penalised(lang, lines):
    reply = table("muh-muh", *lines, lang=lang).reply
    assert (reply.score["Anna"], reply.turn, reply.verdict) == (3, "Ben", "ignore")


def test_nobody_is_penalised_who_owes_no_call():
    reply = table("muh-muh", "red tractor", "Ben forgot to say moo").reply
    assert (reply.verdict, reply.score) == ("refuse", {"Anna": 5, "Ben": 5})


@pytest.mark.parametrize(
    ("game", "lines"),
    [
        ("muh-muh", ("red tractor", "Ben has seven cards")),
        ("memo", ("Ben has two pairs",)),
        ("ludo", ("Ben has two at home",)),
    ],
)
def test_undoing_a_repair_changes_only_the_record(game, lines):
    said = text(table(game, *lines, "undo").reply)
    assert "I'll take that back" in said
    assert "put" not in said.lower()


def test_the_other_picture_is_no_name():
    family = table("muh-muh", "red other picture", "yes")
    assert family.store.facts() == {}
    assert family.types("blue rake", "yes").score["Anna"] == 4
    assert family.store.facts() == {"cards.eighth_picture": "rake"}


@pytest.mark.parametrize("line", ["grün nein", "grün, nein", "rot nein", "grün"])
def test_a_roll_after_the_moon_revives_nothing(line):
    assert table("busy-farmer", *["nein"] * 6, "rot nein", line, lang="de").reply.over


def test_undo_at_the_last_question_takes_the_move_back():
    family = table("memo", "last round", "no pair")
    before = position(family.reply)
    assert position(family.types("no pair", "undo")) == before
    assert "keep the game" in text(family.types("no pair"))


@pytest.mark.parametrize("line", ["whose turn is it", "what is the score", "Deutsch"])
def test_no_command_gets_past_the_end_of_a_last_round(line):
    family = table("memo", "last round", "no pair", "no pair", line)
    assert family.session.context.flow.name == "keep-for-tomorrow"


@pytest.mark.parametrize("game", ["ludo", "muh-muh", "farmerama"])
@pytest.mark.parametrize(
    "lines",
    [
        ("pause", "continue"),
        ("Zoe is joining",),
        ("good night", "hello referee"),
        ("I don't know",),
    ],
)
def test_the_guide_comes_back_to_its_step(game, lines):
    family = table(game, "show us how")
    step = family.types("done").question
    assert family.types(*lines).question == step


def test_undo_takes_back_the_move_and_not_an_earlier_promise():
    family = table("memo", "pair", "Zoe is joining", "no, no pair", "undo", players=SIX)
    assert (family.session.context.waiting_list, family.store.last_game().moves) == (("Zoe",), ())


def test_a_rule_before_the_first_card_makes_no_second_game():
    family = table("farmerama", "track the farms")
    [record] = family.store.history(9)
    assert (record.options["farms"], record.given_up) == ("tracked", False)


def test_a_total_follows_a_corrected_figure():
    family = table("farmerama", "end the game", "yes", "five")
    family.session.tapped("move:farm-total n=40")
    assert family.session.tapped("move:farm-figure figure=sheep n=8 player=0").score["Anna"] == 43


def test_a_child_who_is_like_everyone_again_follows_the_table():
    family = table("muh-muh", "red tractor", strictness="strict")
    strictness = GAMES["muh-muh"].options[0]
    family.session.set_rule(strictness, "remind", 0)
    assert family.session.set_rule(strictness, None, 0).state["options"] == {"strictness": "strict"}
    assert family.settings.current.player("Anna").strictness is None
    assert family.restart().reply.state["options"] == {"strictness": "strict"}


def test_a_language_chosen_after_the_end_stays_when_undo_revives_the_game():
    family = table("memo", "pair", "Deutsch", "zurück", pairs="1")
    assert (family.reply.over, family.reply.lang, family.restart().reply.lang) == (
        False,
        "de",
        "de",
    )


def test_no_game_is_offered_that_has_no_room():
    family = Family().start()
    family.reply = family.session.begin(Request.checked("sleepyhead", SIX))
    assert "Ludo" not in text(family.types("no", "play with me"))


@pytest.mark.parametrize(
    ("lang", "line"),
    [
        ("en", "everyone is joining"),
        ("en", "Nobody is joining"),
        ("de", "Jeder spielt mit"),
        ("hu", "mindenki is játszik"),
    ],
)
def test_everyone_is_no_name(lang, line):
    assert list(table("memo", line, lang=lang).reply.score) == ["Anna", "Ben"]
