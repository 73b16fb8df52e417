"""The box between a running game, the family's own changes, and damage."""

import random

import pytest

from tests.session.helpers import Family, text
from voice_host.catalog import GAMES
from voice_host.engine import Step
from voice_host.engine.asking import PLAY
from voice_host.settings.box import export_box, read_box, sound_facts

PATH = "ludo.path_length"


def ludo_of_twenty():
    family = Family("ludo", ["Anna", "Ben"]).start()
    while PATH not in family.store.facts():
        choices = family.reply.choices
        family.types("twenty" if len(choices) > 20 else choices[0])
    assert family.store.facts()[PATH] == 20
    return family


@pytest.mark.parametrize("edit", [24, 20, None])
@pytest.mark.parametrize("restart", [False, True])
def test_the_familys_change_outlasts_an_undo_and_a_new_answer(edit, restart):
    family = ludo_of_twenty()
    family.store.change_facts({PATH: edit})
    family = Family(like=family).start() if restart else family
    for line in ("undo", "sixteen"):
        assert family.types(line).verdict == "accept"
        assert family.store.facts().get(PATH) == edit


def test_a_game_adds_nothing_to_an_imported_section_and_the_next_game_does():
    family = Family()
    game = family.store.begin_game("made-up", ["Anna"], "en", {}, {})
    family.store.change_facts({"a.x": 1})
    family.store.write(game, keep=0, add=["m"], learned={"a.y": 2, "b.x": 3}, winners=None)
    assert family.store.facts() == {"a.x": 1, "b.x": 3}
    game = family.store.begin_game("made-up", ["Anna"], "en", {}, {})
    family.store.write(game, keep=0, add=["m"], learned={"a.y": 2}, winners=None)
    assert family.store.facts()["a.y"] == 2


def learned(game, seed, moves=150):
    """The boxes that random answers and repairs leave."""
    chance = random.Random(seed)
    state = game.start(max(2, game.players[0]), {}, {}).state
    for _ in range(moves):
        if state.over:
            return
        repairs = game.repair_moves(state) if chance.random() < 0.2 else ()
        counting = [move for move in game.legal(state) if move != PLAY]
        step = game.apply(state, chance.choice(repairs or counting))
        if isinstance(step, Step):
            if step.state.facts != state.facts:
                yield step.state.facts
            state = step.state


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_nothing_that_a_game_teaches_is_taken_for_damage(game):
    for seed in range(3):
        for facts in learned(game, seed):
            assert sound_facts(facts, game.sections) == facts


def shopping_box():
    """A box with shopping lists, and the same with a letter of one list changed."""
    *_, box = learned(GAMES["shopping"], 0)
    key = next(key for key, value in box.items() if isinstance(value, tuple) and value)
    return box, key, {**box, key: (f"{box[key][0][:-1]}#", *box[key][1:])}


def test_a_damaged_fact_is_set_aside_and_asked_again():
    box, key, damaged = shopping_box()
    family = Family("shopping", ["Anna", "Ben"])
    family.store.change_facts(damaged)
    assert key not in read_box(export_box(damaged).encode(), "box", {})
    assert "I'll ask you again" in text(family.start().reply)
    assert family.store.facts() == {k: value for k, value in box.items() if k != key}
    assert "ask you again" not in text(
        Family("shopping", ["Anna", "Ben"], like=family).start().reply
    )


@pytest.mark.parametrize("bad", [0, 99999, "twenty", True, (20,)])
def test_a_game_with_a_damaged_fact_resumes_on_the_boxs_copy(bad):
    family = Family()
    family.store.change_facts({PATH: 20})
    game = family.store.begin_game("ludo", ["Anna", "Ben"], "en", {}, {PATH: bad})
    family.store.write(game, keep=0, add=["dots n=3"], learned={}, winners=None)
    assert "My notes were damaged" in text(family.start().reply)
    record = family.store.last_game()
    assert (record.facts, record.moves) == ({PATH: 20}, ("dots n=3",))
