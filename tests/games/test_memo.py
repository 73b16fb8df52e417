import pytest

from tests.session.helpers import Family


def memo(*lines, lang="en", **options):
    family = Family("memo", ("Anna", "Ben"), lang, options).start()
    family.types(*lines)
    return family


def seen(reply):
    return reply.verdict, reply.turn, tuple(reply.score.values())


@pytest.mark.parametrize(
    ("lang", "pair", "miss"),
    [
        ("en", "pair", "no pair"),
        ("en", "two horses", "not a pair"),
        ("de", "Paar", "kein Paar"),
        ("de", "zwei Kühe", "passt nicht"),
        ("hu", "pár", "nem pár"),
        ("hu", "két tehén", "nincs pár"),
    ],
)
def test_a_pair_earns_another_try_and_a_miss_is_no_correction(lang, pair, miss):
    family = memo(lang=lang)
    assert seen(family.types(pair)) == ("accept", "Anna", (1, 0))
    assert seen(family.types(miss)) == ("accept", "Ben", (1, 0))


def test_either_report_corrects_the_other():
    assert seen(memo("pair", "no, no pair").reply) == ("accept", "Ben", (0, 0))
    assert seen(memo("no pair", "no, a pair").reply) == ("accept", "Anna", (1, 0))


def test_naming_one_card_is_no_pair():
    assert memo("a cow").reply.verdict == "ignore"
    assert seen(memo("the first one is a pig").reply)[1:] == ("Anna", (0, 0))


def test_the_last_of_sixteen_pairs_is_still_reported():
    family = memo(*["pair"] * 8, "no pair", *["pair"] * 7)
    assert (family.reply.over, family.reply.choices) == (False, ("pair",))
    assert seen(family.types("no pair")) == ("refuse", "Ben", (8, 7))
    assert tuple(family.types("pair").winners) == ("Anna", "Ben")


def test_fewer_pairs():
    assert tuple(memo("no pair", "pair", "pair", pairs="2").reply.winners) == ("Ben",)


def test_the_number_of_pairs_cannot_fall_below_those_found():
    family = memo("pair", "pair", "pair")
    assert family.types("we play with two pairs").verdict == "refuse"
    assert family.types("we play with four pairs").choices == ("pair",)


def test_a_count_is_put_right_within_the_pairs_there_are():
    family = memo("pair", pairs="4")
    assert family.types("Ben has four pairs").verdict == "refuse"
    assert tuple(family.types("Ben has three pairs").winners) == ("Ben",)
