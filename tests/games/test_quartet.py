import pytest

from tests.session.helpers import Family, position, text

NAMES = ("Anna", "Ben", "Mia", "Tom", "Lili", "Max")
BEGUN = ("Ben, boots", "no", "Anna, boots", "no")
"""Two questions that move no card and bring the turn back to Anna."""


def quartet(*lines, seats=3, lang="en"):
    family = Family("quartet", NAMES[:seats], lang).start()
    family.types(*lines)
    return family


def seen(reply):
    return reply.verdict, reply.turn, tuple(reply.state["hands"])


@pytest.mark.parametrize(
    "hands", [(11, 11, 10), (8, 8, 8, 8), (7, 7, 6, 6, 6), (6, 6, 5, 5, 5, 5)], ids=len
)
def test_the_deal_begins_with_the_starter(hands):
    assert seen(quartet(seats=len(hands)).reply) == (None, "Anna", hands)


def test_yes_moves_one_card_and_no_passes_the_turn_to_the_child_who_was_asked():
    family = quartet()
    assert seen(family.types("Mia, tractor")) == ("accept", "Mia", (11, 11, 10))
    assert seen(family.types("yes")) == ("accept", "Anna", (12, 11, 9))
    assert seen(family.types("Mia, tractor", "no")) == ("accept", "Mia", (12, 11, 9))


@pytest.mark.parametrize(
    ("lang", "lines"),
    [
        ("en", ["do you have a tractor", "Mia", "here you are"]),
        ("de", ["Hast du einen Traktor?", "Mia", "ja"]),
        ("de", ["Mia, hast du eine Schubkarre?", "ja, hab ich"]),
        ("hu", ["Van traktorod?", "Mia", "van"]),
    ],
)
def test_a_question_in_everyday_words(lang, lines):
    assert seen(quartet(*lines, lang=lang).reply) == ("accept", "Anna", (12, 11, 9))


@pytest.mark.parametrize(
    ("lang", "said", "score"),
    [
        ("en", "quartet tractor", (1, 0, 0)),
        ("en", "Mia, quartet tractor", (0, 0, 1)),
        ("de", "Traktor-Quartett", (1, 0, 0)),
        ("de", "Ben, Schubkarren-Quartett", (0, 1, 0)),
        ("hu", "traktor kvartett", (1, 0, 0)),
    ],
)
def test_a_quartet_belongs_to_the_child_in_turn_unless_a_name_comes_with_it(lang, said, score):
    reply = quartet(said, lang=lang).reply
    assert (reply.turn, tuple(reply.score.values())) == ("Anna", score)


def test_a_second_quartet_before_the_first_question_calls_a_redeal():
    reply = quartet("quartet boots", "Ben, quartet bucket", "Ben, quartet tractor").reply
    assert reply.verdict == "accept"
    assert position(reply) == position(quartet().reply)


def test_a_second_quartet_after_the_first_question_counts():
    assert quartet("quartet bucket", *BEGUN, "quartet tractor").reply.score["Anna"] == 2


@pytest.mark.parametrize(
    "lines",
    [
        ["Anna, tractor"],
        ["Ben has no cards", "Ben, tractor"],
        ["Ben has no cards", "it is Ben's turn"],
        ["quartet tractor", "Ben, tractor"],
        ["quartet tractor", "Ben, quartet tractor"],
        ["Ben has three cards", "Ben, quartet tractor"],
        ["Ben, tractor", "Mia, boots"],
    ],
)
def test_refusals_change_nothing(lines):
    family = quartet(*lines[:-1])
    before = position(family.reply)
    reply = family.types(lines[-1])
    assert (reply.verdict, position(reply)) == ("refuse", before)


def test_a_child_with_no_cards_keeps_the_quartets_and_the_turn_goes_clockwise():
    reply = quartet("Anna has four cards", "quartet tractor").reply
    assert (reply.turn, reply.score["Anna"]) == ("Ben", 1)
    assert not any("Anna" in choice for choice in reply.choices)


KNOWN = ("Ben, tractor", "yes", "Mia, boots", "no", "Anna, tractor")
"""Mia asks Anna for the tractor that everyone saw her get."""


@pytest.mark.parametrize(
    ("answer", "after"), [("yes", ("Mia", (11, 10, 11))), ("no", ("Anna", (12, 10, 10)))]
)
def test_a_no_from_a_child_known_to_hold_the_picture_is_questioned_once(answer, after):
    family = quartet(*KNOWN, "no")
    assert (family.reply.verdict, family.reply.choices) == ("accept", ("yes", "no"))
    assert seen(family.types(answer)) == ("accept", *after)


def test_a_card_that_was_handed_on_is_no_longer_known():
    reply = quartet(*KNOWN, "yes", "Anna, tractor", "no").reply
    assert "yes" not in reply.choices


def test_the_referee_reveals_nothing():
    family = quartet("Ben, tractor", "yes")
    for question in ("who has what", "what do I still need"):
        assert text(family.types(question)) == text(quartet().types(question))


def test_two_counts_put_an_unheard_card_right_whoever_had_it():
    reply = quartet("Ben has seven cards", "Tom has nine cards", seats=4).reply
    assert tuple(reply.state["hands"]) == (8, 7, 8, 9)


def test_a_quartet_that_was_never_laid_goes_back_into_the_hand():
    reply = quartet("quartet tractor", "the tractor is still in play").reply
    assert position(reply) == position(quartet().reply)


def test_a_leaving_childs_cards_are_dealt_on_clockwise():
    reply = quartet("Ben, tractor", "Ben is leaving", seats=4).reply
    assert seen(reply) == ("accept", "Anna", (10, 0, 11, 11))
    assert "yes" not in reply.choices


def test_a_correction_replaces_the_question():
    corrected = quartet("Ben, tractor", "yes", "no, Mia, boots").reply
    assert position(corrected) == position(quartet("Mia, boots").reply)
