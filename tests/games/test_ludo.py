import re

import pytest

from tests.session.helpers import Family


def ludo(*lines, players=("Anna", "Ben"), **options):
    family = Family("ludo", players, options={k.replace("_", "-"): v for k, v in options.items()})
    family.start().types(*lines)
    return family


def herd(reply, seat):
    return tuple(reply.state["herds"][seat][where] for where in ("barn", "path", "home"))


@pytest.mark.parametrize(("n", "verdict"), [(7, "refuse"), (8, "accept"), (61, "refuse")])
def test_the_path_has_8_to_60_steps(n, verdict):
    assert ludo(str(n)).reply.verdict == verdict


def test_three_tries_also_when_an_animal_is_home():
    family = ludo("8", "Anna has one animal home")
    assert [family.types("one").turn for _ in range(3)] == ["Anna", "Anna", "Ben"]


def test_animals_on_one_space_are_alike():
    family = ludo("8", "Anna has one animal in the barn")
    assert herd(family.types("two"), 0) == (1, [2, 0], 0)


def test_if_one_animal_cannot_move_another_must():
    family = ludo("8", "Anna has one animal in the barn", "Anna's animal is on space seven")
    assert herd(family.types("two"), 0) == (1, [7, 2], 0)


def test_a_three_that_would_overshoot_brings_an_animal_out():
    family = ludo("8", "Anna has two animals in the barn", "Anna's animal is on space seven")
    assert herd(family.types("three"), 0) == (1, [7, 0], 0)


def test_a_blocked_animal_is_not_offered_and_is_refused():
    family = ludo("8", "Anna has no animals in the barn", "Anna's animal is on space seven")
    assert family.types("Anna's back animal is on space one", "two").choices == ("middle", "back")
    assert family.types("front").verdict == family.types("out").verdict == "refuse"


THREE = {"players": ("Anna", "Ben", "Mia"), "throwing_out": "on"}
BOARD = ("12", "3", "cow", "pig", "horse", "cow", "pig")
"""A made-up board of twelve spaces: horses, cows, pigs and sheep, three steps apart."""


def test_landing_on_a_rival_throws_it_out():
    family = ludo(*BOARD, "3", "3", "3", "3", "front", **THREE)
    assert [herd(family.reply, seat) for seat in (0, 1)] == [(2, [3], 0), (3, [], 0)]


def test_coming_out_throws_out_too():
    family = ludo(*BOARD, "3", "Anna's animal is on space three", "3", **THREE)
    assert herd(family.reply, 0) == (3, [], 0)


def test_with_several_rivals_the_mover_picks_one():
    family = ludo(*BOARD, "3", "3", "3", "Mia's animal is on space nine", "3", "front", **THREE)
    assert family.reply.choices == ("Ben", "Mia")
    assert family.types("Anna").verdict == "refuse"
    reply = family.types("Mia")
    assert (herd(reply, 1), herd(reply, 2), reply.turn) == ((2, [0], 0), (3, [], 0), "Ben")


def test_the_barns_are_asked_for_once():
    first = ludo(*BOARD, **THREE)
    again = Family("ludo", ["Anna", "Ben"], options={"throwing-out": "on"}, like=first).start()
    assert again.types("sheep", "cow").choices == ("one", "two", "three")


def test_a_corrected_length_drops_a_spacing_that_no_longer_fits():
    family = ludo(*BOARD, "the path has eight steps", **THREE)
    assert family.reply.choices == ("one", "two")


@pytest.mark.parametrize(("lang", "either"), [("en", "or"), ("de", "oder"), ("hu", "vagy")])
def test_a_child_can_answer_with_any_word_that_is_offered(lang, either):
    family = Family("ludo", ("Anna", "Ben"), lang).start()
    family.types("40")
    sizes = []
    for _ in range(12):
        question = family.types("3").say[-1].text
        if either in question.split():
            words = re.split(f", | {either} ", question.removesuffix("?"))
            assert [word for word in words if not family.listens_for(word)] == []
            sizes.append(len(words))
            # Bring out some animals and walk others, so that the choice varies.
            assert family.says(words[0 if len(sizes) % 4 > 2 else 1]).verdict == "accept"
    assert set(sizes) == {2, 3}
