"""Every box here is made up, by random answers or in the test."""

import random
import re
import tomllib

import pytest

from voice_host import paths
from voice_host.catalog import GAMES, SECTIONS
from voice_host.engine import Step
from voice_host.engine.facts import Words
from voice_host.errors import HostError, UsageError
from voice_host.language.grammar import grammar, value_named
from voice_host.settings.box import export_box, keys_named, read_box

_MOVES = 300


def _learned_box(seed):
    """What a family that answers at random teaches, in the opening of every game."""
    chance, facts = random.Random(seed), {}
    for game in GAMES.values():
        options = {option.name: chance.choice(option.values) for option in game.options}
        sections = {section.name for section in game.sections}
        own = {key: value for key, value in facts.items() if key.split(".")[0] in sections}
        state = game.start(game.players[-1], options, own).state
        for _ in range(_MOVES if sections else 0):
            if state.over:
                break
            step = game.apply(state, chance.choice(game.legal(state)))
            assert isinstance(step, Step)
            state = step.state
        facts = {key: value for key, value in facts.items() if key not in own} | dict(state.facts)
    return facts


def _read(text, known=None, **how):
    return read_box(
        text.encode() if isinstance(text, str) else text, "box.toml", known or {}, **how
    )


@pytest.mark.parametrize("seed", range(6))
def test_whatever_the_games_learn_can_be_handed_on(seed):
    facts = _learned_box(seed)
    text = export_box(facts)
    assert facts
    assert _read(text) == facts
    assert export_box(_read(text.upper().replace("\n", "\r\n").encode("utf-16"))) == text


def test_an_empty_box_is_a_form_with_every_fact_and_no_value():
    text = export_box({})
    assert tomllib.loads(text).keys() == SECTIONS.keys()
    assert _read(text) == {}
    for section in SECTIONS.values():
        for fact in section.facts:
            assert f"# {fact.name} =" in text or f"[{section.name}.{fact.name}]" in text
    assert _read(text.replace("# stars =", "stars = 9")) == {"pieces.stars": 9}


def test_the_manuals_example_imports():
    manual = (paths.shipped("locales").parent / "docs/commands.md").read_text()
    facts = _read(re.search(r"```toml\n(.*?)```", manual, re.S)[1])
    assert facts["ludo.barn_order"] == ("horse", "cow", "pig", "sheep")


@pytest.mark.parametrize(
    "order",
    ['["LÓ", "Kühe"]', "[„Pferd“, „tehen“]", "ló, Kuh", '"horse; cow"', "[Pferd, tehén]"],
)
def test_a_list_as_people_type_it(order):
    facts = _read(f"[Ludo]\nBarn-Order = {order}\n".encode("cp1250"))
    assert facts == {"ludo.barn_order": ("horse", "cow")}


def test_foods_and_colours_in_any_language_as_keys_and_as_values():
    text = '[market.colours]\nMöhre = "NARANCSSÁRGA"\nszilva = "lila"\n[farm.flowers]\n3 = "Grün"'
    assert _read(text.encode("cp1252")) == {
        "market.colours.carrot": "orange",
        "market.colours.plum": "purple",
        "farm.flowers.3": ("green",),
    }


@pytest.mark.parametrize("lang", paths.languages())
def test_every_word_of_a_fact_has_its_names_in_the_grammars(lang):
    facts = [fact for section in SECTIONS.values() for fact in section.facts]
    lists = {w for fact in facts for w in (fact.values, fact.per) if isinstance(w, Words)}
    grammars = [grammar(lang, game) for game in GAMES]
    for words in lists:
        for value in words.values:
            names = {name for each in grammars for name in each.words(words.name, value)}
            assert {value_named(words.name, name) for name in names} == {value}, words.name


def test_a_file_joins_the_known_facts_or_replaces_them():
    known = {"ludo.path_length": 40, "ludo.barn_spacing": 10, "pieces.stars": 9}
    assert _read("ludo.path_length = 44", known) == {"ludo.path_length": 44}
    with pytest.raises(HostError, match=r"ludo.barn_spacing does not fit what is.*--replace"):
        _read("ludo.path_length = 12", known)
    replaced = _read("ludo.path_length = 12", known, replace=True)
    assert replaced == dict.fromkeys(known) | {"ludo.path_length": 12}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "holds no facts"),
        ("[lodo]", "lodo is unknown. Did you mean ludo?"),
        ("ludo = 3", "ludo must be a table"),
        ("[ludo]\npath_lenght = 9", "ludo.path_lenght is unknown. Did you mean path_length?"),
        ("[ludo]\npath_length = 7", 'ludo.path_length cannot be "7". Write a whole number from 8'),
        ("[ludo]\npath_length = 9.5", 'cannot be "9.5"'),
        ("[ludo]\npath_length = [9]", "Write a whole number"),
        ("[ludo]\nbarn_spacing = true", 'cannot be "true"'),
        ("[ludo]\nbarn_order = ['Hund']", 'cannot be "Hund". Write a list in [ ], each one of'),
        ("[ludo]\nbarn_order = ['cow', 'Kuh']", "ludo.barn_order does not fit"),
        ("[ludo]\npath_length = 9\nbarn_spacing = 5", "it is at most 2"),
        ("[ludo]\npath_length = 9\n[LUDO]", "LUDO is there twice"),
        ("[ludo]\npath_length =", "line 2"),
        ("[market.colours]\npear = 'red'", "market.colours.pear is unknown. Before the = write"),
        ("[market.colours]\nEi = 'red'\negg = 'blue'", "means egg, which is there twice"),
        ("[market.colours]\negg = 'red'\nplum = 'rot'", "does not fit the other facts"),
        ("[farm.flowers]\n99 = ['red']", "farm.flowers.99 is unknown"),
        ("[pieces]\nstars = 7", "Write one of 6, 9."),
        ("[ludo]\nbarn_order = [" + "1," * 300 + "]", "more than 200 entries"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_gets_the_file_the_key_and_the_remedy(text, message):
    with pytest.raises(HostError, match=r"^box\.toml") as raised:
        _read(text)
    assert message in str(raised.value)


def test_forgetting_takes_a_game_a_section_or_a_fact():
    known = {"ludo.path_length": 40, "ludo.barn_spacing": 10, "pieces.stars": 9, "retired.x": 1}
    assert keys_named(["LUDO"], known) == ["ludo.path_length", "ludo.barn_spacing"]
    assert keys_named(["ludo.path-length", "retired.x"], known) == ["ludo.path_length", "retired.x"]
    assert keys_named(["muh-muh", "ludo.barn_order"], known) == []
    with pytest.raises(UsageError, match="Did you mean ludo"):
        keys_named(["lodo"], known)
