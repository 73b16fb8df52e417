"""Whole sentences, through the session. All boxes here are made up."""

import pytest

from tests.farmerama.helpers import MADE_UP_BOX
from tests.session.helpers import Family, position, text

NAMES = ("Anna", "Ben", "Cleo", "Dan")
CARDS = {
    "en": "sow, harvest, feed, water",
    "de": "säen, ernten, füttern, Wasser",
    "hu": "vetés, aratás, etetés, víz",
}
JUST_PLAY = {"en": "let's just play", "de": "spielen wir einfach", "hu": "csak játsszunk"}
SCORE_NOW = {"en": "score now", "de": "jetzt werten", "hu": "pontozzunk"}


def family(lang="en", farms="host", box=MADE_UP_BOX, seats=4):
    made = Family("farmerama", NAMES[:seats], lang, {"farms": farms})
    made.store.change_facts(box)
    return made.start()


def cards(reply):
    return [chore["task"] for chore in reply.state["chores"]]


@pytest.mark.parametrize(
    ("lang", "said"),
    [
        ("en", "water, sow, sow, feed"),
        ("en", "water sow sow and feed"),
        ("en", "Dan feeds, Anna water, Ben and Cleo sow"),
        ("en", "Anna water, Ben sow, Cleo sow, Dan feed"),
        ("de", "Wasser, säen, säen, füttern"),
        ("de", "Anna Wasser, Ben sät, Cleo sät und Dan füttert"),
        ("de", "Wasser, ich säe, ich auch, ich füttere"),
        ("hu", "víz, vetés, vetés, etetés"),
        ("hu", "Anna víz, Dan etet, a többiek vetnek"),
        ("hu", "vizet hozok, vetek, vetek, etetek"),
    ],
)
def test_all_cards_in_a_breath_begin_a_round_and_end_the_last(lang, said):
    table = family(lang)
    assert cards(table.types(said)) == ["water", "sow", "sow", "feed"]
    before = table.reply
    reply = table.types(said)
    assert (reply.state["round"], cards(reply)) == (2, ["water", "sow", "sow", "feed"])
    table.session.typed({"en": "undo", "de": "zurück", "hu": "vissza"}[lang])
    assert position(Family(like=table).start().reply) == position(before)


def test_one_name_with_a_card_still_repairs_the_running_round():
    reply = family().types(CARDS["en"], "Ben, supply")
    assert (reply.state["round"], cards(reply)[1]) == (1, "supply")


@pytest.mark.parametrize(
    ("seats", "box"), [(3, {}), (4, {}), (4, MADE_UP_BOX)], ids=["3", "4", "known"]
)
@pytest.mark.parametrize("lang", CARDS)
def test_a_round_without_a_clash_is_one_utterance_and_at_most_twenty_words(lang, seats, box):
    table, said = family(lang, box=box, seats=seats), CARDS[lang].split(", ")
    table.types(JUST_PLAY[lang])
    for number in (1, 2, 19, 20):
        if number == 19:
            table.session.tapped("move:farm-round n=18")
        said = [*said[1:], said[0]]
        reply = table.types(", ".join(said[:seats]))
        assert (reply.state["round"], reply.state["phase"]) == (number, "work")
        assert len(text(reply).split()) <= 20, text(reply)


@pytest.mark.parametrize(
    ("said", "winner"),
    [
        ("six, five", 0),
        ("Ben has more", 1),
        ("Ben six, Anna two", 1),
        ("five, six", 1),
    ],
)
def test_a_tie_break_is_one_utterance(said, winner):
    assert family().types(CARDS["en"], "sow, sow, feed, water", said).state["awards"] == [winner]


@pytest.mark.parametrize(
    ("lang", "said"),
    [
        ("en", "sowing four and two, harvesting three and two, water five and three"),
        ("de", "Säen vier zwei, Ernten drei zwei, Wasser fünf drei"),
        ("hu", "vetés négy és kettő, aratás három és kettő, víz öt és három"),
    ],
)
def test_a_positions_numbers_are_one_sentence(lang, said):
    table = family(lang, box={})
    table.types(CARDS[lang], said)
    assert sorted(table.store.facts().values()) == [2, 2, 3, 3, 4, 5]


@pytest.mark.parametrize(
    ("lang", "said"),
    [
        ("en", "I sow two hay and turn the dial, done"),
        ("de", "ich säe zweimal Heu und drehe, fertig"),
        ("de", "Heu und Heu säen, drehen, fertig"),
        ("hu", "két szénát vetek és forgatok, kész"),
    ],
)
def test_a_tracked_action_is_one_sentence_also_past_a_question(lang, said):
    known = family(lang, "tracked").types(CARDS[lang], said)
    assert (known.turn, known.state["farms"][0]["dial"], known.score["Anna"]) == ("Ben", 1, 9)
    box = {key: n for key, n in MADE_UP_BOX.items() if "dial_sowing" not in key}
    asked = family(lang, "tracked", box).types(CARDS[lang], said, "6")
    assert asked.state["farms"] == known.state["farms"]


@pytest.mark.parametrize(
    ("lang", "said"),
    [
        ("en", ["three, zero, zero, two", "sheep and cow, seven, three"]),
        (
            "en",
            ["seven crops, three fields, sheep and cow are out", "sheep 3, pig 0, cow 0, horse 2"],
        ),
        ("en", ["twenty-two points"]),
        (
            "de",
            [
                "Schaf drei, Schwein null, Kuh null, Pferd zwei",
                "Schaf und Kuh, sieben Früchte, drei Felder",
            ],
        ),
        ("de", ["Anna hat zweiundzwanzig Punkte"]),
        ("hu", ["három, nulla, nulla, kettő", "bárány és tehén, hét termés, három mező"]),
        ("hu", ["Annának huszonkét pontja van"]),
    ],
)
def test_a_players_score_takes_one_or_two_sentences(lang, said):
    reply = family(lang).types(SCORE_NOW[lang], *said)
    assert (reply.turn, reply.score["Anna"]) == ("Ben", 22)


def test_all_totals_in_a_breath():
    reply = family(seats=2).types("score now", "Ben forty, Anna twelve", "yes")
    assert reply.winners == ("Ben",)


@pytest.mark.parametrize(
    ("lang", "sow", "done", "yes"),
    [("en", "hay", "done", "yes"), ("de", "Heu", "fertig", "ja"), ("hu", "széna", "kész", "igen")],
)
def test_done_said_twice_does_not_pass_the_next_player(lang, sow, done, yes):
    table = family(lang, "tracked")
    reply = table.types(CARDS[lang], sow, done, done)
    assert (reply.verdict, reply.state["turn"]) == ("ask", 1)
    assert table.types(yes).turn == "Cleo"
    assert family(lang, "tracked").types(CARDS[lang], sow, f"{done}, {done}").turn == "Ben"


@pytest.mark.parametrize(
    ("lang", "said", "yes"),
    [
        ("en", "end the game", "yes"),
        ("de", "wir hören auf", "ja"),
        ("hu", "vége a játéknak", "igen"),
    ],
)
def test_ending_the_game_offers_to_score_it(lang, said, yes):
    assert family(lang).types(CARDS[lang], said, yes).state["phase"] == "score"


@pytest.mark.parametrize(
    ("lang", "said"), [("en", "one more round"), ("de", "noch eine Runde"), ("hu", "még egy kör")]
)
def test_one_more_round_is_no_new_game(lang, said):
    table = family(lang)
    for line in (CARDS[lang], SCORE_NOW[lang]):
        before = table.types(line)
        assert (table.types(said).verdict, position(table.reply)) == ("accept", position(before))


@pytest.mark.parametrize(
    ("lang", "said"),
    [("en", "we're all done"), ("de", "wir sind so weit"), ("hu", "készen vagyunk")],
)
def test_ways_to_be_done(lang, said):
    assert family(lang).types(CARDS[lang], said).state["round"] == 2


@pytest.mark.parametrize(("lang", "no"), [("en", "no"), ("de", "nein"), ("hu", "nem")])
def test_no_is_none_at_every_figure_and_still_corrects(lang, no):
    table = family(lang)
    assert table.types(SCORE_NOW[lang], "4", f"{no}, 5").state["figures"][0]["sheep"] == 5
    reply = table.types(*[no] * 6)
    assert (reply.turn, reply.score["Anna"]) == ("Ben", 5)
